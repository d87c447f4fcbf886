#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Threading.Tasks;
using UiBridge.Embedding;
using UnityEditor;
using UnityEngine;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;
using PackageSource = UnityEditor.PackageManager.PackageSource;

namespace Sharq.Core.Editor
{
    /// <summary>Forwards the editor's events to Python, and applies each reply. Main thread only.</summary>
    internal static class Shim
    {
        const string PackageName = "com.uibridge.sharq";
        const string SuspendedKey = "uibridge.suspended", RefreshedStartCountKey = "uibridge.warm";
        const string StoredReplyKey = "uibridge.unapplied";

        static readonly List<string> pathsChangedDuringStart = new List<string>();
        static string? projectDirectory, packageVersion, pollRequestJson, idleReplyJson;
        static bool pollRequestIsPlaying, shouldAlwaysLogFailure;
        static Task<string>? firstRefresh;

        /// <summary>Raised once per domain, after its refresh.</summary>
        public static event Action? Ready;

        /// <summary>Raised for each reply that is not idle, after its files are imported.</summary>
        public static event Action<Reply>? Replied;

        /// <summary>Raised before a domain reload, while <see cref="SendRequest"/> still works.</summary>
        public static event Action? Unloading;

        /// <summary>Null until <see cref="StartHost"/>, which precedes every request.</summary>
        public static PythonHost? Host { get; private set; }

        /// <summary>Whether Python is running and the first refresh has completed.</summary>
        public static bool IsReady { get; private set; }

        public static bool IsStarting => firstRefresh != null;

        public static string ProjectDirectory => projectDirectory ??= Path.GetDirectoryName(Application.dataPath);

        public static string? PackageDirectory { get; private set; }

        [InitializeOnLoadMethod]
        static void SubscribeToEvents()
        {
            if (AssetDatabase.IsAssetImportWorkerProcess()) return;
            EditorApplication.update += OnUpdate;
            EditorApplication.quitting += () => Host?.StopPython();
            AssemblyReloadEvents.beforeAssemblyReload += SuspendHost;
            UnityEditor.PackageManager.Events.registeredPackages += _ => SendRequest(CreateRefreshRequest());
            // The first build request after Play mode makes Python write the deferred C#.
            EditorApplication.playModeStateChanged += change =>
            {
                if (change == PlayModeStateChange.EnteredEditMode) SendRequest(new Request("poll"));
            };
        }

        /// <summary>Calls Python and applies its reply. Returns null if Python is not ready.</summary>
        public static Reply? SendRequest(Request request) =>
            IsReady ? ApplyReply(CallPython(ToJson(request))) : null;

        /// <summary>
        /// Connects to Python and checks freshness: synchronously if Python is running, else in the background.
        /// </summary>
        /// <param name="importedPaths">The assets imported during the reload, or null if unknown.</param>
        public static void StartHost(string[]? importedPaths = null)
        {
            var package = PackageInfo.FindForPackageName(PackageName);
            packageVersion = package?.version;
            PackageDirectory = package?.resolvedPath ?? Path.Combine(ProjectDirectory, "Packages", PackageName);
            var options = new PythonOptions
            {
                SourcesDirectory = Path.Combine(PackageDirectory, "Python~"),
                CacheDirectory = Path.Combine(ProjectDirectory, "Library", "uibridge", "python"),
                SuspendedState = Host == null ? SessionState.GetString(SuspendedKey, "") : null,
            };
            Preferences.ApplyTo(options);
            Host = new PythonHost(options);
            ApplyStoredReply();
            if (Host.State == HostState.Ready && SessionState.GetInt(RefreshedStartCountKey, 0) == Host.StartCount)
            {
                var refresh = CreateRefreshRequest();
                refresh.paths = importedPaths;
                refresh.reloaded = importedPaths != null;
                EnterReadyState(CallPython(ToJson(refresh)));
                return;
            }
            firstRefresh = Host.SendRequestAsync(ToJson(CreateRefreshRequest()));
            if (Application.isBatchMode) FinishStart();
        }

        /// <summary>Blocks until Python has started or failed.</summary>
        public static void WaitForStart()
        {
            if (Host == null) StartHost();
            if (firstRefresh != null) FinishStart();
        }

        /// <summary>
        /// For user actions. If Python has failed, starts it again and logs any failure, even a repeated one.
        /// </summary>
        public static void RetryIfFailed()
        {
            if (firstRefresh != null || IsReady) return;
            shouldAlwaysLogFailure = true;
            StartHost();
        }

        public static void OnAssetsChanged(string[] paths)
        {
            if (IsReady) SendRequest(new Request("changed") { paths = paths });
            else if (firstRefresh != null) pathsChangedDuringStart.AddRange(paths);
            else if (Array.Exists(paths, path => path.EndsWith(".sharq", StringComparison.OrdinalIgnoreCase)))
                RetryIfFailed();
        }

        static void OnUpdate()
        {
            if (EditorApplication.isUpdating) return;
            if (Host == null) StartHost();
            else if (IsReady) PollChanges();
            else if (firstRefresh == null) return;
            else if (firstRefresh.IsCompleted) FinishStart();
            else StartProgress.ShowStep(Host.State == HostState.Starting ? Host.Progress : "Checking components");
        }

