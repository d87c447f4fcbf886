#nullable enable
using System;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>The modifiers of an <c>@event</c>.</summary>
    [Flags]
    public enum SusOn
    {
        None = 0,
        Stop = 1,
        Once = 2,
        Self = 4,
        Trickle = 8,
        Prevent = 16,

        /// <summary>
        /// Accept only a change of the element itself or, if it is not a field, of a descendant field. Ignore changes
        /// of a label's text.
        /// </summary>
        FromField = 32,

        /// <summary>Skip the element if it is a component, where the name refers to a component event.</summary>
        UnlessComponent = 64,

        /// <summary>The name is also a UI Toolkit event, so the element's type need not declare it.</summary>
        Optional = 128,
    }

    // @event.
    public static partial class SusTemplate
    {
        /// <summary>
        /// Handles a UI Toolkit event. On a Button or a component, a keyboard or gamepad submit is a click too.
        /// </summary>
        public static void Listen<E>(
            VisualElement element, EventCallback<E> handler, SusOn flags = default, Func<E, bool>? when = null)
            where E : EventBase<E>, new()
        {
            if (flags.HasAny(SusOn.UnlessComponent) && element is SusComponent) return;
            var phase = flags.HasAny(SusOn.Trickle) ? TrickleDown.TrickleDown : TrickleDown.NoTrickleDown;
            EventCallback<E>? callback = null;
            EventCallback<ClickEvent>? submitCallback = null;

            void UnregisterCallbacks()
            {
                element.UnregisterCallback(callback, phase);
                if (submitCallback != null) SubmitClicks.RemoveListener(element, submitCallback, phase);
            }

            callback = evt =>
            {
                if (flags.HasAny(SusOn.Self) && evt.target != element) return;
                if (flags.HasAny(SusOn.FromField) && !IsFromField(element, evt.target)) return;
                if (InputBlocker.IsInputEvent(evt) && InputBlocker.IsBlocked(element)) return;
                using var _ = ReactiveContext.EnterUnscoped();
                if (when != null && !when(evt)) return;
                if (flags.HasAny(SusOn.Once)) UnregisterCallbacks();
                if (flags.HasAny(SusOn.Stop | SusOn.Prevent)) evt.StopPropagation();
                if (flags.HasAny(SusOn.Prevent)) element.focusController?.IgnoreEvent(evt);
                handler(evt);
            };
            element.RegisterCallback(callback, phase);
            if (element is Button or SusComponent && typeof(E) == typeof(ClickEvent))
                SubmitClicks.AddListener(element, submitCallback = (EventCallback<ClickEvent>)(object)callback, phase);
            if (element == ReactiveContext.Scope?.Component)
                ReactiveContext.Scope.AddDisposeCallback(UnregisterCallbacks);
        }

        /// <summary>Handles a component event. Does nothing if <paramref name="child"/> is not a component.</summary>
        public static void On(VisualElement child, string name, Action handler, SusOn flags = default)
        {
            if (child is not SusComponent component) return;
            Action? onceHandler = null;
            onceHandler = () =>
            {
                component.Off(name, onceHandler);
                handler();
            };
            component.On(name, flags.HasAny(SusOn.Once) ? onceHandler : handler);
        }

        public static void On<T>(VisualElement child, string name, Action<T> handler, SusOn flags = default)
        {
            if (child is not SusComponent component) return;
            Action<T>? onceHandler = null;
            onceHandler = data =>
            {
                component.Off(name, onceHandler);
                handler(data);
            };
            component.On(name, flags.HasAny(SusOn.Once) ? onceHandler : handler);
        }

        static bool HasAny(this SusOn flags, SusOn mask) => (flags & mask) != 0;

        static bool IsFromField(VisualElement element, IEventHandler target) =>
            target is not TextElement &&
            (target == element || !(element is Foldout || element.ClassListContains(BaseField<string>.ussClassName)));
    }
}
