"""Text: a label, inside a panel if it has a background color."""

from bridge.sui.analysis.bindings import Bindings
from bridge.sui.analysis.plan import Plan
from bridge.sui.css_values import format_length, format_number
from bridge.sui.emit.declarations import BOUND_TEXT_STYLES, get_aligned_font
from bridge.sui.emit.rules import Rule
from bridge.sui.emit.tags import Tag, fill_label
from bridge.sui.emit.widget import Widget
from bridge.sui.parse.tree import Node

_VERTICAL_ALIGNMENTS = {"Top": "flex-start", "Center": "center", "Bottom": "flex-end"}
_MAX_LINE_HEIGHT_FACTOR = 4


def _has_background_panel(node: Node, bound: Bindings) -> bool:
    """Whether the label needs a parent div for its background: a label draws a translucent background as opaque."""
    return bool(node.style.background_color) or "BackgroundColor" in bound


def _build_markup(tag: Tag, node: Node, plan: Plan) -> Tag:
    label = tag
    if _has_background_panel(node, plan.bindings[node]):
        tag.children.append(label := Tag("label"))
    fill_label(label, node.props.text, plan.bindings[node].get("Text"), node)
    return label


def _add_styles(rule: Rule, node: Node, bound: Bindings) -> None:
    props = node.props
    font = get_aligned_font(props)
    if props.line_height is not None and props.line_height > 0:
        # The engine reads a unitless number as pixels, so with 1.5 the lines would overlap.
        is_factor = props.line_height <= _MAX_LINE_HEIGHT_FACTOR
        font["line-height"] = (
            f"{format_number(props.line_height * 100)}%" if is_factor else format_length(props.line_height)
        )
    if props.letter_spacing:
        font["letter-spacing"] = format_length(props.letter_spacing)
    if props.text_overflow == "Ellipsis":
        font["text-overflow"] = "ellipsis"
    has_lines = "\n" in props.text
    if props.text_size_mode == "Auto":
        font["white-space"] = "pre" if has_lines else "nowrap"
    elif has_lines or props.text_size_mode == "AutoHeightWrap":
        font["white-space"] = "pre-line" if has_lines else "normal"
    for name in bound.keys() & BOUND_TEXT_STYLES.keys():
        font.pop(BOUND_TEXT_STYLES[name], None)
    if props.text_size_mode == "Fixed":
        # Only align-items positions a label's text. In a row, it also positions a label in its background panel.
        alignment = {
            "display": "flex",
            "flex-direction": "row",
            "align-items": _VERTICAL_ALIGNMENTS[props.vertical_align],
        }
        rule.declarations.update(alignment)
    if _has_background_panel(node, bound):
        rule.add_nested_rule("> label", font | {"flex-grow": "1"})
    else:
        rule.declarations.update(font)


WIDGET = Widget("Text", _build_markup, _add_styles, panel_class="Label")
