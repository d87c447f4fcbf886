#nullable enable
using UnityEditor;
using UnityEngine;

namespace Sharq.Core.Editor
{
    /// <summary>Messages for Unity's Console, without stack traces, which would only list this class.</summary>
    internal static class ConsoleLog
    {
        public static void WriteMessage(string severity, string text) =>
            LogText(severity, null, "[uibridge] " + EscapeRichText(text));

        /// <summary>Logs <paramref name="text"/> unless it was the last one for <paramref name="key"/>.</summary>
        public static void WarnOnce(string key, string text)
        {
            key = "uibridge.said." + key;
            if (SessionState.GetString(key, "") == text) return;
            SessionState.SetString(key, text);
            WriteMessage("warning", text);
        }

        /// <summary>
        /// Logs in MSBuild format, with a link to the line. Selecting the entry shows the file in the Project window.
        /// </summary>
        public static void WriteDiagnostic(Diagnostic diagnostic)
        {
            var path = diagnostic.path;
            var line = diagnostic.line;
            var text = EscapeRichText(
                $"{path}({line},{diagnostic.column}): {diagnostic.severity} {diagnostic.code}: {diagnostic.message}");
            if (!Application.isBatchMode && path.IndexOfAny(new[] { '"', '<', '>' }) < 0)
                text += $"\n<a href=\"{path}\" line=\"{line}\">{path}:{line}</a>";
            if (!string.IsNullOrWhiteSpace(diagnostic.excerpt))
                text += "\n" + EscapeRichText(diagnostic.excerpt.Trim());
            LogText(diagnostic.severity, AssetDatabase.LoadAssetAtPath<Object>(path), text);
        }

        static void LogText(string severity, Object? context, string text)
        {
            var type = severity == "error" ? LogType.Error : severity == "warning" ? LogType.Warning : LogType.Log;
            Debug.LogFormat(type, LogOption.NoStacktrace, context, "{0}", text);
        }

        /// <summary>
        /// Inserts a zero-width space after each "&lt;", so that the Console does not parse a tag as rich text.
        /// </summary>
        static string EscapeRichText(string text) =>
            Application.isBatchMode ? text : text.Replace("<", "<\u200B");
    }
}
