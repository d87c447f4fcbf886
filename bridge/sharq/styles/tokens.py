"""tinycss2's tokens, with the range of text that each one covers."""

import re
from typing import Any

from tinycss2 import parse_component_value_list

from bridge.catalogue import style as messages
from bridge.sharq.styles.diagnostics import StyleDiagnostic

type Token = Any
type LocatedToken = tuple[Token, int, int]

TRIVIA_TYPES = frozenset({"whitespace", "comment"})
_LINE_BREAK = re.compile(r"\\?[\n\r\f]")


class StyleSyntaxError(Exception):
    """Aborts the check of one statement, where continuing would report only cascading errors."""

    def __init__(self, diagnostic: StyleDiagnostic) -> None:
        self.diagnostic = diagnostic


def tokenize_css(text: str) -> list[LocatedToken]:
    if (null_index := text.find("\0")) >= 0:  # tinycss2 would parse it as an identifier character.
        raise StyleSyntaxError(StyleDiagnostic(messages.UNEXPECTED_TOKEN, null_index, null_index + 1))
    # On one line a column is an offset. The semicolon stays at the top level only if every bracket closes.
    line = text if text.isprintable() else _LINE_BREAK.sub(_get_line_break_placeholder, text)
    try:
        tokens = parse_component_value_list(line + ";")
    except ValueError:  # An integer of thousands of digits.
        raise StyleSyntaxError(StyleDiagnostic(messages.UNEXPECTED_TOKEN, 0, len(text))) from None
    last_token = tokens.pop()
    if last_token.type != "literal":
        start = min(last_token.source_column, len(text)) - 1
        if last_token.type == "error" or last_token.type == "function" or last_token.type.endswith("block"):
            raise StyleSyntaxError(StyleDiagnostic(messages.UNCLOSED_BRACKET, start, len(text)))
        raise StyleSyntaxError(StyleDiagnostic(messages.UNEXPECTED_TOKEN, start, len(text)))
    return _locate_tokens(tokens, len(text))


def get_arguments(function: Token, end: int) -> list[LocatedToken]:
    return _locate_tokens(function.arguments, end - 1)


def remove_trivia(tokens: list[LocatedToken]) -> list[LocatedToken]:
    return [located for located in tokens if located[0].type not in TRIVIA_TYPES]


def is_literal(token: Token, characters: str) -> bool:
    return bool(token.type == "literal" and token.value == characters)


def _get_line_break_placeholder(line_break: re.Match[str]) -> str:
    # An escaped line break is legal in a string only, and so is this character.
    return " " if len(line_break[0]) == 1 else "\x7f\x7f"


def _locate_tokens(tokens: list[Token], end: int) -> list[LocatedToken]:
    starts = [token.source_column - 1 for token in tokens]
    return list(zip(tokens, starts, [*starts[1:], end], strict=False))
