using System;
using System.Collections;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

namespace UnityEngine
{
    /// <summary>Can be awaited, and completed through a completion source. An async method cannot return it here.</summary>
    public class Awaitable : IEnumerator
    {
        internal readonly TaskCompletionSource<bool> Completion = new TaskCompletionSource<bool>();

        internal Awaitable() { }

        object IEnumerator.Current => null;

        public TaskAwaiter GetAwaiter() => ((Task)Completion.Task).GetAwaiter();
        bool IEnumerator.MoveNext() => !Completion.Task.IsCompleted;
        void IEnumerator.Reset() { }
    }

    public class Awaitable<T>
    {
        internal readonly TaskCompletionSource<T> Completion = new TaskCompletionSource<T>();

        internal Awaitable() { }

        public TaskAwaiter<T> GetAwaiter() => Completion.Task.GetAwaiter();
    }

    public class AwaitableCompletionSource
    {
        public Awaitable Awaitable { get; } = new Awaitable();

        public void SetException(Exception exception) => Awaitable.Completion.SetException(exception);
    }

    public class AwaitableCompletionSource<T>
    {
        public Awaitable<T> Awaitable { get; } = new Awaitable<T>();

        public void SetException(Exception exception) => Awaitable.Completion.SetException(exception);
    }
}
