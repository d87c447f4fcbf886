#nullable enable
using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;

namespace Sharq.Core.Editor
{
    internal sealed class SharqPostprocessor : AssetPostprocessor
    {
        /// <summary>Receives the asset path. Not an event, whose accessors add JIT time to each reload.</summary>
        public static Action<string>? SheetImported;

        // Only this overload may exist: Unity prefers the shorter one, and skips it when no asset has changed.
        static void OnPostprocessAllAssets(
            string[] importedPaths, string[] deletedPaths, string[] movedPaths, string[] movedFromPaths,
            bool didDomainReload)
        {
            if (AssetDatabase.IsAssetImportWorkerProcess()) return;
            foreach (var path in importedPaths)
            {
                if (path.EndsWith(".uss", StringComparison.OrdinalIgnoreCase)) SheetImported?.Invoke(path);
            }
            var paths = new List<string>(importedPaths);
            paths.AddRange(deletedPaths);
            paths.AddRange(movedPaths);
            paths.AddRange(movedFromPaths);
            // A new domain starts with a refresh, which covers these paths too.
            if (Shim.Host == null) Shim.StartHost(paths.ToArray());
            else if (paths.Count > 0) Shim.OnAssetsChanged(paths.ToArray());
        }
    }

    /// <summary>Stops a player build if the generated UI is stale or has errors.</summary>
    internal sealed class PlayerBuildCheck : IPreprocessBuildWithReport
    {
        public int callbackOrder => -1000;

        public void OnPreprocessBuild(BuildReport report)
        {
            Shim.WaitForStart();
            var reply = Shim.SendRequest(new Request("check"));
            if (reply == null)
                ConsoleLog.WriteMessage(
                    "warning",
                    "Python is not available, so this build uses the generated files without checking them.");
            else if (!string.IsNullOrEmpty(reply.fail))
                throw new BuildFailedException(reply.fail);
            else if (!reply.ok)
                throw new BuildFailedException(
                    "uibridge could not check the generated files. See the errors in the Console.");
        }
    }
}
