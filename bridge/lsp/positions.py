"""Converts between source offsets and LSP positions."""

import re

from lsprotocol import types

from bridge.diagnostics import Diagnostic, Source, Span

# For each position encoding, its codec and the size of a code unit in bytes.
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_SURROGATE = re.compile("[\ud800-\udfff]")


def normalize_buffer(buffer: str) -> str:
    """Replace line ends, a byte order mark and unpaired surrogates, preserving each line and UTF-16 column."""
    text = buffer.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    return _SURROGATE.sub("\ufffd", " " + text[1:] if text[0] == "\ufeff" else text)


def get_diagnostic_span(diagnostic: Diagnostic, source: Source) -> Span:
    start = source.get_offset(diagnostic.line, diagnostic.column)
    return Span(start, source.get_offset(diagnostic.end_line, diagnostic.end_column))


class PositionConverter:
    """Uses the lines of `Source`. Unlike editors, pygls also breaks lines at form feeds and U+2028."""

    def __init__(self, source: Source, encoding: str | None) -> None:
        self._source = source
        self._codec, self._unit_size = _CODECS[encoding or "utf-16"]

    def to_offset(self, position: types.Position) -> int:
        """Convert `get_position`, clamping it to the end of its line or of the text."""
        source = self._source
        if position.line + 1 >= len(source.get_line_starts()):
            return len(source.text)
        line = source.get_line_text(position.line + 1, position.character).encode(self._codec)
        prefix = line[: position.character * self._unit_size].decode(self._codec, "ignore")
        return source.get_offset(position.line + 1, len(prefix) + 1)

    def to_position(self, offset: int) -> types.Position:
        line, column = self._source.get_position(offset)
        return types.Position(
            line - 1, len(self._source.get_line_text(line, column - 1).encode(self._codec)) // self._unit_size
        )

    def to_range(self, span: Span) -> types.Range:
        return types.Range(self.to_position(span.start), self.to_position(span.end))
