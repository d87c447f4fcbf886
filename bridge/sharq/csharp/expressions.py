"""Parses a template's expressions and handlers as C#."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from bridge.catalogue import script as messages
from bridge.sharq.csharp import parser
from bridge.sharq.csharp.chains import Chain, create_path_chain, flatten_chain
from bridge.sharq.csharp.lexer import split_outside_brackets, to_csharp
from bridge.sharq.csharp.members import get_field_text
from bridge.sharq.csharp.parser import ParseError
from bridge.sharq.csharp.scopes import Name, resolve_names
from bridge.sharq.names import KEYWORDS

if TYPE_CHECKING:
    from tree_sitter import Node

MAX_LENGTH = 10_000

_EXPRESSION_WRAPPER, _STATEMENTS_WRAPPER = ("_=(", "\n);"), ("async void M(){", "\n}")
_MAX_TYPE_ARGUMENTS = 8


class Expression(NamedTuple):
    text: str
    """The expression converted to C#."""
    kind: str
    """The grammar's name for its outermost node, or `path` for a name with members after it."""
    error: ParseError | None = None
    chain: Chain | None = None
    """The expression as a root and its steps. None for statements and for an invalid expression."""
    node: Node | None = None
    """The expression, or the block of the statements. None for an invalid expression and a plain dotted name."""
    source: str = ""
    """The text that the offsets of `node` and `names` refer to."""
    names: dict[int, Name] = {}  # noqa: RUF012
    node_kinds: frozenset[str] = frozenset()
    """The kinds of the nodes outside lambdas."""

    def get_free_names(self) -> list[str]:
        return [name.text for name in self.names.values() if not name.is_local]

    def get_node_text(self, node: Node) -> str:
        return self.source[node.start_byte : node.end_byte]


class Lambda(NamedTuple):
    parameters: tuple[tuple[str, str], ...]
    """Names and types; a type may be empty."""
    body: str
    is_async: bool
    has_block: bool


@lru_cache(maxsize=4096)
def read_expression(raw_text: str) -> Expression:
    # Most expressions are a name and its members, which need no parser.
    names = raw_text.split(".")
    if all(map(str.isidentifier, names)) and KEYWORDS.isdisjoint(names) and len(raw_text) <= MAX_LENGTH:
        return Expression(
            raw_text, "path", None, create_path_chain(names), None, raw_text, {0: Name(names[0], 0, False)}
        )
    return _parse_wrapped(to_csharp(raw_text), _EXPRESSION_WRAPPER)


@lru_cache(maxsize=4096)
def read_statements(raw_text: str) -> Expression:
    text = to_csharp(raw_text).rstrip()
    if text.endswith("}") and (block := _parse_wrapped(text, _STATEMENTS_WRAPPER)).error is None:
        return block
    parsed = _parse_wrapped(text if text.endswith(";") else text + ";", _STATEMENTS_WRAPPER)
    if parsed.error and read_expression(raw_text).error is None:
        return parsed._replace(error=ParseError(0, len(text), messages.HANDLER_NOT_STATEMENT))
    return parsed


def parse_expression(text: str) -> tuple[Node, str]:
    """Return the node of the valid C# expression `text`, and the wrapped text that its offsets refer to."""
    wrapped = text.join(_EXPRESSION_WRAPPER)
    return _find_wrapper_node(
        parser.parse_csharp(wrapped), len(_EXPRESSION_WRAPPER[0]), len(wrapped) - 1
    ).named_children[0], wrapped


def read_lambda(parsed: Expression) -> Lambda:
    node, source = parsed.node, parsed.source
    assert node is not None
    head = node.child_by_field_name("parameters")
    if head is not None and head.type == "parameter_list":
        parameter_nodes = [child for child in head.named_children if child.type == "parameter"]
        parameters = [
            (get_field_text(parameter, "name", source) or "_", get_field_text(parameter, "type", source))
            for parameter in parameter_nodes
        ]
    else:
        parameters = [(get_field_text(node, "parameters", source), "")]
    is_async = any(parsed.get_node_text(child) == "async" for child in node.children if child.type == "modifier")
    return Lambda(tuple(parameters), get_field_text(node, "body", source), is_async, node.children[-1].type == "block")


def split_arguments(text: str) -> list[tuple[int, str]]:
    """Split `text` at each top-level comma that does not separate type arguments. A part may start with a key."""
    parts = split_outside_brackets(text, ",")
    index = 0
    while index < len(parts) - 1:
        start, part = parts[index]
        for last_index in range(index + 1, min(index + _MAX_TYPE_ARGUMENTS, len(parts))) if "<" in part else ():
            end = parts[last_index][0] + len(parts[last_index][1])
            if _is_type_argument_separator(text[start:end], len(part)):
                parts[index : last_index + 1] = [(start, text[start:end])]
                break
        else:
            index += 1
    return parts


def _is_type_argument_separator(text: str, offset: int) -> bool:
    """Return whether the first comma after `offset` is in a list of type arguments."""
    head = to_csharp(text[:offset])
    wrapped = f"F({to_csharp(text)});"
    comma = wrapped.find(",", len(head) + 2)
    node = parser.parse_csharp(wrapped).descendant_for_byte_range(comma, comma + 1)
    return node is not None and node.parent is not None and node.parent.type == "type_argument_list"


def _find_wrapper_node(root: Node, start: int, end: int) -> Node:
    """Return the node of the wrapper's brackets, or an ancestor if the wrapped text has unbalanced brackets."""
    return root.named_descendant_for_byte_range(start - 1, end) or root


def _parse_wrapped(text: str, wrapper: tuple[str, str]) -> Expression:
    if len(text) > MAX_LENGTH:
        return Expression(text, "", ParseError(0, 0, messages.EXPRESSION_TOO_LONG.format(limit=MAX_LENGTH)))
    wrapped = text.join(wrapper)
    prefix_length = len(wrapper[0])
    root = parser.parse_csharp(wrapped)
    content = _find_wrapper_node(root, prefix_length, prefix_length + len(text) + 2)
    if root.has_error or content.type != ("block" if wrapper is _STATEMENTS_WRAPPER else "parenthesized_expression"):
        start, end, description = parser.find_parse_errors(root, wrapped)[0] if root.has_error else (0, 0, "")
        # An error in the wrapper, or at a `!`, is reported for the whole expression.
        if not prefix_length <= start <= end <= prefix_length + len(text) or description.startswith("'!' is"):
            start, end, description = prefix_length, prefix_length + len(text), messages.EXPRESSION_INCOMPLETE
        return Expression(text, "", ParseError(start - prefix_length, end - prefix_length, description))
    names, node_kinds = resolve_names(content, wrapped)
    if wrapper is _STATEMENTS_WRAPPER:
        return Expression(text, "block", None, None, content, wrapped, names, frozenset(node_kinds))
    node = content.children[1]
    chain = flatten_chain(node, wrapped)
    is_path = chain.root_kind in ("identifier", "this") and all(
        step.kind == "member" and not step.is_conditional and not step.is_generic for step in chain.steps
    )
    kind = "path" if is_path and node.type != "this" else node.type
    return Expression(text, kind, None, chain, node, wrapped, names, frozenset(node_kinds))
