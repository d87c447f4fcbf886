#nullable enable
using System;
using System.ComponentModel;
using System.Runtime.CompilerServices;

namespace Sharq.Core
{
    /// <summary>
    /// For generated code: the counterparts of the methods of <see cref="SusReactive{T}"/> for every other type. So the
    /// C# compiler decides whether an operand is a prop.
    /// </summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public static class SusOperands
    {
        [EditorBrowsable(EditorBrowsableState.Never), MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static T AsValue<T>(this T value) => value;

        [EditorBrowsable(EditorBrowsableState.Never)]
        public static T AsValue<T>(this ISusValue<T> reactive) => reactive.Value;

        /// <summary>The owner of an assigned member. A struct is not copied.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)]
        public static ref T AsVariable<T>(this ref T variable) where T : struct => ref variable;

        [EditorBrowsable(EditorBrowsableState.Never)]
        public static T AsVariable<T>(this T value) where T : class? => value;

        [EditorBrowsable(EditorBrowsableState.Never)]
        public static TResult PassTo<T, TResult>(this T value, Func<T, TResult> call) => call(value);

        [EditorBrowsable(EditorBrowsableState.Never)]
        public static void PassTo<T>(this T value, Action<T> call) => call(value);

        [EditorBrowsable(EditorBrowsableState.Never)]
        public static object? Follow<T>(this SusPlainOwner<T> owner, Func<ISusOperand, Action<object[]>> method) =>
            null;

        [EditorBrowsable(EditorBrowsableState.Never)]
        public static T UpdateValue<T>(this T value, Func<T, T> update) => update(value);

        [EditorBrowsable(EditorBrowsableState.Never)]
        public static SusPlainOwner<T> ReferenceEquals<T>(this T value, SusProbe first, SusProbe second) => new(value);
    }

    /// <summary>
    /// In <c>A.B</c>, A may be a type, a prop or another value. <c>A.ReferenceEquals(probe, probe)</c> compiles for
    /// all three, to a bool, a <see cref="SusReactiveOwner{T}"/> or a <see cref="SusPlainOwner{T}"/>.
    /// </summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public sealed class SusProbe
    {
        public const SusProbe? Null = null;

        SusProbe() { }
    }

    /// <summary>
    /// A generated file declares an extension method of this interface for the member B of <see cref="SusProbe"/>, so
    /// that the alternative which is not selected compiles too. Those methods are never called.
    /// </summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public interface ISusOperand { }

    [EditorBrowsable(EditorBrowsableState.Never)]
    public readonly struct SusReactiveOwner<T>
    {
        internal readonly SusReactive<T> Reactive;

        internal SusReactiveOwner(SusReactive<T> reactive) => Reactive = reactive;

        internal T Value => Reactive.AsValue();
    }

    [EditorBrowsable(EditorBrowsableState.Never)]
    public readonly struct SusPlainOwner<T>
    {
        internal readonly T Value;

        internal SusPlainOwner(T value) => Value = value;

        /// <summary>Polls a member. For a method, C# selects the extension method instead.</summary>
        public object? Follow<TMember>(Func<T, TMember> read)
        {
            var owner = Value;
            return SusValue.Read(() => read(owner));
        }
    }
}
