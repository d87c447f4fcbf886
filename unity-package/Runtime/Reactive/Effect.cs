#nullable enable
using System;
using UnityEngine;

namespace Sharq.Core
{
    /// <summary>When an effect runs again after a change.</summary>
    public enum FlushMode
    {
        /// <summary>On the next tick, before layout.</summary>
        PreLayout,

        /// <summary>One tick later, after layout has processed the change.</summary>
        PostLayout,
    }

    /// <summary>A function that runs again when one of its dependencies changes.</summary>
    internal sealed class Effect : ScopeItem, ITrackerOwner
    {
        static long s_instanceCount;

        /// <summary>Effects run in this order, so a condition runs before the bindings that it guards.</summary>
        public readonly long CreationOrder = ++s_instanceCount;

        public readonly FlushMode Mode;

        /// <summary>The queue that contains this effect, or null.</summary>
        public UpdateQueue? Queue;

        /// <summary>The list that polls this effect, or null.</summary>
        public PollList? PollList;

        /// <summary>A copy of the tracker's, which saves an idle frame one memory access per effect.</summary>
        public Probe? FirstFrameProbe;

        public VisibilityAnchor? Anchor;
        public bool HasPolledChange;
        public long LastPollFrameId;
        public int PollRunCount;

        public bool WaitsForAttach;
        public long LastFlushId;
        public int RunCountInFlush;

        public readonly DependencyTracker Tracker;
        readonly Action _body;
        long _polledWriteCount;
        bool _hasRun, _isDirty = true, _isRunning, _hasReleasedReads, _hasFailed;

        public Effect(Action body, FlushMode mode = FlushMode.PreLayout) =>
            (_body, Mode, Tracker) = (body, mode, new DependencyTracker(this));

        /// <summary>The number of binding writes that another binding may read, such as to a child's field.</summary>
        public static long PropWriteCount;

        /// <summary>
        /// During a run: it only restores the reads that were released while the effect was inactive.
        /// </summary>
        public bool IsRestoringReads { get; private set; }

        /// <summary>During a run: whether a dependency was mutated in place.</summary>
        public bool HasInPlaceChange { get; private set; }

        public void MarkStale(bool isInPlace) => Parent!.Component.EnqueueEffect(this);

        public void MarkPossiblyStale() => MarkStale(isInPlace: false);

        /// <summary>Makes the next <see cref="SyncState"/> run the effect, even if no dependency changed.</summary>
        public void MarkDirty() => _isDirty = true;

        public override void SyncState()
        {
            var state = Parent!.State;
            Anchor ??= Parent.Anchor;
            if (state != ScopeState.Active && Tracker.IsConnected && Tracker.HasProbes && !_isRunning)
            {
                // Probes reference the models that they read.
                Tracker.ClearReads();
                _hasReleasedReads = true;
            }
            Tracker.SetConnected(state == ScopeState.Active);
            if (Mode == FlushMode.PostLayout)
            {
                var isDue = state == ScopeState.Active &&
                    (_isDirty || _hasReleasedReads || Tracker.DetectChange(true) != ChangeKind.Unchanged);
                if (isDue) MarkStale(false);
            }
            else if (state == ScopeState.Active) RunIfStale(includesFrameProbes: true);
            else if (state == ScopeState.Suspended && !_hasRun && !WaitsForAttach) RunBody();
            UpdatePolling();
        }

        public void RunIfStale(bool includesFrameProbes = false)
        {
            if (IsDisposed || _isRunning || Parent!.State != ScopeState.Active) return;
            if (!includesFrameProbes) (Parent.Guard == this ? Parent.Parent : Parent)?.UpdateGuards();
            if (IsDisposed || Parent.State != ScopeState.Active) return;
            var change = Tracker.DetectChange(includesFrameProbes || Mode == FlushMode.PostLayout);
            if (_isDirty || _hasReleasedReads || change != ChangeKind.Unchanged)
            {
                HasInPlaceChange = change == ChangeKind.ChangedInPlace;
                IsRestoringReads = _hasReleasedReads && !_isDirty;
                RunBody();
            }
            // The first result on a panel is final. An earlier one may precede the props from the parent.
            if (Tracker.IsOnce && !_isDirty && !_hasFailed) Tracker.ClearReads();
            UpdatePolling();
        }

        public void PollAfterPropWrite()
        {
            if (FirstFrameProbe == null || _polledWriteCount == PropWriteCount) return;
            _polledWriteCount = PropWriteCount;
            RunIfStale(includesFrameProbes: true);
        }

        /// <summary>Runs the effect, because one of its frame probes has reported a change.</summary>
        public void RunAfterPoll()
        {
            _isDirty = true;
            if (Mode == FlushMode.PostLayout) MarkStale(false);
            else RunIfStale();
        }

        protected override void OnDisposed()
        {
            Tracker.SetConnected(false);
            UpdatePolling();
        }

        void UpdatePolling()
        {
            FirstFrameProbe = Tracker.IsConnected ? Tracker.FirstFrameProbe : null;
            var queue = FirstFrameProbe == null ? null : Parent!.Component.Queue;
            if (queue?.PollList == PollList) return;
            PollList?.RemoveEffect(this);
            queue?.StartPolling(this);
        }

        void RunBody()
        {
            (_hasRun, _isDirty, _hasReleasedReads, _isRunning) = (true, false, false, true);
            try
            {
                Tracker.RunTracked(_body, Parent);
                _hasFailed = false;
            }
            catch (Exception exception)
            {
                // The parent's props and the ancestors are not available in the constructor, so retry on attach.
                // Likewise, content guarded by a false root v-if is retried when the condition becomes true.
                if (Parent!.State == ScopeState.Suspended || Parent.Component.SavedDisplay != null) _isDirty = true;
                else LogException(exception);
            }
            finally
            {
                (_isRunning, IsRestoringReads) = (false, false);
            }
        }

        /// <summary>
        /// An effect with probes may run on each frame, so it logs only the first of consecutive failures.
        /// </summary>
        void LogException(Exception exception)
        {
            if (!Tracker.HasProbes || !_hasFailed) Debug.LogException(exception);
            _hasFailed = true;
        }
    }
}
