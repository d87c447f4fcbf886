"""Hover, go to definition and symbols."""

from pathlib import Path

import pytest

from tests.lsp.project import SCRIPT, make_source


def request_definitions(buffer):
    """Return the file stem, the range's text and the whole line of each definition."""
    definitions = []
    for location in buffer.request_at_cursor("definition"):
        path = Path.from_uri(location["uri"])
        text = buffer.text if location["uri"] == buffer.uri else path.read_bytes().decode("utf-8-sig")
        line = text.splitlines()[location["range"]["start"]["line"]]
        definitions.append((path.stem, text[buffer.client.to_slice(text, location["range"])], line.strip()))
    return definitions


@pytest.mark.parametrize(
    ("markup", "file", "word", "line"),
    [
        ("<Ca‸rd />", "Card", "", "<template>"),
        ("<fancy-c‸ard />", "FancyCard", "", "<template>"),
        ("<Card></C‸ard>", "Card", "", "<template>"),
        ('<FancyCard :‸maxCount="1" />', "Card", "MaxCount", "public Prop<int>"),
        ('<Card @clo‸sed.once="Pick" />', "Card", "closed", "<Button"),
        ('<Card @shaken‸="Pick" />', "Card", "shaken", "public void Shake"),
        ("<Card><template #r‸ow /></Card>", "Card", "slot", '<slot name="row"'),
        ('<Card tone="dan‸ger" />', "Card", "@variants tone", "@variants"),
        ('<Card ref="Box1" @click="Box1.Sh‸ake(1)" />', "Card", "Shake", "public void Shake"),
        ('<Label :text="1-‸Health-1" />', "Page", "Health", "public Prop<int>"),
        ("<Label>{{ Current.Na‸me }}</Label>", "Page", "Name", "public class Quest"),
        ('<Button @click="Pi‸ck(null)"', "Page", "Pick", "void Pick"),
        ('<Box v-for="Health in 3">\n{{ Hea‸lth }}</Box>', "Page", "Health", "<Box v-for"),
        ('<Card #row="{ entry }">\n{{ en‸try }}</Card>', "Page", "entry", "<Card #row"),
        ('<Box class="list item-‸-on" />', "Page", "&--on", "&--on"),
        ("<Box :class=\"{ 'item--o‸n': true }\" />", "Page", "&--on", "&--on"),
        ('<Box style="width: var(--g‸ap)" />', "Page", "--gap: 4px", "--gap"),
        ('<Box class="sus-pa‸ge" />', "_theme", ".sus-page", ".sus-page"),
    ],
)
def test_definition(page, markup, file, word, line):
    [(actual_file, actual_word, actual_line)] = request_definitions(page.change_text(make_source(markup)))
    assert (actual_file, actual_word) == (file, word)
    assert actual_line.startswith(line)


def test_the_definitions_of_a_class_are_all_rules_that_select_it(page):
    definitions = request_definitions(page.change_text(make_source('<Box class="it‸em" />')))
    assert [word for _, word, _ in definitions] == [".item", ".list .item"]


def test_definition_inside_the_script(page):
    page.change_text(make_source("", SCRIPT.replace("{ Current.", "{ Cur‸rent.")))
    assert request_definitions(page) == [("Page", "Current", "public Prop<Quest> Current = new();")]


@pytest.mark.parametrize("markup", ["<Unkn‸own />", "<Label>Hea‸lth</Label>", '<Label :text="hea‸lth" />', "‸"])
def test_an_unresolved_word_has_no_definition_or_hover(page, markup):
    assert page.change_text(make_source(markup)).request_at_cursor("definition") == []
    assert page.request_at_cursor("hover") is None


@pytest.mark.parametrize(
    ("markup", "word", "expected_parts"),
    [
        ("<C‸ard />", "Card", ["`max-count: int`", "`shaken: float`", "`row`"]),
        ("<ui:Sli‸der />", "Slider", ["UnityEngine.UIElements.Slider", "`float`"]),
        ('<Slider low‸-value="1" />', "low-value", ["float Slider.lowValue"]),
        ('<Card ti‸tle="a" />', "title", ["string Card.Title", r"Shown above the \*content\*."]),
        ('<Box @key‸down.enter="Pick" />', "keydown", ["KeyDownEvent"]),
        ('<Box v-sh‸ow="true" />', "v-show", ["leaves it in the tree"]),
        ('<Box v-if="Hea‸lth > 0" />', "Health", ["public Prop<int> Health", "How much is left."]),
        ('<Box @click="P‸ick(null)" />', "Pick", ["void Pick(Quest chosen)"]),
        ('<Box v-for="q in Quests" :key="‸q.Name" />', "q", ["Quest q"]),
        ('<Box class="it‸em" />', "item", [".item {\n  --gap: 4px;\n  color: red;\n}", "margin: 0"]),
        ('<Box style="col‸or: red" />', "color", ["color: <color>", "inherit"]),
        ('<Box style="width: var(--sus-space-m‸d)" />', "--sus-space-md", ["16px"]),
    ],
)
def test_hover(page, markup, word, expected_parts):
    hover = page.change_text(make_source(markup)).request_at_cursor("hover")
    assert page.get_range_text(hover["range"]) == word
    assert [part for part in expected_parts if part not in hover["contents"]["value"]] == []


def test_outline(page):
    def get_name_tree(symbols):
        return {symbol["name"]: get_name_tree(symbol["children"]) for symbol in symbols}

    symbols = page.change_text(make_source('<Card name="top" class="a b"><Label /></Card>')).send_document_request(
        "documentSymbol"
    )
    assert get_name_tree(symbols) == {
        "template": {"VisualElement": {"Card#top.a.b": {"Label": {}}}},
        "script": {
            "Quest": {"Name": {}, "Steps": {}, "secret": {}},
            "Step": {"Done": {}},
            **{name: {} for name in ("Health", "Quests", "Current", "Pick")},
        },
        "style scoped": {".item": {"&--on": {}, "&:hover": {}}, ".list .item": {}},
    }
    assert page.get_range_text(symbols[1]["children"][2]["selectionRange"]) == "Health"


def test_components_are_workspace_symbols(page, sources):
    symbols = page.client.send_request("workspace/symbol", {"query": "card"})
    assert [(symbol["name"], Path.from_uri(symbol["location"]["uri"])) for symbol in symbols] == [
        (name, sources / f"{name}.sharq") for name in ("Card", "FancyCard")
    ]
