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

/// <summary>A component whose template is a delegate, and which exposes its protected API to the tests.</summary>
public class TestComponent : SusComponent
{
    static Action<TestComponent> s_template;

    public readonly List<string> CallLog = new List<string>();
    public Action OnAttached, OnMounted;
    public Action<int> OnPick;
    public Prop<int> MaxValue = P(1);
    public Prop<List<string>> Names = P(new List<string>());
    public bool Relocating;
    public Align Mode;

    public static TestComponent FromTemplate(Action<TestComponent> template)
    {
        s_template = template;
        return new TestComponent();
    }

    protected override bool IsRelocating => Relocating;

    protected override void Build()
    {
        CallLog.Add("Build");
        var template = s_template;
        s_template = null;
        template?.Invoke(this);
    }

    protected override void Created() => CallLog.Add("Created");
    protected override void BeforeMounted() => CallLog.Add("BeforeMounted");
    protected override void BeforeUnmounted() => CallLog.Add("BeforeUnmounted");
    protected override void Detached() => CallLog.Add("Detached");
    protected override void Unmounted() => CallLog.Add("Unmounted");

    protected override void Attached()
    {
        CallLog.Add("Attached");
        OnAttached?.Invoke();
    }

    protected override void Mounted()
    {
        CallLog.Add("Mounted");
        OnMounted?.Invoke();
    }

    public Label AddLabel(Func<object> read, VisualElement parent = null)
    {
        var label = CreateLabel(read);
        (parent ?? this).Add(label);
        return label;
    }

    public Label CreateLabel(Func<object> read)
    {
        var label = new Label();
        SusTemplate.BindText(this, label, read);
        return label;
    }

    public WatchHandle AddEffect(Action body, FlushMode mode = FlushMode.PreLayout) => WatchEffect(body, mode);
    public new WatchHandle Watch<T>(Prop<T> prop, Action<T, T> handler) => base.Watch(prop, handler);
    public void TrackCleanup(Action cleanup) => TrackBinding(CreateWatchHandle(cleanup));
    public new EffectScope CreateScope() => base.CreateScope();
    public new void Emit(string name) => base.Emit(name);
    public new void Emit<T>(string name, T data) => base.Emit(name, data);
    public void Provide<T>(string key, T value) => base.Provide(key, value);
    public new T Inject<T>(string key) => base.Inject<T>(key);
    public bool CanInject<T>(string key) => TryInject<T>(key, out _);
    public new void BindVisibility(VisualElement element, Func<bool> condition) =>
        base.BindVisibility(element, condition);
    public new void BindModel(TextField field, Prop<string> prop) => base.BindModel(field, prop);
    public void BindRows(Func<object> source) =>
        BindList(
            this, source, (item, _) => new Label($"{GetItemMember(item, "Name")}"), item => GetItemMember(item, "Id"));
    public new void RegisterScopedSlot(string slot, Func<SlotPropMap, VisualElement> factory) =>
        base.RegisterScopedSlot(slot, factory);
    public void RestrictSize(Prop<string> prop) =>
        UseAllowed(
            prop, new[] { "sm", "lg" }, aliases: new Dictionary<string, string> { ["large"] = "lg" },
            propName: "TestComponent.Size");
}

public class Quest
{
    public int Id;
    public string Name;

    public Quest(int id, string name) => (Id, Name) = (id, name);

    public override bool Equals(object other) => other is Quest quest && quest.Id == Id;
    public override int GetHashCode() => Id;
}
