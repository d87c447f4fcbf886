#if UNITY_6000_5_OR_NEWER
using System;
using System.Linq;

namespace UnityEngine
{
    public partial class Renderer : Component { }
}

namespace UnityEngine.UIElements
{
    /// <summary>A new root is attached in the next frame. A replaced root is released, with all of its descendants.</summary>
    public sealed partial class PanelRenderer : Renderer
    {
#if UNITY_6000_6_OR_NEWER
        [Obsolete]
#endif
        public delegate void UIReloadCallback(PanelRenderer panelRenderer, VisualElement rootElement);

        public delegate void VersionedUIReloadCallback(PanelRenderer panelRenderer, VisualElement rootElement, int version);

        internal VisualElement root;
        readonly Panel panel = new Panel(ContextType.Player);
        VersionedUIReloadCallback callbacks;
        int version = 1;

        public void RegisterUIReloadCallback(VersionedUIReloadCallback callback)
        {
            callbacks += callback;
            if (root?.panel != null) callback(this, root, version);
        }

        public void UnregisterUIReloadCallback(VersionedUIReloadCallback callback) => callbacks -= callback;

        internal void ReplaceRoot()
        {
            ReleaseRoot();
            root = new TemplateContainer();
            version++;
            SetActive(true);
        }

        /// <summary>The root survives deactivation, and reactivation calls the callbacks with the same version.</summary>
        internal void SetActive(bool isActive)
        {
            if (!isActive) root.RemoveFromHierarchy();
            else UnityDouble.Frames.PostAction(() =>
            {
                panel.visualTree.Add(root);
                callbacks?.Invoke(this, root, version);
            });
        }

        internal override void OnDestroying() => ReleaseRoot();

        void Awake() => ReplaceRoot();

        void ReleaseRoot()
        {
            root?.RemoveFromHierarchy();
            foreach (var element in root?.Query<VisualElement>().ToList() ?? Enumerable.Empty<VisualElement>())
            {
                element.hierarchy.Clear();
                element.resourcesReleased = true;
            }
        }
    }

    public partial class VisualElement
    {
        public bool resourcesReleased { get; internal set; }
    }
}

namespace UnityDouble
{
    /// <summary>Simulates the operations that Unity performs on a PanelRenderer.</summary>
    public static class Renderers
    {
        public static UnityEngine.UIElements.VisualElement GetRoot(UnityEngine.UIElements.PanelRenderer renderer) => renderer.root;
        public static void ReloadUxml(UnityEngine.UIElements.PanelRenderer renderer) => renderer.ReplaceRoot();
        public static void SetActive(UnityEngine.UIElements.PanelRenderer renderer, bool isActive) => renderer.SetActive(isActive);
    }
}
#endif
