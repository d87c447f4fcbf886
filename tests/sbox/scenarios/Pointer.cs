using System;
using System.Collections.Generic;
using System.Linq;
using Sandbox;
using Sandbox.UI;
using SboxUiDesigner.Runtime;
using static Player;
using static Scenarios.Expect;

namespace Scenarios;

public static class Pointer
{
    public static void AClickFocusesAButtonAndLeavesTheKeyboardToTheGame()
    {
        ShowWrapper<Form>();
        ClickPanel(FindElement("save").Children.Single());
        AssertEqual((FindElement("save").HasFocus, GameHasKeyboard), (true, true));
    }

    public static void AFocusedButtonKeepsTheKeyboardInInputModeAll()
    {
        ShowWrapper<Form>().SetInputMode(SuiInputMode.All);
        ClickPanel(FindElement("save"));
        AssertEqual((FindElement("save").HasFocus, GameHasKeyboard), (true, false));
    }

    public static void AClickCommitsTheEntryBeforeItsHandlerRuns()
    {
        var form = ShowWrapper<Form>();
        string saved = null;
        form.OnSave = () => saved = form.Blurred;
        Player.TypeText(FindElement("blur"), "typed");
        ClickPanel(FindElement("save"));
        AssertEqual(saved, "typed");
    }

    public static void EveryClickableElementEndsAnEdit()
    {
        var form = ShowWrapper<Form>();
        foreach (var panel in new[] { FindElement("area"), FindElement("toggle"), FindElement("quality"), MovePointerToTrack("volume", 0) })
        {
            var text = form.Blurred + "x";
            Player.TypeText(FindElement("blur"), text);
            ClickPanel(panel);
            AssertEqual(form.Blurred, text);
        }
    }

    public static void ASliderKeepsItsDragInAScrollingPanel()
    {
        var form = ShowWrapper<Form>();
        FindElement("root").Style.Set("overflow: scroll;");
        PressButton(MovePointerToTrack("volume", 0.2f));
        DragPointer(MovePointerToTrack("volume", 0.7f));
        AssertEqual(form.Volume, 70);
    }

    public static void TooltipTextIsTheTooltip()
    {
        ShowWrapper<Form>();
        AssertEqual((FindElement("save").Tooltip, FindElement("live").Tooltip, FindElement("echo").Tooltip), (SpecialCharacters, "Entry", null));
    }
}
