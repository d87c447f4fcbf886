"""Finds the calls of the component's `Emit` method."""

from typing import TYPE_CHECKING, NamedTuple

from bridge.sharq.csharp.chains import flatten_chain
from bridge.sharq.csharp.members import get_field_text
from bridge.sharq.csharp.scopes import find_local_declaration
from bridge.sharq.csharp.search import find_tokens

if TYPE_CHECKING:
    from tree_sitter import Node

_MAX_LOCAL_DEPTH = 4


class LocalVariable(NamedTuple):
    name: str
    type: str | None
    """None for `var`, and for an implicitly typed parameter."""
    initializer: str | None
    is_item: bool
    """The variable iterates over `initializer`."""


class EmitCall(NamedTuple):
    name: str | None
    """None when it is computed."""
    type: str | None
    payload: str | None
    locals: list[LocalVariable]
    """The local variable that `payload` starts with, then the one that its initializer starts with, and so on."""


def read_emit_calls(root: Node, text: str) -> list[EmitCall]:
    calls = []
    for identifier in find_tokens(root, text, "Emit", "identifier"):
        function, type_argument = identifier, None
        if (parent := function.parent) and parent.type == "generic_name":
            function, type_argument = parent, text[parent.children[1].start_byte + 1 : parent.end_byte - 1]
        if (parent := function.parent) and parent.type == "member_access_expression":
            if parent.children[0].type not in ("this", "base"):
                continue
            function = parent
        call = function.parent
        if call is None or call.type != "invocation_expression":
            continue
        arguments = {
            get_field_text(argument, "name", text) or parameter: argument.children[-1]
            for parameter, argument in zip(
                ("name", "data"),
                [node for node in call.children[-1].named_children if node.type == "argument"],
                strict=False,
            )
        }
        if name_node := arguments.get("name"):
            payload = arguments.get("data")
            is_constant = [node.type for node in name_node.named_children] == ["string_literal_content"]
            name = text[name_node.start_byte + 1 : name_node.end_byte - 1] if is_constant else None
            payload_text = text[payload.start_byte : payload.end_byte] if payload else None
            calls.append(EmitCall(name, type_argument, payload_text, _find_locals(payload, text)))
    return calls


def _find_locals(value: Node | None, text: str) -> list[LocalVariable]:
    variables: list[LocalVariable] = []
    while value is not None and len(variables) < _MAX_LOCAL_DEPTH:
        chain = flatten_chain(value, text)
        declaration = find_local_declaration(value, chain.root, text) if chain.root_kind == "identifier" else None
        if declaration is None:
            break
        is_item, is_declarator = declaration.type == "foreach_statement", declaration.type == "variable_declarator"
        type_name = get_field_text(
            declaration.parent if is_declarator and declaration.parent else declaration, "type", text
        )
        value = declaration.child_by_field_name("right") if is_item else None
        if is_declarator and declaration.child_count > 1:
            value = declaration.children[-1]
        initializer = text[value.start_byte : value.end_byte] if value else None
        variables.append(
            LocalVariable(chain.root, None if type_name in ("", "var") else type_name, initializer, is_item)
        )
    return variables
