using System;
using System.Threading.Tasks;
using Microsoft.AspNetCore.Components.Rendering;
using Sandbox.UI;

namespace Microsoft.AspNetCore.Components;

/// <summary>The overloads that the engine offers to generated Razor code, and no others.</summary>
public static class RazorExtensions
{
    public static void AddAttribute(this RenderTreeBuilder self, int sequence, string name, Action<PanelEvent> value) =>
        ((RenderTree)self).Element.ReplaceEventListener(name, value);

    public static void AddAttribute(this RenderTreeBuilder self, int sequence, string name, Action value) =>
        self.AddAttribute(sequence, name, (PanelEvent _) => value?.Invoke());

    public static void AddAttribute(this RenderTreeBuilder self, int sequence, string name, Func<Task> value) =>
        self.AddAttribute(sequence, name, (PanelEvent _) => { value(); });

    public static void AddAttribute(this RenderTreeBuilder self, int sequence, string name, string value) =>
        self.AddAttribute(sequence, name, (object)value);

    public static void AddAttribute(this RenderTreeBuilder self, int sequence, string name, object value)
    {
        var tree = (RenderTree)self;
        if (tree.Changed(name, value)) tree.Element.SetProperty(name, $"{value}");
    }

    public static void AddAttribute<T>(this RenderTreeBuilder self, int sequence, object value, Action<T> setter)
    {
        var tree = (RenderTree)self;
        if (!tree.Changed(sequence, value)) return;
        setter((T)(object)tree.Element);
        tree.Element.ParametersChanged = true;
    }
}

/// <summary>The calls that the SDK's Razor makes where the engine's makes others, with the same effect.</summary>
public static class SdkRazorExtensions
{
    public static void OpenComponent<T>(this RenderTreeBuilder self, int sequence) where T : IComponent, new() => self.OpenElement<T>(sequence);

    public static void CloseComponent(this RenderTreeBuilder self) => self.CloseElement();

    public static void SetKey(this RenderTreeBuilder self, object key) => ((RenderTree)self).SetKey(key);

    internal static void SetParameter(this RenderTreeBuilder self, int sequence, string name, object value)
    {
        if (char.IsUpper(name[0]))
            self.AddAttribute<Panel>(sequence, value, panel => Assign(panel, name, value));
        else if (value is Action action) self.AddAttribute(sequence, name, action);
        else if (value is Action<PanelEvent> listener) self.AddAttribute(sequence, name, listener);
        else self.AddAttribute(sequence, name, value);
    }

    static void Assign(Panel panel, string name, object value)
    {
        // A view's property may hide one of Panel's, so the most derived one counts.
        var property = Array.Find(panel.GetType().GetProperties(), candidate => candidate.Name == name);
        (property ?? throw new MissingMemberException(panel.GetType().Name, name)).SetValue(panel, value);
    }

    public static void AddComponentReferenceCapture(this RenderTreeBuilder self, int sequence, Action<object> capture) =>
        self.AddReferenceCapture<Panel>(sequence, null, capture);

    public static void AddElementReferenceCapture(this RenderTreeBuilder self, int sequence, Action<CapturedPanel> capture) =>
        self.AddReferenceCapture<Panel>(sequence, null, panel => capture(new CapturedPanel(panel)));
}

/// <summary>Like the engine's @ref, it gives null to a member of the wrong type.</summary>
public readonly struct CapturedPanel(Panel panel)
{
    readonly Panel panel = panel;

    public static implicit operator Panel(CapturedPanel captured) => captured.panel;
    public static implicit operator Label(CapturedPanel captured) => captured.panel as Label;
}
