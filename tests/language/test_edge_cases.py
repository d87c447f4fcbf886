"""Edge cases of markup that require a real parser and incremental updates."""

from tests.language.support import make_mounted_test, make_source
from tests.support.unity.scenarios import create_scenario_test

QUESTS = 'public Prop<List<Quest>> Quests = new(Quest.Many("ab"));'
FLAGS = "public Prop<bool> A = new(true), B = new(false);"
SHEETS = "var sheets = Enumerable.Range(0, ui.styleSheets.count).Select(index => ui.styleSheets[index]).ToList();"

test_a_section_name_in_a_comment = create_scenario_test(
    "<!-- see <style> below -->\n" + make_source("<Label>x</Label>", style="<style>.a { opacity: 1; }</style>"),
    f'var ui = Mount<Demo>(); Shows("x"); {SHEETS} Equal(".a {{ opacity: 1; }}", Assets.TextOf(sheets[0]).Trim());',
)
test_both_kinds_of_style = make_mounted_test(
    "",
    "",
    SHEETS + 'Sequence(new[] { $"{typeof(Demo)}_scoped.g", $"{typeof(Demo)}.g" }, sheets.Select(sheet => sheet.name));',
    style="<style>.a { opacity: 1; }</style><style scoped>.b { opacity: 0; }</style>",
)
test_text_between_tags = make_mounted_test("<Label>Ready</Label>", "", 'Shows("Ready");')
test_entities = make_mounted_test(
    '<Label v-if="A &amp;&amp; B" text="R&amp;D"/>', FLAGS, 'Shows(""); ui.B.Value = true; Shows("R&D");'
)
test_a_class_list_over_two_lines = make_mounted_test('<Box class="a\n  b"/>', "", 'Equal("a b", Classes(ui[0]));')
test_less_than_in_a_class_object = make_mounted_test(
    '<Box :class="{ low: Hp < 10, out: Dead }"/>',
    "public Prop<int> Hp = new(5); public Prop<bool> Dead = new(false);",
    """
    Equal("low", Classes(ui[0]));
    ui.Hp.Value = 20; ui.Dead.Value = true; Tick();
    Equal("out", Classes(ui[0]));
    """,
)
test_logical_or_is_not_a_pipe = make_mounted_test(
    """<Label :text="A || B ? 'on' : 'off'"/>""", FLAGS, 'Shows("on"); ui.A.Value = false; Shows("off");'
)
test_a_number_as_text = make_mounted_test(
    '<Label :text="Ammo"/>', "public Prop<int> Ammo = new(3);", 'Shows("3"); ui.Ammo.Value = 4; Shows("4");'
)
test_bound_text_on_a_button_and_a_component = make_mounted_test(
    '<Button :text="Caption"/><Meter :text="Caption"/>',
    'public Prop<string> Caption = new("a");',
    'ui.Caption.Value = "b"; Shows("b|0|+"); Equal("b", ui.Q<Meter>().Text.Value);',
)
test_a_label_and_a_model_on_a_field = make_mounted_test(
    '<TextField label="Name" v-model="Nick"/>',
    'public Prop<string> Nick = new("Ann");',
    """
    var field = ui.Q<TextField>();
    Equal(("Name", "Ann"), (field.label, field.value));
    Type(field, "Bo");
    Equal("Bo", ui.Nick.Value);
    """,
)
test_a_string_condition_with_else = make_mounted_test(
    """<Label v-if="Tab == 'map'" text="map"/><Label v-else text="other"/>""",
    'public Prop<string> Tab = new("map");',
    'Shows("map"); ui.Tab.Value = "bag"; Shows("other"); ui.Tab.Value = "map"; Shows("map");',
)
test_nesting_in_a_loop = make_mounted_test(
    '<Box v-for="q in Quests" :key="q.Id"><Box><Label :text="q.Title"/></Box></Box>',
    QUESTS,
    """Equal("VisualElement(VisualElement(Box(Label'a')) VisualElement(Box(Label'b')))", Shape(ui[0]));""",
)
test_text_and_a_condition_in_a_loop = make_mounted_test(
    '<Box v-for="q in Quests" :key="q.Id"><Button text="Buy" v-if="q.Open"/></Box>',
    QUESTS,
    'Shows("Buy|Buy"); ui.Quests.Mutate(quests => quests[0].Open = false); Shows("Buy");',
)
test_the_index = make_mounted_test(
    '<Box v-for="q, i in Quests" :key="q.Id"><Label :text="i"/></Box>', QUESTS, 'Shows("0|1");'
)
test_a_loop_on_a_childless_element = make_mounted_test(
    '<Label v-for="s in Tags" :text="s"/>',
    'public string[] Tags = { "x", "y" };',
    """Equal("Demo(Label'x' Label'y')", Shape(ui));""",
)
test_the_key_before_the_loop = make_mounted_test(
    '<Box :key="q.Id" v-for="q in Quests"><Label :text="q.Title"/></Box>', QUESTS, 'Shows("a|b");', warnings=[]
)
test_a_call_and_a_lambda_run_once_per_click = make_mounted_test(
    '<Box v-for="q in Quests" :key="q.Id"><Button @click="Buy(q)"/><Button @click="() => Buy(q)"/></Box>',
    QUESTS + 'public string Log = ""; void Buy(Quest quest) => Log += quest.Id;',
    'Equal("", ui.Log); ui.Query<Button>().ForEach(button => Click(button)); Equal("aabb", ui.Log);',
)
test_change_on_a_toggle = make_mounted_test(
    '<Toggle @change="Save"/>', "public int Saves; void Save() => Saves++;", "Click(ui[0]); Equal(1, ui.Saves);"
)
test_a_named_slot = make_mounted_test(
    '<Card><Label v-slot:head text="x"/></Card>',
    "",
    'Shows("x|end"); Equal("slot-head", ui.Q<Label>().parent.name);',
)
test_a_kebab_case_prop = make_mounted_test('<Meter max-value="5"/>', "", "Equal(5, ui.Q<Meter>().MaxValue.Value);")
test_a_plain_using = make_mounted_test(
    '<Label :text="Sum"/>', "using System.Linq;\nint Sum => new[] { 1, 2 }.Sum();", 'Shows("3");'
)
test_create_property_on_one_line = make_mounted_test(
    "", "[CreateProperty(default: 3)] public Prop<int> Lives;", "Equal((3, 3), (ui.Lives.Value, ui.lives));"
)
test_the_initializer_overrides_the_default = make_mounted_test(
    "", '[CreateProperty(default: "up")]\npublic string Dir = "left";', 'Equal("left", ui.Dir.Value);'
)
test_a_comment_after_the_field = make_mounted_test(
    "", '[CreateProperty(default: "up")]\npublic string Dir; // note', 'Equal("up", ui.dir);'
)
test_hidden_siblings_show_in_template_order = make_mounted_test(
    '<Label v-if="A" text="1"/><Label v-if="B" text="2"/><Label text="3"/>',
    "public Prop<bool> A = new(false), B = new(false);",
    """
    ui.B.Value = true; Shows("2|3");
    ui.A.Value = true; Shows("1|2|3");
    ui.A.Value = ui.B.Value = false; Shows("3");
    ui.A.Value = ui.B.Value = true; Shows("1|2|3");
    """,
)
test_a_row_added_at_the_front = make_mounted_test(
    '<Box v-for="q in Quests" :key="q.Id"><Label :text="q.Title"/></Box>',
    'public Prop<List<Quest>> Quests = new(Quest.Many("BC"));',
    """
    var before = ui.Query<Label>().ToList();
    ui.Quests.Value = Quest.Many("ABC"); Shows("A|B|C");
    Sequence(before, ui.Query<Label>().ToList().Skip(1));
    """,
)
test_a_component_in_a_toggled_branch = make_mounted_test(
    '<Meter v-if="IsVisible" :amount="Level" @raise="Level = $event"/>',
    "public Prop<bool> IsVisible = new(true); public Prop<int> Level = new(1);",
    """
    ui.IsVisible.Value = false; Shows("");
    ui.IsVisible.Value = true; Shows("1|+");
    ui.Level.Value = 5; Shows("5|+");
    Click(ui.Q<Button>()); Shows("6|+");
    """,
)
test_a_prop_set_before_the_component_is_added = create_scenario_test(
    make_source('<Label :text="Ammo"/>', "public Prop<int> Ammo = new(3);"),
    'var ui = new Demo(); ui.Ammo.Value = 9; Root.Add(ui); Equal("9", Texts(ui));',
)
test_an_effect_that_writes_a_bound_prop = make_mounted_test(
    '<Label :text="Twice"/>',
    """
    public Prop<int> Once = new(1), Twice = new(0);
    protected override void Mounted() => WatchEffect(() => Twice.Value = Once.Value * 2);
    """,
    'ui.Once.Value = 4; Shows("8");',
)
test_an_initially_false_branch_runs_no_transition = create_scenario_test(
    make_source('<Label v-if="A" transition="fade" text="x"/>', "public Prop<bool> A = new(false);"),
    'var ui = new Demo(); Equal("", Texts(ui)); Root.Add(ui); Equal("", Texts(ui)); Shows("");',
)
test_nested_loops = make_mounted_test(
    '<Box v-for="row in Grid"><Box v-for="cell in row"><Label :text="cell"/></Box></Box>',
    "public int[][] Grid = { new[] { 1, 2 } };",
    """
    var expected = "V(V(V(V(Label'1') V(Label'2'))))".Replace("V", "VisualElement");
    Equal(expected, Shape(ui[0]));
    """,
)
test_a_new_item_with_the_same_key = make_mounted_test(
    '<Box v-for="q in Quests" :key="q.Id"><Label :text="q.Title"/></Box>',
    QUESTS,
    """
    var label = ui.Q<Label>();
    ui.Quests.Mutate(quests => quests[0] = new Quest { Id = "a", Title = "new" }); Shows("new|b");
    Same(label, ui.Q<Label>());
    """,
)
test_a_subclass_has_the_sheets_of_its_base = create_scenario_test(
    make_source("", style="<style>.a { opacity: 1; }</style>"),
    f'var ui = Mount<Special>(); {SHEETS} Equal(typeof(Demo) + ".g", sheets.Single().name);',
    support="public class Special : Demo { }",
)
