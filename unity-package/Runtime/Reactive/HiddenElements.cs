#nullable enable
using System.Runtime.CompilerServices;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>The elements that <c>v-show</c> or a root <c>v-if</c> hides. Their bindings are not polled.</summary>
    internal static class HiddenElements
    {
        /// <summary>The number of false conditions of each element.</summary>
        static readonly ConditionalWeakTable<VisualElement, StrongBox<int>> s_conditionCounts = new();

        /// <summary>Incremented whenever an element is hidden or shown.</summary>
        public static long Version { get; private set; }

        public static void ChangeConditionCount(VisualElement element, int difference)
        {
            s_conditionCounts.GetValue(element, _ => new StrongBox<int>()).Value += difference;
            Version++;
        }

        public static bool IsHidden(VisibilityAnchor? anchor)
        {
            if (anchor == null || Version == 0) return false;
            var element = anchor.IncludesElement ? anchor.Element : anchor.Element.hierarchy.parent;
            for (; element != null; element = element.hierarchy.parent)
            {
                if (s_conditionCounts.TryGetValue(element, out var count) && count.Value > 0) return true;
            }
            return false;
        }
    }

    /// <summary>An element that contains the target of a binding. The binding is polled while it is visible.</summary>
    internal sealed class VisibilityAnchor
    {
        public readonly VisualElement Element;

        /// <summary>False for the element's own condition, which only its ancestors can hide.</summary>
        public readonly bool IncludesElement;

        /// <summary>The anchor that applies again once the content of <see cref="Element"/> is built.</summary>
        public readonly VisibilityAnchor? Outer;

        public VisibilityAnchor(VisualElement element, bool includesElement = true, VisibilityAnchor? outer = null) =>
            (Element, IncludesElement, Outer) = (element, includesElement, outer);
    }
}
