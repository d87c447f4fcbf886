using System;
using System.Collections.Generic;
using System.Linq;
using Sandbox;
using Sandbox.UI;
using SboxUiDesigner.Runtime;
using static Player;
using static Scenarios.Expect;

namespace Scenarios;

public enum Detail { Low = 1, Medium = 5, High = 9 }

/// <summary>Conversions between variables and widgets, bound options, and the inputs' events.</summary>
public static class TypedInputs
{
    public static void AnEntryEditsAnInt()
    {
        var typed = ShowWrapper<Typed>();
        AssertEqual(GetEntryText("port"), "27015");
        Player.TypeText(FindElement("port"), "080");
        AssertEqual((typed.Port, GetEntryText("port")), (80, "080"));
        Player.TypeText(FindElement("port"), "80x");
        AssertEqual((typed.Port, GetEntryText("port")), (80, "80x"));
        ClearFocus();
        AssertEqual((typed.Port, GetEntryText("port")), (80, "80"));
    }

    public static void AnEntryEditsAFloatInAnyCulture() => WithDecimalComma(() =>
    {
        var typed = ShowWrapper<Typed>();
        AssertEqual(GetEntryText("speed"), "0.5");
        foreach (var (text, expected) in new[] { ("1.", 1), ("1.5", 1.5f), ("2,5", 2.5f), ("1e99", 2.5f) })
        {
            Player.TypeText(FindElement("speed"), text);
            AssertEqual((typed.Speed, GetEntryText("speed")), (expected, text));
        }
    });

    public static void ADropDownEditsAnEnumByPosition()
    {
        var typed = ShowWrapper<Typed>();
        var (saved, generated) = ((DropDown)FindElement("detail"), (DropDown)FindElement("detail_names"));
        typed.Level = Detail.Medium;
        RunFrames();
        AssertEqual((saved.Text, generated.Text), ("Normal", "Medium"));
        PickOption(saved, 2);
        AssertEqual((typed.Level, generated.Text), (Detail.High, "High"));
    }

    public static void ANumberIsAFontWeightAndATextIsAWidth()
    {
        ShowWrapper<Typed>();
        AssertEqual((GetStyle(FindElement("title"), "font-weight"), GetStyle(FindElement("title"), "width")), ("700", "12.5px"));
    }

    public static void BoundOptionsFollowTheirList()
    {
        var typed = ShowWrapper<Typed>();
        var menu = (DropDown)FindElement("servers");
        typed.Server = 1;
        typed.Servers.AddRange(["EU", "#2 US"]);
        RunFrames();
        AssertEqual(menu.Text, "\u200b#2 US");
        PickOption(menu, 0);
        typed.Servers[0] = "Asia";
        RunFrames();
        AssertEqual((typed.Server, menu.Text), (0, "Asia"));
    }

    public static void OnChangeFollowsThePlayersEditsOnly()
    {
        var typed = ShowWrapper<Typed>();
        List<string> changes = [];
        typed.OnEdited = () => changes.Add($"{typed.Port} {typed.Server} {typed.Muted} {typed.Gain}");
        (typed.Port, typed.Servers, typed.Muted, typed.Gain) = (1, ["a", "b"], true, 5);
        RunFrames();
        Player.TypeText(FindElement("port"), "2");
        PickOption(FindElement("servers"), 1);
        ClickPanel(FindElement("mute"));
        ClickPanel(MovePointerToTrack("gain", 0.5f));
        AssertEqual(string.Join('|', changes), "2 0 True 5|2 1 True 5|2 1 False 5|2 1 False 50");
    }

    public static void AnOnChangeHandlerCanCorrectTheText()
    {
        var typed = ShowWrapper<Typed>();
        typed.OnEdited = () => typed.Port = Math.Min(typed.Port, 100);
        Player.TypeText(FindElement("port"), "999");
        AssertEqual(GetEntryText("port"), "100");
    }

    public static void OnSubmitSeesTheTextAndCanClearIt()
    {
        var typed = ShowWrapper<Typed>();
        List<string> sent = [];
        typed.OnSend = () =>
        {
            sent.Add(typed.Line);
            typed.Line = "";
        };
        Player.TypeText(FindElement("chat"), "gg");
        SubmitText();
        AssertEqual((sent.Single(), typed.Line, GetEntryText("chat")), ("gg", "", ""));
    }

    public static void GameCodeCanReplaceAnExposedEntrysCallback()
    {
        var typed = ShowWrapper<Typed>();
        typed.View.PortEntry.OnTextEdited = _ => { };
        Player.TypeText(FindElement("port"), "7");
        AssertEqual(typed.Port, 7);
    }
}
