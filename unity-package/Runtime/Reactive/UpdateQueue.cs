#nullable enable
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// The pending updates of a panel's components. They share one queue so that a change propagates from parent to
    /// child within one frame. The scheduled tick is paused while the queue is empty and nothing is polled.
    /// </summary>
    internal sealed class UpdateQueue
    {
        public const int MaxIterations = 100;

        /// <summary>
        /// The depth to which a change reaches nested components through plain fields, within one frame.
        /// </summary>
        const int MaxPollPasses = 16;

        static readonly ConditionalWeakTable<IPanel, UpdateQueue> s_queues = new();
        static long s_flushCount;

        public readonly PollList PollList = new();

        readonly IVisualElementScheduledItem _scheduledTick;
        readonly List<Effect> _heap = new();
        readonly List<SusComponent> _attachedComponents = new();
        List<Effect> _effectsAwaitingLayout = new(), _postLayoutEffects = new();
        long _flushId;

        UpdateQueue(IPanel panel) => _scheduledTick = panel.visualTree.schedule.Execute(OnTick).Every(0);

        public static UpdateQueue GetOrCreate(IPanel panel) => s_queues.GetValue(panel, key => new UpdateQueue(key));

        public void EnqueueEffect(Effect effect)
        {
            if (effect.Queue == this) return;
            effect.Queue = this;
            if (effect.Mode == FlushMode.PostLayout) _effectsAwaitingLayout.Add(effect);
            else PushEffect(effect);
            _scheduledTick.Resume();
        }

        /// <summary>The creation order of the next effect to run.</summary>
        public long FirstQueuedOrder => _heap.Count > 0 ? _heap[0].CreationOrder : long.MaxValue;

        public void StartPolling(Effect effect)
        {
            PollList.AddEffect(effect);
            _scheduledTick.Resume();
        }

        public void ResumeTicks() => _scheduledTick.Resume();

        public void EnqueueAttachedComponent(SusComponent component)
        {
            _attachedComponents.Add(component);
            _scheduledTick.Resume();
        }

        /// <summary>
        /// Runs the queued effects, including those that they enqueue, and those whose probes differ.
        /// </summary>
        public void FlushEffects()
        {
            var frameId = _flushId = ++s_flushCount;
            using var _ = ReactiveContext.EnterUntracked();
            for (var pass = 0; pass < MaxPollPasses && PollList.PollEffects(this, frameId); pass++) { }
        }

        /// <summary>Runs the queued effects whose creation order is at most <paramref name="lastOrder"/>.</summary>
        public void RunEffectsUpTo(long lastOrder)
        {
            var flushId = _flushId;
            while (_heap.Count > 0 && _heap[0].CreationOrder <= lastOrder)
            {
                var effect = PopEffect();
                effect.RunCountInFlush = effect.LastFlushId == flushId ? effect.RunCountInFlush + 1 : 1;
                effect.LastFlushId = flushId;
                DequeueEffect(effect, effect.RunCountInFlush <= MaxIterations);
                if (effect.RunCountInFlush != MaxIterations + 1) continue;
                Debug.LogWarning(
                    $"An effect in {effect.Parent!.Component.GetType().Name} changed its own dependencies in " +
                    $"{MaxIterations} runs in one frame, and is suspended until the next change. " +
                    "Use Peek() to read a prop that the effect also writes.");
            }
        }

        void OnTick()
        {
            HandlerSignal.EndPendingHandler();
            FlushEffects();
            if (_postLayoutEffects.Count > 0)
            {
                for (var i = 0; i < _postLayoutEffects.Count; i++) DequeueEffect(_postLayoutEffects[i], true);
                _postLayoutEffects.Clear();
                FlushEffects();
            }
            // Mounted may attach more components and write props. Apply both in this frame.
            for (var mountedCount = 0; mountedCount < _attachedComponents.Count; FlushEffects())
            {
                for (var batchEnd = _attachedComponents.Count; mountedCount < batchEnd; mountedCount++)
                    _attachedComponents[mountedCount].EnsureMounted();
            }
            foreach (var component in _attachedComponents) component.EnableTransitions();
            _attachedComponents.Clear();
            (_effectsAwaitingLayout, _postLayoutEffects) = (_postLayoutEffects, _effectsAwaitingLayout);
            if (_postLayoutEffects.Count == 0 && PollList.IsEmpty) _scheduledTick.Pause();
        }

        void DequeueEffect(Effect effect, bool shouldRun)
        {
            // The effect's component has moved to another panel.
            if (effect.Queue != this) return;
            effect.Queue = null;
            if (shouldRun) effect.RunIfStale();
        }

        void PushEffect(Effect effect)
        {
            var index = _heap.Count;
            _heap.Add(effect);
            for (; index > 0 && _heap[(index - 1) / 2].CreationOrder > effect.CreationOrder; index = (index - 1) / 2)
                _heap[index] = _heap[(index - 1) / 2];
            _heap[index] = effect;
        }

        Effect PopEffect()
        {
            var (first, last, count) = (_heap[0], _heap[_heap.Count - 1], _heap.Count - 1);
            var index = 0;
            for (var childIndex = 1; childIndex < count; index = childIndex, childIndex = 2 * index + 1)
            {
                if (childIndex + 1 < count && _heap[childIndex + 1].CreationOrder < _heap[childIndex].CreationOrder)
                    childIndex++;
                if (last.CreationOrder <= _heap[childIndex].CreationOrder) break;
                _heap[index] = _heap[childIndex];
            }
            _heap[index] = last;
            _heap.RemoveAt(count);
            return first;
        }
    }
}
