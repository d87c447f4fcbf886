"""Resolves the identifiers of a syntax tree to local variables or free names."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Node

FUNCTION_KINDS = frozenset(["lambda_expression", "anonymous_method_expression", "local_function_statement"])
_SCOPE_KINDS = FUNCTION_KINDS | {
    "block", "catch_clause", "for_statement", "foreach_statement", "query_expression", "switch_expression_arm",
    "using_statement",
}  # fmt: skip
_DECLARATION_KINDS = frozenset(
    [
        "parameter", "declaration_pattern", "declaration_expression", "variable_declarator", "from_clause",
        "let_clause", "catch_declaration", "recursive_pattern", "var_pattern", "tuple_pattern",
        "parenthesized_variable_designation",
    ]
)  # fmt: skip
CONSTANT_KINDS = frozenset(
    [
        "constant_pattern", "relational_pattern", "type_pattern", "generic_name", "qualified_name",
        "alias_qualified_name", "type_argument_list", "typeof_expression", "sizeof_expression", "default_expression",
        "nullable_type", "tuple_type", "string_literal", "interpolation_alignment_clause", "goto_statement",
    ]
)  # fmt: skip
"""Nodes that contain only types, constants or text."""


class Name(NamedTuple):
    """An identifier that is used as a value, or that starts a qualified name."""

    text: str
    start: int
    is_local: bool
    """It is declared inside the parsed code. Otherwise it may be a member or a variable of the template."""


class _Scope(NamedTuple):
    declared: set[str]
    outer: _Scope | None


def resolve_names(root: Node, text: str) -> tuple[dict[int, Name], set[str]]:
    """Return the names under `root` by offset, and the kinds of its nodes outside nested functions."""
    uses: list[tuple[int, int, _Scope | None]] = []
    kinds = set()
    pending = [(root, _Scope(set(), None), True)]
    while pending:
        parent, scope, is_top_level = pending.pop()
        kind = parent.type
        if is_top_level:
            kinds.add(kind)
        outer_scope = scope
        if kind in _SCOPE_KINDS:
            scope = _Scope(set(), scope)
            is_top_level = is_top_level and kind not in FUNCTION_KINDS
        for index, node in enumerate(parent.named_children):
            node_kind = node.type
            if node_kind not in ("identifier", "implicit_parameter"):
                if node_kind not in CONSTANT_KINDS and (node.named_child_count or node_kind.endswith("statement")):
                    pending.append((node, scope, is_top_level))
                continue
            start, end = node.byte_range
            field = parent.field_name_for_named_child(index)
            if _is_declaration(node, kind, field):
                (outer_scope if kind == "local_function_statement" else scope).declared.add(text[start:end])
            elif field not in ("name", "type") and not _is_type_or_label(node, parent, kind, field):
                uses.append((start, end, scope))
    names = {}
    for start, end, use_scope in sorted(uses, key=lambda use: use[0]):
        name = text[start:end]
        while use_scope is not None and name not in use_scope.declared:
            use_scope = use_scope.outer
        names[start] = Name(name, start, use_scope is not None)
    return names, kinds


def _is_declaration(node: Node, parent_kind: str, field: str | None) -> bool:
    if field == "name":
        return parent_kind in _DECLARATION_KINDS or parent_kind == "local_function_statement"
    if parent_kind in ("join_clause", "join_into_clause", "query_expression"):
        return node.prev_sibling is not None and node.prev_sibling.type in ("join", "into")
    return field == "parameters" or (field, parent_kind) == ("left", "foreach_statement")


def _is_type_or_label(node: Node, parent: Node, parent_kind: str, field: str | None) -> bool:
    match parent_kind:
        case "subpattern" | "labeled_statement":
            return True
        case "as_expression" | "is_expression":
            return field == "right"
        case "assignment_expression":
            return field == "left" and parent.parent is not None and parent.parent.type == "initializer_expression"
        case "anonymous_object_creation_expression" | "with_initializer":
            return node.next_sibling is not None and node.next_sibling.type == "="
    return False


def find_local_declaration(node: Node, name: str, text: str) -> Node | None:
    """Return the parameter, declarator or statement that declares the variable `name` in a scope around `node`."""
    while node.parent is not None and node.type != "declaration_list":
        pending, node = [node.parent], node.parent
        if node.type not in _SCOPE_KINDS and not node.type.endswith("_declaration"):
            continue
        while pending:
            parent = pending.pop()
            for index, child in enumerate(parent.named_children):
                if child.type not in ("identifier", "implicit_parameter"):
                    pending += [child] * (child.type not in _SCOPE_KINDS and child.type != "declaration_list")
                elif text[child.start_byte : child.end_byte] == name and _is_declaration(
                    child, parent.type, parent.field_name_for_named_child(index)
                ):
                    return parent
    return None
