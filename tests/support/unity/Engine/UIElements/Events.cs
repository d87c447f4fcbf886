using System;
using System.Collections.Generic;

namespace UnityEngine.UIElements
{
    public enum PropagationPhase { None = 0, TrickleDown = 1, BubbleUp = 3 }

    public enum MouseButton { LeftMouse, RightMouse, MiddleMouse }

    public abstract partial class EventBase : IDisposable
    {
        internal bool skipsDisabled, isIgnoredByFocus;
        internal int referenceCount;
        internal EventModifiers modifierKeys;

        /// <summary>The mouse event that is dispatched after a pointer event at each element of its propagation path.</summary>
        internal EventBase compatibilityMouseEvent;

        public virtual long eventTypeId => -1;
        public long timestamp { get; private set; }
        public bool bubbles { get; protected set; }
        public bool tricklesDown { get; protected set; }
        public IEventHandler target { get; set; }
        public IEventHandler currentTarget { get; internal set; }
        public PropagationPhase propagationPhase { get; internal set; }
        public bool isPropagationStopped { get; private set; }
        public bool isImmediatePropagationStopped { get; private set; }

        public void StopPropagation() => isPropagationStopped = true;
        public void StopImmediatePropagation() => isPropagationStopped = isImmediatePropagationStopped = true;

        [Obsolete("Use StopPropagation or FocusController.IgnoreEvent.")]
        public void PreventDefault() => StopPropagation();

        public abstract void Dispose();

        protected virtual void Init()
        {
            (target, compatibilityMouseEvent, modifierKeys, timestamp) = (null, null, EventModifiers.None, UnityDouble.Frames.Now);
            isPropagationStopped = isImmediatePropagationStopped = isIgnoredByFocus = false;
        }

        internal void AddReference() => referenceCount++;
        internal bool HasModifier(EventModifiers key) => (modifierKeys & key) != 0;
    }

    public abstract partial class EventBase<T> : EventBase where T : EventBase<T>, new()
    {
        static readonly Stack<T> Pool = new Stack<T>();

        public override long eventTypeId => TypeId();

        public static long TypeId() => typeof(T).TypeHandle.Value.ToInt64();

        public static T GetPooled()
        {
            var evt = Pool.Count > 0 ? Pool.Pop() : new T();
            evt.Init();
            evt.AddReference();
            return evt;
        }

        public sealed override void Dispose()
        {
            if (--referenceCount != 0) return;
            Init();
            Pool.Push((T)this);
        }

        internal static T GetInitialized(Action<T> initialize)
        {
            var evt = GetPooled();
            initialize(evt);
            return evt;
        }
    }

    public interface IChangeEvent { }

    public partial class ChangeEvent<T> : IChangeEvent
    {
        public T previousValue { get; protected set; }
        public T newValue { get; protected set; }

        public static ChangeEvent<T> GetPooled(T previousValue, T newValue) =>
            GetInitialized(evt => (evt.previousValue, evt.newValue) = (previousValue, newValue));

        protected override void Init()
        {
            base.Init();
            previousValue = newValue = default;
        }
    }

    public partial class InputEvent
    {
        public string previousData { get; protected set; }
        public string newData { get; protected set; }

        public static InputEvent GetPooled(string previousData, string newData) =>
            GetInitialized(evt => (evt.previousData, evt.newData) = (previousData, newData));
    }

    public partial class GeometryChangedEvent
    {
        public Rect oldRect { get; private set; }
        public Rect newRect { get; private set; }

        public static GeometryChangedEvent GetPooled(Rect oldRect, Rect newRect) => GetInitialized(evt => (evt.oldRect, evt.newRect) = (oldRect, newRect));
    }

    public partial class TooltipEvent
    {
        public string tooltip { get; set; }
        public Rect rect { get; set; }
    }

    public abstract partial class PanelChangedEventBase<T> : EventBase<T> where T : PanelChangedEventBase<T>, new()
    {
        public IPanel originPanel { get; private set; }
        public IPanel destinationPanel { get; private set; }

        public static T GetPooled(IPanel originPanel, IPanel destinationPanel) =>
            GetInitialized(evt => (evt.originPanel, evt.destinationPanel) = (originPanel, destinationPanel));
    }

    public abstract partial class FocusEventBase<T> : EventBase<T> where T : FocusEventBase<T>, new()
    {
        public Focusable relatedTarget { get; internal set; }
    }

    public abstract partial class CommandEventBase<T> : EventBase<T> where T : CommandEventBase<T>, new()
    {
        public string commandName { get; protected set; }

        public static T GetPooled(string commandName) => GetInitialized(evt => evt.commandName = commandName);
    }

    public abstract partial class TransitionEventBase<T> : EventBase<T> where T : TransitionEventBase<T>, new()
    {
        public double elapsedTime { get; protected set; }
    }

    public abstract partial class PointerCaptureEventBase<T> : EventBase<T> where T : PointerCaptureEventBase<T>, new()
    {
        public IEventHandler relatedTarget { get; internal set; }
        public int pointerId { get; internal set; }
    }

    public abstract partial class MouseCaptureEventBase<T> : PointerCaptureEventBase<T> where T : MouseCaptureEventBase<T>, new() { }

    public abstract partial class DragAndDropEventBase<T> : MouseEventBase<T> where T : DragAndDropEventBase<T>, new() { }
}
