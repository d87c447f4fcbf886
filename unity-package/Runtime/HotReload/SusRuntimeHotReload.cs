#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Linq;
using System.Text;
using UnityEngine;
using UnityEngine.Networking.PlayerConnection;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>Applies edits to running components. Available in the Editor and in development builds.</summary>
    public static class SusRuntimeHotReload
    {
        /// <summary>
        /// The PlayerConnection message id. The payload is JSON: <c>{"name": …, "arguments": {…}}</c>.
        /// </summary>
        public static readonly Guid MessageId = new("6f1d2c0e-8a47-4b53-9c1e-75d0b3a9e412");

        static bool s_hasLoggedUssWarning;

        /// <summary>Creates a style sheet from its USS text and its name. Only the Editor can provide this.</summary>
        public static Func<string, string, StyleSheet?>? StyleSheetFromUss { get; set; }

        /// <summary>
        /// Replaces one style sheet of a class, such as <c>_scoped.g.uss</c>. Returns the number of attached components
        /// that use it.
        /// </summary>
        /// <param name="ussText">Null removes the sheet.</param>
        public static int ApplyUss(string className, string suffix, string? ussText)
        {
            // The sender may omit the namespace.
            var type = NameResolver.FindComponent(className)
                ?? SusComponent.GetInstances()
                    .SelectMany(candidate => MemberAccess.GetInheritanceChain(candidate.GetType()))
                    .FirstOrDefault(candidate => candidate.Name == className);
            var name = (type?.FullName ?? className)
                + (suffix.EndsWith(".uss") ? suffix.Remove(suffix.Length - ".uss".Length) : suffix);
            if (ussText != null && StyleSheetFromUss == null)
            {
                if (!s_hasLoggedUssWarning)
                    Debug.LogWarning(
                        "A player cannot parse USS, so style edits require a new build. " +
                        "Template edits apply immediately.");
                s_hasLoggedUssWarning = true;
                return 0;
            }
            var sheet = ussText == null ? null : StyleSheetFromUss!(ussText, name);
            if (ussText != null && sheet == null) return 0;
            ComponentStyleSheets.Overrides[name] = sheet;
            return ReloadStyleSheets(className);
        }

        /// <summary>
        /// Rebuilds the attached components of a class from <paramref name="plan"/>, which also applies to components
        /// created or attached later. On failure, all components are unchanged and a warning is logged.
        /// </summary>
        public static (int applied, int fallback) ApplyTemplate(string? className, string plan)
        {
            var planError = TryApplyTemplate(new LiveTemplate(plan), out var componentCount);
            if (planError == null) return (componentCount, 0);
            Debug.LogWarning(planError);
            return (0, componentCount);
        }

        /// <summary>
        /// Applies a message from the Editor or a relay: <c>ui.hotreload.uss</c> or <c>ui.hotreload.template</c>.
        /// </summary>
        public static void Receive(string json)
        {
            var message = JsonNode.ParseText(json);
            var arguments = message["arguments"];
            switch (message["name"].Text)
            {
                case "ui.hotreload.uss":
                    ApplyUss(
                        arguments["className"].RequiredText, arguments["suffix"].RequiredText,
                        arguments["ussText"].Text);
                    break;
                case "ui.hotreload.template":
                    ApplyTemplate(arguments["className"].Text, arguments["templateXml"].RequiredText);
                    break;
            }
        }

        /// <summary>
        /// Returns the error, or null on success. <paramref name="componentCount"/> is the number of attached
        /// instances.
        /// </summary>
        internal static PlanError? TryApplyTemplate(LiveTemplate template, out int componentCount)
        {
            var components = SusComponent.GetInstances()
                .FindAll(
                    candidate => candidate.panel != null &&
                        LiveTemplate.GetBuildOwner(candidate.GetType()).FullName == template.ClassName);
            componentCount = components.Count;
            var previous = LiveTemplate.GetInstalled(template.ClassName);
            if (previous?.PlanText == template.PlanText) return null;
            var type = componentCount > 0
                ? LiveTemplate.GetBuildOwner(components[0].GetType())
                : NameResolver.FindComponent(template.ClassName);
            if (template.CompilePlan(type) is { } compileError) return compileError;
            LiveTemplate.SetInstalled(template.ClassName, template);
            foreach (var component in components)
            {
                // A component nested in another of the same class has already been replaced, and is detached.
                if (component.panel == null || component.ReloadTemplate(template) is not { } planError) continue;
                LiveTemplate.SetInstalled(template.ClassName, previous);
                foreach (var other in components.Where(other => other.panel != null)) other.ReloadTemplate(previous);
                return planError;
            }
            return null;
        }

        /// <summary>
        /// Reloads the style sheets of a class and its subclasses, or of all classes if <paramref name="className"/> is
        /// null.
        /// </summary>
        internal static int ReloadStyleSheets(string? className)
        {
            ComponentStyleSheets.ClearCache();
            var name = className == null ? nameof(SusComponent) : GetSimpleName(className);
            var components = SusComponent.GetInstances()
                .FindAll(
                    candidate => MemberAccess.GetInheritanceChain(candidate.GetType()).Any(type => type.Name == name));
            components.ForEach(component => component.ReloadStyleSheets());
            return components.Count(component => component.panel != null);
        }

        /// <summary>
        /// Discards the plans and sheets that a domain reload would discard. The runtime's other statics are caches
        /// by type, weak tables and counters, which stay valid and are used by components in editor windows.
        /// </summary>
        internal static void ResetStaticState()
        {
            (s_hasLoggedUssWarning, StyleSheetFromUss) = (false, null);
            LiveTemplate.UninstallAll();
            ComponentStyleSheets.Overrides.Clear();
            ReloadStyleSheets(null);
        }

        static string GetSimpleName(string className) => className.Substring(className.LastIndexOf('.') + 1);

#if !UNITY_EDITOR
        [RuntimeInitializeOnLoadMethod]
        static void RegisterMessageHandler()
        {
            // From Unity 6000.6 a non-development build can define DEBUG too.
            if (Debug.isDebugBuild) PlayerConnection.instance.Register(MessageId, OnMessage);
        }

        static void OnMessage(MessageEventArgs message) => Receive(Encoding.UTF8.GetString(message.data));
#endif
    }

    /// <summary>Applies a plan to a single component.</summary>
    public static class SharqTemplateInterpreter
    {
        /// <summary>
        /// On failure, <paramref name="component"/> is unchanged, a warning is logged and the result is false.
        /// </summary>
        public static bool TryApply(SusComponent component, string plan)
        {
            var template = new LiveTemplate(plan);
            var planError = template.CompilePlan(LiveTemplate.GetBuildOwner(component.GetType()))
                ?? component.ReloadTemplate(template);
            if (planError != null) Debug.LogWarning(planError);
            return planError == null;
        }
    }
}
#endif
