#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// Preserves across a hot reload the inline styles that a script set on named elements, such as a bar's width.
    /// </summary>
    internal sealed class InlineStyleSnapshot
    {
        static readonly ConditionalWeakTable<VisualElement, object> s_styleBoundElements = new();
        static (PropertyInfo Style, PropertyInfo? Keyword)[]? s_properties;

        readonly VisualElement _root;
        readonly ILookup<(Type, string), VisualElement> _oldElements;

        public InlineStyleSnapshot(VisualElement root) => (_root, _oldElements) = (root, GetNamedElements(root));

        /// <summary>
        /// Excludes <paramref name="element"/> from the restore: the template controls its inline styles.
        /// </summary>
        public static void MarkStyleBound(VisualElement element) => s_styleBoundElements.AddOrUpdate(element, element);

        public void RestoreStyles()
        {
            foreach (var group in GetNamedElements(_root))
            {
                foreach (var (oldElement, newElement) in _oldElements[group.Key].Zip(group, (a, b) => (a, b)))
                {
                    if (oldElement != newElement && !s_styleBoundElements.TryGetValue(oldElement, out _) &&
                        !s_styleBoundElements.TryGetValue(newElement, out _))
                        CopyStyles(oldElement.style, newElement.style);
                }
            }
        }

        static ILookup<(Type, string), VisualElement> GetNamedElements(VisualElement root) =>
            root.Query<VisualElement>().ToList()
                .Where(element => !string.IsNullOrEmpty(element.name) && !element.name.StartsWith("unity-"))
                .ToLookup(element => (element.GetType(), element.name));

        static void CopyStyles(IStyle source, IStyle target)
        {
            s_properties ??= typeof(IStyle).GetProperties()
                .Where(style => style.CanWrite && !style.IsDefined(typeof(ObsoleteAttribute)))
                .Select(style => (style, (PropertyInfo?)style.PropertyType.GetProperty(nameof(StyleFloat.keyword))))
                .ToArray();
            foreach (var (style, keyword) in s_properties)
            {
                var value = style.GetValue(source);
                if (keyword?.GetValue(value) is StyleKeyword and not StyleKeyword.Null) style.SetValue(target, value);
            }
        }
    }
}
#endif
