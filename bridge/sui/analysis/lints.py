"""Warnings about a valid document that will not look or respond as its author expects."""

from bridge.catalogue import sui as messages
from bridge.sui.analysis.plan import Plan
from bridge.sui.analysis.references import Embedding
from bridge.sui.css_values import format_number
from bridge.sui.parse.geometry import (
    ANCHORS,
    ASPECT_RATIOS,
    SCREEN_HEIGHT,
    Extent,
    get_extents,
    get_saved_size,
    is_in_flow,
)
from bridge.sui.parse.model import ELEMENT_TYPES, GRID_TYPES
from bridge.sui.parse.tree import Node

_TOLERANCE = 1
_SCREEN_WIDTHS = [SCREEN_HEIGHT * width / height for width, height in ASPECT_RATIOS]
_PLAIN_CONTAINERS = frozenset({"Panel", "Overlay", "HorizontalBox", "VerticalBox", "Canvas"})


def run_lints(plan: Plan) -> None:
    if not plan.library.is_embedded(plan.interface):
        _check_children_on_screen(plan.root, [(0, width) for width in _SCREEN_WIDTHS], [(0, SCREEN_HEIGHT)], plan)
    for node, events in plan.events.items():
        if events or node.element.tooltip_text:
            _check_pointer_events(node, plan)
        if node.type in ("HorizontalBox", "VerticalBox"):
            _check_box_mode(node, plan)
    for node, embedding in plan.embeddings.items():
        if not (embedding.repeats and _check_rows_overlap(node, plan)):
            _check_child_fits(node, embedding, plan)


def _check_children_on_screen(parent: Node, horizontal: list[Extent], vertical: list[Extent], plan: Plan) -> None:
    """`horizontal` has the extent of `parent` at each aspect ratio. Only the outermost clipped element is reported."""
    if parent.style.overflow != "Visible" and parent.parent is not None:
        return
    for node in plan.get_children(parent):
        # Game code can move an exposed or hidden element before it shows.
        is_hidden = node.style.visibility != "Visible" and "Visibility" not in plan.bindings[node]
        if is_hidden or node in plan.exposed or is_in_flow(node):
            continue
        extents_x, extents_y = get_extents(node, 0, horizontal), get_extents(node, 1, vertical)
        overflows = list(map(_get_overflow, extents_x, _SCREEN_WIDTHS, strict=True))
        overflow_y = _get_overflow(extents_y[0], SCREEN_HEIGHT)
        if (largest := max(overflow_y, *overflows)) > _TOLERANCE and _has_own_content(node, plan):
            ratios = [
                f"{width}:{height}"
                for (width, height), overflow in zip(ASPECT_RATIOS, overflows, strict=True)
                if max(overflow, overflow_y) > _TOLERANCE
            ]
            json_path = (*node.element.json_path, "Layout", "Y" if overflow_y > _TOLERANCE else "X")
            plan.reporter.report_diagnostic(
                messages.OFF_SCREEN, json_path, distance=round(largest), ratios=", ".join(ratios)
            )
        elif node.children and extents_x[0][1] and extents_y[0][1]:
            _check_children_on_screen(node, extents_x, extents_y, plan)


def _get_overflow(extent: Extent, screen_size: float) -> float:
    """Return how far `extent` extends past the screen. One that covers the screen is a backdrop, and counts as 0."""
    before, after = -extent[0], extent[0] + extent[1] - screen_size
    return 0 if before >= 0 and after >= 0 else max(before, after)


def _has_own_content(node: Node, plan: Plan) -> bool:
    style = node.style
    is_painted = style.background_color or style.background_image or "BackgroundColor" in plan.bindings[node]
    has_border = style.border_color and style.border_width > 0
    return bool(is_painted or has_border or node.type not in _PLAIN_CONTAINERS or any(map(is_in_flow, node.children)))


def _check_pointer_events(node: Node, plan: Plan) -> None:
    """`pointer-events` is inherited, and events bubble, so an ancestor or a descendant may have it instead."""
    if node.inherits_pointer_events or plan.library.inherits_pointer_events(plan.interface):
        return
    for each in node.walk_tree():
        if each.style.pointer_events == "All" or ELEMENT_TYPES[each.type].has_pointer_part:
            return
        # Game code may add such a panel to an exposed element.
        if each in plan.exposed and each.type not in ("Button", "Text"):
            return
    json_path = node.element.json_path
    if handler := next(iter(plan.events[node].values()), None):
        plan.reporter.report_diagnostic(messages.NO_POINTER_EVENTS, (*json_path, "Events"), handler=handler)
    else:
        plan.reporter.report_diagnostic(messages.TOOLTIP_WITHOUT_POINTER_EVENTS, (*json_path, "TooltipText"))


def _check_box_mode(box: Node, plan: Plan) -> None:
    if box.layout.mode == "Flex":
        return
    children = [
        child
        for child in box.children
        if child.style.visibility == "Visible"
        and "Visibility" not in plan.bindings[child]
        and child not in plan.exposed
    ]
    positions = {(child.type, child.layout.anchor, child.layout.x, child.layout.y) for child in children}
    if len(children) > 1 and len(positions) == 1:
        plan.reporter.report_diagnostic(
            messages.CHILDREN_OVERLAP, (*box.element.json_path, "Layout", "Mode"), type=box.type
        )


def _check_rows_overlap(node: Node, plan: Plan) -> bool:
    """Report a ForEach whose rows all get one position. Return whether it did."""
    assert node.parent
    json_path = (*node.element.json_path, "SuiReference", "ForEach")
    if not is_in_flow(node):
        plan.reporter.report_diagnostic(messages.ROWS_NOT_IN_FLOW, json_path, parent=node.parent.name)
        return True
    layout = node.parent.layout
    axis = int(layout.mode == "Flex" and layout.flex_direction in ("Column", "ColumnReverse"))
    key, minimum = ("Height", node.layout.min_height) if axis else ("Width", node.layout.min_width)
    gap = node.parent.props.grid_gap if layout.mode != "Flex" and node.parent.type in GRID_TYPES else layout.gap
    is_spaced = layout.justify_content.startswith("Space") or 0 < plan.embeddings[node].child.required_size[axis] <= gap
    if get_saved_size(node, axis) or minimum or key in plan.bindings[node] or is_spaced:
        return False
    plan.reporter.report_diagnostic(messages.ROWS_WITHOUT_SIZE, json_path, key=key)
    return True


def _check_child_fits(node: Node, embedding: Embedding, plan: Plan) -> None:
    if node.style.overflow == "Scroll":
        return
    for axis, key in enumerate(("Width", "Height")):
        is_stretched = not is_in_flow(node) and ANCHORS[node.layout.anchor][axis] == "stretch"
        size, required = get_saved_size(node, axis), embedding.child.required_size[axis]
        if not is_stretched and key not in plan.bindings[node] and 0 < size < required - _TOLERANCE:
            sizes = {"size": format_number(size), "required": format_number(required)}
            json_path = (*node.element.json_path, "Layout", key)
            plan.reporter.report_diagnostic(
                messages.CHILD_OVERFLOWS, json_path, child=embedding.child.name, key=key, **sizes
            )
            return
