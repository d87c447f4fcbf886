#nullable enable
namespace Sharq.Core
{
    /// <summary>An edge from a signal to a tracker that read it, and a node of the signal's subscriber list.</summary>
    internal sealed class Dependency
    {
        public readonly Signal Source;
        public readonly DependencyTracker Tracker;
        public long ReadVersion;
        public Dependency? Previous, Next;

        public Dependency(Signal source, DependencyTracker tracker)
        {
            Source = source;
            Tracker = tracker;
        }
    }

    /// <summary>A source of change notifications, whose reads are tracked.</summary>
    internal class Signal
    {
        /// <summary>Incremented whenever any signal changes.</summary>
        protected static long GlobalVersion { get; private set; }

        public long Version { get; private set; }

        /// <summary>The version of the last in-place mutation.</summary>
        public long InPlaceVersion { get; private set; }

        /// <summary>The id of the last tracker run that read this signal, to avoid duplicate dependencies.</summary>
        public long LastRunId;

        Dependency? _firstDependency;

        public void TrackRead() => ReactiveContext.Tracker?.RecordRead(this);

        /// <summary>Runs no user code: subscribers only mark themselves stale and enqueue themselves.</summary>
        public void NotifyChange(bool isInPlace)
        {
            Version = ++GlobalVersion;
            if (isInPlace) InPlaceVersion = Version;
            if (this is HintSignal)
            {
                HintSubscribers();
                return;
            }
            for (var dependency = _firstDependency; dependency != null; dependency = dependency.Next)
                dependency.Tracker.NotifyOwner(isInPlace);
        }

        protected void HintSubscribers()
        {
            for (var dependency = _firstDependency; dependency != null; dependency = dependency.Next)
                dependency.Tracker.HintOwner();
        }

        /// <summary>Updates <see cref="Version"/>, for a signal that has dependencies.</summary>
        public virtual void UpdateVersion() { }

        protected virtual void SetObserved(bool isObserved) { }

        public void AddSubscriber(Dependency dependency)
        {
            if (_firstDependency == null) SetObserved(true);
            else _firstDependency.Previous = dependency;
            dependency.Next = _firstDependency;
            _firstDependency = dependency;
        }

        public void RemoveSubscriber(Dependency dependency)
        {
            if (dependency.Previous == null) _firstDependency = dependency.Next;
            else dependency.Previous.Next = dependency.Next;
            if (dependency.Next != null) dependency.Next.Previous = dependency.Previous;
            dependency.Previous = dependency.Next = null;
            if (_firstDependency == null) SetObserved(false);
        }
    }
}
