"""Builds each element's tag, and adds the members that it needs to the view.

The panel hierarchy equals the designer's, because game code finds panels by their child index.
"""

from bridge.sui.analysis import csharp
from bridge.sui.analysis.csharp import SUPPORT, UI
from bridge.sui.analysis.members import POINTER_ATTRIBUTES
from bridge.sui.analysis.plan import Plan
from bridge.sui.emit.inline_styles import format_bound_style
from bridge.sui.emit.sheet import NOT_ENABLED_CLASS
from bridge.sui.emit.tags import Tag
from bridge.sui.emit.widgets import WIDGETS
from bridge.sui.names import to_pascal_case
from bridge.sui.parse.model import INTERACTIVE_TYPES
from bridge.sui.parse.tree import Node


def build_markup(node: Node, plan: Plan) -> Tag:
    bound, events = plan.bindings[node], plan.events[node]
    rule_class = plan.get_rule_class(node)
    tag = Tag("div", node.classes if rule_class == node.unique_class else f"{node.classes} {rule_class}")
    widget = WIDGETS[node.type]
    exposed_tag = widget.build_markup(tag, node, plan) if widget.build_markup else None

    _add_state_classes(tag, node, plan)
    if style := format_bound_style(node, bound, plan.code):
        tag.code["style"] = style
    if name := plan.exposed.get(node):
        _expose_panel(exposed_tag or tag, name, widget.panel_class, plan)
    if widget.accepts_focus or "onclick" in events:
        tag.statements.append(f"{SUPPORT}.SuiPanels.AcceptFocus({_capture_panel(tag, plan)});")
    if tooltip := node.element.tooltip_text:
        tag.statements.append(
            f"{SUPPORT}.SuiPanels.SetDefaultTooltip({_capture_panel(tag, plan)}, {csharp.format_string(tooltip)});"
        )
    for attribute, handler in events.items():
        if attribute in POINTER_ATTRIBUTES:
            tag.code[attribute] = plan.get_handler_code(handler)
    tag.children += [build_markup(child, plan) for child in plan.get_children(node)]
    if widget.append_children:
        widget.append_children(tag, node, plan)
    return tag


def _expose_panel(tag: Tag, name: str, class_name: str, plan: Plan) -> None:
    """A tag has at most one `@ref`, so an input's property reads the input's existing reference."""
    accessor = f"=> {tag.reference};" if tag.reference else "{ get; private set; }"
    plan.code.add_members(f"public {UI}.{class_name} {name} {accessor}")
    tag.reference = tag.reference or f"this.{name}"


def _capture_panel(tag: Tag, plan: Plan) -> str:
    """Return C# for the tag's panel, declaring a field for it if there is none."""
    if not tag.reference:
        tag.reference = plan.code.allocate_private_name("Panel")
        plan.code.add_members(f"private {UI}.Panel {tag.reference};")
    return tag.reference


def _add_state_classes(tag: Tag, node: Node, plan: Plan) -> None:
    bound, class_expressions = plan.bindings[node], []
    if node.type in INTERACTIVE_TYPES:
        for state, is_on in (("Disabled", node.props.is_disabled), ("Highlighted", node.props.is_highlighted)):
            flag = plan.members.allocate_member_name(to_pascal_case(node.name) + state, node)
            plan.code.add_members(f"public bool {flag} {{ get; set; }}" + (" = true;" if is_on else ""))
            binding = bound.get(f"Is{state}")
            if not binding:
                plan.code.watch_value(f"this.{flag}")
            class_expressions.append(f'({binding.code if binding else f"this.{flag}"} ? " {state.lower()}" : "")')
            tag.states += [state.lower()] * is_on
    if "SlotIndex" in bound:
        class_expressions.append(f'" sui--slot-" + {plan.code.call_helper("_suiText", bound["SlotIndex"].code)}')
    if "Enabled" in bound:
        class_expressions.append(f'({bound["Enabled"].code} ? "" : " {NOT_ENABLED_CLASS}")')
    if class_expressions:
        tag.code["class"] = " + ".join([csharp.format_string(tag.classes), *class_expressions])
