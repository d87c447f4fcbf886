namespace UnityEngine.UIElements
{
    public partial interface IPointerEvent
    {
        int button { get; }
        int clickCount { get; }
        Vector3 position { get; }
    }

    public partial interface IMouseEvent
    {
        int button { get; }
        int clickCount { get; }
        Vector2 mousePosition { get; }
    }

    public partial interface IKeyboardEvent
    {
        KeyCode keyCode { get; }
        char character { get; }
    }

    public partial interface INavigationEvent { }

    public abstract partial class PointerEventBase<T> : EventBase<T>, IPointerEvent where T : PointerEventBase<T>, new()
    {
        public int pointerId { get; internal set; }
        public int button { get; internal set; }
        public int clickCount { get; internal set; }
        public Vector3 position { get; internal set; }
        public Vector3 localPosition => position;

        protected override void Init()
        {
            base.Init();
            button = clickCount = 0;
        }
    }

    public abstract partial class MouseEventBase<T> : EventBase<T>, IMouseEvent where T : MouseEventBase<T>, new()
    {
        public int button { get; internal set; }
        public int clickCount { get; internal set; }
        public Vector2 mousePosition { get; internal set; }
        public Vector2 localMousePosition => mousePosition;

        protected override void Init()
        {
            base.Init();
            button = clickCount = 0;
        }
    }

    public partial class WheelEvent
    {
        public Vector3 delta { get; internal set; }
    }

    public abstract partial class KeyboardEventBase<T> : EventBase<T>, IKeyboardEvent where T : KeyboardEventBase<T>, new()
    {
        public KeyCode keyCode { get; protected set; }
        public char character { get; protected set; }

        public static T GetPooled(char c, KeyCode keyCode, EventModifiers modifiers) =>
            GetInitialized(evt => (evt.character, evt.keyCode, evt.modifierKeys) = (c, keyCode, modifiers));
    }

    public abstract partial class NavigationEventBase<T> : EventBase<T>, INavigationEvent where T : NavigationEventBase<T>, new()
    {
        public static T GetPooled(EventModifiers modifiers = EventModifiers.None) => GetInitialized(evt => evt.modifierKeys = modifiers);
    }

    public partial class NavigationMoveEvent
    {
        public enum Direction { None, Left, Up, Right, Down, Next, Previous }

        public Direction direction { get; private set; }

        public static NavigationMoveEvent GetPooled(Direction direction, EventModifiers modifiers = EventModifiers.None) =>
            GetInitialized(evt => (evt.direction, evt.modifierKeys) = (direction, modifiers));
    }
}
