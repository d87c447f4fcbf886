#nullable enable
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// Delivers a keyboard or gamepad submit to the <c>@click</c> handlers of buttons and components, in the order of
    /// a pointer click. A Button stops the submit event, so it cannot reach them by bubbling.
    /// </summary>
    internal static class SubmitClicks
    {
        static readonly ConditionalWeakTable<VisualElement, List<(EventCallback<ClickEvent>, TrickleDown)>>
            s_listeners = new();
        static readonly EventCallback<NavigationSubmitEvent> s_observeTarget = ObserveTarget;
        static readonly EventCallback<NavigationSubmitEvent> s_dispatchClick = DispatchClick;

        public static void AddListener(VisualElement element, EventCallback<ClickEvent> callback, TrickleDown phase)
        {
            s_listeners.GetValue(element, _ => new List<(EventCallback<ClickEvent>, TrickleDown)>(1))
                .Add((callback, phase));
            element.RegisterCallback(s_dispatchClick);
            if (element is not Button) element.RegisterCallback(s_observeTarget, TrickleDown.TrickleDown);
        }

        public static void RemoveListener(VisualElement element, EventCallback<ClickEvent> callback, TrickleDown phase)
        {
            if (s_listeners.TryGetValue(element, out var listeners)) listeners.Remove((callback, phase));
        }

        /// <summary>Registering the same delegate again has no effect.</summary>
        static void ObserveTarget(NavigationSubmitEvent submit)
        {
            if (submit.target is VisualElement target && IsClickedBySubmit(target))
                target.RegisterCallback(s_dispatchClick);
        }

        /// <summary>In other controls a submit has its own meaning, such as committing the text of a field.</summary>
        static bool IsClickedBySubmit(VisualElement target) =>
            target is Button or RepeatButton or BaseBoolField or SusComponent or Label or Image or Box ||
            target.GetType() == typeof(VisualElement);

        static void DispatchClick(NavigationSubmitEvent submit)
        {
            if (submit.target != submit.currentTarget) return;
            var path = new List<(EventCallback<ClickEvent> Callback, TrickleDown Phase)[]>();
            for (var element = (VisualElement)submit.target; element != null; element = element.hierarchy.parent)
            {
                if (s_listeners.TryGetValue(element, out var listeners)) path.Add(listeners.ToArray());
            }
            using var click = ClickEvent.GetPooled();
            click.target = submit.target;

            void InvokeListeners(int pathIndex, TrickleDown phase)
            {
                if (click.isPropagationStopped) return;
                foreach (var listener in path[pathIndex])
                {
                    if (listener.Phase == phase && !click.isImmediatePropagationStopped) listener.Callback(click);
                }
            }

            for (var i = path.Count - 1; i >= 0; i--) InvokeListeners(i, TrickleDown.TrickleDown);
            for (var i = 0; i < path.Count; i++) InvokeListeners(i, TrickleDown.NoTrickleDown);
        }
    }
}
