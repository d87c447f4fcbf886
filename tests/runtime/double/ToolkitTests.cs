using System;
using System.Collections.Generic;
using UnityDouble;
using UnityEngine;
using UnityEngine.UIElements;
using static UnityDouble.Check;
using static UnityDouble.Frames;
using static UnityDouble.Stage;

/// <summary>Verifies that the double has the UI Toolkit behaviour that the other C# tests rely on.</summary>
public static class ToolkitTests
{
    static VisualElement CreateLoggingElement(string name, List<string> log, params VisualElement[] children)
    {
        var element = new VisualElement { name = name };
        element.RegisterCallback<AttachToPanelEvent>(_ => log.Add("+" + name));
        element.RegisterCallback<DetachFromPanelEvent>(_ => log.Add("-" + name));
        foreach (var child in children) element.Add(child);
        return element;
    }

    static void AssertAndClearLog(string expected, List<string> log)
    {
        Equal(expected, string.Join(" ", log));
        log.Clear();
    }

    public static void AttachAndDetachAreBreadthFirst()
    {
        var log = new List<string>();
        var grandchild = CreateLoggingElement("d", log);
        var top = CreateLoggingElement("a", log, CreateLoggingElement("b", log, grandchild), CreateLoggingElement("c", log));
        top.RegisterCallback<AttachToPanelEvent>(_ => True(grandchild.panel != null));
        top.RegisterCallback<DetachFromPanelEvent>(_ => True(top.panel != null && top.parent == null));
        Mount(top).RemoveFromHierarchy();
        AssertAndClearLog("+a +b +c +d -a -b -c -d", log);
    }

    public static void AddDetachesButReorderingDoesNot()
    {
        var log = new List<string>();
        VisualElement a = Mount(CreateLoggingElement("a", log)), b = Mount(CreateLoggingElement("b", log));
        Root.Add(a);
        AssertAndClearLog("+a +b -a +a", log);
        a.PlaceBehind(b);
        Same(a, Root[0]);
        a.BringToFront();
        Same(a, Root[1]);
        AssertAndClearLog("", log);
    }

    public static void InvalidHierarchyOperationsThrow()
    {
        Root.Add(null);
        Throws<ArgumentException>(() => Root.Remove(new Label()));
        Throws<ArgumentOutOfRangeException>(() => Root.Insert(1, new Label()));
        Throws<InvalidOperationException>(() => new ListView().Add(new Label()));
        Throws<ArgumentNullException>(() => Root.styleSheets.Add(null));
    }

    public static void ChildrenAreAddedToContentContainer()
    {
        var view = new ScrollView();
        view.Add(new Label("x"));
        Same(view, view[0].parent);
        Same(view.contentContainer, view[0].hierarchy.parent);
        Equal("ScrollView(Label'x')", Tree.Shape(view));
    }

    public static void ReparentingInsideAttachLogsAnError()
    {
        var element = new VisualElement();
        element.RegisterCallback<AttachToPanelEvent>(_ => element.RemoveFromHierarchy());
        Mount(element);
        Equal(1, Logs.Take().Count);
    }

    public static void TimersRunOnlyWhileAttachedAndRestartTheirDelay()
    {
        var runCount = 0;
        var element = new VisualElement();
        element.schedule.Execute(() => runCount++).StartingIn(100);
        Advance(200);
        Root.Add(element);
        Advance(80);
        Root.Add(element);
        Advance(80);
        Equal(0, runCount);
        Advance(400);
        Equal((1, 0), (runCount, ScheduledItems));
    }

    public static void OneShotTimerCannotRestartItself()
    {
        var runCount = 0;
        IVisualElementScheduledItem timer = null;
        timer = Root.schedule.Execute(() => timer.ExecuteLater(runCount++));
        Advance(100);
        Equal(1, runCount);
    }

    public static void EventsTrickleThenBubbleAndNestedEventsAreQueued()
    {
        var log = new List<string>();
        var label = Mount(new Label());
        Root.RegisterCallback<ClickEvent>(_ => log.Add("down"), TrickleDown.TrickleDown);
        Root.RegisterCallback<ClickEvent>(_ => log.Add("up"));
        Root.RegisterCallback<ChangeEvent<string>>(change => log.Add(change.newValue));
        label.RegisterCallback<ClickEvent>(_ => label.text = "changed");
        User.Click(label);
        AssertAndClearLog("down up changed", log);
    }

    public static void DuplicateCallbackIsRegisteredOnce()
    {
        var runCount = 0;
        void CountClick(ClickEvent _) => runCount++;
        Root.RegisterCallback<ClickEvent>(CountClick);
        Root.RegisterCallback<ClickEvent>(CountClick);
        User.Click(Root);
        Equal(1, runCount);
    }

    public static void SubmitClicksAButtonWithoutAClickEvent()
    {
        var log = new List<string>();
        var button = Mount(new Button(() => log.Add("clicked")));
        button.RegisterCallback<ClickEvent>(_ => log.Add("event"));
        button.RegisterCallback<PointerDownEvent>(_ => log.Add("stopped before this"));
        User.Click(button);
        User.Submit(button);
        Root.SetEnabled(false);
        User.Click(button);
        User.Submit(button);
        AssertAndClearLog("clicked event clicked", log);
    }

    public static void FieldsNotifyOnlyOfAChangeOnAPanel()
    {
        var log = new List<string>();
        var slider = new Slider();
        slider.RegisterValueChangedCallback(change => log.Add($"{change.previousValue}>{change.newValue}"));
        slider.value = 1;
        Mount(slider).value = 1;
        slider.value = 50;
        slider.SetValueWithoutNotify(8);
        slider.highValue = 5;
        AssertAndClearLog("1>10 8>5", log);
    }

    public static void DelayedFieldChangesOnCommit()
    {
        var field = Mount(new IntegerField { isDelayed = true });
        User.Type(field, "42");
        Equal(("42", 0), (field.text, field.value));
        User.Commit(field);
        Equal(42, field.value);
    }

    public static void DropdownRequiresChoicesBeforeIndex()
    {
        Null(new DropdownField { index = 1, choices = new List<string> { "a", "b" } }.value);
        Equal("b", new DropdownField { choices = new List<string> { "a", "b" }, index = 1 }.value);
    }

    public static void NullClearsAnInlineStyle()
    {
        Root.style.width = Length.Percent(50);
        Equal("VisualElement [width: 50%]\n", Tree.Dump(Root));
        Root.style.width = StyleKeyword.Null;
        Equal("VisualElement\n", Tree.Dump(Root));
    }

    public static void DocumentRecreatesRootWhenEnabled()
    {
        var document = new GameObject().AddComponent<UIDocument>();
        var first = document.rootVisualElement;
        document.enabled = false;
        Null(document.rootVisualElement);
        document.enabled = true;
        True(first.panel == null && document.rootVisualElement.panel != null);
    }
}
