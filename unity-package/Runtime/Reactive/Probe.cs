#nullable enable
using System;
using System.Collections.Generic;

namespace Sharq.Core
{
    /// <summary>Repeats one read of plain C# state, to find out whether its result has changed.</summary>
    internal abstract class Probe
    {
        public Probe? Next;

        /// <summary>May throw. The caller treats an exception as a change.</summary>
        public abstract bool HasChanged();

        /// <summary>Returns a probe for <paramref name="read"/>, whose result was <paramref name="value"/>.</summary>
        public static Probe Create<T>(Func<T> read, T value)
        {
            // Code that is shared between reference types is slow on Mono and IL2CPP, so they get a non-generic class.
            if (typeof(T).IsValueType) return new ValueProbe<T>(read, value);
            return new ReferenceProbe((Func<object?>)(object)read, value);
        }
    }

    internal sealed class ValueProbe<T> : Probe
    {
        readonly EqualityComparer<T> _comparer = EqualityComparer<T>.Default;
        readonly Func<T> _read;
        readonly T _value;

        public ValueProbe(Func<T> read, T value) => (_read, _value) = (read, value);

        public override bool HasChanged()
        {
            var value = _read();
            return !_comparer.Equals(_value, value) && ConfirmChange(value);
        }

        bool ConfirmChange(T value) =>
            ChangeComparer.IsScalar(value) || ChangeComparer.HasChanged(_value, value, _read());
    }

    internal sealed class ReferenceProbe : Probe
    {
        readonly Func<object?> _read;
        object? _value;

        public ReferenceProbe(Func<object?> read, object? value) => (_read, _value) = (read, value);

        public override bool HasChanged()
        {
            var value = _read();
            if (ReferenceEquals(_value, value)) return false;
            if (ChangeComparer.HasChanged(_value, value, ChangeComparer.IsScalar(value) ? value : _read())) return true;
            if (value is string) _value = value;
            return false;
        }
    }

    /// <summary>Reports a change once a read that threw an exception succeeds.</summary>
    internal sealed class FailureProbe<T> : Probe
    {
        readonly Func<T> _read;

        public FailureProbe(Func<T> read) => _read = read;

        public override bool HasChanged()
        {
            try
            {
                _read();
                return true;
            }
            catch (Exception)
            {
                return false;
            }
        }
    }

    /// <summary>
    /// Compares the items of a sequence with a snapshot. A list or an array is read without allocation.
    /// </summary>
    internal sealed class ItemsProbe<T> : Probe
    {
        readonly IEnumerable<T> _source;
        readonly T[] _snapshot;

        public ItemsProbe(IEnumerable<T> source, T[] snapshot) => (_source, _snapshot) = (source, snapshot);

        public override bool HasChanged() =>
            !MatchesSnapshot() &&
            ChangeComparer.HasChanged(_snapshot, new List<T>(_source).ToArray(), new List<T>(_source).ToArray());

        bool MatchesSnapshot()
        {
            switch (_source)
            {
                case List<T> list: return MatchesEnumerator(list.GetEnumerator());
                case HashSet<T> set: return MatchesEnumerator(set.GetEnumerator());
                case Queue<T> queue: return MatchesEnumerator(queue.GetEnumerator());
                case Stack<T> stack: return MatchesEnumerator(stack.GetEnumerator());
                case IReadOnlyList<T> list:
                    if (list.Count != _snapshot.Length) return false;
                    for (var i = 0; i < _snapshot.Length; i++)
                    {
                        if (!IdentityComparer<T>.AreIdentical(_snapshot[i], list[i])) return false;
                    }
                    return true;
                default:
                    using (var enumerator = _source.GetEnumerator()) return MatchesEnumerator(enumerator);
            }
        }

        bool MatchesEnumerator<TEnumerator>(TEnumerator enumerator) where TEnumerator : IEnumerator<T>
        {
            foreach (var item in _snapshot)
            {
                if (!enumerator.MoveNext() || !IdentityComparer<T>.AreIdentical(item, enumerator.Current)) return false;
            }
            return !enumerator.MoveNext();
        }
    }

    /// <summary>Compares a dictionary with a snapshot. Comparing its pairs as items would box them.</summary>
    internal sealed class DictionaryProbe<TKey, TValue> : Probe where TKey : notnull
    {
        readonly Dictionary<TKey, TValue> _source;
        readonly KeyValuePair<TKey, TValue>[] _snapshot;

        public DictionaryProbe(Dictionary<TKey, TValue> source, KeyValuePair<TKey, TValue>[] snapshot) =>
            (_source, _snapshot) = (source, snapshot);

        public override bool HasChanged()
        {
            if (_source.Count != _snapshot.Length) return true;
            var index = 0;
            foreach (var pair in _source)
            {
                var previous = _snapshot[index++];
                if (!IdentityComparer<TKey>.AreIdentical(previous.Key, pair.Key) ||
                    !IdentityComparer<TValue>.AreIdentical(previous.Value, pair.Value))
                    return true;
            }
            return false;
        }
    }
}
