using System;

namespace UnityEngine.UIElements
{
    public partial interface ITextSelection
    {
        bool isSelectable { get; set; }
        bool doubleClickSelectsWord { get; set; }
        bool tripleClickSelectsLine { get; set; }
    }

    public partial interface ITextEdition
    {
        string placeholder { get; set; }
        bool hidePlaceholderOnFocus { get; set; }
    }

    public partial class TextElement : INotifyValueChanged<string>, ITextSelection, ITextEdition
    {
        string currentText = "";

#if UNITY_6000_2_OR_NEWER
        public readonly struct GlyphsEnumerable { }
#endif

        public ITextSelection selection => this;
        bool ITextSelection.isSelectable { get; set; }
        bool ITextSelection.doubleClickSelectsWord { get; set; } = true;
        bool ITextSelection.tripleClickSelectsLine { get; set; } = true;
        string ITextEdition.placeholder { get; set; } = "";
        bool ITextEdition.hidePlaceholderOnFocus { get; set; }

        public virtual string text
        {
            get => ((INotifyValueChanged<string>)this).value;
            set => ((INotifyValueChanged<string>)this).value = value;
        }

        string INotifyValueChanged<string>.value
        {
            get => currentText ?? "";
            set
            {
                UnityDouble.Work.TextWrites++;
                if (currentText == value) return;
                var previous = currentText ?? "";
                currentText = value;
                if (panel != null) SendChange(previous, value);
            }
        }

        void INotifyValueChanged<string>.SetValueWithoutNotify(string newValue)
        {
            UnityDouble.Work.TextWrites++;
            currentText = newValue;
        }

        internal void SetTextSilently(string value) => currentText = value;
    }

    public partial class Button
    {
        Clickable manipulator;

        public Button() : this(null) { }
        public Button(Background iconImage, Action clickEvent = null) : this(clickEvent) => this.iconImage = iconImage;

        public Button(Action clickEvent)
        {
            Start();
            focusable = true;
            clickable = new Clickable(clickEvent);
            RegisterCallback<NavigationSubmitEvent>(submit =>
            {
                clickable?.Invoke(submit);
                submit.StopPropagation();
            });
        }

        public event Action clicked
        {
            add => (clickable ??= new Clickable((Action)null)).clicked += value;
            remove
            {
                if (clickable != null) clickable.clicked -= value;
            }
        }

        public Clickable clickable
        {
            get => manipulator;
            set
            {
                if (manipulator != null) this.RemoveManipulator(manipulator);
                manipulator = value;
                if (manipulator != null) this.AddManipulator(manipulator);
            }
        }
    }

    public partial class RepeatButton
    {
        Clickable manipulator;

        public RepeatButton() => Start();
        public RepeatButton(Action clickEvent, long delay, long interval) : this() => SetAction(clickEvent, delay, interval);

        public void SetAction(Action clickEvent, long delay, long interval)
        {
            if (manipulator != null) this.RemoveManipulator(manipulator);
            this.AddManipulator(manipulator = new Clickable(clickEvent));
        }
    }

    public interface IManipulator
    {
        VisualElement target { get; set; }
    }

    public abstract class Manipulator : IManipulator
    {
        VisualElement attached;

        public VisualElement target
        {
            get => attached;
            set
            {
                if (attached != null) UnregisterCallbacksFromTarget();
                attached = value;
                if (attached != null) RegisterCallbacksOnTarget();
            }
        }

        protected abstract void RegisterCallbacksOnTarget();
        protected abstract void UnregisterCallbacksFromTarget();
    }

    public partial class Clickable : Manipulator
    {
        public Clickable(Action handler) => clicked = handler;
        public Clickable(Action<EventBase> handler) => clickedWithEventInfo = handler;

        public event Action clicked;
        public event Action<EventBase> clickedWithEventInfo;

        protected bool active { get; set; }

        protected override void RegisterCallbacksOnTarget()
        {
            target.RegisterCallback<PointerDownEvent>(OnPointerDown);
            target.RegisterCallback<PointerUpEvent>(OnPointerUp);
        }

        protected override void UnregisterCallbacksFromTarget()
        {
            target.UnregisterCallback<PointerDownEvent>(OnPointerDown);
            target.UnregisterCallback<PointerUpEvent>(OnPointerUp);
        }

        protected internal void Invoke(EventBase evt)
        {
            clicked?.Invoke();
            clickedWithEventInfo?.Invoke(evt);
        }

        void OnPointerDown(PointerDownEvent evt)
        {
            active = evt.button == (int)MouseButton.LeftMouse;
            if (active) evt.StopImmediatePropagation();
        }

        void OnPointerUp(PointerUpEvent evt)
        {
            if (!active) return;
            active = false;
            Invoke(evt);
            evt.StopPropagation();
        }
    }
}
