"""Splits a style block into statements at its braces and semicolons.

tinycss2 tokenizes each statement. Given a whole block, it would close unclosed braces without an error and record no
end offsets. Per-statement caching also means that a save tokenizes only the statements that changed.
"""

import re
from typing import NamedTuple

from bridge.catalogue import style as messages
from bridge.sharq.styles.diagnostics import StyleDiagnostic
from bridge.sharq.styles.limits import MAX_NESTING_DEPTH, MAX_STATEMENT_LENGTH

_WHITESPACE = " \t\n\r\f"
_STATEMENT = re.compile(
    r"""
    (?: [ \t\n\r\f]++ | /\*.*?\*/ )*+
    (   (?!//)
        (?: [^{};"'/\\(]++
          | (?<=[uU][rR][lL]) \( (?: [^()"'\\\n] | \\. )*+ \)
          | \( | /(?!\*) | \\.? | /\*.*?\*/
          | " (?: [^"\\\n\r\f] | \\. )*+ "
          | ' (?: [^'\\\n\r\f] | \\. )*+ '
        )*+
      | )
    ( [{};] | \Z | //[^\n]* | ["'][^\n]* | /\*.* )
    """,
    re.VERBOSE | re.DOTALL,
)


class Statement(NamedTuple):
    """A declaration, or the prelude of a rule or at-rule. An extra semicolon is a statement with no text or body."""

    text: str
    start: int
    body: list[Statement] | None


def read_outline(text: str, start: int, end: int) -> tuple[list[Statement], list[StyleDiagnostic]]:
    """Return the statements of `text[start:end]`, or none if a limit is exceeded. Offsets are relative to `text`."""
    diagnostics: list[StyleDiagnostic] = []
    statements: list[Statement] = []
    open_blocks: list[tuple[list[Statement], int]] = []
    top_level = statements
    for match in _STATEMENT.finditer(text, start, end):
        statement_text, terminator = match.groups()
        offset = match.start(1)
        if len(statement_text := statement_text.rstrip(_WHITESPACE)) > MAX_STATEMENT_LENGTH:
            return [], [
                StyleDiagnostic(messages.STATEMENT_TOO_LONG, offset, offset + 1, {"limit": MAX_STATEMENT_LENGTH})
            ]
        if terminator == ";":
            statements.append(Statement(statement_text, offset, None))
        elif terminator == "{":
            if len(open_blocks) == MAX_NESTING_DEPTH:
                return [], [
                    StyleDiagnostic(messages.NESTING_TOO_DEEP, offset, match.end(), {"limit": MAX_NESTING_DEPTH})
                ]
            body: list[Statement] = []
            statements.append(Statement(statement_text, offset, body))
            open_blocks.append((statements, match.start(2)))
            statements = body
        elif len(terminator) > 1 or terminator in ('"', "'"):
            diagnostics.append(_diagnose_terminator(terminator, match.start(2)))
            if not terminator.startswith("//"):
                # The unclosed string or comment may contain the closing braces, so do not report those as missing.
                return top_level, diagnostics
        else:
            if statement_text:
                statements.append(Statement(statement_text, offset, None))
            if terminator and open_blocks:
                statements = open_blocks.pop()[0]
            elif terminator:
                diagnostics.append(StyleDiagnostic(messages.UNEXPECTED_TOKEN, *match.span(2)))
    diagnostics += [
        StyleDiagnostic(messages.UNCLOSED_BLOCK, brace_offset, brace_offset + 1) for _, brace_offset in open_blocks[-1:]
    ]
    return top_level, diagnostics


def _diagnose_terminator(terminator: str, offset: int) -> StyleDiagnostic:
    if terminator.startswith("//"):
        comment = f"/* {terminator[2:].strip().replace('*/', '* /')} */"
        return StyleDiagnostic(messages.LINE_COMMENT, offset, offset + len(terminator), replacement=comment)
    if terminator.startswith("/*"):
        return StyleDiagnostic(messages.UNCLOSED_COMMENT, offset, offset + 2)
    return StyleDiagnostic(messages.UNCLOSED_STRING, offset, offset + 1)


def list_declared_properties(declarations: str) -> list[str]:
    """Return the lower-case property names in the value of a `style` attribute."""
    statements, _ = read_outline(declarations, 0, len(declarations))
    return [statement.text.partition(":")[0].strip().lower() for statement in statements]
