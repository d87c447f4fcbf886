"""Parses C# with tree-sitter, and locates syntax errors."""

import re
import threading
from time import thread_time
from typing import TYPE_CHECKING, NamedTuple

from bridge.catalogue import script as messages

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_ENDS_MID_STATEMENT = re.compile(r'[\w)"]\s*\n\s*\Z')
# A parser may only be used by the thread that created it.
_thread_state = threading.local()


class ParseError(NamedTuple):
    start: int
    end: int
    description: str


def _create_parser() -> Parser:
    # Imported on first use: a style edit does not parse C#.
    import tree_sitter
    import tree_sitter_c_sharp

    return tree_sitter.Parser(tree_sitter.Language(tree_sitter_c_sharp.language()))


def parse_csharp(text: str) -> Node:
    """Return the root of the syntax tree. Its byte offsets equal character offsets in `text`."""
    if not hasattr(_thread_state, "parser"):
        _thread_state.parser = _create_parser()
    if not text.isascii():
        text = _NOT_ASCII.sub(_get_ascii_placeholder, text)
    # For each unterminated comment, the lexer would scan to the end of the text.
    if "/*" in text:
        closed, end, rest = text.rpartition("*/")
        text = closed + end + rest.replace("/*", "/`")
    parser: Parser = _thread_state.parser
    data = memoryview(text.encode())
    timeout = _ParseTimeout()
    try:
        return parser.parse(lambda offset, _: data[offset:], progress_callback=timeout.has_expired).root_node
    except ValueError:
        parser.reset()
        return parser.parse(data[: timeout.offset]).root_node


class _ParseTimeout:
    """Cancels a parse that exhausts its CPU time budget, because error recovery can take quadratic time.

    The budget starts at `BUDGET_SECONDS`, and each parsed byte adds `SECONDS_PER_BYTE`, up to `BUDGET_SECONDS`.
    Valid code uses about 2% of the per-byte budget.
    """

    BUDGET_SECONDS = 0.25
    SECONDS_PER_BYTE = 20e-6
    # Limits the cost of one pause, such as a garbage collection, so that it cannot cancel a parse.
    MAX_SECONDS_PER_CALLBACK = 0.01

    def __init__(self) -> None:
        self.offset = 0
        self._remaining_seconds = self.BUDGET_SECONDS
        self._clock = thread_time()

    def has_expired(self, offset: int, _has_error: bool) -> bool:
        offset, clock = max(offset, self.offset), thread_time()
        added_seconds = (offset - self.offset) * self.SECONDS_PER_BYTE
        self._remaining_seconds = min(self._remaining_seconds + added_seconds, self.BUDGET_SECONDS) - min(
            clock - self._clock, self.MAX_SECONDS_PER_CALLBACK
        )
        self.offset, self._clock = offset, clock
        return self._remaining_seconds < 0


def _get_ascii_placeholder(character: re.Match[str]) -> str:
    """Return an ASCII character of the same lexical class as `character`."""
    if character[0].isspace() or character[0] == "\ufeff":
        return " "
    return "x" if ("x" + character[0]).isidentifier() else "`"


def find_parse_errors(root: Node, text: str) -> list[ParseError]:
    """Return the syntax errors under `root`, in source order."""
    errors = []
    pending = [root]
    while pending:
        node = pending.pop()
        if node.is_missing:
            pattern = messages.NAME_OR_VALUE_MISSING if node.is_named else messages.TOKEN_MISSING
            errors.append(ParseError(node.start_byte, node.start_byte, pattern.format(token=node.type)))
        elif invalid_children := [child for child in node.children if child.has_error]:
            pending.extend(reversed(invalid_children))
        else:
            excerpt = text[node.start_byte : node.end_byte].partition("\n")[0][:40]
            pattern = messages.TOKEN_UNEXPECTED
            if _ENDS_MID_STATEMENT.search(text, max(node.start_byte - 80, 0), node.start_byte):
                pattern = messages.TOKEN_UNEXPECTED_AFTER_STATEMENT
            errors.append(ParseError(node.start_byte, node.start_byte + len(excerpt), pattern.format(token=excerpt)))
    return errors
