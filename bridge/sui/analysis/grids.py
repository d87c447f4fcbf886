"""Derives the bindings that a grid's bound columns, rows, cell size and gap imply for it and for its cells."""

from collections.abc import Container

from bridge.sui.analysis import csharp
from bridge.sui.analysis.bindings import Bindings, CompiledBinding, get_number_code
from bridge.sui.parse.tree import Node

CELL_KEYS = {"Width": "CellWidth", "Height": "CellHeight"}


def get_derived_size_keys(grid: Node, bound: Container[str]) -> list[str]:
    """Return which of Width and Height are computed from the `bound` properties instead of the saved value."""
    keys = []
    # The width determines where the cells wrap, so it is always computed. A saved height applies unless Rows is bound.
    if "Columns" in bound or "CellWidth" in bound or "Gap" in bound:
        keys.append("Width")
    if "Rows" in bound or (not grid.layout.height and ("CellHeight" in bound or "Gap" in bound)):
        keys.append("Height")
    return [key for key in keys if key not in bound]


def get_saved_gap(grid: Node) -> float:
    return grid.layout.gap if grid.layout.mode == "Flex" else grid.props.grid_gap


def derive_grid_size(grid: Node, bound: Bindings) -> None:
    props, padding = grid.props, grid.layout.padding
    gap = get_number_code("Gap", get_saved_gap(grid), bound)
    for key in get_derived_size_keys(grid, bound):
        count_key, saved_count, saved_cell, inset = (
            ("Columns", props.columns, props.cell_width, padding.left + padding.right)
            if key == "Width"
            else ("Rows", props.rows, props.cell_height, padding.top + padding.bottom)
        )
        count = f"global::System.MathF.Max(1, {get_number_code(count_key, saved_count, bound)})"
        cell = get_number_code(CELL_KEYS[key], saved_cell, bound)
        border = get_number_code("BorderWidth", max(grid.style.border_width, 0), bound)
        bound[key] = CompiledBinding(
            f"({count} * ({cell} + {gap}) - {gap} + 2 * {border} + {csharp.format_float(inset)})"
        )


def derive_cell_size(bound: Bindings, grid_bindings: Bindings) -> None:
    for key, cell_key in CELL_KEYS.items():
        if cell_key in grid_bindings:
            bound.setdefault(key, grid_bindings[cell_key])
