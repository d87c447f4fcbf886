#nullable enable
using System;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>Creates a component and adds it to a UI root.</summary>
    public static class SusBootstrap
    {
        static readonly string[] s_baseSheetNames = { "design-tokens", "_theme", "_font", "_icon" };

        // Unity does not define precedence between two assets at one Resources path, so a project's style sheets have
        // their own directory.
        static readonly string[] s_resourceDirectories = { ComponentStyleSheets.ResourceDirectory, "SusTheme/" };

#if UNITY_EDITOR
        /// <summary>Set by the Editor assembly, since the runtime does not reference UnityEditor.</summary>
        internal static Func<bool>? IsEditorSkinLight { get; set; }
#endif

#if UNITY_6000_5_OR_NEWER
        /// <summary>
        /// Mounts a new <typeparamref name="T"/> when the renderer has a root, and whenever it replaces that root. This
        /// ends an earlier mount of the same type on the same renderer.
        /// </summary>
        /// <param name="onMounted">Receives each new component.</param>
        /// <returns>A handle that removes the component and ends the mount when it is disposed.</returns>
        public static IDisposable Mount<T>(PanelRenderer renderer, Action<T>? onMounted = null)
            where T : SusComponent, new()
        {
            if (renderer == null) throw new ArgumentNullException(nameof(renderer));
            return PanelRendererMount<T>.CreateMount(renderer, onMounted);
        }
#endif

        public static T Mount<T>(UIDocument document) where T : SusComponent, new() => Mount<T>(GetRoot(document));

        public static T Mount<T>(VisualElement host) where T : SusComponent, new()
        {
            LoadBaseSheets(host);
            var component = new T();
            host.Add(component);
            return component;
        }

        /// <summary>
        /// Adds the <c>--sus-*</c> variables and the transition presets to <paramref name="host"/>. <c>Mount</c> calls
        /// this.
        /// </summary>
        public static void LoadBaseSheets(VisualElement host)
        {
            if (host == null) throw new ArgumentNullException(nameof(host));
            foreach (var name in s_baseSheetNames)
            {
                foreach (var directory in s_resourceDirectories)
                {
                    var sheet = Resources.Load<StyleSheet>(directory + name);
                    if (sheet != null) host.styleSheets.Add(sheet);
                }
            }
#if UNITY_EDITOR
            // Scheduled, because the host may not have its panel or its own theme class yet.
            if (host.panel?.contextType != ContextType.Player) host.schedule.Execute(() => MatchEditorSkin(host));
#endif
        }

#if UNITY_EDITOR
        /// <summary>The default palette's text is unreadable on the background of the light Editor skin.</summary>
        static void MatchEditorSkin(VisualElement host)
        {
            if (host.panel?.contextType != ContextType.Editor || IsEditorSkinLight?.Invoke() != true) return;
            for (var element = host; element != null; element = element.hierarchy.parent)
            {
                if (element.ClassListContains("sus-theme-dark")) return;
            }
            host.AddToClassList("sus-theme-light");
        }
#endif

        internal static VisualElement GetRoot(UIDocument document)
        {
            if (document == null) throw new ArgumentNullException(nameof(document));
            return document.rootVisualElement ?? throw new InvalidOperationException(
                $"The UIDocument on '{document.name}' has no root. Enable it, and mount from OnEnable or later.");
        }
    }

    /// <summary>
    /// Alternative syntax for <see cref="SusBootstrap"/>: <c>SusApp.Create(document).Mount&lt;T&gt;()</c>.
    /// </summary>
    public sealed class SusApp
    {
        readonly VisualElement _host;

        SusApp(VisualElement host) => _host = host;

        public static SusApp Create(UIDocument document) => new(SusBootstrap.GetRoot(document));

        public static SusApp Create(VisualElement host) => new(host);

        public T Mount<T>() where T : SusComponent, new() => SusBootstrap.Mount<T>(_host);
    }
}
