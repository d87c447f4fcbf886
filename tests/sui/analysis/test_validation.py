"""Each defect gives its own diagnostic, on the line of the invalid value."""

import pytest

from bridge.catalogue import sui as catalogue
from bridge.diagnostics import Message
from bridge.sui.compiler import compile_text
from tests.support.sui.compiling import compile_all, compile_one, get_codes
from tests.support.sui.documents import (
    CHAIN,
    make_binding,
    make_content,
    make_document,
    make_element,
    make_events,
    make_reference,
    make_step,
    make_variable,
    make_variable_argument,
    serialize_content,
)

TYPES = {"On": "bool", "Size": "float", "Whole": "int", "Words": "string", "Items": "List<int>"}
VARIABLES = [make_variable(*pair) for pair in TYPES.items()]


def make_document_with_element(element_type, *children, **keys):
    return make_document("hud", make_element(element_type, "it", *children, **keys), variables=VARIABLES)


def make_document_with_binding(element_type, *arguments, **keys):
    return make_document_with_element(element_type, Bindings=[make_binding(*arguments, **keys)])


def make_document_with_variables(*variables):
    return make_document("hud", variables=variables)


def make_document_with_links(**changes):
    """Changes the elements of root > a > b, by id."""
    content = make_content("hud", make_element("Panel", "a", make_element("Panel", "b")))
    content["Elements"] = [each | changes.get(each["Id"], {}) for each in content["Elements"]]
    return serialize_content(content)


