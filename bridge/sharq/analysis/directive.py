"""The declaration of a directive, which the compiler and the language server both read."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.analysis.target import Target
from bridge.sharq.parse.markup import Attribute

type AttributeReader = Callable[[Context, ElementBuilder, Attribute], None]
type ValueKind = Literal[
    "expression",
    "piped_expression",
    "handler",
    "class_names",
    "class_expression",
    "declarations",
    "style_expression",
    "loop_header",
    "slot_props",
    "transition",
]

VALUE_SNIPPET = '="$0"'


class Directive(NamedTuple):
    """An attribute that the language defines, as opposed to a member of the element."""

    name: str
    documentation: str
    """Markdown, for completion and hover."""
    read: AttributeReader | None = None
    """Adds the directive's operations to the element. None for a structural directive, which `tree.py` reads."""
    prefixes: tuple[str, ...] = ()
    """An attribute that starts with one of these is this directive, with an argument or modifiers."""
    root_placement: Literal["component", "inner", "creates_inner"] = "component"
    """Its element when written on a root tag such as `<Label>`: the component, the inner `Label` if another attribute
    creates one, or an inner `Label` that is always created."""
    argument_kind: Literal["attribute", "event", "prop", "slot"] | None = None
    """Selects the completions after the colon of `v-name:`."""
    value_kind: ValueKind = "expression"
    """Selects the completions in the value."""
    snippet: str | None = VALUE_SNIPPET
    """The text that completion inserts after the name."""
    list_modifiers: Callable[[Target, str], list[str]] | None = None
    """Returns the modifiers to complete, given the element's type and the directive's argument."""
