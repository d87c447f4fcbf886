"""Evaluates a document's bindings for given variable values. Each result replaces its property's saved value."""

from contextlib import suppress
from copy import copy
from typing import Any

from bridge.schema.values import Integer, String, parse_number
from bridge.sui.analysis.grids import CELL_KEYS, get_derived_size_keys, get_saved_gap
from bridge.sui.emit.declarations import FONT_WEIGHTS
from bridge.sui.emit.widgets import WIDGETS
from bridge.sui.parse.geometry import ANCHORS, is_in_flow
from bridge.sui.parse.model import ELEMENT_TYPES, GRID_TYPES, Binding
from bridge.sui.parse.tree import Node
from bridge.sui.render.dotnet_text import Color, UnknownValue, to_text
from bridge.sui.render.evaluation import Values, evaluate_binding
from bridge.sui.reporter import JsonReporter

_GRID_PROPERTIES = {name.lower(): name for name in ("Columns", "Rows", "CellWidth", "CellHeight", "Gap", *CELL_KEYS)}
_WEIGHT_NAMES = {400: "Normal"} | {int(weight): name for name, weight in FONT_WEIGHTS.items()}


def evaluate_bindings(node: Node, values: Values, parent: Node | None = None, cell_keys: tuple[str, ...] = ()) -> Node:
    """Return a copy of the tree without bindings. `cell_keys` are the sizes that the `parent` grid has bound."""
    clone = copy(node)
    clone.parent, clone.element = parent, copy(node.element)
    clone.layout, clone.style, clone.props = copy(node.layout), copy(node.style), copy(node.props)
    clone.element.bindings = ()
    for key in cell_keys:
        assert parent
        setattr(clone.layout, key.lower(), parent.props.cell_width if key == "Width" else parent.props.cell_height)
    # The first binding of a property takes precedence. Enabled overrides Opacity, so it is applied last.
    bindings = {binding.property.lower(): binding for binding in reversed(node.element.bindings)}
    for key in sorted(bindings, key=lambda key: key == "enabled"):
        with suppress(UnknownValue):
            _apply_binding(clone, key, bindings[key], values)
    bound = {_GRID_PROPERTIES.get(key) for key in bindings} if node.type in GRID_TYPES else set()
    _resize_grid(clone, set(filter(None, bound)))
    keys = tuple(key for key, cell_key in CELL_KEYS.items() if cell_key in bound)
    clone.children = [evaluate_bindings(child, values, clone, keys) for child in node.children]
    return clone


def _apply_binding(node: Node, key: str, binding: Binding, values: Values) -> None:
    try:
        value = evaluate_binding(binding, values, result_is_color=key.endswith(("color", "tint")))
    except UnknownValue:
        # The saved value stays. An empty text would hide the element, so it shows the variable instead.
        if key not in ("text", "buttontext") or node.props.text or node.props.button_text:
            raise
        value = values.get(binding.source.variable_id, binding.fallback_value)
    if key == "visibility":
        node.style.visibility = "Visible" if value else "Collapsed"
    elif key == "enabled":
        node.style.opacity = node.style.opacity if value else 0.5
    elif key == "options":
        node.props.drop_down_options = [to_text(item) for item in value]
    elif key == "count":
        node.sample_count = _to_integer(value)
    elif key == "slotindex":
        node.sample_order = _to_integer(value)
    elif key == "gap":
        node.layout.gap = node.props.grid_gap = _to_number(value)
    elif key in ("width", "height"):
        _set_size(node, key, _to_number(value))
    elif key == "fontweight" and (weight := parse_number(to_text(value))) is not None:
        node.props.font_weight = _WEIGHT_NAMES[min(_WEIGHT_NAMES, key=lambda known: abs(known - weight))]
    else:
        widget, name = WIDGETS[node.type], ELEMENT_TYPES[node.type].find_bindable_name(key) or key
        if widget.convert_static_value:
            value = widget.convert_static_value(node, name, value)
        _set_saved_value(node, widget.static_keys.get(name, name), value)


def _set_size(node: Node, key: str, size: float) -> None:
    """A saved size of 0 means automatic, and under a stretch anchor a margin, so those cases use size limits."""
    is_stretched = not is_in_flow(node) and ANCHORS[node.layout.anchor][key == "height"] == "stretch"
    if is_stretched or size <= 0:
        setattr(node.layout, f"max_{key}", max(size, 0))
    setattr(node.layout, f"min_{key}" if is_stretched else key, max(size, 0))


def _resize_grid(grid: Node, bound: set[str]) -> None:
    for key in get_derived_size_keys(grid, bound):
        grid.props.grid_gap = get_saved_gap(grid)
        grid.props.columns, grid.props.rows = max(grid.props.columns, 1), max(grid.props.rows, 1)
        setattr(grid.layout, key.lower(), 0)
    if "Columns" in bound and grid.type != "Hotbar" and grid.layout.flex_wrap == "NoWrap":
        grid.layout.flex_wrap = "Wrap"


def _set_saved_value(node: Node, saved_key: str, value: Any) -> None:
    for block in (node.layout, node.style, node.props):
        for key, name, value_type, default in block.fields:
            if key == saved_key:
                if isinstance(value_type, String):
                    value = value.to_hex() if isinstance(value, Color) else to_text(value)
                elif not isinstance(value, bool):
                    value = _to_integer(value) if isinstance(value_type, Integer) else _to_number(value)
                reporter = JsonReporter()
                saved_value = value_type.read_value(value, (key,), reporter)
                if not reporter.failed:
                    setattr(block, name, default if saved_value is None else saved_value)


def _to_number(value: Any) -> float:
    number = parse_number(float(value) if isinstance(value, float) else value)
    if number is None or not abs(number) < 2**31:
        raise UnknownValue
    return number


def _to_integer(value: Any) -> int:
    return int(_to_number(value))
