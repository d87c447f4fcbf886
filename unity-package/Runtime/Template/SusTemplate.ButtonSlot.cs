#nullable enable
using System.Runtime.CompilerServices;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    // A root <Button><slot/></Button>, where plain text content becomes the button's own text.
    public static partial class SusTemplate
    {
        static readonly ConditionalWeakTable<VisualElement, Button> s_buttonsByOutlet = new();

        /// <summary>Adds the outlet of the default slot to <paramref name="button"/>, and returns it.</summary>
        public static VisualElement ButtonOutlet(SusComponent owner, Button button)
        {
            var container = owner.Slot(null);
            s_buttonsByOutlet.AddOrUpdate(container, button);
            button.Add(container);
            return Outlet(owner, "default", null);
        }

        /// <summary>Creates the label for slot content that is only text.</summary>
        public static Label CreateSlotLabel(VisualElement container)
        {
            if (!s_buttonsByOutlet.TryGetValue(container, out var button)) return new Label();
            // A text element with children does not measure its text.
            container.RemoveFromHierarchy();
            return new ButtonTextProxy(button);
        }

        sealed class ButtonTextProxy : Label
        {
            // Null while the base constructor runs, which assigns the text.
            readonly Button? _button;

            public ButtonTextProxy(Button button) => _button = button;

            public override string text
            {
                get => _button?.text ?? "";
                set
                {
                    if (_button != null) _button.text = value;
                }
            }
        }
    }
}
