using System;
using System.Collections.Generic;
using System.Linq;
using Sharq.Core;
using UnityDouble;
using UnityEngine;
using UnityEngine.UIElements;
using static UnityDouble.Check;
using static UnityDouble.Frames;
using static UnityDouble.Stage;

public static class TemplateTests
{
    static Prop<List<Quest>> CreateQuests(int count) =>
        new Prop<List<Quest>>(Enumerable.Range(0, count).Select(i => new Quest(i, $"q{i}")).ToList());

    static void AddRows(TestComponent ui, Prop<List<Quest>> quests, Func<SusRow<Quest>, object> text) =>
        SusTemplate.For(
            ui, ui, () => SusValue.Items(quests), row => ui.CreateLabel(() => text(row)), (quest, _) => quest.Id);

    static void AddBranch(
        TestComponent ui, Func<bool> condition, Func<VisualElement> factory, string transition = null) =>
        SusTemplate.Branches(ui, ui, new SusBranch(condition, factory, transition));

    public static void RandomListsAndConditionsKeepTemplateOrder()
    {
        var (random, left, right, isVisible) =
            (new System.Random(2), new Prop<int[]>(), new Prop<int[]>(), new Prop<bool>());
        var ui = Mount(TestComponent.FromTemplate(self =>
        {
            SusTemplate.For(
                self, self, () => SusValue.Items(left), row => self.CreateLabel(() => $"{row.Index}:{row.Item}"));
            AddBranch(self, () => isVisible, () => new Label("if"));
            SusTemplate.For(
                self, self, () => SusValue.Items(right), row => self.CreateLabel(() => row.Item),
                filter: (n, _) => n > 2);
            self.Add(new Label("end"));
        }));
        int[] CreateRandomItems() => Enumerable.Range(0, random.Next(8)).Select(_ => random.Next(7)).ToArray();
        for (var step = 0; step < 1000; step++)
        {
            (left.Value, right.Value, isVisible.Value) =
                (CreateRandomItems(), CreateRandomItems(), random.Next(2) == 0);
            Tick();
            var expected = left.Value.Select((n, i) => $"{i}:{n}")
                .Concat(Enumerable.Repeat("if", isVisible ? 1 : 0))
                .Concat(right.Value.Where(n => n > 2).Select(n => $"{n}"));
            Equal(string.Join("|", expected.Append("end")), Tree.Texts(ui));
        }
    }

    public static void ReusedRowsMoveWithoutDetaching()
    {
        var (quests, detachCount) = (CreateQuests(5), 0);
        var ui = Mount(TestComponent.FromTemplate(self => AddRows(self, quests, row => row.Item.Name)));
        var originalRows = ui.Children().ToList();
        originalRows.ForEach(row => row.RegisterCallback<DetachFromPanelEvent>(_ => detachCount++));
        quests.Mutate(list => list.Reverse());
        Tick();
        Sequence(Enumerable.Reverse(originalRows), ui.Children());
        Equal(0, detachCount);
    }

    public static void ReplacingOneItemOfAThousandRunsOneBinding()
    {
        var (quests, readCount) = (CreateQuests(1000), 0);
        var ui = Mount(
            TestComponent.FromTemplate(self => AddRows(self, quests, row => { readCount++; return row.Item.Name; })));
        var element = ui[500];
        quests.Value = quests.Value.Select(quest => quest.Id == 500 ? new Quest(500, "new") : quest).ToList();
        Tick();
        Equal((1001, "new"), (readCount, ((Label)element).text));
    }

    public static void RemovedRowDisposesItsBindings()
    {
        var (quests, gold, readCount) = (CreateQuests(3), new Prop<int>(), 0);
        Mount(TestComponent.FromTemplate(self => AddRows(self, quests, _ => readCount += 1 + gold * 0)));
        quests.Value = quests.Value.Take(1).ToList();
        gold.Value++;
        Tick();
        Equal(4, readCount);
    }

    public static void MutatePropagatesToRowsThroughComputedAndChildProp()
    {
        var (quests, inner) = (CreateQuests(2), new Prop<List<Quest>>());
        var sorted = new Computed<List<Quest>>(() => quests.Value);
        var ui = Mount(TestComponent.FromTemplate(self =>
        {
            var child = TestComponent.FromTemplate(other => AddRows(other, inner, row => row.Item.Name));
            SusTemplate.Bind(self, () => sorted.Value, list => inner.Value = list);
            self.Add(child);
        }));
        quests.Mutate(list => list[1].Name = "edited");
        Tick();
        Equal("q0|edited", Tree.Texts(ui));
    }

    public static void BindListRecreatesRowOnlyForDifferentItem()
    {
        var quests = CreateQuests(2);
        var ui = Mount(TestComponent.FromTemplate(self => self.BindRows(() => quests)));
        var reusedRow = ui[0];
        quests.Value = new List<Quest> { new Quest(1, "new"), quests.Value[0] };
        Tick();
        Equal("new|q0", Tree.Texts(ui));
        Same(reusedRow, ui[1]);
    }

