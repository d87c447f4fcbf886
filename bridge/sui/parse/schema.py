"""The JSON Schema of `.sui` files, from the definitions that read them."""

from bridge.schema.keys import SCHEMA_DIALECT
from bridge.schema.values import Schema
from bridge.sui.parse.model import Content


def create_json_schema() -> Schema:
    """The schema has the designer's letter case for keys and enum names. The compiler accepts any letter case."""
    content = {"$ref": "#/definitions/document"}
    return {
        "$schema": SCHEMA_DIALECT,
        "title": "s&box UI Designer document",
        "type": "object",
        "if": {"required": ["Document"]},
        "then": {"properties": {"Document": content}},
        "else": content,
        "definitions": {"document": Content.to_schema() | {"type": "object"}},
    }
