"""The rectangles of anchored elements, as far as they are known without measuring text or running flex layout."""

from bridge.sui.parse.model import GRID_TYPES
from bridge.sui.parse.tree import Node

type Extent = tuple[float, float]
"""The start and the size on one axis. A size that depends on the content counts as 0."""

SCREEN_HEIGHT = 1080
"""A ScreenPanel scales every screen to this height, whatever the document's canvas is."""
ASPECT_RATIOS = ((16, 9), (4, 3), (21, 9))
ANCHORS = {
    f"{row}{column}": (horizontal, vertical)
    for row, vertical in (("Top", "start"), ("Middle", "center"), ("Bottom", "end"))
    for column, horizontal in (("Left", "start"), ("Center", "center"), ("Right", "end"))
} | {
    "Stretch": ("stretch", "stretch"),
    "StretchHorizontal": ("stretch", "start"),
    "StretchVertical": ("start", "stretch"),
}
"""By anchor name, the horizontal and the vertical alignment."""


def is_in_flow(node: Node) -> bool:
    return node.parent is not None and (node.parent.layout.mode == "Flex" or node.parent.type in GRID_TYPES)


def get_saved_size(node: Node, axis: int) -> float:
    """Return the width (`axis` 0) or the height (`axis` 1) of an element that is not stretched. 0 means automatic."""
    saved_size = node.layout.height if axis else node.layout.width
    if axis and node.type == "Text" and node.props.text_size_mode == "AutoHeightWrap":
        return 0
    if saved_size > 0:
        return saved_size
    if node.type in GRID_TYPES:
        count, padding = node.props.rows if axis else node.props.columns, node.layout.padding
        total_padding = padding.top + padding.bottom if axis else padding.left + padding.right
        inset = 2 * max(node.style.border_width, 0) + total_padding
        return count * _get_cell_size(node, axis) + (count - 1) * node.props.grid_gap + inset
    return _get_cell_size(node.parent, axis) if node.parent and node.parent.type in ("Grid", "InventoryGrid") else 0


def _get_cell_size(grid: Node, axis: int) -> float:
    return grid.props.cell_height if axis else grid.props.cell_width


def get_extents(node: Node, axis: int, parent_extents: list[Extent]) -> list[Extent]:
    """Return the extent of `node` in each of `parent_extents`. `axis` is 0 for horizontal and 1 for vertical."""
    layout = node.layout
    anchor = ANCHORS[layout.anchor][axis]
    offset = layout.y if axis else layout.x
    if anchor == "end":
        offset += layout.margin.bottom if axis else layout.margin.right
    else:
        offset += layout.margin.top if axis else layout.margin.left
    if anchor == "stretch":
        inset = offset + (layout.height if axis else layout.width)
        return [
            (start + offset, parent_size - inset) if parent_size > inset else (start, parent_size)
            for start, parent_size in parent_extents
        ]
    size = _get_size(node, axis)
    if anchor == "start":
        return [(start + offset, size) for start, _ in parent_extents]
    if anchor == "end":
        return [(start + parent_size - size - offset, size) for start, parent_size in parent_extents]
    return [(start + (parent_size - size) / 2 + offset, size) for start, parent_size in parent_extents]


def get_required_size(root: Node) -> tuple[float, float]:
    """Return the smallest width and height of `root` that contain its anchored children."""
    required = [0.0, 0.0]
    for child in root.children:
        if is_in_flow(child) or child.style.visibility != "Visible":
            continue
        horizontal, vertical = ANCHORS[child.layout.anchor]
        for axis, anchor, offset in ((0, horizontal, child.layout.x), (1, vertical, child.layout.y)):
            if anchor != "stretch":
                size = _get_size(child, axis) + (2 * abs(offset) if anchor == "center" else offset)
                required[axis] = max(required[axis], size)
    return required[0], required[1]


def _get_size(node: Node, axis: int) -> float:
    layout, key = node.layout, "height" if axis else "width"
    if node.element.bindings and any(binding.property.lower() == key for binding in node.element.bindings):
        return 0
    minimum, maximum = (layout.min_height, layout.max_height) if axis else (layout.min_width, layout.max_width)
    size = get_saved_size(node, axis)
    return max(size if maximum is None else min(size, maximum), minimum or 0)
