using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.UIElements
{
    public delegate void EventCallback<in TEventType>(TEventType evt);

    public delegate void EventCallback<in TEventType, in TCallbackArgs>(TEventType evt, TCallbackArgs userArgs);

    public interface IEventHandler
    {
        void SendEvent(EventBase e);
    }

    public abstract partial class CallbackEventHandler : IEventHandler
    {
        // Copy-on-write: a dispatch in progress keeps the callbacks that it started with.
        Registration[] registrations = Array.Empty<Registration>();

        internal int CallbackCount => registrations.Length;

        /// <summary>The property names that Unity would send to the binding system in its internal PropertyChangedEvent.</summary>
        internal List<string> NotifiedProperties => notifiedProperties ??= new List<string>();
        List<string> notifiedProperties;

        public abstract void SendEvent(EventBase e);

        public void RegisterCallback<TEventType>(EventCallback<TEventType> callback, TrickleDown useTrickleDown = TrickleDown.NoTrickleDown)
            where TEventType : EventBase<TEventType>, new() => AddRegistration(callback, callback, useTrickleDown, false);

        public void RegisterCallbackOnce<TEventType>(EventCallback<TEventType> callback, TrickleDown useTrickleDown = TrickleDown.NoTrickleDown)
            where TEventType : EventBase<TEventType>, new() => AddRegistration(callback, callback, useTrickleDown, true);

        public void RegisterCallback<TEventType, TUserArgsType>(
            EventCallback<TEventType, TUserArgsType> callback, TUserArgsType userArgs, TrickleDown useTrickleDown = TrickleDown.NoTrickleDown)
            where TEventType : EventBase<TEventType>, new() => AddRegistration<TEventType>(callback, evt => callback(evt, userArgs), useTrickleDown, false);

        public void UnregisterCallback<TEventType>(EventCallback<TEventType> callback, TrickleDown useTrickleDown = TrickleDown.NoTrickleDown)
            where TEventType : EventBase<TEventType>, new() => RemoveRegistration(FindRegistration(typeof(TEventType), callback, useTrickleDown));

        public void UnregisterCallback<TEventType, TUserArgsType>(
            EventCallback<TEventType, TUserArgsType> callback, TrickleDown useTrickleDown = TrickleDown.NoTrickleDown)
            where TEventType : EventBase<TEventType>, new() => RemoveRegistration(FindRegistration(typeof(TEventType), callback, useTrickleDown));

        protected virtual void HandleEventTrickleDown(EventBase evt) { }
        protected virtual void HandleEventBubbleUp(EventBase evt) { }
        protected void NotifyPropertyChanged(in BindingId property)
        {
            if ((this as VisualElement)?.panel != null) NotifiedProperties.Add(property);
        }

        internal void InvokeCallbacks(EventBase evt, Panel panel)
        {
            var phase = evt.propagationPhase == PropagationPhase.TrickleDown ? TrickleDown.TrickleDown : TrickleDown.NoTrickleDown;
            bool CanReceiveEvent() => ((VisualElement)this).attachedPanel == panel && !evt.isImmediatePropagationStopped;

            if (phase == TrickleDown.NoTrickleDown && CanReceiveEvent()) HandleEventBubbleUp(evt);
            foreach (var registration in registrations)
            {
                if (registration.EventType != evt.GetType() || registration.Phase != phase || !CanReceiveEvent()) continue;
                if (registration.Once) RemoveRegistration(registration);
                registration.Invoke(evt);
            }

            if (phase == TrickleDown.TrickleDown && CanReceiveEvent()) HandleEventTrickleDown(evt);
        }

        void AddRegistration<T>(Delegate identity, EventCallback<T> invoke, TrickleDown phase, bool once) where T : EventBase
        {
            var registration = FindRegistration(typeof(T), identity, phase);
            if (registration == null)
            {
                registration = new Registration { EventType = typeof(T), Identity = identity, Phase = phase };
                registrations = registrations.Append(registration).ToArray();
            }

            registration.Once = once;
            registration.Invoke = evt => invoke((T)evt);
        }

        void RemoveRegistration(Registration registration) => registrations = Array.FindAll(registrations, other => other != registration);

        Registration FindRegistration(Type eventType, Delegate callback, TrickleDown phase) => callback == null
            ? throw new ArgumentException("The callback is null.")
            : Array.Find(registrations, existing => existing.EventType == eventType && existing.Phase == phase && existing.Identity == callback);

        sealed class Registration
        {
            public Type EventType;
            public Delegate Identity;
            public TrickleDown Phase;
            public bool Once;
            public Action<EventBase> Invoke;
        }
    }

    public interface INotifyValueChanged<T>
    {
        T value { get; set; }
        void SetValueWithoutNotify(T newValue);
    }

    public static class INotifyValueChangedExtensions
    {
        public static bool RegisterValueChangedCallback<T>(this INotifyValueChanged<T> control, EventCallback<ChangeEvent<T>> callback)
        {
            (control as CallbackEventHandler)?.RegisterCallback(callback);
            return control is CallbackEventHandler;
        }

        public static bool UnregisterValueChangedCallback<T>(this INotifyValueChanged<T> control, EventCallback<ChangeEvent<T>> callback)
        {
            (control as CallbackEventHandler)?.UnregisterCallback(callback);
            return control is CallbackEventHandler;
        }
    }
}
