#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>Subscribes by name to the events and delegate members of a type that only C# can resolve.</summary>
    internal static class CSharpEvents
    {
        static readonly Dictionary<(Type, string), MemberInfo?> s_memberCache = new();

        /// <summary>
        /// Returns the public event or delegate member called <paramref name="name"/> or <c>On</c> plus
        /// <paramref name="name"/>, ignoring case and hyphens.
        /// </summary>
        public static MemberInfo? FindEvent(VisualElement element, string name)
        {
            var type = element.GetType();
            if (s_memberCache.TryGetValue((type, name), out var cached)) return cached;
            const BindingFlags Flags = BindingFlags.Instance | BindingFlags.Public | BindingFlags.IgnoreCase;
            // SusComponent.On already forwards the fields that have the prefix.
            var prefixes = element is SusComponent ? new[] { "" } : new[] { "", "On" };
            return s_memberCache[(type, name)] = prefixes
                .SelectMany(prefix => type.GetMember(prefix + name.Replace("-", ""), Flags))
                .FirstOrDefault(member => GetDelegateType(member)?.BaseType == typeof(MulticastDelegate));
        }

        /// <summary>
        /// <paramref name="handler"/> receives the event's first argument, or the second of an EventHandler. Returns
        /// false if the delegate type is not supported.
        /// </summary>
        public static bool TrySubscribe(VisualElement element, MemberInfo member, Action<object?> handler)
        {
            if (new Forwarder(handler).CreateDelegate(GetDelegateType(member)!) is not { } forwarder) return false;
            if (member is EventInfo eventInfo) eventInfo.AddMethod.Invoke(element, new object[] { forwarder });
            else
            {
                var handlers = Delegate.Combine((Delegate?)MemberAccess.ReadMember(element, member), forwarder);
                MemberAccess.TryWriteMember(element, member, handlers, ValueConverter.ConvertValue);
            }
            return true;
        }

        static Type? GetDelegateType(MemberInfo member) => member switch
        {
            EventInfo eventInfo => eventInfo.EventHandlerType,
            FieldInfo { IsInitOnly: false } field => field.FieldType,
            PropertyInfo { CanWrite: true } property => property.PropertyType,
            _ => null,
        };

        sealed class Forwarder
        {
            readonly Action<object?> _handler;
            bool _hasSender;

            public Forwarder(Action<object?> handler) => _handler = handler;

            public Delegate? CreateDelegate(Type delegateType)
            {
                var signature = delegateType.GetMethod(nameof(Action.Invoke));
                var parameters = signature.GetParameters();
                var types = Array.ConvertAll(parameters, parameter => parameter.ParameterType);
                // Referencing the methods through delegates protects them from managed code stripping.
                Delegate? prototype = types.Length switch
                {
                    0 => new Action(ForwardEvent),
                    1 => new Action<object>(ForwardEvent),
                    2 => new Action<object, object>(ForwardEvent),
                    3 => new Action<object, object, object>(ForwardEvent),
                    4 => new Action<object, object, object, object>(ForwardEvent),
                    _ => null,
                };
                if (prototype == null || signature.ReturnType != typeof(void) || types.Any(type => type.IsByRef))
                    return null;
                _hasSender = types.Length == 2 && parameters[0].Name == "sender";
                var method = prototype.Method;
                if (types.Length > 0) method = method.GetGenericMethodDefinition().MakeGenericMethod(types);
                return Delegate.CreateDelegate(delegateType, this, method);
            }

            void ForwardEvent() => _handler(null);

            void ForwardEvent<T1>(T1 first) => _handler(first);

            void ForwardEvent<T1, T2>(T1 first, T2 second) => _handler(_hasSender ? second : (object?)first);

            void ForwardEvent<T1, T2, T3>(T1 first, T2 second, T3 third) => _handler(first);

            void ForwardEvent<T1, T2, T3, T4>(T1 first, T2 second, T3 third, T4 fourth) => _handler(first);
        }
    }
}
