"""DropDown: the engine's drop-down list."""

from typing import Any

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
    labels, selected, bound = node.props.drop_down_options, node.props.drop_down_selected_index, plan.bindings[node]
    tag.name, tag.text = "DropDown", labels[selected] if 0 <= selected < len(labels) else ""
    state, binding = declare_state("SuiDropDown", tag, plan), bound.get("Value")
    if "Options" in bound:
        options = f"{SUPPORT}.SuiDropDown.CreateOptions({bound['Options'].code}, {str(node.is_translated).lower()})"
    else:
        items = ", ".join([f"new({csharp.format_string(label)}, {index})" for index, label in enumerate(labels)])
        initial = f"new() {{ {items} }}"
        if binding and binding.source_type in plan.members.enums and not labels:
            initial = f"{SUPPORT}.SuiDropDown.CreateOptions({SUPPORT}.SuiValues.GetMembers<{binding.source_type}>())"
        name = plan.members.allocate_member_name(f"{to_pascal_case(node.name)}Options", node)
        options = f"this.{name}"
        plan.code.add_members(f"public List<{UI}.Option> {name} {{ get; set; }} = {initial};")
        plan.code.watch_value(f"{SUPPORT}.SuiDropDown.GetOptionsHash({options})")
    tag.statements += [f"{state}.SetOptions({options});", bind_state(state, binding, str(selected), node, plan)]


def _add_styles(rule: Rule, node: Node, bound: Bindings) -> None:
    rule.declarations.update(CENTERED_ROW | {"justify-content": "space-between", "flex-grow": "0"})
    rule.declarations.setdefault("padding", "0 8px")
    # Since s&box 26.09.01, `.button.popupbutton.dropdown` sets the position with a higher specificity.
    rule.add_nested_rule("&.dropdown", {"position": rule.declarations["position"]})
    rule.add_nested_rule("> .button-right-column", {"flex-grow": "0"}).add_nested_rule(
        ".button-text", get_font(node.props)
    )
    rule.add_nested_rule("> .dropdown_indicator", {"font-size": "16px", "color": node.props.color})


def _convert_static_value(node: Node, property_name: str, value: Any) -> Any:
    """An enum member or a string selects the option with that text."""
    options = node.props.drop_down_options
    return options.index(value) if property_name == "Value" and value in options else value


WIDGET = Widget(
    "DropDown",
    _build_markup,
    _add_styles,
    panel_class="DropDown",
    accepts_focus=True,
    static_keys={"Value": "DropDownSelectedIndex"},
    convert_static_value=_convert_static_value,
)
