#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace Sharq.Core.Editor
{
    /// <summary>Raised after an edit has been compiled, and before it is applied to the running components.</summary>
    public static class SharqCompileEvents
    {
        /// <summary>The class, and the asset paths of its changed sheets.</summary>
        public static event Action<string, string[]>? OnUssGenerated;

        public static event Action<string>? OnUssDeleted;

        /// <summary>The class and its plan. It is not raised when the script has changed too.</summary>
        public static event Action<string, string>? OnTemplateChanged;

        internal static void RaiseEvents(LiveUpdate update)
        {
            if (update.sheets.Length > 0)
                OnUssGenerated?.Invoke(update.className, Array.ConvertAll(update.sheets, sheet => sheet.path));
            if (update.removedSheets.Length > 0) OnUssDeleted?.Invoke(update.className);
            if (update.plan != "") OnTemplateChanged?.Invoke(update.className, update.plan);
        }
    }

    /// <summary>
    /// Applies the hot-reload updates in Python's replies. Mono JIT-compiles the initialization after each domain
    /// reload, so it must stay small.
    /// </summary>
    internal static class LiveEdits
    {
        const string DeferredClassesKey = "uibridge.live.owed", PlanKeyPrefix = "uibridge.live.plan.";

        /// <summary>The plan of each class's last edit, which is newer than the code in this domain.</summary>
        static readonly Dictionary<string, LiveTemplate?> s_latestPlans = new();

        [InitializeOnLoadMethod]
        static void SubscribeToEvents()
        {
            if (AssetDatabase.IsAssetImportWorkerProcess()) return;
            SusRuntimeHotReload.StyleSheetFromUss = SheetParser.ParseSheet;
            SusBootstrap.IsEditorSkinLight = () => !EditorGUIUtility.isProSkin;
            Shim.Replied += OnReply;
            SharqPostprocessor.SheetImported = OnSheetImported;
            EditorApplication.playModeStateChanged += ResetBeforePlay;
            // The game's OnEnable builds its UI before the first request, so this cannot wait for Python.
            if (SessionState.GetString(DeferredClassesKey, "") != "") InstallStoredPlans();
        }

        /// <summary>Unity may enter Play mode without a domain reload, which is the default from 6000.6.</summary>
        static void ResetBeforePlay(PlayModeStateChange change)
        {
            if (change != PlayModeStateChange.ExitingEditMode) return;
            SusRuntimeHotReload.ResetStaticState();
            SusRuntimeHotReload.StyleSheetFromUss = SheetParser.ParseSheet;
            foreach (var entry in s_latestPlans) LiveTemplate.SetInstalled(entry.Key, entry.Value);
            foreach (var component in SusComponent.GetInstances())
            {
                if (component.panel != null) component.ApplyInstalledTemplate();
            }
        }

        static void OnReply(Reply reply)
        {
            if (reply.live is not { } live) return;
            if (live.hasSettings) StateRestorer.IsEnabled = live.preserveState;
            if (live.updates?.Length > 0) ApplyUpdates(live.updates);
        }

        /// <summary>Applies a new sheet to the components that failed to load it earlier.</summary>
        static void OnSheetImported(string assetPath)
        {
            if (!ComponentStyleSheets.WasMissing(System.IO.Path.GetFileNameWithoutExtension(assetPath))) return;
            EditorApplication.delayCall -= SwapAllSheets;
            EditorApplication.delayCall += SwapAllSheets;
            ComponentStyleSheets.ClearCache();
        }

        static void SwapAllSheets() => SusRuntimeHotReload.ReloadStyleSheets(null);

        static void ApplyUpdates(LiveUpdate[] updates)
        {
            foreach (var update in updates)
            {
                SharqCompileEvents.RaiseEvents(update);
                if (update.sheets.Length > 0 || update.removedSheets.Length > 0) SwapSheets(update.className);
                if (update.discardStoredPlan) SetStoredPlan(update.className, null);
                if (update.plan != "") ApplyPlan(update);
            }
            RemoteUpdates.SendUpdates(updates);
        }

        static void SwapSheets(string className)
        {
            ComponentStyleSheets.Overrides.Clear();
            SusRuntimeHotReload.ReloadStyleSheets(className);
            // An import that was requested inside a postprocessor can still be pending.
            EditorApplication.delayCall += () => SusRuntimeHotReload.ReloadStyleSheets(className);
        }

        static void ApplyPlan(LiveUpdate update)
        {
            if (SusRuntimeHotReload.TryApplyTemplate(new LiveTemplate(update.plan), out _) is { } error)
            {
                if (update.warnOnPlanError) LogPlanError(error);
                return;
            }
            s_latestPlans[update.className] = LiveTemplate.GetInstalled(update.className);
            if (update.storePlanDuringPlay) SetStoredPlan(update.className, update.plan);
        }

        static void LogPlanError(PlanError error) => ConsoleLog.WriteDiagnostic(new Diagnostic
        {
            path = error.Path ?? "", line = error.Line, column = 1,
            severity = "warning", code = error.Code, message = error.Message,
        });

        static string[] GetDeferredClassNames() =>
            SessionState.GetString(DeferredClassesKey, "")
                .Split(new[] { '\n' }, StringSplitOptions.RemoveEmptyEntries);

        /// <summary>Stores <paramref name="plan"/> across domain reloads. Null deletes the stored plan.</summary>
        static void SetStoredPlan(string className, string? plan)
        {
            var otherNames = GetDeferredClassNames().Where(name => name != className);
            SessionState.SetString(
                DeferredClassesKey, string.Join("\n", plan == null ? otherNames : otherNames.Append(className)));
            if (plan == null) SessionState.EraseString(PlanKeyPrefix + className);
            else SessionState.SetString(PlanKeyPrefix + className, plan);
        }

        static void InstallStoredPlans()
        {
            foreach (var className in GetDeferredClassNames())
            {
                // A stored plan expires when Play mode ends, even if another process wrote the C#.
                if (!EditorApplication.isPlayingOrWillChangePlaymode) SetStoredPlan(className, null);
                else
                {
                    s_latestPlans[className] = new LiveTemplate(SessionState.GetString(PlanKeyPrefix + className, ""));
                    LiveTemplate.SetInstalled(className, s_latestPlans[className]);
                }
            }
        }
    }
}
