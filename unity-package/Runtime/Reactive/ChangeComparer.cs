#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Sharq.Core
{
    /// <summary>Distinguishes a real change from a getter that returns a new, equivalent object on each call.</summary>
    internal static class ChangeComparer
    {
        const int MaxDepth = 5;
        const int MaxItemCount = 100_000;

        static readonly Dictionary<Type, FieldInfo[]> s_fieldCache = new();

        public static bool IsScalar(object? value) => value is null or IConvertible or IntPtr or UIntPtr or Pointer;

        /// <summary>
        /// <paramref name="first"/> and <paramref name="second"/> are the results of two consecutive reads. An object
        /// that both share is compared with <paramref name="previous"/> by reference, and any other by its contents.
        /// </summary>
        public static bool HasChanged(object? previous, object? first, object? second, int depth = 0)
        {
            if (ReferenceEquals(previous, first)) return false;
            if (IsScalar(first)) return first is not Pointer && !Equals(previous, first);
            var type = first!.GetType();
            if (ReferenceEquals(first, second) && !type.IsValueType) return true;
            if (previous?.GetType() != type || second?.GetType() != type) return true;
            if (depth == MaxDepth) return false;
            if (first is Delegate function)
            {
                return function.Method != ((Delegate)previous).Method ||
                    HasChanged(((Delegate)previous).Target, function.Target, ((Delegate)second).Target, depth + 1);
            }
            if (first is IBoxedValue reactive)
            {
                return HasChanged(
                    ((IBoxedValue)previous).BoxedValue, reactive.BoxedValue, ((IBoxedValue)second).BoxedValue,
                    depth + 1);
            }
            if (first is IEnumerable items)
                return HaveItemsChanged((IEnumerable)previous, items, (IEnumerable)second, depth);
            foreach (var field in GetFields(type))
            {
                if (HasChanged(field.GetValue(previous), field.GetValue(first), field.GetValue(second), depth + 1))
                    return true;
            }
            return false;
        }

        static bool HaveItemsChanged(IEnumerable previous, IEnumerable first, IEnumerable second, int depth)
        {
            var (previousItems, firstItems, secondItems) = (CopyItems(previous), CopyItems(first), CopyItems(second));
            if (previousItems.Count != firstItems.Count || firstItems.Count != secondItems.Count) return true;
            for (var i = 0; i < firstItems.Count; i++)
            {
                if (HasChanged(previousItems[i], firstItems[i], secondItems[i], depth + 1)) return true;
            }
            return false;
        }

        static List<object> CopyItems(IEnumerable items) => items.Cast<object>().Take(MaxItemCount).ToList();

        static FieldInfo[] GetFields(Type type)
        {
            if (s_fieldCache.TryGetValue(type, out var fields)) return fields;
            return s_fieldCache[type] = MemberAccess.GetInheritanceChain(type)
                .SelectMany(owner => owner.GetFields(MemberAccess.DeclaredInstanceFlags)).ToArray();
        }
    }
}
