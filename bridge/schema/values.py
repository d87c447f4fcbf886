"""The types of JSON values. Each validates and converts a value, and describes itself as JSON Schema."""

import re
from collections.abc import Iterable
from typing import Any

type Schema = dict[str, Any]
type JsonPath = tuple[str | int, ...]

MAX_FLOAT = 3.4e38
_NUMBER_PATTERN = r"^\s*[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?\s*$"
_NON_ASCII_RANGE = r"\u0080-\uffff"


class ErrorReporter:
    """Receives validation errors. This base class only records that there was one."""

    def __init__(self) -> None:
        self.failed = False

    def report_type_mismatch(self, json_path: JsonPath, value: object, expected_type: str) -> None:
        self.failed = True

    def report_unknown_choice(self, json_path: JsonPath, value: str, choices: Iterable[str]) -> None:
        self.failed = True

    def report_item_limit(self, json_path: JsonPath, max_items: int) -> None:
        self.failed = True

    def record_unknown_keys(self, json_path: JsonPath, json_object: dict[str, Any], known_keys: frozenset[str]) -> None:
        """Called if `json_object` may have keys that are not in `known_keys`, which is not an error."""


class ValueType:
    """Accepts any JSON value."""

    json_type = ""

    def read_value(self, value: Any, json_path: JsonPath, reporter: ErrorReporter) -> Any:
        """Return the converted `value`, or None if it is invalid or means "unset"."""
        return value

    def to_schema(self, nullable: bool = True) -> Schema:
        if not self.json_type:
            return {}
        return {"type": [self.json_type, "null"] if nullable else self.json_type}

    def reject_value(self, value: object, json_path: JsonPath, reporter: ErrorReporter) -> Any:
        reporter.report_type_mismatch(json_path, value, self.json_type)


class Boolean(ValueType):
    json_type = "boolean"

    def read_value(self, value: Any, json_path: JsonPath, reporter: ErrorReporter) -> Any:
        return value if type(value) is bool else self.reject_value(value, json_path, reporter)


class Number(ValueType):
    """A number within the range of a C# `float`, or a string that holds one."""

    json_type = "number"

    def read_value(self, value: Any, json_path: JsonPath, reporter: ErrorReporter) -> Any:
        number = parse_number(value)
        if number is None or not abs(number) <= MAX_FLOAT:
            return self.reject_value(value, json_path, reporter)
        return number

    def to_schema(self, nullable: bool = True) -> Schema:
        return {"type": [self.json_type, "string", *["null"] * nullable], "pattern": _NUMBER_PATTERN}


class Integer(Number):
    """A whole number within the range of a C# `int`, or a string that holds one."""

    json_type = "integer"

    def read_value(self, value: Any, json_path: JsonPath, reporter: ErrorReporter) -> Any:
        number = parse_number(value)
        if number is None or not -(2**31) <= number < 2**31 or number % 1:
            return self.reject_value(value, json_path, reporter)
        return int(number)


class String(ValueType):
    json_type = "string"

    def read_value(self, value: Any, json_path: JsonPath, reporter: ErrorReporter) -> Any:
        if type(value) is not str:
            return self.reject_value(value, json_path, reporter)
        return self.normalize_text(value, json_path, reporter)

    def normalize_text(self, text: str, json_path: JsonPath, reporter: ErrorReporter) -> str | None:
        return text


class OptionalString(String):
    """The empty string means "unset"."""

    def read_value(self, value: Any, json_path: JsonPath, reporter: ErrorReporter) -> Any:
        return (value or None) if type(value) is str else self.reject_value(value, json_path, reporter)


class PatternString(String):
    def __init__(self, pattern: str, description: str) -> None:
        """`pattern` is a Python regular expression for the whole string. `description` names it in messages."""
        self._pattern = pattern
        self.description = description

    def normalize_text(self, text: str, json_path: JsonPath, reporter: ErrorReporter) -> str | None:
        return text if re.fullmatch(self._pattern, text) else self.reject_value(text, json_path, reporter)

    def to_schema(self, nullable: bool = True) -> Schema:
        """A `nullable` string may also be empty."""
        pattern = _to_ecmascript_pattern(self._pattern + "|" * nullable)
        return super().to_schema(nullable) | {
            "pattern": pattern,
            "patternErrorMessage": f"Expected {self.description}.",
        }


class Choice(String):
    """One of `names`, in any letter case."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self._by_lower_case = {name.lower(): name for name in names}

    def normalize_text(self, text: str, json_path: JsonPath, reporter: ErrorReporter) -> str | None:
        name = self._by_lower_case.get(text.strip().lower())
        if name is None:
            reporter.report_unknown_choice(json_path, text, self.names)
        return name

    def to_schema(self, nullable: bool = True) -> Schema:
        return {"enum": [*self.names, None]} if nullable else {"type": "string", "enum": self.names}


class ListOf(ValueType):
    json_type = "array"

    def __init__(self, item_type: ValueType, *, max_items: int | None = None, nullable_items: bool = False) -> None:
        self.item_type = item_type
        self._max_items = max_items
        self._nullable_items = nullable_items

    def read_value(self, value: Any, json_path: JsonPath, reporter: ErrorReporter) -> Any:
        if type(value) is not list:
            return self.reject_value(value, json_path, reporter)
        if not value:
            return value
        if self._max_items is not None and len(value) > self._max_items:
            return reporter.report_item_limit(json_path, self._max_items)
        # A null string becomes empty, so that the following strings keep their indexes.
        null_item = "" if isinstance(self.item_type, String) else None
        read_item, nullable = self.item_type.read_value, self._nullable_items
        items = [
            null_item if item is None and nullable else read_item(item, (*json_path, index), reporter)
            for index, item in enumerate(value)
        ]
        return [item for item in items if item is not None]

    def to_schema(self, nullable: bool = True) -> Schema:
        return super().to_schema(nullable) | {"items": self.item_type.to_schema(self._nullable_items)}


class MapOf(ValueType):
    json_type = "object"

    def __init__(self, item_type: ValueType) -> None:
        self._item_type = item_type

    def read_value(self, value: Any, json_path: JsonPath, reporter: ErrorReporter) -> Any:
        if type(value) is not dict:
            return self.reject_value(value, json_path, reporter)
        if not value:
            return value
        read_item = self._item_type.read_value
        items = {key: read_item(item, (*json_path, key), reporter) for key, item in value.items() if item is not None}
        return {key: item for key, item in items.items() if item is not None}

    def to_schema(self, nullable: bool = True) -> Schema:
        return super().to_schema(nullable) | {"additionalProperties": self._item_type.to_schema()}


def parse_number(value: object) -> float | None:
    """Return a JSON number, or the number in a string, which the s&box reader also accepts."""
    if type(value) is int or type(value) is float:
        return value
    if not isinstance(value, str) or not re.match(_NUMBER_PATTERN, value, re.ASCII):
        return None
    return int(value) if len(value) < 21 and value.lstrip("+-").isdecimal() else float(value)


def _to_ecmascript_pattern(pattern: str) -> str:
    """In JSON Schema, `\\w` matches only ASCII, and a pattern is not anchored."""
    for python, ecmascript in (
        (r"[\w", rf"[\w{_NON_ASCII_RANGE}"),
        (r"\w*", rf"[\w{_NON_ASCII_RANGE}]*"),
        (r"[^\W\d]", f"[A-Za-z_{_NON_ASCII_RANGE}]"),
    ):
        pattern = pattern.replace(python, ecmascript)
    return f"^({pattern})$"
