"""Ordinary inputs on which the designer's own generator fails, or once did.

The anchor cases are in test_layout.py. Those that need running code or the disk are also run in tests/sbox.
"""

import pytest

from tests.support.sui import engine_css, razor
from tests.support.sui.cases import SPECIAL_CHARACTERS
from tests.support.sui.compiling import compile_all, compile_one, get_codes, get_output_text
from tests.support.sui.documents import (
    CHAIN,
    make_binding,
    make_document,
    make_element,
    make_events,
    make_reference,
    make_step,
    make_variable,
)


def compile_markup(*elements, **keys):
    return razor.parse_markup(get_output_text(compile_one(*elements, **keys), ".razor"))


def compile_sheet(*elements, **keys):
    return get_output_text(compile_one(*elements, **keys), ".scss")


@pytest.mark.parametrize("text", ['a@b <3 & "c"', 'say "hi" @all', "#menu.play", SPECIAL_CHARACTERS])
def test_text_reaches_the_screen_as_written(text):
    root = compile_markup(
        make_element("Text", "words", Text=text),
        make_element("Button", "go", ButtonText=text),
        make_element("TextEntry", "entry", PlaceholderText=text),
        make_element("Toggle", "switch", ToggleLabelText=text),
    )
    assert root.find_by_class("sui-words").name == "label"
    assert (
        root.find_by_class("sui-words").get_string_attribute("text")
        == root.find_by_class("label").get_string_attribute("text")
        == text
    )
    assert (
        root.find_by_class("sui-entry").get_string_attribute("Placeholder")
        == root.find_by_class("sui-switch").get_string_attribute("LabelText")
        == text
    )


def test_lengths_have_a_decimal_point_and_no_negative_zero():
    rule = engine_css.find_rule(compile_sheet(make_element("Panel", "it", X=-0.0, Width=12.5, Height="1.5")), ".sui-it")
    assert (rule["left"], rule["width"], rule["height"]) == ("0", "12.5px", "1.5px")


def test_an_absolute_panel_keeps_its_direction_for_children_that_code_adds():
    assert (
        engine_css.find_rule(compile_sheet(make_element("Panel", "it", FlexDirection="Column")), ".sui-it")[
            "flex-direction"
        ]
        == "column"
    )


def test_slots_of_one_class_keep_their_own_icons():
    text = compile_sheet(
        *[make_element("InventorySlot", name, ClassName="slot", ImagePath=f"{name}.png") for name in "ab"]
    )
    assert [engine_css.find_rule(text, f".sui-{name}")["background-image"] for name in "ab"] == [
        'url("a.png")',
        'url("b.png")',
    ]


def test_ids_that_spell_one_class_get_their_own():
    compiled = compile_one(
        make_element("Panel", "row_1", X=1), make_element("Panel", "Row-1", X=2), make_element("Panel", "row-1-2", X=3)
    )
    tags = razor.parse_markup(get_output_text(compiled, ".razor")).find_by_class("sui-root").children
    lefts = [engine_css.find_rule(get_output_text(compiled, ".scss"), f".{tag.classes[1]}")["left"] for tag in tags]
    assert lefts == ["1px", "2px", "3px"]


def test_text_with_a_background_is_one_translucent_box():
    compiled = compile_one(
        make_element("Text", "it", X=40, Y=40, Text="hi", BackgroundColor="#00000080", ExposeAsVariable=True)
    )
    box, text = (
        razor.parse_markup(get_output_text(compiled, ".razor")).find_by_class("sui-it"),
        get_output_text(compiled, ".scss"),
    )
    assert (box.name, box.children[0].attributes) == ("div", {"@ref": '"this.It"', "text": '"hi"'})
    assert engine_css.find_rule(text, ".sui-it")["background-color"] == "#00000080"
    assert engine_css.find_rule(text, ".sui-it", "> label").keys() & {"font-size", "left", "background-color"} == {
        "font-size"
    }


def test_version_1_text_with_a_size_is_a_fixed_box():
    rule = engine_css.find_rule(
        compile_sheet(make_element("Text", "it", Width=400, Height=32), SchemaVersion=1), ".sui-it"
    )
    assert (rule["width"], rule["height"], rule.get("white-space")) == ("400px", "32px", None)


def test_a_visibility_binding_alone_decides():
    hidden = make_element("Panel", "it", Visibility="Hidden", Bindings=[make_binding("Visibility", "On")])
    compiled = compile_one(hidden, variables=[make_variable("On", "bool")])
    assert not engine_css.find_rule(get_output_text(compiled, ".scss"), ".sui-it").keys() & {"opacity", "display"}
    assert (
        'this.On ? "flex" : "none"'
        in razor.parse_markup(get_output_text(compiled, ".razor")).find_by_class("sui-it").attributes["style"]
    )


