#nullable enable
using System;
using UnityEngine;

namespace Sharq.Core
{
    internal interface IWatcher
    {
        IProp Source { get; }

        /// <summary>The prop's value when the watcher was created.</summary>
        object? InitialValue { get; }

        /// <summary>
        /// Calls the handler as if the prop had changed from <paramref name="oldValue"/> to its current value.
        /// </summary>
        void ReplayChange(object? oldValue);
    }

    /// <summary>
    /// A synchronous change handler of a prop. It unsubscribes on detach, and is called once on attach if the prop
    /// changed in between.
    /// </summary>
    internal sealed class Watcher<T> : ScopeItem, IWatcher
    {
        readonly Prop<T> _prop;
        readonly Action<T, T> _handler;
        readonly T _initialValue;
        WatchHandle? _subscription;
        bool _wasActivated;
        T _lastValue = default!;
        long _lastVersion;

        public Watcher(Prop<T> prop, Action<T, T> handler)
        {
            _prop = prop ?? throw new ArgumentNullException(nameof(prop));
            _handler = handler ?? throw new ArgumentNullException(nameof(handler));
            _initialValue = prop.Peek();
            _subscription = prop.AddChangeHandler(handler);
        }

        IProp IWatcher.Source => _prop;

        object? IWatcher.InitialValue => _initialValue;

        void IWatcher.ReplayChange(object? oldValue)
        {
            if (!_prop.IsValueEqual((T)oldValue!)) InvokeHandler((T)oldValue!);
        }

        public override void SyncState()
        {
            if (Parent!.State == ScopeState.Active) ResumeWatching();
            else if (_wasActivated && _subscription != null)
            {
                OnDisposed();
                (_lastValue, _lastVersion) = (_prop.Peek(), _prop.Signal.Version);
            }
        }

        protected override void OnDisposed()
        {
            _subscription?.Dispose();
            _subscription = null;
        }

        void ResumeWatching()
        {
            _wasActivated = true;
            if (_subscription != null) return;
            _subscription = _prop.AddChangeHandler(_handler);
            if (_prop.Signal.InPlaceVersion > _lastVersion || !_prop.IsValueEqual(_lastValue))
                InvokeHandler(_lastValue);
        }

        void InvokeHandler(T oldValue)
        {
            try
            {
                using (ReactiveContext.EnterUntracked()) _handler(oldValue, _prop.Peek());
            }
            catch (Exception exception)
            {
                Debug.LogException(exception);
            }
        }
    }
}
