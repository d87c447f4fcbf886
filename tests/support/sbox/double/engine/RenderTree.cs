using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using Microsoft.AspNetCore.Components;
using Microsoft.AspNetCore.Components.Rendering;

namespace Sandbox.UI;

/// <summary>
/// Synchronizes a panel's children with its Razor. As in the engine, an element is identified by its source position
/// and its key, and an attribute is applied again only when its value's hash changes.
/// </summary>
internal sealed class RenderTree(Panel owner) : RenderTreeBuilder
{
    sealed class Node
    {
        public Panel Panel;
        public bool Seen, Captured;
        public int ChildCount;
        public Action Release;
        public List<Panel> Markup;
        public readonly Dictionary<(int Sequence, object Key), Node> Children = [];
        public readonly Dictionary<int, int> Visits = [];
        public readonly Dictionary<object, int> Applied = [];
    }

    readonly Node root = new() { Panel = owner };
    readonly Stack<Node> open = new();
    readonly StringBuilder text = new();
    readonly Queue<Action> parameters = [];
    int textSequence;
    (int Sequence, Func<Panel> Make)? opening;

    /// <summary>The innermost open element. The SDK's Razor gives its key last, after its parameters, so it is made late.</summary>
    Node Current
    {
        get
        {
            SetKey(null);
            return open.Peek();
        }
    }

    public Panel Element => Current.Panel;

    public void Render(RenderFragment build)
    {
        open.Clear();
        open.Push(root);
        Begin(root);
        build(this);
        Sweep(root);
    }

    static void Begin(Node node)
    {
        (node.Seen, node.ChildCount) = (false, 0);
        node.Visits.Clear();
        foreach (var child in node.Children.Values) Begin(child);
    }

    void Sweep(Node node)
    {
        foreach (var (key, child) in node.Children.ToList())
        {
            Sweep(child);
            if (child.Seen) continue;
            node.Children.Remove(key);
            child.Markup?.ForEach(panel => panel.Delete());
            if (child.Panel != owner) child.Panel?.Delete();
            child.Release?.Invoke();
        }
    }

    static Node Visit(Node parent, int sequence, object key)
    {
        var visit = parent.Visits[sequence] = parent.Visits.GetValueOrDefault(sequence) + 1;
        var identity = (sequence, key ?? visit);
        if (!parent.Children.TryGetValue(identity, out var node)) parent.Children[identity] = node = new Node();
        node.Seen = true;
        return node;
    }

    static void AppendChild(Node parent, Panel panel)
    {
        panel.Parent = parent.Panel;
        parent.Panel.SetChildIndex(panel, parent.ChildCount++);
    }

    public void SetKey(object key)
    {
        if (opening is not var (sequence, make)) return;
        opening = null;
        var node = Visit(open.Peek(), sequence, key);
        if (node.Panel is not { IsValid: true })
        {
            node.Panel = make();
            node.Applied.Clear();
        }
        if (node.Panel != owner) AppendChild(open.Peek(), node.Panel);
        open.Push(node);
        while (parameters.TryDequeue(out var set)) set();
    }

    void Open(int sequence, object key, Func<Panel> make)
    {
        FlushText();
        opening = (sequence, make);
        if (key != null) SetKey(key);
    }

    public override void OpenElement(int sequence, string elementName, object key = null)
    {
        var isOwner = elementName == "root" && Current == root;
        Open(sequence, key, () => isOwner ? owner : Markup.Create(elementName));
    }

    public override void OpenElement<T>(int sequence, object key = null) => Open(sequence, key, () => (Panel)(object)new T());

    public override void CloseElement()
    {
        FlushText();
        open.Pop();
    }

    public override void AddContent<T>(int sequence, T content)
    {
        if (content is RenderFragment fragment) fragment(this);
        else (textSequence, _) = (sequence, text.Append(content));
    }

    /// <summary>Empty content is skipped, so a label keeps its old text, as the engine's does.</summary>
    void FlushText()
    {
        var parent = Current;
        if (text.Length == 0) return;
        if (parent.Panel is not Label label)
        {
            label = (Label)(Visit(parent, textSequence, null).Panel ??= new Label());
            AppendChild(parent, label);
        }
        label.Text = text.ToString();
        text.Clear();
    }

    public override void AddMarkupContent(int sequence, string markupContent)
    {
        if (string.IsNullOrWhiteSpace(markupContent)) return;
        FlushText();
        var parent = Current;
        // The SDK's Razor passes a fully static <root> as markup, which the engine's never does.
        var node = Visit(parent, sequence, null);
        node.Markup ??= Markup.Parse(markupContent, parent.Panel, canBeRoot: parent == root);
        node.Markup.ForEach(panel => AppendChild(parent, panel));
    }

    public override void AddComponentParameter(int sequence, string parameterName, object value) =>
        parameters.Enqueue(() => this.SetParameter(sequence, parameterName, value));

    public bool Changed(object attribute, object value)
    {
        var hash = value?.GetHashCode() ?? 0;
        var changed = !Current.Applied.TryGetValue(attribute, out var applied) || applied != hash;
        Current.Applied[attribute] = hash;
        return changed;
    }

    public override void AddReferenceCapture<T>(int sequence, T current, Action<T> value)
    {
        if (Current.Captured || Element is not T panel) return;
        value(panel);
        (Current.Captured, Current.Release) = (true, () => value(default));
    }
}
