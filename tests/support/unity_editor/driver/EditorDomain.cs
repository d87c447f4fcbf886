using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using UnityEditor;
using UnityEditor.Build;
using UnityEngine;

// JsonUtility assigns and reads the fields.
#pragma warning disable CS0649

namespace UnityDouble
{
    /// <summary>One scripting domain of the editor. The host's root domain passes it each command as JSON.</summary>
    internal static class EditorDomain
    {
        [Serializable]
        sealed class Command
        {
            public string method;
            public string[] arguments;
        }

        [Serializable]
        sealed class Reply
        {
            public string result, error;
            public bool needsCompile;
            public string[] logTypes, logTexts, events;
        }

        public static string ExecuteCommand(string json)
        {
            var command = JsonUtility.FromJson<Command>(json);
            var reply = new Reply();
            try
            {
                reply.result = Convert.ToString(InvokeCommand(command), CultureInfo.InvariantCulture);
            }
            catch (Exception error)
            {
                reply.error = ((error as TargetInvocationException)?.InnerException ?? error).ToString();
            }
            lock (Logs.Entries)
            {
                reply.logTypes = Logs.Entries.ConvertAll(entry => entry.Type.ToString()).ToArray();
                reply.logTexts = Logs.Take().ToArray();
            }
            reply.needsCompile = Native.State.scriptsChanged && Native.State.reloadLocks == 0;
            reply.events = Native.State.events.ToArray();
            Native.State.events.Clear();
            return JsonUtility.ToJson(reply);
        }

        static object InvokeCommand(Command command)
        {
            var dot = command.method.LastIndexOf('.');
            var type = dot < 0 ? typeof(EditorCommands) : ScriptAssemblies.FindType(command.method.Substring(0, dot));
            var method = type == null ? null : Array.Find(type.GetMethods(ScriptAssemblies.AnyStatic), candidate =>
                candidate.Name == command.method.Substring(dot + 1) && candidate.GetParameters().Length == command.arguments.Length);
            if (method == null) throw new MissingMethodException(command.method);
            return method.Invoke(null, Array.ConvertAll(method.GetParameters(), p => ParseArgument(command.arguments[p.Position], p.ParameterType)));
        }

        internal static object ParseArgument(string text, Type type) =>
            type.IsEnum ? Enum.Parse(type, text) : Convert.ChangeType(text, type, CultureInfo.InvariantCulture);
    }

    /// <summary>The operations that Unity performs on a domain. tests/support/unity_editor/host.py calls these by name.</summary>
    internal static class EditorCommands
    {
        static Native State => Native.State;

        static void StartDomain(string state, string assemblies)
        {
            Native.LoadState(state);
            Frames.Reset();
            Host.DataPath = Path.Combine(State.project, "Assets");
            Host.IsBatchMode = State.isBatch;
            Host.IsPlaying = State.isPlaying;
            ScriptAssemblies.LoadAssemblies(assemblies.Split(' '));
            Importer.LoadState();
            if (State.assets == "") Importer.ScanAssets();
            State.scriptsChanged = false;
            if (Environment.GetEnvironmentVariable("EDITOR_HOST_WARM_UP") != null) WarmUp();
            foreach (var type in ScriptAssemblies.Types.FindAll(type => type.IsDefined(typeof(InitializeOnLoadAttribute))))
                Native.RaiseEvent((Action)(() => RuntimeHelpers.RunClassConstructor(type.TypeHandle)));
            foreach (var method in ScriptAssemblies.FindMethodsWith<InitializeOnLoadMethodAttribute>()) Native.InvokeProjectCode(method, null);
            foreach (var type in State.windows.ConvertAll(ScriptAssemblies.FindType).FindAll(type => type != null)) EditorWindow.OpenWindow(type);
            Scene.RestoreComponents();
            AssemblyReloadEvents.RaiseAfterReload();
            Importer.RunPostprocessors(didDomainReload: true);
        }

