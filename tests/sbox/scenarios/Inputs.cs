using System;
using System.Collections.Generic;
using System.Linq;
using Sandbox;
using Sandbox.UI;
using SboxUiDesigner.Runtime;
using static Player;
using static Scenarios.Expect;

namespace Scenarios;

public static class Inputs
{
    public static void TypingWritesBackAtOnce()
    {
        var form = ShowWrapper<Form>();
        AssertEqual(GetEntryText("live"), "a");
        Player.TypeText(FindElement("live"), "typed");
        AssertEqual((form.Live, GetLabelText("echo")), ("typed", "typed"));
        ClearFocus();
        form.Live = "set";
        RunFrames();
        AssertEqual(GetEntryText("live"), "set");
    }

    public static void AToggleWritesBack()
    {
        var form = ShowWrapper<Form>();
        ClickPanel(FindElement("toggle"));
        AssertEqual(form.Music, true);
        form.Music = false;
        RunFrames();
        AssertEqual(((Checkbox)FindElement("toggle")).Checked, false);
    }

    public static void ADropDownWritesBackItsIndex()
    {
        var form = ShowWrapper<Form>();
        var menu = (DropDown)FindElement("quality");
        AssertEqual(menu.Text, "Medium");
        PickOption(menu, 2);
        AssertEqual(form.Quality, 2);
        form.Quality = 0;
        RunFrames();
        AssertEqual(menu.Text, "Low");
    }

    public static void LeavingAnEntryWritesBack()
    {
        var form = ShowWrapper<Form>();
        Player.TypeText(FindElement("blur"), "typed");
        AssertEqual(form.Blurred, "a");
        ClearFocus();
        AssertEqual(form.Blurred, "typed");
        form.Blurred = "set";
        RunFrames();
        AssertEqual(GetEntryText("blur"), "set");
    }

    public static void OnlySubmittingWritesBack()
    {
        var form = ShowWrapper<Form>();
        Player.TypeText(FindElement("submit"), "left");
        ClearFocus();
        AssertEqual(form.Submitted, "a");
        Player.TypeText(FindElement("submit"), "sent");
        SubmitText();
        AssertEqual(form.Submitted, "sent");
    }

    public static void ApplyWritesBackManualInputs()
    {
        new Form().Apply.All();
        var form = ShowWrapper<Form>();
        Player.TypeText(form.View.Motto, "typed");
        SubmitText();
        PressButton(MovePointerToTrack("committed", 0.8f));
        ReleaseButton();
        AssertEqual((form.Applied, form.Committed, GetFillWidth("committed")), ("a", 10, "80%"));
        form.Apply.MottoValue();
        AssertEqual((form.Applied, form.Committed), ("typed", 10));
        form.Apply.All();
        AssertEqual(form.Committed, 80);
        form.Committed = 20;
        RunFrames();
        AssertEqual(GetFillWidth("committed"), "20%");
    }

    public static void WhatWasTypedOutlivesTheView()
    {
        var form = ShowWrapper<Form>();
        Player.TypeText(FindElement("submit"), "sent");
        SubmitText();
        form.RefreshView();
        form.Remove();
        form.Show();
        RunFrames();
        AssertEqual((form.Submitted, GetEntryText("submit")), ("sent", "sent"));
    }

    public static void OneWayNeverWritesBack()
    {
        var form = ShowWrapper<Form>();
        Player.TypeText(FindElement("one_way"), "typed");
        SubmitText();
        AssertEqual(form.ReadOnlyText, "a");
    }

    public static void UnboundInputsKeepTheirOwnState()
    {
        var form = ShowWrapper<Form>();
        var entry = (TextEntry)FindElement("free");
        AssertEqual((entry.Text, entry.Placeholder, ((Checkbox)FindElement("toggle")).LabelText), ("start", SpecialCharacters, SpecialCharacters));
        Player.TypeText(entry, "too long");
        ClearFocus();
        ClickPanel(FindElement("unbound"));
        form.Volume = 99;
        RunFrames();
        AssertEqual((entry.Text, ((Checkbox)FindElement("unbound")).Checked), ("too ", false));
    }

    public static void ASliderFollowsTheDragInSteps()
    {
        var form = ShowWrapper<Form>();
        ClickPanel(MovePointerToTrack("volume", 0.9f), "mouseright");
        SendEvent(MovePointerToTrack("volume", 0.9f), "onmousemove");
        AssertEqual(form.Volume, 10);
        PressButton(MovePointerToTrack("volume", 0.42f));
        AssertEqual((form.Volume, GetFillWidth("volume"), GetVisibleTexts().Contains("40")), (40, "40%", true));
        SendEvent(MovePointerToTrack("volume", 3), "onmousemove");
        AssertEqual(form.Volume, 100);
    }

    public static void ASliderOnReleaseWritesBackThen()
    {
        var form = ShowWrapper<Form>();
        PressButton(MovePointerToTrack("released", 0.3f));
        SendEvent(MovePointerToTrack("released", 0.6f), "onmousemove");
        AssertEqual((form.Released, GetFillWidth("released")), (10, "60%"));
        ReleaseButton();
        AssertEqual(form.Released, 60);
    }
}
