#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Sharq.Core
{
    /// <summary>A plan from bridge/live/plan.py, which replaces the compiled Build method of one class.</summary>
    internal sealed class LiveTemplate
    {
        static readonly Dictionary<string, LiveTemplate> s_templatesByClassName = new();
        static readonly Dictionary<Type, Type> s_buildOwners = new();

        // The binder's caches are shared with the Editor's warm-up thread.
        static readonly object s_binderLock = new();

        public readonly string PlanText;
        readonly JsonNode _plan;
        Action<SusComponent>? _build;

        public LiveTemplate(string planText) => (PlanText, _plan) = (planText, JsonNode.ParseText(planText));

        public string ClassName => _plan["class"].RequiredText;

        /// <summary>
        /// The script accesses template elements, so its effects and watchers must run again after a rebuild.
        /// </summary>
        public bool ScriptUsesTree => _plan["scriptUsesTree"].IsTrue;

        /// <summary>Mounted or Attached accesses template elements, and so must run again after a rebuild.</summary>
        public bool HooksUseTree => _plan["hooksUseTree"].IsTrue;

        /// <summary>Returns the class that declares the Build method used by <paramref name="type"/>.</summary>
        public static Type GetBuildOwner(Type type) =>
            s_buildOwners.TryGetValue(type, out var owner)
                ? owner
                : s_buildOwners[type] = SusComponent.FindDeclaringType(type, "Build")!;

        public static LiveTemplate? GetInstalled(string className) =>
            s_templatesByClassName.TryGetValue(className, out var template) ? template : null;

        /// <summary>
        /// Returns the installed plan for <paramref name="type"/>, or null if its compiled template is current.
        /// </summary>
        public static LiveTemplate? FindForType(Type type)
        {
            if (s_templatesByClassName.Count == 0 || GetInstalled(GetBuildOwner(type).FullName) is not { } template)
                return null;
            if (template.CompilePlan(GetBuildOwner(type)) is not { } planError) return template;
            SetInstalled(template.ClassName, null);
            Debug.LogWarning(planError);
            return null;
        }

        public static void SetInstalled(string className, LiveTemplate? template)
        {
            if (template == null) s_templatesByClassName.Remove(className);
            else s_templatesByClassName[className] = template;
        }

        public static void UninstallAll() => s_templatesByClassName.Clear();

        /// <summary>Binds the plan to <paramref name="type"/>. Returns the error, or null on success.</summary>
        public PlanError? CompilePlan(Type? type)
        {
            if (type == null) return CreateError("the class has not been compiled yet");
            try
            {
                lock (s_binderLock) _build ??= Binder.CompileBuildMethod(type, _plan);
                return null;
            }
            catch (Exception exception)
            {
                return CreateError(exception.Message, (exception as PlanException)?.Line ?? 0);
            }
        }

        /// <summary>Call only after <see cref="CompilePlan"/> has succeeded.</summary>
        public void BuildComponent(SusComponent component) => _build!(component);

        public PlanError CreateError(Exception exception)
        {
            var cause = exception.GetBaseException();
            return CreateError($"building it threw {cause.GetType().Name}: {cause.Message}");
        }

        /// <summary>
        /// The plan contains the diagnostic's code and its message, with a placeholder for <paramref name="reason"/>.
        /// </summary>
        PlanError CreateError(string reason, int line = 0) => new()
        {
            Path = _plan["path"].Text,
            Line = Math.Max(line, 1),
            Code = _plan["diagnostic"][0].Text,
            Message = _plan["diagnostic"][1].Text?.Replace("{reason}", reason.TrimEnd('.'))
                ?? "The JSON is not a hot-reload plan.",
        };
    }

    /// <summary>The reason that a plan was not applied, and its source location.</summary>
    internal sealed class PlanError
    {
        public string? Path, Code, Message;
        public int Line;

        public override string ToString() => $"{Path}({Line},1): warning {Code}: {Message}";
    }
}
#endif
