#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Specialized;
using System.Linq;
using System.Runtime.CompilerServices;
using UnityEngine;

namespace Sharq.Core
{
    // Reads of plain C# state. Inside a binding each one registers a probe, so a read that is skipped is not polled.
    public static partial class SusValue
    {
        static readonly Dictionary<(Type, string), bool> s_isFieldCache = new();
        static readonly ConditionalWeakTable<object, object> s_reportedObjects = new();

        static DependencyTracker? RecordingTracker =>
            ReactiveContext.Tracker is { IsRechecking: false } tracker ? tracker : null;

        /// <summary>Evaluates <paramref name="read"/>, now and on each frame.</summary>
        public static T Read<T>(Func<T> read) =>
            RecordingTracker is { } tracker ? Observe(RecordRead(tracker, read, isPolled: true)) : read();

        /// <summary>
        /// Evaluates a path that ends with the member <paramref name="name"/> of <paramref name="owner"/>, whose
        /// replacement is already tracked. The path is polled unless the owner reports changes of that member.
        /// </summary>
        public static T Read<T>(Func<T> read, string name, object? owner) =>
            RecordingTracker is { } tracker ? ReadMember(tracker, read, name, owner, tracker.LastFrameProbe) : read();

        /// <summary>The probes of <paramref name="readOwner"/> are kept only if the whole path is not polled.</summary>
        public static T Read<T>(Func<T> read, string name, Func<object?> readOwner)
        {
            if (RecordingTracker is not { } tracker) return read();
            var lastProbe = tracker.LastFrameProbe;
            return ReadMember(tracker, read, name, readOwner(), lastProbe);
        }

        /// <summary>Evaluates <paramref name="call"/>, now and after each template handler.</summary>
        public static T Call<T>(Func<T> call)
        {
            if (RecordingTracker is not { } tracker) return call();
            HandlerSignal.Instance.TrackRead();
            return RecordRead(tracker, call, isPolled: false);
        }

        /// <summary>
        /// For a call that declares a variable, and so cannot be repeated alone: the whole binding runs after each
        /// handler, or on each frame if <paramref name="isPolled"/>.
        /// </summary>
        public static T Repeat<T>(bool isPolled, T result)
        {
            if (RecordingTracker is not { } tracker) return result;
            HandlerSignal.Instance.TrackRead();
            var probe = Probe.Create(() => true, false);
            if (isPolled) tracker.AddFrameProbe(probe);
            else tracker.AddHintProbe(probe);
            return result;
        }

        /// <summary>
        /// Polls <paramref name="test"/>, which applies a property pattern to <paramref name="subject"/>.
        /// </summary>
        public static T Match<T, TResult>(T subject, Func<T, TResult> test)
        {
            if (RecordingTracker is { } tracker) RecordRead(tracker, () => test(subject), isPolled: true);
            return subject;
        }

        /// <summary>Tracks the change events, the item count and the destruction of <paramref name="value"/>.</summary>
        public static T Observe<T>(T value)
        {
            if (typeof(T).IsValueType || RecordingTracker is not { } tracker) return value;
            if (ObservableSignal.Find(value) is { } signal) signal.TrackRead();
            if (CreateStateReader(value) is not { } readState) return value;
            var probe = Probe.Create(readState, readState());
            if (value is INotifyCollectionChanged) tracker.AddHintProbe(probe);
            else tracker.AddFrameProbe(probe);
            return value;
        }

        /// <summary>Like <c>Items</c>, but a lazy sequence is polled too.</summary>
        public static IEnumerable<T> PolledItems<T>(IEnumerable<T>? items) => TrackItems(items, items, isPolled: true);

        public static IEnumerable<KeyValuePair<TKey, TValue>> PolledItems<TKey, TValue>(Dictionary<TKey, TValue>? items)
            where TKey : notnull
        {
            if (items == null || RecordingTracker is not { } tracker)
                return Items((IEnumerable<KeyValuePair<TKey, TValue>>?)items);
            var snapshot = items.ToArray();
            tracker.AddFrameProbe(new DictionaryProbe<TKey, TValue>(items, snapshot));
            return snapshot;
        }

        public static IEnumerable<object> PolledItems(IEnumerable? items) =>
            TrackItems(items?.Cast<object>(), items, isPolled: true);

        /// <summary>Implements <c>v-once</c>: the running binding stops after its first result on a panel.</summary>
        public static object? Once()
        {
            if (ReactiveContext.Tracker is { } tracker) tracker.IsOnce = true;
            return null;
        }

