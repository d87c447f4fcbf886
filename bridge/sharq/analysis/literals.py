"""Converts the text of a static attribute to a C# value of the member's type, with UXML's syntax."""

import re

from bridge.catalogue import template as messages
from bridge.sharq.data import uitk
from bridge.sharq.names import DOTTED_NAME, normalize_name, to_string_literal

_INTEGER_RANGES = {
    "sbyte": (-(2**7), 2**7),
    "byte": (0, 2**8),
    "short": (-(2**15), 2**15),
    "ushort": (0, 2**16),
    "int": (-(2**31), 2**31),
    "uint": (0, 2**32),
    "long": (-(2**63), 2**63),
    "ulong": (0, 2**64),
}
_FLOATING_POINT_TYPES = {
    "float": ("f", 3.4028235e38),
    "double": ("d", 1.7976931348623157e308),
    "decimal": ("m", 7.9e28),
}
NUMBER_TYPES = frozenset(_INTEGER_RANGES | _FLOATING_POINT_TYPES)
PRIMITIVE_TYPES = NUMBER_TYPES | {"string", "bool", "char", "object"}

# The type and the count of the numbers in the text.
_COMPOUND_TYPES = {
    "Vector2": ("float", 2),
    "Vector3": ("float", 3),
    "Vector4": ("float", 4),
    "Rect": ("float", 4),
    "Bounds": ("float", 6),
    "Vector2Int": ("int", 2),
    "Vector3Int": ("int", 3),
    "RectInt": ("int", 4),
    "BoundsInt": ("int", 6),
}
_ASSET_LOAD_TYPES = {
    "Texture": "UnityEngine.Texture2D",
    "Background": "UnityEngine.Texture2D",
    "Sprite": "UnityEngine.Sprite",
    "VectorImage": "VectorImage",
    "VisualTreeAsset": "VisualTreeAsset",
}
_NAMESPACE_PREFIXES = {
    **dict.fromkeys([*_COMPOUND_TYPES, "Color", "Hash128", "Texture", "Sprite"], "UnityEngine."),
    "PropertyPath": "Unity.Properties.",
    "IList": "System.Collections.",
}
_INTEGER = re.compile(r"[+-]?[0-9]{1,20}")
_REAL = re.compile(r"([+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)[fFdD]?")
_SEPARATOR = re.compile(r"\s*[,|]\s*|\s+")


class InvalidLiteralError(Exception):
    def __init__(self, expected: str, choices: list[str] | None = None) -> None:
        self.expected = expected
        self.choices = choices or []


def qualify_unity_type(type_name: str) -> str:
    """Qualify `type_name`, so that it needs no using and no script member can shadow it."""
    if enum := uitk.find_enum(type_name):
        return enum.full_name
    return _NAMESPACE_PREFIXES.get(type_name, "") + type_name


def format_asset_load(type_name: str, path: str) -> str:
    """Return C# that loads an asset of `type_name`. `path` is a C# expression."""
    load_call = f"UnityEngine.Resources.Load<{_ASSET_LOAD_TYPES[type_name]}>({path})"
    return f"Background.FromTexture2D({load_call})" if type_name == "Background" else load_call


def is_asset(type_name: str) -> bool:
    return type_name in _ASSET_LOAD_TYPES


def convert_literal(type_name: str, text: str) -> str | None:
    """Return None if `type_name` has no literal syntax. Raise InvalidLiteralError if `text` is malformed."""
    if type_name in ("string", "object"):
        return to_string_literal(text)
    if type_name == "char":
        if len(text) != 1 or ord(text) > 0xFFFF:
            raise InvalidLiteralError(messages.EXPECTED_CHARACTER)
        return f"'\\u{ord(text):04x}'"
    text = text.strip()
    if type_name == "bool":
        if text.lower() not in ("", "true", "false"):
            raise InvalidLiteralError(messages.EXPECTED_BOOL, ["true", "false"])
        return text.lower() or "true"
    if type_name in NUMBER_TYPES:
        return _convert_number(type_name, text)
    if type_name in _COMPOUND_TYPES:
        return _convert_compound(type_name, text)
    if type_name in _ASSET_LOAD_TYPES:
        return format_asset_load(type_name, to_string_literal(_to_resource_path(text)))
    if enum := uitk.find_enum(type_name):
        return " | ".join(
            _convert_enum_member(enum, word) for word in (_SEPARATOR.split(text) if enum.flags else [text])
        )
    return _convert_special_literal(type_name, text)


