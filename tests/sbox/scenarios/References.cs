using System;
using System.Collections.Generic;
using System.Linq;
using Sandbox;
using Sandbox.UI;
using SboxUiDesigner.Runtime;
using static Player;
using static Scenarios.Expect;

namespace Scenarios;

public static class References
{
    static Squad OpenSquad(params string[] nicks) =>
        ShowWrapper<Squad>(new() { Members = [.. nicks.Select(nick => new Member { Nick = nick })] });

    static Panel FindPart(Panel row, string name) => row.Descendants.Single(part => part.HasClass("sui-" + name));

    static string GetRowTexts()
    {
        RunFrames();
        return string.Join(' ', FindElement("list").Children.Select(row => ((Label)FindPart(row, "nick")).Text));
    }

    public static void AForEachFollowsItsList()
    {
        var squad = OpenSquad();
        AssertEqual(GetRowTexts(), "");
        squad.Members.AddRange([new() { Nick = "a" }, new() { Nick = "b" }, new() { Nick = "c" }]);
        AssertEqual(GetRowTexts(), "a b c");
        squad.Members.Reverse();
        AssertEqual(GetRowTexts(), "c b a");
        squad.Members.RemoveAt(1);
        squad.Members[0].Nick = "d";
        AssertEqual(GetRowTexts(), "d a");
        squad.Members[0].Hide();
        AssertEqual(GetRowTexts(), "a");
        squad.Members[0].Show();
        AssertEqual(GetRowTexts(), "d a");
        squad.Members = [new() { Nick = "e" }];
        AssertEqual(GetRowTexts(), "e");
        squad.Members = null;
        AssertEqual((GetRowTexts(), Sandbox.Game.ActiveScene.Children.Count), ("", 1));
    }

    public static void ARowKeepsItsHandlerAndInputWhenOthersMove()
    {
        var squad = OpenSquad("a", "b");
        var second = squad.Members[1];
        second.OnKick = () => squad.Members.Remove(second);
        Player.TypeText(FindPart(FindElement("list").Children.Last(), "note"), "half typed");
        squad.Members.Insert(0, new() { Nick = "new" });
        RunFrames();
        SubmitText();
        AssertEqual(string.Join('|', squad.Members.Select(member => member.Note)), "||half typed");
        ClickPanel(FindPart(FindElement("list").Children.Last(), "kick"));
        AssertEqual(GetRowTexts(), "new a");
    }

    public static void PropsGiveFirstValuesAndFollowVariables()
    {
        var squad = OpenSquad();
        string Leader(string part) => ((Label)FindPart(FindElement("leader"), part)).Text;
        AssertEqual((Leader("nick"), Leader("max")), ("Cap", "50"));
        (squad.Captain, squad.Leader.Max) = ("Boss", 60);
        RunFrames();
        AssertEqual((Leader("nick"), Leader("max")), ("Boss", "60"));
    }

    public static void AGrandchildFollowsItsWrapper()
    {
        var army = ShowWrapper<Army>();
        army.First.Members.Add(new() { Nick = "deep" });
        AssertEqual(GetRowTexts(), "deep");
        army.First.Members[0].Nick = "deeper";
        AssertEqual(GetRowTexts(), "deeper");
    }
}
