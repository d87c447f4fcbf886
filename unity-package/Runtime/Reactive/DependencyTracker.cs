#nullable enable
using System;
using System.Collections.Generic;

namespace Sharq.Core
{
    internal enum ChangeKind { Unchanged, Changed, ChangedInPlace }

    internal interface ITrackerOwner
    {
        void MarkStale(bool isInPlace);

        /// <summary>A <see cref="HintSignal"/> has changed, directly or in a Computed.</summary>
        void MarkPossiblyStale();
    }

    /// <summary>
    /// Records the signals that a function read with their versions, and the probes of its other reads. Signals
    /// reference a tracker only while it is connected, so a long-lived prop never keeps a detached component alive.
    /// </summary>
    internal sealed class DependencyTracker
    {
        static long s_runCount;

        readonly ITrackerOwner _owner;
        readonly List<Dependency> _dependencies = new();
        Probe? _lastFrameProbe, _firstHintProbe, _lastHintProbe;
        long _runId;
        int _readCount;

        public DependencyTracker(ITrackerOwner owner) => _owner = owner;

        public bool IsConnected { get; private set; }

        /// <summary>The probes to evaluate on each frame, in the order of their reads.</summary>
        public Probe? FirstFrameProbe { get; private set; }

        public bool HasProbes => FirstFrameProbe != null || _firstHintProbe != null;

        /// <summary>The last run was marked by <c>v-once</c>.</summary>
        public bool IsOnce { get; set; }

        /// <summary>The hint probes are being evaluated. Their reads add signals, but no probes.</summary>
        public bool IsRechecking { get; private set; }

        /// <summary>The last frame probe, for <see cref="RemoveFrameProbesAfter"/>.</summary>
        public Probe? LastFrameProbe => _lastFrameProbe;

        public void NotifyOwner(bool isInPlace) => _owner.MarkStale(isInPlace);

        public void HintOwner() => _owner.MarkPossiblyStale();

        public void SetConnected(bool isConnected)
        {
            if (IsConnected == isConnected) return;
            IsConnected = isConnected;
            foreach (var dependency in _dependencies)
            {
                if (isConnected) dependency.Source.AddSubscriber(dependency);
                else dependency.Source.RemoveSubscriber(dependency);
            }
        }

        public void AddFrameProbe(Probe probe)
        {
            if (_lastFrameProbe == null) FirstFrameProbe = probe;
            else _lastFrameProbe.Next = probe;
            _lastFrameProbe = probe;
        }

        public void RemoveFrameProbesAfter(Probe? probe)
        {
            if (probe == null) FirstFrameProbe = null;
            else probe.Next = null;
            _lastFrameProbe = probe;
        }

        /// <summary>
        /// Adds a probe to evaluate after a change of any <see cref="HintSignal"/> that this run reads.
        /// </summary>
        public void AddHintProbe(Probe probe)
        {
            if (_lastHintProbe == null) _firstHintProbe = probe;
            else _lastHintProbe.Next = probe;
            _lastHintProbe = probe;
        }

        /// <summary>Releases every signal and probe, and so every object that they reference.</summary>
        public void ClearReads()
        {
            FirstFrameProbe = _lastFrameProbe = _firstHintProbe = _lastHintProbe = null;
            _readCount = 0;
            RemoveUnreadDependencies();
        }

        /// <summary>Compares the versions of the signals, and then evaluates the probes that are due.</summary>
        public ChangeKind DetectChange(bool includesFrameProbes)
        {
            var hasHint = false;
            foreach (var dependency in _dependencies)
            {
                var source = dependency.Source;
                source.UpdateVersion();
                if (source is HintSignal)
                {
                    hasHint |= source.Version > dependency.ReadVersion;
                    dependency.ReadVersion = source.Version;
                }
                // A later Computed may be guarded by this change, so it must not be evaluated.
                else if (source.Version > dependency.ReadVersion) return GetChangeKind();
            }
            var hasChanged = (includesFrameProbes && PollFrameProbes()) || (hasHint && RecheckHintProbes());
            return hasChanged ? ChangeKind.Changed : ChangeKind.Unchanged;
        }

        public bool PollFrameProbes()
        {
            if (FirstFrameProbe == null) return false;
            using (ReactiveContext.EnterUntracked()) return HasAnyChanged(FirstFrameProbe);
        }

        public void RunTracked(Action body, Scope? scope)
        {
            (_runId, _readCount) = (++s_runCount, 0);
            FirstFrameProbe = _lastFrameProbe = _firstHintProbe = _lastHintProbe = null;
            try
            {
                using (ReactiveContext.EnterTracked(this, scope)) body();
            }
            finally
            {
                RemoveUnreadDependencies();
            }
        }

        public void RecordRead(Signal signal)
        {
            if (signal.LastRunId == _runId) return;
            signal.LastRunId = _runId;
            if (IsRechecking && HasDependency(signal)) return;
            // The common case, reading the same signals in the same order as in the last run, does not allocate.
            if (_readCount == _dependencies.Count || _dependencies[_readCount].Source != signal)
            {
                var dependency = new Dependency(signal, this);
                _dependencies.Add(dependency);
                (_dependencies[_dependencies.Count - 1], _dependencies[_readCount]) =
                    (_dependencies[_readCount], dependency);
                if (IsConnected) signal.AddSubscriber(dependency);
            }
            _dependencies[_readCount++].ReadVersion = signal.Version;
        }

        /// <summary>Returns the strongest change among the versions, without updating them.</summary>
        ChangeKind GetChangeKind()
        {
            foreach (var dependency in _dependencies)
            {
                if (dependency.Source.InPlaceVersion > dependency.ReadVersion) return ChangeKind.ChangedInPlace;
            }
            return ChangeKind.Changed;
        }

        bool HasDependency(Signal signal)
        {
            foreach (var dependency in _dependencies)
            {
                if (dependency.Source == signal) return true;
            }
            return false;
        }

        /// <summary>The reads are tracked, because a call may return the same result from another prop.</summary>
        bool RecheckHintProbes()
        {
            IsRechecking = true;
            bool hasChanged;
            using (ReactiveContext.EnterTracked(this, ReactiveContext.Scope))
                hasChanged = HasAnyChanged(_firstHintProbe);
            IsRechecking = false;
            return hasChanged;
        }

        void RemoveUnreadDependencies()
        {
            for (var i = _readCount; IsConnected && i < _dependencies.Count; i++)
                _dependencies[i].Source.RemoveSubscriber(_dependencies[i]);
            _dependencies.RemoveRange(_readCount, _dependencies.Count - _readCount);
        }

        static bool HasAnyChanged(Probe? probe)
        {
            try
            {
                while (probe != null && !probe.HasChanged()) probe = probe.Next;
                return probe != null;
            }
            catch (Exception)
            {
                // The owner repeats the read, and reports the exception.
                return true;
            }
        }
    }
}
