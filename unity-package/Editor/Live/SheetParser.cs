#nullable enable
using System;
using System.Linq;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core.Editor
{
    /// <summary>Creates a style sheet from text, by reflection, because Unity's importer is internal.</summary>
    internal static class SheetParser
    {
        const string ImporterTypeName = "UnityEditor.UIElements.StyleSheets.StyleSheetImporterImpl";

        /// <summary>Logs a warning and returns null if <paramref name="text"/> has errors.</summary>
        public static StyleSheet? ParseSheet(string text, string name)
        {
            var importerType = NameResolver.GetLoadedAssemblies()
                .Select(assembly => assembly.GetType(ImporterTypeName))
                .FirstOrDefault(type => type != null);
            if (importerType == null)
                throw new NotSupportedException(
                    "This Unity version cannot parse USS text. Save the .sharq file instead.");
            var sheet = ScriptableObject.CreateInstance<StyleSheet>();
            (sheet.name, sheet.hideFlags) = (name, HideFlags.DontSave);
            importerType.GetMethod("Import", new[] { typeof(StyleSheet), typeof(string) })
                .Invoke(Activator.CreateInstance(importerType), new object[] { sheet, text });
            if (!sheet.importedWithErrors) return sheet;
            ConsoleLog.WriteMessage("warning", $"The USS text for {name}.uss has errors. The sheet is unchanged.");
            return null;
        }
    }
}
