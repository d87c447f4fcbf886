#nullable enable
using UnityEditor;
using UnityEngine;

namespace UiBridge
{
    /// <summary>The only class of this package that is compiled while sus-core is installed.</summary>
    internal static class SusCoreConflictWarning
    {
        const string LoggedKey = "uibridge.stood-down";

        [InitializeOnLoadMethod]
        static void LogWarningOnce()
        {
            if (AssetDatabase.IsAssetImportWorkerProcess() || SessionState.GetBool(LoggedKey, false)) return;
            SessionState.SetBool(LoggedKey, true);
            Debug.LogWarning(
                "[uibridge] Disabled, because sus-core (com.sharq-it.sus.core) is installed: both define Sharq.Core " +
                "and both would compile your .sharq files. Remove one of the two packages.");
        }
    }
}
