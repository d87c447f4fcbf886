"""Builds a document's style sheet: one rule for each element, nested as the tree is."""

from bridge.catalogue import sui as messages
from bridge.sui.analysis.bindings import Bindings
from bridge.sui.analysis.plan import Plan
from bridge.sui.css_values import format_length, format_number, format_url
from bridge.sui.emit.declarations import BACKGROUND_SIZES, get_background, has_border_color, has_border_width
from bridge.sui.emit.layout import Declarations, ElementLayout, Size, to_css_keyword
from bridge.sui.emit.rules import Rule
from bridge.sui.emit.widgets import WIDGETS
from bridge.sui.parse.model import INTERACTIVE_TYPES, StateStyle, Style
from bridge.sui.parse.tree import Node

NOT_ENABLED_CLASS = "sui--not-enabled"

_SHAPES = {"Square": "0", "Round": "50%", "Pill": "9999px"}


def build_sheet(plan: Plan) -> Rule:
    canvas = plan.content.canvas
    return Rule(
        plan.interface.view_name, {}, [_build_element_rule(plan.root, (canvas.base_width, canvas.base_height), plan)]
    )


def _build_element_rule(node: Node, parent_size: Size, plan: Plan) -> Rule:
    bound = plan.bindings[node]
    layout = ElementLayout(node, parent_size, bound, plan.reporter)
    rule = Rule(f".{plan.get_rule_class(node)}", layout.declarations, [])
    _add_box_styles(rule.declarations, node.style, bound, plan)
    widget = WIDGETS[node.type]
    if widget.add_styles:
        widget.add_styles(rule, node, bound)
    if node.type in INTERACTIVE_TYPES:
        _add_states(rule, node, bound, plan)
    if "Enabled" in bound:
        # This is a class, because the engine never removes an inline style. The :not only raises the specificity above
        # that of the state selectors.
        selector = f"&.{NOT_ENABLED_CLASS}" + (":not(:active)" if node.type in INTERACTIVE_TYPES else "")
        opacity = {} if is_hidden(node, bound) else {"opacity": "0.5"}
        not_enabled = rule.add_nested_rule(selector, {"pointer-events": "none"} | opacity)
        for part_selector in widget.pointer_selectors:
            not_enabled.add_nested_rule(part_selector, {"pointer-events": "none"})
    if "Visibility" not in bound and node.style.visibility != "Visible":
        rule.declarations.update({"opacity": "0"} if node.style.visibility == "Hidden" else {"display": "none"})
    for declaration in rule.find_disallowed():
        plan.reporter.report_diagnostic(messages.DISALLOWED_STYLE, node.element.json_path, declaration=declaration)
    children = plan.get_children(node)
    child_rules = [_build_element_rule(child, layout.size, plan) for child in children]
    if any("SlotIndex" in plan.bindings[child] or child.sample_order is not None for child in children):
        # A bound SlotIndex sets `order`, so the siblings need an explicit `order` too.
        for index, (child, child_rule) in enumerate(zip(children, child_rules, strict=True)):
            child_rule.declarations["order"] = str(index if child.sample_order is None else child.sample_order)
    rule.nested.extend(child_rules)
    return rule


def is_hidden(node: Node, bound: Bindings) -> bool:
    return node.style.visibility == "Hidden" and "Visibility" not in bound


def _add_box_styles(declarations: Declarations, style: Style, bound: Bindings, plan: Plan) -> None:
    if style.background_color and "BackgroundColor" not in bound:
        declarations["background-color"] = style.background_color
    if style.background_image:
        declarations |= _get_background_image(style.background_image, style, plan)
    # A border with a width but no color would be white.
    if has_border_color(style, bound) and has_border_width(style, bound):
        if "BorderColor" not in bound:
            declarations["border-color"] = style.border_color
        if "BorderWidth" not in bound:
            declarations["border-width"] = format_length(style.border_width)
    if style.border_radius > 0 and "BorderRadius" not in bound:
        declarations["border-radius"] = format_length(style.border_radius)
    if style.opacity < 1 and "Opacity" not in bound:
        declarations["opacity"] = format_number(style.opacity)
    if style.pointer_events == "All":
        declarations["pointer-events"] = "all"
    if style.overflow != "Visible":
        declarations["overflow"] = style.overflow.lower()


