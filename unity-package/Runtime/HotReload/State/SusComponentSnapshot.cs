#nullable enable
#if UNITY_EDITOR || DEBUG
using System.Collections.Generic;
using System.Linq;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>Saves and restores the public props of the components in a tree, by position.</summary>
    public static class SusComponentSnapshot
    {
        public sealed class Entry
        {
            /// <summary>Child indexes from the root, such as <c>0/2</c>. The root's is empty.</summary>
            public string? TreePath;
            public string? TypeName;
            public Dictionary<string, object?> Props = new();
        }

        public static List<Entry> Capture(VisualElement root) => FindComponents(root, "").Select(match => new Entry
        {
            TreePath = match.Path,
            TypeName = match.Component.GetType().Name,
            Props = GetPublicProps(match.Component)
                .ToDictionary(pair => pair.Key, pair => PropState.EncodeValue(pair.Value.BoxedValue)),
        }).ToList();

        /// <summary>Applies each entry to the component whose path and type name both match.</summary>
        public static void Restore(VisualElement root, List<Entry> entries)
        {
            var entriesByPathAndType = entries.ToLookup(entry => (entry.TreePath, entry.TypeName));
            foreach (var (path, component) in FindComponents(root, ""))
            {
                var props = GetPublicProps(component);
                var matchingEntries = entriesByPathAndType[(path, component.GetType().Name)];
                foreach (var (name, value) in matchingEntries.SelectMany(entry => entry.Props))
                {
                    if (props.TryGetValue(name, out var prop)) PropState.RestoreValue(prop, value);
                }
                // Create the children that depend on these props before the traversal reaches them.
                component.FlushBindings();
            }
        }

        public static string SerializeEntries(List<Entry> entries) =>
            Json.ToText(entries.Select(entry => new Dictionary<string, object?>
            {
                ["TreePath"] = entry.TreePath,
                ["TypeName"] = entry.TypeName,
                ["Props"] = entry.Props,
            }));

        public static List<Entry> DeserializeEntries(string json) =>
            JsonNode.ParseText(json).Items.Select(node => new Entry
            {
                TreePath = node["TreePath"].Text,
                TypeName = node["TypeName"].Text,
                Props = node["Props"].Fields,
            }).ToList();

        static Dictionary<string, IProp> GetPublicProps(SusComponent component) =>
            PropState.GetProps(component)
                .Where(pair => pair.Field.IsPublic && PropState.CanEncode(pair.Prop.ValueType))
                .ToDictionary(pair => pair.Field.Name, pair => pair.Prop);

        static IEnumerable<(string Path, SusComponent Component)> FindComponents(VisualElement element, string path)
        {
            if (element is SusComponent component) yield return (path, component);
            for (var i = 0; i < element.hierarchy.childCount; i++)
            {
                foreach (var match in FindComponents(element.hierarchy[i], path == "" ? $"{i}" : $"{path}/{i}"))
                    yield return match;
            }
        }
    }
}
#endif
