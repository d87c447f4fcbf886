#nullable enable
using System;
using System.ComponentModel;
using System.Linq.Expressions;
using System.Reflection;

namespace Sharq.Core
{
    // Assignments to a member that is declared in another file. It may be a readonly prop, which no
    // assignment statement
    // can name. UpdateValue has already written a prop, so these methods store only other values.
    public static partial class SusValue
    {
        /// <summary>Writes a static or an inherited member.</summary>
        public static void Assign<T>(Expression<Func<T>> target, T value)
        {
            if (value is not ISusOperand) AssignMember(target.Body, null, value);
        }

        public static void Assign<T>(
            bool owner, Func<ISusOperand, Action<object[]>> memberOfValue, Expression<Func<T>> asWritten, T value) =>
            Assign(asWritten, value);

        public static void Assign<TOwner, T>(
            SusPlainOwner<TOwner> owner, Func<TOwner, T> memberOfValue, Expression<Func<T>> asWritten, T value) =>
            Assign(asWritten, value);

        public static void Assign<TOwner, T>(
            SusReactiveOwner<TOwner> owner, Expression<Func<TOwner, T>> memberOfValue, Func<Action<object[]>> asWritten,
            T value)
        {
            if (value is ISusOperand) return;
            object? boxedOwner = owner.Value;
            AssignMember(memberOfValue.Body, boxedOwner, value);
            owner.Reactive.StoreMutatedValue((TOwner)boxedOwner!);
        }

        static void AssignMember(Expression node, object? parameter, object? value)
        {
            var access = (MemberExpression)node;
            var owner = EvaluatePath(access.Expression, parameter);
            if (access.Member is FieldInfo { IsInitOnly: false } field) field.SetValue(owner, value);
            else if (access.Member is PropertyInfo { SetMethod: { } setter } property &&
                (!setter.IsPrivate || owner is SusComponent))
                property.SetValue(owner, value);
            else
            {
                throw new InvalidOperationException(
                    $"A template cannot assign to '{access.Member.Name}': it is read-only, or code stripping removed " +
                    "its setter. Add a setter, and mark it [Preserve].");
            }
            if (access.Expression is MemberExpression { Type: { IsValueType: true } } structOwner)
                AssignMember(structOwner, parameter, owner);
        }

        static object? EvaluatePath(Expression? node, object? parameter) => node switch
        {
            ParameterExpression => parameter,
            ConstantExpression constant => constant.Value,
            MemberExpression { Member: FieldInfo field } access =>
                field.GetValue(EvaluatePath(access.Expression, parameter)),
            MemberExpression { Member: PropertyInfo property } access =>
                property.GetValue(EvaluatePath(access.Expression, parameter)),
            _ => null,
        };
    }

    /// <summary>
    /// For generated code: a typed assignment to a member of an object or a struct. <c>store</c> assigns the member of
    /// its first argument. If the member is a prop, that argument has the type of <c>placeholder</c>, a tuple with an
    /// element of the member's name.
    /// </summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public static class SusStores
    {
        [EditorBrowsable(EditorBrowsableState.Never)]
        public static SusPendingValue<T> ToStore<T>(this T value) => new(value);

        [EditorBrowsable(EditorBrowsableState.Never)]
        public static void StoreMember<TOwner, T, TPlaceholder>(
            this TOwner owner, SusPendingValue<T> value, TPlaceholder placeholder, Func<TOwner, T, TOwner> store)
            where TOwner : class? => store(owner, value.Value);

        [EditorBrowsable(EditorBrowsableState.Never)]
        public static void StoreMember<TOwner, T, TPlaceholder>(
            this ref TOwner owner, SusPendingValue<T> value, TPlaceholder placeholder, Func<TOwner, T, TOwner> store)
            where TOwner : struct => owner = store(owner, value.Value);

        [EditorBrowsable(EditorBrowsableState.Never)]
        public static void StoreMember<TOwner, TPlaceholder>(
            this TOwner owner, SusStoredValue value, TPlaceholder placeholder,
            Func<TPlaceholder, int, TPlaceholder> store) { }
    }

    [EditorBrowsable(EditorBrowsableState.Never)]
    public readonly struct SusPendingValue<T>
    {
        internal readonly T Value;

        internal SusPendingValue(T value) => Value = value;
    }

    [EditorBrowsable(EditorBrowsableState.Never)]
    public readonly struct SusStoredValue { }
}
