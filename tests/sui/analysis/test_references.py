"""Documents that embed each other."""

import pytest

from bridge.sui.analysis.project import Library
from bridge.sui.parse.reader import read_document
from tests.support.sui import razor
from tests.support.sui.compiling import compile_all, get_codes, get_output_text
from tests.support.sui.documents import make_document, make_element, make_reference, make_variable

PUBLIC = [make_variable("Max", "float", IsPublic=True), make_variable("Secret", "int")]
CHILD = make_document("bar", variables=PUBLIC)


def read_interfaces(*texts):
    return [read_document(f"{number}.sui", text).interface for number, text in enumerate(texts)]


@pytest.mark.parametrize(
    ("code", "reference"),
    [
        ("SUI4005", make_reference("it", "bar", {"Secret": 1})),
        ("SUI3005", make_reference("it", "bar", {"Max": "many"})),
        ("SUI3006", make_reference("it", "bar", {"Max": {"$bind": {"VariableId": "Lost"}}})),
        ("SUI3009", make_reference("it", "bar", {"Max": {"$bind": {"VariableId": "Words"}}})),
        ("SUI4006", make_element("Grid", "rows", make_reference("it", "bar", for_each="Words"))),
        ("SUI3002", make_reference("words", "bar")),
    ],
)
def test_an_invalid_reference_gets_its_diagnostic(code, reference):
    _, parent = compile_all([CHILD, make_document("hud", reference, variables=[make_variable("Words", "string")])])
    assert get_codes(parent) == [code]


def test_a_reference_without_a_source_is_omitted():
    (compiled,) = compile_all([make_document("hud", make_element("SuiReference", "it"))])
    assert get_codes(compiled) == ["SUI4012"]
    assert all("sui-it" not in file.text for file in compiled.files) and compiled.files


def test_a_cycle_prints_its_chain_and_stops_only_its_members():
    links = {"a": "b", "b": "c", "c": "a", "own": "own", "outside": "a"}
    a, _, _, own, outside = compile_all(
        [make_document(name, make_reference("it", child)) for name, child in links.items()]
    )
    assert get_codes(a) == ["SUI4002"] and "a -> b -> c -> a" in a.diagnostics[0].message and not a.files
    assert "own -> own" in own.diagnostics[0].message
    assert get_codes(outside) == []


def test_two_documents_cannot_make_one_class():
    assert [get_codes(each) for each in compile_all([make_document("hud"), make_document("hud_panel")])] == [
        ["SUI4004"]
    ] * 2


def test_an_embedded_version_1_document_gets_a_wrapper_by_default():
    texts = [make_document("bar", SchemaVersion=1), make_document("hud", make_reference("it", "BAR"))]
    child, parent = compile_all(texts)
    assert get_codes(child) == ["SUI4008"] and child.files[-1].name == "Bar.cs"
    assert razor.parse_markup(get_output_text(parent, ".razor")).find_by_class("sui-it").name == "BarPanel"
    component = make_document("bar", SchemaVersion=1, Output={"Shape": "Component"})
    assert get_codes(compile_all([component, texts[1]])[1]) == ["SUI4007"]


def test_a_parents_rules_do_not_reach_elements_of_the_same_id_in_its_children():
    leaf = make_document("leaf", make_element("Panel", "title"))
    parent = make_document(
        "hud", make_element("Panel", "title"), make_element("Panel", "own"), make_reference("it", "middle")
    )
    *_, compiled = compile_all([leaf, make_document("middle", make_reference("inner", "leaf")), parent])
    sheet = get_output_text(compiled, ".scss")
    assert ".sui-title {" not in sheet and ".sui-root {" not in sheet and ".sui-own {" in sheet
    assert (
        "sui-title--hud" in razor.parse_markup(get_output_text(compiled, ".razor")).find_by_class("sui-title").classes
    )


def test_children_come_first_even_in_a_long_chain():
    first, *_ = read_interfaces(make_document("d0"))
    chain = [first._replace(path=f"{n:04}", id=f"d{n}", references=(f"d{n + 1}",)) for n in range(2000)]
    assert Library(chain).sort_by_dependency() == chain[::-1]


@pytest.mark.parametrize(
    ("others", "changes_result"),
    [
        (
            [make_document("bar", make_element("Panel", "new"), variables=[*PUBLIC, make_variable("More", "int")])],
            False,
        ),
        ([CHILD, make_document("unrelated")], False),
        ([], True),
        ([make_document("bar")], True),
        ([make_document("bar", variables=PUBLIC, Output={"ClassName": "Renamed"})], True),
        ([make_document("bar", make_element("Panel", "it"), variables=PUBLIC)], True),
        ([make_document("bar", make_reference("back", "hud"), variables=PUBLIC)], True),
        ([CHILD, make_document("hud")], True),
    ],
)
def test_the_fingerprint_changes_exactly_when_the_result_does(others, changes_result):
    parent = make_document("hud", make_reference("it", "bar", {"Max": 1}))
    projects = [parent, CHILD], [parent, *others]
    before, after = [Library(found := read_interfaces(*texts)).get_fingerprint(found[0]) for texts in projects]
    assert (before != after) == changes_result
    assert (compile_all(projects[0])[0] != compile_all(projects[1])[0]) == changes_result
