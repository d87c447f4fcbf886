using System;
using System.Collections.Generic;
using System.Linq;
using Microsoft.AspNetCore.Components;
using Microsoft.AspNetCore.Components.Rendering;

namespace Sandbox.UI;

/// <summary>A panel with the engine's order of work in a frame, but no style sheets and no layout.</summary>
public class Panel : IComponent, IValid
{
    readonly List<Panel> children = [];
    readonly HashSet<string> classes = new(StringComparer.OrdinalIgnoreCase);
    readonly Dictionary<string, string> attributes = [];
    readonly List<(string Name, Action<PanelEvent> Run)> listeners = [];
    readonly Queue<PanelEvent> pending = [];
    Panel parent;
    RenderTree tree;
    string classAttribute = "";
    bool dirty = true;
    int lastHash;
    internal bool ParametersChanged = true;

    public Panel() => ElementName = GetType().Name.ToLowerInvariant();

    public string Id { get; set; }
    public string ElementName { get; set; }
    public string Tooltip { get; set; }
    public float Opacity { get; private set; } = 1;
    public bool AcceptsFocus { get; set; }
    public PanelInputType ButtonInput { get; set; }
    public bool IsValid { get; private set; } = true;
    public bool IsDeleting { get; private set; }
    public bool IsVisible { get; private set; } = true;
    public bool HasActive => Player.Pressed?.AncestorsAndSelf.Contains(this) ?? false;
    public bool HasFocus => Player.Focused == this;
    public GameObject GameObject { get => field ?? parent?.GameObject; internal set; }
    public PanelStyle Style { get; } = new();
    public Box Box { get; } = new();
    public Vector2 MousePosition => ScreenPositionToPanelPosition(Mouse.Position);
    public IEnumerable<Panel> Children => children;
    public int ChildrenCount => children.Count;
    public IEnumerable<Panel> Descendants => children.SelectMany(child => child.Descendants.Prepend(child));
    public IEnumerable<Panel> AncestorsAndSelf => parent?.AncestorsAndSelf.Prepend(this) ?? [this];
    public IEnumerable<Panel> Ancestors => AncestorsAndSelf.Skip(1);
    public IEnumerable<string> Class => classes;
    [Parameter] public RenderFragment ChildContent { get; set; }

    public Panel Parent
    {
        get => parent;
        set
        {
            if (parent == value || value is Label) return;
            parent?.children.Remove(this);
            (parent = value)?.children.Add(this);
        }
    }

    public Vector2 ScreenPositionToPanelPosition(Vector2 pos) => new(pos.x - Box.Rect.Left, pos.y - Box.Rect.Top);

    public Vector2 ScreenPositionToPanelDelta(Vector2 pos) =>
        new((pos.x - Box.Rect.Left) / Box.Rect.Width, (pos.y - Box.Rect.Top) / Box.Rect.Height);

    public T AddChild<T>(string classnames = null) where T : Panel, new()
    {
        var child = new T { Parent = this };
        child.AddClass(classnames);
        return child;
    }

    public void SetChildIndex(Panel child, int newIndex)
    {
        if (children.Remove(child)) children.Insert(Math.Min(newIndex, children.Count), child);
    }

    public virtual void Delete(bool immediate = false)
    {
        foreach (var child in children.ToList()) child.Delete(true);
        (Parent, IsValid, IsDeleting) = (null, false, true);
    }

    static string[] Words(string names) => (names ?? "").Split(' ', StringSplitOptions.RemoveEmptyEntries);
    public void AddClass(string classname) => classes.UnionWith(Words(classname));
    public void RemoveClass(string classname) => classes.ExceptWith(Words(classname));
    public bool HasClass(string classname) => classes.Contains(classname);

    public void SetClass(string classname, bool active)
    {
        if (active) AddClass(classname);
        else RemoveClass(classname);
    }

    public string GetAttribute(string k, string defaultIfNotFound = default) => attributes.GetValueOrDefault(k, defaultIfNotFound);

    public virtual void SetProperty(string name, string value)
    {
        if (name == "class")
        {
            RemoveClass(classAttribute);
            AddClass(classAttribute = value);
        }
        else if (name == "style") Style.Set(value);
        else attributes[name] = value;
    }

    public void AddEventListener(string eventName, Action<PanelEvent> e) => listeners.Add((eventName, e));
    public void AddEventListener(string eventName, Action action) => AddEventListener(eventName, _ => action());
    public virtual void CreateEvent(PanelEvent evnt) => pending.Enqueue(evnt);
    public virtual void CreateEvent(string name, object value = null) => CreateEvent(new PanelEvent(name, this) { Value = value });

