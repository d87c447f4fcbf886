"""Warnings about valid documents. Each has cases that it must report, and similar ones that it must not."""

import pytest

from bridge.sui.compiler import compile_text
from tests.support.sui.compiling import PROJECTS, compile_all, compile_one, get_codes
from tests.support.sui.documents import (
    make_binding,
    make_content,
    make_document,
    make_element,
    make_events,
    make_reference,
    make_variable,
    serialize_content,
)

PAINTED = {"BackgroundColor": "#123", "Width": 200, "Height": 80}
CLICK = {"Events": make_events(OnClick="OnGo")}
VARIABLES = [make_variable("Items", "List<int>"), make_variable("On", "bool"), make_variable("Size", "float")]
ROW = make_document("row", make_element("Panel", "card", X=10, Y=5, Width=90, Height=35))


def get_messages(*elements):
    *_, compiled = compile_all([ROW, make_document("hud", *elements, variables=VARIABLES)])
    return [f"{each.code} {each.message}" for each in compiled.diagnostics]


@pytest.mark.parametrize("project", [name for name in PROJECTS if name.startswith(("corpus-", "examples"))])
def test_real_documents_have_no_warning(project):
    assert [each.diagnostics for each in compile_all(PROJECTS[project]) if each.diagnostics] == []


@pytest.mark.parametrize(
    ("keys", "misspelled", "suggestion"),
    [
        ({"Props": {"Txet": "Hello"}}, "Txet", "Text"),
        ({"Props": {"fontszie": 30}}, "fontszie", "FontSize"),
        ({"Layout": {"Margin": {"Botom": 1}}}, "Botom", "Bottom"),
        ({"Bindngs": []}, "Bindngs", "Bindings"),
    ],
)
def test_a_misspelled_key_gets_a_suggestion_that_replaces_it(keys, misspelled, suggestion):
    [warning] = compile_one(make_element("Text", "it", **keys)).diagnostics
    assert (warning.code, warning.replacement) == ("SUI1011", suggestion)
    assert warning.message.endswith(f"Did you mean '{suggestion}'?")
    assert warning.excerpt[warning.column - 1 : warning.end_column - 1] == misspelled


@pytest.mark.parametrize("keys", [{"FontSize": 30}, {"Style": {"FontSize": 30}}])
def test_a_key_in_the_wrong_object_names_the_right_one(keys):
    data = make_content("hud", make_element("Text", "it"))
    data["Elements"][1] |= keys
    [warning] = compile_text("hud.sui", serialize_content(data)).diagnostics
    assert (warning.code, "'Props'" in warning.message) == ("SUI1012", True)


@pytest.mark.parametrize(
    ("props", "version"), [({"Hologram": 1}, 3), ({"Text": "a", "Texts": "b"}, 3), ({"TEXT": "a"}, 3), ({"Txet": 1}, 4)]
)
def test_a_key_that_a_newer_designer_may_have_added_is_not_reported(props, version):
    assert "SUI1011" not in get_codes(compile_one(make_element("Text", "it", Props=props), SchemaVersion=version))


@pytest.mark.parametrize(
    ("clipped", "expected"),
    [
        (
            make_element("Panel", "it", Anchor="BottomLeft", Y=-40, **PAINTED),
            "40 px beyond the screen at 16:9, 4:3, 21:9",
        ),
        (make_element("Panel", "it", X=1700, **PAINTED), "460 px beyond the screen at 4:3."),
        (make_element("Text", "it", X=2000, Text="hi"), "560 px beyond the screen at 16:9, 4:3."),
        (make_element("Panel", "it", Anchor="TopCenter", X=-700, **PAINTED), "80 px beyond the screen at 4:3."),
        (
            make_element("Panel", "frame", make_element("Panel", "it", X=1300, **PAINTED), Width=1920, Height=1080),
            "60 px beyond the screen at 4:3.",
        ),
        (
            make_element("Panel", "it", make_element("Panel", "inner", **PAINTED), X=-30, **PAINTED),
            "30 px beyond the screen at 16:9, 4:3, 21:9",
        ),
    ],
)
def test_an_element_off_the_screen(clipped, expected):
    [message] = get_messages(clipped)
    assert message.startswith("SUI2018 Element 'it'") and expected in message


