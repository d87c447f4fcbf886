#nullable enable
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// Reference-counts bound USS classes. A class is removed when its last binding releases it, unless it is static.
    /// </summary>
    internal static class BoundClasses
    {
        static readonly ConditionalWeakTable<VisualElement, Dictionary<string, (int BindingCount, bool IsStatic)>>
            s_referenceCounts = new();

        public static void AcquireClass(VisualElement element, string className)
        {
            var counts = s_referenceCounts.GetValue(element, _ => new Dictionary<string, (int, bool)>());
            counts.TryGetValue(className, out var entry);
            var isStatic = entry.BindingCount > 0 ? entry.IsStatic : element.ClassListContains(className);
            counts[className] = (entry.BindingCount + 1, isStatic);
            element.AddToClassList(className);
        }

        public static void ReleaseClass(VisualElement element, string className)
        {
            s_referenceCounts.TryGetValue(element, out var counts);
            var (bindingCount, isStatic) = counts[className];
            counts[className] = (bindingCount - 1, isStatic);
            if (bindingCount == 1 && !isStatic) element.RemoveFromClassList(className);
        }

        public static bool IsBound(VisualElement element, string className) =>
            s_referenceCounts.TryGetValue(element, out var counts) && counts.TryGetValue(className, out var entry) &&
            entry.BindingCount > 0;
    }
}
