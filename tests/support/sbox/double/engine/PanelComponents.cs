using System.Linq;
using Microsoft.AspNetCore.Components.Rendering;
using Sandbox.UI;

namespace Sandbox;

internal interface IPanelComponent
{
    Panel GetPanel();
}

internal interface IRootPanelComponent : IPanelComponent;

public sealed class ScreenPanel : Component, IRootPanelComponent
{
    Panel root;

    public int ZIndex { get; set; } = 100;

    public Panel GetPanel() => root;
    protected override void OnAwake() => root = new() { GameObject = GameObject };
    protected override void OnEnabled() => PanelComponent.EnsureParentPanels(GameObject);
    protected override void OnDestroy() => root?.Delete();
}

/// <summary>Its root exists only while it is enabled, and takes the panels of the components below with it.</summary>
public sealed class WorldPanel : Component, IRootPanelComponent
{
    Panel root;

    public Panel GetPanel() => root;

    protected override void OnEnabled()
    {
        root = new() { GameObject = GameObject };
        PanelComponent.EnsureParentPanels(GameObject);
    }

    protected override void OnDisabled()
    {
        root?.Delete(true);
        root = null;
    }
}

public abstract class PanelComponent : Component, IPanelComponent
{
    public Panel Panel { get; private set; }

    Panel IPanelComponent.GetPanel() => Panel;
    public void StateHasChanged() => Panel?.StateHasChanged();
    protected virtual void BuildRenderTree(RenderTreeBuilder v) { }
    protected virtual string GetRenderTreeChecksum() => "";
    protected virtual int BuildHash() => 0;
    protected virtual void OnTreeFirstBuilt() { }
    protected virtual void OnTreeBuilt() { }
    protected internal virtual void OnMouseDown(MousePanelEvent e) { }
    protected internal virtual void OnMouseMove(MousePanelEvent e) { }
    protected internal virtual void OnMouseUp(MousePanelEvent e) { }

    internal static void EnsureParentPanels(GameObject owner)
    {
        foreach (var component in owner.AllComponents.OfType<PanelComponent>().Where(each => each is { Active: true, Panel.Parent: null }))
        {
            if (component.Panel.IsValid) component.UpdateParent();
            else component.CreatePanel();
        }
    }

    internal override void RunEnabled()
    {
        CreatePanel();
        base.RunEnabled();
    }

    internal override void RunDisabled()
    {
        base.RunDisabled();
        Panel?.Delete();
        Panel = null;
    }

    void CreatePanel()
    {
        Panel = new ComponentPanel(this) { ElementName = GetType().Name.ToLowerInvariant(), GameObject = GameObject };
        UpdateParent();
    }

    void UpdateParent()
    {
        IPanelComponent container = GameObject.GetComponent<IRootPanelComponent>();
        for (var ancestor = GameObject.Parent; container is null && ancestor is not null; ancestor = ancestor.Parent)
            container = ancestor.GetComponent<IPanelComponent>();
        Panel.Parent = container?.GetPanel();
    }

    sealed class ComponentPanel(PanelComponent component) : Panel
    {
        protected override void BuildRenderTree(RenderTreeBuilder tree) => component.BuildRenderTree(tree);
        protected override int BuildHash() => component.BuildHash();
        protected override void OnMouseDown(MousePanelEvent e) => component.OnMouseDown(e);
        protected override void OnMouseMove(MousePanelEvent e) => component.OnMouseMove(e);
        protected override void OnMouseUp(MousePanelEvent e) => component.OnMouseUp(e);

        protected override void OnAfterTreeRender(bool firstTime)
        {
            if (firstTime) component.OnTreeFirstBuilt();
            component.OnTreeBuilt();
        }
    }
}
