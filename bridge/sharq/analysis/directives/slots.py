"""`v-slot`: assigns each child of a component to a slot, and declares the slot props that it uses."""

import re
from typing import NamedTuple

from bridge.catalogue import template as messages
from bridge.sharq.analysis.context import Context, Scope, SlotProps, format_excerpt, get_value_subspan
from bridge.sharq.analysis.directive import Directive
from bridge.sharq.analysis.target import Target
from bridge.sharq.csharp.lexer import split_outside_brackets
from bridge.sharq.ir import Local
from bridge.sharq.names import IDENTIFIER, is_identifier, normalize_name
from bridge.sharq.parse.markup import Attribute, Tag, Text

# `item`, `Quest item`, `item: quest` or `Quest item: quest`.
_ENTRY = re.compile(rf"(?:([\w.<>\[\]?]++)\s++)?({IDENTIFIER})(?:\s*+:\s*+({IDENTIFIER}))?")


class SlotContent(NamedTuple):
    variable: str
    children: list[Tag | Text]
    scopes: list[Scope]
    """The slot props in scope for each entry of `children`."""


def find_slot_attribute(tag: Tag) -> Attribute | None:
    for name, attribute in tag.attributes.items():
        if name.startswith("v-slot"):
            return attribute
    return None


def group_by_slot(
    context: Context, tag: Tag, target: Target, parent_attribute: Attribute | None
) -> dict[str, SlotContent]:
    """Group the children of `tag` by slot. `parent_attribute`, its own `v-slot`, covers children without one."""
    contents: dict[str, SlotContent] = {}
    slots_by_attribute: dict[Attribute | None, tuple[str, Scope]] = {}
    slot_attribute = None
    for child in tag.children:
        if not isinstance(child, Tag):
            slot_attribute = parent_attribute
        elif child_attribute := find_slot_attribute(child):
            slot_attribute = child_attribute
        elif "v-else" not in child.attributes and "v-else-if" not in child.attributes:
            slot_attribute = parent_attribute
        if slot_attribute not in slots_by_attribute:
            name, pattern = (
                _parse_slot_attribute(context, target, slot_attribute) if slot_attribute else ("default", "")
            )
            if name not in contents:
                contents[name] = SlotContent(context.allocate_variable("slot"), [], [])
            slots_by_attribute[slot_attribute] = (
                name,
                _build_slot_scope(context, target, slot_attribute, name, pattern, contents[name].variable)
                if slot_attribute
                else {},
            )
        name, scope = slots_by_attribute[slot_attribute]
        contents[name].children.append(child)
        contents[name].scopes.append(scope)
    return contents


def _parse_slot_attribute(context: Context, target: Target, slot_attribute: Attribute) -> tuple[str, str]:
    """Return the slot's name and the pattern of its props."""
    name, value = slot_attribute.name.partition(":")[2], (slot_attribute.value or "").strip()
    slots = target.inheritance_chain[0]["slots"] if target.inheritance_chain else None
    span = slot_attribute.get_word_span(name)
    if not name:
        # In `v-slot="x"`, x is a slot name, unless there is no such slot and the default slot has props.
        is_props_pattern = value.startswith("{") or (slots is not None and value not in slots and slots.get("default"))
        name, value = ("default", value) if is_props_pattern or not value else (value, "")
        span = slot_attribute.value_span
    if slots is not None and name not in slots:
        if declared_name := next((slot for slot in slots if normalize_name(slot) == normalize_name(name)), None):
            return declared_name, value
        if name != "default":
            suggestion = context.suggest_name(name, slots)
            context.reporter.add_diagnostic(
                messages.SLOT_UNKNOWN, span, tag=target.name, name=name, replacement=suggestion
            )
    return name, value


def _build_slot_scope(
    context: Context, target: Target, slot_attribute: Attribute, slot: str, pattern: str, owner: str
) -> Scope:
    if not pattern:
        return {}
    prop_types = None
    if target.inheritance_chain:
        component = target.inheritance_chain[0]
        prop_types = {
            name: context.import_type(prop_type, component)
            for name, prop_type in component["slots"].get(slot, {}).items()
        }
    if is_identifier(pattern):
        return {pattern: SlotProps(owner, prop_types or {})}
    start = (slot_attribute.value or "").index(pattern) + 1
    entries = split_outside_brackets(pattern[1:-1], ",") if pattern[0] + pattern[-1] == "{}" else [(-1, "?")]
    scope: Scope = {}
    for offset, text in entries:
        entry = _ENTRY.fullmatch(text)
        if entry is None or not is_identifier(entry[3] or entry[2]):
            if text:
                context.reporter.add_diagnostic(
                    messages.SLOT_PATTERN_INVALID, slot_attribute.value_span, value=format_excerpt(pattern)
                )
            continue
        annotation, name, local = entry[1], entry[2], entry[3] or entry[2]
        declared_prop = next((prop for prop in prop_types or () if normalize_name(prop) == normalize_name(name)), None)
        if prop_types is not None and declared_prop is None:
            span, suggestion = (
                get_value_subspan(slot_attribute, start + offset + entry.start(2), len(name)),
                context.suggest_name(name, prop_types),
            )
            context.reporter.add_diagnostic(
                messages.SLOT_PROP_UNKNOWN, span, slot=slot, tag=target.name, name=name, replacement=suggestion
            )
        type_name = annotation or (prop_types[declared_prop] if prop_types and declared_prop else "object")
        scope[local] = Local(local, owner, "slot", declared_prop or name, type_name)
    return scope


V_SLOT = Directive(
    "v-slot",
    "Puts this content into a slot of the enclosing component. `#name` is short for `v-slot:name`.",
    prefixes=("v-slot",),
    argument_kind="slot",
    value_kind="slot_props",
    snippet=None,
    root_placement="inner",
)
