"""The declarations of generated style sheets, and their validity for the engine's parser."""

import re

import pytest

from bridge.sui.emit.rules import Rule
from bridge.sui.emit.support import create_sidecar_text
from bridge.sui.emit.widget import Widget
from bridge.sui.emit.widgets import WIDGETS
from tests.support.sui import engine_css, razor
from tests.support.sui.compiling import PROJECTS, compile_all, compile_one, get_codes, get_output_text
from tests.support.sui.documents import make_binding, make_edges, make_element, make_variable

VARIABLES = [make_variable("On", "bool"), make_variable("Size", "float"), make_variable("Paint", "Color")]


def compile_declarations(element_type, *nested, **keys):
    sheet = get_output_text(compile_one(make_element(element_type, "it", **keys), variables=VARIABLES), ".scss")
    return engine_css.find_rule(sheet, ".sui-it", *nested)


@pytest.mark.parametrize("preview", [False, True])
@pytest.mark.parametrize("project", PROJECTS)
def test_the_engine_accepts_every_sheet_and_inline_style(project, preview):
    for compiled in compile_all(PROJECTS[project], preview=preview):
        view = compiled.interface.view_name
        rules, imports = engine_css.parse_sheet(get_output_text(compiled, ".scss"))
        assert {chain[0] for chain in rules} == {view}
        assert imports == ([] if preview else [f"{view}.User.scss"])
        for tag in razor.parse_markup(get_output_text(compiled, ".razor")).walk_tree():
            style = tag.attributes.get("style", "")
            if style and " + " not in style:
                engine_css.parse_sheet(f"x {{ {tag.get_string_attribute('style')} }}")
            assert set(re.findall(r'(?:^"|; )([a-z-]+): ', style)) <= engine_css.FACTS["properties"].keys()


@pytest.mark.parametrize(
    "body",
    [
        "text-align: justify;",
        "color: #12;",
        "color: Red;",
        "width: ;",
        "width: 1px",
        "left: -0px;",
        "float: left;",
        "transition-duration: 1s;",
        "transition: all 1 ease;",
        "transform: translate(0, 5px);",
        'background-image: url("");',
        'font-family: "a;b";',
        'font-family: "$a";',
        "&:disabled { opacity: 1; }",
        ".a > .b { opacity: 1; }",
        "> .a { > .b { opacity: 1; } }",
        '@import "a.scss";',
        "/* open",
    ],
)
def test_the_engines_rules_can_fail(body):
    with pytest.raises(AssertionError):
        engine_css.parse_sheet(f"Hud {{ {body} }}")


def test_a_new_user_sheet_is_valid_and_empty():
    assert engine_css.parse_sheet(create_sidecar_text("HudPanel")) == ({("HudPanel",): {}}, [])


def test_the_allowed_property_check_covers_names_and_keywords():
    rule = Rule(".a", {"display": "grid", "left": "0"}, [Rule("&:hover", {"filter": "blur(1px)"}, [])])
    assert rule.find_disallowed() == ["display: grid", "filter: blur(1px)"]


def test_a_widget_with_a_disallowed_property_stops_the_compile(monkeypatch):
    widget = Widget("Canvas", add_styles=lambda rule, node, bound: rule.declarations.update({"float": "left"}))
    monkeypatch.setitem(WIDGETS, "Canvas", widget)
    compiled = compile_one()
    assert set(get_codes(compiled)) == {"SUI2016"} and not compiled.files


def test_rules_nest_as_the_tree_does():
    sheet = get_output_text(
        compile_one(make_element("Panel", "a", make_element("Panel", "b")), make_element("Panel", "c")), ".scss"
    )
    chains = [" ".join(chain[2:]) for chain in engine_css.parse_sheet(sheet)[0]]
    assert chains == ["", "", ".sui-a", ".sui-a .sui-b", ".sui-c"]


def test_defaults_emit_nothing_but_the_position():
    assert compile_declarations("Panel") == {"position": "absolute", "left": "0", "top": "0"}


IMAGE = 'url("ui/a b.png")'


