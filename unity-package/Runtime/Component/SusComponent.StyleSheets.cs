#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    // The component's own style sheets.
    public abstract partial class SusComponent
    {
        StyleSheet[] _componentSheets = Array.Empty<StyleSheet>();

        /// <summary>
        /// Reloads all of the component's style sheets. <paramref name="suffixes"/> is ignored, because the order of
        /// the sheets must be preserved.
        /// </summary>
        public void ReloadCompanionStyleSheets(ICollection<string>? suffixes = null)
        {
            ComponentStyleSheets.ClearCache();
            LoadCompanionStyleSheets();
        }

        protected void LoadCompanionStyleSheets()
        {
            var sheets = new List<StyleSheet>();
            for (var i = 0; i < styleSheets.count; i++) sheets.Add(styleSheets[i]);
            // Sheets that a script added keep their order relative to the component's sheets.
            bool IsComponentSheet(StyleSheet sheet) =>
                Array.Exists(_componentSheets, componentSheet => ReferenceEquals(componentSheet, sheet));
            var insertIndex = sheets.FindIndex(IsComponentSheet);
            sheets.RemoveAll(IsComponentSheet);
            sheets.InsertRange(
                insertIndex < 0 ? sheets.Count : insertIndex,
                _componentSheets = ComponentStyleSheets.GetSheets(GetType()));
            // A sheet whose file was deleted equals null, and cannot be removed individually.
            styleSheets.Clear();
            foreach (var sheet in sheets)
            {
                if (sheet != null) styleSheets.Add(sheet);
            }
        }
    }
}
