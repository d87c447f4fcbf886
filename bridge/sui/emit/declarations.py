"""The style declarations that several widgets, the sheet and the inline styles share."""

from bridge.sui.analysis.bindings import Bindings
from bridge.sui.css_values import format_length, format_url
from bridge.sui.emit.layout import Declarations
from bridge.sui.emit.rules import Rule
from bridge.sui.parse.model import Props, Style
from bridge.sui.parse.tree import Node

BACKGROUND_SIZES = {"Contain": "contain", "Cover": "cover", "Stretch": "100% 100%", "None": "auto"}
FONT_WEIGHTS = {"Light": "300", "Medium": "500", "SemiBold": "600", "Bold": "700", "ExtraBold": "800"}
BOUND_TEXT_STYLES = {
    "FontSize": "font-size",
    "FontFamily": "font-family",
    "FontWeight": "font-weight",
    "Color": "color",
    "TextAlign": "text-align",
    "LineHeight": "line-height",
    "LetterSpacing": "letter-spacing",
}

_POSITIONS = {
    f"{row}{column}" or "Center": f"{column or 'center'} {row or 'center'}".lower() if row or column else "center"
    for row in ("", "Top", "Bottom")
    for column in ("", "Left", "Right")
}
CENTERED_ROW = {"flex-direction": "row", "align-items": "center"}


def get_background(path: str, size: str, position: str) -> Declarations:
    image = {"background-image": format_url(path)} if path else {}
    return image | {"background-repeat": "no-repeat", "background-size": size, "background-position": position}


def get_font(props: Props) -> Declarations:
    font = {"font-size": format_length(props.font_size), "color": props.color}
    if props.font_family:
        font["font-family"] = f'"{props.font_family}"'
    if props.font_weight in FONT_WEIGHTS:
        font["font-weight"] = FONT_WEIGHTS[props.font_weight]
    return font


def get_aligned_font(props: Props) -> Declarations:
    return get_font(props) | (
        {"text-align": props.text_align.lower()} if props.text_align in ("Center", "Right") else {}
    )


def add_image_styles(rule: Rule, node: Node, bound: Bindings) -> None:
    props = node.props
    is_bound = "ImagePath" in bound or "IconPath" in bound
    path = "" if is_bound else props.image_path or props.preview_icon_path
    if path or is_bound:
        rule.declarations.update(
            get_background(path, BACKGROUND_SIZES[props.fit_mode], _POSITIONS[props.background_position])
        )
        if props.tint not in ("#ffffff", "#fff", "#ffffffff", "white") and "Tint" not in bound:
            rule.declarations["background-image-tint"] = props.tint


def has_border_color(style: Style, bound: Bindings) -> bool:
    return bool(style.border_color) or "BorderColor" in bound


def has_border_width(style: Style, bound: Bindings) -> bool:
    return style.border_width > 0 or "BorderWidth" in bound
