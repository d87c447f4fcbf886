using System;
using System.Collections.Generic;
using Microsoft.AspNetCore.Components;

namespace Sandbox.UI;

public class Label : Panel
{
    public bool Tokenize { get; set; } = true;

    /// <summary>No phrase is known, so a token shows without its '#'.</summary>
    public virtual string Text
    {
        get;
        set => field = Tokenize && value is ['#', _, ..] ? value[1..] : value ?? "";
    }

    public override void SetProperty(string name, string value)
    {
        if (name == "text") Text = value;
        else base.SetProperty(name, value);
    }
}

public class TextEntry : Panel
{
    readonly Label label;

    public TextEntry()
    {
        AcceptsFocus = true;
        AddClass("textentry");
        label = AddChild<Label>("content-label");
        (label.Tokenize, label.Text) = (false, "");
    }

    [Parameter] public Action<string> OnTextEdited { get; set; }
    [Parameter] public string Placeholder { get; set; }
    public int? MaxLength { get; set; }
    public int TextLength => Text.Length;
    public int CaretPosition { get; set; }
    [Parameter] public string Text { get => label.Text; set => label.Text = value; }

    /// <summary>Setting it does nothing while the player types.</summary>
    [Parameter]
    public string Value
    {
        get => Text;
        set => Text = HasFocus ? Text : value;
    }

    [Parameter]
    public bool Disabled
    {
        get;
        set
        {
            (field, AcceptsFocus) = (value, !value);
            SetClass("disabled", value);
        }
    }

    protected override void OnMouseDown(MousePanelEvent e) => e.StopPropagation();
    protected override void OnMouseMove(MousePanelEvent e) => e.StopPropagation();
    protected override void OnMouseUp(MousePanelEvent e) => e.StopPropagation();
}

public class Checkbox : Panel
{
    public Checkbox()
    {
        AddClass("checkbox");
        AddChild<Panel>("checkmark");
    }

    public Label Label { get; protected set; }
    [Parameter] public Action<bool> ValueChanged { get; set; }
    [Parameter] public bool Value { get => Checked; set => Checked = value; }
    [Parameter] public string LabelText { get => Label?.Text; set => (Label ??= AddChild<Label>()).Text = value; }

    [Parameter]
    public bool Checked
    {
        get;
        set
        {
            if (field == value) return;
            SetClass("checked", field = value);
            CreateEvent("onchange", value);
        }
    }

    protected override void OnMouseDown(MousePanelEvent e) => e.StopPropagation();

    protected override void OnClick(MousePanelEvent e)
    {
        Checked = !Checked;
        e.StopPropagation();
        ValueChanged?.Invoke(Checked);
    }
}

public class Option(string title, object value)
{
    public string Title = title;
    public object Value = value;
}

public class DropDown : Panel
{
    readonly Label label = new();
    Option selected;

    public DropDown() => AddClass("dropdown");

    public string Text { get => label.Text; set => label.Text = value; }
    [Parameter] public Action<string> ValueChanged { get; set; }

    [Parameter]
    public List<Option> Options
    {
        get;
        set
        {
            field = value ?? [];
            if (Value != null && field.Count > 0) ShowValue();
        }
    } = [];

    [Parameter]
    public object Value
    {
        get;
        set
        {
            if (Equals(field, value)) return;
            field = value;
            ShowValue();
        }
    }

    /// <summary>What picking from the popup sets. The callback gets the value as text.</summary>
    public Option Selected
    {
        get => selected;
        set
        {
            if (selected == value) return;
            Value = $"{value.Value}";
            ValueChanged?.Invoke($"{value.Value}");
            CreateEvent("onchange");
        }
    }

    void ShowValue()
    {
        selected = Options.Find(option => $"{option.Value}" == $"{Value}");
        if (selected != null) (Text, Value) = (selected.Title, selected.Value);
    }
}
