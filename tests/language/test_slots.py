"""Slots: default, named, fallback and scoped."""

from tests.language.support import make_mounted_scenario, make_mounted_test, make_source
from tests.support.unity.scenarios import create_scenario_tests

NICK = 'public Prop<string> Nick = new("a");'
LISTING = {
    "Listing": make_source(
        '<Box v-for="q, i in Quests" :key="q.Id"><slot name="row" :quest="q" :index="i">{{ q.Id }}?</slot></Box>',
        'public Prop<List<Quest>> Quests = new(Quest.Many("ab"));',
    )
}

test_the_fallback_shows_without_content = make_mounted_test("<Card/>", "", 'Shows("untitled|end");')
test_unmarked_children_go_to_the_default_slot = make_mounted_test(
    '<Card><Label text="a"/><Label text="b"/></Card>',
    "",
    """
    Shows("untitled|a|b|end");
    var container = ui.Q<Card>().Slot("default");
    Equal(("slot-default", "sus-slot sus-slot--default", 2),
        (container.name, Classes(container), container.childCount));
    """,
)
test_text_as_content = make_mounted_test(
    "<Card>Hi {{ Nick }}</Card>", NICK, 'ui.Nick.Value = "b"; Shows("untitled|Hi b|end");'
)
test_spelling = create_scenario_tests(
    {
        marker: make_mounted_scenario(
            f'<Card><Label text="body"/><template {marker}><Label text="x"/></template></Card>',
            "",
            f'Shows("{texts}");',
        )
        for marker, texts in {
            "v-slot:head": "x|body|end",
            'v-slot="head"': "x|body|end",
            "#head": "x|body|end",
            "v-slot": "untitled|body|x|end",
            "#default": "untitled|body|x|end",
        }.items()
    }
)
test_content_is_bound_to_the_parent_component = make_mounted_test(
    """<Card><Button :text="Nick" @click="Nick += '!'"/><Label v-if="Nick != 'a'" text="changed"/></Card>""",
    NICK,
    'Click(ui.Q<Button>()); Shows("untitled|a!|changed|end");',
)
test_a_loop_as_content = make_mounted_test(
    '<Card><Label v-for="letter in Nick.Value" :text="letter"/></Card>',
    NICK,
    'ui.Nick.Value = "xy"; Shows("untitled|x|y|end");',
)
test_nested_components_with_slots = make_mounted_test(
    "<Card><Card #head><template #head>{{ Nick }}</template></Card></Card>", NICK, 'Shows("a|end|end");'
)
test_a_forwarded_slot = make_mounted_test(
    '<Outer><Label :text="Nick"/></Outer><Card/>',
    NICK,
    'ui.Nick.Value = "b"; Shows("b|end|untitled|end");',
    components={"Outer": make_source("<Card><template #head><slot/></template></Card>")},
)
test_a_slot_inside_a_condition = make_mounted_test(
    '<Drawer :open="Open"><Label :text="Nick"/></Drawer>',
    NICK + "public Prop<bool> Open = new(false);",
    """
    Shows("shut");
    ui.Open.Value = true; Shows("a");
    ui.Open.Value = false; ui.Nick.Value = "b"; Shows("shut");
    ui.Open.Value = true; Shows("b");
    """,
    components={
        "Drawer": make_source(
            '<Label v-if="!Open" text="shut"/><Box v-else><slot/></Box>', "public Prop<bool> Open = new();"
        )
    },
)
test_the_fallback_replaces_inactive_content = make_mounted_test(
    '<Card><template v-if="Titled" #head>x</template></Card>',
    "public Prop<bool> Titled = new(true);",
    'Shows("x|end"); ui.Titled.Value = false; Shows("untitled|end");',
)
test_a_component_without_slots_gets_children_at_its_end = make_mounted_test(
    '<Meter><Label text="x"/></Meter>', "", 'Shows("0|+|x");'
)
test_a_scoped_fallback = make_mounted_test("<Listing/>", "", 'Shows("a?|b?");', components=LISTING)
test_scoped_props_update_with_their_row = make_mounted_test(
    """
    <Listing>
      <template #row="{ quest, index }">
          <Button @click="Picked = quest">{{ index }}{{ quest.Title }}{{ Nick }}</Button></template>
    </Listing>
    """,
    NICK + "public Quest Picked;",
    """
    Shows("0aa|1ba");
    var quests = ui.Q<Listing>().Quests;
    quests.Value = Quest.Many("cb"); ui.Nick.Value = "!"; Shows("0c!|1b!");
    quests.Mutate(all => all[1].Title = "new"); Shows("0c!|1new!");
    Click(ui.Q<Button>()); Same(quests.Value[0], ui.Picked);
    """,
    components=LISTING,
)
test_a_scoped_prop_may_be_renamed = make_mounted_test(
    '<Listing><template v-slot:row="{ quest: q }">{{ q.Title }}</template></Listing>',
    "",
    'Shows("a|b");',
    components=LISTING,
)
test_scoped_props_as_one_object = make_mounted_test(
    '<Listing><template #row="row">{{ row.index }}{{ row.quest.Title }}</template></Listing>',
    "",
    'Shows("0a|1b");',
    components=LISTING,
)
test_the_default_slot_named_on_the_component = make_mounted_test(
    '<Counter v-slot="{ count }"><Label :text="count + 1"/></Counter>',
    "",
    'Shows("1"); ui.Q<Counter>().Count.Value = 4; Shows("5");',
    components={"Counter": make_source('<slot :count="Count"/>', "public Prop<int> Count = new(0);")},
)
test_content_is_disposed_with_its_row = make_mounted_test(
    '<Listing><template #row><Label :text="Read()"/></template></Listing>',
    NICK + "public int Runs; string Read() { Runs++; return Nick.Value; }",
    """
    ui.Q<Listing>().Quests.Value = Quest.Many("a"); Tick();
    ui.Runs = 0; ui.Nick.Value = "b"; Shows("b"); Equal(1, ui.Runs);
    """,
    components=LISTING,
)
