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

public static class ComponentTests
{
    class UpdateCounter : SusComponent
    {
        public int UpdateCount;
        protected override void Build() { }

        protected override void Updated()
        {
            base.Updated();
            UpdateCount++;
        }
    }

    class Styled : TestComponent { }

    class StyledChild : Styled { }

    static string GetSheetNames(VisualElement element) =>
        string.Join(" ", Enumerable.Range(0, element.styleSheets.count).Select(i => element.styleSheets[i].name));

    public static void HooksRunInOrder()
    {
        var ui = new TestComponent();
        ui.MountCompleted += () => ui.CallLog.Add($"Completed:{ui.IsMounted}");
        Mount(ui).RemoveFromHierarchy();
        Mount(ui);
        Equal(
            "Created BeforeMounted Build Attached Mounted Completed:True BeforeUnmounted Detached Unmounted Attached Mounted",
            string.Join(" ", ui.CallLog));
    }

    public static void UpdatedRunsOnlyWhileAttached()
    {
        var ui = Mount<UpdateCounter>();
        Advance(160);
        ui.RemoveFromHierarchy();
        Advance(160);
        Equal(10, ui.UpdateCount);
    }

    public static void IdleComponentHasNoScheduledItems()
    {
        var prop = new Prop<int>();
        Mount(TestComponent.FromTemplate(ui => ui.AddLabel(() => prop)));
        prop.Value++;
        Tick();
        Equal(0, ScheduledItems);
    }

    public static void ChangesAreBatchedIntoOneFlush()
    {
        var (source, derived, runCount) = (new Prop<int>(), new Prop<int>(), 0);
        var ui = Mount(TestComponent.FromTemplate(self =>
        {
            self.AddLabel(() => derived);
            self.AddEffect(() => { runCount++; derived.Value = source * 2; });
        }));
        source.Value = 1;
        source.Value = 2;
        Equal("0", Tree.Texts(ui));
        Tick();
        Equal(("4", 2), (Tree.Texts(ui), runCount));
    }

    public static void SelfInvalidatingEffectIsSuspendedWithWarning()
    {
        var count = new Prop<int>();
        Mount<TestComponent>().AddEffect(() => count.Value++);
        Tick();
        Contains("100 runs", Logs.Take().Single());
        Tick();
        Equal(101, count.Value);
    }

    public static void PostLayoutEffectRunsOneTickLater()
    {
        var (prop, observed) = (new Prop<int>(1), "");
        Mount(TestComponent.FromTemplate(ui => ui.AddEffect(() => observed += prop.Value, FlushMode.PostLayout)));
        Equal("", observed);
        Tick();
        prop.Value = 2;
        Tick();
        Equal("1", observed);
        Tick();
        Equal("12", observed);
    }

    public static void BindingThatThrowsInConstructorIsRetriedOnAttach()
    {
        var quest = new Prop<Quest>();
        var ui = TestComponent.FromTemplate(self => self.AddLabel(() => quest.Value.Name));
        quest.Value = new Quest(1, "Go");
        Root.Add(ui);
        Equal("Go", Tree.Texts(ui));
    }

    public static void BindingExceptionIsLoggedAndOtherBindingsRun()
    {
        var ui = Mount(TestComponent.FromTemplate(self =>
        {
            self.AddLabel(() => throw new InvalidOperationException("boom"));
            self.AddLabel(() => "fine");
        }));
        Contains("boom", Logs.Take().Single());
        Equal("|fine", Tree.Texts(ui));
    }

    public static void AttachToAnotherPanelAppliesDeferredChanges()
    {
        var (prop, changeLog, pickCount) = (new Prop<int>(), "", 0);
        var ui = Mount(TestComponent.FromTemplate(self =>
        {
            self.AddLabel(() => prop);
            self.Watch(prop, (oldValue, value) => changeLog += $"{oldValue}>{value} ");
        }));
        ui.On("pick", () => pickCount++);
        prop.Value = 1;
        ui.RemoveFromHierarchy();
        prop.Value = 2;
        prop.Value = 3;
        new TestPanel().Root.Add(ui);
        Equal("3", Tree.Texts(ui));
        prop.Value = 4;
        Tick();
        ui.Emit("pick");
        Equal(("4", "0>1 1>3 3>4 ", 1), (Tree.Texts(ui), changeLog, pickCount));
    }

    public static void ReattachDoesNotDuplicateWatchersCreatedInAttached()
    {
        var (ui, prop, changeCount, cleanupCount) = (new TestComponent(), new Prop<int>(), 0, 0);
        ui.OnAttached = () =>
        {
            ui.Watch(prop, (_, _) => changeCount++);
            ui.TrackCleanup(() => cleanupCount++);
        };
        for (var i = 0; i < 3; i++) Mount(ui);
        prop.Value++;
        Equal((1, 2), (changeCount, cleanupCount));
    }