        /// <summary>Runs on every tick, so the idle case neither serializes nor parses JSON.</summary>
        static void PollChanges()
        {
            if (pollRequestJson == null || pollRequestIsPlaying != EditorApplication.isPlayingOrWillChangePlaymode)
            {
                pollRequestJson = ToJson(new Request("poll"));
                pollRequestIsPlaying = EditorApplication.isPlayingOrWillChangePlaymode;
            }
            var json = CallPython(pollRequestJson);
            if (json != idleReplyJson && ApplyReply(json)?.idle == true) idleReplyJson = json;
            if (!IsReady || SessionState.GetInt(RefreshedStartCountKey, 0) == Host!.StartCount) return;
            // The child process exited, and its replacement has no watcher yet.
            SessionState.SetInt(RefreshedStartCountKey, Host.StartCount);
            SendRequest(CreateRefreshRequest());
        }

        static void FinishStart()
        {
            var json = TryCallPython(TakeFirstRefreshReply);
            LogHostWarnings();
            EnterReadyState(json);
        }

        static string TakeFirstRefreshReply()
        {
            var task = firstRefresh!;
            firstRefresh = null;
            StartProgress.ShowStep(null);
            return task.GetAwaiter().GetResult();
        }

        static void EnterReadyState(string? replyJson)
        {
            var changedPaths = pathsChangedDuringStart.ToArray();
            pathsChangedDuringStart.Clear();
            if (replyJson == null) return;
            SessionState.SetInt(RefreshedStartCountKey, Host!.StartCount);
            IsReady = true;
            ApplyReply(replyJson);
            if (changedPaths.Length > 0) OnAssetsChanged(changedPaths);
            Ready?.Invoke();
        }

        static void SuspendHost()
        {
            if (Host == null) return;
            try
            {
                Unloading?.Invoke();
            }
            finally
            {
                IsReady = false;
                SessionState.SetString(SuspendedKey, Host.SuspendRequests());
                LogHostWarnings();
                if (firstRefresh != null) StoreFirstRefreshReply();
            }
        }

        /// <summary>
        /// Stores the reply for the next domain, which must import the files that the refresh wrote.
        /// </summary>
        static void StoreFirstRefreshReply()
        {
            try
            {
                SessionState.SetString(StoredReplyKey, TakeFirstRefreshReply());
            }
            catch (PythonException)
            {
                // The reload cancelled the start. The next domain starts Python again.
            }
        }

        static void ApplyStoredReply()
        {
            var json = SessionState.GetString(StoredReplyKey, "");
            if (json == "") return;
            SessionState.EraseString(StoredReplyKey);
            AssetUpdates.ApplyReply(JsonUtility.FromJson<Reply>(json));
        }

        static RefreshRequest CreateRefreshRequest() => new RefreshRequest
        {
            watch = !Application.isBatchMode,
            packages = Array.ConvertAll(PackageInfo.GetAllRegisteredPackages(), package => new RegisteredPackage
            {
                name = package.name, resolvedPath = package.resolvedPath, source = GetSourceName(package.source),
            }),
        };

        // Enum.ToString would cost a millisecond of JIT after each reload.
        static string GetSourceName(PackageSource source) =>
            source == PackageSource.Embedded ? "Embedded" : source == PackageSource.Local ? "Local" : "Other";

        static string ToJson(Request request)
        {
            request.project = ProjectDirectory;
            request.version = packageVersion;
            request.playing = EditorApplication.isPlayingOrWillChangePlaymode;
            var json = JsonUtility.ToJson(request);
            return request.DataJson == null ? json : json.Insert(json.Length - 1, ",\"data\":" + request.DataJson);
        }

        static string? CallPython(string request) => TryCallPython(() => Host!.SendRequest(request));

        /// <summary>Logs a warning and returns null if Python is unavailable.</summary>
        static string? TryCallPython(Func<string> call)
        {
            try
            {
                return call();
            }
            catch (PythonException error)
            {
                IsReady = false;
                if (shouldAlwaysLogFailure) ConsoleLog.WriteMessage("warning", error.Message);
                else ConsoleLog.WarnOnce("python", error.Message);
                shouldAlwaysLogFailure = false;
                return null;
            }
        }

        static Reply? ApplyReply(string? json)
        {
            if (json == null) return null;
            var reply = JsonUtility.FromJson<Reply>(json);
            reply.Json = json;
            if (reply.idle) return reply;
            AssetUpdates.ApplyReply(reply);
            foreach (var diagnostic in reply.diagnostics) ConsoleLog.WriteDiagnostic(diagnostic);
            foreach (var line in reply.log) ConsoleLog.WriteMessage(line.severity, line.text);
            Replied?.Invoke(reply);
            if (reply.checkOut?.Length > 0)
            {
                AssetDatabase.MakeEditable(reply.checkOut);
                SendRequest(new Request("retry"));
            }
            return reply;
        }

        static void LogHostWarnings()
        {
            while (Host!.TryTakeWarning(out var warning)) ConsoleLog.WriteMessage("warning", warning);
        }
    }
}
