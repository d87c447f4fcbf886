"""Infers the types of simple expressions from the script's declarations. None means unknown."""

from collections.abc import Mapping

from bridge.sharq.csharp.chains import Step, remove_this
from bridge.sharq.csharp.expressions import Expression, read_expression
from bridge.sharq.csharp.members import TYPE_KINDS, get_field_text
from bridge.sharq.csharp.script import Script
from bridge.sharq.csharp.type_names import get_item_type, get_value_type

type Variables = Mapping[str, str | None]

_STRING_KINDS = ("string_literal", "verbatim_string_literal", "interpolated_string_expression")
_MAX_INT_DIGITS = 9
# The methods of System.Linq.Enumerable whose result has the item type of their receiver.
_ITEM_PRESERVING_METHODS = frozenset(
    ["Where", "OrderBy", "OrderByDescending", "ThenBy", "Take", "Skip", "Distinct", "ToList"]
)


def infer_declared_type(text: str, script: Script, variables: Variables) -> str | None:
    """Return the type of `text`, without unwrapping a `Prop<T>`."""
    parsed = read_expression(text)
    if parsed.chain is None:
        return None
    root, root_kind, _, steps = remove_this(parsed.chain)
    if root_kind != "identifier":
        return None if steps else _infer_operand_type(parsed)
    is_called = bool(steps) and steps[0].kind == "call"
    if root in variables:
        current_type = variables[root]
    elif member := script.members.get(root):
        if member.kind in TYPE_KINDS:
            return member.name if member.kind == "enum" and len(steps) == 1 else None
        current_type = member.type if (member.kind == "method") == is_called else None
    else:
        return None
    for step in steps:
        if current_type and step.kind != "call":
            current_type = infer_step_type(current_type, step, script)
    return current_type


def infer_value_type(text: str, script: Script, variables: Variables) -> str | None:
    """Return the type of `text`, or T if that is a `Prop<T>`."""
    type_name = infer_declared_type(text, script, variables)
    return get_value_type(type_name) or type_name


def _infer_operand_type(parsed: Expression) -> str | None:
    node = parsed.node
    assert node is not None
    if node.type == "prefix_unary_expression" and node.children[0].type in ("!", "-"):
        if node.children[0].type == "!":
            return "bool"
        node = node.children[1]
    text = parsed.get_node_text(node)
    match node.type:
        case "boolean_literal":
            return "bool"
        case "integer_literal":
            return "int" if text.isdigit() and len(text) <= _MAX_INT_DIGITS else None
        case "real_literal":
            return {"f": "float", "m": "decimal"}.get(text[-1].lower(), "double")
        case "object_creation_expression":
            return get_field_text(node, "type", parsed.source)
        case "array_creation_expression":
            return get_field_text(node.named_children[0], "type", parsed.source) + "[]"
        case "implicit_array_creation_expression":
            item_types = {_infer_operand_type(parsed._replace(node=item)) for item in node.children[-1].named_children}
            return f"{item_types.pop()}[]" if len(item_types) == 1 and None not in item_types else None
    return "string" if node.type in _STRING_KINDS else None


def infer_step_type(owner: str, step: Step, script: Script) -> str | None:
    """Return the type of a member or an element of `owner`. For a method, return its return type."""
    member = step.name
    if inner_type := get_value_type(owner):
        if member in ("Value", "Peek"):
            return inner_type
        owner = inner_type
    if step.kind == "index":
        return get_item_type(owner)
    if member == "ToString":
        return "string"
    if owner in script.nested:
        nested_member = script.nested[owner].get(member)
        return nested_member.type if nested_member else None
    item_type = get_item_type(owner)
    if member in ("Count", "Length") and (item_type or owner == "string"):
        return "int"
    return f"IEnumerable<{item_type}>" if item_type and member in _ITEM_PRESERVING_METHODS else None