    public static void RelocationDoesNotDisposeScopes()
    {
        var (ui, cleanupCount) = (Mount<TestComponent>(), 0);
        ui.CreateScope().OnDispose(() => cleanupCount++);
        ui.Relocating = true;
        Mount(ui);
        Equal(0, cleanupCount);
        ui.Relocating = false;
        ui.RemoveFromHierarchy();
        Equal(1, cleanupCount);
    }

    public static void LongLivedPropDoesNotRetainDetachedComponents()
    {
        var shared = new Prop<int>();
        var references = Enumerable.Range(0, 50).Select(_ =>
        {
            var ui = Mount(TestComponent.FromTemplate(self =>
            {
                var computed = new Computed<int>(() => shared + self.MaxValue);
                self.AddLabel(() => computed);
                self.Watch(shared, (_, _) => self.CallLog.Clear());
            }));
            ui.RemoveFromHierarchy();
            return new WeakReference(ui);
        }).ToList();
        GC.Collect();
        // Mono scans stacks conservatively, which may keep a few.
        True(references.Count(reference => reference.IsAlive) < 10);
        GC.KeepAlive(shared);
    }

    public static void EmitInvokesHandlersWithCompatibleSignatures()
    {
        var (ui, log) = (new TestComponent(), "");
        Action parameterlessHandler = () => log += "p";
        ui.On("pick", parameterlessHandler);
        ui.On<int>("pick", n => log += $"i{n}");
        ui.On<object>("pick", n => log += $"o{n}");
        ui.On<float>("pick", n => log += $"f{n}");
        ui.Emit("pick");
        ui.Off("pick", parameterlessHandler);
        ui.OnPick(2);
        Equal("pi2o2f2", log);
    }

    public static void InjectFindsTheNearestProvider()
    {
        var (outer, inner) = (new TestComponent(), new TestComponent());
        outer.Provide("size", 1);
        Throws<KeyNotFoundException>(() => inner.Inject<int>("size"));
        outer.Add(inner);
        outer.Provide("size", 2);
        Equal(2, inner.Inject<int>("size"));
        False(inner.CanInject<string>("size"));
    }

    public static void SetChildPropConvertsAndKeepsTheProp()
    {
        var ui = new TestComponent();
        var prop = ui.MaxValue;
        var assignments = new (string, object)[]
        {
            ("max-value", "5"), ("mode", "flex-end"), ("RELOCATING", ""), ("tooltip", new Prop<int>(7)), ("unknown", 1),
        };
        foreach (var (name, value) in assignments)
            SusComponent.SetChildProp(ui, name, value);
        Same(prop, ui.MaxValue);
        Equal((5, Align.FlexEnd, true, "7"), (prop.Value, ui.Mode, ui.Relocating, ui.tooltip));
        SusComponent.SetChildProp(ui, "MaxValue", null);
        Equal(0, prop.Value);
        Throws<InvalidCastException>(() => SusComponent.SetChildProp(ui, "MaxValue", "many"));
    }

    public static void UseAllowedNormalizesProp()
    {
        var size = new Prop<string>("LG");
        new TestComponent().RestrictSize(size);
        Equal("lg", size.Value);
        size.Value = "huge";
        Equal("sm", size.Value);
        Contains("TestComponent.Size cannot be 'huge'", Logs.Take().Single());
        size.Value = "large";
        Equal("lg", size.Value);
    }

    public static void StyleSheetsLoadInOrderAndAreInherited()
    {
        foreach (var name in new[] { "Styled", "Styled.g", "Styled_static.g", "Styled_scoped.g" })
            Assets.Add("SusRuntime/" + name, Assets.Sheet(name, ""));
        var ui = new StyledChild();
        ui.styleSheets.Add(Assets.Sheet("mine", ""));
        ui.ReloadCompanionStyleSheets();
        Equal("Styled_static.g Styled_scoped.g Styled.g Styled mine", GetSheetNames(ui));
    }

    public static void MountLoadsBaseSheetsBeforeProjectSheets()
    {
        Assets.Add("SusTheme/_theme", Assets.Sheet("mine", ""));
        var document = new GameObject().AddComponent<UIDocument>();
        SusApp.Create(document).Mount<TestComponent>();
        Same(document.rootVisualElement, SusBootstrap.Mount<TestComponent>(document).parent);
        Equal("design-tokens _theme mine _font _icon", GetSheetNames(document.rootVisualElement));
    }
}
