#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// Blocks input to a subtree until it is disposed. <c>SetEnabled(false)</c> is unsuitable, because it would apply
    /// the <c>:disabled</c> styles during a leave transition.
    /// </summary>
    internal sealed class InputBlocker : IDisposable
    {
        static readonly ConditionalWeakTable<VisualElement, InputBlocker> s_blockers = new();

        readonly VisualElement _root;
        readonly List<VisualElement> _pickableElements, _focusableElements;
        Action? _unregisterCallbacks;

        public InputBlocker(VisualElement root)
        {
            s_blockers.AddOrUpdate(_root = root, this);
            var elements = root.Query<VisualElement>().ToList();
            _pickableElements = elements.FindAll(element => element.pickingMode == PickingMode.Position);
            _focusableElements = elements.FindAll(element => element.focusable);
            if (root.focusController?.focusedElement is VisualElement focused && elements.Contains(focused))
                focused.Blur();
            SetInteractive(false);
            BlockEvent<PointerDownEvent>();
            BlockEvent<PointerUpEvent>();
            BlockEvent<ClickEvent>();
            BlockEvent<WheelEvent>();
            BlockEvent<KeyDownEvent>();
            BlockEvent<KeyUpEvent>();
            BlockEvent<NavigationSubmitEvent>();
            BlockEvent<NavigationCancelEvent>();
        }

        public static bool IsBlocked(VisualElement element)
        {
            for (; element != null; element = element.hierarchy.parent)
            {
                if (s_blockers.TryGetValue(element, out _)) return true;
            }
            return false;
        }

        /// <summary>Returns false for the events of layout, styles and attachment.</summary>
        public static bool IsInputEvent(EventBase evt) =>
            evt is not (AttachToPanelEvent or DetachFromPanelEvent or GeometryChangedEvent or CustomStyleResolvedEvent
                or TransitionRunEvent or TransitionStartEvent or TransitionEndEvent or TransitionCancelEvent);

        public void Dispose()
        {
            s_blockers.Remove(_root);
            _unregisterCallbacks?.Invoke();
            SetInteractive(true);
        }

        void SetInteractive(bool isInteractive)
        {
            foreach (var element in _pickableElements)
                element.pickingMode = isInteractive ? PickingMode.Position : PickingMode.Ignore;
            foreach (var element in _focusableElements) element.focusable = isInteractive;
        }

        void BlockEvent<TEvent>() where TEvent : EventBase<TEvent>, new()
        {
            EventCallback<TEvent> callback = evt => evt.StopImmediatePropagation();
            _root.RegisterCallback(callback, TrickleDown.TrickleDown);
            _unregisterCallbacks += () => _root.UnregisterCallback(callback, TrickleDown.TrickleDown);
        }
    }
}