    public static void FalseConditionDisablesItsBindings()
    {
        var quest = new Prop<Quest>();
        var ui = Mount(
            TestComponent.FromTemplate(
                self => AddBranch(self, () => quest.Value != null, () => self.CreateLabel(() => quest.Value.Name))));
        foreach (var name in new[] { "a", null, "b" })
        {
            quest.Value = name == null ? null : new Quest(1, name);
            Tick();
            Equal(name ?? "", Tree.Texts(ui));
        }
    }

    public static void InfiniteRecursionLogsOneError()
    {
        TestComponent CreateRecursive() =>
            TestComponent.FromTemplate(self => AddBranch(self, () => true, CreateRecursive));
        Equal(201, Mount(CreateRecursive()).Query<TestComponent>().ToList().Count);
        Contains("contains itself 200 levels deep", Logs.Take().Single());
    }

    public static void BindVisibilityPreservesSiblingOrder()
    {
        var (a, b) = (new Prop<bool>(), new Prop<bool>());
        var ui = Mount(TestComponent.FromTemplate(self =>
        {
            self.BindVisibility(self.AddLabel(() => "a"), () => a);
            self.BindVisibility(self.AddLabel(() => "b"), () => b);
            self.AddLabel(() => "c");
        }));
        Equal("c", Tree.Texts(ui));
        b.Value = a.Value = true;
        Tick();
        Equal("a|b|c", Tree.Texts(ui));
    }

    public static void TransitionAppliesClassesInSequence()
    {
        var (isVisible, label) = (new Prop<bool>(), new Label());
        var ui = Mount(TestComponent.FromTemplate(self => AddBranch(self, () => isVisible, () => label, "fade")));
        string GetTransitionClasses() => Tree.Classes(label).Replace("sus-transition-", "");
        Null(label.parent);
        isVisible.Value = true;
        Tick();
        Equal("-fade enter-from enter-active", GetTransitionClasses());
        Tick();
        Equal("-fade enter-active enter-to", GetTransitionClasses());
        isVisible.Value = false;
        Advance(100);
        Equal("-fade leave-active leave-to", GetTransitionClasses());
        isVisible.Value = true;
        Advance(300);
        Equal(("-fade", 1), (GetTransitionClasses(), ui.childCount));
        isVisible.Value = false;
        Advance(300);
        Equal(("-fade", 0), (GetTransitionClasses(), ui.childCount));
    }

    public static void SlotContentDependsOnStateAndConditionsOfBothTemplates()
    {
        var (quests, prefix) = (CreateQuests(2), new Prop<string>("#"));
        var ui = Mount(TestComponent.FromTemplate(self => AddBranch(self, () => prefix.Value != null, () =>
        {
            var list = TestComponent.FromTemplate(child =>
            {
                SusTemplate.DeclareSlots(child, "row");
                SusTemplate.For(
                    child, child, () => quests.Value,
                    row => SusTemplate.Outlet(
                        child, "row", box => box.Add(new Label("fallback")), ("quest", () => row.Item)));
            });
            SusTemplate.FillSlot(
                self, list, "row",
                (box, props) => self.AddLabel(() => prefix.Value.Trim() + props.Get<Quest>("quest").Name, box));
            return list;
        }, "fade")));
        Equal("#q0|#q1", Tree.Texts(ui));
        prefix.Value = null;
        quests.Value = new List<Quest> { new Quest(1, "b"), new Quest(7, "c") };
        Advance(300);
        prefix.Value = "*";
        Tick();
        Equal("*b|*c", Tree.Texts(ui));
    }

    public static void ScopedSlotFactoryReplacesFallback()
    {
        var ui = Mount(
            TestComponent.FromTemplate(
                self => self.Add(SusTemplate.Outlet(self, "head", box => box.Add(new Label("none")), ("n", () => 3)))));
        Equal("none", Tree.Texts(ui));
        ui.RegisterScopedSlot("head", props => new Label($"{props["n"]}"));
        Equal("3", Tree.Texts(ui.Slot("head")));
        Equal(("slot-head", "sus-slot sus-slot--head"), (ui[0].name, Tree.Classes(ui[0])));
    }

    public static void ButtonClickFiresOncePerPointerClickOrSubmit()
    {
        var (button, clickCount, onceCount) = (Mount<Button>(), 0, 0);
        SusTemplate.Listen<ClickEvent>(button, evt => clickCount += evt.target == button ? 1 : 100);
        SusTemplate.Listen<ClickEvent>(button, _ => onceCount++, SusOn.Once);
        User.Submit(button);
        User.Click(button);
        Equal((2, 1), (clickCount, onceCount));
    }

