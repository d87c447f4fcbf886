"""Components inside components: props, events, references and the life cycle."""

from tests.language.support import make_mounted_test, make_source
from tests.support.unity.scenarios import create_scenario_test

LOG = 'public string Log = ""; void Append(object text) => Log += text;'
LEVEL = "public Prop<int> Level = new(1);"
GADGET = """
public class Gadget : SusComponent
{
    public enum Mode { Idle, Busy }
    public Prop<int> MaxValue = new Prop<int>();
    public Mode State;
    public bool Lit { get; set; }
    public Action<int> OnPick;
    protected override void Build() { }
    public void Ring() => Emit("ring", "bell");
}
"""

test_static_props_take_the_type_of_their_member = make_mounted_test(
    '<Knob count="3" ratio="0.5" TITLE="t" state="busy" lit dim="" tint="#ff0000" plain="4"/>',
    "",
    """
    var knob = ui.Q<Knob>();
    Equal((3, 0.5f, "t", Knob.Mode.Busy), (knob.Count.Value, knob.Ratio.Value, knob.Title.Value, knob.State.Value));
    Equal((true, true, Color.red, 4L), (knob.Lit.Value, knob.Dim.Value, knob.Tint.Value, knob.Plain));
    """,
    components={
        "Knob": make_source(
            "",
            """
            using UnityEngine;
            public enum Mode { Idle, Busy }
            public Prop<int> Count = new();
            public Prop<float> Ratio = new();
            [CreateProperty] public string Title;
            public Prop<Mode> State = new();
            public Prop<bool> Lit = new(), Dim = new();
            public Prop<Color> Tint = new();
            public long Plain;
            """,
        )
    },
)
test_a_bound_prop_keeps_its_identity_and_propagates_in_one_frame = make_mounted_test(
    '<Middle :level="Level"/>',
    LEVEL,
    """
    var prop = ui.Q<Meter>().Amount;
    Shows("2|+"); ui.Level.Value = 5; Shows("6|+"); Same(prop, ui.Q<Meter>().Amount);
    """,
    components={"Middle": make_source('<Meter :amount="Level + 1"/>', LEVEL)},
)
test_attributes_of_any_element_work_on_a_component = make_mounted_test(
    '<Meter name="m" tooltip="t" :enabled="Level > 1" v-show="false"/>',
    LEVEL,
    'Equal(("m", "t", false, DisplayStyle.None), '
    "(ui[0].name, ui[0].tooltip, ui[0].enabledSelf, ui[0].style.display.value));",
)
test_a_private_prop = make_mounted_test(
    '<Child secret="x"/>',
    "",
    'Shows("x");',
    components={"Child": make_source("{{ Secret }}", 'Prop<string> Secret = new("");')},
)
test_a_list_prop_propagates_a_mutation = make_mounted_test(
    '<Words :items="Names"/>',
    "public Prop<List<string>> Names = new(new List<string>());",
    'ui.Names.Mutate(names => names.Add("a")); Shows("a");',
    components={
        "Words": make_source('<Label v-for="word in Items" :text="word"/>', "public Prop<List<string>> Items = new();")
    },
)
test_a_component_written_in_csharp = make_mounted_test(
    """<Gadget :max-value="Level" state="BUSY" lit @ring="Append($event)" @pick="Append('pick')"/>""",
    LOG + LEVEL,
    """
    var gadget = ui.Q<Gadget>();
    ui.Level.Value = 5; Tick();
    Equal((5, Gadget.Mode.Busy, true), (gadget.MaxValue.Value, gadget.State, gadget.Lit));
    gadget.Ring(); gadget.OnPick(1); Equal("bellpick", ui.Log);
    """,
    support=GADGET,
)
test_an_element_written_in_csharp = make_mounted_test(
    """<Fancy text="t" :tooltip="Level" @click="Append('x')"><Box/></Fancy>""",
    LOG + LEVEL,
    """Click(ui[0]); Submit(ui[0]); Equal(("Fancy't'(Box)", "1", "xx"), (Shape(ui[0]), ui[0].tooltip, ui.Log));""",
    support="public class Fancy : Button { }",
)
test_handlers_of_a_component_event = make_mounted_test(
    """
    <Meter @raise="Typed"/><Meter @raise="Bare"/><Meter @raise="n => Append(n * 10)"/>
    <Meter @touch.once="Bare"/><Meter v-on:touch.stop="Append('s')"/>
    """,
    LOG + 'void Typed(int amount) => Append(amount); void Bare() => Append("b");',
    'for (var round = 0; round < 2; round++) ui.Query<Button>().ForEach(b => Click(b)); Equal("1b10bs1b10s", ui.Log);',
)
test_click_on_a_component_that_emits_it_fires_once = make_mounted_test(
    """<Pill @click="Append('x')"/>""",
    LOG,
    'Click(ui.Q<Button>()); Equal("x", ui.Log);',
    components={"Pill": make_source("""<Button @click="$emit('click')"/>""")},
)
test_click_on_a_component_that_does_not_emit_it = make_mounted_test(
    """<Card @click="Append('x')"/>""", LOG, 'Click(ui.Q<Label>()); Equal("x", ui.Log);'
)
test_events_do_not_bubble = make_mounted_test(
    "<Meter/>",
    "",
    'var received = false; ui.On("touch", () => received = true); Click(ui.Q<Button>()); False(received);',
)
test_a_delegate_field_is_an_event = make_mounted_test(
    '<Picker @pick="Append($event + 1)"/>',
    LOG,
    'Click(ui.Q<Button>()); Equal("8", ui.Log);',
    components={"Picker": make_source('<Button @click="OnPick?.Invoke(7)"/>', "public Action<int> OnPick;")},
)
test_references = make_mounted_test(
    '<TextField ref="Declared"/><Meter ref="Implied"/>',
    "public TextField Declared; public int Top => Implied.MaxValue.Value;",
    "Same(ui[0], ui.Declared); Equal(10, ui.Top);",
)
test_a_binding_may_read_a_later_reference = make_mounted_test(
    '<Label :text="Gauge.Amount"/><Meter ref="Gauge" amount="4"/>', "", 'Shows("4|4|+");'
)
test_a_component_may_contain_itself = create_scenario_test(
    make_source('{{ Depth }}<Demo v-if="Depth > 0" :depth="Depth - 1"/>', "public Prop<int> Depth = new(2);"),
    'var ui = Mount<Demo>(); Shows("2|1|0"); ui.Depth.Value = 0; Shows("0");',
)
test_provide_and_inject = make_mounted_test(
    "<Box><Themed/></Box>",
    'protected override void Created() => Provide("theme", "dark");',
    'Shows("dark");',
    components={
        "Themed": make_source(
            "{{ Theme }}",
            'Prop<string> Theme = new(""); protected override void Mounted() => Theme.Value = Inject<string>("theme");',
        )
    },
)
test_the_life_cycle = create_scenario_test(
    make_source(
        "<Box/>",
        LOG
        + "".join(
            f'protected override void {hook}() => Append($"{hook}{{childCount}} ");\n'
            for hook in ("Created", "BeforeMounted", "Attached", "Mounted", "BeforeUnmounted", "Detached", "Unmounted")
        ),
    ),
    """
    var ui = new Demo();
    string Take() { var log = ui.Log.Trim(); ui.Log = ""; return log; }
    Equal("Created0 BeforeMounted0", Take()); True(ui.ClassListContains("sus-component"));
    Root.Add(ui); Equal("Attached1", Take());
    Tick(); Equal("Mounted1", Take()); True(ui.IsMounted);
    ui.RemoveFromHierarchy(); Equal("BeforeUnmounted1 Detached1 Unmounted1", Take());
    Mount(ui); Equal("Attached1 Mounted1", Take());
    """,
)
test_everything_works_after_a_detach_and_an_attach = make_mounted_test(
    """
    <Button :text="Level" @click="Level++"/><IntegerField v-model="Level"/>
    <Card><Meter :amount="Level" @raise="Level = $event"/></Card>
    <Label v-for="n in new int[Level]" text="*"/><Label v-if="Level > 2" text="big"/>
    """,
    LEVEL,
    """
    ui.RemoveFromHierarchy(); ui.Level.Value = 0; Tick();
    Root.Add(ui); Equal("0|untitled|0|+|end", Texts(ui));
    Root.Add(ui);
    Click(ui[0]); Shows("1|untitled|1|+|end|*");
    Click(ui.Q<Meter>()[1]); Shows("2|untitled|2|+|end|*|*");
    Type(ui.Q<IntegerField>(), "3"); Shows("3|untitled|3|+|end|*|*|*|big");
    """,
)
test_a_component_moves_to_another_panel = make_mounted_test(
    "{{ Level }}",
    LEVEL,
    "var other = new TestPanel(); ui.Level.Value = 2; other.Root.Add(ui); "
    'ui.Level.Value = 3; Tick(); Equal("3", Texts(ui));',
)
test_a_shared_prop_does_not_retain_a_detached_component = create_scenario_test(
    make_source(
        "{{ Read() }}", "public static Prop<int> Gold = new(0); public int Runs; int Read() { Runs++; return Gold; }"
    ),
    """
    var left = new List<WeakReference>();
    void Visit() { var ui = Mount<Demo>(); ui.RemoveFromHierarchy(); left.Add(new WeakReference(ui)); }
    for (var visit = 0; visit < 100; visit++) Visit();
    Tick(); GC.Collect();
    // Mono scans the stack conservatively, so a few may stay.
    True(left.Count(reference => reference.IsAlive) < 10);
    """,
)
