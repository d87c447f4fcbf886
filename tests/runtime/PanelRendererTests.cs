using System.Collections.Generic;
using Sharq.Core;
using UnityDouble;
using UnityEngine;
using UnityEngine.UIElements;
using static UnityDouble.Check;
using static UnityDouble.Frames;

public static class PanelRendererTests
{
    class Hud : SusComponent
    {
        public int UnmountCount;

        protected override void Build() => Add(new Label("hud"));

        protected override void Unmounted() => UnmountCount++;
    }

    sealed class Menu : Hud { }

    static PanelRenderer CreateRenderer() => new GameObject("UI").AddComponent<PanelRenderer>();

    public static void MountsWhenTheRootIsAttached()
    {
        var (renderer, components) = (CreateRenderer(), new List<Hud>());
        SusBootstrap.Mount<Hud>(renderer, components.Add);
        Equal(0, components.Count);
        Tick();
        SusBootstrap.Mount<Menu>(renderer, components.Add);
        Sequence(components, Renderers.GetRoot(renderer).Children());
        Equal((2, 4), (components.Count, Renderers.GetRoot(renderer).styleSheets.count));
    }

    public static void ComponentIsKeptOnReactivationAndRecreatedForNewRoot()
    {
        var (renderer, components) = (CreateRenderer(), new List<Hud>());
        SusBootstrap.Mount<Hud>(renderer, components.Add);
        Tick();
        Renderers.SetActive(renderer, false);
        Renderers.SetActive(renderer, true);
        Tick();
        Sequence(components, Renderers.GetRoot(renderer).Children());
        Equal(1, components.Count);
        Renderers.ReloadUxml(renderer);
        Tick();
        Equal((2, true, 2), (components.Count, components[0].resourcesReleased, components[0].UnmountCount));
        Equal("hud", Tree.Texts(Renderers.GetRoot(renderer)));
    }

    public static void MountingAgainReplacesTheEarlierMount()
    {
        var (renderer, components) = (CreateRenderer(), new List<Hud>());
        var first = SusBootstrap.Mount<Hud>(renderer, components.Add);
        Tick();
        SusBootstrap.Mount<Hud>(renderer);
        first.Dispose();
        Equal("hud", Tree.Texts(Renderers.GetRoot(renderer)));
        Renderers.ReloadUxml(renderer);
        Tick();
        Equal((1, "hud"), (components.Count, Tree.Texts(Renderers.GetRoot(renderer))));
    }

    public static void DisposeRemovesComponentAndStopsRemounting()
    {
        var renderer = CreateRenderer();
        var (hud, menu) = (SusBootstrap.Mount<Hud>(renderer), SusBootstrap.Mount<Menu>(renderer));
        Tick();
        hud.Dispose();
        Equal(1, Renderers.GetRoot(renderer).childCount);
        Renderers.ReloadUxml(renderer);
        Tick();
        Equal("Menu", Renderers.GetRoot(renderer)[0].GetType().Name);
        Object.DestroyImmediate(renderer);
        menu.Dispose();
    }
}
