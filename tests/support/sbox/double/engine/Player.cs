using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Sandbox;
using Sandbox.UI;

[assembly: InternalsVisibleTo("Sandbox.Tools"), InternalsVisibleTo("EditorHost")]

/// <summary>Not engine API: how a test advances frames, uses the mouse and keyboard, and inspects the screen.</summary>
public static class Player
{
    internal static Panel Pressed, Focused;
    static MousePanelEvent pressEvent;

    public static List<Doo> DoosRun { get; } = [];

    public static void NewScene()
    {
        Game.ActiveScene?.Destroy();
        (Game.ActiveScene, Mouse.Visibility, Pressed, Focused) = (new Scene(), MouseVisibility.Auto, null, null);
        DoosRun.Clear();
        Sandbox.Diagnostics.Logger.Lines.Clear();
    }

    public static List<string> GetConsoleLines() => [.. Sandbox.Diagnostics.Logger.Lines];

    /// <summary>Whether keys reach the game. A focused panel takes them unless its ButtonInput says otherwise.</summary>
    public static bool GameHasKeyboard => Focused is null or { ButtonInput: PanelInputType.Game };

    static List<Panel> Screens =>
        [.. Game.ActiveScene.AllComponents.Where(component => component.Active).OfType<IRootPanelComponent>().Select(root => root.GetPanel())];

    /// <summary>Three frames by default: an event, the render it causes, and the layout after that.</summary>
    public static void RunFrames(int frames = 3)
    {
        for (var i = 0; i < frames; i++)
        {
            Game.ActiveScene.AllComponents.Where(component => component.Active).ToList().ForEach(component => component.RunUpdate());
            Screens.ForEach(screen => screen.RunFrame());
            Screens.ForEach(screen => screen.UpdateVisibility());
        }
    }

    public static List<Panel> FindPanels(string className) =>
        [.. Screens.SelectMany(screen => screen.Descendants).Where(panel => panel.HasClass(className))];

    /// <summary>The one panel made for the element with this id.</summary>
    public static Panel FindElement(string id) => FindPanels("sui-" + id.Replace('_', '-')).Single();

    public static List<string> GetVisibleTexts() =>
        [.. Screens.SelectMany(screen => screen.Descendants).OfType<Label>().Where(label => label.IsVisible).Select(label => label.Text)];

    public static string GetStyle(Panel panel, string property) => panel.Style.Declarations.GetValueOrDefault(property);

    public static int GetRenderCount(Panel panel) => panel.Renders;

    public static void SendEvent(Panel panel, string name, string button = "mouseleft")
    {
        panel.CreateEvent(new MousePanelEvent(name, panel, button));
        RunFrames();
    }

    public static void PressButton(Panel panel, string button = "mouseleft")
    {
        Pressed = panel;
        panel.CreateEvent(pressEvent = new MousePanelEvent("onmousedown", panel, button));
        // A press moves the focus only to a panel that accepts it.
        if (panel.AncestorsAndSelf.FirstOrDefault(each => each.AcceptsFocus) is { } target) SetFocus(target);
        RunFrames();
    }

    /// <summary>Moves the pressed pointer by over 5 px. A scrolling ancestor then takes the drag, if the press reached it.</summary>
    public static void DragPointer(Panel hovered)
    {
        if (Pressed is not null && pressEvent.Propagate && Pressed.AncestorsAndSelf.Any(each => GetStyle(each, "overflow") == "scroll")) ReleaseButton();
        SendEvent(hovered, "onmousemove");
    }

    static void SetFocus(Panel panel)
    {
        if (Focused == panel) return;
        Focused?.CreateEvent("onblur");
        (Focused = panel)?.CreateEvent("onfocus");
    }

    /// <summary>The engine sends the release to the panel that was pressed, wherever the pointer is.</summary>
    public static void ReleaseButton(string button = "mouseleft")
    {
        var panel = Pressed;
        Pressed = null;
        if (panel is not null) SendEvent(panel, "onmouseup", button);
    }

    public static void ClickPanel(Panel panel, string button = "mouseleft")
    {
        PressButton(panel, button);
        SendEvent(panel, button == "mouseleft" ? "onclick" : "onrightclick", button);
        ReleaseButton(button);
    }

    /// <summary>Replaces the entry's text, and keeps the focus.</summary>
    public static void TypeText(Panel panel, string text)
    {
        var entry = (TextEntry)panel;
        if (!entry.AcceptsFocus) return;
        SetFocus(entry);
        entry.Text = text[..System.Math.Min(text.Length, entry.MaxLength ?? text.Length)];
        entry.CreateEvent("onchange");
        entry.OnTextEdited?.Invoke(entry.Text);
        RunFrames();
    }

    public static void ClearFocus()
    {
        SetFocus(null);
        RunFrames();
    }

    public static void SubmitText()
    {
        Focused.CreateEvent("onsubmit", ((TextEntry)Focused).Text);
        ClearFocus();
    }

    public static void PickOption(Panel dropDown, int index)
    {
        ((DropDown)dropDown).Selected = ((DropDown)dropDown).Options[index];
        RunFrames();
    }
}
