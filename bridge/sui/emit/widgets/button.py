"""Button: a panel with an optional label."""

from bridge.sui.analysis.bindings import Bindings
from bridge.sui.analysis.plan import Plan
from bridge.sui.emit.declarations import CENTERED_ROW, get_aligned_font
from bridge.sui.emit.rules import Rule
from bridge.sui.emit.tags import Tag, fill_label
from bridge.sui.emit.widget import Widget
from bridge.sui.parse.tree import Node


def _build_markup(tag: Tag, node: Node, plan: Plan) -> None:
    binding = plan.bindings[node].get("ButtonText")
    if node.props.button_text or binding:
        tag.children.append(label := Tag("label", "label"))
        fill_label(label, node.props.button_text, binding, node)


def _add_styles(rule: Rule, node: Node, bound: Bindings) -> None:
    if not (node.layout.mode == "Flex" and node.children):
        rule.declarations.update(CENTERED_ROW | {"display": "flex", "justify-content": "center"})
    lines = {"white-space": "pre-line"} if "\n" in node.props.button_text else {}
    rule.add_nested_rule("> .label", get_aligned_font(node.props) | lines)


WIDGET = Widget("Button", _build_markup, _add_styles, accepts_focus=True)