@pytest.mark.parametrize(
    ("expected", "defect"),
    [
        ("SUI4014", make_reference("rows", "row", for_each="Items", Width=100, Height=40)),
        (
            "SUI4015",
            make_element(
                "VerticalBox",
                "list",
                make_reference("rows", "row", for_each="Items"),
                Mode="Flex",
                FlexDirection="Column",
            ),
        ),
        ("SUI4016", make_reference("it", "row", Width=60, Height=40)),
        ("SUI2019", make_element("VerticalBox", "list", make_element("Text", "a"), make_element("Text", "b"))),
        ("SUI3016", make_element("Button", "it", **CLICK)),
        ("SUI3016", make_element("Panel", "it", make_element("Text", "caption"), Events=make_events(OnHover="OnGo"))),
        ("SUI3016", make_element("Toggle", "it", Events=make_events(OnChange="OnGo"))),
        ("SUI3016", make_element("Image", "it", TooltipText="Help")),
    ],
)
def test_a_defect_gets_one_warning(expected, defect):
    assert [message.split()[0] for message in get_messages(defect)] == [expected]


@pytest.mark.parametrize(
    "correct",
    [
        make_element("Panel", "it", Anchor="TopRight", X=0, **PAINTED),
        make_element("Panel", "backdrop", BackgroundColor="#000", Anchor="MiddleCenter", Width=2600, Height=1200),
        make_element("Panel", "slides_in", X=-200, ExposeAsVariable=True, **PAINTED),
        make_element("Panel", "hidden", X=-200, Visibility="Hidden", **PAINTED),
        make_element("Panel", "bar", X=1300, Bindings=[make_binding("Width", "Size")], **PAINTED),
        make_element(
            "ScrollPanel", "list", make_element("Panel", "it", Y=3000, **PAINTED), Overflow="Scroll", **PAINTED
        ),
        make_element("Grid", "grid", make_reference("rows", "row", for_each="Items"), CellWidth=100, CellHeight=40),
        make_element("Panel", "list", make_reference("rows", "row", for_each="Items", Width=100), Mode="Flex"),
        make_reference("it", "row", Width=100, Height=40),
        make_reference("it", "row", Anchor="Stretch", Width=10, Height=10),
        make_element("VerticalBox", "list", make_element("Text", "a"), make_element("Text", "b", Y=30)),
        make_element(
            "VerticalBox",
            "tabs",
            *[make_element("Panel", name, Bindings=[make_binding("Visibility", "On")]) for name in "ab"],
        ),
        make_element("Button", "it", PointerEvents="All", **CLICK),
        make_element("Panel", "dialog", make_element("Button", "it", **CLICK), PointerEvents="All"),
        make_element("Panel", "it", make_element("Image", "icon", PointerEvents="All"), **CLICK),
        make_element("Slider", "it", Events=make_events(OnChange="OnGo")),
    ],
    ids=lambda correct: correct["Id"],
)
def test_a_correct_document_gets_no_warning(correct):
    assert get_messages(correct) == []


@pytest.mark.parametrize(("pointer_events", "expected"), [("All", []), ("None", ["SUI3016"])])
def test_an_embedded_document_is_checked_in_its_parents_context(pointer_events, expected):
    leaf = make_document("leaf", make_element("Button", "it", X=5000, **CLICK))
    parents = [
        make_document("middle", make_reference("a", "leaf")),
        make_document("hud", make_reference("b", "middle", PointerEvents=pointer_events)),
    ]
    assert get_codes(compile_all([leaf, *parents])[0]) == expected
