"""Finds the span of a value in JSON text. The text is scanned lazily, since only diagnostics need spans."""

import json
import re

from bridge.diagnostics import Span
from bridge.schema.values import JsonPath

_BETWEEN_VALUES = re.compile(r"[\s,:]*")


class Locator:
    def __init__(self, text: str) -> None:
        """`text` is valid JSON."""
        self._text = text
        self._decoder = json.JSONDecoder(parse_int=float)
        self._members: dict[int, dict[str | int, Span]] = {}
        self._key_spans: dict[int, Span] = {}
        """By the offset of a member's value, the span of its key without the quotes."""

    def find_value(self, json_path: JsonPath) -> Span:
        """Return the span of the value at `json_path` or its nearest ancestor. A container's is its first bracket."""
        span = Span(self._skip_separators(0), len(self._text))
        for key in json_path:
            member = self._get_member_spans(span.start).get(key.lower() if isinstance(key, str) else key)
            if member is None:
                break
            span = member
        return Span(span.start, span.start + 1) if self._text.startswith(("{", "["), span.start) else span

    def find_key(self, json_path: JsonPath) -> Span:
        """Return the span of the last key of `json_path`."""
        value = self.find_value(json_path)
        return self._key_spans.get(value.start, value)

    def _skip_separators(self, offset: int) -> int:
        gap = _BETWEEN_VALUES.match(self._text, offset)
        return gap.end() if gap else offset

    def _get_member_spans(self, start: int) -> dict[str | int, Span]:
        text = self._text
        if start in self._members or not text.startswith(("{", "["), start):
            return self._members.get(start, {})
        members = self._members[start] = {}
        offset = self._skip_separators(start + 1)
        while text[offset] not in "}]":
            key: str | int = len(members)
            if text[start] == "{":
                name, key_end = self._decoder.raw_decode(text, offset)
                key_span = Span(offset + 1, key_end - 1)
                key, offset = name.lower(), self._skip_separators(key_end)
                self._key_spans[offset] = key_span
            _, end = self._decoder.raw_decode(text, offset)
            members[key] = Span(offset, end)
            offset = self._skip_separators(end)
        return members
