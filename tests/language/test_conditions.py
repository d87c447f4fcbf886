"""`v-if`, its chains and transitions, and `v-show`."""

from tests.language.support import make_mounted_scenario, make_mounted_test, make_source
from tests.support.unity.scenarios import create_scenario_test, create_scenario_tests

OPEN = "public Prop<bool> Open = new(true);"
LEVEL = "public Prop<int> Level = new(0);"
CHAIN = """
    <Label text="<"/>
    <Label v-if="Level == 0" text="zero"/>
    <!-- a comment does not break the chain -->
    <Label v-else-if="Level == 1" text="one"/>
    <Label v-else-if="Level < 5" text="few"/>
    <Label v-else text="many"/>
    <Label text=">"/>
"""

test_a_chain_shows_its_first_true_branch = make_mounted_test(
    CHAIN,
    LEVEL,
    """
    foreach (var (level, text) in new[] { (0, "zero"), (9, "many"), (1, "one"), (3, "few"), (0, "zero") })
    {
        ui.Level.Value = level; Shows($"<|{text}|>");
        Equal(3, ui.childCount);
    }
    """,
)
test_a_chain_without_else_may_show_nothing = make_mounted_test(
    '<Label v-if="Level == 1" text="a"/><Label v-else-if="Level == 2" text="b"/>',
    LEVEL,
    'Equal(0, ui.childCount); ui.Level.Value = 2; Shows("b");',
)
test_two_chains_side_by_side = make_mounted_test(
    '<Label v-if="Open" text="a"/><Label v-else text="b"/><Label v-if="!Open" text="c"/><Label v-else text="d"/>',
    OPEN,
    'Shows("a|d"); ui.Open.Value = false; Shows("b|c");',
)
test_an_inactive_branch_is_built_lazily = make_mounted_test(
    '<Label v-if="Open"/><Counted v-else/>',
    OPEN,
    "Equal(0, Counted.InstanceCount); ui.Open.Value = false; Tick(); Equal(1, Counted.InstanceCount);",
    support="public class Counted : VisualElement { public static int InstanceCount; "
    "public Counted() => InstanceCount++; }",
)
test_a_single_branch_reuses_its_element = make_mounted_test(
    '<TextField v-if="Open"/>',
    OPEN,
    "var field = ui[0]; ui.Open.Value = false; Tick(); ui.Open.Value = true; Tick(); Same(field, ui[0]);",
)
test_a_condition_guards_descendant_bindings = make_mounted_test(
    '<Box v-if="Current != null"><Label :text="Current.Title"/><Label v-for="s in Current.Steps" :text="s"/></Box>',
    "public Prop<Quest> Current = new(null);",
    """
    ui.Current.Value = Quest.Many("a")[0]; Shows("a");
    ui.Current.Value = null; Shows("");
    ui.Current.Value = Quest.Many("b")[0]; Shows("b");
    """,
)
test_a_condition_guards_a_leaving_element_and_a_child_component = make_mounted_test(
    '<Meter v-if="Current != null" transition="fade" :amount="Current.Title.Length"/>',
    'public Prop<Quest> Current = new(Quest.Many("a")[0]);',
    'Advance(50); ui.Current.Value = null; Shows("1|+"); Advance(300); Shows("");',
)
test_an_inactive_branch_suspends_and_resumes_its_bindings = make_mounted_test(
    '<Label v-if="Open" :text="Read()"/>',
    OPEN + LEVEL + "public int Runs; int Read() { Runs++; return Level.Value; }",
    """
    ui.Open.Value = false; Tick(); ui.Runs = 0;
    ui.Level.Value = 1; Tick(); ui.Level.Value = 2; Tick(); Equal(0, ui.Runs);
    ui.Open.Value = true; Shows("2");
    """,
)
test_a_template_element_is_a_real_element = make_mounted_test(
    '<template v-if="Open"><Label text="a"/><Label text="b"/></template>',
    OPEN,
    """Equal("Demo(VisualElement(Label'a' Label'b'))", Shape(ui));""",
)
test_branches_inside_containers_with_internal_children = create_scenario_tests(
    {
        container: make_mounted_scenario(
            f'<{container} {attributes}><Label v-if="Open" text="a"/><Label text="b"/></{container}>',
            "public Prop<bool> Open = new(false);",
            """
            ui.Open.Value = true; Shows("a|b");
            if (ui[0] is GroupBox) Equal("title", ((Label)ui[0][0]).text);
            ui.Open.Value = false; Shows("b");
            """,
        )
        for container, attributes in {"ScrollView": "", "Foldout": "", "GroupBox": 'text="title"', "Toggle": ""}.items()
    }
)
test_children_added_by_the_script_are_preserved = make_mounted_test(
    '<Label v-if="Open" text="a"/><Label text="b"/>',
    OPEN,
    """
    ui.Insert(0, new Label("first")); ui.Add(new Label("last"));
    ui.Open.Value = false; Shows("first|b|last");
    ui.Open.Value = true; Shows("first|a|b|last");
    """,
)
test_show = make_mounted_test(
    '<Label v-show="Open" v-if="Level == 0"/>',
    OPEN + LEVEL,
    """
    Equal(DisplayStyle.Flex, ui[0].style.display.value);
    ui.Open.Value = false; Tick(); Equal(DisplayStyle.None, ui[0].style.display.value);
    ui.Level.Value = 1; Tick(); Equal(0, ui.childCount);
    """,
)
test_a_hidden_root_stays_attached = create_scenario_tests(
    {
        directive: make_mounted_scenario(
            "",
            OPEN,
            """
            ui.Open.Value = false; Tick(); Equal((Root, DisplayStyle.None), (ui.parent, ui.resolvedStyle.display));
            ui.Open.Value = true; Tick(); Equal(DisplayStyle.Flex, ui.resolvedStyle.display);
            """,
            root=f'{directive}="Open"',
        )
        for directive in ("v-if", "v-show")
    }
)

