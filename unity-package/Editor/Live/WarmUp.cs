#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using UnityEditor;
using UnityEngine;

namespace Sharq.Core.Editor
{
    /// <summary>
    /// Mono JIT-compiles each method again in each domain, which dominates the latency of the first edit. A background
    /// thread compiles the methods that a save calls and, once a component exists, runs a plan without side effects.
    /// </summary>
    internal static class WarmUp
    {
        // Avoids competing with the initialization that follows a reload.
        const double DelaySeconds = 1;

        static double s_startTime;

        [InitializeOnLoadMethod]
        static void SubscribeToEvents()
        {
            if (Application.isBatchMode || AssetDatabase.IsAssetImportWorkerProcess()) return;
            s_startTime = EditorApplication.timeSinceStartup + DelaySeconds;
            EditorApplication.update += RunSampleWhenReady;
            EditorApplication.delayCall += CompileInBackground;
        }

        static void CompileInBackground() => new Thread(CompileUntilAborted) { IsBackground = true }.Start();

        static void CompileUntilAborted()
        {
            try
            {
                CompileSavePath();
            }
            catch (Exception error) when (error.GetBaseException() is ThreadAbortException)
            {
                // A domain reload aborts the thread. Reflection can wrap the abort, which is then fatal if unhandled.
            }
        }

        /// <summary>JIT compilation can run static initializers, so those of these types must not call Unity.</summary>
        static void CompileSavePath()
        {
            const BindingFlags DeclaredMethods = BindingFlags.DeclaredOnly | BindingFlags.Static |
                BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
            var types = new[]
            {
                typeof(Shim), typeof(ConsoleLog), typeof(LiveEdits), typeof(SharqCompileEvents), typeof(RemoteUpdates),
                typeof(SusRuntimeHotReload), typeof(ComponentStyleSheets),
            };
            foreach (var method in types.SelectMany(type => type.GetMethods(DeclaredMethods)))
                if (!method.IsGenericMethod) method.MethodHandle.GetFunctionPointer();
            RunLibraryCalls();
        }

        /// <summary>Generic code and the class library's methods are compiled only by running them.</summary>
        static void RunLibraryCalls()
        {
            const string SampleReply =
                "{\"log\": [{\"text\": \"\\\"\"}], \"live\": {\"updates\": [{\"sheets\": [{\"path\": \"a.uss\"}]}]}}";
            JsonUtility.FromJson<Reply>(SampleReply);
            _ = JsonNode.ParseText(SampleReply)["log"].Items;
            var paths = new List<string>(new[] { Path.GetFileNameWithoutExtension("a.g.uss").Replace("a", "bc") });
            paths.RemoveAll(path => path.EndsWith(".u", StringComparison.OrdinalIgnoreCase));
            paths.ForEach(path => new Dictionary<string, string>().Clear());
            _ = paths.Count(new HashSet<string>().Contains);
        }

        static void RunSampleWhenReady()
        {
            if (EditorApplication.timeSinceStartup > s_startTime && Shim.IsReady && SusComponent.HasInstances)
                RunSamplePlan();
        }

        static void RunSamplePlan()
        {
            EditorApplication.update -= RunSampleWhenReady;
            var (plan, components) = (LiveRequest.SendData("live.sample")["plan"].Text, SusComponent.GetInstances());
            if (plan == null || components.Count == 0) return;
            var type = components[0].GetType();
            Task.Run(() =>
            {
                var template = new LiveTemplate(plan);
                // The sample plan never accesses its component.
                if (template.CompilePlan(type) == null) template.BuildComponent(null!);
            });
        }
    }
}
