using System;
using UnityDouble;

namespace UnityEditor
{
    public enum PlayModeStateChange { EnteredEditMode, ExitingEditMode, EnteredPlayMode, ExitingPlayMode }

    [AttributeUsage(AttributeTargets.Class)]
    public class InitializeOnLoadAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Method)]
    public class InitializeOnLoadMethodAttribute : Attribute { }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback beforeAssemblyReload, afterAssemblyReload;

        internal static void RaiseBeforeReload() => Native.RaiseEvent(beforeAssemblyReload);
        internal static void RaiseAfterReload() => Native.RaiseEvent(afterAssemblyReload);
    }

    public sealed partial class EditorApplication
    {
        public delegate void CallbackFunction();

        public static CallbackFunction update, delayCall;
        public static event Action quitting;
        public static event Action<PlayModeStateChange> playModeStateChanged;

        public static bool isPlaying => Native.GetStateOnMainThread().isPlaying;
        public static bool isPlayingOrWillChangePlaymode => Native.GetStateOnMainThread().isPlayRequested;
        public static bool isCompiling => Native.GetStateOnMainThread().scriptsChanged;
        public static bool isUpdating => Importer.IsBusy;
        public static double timeSinceStartup => new TimeSpan(DateTime.UtcNow.Ticks - Native.State.startedAt).TotalSeconds;

        public static void LockReloadAssemblies() => Native.GetStateOnMainThread().reloadLocks++;
        public static void UnlockReloadAssemblies() => Native.GetStateOnMainThread().reloadLocks--;

        internal static void RaiseQuitting() => Native.RaiseEvent(quitting);
        internal static void RaisePlayModeStateChanged(PlayModeStateChange change) => Native.RaiseEvent(playModeStateChanged, change);

        internal static void RunUpdate()
        {
            Native.RaiseEvent(update);
            var delayed = delayCall;
            delayCall = null;
            Native.RaiseEvent(delayed);
        }
    }

    public sealed partial class EditorUtility
    {
        public static bool scriptCompilationFailed => Native.GetStateOnMainThread().compilationFailed;

        public static void DisplayProgressBar(string title, string info, float progress) => Native.RecordEvent("progress bar " + info);
        public static void ClearProgressBar() => Native.RecordEvent("progress bar cleared");
    }

    public static partial class Progress
    {
        [Flags]
        public enum Options { None = 0, Sticky = 1, Indefinite = 2, Synchronous = 4, Managed = 8, Unmanaged = 16 }

        static int lastId;

        public static int Start(string name, string description = null, Options options = Options.None, int parentId = -1)
        {
            Native.RecordEvent("progress " + description);
            return ++lastId;
        }

        public static int Remove(int id)
        {
            Native.RecordEvent("progress removed");
            return -1;
        }
    }

    public partial class SessionState
    {
        public static void SetString(string key, string value) => Native.WriteValue("session string " + key, value);
        public static string GetString(string key, string defaultValue) => Native.ReadValue("session string " + key) ?? defaultValue;
        public static void EraseString(string key) => SetString(key, null);
        public static void SetInt(string key, int value) => Native.WriteValue("session int " + key, value.ToString());
        public static int GetInt(string key, int defaultValue) => Native.ReadInt("session int " + key, defaultValue);
        public static void SetBool(string key, bool value) => Native.WriteValue("session bool " + key, value ? "1" : "0");
        public static bool GetBool(string key, bool defaultValue) => Native.ReadInt("session bool " + key, defaultValue ? 1 : 0) != 0;
    }

    public sealed partial class EditorPrefs
    {
        public static void SetString(string key, string value) => Native.WriteValue("preference " + key, value);
        public static string GetString(string key) => GetString(key, "");
        public static string GetString(string key, string defaultValue) => Native.ReadValue("preference " + key) ?? defaultValue;
        public static void SetInt(string key, int value) => SetString(key, value.ToString());
        public static int GetInt(string key) => GetInt(key, 0);
        public static int GetInt(string key, int defaultValue) => Native.ReadInt("preference " + key, defaultValue);
        public static void SetBool(string key, bool value) => SetInt(key, value ? 1 : 0);
        public static bool GetBool(string key) => GetBool(key, false);
        public static bool GetBool(string key, bool defaultValue) => GetInt(key, defaultValue ? 1 : 0) != 0;
        public static bool HasKey(string key) => GetString(key, null) != null;
        public static void DeleteKey(string key) => SetString(key, null);
    }

    // This struct is why code must qualify the package manager's PackageInfo.
    public struct PackageInfo { }
}

namespace UnityEditor.PackageManager
{
    public enum PackageSource { Unknown, Registry, BuiltIn, Embedded, Local, Git, LocalTarball }

    public class PackageRegistrationEventArgs { }

    public static class Events
    {
        public static event Action<PackageRegistrationEventArgs> registeredPackages;

        internal static void RaiseRegisteredPackages() => Native.RaiseEvent(registeredPackages, new PackageRegistrationEventArgs());
    }

    public sealed partial class PackageInfo
    {
        readonly Native.Package package;

        PackageInfo(Native.Package package) => this.package = package;

        public string name => package.name;
        public string version => package.version;
        public string assetPath => "Packages/" + name;
        public string resolvedPath => package.path;
        public PackageSource source => package.source;

        public static PackageInfo[] GetAllRegisteredPackages() => Array.ConvertAll(Native.GetStateOnMainThread().packages, p => new PackageInfo(p));
        public static PackageInfo FindForPackageName(string name) => Array.Find(GetAllRegisteredPackages(), p => p.name == name);
    }
}

namespace UnityEditor.Build
{
    public interface IOrderedCallback
    {
        int callbackOrder { get; }
    }

    public interface IPreprocessBuildWithReport : IOrderedCallback
    {
        void OnPreprocessBuild(Reporting.BuildReport report);
    }

    public class BuildFailedException : Exception
    {
        public BuildFailedException(string message) : base(message) { }
    }
}

namespace UnityEditor.Build.Reporting
{
    public sealed class BuildReport : UnityEngine.Object
    {
        internal BuildReport() { }
    }
}
