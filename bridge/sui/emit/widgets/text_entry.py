"""TextEntry: the engine's text input."""

from bridge.sui.analysis import csharp
from bridge.sui.analysis.bindings import Bindings
from bridge.sui.analysis.csharp import SUPPORT, UI
from bridge.sui.analysis.plan import Plan
from bridge.sui.emit.declarations import CENTERED_ROW, get_font
from bridge.sui.emit.input_state import bind_state, declare_state
from bridge.sui.emit.rules import Rule
from bridge.sui.emit.tags import Tag
from bridge.sui.emit.widget import Widget
from bridge.sui.names import to_pascal_case
from bridge.sui.parse.tree import Node


def _build_markup(tag: Tag, node: Node, plan: Plan) -> None:
    props, bound = node.props, plan.bindings[node]
    tag.name, tag.text = "TextEntry", props.preview_value or props.placeholder_text
    tag.states += [] if props.preview_value else ["placeholder"]
    if placeholder := bound.get("Placeholder"):
        code = placeholder.code
        tag.code["Placeholder"] = code if node.is_translated else f"{SUPPORT}.SuiValues.EscapeToken({code})"
    elif props.placeholder_text:
        tag.code["Placeholder"] = csharp.format_string(props.placeholder_text)
    if props.max_length > 0:
        tag.code["MaxLength"] = str(props.max_length)
    if props.read_only:
        tag.code["Disabled"] = "true"
    state, binding = declare_state("SuiTextEntry", tag, plan), bound.get("Value")
    if handler := plan.events[node].get("onsubmit"):
        tag.statements.append(f"{state}.OnSubmit = {plan.get_handler_code(handler)};")
    tag.statements.append(bind_state(state, binding, csharp.format_string(props.preview_value), node, plan))
    if binding and binding.trigger != "OnChange":
        name = plan.members.allocate_member_name(f"{to_pascal_case(node.name)}Ref", node)
        plan.code.add_members(f"public {UI}.TextEntry {name} => {state}.Panel;")


def _add_styles(rule: Rule, node: Node, bound: Bindings) -> None:
    rule.declarations.update(CENTERED_ROW | {"caret-color": node.props.color})
    # The engine's root sheet gives a text entry 10 px of padding.
    rule.declarations.setdefault("padding", "0")
    label = rule.add_nested_rule("> .content-label", {"flex-grow": "1", "padding": "0 8px"} | get_font(node.props))
    label.add_nested_rule("&.placeholder", {"opacity": "0.5"})


WIDGET = Widget(
    "TextEntry",
    _build_markup,
    _add_styles,
    panel_class="TextEntry",
    static_keys={"Value": "PreviewValue", "Placeholder": "PlaceholderText"},
)
