"""Syntax that users know from Vue, UXML or C#."""

from tests.language.support import make_mounted_scenario, make_mounted_test, make_source
from tests.support.unity.scenarios import create_scenario_tests

SCRIPT = """
using System.Linq;
[Flags] public enum Perk { None = 0, Fast = 1, Tough = 2 }
public struct Price { public int Coins; public override string ToString() => Coins + "c"; }
public Prop<int> Count = new(2);
public Prop<int?> Best = new(null);
public Prop<float> Ratio = new(0.25f);
public Prop<bool> Open = new(true), Busy = new(false);
public Prop<string> Nick = new("Ann"), Other = new("Ann");
public Prop<Perk> Perks = new(Perk.Fast);
public Prop<Price> Cost = new(new Price { Coins = 5 });
public Prop<object> Anything = new("text");
public Prop<(int X, int Y)> Cell = new((1, 2));
public Prop<TimeSpan> Left = new(TimeSpan.FromSeconds(65));
public Prop<List<Quest>> Quests = new(Quest.Many("abc"));
public Prop<Quest> Chosen = new(null);
public ReadonlyProp<int> Fixed => Count.AsReadonly();
public static Prop<int> Gold = new(9);
string Describe(object value) => value.GetType().Name;
string Echo<T>(T value) => typeof(T).Name;
string Named(Prop<int> prop) => "prop " + prop.Value;
"""

EXPRESSIONS = {
    "Nick == Other": "True",
    "Nick != Other": "False",
    "Nick.Equals(Other)": "True",
    "Nick === 'Ann'": "True",
    "Open && !Busy": "True",
    "-Count * Ratio": "-0.5",
    "(int)(Ratio * 100)": "25",
    "(float)Count / 4": "0.5",
    "Count is > 1 and < 3": "True",
    "Count switch { 2 => 'two', _ => 'other' }": "two",
    "Best ?? 0": "0",
    "Best": "",
    "Best.HasValue": "False",
    "Best == null ? '-' : Best.ToString()": "-",
    "Perks.HasFlag(Perk.Fast)": "True",
    "(Perks & Perk.Tough) != 0": "False",
    "Cost": "5c",
    "Cost.Coins": "5",
    "Anything is string text ? text.Length : 0": "4",
    "Cell.X + Cell.Y": "3",
    "Left.ToString('m\\\\:ss')": "1:05",
    "Fixed + 1": "3",
    "Gold + Demo.Gold": "18",
    "Quests.Count(q => q.Open)": "3",
    "Quests.Any()": "True",
    "Quests.Where(q => q.Id != 'a').Select(q => q.Title).Last()": "c",
    "Quests[Count].Title": "c",
    "Quests.Contains(Chosen)": "False",
    "Quests[0] == Chosen": "False",
    "Chosen is null": "True",
    "string.IsNullOrEmpty(Nick)": "False",
    "string.Format('{0:00}', Count)": "02",
    "string.Concat(Nick, Count)": "Ann2",
    "$'{Ratio:0.0} {Count,2}'": "0.3  2",
    "Math.Round(Ratio * 10)": "2",
    "Math.Clamp(Count, 3, 4)": "3",
    "UnityEngine.Mathf.Max(Count, 1)": "2",
    "Describe(Count)": "Int32",
    "Echo(Count)": "Int32",
    "Named(Count)": "prop 2",
    "nameof(Count)": "Count",
    "Count.Peek()": "2",
    "Nick.Length": "3",
    "Nick[0]": "A",
    "Nick.Split('n').Length": "3",
    "childCount >= 0": "True",
}
test_expression = create_scenario_tests(
    {
        code: make_mounted_scenario(f"<Label>{{{{ {code} }}}}</Label>", SCRIPT, f'Shows("{text}");')
        for code, text in EXPRESSIONS.items()
    }
)

