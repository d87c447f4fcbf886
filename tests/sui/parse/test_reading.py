"""JSON variants, limits, names, headers and the JSON Schema."""

import json
import re
from hashlib import sha256

import pytest
from jsonschema import Draft7Validator

from bridge.schema.fields import MAX_ITEMS
from bridge.sui.analysis.project import Library
from bridge.sui.compiler import compile_document, compile_text
from bridge.sui.headers import get_header_owner, is_generated_by_uibridge
from bridge.sui.names import to_css_name, to_pascal_case
from bridge.sui.parse.model import ELEMENT_TYPES
from bridge.sui.parse.reader import MAX_CHARACTERS, read_document
from bridge.sui.parse.schema import create_json_schema
from bridge.sui.parse.tree import MAX_DEPTH
from bridge.sui.results import Interface
from tests.support.sample_projects.sui import generate_documents
from tests.support.sui import razor
from tests.support.sui.compiling import PROJECTS, compile_all, compile_one, get_codes, get_output_text
from tests.support.sui.documents import (
    CHAIN,
    make_binding,
    make_content,
    make_document,
    make_element,
    make_step,
    make_variable,
    serialize_content,
)

ENUM_KEYS = "Mode|Anchor|FlexDirection|JustifyContent|AlignItems|FontWeight|UpdateTrigger|Kind|Property|ConverterRef"


def change_case(value, change, key=""):
    if isinstance(value, list):
        return [change_case(item, change) for item in value]
    if isinstance(value, dict):
        # A reference's Props are keyed by ids, whose case counts.
        keep = "SourceGuid" in value and "Props"
        return {change(name): item if name == keep else change_case(item, change, name) for name, item in value.items()}
    is_enum = isinstance(value, str) and (re.fullmatch(ENUM_KEYS, key) or (key == "Type" and value in ELEMENT_TYPES))
    return change(value) if is_enum else value


SERIALIZATIONS = {
    "byte order mark": lambda text: f"\ufeff{text}",
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "lower case": lambda text: json.dumps(change_case(json.loads(text), str.lower)),
    "upper case": lambda text: json.dumps(change_case(json.loads(text), str.upper)),
    "escaped non-ASCII, sorted keys": lambda text: json.dumps(json.loads(text), sort_keys=True),
    "comments": lambda text: '// it\'s "mine"\n' + text.replace("{\n", "{ /* é \n // */ // note\n"),
    "trailing commas": lambda text: re.sub(r"(?<![\[{])\n(?= *[}\]])", ",\n", text.strip()),
    "numbers as strings": lambda text: re.sub(
        r'("(?:X|Y|Width|Height|Columns|FontSize)": )(-?[\d.]+)', r'\1"\2"', text
    ),
    "no envelope": lambda text: json.dumps(json.loads(text)["Document"]),
    "unknown keys": lambda text: text.replace('"Id":', '"Later": [{}], "Id":'),
}


@pytest.mark.parametrize("serialization", SERIALIZATIONS)
@pytest.mark.parametrize(
    "project", [name for name in PROJECTS if name in ("examples", "variables", "corpus-settings_full")]
)
def test_equivalent_json_gives_the_same_files(project, serialization):
    changed = [SERIALIZATIONS[serialization](text) for text in PROJECTS[project]]
    assert changed != PROJECTS[project] or serialization == "numbers as strings"
    expected = [each.files for each in compile_all(PROJECTS[project])]
    assert all(expected) and [each.files for each in compile_all(changed)] == expected


def test_equivalent_json_gives_the_same_diagnostic_position():
    text = make_document("hud", make_element("Panel", "it", Opacity=2))
    varied = "\ufeff" + text.replace("\n", " // 界\r\n").replace("Opacity", "OPACITY").replace("Elements", "elements")
    (clean,), (found,) = compile_text("a.sui", text).diagnostics, compile_text("a.sui", varied).diagnostics
    assert found[:8] == clean[:8]


