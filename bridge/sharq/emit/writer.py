"""Accumulates indented lines of C#, with `#line` directives that map to the source."""

import posixpath
import re
from collections.abc import Container
from unicodedata import normalize

from bridge.diagnostics import Source
from bridge.sharq.names import KEYWORDS

# The names up to the end of an attribute value or a `{{ }}`. Strings and numbers are matched only to skip them.
_SOURCE_TOKEN = re.compile(r"""([^\W\d]\w*+)|'[^'\n]*+'|[$\d]\w*+|(["`\n]|\}\})""")
# After a verbatim or interpolated string, or an escape, counting quotes no longer finds the strings.
_COMPLEX_LITERAL = re.compile(r"""[$@]"|[\\']""")
_MAX_ALIGNED_COLUMN = 200


class Writer:
    def __init__(self, source: Source, output_directory: str, declared_names: Container[str]) -> None:
        """`output_directory` contains the C# file. Paths in `#line` directives are relative to it.

        `declared_names` are the script's members, at which the C# compiler reports no unknown name.
        """
        self._declared_names = declared_names
        self._source = source
        self._lines: list[str] = []
        self._indent = ""
        path = normalize(
            "NFC", posixpath.relpath("/" + source.path, "/" + output_directory) if output_directory else source.path
        )
        # A directive has no escapes, so the rare path that would need one gets no mapping.
        self._directive_path = f' "{path}"' if path.isprintable() and '"' not in path else None
        self._is_mapped = False

    def write_line(self, text: str, offset: int = -1) -> None:
        """Append `text`, mapped to the source line at `offset` unless that is negative."""
        if offset >= 0:
            self._map_to_line(self._source.get_line(offset))
        self._lines.append(self._indent + text)

    def write_code(self, text: str, offset: int) -> None:
        """Like `write_line`, for a `text` whose lambda contains the template expression at `offset`.

        `#line` has no column in C# 9. So the first name that only C# can resolve starts a line, in its source column.
        """
        if offset < 0 or not self._directive_path or not (position := self._find_unresolved_name(text, offset)):
            self.write_line(text, offset)
            return
        index, line, column = position
        self.write_line(text[:index].rstrip(), offset)
        self._map_to_line(line)
        self._lines.append(" " * (column - 1) + text[index:])

    def _find_unresolved_name(self, text: str, offset: int) -> tuple[int, int, int] | None:
        """Return the name's index in `text`, and its line and column in the source."""
        if (lambda_index := text.find("=>")) < 0:
            return None
        for token in _SOURCE_TOKEN.finditer(self._source.text, offset, offset + _MAX_ALIGNED_COLUMN):
            name = token[1]
            if token[2]:
                break
            if not name or name in self._declared_names or name in KEYWORDS:
                continue
            if f"var {name} = " in text or f" {name} = default; " in text:
                continue
            index = text.find(name, lambda_index)
            while index >= 0 and not _is_whole_name(text, index, len(name)):
                index = text.find(name, index + 1)
            if index < 0 or _COMPLEX_LITERAL.search(text, 0, index):
                break
            line, column = self._source.get_position(token.start())
            return (index, line, column) if column <= _MAX_ALIGNED_COLUMN else None
        return None

    def write_verbatim(self, text: str, offset: int) -> None:
        if body := text.lstrip("\n"):
            self._map_to_line(self._source.get_line(offset) + len(text) - len(body))
            self._lines.append(body.rstrip())

    def _map_to_line(self, line: int) -> None:
        if self._directive_path:
            self._lines.append(f"#line {line}{'' if self._is_mapped else self._directive_path}")
            self._is_mapped = True

    def reset_line_mapping(self) -> None:
        if self._is_mapped:
            self._lines.append("#line default")
            self._is_mapped = False

    def write_blank_line(self) -> None:
        self._lines.append("")

    def open_block(self, heading: str, offset: int = -1) -> None:
        self.write_line(heading, offset)
        self.open_braces()

    def open_braces(self) -> None:
        self._lines.append(self._indent + "{")
        self.push_indent()

    def close_block(self, suffix: str = "") -> None:
        self.pop_indent()
        self.write_line("}" + suffix)

    def push_indent(self) -> None:
        self._indent += "    "

    def pop_indent(self) -> None:
        self._indent = self._indent[:-4]

    def get_text(self) -> str:
        return "\n".join(self._lines) + "\n"


def _is_whole_name(text: str, index: int, length: int) -> bool:
    """Return whether the `length` characters at `index` are an entire identifier outside a string."""
    neighbors = text[index - 1] + text[index + length : index + length + 1]
    return not any(each.isalnum() or each in "_@" for each in neighbors) and text.count('"', 0, index) % 2 == 0
