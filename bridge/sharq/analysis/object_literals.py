"""Splits the array and object literals of `:class` and `:style`."""

import re

from bridge.sharq.csharp.expressions import split_arguments
from bridge.sharq.csharp.lexer import mask_literals

_KEY = re.compile(r"""(?:'([^']*+)'|"([^"]*+)"|([\w-]++)|\[(.+?)\])\s*+:(?!:)\s*+""", re.DOTALL)


def split_array_items(value: str, start: int) -> list[tuple[int, str]]:
    """Return the offset and text of each item of `[a, b]`, or of `value` itself if it is not an array."""
    value = mask_literals(value, comments_only=True)
    text = value.strip()
    start += len(value) - len(value.lstrip())
    if text[:1] == "[" and text[-1] == "]":
        return [(start + 1 + offset, part) for offset, part in split_arguments(text[1:-1]) if part]
    return [(start, text)] if text else []


def split_object_entries(object_literal: str, start: int) -> list[tuple[int, str, re.Match[str] | None]]:
    """Return the offset, text and key of each entry. Group 4 of a key is a computed `[key]`."""
    parts = split_arguments(object_literal[1:-1])
    return [(start + 1 + offset, part, _KEY.match(part)) for offset, part in parts if part]


def list_nested_expressions(value: str) -> list[str]:
    """Return the C# expressions of `value`, which may be an array or an object literal."""
    expressions = []
    for _, item in split_array_items(value, 0):
        if item[0] + item[-1] != "{}":
            expressions.append(item)
            continue
        for _, entry, key in split_object_entries(item, 0):
            expressions += [entry[key.end() :], key[4] or "null"] if key else [entry]
    return expressions
