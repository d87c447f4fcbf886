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

public static class ReactiveTests
{
    public static void WriteRaisesEventsInOrderUnlessValueIsEqual()
    {
        var log = new List<string>();
        var prop = new Prop<int>(1);
        prop.Changed += (oldValue, value) => log.Add($"{oldValue}>{value}");
        prop.propertyChanged += (_, args) => log.Add(args.propertyName.ToString());
        prop.Value = 1;
        prop.Value = 2;
        prop.ForceNotify();
        prop.ClearSubscribers();
        prop.Value = 3;
        Equal("1>2 Value 2>2 Value", string.Join(" ", log));
    }

    public static void CustomEqualitySuppressesWrite()
    {
        var prop = new Prop<string>("a", (a, b) => a.ToLower() == b.ToLower());
        prop.Value = "A";
        Equal("a", prop.Value);
    }

    public static void SelectUpdatesUntilDisposed()
    {
        var prop = new Prop<int>(1);
        var doubled = prop.AsReadonly().Select(n => n * 2, out var link);
        prop.Value = 2;
        link.Dispose();
        prop.Value = 3;
        Equal(4, (int)doubled);
    }

    public static void ComputedIsLazyAndCachedWithDynamicDependencies()
    {
        var (useA, a, b, runCount) = (new Prop<bool>(true), new Prop<int>(1), new Prop<int>(10), 0);
        var selected = new Computed<int>(() => { runCount++; return useA ? a : b; });
        var chained = new Computed<int>(() => selected + 1);
        Equal(0, runCount);
        Equal(2, chained.Value);
        b.Value = 20;
        Equal((2, 1), (chained.Value, runCount));
        useA.Value = false;
        Equal(21, chained.Value);
        a.Value = 5;
        Equal((21, 2), (chained.Value, runCount));
        selected.Refresh();
        Equal(3, runCount);
    }

    public static void ChangedHandlerReadsCurrentComputedValue()
    {
        var (prop, observed) = (new Prop<int>(1), 0);
        var doubled = new Computed<int>(() => prop * 2);
        Mount(TestComponent.FromTemplate(ui => ui.AddLabel(() => doubled)));
        prop.Changed += (_, _) => observed = doubled;
        prop.Value = 4;
        Equal(8, observed);
    }

    public static void BindingRecoversAfterComputedThrows()
    {
        var name = new Prop<string>("a");
        var length = new Computed<int>(() => name.Value.Length);
        var ui = Mount(TestComponent.FromTemplate(self => self.AddLabel(() => length)));
        name.Value = null;
        Tick();
        Contains("NullReference", Logs.Take().Single());
        name.Value = "abc";
        Tick();
        Equal("3", Tree.Texts(ui));
    }

    public static void CircularComputedThrows()
    {
        Computed<int> circular = null;
        circular = new Computed<int>(() => circular.Value);
        Throws<InvalidOperationException>(() => _ = circular.Value);
    }

    public static void RandomGraphsMatchDirectEvaluation()
    {
        var random = new System.Random(1);
        var props = Enumerable.Range(0, 4).Select(n => new Prop<int>(n)).ToList();
        var nodes =
            props.Select(prop => (Reactive: (Func<int>)(() => prop.Value), Direct: (Func<int>)prop.Peek)).ToList();
        for (var i = 0; i < 12; i++)
        {
            var (a, b, c) =
                (nodes[random.Next(nodes.Count)], nodes[random.Next(nodes.Count)], nodes[random.Next(nodes.Count)]);
            var computed = new Computed<int>(() => a.Reactive() % 2 == 0 ? b.Reactive() + 1 : c.Reactive() * 3);
            nodes.Add((() => computed.Value, () => a.Direct() % 2 == 0 ? b.Direct() + 1 : c.Direct() * 3));
        }
        var boundNodes = nodes.Where((_, i) => i % 3 == 0).ToList();
        var ui =
            Mount(TestComponent.FromTemplate(self => boundNodes.ForEach(node => self.AddLabel(() => node.Reactive()))));
        for (var step = 0; step < 2000; step++)
        {
            props[random.Next(4)].Value = random.Next(9);
            var node = nodes[random.Next(nodes.Count)];
            if (random.Next(2) == 0) Equal(node.Direct(), node.Reactive());
            if (random.Next(5) == 0) ui.RemoveFromHierarchy();
            if (random.Next(3) > 0) continue;
            if (ui.parent == null) Root.Add(ui);
            Tick();
            Equal(string.Join("|", boundNodes.Select(boundNode => boundNode.Direct())), Tree.Texts(ui));
        }
    }

    public static void EffectScopeDisposesMembersOnce()
    {
        var (prop, log, scope) = (new Prop<int>(), "", new EffectScope());
        scope.Watch(prop, (_, value) => log += value);
        scope.OnDispose(() => log += "end");
        prop.Value = 1;
        scope.Dispose();
        scope.Dispose();
        prop.Value = 2;
        Equal("1end", log);
    }

    public static void PipesUseTheInvariantCulture()
    {
        System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
        Equal("1.5/2", SusBindingConverters.Format("{0}/{1}", new Prop<float>(1.5f), 2));
        Equal("[1.5]", SusBindingConverters.Format(1.5, "[{0}]"));
        Equal(
            "2 2.7 3 ",
            string.Join(
                " ",
                new[] { (2.5, 0), (2.66, 1), (3.0, 2), ((object)null, 0) }.Select(
                    x => SusBindingConverters.Round(x.Item1, x.Item2))));
        Equal(
            "ab… abc a…",
            $"{SusBindingConverters.Truncate("abc", 2)} {SusBindingConverters.Truncate("abc", 0)} {SusBindingConverters.Truncate("a😀b", 2)}");
        Equal("Ii", SusBindingConverters.Upper("i") + SusBindingConverters.Lower("I"));
    }
}
