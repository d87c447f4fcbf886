#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using System.Reflection;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    // Communication between components: events to the parent, provided values to descendants.
    public abstract partial class SusComponent
    {
        // The arrays are copy-on-write, so a handler may call On or Off.
        Dictionary<string, Delegate[]>? _handlers;
        Dictionary<string, object?>? _providedValues;

        public void On(string name, Action? handler) => On(name, (Delegate?)handler);

        public void On<T>(string name, Action<T>? handler) => On(name, (Delegate?)handler);

        public void On(string name, Delegate? handler)
        {
            if (handler == null) return;
            _handlers ??= new Dictionary<string, Delegate[]>();
            if (!_handlers.TryGetValue(name, out var handlers))
            {
                handlers = Array.Empty<Delegate>();
                ForwardCallbackField(name);
            }
            _handlers[name] = handlers.Append(handler).ToArray();
            ReactiveContext.Scope?.AddDisposeCallback(() => Off(name, handler));
        }

        public void Off(string name, Delegate? handler)
        {
            var handlers = GetHandlers(name);
            var index = Array.LastIndexOf(handlers, handler);
            if (index >= 0) _handlers![name] = handlers.Where((_, i) => i != index).ToArray();
        }

        protected void Emit(string name)
        {
            using var _ = ReactiveContext.EnterUntracked();
            foreach (var handler in GetUnmutedHandlers(name)) (handler as Action)?.Invoke();
        }

        protected void Emit<T>(string name, T data)
        {
            using var _ = ReactiveContext.EnterUntracked();
            foreach (var handler in GetUnmutedHandlers(name))
            {
                if (handler is Action<T> typedHandler) typedHandler(data);
                else if (handler is Action parameterlessHandler) parameterlessHandler();
                else if (handler is Action<object?> objectHandler) objectHandler(data);
                else InvokeWithConversion(handler, data);
            }
        }

        /// <summary>
        /// Makes <paramref name="value"/> available to this component and its descendants. A later call with the same
        /// <paramref name="key"/> replaces it.
        /// </summary>
        protected void Provide<T>(string key, T value, bool overwrite = false) =>
            (_providedValues ??= new Dictionary<string, object?>())[key] = value;

        protected T Inject<T>(string key) =>
            TryInject<T>(key, out var value)
                ? value
                : throw new KeyNotFoundException(
                    $"No ancestor of {GetType().Name} provides '{key}' as {typeof(T).Name}. " +
                    "Call Provide in an ancestor, and call Inject in Attached() or later.");

        protected bool TryInject<T>(string key, [MaybeNullWhen(false)] out T value)
        {
            var isFound = TryGetProvidedValue(key, out var provided) &&
                (provided is T || (provided == null && default(T) == null));
            value = isFound ? (T)provided! : default;
            return isFound;
        }

        protected bool HasInjection(string key) => TryGetProvidedValue(key, out _);

        bool TryGetProvidedValue(string key, out object? value)
        {
            value = null;
            for (VisualElement element = this; element != null; element = element.hierarchy.parent)
            {
                if (element is SusComponent { _providedValues: { } provided } && provided.TryGetValue(key, out value))
                    return true;
            }
            return false;
        }

        Delegate[] GetUnmutedHandlers(string name)
        {
#if UNITY_EDITOR || DEBUG
            if (s_isRestoringState) return Array.Empty<Delegate>();
#endif
            return GetHandlers(name);
        }

        Delegate[] GetHandlers(string name) =>
            _handlers != null && _handlers.TryGetValue(name, out var handlers) ? handlers : Array.Empty<Delegate>();

        static void InvokeWithConversion(Delegate handler, object? data)
        {
            var parameters = handler.GetType().GetMethod(nameof(Action.Invoke)).GetParameters();
            handler.DynamicInvoke(
                Array.ConvertAll(
                    parameters, parameter => ValueConverter.ConvertWithoutLoss(parameter.ParameterType, data)));
        }

        /// <summary>Makes a field such as <c>Action OnPick</c> emit <c>pick</c> when the script invokes it.</summary>
        void ForwardCallbackField(string name)
        {
            if (MemberAccess.FindMember(GetType(), "On" + name) is not FieldInfo field) return;
            var type = field.FieldType;
            var forwarder = new EventForwarder(this, name);
            Delegate forwardingDelegate;
            if (type == typeof(Action)) forwardingDelegate = new Action(forwarder.EmitEvent);
            else if (type.IsGenericType && type.GetGenericTypeDefinition() == typeof(Action<>))
            {
                // Referencing the method through a delegate protects it from managed code stripping.
                var genericDefinition = new Action<object>(forwarder.EmitEvent).Method.GetGenericMethodDefinition();
                forwardingDelegate = Delegate.CreateDelegate(
                    type, forwarder, genericDefinition.MakeGenericMethod(type.GenericTypeArguments));
            }
            else return;
            field.SetValue(this, Delegate.Combine((Delegate)field.GetValue(this), forwardingDelegate));
        }

        sealed class EventForwarder
        {
            readonly SusComponent _component;
            readonly string _eventName;

            public EventForwarder(SusComponent component, string eventName) =>
                (_component, _eventName) = (component, eventName);

            public void EmitEvent() => _component.Emit(_eventName);

            public void EmitEvent<T>(T data) => _component.Emit(_eventName, data);
        }
    }
}
