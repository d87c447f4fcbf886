#nullable enable
using System;
using System.Collections.Generic;

namespace Sharq.Core
{
    /// <summary>Stops a binding or a watcher when disposed. Dispose is idempotent.</summary>
    public class WatchHandle : IDisposable
    {
        readonly Action? _onDispose;

        internal WatchHandle(Action? onDispose = null) => _onDispose = onDispose;

        internal bool IsDisposed { get; private set; }

        public void Dispose()
        {
            if (IsDisposed) return;
            IsDisposed = true;
            DisposeCore();
        }

        private protected virtual void DisposeCore() => _onDispose?.Invoke();
    }

    /// <summary>A group of watchers and cleanup callbacks that are disposed together.</summary>
    public sealed class EffectScope : IDisposable
    {
        readonly List<IDisposable> _members = new();
        readonly SusComponent? _component;
        bool _isDisposed;

        public EffectScope() { }

        internal EffectScope(SusComponent component) => _component = component;

        public void Register(IDisposable? member)
        {
            if (member == null) return;
            var handle = member as WatchHandle ?? new WatchHandle(member.Dispose);
            if (_isDisposed)
            {
                handle.Dispose();
                return;
            }
            _members.Add(handle);
            _component?.DisposeOnDetach(handle);
        }

        public WatchHandle Watch<T>(Prop<T> prop, Action<T, T> handler)
        {
            var handle = _component?.AddWatcher(prop, handler) ?? prop.AddChangeHandler(handler);
            Register(handle);
            return handle;
        }

        public void OnDispose(Action cleanUp) => Register(new WatchHandle(cleanUp));

        /// <summary>Disposes the members in reverse order of registration.</summary>
        public void Dispose()
        {
            _isDisposed = true;
            var members = _members.ToArray();
            _members.Clear();
            for (var i = members.Length - 1; i >= 0; i--) members[i].Dispose();
        }
    }
}
