"""Toggle: the engine's Checkbox."""

from bridge.sui.analysis import csharp
from bridge.sui.analysis.bindings import Bindings
from bridge.sui.analysis.plan import Plan
from bridge.sui.emit.declarations import CENTERED_ROW, get_font
from bridge.sui.emit.input_state import bind_state, declare_state
from bridge.sui.emit.rules import Rule
from bridge.sui.emit.tags import Tag
from bridge.sui.emit.widget import Widget
from bridge.sui.parse.tree import Node


def _build_markup(tag: Tag, node: Node, plan: Plan) -> None:
    props = node.props
    tag.name, tag.text = "Checkbox", props.toggle_label_text
    tag.states += ["checked"] * props.toggle_checked
    if props.toggle_label_text:
        tag.code["LabelText"] = csharp.format_string(props.toggle_label_text)
    state, binding = declare_state("SuiToggle", tag, plan), plan.bindings[node].get("Checked")
    tag.statements.append(bind_state(state, binding, str(props.toggle_checked).lower(), node, plan))


def _add_styles(rule: Rule, node: Node, bound: Bindings) -> None:
    rule.declarations.update(CENTERED_ROW)
    rule.declarations.setdefault("gap", "8px")
    box = {"width": "20px", "height": "20px", "flex-shrink": "0", "border-radius": "3px"}
    colors = {
        "border": "1px solid rgba(255,255,255,0.3)",
        "background-color": "rgba(0,0,0,0.4)",
        "color": "transparent",
    }
    mark = {"align-items": "center", "justify-content": "center", "text-align": "center", "font-size": "16px"}
    rule.add_nested_rule("> .checkmark", box | colors | mark)
    checked = {"background-color": "#22c55e", "border-color": "#22c55e", "color": "#ffffff"}
    rule.add_nested_rule("&.checked", {}).add_nested_rule("> .checkmark", checked)
    rule.add_nested_rule("> label", get_font(node.props))


WIDGET = Widget(
    "Toggle",
    _build_markup,
    _add_styles,
    panel_class="Checkbox",
    accepts_focus=True,
    static_keys={"Checked": "ToggleChecked"},
)
