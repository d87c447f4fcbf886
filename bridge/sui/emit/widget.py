"""What a module of `widgets/` defines for its element type."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from bridge.sui.analysis.bindings import Bindings
from bridge.sui.analysis.plan import Plan
from bridge.sui.emit.rules import Rule
from bridge.sui.emit.tags import Tag
from bridge.sui.parse.tree import Node


class Widget(NamedTuple):
    element_type: str
    """A key of `ELEMENT_TYPES`."""
    build_markup: Callable[[Tag, Node, Plan], Tag | None] | None = None
    """Completes the element's `div`. Returns the tag that `ExposeAsVariable` exposes, if that is another one."""
    add_styles: Callable[[Rule, Node, Bindings], None] | None = None
    """Adds to the element's rule. It must not move or resize an element that has a size."""
    append_children: Callable[[Tag, Node, Plan], None] | None = None
    """Adds the tags that follow those of the child elements."""
    panel_class: str = "Panel"
    """The `Sandbox.UI` class of the exposed tag."""
    accepts_focus: bool = False
    pointer_selectors: tuple[str, ...] = ()
    """The parts that set `pointer-events: all`, which a false Enabled binding must override."""
    static_keys: Mapping[str, str] = {}
    """By bindable property, the `Props` key that gets its value on a rendered page, if the two names differ."""
    convert_static_value: Callable[[Node, str, Any], Any] | None = None
    """Takes a property's name and its bound value, and returns the value for that key."""
