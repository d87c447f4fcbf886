#nullable enable
using System;

namespace Sharq.Core
{
    /// <summary>
    /// The ambient state of reactive code. Each Enter method returns a value whose Dispose restores the previous state.
    /// </summary>
    internal readonly struct ReactiveContext : IDisposable
    {
        /// <summary>Records the signals that are read.</summary>
        public static DependencyTracker? Tracker { get; private set; }

        /// <summary>The owner of new bindings. Null in event handlers and in game code.</summary>
        public static Scope? Scope { get; private set; }

        /// <summary>
        /// Written values derive from an in-place mutation, so an equal value may still have changed.
        /// </summary>
        public static bool IsInPlaceChange { get; private set; }

        /// <summary>A binding is writing, so a field's change event does not come from the user.</summary>
        public static bool IsBinding { get; private set; }

        readonly DependencyTracker? _previousTracker;
        readonly Scope? _previousScope;
        readonly bool _wasInPlaceChange, _wasBinding;

        ReactiveContext(DependencyTracker? tracker, Scope? scope, bool isInPlaceChange, bool isBinding = false)
        {
            (_previousTracker, _previousScope, _wasInPlaceChange, _wasBinding) =
                (Tracker, Scope, IsInPlaceChange, IsBinding);
            (Tracker, Scope, IsInPlaceChange, IsBinding) = (tracker, scope, isInPlaceChange, isBinding);
        }

        public static ReactiveContext EnterTracked(DependencyTracker tracker, Scope? scope) =>
            new(tracker, scope, false);

        public static ReactiveContext EnterUntracked(bool isInPlaceChange = false) => new(null, Scope, isInPlaceChange);

        public static ReactiveContext EnterBinding(bool isInPlaceChange) => new(null, Scope, isInPlaceChange, true);

        public static ReactiveContext EnterScope(Scope scope) => new(null, scope, false);

        public static ReactiveContext EnterUnscoped() => new(null, null, false);

        public void Dispose() =>
            (Tracker, Scope, IsInPlaceChange, IsBinding) =
                (_previousTracker, _previousScope, _wasInPlaceChange, _wasBinding);
    }
}