def convert_type_name(text: str) -> str:
    """Convert `Namespace.Outer+Inner, Assembly` to `Namespace.Outer.Inner`."""
    name = text.partition(",")[0].strip().replace("+", ".")
    if not DOTTED_NAME.fullmatch(name):
        raise InvalidLiteralError(messages.EXPECTED_TYPE_NAME)
    return name


def _convert_special_literal(type_name: str, text: str) -> str | None:
    match type_name:
        case "List<string>" | "IEnumerable<string>":
            choices = (
                [to_string_literal(choice.strip().replace("%2C", ",")) for choice in text.split(",")] if text else []
            )
            return f"new List<string> {{ {', '.join(choices)} }}"
        case "Color":
            return _convert_color(text)
        case "Type":
            return f"typeof({convert_type_name(text)})"
        case "PropertyPath":
            return f"new Unity.Properties.PropertyPath({to_string_literal(text)})"
        case "Hash128":
            if not re.fullmatch(r"[0-9a-fA-F]{0,32}", text):
                raise InvalidLiteralError(messages.EXPECTED_HASH)
            return f"UnityEngine.Hash128.Parse({to_string_literal(text)})"
        case "ToggleButtonGroupState":
            if not re.fullmatch(r"[01]{0,64}", text):
                raise InvalidLiteralError(messages.EXPECTED_BUTTON_STATES)
            return f"new ToggleButtonGroupState({int(text[::-1] or '0', 2)}UL, {len(text)})"
    return None


def _convert_number(type_name: str, text: str) -> str:
    if type_name in _INTEGER_RANGES:
        low, high = _INTEGER_RANGES[type_name]
        if not _INTEGER.fullmatch(text) or not low <= int(text) < high:
            raise InvalidLiteralError(messages.EXPECTED_INTEGER.format(type_name=type_name))
        return str(int(text))
    suffix, maximum = _FLOATING_POINT_TYPES[type_name]
    if not (number := _REAL.fullmatch(text)) or abs(float(number[1])) > maximum:
        raise InvalidLiteralError(messages.EXPECTED_NUMBER)
    return repr(float(number[1])).removesuffix(".0") + suffix


def _convert_compound(type_name: str, text: str) -> str:
    part_type, part_count = _COMPOUND_TYPES[type_name]
    parts = _SEPARATOR.split(text.strip("()").strip())
    if len(parts) != part_count:
        raise InvalidLiteralError(messages.EXPECTED_NUMBERS.format(count=part_count))
    numbers = [_convert_number(part_type, part) for part in parts]
    if part_count == 6:
        vector = "UnityEngine.Vector3" if part_type == "float" else "UnityEngine.Vector3Int"
        numbers = [f"new {vector}({', '.join(half)})" for half in (numbers[:3], numbers[3:])]
    return f"new UnityEngine.{type_name}({', '.join(numbers)})"


def _convert_enum_member(enum: uitk.Enum, word: str) -> str:
    for member in enum.members:
        if member.lower() == normalize_name(word):
            return f"{enum.full_name}.{member}"
    raise InvalidLiteralError(messages.EXPECTED_ENUM_MEMBER.format(members=", ".join(enum.members)), enum.members)


def _convert_color(text: str) -> str:
    from tinycss2.color3 import parse_color

    color = parse_color(text) if len(text) < 100 else None
    if not isinstance(color, tuple):
        raise InvalidLiteralError(messages.EXPECTED_COLOR)
    channels = (_convert_number("float", f"{min(max(channel, 0), 1):.7g}") for channel in color)
    return f"new UnityEngine.Color({', '.join(channels)})"


def _to_resource_path(text: str) -> str:
    """Return `text` as a `Resources.Load` path. A player build can load no other asset by name."""
    if text.startswith("project:"):
        from urllib.parse import unquote

        text = unquote(text.partition("?")[0])
    _, separator, path = ("/" + text.replace("\\", "/")).rpartition("/Resources/")
    if not separator and re.match(r"/+(?:Assets/|Packages/|\w+:|\.\./|$)", path):
        raise InvalidLiteralError(messages.EXPECTED_RESOURCE_PATH)
    return re.sub(r"\.[A-Za-z]{3,5}$", "", path.lstrip("/"))
