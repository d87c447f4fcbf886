#nullable enable
using System;
using System.Collections.Generic;
using System.ComponentModel;
using Unity.Properties;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>A reactive value. Reading it inside a binding makes it a dependency of that binding.</summary>
    public interface ISusValue<out T>
    {
        T Value { get; }
    }

    /// <summary>Non-generic access to a reactive value.</summary>
    internal interface IBoxedValue
    {
        object? BoxedValue { get; }
    }

    internal interface IProp : IBoxedValue
    {
        Type ValueType { get; }

#if UNITY_EDITOR || DEBUG
        /// <summary>
        /// The last write came from the user or from game code, not from a template or a lifecycle method.
        /// </summary>
        bool HasUserState { get; }

        /// <summary>The value before <see cref="HasUserState"/> became true.</summary>
        object? InitialValue { get; }
#endif

        void SetValue(object? value);

        void ForceNotify();

        /// <summary>The argument of <paramref name="handler"/> is true if the value was mutated in place.</summary>
        WatchHandle AddChangeHandler(Action<bool> handler);
    }

    /// <summary>A writable reactive value. Use it on the main thread.</summary>
    public class Prop<T> : SusReactive<T>, ISusValue<T>, IProp, INotifyBindablePropertyChanged
    {
        internal readonly Signal Signal = new();
        readonly Func<T, T, bool>? _equals;
        T _value;
#if UNITY_EDITOR || DEBUG
        T _initialValue = default!;
        bool _hasUserState;
#endif

        public Prop(T initial = default!, Func<T, T, bool>? equals = null) => (_value, _equals) = (initial, equals);

        /// <summary>Raised synchronously, with the old and the new value.</summary>
        public event Action<T, T>? Changed;

        public event EventHandler<BindablePropertyChangedEventArgs>? propertyChanged;

        [CreateProperty]
        public T Value
        {
            get
            {
                Signal.TrackRead();
                return _value;
            }
            set
            {
                var isInPlace = ReactiveContext.IsInPlaceChange && IdentityComparer<T>.CanChangeInPlace(value);
                if (isInPlace || !IsValueEqual(value)) WriteValue(value, isInPlace);
            }
        }

        object? IBoxedValue.BoxedValue => Value;

        Type IProp.ValueType => typeof(T);

#if UNITY_EDITOR || DEBUG
        bool IProp.HasUserState => _hasUserState;

        object? IProp.InitialValue => _hasUserState ? _initialValue : _value;
#endif

        void IProp.SetValue(object? value) => Value = SusValue.To<T>(value);

        WatchHandle IProp.AddChangeHandler(Action<bool> handler) =>
            AddChangeHandler((oldValue, value) => handler(IdentityComparer<T>.AreIdentical(oldValue, value)));

        /// <summary>Reads the value without creating a dependency.</summary>
        public T Peek() => _value;

        /// <summary>Notifies subscribers that the value was mutated in place.</summary>
        public void ForceNotify() => WriteValue(_value, isInPlace: true);

        /// <summary>Mutates the value in place, such as by adding to a list, and notifies subscribers.</summary>
        public void Mutate(Action<T> edit)
        {
            using (ReactiveContext.EnterUntracked()) edit(_value);
            ForceNotify();
        }

        /// <summary>Removes every handler of <see cref="Changed"/> and <see cref="propertyChanged"/>.</summary>
        public void ClearSubscribers() => (Changed, propertyChanged) = (null, null);

        public Prop<R> Select<R>(Func<T, R> selector) => Select(selector, out _);

        /// <summary>
        /// Returns a prop that is updated from this one through <paramref name="selector"/>, until
        /// <paramref name="link"/> is disposed.
        /// </summary>
        public Prop<R> Select<R>(Func<T, R> selector, out IDisposable link)
        {
            var derivedProp = new Prop<R>(selector(_value));
            link = AddChangeHandler((_, _) => derivedProp.Value = selector(_value));
            return derivedProp;
        }

        public ReadonlyProp<T> AsReadonly() => new(this);

        public override string ToString() => SusValue.Text(Value);

        public static implicit operator T(Prop<T> prop) => prop is null ? default! : prop.Value;

        /// <summary>
        /// For generated code: an assignment to a member that turns out to be a prop writes its value.
        /// </summary>
        [EditorBrowsable(EditorBrowsableState.Never)]
        public Prop<T> UpdateValue(Func<T, T> update)
        {
            Value = update(_value);
            return this;
        }

        private protected override T GetValue() => Value;

        internal bool IsValueEqual(T value) =>
            _equals?.Invoke(_value, value) ?? EqualityComparer<T>.Default.Equals(_value, value);

        internal WatchHandle AddChangeHandler(Action<T, T> handler)
        {
            Changed += handler;
            return new WatchHandle(() => Changed -= handler);
        }

        void WriteValue(T value, bool isInPlace)
        {
            var oldValue = _value;
            _value = value;
#if UNITY_EDITOR || DEBUG
            (_initialValue, _hasUserState) = (_hasUserState ? _initialValue : oldValue, ReactiveContext.Scope == null);
#endif
            // Notify before the events, so that a handler which reads a Computed gets its current value.
            Signal.NotifyChange(isInPlace);
            using (ReactiveContext.EnterUntracked())
            {
                Changed?.Invoke(oldValue, value);
                propertyChanged?.Invoke(this, new BindablePropertyChangedEventArgs(nameof(Value)));
            }
        }
    }

    /// <summary>A read-only view of a prop.</summary>
    public sealed class ReadonlyProp<T> : SusReactive<T>, ISusValue<T>, IBoxedValue
    {
        readonly Prop<T> _source;

        internal ReadonlyProp(Prop<T> source) => _source = source;

        public event Action<T, T>? Changed
        {
            add => _source.Changed += value;
            remove => _source.Changed -= value;
        }

        public T Value => _source.Value;

        private protected override T GetValue() => Value;

        object? IBoxedValue.BoxedValue => Value;

        public Prop<R> Select<R>(Func<T, R> selector) => _source.Select(selector);

        public Prop<R> Select<R>(Func<T, R> selector, out IDisposable link) => _source.Select(selector, out link);

        public override string ToString() => _source.ToString();

        public static implicit operator T(ReadonlyProp<T> prop) => prop is null ? default! : prop.Value;
    }
}