_PHASES = """
string Phases(VisualElement element) =>
    string.Join(" ", element.GetClasses().Where(name => name.StartsWith("sus-transition-") && name[15] != '-')
        .Select(name => name.Substring(15)).OrderBy(name => name));
"""
test_a_transition_runs_through_its_classes = make_mounted_test(
    '<Label v-if="Open" transition="slide"/>',
    OPEN,
    _PHASES
    + """
    var label = ui[0];
    True(label.ClassListContains("sus-transition--slide")); Equal("", Phases(label));
    Advance(50);
    ui.Open.Value = false; Tick(); Equal("leave-active leave-from", Phases(label));
    Advance(32); Equal("leave-active leave-to", Phases(label));
    Advance(150); Same(ui, label.parent);
    Advance(64); Null(label.parent);
    ui.Open.Value = true; Tick(); Equal("enter-active enter-from", Phases(label));
    Advance(32); Equal("enter-active enter-to", Phases(label));
    Advance(220); Equal("", Phases(label));
    """,
)
test_reactivating_a_branch_cancels_its_leave_transition = make_mounted_test(
    '<Label v-if="Open" transition="fade" :text="Level"/>',
    OPEN + LEVEL,
    _PHASES
    + """
    Advance(50); ui.Open.Value = false; Advance(100); ui.Open.Value = true; ui.Level.Value = 1;
    Advance(500); Shows("1"); Equal("", Phases(ui[0]));
    """,
)
test_a_chain_with_transitions = make_mounted_test(
    '<Label v-if="Open" transition="fade" text="a"/><Label v-else transition="fade" text="b"/>',
    OPEN,
    'Advance(50); ui.Open.Value = false; Shows("a|b"); Advance(300); Shows("b");',
)
test_none_is_no_transition = make_mounted_test(
    '<Label v-if="Open" transition="none" text="a"/><Label v-if="Open" transition="" text="b"/>',
    OPEN,
    'Advance(50); ui.Open.Value = false; Shows("");',
)
test_a_transition_completes_after_a_detach = create_scenario_test(
    make_source('<Label v-if="Open" transition="fade" text="a"/>', OPEN),
    """
    var ui = Mount<Demo>(); Advance(50);
    ui.Open.Value = false; Advance(50); ui.RemoveFromHierarchy(); Advance(500);
    Mount(ui); Advance(300); Shows("");
    """,
)
