using System;
using System.Collections.Generic;
using Sandbox;

namespace Editor;

public class Widget : IValid
{
    internal static int MainThread;

    public Widget(Widget parent, bool isDarkWindow = false) => AssertMainThread();

    public Layout Layout { get; set; }
    public bool Enabled { get; set; } = true;
    public bool IsValid { get; private set; } = true;
    public virtual string ToolTip { get; set; }

    public void Destroy() => IsValid = false;

    internal static void AssertMainThread()
    {
        if (Environment.CurrentManagedThreadId != MainThread) throw new InvalidOperationException("Widgets belong to the main thread.");
    }
}

public class Layout
{
    internal readonly List<Widget> Widgets;

    Layout(List<Widget> widgets) => Widgets = widgets;

    public float Spacing { get; set; }
    public Sandbox.UI.Margin Margin { get; set; }

    public static Layout Column(bool reversed = false) => new([]);
    public Layout AddRow(int stretch = 0, bool reversed = false) => new(Widgets);
    public T Add<T>(T widget) where T : Widget => Add(widget, 0);

    public T Add<T>(T widget, int stretch) where T : Widget
    {
        Widgets.Add(widget);
        return widget;
    }
}

public class Button(string title, string icon, Widget parent = null) : Widget(parent)
{
    public Action Clicked;

    public string Text { get; set; } = title;
    public string Icon { get; set; } = icon;
}

public class Label(string text, Widget parent = null) : Widget(parent)
{
    public string Text { get; set; } = text;
    public bool WordWrap { get; set; }
}

public class ListView(Widget parent = null) : Widget(parent)
{
    internal List<object> Items = [];

    public Vector2 ItemSize { get; set; } = new(100, 100);
    public Action<object> ItemClicked { get; set; }
    public Action<object> ItemActivated { get; set; }
    public Action<VirtualWidget> ItemPaint { get; set; }

    public void SetItems(IEnumerable<object> items)
    {
        AssertMainThread();
        Items = [.. items];
    }

    protected virtual string GetTooltip(object obj) => null;
}

public class VirtualWidget
{
    public Rect Rect;
    public object Object;
    public bool Hovered, Selected;
}

public class Option
{
    internal Action Triggered;

    public string Text { get; set; }
}

public class Menu(Widget parent = null) : Widget(parent)
{
    internal readonly List<Option> Options = [];

    public virtual Option AddOption(string name, string icon = null, Action action = null, string shortcut = null)
    {
        Options.Add(new Option { Text = name, Triggered = action });
        return Options[^1];
    }
}

public class ToastWidget : Widget
{
    public string Title, Subtitle, Icon = "notifications";
    public bool DrawTimer = true, IsRunning = true;
    public Color BorderColor;

    public ToastWidget() : base(null) => ToastManager.CreatedToasts.Add(this);
}

public static class ToastManager
{
    internal static readonly List<ToastWidget> CreatedToasts = [];
    internal static readonly HashSet<Widget> Leaving = [];

    public static void Remove(Widget widget, float timeDelay = 2) => Leaving.Add(widget);
}

public static class Theme
{
    public static Color Text = Color.White, Red = Color.Red, Yellow = new(1, 1, 0), Green = new(0, 1, 0);
    public static float RowHeight = 22;
}

public static class Paint
{
    internal static Color Pen;
    internal static string Drawn;

    public static void SetPen(in Color color, in float size = 0) => Pen = color;

    public static Rect DrawText(in Rect position, string text, TextFlag flags = TextFlag.Center)
    {
        Drawn += text;
        return position;
    }
}
