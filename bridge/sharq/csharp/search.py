"""Finds nodes in a large syntax tree without visiting all of it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node


def find_tokens(root: Node, text: str, token: str, kind: str, followed_by: str = "") -> Iterator[Node]:
    """Yield each node of type `kind` under `root` whose text is `token`."""
    start = root.start_byte
    while (start := text.find(token + followed_by, start, root.end_byte)) >= 0:
        node = root.named_descendant_for_byte_range(start, start + len(token))
        if node is not None and node.type == kind and node.byte_range == (start, start + len(token)):
            yield node
        start += len(token)


def find_null_comparison_operand(null: Node) -> Node | None:
    """Return `x` if the literal `null` is part of `x == null`, `null != x`, `x is null` or `x is not null`."""
    parent = null.parent
    if parent is not None and parent.type == "binary_expression" and parent.children[1].type in ("==", "!="):
        return parent.children[0 if parent.children[-1] == null else -1]
    while parent is not None and parent.type in ("constant_pattern", "negated_pattern"):
        parent = parent.parent
    return parent.children[0] if parent is not None and parent.type == "is_pattern_expression" else None
