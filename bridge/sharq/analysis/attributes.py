"""Dispatches each attribute of an element to its directive, or to `settings.py`."""

from functools import lru_cache

from bridge.catalogue import template as messages
from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.controls import finish_control
from bridge.sharq.analysis.directive import AttributeReader
from bridge.sharq.analysis.directives.registry import DIRECTIVES, find_directive
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.analysis.settings import read_setting
from bridge.sharq.parse.markup import Attribute

READERS = {directive.name: directive.read for directive in DIRECTIVES if directive.read and not directive.prefixes}
"""The reader of each directive that takes no argument and no modifiers."""


def is_ignored(name: str) -> bool:
    """Return whether the attribute `name` adds no operation: it is a structural directive, or has no meaning."""
    if directive := find_directive(name):
        return directive.read is None
    return name == "key" or name.startswith(("$", "xmlns"))


def read_attributes(context: Context, builder: ElementBuilder) -> None:
    is_control = builder.target.is_control
    for name, attribute in builder.tag.attributes.items():
        if read := _select_reader(name, is_control):
            read(context, builder, attribute)
    finish_control(context, builder)


@lru_cache(maxsize=1024)
def _select_reader(name: str, is_control: bool) -> AttributeReader | None:
    if is_ignored(name):
        return None
    # On a component, `Class` or `Style` may be a prop.
    if is_control and (reader := READERS.get(name.lower())):
        return reader
    if directive := find_directive(name):
        return directive.read
    return _report_unknown_directive if name.startswith("v-") else _read_static_setting


def _read_static_setting(context: Context, builder: ElementBuilder, attribute: Attribute) -> None:
    # A bound value replaces a static one, in either order.
    if f":{attribute.name}" not in builder.tag.attributes:
        read_setting(context, builder, attribute)


def _report_unknown_directive(context: Context, builder: ElementBuilder, attribute: Attribute) -> None:
    names = [directive.name for directive in DIRECTIVES if directive.name.startswith("v-")]
    suggestion = context.suggest_name(attribute.name, names)
    context.reporter.add_diagnostic(
        messages.DIRECTIVE_UNKNOWN, attribute.name_span, name=attribute.name, replacement=suggestion
    )