    public static void ChangeHandlerIgnoresLabels()
    {
        var (box, label, field, changeCount) = (Mount<Box>(), new Label(), new TextField("Name"), 0);
        box.Add(label);
        box.Add(field);
        SusTemplate.Listen<ChangeEvent<string>>(box, _ => changeCount++, SusOn.FromField);
        label.text = field.label = "x";
        User.Type(field, "y");
        Equal(1, changeCount);
    }

    public static void ModelConvertsAndPreservesIncompleteInput()
    {
        var (speed, field) = (new Prop<float>(2), new TextField());
        Mount(TestComponent.FromTemplate(self =>
        {
            self.Add(field);
            SusTemplate.Model(self, field, () => speed, _ => throw new InvalidOperationException());
        }));
        foreach (var (input, value) in new[] { ("-", 2f), ("1.", 1f), ("1,5", 1.5f) })
        {
            User.Type(field, input);
            Tick();
            Equal((input, value), (field.value, speed.Value));
        }
        speed.Value = 4;
        Tick();
        Equal("4", field.value);
    }

    public static void BindModelIsTwoWay()
    {
        var (nick, field, ui) = (new Prop<string>("a"), Mount<TextField>(), Mount<TestComponent>());
        ui.BindModel(field, nick);
        Equal("a", field.value);
        User.Type(field, "b");
        Equal("b", nick.Value);
    }

    public static void ComponentModelObservesPropAndUpdateEvent()
    {
        var (count, typed, named, ui) =
            (new Prop<int>(3), Mount<TestComponent>(), Mount<TestComponent>(), Mount<TestComponent>());
        SusTemplate.ModelProp(ui, typed, typed.MaxValue, "update:maxValue", () => count.Value, n => count.Value = n);
        SusTemplate.ModelByName(ui, named, "MaxValue", () => count.Value, n => count.Value = n);
        var changes = new Action<int>[]
        {
            n => typed.MaxValue.Value = n, n => named.MaxValue.Value = n,
            n => typed.Emit("update:maxValue", n), n => named.Emit("update:maxValue", n),
        };
        foreach (var change in changes)
        {
            var next = count + 1;
            change(next);
            Tick();
            Equal((next, next, next), (count.Value, typed.MaxValue.Value, named.MaxValue.Value));
        }
    }

    public static void ModelByNameSupportsAnyFieldType()
    {
        var (amount, field) = (new Prop<int>(3), Mount<DoubleField>());
        SusTemplate.ModelByName(Mount<TestComponent>(), field, "value", () => amount.Value, n => amount.Value = n);
        Equal(3.0, field.value);
        User.Choose(field, 5.0);
        Equal(5, amount.Value);
    }

    public static void BoundClassesPreserveStaticClasses()
    {
        var (classes, ui) = (new Prop<object>("a b"), Mount<TestComponent>());
        ui.AddToClassList("a");
        SusTemplate.BindClasses(ui, ui, () => classes);
        classes.Value = new object[] { "c", new Dictionary<string, bool> { ["d"] = true, ["e"] = false } };
        Tick();
        Equal("a c d", Tree.Classes(ui));
    }

    public static void StylesAreSetFromTextAndCleared()
    {
        var styles = new Prop<string>(
            "width: 50%; margin: 1px 2px; color: rgba(255, 0, 0, 0.5); display: none; rotate: 0.5turn; " +
            "flex-direction: row-reverse");
        var ui = Mount<TestComponent>();
        SusTemplate.BindStyles(ui, ui, () => styles);
        SusTemplate.BindStyle(ui, ui, "opacity", () => 0.5);
        Equal(
            (Length.Percent(50), 1f, 2f),
            (ui.style.width.value, ui.style.marginBottom.value.value, ui.style.marginLeft.value.value));
        Equal(
            (new Color(1, 0, 0, 0.5f), DisplayStyle.None, FlexDirection.RowReverse),
            (ui.style.color.value, ui.style.display.value, ui.style.flexDirection.value));
        Equal((AngleUnit.Turn, 0.5f), (ui.style.rotate.value.angle.unit, ui.style.opacity.value));
        styles.Value = "height: 3px";
        Tick();
        Equal((StyleKeyword.Null, StyleKeyword.Null), (ui.style.width.keyword, ui.style.marginTop.keyword));
        styles.Value = "height: tall";
        Tick();
        Contains("'tall' is not a valid number", Logs.Take().Single());
    }

    public static void RootConditionPreservesDisplaySetByScript()
    {
        var (isOpen, ui) = (new Prop<bool>(true), Mount<TestComponent>());
        ui.style.display = DisplayStyle.None;
        SusTemplate.BindRootVisible(ui, () => isOpen);
        Equal(DisplayStyle.None, ui.style.display.value);
        ui.style.display = StyleKeyword.Null;
        isOpen.Value = false;
        Tick();
        Equal(DisplayStyle.None, ui.style.display.value);
        isOpen.Value = true;
        Tick();
        Equal(StyleKeyword.Null, ui.style.display.keyword);
    }
}