MANUAL = make_binding("Value", "Words", Mode="TwoWay", UpdateTrigger="Manual")
CASES = [
    ("SUI1001", '"Name"', '{"Document": {\n"DocumentId": "a"\n"Name": "b"}}'),
    ("SUI1002", "[", "[]"),
    ("SUI1002", "{", '{"Title": "a project file"}'),
    ("SUI1003", '"1,5"', make_document_with_element("Panel", Width="1,5")),
    ("SUI1003", "false", make_document_with_element("Panel", X=False)),
    ("SUI1003", "1.5", make_document_with_element("Panel", ZIndex=1.5)),
    ("SUI1003", "1e+39", make_document_with_element("Panel", Y=1e39)),
    ("SUI1003", '"Layout": [', make_document_with_element("Panel", Layout=[])),
    ("SUI1003", '"Text": 7', make_document_with_element("Text", Text=7)),
    ("SUI1004", "Centre", make_document_with_element("Panel", Anchor="Centre")),
    ("SUI1004", "Video", make_document_with_element("Video")),
    ("SUI1005", '"DocumentId"', make_document("hud", DocumentId="")),
    ("SUI1005", '"Output"', make_document("hud", Output={"Configured": True, "RootFolder": "Code"})),
    ("SUI1005", '"Type": null', make_document_with_variables(make_variable("A", None))),
    ("SUI1005", '"Id": ""', make_document_with_binding("Text", "Text", "Words", Id="")),
    ("SUI1006", '"Converters"', make_document_with_binding("Text", "Text", "Size", *[make_step("Negate")] * 33)),
    ("SUI1006", '"ClassName"', make_document("hud", Output={"ClassName": "A" * 201})),
    ("SUI1007", "4", make_document("hud", SchemaVersion=4)),
    ("SUI1008", "a*/b", make_document("hud", DocumentId="a*/b")),
    ("SUI1009", "My Game", make_document("hud", Output={"Namespace": "My Game"})),
    ("SUI1009", "Game.event", make_document("hud", Output={"Namespace": "Game.event"})),
    ("SUI1010", "aux", make_document("hud", Output={"ClassName": "aux"})),
    ("SUI1010", "text entry", make_document("hud", Output={"ClassName": "text entry"})),
    (
        "SUI2001",
        '"Id": "it"',
        make_document("hud", make_element("Panel", "it"), make_element("Text", "it"), root={"Children": ["it"]}),
    ),
    (
        "SUI2001",
        '"Id": "A"',
        make_document_with_variables(make_variable("A", "int"), make_variable("B", "int", Id="A")),
    ),
    (
        "SUI2001",
        '"Id": "x"',
        make_document_with_element(
            "Panel", Bindings=[make_binding("Width", "Size", Id="x"), make_binding("Height", "Size", Id="x")]
        ),
    ),
    ("SUI2002", "{", make_document_with_links(a={"Children": []}, b={"ParentId": None})),
    ("SUI2002", '"Elements"', make_document("hud", Elements=[])),
    ("SUI2003", "lost", make_document_with_links(a={"Children": []}, b={"ParentId": "lost"})),
    ("SUI2003", "lost", make_document_with_links(b={"Children": ["lost"]})),
    ("SUI2004", '"b"', make_document_with_links(root={"Children": ["a", "b"]})),
    ("SUI2005", '"b"', make_document_with_links(a={"Children": ["b", "b"]})),
    (
        "SUI2006",
        '"ParentId"',
        make_document_with_links(root={"Children": []}, a={"ParentId": "b"}, b={"Children": ["a"]}),
    ),
    ("SUI2007", '"ParentId": "a"', make_document_with_links(a={"Children": []})),
    ("SUI2008", "{", make_document_with_element("Text", make_element("Panel", "lost"))),
    ("SUI2009", "0", make_document("hud", SchemaVersion=0)),
    ("SUI2009", "1.5", make_document_with_element("Panel", Opacity=1.5)),
    ("SUI2009", "-1", make_document_with_element("Panel", Height=-1)),
    ("SUI2009", "FontSize", make_document_with_element("Text", FontSize=0)),
    ("SUI2009", "Rows", make_document_with_element("Grid", Rows=0)),
    ("SUI2009", "TransitionDuration", make_document_with_element("Button", TransitionDuration=0)),
    ("SUI2009", "Scale", make_document_with_element("ItemIcon", HoverStyle={"Scale": 0})),
    ("SUI2009", "Opacity", make_document_with_element("InventorySlot", DisabledStyle={"Opacity": 2})),
    ("SUI2010", "150", make_document_with_element("Button", TransitionDuration=150)),
    ("SUI2010", "257", make_document_with_element("Button", FocusedStyle={"BorderRadius": 257})),
    ("SUI2011", "Round", make_document_with_element("Button", ButtonShape="Round", Width=10, Height=11)),
    ("SUI2012", "red;", make_document_with_element("Panel", BackgroundColor="red; display: none")),
    ("SUI2012", "a}b", make_document_with_element("Text", FontFamily="a}b")),
    ("SUI2012", "$a", make_document_with_element("Image", ImagePath="ui/$a.png")),
    ("SUI2012", "a//b", make_document_with_element("Panel", BackgroundImage="a//b.png")),
    ("SUI2012", "a)", make_document_with_element("Button", HoverSound="a).sound")),
    ("SUI2013", "#12", make_document_with_element("Panel", BorderColor="#12")),
    ("SUI2014", "Justify", make_document_with_element("Text", TextAlign="Justify")),
    ("SUI2015", "1920", make_document_with_element("Panel", Anchor="StretchHorizontal", Width=1920)),
    ("SUI3001", "2fast", make_document_with_variables(make_variable("2fast", "int"))),
    ("SUI3001", "x²", make_document_with_variables(make_variable("x²", "int"))),
    ("SUI3001", "Scene", make_document_with_variables(make_variable("Scene", "int"))),
    ("SUI3001", "Hud", make_document_with_variables(make_variable("Hud", "int"))),
    ("SUI3001", '"Handler": ""', make_document_with_element("Button", Events=make_events(OnClick=""))),
    ("SUI3001", "Hide", make_document_with_element("Button", Events=make_events(OnClick="Hide"))),
    ("SUI3001", "my panel", make_document_with_element("Panel", Name="my panel", ExposeAsVariable=True)),
    (
        "SUI3002",
        '"Name": "A"',
        make_document_with_variables(make_variable("A", "int"), make_variable("A", "int", Id="other")),
    ),
    ("SUI3002", '"Handler": "Size"', make_document_with_element("Button", Events=make_events(OnClick="Size"))),
    ("SUI3002", '"Name": "size"', make_document_with_element("Panel", Name="size", ExposeAsVariable=True)),
    (
        "SUI3002",
        '"Name"',
        make_document(
            "hud",
            make_element("TextEntry", "it", Bindings=[MANUAL]),
            variables=[*VARIABLES, make_variable("Apply", "int")],
        ),
    ),
    (
        "SUI3003",
        '"Name": "it"',
        make_document("hud", make_element("Slider", "it"), variables=[make_variable("ItSliderValue", "int")]),
    ),
    ("SUI3004", "int;", make_document_with_variables(make_variable("A", "int; class X"))),
    ("SUI3004", "List<", make_document_with_variables(make_variable("A", "List<int"))),
    ("SUI3005", "many", make_document_with_variables(make_variable("A", "int", "many"))),
    ("SUI3005", "3000000000", make_document_with_variables(make_variable("A", "int", 3_000_000_000))),
    ("SUI3005", "{", make_document_with_binding("Text", "Text", "Size", make_step("FloatToInt", CHAIN, "Up"))),
    ("SUI3006", "Lost", make_document_with_binding("Text", "Text", "Lost")),
    (
        "SUI3006",
        "Lost",
        make_document_with_binding("Text", "Text", "Size", make_step("Add", CHAIN, make_variable_argument("Lost"))),
    ),
    ("SUI3007", '"Property": "Text"', make_document_with_binding("Panel", "Text", "Words")),
    ("SUI3008", "TwoWay", make_document_with_binding("Text", "Text", "Words", Mode="TwoWay")),
    ("SUI3008", "TwoWay", make_document_with_binding("TextEntry", "Value", "Words", make_step("Trim"), Mode="TwoWay")),
    ("SUI3008", "OneWayToSource", make_document_with_binding("Slider", "Value", "Size", Mode="OneWayToSource")),
    ("SUI3009", "{", make_document_with_binding("Panel", "Visibility", "Size")),
    ("SUI3009", "{", make_document_with_binding("DropDown", "Value", "On")),
    ("SUI3009", "{", make_document_with_binding("DropDown", "Options", "Words")),
    ("SUI3009", "{", make_document_with_binding("Image", "ImagePath", "Whole")),
    ("SUI3009", "{", make_document_with_binding("Text", "Text", "Size", make_step("IntToString"))),
    ("SUI3009", "{", make_document_with_binding("Text", "Text", "Words", make_step("Count"))),
    (
        "SUI3009",
        "{",
        make_document_with_binding("Text", "Text", "Words", make_step("Equal", CHAIN, make_variable_argument("Whole"))),
    ),
    ("SUI3010", "Clmap", make_document_with_binding("Text", "Text", "Size", make_step("Clmap"))),
    ("SUI3010", "game.A.B", make_document_with_binding("Text", "Text", "Size", make_step("game.A.B"))),
    ("SUI3010", "user.A.B()", make_document_with_binding("Text", "Text", "Size", make_step("user.A.B()"))),
    ("SUI3011", "{", make_document_with_binding("Text", "Text", "Size", make_step("Negate", CHAIN, 1))),
    (
        "SUI3012",
        '"Property": "Width"',
        make_document_with_element("Panel", Bindings=[make_binding("Width", "Size"), make_binding("Width", "Whole")]),
    ),
    ("SUI3014", "Manual", make_document_with_binding("TextEntry", "Value", "Words", UpdateTrigger="Manual")),
    ("SUI3015", "OnClick", make_document_with_element("Text", Events=make_events(OnClick="Use"))),
    ("SUI4001", "sui_lost", make_document("hud", make_reference("it", "lost"))),
]
SEVERITIES = {each.code: each.severity for each in vars(catalogue).values() if isinstance(each, Message)}


