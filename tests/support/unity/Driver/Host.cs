using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEngine;
using UnityEngine.Networking.PlayerConnection;
using UnityEngine.UIElements;
using Object = UnityEngine.Object;

namespace UnityDouble
{
    /// <summary>Simulates the state and startup of the Unity process.</summary>
    public static class Host
    {
        static readonly RuntimeInitializeLoadType[] LoadOrder =
        {
            RuntimeInitializeLoadType.SubsystemRegistration, RuntimeInitializeLoadType.AfterAssembliesLoaded,
            RuntimeInitializeLoadType.BeforeSplashScreen, RuntimeInitializeLoadType.BeforeSceneLoad, RuntimeInitializeLoadType.AfterSceneLoad,
        };

        public static string DataPath = Path.Combine(Environment.CurrentDirectory, "Assets");
        public static bool IsPlaying = true, IsEditor = true, IsDebugBuild = true, IsBatchMode;

        public static void Reset()
        {
            foreach (var panel in Panel.Instances.ToArray()) panel.Dispose();
            foreach (var instance in Object.Alive.Where(instance => !(instance is StyleSheet)).ToArray()) Object.DestroyImmediate(instance);
            Frames.Reset();
            Assets.Reset();
            Link.Reset();
            Logs.Take();
        }

        public static void InitializeOnLoad(Assembly assembly)
        {
            var methods = assembly.GetTypes()
                .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
                .Select(method => (method, mark: method.GetCustomAttribute<RuntimeInitializeOnLoadMethodAttribute>()))
                .Where(entry => entry.mark != null);
            foreach (var (method, _) in methods.OrderBy(entry => Array.IndexOf(LoadOrder, entry.mark.loadType))) method.Invoke(null, null);
        }
    }

    public sealed class LogEntry
    {
        public LogType Type;
        public string Message;
        public Object Context;

        public override string ToString() => $"{Type}: {Message}";
    }

    public static class Logs
    {
        public static readonly List<LogEntry> Entries = new List<LogEntry>();
        public static bool Echo;

        /// <summary>Returns the logged messages, and clears the log.</summary>
        public static List<string> Take()
        {
            lock (Entries)
            {
                var messages = Entries.ConvertAll(entry => entry.Message);
                Entries.Clear();
                return messages;
            }
        }

        internal static void WriteEntry(LogType type, object message, Object context)
        {
            var entry = new LogEntry { Type = type, Message = message?.ToString() ?? "Null", Context = context };
            lock (Entries) Entries.Add(entry);
            if (Echo) Console.Error.WriteLine(entry);
        }
    }

    /// <summary>The assets of Resources.Load. As in Unity, a path has no extension and ignores case.</summary>
    public static class Assets
    {
        static readonly Dictionary<string, Object> AssetsByPath = new Dictionary<string, Object>(StringComparer.OrdinalIgnoreCase);

        public static Func<string, Type, Object> Loader;

        public static void Add(string path, Object asset) => AssetsByPath[path] = asset;
        public static void Remove(string path) => AssetsByPath.Remove(path);
        public static string TextOf(StyleSheet sheet) => sheet.text;
        public static void SetText(StyleSheet sheet, string text) => (sheet.text, sheet.contentHash) = (text, text.GetHashCode());

        public static void AddFolder(string resources)
        {
            if (!Directory.Exists(resources)) return;
            foreach (var file in Directory.EnumerateFiles(resources, "*.uss", SearchOption.AllDirectories))
            {
                var path = Path.ChangeExtension(file.Substring(resources.Length), null).Replace('\\', '/').TrimStart('/');
                Add(path, Sheet(Path.GetFileNameWithoutExtension(file), File.ReadAllText(file)));
            }
        }

        public static StyleSheet Sheet(string name, string text)
        {
            var sheet = new StyleSheet { name = name };
            SetText(sheet, text);
            return sheet;
        }

        internal static Object FindAsset(string path, Type type) =>
            AssetsByPath.TryGetValue(path, out var asset) && type.IsInstanceOfType(asset) ? asset : Loader?.Invoke(path, type);

        internal static IEnumerable<Object> FindAll(string directory) =>
            AssetsByPath.Where(pair => pair.Key.StartsWith(directory, StringComparison.OrdinalIgnoreCase)).Select(pair => pair.Value);

        internal static void Reset()
        {
            AssetsByPath.Clear();
            Loader = null;
        }
    }

    /// <summary>The editor's end of PlayerConnection.</summary>
    public static class Link
    {
        public static event Action<Guid, byte[]> FromPlayer;

        public static void Connect() => PlayerConnection.instance.SetConnected(true);
        public static void Disconnect() => PlayerConnection.instance.SetConnected(false);
        public static void ToPlayer(Guid id, byte[] data) => PlayerConnection.instance.GetHandlers(id)?.Invoke(new MessageEventArgs { data = data });

        internal static void SendToEditor(Guid id, byte[] data) => FromPlayer?.Invoke(id, data);
        internal static void Reset() => FromPlayer = null;
    }
}
