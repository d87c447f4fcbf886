import pytest

from bridge.sharq.analysis.directives.registry import DIRECTIVES
from tests.lsp.client import Client
from tests.lsp.project import SCRIPT, make_source

# Markup, the expected completion labels, and labels that must be absent.
MARKUP_CASES = [
    ("<‸", "Card FancyCard Label ScrollView slot template", "BaseField"),
    ("<ca‸", "Card FancyCard", "Page"),
    ("<ui:La‸ />", "Label", "slot"),
    ("<Box><Card><Label/></‸", "Card", "Box Label"),
    ("<ui:Box></ui:B‸>", "ui:Box", "Box"),
    ("<Slider ‸", "low-value min class v-if v-model ref transition", "text Bindings generateVisualContent"),
    ('<Label name="a" ‸ tooltip="b" />', "text", "name tooltip"),
    ("<ListView :‸ />", "itemsSource class style key", "v-if"),
    ('<Box v-for="q in Quests" :‸ />', "key", ""),
    ("<ListView ‸ />", "selection-type", "itemsSource"),
    ("<Label v-bind:te‸", "text", "v-if"),
    ("<Card ‸", "title max-count name v-show", "first text"),
    ("<FancyCard :‸ />", "title", ""),
    ("<Card v-model:‸ />", "title", "name"),
    ("<Card @‸ />", "closed shaken update:title click", "title"),
    ("<ListView v-on:‸", "selection-changed keydown dblclick", "closed"),
    ("<TextField @keydown.‸", "enter ctrl stop", "middle"),
    ("<Button @click.stop.‸ />", "once middle shift", "enter"),
    ("<Card @closed.‸ />", "once", "ctrl"),
    ("<TextField v-model.‸ />", "trim lazy", "stop"),
    ("<Card><template #‸", "default row", ""),
    ("<Card><Label v-slot:‸ /></Card>", "row", ""),
    ('<Card><Label v-slot="‸" /></Card>', "row", "Health"),
    ('<Card><template #row="{ ‸ }">', "entry index", "Health"),
    ('<Slider direction="‸" />', "Horizontal Vertical", "Health"),
    ("<Slider inverted='‸", "true false", ""),
    ('<Card open="‸" />', "true false", ""),
    ('<Card tone="‸" />', "default danger", ""),
    ('<Box v-if="true" transition="‸" />', "fade slide scale", "item"),
    ('<Box class="list ‸" />', "item item--on sus-surface", "Health"),
    ('<Box :class="{ a: true, \'it‸ }" />', "item--on", "Health"),
    ('<Box :class="{ item: ‸ }" />', "Health", "item"),
    ('<Box :class="Health > 0 ? \'‸" />', "item", "Health"),
    ('<Box :style="{ ‸ }" />', "width", "Health"),
    ('<Box :style="{ width: ‸ }" />', "Health", "width"),
    ('<Box style="width: 1px; fl‸" />', "flex-grow", "Health"),
    ('<Box style="flex-direction: ‸', "row column", "width"),
    ('<Label :text="‸', "Health Quests Pick", "Name $event"),
    ('<Label :text="Health | ‸" />', "format round", "Health"),
    ("<Label :text=\"Health | format('{0}|', ‸\" />", "Health", "round"),
    ('<Label :text="`${‸}`" />', "Health", ""),
    ("<Label>Left: {{ 1 + He‸</Label>", "Health", ""),
    ("<Label>{{ Health }} of {{ Current.‸ }}</Label>", "Value Name Steps", "Health secret"),
    ('<Button @click="Pick(‸" />', "Current $event Emit", ""),
    ('<Box v-if="Current.Value?.Steps[0].‸" />', "Done", "Name"),
    ('<Box v-if="Quests.‸" />', "Value Count", "Name"),
    ('<Box v-if="this.‸" />', "Health", ""),
    ('<Box v-for="q in ‸" />', "Quests", "q"),
    ('<Box v-for="(q, i) in Quests"><Label :text="‸', "q i Health", ""),
    ('<Label :text="q.‸" v-for="q in Quests" />', "Name Steps", "Health"),
    ('<Box v-for="q in Quests"><Box v-for="s in q.Steps"><Toggle v-model="s.‸"', "Done", "Name"),
    ('<Box v-for="q in Quests"><Label/></Box><Label :text="‸" />', "Health", "q"),
    ('<Card><template #row="{ entry }">{{ entry.‸ }}</template></Card>', "Caption", ""),
    ('<Card><template #row="p"><Label :text="p.‸" />', "entry index", "Health"),
    ('<Card #row="p"><Label :text="p.entry.‸" />', "Caption", ""),
    ('<Card><template #row="{ entry }" /><Label :text="‸" /></Card>', "Health", "entry"),
    ('<Card ref="Box1" /><Button @click="Box1.‸" />', "Shake Title", "First"),
    ('<Slider ref="Volume" /><Button @click="Volume.‸" />', "value lowValue", ""),
    ('<Label text="never closed />\n<Label text="a" />\n<Button <Slider ‸', "low-value", ""),
]
EMPTY_CASES = [
    "<Label>plain ‸text</Label>",
    "<Label>{{ Health }} ‸ {{ Health }}</Label>",
    "<!-- <La‸ -->",
    '<Label text="a ‸" />',
    '<Label text="a"‸ />',
    "<Label /‸>",
    "<Label/>‸",
    "<Label :text=\"'He‸'\" />",
    '<Label :text="Unknown.‸" />',
    '<Label :text="1.‸" />',
    '<Box v-for="it‸" />',
    "<Box :class=\"{ item: Mode == '‸' }\" />",
]
STYLE_CASES = [
    (".a { ‸ }", "flex-grow -unity-font-style", "hover"),
    (".a { color: red; .b { wid‸", "width", ""),
    (".a { .b { color: red; } ‸", "width", ""),
    (".a { position: ‸; }", "absolute relative var", "width"),
    (".a { color:‸", "orange", "hover"),
    (":root { --gap: 1px; } .a { width: var(‸", "--gap --sus-space-md", "auto"),
    (".a { width: rung(‸", "icon space", "auto"),
    (".a { width: rung(icon, ‸", "sm xl", "icon"),
    (".a:‸", "hover checked", "width"),
    (".a { Label:‸ }", "hover", "width"),
    (".‸", "written", ""),
    (".a { width: 1px; } ‸", "", "width"),
    ("@variants tone { ‸ }", "", "width"),
    (".a { /* ‸ */ }", "", "width"),
    (".a { color: #f‸ }", "", "red"),
    (".a { color: rgb(1, 2, ‸ }", "", "red"),
]
SCRIPT_CASES = [
    ("void Heal(Step step) { ‸ }", "Health step", "chosen"),
    ("void Heal(Step step) { step.‸ }", "Done", "Health"),
    ("void Heal() { Current.‸ }", "Value", "Name"),
    ('void Heal() { Log($"{Hea‸}"); }', "Health", ""),
    ('void Heal() { Log("Hea‸"); }', "", "Health"),
    ("// it's Hea‸", "", "Health"),
    ("// it's\nint Twice => ‸", "Health", ""),
    ("$‸", "$using $extends", "Health"),
]


