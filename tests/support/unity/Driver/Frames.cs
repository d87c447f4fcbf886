using System;
using System.Collections.Concurrent;
using System.Linq;
using System.Threading;
using UnityEngine.UIElements;

namespace UnityDouble
{
    public sealed class TestPanel : IDisposable
    {
        readonly Panel panel;

        public TestPanel(ContextType type = ContextType.Player) => panel = new Panel(type);
        public VisualElement Root => panel.visualTree;
        public void Dispose() => panel.Dispose();
    }

    /// <summary>The simulated clock. Only Tick advances time, and an idle frame allocates nothing.</summary>
    public static class Frames
    {
        static readonly ConcurrentQueue<Action> PostedActions = new ConcurrentQueue<Action>();

        public static long Now { get; private set; }
        public static int ScheduledItems => Panel.Instances.Sum(panel => panel.scheduler.timers.Count);
        internal static int FrameCount { get; private set; }
        internal static long LastDeltaMs { get; private set; }

        public static void Tick(long ms = 16)
        {
            Now += LastDeltaMs = ms;
            FrameCount++;
            for (var remainingCount = PostedActions.Count; remainingCount > 0 && PostedActions.TryDequeue(out var action); remainingCount--) action();
            for (var index = 0; index < Panel.Instances.Count; index++) Panel.Instances[index].UpdateFrame();
        }

        public static void Advance(long ms)
        {
            for (var end = Now + ms; Now < end;) Tick();
        }

        internal static void PostAction(Action action) => PostedActions.Enqueue(action);

        internal static void Reset()
        {
            while (PostedActions.TryDequeue(out _)) { }
            SynchronizationContext.SetSynchronizationContext(new MainThreadContext());
        }

        sealed class MainThreadContext : SynchronizationContext
        {
            public override void Post(SendOrPostCallback callback, object state) => PostAction(() => callback(state));
        }
    }

    /// <summary>Running totals of the UI Toolkit operations that the code under test has performed.</summary>
    public static class Work
    {
        public static long TextWrites, Reparentings, Moves, TimerRuns;

        public static int CallbacksOn(VisualElement element) => element.CallbackCount;
    }
}