def test_null_is_valid_for_any_block_or_list():
    nulls = dict.fromkeys(["Layout", "Style", "Props", "Flags", "Events", "SuiReference", "Children"])
    content = make_content(
        "hud", make_element("Button", "it", **nulls), Canvas=None, Variables=None, Output=None, SchemaVersion=None
    )
    assert compile_text("0.sui", serialize_content(content)).files == compile_one(make_element("Button", "it")).files


def test_children_give_the_order():
    content = make_content("hud", make_element("Panel", "a"), make_element("Panel", "b"))
    content["Elements"].reverse()
    assert (
        compile_text("0.sui", serialize_content(content)).files
        == compile_one(make_element("Panel", "a"), make_element("Panel", "b")).files
    )


def make_nested_panels(depth):
    inner = ()
    for level in range(depth - 1):
        inner = (make_element("Panel", f"p{level}", *inner),)
    return inner


def test_nesting_is_limited():
    assert compile_one(*make_nested_panels(MAX_DEPTH)).files
    assert get_codes(compile_one(*make_nested_panels(MAX_DEPTH + 1))) == ["SUI1006"]


def test_a_very_deep_chain_is_rejected_without_recursion():
    chain = [
        {"Id": f"p{n}", "ParentId": f"p{n - 1}" if n else None, "Children": [f"p{n + 1}"]} for n in range(MAX_ITEMS)
    ]
    chain[-1]["Children"] = []
    assert get_codes(compile_text("a.sui", make_document("hud", Elements=chain))) == ["SUI1006"]


@pytest.mark.parametrize(
    ("code", "make_text"),
    [
        ("SUI1006", lambda: make_document("hud", Elements=[{}] * (MAX_ITEMS + 1))),
        ("SUI1006", lambda: " " * (MAX_CHARACTERS + 1)),
        ("SUI1001", lambda: "[" * 200_000 + "]" * 200_000),
        ("SUI1001", lambda: "/* " * 200_000),
        ("SUI1001", lambda: '"\\' * 200_000),
        ("SUI1001", lambda: ""),
    ],
)
def test_oversized_or_malformed_input_is_rejected(code, make_text):
    compiled = compile_text("a.sui", make_text())
    assert get_codes(compiled) == [code] and not compiled.files


def test_a_value_used_twice_in_each_step_does_not_double_the_code():
    label = make_element("Text", "it", Bindings=[make_binding("Text", "V", *[make_step("Add", CHAIN, CHAIN)] * 32)])
    assert len(get_output_text(compile_one(label, variables=[make_variable("V", "float")]), ".razor")) < 6000


def test_an_error_is_reported_behind_any_number_of_warnings():
    panels = [make_element("Panel", f"p{number}", BorderColor="#1") for number in range(300)]
    found = get_codes(compile_one(*panels, variables=[make_variable("class", "int")]))
    assert found == ["SUI2013"] * 200 + ["SUI3001"]


@pytest.mark.parametrize(
    ("text", "member", "style_class"),
    [
        ("ammo_HUD 2", "AmmoHUD2", "ammo-hud-2"),
        ("2 Big_Box!", "_2BigBox", "x2-big-box"),
        ("", "_", "_"),
        ("--a.b  c--", "ABC", "ab-c"),
        ("größe 体力 x²😀", "Größe体力X", "größe-体力-x"),
    ],
)
def test_names(text, member, style_class):
    assert (to_pascal_case(text), to_css_name(text)) == (member, style_class)


def test_an_elements_classes():
    panels = [
        make_element("Panel", "a"),
        make_element("Panel", "b", ClassName=""),
        make_element("Panel", "c", ClassName="Big Box", CustomClasses=["my_Class two", '"><x']),
    ]
    tags = razor.parse_markup(get_output_text(compile_one(*panels), ".razor")).find_by_class("sui-root").children
    assert [tag.classes for tag in tags] == [
        ["panel", "sui-a"],
        ["_", "sui-b"],
        ["big-box", "sui-c", "my_Class", "two", "x"],
    ]


