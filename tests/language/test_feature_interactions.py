"""Interactions between features, and the escaping of text."""

from tests.language.support import make_mounted_scenario, make_mounted_test, make_source
from tests.support.unity.scenarios import create_scenario_test, create_scenario_tests

QUESTS = 'public Prop<List<Quest>> Quests = new(Quest.Many("ab"));'
OPEN = "public Prop<bool> Open = new(true);"

# Each must be displayed unchanged, both as an attribute value and next to an interpolation.
TEXTS = ['"); Evil(); //', "*/ /* #if X", "\\u0041 \\", "a\u2028b\u0085c", "$event $emit 'q' `r`", "{0} }{", "😀"]


def _to_escaped_literal(text):
    units = text.encode("utf-16-be").hex(" ", 2).split()
    return '"' + "".join(f"\\u{unit}" for unit in units) + '"'


test_text_is_escaped = create_scenario_tests(
    {
        ascii(text): make_mounted_scenario(
            f'<Label text="{text.replace('"', "&quot;")}"/><Label>{{{{ 1 }}}}{text}</Label>',
            "",
            f'Shows({_to_escaped_literal(text)} + "|1" + {_to_escaped_literal(text)});',
        )
        for text in TEXTS
    }
)
test_non_ascii_identifiers = make_mounted_test(
    '<Label v-for="物 in Größen" :text="物" class="größe"/><Button @click="Füge"/>',
    'public Prop<string[]> Größen = new(new[] { "a" }); void Füge() => Größen.Value = new[] { "b" };',
    'Click(ui[1]); Shows("b|");',
)
test_a_comment_or_a_line_break_in_an_expression = make_mounted_test(
    """<Label :text="Open // why\n ? 'a' /* or */ : 'http://b'"/>""", OPEN, 'ui.Open.Value = false; Shows("http://b");'
)
test_preprocessor_lines_in_the_script = make_mounted_test(
    "{{ Where }}",
    """
    #region Build
    #if UNITY_EDITOR
    public Prop<string> Where = new("editor");
    #else
    public Prop<string> Where = new("player");
    #endif
    #endregion
    """,
    'Shows("editor");',
)
test_a_constructor_in_the_script = make_mounted_test(
    "{{ Count }}", "public Prop<int> Count = new(0); public Demo() { Count.Value = 2; }", 'Shows("2");'
)
test_a_prop_that_is_a_property = make_mounted_test(
    '<IntegerField v-model="Count"/><Label :text="Count + 1" @click="Count++"/>',
    "public Prop<int> Count { get; } = new(1);",
    'Click(ui[1]); Shows("3"); Equal(2, ui.Q<IntegerField>().value);',
)
test_props_of_a_base_written_in_csharp = make_mounted_test(
    '<Label :text="Count"/><Label v-if="Count > 1" :text="Count + 1"/><IntegerField v-model="Count"/>'
    '<Label v-for="word in Words" :text="word"/><Meter :amount="Count"/>',
    "$extends Base;",
    'Type(ui.Q<IntegerField>(), "2"); Shows("2|3|a|2|+");',
    support="""
    public abstract class Base : SusComponent
    {
        public Prop<int> Count = new Prop<int>(1);
        public Prop<List<string>> Words = new Prop<List<string>>(new List<string> { "a" });
    }
    """,
)
test_a_store_outside_the_component = make_mounted_test(
    '<Label :text="Store.Gold"/><Box :class="{ rich: Store.Gold > 5 }"'
    ' v-show="Store.IsVisible" :enabled="Store.IsVisible"/>'
    '<Toggle v-model="Store.IsVisible"/><Label v-if="!Store.IsVisible" text="hidden"/><Slider :value="Store.Gold"/>',
    "",
    """
    Store.Gold.Value = 9; Click(ui.Q<Toggle>()); Shows("9|hidden");
    Equal(("rich", false, 9f), (Classes(ui[1]), ui[1].enabledSelf, ui.Q<Slider>().value));
    """,
    support="""
    public static class Store
    {
        public static Prop<int> Gold = new(1);
        public static Prop<bool> IsVisible = new(true);
    }
    """,
)
test_two_instances_share_no_state = create_scenario_test(
    make_source('<Label v-if="Open" text="a"/><Label v-else text="b"/>', OPEN),
    'Mount<Demo>(); Mount<Demo>().Open.Value = false; Shows("a|b");',
)
test_a_reference_inside_a_branch = make_mounted_test(
    '<Label v-if="Open" text="a"/><TextField v-else ref="Field"/>',
    OPEN + "public TextField Field;",
    "ui.Open.Value = false; Tick(); Same(ui[0], ui.Field);",
)
test_once_applies_per_row = make_mounted_test(
    '<Button v-for="q in Quests" :key="q.Id" @click.once="Log += q.Id"/>',
    QUESTS + 'public string Log = "";',
    'foreach (var index in new[] { 0, 0, 1, 1 }) Click(ui[index]); Equal("ab", ui.Log);',
)
test_a_component_in_a_removed_row_unmounts = make_mounted_test(
    '<Box v-for="q in Quests" :key="q.Id"><Ticker/></Box>',
    QUESTS,
    """
    Tick(); ui.Quests.Value = null; Tick();
    var frames = Ticker.Frames; Advance(100);
    Equal((2, frames), (Ticker.UnmountCount, Ticker.Frames)); True(frames > 0);
    """,
    components={
        "Ticker": make_source(
            "",
            """
            public static int UnmountCount, Frames;
            protected override void Updated() => Frames++;
            protected override void Unmounted() => UnmountCount++;
            """,
        )
    },
)
test_props_are_set_before_a_child_mounts = make_mounted_test(
    '<Echo v-for="q in Quests" :key="q.Id" :word="q.Title"/>',
    QUESTS,
    'Shows("a|b"); ui.Quests.Value = Quest.Many("c"); Tick(); Shows("c");',
    components={
        "Echo": make_source(
            "{{ Seen }}",
            "public Prop<string> Word = new(), Seen = new(); "
            "protected override void Mounted() => Seen.Value = Word.Value;",
        )
    },
)
test_a_tree_of_components_that_recurses_through_a_loop = create_scenario_test(
    make_source(
        '{{ Item.Name }}<Demo v-for="child in Item.Children" :key="child.Name" :item="child"/>',
        "public class Node { public string Name; public Node[] Children = { }; "
        "} public Prop<Node> Item = new(new Node());",
    ),
    """
    Demo.Node Make(string name, params Demo.Node[] children) => new Demo.Node { Name = name, Children = children };
    Mount<Demo>().Item.Value = Make("a", Make("b", Make("c")), Make("d")); Shows("a|b|c|d");
    """,
)
test_ten_thousand_rows_reverse_and_clear = make_mounted_test(
    '<Label v-for="n in Numbers" :key="n" :text="n"/>',
    "public Prop<int[]> Numbers = new();",
    """
    ui.Numbers.Value = Enumerable.Range(0, 10000).ToArray(); Tick();
    ui.Numbers.Value = ui.Numbers.Value.Reverse().ToArray(); Shows(string.Join("|", ui.Numbers.Value));
    ui.Numbers.Value = null; Shows("");
    """,
)
test_toggling_leaks_no_callbacks_or_timers = make_mounted_test(
    '<Box v-if="Open" transition="fade"><Meter v-for="q in Quests"'
    ' :key="q" @touch="Open = false"/></Box><Card v-else/>',
    QUESTS + OPEN,
    """
    (int, int) Cycle()
    {
        ui.Open.Value = false; Advance(300);
        ui.Open.Value = true; ui.Quests.Value = Quest.Many("ab"); Advance(300);
        return (ScheduledItems, Root.Query().ToList().Sum(Work.CallbacksOn));
    }
    var baseline = Cycle();
    for (var round = 0; round < 5; round++) Equal(baseline, Cycle());
    """,
)
test_a_root_condition_guards_the_content = make_mounted_test(
    '<Label :text="Current.Title"/>',
    "public Prop<Quest> Current = new(null);",
    'ui.Current.Value = Quest.Many("a")[0]; Shows("a"); ui.Current.Value = null; Tick();',
    root='v-if="Current != null"',
)
test_v_show_does_not_override_the_root_condition_of_a_child = make_mounted_test(
    '<Child v-show="Open"/>',
    OPEN,
    "ui.Open.Value = false; Tick(); ui.Open.Value = true; Tick(); "
    "Equal(DisplayStyle.None, ui[0].resolvedStyle.display);",
    components={"Child": make_source("", root='v-if="false"')},
)
