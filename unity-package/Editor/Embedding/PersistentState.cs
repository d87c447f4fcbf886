#nullable enable
using System;

namespace UiBridge.Embedding
{
    /// <summary>
    /// The state that outlives this assembly. It is stored in the AppDomain's data, which a CoreCLR hotload preserves,
    /// so values must be of framework types. Mono replaces the AppDomain, so there the strings are exported as text.
    /// </summary>
    internal static class PersistentState
    {
        public const string IdentityKey = "uibridge.identity";
        public const string StartCountKey = "uibridge.starts";
        public const string EmbeddingAttemptKey = "uibridge.embedding-tried";
        public const string EmbeddedKey = "uibridge.embedded";
        public const string ChildKey = "uibridge.child";
        public const string InterpreterKey = "uibridge.interpreter";
        public const string CodeDirectoryKey = "uibridge.code";

        static string[] Keys => new[]
        {
            IdentityKey, StartCountKey, EmbeddingAttemptKey, EmbeddedKey, ChildKey, InterpreterKey, CodeDirectoryKey,
        };

        public static bool IsMono => Type.GetType("Mono.Runtime") != null;

        public static object? GetValue(string key) => AppDomain.CurrentDomain.GetData(key);

        public static void SetValue(string key, object? value) => AppDomain.CurrentDomain.SetData(key, value);

        /// <summary>
        /// A lock shared with earlier builds of this assembly, whose threads a hotload leaves running.
        /// </summary>
        public static object GetSharedLock(string name)
        {
            lock (AppDomain.CurrentDomain)
            {
                if (GetValue(name) == null) SetValue(name, new object());
                return GetValue(name)!;
            }
        }

        public static string ExportStrings()
        {
            var text = "";
            foreach (var key in Keys)
                if (GetValue(key) is string value) text += key + "\n" + value + "\n";
            return text;
        }

        public static void ImportStrings(string? text)
        {
            var lines = (text ?? "").Split('\n');
            for (var i = 0; i + 1 < lines.Length; i += 2) SetValue(lines[i], lines[i + 1]);
        }
    }
}
