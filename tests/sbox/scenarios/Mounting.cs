using System;
using System.Collections.Generic;
using System.Linq;
using Sandbox;
using Sandbox.UI;
using SboxUiDesigner.Runtime;
using static Player;
using static Scenarios.Expect;

namespace Scenarios;

/// <summary>These also run against the UI Designer's SuiPanel.</summary>
public static class Mounting
{
    sealed class ShowsInOnAwake : Component
    {
        protected override void OnAwake() => new Badge { Caption = "awake" }.Show(GameObject);
    }

    sealed class ShowsInOnEnabled : Component
    {
        public readonly Badge Badge = new();
        public bool HadViewInOnStart;

        protected override void OnEnabled()
        {
            Badge.Show(GameObject, SuiInputMode.All);
            Badge.Caption = "enabled";
        }

        protected override void OnStart() => HadViewInOnStart = Badge.View is not null;
    }

    sealed class HidesInOnEnabled : Component
    {
        public readonly Badge Badge = new();

        protected override void OnEnabled()
        {
            Badge.Show();
            Badge.Hide();
        }
    }

    public static void ShowWorksInOnAwake()
    {
        new GameObject(true, "Player").AddComponent<ShowsInOnAwake>();
        AssertEqual(GetVisibleText(), "awake");
    }

    public static void ShowWorksInOnEnabled()
    {
        var owner = new GameObject(true, "Player").AddComponent<ShowsInOnEnabled>();
        AssertEqual((GetVisibleText(), owner.HadViewInOnStart), ("enabled", true));
        AssertEqual((Mouse.Visibility, owner.Badge.Host.Panel.AcceptsFocus), (MouseVisibility.Visible, true));
    }

    public static void HideWorksInOnEnabled()
    {
        var badge = new GameObject(true, "Player").AddComponent<HidesInOnEnabled>().Badge;
        AssertEqual((GetVisibleText(), badge.IsShown), ("", false));
        badge.Show();
        AssertEqual(GetVisibleText(), "badge");
    }

    public static void AViewReturnsWhenItsParentIsEnabledAgain()
    {
        var (parent, badge) = (new GameObject(false, "Player"), new Badge { Caption = "kept" });
        badge.Show(parent);
        foreach (var isEnabled in new[] { true, false, true })
        {
            parent.Enabled = isEnabled;
            AssertEqual(GetVisibleText(), isEnabled ? "kept" : "");
        }
        AssertEqual(parent.Children.Count, 1);
    }

    public static void ShowRestoresTheInputMode()
    {
        var badge = new Badge();
        badge.Show(SuiInputMode.MouseOnly);
        badge.Hide();
        AssertEqual(Mouse.Visibility, MouseVisibility.Auto);
        badge.Show();
        AssertEqual(Mouse.Visibility, MouseVisibility.Visible);
        badge.Remove();
        AssertEqual(Mouse.Visibility, MouseVisibility.Auto);
    }

    public static void TheCursorStaysWhileAnotherWrapperNeedsIt()
    {
        var (menu, dialog) = (new Badge(), new Badge());
        menu.Show(SuiInputMode.MouseOnly);
        dialog.Show(SuiInputMode.MouseOnly);
        dialog.Hide();
        AssertEqual(Mouse.Visibility, MouseVisibility.Visible);
        menu.Hide();
        AssertEqual(Mouse.Visibility, MouseVisibility.Auto);
    }

    public static void CallsThroughTheBaseClassReachTheSameView()
    {
        var badge = new Badge();
        SuiPanel<BadgePanel> panel = badge;
        badge.Show();
        panel.Hide();
        AssertEqual((GetVisibleText(), panel.View), ("", badge.View));
        panel.Show();
        AssertEqual(GetVisibleText(), "badge");
        panel.Remove();
        AssertEqual((badge.IsMounted, badge.View), (false, null));
    }

    public static void AnEmbeddedWrapperHasItsView()
    {
        var badgeList = new BadgeList { Rows = [new()] };
        badgeList.Show();
        RunFrames();
        AssertEqual((badgeList.First.View, badgeList.Rows[0].View), (FindElement("first"), FindElement("rows")));
        badgeList.First.Hide();
        RunFrames();
        AssertEqual(badgeList.First.View, null);
    }
}
