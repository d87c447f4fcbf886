using System;
using System.Collections.Generic;
using UnityDouble;

namespace UnityEngine.UIElements
{
    public struct TimerState
    {
        public long start { get; set; }
        public long now { get; set; }
        public long deltaTime => now - start;
    }

    public interface IVisualElementScheduler
    {
        IVisualElementScheduledItem Execute(Action<TimerState> timerUpdateEvent);
        IVisualElementScheduledItem Execute(Action updateEvent);
    }

    public interface IVisualElementScheduledItem
    {
        VisualElement element { get; }
        bool isActive { get; }
        void Resume();
        void Pause();
        void ExecuteLater(long delayMs);
        IVisualElementScheduledItem StartingIn(long delayMs);
        IVisualElementScheduledItem Every(long intervalMs);
        IVisualElementScheduledItem Until(Func<bool> stopCondition);
        IVisualElementScheduledItem ForDuration(long durationMs);
    }

    public partial class VisualElement : IVisualElementScheduler
    {
        public IVisualElementScheduler schedule => this;

        IVisualElementScheduledItem IVisualElementScheduler.Execute(Action updateEvent) => new Timer(this, _ => updateEvent());
        IVisualElementScheduledItem IVisualElementScheduler.Execute(Action<TimerState> timerUpdateEvent) => new Timer(this, timerUpdateEvent);
    }

    /// <summary>A panel's timers. A timer added during a frame first runs in the next frame.</summary>
    sealed class Scheduler
    {
        internal readonly List<Timer> timers = new List<Timer>();
        readonly List<Timer> frameTimers = new List<Timer>();

        internal void RunTimers()
        {
            frameTimers.Clear();
            foreach (var timer in timers) frameTimers.Add(timer);
            foreach (var timer in frameTimers) timer.RunIfDue(this);
            frameTimers.Clear();
        }
    }

    sealed class Timer : IVisualElementScheduledItem
    {
        readonly Action<TimerState> action;
        readonly EventCallback<AttachToPanelEvent> onAttach;
        readonly EventCallback<DetachFromPanelEvent> onDetach;
        Scheduler scheduler;
        Func<bool> stopPredicate;
        long start = Frames.Now, delay, interval, end = long.MaxValue;
        bool repeats;

        internal Timer(VisualElement element, Action<TimerState> action)
        {
            this.element = element;
            this.action = action;
            onAttach = _ => SetScheduler(element.attachedPanel?.scheduler);
            onDetach = _ => SetScheduler(null);
            Resume();
        }

        public VisualElement element { get; }
        public bool isActive { get; private set; }

        public void Resume()
        {
            if (isActive) return;
            isActive = true;
            element.RegisterCallback(onAttach);
            element.RegisterCallback(onDetach);
            onAttach(null);
        }

        public void Pause()
        {
            isActive = false;
            element.UnregisterCallback(onAttach);
            element.UnregisterCallback(onDetach);
            SetScheduler(null);
        }

        public void ExecuteLater(long delayMs)
        {
            Resume();
            (start, delay) = (Frames.Now, delayMs);
        }

        public IVisualElementScheduledItem StartingIn(long delayMs)
        {
            delay = delayMs;
            return this;
        }

        public IVisualElementScheduledItem Every(long intervalMs)
        {
            (interval, repeats) = (intervalMs, true);
            return this;
        }

        public IVisualElementScheduledItem Until(Func<bool> stopCondition)
        {
            (stopPredicate, repeats) = (stopCondition, true);
            return this;
        }

        public IVisualElementScheduledItem ForDuration(long durationMs)
        {
            end = start + durationMs;
            return this;
        }

        // As in Unity, a one-shot timer stops after its action even if the action has just restarted it.
        internal void RunIfDue(Scheduler running)
        {
            if (scheduler != running) return;
            var now = Frames.Now;
            if (now >= start + delay)
            {
                Work.TimerRuns++;
                action(new TimerState { start = start, now = now });
                (start, delay) = (now, interval);
                if (scheduler == running && (!repeats || (stopPredicate != null && stopPredicate()))) Pause();
            }

            if (now > end) Pause();
        }

        void SetScheduler(Scheduler next)
        {
            if (next != null && !isActive || next == scheduler) return;
            scheduler?.timers.Remove(this);
            scheduler = next;
            scheduler?.timers.Add(this);
            start = Frames.Now;
        }
    }
}
