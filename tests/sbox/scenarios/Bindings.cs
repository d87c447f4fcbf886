using System;
using System.Collections.Generic;
using System.Linq;
using Sandbox;
using Sandbox.UI;
using SboxUiDesigner.Runtime;
using static Player;
using static Scenarios.Expect;

namespace Scenarios;

public static class Bindings
{
    public static void AVariableChangesTheText()
    {
        var hud = ShowWrapper<Status>();
        AssertEqual(GetLabelText("ammo"), "30");
        hud.Ammo = 7;
        RunFrames(1);
        AssertEqual(GetLabelText("ammo"), "7");
    }

    public static void AComponentsVariableChangesTheText()
    {
        var owner = new GameObject(true, "Hud");
        owner.AddComponent<ScreenPanel>();
        var hud = owner.AddComponent<OldStatus>();
        var shots = 0;
        RunFrames();
        (hud.Ammo, hud.OnFire) = (7, () => shots++);
        ClickPanel(FindElement("fire"));
        AssertEqual((GetLabelText("ammo"), shots), ("7", 1));
    }

    public static void TextReachesTheScreenUnchanged()
    {
        var hud = ShowWrapper<Status>();
        AssertEqual(hud.View.Fixed.Text, SpecialCharacters);
        foreach (var text in new[] { SpecialCharacters, "" })
        {
            hud.Title = text;
            RunFrames();
            AssertEqual(GetLabelText("title"), text);
        }
    }

    public static void EachOfManyVariablesRefreshesTheView()
    {
        var hud = ShowWrapper<Status>();
        for (var number = 0; number < 10; number++)
        {
            typeof(Status).GetProperty($"N{number}").SetValue(hud, number + 1);
            RunFrames(1);
            AssertEqual(GetLabelText($"n{number}"), $"{number + 1}");
        }
    }

    public static void AnIdleViewIsNotRenderedAgain()
    {
        var hud = ShowWrapper<Status>();
        var renders = GetRenderCount(hud.View);
        RunFrames(10);
        AssertEqual(GetRenderCount(hud.View), renders);
    }

    public static void OneTimeKeepsItsFirstValue()
    {
        var hud = ShowWrapper<Status>(new() { Ammo = 5 });
        hud.Ammo = 6;
        RunFrames();
        AssertEqual((GetLabelText("first"), GetLabelText("ammo")), ("5", "6"));
    }

    public static void NullGivesTheFallback()
    {
        var hud = ShowWrapper<Status>();
        hud.Nick = null;
        RunFrames();
        AssertEqual(GetLabelText("nick"), "nobody");
    }

    public static void AConverterArgumentIsWatchedAndNumbersIgnoreTheCulture() => WithDecimalComma(() =>
    {
        var hud = ShowWrapper<Status>();
        hud.Most = 100;
        RunFrames();
        AssertEqual(GetLabelText("health"), "HP 12.5/100");
        AssertEqual(GetStyle(FindElement("bar").Children.Single(), "width"), "12.5%");
        AssertEqual(GetStyle(hud.View.Face, "width"), "12.5px");
    });

    public static void AListsContentsAreWatched()
    {
        var hud = ShowWrapper<Status>();
        AssertEqual(GetLabelText("items"), "none");
        hud.Items.Add("sword");
        RunFrames();
        hud.Items[0] = "shield";
        RunFrames();
        AssertEqual(GetLabelText("items"), "shield");
    }

    public static void StylesFollowTheirVariablesBothWays()
    {
        var hud = ShowWrapper<Status>();
        string Gate() => string.Join(' ', FindElement("gated").Class.Order()) + GetStyle(FindElement("gated"), "opacity");
        var atFirst = Gate();
        AssertEqual((FindElement("alert").IsVisible, GetStyle(FindElement("alert"), "background-color")), (false, "#FF000080"));
        (hud.Alarm, hud.Paint) = (true, Color.Black);
        RunFrames();
        AssertEqual((FindElement("alert").IsVisible, GetStyle(FindElement("alert"), "background-color"), Gate() == atFirst), (true, "#000000", false));
        hud.Alarm = false;
        RunFrames();
        AssertEqual((FindElement("alert").IsVisible, Gate()), (false, atFirst));
    }

    public static void AClickCallsItsHandler()
    {
        var shots = 0;
        var hud = ShowWrapper<Status>();
        ClickPanel(FindElement("fire"));
        hud.OnFire = () => shots++;
        ClickPanel(hud.View.Fire.Children.Single());
        ClickPanel(FindElement("again"));
        AssertEqual(shots, 2);
    }

    public static void EachEventHasItsOwnHandler()
    {
        var calls = "";
        Action Note(string name) => () => calls += name + " ";
        ShowWrapper<Status>(new() { OnUse = Note("use"), OnDrop = Note("drop"), OnEquip = Note("equip"), OnEnter = Note("in"), OnLeave = Note("out") });
        ClickPanel(FindElement("slot"), "mouseright");
        ClickPanel(FindElement("slot"));
        SendEvent(FindElement("slot"), "ondoubleclick");
        SendEvent(FindElement("again"), "onmouseover");
        SendEvent(FindElement("again"), "onmouseout");
        AssertEqual(calls, "drop use equip in out ");
    }

    public static void FlagsSwitchClasses()
    {
        var view = ShowWrapper<Status>().View;
        (view.FireDisabled, view.FireHighlighted) = (true, true);
        RunFrames();
        AssertEqual((view.Fire.HasClass("disabled"), view.Fire.HasClass("highlighted")), (true, true));
        view.FireDisabled = false;
        RunFrames();
        AssertEqual((view.Fire.HasClass("disabled"), view.Fire.HasClass("sui-fire")), (false, true));
    }

    public static void AClickRunsItsDoo()
    {
        var screen = ShowWrapper<global::Game.UI.Scripted>();
        ClickPanel(FindElement("go"));
        AssertEqual(DoosRun.Single(), screen.Clicked);
        AssertEqual(((System.Text.Json.JsonElement)screen.Clicked.Content["Body"])[0].GetString(), SpecialCharacters);
    }

    public static void AWrapperShowsHidesAndKeepsItsValues()
    {
        var hud = new Status { Ammo = 3 };
        hud.Show(SuiInputMode.MouseOnly);
        RunFrames();
        AssertEqual((GetVisibleTexts().Contains("3"), Mouse.Visibility), (true, MouseVisibility.Visible));
        hud.Hide();
        RunFrames();
        AssertEqual((GetVisibleTexts().Count, Mouse.Visibility, hud.IsMounted), (0, MouseVisibility.Auto, true));
        hud.Ammo = 4;
        hud.Remove();
        AssertEqual((Sandbox.Game.ActiveScene.Children.Count, hud.View), (0, null));
        hud.Show();
        RunFrames();
        AssertEqual(GetLabelText("ammo"), "4");
    }

    public static void TheExampleRuns()
    {
        var controller = new GameObject(true, "Player").AddComponent<Example.UI.HudController>();
        RunFrames();
        AssertEqual(GetVisibleTexts().Intersect(["Scout", "Medic"]).Count(), 2);
        controller.GameObject.Destroy();
        AssertEqual(GetVisibleTexts().Count, 0);
    }
}