        /// <summary>Precedes a template handler, so that calls and Computeds are checked even if it throws.</summary>
        public static void BeginHandler() => HandlerSignal.BeginHandler();

        public static void EndHandler() => HandlerSignal.EndHandler();

        /// <summary>
        /// Precedes a method call on <paramref name="receiver"/> in a handler. If it is a collection and the handler
        /// changes its items, <paramref name="prop"/> notifies its subscribers.
        /// </summary>
        public static T Edit<TValue, T>(Prop<TValue> prop, T receiver)
        {
            if (receiver is not IEnumerable items || (items is not ICollection && CreateStateReader(items) == null))
                return receiver;
            var source = items.Cast<object>();
            HandlerSignal.AddPendingEdit(new ItemsProbe<object>(source, source.ToArray()), prop);
            return receiver;
        }

        static T RecordRead<T>(DependencyTracker tracker, Func<T> read, bool isPolled)
        {
            Probe? probe = null;
            try
            {
                var value = read();
                probe = Probe.Create(read, value);
                return value;
            }
            finally
            {
                if (isPolled) tracker.AddFrameProbe(probe ?? new FailureProbe<T>(read));
                else tracker.AddHintProbe(probe ?? new FailureProbe<T>(read));
            }
        }

        static T ReadMember<T>(DependencyTracker tracker, Func<T> read, string name, object? owner, Probe? lastProbe)
        {
            var signal = ObservableSignal.Find(owner);
            // A field raises no event.
            var isPolled = signal == null || IsField(owner!.GetType(), name);
            if (isPolled) tracker.RemoveFrameProbesAfter(lastProbe);
            signal?.TrackRead();
            var value = RecordRead(tracker, read, isPolled);
            if (owner is UnityEngine.Object unityObject)
            {
                if (unityObject == null) ReportDestroyedObject(owner, name);
                else if (isPolled) Observe(owner);
            }
            return Observe(value);
        }

        static void ReportDestroyedObject(object owner, string name)
        {
            if (s_reportedObjects.TryGetValue(owner, out _)) return;
            s_reportedObjects.Add(owner, name);
            Debug.LogWarning(
                $"A binding in {ReactiveContext.Scope?.Component.GetType().Name} reads '{name}' of a destroyed " +
                $"{owner.GetType().Name}. Guard it with a v-if that compares the object with null.");
        }

        static bool IsField(Type type, string name)
        {
            if (s_isFieldCache.TryGetValue((type, name), out var isField)) return isField;
            return s_isFieldCache[(type, name)] = MemberAccess.GetInheritanceChain(type)
                .Any(owner => owner.GetField(name, MemberAccess.DeclaredInstanceFlags) != null);
        }

        /// <summary>Returns a reader of the item count, or of whether a Unity object exists. Otherwise null.</summary>
        static Func<int>? CreateStateReader(object? value) => value switch
        {
            null or string or Array => null,
            UnityEngine.Object unityObject => CreateExistenceReader(unityObject),
            ICollection collection => CreateCountReader(collection),
            IReadOnlyCollection<object> collection => CreateCountReader(collection),
            IReadOnlyCollection<int> collection => CreateCountReader(collection),
            _ => null,
        };

        static Func<int> CreateExistenceReader(UnityEngine.Object value) => () => value == null ? 0 : 1;

        static Func<int> CreateCountReader(ICollection collection) => () => collection.Count;

        static Func<int> CreateCountReader<T>(IReadOnlyCollection<T> collection) => () => collection.Count;

        static IEnumerable<T> TrackItems<T>(IEnumerable<T>? items, object? source, bool isPolled)
        {
            if (items == null) return Array.Empty<T>();
            if (RecordingTracker is not { } tracker) return items;
            var snapshot = items.ToArray();
            var probe = new ItemsProbe<T>(items, snapshot);
            if (source is INotifyCollectionChanged) ObservableSignal.Find(source)?.TrackRead();
            else if (isPolled || source is ICollection or IReadOnlyCollection<T>)
            {
                tracker.AddFrameProbe(probe);
                return snapshot;
            }
            else HandlerSignal.Instance.TrackRead();
            tracker.AddHintProbe(probe);
            return snapshot;
        }

        /// <summary>ToString is a method call, whose result can change while the object stays the same.</summary>
        static string FormatObject(object value) => Call(() => Observe(value).ToString() ?? "");
    }
}