    internal void ReplaceEventListener(string name, Action<PanelEvent> listener)
    {
        listeners.RemoveAll(entry => entry.Name == name);
        if (listener != null) AddEventListener(name, listener);
    }

    protected virtual void OnEvent(PanelEvent e)
    {
        e.This = this;
        if (e is MousePanelEvent mouse)
        {
            if (e.Is("onclick")) OnClick(mouse);
            if (e.Is("onmousedown")) OnMouseDown(mouse);
            if (e.Is("onmousemove")) OnMouseMove(mouse);
            if (e.Is("onmouseup")) OnMouseUp(mouse);
            dirty |= !e.Is("onmousemove");
        }
        if (!e.Propagate) return;
        foreach (var listener in listeners.FindAll(entry => e.Is(entry.Name))) listener.Run(e);
        if (e.Propagate) parent?.OnEvent(e);
    }

    public void StateHasChanged() => dirty = true;
    public virtual void Tick() { }
    protected virtual void OnClick(MousePanelEvent e) { }
    protected virtual void OnMouseDown(MousePanelEvent e) { }
    protected virtual void OnMouseMove(MousePanelEvent e) { }
    protected virtual void OnMouseUp(MousePanelEvent e) { }
    protected virtual void OnParametersSet() { }
    protected virtual void OnAfterTreeRender(bool firstTime) { }
    protected virtual int BuildHash() => 0;
    protected virtual string GetRenderTreeChecksum() => null;
    protected virtual void BuildRenderTree(RenderTreeBuilder tree) => ChildContent?.Invoke(tree);

    internal int Renders { get; private set; }

    internal void RunFrame()
    {
        var isFirst = tree == null;
        if (!isFirst)
        {
            var hash = BuildHash();
            dirty |= hash != lastHash;
            lastHash = hash;
        }
        if (ParametersChanged)
        {
            (ParametersChanged, dirty) = (false, true);
            OnParametersSet();
        }
        var renders = dirty;
        if (renders)
        {
            (dirty, Renders) = (false, Renders + 1);
            (tree ??= new RenderTree(this)).Render(BuildRenderTree);
        }
        if (IsVisible)
            for (var i = children.Count - 1; i >= 0; i--) children.ElementAtOrDefault(i)?.RunFrame();
        if (renders) OnAfterTreeRender(isFirst);
        RunPendingEvents();
        Tick();
        RunPendingEvents();
    }

    void RunPendingEvents()
    {
        while (pending.TryDequeue(out var e)) OnEvent(e);
    }

    /// <summary>The engine learns what is visible during layout, after the frame's ticks.</summary>
    internal void UpdateVisibility()
    {
        IsVisible = Style.Display != DisplayMode.None && (parent?.IsVisible ?? true);
        children.ForEach(child => child.UpdateVisibility());
    }
}

public class Box
{
    public Rect Rect;
}

public enum PanelInputType { UI, Game }

public enum DisplayMode { Flex, None, Contents }

/// <summary>Inline styles, kept as text. As in the engine, setting more never removes what was set before.</summary>
public sealed class PanelStyle
{
    internal readonly Dictionary<string, string> Declarations = [];

    public int? ZIndex { get; set; }

    public DisplayMode? Display
    {
        get => Declarations.TryGetValue("display", out var mode) ? Enum.Parse<DisplayMode>(mode, ignoreCase: true) : null;
        set
        {
            if (value is null) Declarations.Remove("display");
            else Set("display", value.ToString().ToLowerInvariant());
        }
    }

    public bool Set(string property, string value)
    {
        if (string.IsNullOrWhiteSpace(value)) throw new FormatException($"The engine rejects an empty '{property}'.");
        Declarations[property.Trim()] = value.Trim();
        return true;
    }

    public bool Set(string styles) =>
        styles.Split(';', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries)
            .Select(declaration => declaration.Split(':', 2)).All(parts => Set(parts[0], parts[1]));
}

public class PanelEvent(string eventName, Panel active = null)
{
    internal bool Propagate = true;

    public string Name { get; init; } = eventName;
    public object Value { get; set; }
    public string Button { get; set; }
    public Panel This { get; set; }
    public Panel Target { get; set; } = active;

    public bool Is(string name) => string.Equals(name, Name, StringComparison.OrdinalIgnoreCase);
    public void StopPropagation() => Propagate = false;
}

public class MousePanelEvent(string eventName, Panel active, string button) : PanelEvent(eventName, active)
{
    public Vector2 LocalPosition = active.MousePosition;

    /// <summary>It hides the base's property, which stays null, as in the engine.</summary>
    public new string Button = button;

    public MouseButtons MouseButton { get; set; } =
        button switch { "mouseleft" => MouseButtons.Left, "mouseright" => MouseButtons.Right, _ => MouseButtons.None };
}