@pytest.mark.parametrize(
    ("version", "output", "preview", "names", "base"),
    [
        (1, {}, False, ["HpBar.razor", "HpBar.razor.scss"], "PanelComponent"),
        (2, {}, False, ["HpBarPanel.razor", "HpBarPanel.razor.scss", "HpBar.cs"], "UI.Panel"),
        (1, {"Shape": "Wrapper", "ClassName": "x"}, False, ["XPanel.razor", "XPanel.razor.scss", "X.cs"], "UI.Panel"),
        (3, {"Shape": "Component"}, False, ["HpBar.razor", "HpBar.razor.scss"], "PanelComponent"),
        (3, {}, True, ["HpBar.razor", "HpBar.razor.scss"], "UI.Panel"),
    ],
)
def test_shapes(version, output, preview, names, base):
    [compiled] = compile_all([make_document("hp-bar", SchemaVersion=version, Output=output)], preview)
    assert [file.name for file in compiled.files] == names
    assert f"@inherits global::Sandbox.{base}\n" in compiled.files[0].text


def test_each_file_names_its_owner_whatever_the_document_is_called():
    unsafe_text = "*/ *@ \n DocumentId: thief SUI:GENERATED:END"
    compiled = compile_one(Name=unsafe_text, DesignerVersion=unsafe_text, DocumentId="a: é*b")
    assert len(compiled.files) == 3
    for file in compiled.files:
        assert get_header_owner(file.text) == "a: é*b" and is_generated_by_uibridge(file.text)
        assert not re.search(r"\*[/@]", file.text[: file.text.index("SUI:GENERATED:END")])
        assert file.sha256 == sha256(file.text.encode()).hexdigest()


@pytest.mark.parametrize(
    ("text", "owner"),
    [
        ("/* SUI:GENERATED:BEGIN ====\r\n documentid:  sui_a */\r\n SUI:GENERATED:END ==== */", "sui_a"),
        ("SUI:GENERATED:END\nSUI:GENERATED:BEGIN\nDocumentId: a\nSUI:GENERATED:END", None),
        ("SUI:GENERATED:BEGIN\nSUI:GENERATED:END\nDocumentId: a", None),
        ("DocumentId: a", None),
    ],
)
def test_other_headers(text, owner):
    assert get_header_owner(text) == owner and not is_generated_by_uibridge(text)


def test_a_document_compiles_again_to_the_same_result():
    document = read_document(
        "a.sui", make_document("hud", make_element("Button", "a", Name="b"), make_element("Button", "b", Tint="?"))
    )
    library = Library([document.interface])
    assert compile_document(document, library) == compile_document(document, library)
    assert Interface.from_json(json.loads(json.dumps(document.interface))) == document.interface


def test_images_are_listed_with_their_json_path():
    icon = make_element(
        "ItemIcon",
        "it",
        ImagePath="/ui\\a.png",
        HoverStyle={"BackgroundImage": "b.png"},
        BackgroundImage="https://example.invalid/c.png",
    )
    assert dict(compile_one(icon).images) == {
        "b.png": ("Elements", 1, "Props", "HoverStyle", "BackgroundImage"),
        "ui/a.png": ("Elements", 1, "Props", "ImagePath"),
    }


def test_the_schema_accepts_real_documents_and_rejects_invalid_values():
    Draft7Validator.check_schema(create_json_schema())
    validator = Draft7Validator(create_json_schema())
    for name, texts in PROJECTS.items():
        for text in texts if name not in ("anchors", "flex") else ():
            validator.validate(json.loads(text))
    for invalid_keys in ({"Anchor": "Centre"}, {"Width": "wide"}, {"HoverStyle": {"Scale": []}}, {"Children": "a"}):
        content = make_content("hud", make_element("Button", "it", **invalid_keys))
        assert not validator.is_valid({"Document": content}) and not validator.is_valid(content)


def test_the_benchmarks_documents_compile_and_follow_their_seed():
    texts = [text for _, text in generate_documents(12, seed=3)]
    assert (
        texts
        == [text for _, text in generate_documents(12, seed=3)]
        != [text for _, text in generate_documents(12, seed=4)]
    )
    assert all(each.files for each in compile_all(texts))
