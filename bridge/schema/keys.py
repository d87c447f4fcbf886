"""The keys of a flat settings file."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bridge.schema.values import Choice, ErrorReporter, ListOf, Schema, ValueType

SCHEMA_DIALECT = "http://json-schema.org/draft-07/schema#"


class Key(NamedTuple):
    name: str
    value_type: ValueType
    default: Any
    description: str
    required: bool = False

    def read_value(self, value: object) -> Any:
        """Return the converted `value`, or None if it is invalid."""
        reporter = ErrorReporter()
        converted = self.value_type.read_value(value, (self.name,), reporter)
        return None if reporter.failed else converted

    def to_schema(self) -> Schema:
        nullable = not self.required and not isinstance(self.value_type, Choice)
        schema = {"description": self.description} | self.value_type.to_schema(nullable)
        if isinstance(self.value_type, ListOf):
            schema["minItems"] = int(self.required)
        return schema if self.default is None else schema | {"default": self.default}


def create_settings_schema(title: str, keys: Sequence[Key]) -> Schema:
    return {
        "$schema": SCHEMA_DIALECT,
        "title": title,
        "type": "object",
        "properties": {key.name: key.to_schema() for key in keys},
        "required": [key.name for key in keys if key.required],
    }
