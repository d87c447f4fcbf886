#nullable enable
using UnityEditor;

namespace Sharq.Core.Editor
{
    /// <summary>Sends the UI state to Python before a domain reload, and executes its restore commands after.</summary>
    internal static class StateRestorer
    {
        const string PendingStateKey = "uibridge.live.waiting";

        // A tree can be rebuilt late, and the first frames after a reload are slow, so both limits must be exceeded.
        const int MinRestoreTicks = 60;
        const double RestoreTimeoutSeconds = 5;

        static int s_tickCount;
        static double s_deadline;
        static string? s_lastCaptureJson;

        public static bool IsEnabled { get; set; }

        [InitializeOnLoadMethod]
        static void SubscribeToEvents()
        {
            if (AssetDatabase.IsAssetImportWorkerProcess()) return;
            Shim.Unloading += SaveState;
            EditorApplication.playModeStateChanged += CheckPreference;
            EditorApplication.playModeStateChanged += DiscardStateOfEndedSession;
            if (SessionState.GetBool(PendingStateKey, false)) EditorApplication.update += RestoreState;
        }

        static void CheckPreference(PlayModeStateChange change)
        {
            if (change != PlayModeStateChange.EnteredPlayMode || !IsEnabled ||
                EditorPrefs.GetInt("ScriptCompilationDuringPlay", 0) == 0) return;
            ConsoleLog.WarnOnce(
                "recompile", "To keep the UI's state through a script edit in Play mode, set Preferences > General > " +
                "Script Changes While Playing to 'Recompile And Continue Playing'. " +
                "Template and style edits apply either way.");
        }

        /// <summary>Without a domain reload, pending state would be restored in the next Play session.</summary>
        static void DiscardStateOfEndedSession(PlayModeStateChange change)
        {
            if (change == PlayModeStateChange.ExitingPlayMode) StopRestoring();
        }

        static void SaveState()
        {
            if (!IsEnabled || !SusComponent.HasInstances) return;
            // After two consecutive reloads, keep the pending state: the current trees were never restored.
            if (SessionState.GetBool(PendingStateKey, false) && s_tickCount == 0) return;
            var data = LiveRequest.SendData("live.save", StateHosts.CaptureState().ToJson());
            SessionState.SetBool(PendingStateKey, data["hasPendingState"].IsTrue);
        }

        static void RestoreState()
        {
            if (!Shim.IsReady) return;
            if (s_tickCount++ == 0) s_deadline = EditorApplication.timeSinceStartup + RestoreTimeoutSeconds;
            var isPending = IsEnabled &&
                (s_tickCount < MinRestoreTicks || EditorApplication.timeSinceStartup < s_deadline);
            // Restored props can create more components, which are then restored in the same frame.
            while (isPending && StateHosts.CaptureState() is var capture &&
                capture.ToJson() is var json && json != s_lastCaptureJson)
            {
                var data = LiveRequest.SendData("live.restore", s_lastCaptureJson = json);
                isPending = data["hasPendingState"].IsTrue;
                capture.RestoreState(data["commands"]);
                if (data["commands"].Items.Length == 0) break;
                s_lastCaptureJson = null;
            }
            if (!isPending) StopRestoring();
        }

        static void StopRestoring()
        {
            SessionState.SetBool(PendingStateKey, false);
            EditorApplication.update -= RestoreState;
        }
    }
}
