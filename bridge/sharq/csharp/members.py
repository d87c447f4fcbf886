"""Reads C# member declarations."""

import re
from typing import TYPE_CHECKING, Literal, NamedTuple

from bridge.diagnostics import Span

if TYPE_CHECKING:
    from tree_sitter import Node

type Kind = Literal["field", "property", "event", "method", "class", "struct", "enum"]

_KINDS: dict[str, Kind] = {
    "field_declaration": "field",
    "event_field_declaration": "event",
    "property_declaration": "property",
    "method_declaration": "method",
    "class_declaration": "class",
    "record_declaration": "class",
    "interface_declaration": "class",
    "delegate_declaration": "class",
    "struct_declaration": "struct",
    "enum_declaration": "enum",
}
TYPE_KINDS = ("class", "struct", "enum")


class Member(NamedTuple):
    name: str
    kind: Kind
    type: str
    """For a method, the return type."""
    modifiers: list[str]
    span: Span
    """The span of the name."""
    type_start: int = -1
    setter: Literal["none", "private", "any"] = "none"
    parameters: tuple[tuple[str, str], ...] = ()
    """Names and types."""
    required_count: int = 0
    """The number of parameters without a default value."""
    backing_field: str = ""
    """For the bindable companion of a `[CreateProperty]` field, that field's name."""


def read_declared_members(node: Node, text: str, file_offset: int) -> list[Member]:
    """Return the members that `node` declares. `file_offset` converts an offset in `text` to a source offset."""
    kind = _KINDS.get(node.type)
    if kind is None:
        return []
    children = node.named_children
    modifiers = [text[child.start_byte : child.end_byte] for child in children if child.type == "modifier"]
    setter: Literal["none", "private", "any"] = "none"
    parameters: list[tuple[str, str]] = []
    required_count = 0
    if kind in ("field", "event"):
        declaration = next((child for child in reversed(children) if child.type == "variable_declaration"), None)
        if declaration is None:
            return []
        type_node: Node | None
        type_node, *declarators = declaration.named_children
        names = [declarator.child_by_field_name("name") for declarator in declarators]
        if kind == "field" and "readonly" not in modifiers and "const" not in modifiers:
            setter = "any"
    else:
        type_node = node.child_by_field_name("returns" if kind == "method" else "type")
        names = [node.child_by_field_name("name")]
        if kind == "property":
            setter = _get_setter_access(node, text)
        elif kind == "method" and (parameter_list := node.child_by_field_name("parameters")):
            for parameter in parameter_list.named_children:
                if parameter.type == "parameter":
                    parameters.append(
                        (get_field_text(parameter, "name", text), get_field_text(parameter, "type", text))
                    )
                    required_count += all(child.type != "=" for child in parameter.children)
    type_name = text[type_node.start_byte : type_node.end_byte] if type_node else ""
    if " " in type_name or "\n" in type_name:
        type_name = re.sub(r" (?=[<>\[\],])|(?<=[<\[]) ", "", " ".join(type_name.split()))
    details = (type_node.start_byte + file_offset if type_node else -1, setter, tuple(parameters), required_count)
    members = []
    for name in names:
        if name is not None:
            start, end = name.byte_range
            members.append(
                Member(
                    text[start:end], kind, type_name, modifiers, Span(start + file_offset, end + file_offset), *details
                )
            )
    return members


def get_field_text(node: Node, field: str, text: str) -> str:
    child = node.child_by_field_name(field)
    return text[child.start_byte : child.end_byte] if child else ""


def _get_setter_access(declaration: Node, text: str) -> Literal["none", "private", "any"]:
    accessors = declaration.child_by_field_name("accessors")
    for accessor in accessors.named_children if accessors else ():
        if get_field_text(accessor, "name", text) == "set":
            return "private" if any(child.type == "modifier" for child in accessor.children) else "any"
    return "none"