def test_an_unbound_bar_fills_from_its_starting_edge():
    bar = make_element("ProgressBar", "it", ProgressPreviewValue=25, ProgressDirection="BottomToTop")
    assert (
        compile_markup(bar).find_by_class("sui-progress-fill").get_string_attribute("style")
        == "background-color: #4ade80; height: 25%;"
    )
    assert engine_css.find_rule(compile_sheet(bar), "> .sui-progress-fill").keys() & {
        "top",
        "bottom",
        "left",
        "right",
    } == {
        "bottom",
        "left",
        "right",
    }


def test_bound_bars_stay_absolute():
    bars = [
        make_element("ProgressBar", name, Y=y, Bindings=[make_binding("Value", "V")])
        for name, y in (("a", 0), ("b", 30))
    ]
    compiled = compile_one(*bars, variables=[make_variable("V", "float")])
    assert "position" not in get_output_text(compiled, ".razor")
    assert engine_css.find_rule(get_output_text(compiled, ".scss"), ".sui-b") == {
        "position": "absolute",
        "left": "0",
        "top": "30px",
    }


def test_each_mouse_button_has_its_own_event_and_reads_its_handler_when_it_fires():
    attributes = (
        compile_markup(make_element("Panel", "it", Events=make_events(OnClick="Use", OnRightClick="Drop")))
        .find_by_class("sui-it")
        .attributes
    )
    assert (attributes["onclick"], attributes["onrightclick"]) == (
        "() => this.Use?.Invoke()",
        "() => this.Drop?.Invoke()",
    )


def test_one_handler_serves_two_buttons():
    compiled = compile_one(
        *[make_element("Button", name, PointerEvents="All", Events=make_events(OnClick="OnClose")) for name in "ab"]
    )
    assert get_codes(compiled) == []
    assert get_output_text(compiled, ".cs").count("Action OnClose") == 1


@pytest.mark.parametrize("element_type", ["Button", "Image"])
def test_an_exposed_div_is_typed_as_a_panel(element_type):
    assert "UI.Panel Icon {" in get_output_text(
        compile_one(make_element(element_type, "Icon", ExposeAsVariable=True)), ".razor"
    )


def test_an_exposed_manual_entry_is_captured_once():
    manual = make_binding("Value", "Words", Mode="TwoWay", UpdateTrigger="Manual")
    compiled = compile_one(
        make_element("TextEntry", "Entry", ExposeAsVariable=True, Bindings=[manual]),
        variables=[make_variable("Words", "string")],
    )
    view = get_output_text(compiled, ".razor")
    assert view.count("@ref") == 1 and "TextEntry EntryRef =>" in view and "TextEntry Entry =>" in view
    assert "public void EntryValue()" in get_output_text(compiled, ".cs")


@pytest.mark.parametrize("name", ["event", "View"])
def test_a_variable_that_would_break_the_csharp_is_named_in_an_error(name):
    compiled = compile_one(variables=[make_variable(name, "int")])
    assert get_codes(compiled) == ["SUI3001"] and f"'{name}'" in compiled.diagnostics[0].message
    assert not compiled.files


def test_nine_variables_are_all_hashed():
    names = [f"V{number}" for number in range(9)]
    labels = [make_element("Text", name, Bindings=[make_binding("Text", name)]) for name in names]
    view = get_output_text(compile_one(*labels, variables=[make_variable(name, "int") for name in names]), ".razor")
    assert all(f"hash.Add(this.{name});" in view for name in names)


def test_literals_of_generic_parameters_are_kept():
    composed = make_element("Text", "a", Bindings=[make_binding("Text", "Hp", make_step("Compose", "HP ", CHAIN))])
    chosen = make_element("Text", "b", Bindings=[make_binding("Text", "On", make_step("If", CHAIN, "yes", "no"))])
    root = compile_markup(composed, chosen, variables=[make_variable("Hp", "int"), make_variable("On", "bool")])
    assert root.find_by_class("sui-a").attributes["Text"] == 'SuiBuiltinConverters.Compose("HP ", this.Hp)'
    assert root.find_by_class("sui-b").attributes["Text"] == 'SuiBuiltinConverters.If(this.On, "yes", "no")'


def test_a_references_props_are_the_childs_first_values():
    child = make_document("bar", variables=[make_variable("Max", "float", 10, IsPublic=True)])
    _, parent = compile_all([child, make_document("hud", make_reference("Life", "bar", {"Max": 50}))])
    assert "new global::Game.UI.Bar { Max = 50f" in get_output_text(parent, ".cs")


def test_a_preview_has_its_own_namespace_and_no_import():
    (preview,) = compile_all([make_document("hud")], preview=True)
    assert [file.name for file in preview.files] == ["Hud.razor", "Hud.razor.scss"]
    assert "@namespace Game.UI.SuiPreview\n" in get_output_text(preview, ".razor")
    assert "@import" not in get_output_text(preview, ".scss")


def test_a_copied_file_is_an_error_that_names_both():
    for compiled in compile_all([make_document("hud"), make_document("copy", DocumentId="SUI_HUD")]):
        assert get_codes(compiled) == ["SUI4003"] and not compiled.files
        assert "0.sui" in compiled.diagnostics[0].message and "1.sui" in compiled.diagnostics[0].message
