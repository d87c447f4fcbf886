#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>Loads and caches the style sheets of component types.</summary>
    internal static class ComponentStyleSheets
    {
        public const string ResourceDirectory = "SusRuntime/";

        // In ascending precedence. The empty suffix is the hand-written sheet.
        static readonly string[] s_suffixes = { "_static.g", "_scoped.g", ".g", "" };
        static readonly Dictionary<Type, StyleSheet[]> s_sheetCache = new();
        static readonly HashSet<string> s_missingNames = new(StringComparer.OrdinalIgnoreCase);

        /// <summary>
        /// Sheets that hot reload parsed from text, by class name and suffix. A null value means deleted.
        /// </summary>
        public static Dictionary<string, StyleSheet?> Overrides { get; } = new();

        public static void ClearCache() => s_sheetCache.Clear();

        /// <summary>Whether loading the sheet <paramref name="name"/>, without <c>.uss</c>, failed.</summary>
        public static bool WasMissing(string name) => s_missingNames.Contains(name);

        /// <summary>
        /// Returns the sheets of <paramref name="type"/>, or else those of the nearest base class that has any.
        /// </summary>
        public static StyleSheet[] GetSheets(Type type)
        {
            if (type == typeof(SusComponent)) return Array.Empty<StyleSheet>();
            // Unity destroys a sheet that is deleted or unloaded, after which it equals null.
            if (s_sheetCache.TryGetValue(type, out var sheets) && Array.TrueForAll(sheets, sheet => sheet != null))
                return sheets;
            var name = type.GetCustomAttribute<SusStyleSheetsAttribute>()?.Name ?? type.Name;
            sheets =
                s_suffixes.Select(suffix => FindSheet(type, name, suffix)).Where(sheet => sheet != null).ToArray()!;
            return s_sheetCache[type] = sheets.Length > 0 ? sheets : GetSheets(type.BaseType);
        }

        static StyleSheet? FindSheet(Type type, string name, string suffix)
        {
            if (Overrides.TryGetValue(type.FullName + suffix, out var sheet)) return sheet;
            sheet = LoadSheet(name + suffix);
            // A hand-written sheet may omit the namespace.
            return sheet == null && suffix == "" && name != type.Name ? LoadSheet(type.Name) : sheet;
        }

        static StyleSheet? LoadSheet(string name)
        {
            var sheet = Resources.Load<StyleSheet>(ResourceDirectory + name);
            if (sheet == null) s_missingNames.Add(name);
            else s_missingNames.Remove(name);
            return sheet;
        }
    }
}
