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
public static class Containers
{
    static Panel CreateUserPanel() => new GameObject(true, "Screen").AddComponent<ScreenPanel>().GetPanel().AddChild<Panel>();

    sealed class Nameplate : Component
    {
        public readonly Badge Badge = new() { Caption = "world" };

        protected override void OnAwake() => Badge.ShowIn(GameObject.AddComponent<WorldPanel>(), zIndex: 3);
    }

    public static void ShowInPutsTheViewInAPanel()
    {
        var (parent, back, front) = (CreateUserPanel(), new Badge { Caption = "back" }, new Badge { Caption = "front" });
        back.Hide();
        front.ShowIn(parent, zIndex: 5);
        back.ShowIn(parent);
        AssertEqual((GetVisibleText(), Sandbox.Game.ActiveScene.Children.Count), ("front back", 1));
        AssertEqual((front.View.Parent, front.View.Style.ZIndex, back.View.Style.ZIndex, front.IsMounted), (parent, 5, 0, true));
        front.SetInputMode(SuiInputMode.MouseOnly);
        AssertEqual(Mouse.Visibility, MouseVisibility.Visible);
        front.Hide();
        AssertEqual((GetVisibleText(), Mouse.Visibility), ("back", MouseVisibility.Auto));
        front.Show();
        back.Remove();
        AssertEqual((GetVisibleText(), parent.ChildrenCount, back.View), ("front", 1, null));
    }

    public static void AViewMovesBetweenTheScreenAndAPanel()
    {
        var (parent, badge) = (CreateUserPanel(), new Badge());
        badge.Show();
        badge.Caption = "kept";
        badge.ShowIn(parent);
        AssertEqual((GetVisibleText(), badge.MountedObject), ("kept", null));
        badge.Remove();
        badge.Show();
        AssertEqual((GetVisibleText(), parent.ChildrenCount, badge.MountedObject.GetComponent<ScreenPanel>().ZIndex), ("kept", 0, 100));
    }

    public static void AViewOfADeletedPanelDoesNotMoveToTheScreen()
    {
        var (parent, badge) = (CreateUserPanel(), new Badge());
        badge.ShowIn(parent);
        parent.Delete();
        badge.Show();
        AssertEqual((GetVisibleText(), badge.IsMounted, GetConsoleLines().Single().Contains("parent panel was deleted")), ("", false, true));
    }

    public static void ShowInPutsTheViewOnAWorldPanel()
    {
        var owner = new GameObject(true, "Enemy");
        var badge = owner.AddComponent<Nameplate>().Badge;
        var world = owner.GetComponent<WorldPanel>();
        foreach (var setEnabled in new Action<bool>[] { value => world.Enabled = value, value => owner.Enabled = value })
        {
            setEnabled(false);
            AssertEqual(GetVisibleText(), "");
            setEnabled(true);
            AssertEqual((GetVisibleText(), badge.View.Parent.Parent, badge.View.Parent.Style.ZIndex), ("world", world.GetPanel(), 3));
        }
        badge.Remove();
        AssertEqual((GetVisibleText(), owner.Children.Count), ("", 0));
    }

    public static void SetZIndexOrdersScreenPanels()
    {
        var badge = new Badge();
        badge.SetZIndex(200);
        badge.Show();
        AssertEqual(badge.MountedObject.GetComponent<ScreenPanel>().ZIndex, 200);
    }
}
