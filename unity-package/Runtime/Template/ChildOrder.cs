#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using System.Runtime.CompilerServices;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>A dynamic sequence of siblings: the rows of a loop, or the branches of a condition.</summary>
    internal abstract class Region
    {
        /// <summary>The number of elements, including those that are not currently in the container.</summary>
        public abstract int Count { get; }

        public abstract VisualElement? this[int index] { get; }
    }

    /// <summary>
    /// The template order of one container's children. It gives an empty region its insertion index without a
    /// placeholder element, which would be visible to selectors and scripts.
    /// </summary>
    internal sealed class ChildOrder
    {
        static readonly ConditionalWeakTable<VisualElement, ChildOrder> s_orders = new();

        /// <summary>Each entry is a VisualElement, a Region or a ChildRange.</summary>
        readonly List<object> _entries = new();

        ChildOrder(VisualElement container) => Container = container;

        /// <summary>Called after a region has added, removed or moved elements.</summary>
        public Action? Changed { get; set; }

        /// <summary>The physical parent.</summary>
        public VisualElement Container { get; }

        public static ChildOrder GetOrCreate(VisualElement parent, bool inHierarchy)
        {
            while (!inHierarchy && parent.contentContainer is { } inner && inner != parent) parent = inner;
            return s_orders.GetValue(parent, container => new ChildOrder(container));
        }

        public bool ContainsChild([NotNullWhen(true)] VisualElement? element) => element?.hierarchy.parent == Container;

        /// <summary>Adds <paramref name="entry"/> after the container's current children.</summary>
        public void AppendEntry(object entry)
        {
            RecordNewChildren();
            _entries.Add(entry);
        }

        /// <summary>Replaces the entry of <paramref name="child"/> with <paramref name="region"/>.</summary>
        public void ReplaceChild(VisualElement child, Region region)
        {
            RecordNewChildren();
            var entryIndex = _entries.IndexOf(child);
            if (entryIndex >= 0) _entries[entryIndex] = region;
            else _entries.Insert(_entries.FindLastIndex(entry => IsBefore(FindLastElement(entry), child)) + 1, region);
        }

        /// <summary>Returns the child index for the first element of <paramref name="region"/>.</summary>
        public int GetStartIndex(Region region)
        {
            var entryIndex = _entries.LastIndexOf(region);
            var endIndex = GetEndIndex(entryIndex);
            if (endIndex > 0) return endIndex;
            // No template element precedes the region, but children added by a script may.
            var nextElements = _entries.Skip(entryIndex).Select(entry => new HashSet<VisualElement>(GetElements(entry)))
                .FirstOrDefault(elements => elements.Count > 0);
            return nextElements == null
                ? 0
                : Container.hierarchy.Children().TakeWhile(child => !nextElements.Contains(child)).Count();
        }

        public bool HasAnyChild(List<object> entries) => entries.Exists(entry => FindLastElement(entry) != null);

        /// <summary>
        /// Replaces <paramref name="rangeEntries"/> with the entries that <paramref name="build"/> adds, at the
        /// position of <paramref name="range"/>.
        /// </summary>
        public void RebuildRange(ChildRange range, List<object> rangeEntries, Action? build)
        {
            RecordNewChildren();
            foreach (var element in rangeEntries.SelectMany(GetElements).ToList()) element.RemoveFromHierarchy();
            if (rangeEntries.Count > 0) _entries.RemoveAll(new HashSet<object>(rangeEntries).Contains);
            rangeEntries.Clear();
            var (entryIndex, previousCount) = (_entries.IndexOf(range) + 1, _entries.Count);
            try
            {
                build?.Invoke();
            }
            finally
            {
                RecordNewChildren();
                rangeEntries.AddRange(_entries.Skip(previousCount));
                var laterEntries = _entries.GetRange(entryIndex, previousCount - entryIndex);
                foreach (var element in laterEntries.SelectMany(GetElements)) element.BringToFront();
                _entries.RemoveRange(previousCount, rangeEntries.Count);
                _entries.InsertRange(entryIndex, rangeEntries);
            }
        }

        public void RemoveRange(ChildRange range) => _entries.Remove(range);

        void RecordNewChildren()
        {
            var children = Container.hierarchy;
            for (var i = GetEndIndex(_entries.Count); i < children.childCount; i++) _entries.Add(children[i]);
        }

        /// <summary>
        /// Returns the child index after the last element of the first <paramref name="entryCount"/> entries.
        /// </summary>
        int GetEndIndex(int entryCount)
        {
            for (var i = entryCount - 1; i >= 0; i--)
            {
                if (FindLastElement(_entries[i]) is { } last) return Container.hierarchy.IndexOf(last) + 1;
            }
            return 0;
        }

        bool IsBefore(VisualElement? a, VisualElement b) =>
            a != null && Container.hierarchy.IndexOf(a) < Container.hierarchy.IndexOf(b);

        VisualElement? FindLastElement(object entry)
        {
            if (entry is not Region region) return ContainsChild(entry as VisualElement) ? (VisualElement)entry : null;
            for (var i = region.Count - 1; i >= 0; i--)
            {
                if (ContainsChild(region[i])) return region[i];
            }
            return null;
        }

        IEnumerable<VisualElement> GetElements(object entry)
        {
            var elements = entry is Region region
                ? Enumerable.Range(0, region.Count).Select(i => region[i])
                : new[] { entry as VisualElement };
            return elements.Where(ContainsChild)!;
        }
    }

    /// <summary>
    /// The children that one callback added to a container, recorded so that they can be replaced at the same position.
    /// </summary>
    internal sealed class ChildRange
    {
        readonly ChildOrder _childOrder;
        readonly List<object> _entries = new();

        public ChildRange(ChildOrder childOrder)
        {
            _childOrder = childOrder;
            childOrder.AppendEntry(this);
        }

        public bool IsEmpty => !_childOrder.HasAnyChild(_entries);

        public void RebuildChildren(Action? build) => _childOrder.RebuildRange(this, _entries, build);

        public void RemoveFromContainer()
        {
            RebuildChildren(null);
            _childOrder.RemoveRange(this);
        }
    }

    /// <summary>
    /// The parent of a region's elements. They are inserted through the logical parent, so that their <c>parent</c>
    /// property returns it.
    /// </summary>
    internal readonly struct InsertionTarget
    {
        public readonly ChildOrder ChildOrder;
        readonly VisualElement _parent;
        readonly bool _inHierarchy;

        public InsertionTarget(VisualElement parent, bool inHierarchy) =>
            (ChildOrder, _parent, _inHierarchy) = (ChildOrder.GetOrCreate(parent, inHierarchy), parent, inHierarchy);

        public VisualElement.Hierarchy Children => ChildOrder.Container.hierarchy;

        public void InsertChild(int index, VisualElement element)
        {
            if (_inHierarchy) _parent.hierarchy.Insert(index, element);
            else _parent.Insert(index, element);
        }
    }
}
