import pytest

from tests.sharq.markup_cases import INVALID_MARKUP, VALID_MARKUP
from tests.sharq.support import Library, assert_reports, compile_text, wrap_in_template


@pytest.mark.parametrize("case", INVALID_MARKUP, ids=lambda case: f"{case[1]} {case[0]}")
def test_invalid_markup_is_reported_at_its_span(case):
    markup, code, *suggestion = case
    assert_reports(wrap_in_template(markup), code, replacement=next(iter(suggestion), None))


@pytest.mark.parametrize("markup", VALID_MARKUP)
def test_valid_markup_has_no_diagnostics(markup):
    assert assert_reports(wrap_in_template(markup)).code


def test_every_error_of_a_file_is_reported():
    markup = '<Label @«clik»="Go" :text="Nick | «uper»"/>\n<«div»/>\n<Slider value=«3»/>'
    compiled = assert_reports(wrap_in_template(markup), "SHQ1420", "SHQ1302", "SHQ1201", "SHQ1104")
    assert compiled.diagnostics[2].excerpt == "<div/>"


def test_the_key_check_ignores_attribute_order_and_can_be_disabled():
    assert_reports(wrap_in_template('<Label :key="q.Id" v-for="q in Quests"/>'))
    assert_reports(wrap_in_template('<Label v-for="q in Quests"/>'), strict_v_for_key=False)
    assert_reports(wrap_in_template('<Label v-for="q in Quests"/>'), validate=False)


def test_an_ignored_root_tag_is_reported():
    assert_reports('<template><«Meter» class="a"/></template>', "SHQ1206")


def test_an_unknown_attribute_on_the_root_does_not_change_the_tree():
    compiled = assert_reports('<template><Box «data-id»="1"><Label/></Box></template>', "SHQ1210")
    assert compiled.code == compile_text("<template><Box><Label/></Box></template>").code


def test_a_component_that_always_contains_itself_is_an_error():
    ping, pong = "<template><Box><Pong/></Box></template>", "<template><Box><Ping/></Box></template>"
    library = Library(Ping=ping, Pong=pong)
    assert_reports(ping.replace("Pong", "«Pong»"), "SHQ1205", name="Ping", library=library)


def test_a_condition_anywhere_in_the_cycle_ends_it():
    ping, pong = "<template><Box><Pong/></Box></template>", '<template><Box><Ping v-if="More"/></Box></template>'
    assert compile_text(ping, "Ping", Library(Ping=ping, Pong=pong)).diagnostics == []


def test_variants_require_their_prop():
    style = "<style>«@variants tone» { warm { color: red; } }</style>"
    assert_reports(f"<template><Box/></template>{style}", "SHQ1450")


@pytest.mark.parametrize(
    ("markup", "expected_text"),
    [
        ('<MultiColumnListView columns="a"/>', "'columns' has no public setter"),
        ('<MultiColumnListView :columns="null"/>', "'columns' cannot be bound"),
        ('<ListView make-item="a"/>', "Write :make-item with a C# expression"),
        ('<TemplateContainer template="a"/>', "Convert the UXML template"),
        ('<SliderInt value="1.5"/>', "'1.5' for 'value': expected an integer in the range of int"),
        ('<Vector3Field value="1"/>', "expected 3 numbers"),
        ('<Label ref="my-label"/>', "'my-label' is not a C# identifier"),
        ('<Label ref="Go"/>', "the script's method 'Go'"),
        ('<Label ref="Focus"/>', "'Focus' conflicts with the component's name or an inherited member"),
        ('<Label ref="A"/><Button ref="A"/>', "both Label and Button"),
        ('<Label :text="Hp | round(1, 2)"/>', "'round' takes one number"),
        ('<Label :text="Nick | upper(1)"/>', "'upper' takes no arguments"),
        ('<Label v-model="Nick"/>', "<Label> is neither"),
        ('<TextField v-model:label="Nick"/>', "Remove ':label'"),
        ('<Meter v-model:level="Hp"/>', "cannot bind 'level', because Meter has no such prop"),
        ('<IntegerField v-model="Hp + 1"/>', "cannot assign to 'Hp + 1'. Use a field"),
        ('<TextField v-model="Shout"/>', "'Shout', which is read-only"),
        ('<IntegerField v-for="n in 3" v-model="n"/>', "'n', which is a copy of the item"),
    ],
)
def test_each_cause_of_a_shared_code_has_its_own_message(markup, expected_text):
    [diagnostic] = compile_text(wrap_in_template(markup)).diagnostics
    assert expected_text in diagnostic.message
