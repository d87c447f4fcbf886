"""Finds the comments and literals of C# and of template syntax, which must be known before the text can be parsed."""

import re
from typing import Literal, NamedTuple

from bridge.sharq.ir import EVENT

type TokenKind = Literal["comment", "string", "single_quoted", "interpolated", "backtick"]


def _compile_code_pattern(*, is_template: bool, is_in_hole: bool) -> re.Pattern[str]:
    line_end = "" if is_template else r"\n"
    return re.compile(
        r"""(?P<comment>//[^\n]*+|/\*.*?(?:\*/|\Z))"""
        rf"""|(?P<string>@"(?:[^"]|"")*+"?|"(?:[^"\\{line_end}]|\\.)*+"?)"""
        rf"""|(?P<single_quoted>'(?:[^'\\{line_end}]|\\.)*+'?)"""
        rf"""|(?P<opening>\$@?"|@\$"{"|`" * is_template})""" + r"|(?P<bracket>::|[(){}\[\]:])" * is_in_hole,
        re.DOTALL,
    )


_CODE_PATTERNS = {
    (is_template, is_in_hole): _compile_code_pattern(is_template=is_template, is_in_hole=is_in_hole)
    for is_template in (False, True)
    for is_in_hole in (False, True)
}
_VERBATIM_TEXT = re.compile(r'(?:[^"{]|""|\{\{)*+(?:(\{)|")?')
# The text of an interpolated string up to its next hole (group 1) or its end, by opening delimiter.
_TEXT_PATTERNS = {
    '$"': re.compile(r'(?:[^"{\\\n]|\\.|\{\{)*+(?:(\{)|")?'),
    '$@"': _VERBATIM_TEXT,
    '@$"': _VERBATIM_TEXT,
    "`": re.compile(r"(?:[^`$\\]|\\.|\$(?!\{))*+(?:(\$\{)|`)?", re.DOTALL),
}
_MAY_HAVE_TOKEN = re.compile(r"""["'`/]""")
_TEMPLATE_TOKEN = re.compile(r"[=!]==|\$(?:event|emit|MainElement)\b")
_TOKEN_REPLACEMENTS = {"===": "== ", "!==": "!= ", "$event": EVENT, "$emit": "Emit", "$MainElement": "this"}
_BACKTICK_ESCAPE = re.compile(r'\\.|[{}"\n]', re.DOTALL)
_BACKTICK_REPLACEMENTS = {
    "\\`": "`", "\\$": "$", "\\{": "{{", "\\}": "}}", "{": "{{", "}": "}}", '"': '\\"', "\n": "\\n",
}  # fmt: skip
_QUOTE_OR_ESCAPE = re.compile(r'\\.|"')
_NOT_LINE_END = re.compile(r"[^\n]")
_BRACKET_OR_SEPARATOR = re.compile(r"\|\||[()\[\]{},|]")


class Token(NamedTuple):
    """A comment, a literal, or the text of an interpolated string between two holes."""

    kind: TokenKind
    start: int
    end: int
    closes_hole: bool = False
    opens_hole: bool = False


def scan_tokens(text: str, *, is_template: bool) -> list[Token]:
    tokens: list[Token] = []
    # For each open hole: the delimiter of its string, and the depth of the brackets inside it.
    delimiters: list[str] = []
    depths: list[int] = []
    position = 0
    while match := _CODE_PATTERNS[is_template, bool(delimiters)].search(text, position):
        start, position = match.span()
        match match.lastgroup:
            case "comment" | "string" | "single_quoted" as kind:
                tokens.append(Token(kind, start, position))
                continue
            case "opening":
                delimiter = match[0]
            case _ if depths[-1] == 0 and (match[0] == "}" or (match[0] == ":" and delimiters[-1] != "`")):
                delimiter = delimiters.pop()
                depths.pop()
            case _:
                depths[-1] += (match[0] in "([{") - (match[0] in ")]}")
                continue
        piece = _TEXT_PATTERNS[delimiter].match(text, position)
        assert piece is not None
        position, opens_hole = piece.end(), piece[1] is not None
        closes_hole = match.lastgroup != "opening"
        tokens.append(
            Token("backtick" if delimiter == "`" else "interpolated", start, position, closes_hole, opens_hole)
        )
        if opens_hole:
            delimiters.append(delimiter)
            depths.append(0)
    return tokens


def mask_literals(text: str, *, is_template: bool = True, comments_only: bool = False) -> str:
    """Replace comments with spaces and literals with `~`, keeping all offsets. Each hole gets parentheses."""
    if not ("/" in text if comments_only else _MAY_HAVE_TOKEN.search(text)):
        return text
    parts: list[str] = []
    position = 0
    for kind, start, end, closes_hole, opens_hole in scan_tokens(text, is_template=is_template):
        if kind == "comment":
            mask = _NOT_LINE_END.sub(" ", text[start:end])
        elif comments_only:
            continue
        else:
            mask = ")" * closes_hole + "~" * (end - start - closes_hole - opens_hole) + "(" * opens_hole
        parts += (text[position:start], mask)
        position = end
    return "".join(parts) + text[position:]


def to_csharp(text: str) -> str:
    """Convert template syntax to C#: 'strings', `strings`, ===, $event and $emit. Comments become spaces."""
    parts: list[str] = []
    position = 0
    for token in scan_tokens(text, is_template=True) if _MAY_HAVE_TOKEN.search(text) else ():
        parts += (_convert_code(text[position : token.start]), _convert_token(token, text[token.start : token.end]))
        position = token.end
    return "".join(parts) + _convert_code(text[position:])


def _convert_code(code: str) -> str:
    return _TEMPLATE_TOKEN.sub(lambda match: _TOKEN_REPLACEMENTS[match[0]], code)


def _convert_token(token: Token, text: str) -> str:
    """An unterminated token is left as it is, for the parser to report."""
    match token.kind:
        case "comment" if text[1] == "/" or text.endswith("*/"):
            return _NOT_LINE_END.sub(" ", text)
        case "single_quoted" if len(text) > 1 and text[-1] == "'":
            return '"' + _QUOTE_OR_ESCAPE.sub(lambda part: '\\"' if part[0] == '"' else part[0], text[1:-1]) + '"'
        case "backtick" if token.opens_hole or (len(text) > 1 and text[-1] == "`"):
            content = text[1 : -2 if token.opens_hole else -1]
            escaped = _BACKTICK_ESCAPE.sub(lambda part: _BACKTICK_REPLACEMENTS.get(part[0], part[0]), content)
            return (")}" if token.closes_hole else '$"') + escaped + ("{(" if token.opens_hole else '"')
    return text


def split_outside_brackets(text: str, separator: Literal[",", "|"]) -> list[tuple[int, str]]:
    """Split `text` at each top-level `separator`. Return the offset and stripped text of each part."""
    separator_offsets = [-1]
    depth = 0
    for token in _BRACKET_OR_SEPARATOR.finditer(mask_literals(text)) if separator in text else ():
        symbol = token[0]
        depth += (symbol in "([{") - (symbol in ")]}")
        if symbol == separator and depth == 0:
            separator_offsets.append(token.start())
    parts = []
    for separator_offset, end in zip(separator_offsets, [*separator_offsets[1:], len(text)], strict=True):
        part = text[separator_offset + 1 : end].lstrip()
        parts.append((end - len(part), part.rstrip()))
    return parts