        /// <summary>Unity's side is native code, so a benchmark must exclude the JIT time of the doubles.</summary>
        static void WarmUp()
        {
            var doubleTypes = new[] { typeof(Importer), typeof(Native), typeof(AssetDatabase), typeof(SessionState), typeof(EditorPrefs), typeof(JsonUtility), typeof(Debug), typeof(Logs) };
            foreach (var method in doubleTypes.SelectMany(type => type.GetMethods(ScriptAssemblies.AnyStatic | BindingFlags.DeclaredOnly)))
                if (!method.ContainsGenericParameters) method.MethodHandle.GetFunctionPointer();
            JsonUtility.ToJson(State.packages[0]);
            JsonUtility.ToJson(new Native());
            SessionState.GetInt("", 0);
            UnityEditor.PackageManager.PackageInfo.FindForPackageName("");
            Importer.ImportPath("Assets");
            Importer.ImportPath($"Packages/{State.packages[0].name}/package.json");
            Native.RaiseEvent((Action)(() => { }));
        }

        static string UnloadDomain()
        {
            AssemblyReloadEvents.RaiseBeforeReload();
            State.windows = UnityEngine.Object.Alive.FindAll(instance => instance is EditorWindow).ConvertAll(window => window.GetType().FullName);
            Importer.SaveState();
            return Native.SaveState();
        }

        static void QuitEditor() => EditorApplication.RaiseQuitting();
        static void ScanAssets() => Importer.ScanAssets();
        static void RunPostprocessors() => Importer.RunPostprocessors();
        static void SelectAsset(string path) => Selection.Paths = new[] { path };
        static double TakeBusyTime() => Native.TakeBusyTime();
        static void SetCompilationResult(bool failed) => (State.compilationFailed, State.scriptsChanged) = (failed, false);

        static void RegisterPackages(string json)
        {
            State.packages = JsonUtility.FromJson<Native>(json).packages;
            UnityEditor.PackageManager.Events.RaiseRegisteredPackages();
        }

        static void RunFrames(int frameCount)
        {
            for (var frame = 0; frame < frameCount; frame++)
            {
                if (!State.isBatch) EditorApplication.RunUpdate();
                Frames.Tick();
            }
        }

        static void ChangePlayMode(PlayModeStateChange change)
        {
            if (change == PlayModeStateChange.ExitingEditMode) State.isPlayRequested = true;
            if (change == PlayModeStateChange.ExitingPlayMode) State.isPlayRequested = false;
            if (change == PlayModeStateChange.EnteredPlayMode || change == PlayModeStateChange.EnteredEditMode)
                Host.IsPlaying = State.isPlaying = State.isPlayRequested;
            if (change == PlayModeStateChange.EnteredPlayMode)
                foreach (var assembly in ScriptAssemblies.Assemblies) Host.InitializeOnLoad(assembly);
            EditorApplication.RaisePlayModeStateChanged(change);
        }

        static void RunMenuItem(string path) =>
            Native.InvokeProjectCode(ScriptAssemblies.FindMethodsWith<MenuItem>().Single(m => m.GetCustomAttributes<MenuItem>().Any(i => i.menuItem == path && !i.validate)), null);

        /// <summary>Returns the message of the failure, or an empty string.</summary>
        static string BuildPlayer()
        {
            var steps = ScriptAssemblies.Types.Where(typeof(IPreprocessBuildWithReport).IsAssignableFrom)
                .Select(type => (IPreprocessBuildWithReport)Activator.CreateInstance(type, true));
            try
            {
                foreach (var step in steps.OrderBy(step => step.callbackOrder)) step.OnPreprocessBuild(new UnityEditor.Build.Reporting.BuildReport());
                return "";
            }
            catch (BuildFailedException error)
            {
                return error.Message;
            }
        }

        /// <summary>Returns every path that was imported as a result.</summary>
        static string ImportAsset(string path)
        {
            Importer.ImportHistory.Clear();
            AssetDatabase.ImportAsset(path);
            return string.Join("\n", Importer.ImportHistory);
        }

        static void ReimportDirectory(string directory)
        {
            foreach (var path in Importer.Paths.Where(path => path.StartsWith(directory)).ToArray()) Importer.ImportPath(path, force: true);
            Importer.RunPostprocessors();
        }

        /// <summary><paramref name="path"/> has the form Type.StaticProperty.Property.</summary>
        static object ReadProperty(string path)
        {
            var names = path.Split('.');
            var owner = ScriptAssemblies.FindType(names[0]).GetProperty(names[1], ScriptAssemblies.AnyStatic).GetValue(null);
            return owner.GetType().GetProperty(names[2]).GetValue(owner);
        }

        static void CollectGarbage()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }
}
