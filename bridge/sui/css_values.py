"""Formats and validates CSS values. The engine's parser has no escapes, even in quotes, so unsafe text is rejected."""

import re

from bridge.colors import COLOR_NAMES

_HEX = r"#(?:[0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3,4})(?![0-9a-z])"
_ARGUMENT = rf"(?>{_HEX}|-?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:%|deg)?|[a-z]+)"
_FUNCTIONS = "rgba?|hsla?|adjust-hue|darken|lighten|invert|mix|lerp|desaturate|saturate|color"
_COLOR = re.compile(rf"{_HEX}|(?:{_FUNCTIONS}) *\( *{_ARGUMENT}(?:(?: *[,/] *| +){_ARGUMENT}){{0,3}} *\)")
_SHEET_SYNTAX = re.compile(r'[;{}$"\x00-\x1f\x7f-\x9f\u2028\u2029]|/\*|(?<!:)//|///')
_BRACKETS = re.compile(r"\([^()]*\)")


def format_number(value: float, decimals: int = 3) -> str:
    if type(value) is int:
        return str(value)
    text = f"{value:.{decimals}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def format_length(value: float) -> str:
    text = format_number(value, 2)
    return text if text == "0" else f"{text}px"


def to_percentage(value: float, minimum: float, maximum: float) -> str:
    """Return the position of `value` in the range, clamped to 0% and 100%."""
    fraction = min(max((value - minimum) / (maximum - minimum), 0), 1) if maximum != minimum else 0
    return f"{format_number(100 * fraction, 2)}%"


def format_url(path: str) -> str:
    return f'url("{path}")'


def normalize_color(text: str) -> str | None:
    """Return `text` as a lower-case color, or None if the engine cannot parse it."""
    text = text.strip().lower()
    return text if text in COLOR_NAMES or _COLOR.fullmatch(text) else None


def find_unsafe_text(text: str) -> str | None:
    """Return the first part of `text` that the engine would parse as syntax, even in quotes."""
    match = _SHEET_SYNTAX.search(text)
    if match:
        return match[0]
    unpaired = _BRACKETS.sub("", text)
    return next((bracket for bracket in "()" if bracket in unpaired), None)