@pytest.mark.parametrize(("code", "expected_line_text", "text"), CASES, ids=[f"{case[0]} {case[1]}" for case in CASES])
def test_each_defect_gets_its_diagnostic_on_its_line(code, expected_line_text, text):
    compiled = compile_text("ui/hud.sui", text)
    assert get_codes(compiled) == [code]
    assert expected_line_text in text.split("\n")[compiled.diagnostics[0].line - 1]
    assert bool(compiled.files) == (SEVERITIES[code] != "error")


def test_a_diagnostic_names_the_element_and_spans_the_value():
    text = make_document(
        "hud", make_element("Panel", "a", Opacity=1), make_element("Panel", "b", Name="Größe 😀", Opacity=2.5)
    )
    (found,) = compile_text("ui/hud.sui", text).diagnostics
    line = text[: text.index("2.5")].count("\n") + 1
    assert (
        str(found) == f"ui/hud.sui({line},22): error SUI2009: Element 'Größe 😀': Opacity must be from 0 to 1, not 2.5."
    )
    assert found.excerpt[found.column - 1 : found.end_column - 1] == "2.5"


def test_diagnostics_are_in_file_order():
    invalid_elements = (
        make_element("Text", "a", Bindings=[make_binding("Text", "Lost")]),
        make_element("Panel", "b", Width="wide"),
    )
    assert get_codes(compile_one(*invalid_elements, variables=[make_variable("class", "int")])) == [
        "SUI3006",
        "SUI1003",
        "SUI3001",
    ]


def test_a_name_conflict_names_both_declarations():
    (found,) = compile_all([make_document_with_element("Button", Events=make_events(OnClick="Size"))])[0].diagnostics
    assert "the variable 'Size' and the handler (element 'it')" in found.message


@pytest.mark.parametrize(
    "text",
    [
        make_document_with_element("Panel", SliderMax="unused by a Panel"),
        make_document_with_element("Hotbar", Columns=0),
        make_document_with_binding("Grid", "Columns", "Size"),
        make_document_with_binding("DropDown", "Value", "Size", Mode="TwoWay"),
        make_document_with_element("Toggle", BackgroundColor="", BorderWidth=-1),
        make_document_with_element("Image", ImagePath="https://example.invalid/it's (1).png"),
        make_document_with_binding(
            "Panel", "Width", "Whole", make_step("Add", CHAIN, 1), make_step("user.Game.Converters.Ease")
        ),
        make_document_with_binding("Toggle", "Checked", "On", Mode="TwoWay", UpdateTrigger="Manual"),
        make_document_with_variables(
            make_variable("Opacity", "float"), make_variable("opacity", "Game.Stats"), make_variable("Show", "bool")
        ),
    ],
)
def test_what_the_designer_accepts_is_accepted(text):
    assert compile_text("hud.sui", text).diagnostics == []


def test_codes_are_unique():
    assert len(SEVERITIES) == sum(
        isinstance(each, Message) and not each.is_variant for each in vars(catalogue).values()
    )
