#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    // Attributes and events of a C# element, whose members are unknown to the .sharq compiler.
    public static partial class SusTemplate
    {
        static readonly ConditionalWeakTable<SusComponent, HashSet<string>> s_loggedErrors = new();

        /// <summary>Sets the member <paramref name="name"/>, or logs an error if that is not possible.</summary>
        public static void SetAttribute(SusComponent owner, VisualElement element, string name, object? value)
        {
            var member = MemberAccess.FindAttribute(element.GetType(), name);
            try
            {
                if (member != null)
                {
                    if (!MemberAccess.TryWriteMember(element, member, value, ValueConverter.ConvertWithoutLoss))
                        LogErrorOnce(owner, element, $"cannot set '{name}', because {member.Name} is read-only.");
                }
                else if (name.ToLowerInvariant() is ("enabled" or "disabled") and var state)
                    element.SetEnabled(SusValue.To<bool>(value) == (state == "enabled"));
                else LogErrorOnce(owner, element, $"has no field or property for the attribute '{name}'.");
            }
            catch (InvalidCastException exception)
            {
                LogErrorOnce(owner, element, $"cannot set '{name}': {exception.Message}");
            }
        }

        public static void BindAttribute(SusComponent owner, VisualElement element, string name, Func<object?> read) =>
            Bind(owner, () => SusValue.Unwrap(read()), value => SetAttribute(owner, element, name, value));

        /// <summary>
        /// Handles a C# event, a field's <c>change</c> or a component event. Logs an error if the element can
        /// raise none of these.
        /// </summary>
        public static void OnByName(
            SusComponent owner, VisualElement element, string name, Action handler, SusOn flags = default)
        {
            On(element, name, handler, flags);
            SubscribeByName(owner, element, name, _ => handler(), flags);
        }

        public static void OnByName<T>(
            SusComponent owner, VisualElement element, string name, Action<T> handler, SusOn flags = default)
        {
            On(element, name, handler, flags);
            SubscribeByName(
                owner, element, name, data => handler((T)ValueConverter.ConvertWithoutLoss(typeof(T), data)!), flags);
        }

        /// <summary>
        /// Whether <c>OnByName</c> handles <paramref name="name"/>, which then replaces the UI Toolkit event.
        /// </summary>
        public static bool DeclaresEvent(VisualElement element, string name) =>
            IsFieldChange(element, name) || CSharpEvents.FindEvent(element, name) != null;

        static void SubscribeByName(
            SusComponent owner, VisualElement element, string name, Action<object?> handler, SusOn flags)
        {
            var hasRun = false;

            void InvokeHandler(object? data)
            {
                if ((hasRun && flags.HasAny(SusOn.Once)) || InputBlocker.IsBlocked(element)) return;
                hasRun = true;
                using (ReactiveContext.EnterUnscoped()) handler(data);
            }

            if (CSharpEvents.FindEvent(element, name) is { } member)
            {
                if (!CSharpEvents.TrySubscribe(element, member, InvokeHandler))
                {
                    LogErrorOnce(
                        owner, element,
                        $"cannot handle '{name}': its delegate must return void, and have at most 4 value parameters.");
                }
            }
            else if (IsFieldChange(element, name)) ListenForAnyChange(element, InvokeHandler);
            else if (element is not SusComponent && !flags.HasAny(SusOn.Optional))
                LogErrorOnce(owner, element, $"has no public C# event for '@{name}'.");
        }

        static bool IsFieldChange(VisualElement element, string name) =>
            string.Equals(name, "change", StringComparison.OrdinalIgnoreCase) && element is not TextElement &&
            FindValueType(element) != null;

        /// <summary>Returns T if <paramref name="element"/> implements <c>INotifyValueChanged&lt;T&gt;</c>.</summary>
        static Type? FindValueType(VisualElement element) =>
            element.GetType().GetInterfaces()
                .FirstOrDefault(
                    type => type.IsGenericType && type.GetGenericTypeDefinition() == typeof(INotifyValueChanged<>))
                ?.GenericTypeArguments[0];

        /// <summary>Logs an error if the field <paramref name="element"/> never sends the event type.</summary>
        public static void CheckChangeEvent<TEvent>(SusComponent owner, VisualElement element)
        {
            if (!IsFieldChange(element, "change")) return;
            var valueType = FindValueType(element)!;
            if (typeof(TEvent).GenericTypeArguments[0] == valueType) return;
            LogErrorOnce(
                owner, element,
                $"sends ChangeEvent<{valueType.Name}>. Declare that type, or {valueType.Name}, as the parameter of " +
                "its '@change' handler.");
        }

        static void LogErrorOnce(SusComponent owner, VisualElement element, string description)
        {
            var message = $"<{element.GetType().Name}> in {owner.GetType().Name}.sharq {description}";
            if (s_loggedErrors.GetValue(owner, _ => new HashSet<string>()).Add(message)) Debug.LogError(message);
        }
    }
}
