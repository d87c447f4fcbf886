using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Reflection;
using System.Threading;
using UnityEditor.PackageManager;
using UnityEngine;

// JsonUtility assigns the fields.
#pragma warning disable CS0649

namespace UnityDouble
{
    /// <summary>
    /// The state that Unity keeps in native memory. It is passed from each domain to the next as JSON. Code that runs on every
    /// reload avoids LINQ: Mono leaks a little for each generic method that it compiles, and a test measures leaks.
    /// </summary>
    [Serializable]
    internal sealed class Native
    {
        [Serializable]
        internal sealed class Package
        {
            public string name, version, path;
            public PackageSource source;
        }

        public static Native State;

        static readonly Stopwatch BusyTimer = new Stopwatch();
        static readonly Dictionary<string, string> values = new Dictionary<string, string>();
        static Thread mainThread;

        public string project;
        public Package[] packages;
        public bool isBatch, isWorker, isPlaying, isPlayRequested, scriptsChanged, compilationFailed;
        public int reloadLocks;
        public long startedAt;
        public double busyMilliseconds;
        public string keys = "", texts = "", assets = "";
        public List<string> imported = new List<string>(), deleted = new List<string>(), events = new List<string>();
        public List<string> windows = new List<string>(), mounted = new List<string>();

        public static void LoadState(string json)
        {
            mainThread = Thread.CurrentThread;
            State = JsonUtility.FromJson<Native>(json);
            if (State.startedAt == 0) State.startedAt = DateTime.UtcNow.Ticks;
            var (names, contents) = (State.keys.Split('\0'), State.texts.Split('\0'));
            for (var i = 0; i < names.Length; i++) values[names[i]] = contents[i];
        }

        public static string SaveState()
        {
            (State.keys, State.texts) = (string.Join("\0", values.Keys), string.Join("\0", values.Values));
            State.busyMilliseconds = TakeBusyTime();
            return JsonUtility.ToJson(State);
        }

        public static Native GetStateOnMainThread() =>
            Thread.CurrentThread == mainThread ? State : throw new InvalidOperationException("This can only be called from the main thread.");

        public static string ReadValue(string key)
        {
            GetStateOnMainThread();
            return values.TryGetValue(key, out var value) ? value : null;
        }

        public static int ReadInt(string key, int defaultValue) => int.TryParse(ReadValue(key), out var number) ? number : defaultValue;

        public static void WriteValue(string key, string value)
        {
            GetStateOnMainThread();
            if (value == null) values.Remove(key);
            else values[key] = value;
        }

        /// <summary>Records a visible effect, such as a progress bar.</summary>
        public static void RecordEvent(string description) => GetStateOnMainThread().events.Add(description);

        public static void RaiseEvent(Delegate handlers, params object[] arguments)
        {
            foreach (var handler in handlers?.GetInvocationList() ?? new Delegate[0]) InvokeProjectCode(handler.Method, handler.Target, arguments);
        }

        /// <summary>Runs the project's code as Unity does, logging any exception, and measures the time.</summary>
        public static void InvokeProjectCode(MethodBase method, object target, params object[] arguments)
        {
            var isNested = BusyTimer.IsRunning;
            BusyTimer.Start();
            try
            {
                method.Invoke(target, arguments);
            }
            catch (TargetInvocationException error)
            {
                Logs.WriteEntry(LogType.Exception, error.InnerException, null);
            }
            if (!isNested) BusyTimer.Stop();
        }

        /// <summary>The main thread's milliseconds in the project's code since the last call.</summary>
        public static double TakeBusyTime()
        {
            var total = State.busyMilliseconds + BusyTimer.Elapsed.TotalMilliseconds;
            State.busyMilliseconds = 0;
            BusyTimer.Reset();
            return total;
        }
    }

    /// <summary>The compiled scripts of the project and its packages.</summary>
    internal static class ScriptAssemblies
    {
        public const BindingFlags AnyStatic = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

        public static Assembly[] Assemblies;
        public static readonly List<Type> Types = new List<Type>();

        public static void LoadAssemblies(string[] names)
        {
            Assemblies = Array.ConvertAll(names, Assembly.Load);
            foreach (var assembly in Assemblies) Types.AddRange(assembly.GetTypes());
        }

        public static List<MethodInfo> FindMethodsWith<T>() where T : Attribute
        {
            var methods = new List<MethodInfo>();
            foreach (var type in Types) methods.AddRange(type.GetMethods(AnyStatic | BindingFlags.DeclaredOnly));
            return methods.FindAll(method => method.IsDefined(typeof(T)));
        }

        /// <summary>By full or simple name, in the project's code or the doubles.</summary>
        public static Type FindType(string name)
        {
            Predicate<Type> isNamed = type => type.FullName == name || type.Name == name;
            return Types.Find(type => !type.IsNested && isNamed(type)) ?? Types.Find(isNamed)
                ?? Array.Find(typeof(ScriptAssemblies).Assembly.GetTypes(), isNamed) ?? Array.Find(typeof(Host).Assembly.GetTypes(), isNamed);
        }
    }
}
