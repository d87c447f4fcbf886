#nullable enable
using System;
using System.Collections.Generic;

namespace Sharq.Core
{
    /// <summary>The visible effects of one panel that have per-frame probes, in creation order.</summary>
    internal sealed class PollList
    {
        /// <summary>Limits the runs that one frame spends on a getter whose result differs on every call.</summary>
        const int MaxRunsPerFrame = 2;

        static readonly Comparison<Effect> s_byCreationOrder = (a, b) => a.CreationOrder.CompareTo(b.CreationOrder);

        readonly List<Effect> _effects = new();
        Effect[] _visibleEffects = Array.Empty<Effect>();
        int _visibleCount;
        long _visibilityVersion;
        bool _isStale;

        public bool IsEmpty
        {
            get
            {
                UpdateVisibleEffects();
                return _visibleCount == 0;
            }
        }

        public void AddEffect(Effect effect)
        {
            effect.PollList = this;
            _effects.Add(effect);
            _isStale = true;
        }

        public void RemoveEffect(Effect effect) => (effect.PollList, _isStale) = (null, true);

        /// <summary>
        /// Polls each effect once, interleaved with the queued effects by creation order, so that a condition
        /// is applied
        /// before the paths that it guards are read. Returns whether a binding has written to an element.
        /// </summary>
        public bool PollEffects(UpdateQueue queue, long frameId)
        {
            UpdateVisibleEffects();
            var writeCount = Effect.PropWriteCount;
            for (var index = 0; (index = FindEffectToRun(queue, index)) < _visibleCount; index++)
            {
                var effect = _visibleEffects[index];
                queue.RunEffectsUpTo(effect.CreationOrder);
                if (effect.PollList != this) continue;
                if (_visibilityVersion != HiddenElements.Version && HiddenElements.IsHidden(effect.Anchor)) continue;
                if (!effect.HasPolledChange && !effect.Tracker.PollFrameProbes()) continue;
                effect.HasPolledChange = false;
                effect.PollRunCount = effect.LastPollFrameId == frameId ? effect.PollRunCount + 1 : 1;
                effect.LastPollFrameId = frameId;
                if (effect.PollRunCount <= MaxRunsPerFrame) effect.RunAfterPoll();
            }
            queue.RunEffectsUpTo(long.MaxValue);
            return writeCount != Effect.PropWriteCount || _visibilityVersion != HiddenElements.Version;
        }

        /// <summary>
        /// The loop of an idle frame. Returns the index of the first effect that needs more than a probe.
        /// </summary>
        int FindEffectToRun(UpdateQueue queue, int index)
        {
            if (_visibilityVersion != HiddenElements.Version) return index;
            var (effects, count, firstQueuedOrder) = (_visibleEffects, _visibleCount, queue.FirstQueuedOrder);
            try
            {
                for (; index < count; index++)
                {
                    var effect = effects[index];
                    if (effect.CreationOrder >= firstQueuedOrder) return index;
                    for (var probe = effect.FirstFrameProbe; probe != null; probe = probe.Next)
                    {
                        if (!probe.HasChanged()) continue;
                        effect.HasPolledChange = true;
                        return index;
                    }
                }
            }
            catch (Exception)
            {
                // The effect repeats the read, and reports the exception.
                effects[index].HasPolledChange = true;
            }
            return index;
        }

        void UpdateVisibleEffects()
        {
            if (!_isStale && _visibilityVersion == HiddenElements.Version) return;
            (_isStale, _visibilityVersion) = (false, HiddenElements.Version);
            _effects.RemoveAll(effect => effect.PollList != this);
            for (var i = 1; i < _effects.Count; i++)
            {
                if (_effects[i - 1].CreationOrder <= _effects[i].CreationOrder) continue;
                _effects.Sort(s_byCreationOrder);
                break;
            }
            if (_visibleEffects.Length < _effects.Count) _visibleEffects = new Effect[_effects.Capacity];
            Array.Clear(_visibleEffects, 0, _visibleEffects.Length);
            _visibleCount = 0;
            var (uniqueCount, isHidden) = (0, false);
            for (var i = 0; i < _effects.Count; i++)
            {
                var (effect, previous) = (_effects[i], uniqueCount > 0 ? _effects[uniqueCount - 1] : null);
                // An effect that was removed and added again has two entries.
                if (effect == previous) continue;
                _effects[uniqueCount++] = effect;
                if (previous == null || effect.Anchor != previous.Anchor)
                    isHidden = HiddenElements.IsHidden(effect.Anchor);
                if (!isHidden) _visibleEffects[_visibleCount++] = effect;
            }
            _effects.RemoveRange(uniqueCount, _effects.Count - uniqueCount);
        }
    }
}
