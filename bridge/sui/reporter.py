"""Collects diagnostics by JSON path. `Document` converts the paths to lines and columns after the compile."""

from collections.abc import Iterable
from typing import Any, NamedTuple, override

import orjson

from bridge.catalogue import sui as messages
from bridge.diagnostics import MAX_DIAGNOSTICS_PER_FILE, Message
from bridge.schema.values import ErrorReporter, JsonPath


class JsonDiagnostic(NamedTuple):
    message: Message
    json_path: JsonPath
    """Starts below the `Document` key."""
    details: dict[str, object]


class UnknownKey(NamedTuple):
    json_path: JsonPath
    unused_keys: frozenset[str]
    """The known keys that its object does not have."""


class JsonReporter(ErrorReporter):
    def __init__(self) -> None:
        super().__init__()
        self.diagnostics: list[JsonDiagnostic] = []
        self.unknown_keys: list[UnknownKey] = []

    def report_diagnostic(self, message: Message, json_path: JsonPath, /, **details: object) -> None:
        is_first_error = message.severity == "error" and not self.failed
        self.failed |= is_first_error
        if is_first_error or len(self.diagnostics) < MAX_DIAGNOSTICS_PER_FILE:
            self.diagnostics.append(JsonDiagnostic(message, json_path, details))

    def copy_diagnostics(self) -> JsonReporter:
        other = JsonReporter()
        other.diagnostics, other.failed = self.diagnostics.copy(), self.failed
        return other

    @override
    def report_type_mismatch(self, json_path: JsonPath, value: object, expected_type: str) -> None:
        key = next((key for key in reversed(json_path) if isinstance(key, str)), "Document")
        expected = messages.JSON_TYPE_NAMES[expected_type]
        self.report_diagnostic(messages.WRONG_TYPE, json_path, key=key, expected=expected, found=describe_json(value))

    @override
    def report_unknown_choice(self, json_path: JsonPath, value: str, choices: Iterable[str]) -> None:
        self.report_diagnostic(
            messages.UNKNOWN_CHOICE,
            json_path,
            key=json_path[-1],
            found=describe_json(value),
            choices=", ".join(choices),
        )

    @override
    def report_item_limit(self, json_path: JsonPath, max_items: int) -> None:
        self.report_diagnostic(messages.TOO_MANY_ITEMS, json_path, key=json_path[-1], limit=max_items)

    @override
    def record_unknown_keys(self, json_path: JsonPath, json_object: dict[str, Any], known_keys: frozenset[str]) -> None:
        if len(self.unknown_keys) < MAX_DIAGNOSTICS_PER_FILE:
            unknown_keys = [key for key in json_object if key not in known_keys][:MAX_DIAGNOSTICS_PER_FILE]
            unused_keys = known_keys.difference(json_object)
            self.unknown_keys += [UnknownKey((*json_path, key), unused_keys) for key in unknown_keys]


def describe_json(value: object) -> str:
    """Return the text that stands for the JSON `value` in a message."""
    if isinstance(value, dict | list):
        return messages.JSON_TYPE_NAMES["object" if isinstance(value, dict) else "array"]
    return orjson.dumps(value).decode()
