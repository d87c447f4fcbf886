"""Finds the variables that a condition declares."""

from functools import lru_cache
from typing import TYPE_CHECKING

from bridge.sharq.csharp.expressions import read_expression

if TYPE_CHECKING:
    from tree_sitter import Node

_DECLARATION_KINDS = frozenset(
    [
        "declaration_expression", "declaration_pattern", "parenthesized_variable_designation", "recursive_pattern",
        "var_pattern",
    ]
)  # fmt: skip
_NESTED_SCOPE_KINDS = frozenset(
    ["anonymous_method_expression", "lambda_expression", "query_expression", "switch_expression_arm"]
)


@lru_cache(maxsize=1024)
def find_pattern_variables(raw_text: str) -> tuple[str, ...]:
    """Return the pattern and `out` variables of the template expression `raw_text` that are in scope after it."""
    parsed = read_expression(raw_text)
    return list_declared_variables(parsed.node, parsed.source) if parsed.node else ()


def list_declared_variables(root: Node, text: str) -> tuple[str, ...]:
    """Return the variables that the pattern or expression `root` declares in the enclosing scope."""
    names = []
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type in _DECLARATION_KINDS:
            names += [text[name.start_byte : name.end_byte] for name in node.children_by_field_name("name")]
        pending += [child for child in node.named_children if child.type not in _NESTED_SCOPE_KINDS]
    return tuple(sorted(set(names) - {"_"}))
