"""Every element of UI Toolkit, with each of its attributes written as text and bound to a prop."""

from tests.language.samples import SAMPLES
from tests.language.support import make_mounted_scenario, make_mounted_test
from tests.support.unity.declarations import ELEMENTS, TOOLKIT
from tests.support.unity.scenarios import create_scenario_tests

CONTROLS = {name: entry for name, entry in ELEMENTS.items() if entry["uxmlTag"]}


# Without these, the sample value would be clamped, or would be an index into an empty list.
REQUIRED_ATTRIBUTES = {
    ("Scroller", "value"): 'high-value="9"',
    ("DropdownField", "index"): 'choices="a,b,c,d"',
}
USINGS = "using UnityEngine;\nusing Unity.Properties;\n"
SUPPORT = """
static class Expect
{
    public static void ValueEquals<T>(T expected, T actual, string label)
    {
        if (expected is IEnumerable<string> texts) Sequence(texts, (IEnumerable<string>)actual, label);
        else Equal(expected, actual, label);
    }
}
"""
ASSETS = 'Assets.Add("Icon", new Texture2D(1, 1)); Assets.Add("Row", new VisualTreeAsset());'


def _get_settable_attributes(name):
    return {key: entry for key, entry in CONTROLS[name]["attributes"].items() if entry.get("publicSetter", True)}


def _get_type_name(attribute):
    outer = TOOLKIT["enums"].get(attribute["type"], {}).get("nestedIn")
    return f"{outer}.{attribute['type']}" if outer else attribute["type"]


def _qualify_types(code):
    return code.replace("PropertyPath", "Unity.Properties.PropertyPath")


def _format_element(name, key, attribute):
    panes = "<Box/><Box/>" * (name == "TwoPaneSplitView")
    return f"<{name} {attribute} {REQUIRED_ATTRIBUTES.get((name, key), '')}>{panes}</{name}>\n"


def _format_assertion(name, index, key, attribute, expected):
    actual = f"(({name})ui[{index}]).{attribute['property']}"
    return _qualify_types(f'Expect.ValueEquals<{_get_type_name(attribute)}>({expected}, {actual}, "{key}");\n')


def _make_case(markup, script, steps):
    test_case = make_mounted_scenario(markup, script, f"\n;\n#pragma warning disable CS0618\n{steps}", support=SUPPORT)
    test_case.steps = ASSETS + test_case.steps
    return test_case


def _make_static_case(name):
    literal_attributes = {
        key: entry for key, entry in _get_settable_attributes(name).items() if SAMPLES[entry["type"]].text is not None
    }
    markup, steps = "", ""
    for index, (key, entry) in enumerate(literal_attributes.items()):
        sample = SAMPLES[entry["type"]]
        markup += _format_element(name, key, f'{key}="{sample.text}"')
        steps += _format_assertion(name, index, key, entry, sample.first)
    last = f'Equal("{name}", ui[{len(literal_attributes)}].GetType().Name);'
    return _make_case(markup + _format_element(name, "", ""), "", steps + last)


def _make_bound_case(name):
    markup, script, before, changes, after = "", USINGS, "", "", ""
    for index, (key, entry) in enumerate(_get_settable_attributes(name).items()):
        sample = SAMPLES[entry["type"]]
        markup += _format_element(name, key, f':{key}="P{index}"')
        script += f"public Prop<{_get_type_name(entry)}> P{index} = new({sample.first});\n"
        before += _format_assertion(name, index, key, entry, sample.first)
        changes += _qualify_types(f"ui.P{index}.Value = {sample.second};\n")
        after += _format_assertion(name, index, key, entry, sample.second)
    return _make_case(markup, script, f"{before}{changes}Tick();\n{after}")


test_static = create_scenario_tests({name: _make_static_case(name) for name in CONTROLS})
test_bound = create_scenario_tests(
    {name: _make_bound_case(name) for name in CONTROLS if _get_settable_attributes(name)}
)

