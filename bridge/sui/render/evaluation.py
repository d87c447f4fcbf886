"""Evaluates bindings for a rendered page. The functions must agree with `data/converters.cs.txt`."""

import math
import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

from tinycss2.color4 import parse_color

from bridge.schema.values import parse_number
from bridge.sui.analysis import csharp
from bridge.sui.analysis.converters import BUILTINS
from bridge.sui.analysis.csharp import COLOR, NUMBERS, ROUNDING_MODE
from bridge.sui.parse.model import Argument, Binding, Step
from bridge.sui.render.dotnet_text import Color, Single, UnknownValue, format_composite, format_value, to_text

type Values = Mapping[str, Any]
"""By variable id. A variable whose value only the game knows is missing."""

_MAX_TEXT_LENGTH = 100_000
_WHITE = Color(1, 1, 1)


def read_value(json_value: Any, type_name: str) -> Any:
    """Return a JSON value as a value of the C# type. Raises `UnknownValue` if it is not one."""
    if item_type := csharp.get_item_type(type_name):
        if not isinstance(json_value, list | None):
            raise UnknownValue
        return [read_value(item, item_type) for item in json_value or ()]
    if type_name not in ("string", "bool", COLOR, *NUMBERS):
        # An enum member's name, or an item of a list of which only the length is used.
        if json_value is None or csharp.has_literals(type_name):
            raise UnknownValue
        return json_value
    code = csharp.format_literal(json_value, type_name)
    if code is None:
        raise UnknownValue
    if type_name == "bool":
        return code == "true"
    text = "" if json_value is None else str(json_value).lower() if isinstance(json_value, bool) else str(json_value)
    if type_name in NUMBERS:
        return _NUMBER_TYPES[type_name](parse_number(text) or 0)
    return _parse_color(text) if type_name == COLOR else text


def evaluate_binding(binding: Binding, values: Values, result_is_color: bool) -> Any:
    """Raises `UnknownValue` for a `user.` converter, or a variable that `values` lacks."""
    try:
        value = values[binding.source.variable_id]
        for step in binding.converters:
            value = _evaluate_step(step, value, values)
            if isinstance(value, str) and len(value) > _MAX_TEXT_LENGTH:
                raise UnknownValue
    except (LookupError, ArithmeticError, ValueError, TypeError) as error:
        raise UnknownValue from error
    return _parse_color(value) if result_is_color and isinstance(value, str) else value


def _evaluate_step(step: Step, incoming: Any, values: Values) -> Any:
    converter = BUILTINS[step.converter_ref.lower().removeprefix("builtin.")]
    arguments = []
    for index, argument in enumerate(step.args or [Argument()]):
        parameter = converter.parameters[index] if index < len(converter.parameters) else "object"
        if argument.kind == "Literal":
            value = _read_literal(argument.value if argument.literal is None else argument.literal, parameter, incoming)
        else:
            value = incoming if argument.kind == "ChainRef" else values[argument.variable_id]
        arguments.append(Single(value) if parameter == "float" else value)
    for parameter in converter.parameters[len(arguments) : converter.required_count]:
        arguments.append(Color(0, 0, 0, 0) if parameter == COLOR else _read_literal(None, parameter, incoming))
    result = _FUNCTIONS[converter.name](*arguments)
    return Single(result) if converter.return_type == "float" else result


def _read_literal(json_value: Any, parameter: str, incoming: Any) -> Any:
    if parameter == "T" and isinstance(incoming, Color) and isinstance(json_value, str):
        return _parse_color(json_value)
    if parameter in ("T", "object", ROUNDING_MODE):
        return Single(json_value) if isinstance(json_value, float) else json_value
    return read_value(json_value, parameter)


def _parse_color(text: str) -> Color:
    parsed = parse_color(text.strip())
    if parsed is None or isinstance(parsed, str) or parsed.space not in ("srgb", "hsl", "hwb"):
        return _WHITE
    red, green, blue, alpha = parsed.to("srgb")
    return Color(red or 0, green or 0, blue or 0, alpha or 0)


def _clamp_number(value: float, minimum: float = 0, maximum: float = 1) -> float:
    return minimum if value < minimum else min(value, maximum)


def _divide_or_zero(a: float, b: float) -> float:
    return Single(a / b) if b else 0


def _interpolate_linearly(a: float, b: float, t: float) -> float:
    return a + Single(Single(b - a) * t)


def _invert_interpolation(a: float, b: float, value: float) -> float:
    return _divide_or_zero(Single(value - a), Single(b - a))


def _convert_float_to_int(value: float, mode: str | None = None) -> int:
    functions: dict[str, Callable[[float], int]] = {"floor": math.floor, "ceil": math.ceil, "truncate": math.trunc}
    return functions.get((mode or "").lower(), round)(value)


