#nullable enable
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core.Editor
{
    /// <summary>Finds everything that hosts a component, and names it in a way that survives a domain reload.</summary>
    internal static class StateHosts
    {
        public static StateCapture CaptureState()
        {
            var capture = new StateCapture();
            var roots = new HashSet<VisualElement>();
            foreach (var (kind, name, host, root) in FindHostObjects())
            {
                if (root?.Q<SusComponent>() == null) continue;
                roots.Add(root);
                // The hash of a Unity object is its instance id, which survives a reload and distinguishes equal names.
                capture.AddHost(kind, name, $"{host.GetHashCode()}", root, root.hierarchy.Children());
            }
            // For example, a popup that was added to a panel's visualTree.
            var otherComponents = SusComponent.GetInstances().Where(component => IsInCapturedPanel(component) &&
                !GetAncestors(component).Any(ancestor => ancestor is SusComponent || roots.Contains(ancestor)));
            foreach (var siblings in otherComponents.GroupBy(component => component.hierarchy.parent))
            {
                var parent = siblings.Key;
                // The name of a panel's own root is generated, and changes.
                var names = GetAncestors(siblings.First()).Reverse().Skip(1).Select(ancestor => ancestor.name);
                var components = parent.hierarchy.Children().Where(child => child is SusComponent);
                capture.AddHost($"{parent.panel.contextType}Panel", string.Join("/", names), "", parent, components);
            }
            return capture;
        }

        // Outside Play mode a runtime panel shows a preview, whose state must not leak into the game.
        static bool IsInCapturedPanel(VisualElement element) =>
            element.panel != null && (EditorApplication.isPlaying || element.panel.contextType == ContextType.Editor);

        static IEnumerable<(string Kind, string Name, Object Host, VisualElement? Root)> FindHostObjects()
        {
            if (EditorApplication.isPlaying)
            {
                foreach (var document in Resources.FindObjectsOfTypeAll<UIDocument>())
                    yield return (
                        nameof(UIDocument), GetPath(document.transform), document, document.rootVisualElement);
#if UNITY_6000_5_OR_NEWER
                foreach (var renderer in Resources.FindObjectsOfTypeAll<PanelRenderer>())
                    yield return (nameof(PanelRenderer), GetPath(renderer.transform), renderer, GetRoot(renderer));
#endif
            }
            foreach (var window in Resources.FindObjectsOfTypeAll<EditorWindow>())
                yield return (nameof(EditorWindow), window.GetType().FullName, window, window.rootVisualElement);
        }

#if UNITY_6000_5_OR_NEWER
        /// <summary>The root is internal, but a new callback is called immediately if the root is attached.</summary>
        static VisualElement? GetRoot(PanelRenderer renderer)
        {
            VisualElement? root = null;
            PanelRenderer.VersionedUIReloadCallback callback = (_, element, _) => root = element;
            renderer.RegisterUIReloadCallback(callback);
            renderer.UnregisterUIReloadCallback(callback);
            return root;
        }
#endif

        static IEnumerable<VisualElement> GetAncestors(VisualElement element)
        {
            while ((element = element.hierarchy.parent) != null) yield return element;
        }

        static string GetPath(Transform transform) =>
            transform.parent == null ? transform.name : $"{GetPath(transform.parent)}/{transform.name}";
    }
}
