"""Generates the C# of the `style` attribute for an element's bound style properties.

The engine merges the attribute with its previous value, so every render writes every declaration.
"""

from bridge.sui.analysis import csharp
from bridge.sui.analysis.bindings import Bindings
from bridge.sui.analysis.view_code import ViewCode
from bridge.sui.emit.declarations import (
    BACKGROUND_SIZES,
    BOUND_TEXT_STYLES,
    FONT_WEIGHTS,
    has_border_color,
    has_border_width,
)
from bridge.sui.parse.tree import Node

_PROPERTIES = BOUND_TEXT_STYLES | {
    "Visibility": "display",
    "BackgroundColor": "background-color",
    "BorderColor": "border-color",
    "BorderWidth": "border-width",
    "BorderRadius": "border-radius",
    "Opacity": "opacity",
    "Width": "width",
    "Height": "height",
    "ImagePath": "background-image",
    "IconPath": "background-image",
    "Tint": "background-image-tint",
    "FitMode": "background-size",
    "Gap": "gap",
    "SlotIndex": "order",
}


def join_declarations(declarations: dict[str, str]) -> str:
    """Return a C# string expression for `declarations`, whose values are C# expressions."""
    parts = [f'{name}: " + {value} + ";' for name, value in declarations.items()]
    return '"' + " ".join(parts) + '"'


def with_unit(value: str, unit: str, code: ViewCode) -> str:
    return code.call_helper("_suiNumber", value, '"0.##"') + f' + "{unit}"'


def format_bound_style(node: Node, bound: Bindings, code: ViewCode) -> str | None:
    if not bound:
        return None
    has_border = has_border_color(node.style, bound) and has_border_width(node.style, bound)
    declarations = {
        _PROPERTIES[name]: _format_bound_value(name, node, bound, code)
        for name in bound
        if name in _PROPERTIES and (has_border or name not in ("BorderColor", "BorderWidth"))
    }
    return join_declarations(declarations) if declarations else None


def _format_bound_value(name: str, node: Node, bound: Bindings, code: ViewCode) -> str:
    value, props = bound[name].code, node.props
    match name:
        case "Visibility":
            return f'({value} ? "flex" : "none")'
        case "BackgroundColor" | "BorderColor" | "Color" | "Tint":
            return f"{value}.Hex"
        case "Opacity":
            return code.call_helper(
                "_suiNumber", f"{bound['Enabled'].code} ? {value} : 0.5f" if "Enabled" in bound else value
            )
        case "ImagePath" | "IconPath":
            return code.call_helper("_suiImage", value)
        case "FitMode":
            return code.call_helper("_suiFit", value, f'"{BACKGROUND_SIZES[props.fit_mode]}"')
        case "SlotIndex":
            return code.call_helper("_suiText", value)
        case "LineHeight":
            return code.call_helper("_suiLineHeight", value)
        case "FontFamily":
            return code.call_helper("_suiWord", value, csharp.format_string(props.font_family or "Arial"))
        case "FontWeight":
            return (
                code.call_helper("_suiWord", value, f'"{FONT_WEIGHTS.get(props.font_weight, 400)}"')
                + ".ToLowerInvariant()"
            )
        case "TextAlign":
            return code.call_helper("_suiWord", value, '"left"') + ".ToLowerInvariant()"
    return with_unit(value, "px", code)
