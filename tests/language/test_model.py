"""`v-model` on every field type and on components."""

from tests.language.samples import SAMPLES
from tests.language.support import make_mounted_scenario, make_mounted_test, make_source
from tests.support.unity.declarations import ELEMENTS, list_ancestors
from tests.support.unity.scenarios import create_scenario_tests

FIELDS = {
    name: entry["valueType"]
    for name, entry in ELEMENTS.items()
    if entry["uxmlTag"] and "valueType" in entry and "TextElement" not in [name, *list_ancestors(name)]
}


def _make_round_trip_case(name, type_name):
    sample = SAMPLES[type_name]
    return make_mounted_scenario(
        f'<{name} v-model="Current"/>',
        f"using UnityEngine;\npublic Prop<{type_name}> Current = new({sample.first});",
        f"""
        var field = ui.Q<{name}>();
        Equal<{type_name}>({sample.first}, field.value);
        Choose<{type_name}>(field, {sample.second}); Equal<{type_name}>({sample.second}, ui.Current.Value);
        ui.Current.Value = {sample.first}; Tick(); Equal<{type_name}>({sample.first}, field.value);
        """,
    )


test_field = create_scenario_tests({name: _make_round_trip_case(name, type_name) for name, type_name in FIELDS.items()})

NICK = 'public Prop<string> Nick = new("");'

test_an_enum_of_the_script = make_mounted_test(
    '<EnumField v-model="Day"/>',
    "public Prop<DayOfWeek> Day = new(DayOfWeek.Monday);",
    """
    Equal("Monday", ui.Q<EnumField>().text);
    Choose<Enum>(ui.Q<EnumField>(), DayOfWeek.Friday); Equal(DayOfWeek.Friday, ui.Day.Value);
    """,
)
test_the_types_may_differ = make_mounted_test(
    '<Slider v-model="Level"/><TextField v-model.number="Count"/>',
    "public Prop<int> Level = new(2), Count = new(5);",
    """
    Equal((2f, "5"), (ui.Q<Slider>().value, ui.Q<TextField>().value));
    Choose(ui.Q<Slider>(), 7f); Type(ui.Q<TextField>(), "12"); Tick();
    Equal((7, 12), (ui.Level.Value, ui.Count.Value));
    """,
)
test_incomplete_input_is_not_overwritten = make_mounted_test(
    '<TextField v-model="Price"/>',
    "public Prop<float> Price = new(1);",
    """
    foreach (var typed in new[] { "", "-", "-2.", "-2.50" })
    {
        Type(ui.Q<TextField>(), typed); Tick();
        Equal(typed, ui.Q<TextField>().text);
    }
    Equal(-2.5f, ui.Price.Value);
    """,
)
test_trim_preserves_the_text_of_the_field = make_mounted_test(
    '<TextField v-model.trim="Nick"/>',
    NICK,
    'Type(ui.Q<TextField>(), "a "); Tick(); Equal(("a", "a "), (ui.Nick.Value, ui.Q<TextField>().text));',
)
test_lazy = make_mounted_test(
    '<TextField v-model.lazy="Nick"/>',
    NICK,
    'var field = ui.Q<TextField>(); Type(field, "a"); '
    'Equal("", ui.Nick.Value); Commit(field); Equal("a", ui.Nick.Value);',
)
test_other_targets = make_mounted_test(
    '<TextField v-model="Nick.Value"/><TextField v-model="Plain"/><TextField v-model="Current.Title"/>',
    NICK + 'public string Plain = ""; public Prop<Quest> Current = new(new Quest { Title = "t" });',
    """
    ui.Query<TextField>().ForEach(field => Type(field, field.value + "!"));
    Equal(("!", "!", "t!"), (ui.Nick.Value, ui.Plain, ui.Current.Value.Title));
    """,
)
test_a_model_in_a_moved_row_writes_its_current_item = make_mounted_test(
    '<Box v-for="q in Quests" :key="q.Id"><Toggle v-model="q.Open"/></Box>',
    'public Prop<List<Quest>> Quests = new(Quest.Many("ab"));',
    """
    ui.Quests.Value = Quest.Many("ba"); Tick();
    Click(ui.Q<Toggle>());
    Equal((false, true), (ui.Quests.Value[0].Open, ui.Quests.Value[1].Open));
    """,
)
test_two_fields_share_a_prop = make_mounted_test(
    '<TextField v-model="Nick"/><TextField v-model="Nick"/><Label :text="Nick"/>',
    NICK,
    'Type((TextField)ui[0], "a"); Shows("a"); Equal("a", ((TextField)ui[1]).value);',
)
test_change_runs_after_the_model_write_in_any_attribute_order = make_mounted_test(
    '<TextField @change="Seen = Nick.Value" v-model="Nick"/>',
    NICK + "public string Seen;",
    'Type(ui.Q<TextField>(), "a"); Equal("a", ui.Seen);',
)
test_a_bound_label_does_not_write_the_model = make_mounted_test(
    '<TextField :label="Caption" v-model="Nick"/>',
    NICK + 'public Prop<string> Caption = new("a");',
    'ui.Caption.Value = "b"; Tick(); Equal("", ui.Nick.Value);',
)
test_a_field_reverts_when_the_script_rejects_its_value = make_mounted_test(
    '<IntegerField v-model="Count"/>',
    """
    public Prop<int> Count = new(5);
    protected override void Created() => Watch(Count, (_, now) => Count.Value = Math.Min(now, 5));
    """,
    'Type(ui.Q<IntegerField>(), "9"); Tick(); Equal((5, 5), (ui.Count.Value, ui.Q<IntegerField>().value));',
)
test_a_limit_and_its_value_change_in_one_frame = make_mounted_test(
    '<SliderInt v-model="Level" :low-value="Bottom" :high-value="Top"/>',
    "public Prop<int> Level = new(50), Bottom = new(0), Top = new(100);",
    """
    ui.Level.Value = 170; ui.Top.Value = 200; ui.Bottom.Value = 150; Tick();
    Equal((170, 170), (ui.Level.Value, ui.Q<SliderInt>().value));
    """,
)
test_bind_model_from_the_script = make_mounted_test(
    "<TextField/>",
    NICK + "protected override void Mounted() => BindModel(this.Q<TextField>(), Nick);",
    'Type(ui.Q<TextField>(), "a"); Equal("a", ui.Nick.Value); '
    'ui.Nick.Value = "b"; Tick(); Equal("b", ui.Q<TextField>().value);',
)

