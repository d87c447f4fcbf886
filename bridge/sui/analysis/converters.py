"""The signatures of the built-in converters, parsed from their C# in `data/converters.cs.txt`."""

import re
from typing import NamedTuple

from bridge.sui.analysis.csharp import COLOR, ROUNDING_MODE
from bridge.sui.data import read_csharp

_SIGNATURE = re.compile(r"^(\S+) (\w+)(?:<T>)?\((.*?)\)", re.MULTILINE)
_FULL_NAMES = {"Color": COLOR, "FloatToIntMode": ROUNDING_MODE}


class Converter(NamedTuple):
    name: str
    return_type: str
    parameters: list[str]
    """The parameter types, without a final `params object[]`."""
    required_count: int
    is_variadic: bool


def _parse_signature(return_type: str, name: str, parameter_list: str) -> Converter:
    declared = parameter_list.split(", ")
    fixed = [parameter for parameter in declared if not parameter.startswith("params ")]
    types = [_FULL_NAMES.get(word := parameter.split()[0], word) for parameter in fixed]
    required_count = sum("=" not in parameter for parameter in fixed)
    return Converter(name, _FULL_NAMES.get(return_type, return_type), types, required_count, fixed != declared)


BUILTINS = {match[1].lower(): _parse_signature(*match) for match in _SIGNATURE.findall(read_csharp("converters"))}
"""By lower-case name."""
