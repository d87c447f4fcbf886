"""The effects of a hot reload on a running component, its script, its children and its parent."""

from bridge.live.plan import SAMPLE, make_plan
from bridge.sharq.names import to_string_literal
from bridge.sharq.results import Options
from tests.live.comparison import ComponentLibrary
from tests.support.unity.scenarios import Scenario, create_scenario_tests

COUNTER = (
    """<Box><Button @click="Count++; Emit('tick')">{{ Id }}{{ Count }}</Button></Box>""",
    'public Prop<string> Id = new(""); public Prop<int> Count = new(0);',
)


def make_reload_scenario(markups, script, steps, parent=None, support=""):
    """In `steps`, `Reload(n)` applies `markups[n]` to Demo."""

    def make_source(markup, script):
        return f"<template>{markup}</template><script>{script}</script>"

    components = {"Counter": make_source(*COUNTER)} | ({"Parent": make_source(parent, "")} if parent else {})
    library = ComponentLibrary(
        components | {"Demo": make_source(markups[0], script)}, Options(namespace="PlaceholderNamespace")
    )
    plans = [
        make_plan(
            library.compile_to_csharp(library.create_component("Demo", make_source(markup, script))), "Demo.sharq"
        )
        for markup in markups
    ]
    prelude = f"""
    var plans = new[] {{ {", ".join(map(to_string_literal, plans))} }};
    Func<int, (int, int)> Reload = n =>
        SusRuntimeHotReload.ApplyTemplate("Demo", plans[n].Replace("PlaceholderNamespace", typeof(Demo).Namespace));
    """
    return Scenario(make_source(markups[0], script), prelude + steps, components=components, support=support)