_STEPS = 'Shows("1"); Click(ui.Q<Button>()); Equal(2, ui.Count.Value); ui.Count.Value = 7; Shows("7");'
_STEPPERS = {
    "a prop called Value": ("v-model", "Value", "Value.Value++"),
    "Vue's convention": ("v-model", "ModelValue", "Emit('update:modelValue', ModelValue.Value + 1)"),
    "a named prop": ("v-model:amount", "Amount", "Amount++"),
    "a named prop and its event": ("v-model:amount", "Amount", "Emit('update:amount', Amount.Value + 1)"),
}
test_component = create_scenario_tests(
    {
        title: make_mounted_scenario(
            f'<Stepper {directive}="Count"/>',
            "public Prop<int> Count = new(1);",
            _STEPS,
            components={
                "Stepper": make_source(
                    f'<Button :text="{prop}" @click="{click}"/>', f"public Prop<int> {prop} = new(0);"
                )
            },
        )
        for title, (directive, prop, click) in _STEPPERS.items()
    }
)
test_a_field_written_in_csharp = make_mounted_test(
    '<NameField v-model="Nick"/>',
    'public Prop<string> Nick = new("a");',
    'Equal("a", ui.Q<TextField>().value); Type(ui.Q<TextField>(), "b"); Equal("b", ui.Nick.Value);',
    support="public class NameField : TextField { }",
)