test_limits_and_choices_are_set_before_values_in_any_attribute_order = make_mounted_test(
    """
    <Slider value="50" high-value="100"/>
    <SliderInt :value="Level" :high-value="Top"/>
    <DropdownField index="1" :choices="Names"/>
    <MinMaxSlider value="-8, -6" high-limit="-5" low-limit="-10"/>
    """,
    'public Prop<int> Level = new(50), Top = new(100); public List<string> Names = new() { "a", "b" };',
    """
    Equal((50f, 50, "b"), (ui.Q<Slider>().value, ui.Q<SliderInt>().value, ui.Q<DropdownField>().value));
    Equal(new Vector2(-8, -6), ui.Q<MinMaxSlider>().value);
    ui.Level.Value = 150; ui.Top.Value = 200; Tick();
    Equal(150, ui.Q<SliderInt>().value);
    """,
)
test_a_clamped_value_is_restored_with_its_limit = make_mounted_test(
    '<SliderInt :value="Level" :high-value="Top"/>',
    "public Prop<int> Level = new(50), Top = new(100);",
    "ui.Top.Value = 10; Tick(); ui.Top.Value = 100; Tick(); Equal(50, ui.Q<SliderInt>().value);",
)
test_a_bound_value_sends_no_change_event = make_mounted_test(
    '<Toggle :value="Lit" @change="Changes++"/>',
    "public Prop<bool> Lit = new(false); public int Changes;",
    "ui.Lit.Value = true; Tick(); Equal((true, 0), (ui.Q<Toggle>().value, ui.Changes));",
)
test_bound_values_convert = make_mounted_test(
    """
    <ProgressBar :value="Count" :title="Count" :high-value="Ratio * 100.0"/>
    <DropdownField :choices="Names" :tooltip="Ratio"/>
    <Box :picking-mode="Count > 1 ? 'Ignore' : 'Position'"/>
    """,
    'public Prop<int> Count = new(3); public Prop<double> Ratio = new(0.5); public string[] Names = { "a" };',
    """
    var bar = ui.Q<ProgressBar>();
    Equal((3f, "3", 50f), (bar.value, bar.title, bar.highValue));
    Equal(("a", "0.5"), (ui.Q<DropdownField>().choices.Single(), ui[1].tooltip));
    Equal(PickingMode.Ignore, ui[2].pickingMode);
    """,
)
test_alternative_spellings = make_mounted_test(
    '<TextField multiline readonly="" maxLength="4" placeholder="Name" disabled/><ScrollView mode="horizontal"/>',
    "",
    """
    var field = ui.Q<TextField>();
    Equal((true, true, 4, false), (field.multiline, field.isReadOnly, field.maxLength, field.enabledSelf));
    Equal(("Name", ScrollViewMode.Horizontal), (field.textEdition.placeholder, ui.Q<ScrollView>().mode));
    """,
)
test_bound_disabled = make_mounted_test(
    '<Button :disabled="Busy"/>',
    "public Prop<bool> Busy = new(true);",
    "False(ui[0].enabledSelf); ui.Busy.Value = false; Tick(); True(ui[0].enabledSelf);",
)
test_image_sources = make_mounted_test(
    '<Image :source="Photo"/><Image :sprite="Icon"/><Image :image="Photo"/><Image :source="Icon"/>',
    USINGS + "public Prop<Texture2D> Photo = new(null); public Prop<Sprite> Icon = new(null);",
    """
    ui.Photo.Value = new Texture2D(1, 1);
    ui.Icon.Value = Sprite.Create(ui.Photo.Value, default, default);
    Tick();
    var images = ui.Query<Image>().ToList();
    Equal((ui.Photo.Value, ui.Icon.Value), (images[0].image, images[1].sprite));
    Equal((ui.Photo.Value, ui.Icon.Value), (images[2].image, images[3].sprite));
    """,
)
test_an_enum_field_takes_its_type = make_mounted_test(
    '<EnumField type="System.DayOfWeek, mscorlib" value="Friday"/><EnumField :value="Day"/>',
    "public Prop<DayOfWeek> Day = new(DayOfWeek.Monday);",
    'Sequence(new[] { "Friday", "Monday" }, ui.Query<EnumField>().ToList().Select(field => field.text));',
)
test_a_list_view = make_mounted_test(
    '<ListView :items-source="Names" :make-item="() => new Label()" :bind-item="Fill"/>',
    """
    public Prop<List<string>> Names = new(new List<string> { "a" });
    void Fill(VisualElement row, int index) => ((Label)row).text = Names.Value[index];
    """,
    """
    Shows("a");
    ui.Names.Value = new List<string> { "b", "c" }; Shows("b|c");
    ui.Names.Mutate(names => names.Add("d")); Shows("b|c|d");
    """,
)
test_attributes_on_the_root = make_mounted_test(
    "",
    'public Prop<string> Tip = new("a"); public int Clicks;',
    """
    Equal(("hud", "a", PickingMode.Ignore), (ui.name, ui.tooltip, ui.pickingMode));
    ui.Tip.Value = "b"; Click(ui); Tick();
    Equal(("b", 1), (ui.tooltip, ui.Clicks));
    """,
    root='$MainElement name="hud" :tooltip="Tip" picking-mode="Ignore" @click="Clicks++"',
)
test_tag_prefixes_are_ignored = make_mounted_test(
    "<ui:Box/><sus:Box/><any:Meter/><template><Box/></template>",
    "",
    """Equal("Demo(Box Box Meter(Label'0' Button'+') VisualElement(Box))", Shape(ui));""",
)
test_children_go_to_the_content_container = make_mounted_test(
    "<ScrollView><Box/></ScrollView><Foldout><Box/></Foldout>",
    "",
    "foreach (var container in ui.Children()) Same(container.contentContainer, container.Q<Box>().hierarchy.parent);",
)
test_a_bound_attribute_replaces_a_static_one = make_mounted_test(
    '<Box :tooltip="Tip" tooltip="static"/><Box tooltip="static" :tooltip="Tip"/>',
    'public Prop<string> Tip = new("bound");',
    'Sequence(new[] { "bound", "bound" }, new Demo().Children().Select(child => child.tooltip));',
)
