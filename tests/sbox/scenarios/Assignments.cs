using System;
using System.Collections.Generic;
using System.Linq;
using Sandbox;
using Sandbox.UI;
using SboxUiDesigner.Runtime;
using static Player;
using static Scenarios.Expect;

namespace Scenarios;

/// <summary>An assignment to a variable overwrites its widget.</summary>
public static class Assignments
{
    public static void AnEqualValueDiscardsManualEdits()
    {
        var form = ShowWrapper<Form>();
        Player.TypeText(FindElement("manual"), "Bob");
        ClickPanel(MovePointerToTrack("committed", 0.9f));
        (form.Applied, form.Committed) = ("a", 10);
        RunFrames();
        AssertEqual((GetEntryText("manual"), GetFillWidth("committed")), ("a", "10%"));
    }

    public static void ApplyInTheSameFrameCommitsNoDiscardedEdit()
    {
        var form = ShowWrapper<Form>();
        Player.TypeText(FindElement("manual"), "Bob");
        ClickPanel(MovePointerToTrack("committed", 0.9f));
        (form.Applied, form.Committed) = ("a", 10);
        form.Apply.All();
        AssertEqual((form.Applied, form.Committed), ("a", 10));
    }

    public static void ClearingAfterApplyEmptiesTheFocusedEntry()
    {
        var form = ShowWrapper<Form>();
        form.Applied = "";
        RunFrames();
        Player.TypeText(FindElement("manual"), "gg");
        form.Apply.All();
        var sent = form.Applied;
        form.Applied = "";
        RunFrames();
        AssertEqual((sent, GetEntryText("manual"), FindElement("manual").HasFocus), ("gg", "", true));
    }

    public static void EveryModeAndTriggerIsOverwrittenWhileFocused()
    {
        var form = ShowWrapper<Form>();
        foreach (var (id, name) in new[] { ("live", "Live"), ("blur", "Blurred"), ("submit", "Submitted"), ("one_way", "ReadOnlyText") })
        {
            Player.TypeText(FindElement(id), "typed");
            typeof(Form).GetProperty(name).SetValue(form, "a");
            RunFrames();
            AssertEqual($"{id}: {GetEntryText(id)}", $"{id}: a");
        }
    }

    public static void AnEqualValueResetsAOneWayToggleAndDropDown()
    {
        var form = ShowWrapper<Form>();
        ClickPanel(FindElement("mirror_toggle"));
        PickOption(FindElement("mirror_menu"), 0);
        (form.Music, form.Quality) = (false, 1);
        RunFrames();
        AssertEqual((((Checkbox)FindElement("mirror_toggle")).Checked, ((DropDown)FindElement("mirror_menu")).Text), (false, "Medium"));
    }

    public static void OnlyAnAssignmentDiscardsAnEdit()
    {
        var form = ShowWrapper<Form>();
        Player.TypeText(FindElement("manual"), "Bob");
        form.Live = "other";
        form.RefreshView();
        form.Hide();
        form.Show();
        RunFrames();
        AssertEqual(GetEntryText("manual"), "Bob");
    }

    public static void AParentsVariableResetsTheChildsEntry()
    {
        var squad = ShowWrapper<Squad>();
        var entry = (TextEntry)FindPanels("sui-rename").Single();
        Player.TypeText(entry, "draft");
        ClickPanel(FindPanels("sui-kick").Single());
        AssertEqual(entry.Text, "draft");
        squad.Captain = "Cap";
        RunFrames();
        AssertEqual(entry.Text, "Cap");
    }
}
