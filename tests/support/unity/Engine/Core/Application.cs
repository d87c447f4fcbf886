using System;
using System.Globalization;
using System.IO;
using UnityDouble;

namespace UnityEngine
{
    public enum LogType { Error, Assert, Warning, Log, Exception }

    public enum LogOption { None, NoStacktrace }

    public enum RuntimePlatform
    {
        OSXEditor = 0, OSXPlayer = 1, WindowsPlayer = 2, WindowsEditor = 7, IPhonePlayer = 8, Android = 11,
        LinuxPlayer = 13, LinuxEditor = 16, WebGLPlayer = 17,
    }

    public partial class Debug
    {
        public static bool isDebugBuild => Host.IsDebugBuild;

        public static void Log(object message) => Log(message, null);
        public static void Log(object message, Object context) => Logs.WriteEntry(LogType.Log, message, context);
        public static void LogWarning(object message) => LogWarning(message, null);
        public static void LogWarning(object message, Object context) => Logs.WriteEntry(LogType.Warning, message, context);
        public static void LogError(object message) => LogError(message, null);
        public static void LogError(object message, Object context) => Logs.WriteEntry(LogType.Error, message, context);
        public static void LogException(Exception exception) => LogException(exception, null);
        public static void LogException(Exception exception, Object context) => Logs.WriteEntry(LogType.Exception, exception, context);
        public static void LogFormat(string format, params object[] args) => Log(FormatMessage(format, args));
        public static void LogWarningFormat(string format, params object[] args) => LogWarning(FormatMessage(format, args));
        public static void LogErrorFormat(string format, params object[] args) => LogError(FormatMessage(format, args));

        public static void LogFormat(LogType logType, LogOption logOptions, Object context, string format, params object[] args) =>
            Logs.WriteEntry(logType, FormatMessage(format, args), context);

        static string FormatMessage(string format, object[] args) => string.Format(CultureInfo.InvariantCulture, format, args);
    }

    public partial class Application
    {
        public static event Action quitting;

        public static string dataPath => Host.DataPath;
        public static bool isPlaying => Host.IsPlaying;
        public static bool isEditor => Host.IsEditor;
        public static bool isBatchMode => Host.IsBatchMode;
        public static string unityVersion => "6000.3.19f1";
        public static string productName => Path.GetFileName(Path.GetDirectoryName(dataPath));
        public static RuntimePlatform platform => isEditor ? RuntimePlatform.LinuxEditor : RuntimePlatform.LinuxPlayer;

        public static void Quit() => quitting?.Invoke();
    }

    public partial class Time
    {
        public static int frameCount => Frames.FrameCount;
        public static float deltaTime => Frames.LastDeltaMs / 1000f;
        public static float unscaledDeltaTime => deltaTime;
        public static float time => realtimeSinceStartup;
        public static float unscaledTime => realtimeSinceStartup;
        public static float realtimeSinceStartup => (float)realtimeSinceStartupAsDouble;
        public static double realtimeSinceStartupAsDouble => Frames.Now / 1000.0;
    }

    public static partial class Random
    {
        static readonly System.Random source = new System.Random(0);

        public static float value => (float)source.NextDouble();
        public static int Range(int minInclusive, int maxExclusive) => source.Next(minInclusive, maxExclusive);
        public static float Range(float minInclusive, float maxInclusive) => Mathf.Lerp(minInclusive, maxInclusive, value);
    }

    // Its name conflicts with UI Toolkit's Cursor in code that imports both namespaces, as in Unity.
    public partial class Cursor
    {
        public static bool visible { get; set; } = true;
    }

    public enum RuntimeInitializeLoadType { AfterSceneLoad, BeforeSceneLoad, AfterAssembliesLoaded, BeforeSplashScreen, SubsystemRegistration }

    [AttributeUsage(AttributeTargets.Method)]
    public class RuntimeInitializeOnLoadMethodAttribute : Scripting.PreserveAttribute
    {
        public RuntimeInitializeOnLoadMethodAttribute() { }
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) => this.loadType = loadType;
        public RuntimeInitializeLoadType loadType { get; }
    }

    public sealed class SerializeField : Attribute { }

    public sealed class HideInInspector : Attribute { }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
    public sealed class RequireComponent : Attribute
    {
        public Type m_Type0;
        public RequireComponent(Type requiredComponent) => m_Type0 = requiredComponent;
    }
}

namespace UnityEngine.Scripting
{
    public class PreserveAttribute : Attribute { }
}

namespace Unity.Properties
{
    [AttributeUsage(AttributeTargets.Field | AttributeTargets.Property)]
    public class CreatePropertyAttribute : Attribute
    {
        public bool ReadOnly { get; set; }
    }

    public partial struct PropertyPath
    {
        readonly string path;

        public PropertyPath(string path) => this.path = path;
        public bool IsEmpty => Key == "";
        string Key => path ?? "";
        public override string ToString() => Key;
    }
}

#if UNITY_6000_4_OR_NEWER
namespace UnityEngine.Assemblies
{
    public static class CurrentAssemblies
    {
        public static System.Collections.Generic.IReadOnlyList<System.Reflection.Assembly> GetLoadedAssemblies() =>
            AppDomain.CurrentDomain.GetAssemblies();
    }
}
#endif