# Each handler, and the expected text after the click.
ACTIONS = {
    "Quests.Add(new Quest { Title = 'd' })": "a|b|c|d",
    "Quests.RemoveAt(0)": "b|c",
    "Quests.Clear()": "",
    "Quests = Quest.Many('z')": "z",
    "Quests = null": "",
    "Quests.Value = Quests.Skip(2).ToList()": "c",
    "Quests.Mutate(all => all.Reverse())": "c|b|a",
}
test_changing_a_list_in_a_handler = create_scenario_tests(
    {
        code: make_mounted_scenario(
            f'<Box @click="{code}"/><Label v-for="q in Quests" :text="q.Title"/>',
            SCRIPT,
            f'Click(ui[0]); Shows("{texts}");',
        )
        for code, texts in ACTIONS.items()
    }
)
test_selecting_a_row = make_mounted_test(
    """
    <Button v-for="q in Quests" :key="q.Id" :class="{ chosen: q == Chosen }" @click="Chosen = q"/>
    <Label v-if="Chosen != null">{{ Chosen.Title }}</Label>
    """,
    SCRIPT,
    'Click(ui[1]); Shows("|||b"); Equal(("", "chosen"), (Classes(ui[0]), Classes(ui[1])));',
)
test_a_row_removes_itself_in_its_own_handler = make_mounted_test(
    '<Button v-for="q, i in Quests" :key="q.Id" :text="q.Title" @click="Quests.Mutate(all => all.RemoveAt(i))"/>',
    SCRIPT,
    'Click(ui[0]); Shows("b|c"); Submit(ui[1]); Shows("b");',
)
test_a_model_on_an_element_of_a_list = make_mounted_test(
    '<TextField v-for="name, i in Names" :key="i" v-model="Names[i]"/>',
    'public Prop<List<string>> Names = new(new List<string> { "a", "b" });',
    'Type((TextField)ui[1], "x"); Tick(); Equal(("x", "x"), (ui.Names.Value[1], ((TextField)ui[1]).value));',
)
test_a_model_on_a_member_updates_its_readers = make_mounted_test(
    '<TextField v-model="Current.Title"/><Label :text="Current.Title"/>',
    'public Prop<Quest> Current = new(Quest.Many("a")[0]);',
    'Type(ui.Q<TextField>(), "b"); Shows("b");',
)
test_a_model_on_a_member_of_a_row_updates_the_row = make_mounted_test(
    '<Toggle v-for="q in Quests" :key="q.Id" v-model="q.Open" :class="{ open: q.Open }"/>',
    SCRIPT,
    'Click(ui[0]); Tick(); Equal(("", "open"), (Classes(ui[0]), Classes(ui[1])));',
)
test_a_tuple_key = make_mounted_test(
    '<Label v-for="q, i in Quests" :key="(q.Id, i > 5)" :text="q.Title"/>',
    SCRIPT,
    'var last = ui[2]; ui.Quests.Value = Quest.Many("ca"); Shows("c|a"); Same(last, ui[0]);',
)
test_duplicate_keys_keep_every_row = make_mounted_test(
    '<Label v-for="q in Quests" :key="q.Open" :text="q.Title"/>',
    SCRIPT,
    'Shows("a|b|c"); ui.Quests.Value = Quest.Many("cd"); Shows("c|d"); Logs.Take();',
)
test_items_that_are_structs_tuples_and_anonymous = make_mounted_test(
    """
    <Label v-for="price in new[] { Cost.Value }" :text="price.Coins"/>
    <Label v-for="cell in new[] { Cell.Value }" :text="cell.Y"/>
    <Label v-for="pair in Quests.Select(q => new { q.Id, Count = Count.Value }).Take(1)"
        :key="pair.Id" :text="pair.Count"/>
    <Label v-for="perk in Enum.GetValues(typeof(Perk))" :text="perk"/>
    """,
    SCRIPT,
    'ui.Count.Value = 7; Shows("5|2|7|None|Fast|Tough");',
)
test_a_pattern_variable_in_a_row = make_mounted_test(
    """<Label v-for="q in Quests" :text="q.Title is { Length: 1 } letter ? letter + letter : ''"/>""",
    SCRIPT,
    'Shows("aa|bb|cc");',
)
test_tabs_from_a_loop = make_mounted_test(
    '<TabView><Tab v-for="q in Quests" :key="q.Id" :label="q.Title"/></TabView>',
    SCRIPT,
    'Equal("a", ui.Q<TabView>().activeTab.label); Equal(3, ui.Q<TabView>().childCount);',
)
test_the_selected_tab_is_set_after_the_tabs_exist = make_mounted_test(
    '<TabView :selected-tab-index="Count"><Tab label="a"/><Tab label="b"/><Tab label="c"/></TabView>',
    SCRIPT,
    'Equal("c", ui.Q<TabView>().activeTab.label);',
)
test_radio_buttons_as_children = make_mounted_test(
    '<RadioButtonGroup v-model="Count"><RadioButton v-for="q in Quests" :text="q.Title"/></RadioButtonGroup>',
    SCRIPT,
    "True(ui.Query<RadioButton>().Last().value); Click(ui.Q<RadioButton>()); Equal(0, ui.Count.Value);",
)
test_a_dropdown_keeps_its_index_when_the_choices_are_set_later = make_mounted_test(
    '<DropdownField :choices="Names" :index="Count"/><DropdownField :choices="Names" index="0"/>',
    SCRIPT + "public Prop<List<string>> Names = new(null);",
    """
    ui.Names.Value = new List<string> { "a", "b", "c" }; Tick();
    Equal("c", ui.Q<DropdownField>().value);
    """,
)
test_a_dropdown_on_an_enum = make_mounted_test(
    '<DropdownField :choices="Enum.GetNames(typeof(Perk))" v-model="Perks"/>',
    SCRIPT,
    'var field = ui.Q<DropdownField>(); Equal("Fast", field.value); Choose(field, "Tough");'
    " Equal(Demo.Perk.Tough, ui.Perks.Value);",
)
test_a_model_on_a_nullable = make_mounted_test(
    '<IntegerField v-model="Best"/>', SCRIPT, 'Type(ui.Q<IntegerField>(), "4"); Equal(4, ui.Best.Value);'
)
test_callbacks_as_props = make_mounted_test(
    '<Child :count="Count" :on-done="() => Count++" :format="Describe" :quest="null"/>',
    SCRIPT,
    'Shows("Int32 2"); Click(ui.Q<Button>()); Shows("Int32 3");',
    components={
        "Child": make_source(
            '<Button @click="OnDone">{{ Format(Count.Value) }} {{ Count }}</Button>',
            """
            public Prop<int> Count = new();
            public Prop<Quest> Quest = new();
            public Action OnDone;
            public Func<object, string> Format;
            """,
        )
    },
)
test_a_tag_in_kebab_case_or_lower_case = make_mounted_test(
    '<visual-element><label text="a"/><quest-row/></visual-element>',
    "",
    'Shows("a|row");',
    components={"QuestRow": make_source("row")},
)
test_a_tag_with_its_namespace = make_mounted_test(
    '<Widgets.Dial tooltip="t"/><UnityEngine.UIElements.Label text="a"/>',
    "",
    """Equal("Demo(Dial Label'a')", Shape(ui));""",
    support="namespace Widgets { public class Dial : VisualElement { } }",
)
test_a_component_named_like_a_control = make_mounted_test(
    '<Toggle/><ui:Toggle label="unity"/>',
    "",
    'Shows("custom"); Equal("unity", ui.Q<UnityEngine.UIElements.Toggle>().label);',
    components={"Toggle": make_source("custom")},
)
test_xmlns_from_uxml = make_mounted_test(
    '<ui:Label text="a"/>', "", 'Shows("a");', root='xmlns:ui="UnityEngine.UIElements"'
)
test_a_throwing_binding_is_logged_and_other_bindings_run = make_mounted_test(
    '<Label :text="6 / Count"/><Label :text="Count"/>',
    SCRIPT,
    """
    ui.Count.Value = 0; Shows("3|0"); Contains("Demo.sharq:1", Logs.Take().Single());
    ui.Count.Value = 1; Shows("6|1");
    """,
)
test_a_throwing_row_does_not_affect_other_rows = make_mounted_test(
    '<Label v-for="q in Quests" :key="q.Id" :text="q.Title.ToUpper()"/>',
    SCRIPT,
    """
    ui.Quests.Mutate(all => all.Insert(1, new Quest { Id = "x" })); Shows("A||B|C");
    Contains("NullReferenceException", Logs.Take()[0]);
    ui.Quests.Mutate(all => all[1].Title = "x"); Shows("A|X|B|C");
    """,
)
test_directives_are_never_props = make_mounted_test(
    '<Spy v-if="true" key="k" transition="none" $marker/>',
    "",
    "Equal((null, null), (ui.Q<Spy>().Key, ui.Q<Spy>().Transition));",
    components={"Spy": make_source("", "public string Key, Transition;")},
)
test_a_scoped_slot_filled_by_a_script = make_mounted_test(
    '<Counter ref="Inner"/>',
    "",
    'Shows("4");',
    components={
        "Counter": make_source(
            '<slot name="total" :count="4">none</slot>',
            'protected override void Created() => RegisterScopedSlot("total", map => new Label($"{map["count"]}"));',
        )
    },
)
test_a_using_keeps_its_preprocessor_condition = make_mounted_test(
    '<Label :text="Word"/>',
    """
    #if NOT_DEFINED
    using Missing.Editor;
    #elif UNITY_EDITOR // why
    $using System.Text;
    #else
    $using Missing.Player;
    #endif
    string Word = new StringBuilder("editor").ToString();
    """,
    'Shows("editor");',
)
test_await_may_follow_a_string_and_a_member_may_be_called_math = make_mounted_test(
    """<Button @click="Math = 'a'; await Task.Yield(); Math += 'b'" :text="Math"/><Label v-for="n in 1" :text="n"/>""",
    'using System.Threading.Tasks;\nProp<string> Math = new("");',
    'Click(ui.Q<Button>()); Advance(50); Shows("ab|1");',
)