@pytest.mark.parametrize(
    ("element_type", "keys", "expected"),
    [
        ("Panel", {"BorderWidth": 2}, {"border-width": None}),
        ("Panel", {"BorderColor": "RED"}, {"border-color": None}),
        ("Panel", {"BorderColor": "RED", "BorderWidth": 2}, {"border-color": "red", "border-width": "2px"}),
        ("Panel", {"BorderWidth": 2, "Bindings": [make_binding("BorderColor", "Paint")]}, {"border-width": "2px"}),
        ("Panel", {"Width": 5, "Bindings": [make_binding("Width", "Size")]}, {"width": None}),
        ("Panel", {"Visibility": "Hidden", "Opacity": 0.5}, {"opacity": "0"}),
        ("Button", {"Visibility": "Collapsed", "Mode": "Flex"}, {"display": "none"}),
        (
            "Panel",
            {"Padding": make_edges(1, 2, 3, 4), "Margin": make_edges(5)},
            {"padding": "2px 3px 4px 1px", "margin": "5px"},
        ),
        ("Panel", {"X": 1e20, "Y": -0.001, "ZIndex": 3}, {"left": f"{10**20}px", "top": "0", "z-index": "3"}),
        ("Panel", {"Anchor": "TopCenter", "Width": 10}, {"transform": None, "margin": "0 0 0 -5px"}),
        ("Text", {"Anchor": "MiddleCenter"}, {"transform": "translateX(-50%) translateY(-50%)"}),
        ("Panel", {"BackgroundImage": "ui\\a b.png"}, {"background-image": IMAGE, "background-size": "contain"}),
        ("Panel", {"BackgroundImage": "a", "BackgroundSize": "Custom"}, {"background-size": "contain"}),
        ("Panel", {"BackgroundImage": "a", "BackgroundSize": "Stretch"}, {"background-size": "100% 100%"}),
        ("Image", {"Tint": "#f00"}, {"background-image-tint": None}),
        ("Image", {"ImagePath": "a", "BackgroundPosition": "Top"}, {"background-position": "center top"}),
        ("Image", {"ImagePath": "a", "FitMode": "None", "Tint": "#f00"}, {"background-image-tint": "#f00"}),
        ("ItemIcon", {"PreviewIconPath": "ui/a b.png"}, {"background-image": IMAGE, "background-image-tint": None}),
        ("Text", {}, {"font-size": "16px", "color": "#ffffff", "white-space": "nowrap"}),
        ("Text", {"Text": "a\nb", "Width": 9}, {"white-space": "pre-line"}),
        ("Text", {"TextSizeMode": "AutoHeightWrap", "Width": 9, "Height": 9}, {"width": "9px", "height": None}),
        ("Text", {"LineHeight": 1.5, "FontWeight": "Light"}, {"line-height": "150%", "font-weight": "300"}),
        ("Text", {"LineHeight": 24}, {"line-height": "24px"}),
        ("Text", {"Bindings": [make_binding("Color", "Paint")]}, {"color": None}),
        ("Button", {"ButtonShape": "Round", "BorderRadius": 3}, {"border-radius": "50%"}),
        ("Button", {"Cursor": "NotAllowed"}, {"cursor": "not-allowed", "transition": "all 0.15s ease"}),
        ("Button", {"TransitionEnabled": False, "TransitionDuration": 0}, {"transition": None}),
        ("TextEntry", {"Color": "#123"}, {"caret-color": "#123"}),
        ("Slider", {}, {"min-width": "50px"}),
        ("Slider", {"Width": 20}, {"min-width": None}),
        ("Hotbar", {"Columns": 2, "GridGap": 2}, {"flex-wrap": "nowrap", "width": "130px", "gap": "2px"}),
    ],
)
def test_declarations(element_type, keys, expected):
    declarations = compile_declarations(element_type, **keys)
    assert {name: declarations.get(name) for name in expected} == expected


def test_state_rules_are_ordered_and_empty_ones_are_omitted():
    transparent = {"Opacity": 0}
    keys = {
        "HoverSound": "over",
        "FocusedStyle": transparent,
        "PressedStyle": {"Scale": 1},
        "HighlightedStyle": transparent,
    }
    sheet = get_output_text(compile_one(make_element("ItemIcon", "it", **keys)), ".scss")
    assert [
        (chain[3], declarations) for chain, declarations in engine_css.parse_sheet(sheet)[0].items() if len(chain) == 4
    ] == [
        ("&:hover:not(:active)", {"sound-in": '"over"'}),
        ("&:focus", {"opacity": "0"}),
        ("&.highlighted:not(:active)", {"opacity": "0"}),
        ("&.disabled", {"pointer-events": "none"}),
    ]


def test_a_state_overrides_neither_centering_nor_hiding():
    declarations = compile_declarations(
        "Button", "&:active", Anchor="TopCenter", Visibility="Hidden", PressedStyle={"Scale": 2, "Opacity": 1}
    )
    assert declarations == {"transform": "translateX(-50%) scale(2)"}


def test_a_state_sets_the_label_color_and_a_complete_border():
    keys = {"BorderColor": "#111", "PressedStyle": {"TextColor": "#abc", "BorderWidth": 2}}
    assert compile_declarations("Button", "&:active", **keys) == {
        "color": "#abc",
        "border-color": "#111",
        "border-width": "2px",
    }
    assert compile_declarations("Button", "&:active", "> .label", **keys) == {"color": "#abc"}


def test_enabled_toggles_a_class():
    declarations = compile_declarations("Panel", "&.sui--not-enabled", Bindings=[make_binding("Enabled", "On")])
    assert declarations == {"pointer-events": "none", "opacity": "0.5"}
    track = compile_declarations(
        "Slider", "&.sui--not-enabled", ".sui-slider-track", Bindings=[make_binding("Enabled", "On")]
    )
    assert track == {"pointer-events": "none"}


def test_an_id_that_matches_a_widget_class_gets_a_unique_class():
    sheet = get_output_text(
        compile_one(make_element("Panel", "slider", X=1), make_element("Slider", "volume")), ".scss"
    )
    assert engine_css.find_rule(sheet, ".sui-slider-2")["left"] == "1px"
    assert ".sui-slider {" in get_output_text(compile_one(make_element("Slider", "slider")), ".scss")