CASES = {
    "children keep their state when a sibling is inserted, and receive new props": make_reload_scenario(
        [
            '<Box><Counter id="a"/><Counter id="b"/><Counter name="c" id="c"/></Box>',
            '<Box><Counter id="new"/><Box><Counter id="a"/></Box><Counter id="b"/><Counter name="c" id="C"/></Box>',
        ],
        "",
        """
        var ui = Mount<Demo>();
        foreach (var index in new[] { 1, 1, 2 }) Click(ui.Query<Button>().AtIndex(index));
        Equal((1, 0), Reload(1));
        Equal("new0|a0|b2|C1", Texts(ui));
        """,
    ),
    "rows keep their state by key": make_reload_scenario(
        [f'<Box><Counter v-for="id in {ids}" :key="id" :id="id"/></Box>' for ids in ("Up", "Down")],
        'public string[] Up = { "a", "b" }, Down = { "b", "a" };',
        'var ui = Mount<Demo>(); Click(ui.Q<Button>()); Reload(1); Equal("b0|a1", Texts(ui));',
    ),
    "typed text, focus and scroll offset are preserved, but an edited value is applied": make_reload_scenario(
        [
            f'<Box><ScrollView><TextField name="a"/><TextField name="b" value="{value}"/></ScrollView></Box>'
            for value in ("old", "new")
        ],
        "",
        """
        var ui = Mount<Demo>();
        Type(ui.Q<TextField>("a"), "mine");
        ui.Q<ScrollView>().scrollOffset = new Vector2(0, 9);
        Reload(1); Reload(0); Reload(1); Tick();
        Equal(("mine", "new"), (ui.Q<TextField>("a").value, ui.Q<TextField>("b").value));
        Equal(9f, ui.Q<ScrollView>().scrollOffset.y);
        Same(ui.Q("a"), ui.focusController.focusedElement);
        """,
    ),
    "Mounted runs again when it accesses elements": make_reload_scenario(
        [f'<Box><Button name="go" text="{text}"/><Label ref="Out"/></Box>' for text in "ab"],
        """
        public Prop<int> Clicks = new(0);
        protected override void Mounted()
        {
            Clicks.Value = 10;
            this.Q<Button>("go").clicked += () => Clicks.Value++;
            Watch(Clicks, (_, count) => Out.text = $"{count}");
            Add(new Label("end"));
        }
        """,
        """
        var ui = Mount<Demo>();
        Click(ui.Q<Button>());
        Reload(1); Reload(0); Reload(1);
        Equal("b|11|end", Texts(ui));
        Click(ui.Q<Button>());
        Equal("b|12|end", Texts(ui));
        """,
    ),
    "Mounted does not run again otherwise": make_reload_scenario(
        ['<Box><Label text="a"/></Box>', '<Box><Label text="b"/></Box>'],
        "public int Mounts; protected override void Mounted() => Mounts++;",
        'var ui = Mount<Demo>(); Reload(1); Equal((1, "b"), (ui.Mounts, Texts(ui)));',
    ),
    "the root resets values set by the old template, and keeps those set by its parent": make_reload_scenario(
        [
            '<Box class="a" :class="{ on: N > 0 }" name="own" tooltip="tip" :style="{ width: N }" @click="N++"/>',
            '<Box class="b" name="other"><Label text="x"/></Box>',
        ],
        "public Prop<int> N = new(1);",
        """
        var ui = Mount<Parent>().Q<Demo>();
        Reload(1);
        Click(ui);
        Equal(("given b", "given", "", 1), (Classes(ui), ui.name, ui.tooltip, ui.N.Value));
        Equal((StyleKeyword.Null, "x|content"), (ui.style.width.keyword, Texts(ui)));
        """,
        parent='<Box><Demo class="given" name="given"><Label text="content"/></Demo></Box>',
    ),
    "a parent's content follows a slot that is moved, removed and added": make_reload_scenario(
        [
            '<Box><slot/><Label text="a"/></Box>',
            '<Box><Label text="b"/><Box><slot/></Box><Label text="c"/></Box>',
            '<Box><Label text="d"/></Box>',
        ],
        "",
        """
        var ui = Mount<Parent>();
        Click(ui.Q<Button>());
        foreach (var (plan, texts) in new[] { (1, "b|x1|c"), (2, "d|x1"), (0, "x1|a") })
        {
            Reload(plan);
            Equal(texts, Texts(ui));
        }
        """,
        parent='<Box><Demo><Counter id="x"/></Demo></Box>',
    ),
    "a plan applies to subclasses, detached instances and new instances": make_reload_scenario(
        ['<Box><Label text="a"/></Box>', '<Box><Label :text="N"/></Box>'],
        "public Prop<int> N = new(1);",
        """
        var (derived, detached) = (Mount<Derived>(), Mount<Demo>());
        detached.RemoveFromHierarchy();
        Equal((1, 0), Reload(1));
        detached.N.Value = 2;
        Equal("1 2 1", $"{Texts(derived)} {Texts(Mount(detached))} {Texts(new Demo())}");
        """,
        support="public class Derived : Demo { }",
    ),
    "a template that throws during Build is rolled back": make_reload_scenario(
        ['<Box><Counter id="a"/></Box>', '<Box class="half"><Label text="b"/><Throwing/></Box>'],
        "",
        """
        var (first, second) = (Mount<Demo>(), Mount<Demo>());
        Click(first.Q<Button>()); Tick();
        var before = Dump(Root);
        Equal((0, 2), Reload(1));
        Contains("threw FormatException: boom", Logs.Take().Single());
        Equal(before, Dump(Root));
        Equal("a0", Texts(Mount<Demo>()));
        """,
        support='public class Throwing : VisualElement { public Throwing() => throw new FormatException("boom"); }',
    ),
    "the interpreter's warm-up sample is a valid plan": make_reload_scenario(
        ["<Box/>"],
        "",
        f"True(SharqTemplateInterpreter.TryApply(Mount<Demo>(), {to_string_literal(make_plan(SAMPLE, ''))}));",
    ),
    "a snapshot restores public props by path and type": make_reload_scenario(
        ['<Box><Counter v-if="Speed > 1" id="a"/></Box>'],
        "public Prop<float> Speed = new(0); public Prop<Align> Side = new(Align.Auto);",
        """
        System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
        var ui = Mount<Demo>();
        (ui.Speed.Value, ui.Side.Value) = (1.5f, Align.Center); Tick();
        Click(ui.Q<Button>());
        var json = SusComponentSnapshot.SerializeEntries(SusComponentSnapshot.Capture(ui));
        Contains("{'TreePath':'','TypeName':'Demo','Props':{'Speed':1.5,'Side':'Center'}}", json.Replace('"', '\\''));
        var restored = Mount<Demo>();
        SusComponentSnapshot.Restore(restored, SusComponentSnapshot.DeserializeEntries(json));
        Equal(("a1", Align.Center), (Texts(restored), restored.Side.Value));
        """,
    ),
}

test_reload = create_scenario_tests(CASES)
