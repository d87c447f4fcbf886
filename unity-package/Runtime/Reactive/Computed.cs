#nullable enable
using System;

namespace Sharq.Core
{
    /// <summary>A derived value. It is computed lazily, and cached until one of its dependencies changes.</summary>
    public class Computed<T> : SusReactive<T>, ISusValue<T>, IBoxedValue
    {
        readonly ComputedSignal _signal;
        T _value = default!;

        public Computed(Func<T> compute)
        {
            if (compute == null) throw new ArgumentNullException(nameof(compute));
            _signal = new ComputedSignal(() => _value = SusValue.Call(compute));
        }

        public T Value
        {
            get
            {
                _signal.EnsureValue();
                return _value;
            }
        }

        object? IBoxedValue.BoxedValue => Value;

        private protected override T GetValue() => Value;

        /// <summary>Invalidates the cached value, after a change that no prop reported.</summary>
        public void Invalidate() => _signal.MarkStale(isInPlace: true);

        /// <summary>Recomputes the value immediately.</summary>
        public void Refresh()
        {
            Invalidate();
            using (ReactiveContext.EnterUntracked()) _signal.EnsureValue();
        }

        public override string ToString() => SusValue.Text(Value);

        public static implicit operator T(Computed<T> computed) => computed is null ? default! : computed.Value;
    }

    /// <summary>A signal with dependencies. It subscribes to them only while it has subscribers of its own.</summary>
    internal sealed class ComputedSignal : Signal, ITrackerOwner
    {
        readonly DependencyTracker _tracker;
        readonly Action _compute;
        ChangeKind _notifiedChange;
        bool _hasValue, _isComputing, _hasHint;
        long _lastPollVersion;

        public ComputedSignal(Action compute) => (_compute, _tracker) = (compute, new DependencyTracker(this));

        public void EnsureValue()
        {
            if (_isComputing)
                throw new InvalidOperationException(
                    "Circular dependency: the function of a Computed reads its own Value.");
            UpdateVersion();
            TrackRead();
            if (_hasValue)
            {
                ForwardFrameProbes();
                return;
            }
            (_isComputing, _hasHint, _notifiedChange) = (true, false, ChangeKind.Unchanged);
            try
            {
                _tracker.RunTracked(_compute, ReactiveContext.Scope);
                _hasValue = _notifiedChange == ChangeKind.Unchanged;
            }
            finally
            {
                _isComputing = false;
                ForwardFrameProbes();
            }
        }

        public void MarkPossiblyStale()
        {
            if (_hasHint) return;
            _hasHint = true;
            HintSubscribers();
        }

        public void MarkStale(bool isInPlace)
        {
            var change = isInPlace ? ChangeKind.ChangedInPlace : ChangeKind.Changed;
            if (change <= _notifiedChange) return;
            (_hasValue, _notifiedChange) = (false, change);
            NotifyChange(isInPlace);
        }

        public override void UpdateVersion()
        {
            if (_isComputing || _tracker.IsRechecking) return;
            var isCurrent = _tracker.IsConnected ? !_hasHint : _lastPollVersion == GlobalVersion;
            if (isCurrent && _tracker.FirstFrameProbe == null) return;
            (_lastPollVersion, _hasHint) = (GlobalVersion, false);
            var change = _tracker.DetectChange(includesFrameProbes: true);
            if (change != ChangeKind.Unchanged) MarkStale(change == ChangeKind.ChangedInPlace);
            _lastPollVersion = GlobalVersion;
        }

        protected override void SetObserved(bool isObserved)
        {
            if (isObserved) UpdateVersion();
            _tracker.SetConnected(isObserved);
        }

        /// <summary>Makes the reader poll this value, if it depends on polled state.</summary>
        void ForwardFrameProbes()
        {
            if (_tracker.FirstFrameProbe != null && ReactiveContext.Tracker is { IsRechecking: false } reader)
                reader.AddFrameProbe(new VersionProbe(this));
        }

        sealed class VersionProbe : Probe
        {
            readonly Signal _signal;
            readonly long _version;

            public VersionProbe(Signal signal) => (_signal, _version) = (signal, signal.Version);

            public override bool HasChanged()
            {
                _signal.UpdateVersion();
                return _signal.Version != _version;
            }
        }
    }
}
