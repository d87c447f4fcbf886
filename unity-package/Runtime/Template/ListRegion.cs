#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>The item and index of a loop's row. Both are reactive.</summary>
    public sealed class SusRow<T>
    {
        internal object Key;
        internal Scope? Scope;
        internal VisualElement? Element;

        /// <summary>Assigned when the row is built.</summary>
        internal Func<IEnumerable<T>?> ReadSource = null!;

        /// <summary>
        /// Used during an update: the row's index among the old rows, and the next old row with the same key.
        /// </summary>
        internal int OldIndex;
        internal SusRow<T>? NextWithSameKey;

        readonly Signal _itemSignal = new(), _indexSignal = new();
        T _item;
        int _index;

        internal SusRow(T item, int index, object key) => (_item, _index, Key) = (item, index, key);

        public T Item
        {
            get
            {
                _itemSignal.TrackRead();
                return _item;
            }
        }

        public int Index
        {
            get
            {
                _indexSignal.TrackRead();
                return _index;
            }
        }

        internal void SetItem(T item, int index, bool isInPlace)
        {
            isInPlace = isInPlace && IdentityComparer<T>.CanChangeInPlace(item);
            if (isInPlace || !IdentityComparer<T>.AreIdentical(_item, item)) _itemSignal.NotifyChange(isInPlace);
            if (_index != index) _indexSignal.NotifyChange(false);
            (_item, _index) = (item, index);
        }
    }

    /// <summary>
    /// Maintains one row per item. Reused rows are reordered without a detach, using the minimum number of moves.
    /// </summary>
    internal sealed class ListRegion<T> : Region
    {
        public Func<T, int, object?>? KeySelector;
        public Func<T, int, bool>? Filter;
        public bool CanReplaceRowItem = true;

        readonly InsertionTarget _target;
        readonly Func<IEnumerable<T>?> _source;
        readonly Func<SusRow<T>, VisualElement?> _rowFactory;
        readonly List<(T Item, int Index, object Key)> _sourceItems = new();
        readonly List<SusRow<T>> _rows = new();
        
        // StartBinding assigns these before the first update.
        Scope _scope = null!;
        Effect _effect = null!;

        public ListRegion(
            VisualElement parent, bool inHierarchy, Func<IEnumerable<T>?> source,
            Func<SusRow<T>, VisualElement?> rowFactory) =>
            (_target, _source, _rowFactory) = (new InsertionTarget(parent, inHierarchy), source, rowFactory);

        public override int Count => _rows.Count;

        public override VisualElement? this[int index] => _rows[index].Element;

        public WatchHandle StartBinding(Scope scope)
        {
            _target.ChildOrder.AppendEntry(this);
            (_scope, _effect) =
                (new Scope(scope), new Effect(UpdateRows) { WaitsForAttach = scope.Component.RecursionDepth > 0 });
            _scope.AddItem(_effect);
            return _scope;
        }

        void UpdateRows()
        {
            ReadSource();
            using var _ = ReactiveContext.EnterUntracked();
            // Most changes preserve a prefix and a suffix, whose rows need no key lookup.
            var minCount = Math.Min(_rows.Count, _sourceItems.Count);
            int prefixLength = 0, suffixLength = 0;
            while (prefixLength < minCount && CanReuseRow(_rows[prefixLength], prefixLength)) prefixLength++;
            while (prefixLength + suffixLength < minCount &&
                CanReuseRow(_rows[_rows.Count - 1 - suffixLength], _sourceItems.Count - 1 - suffixLength))
                suffixLength++;
            if (prefixLength + suffixLength < Math.Max(_rows.Count, _sourceItems.Count))
                ReconcileRows(prefixLength, suffixLength);
            for (var i = 0; i < _rows.Count; i++)
                _rows[i].SetItem(_sourceItems[i].Item, _sourceItems[i].Index, _effect.HasInPlaceChange);
            _sourceItems.Clear();
        }

        void ReadSource()
        {
            _sourceItems.Clear();
            var index = 0;
            foreach (var item in _source() ?? Array.Empty<T>())
            {
                if (Filter == null || Filter(item, index))
                {
                    var key = KeySelector == null ? null : SusValue.Unwrap(KeySelector(item, index));
                    _sourceItems.Add((item, index, key ?? (object?)item ?? index));
                }
                index++;
            }
        }

        bool CanReuseRow(SusRow<T> row, int sourceIndex) =>
            row.Element != null && Equals(row.Key, _sourceItems[sourceIndex].Key) &&
            (CanReplaceRowItem || IdentityComparer<T>.AreIdentical(row.Item, _sourceItems[sourceIndex].Item));

        void ReconcileRows(int prefixLength, int suffixLength)
        {
            var oldRows = _rows.GetRange(prefixLength, _rows.Count - prefixLength - suffixLength);
            var rows = MatchRows(oldRows, prefixLength, _sourceItems.Count - prefixLength - suffixLength);
            var reusedRows = new HashSet<SusRow<T>>(rows);
            foreach (var row in oldRows)
            {
                if (reusedRows.Contains(row)) continue;
                if (_target.ChildOrder.ContainsChild(row.Element)) row.Element.RemoveFromHierarchy();
                row.Scope!.Dispose();
            }
            _rows.RemoveRange(prefixLength, oldRows.Count);
            _rows.InsertRange(prefixLength, rows);

            var isStationary = Subsequence.FindLongestIncreasingSubsequence(
                Array.ConvertAll(rows, row => _target.ChildOrder.ContainsChild(row.Element) ? row.OldIndex : -1));
            VisualElement? previous = null;
            for (var i = prefixLength - 1; i >= 0 && previous == null; i--)
                previous = _target.ChildOrder.ContainsChild(this[i]) ? this[i] : null;
            for (var i = 0; i < rows.Length; i++)
            {
                if (rows[i].Scope == null) BuildRow(rows[i]);
                if (rows[i].Element is not { } element) continue;
                if (!isStationary[i]) InsertAfter(previous, element);
                previous = element;
            }
            _target.ChildOrder.Changed?.Invoke();
        }

        /// <summary>
        /// Returns a reused or a new row for each source item. Rows with duplicate keys are reused in order.
        /// </summary>
        SusRow<T>[] MatchRows(List<SusRow<T>> oldRows, int start, int count)
        {
            var rowsByKey = new Dictionary<object, SusRow<T>?>(oldRows.Count);
            for (var i = oldRows.Count - 1; i >= 0; i--)
            {
                rowsByKey.TryGetValue(oldRows[i].Key, out oldRows[i].NextWithSameKey);
                (rowsByKey[oldRows[i].Key], oldRows[i].OldIndex) = (oldRows[i], i);
            }
            var rows = new SusRow<T>[count];
            for (var i = 0; i < count; i++)
            {
                var (item, index, key) = _sourceItems[start + i];
                if (rowsByKey.TryGetValue(key, out var row) && row != null) rowsByKey[key] = row.NextWithSameKey;
                rows[i] = row != null && CanReuseRow(row, start + i) ? row : new SusRow<T>(item, index, key);
            }
            foreach (var row in oldRows) row.NextWithSameKey = null;
            return rows;
        }

        void BuildRow(SusRow<T> row)
        {
            row.ReadSource = _source;
            row.Scope = new Scope(_scope);
            try
            {
                using (ReactiveContext.EnterScope(row.Scope)) row.Element = _rowFactory(row);
#if UNITY_EDITOR || DEBUG
                ElementState.RecordRowKey(row.Element, row.Key);
#endif
            }
            catch (Exception exception)
            {
                row.Scope.Dispose();
                Debug.LogException(exception);
            }
        }

        void InsertAfter(VisualElement? previous, VisualElement element)
        {
            var children = _target.Children;
            var isInContainer = _target.ChildOrder.ContainsChild(element);
            if (isInContainer && previous != null)
            {
                element.PlaceInFront(previous);
                return;
            }
            var childIndex = previous == null
                ? _target.ChildOrder.GetStartIndex(this)
                : children[children.childCount - 1] == previous ? children.childCount : children.IndexOf(previous) + 1;
            if (!isInContainer) _target.InsertChild(childIndex, element);
            else if (children[childIndex] != element) element.PlaceBehind(children[childIndex]);
        }
    }

    internal static class Subsequence
    {
        /// <summary>
        /// Returns a mask of a longest increasing subsequence of <paramref name="numbers"/>, ignoring negative numbers.
        /// </summary>
        public static bool[] FindLongestIncreasingSubsequence(int[] numbers)
        {
            var predecessors = new int[numbers.Length];
            // For each subsequence length: the smallest final value, and its index in numbers.
            var tailValues = new List<int>();
            var tailIndices = new int[numbers.Length];
            for (var i = 0; i < numbers.Length; i++)
            {
                if (numbers[i] < 0) continue;
                var length = ~tailValues.BinarySearch(numbers[i]);
                if (length == tailValues.Count) tailValues.Add(numbers[i]);
                else tailValues[length] = numbers[i];
                (tailIndices[length], predecessors[i]) = (i, length > 0 ? tailIndices[length - 1] : -1);
            }
            var isInSubsequence = new bool[numbers.Length];
            for (var i = tailValues.Count > 0 ? tailIndices[tailValues.Count - 1] : -1; i >= 0; i = predecessors[i])
                isInSubsequence[i] = true;
            return isInSubsequence;
        }
    }
}
