using System;
using System.Collections.Generic;
using System.Linq;
using Sandbox;
using Sandbox.UI;
using SboxUiDesigner.Runtime;
using static Player;
using static Scenarios.Expect;

namespace Scenarios;

public static class BoundProperties
{
    public static void BoundTextIsNeverATranslationToken()
    {
        var gauge = ShowWrapper<Gauge>();
        gauge.Words = "#1 fan";
        RunFrames();
        var button = (Label)FindElement("button").Children.Single();
        AssertEqual((GetLabelText("player"), button.Text, GetLabelText("rank")), ("#1 fan", "#1 fan", "#3"));
        AssertEqual(((TextEntry)FindElement("hint")).Placeholder, "\u200b#1 fan");
        // The double knows no phrase, so a token shows without its '#'.
        AssertEqual((GetLabelText("translated"), GetLabelText("token")), ("1 fan", "menu.play"));
    }

    public static void ADropDownWithoutSavedOptionsUsesItsMember()
    {
        var view = ShowWrapper<Gauge>().View;
        var menu = (DropDown)FindElement("maps");
        view.MapsOptions = [new("Dust", "dust"), new("Nuke", "nuke")];
        RunFrames();
        AssertEqual((menu.Options.Count, menu.Text), (2, "Dust"));
        PickOption(menu, 1);
        view.MapsOptions[1] = new("Train", "train");
        RunFrames();
        AssertEqual(menu.Text, "Train");
        view.MapsOptions.Clear();
        RunFrames();
        AssertEqual(menu.Text, "");
    }

    public static void DirectionMovesTheFill()
    {
        var gauge = ShowWrapper<Gauge>();
        var fill = FindElement("bar").Children.Single();
        string[] properties = ["left", "top", "width", "height"];
        foreach (var (direction, expected) in new[]
        {
            ("BottomToTop", "0% 75% 100% 25%"), ("righttoleft", "75% 0% 25% 100%"), ("TopToBottom", "0% 0% 100% 25%"), ("?", "0% 0% 25% 100%"),
        })
        {
            gauge.Words = direction;
            RunFrames();
            AssertEqual(string.Join(' ', properties.Select(property => GetStyle(fill, property))), expected);
        }
    }

    public static void FitModeSetsTheBackgroundSize()
    {
        var gauge = ShowWrapper<Gauge>();
        foreach (var (mode, expected) in new[] { ("Cover", "cover"), ("Stretch", "100% 100%"), ("None", "auto"), (null, "contain") })
        {
            gauge.Words = mode;
            RunFrames();
            AssertEqual(GetStyle(FindElement("picture"), "background-size"), expected);
        }
    }

    public static void ASlotShowsItsCountAndTakesItsPosition()
    {
        var gauge = ShowWrapper<Gauge>();
        var slot = FindElement("slot");
        AssertEqual((((Label)slot.Children.Single()).Text, GetStyle(slot, "order"), slot.HasClass("sui--slot-3")), ("3", "3", true));
        gauge.Amount = 1;
        RunFrames();
        AssertEqual((((Label)slot.Children.Single()).Text, GetStyle(slot, "order"), slot.HasClass("sui--slot-3")), ("", "1", false));
    }

    public static void AGridFollowsItsColumnsRowsCellsAndGap()
    {
        var gauge = ShowWrapper<Gauge>();
        (gauge.Amount, gauge.Size) = (4, 10);
        RunFrames();
        var (grid, cell) = (FindElement("grid"), FindElement("slot"));
        AssertEqual((GetStyle(grid, "width"), GetStyle(grid, "height"), GetStyle(grid, "gap")), ("52px", "52px", "4px"));
        AssertEqual((GetStyle(cell, "width"), GetStyle(cell, "height"), GetStyle(FindElement("hotbar"), "width")), ("10px", "10px", "268px"));
    }
}
