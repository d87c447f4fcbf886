"""Expands `[CreateProperty]`: the field becomes a `Prop<T>`, and gets a plain companion for Unity's tools."""

from typing import TYPE_CHECKING, NamedTuple

from bridge.catalogue import script as messages
from bridge.diagnostics import Reporter
from bridge.sharq.csharp.companions import declare_companions
from bridge.sharq.csharp.members import Member, get_field_text
from bridge.sharq.csharp.type_names import get_value_type, is_prop, parse_type

if TYPE_CHECKING:
    from tree_sitter import Node

_UXML_ATTRIBUTE_NAMES = ("UxmlAttribute", "UxmlAttributeAttribute")


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str


class _CreatePropertyAttribute(NamedTuple):
    node: Node
    default: str | None
    unity_text: str
    """The attribute's text without the `default:` and `validate:` arguments, which Unity rejects."""


def expand_create_property(
    declaration: Node, declared_members: list[Member], text: str, members: dict[str, Member], reporter: Reporter
) -> list[Edit]:
    """Return the edits for a `declaration` that has attributes, and update `members` to match."""
    parts = declaration.named_children
    attribute_lists = [part for part in parts if part.type == "attribute_list"]
    attributes = [node for attribute_list in attribute_lists for node in attribute_list.named_children]
    create_attribute = next(filter(None, (_parse_create_property(attribute, text) for attribute in attributes)), None)
    uxml_attribute = next(
        (node for node in attributes if _get_attribute_name(node, text) in _UXML_ATTRIBUTE_NAMES), None
    )
    first_member = declared_members[0]
    should_expand = create_attribute is not None and _is_expandable(first_member)
    if uxml_attribute and not should_expand and get_value_type(first_member.type):
        reporter.add_diagnostic(messages.UXML_ATTRIBUTE_ON_PROP, first_member.span, name=first_member.name)
    if create_attribute is None or declaration.has_error:
        return []
    attribute_edit = Edit(create_attribute.node.start_byte, create_attribute.node.end_byte, create_attribute.unity_text)
    if first_member.kind != "field":
        return [attribute_edit]
    variables = next(part for part in parts if part.type == "variable_declaration")
    type_node, *declarators = (node for node in variables.named_children if not node.is_extra)
    is_reactive = get_value_type(first_member.type) is not None
    should_wrap = should_expand and not is_reactive
    removed = [create_attribute.node, uxml_attribute] if uxml_attribute else [create_attribute.node]
    edits = _remove_attributes(attribute_lists, removed, text) if should_expand else [attribute_edit]
    uxml_arguments = _get_arguments(uxml_attribute, text) if uxml_attribute else None
    if should_wrap:
        edits.append(Edit(type_node.start_byte, type_node.end_byte, f"Prop<{first_member.type}>"))
    for member, declarator in zip(declared_members, declarators, strict=False):
        edits += _build_initializer_edits(
            declarator, text, create_attribute.default, should_wrap=should_wrap, was_prop=is_prop(first_member.type)
        )
        if should_wrap:
            members[member.name] = member._replace(type=f"Prop<{member.type}>")
        if should_expand:
            # Insert on the field's line, to preserve the script's line numbers.
            companions = declare_companions(members[member.name], create_attribute.unity_text, uxml_arguments, members)
            edits.append(Edit(declaration.end_byte, declaration.end_byte, companions))
        elif not is_reactive:
            reporter.add_diagnostic(messages.FIELD_NOT_REACTIVE, member.span, name=member.name, type_name=member.type)
    return edits


def _is_expandable(member: Member) -> bool:
    return (
        member.kind == "field"
        and _is_simple_type(member.type)
        and "public" in member.modifiers
        and not {"static", "const"}.intersection(member.modifiers)
        and (is_prop(member.type) or get_value_type(member.type) is None)
    )


def _is_simple_type(type_name: str) -> bool:
    """Return whether `type_name` has the form `Word` or `Word<Word, …>`."""
    name, qualifier, arguments = parse_type(type_name)
    return name.isidentifier() and not qualifier and all(map(str.isidentifier, arguments))


def _is_empty_creation(value: Node) -> bool:
    is_creation = value.type in ("object_creation_expression", "implicit_object_creation_expression")
    return is_creation and value.children[-1].type == "argument_list" and not value.children[-1].named_child_count


def _get_arguments(attribute: Node, text: str) -> str:
    arguments = attribute.named_children[-1].named_children if text[attribute.end_byte - 1] == ")" else ()
    return ", ".join(text[node.start_byte : node.end_byte] for node in arguments if not node.is_extra)


def _parse_create_property(attribute: Node, text: str) -> _CreatePropertyAttribute | None:
    name = get_field_text(attribute, "name", text)
    if _get_attribute_name(attribute, text) not in ("CreateProperty", "CreatePropertyAttribute"):
        return None
    default = None
    unity_arguments = []
    for argument in attribute.named_children[-1].named_children if text[attribute.end_byte - 1] == ")" else ():
        label = get_field_text(argument, "name", text).lower()
        if label == "default":
            value = argument.named_children[-1]
            default = text[value.start_byte : value.end_byte]
        elif label != "validate" and not argument.is_extra:
            unity_arguments.append(text[argument.start_byte : argument.end_byte])
    return _CreatePropertyAttribute(
        attribute, default, f"{name}({', '.join(unity_arguments)})" if unity_arguments else name
    )


def _get_attribute_name(attribute: Node, text: str) -> str:
    return get_field_text(attribute, "name", text).rpartition(".")[2]


def _remove_attributes(attribute_lists: list[Node], removed: list[Node], text: str) -> list[Edit]:
    """Return edits that delete the `removed` attributes, and the brackets of a list that becomes empty."""
    edits = []
    for attribute_list in attribute_lists:
        attributes = [node for node in attribute_list.named_children if node.type == "attribute"]
        remaining = [text[node.start_byte : node.end_byte] for node in attributes if node not in removed]
        if not remaining:
            edits.append(Edit(*attribute_list.byte_range, ""))
        elif len(remaining) < len(attributes):
            edits.append(Edit(attributes[0].start_byte, attributes[-1].end_byte, ", ".join(remaining)))
    return edits


def _build_initializer_edits(
    declarator: Node, text: str, default: str | None, *, should_wrap: bool, was_prop: bool
) -> list[Edit]:
    value = declarator.named_children[-1] if declarator.child_count > 1 else None
    end = declarator.end_byte
    if value is None:
        if should_wrap or was_prop:
            return [Edit(end, end, f" = new({default or ''})")]
        return [Edit(end, end, f" = {default}")] if default else []
    if should_wrap:
        return [Edit(value.start_byte, value.start_byte, "new("), Edit(end, end, ")")]
    if was_prop and default and _is_empty_creation(value):
        return [Edit(value.start_byte, end, f"new({default})")]
    return []