def assert_completions(buffer, expected, unexpected):
    labels = set(buffer.request_completions())
    assert set(expected.split()) - labels == set()
    assert labels.intersection(unexpected.split()) == set()


@pytest.mark.parametrize(("markup", "expected", "unexpected"), MARKUP_CASES)
def test_markup(page, markup, expected, unexpected):
    assert_completions(page.change_text(make_source(markup)), expected, unexpected)


@pytest.mark.parametrize("markup", EMPTY_CASES)
def test_no_completions(page, markup):
    assert page.change_text(make_source(markup)).request_completions() == {}


@pytest.mark.parametrize(("style", "expected", "unexpected"), STYLE_CASES)
def test_style(page, style, expected, unexpected):
    assert_completions(
        page.change_text(make_source('<Box class="written" />', style=f"<style>\n{style}\n</style>")),
        expected,
        unexpected,
    )


@pytest.mark.parametrize(("code", "expected", "unexpected"), SCRIPT_CASES)
def test_script(page, code, expected, unexpected):
    assert_completions(
        page.change_text(make_source("", SCRIPT.replace("</script>", f"{code}\n</script>"))), expected, unexpected
    )


def test_sections_are_completed_in_an_empty_file(page):
    assert (
        page.apply_edit(page.change_text("<sty‸").request_completions()["style scoped"]["textEdit"])
        == "<style scoped>\n$0\n</style>"
    )


