#nullable enable
#if UNITY_6000_5_OR_NEWER
using System;
using System.Runtime.CompilerServices;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// Keeps one component on a PanelRenderer's root. The renderer releases every element of a root that it replaces,
    /// so each new root gets a new component.
    /// </summary>
    internal sealed class PanelRendererMount<T> : IDisposable where T : SusComponent, new()
    {
        static readonly ConditionalWeakTable<PanelRenderer, PanelRendererMount<T>> s_mounts = new();

        readonly PanelRenderer _renderer;
        readonly Action<T>? _onMounted;
        VisualElement? _root;
        T? _component;

        PanelRendererMount(PanelRenderer renderer, Action<T>? onMounted) =>
            (_renderer, _onMounted) = (renderer, onMounted);

        public static IDisposable CreateMount(PanelRenderer renderer, Action<T>? onMounted)
        {
            // Unlike a UIDocument's, the root survives deactivation, so a second OnEnable would add a duplicate.
            if (s_mounts.TryGetValue(renderer, out var previous)) previous.Dispose();
            var mount = new PanelRendererMount<T>(renderer, onMounted);
            s_mounts.AddOrUpdate(renderer, mount);
            renderer.RegisterUIReloadCallback(mount.OnReload);
            return mount;
        }

        public void Dispose()
        {
            _renderer.UnregisterUIReloadCallback(OnReload);
            _component?.RemoveFromHierarchy();
            (_root, _component) = (null, null);
        }

        void OnReload(PanelRenderer renderer, VisualElement root, int version)
        {
            if (root == _root) return;
            (_root, _component) = (root, SusBootstrap.Mount<T>(root));
            _onMounted?.Invoke(_component);
        }
    }
}
#endif
