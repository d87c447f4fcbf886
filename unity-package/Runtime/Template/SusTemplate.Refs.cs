#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Sharq.Core
{
    // ref inside v-for.
    public static partial class SusTemplate
    {
        static readonly ConditionalWeakTable<object, List<RefPosition>> s_refPositions = new();

        /// <summary>
        /// Keeps <paramref name="element"/> in <paramref name="list"/>, in row order, until its row is removed.
        /// </summary>
        /// <param name="readPosition">Returns the number and the row index of each enclosing loop.</param>
        public static void Collect<T>(List<T> list, T element, SusComponent owner, Func<int[]> readPosition)
            where T : class
        {
            var positions = s_refPositions.GetValue(list, _ => new List<RefPosition>());
            var position = new RefPosition(readPosition());

            void InsertElement()
            {
                var index = ~positions.BinarySearch(position);
                positions.Insert(index, position);
                list.Insert(Math.Min(index, list.Count), element);
            }

            void RemoveElement()
            {
                var index = positions.BinarySearch(position);
                positions.RemoveAt(index);
                // The script may have modified the list.
                if (index < list.Count && list[index] == element) list.RemoveAt(index);
                else list.Remove(element);
            }

            InsertElement();
            owner.CurrentScope.AddDisposeCallback(RemoveElement);
            Bind(owner, readPosition, path =>
            {
                if (position.ComparePath(path) == 0) return;
                RemoveElement();
                position.Path = path;
                InsertElement();
            });
        }

        sealed class RefPosition : IComparable<RefPosition>
        {
            static long s_instanceCount;

            public int[] Path;
            readonly long _creationOrder = ++s_instanceCount;

            public RefPosition(int[] path) => Path = path;

            public int CompareTo(RefPosition other) =>
                ComparePath(other.Path) is not 0 and var order ? order : _creationOrder.CompareTo(other._creationOrder);

            public int ComparePath(int[] path)
            {
                for (var i = 0; i < Math.Min(Path.Length, path.Length); i++)
                {
                    if (Path[i] != path[i]) return Path[i].CompareTo(path[i]);
                }
                return Path.Length.CompareTo(path.Length);
            }
        }
    }
}
