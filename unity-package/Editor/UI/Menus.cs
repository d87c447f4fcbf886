#nullable enable
using System;
using System.IO;
using System.Threading.Tasks;
using UnityEditor;
using UnityEngine;

namespace Sharq.Core.Editor
{
    internal static class Menus
    {
        [MenuItem("Window/SUS/Sharq/Regenerate All")]
        public static void RegenerateAll() => GenerateOutputs(new Request("regenerate"));

        [MenuItem("Sharq/Generate All Packages")]
        static void GenerateAllPackages() => GenerateOutputs(new RegenerateRequest("*"));

        [MenuItem("Sharq/Generate Package…")]
        static void OpenPackageWindow() => EditorWindow.GetWindow<PackageWindow>("Generate Package");

        [MenuItem("Window/SUS/Sharq/Settings")]
        static void OpenSettings() => SettingsService.OpenProjectSettings(SettingsPage.Path);

        [MenuItem("Window/SUS/Sharq/Self-Check")]
        public static void RunSelfCheck()
        {
            Shim.RetryIfFailed();
            var report = Shim.Host!.RunSelfCheck();
            if (Application.isBatchMode) LogSelfCheck(report);
            else EditorApplication.update += LogWhenDone;

            void LogWhenDone()
            {
                if (!report.IsCompleted) return;
                EditorApplication.update -= LogWhenDone;
                LogSelfCheck(report);
            }
        }

        [MenuItem("Assets/Create/Sharq Component", false, 81)]
        static void CreateComponent()
        {
            var selectedPaths = Array.ConvertAll(Selection.assetGUIDs, AssetDatabase.GUIDToAssetPath);
            var reply = SendUserRequest(new Request("install.new_component") { paths = selectedPaths });
            if (reply == null || !reply.ok) return;
            ProjectWindowUtil.CreateScriptAssetFromTemplateFile(
                Path.Combine(Shim.PackageDirectory, "Editor", "NewComponent.sharq.txt"),
                JsonUtility.FromJson<PathReply>(reply.Json).path);
        }

        public static void GenerateOutputs(Request request)
        {
            EditorUtility.DisplayProgressBar("uibridge", "Compiling components", 0.5f);
            try
            {
                var reply = SendUserRequest(request);
                if (reply != null && reply.ok)
                    ConsoleLog.WriteMessage(
                        "info", $"Done. Files changed: {reply.written.Length + reply.deleted.Length}.");
            }
            finally
            {
                EditorUtility.ClearProgressBar();
            }
        }

        /// <summary>Sends <paramref name="request"/>, or logs the reason that it cannot be sent.</summary>
        static Reply? SendUserRequest(Request request)
        {
            Shim.RetryIfFailed();
            if (Shim.IsStarting)
                ConsoleLog.WriteMessage(
                    "info", "Python is starting. Try again when the progress in the status bar has ended.");
            return Shim.SendRequest(request);
        }

        static void LogSelfCheck(Task<string> report)
        {
            var text = report.Result;
            ConsoleLog.WriteMessage(text.Contains("failed: ") ? "warning" : "info", "Self-check\n" + text);
        }
    }
}
