"""Generates the declarations that give an element its rectangle on the designer's canvas, in a parent of any size."""

import re
from collections.abc import Container
from typing import NamedTuple

from bridge.catalogue import sui as messages
from bridge.sui.css_values import format_length
from bridge.sui.parse.geometry import ANCHORS, get_saved_size, is_in_flow
from bridge.sui.parse.model import GRID_TYPES, Layout
from bridge.sui.parse.tree import Node
from bridge.sui.reporter import JsonReporter

type Declarations = dict[str, str]
type Size = tuple[float | None, float | None]
"""Width and height on the design canvas. None means that the size depends on the content."""

_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")


class _Axis(NamedTuple):
    dimension: int
    start: str
    end: str
    size: str
    offset_key: str
    size_key: str


_AXES = _Axis(0, "left", "right", "width", "X", "Width"), _Axis(1, "top", "bottom", "height", "Y", "Height")


def to_css_keyword(name: str) -> str:
    """`RowReverse` gives `row-reverse`."""
    return _WORD_START.sub("-", name).lower()


class ElementLayout:
    """An element's layout declarations, and the size that its children are positioned in."""

    def __init__(self, node: Node, parent_size: Size, bound: Container[str], reporter: JsonReporter) -> None:
        self._node = node
        self._bound = bound
        self._reporter = reporter
        layout = node.layout
        self._margin = [layout.margin.left, layout.margin.top]
        self.declarations: Declarations = {"position": "absolute"}
        self.size = parent_size
        if node.parent is None:
            self.declarations |= dict.fromkeys(("left", "top", "right", "bottom"), "0")
        else:
            anchors = ("flow", "flow") if is_in_flow(node) else ANCHORS[layout.anchor]
            self.size = (
                self._position_on_axis(_AXES[0], anchors[0], parent_size[0]),
                self._position_on_axis(_AXES[1], anchors[1], parent_size[1]),
            )
            if anchors[0] == "flow":
                self.declarations["position"] = "relative"
            elif layout.z_index:
                self.declarations["z-index"] = str(layout.z_index)
        self._arrange_children(layout)
        self._add_edges("margin", self._margin[1], layout.margin.right, layout.margin.bottom, self._margin[0])
        self._add_edges("padding", layout.padding.top, layout.padding.right, layout.padding.bottom, layout.padding.left)

    def _position_on_axis(self, axis: _Axis, anchor: str, parent_size: float | None) -> float | None:
        layout, declarations = self._node.layout, self.declarations
        offset, saved, minimum, maximum = (
            (layout.y, layout.height, layout.min_height, layout.max_height)
            if axis.dimension
            else (layout.x, layout.width, layout.min_width, layout.max_width)
        )
        for prefix, limit in (("min", minimum), ("max", maximum)):
            if limit is not None:
                declarations[f"{prefix}-{axis.size}"] = format_length(limit)
        if anchor == "stretch":
            return self._stretch_on_axis(axis, offset, saved, parent_size)

        size = 0 if axis.size_key in self._bound else get_saved_size(self._node, axis.dimension)
        if size > 0:
            declarations[axis.size] = format_length(size)
            size = max(min(size, size if maximum is None else maximum), minimum or 0)
        if anchor == "start":
            declarations[axis.start] = format_length(offset)
        elif anchor == "end":
            declarations[axis.end] = format_length(offset)
        elif anchor == "center":
            declarations[axis.start] = "50%"
            self._margin[axis.dimension] += offset - size / 2
            # Only without a known size: the engine positions popups and drags by the untransformed box.
            if size <= 0:
                translation = f"translate{axis.offset_key}(-50%)"
                declarations["transform"] = f"{declarations.get('transform', '')} {translation}".lstrip()
        return size if size > 0 else None

    def _stretch_on_axis(self, axis: _Axis, before: float, after: float, parent_size: float | None) -> float | None:
        if parent_size is not None and parent_size - before - after <= 0 < parent_size:
            json_path = (*self._node.layout.json_path, axis.size_key)
            self._reporter.report_diagnostic(
                messages.MARGINS_EXCEED_PARENT, json_path, start=axis.offset_key, size=axis.size_key
            )
            before = after = 0
        self.declarations[axis.start] = format_length(before)
        self.declarations[axis.end] = format_length(after)
        return None if parent_size is None else parent_size - before - after

    def _arrange_children(self, layout: Layout) -> None:
        # Flex properties apply in any mode, since game code can add children to Absolute panels.
        declarations = self.declarations
        if layout.mode == "Flex":
            declarations["display"] = "flex"
        elif self._node.type in GRID_TYPES:
            wrap = "nowrap" if self._node.type == "Hotbar" else "wrap"
            gap = format_length(self._node.props.grid_gap)
            declarations |= {"display": "flex", "flex-direction": "row", "flex-wrap": wrap, "gap": gap}
            return
        for name, value, default in (
            ("flex-direction", layout.flex_direction, Layout.flex_direction),
            ("justify-content", layout.justify_content, Layout.justify_content),
            ("align-items", layout.align_items, Layout.align_items),
            ("flex-wrap", layout.flex_wrap, Layout.flex_wrap),
        ):
            if value != default:
                declarations[name] = to_css_keyword(value)
        if layout.gap:
            declarations["gap"] = format_length(layout.gap)
        if "Columns" in self._bound and self._node.type != "Hotbar":
            declarations.setdefault("flex-wrap", "wrap")

    def _add_edges(self, name: str, *sides: float) -> None:
        if any(sides):
            self.declarations[name] = " ".join(map(format_length, sides if len(set(sides)) > 1 else sides[:1]))