def _get_background_image(path: str, style: Style, plan: Plan) -> Declarations:
    width, height = style.background_width, style.background_height
    if style.background_size != "Custom" or max(width, height) <= 0:
        return get_background(path, BACKGROUND_SIZES.get(style.background_size, "contain"), "center")
    if style.needs_image_size:
        # The designer takes a missing side from the image. The engine reads `auto` there as 0.
        image_size = plan.library.get_image_size(path)
        if image_size is None:
            plan.reporter.report_diagnostic(
                messages.UNKNOWN_IMAGE_SIZE, (*style.json_path, "BackgroundSize"), image=path
            )
        image_width, image_height = image_size or (height, width)
        width, height = width if width > 0 else image_width, height if height > 0 else image_height
    return get_background(path, f"{format_length(width)} {format_length(height)}", "center")


def _add_states(rule: Rule, node: Node, bound: Bindings, plan: Plan) -> None:
    props, declarations = node.props, rule.declarations
    if props.button_shape in _SHAPES and "BorderRadius" not in bound:
        declarations["border-radius"] = _SHAPES[props.button_shape]
    if props.cursor != "Default":
        declarations["cursor"] = to_css_keyword(props.cursor)
    if props.transition_enabled:
        declarations["transition"] = f"all {format_number(props.transition_duration)}s ease"
    for selector, state, sound in (
        ("&:hover:not(:active)", props.hover_style, props.hover_sound),
        ("&:focus", props.focused_style, ""),
        ("&:active", props.pressed_style, props.press_sound),
        ("&.highlighted:not(:active)", props.highlighted_style, ""),
    ):
        if state or sound:
            _add_state(rule, selector, state, node, plan).update({"sound-in": f'"{sound}"'} if sound else {})
    _add_state(rule, "&.disabled", props.disabled_style, node, plan)["pointer-events"] = "none"


def _add_state(rule: Rule, selector: str, state: StateStyle | None, node: Node, plan: Plan) -> Declarations:
    declarations: Declarations = {}
    state_rule = rule.add_nested_rule(selector, declarations)
    if state is None:
        return declarations
    style, bound = node.style, plan.bindings[node]
    if state.background_color:
        declarations["background-color"] = state.background_color
    if state.background_image and "background-size" in rule.declarations:
        declarations["background-image"] = format_url(state.background_image)
    elif state.background_image:
        declarations |= _get_background_image(state.background_image, style, plan)
    if state.border_color or state.border_width >= 0:
        declarations |= _get_state_border(state, style, bound)
    if state.border_radius >= 0:
        declarations["border-radius"] = format_length(state.border_radius)
    if state.opacity >= 0 and not is_hidden(node, bound):
        declarations["opacity"] = format_number(state.opacity)
    if state.scale != 1:
        declarations["transform"] = (
            f"{rule.declarations.get('transform', '')} scale({format_number(state.scale)})".lstrip()
        )
    if state.text_color:
        declarations["color"] = state.text_color
        if node.type == "Button":
            state_rule.add_nested_rule("> .label", {"color": state.text_color})
    return declarations


def _get_state_border(state: StateStyle, style: Style, bound: Bindings) -> Declarations:
    """Return a state's border, with a missing color or width taken from `style`. A border needs both."""
    if state.border_width == 0:
        return {"border-width": "0"}
    color = state.border_color or style.border_color
    width = state.border_width if state.border_width > 0 else style.border_width
    if not (color or "BorderColor" in bound) or not (width > 0 or "BorderWidth" in bound):
        return {}
    return ({"border-color": color} if color else {}) | ({"border-width": format_length(width)} if width > 0 else {})
