"""InventorySlot: an image with interaction states and an item count."""

from bridge.sui.analysis.bindings import Bindings
from bridge.sui.analysis.plan import Plan
from bridge.sui.emit.declarations import add_image_styles
from bridge.sui.emit.rules import Rule
from bridge.sui.emit.tags import Tag
from bridge.sui.emit.widget import Widget
from bridge.sui.parse.tree import Node


def _has_count_label(node: Node, bound: Bindings) -> bool:
    """As on the designer's canvas, a count shows from 2."""
    return "Count" in bound or node.sample_count > 1


def _append_count_label(tag: Tag, node: Node, plan: Plan) -> None:
    """The label is the slot's last child, so that the other children keep their indexes."""
    bound = plan.bindings[node]
    if _has_count_label(node, bound):
        code = {"text": plan.code.call_helper("_suiCount", bound["Count"].code)} if "Count" in bound else {}
        tag.children.append(Tag("label", "sui--count", text=str(node.sample_count), code=code))


def _add_styles(rule: Rule, node: Node, bound: Bindings) -> None:
    add_image_styles(rule, node, bound)
    if _has_count_label(node, bound):
        corner = {"position": "absolute", "right": "4px", "bottom": "4px"}
        rule.add_nested_rule("> .sui--count", corner | {"font-size": "11px", "font-weight": "700", "color": "#ffffff"})


WIDGET = Widget(
    "InventorySlot",
    add_styles=_add_styles,
    append_children=_append_count_label,
    accepts_focus=True,
    static_keys={"IconPath": "ImagePath"},
)
