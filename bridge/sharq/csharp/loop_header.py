"""Reads `item in Items` and `(item, index) of Items`."""

import re
from typing import NamedTuple

from bridge.sharq.csharp.inference import Variables, infer_value_type
from bridge.sharq.csharp.script import Script
from bridge.sharq.csharp.type_names import get_item_type
from bridge.sharq.names import IDENTIFIER

_HEADER = re.compile(
    rf"\s*+(?:var\s++(?!in\b))?(\()?\s*+({IDENTIFIER})(?:\s*+,\s*+({IDENTIFIER}))?(?(1)\s*+\)\s*+|\s++)(?:in|of)\s++(?=\S)"
)


class LoopHeader(NamedTuple):
    item: str
    index_name: str | None
    source: str
    source_start: int
    """The offset of `source` in the attribute's value."""
    item_type: str | None
    is_range: bool
    """The source is a number, and the items count from 1 up to it."""


def read_loop_header(value: str, script: Script, variables: Variables) -> LoopHeader | None:
    match = _HEADER.match(value)
    if match is None:
        return None
    source = value[match.end() :].rstrip()
    source_type = infer_value_type(source, script, variables)
    is_range = source_type == "int"
    return LoopHeader(
        match[2], match[3], source, match.end(), "int" if is_range else get_item_type(source_type), is_range
    )
