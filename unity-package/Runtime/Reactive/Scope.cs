#nullable enable
using System;
using System.Collections.Generic;

namespace Sharq.Core
{
    internal enum ScopeState
    {
        /// <summary>
        /// In a hidden branch: nothing runs, because the code may be valid only while the condition is true.
        /// </summary>
        Disabled,

        /// <summary>Detached: a new binding runs once, and changes are deferred.</summary>
        Suspended,

        Active,
    }

    /// <summary>An item that is disposed with its parent scope.</summary>
    internal abstract class ScopeItem : WatchHandle
    {
        /// <summary>Null for a root scope, and before <see cref="Scope.AddItem{T}"/>, which starts the item.</summary>
        public Scope? Parent;
        public ScopeItem? Previous, Next;

        /// <summary>Applies the parent's state, and runs deferred work if that state allows it.</summary>
        public virtual void SyncState() { }

        private protected sealed override void DisposeCore()
        {
            Parent?.RemoveItem(this);
            OnDisposed();
        }

        protected abstract void OnDisposed();
    }

    /// <summary>Owns the bindings of a component, row, branch or slot content, in creation order.</summary>
    internal sealed class Scope : ScopeItem
    {
        public readonly SusComponent Component;

        /// <summary>The effect of the condition under which this scope's content is valid, or null.</summary>
        public Effect? Guard;

        ScopeItem? _first, _last;
        ScopeState _maxState;
        VisibilityAnchor _anchor;

        /// <summary>Creates the root scope of <paramref name="component"/>.</summary>
        public Scope(SusComponent component)
        {
            (Component, State, _maxState) = (component, ScopeState.Suspended, ScopeState.Suspended);
            _anchor = new VisibilityAnchor(component);
        }

        public Scope(Scope parent, ScopeState maxState = ScopeState.Active)
        {
            (Component, _maxState) = (parent.Component, maxState);
            _anchor = parent.Anchor.Outer == null ? parent.Anchor : new VisibilityAnchor(parent.Anchor.Element);
            parent.AddItem(this);
        }

        public ScopeState State { get; private set; }

        /// <summary>
        /// The anchor of new bindings. A template adds an element to its parent after building its content, so an
        /// element with a parent contains no further bindings.
        /// </summary>
        public VisibilityAnchor Anchor
        {
            get
            {
                while (_anchor.Outer != null && _anchor.Element.hierarchy.parent != null) _anchor = _anchor.Outer;
                return _anchor;
            }
            set => _anchor = value;
        }

        /// <summary>
        /// Applies the enclosing conditions, outermost first. A parent's binding may have written a plain field
        /// that one
        /// of them reads, after it was polled.
        /// </summary>
        public void UpdateGuards()
        {
            Parent?.UpdateGuards();
            Guard?.PollAfterPropWrite();
        }

        public void SetMaxState(ScopeState maxState)
        {
            _maxState = maxState;
            SyncState();
        }

        public T AddItem<T>(T item) where T : ScopeItem
        {
            if (IsDisposed)
            {
                item.Dispose();
                return item;
            }
            (item.Parent, item.Previous) = (this, _last);
            if (_last == null) _first = item;
            else _last.Next = item;
            _last = item;
            item.SyncState();
            return item;
        }

        public void AddDisposeCallback(Action callback) => AddItem(new DisposeCallback(callback));

        /// <summary>
        /// Leaves <c>item.Next</c> set, so that an iteration positioned at <paramref name="item"/> can continue.
        /// </summary>
        public void RemoveItem(ScopeItem item)
        {
            if (item.Previous == null) _first = item.Next;
            else item.Previous.Next = item.Next;
            if (item.Next == null) _last = item.Previous;
            else item.Next.Previous = item.Previous;
        }

        public IEnumerable<ScopeItem> GetItems()
        {
            for (var item = _first; item != null; item = item.Next) yield return item;
        }

        public override void SyncState()
        {
            if (IsDisposed) return;
            State = Parent == null || _maxState < Parent.State ? _maxState : Parent.State;
            for (var item = _first; item != null; item = item.Next)
            {
                if (!item.IsDisposed) item.SyncState();
            }
        }

        protected override void OnDisposed()
        {
            State = ScopeState.Disabled;
            while (_last != null) _last.Dispose();
        }

        sealed class DisposeCallback : ScopeItem
        {
            readonly Action _callback;

            public DisposeCallback(Action callback) => _callback = callback;

            protected override void OnDisposed() => _callback();
        }
    }
}
