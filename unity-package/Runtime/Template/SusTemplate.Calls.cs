#nullable enable
using System;
using System.Collections;
using System.Threading.Tasks;
using UnityEngine;

namespace Sharq.Core
{
    // A call in a handler, whose return type selects the overload. Nothing else observes the exception of a task.
    public static partial class SusTemplate
    {
        const string IteratorNotStarted =
            "A method that returns IEnumerator does not run when it is called. Pass it to StartCoroutine.";

        public static void InvokeCall(Action call) => call();

        public static void InvokeCall(Func<Task?> call)
        {
            if (call() is { } task) ObserveTask(async () => await task);
        }

        public static void InvokeCall(Func<ValueTask> call) => InvokeCall(() => call().AsTask());

        public static void InvokeCall<T>(Func<ValueTask<T>> call) => InvokeCall(() => call().AsTask());

        public static void InvokeCall(Func<Awaitable?> call)
        {
            if (call() is { } awaitable) ObserveTask(async () => await awaitable);
        }

        public static void InvokeCall<T>(Func<Awaitable<T>?> call)
        {
            if (call() is { } awaitable) ObserveTask(async () => await awaitable);
        }

        [Obsolete(IteratorNotStarted, error: true)]
        public static void InvokeCall(Func<IEnumerator> call) =>
            throw new InvalidOperationException(IteratorNotStarted);

        /// <summary>Logs the exception of an async handler, unless it only reports a cancellation.</summary>
        public static void LogFailure(Exception exception)
        {
            if (exception is not OperationCanceledException) Debug.LogException(exception);
        }

        static async void ObserveTask(Func<Task> awaitResult)
        {
            try
            {
                await awaitResult();
            }
            catch (Exception exception)
            {
                LogFailure(exception);
            }
            SusValue.EndHandler();
        }
    }
}
