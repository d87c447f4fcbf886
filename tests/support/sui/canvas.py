"""Where the designer's canvas puts each element, and where the engine is known to differ from it.

This is the layout test's oracle, so it reads the JSON itself and shares nothing with the compiler.
A rectangle is a horizontal and a vertical span; a span is a start and a size.
"""

SIDES = (("Left", "Right"), ("Top", "Bottom"))
GRIDS = ("Grid", "InventoryGrid", "Hotbar")


class Canvas:
    def __init__(self, content, measured_size):
        """`measured_size(id, axis)` returns each size that is automatic in the document."""
        self.elements = {element["Id"]: element for element in content["Elements"]}
        self.measured_size = measured_size
        self.rectangles = {}

    def compute_layout(self, element, rectangle):
        self.rectangles[element["Id"]] = rectangle
        children = [self.elements[each] for each in element.get("Children", ())]
        children = [child for child in children if _get_value(child, "Style", "Visibility") != "Collapsed"]
        inside = [
            (start + _get_border_width(element), size - 2 * _get_border_width(element)) for start, size in rectangle
        ]
        if _get_value(element, "Layout", "Mode") == "Flex":
            child_rectangles = self._arrange_flex(element, children, _subtract_padding(element, inside))
        elif element["Type"] in GRIDS:
            child_rectangles = self._arrange_grid(element, children, _subtract_padding(element, inside))
        else:
            child_rectangles = [
                [self._get_anchored_span(child, axis, *inside[axis]) for axis in (0, 1)] for child in children
            ]
        for child, child_rectangle in zip(children, child_rectangles, strict=True):
            self.compute_layout(child, child_rectangle)

    def _get_size(self, element, axis, automatic=None):
        key = ("Width", "Height")[axis]
        size = _get_value(element, "Layout", key, 0)
        if not size and element["Type"] in GRIDS:
            count, cell, gap = _get_cell_metrics(element, axis)
            size = (
                count * cell
                + (count - 1) * gap
                + 2 * _get_border_width(element)
                + sum(_get_edges(element, "Padding", axis))
            )
        is_bound = any(binding["Property"] == key for binding in element.get("Bindings", ()))
        if is_bound or (axis and _get_value(element, "Props", "TextSizeMode") == "AutoHeightWrap"):
            size = 0
        size = size or automatic or self.measured_size(element["Id"], axis)
        return max(
            min(size, _get_value(element, "Layout", f"Max{key}", size)), _get_value(element, "Layout", f"Min{key}", 0)
        )

    def _get_anchored_span(self, element, axis, start, parent_size):
        anchor = _get_value(element, "Layout", "Anchor", "TopLeft")
        offset = _get_value(element, "Layout", "XY"[axis], 0)
        before, after = _get_edges(element, "Margin", axis)
        if anchor in ("Stretch", ("StretchHorizontal", "StretchVertical")[axis]):
            far = _get_value(element, "Layout", ("Width", "Height")[axis], 0)
            return start + offset + before, max(0, parent_size - offset - far - before - after)
        size = self._get_size(element, axis)
        if ("Center", "Middle")[axis] in anchor:
            return start + (parent_size - size) / 2 + offset + before, size
        if SIDES[axis][1] in anchor:
            return start + parent_size - size - offset - after, size
        return start + offset + before, size

    def _arrange_grid(self, element, children, inside):
        columns = _get_cell_metrics(element, 0)[0]
        for index, child in enumerate(children):
            spans = []
            for axis, cell_index in enumerate((index % columns, index // columns)):
                _, cell, gap = _get_cell_metrics(element, axis)
                spans.append((inside[axis][0] + cell_index * (cell + gap), self._get_size(child, axis, cell)))
            yield spans

    def _arrange_flex(self, element, children, inside):
        direction = _get_value(element, "Layout", "FlexDirection", "Row")
        main = int("Column" in direction)
        start, parent_size = inside[main]
        gap, count = _get_value(element, "Layout", "Gap", 0), max(len(children), 1)
        needed = sum(self._get_size(child, main) + sum(_get_edges(child, "Margin", main)) for child in children)
        free = max(0, parent_size - needed - gap * (count - 1))
        cursor, extra = {
            "FlexStart": (0, 0),
            "Center": (free / 2, 0),
            "FlexEnd": (free, 0),
            "SpaceBetween": (0, free / max(count - 1, 1)),
            "SpaceAround": (free / count / 2, free / count),
            "SpaceEvenly": (free / (count + 1), free / (count + 1)),
        }[_get_value(element, "Layout", "JustifyContent", "FlexStart")]
        for child in children:
            size, (before, after) = self._get_size(child, main), _get_edges(child, "Margin", main)
            along = parent_size - cursor - after - size if "Reverse" in direction else cursor + before
            cursor += before + size + after + gap + extra
            spans = [(start + along, size), self._get_cross_span(element, child, 1 - main, *inside[1 - main])]
            yield spans[::-1] if main else spans

    def _get_cross_span(self, parent, child, axis, start, parent_size):
        align = _get_value(parent, "Layout", "AlignItems", "Stretch")
        before, after = _get_edges(child, "Margin", axis)
        parent_size -= before + after
        size = self._get_size(child, axis, parent_size if align == "Stretch" else None)
        return start + before + (parent_size - size) * {"Center": 0.5, "FlexEnd": 1}.get(align, 0), size


def _get_value(element, block, key, default=None):
    value = (element.get(block) or {}).get(key)
    return default if value is None else value


def _get_edges(element, name, axis):
    return [_get_value(element, "Layout", name, {}).get(side, 0) for side in SIDES[axis]]


def _get_border_width(element):
    return max(_get_value(element, "Style", "BorderWidth", 0), 0) if _get_value(element, "Style", "BorderColor") else 0


def _subtract_padding(element, rectangle):
    paddings = [_get_edges(element, "Padding", axis) for axis in (0, 1)]
    return [(start + each[0], size - sum(each)) for (start, size), each in zip(rectangle, paddings, strict=True)]


def _get_cell_metrics(grid, axis):
    count = _get_value(grid, "Props", ("Columns", "Rows")[axis], 1)
    return (
        count,
        _get_value(grid, "Props", ("CellWidth", "CellHeight")[axis], 64),
        _get_value(grid, "Props", "GridGap", 4),
    )
