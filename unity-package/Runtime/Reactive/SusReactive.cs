#nullable enable
using System;
using System.Collections.Generic;
using System.ComponentModel;

// `==` compares the current values, which change. Equals and GetHashCode keep the identity, for use as a key.
#pragma warning disable CS0660, CS0661

namespace Sharq.Core
{
    /// <summary>
    /// The base class of <see cref="Prop{T}"/>, <see cref="Computed{T}"/> and <see cref="ReadonlyProp{T}"/>. Its hidden
    /// methods are for generated code: C# prefers them to the identity methods of <see cref="SusOperands"/>.
    /// </summary>
    public abstract class SusReactive<T> : ISusOperand
    {
        private protected SusReactive() { }

        [EditorBrowsable(EditorBrowsableState.Never)]
        public T AsValue() => GetValue();

        [EditorBrowsable(EditorBrowsableState.Never)]
        public T AsVariable() => GetValue();

        /// <summary>Applies if <paramref name="call"/> accepts the value. Otherwise it is passed this object.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)]
        public TResult PassTo<TResult>(Func<T, TResult> call) => call(SusValue.Observe(GetValue()));

        [EditorBrowsable(EditorBrowsableState.Never)]
        public void PassTo(Action<T> call) => call(GetValue());

        /// <summary>See <see cref="SusProbe"/>.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)]
        public SusReactiveOwner<T> ReferenceEquals(SusProbe first, SusProbe second) => new(this);

        [EditorBrowsable(EditorBrowsableState.Never)]
        public SusStoredValue ToStore() => default;

        /// <summary>Assigns a member of the value. See <see cref="SusStores"/>.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)]
        public void StoreMember<TMember, TPlaceholder>(
            SusPendingValue<TMember> value, TPlaceholder placeholder, Func<T, TMember, T> store) =>
            StoreMutatedValue(store(GetValue(), value.Value));

        /// <summary>Compares the current values.</summary>
        public bool Equals(SusReactive<T>? other) => this == other;

        /// <summary>Compares the current values. A comparison with null tests the reference.</summary>
        public static bool operator ==(SusReactive<T>? left, SusReactive<T>? right) =>
            left is null || right is null
                ? left is null && right is null
                : EqualityComparer<T>.Default.Equals(left.GetValue(), right.GetValue());

        public static bool operator !=(SusReactive<T>? left, SusReactive<T>? right) => !(left == right);

        /// <summary>
        /// A member of <paramref name="value"/> was assigned. A struct is a copy, which must be written.
        /// </summary>
        internal void StoreMutatedValue(T value)
        {
            if (!typeof(T).IsValueType) return;
            if (this is not Prop<T> prop)
                throw new InvalidOperationException(
                    $"A template cannot assign to a member of a read-only {typeof(T).Name}.");
            prop.Value = value;
        }

        private protected abstract T GetValue();
    }
}
