using System;
using System.Collections.Generic;

namespace UnityEngine.UIElements
{
    public interface IPanel : IDisposable
    {
        VisualElement visualTree { get; }
        ContextType contextType { get; }
        FocusController focusController { get; }
    }

    /// <summary>Queues and propagates events, and simulates layout.</summary>
    sealed class Panel : IPanel
    {
        internal static readonly List<Panel> Instances = new List<Panel>();
        static readonly Rect DefaultSize = new Rect(0, 0, 100, 20);

        internal readonly Scheduler scheduler = new Scheduler();
        Queue<EventBase> eventQueue = new Queue<EventBase>();
        int gateCount;
        bool needsLayout;

        internal Panel(ContextType contextType)
        {
            this.contextType = contextType;
            visualTree.MoveToPanel(this);
            Instances.Add(this);
        }

        public VisualElement visualTree { get; } = new VisualElement();
        public ContextType contextType { get; }
        public FocusController focusController { get; } = new FocusController();

        public void Dispose()
        {
            Instances.Remove(this);
            visualTree.MoveToPanel(null);
        }

        internal void InvalidateLayout() => needsLayout = true;

        internal void UpdateFrame()
        {
            scheduler.RunTimers();
            while (needsLayout)
            {
                needsLayout = false;
                var resized = new List<(VisualElement, Rect)>();
                MeasureElement(visualTree, true, resized);
                foreach (var (element, oldRect) in resized)
                {
                    using var change = GeometryChangedEvent.GetPooled(oldRect, element.layout);
                    change.target = element;
                    element.SendEvent(change);
                }
            }
        }

        static void MeasureElement(VisualElement element, bool displayed, List<(VisualElement, Rect)> resized)
        {
            displayed &= element.style.display.value == DisplayStyle.Flex;
            var oldRect = element.layout;
            element.layout = displayed ? DefaultSize : Rect.zero;
            if (oldRect != element.layout) resized.Add((element, oldRect));
            foreach (var child in element.children) MeasureElement(child, displayed, resized);
        }

        internal void EnqueueEvent(EventBase evt)
        {
            using var gate = new DispatchGate(this);
            evt.AddReference();
            eventQueue.Enqueue(evt);
        }

        /// <summary>Bypasses the queue. Events that the handlers send are queued until this dispatch ends.</summary>
        internal void DispatchImmediately(EventBase evt, VisualElement target)
        {
            using var gate = new DispatchGate(this);
            evt.target = target;
            var path = new List<VisualElement> { target };
            if (evt.bubbles || evt.tricklesDown)
                while (path[path.Count - 1].hierarchy.parent is VisualElement ancestor) path.Add(ancestor);

            for (var step = evt.tricklesDown ? path.Count - 1 : 0; step >= 0; step--)
                InvokeCallbacksAt(evt, path[step], PropagationPhase.TrickleDown);
            for (var step = 0; step < (evt.bubbles ? path.Count : 1); step++)
                InvokeCallbacksAt(evt, path[step], PropagationPhase.BubbleUp);
            evt.currentTarget = null;
            evt.propagationPhase = PropagationPhase.None;
        }

        void InvokeCallbacksAt(EventBase evt, VisualElement element, PropagationPhase phase)
        {
            if (evt.isPropagationStopped || (evt.skipsDisabled && !element.enabledInHierarchy)) return;
            evt.currentTarget = element;
            evt.propagationPhase = phase;
            element.InvokeCallbacks(evt, this);
            if (evt.compatibilityMouseEvent == null || evt.isImmediatePropagationStopped) return;
            evt.compatibilityMouseEvent.target = evt.target;
            InvokeCallbacksAt(evt.compatibilityMouseEvent, element, phase);
            if (evt.compatibilityMouseEvent.isPropagationStopped) evt.StopPropagation();
        }

        // Events sent by an event's handlers are dispatched before the rest of the queue.
        void DrainQueue()
        {
            if (eventQueue.Count == 0) return;
            var batch = eventQueue;
            eventQueue = new Queue<EventBase>();
            foreach (var evt in batch)
                using (evt) DispatchImmediately(evt, evt.target as VisualElement ?? focusController.focusedElement as VisualElement ?? visualTree);
        }

        /// <summary>Defers the dispatch of queued events until the outermost gate is disposed.</summary>
        internal readonly struct DispatchGate : IDisposable
        {
            readonly Panel panel;

            public DispatchGate(Panel panel)
            {
                this.panel = panel;
                if (panel != null) panel.gateCount++;
            }

            public void Dispose()
            {
                if (panel != null && --panel.gateCount == 0) panel.DrainQueue();
            }
        }
    }

    public abstract partial class Focusable : CallbackEventHandler
    {
        public abstract FocusController focusController { get; }
        public virtual bool focusable { get; set; }
        public virtual bool canGrabFocus => focusable;
        public int tabIndex { get; set; }
        public bool delegatesFocus { get; set; }

        public virtual void Focus() => focusController?.SetFocus(canGrabFocus ? this : null);

        public virtual void Blur()
        {
            if (focusController?.focusedElement == this) focusController.SetFocus(null);
        }
    }

    public partial class FocusController
    {
        internal FocusController() { }

        public Focusable focusedElement { get; private set; }

        public void IgnoreEvent(EventBase evt) => evt.isIgnoredByFocus = true;

        internal void ClearFocus(Focusable element)
        {
            if (focusedElement == element) focusedElement = null;
        }

        internal void SetFocus(Focusable next)
        {
            var previous = focusedElement;
            if (previous == next) return;
            focusedElement = next;
            SendFocusEvent<FocusOutEvent>(previous, next);
            SendFocusEvent<FocusInEvent>(next, previous);
            SendFocusEvent<BlurEvent>(previous, next);
            SendFocusEvent<FocusEvent>(next, previous);
        }

        static void SendFocusEvent<T>(Focusable target, Focusable other) where T : FocusEventBase<T>, new()
        {
            using var evt = FocusEventBase<T>.GetPooled();
            evt.target = target;
            evt.relatedTarget = other;
            target?.SendEvent(evt);
        }
    }
}
