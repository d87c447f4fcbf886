"""Python counterparts of C# values, and the text that .NET gives them in the invariant culture."""

import math
import re
import struct
from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple, Self

_MAX_PADDING = 1000
_FORMAT_ITEM = re.compile(r"\{\{|\}\}|\{([0-9]{1,6}) *(?:, *(-?[0-9]{1,6}) *)?(?::([^{}]*))?\}|[{}]")
_STANDARD_FORMAT = re.compile(r"([DdFfNnPpXx])([0-9]{0,2})")
_CUSTOM_FORMAT = re.compile(r"([^0#.,;'\"\\Ee]*)([#,]*[0,]*)(?:\.(0*)(#*))?([^0#.,;'\"\\Ee]*)")


class UnknownValue(Exception):
    """Only the game can compute the value, or its text."""


class Single(float):
    """A C# `float`."""

    def __new__(cls, value: float) -> Self:
        try:
            return super().__new__(cls, struct.unpack("<f", struct.pack("<f", value))[0])
        except OverflowError:
            return super().__new__(cls, math.copysign(math.inf, value))


class Color(NamedTuple):
    r: float
    g: float
    b: float
    a: float = 1

    def to_hex(self) -> str:
        """As the engine's `Color.Hex`."""
        parts = [int(min(max(part, 0), 1) * 255.999) for part in self]
        return "#" + bytes(parts[: 3 if parts[3] == 255 else 4]).hex().upper()


def to_text(value: object) -> str:
    if value is None or isinstance(value, str | int):
        return "" if value is None else str(value)
    if not isinstance(value, float):
        raise UnknownValue
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
    shortest = _to_shortest_decimal(value).normalize()
    if -5 < shortest.adjusted() < (9 if isinstance(value, Single) else 17):
        return f"{shortest:f}"
    return f"{shortest.scaleb(-shortest.adjusted()):f}E{shortest.adjusted():+03}"


def format_composite(template: str, values: tuple[object, ...]) -> str:
    """As `string.Format`. An invalid `template` is returned unchanged, as by the Format converter."""

    def format_item(item: re.Match[str]) -> str:
        if item[0] in ("{{", "}}"):
            return item[0][0]
        text, width = format_value(values[int(item[1])], item[3] or ""), int(item[2] or 0)
        return text.rjust(min(width, _MAX_PADDING)).ljust(min(-width, _MAX_PADDING))

    for item in _FORMAT_ITEM.finditer(template):
        if item[0] in ("{", "}") or (item[1] and int(item[1]) >= len(values)):
            return template
    return _FORMAT_ITEM.sub(format_item, template)


def format_value(value: object, specifier: str) -> str:
    """Supports D, F, N, P and X, and custom formats of `0`, `#`, `,`, `.` and `%`."""
    if not specifier or isinstance(value, bool) or not isinstance(value, int | float) or not math.isfinite(value):
        return to_text(value)
    if standard := _STANDARD_FORMAT.fullmatch(specifier):
        return _format_standard(value, standard[1], standard[2])
    custom = _CUSTOM_FORMAT.fullmatch(specifier)
    if custom is None or not (custom[2] or custom[3] or custom[4]) or custom[2].endswith(","):
        raise UnknownValue
    prefix, integer_pattern, required, optional, suffix = custom.groups("")
    exact = _to_shortest_decimal(value) * (100 if "%" in prefix + suffix else 1)
    integer, _, fraction = f"{abs(_round_decimal(exact, len(required + optional), ROUND_HALF_UP)):f}".partition(".")
    integer = integer.lstrip("0").zfill(integer_pattern.count("0"))
    if "," in integer_pattern:
        integer = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", integer)
    fraction = fraction.rstrip("0").ljust(len(required), "0")
    return f"{'-' * (value < 0)}{prefix}{integer}{'.' * bool(fraction)}{fraction}{suffix}"


def _format_standard(value: float, letter: str, precision: str) -> str:
    if letter in "DdXx":
        if not isinstance(value, int) or (value < 0 and letter in "Xx"):
            raise UnknownValue
        return "-" * (value < 0) + format(abs(value), letter.replace("D", "d")).zfill(int(precision or 0))
    is_percent = letter in "Pp"
    rounded = _round_decimal(Decimal(value) * (100 if is_percent else 1), int(precision or 2), ROUND_HALF_EVEN)
    return format(rounded, "f" if letter in "Ff" else ",f") + " %" * is_percent


def _round_decimal(value: Decimal, digit_count: int, rounding: str) -> Decimal:
    return value.quantize(Decimal(1).scaleb(-digit_count), rounding, Context(prec=400 + digit_count))


def _to_shortest_decimal(value: float) -> Decimal:
    if not isinstance(value, Single):
        return Decimal(repr(value))
    candidates = (f"{value:.{digit_count}g}" for digit_count in range(1, 10))
    return Decimal(next(text for text in candidates if Single(float(text)) == value))
