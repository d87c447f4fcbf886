using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text;
using UnityEngine.UIElements;

namespace UnityDouble
{
    /// <summary>Describes a tree as text, without the inner parts of Unity's controls.</summary>
    public static partial class Tree
    {
        static readonly Dictionary<Type, (string Path, Func<object, object> Read, string Default)[]> AttributeCache =
            new Dictionary<Type, (string, Func<object, object>, string)[]>();

        public static string Texts(VisualElement root) => string.Join("|", GetSubtree(root).OfType<TextElement>().Select(element => element.text));

        /// <summary>The element's classes in the order added, excluding Unity's and the runtime's own.</summary>
        public static string Classes(VisualElement element) =>
            string.Join(" ", element.GetClasses().Where(name => !name.StartsWith("unity-") && name != "sus-component"));

        public static string Shape(VisualElement root)
        {
            var childShapes = string.Join(" ", GetVisibleChildren(root).Select(Shape));
            return root.GetType().Name + (root is TextElement label ? $"'{label.text}'" : "") + (childShapes == "" ? "" : $"({childShapes})");
        }

        public static string Dump(VisualElement root)
        {
            var text = new StringBuilder();
            WriteElement(root, 0, text);
            return text.ToString();
        }

        static void WriteElement(VisualElement element, int depth, StringBuilder text)
        {
            text.Append(' ', depth * 2).Append(element.GetType().Name);
            if (!string.IsNullOrEmpty(element.name)) text.Append(" #").Append(element.name);
            foreach (var name in element.GetClasses().OrderBy(name => name, StringComparer.Ordinal)) text.Append(" .").Append(name);
            foreach (var (path, read, defaultValue) in GetAttributes(element.GetType()))
                if (FormatValue(read(element)) is var value && value != defaultValue) text.Append($" {path}='{value}'");
            foreach (var style in element.Inline.Values.OrderBy(pair => pair.Key, StringComparer.Ordinal)) text.Append($" [{style.Key}: {style.Value}]");
            text.Append('\n');
            foreach (var child in GetVisibleChildren(element)) WriteElement(child, depth + 1, text);
        }

        static IEnumerable<VisualElement> GetVisibleChildren(VisualElement element) =>
            element.children.SelectMany(child => child.isPart ? GetVisibleChildren(child) : new[] { child });

        static IEnumerable<VisualElement> GetSubtree(VisualElement element) => GetVisibleChildren(element).SelectMany(GetSubtree).Prepend(element);

        static (string Path, Func<object, object> Read, string Default)[] GetAttributes(Type type)
        {
            while (type.Assembly != typeof(Tree).Assembly || type.IsAbstract || !AttributePaths.ContainsKey(type.Name)) type = type.BaseType;
            if (AttributeCache.TryGetValue(type, out var cached)) return cached;
            var defaultInstance = Activator.CreateInstance(type);
            return AttributeCache[type] = AttributePaths[type.Name]
                .Where(path => path != "name")
                .Select(path => (path, read: CreateGetter(type, path)))
                .Select(entry => (entry.path, entry.read, FormatValue(entry.read(defaultInstance))))
                .ToArray();
        }

        static Func<object, object> CreateGetter(Type type, string path)
        {
            var names = path.Split('.');
            var first = type.GetProperty(names[0], BindingFlags.Instance | BindingFlags.Public);
            if (names.Length == 1) return first.GetValue;
            var second = first.PropertyType.GetProperty(names[1]);
            return element => second.GetValue(first.GetValue(element));
        }

        internal static string FormatValue(object value) => value is IEnumerable items && !(value is string) && !(value is VisualElement)
            ? string.Join(",", items.Cast<object>().Select(FormatValue))
            : Convert.ToString(value, CultureInfo.InvariantCulture);
    }
}
