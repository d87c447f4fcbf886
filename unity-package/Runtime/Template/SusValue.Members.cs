#nullable enable
using System;

namespace Sharq.Core
{
    // Member access on a name that may be a type, a prop or another value. See SusProbe.
    public static partial class SusValue
    {
        /// <summary>Reads a static member. <paramref name="path"/> is the expression as written.</summary>
        public static T Member<T>(
            Func<bool> owner, Func<ISusOperand, Action<object[]>> readFromValue, Func<T> readAsWritten, string path) =>
            ReadStatic(readAsWritten, path);

        public static T Member<TOwner, T>(
            Func<SusReactiveOwner<TOwner>> owner, Func<TOwner, T> readFromValue, Func<Action<object[]>> readAsWritten,
            string path) =>
            ReadInstance(() => owner().Value, readFromValue, path);

        /// <summary>Reads a member that a subclass of a prop declares.</summary>
        public static T Member<TOwner, T>(
            Func<SusReactiveOwner<TOwner>> owner, Func<ISusOperand, Action<object[]>> readFromValue,
            Func<T> readAsWritten, string path) =>
            Read(readAsWritten);

        public static T Member<TOwner, T>(
            Func<SusPlainOwner<TOwner>> owner, Func<TOwner, T> readFromValue, Func<T> readAsWritten, string path) =>
            ReactiveContext.Tracker == null
                ? readAsWritten()
                : Read(readAsWritten, GetLastName(path), () => ReadOwner(() => owner().Value));

        /// <summary>Reads a static method without parameters as a delegate.</summary>
        public static Action Member(
            Func<bool> owner, Func<ISusOperand, Action<object[]>> readFromValue, Func<Action> readAsWritten,
            string path) =>
            ReadStatic(readAsWritten, path);

        /// <summary>For hot-reload plans: binds only if the operand is reactive.</summary>
        public static SusReactive<T> GetReactive<T>(SusReactive<T> reactive) => reactive;

        public static Action ReadStatic(Func<Action> read, string path) => Read(read);

        public static T ReadStatic<T>(Func<T> read, string path)
        {
            if (ReactiveContext.Tracker is not { IsRechecking: false } tracker) return read();
            var lastProbe = tracker.LastFrameProbe;
            var value = Read(read);
            if (value is Enum && $".{path}".EndsWith($".{typeof(T).Name}.{value}", StringComparison.Ordinal))
                tracker.RemoveFrameProbesAfter(lastProbe);
            return value;
        }

        public static T ReadInstance<TOwner, T>(Func<TOwner> readOwner, Func<TOwner, T> read, string path) =>
            ReactiveContext.Tracker == null
                ? read(readOwner())
                : Read(() => read(readOwner()), GetLastName(path), () => ReadOwner(readOwner));

        /// <summary>Polls the receiver of a method call, unless it is a type.</summary>
        public static object? ReadReceiver(Func<bool> owner) => null;

        public static object? ReadReceiver<T>(Func<SusReactiveOwner<T>> owner) => Read(() => owner().Value);

        public static object? ReadReceiver<T>(Func<SusPlainOwner<T>> owner) => Read(() => owner().Value);

        public static SusPlainOwner<T> Owner<T>(T value) => new(value);

        /// <summary>Evaluates <paramref name="read"/> for its probes, before the argument of Return.</summary>
        public static Sequence After(object? read) => default;

        public readonly struct Sequence
        {
            public T Return<T>(T result) => result;
        }

        public static T Method<T>(bool owner, Action<ISusOperand> callOnValue, Func<T> callAsWritten) =>
            callAsWritten();

        public static void Method(bool owner, Action<ISusOperand> callOnValue, Action callAsWritten) => callAsWritten();

        public static T Method<TOwner, T>(
            SusReactiveOwner<TOwner> owner, Func<TOwner, T> callOnValue, Action callAsWritten) =>
            callOnValue(Observe(owner.Value));

        public static void Method<TOwner>(
            SusReactiveOwner<TOwner> owner, Action<TOwner> callOnValue, Action callAsWritten) =>
            callOnValue(owner.Value);

        public static T Method<TOwner, T>(
            SusPlainOwner<TOwner> owner, Func<TOwner, T> callOnValue, Func<T> callAsWritten)
        {
            Observe(owner.Value);
            return callAsWritten();
        }

        public static void Method<TOwner>(
            SusPlainOwner<TOwner> owner, Action<TOwner> callOnValue, Action callAsWritten) =>
            callAsWritten();

        /// <summary>
        /// Gives a method group without parameters a delegate type, so that PassTo can be called on it.
        /// </summary>
        public static Action Argument(Action value) => value;

        public static Func<T> Argument<T>(Func<T> value) => value;

        public static T Argument<T>(T value) => value;

        static string GetLastName(string path) => path.Substring(path.LastIndexOf('.') + 1);

        static object? ReadOwner<T>(Func<T> read) => Read(read);
    }
}
