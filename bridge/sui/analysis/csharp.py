"""The C# types of variables, and their literals. A type is represented by its name in generated code."""

import re
from math import isfinite
from typing import Any

from bridge.schema.values import MAX_FLOAT, parse_number
from bridge.sui.names import is_dotted_name, is_member_name

# Engine types are fully qualified, because a document or a variable may be named Color or Label.
COLOR = "global::Color"
UI = "global::Sandbox.UI"
RUNTIME = "global::SboxUiDesigner.Runtime"
SUPPORT = "global::UiBridge.Sui"
ACTION = "global::System.Action"
DOO = "global::Sandbox.Doo"
ROUNDING_MODE = f"{RUNTIME}.FloatToIntMode"
UNKNOWN = "?"
"""The return type of a `user.` converter. Only the C# compiler can check it."""

NUMBERS = ("int", "long", "float", "double")
"""Each type converts implicitly to the later ones."""
USINGS = ("System", "System.Collections.Generic", "Sandbox", "Sandbox.UI")
ALLOW_HIDING = (
    "#pragma warning disable CS0108, CS0114, CS9258 // A variable may be named `field`, or like a base member."
)
ALLOW_DUPLICATE_TYPES = "#pragma warning disable CS0436 // A library may declare the run-time types too."

_VECTOR_SIZES = {"global::Vector2": 2, "global::Vector3": 3, "global::Vector4": 4, "global::Angles": 3}
_DEFAULT_VALUES = {
    "string": '""',
    "bool": "false",
    "int": "0",
    "long": "0L",
    "float": "0f",
    "double": "0d",
    COLOR: f"{COLOR}.White",
    "global::Rotation": "global::Rotation.Identity",
    "global::Transform": "global::Transform.Zero",
}
_RESOURCES = {"texture": "Texture", "material": "Material", "sound": "SoundEvent", "resource": "GameResource"}
_DESIGNER_TYPES = {name.removeprefix("global::").lower(): name for name in (*_DEFAULT_VALUES, *_VECTOR_SIZES)} | {
    name: f"global::Sandbox.{engine_name}" for name, engine_name in _RESOURCES.items()
}
_MAX_TYPE_LENGTH = 300
_TYPE_NAME = re.compile(r"(?:global::)?([\w.]+)")
_TYPE_SHAPE = re.compile(r"T<T(?:,T)*>|T\??(?:\[,*\])+\??|T\?(?![?\[])")
_KEYWORD_TYPES = frozenset((*NUMBERS, "bool", "byte", "char", "decimal", "object", "sbyte", "short", "string")) | {
    "uint",
    "ulong",
    "ushort",
}
_ESCAPED = re.compile(r'["\\\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff]')
_SHORT_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


def format_string(text: str) -> str:
    return '"' + _ESCAPED.sub(lambda match: _SHORT_ESCAPES.get(match[0]) or f"\\u{ord(match[0]):04x}", text) + '"'


def format_float(value: float) -> str:
    return f"{value or 0:.9g}f"


def parse_type(type_text: str) -> str | None:
    """Return the C# type for a variable's `Type`, or None if `type_text` is invalid."""
    type_text = type_text.strip()
    lower = type_text.lower()
    if len(type_text) > _MAX_TYPE_LENGTH:
        return None
    if lower in _DESIGNER_TYPES:
        return _DESIGNER_TYPES[lower]
    if lower.startswith(("enum:", "component:")):
        # Reflection writes a nested type as Outer+Inner.
        name = type_text.partition(":")[2].strip().replace("+", ".")
        return f"global::{name}" if is_dotted_name(name) else None
    if lower.startswith("list<") and type_text.endswith(">"):
        item = parse_type(type_text[5:-1])
        return item and f"List<{item}>"
    return type_text if _is_type_name(type_text) else None


def _is_type_name(type_text: str) -> bool:
    if not all(name in _KEYWORD_TYPES or is_dotted_name(name) for name in _TYPE_NAME.findall(type_text)):
        return False
    shape, reduced = _TYPE_NAME.sub("T", type_text).replace(", ", ","), 1
    while reduced:
        shape, reduced = _TYPE_SHAPE.subn("T", shape)
    return shape == "T" and "??" not in type_text


def get_item_type(list_type: str) -> str | None:
    return list_type[5:-1] if list_type.startswith("List<") and list_type.endswith(">") else None


def is_assignable(actual: str, expected: str) -> bool:
    if actual in NUMBERS and expected in NUMBERS:
        return NUMBERS.index(actual) <= NUMBERS.index(expected)
    return actual in (expected, UNKNOWN) or expected == "object"


def format_type_name(type_name: str) -> str:
    """Return `type_name` as diagnostics display it."""
    return type_name.replace("global::", "")


def get_default_value(type_name: str) -> str:
    """Return the C# value of a variable that has no `Default`."""
    return _DEFAULT_VALUES.get(type_name) or (
        f"new {type_name}()" if get_item_type(type_name) else f"default({type_name})"
    )


def infer_literal_type(value: object) -> str:
    """Return the type of the JSON `value` when there is no target type."""
    if isinstance(value, bool):
        return "bool"
    if isinstance(value, int):
        return "int" if -(2**31) <= value < 2**31 else "long"
    return "float" if isinstance(value, float) else "string" if isinstance(value, str) else "object"


def has_literals(type_name: str) -> bool:
    return type_name != "global::Transform" and (type_name in _DEFAULT_VALUES or type_name in _VECTOR_SIZES)


def format_literal(value: Any, type_name: str) -> str | None:
    """Return the JSON `value` as a C# literal, or None if it is invalid. A type without literals ignores `value`."""
    if value is None or not has_literals(type_name):
        return get_default_value(type_name)
    if isinstance(value, dict | list):
        return None
    text = str(value).lower() if isinstance(value, bool) else str(value)
    if type_name == "string":
        return format_string(text)
    if not text.strip():
        return get_default_value(type_name)
    if type_name == "bool":
        return text.lower() if text.lower() in ("true", "false") else None
    if type_name in NUMBERS:
        return _format_number(parse_number(value), type_name)
    if type_name == COLOR:
        return f"({COLOR}.Parse({format_string(text.strip())}) ?? {COLOR}.White)"
    return _format_vector(text, type_name)


def format_enum_value(value: Any, type_name: str) -> str | None:
    if not isinstance(value, str) or not is_member_name(value):
        return None
    if type_name == ROUNDING_MODE:
        value = value.title()
        return f"{type_name}.{value}" if value in ("Round", "Floor", "Ceil", "Truncate") else None
    return f"{type_name}.{value}"


def _format_number(value: float | None, type_name: str) -> str | None:
    if value is None or not isfinite(value):
        return None
    if type_name == "double":
        return f"{float(value or 0)!r}d"
    if type_name == "float":
        return format_float(value) if abs(value) <= MAX_FLOAT else None
    bits, suffix = (31, "") if type_name == "int" else (63, "L")
    return f"{int(value)}{suffix}" if -(2**bits) <= int(value) < 2**bits else None


def _format_vector(text: str, type_name: str) -> str | None:
    size = _VECTOR_SIZES.get(type_name, 3)
    parts = [_format_number(parse_number(part), "float") for part in text.replace(",", " ").split()[:size]]
    if None in parts:
        return None
    arguments = ", ".join([*filter(None, parts), *["0f"] * (size - len(parts))])
    return f"new {type_name}({arguments})" if type_name in _VECTOR_SIZES else f"{type_name}.From({arguments})"