def test_a_components_own_props_come_first(page):
    assert list(page.change_text(make_source("<Card ‸ />")).request_completions())[:4] == [
        "title",
        "max-count",
        "open",
        "tone",
    ]


@pytest.mark.parametrize(
    ("markup", "label", "result"),
    [
        ("<Slider low-v‸ />", "low-value", '<Slider low-value="$0" />'),
        ('<Slider low-v‸="1" />', "low-value", '<Slider low-value="1" />'),
        ("<Card @update:t‸ />", "update:title", '<Card @update:title="$0" />'),
        ("<Card v-on:cl‸ />", "closed", '<Card v-on:closed="$0" />'),
        ("<Box v-e‸ />", "v-else", "<Box v-else />"),
        ("<Box></‸", "Box", "<Box></Box>"),
        ("<Box></B‸>", "Box", "<Box></Box>"),
        ('<Box v-if="1-He‸" />', "Health", '<Box v-if="1-Health" />'),
        ('<Box v-if="He‸ == 1" />', "Health", '<Box v-if="Health == 1" />'),
        ('<Box @click="$e‸" />', "$event", '<Box @click="$event" />'),
    ],
)
def test_inserted_text(page, markup, label, result):
    assert page.apply_edit(
        page.change_text(make_source(markup)).request_completions()[label]["textEdit"]
    ) == make_source(result)


def test_an_editor_without_snippets_gets_plain_text(sources):
    with Client(snippets=False) as client:
        buffer = client.open_document(sources / "Page.sharq", make_source("<Box v-f‸ />"))
        assert buffer.apply_edit(buffer.request_completions()["v-for"]["textEdit"]) == make_source(
            '<Box v-for="item in " />'
        )


@pytest.mark.parametrize(
    ("markup", "opens"),
    [('<Box v-if="a ? b :‸" />', False), ('<Box v-if="Current.‸" />', True), ('<Box v-if="‸" />', True)],
)
def test_trigger_characters_in_code(page, markup, opens):
    assert bool(page.change_text(make_source(markup)).request_completions(context={"triggerKind": 2})) == opens


@pytest.mark.parametrize(
    ("prefix", "completed_pattern"),
    [
        ("<‸", "<{} />"),
        ("<ListView @‸", '<ListView @{}="Health++" />'),
        ("<Card @‸", '<Card @{}="Health++" />'),
        ("<Card :‸", '<Card :{}="Current.Value" />'),
        ("<TextField :‸", '<TextField :{}="Current.Value" />'),
        ("<TextField @keydown.‸", '<TextField @keydown.{}="Health++" />'),
        ('<ScrollView mode="‸', '<ScrollView mode="{}" />'),
        ('<Box style="align-items: ‸', '<Box style="align-items: {}" />'),
    ],
)
def test_the_compiler_accepts_every_completion(page, prefix, completed_pattern):
    items = page.change_text(make_source(prefix)).request_completions()
    labels = [label for label in items if label not in ("Page", "var", "rung")]
    assert len(labels) >= 3
    assert page.change_text(make_source("\n".join(map(completed_pattern.format, labels)))).wait_for_diagnostics() == []


@pytest.mark.parametrize("directive", DIRECTIVES, ids=lambda directive: directive.name)
def test_every_registered_directive_is_completed_with_its_documentation(page, directive):
    sigil = ":" * directive.name.startswith(":")
    items = page.change_text(make_source(f"<Box {sigil}‸ />")).request_completions()
    assert items[directive.name.removeprefix(":")]["documentation"]["value"] == directive.documentation