def _multiply_color(color: Color, factor: float) -> Color:
    return Color(color.r * factor, color.g * factor, color.b * factor, color.a)


def _invert_color(color: Color) -> Color:
    return Color(1 - color.r, 1 - color.g, 1 - color.b, color.a)


def _get_item(items: list[Any], index: int, fallback: Any) -> Any:
    return items[index] if 0 <= index < len(items) else fallback


def _slice_items(items: Any, start: int, count: int) -> Any:
    return items[start : start + count] if start >= 0 and count > 0 else items[:0]


def _replace_text(text: str, old: str, new: str) -> str:
    if text.count(old) * len(new) > _MAX_TEXT_LENGTH:
        raise UnknownValue
    return text.replace(old, new) if old else text


_NUMBER_TYPES: dict[str, Callable[[float], float]] = {"int": int, "long": int, "float": Single, "double": float}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "Add": operator.add,
    "Subtract": operator.sub,
    "Multiply": operator.mul,
    "Divide": _divide_or_zero,
    "Modulo": lambda a, b: math.fmod(a, b) if b else 0,
    "Min": min,
    "Max": max,
    "Power": math.pow,
    "Absolute": abs,
    "Negate": lambda value: 0 - value,
    "Clamp": _clamp_number,
    "Clamp01": _clamp_number,
    "Map": lambda value, from_min, from_max, a, b: _interpolate_linearly(
        a, b, _invert_interpolation(from_min, from_max, value)
    ),
    "Lerp": _interpolate_linearly,
    "InverseLerp": _invert_interpolation,
    "SmoothStep": lambda a, b, t: _interpolate_linearly(a, b, _clamp_number(t) ** 2 * (3 - 2 * _clamp_number(t))),
    "Round": round,
    "Floor": math.floor,
    "Ceil": math.ceil,
    "IntToFloat": float,
    "FloatToInt": _convert_float_to_int,
    "LongToInt": lambda value: (value + 2**31) % 2**32 - 2**31,
    "IntToString": str,
    "FloatToString": lambda value, decimals=2: format_value(value, f"F{_clamp_number(decimals, 0, 99)}"),
    "Parse": lambda text: parse_number(text) or 0,
    "Equal": operator.eq,
    "NotEqual": operator.ne,
    "GreaterThan": operator.gt,
    "LessThan": operator.lt,
    "GreaterOrEqual": operator.ge,
    "LessOrEqual": operator.le,
    "And": operator.and_,
    "Or": operator.or_,
    "Not": operator.not_,
    "If": lambda condition, when_true, when_false: when_true if condition else when_false,
    "Concat": operator.add,
    "Format": lambda template, *values: format_composite(template, values),
    "Compose": lambda *parts: "".join(map(to_text, parts)),
    "Uppercase": lambda text: "".join(each.upper() if len(each.upper()) == 1 else each for each in text),
    "Lowercase": str.lower,
    "Trim": str.strip,
    "TitleCase": lambda text: re.sub(r"\S+", lambda word: word[0].capitalize(), text),
    "Substring": _slice_items,
    "Replace": _replace_text,
    "Length": lambda text: len(text.encode("utf-16-le", "surrogatepass")) // 2,
    "Contains": operator.contains,
    "StartsWith": str.startswith,
    "EndsWith": str.endswith,
    "IndexOf": lambda text, part: text.find(part) if text else -1,
    "Split": lambda text, delimiter: text.split(delimiter) if text and delimiter else [text] * bool(text),
    "MakeColor": lambda *parts: Color(*map(_clamp_number, parts)),
    "ColorFromHex": _parse_color,
    "ColorLerp": lambda a, b, t: Color(
        *[_interpolate_linearly(start, end, _clamp_number(t)) for start, end in zip(a, b, strict=True)]
    ),
    "WithAlpha": lambda color, alpha: color._replace(a=alpha),
    "GetAlpha": lambda color: color.a,
    "Darken": lambda color, amount: _multiply_color(color, 1 - _clamp_number(amount)),
    "Lighten": lambda color, amount: _invert_color(_multiply_color(_invert_color(color), 1 - _clamp_number(amount))),
    "ColorMultiply": _multiply_color,
    "Invert": _invert_color,
    "Grayscale": lambda c: _multiply_color(Color(1, 1, 1, c.a), 0.299 * c.r + 0.587 * c.g + 0.114 * c.b),
    "Count": len,
    "IsEmpty": operator.not_,
    "First": lambda items, fallback: _get_item(items, 0, fallback),
    "Last": lambda items, fallback: _get_item(items, len(items) - 1, fallback),
    "ElementAt": _get_item,
    "Slice": _slice_items,
}
