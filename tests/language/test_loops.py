"""`v-for`: its syntax, the element tree that it builds, and row updates when the list changes."""

from tests.language.support import make_mounted_scenario, make_mounted_test, make_source
from tests.support.unity.scenarios import create_scenario_tests

QUESTS = 'public Prop<List<Quest>> Quests = new(Quest.Many("abc"));'
ROWS = '<Box v-for="q in Quests" :key="q.Id"><Label :text="q.Title"/></Box>'

SOURCES = {
    'public List<string> Items = new() { "a", "b" };': "Items",
    'public string[] Items = { "a", "b" };': "Items",
    'public Prop<string[]> Items = new(new[] { "a", "b" });': "Items",
    'public Prop<IReadOnlyList<string>> Items = new(new[] { "a", "b" });': "Items",
    'public Prop<HashSet<string>> Items = new(new HashSet<string> { "a", "b" });': "Items",
    'public Prop<IList<string>> Items = new(new[] { "a", "b" });': "Items.Value",
    'public Computed<List<string>> Items = new(() => new List<string> { "a", "b" });': "Items",
    'IEnumerable<string> Items() { yield return "a"; yield return "b"; }': "Items()",
    'public System.Collections.ArrayList Items = new() { "a", "b" };': "Items",
    'using System.Linq;\npublic Prop<string[]> Items = new(new[] { "b", "a" });': "Items.OrderBy(text => text)",
    'public Prop<Dictionary<string, int>> Stock = new(new() { ["a"] = 1, ["b"] = 2 });': "Stock.Keys",
    'public class Bag { public Prop<List<string>> Items = new(new() { "a", "b" }); }'
    " public Bag Current = new();": "Current.Items",
    "": "new[] { 'a', 'b' }",
}
test_source = create_scenario_tests(
    {
        f"{source} of {script}": make_mounted_scenario(
            f'<Label v-for="item in {source}" :text="item"/>', script, 'Shows("a|b");'
        )
        for script, source in SOURCES.items()
    }
)
test_form = create_scenario_tests(
    {
        form: make_mounted_scenario(
            f'<Box v-for="{form}" :key="q.Id"><Label>{{{{ i }}}}{{{{ q.Title }}}}</Label></Box>',
            QUESTS,
            'Shows("0a|1b|2c");',
        )
        for form in ("q, i in Quests", "(q, i) in Quests", "(q,i) of Quests", "\n  q , i  in  Quests.Value\n")
    }
)
test_an_integer_source = make_mounted_test(
    '<Label v-for="n in Lives" :text="n"/>',
    "public Prop<int> Lives = new(3);",
    'Shows("1|2|3"); ui.Lives.Value = 1; Shows("1");',
)
test_a_dictionary = make_mounted_test(
    '<Label v-for="pair in Stock" :key="pair.Key">{{ pair.Key }}={{ pair.Value }}</Label>',
    'public Prop<Dictionary<string, int>> Stock = new(new() { ["a"] = 1 });',
    'Shows("a=1"); ui.Stock.Mutate(stock => stock["a"] = 2); Shows("a=2");',
)
test_the_container_is_plain_and_keeps_its_class = make_mounted_test(
    '<ScrollView v-for="q in Quests" :key="q.Id" class="log" name="log"><Label/><Button/></ScrollView>',
    QUESTS,
    """
    Equal(("VisualElement", "log", "log", 3), (ui[0].GetType().Name, Classes(ui[0]), ui[0].name, ui[0].childCount));
    Equal(("VisualElement(Label'' Button'')", "", ""), (Shape(ui[0][0]), Classes(ui[0][0]), ui[0][0].name));
    """,
)
test_a_null_source_is_empty = make_mounted_test(
    ROWS, "public Prop<List<Quest>> Quests = new(null);", 'Shows(""); ui.Quests.Value = Quest.Many("a"); Shows("a");'
)
test_keyed_rows_move_without_detaching = make_mounted_test(
    ROWS,
    'public Prop<List<Quest>> Quests = new(Quest.Many("abcdef"));',
    """
    var labels = ui.Query<Label>().ToList().ToDictionary(label => label.text);
    var detached = "";
    foreach (var label in labels.Values) label.RegisterCallback<DetachFromPanelEvent>(_ => detached += label.text);
    foreach (var order in new[] { "fedcba", "bcdefa", "abcdef", "dxaybzfec", "cba" })
    {
        Equal("", detached);
        ui.Quests.Value = Quest.Many(order); Shows(string.Join("|", order.ToCharArray()));
    }
    Sequence("def", detached.OrderBy(letter => letter));
    Same(labels["c"], ui.Q<Label>());
    """,
)
test_a_moved_row_keeps_its_focus_and_text = make_mounted_test(
    '<Box v-for="q in Quests" :key="q.Id"><TextField :name="q.Id"/></Box>',
    QUESTS,
    """
    var field = ui.Q<TextField>("a"); Type(field, "draft");
    ui.Quests.Value = Quest.Many("cba"); Tick();
    Same(field, ui[0][2][0]); Same(field, ui.focusController.focusedElement); Equal("draft", field.value);
    """,
)
test_the_index_and_handlers_update_after_a_move = make_mounted_test(
    '<Box v-for="q, i in Quests" :key="q.Id"><Button :text="i + q.Title" @click="Picked = (q, i)"/></Box>',
    QUESTS + "public (Quest, int) Picked;",
    """
    ui.Quests.Value = Quest.Many("ca"); Shows("0c|1a");
    Click(ui.Q<Button>()); Equal((ui.Quests.Value[0], 0), ui.Picked);
    """,
)
test_removed_rows_dispose_their_bindings = make_mounted_test(
    '<Box v-for="q in Quests" :key="q.Id"><Label :text="Read()"/></Box>',
    QUESTS + "public Prop<int> Shared = new(0); public int Runs; int Read() { Runs++; return Shared.Value; }",
    """
    ui.Quests.Value = Quest.Many("a"); Tick();
    ui.Runs = 0; ui.Shared.Value++; Shows("1"); Equal(1, ui.Runs);
    """,
)
test_a_removed_row_is_disposed_before_its_index_is_out_of_range = make_mounted_test(
    '<Label v-for="q, i in Quests" :text="Quests[i].Title"/>',
    QUESTS,
    'ui.Quests.Mutate(all => all.RemoveAt(0)); Shows("b|c");',
)
test_equal_and_null_items_each_get_a_row = make_mounted_test(
    '<Label v-for="word in Words" :text="word"/>',
    'public Prop<string[]> Words = new(new[] { "a", "a", null, null });',
    'Shows("a|a||"); ui.Words.Value = new[] { null, "a", "b", "a", "a" }; Shows("|a|b|a|a");',
)
test_repeated_elements_keep_their_order_among_siblings = make_mounted_test(
    """
    <Label text="<"/><Label v-for="q in Quests" :key="q.Id" :text="q.Title"/>
    <Label v-if="Quests.Count == 0" text="empty"/><Label v-for="q in Quests" :text="q.Id.ToUpper()"/><Label text=">"/>
    """,
    QUESTS,
    'ui.Quests.Value = Quest.Many(""); Shows("<|empty|>"); ui.Quests.Value = Quest.Many("ba"); Shows("<|b|a|B|A|>");',
)
test_a_condition_on_the_loop_element = make_mounted_test(
    '<Label v-for="q in Quests" v-if="q.Open" :key="q.Id" :text="q.Title"/>'
    '<Box v-for="q in Quests" v-if="IsVisible" :key="q.Id"><Label text="x"/></Box>',
    QUESTS + "public Prop<bool> IsVisible = new(true);",
    'ui.Quests.Mutate(all => all[1].Open = false); Shows("a|c|x|x|x"); ui.IsVisible.Value = false; Shows("a|c");',
)
test_else_after_a_loop = make_mounted_test(
    '<Label v-if="Quests.Count == 0" text="none"/><Label v-else v-for="q in Quests" :key="q.Id" :text="q.Title"/>',
    QUESTS,
    'Shows("a|b|c"); ui.Quests.Value = Quest.Many(""); Shows("none");',
)
test_an_inner_loop_may_use_the_outer_item = make_mounted_test(
    '<Box v-for="q, i in Quests" :key="q.Id"><Label v-for="s, j in q.Steps">{{ q.Title + i + s + j }}</Label></Box>',
    QUESTS,
    """
    ui.Quests.Mutate(all => { all[1].Steps.Add("x"); all[1].Steps.Add("y"); }); Shows("b1x0|b1y1");
    ui.Quests.Mutate(all => all.RemoveAt(0)); Shows("b0x0|b0y1");
    """,
)
test_an_inner_variable_may_shadow_an_outer_one = make_mounted_test(
    '<Box v-for="item in Grid"><Label v-for="item in item" :text="item"/></Box>',
    "public int[][] Grid = { new[] { 1, 2 }, new[] { 3 } };",
    'Shows("1|2|3");',
)
test_a_variable_may_have_the_name_of_a_member = create_scenario_tests(
    {
        name: make_mounted_scenario(
            f'<Button v-for="{name} in Words" :text="{name}" @click="Last = {name}"/>',
            'public string[] Words = { "a" }; public Prop<string> Last = new(""), word = new("no");',
            'Shows("a"); Click(ui[0]); Equal("a", ui.Last.Value);',
        )
        for name in ("name", "style", "value", "e", "row", "word", "label", "evt")
    }
)
test_an_item_that_is_or_contains_a_prop = make_mounted_test(
    '<Label v-for="unit in Units" :text="unit.Hp" :class="{ dead: unit.Hp == 0 }"/>'
    '<Label v-for="p in Plain" :text="p"/>',
    """
    public class Unit { public Prop<int> Hp = new(5); }
    public List<Unit> Units = new() { new Unit(), new Unit() };
    public Prop<int>[] Plain = { new(1) };
    """,
    'ui.Units[1].Hp.Value = 0; ui.Plain[0].Value = 2; Shows("5|0|2"); Equal("dead", Classes(ui[1]));',
)
test_components_as_rows = make_mounted_test(
    '<Row v-for="q in Quests" :key="q.Id" :quest="q" @done="Quests.Mutate(all => all.Remove(q))"/>',
    QUESTS,
    """
    Shows("a|b|c"); Click(ui[1][0]); Shows("a|c");
    ui.Quests.Mutate(all => all[0].Title = "renamed"); Shows("renamed|c");
    """,
    components={
        "Row": make_source(
            """<Button :text="Quest.Title" @click="Emit('done')"/>""", "public Prop<Quest> Quest = new();"
        )
    },
)
test_a_loop_on_the_root_of_a_component = make_mounted_test(
    '<Label :text="q.Title"/>', QUESTS, 'Shows("a|b|c");', root='v-for="q in Quests" :key="q.Id"'
)
test_a_reference_in_a_loop_lists_the_live_rows = make_mounted_test(
    '<Label v-for="q in Quests" :key="q.Id" ref="Rows" :text="q.Title"/>',
    QUESTS + "public List<Label> Rows = new();",
    'ui.Quests.Value = Quest.Many("cd"); Tick(); Sequence(new[] { "c", "d" }, ui.Rows.Select(row => row.text));',
)
