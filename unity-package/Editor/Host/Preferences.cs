#nullable enable
using UiBridge.Embedding;
using UnityEditor;

namespace Sharq.Core.Editor
{
    /// <summary>Settings that are stored per machine, not per project.</summary>
    internal static class Preferences
    {
        const string PythonKey = "uibridge.Python", ChildProcessKey = "uibridge.ChildProcess";

        public static string Python
        {
            get => EditorPrefs.GetString(PythonKey, "");
            // Windows puts quotes around a path that is copied from Explorer.
            set => EditorPrefs.SetString(PythonKey, value.Trim().Trim('"'));
        }

        public static bool ChildProcess
        {
            get => EditorPrefs.GetBool(ChildProcessKey, false);
            set => EditorPrefs.SetBool(ChildProcessKey, value);
        }

        public static void ApplyTo(PythonOptions options)
        {
            if (Python != "") options.Python = Python;
            options.ChildProcess |= ChildProcess;
        }
    }
}
