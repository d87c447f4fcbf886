"""Declares the keys of nested JSON objects as class attributes."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, Self, cast

from bridge.schema import values
from bridge.schema.values import ErrorReporter, JsonPath, Schema, ValueType

MAX_ITEMS = 5000
"""The limit for each list."""


class Field(NamedTuple):
    value_type: ValueType
    default: Any
    required: bool = False


class Block:
    """A JSON object. The attribute `min_width` is the key `MinWidth`, in any letter case. Null means unset."""

    fields: ClassVar[list[tuple[str, str, ValueType, Any]]]
    """Each field's key, attribute name, type and default, including those of the base classes."""
    required_keys: ClassVar[list[str]]
    ignored_keys: ClassVar[str] = ""
    """Space-separated keys that are valid but have no effect."""
    saved_default: ClassVar[dict[str, Any] | None] = None
    """The JSON of the default value, if it is so common that comparing with it is faster than reading each key."""
    known_keys: ClassVar[frozenset[str]]
    _keys_by_lower_case: ClassVar[dict[str, str]]
    json_path: JsonPath = ()

    def __init_subclass__(cls) -> None:
        cls.fields = [field for base in cls.__bases__ for field in getattr(base, "fields", ())]
        cls.required_keys = []
        for name, field in list(vars(cls).items()):
            if isinstance(field, Field):
                key = name.title().replace("_", "")
                cls.fields.append((key, name, field.value_type, field.default))
                cls.required_keys += [key] * field.required
                setattr(cls, name, field.default)
        cls.known_keys = frozenset([*(key for key, *_ in cls.fields), *cls.ignored_keys.split()])
        cls._keys_by_lower_case = {key.lower(): key for key in cls.known_keys}

    @classmethod
    def read_object(
        cls,
        json_object: dict[str, Any],
        json_path: JsonPath,
        reporter: ErrorReporter,
        parts: Collection[type[Block]] = (),
    ) -> Self:
        """Read every field, or only those that the base classes `parts` declare."""
        if not cls.known_keys.issuperset(json_object):
            json_object = {cls._keys_by_lower_case.get(key.lower(), key): value for key, value in json_object.items()}
            reporter.record_unknown_keys(json_path, json_object, cls.known_keys)
        block = cls()
        block.json_path = json_path
        attributes = vars(block)
        for part in parts or (cls,):
            for key, name, value_type, default in part.fields:
                value = json_object.get(key)
                # The UI Designer saves every key, so most values are the default.
                if value is default or value is None or (value == default and type(value) is type(default)):
                    continue
                value = value_type.read_value(value, (*json_path, key), reporter)
                if value is not None:
                    attributes[name] = value
        return block

    @classmethod
    def to_schema(cls) -> Schema:
        properties: Schema = {key: {"description": "No effect on the output."} for key in cls.ignored_keys.split()}
        for key, _, value_type, default in cls.fields:
            has_default = isinstance(default, str | float | int) and key not in cls.required_keys
            properties[key] = value_type.to_schema() | ({"default": default} if has_default else {})
        return {"type": ["object", "null"], "properties": properties, "required": cls.required_keys}


class Nested(ValueType):
    json_type = "object"

    def __init__(self, block_class: type[Block], *, deferred: bool = False) -> None:
        self._block_class = block_class
        self._deferred = deferred

    def read_value(self, value: Any, json_path: JsonPath, reporter: ErrorReporter) -> Any:
        if type(value) is not dict:
            return self.reject_value(value, json_path, reporter)
        if value == self._block_class.saved_default:
            return None
        return value if self._deferred else self._block_class.read_object(value, json_path, reporter)

    def to_schema(self, nullable: bool = True) -> Schema:
        return self._block_class.to_schema() | super().to_schema(nullable)


# Each function returns a `Field`, but is typed as the value that the attribute has after class creation.


def declare_boolean(default: bool = False) -> bool:
    return cast(bool, Field(values.Boolean(), default))


def declare_number(default: float = 0) -> float:
    return cast(float, Field(values.Number(), default))


def declare_optional_number() -> float | None:
    return cast(float, Field(values.Number(), None))


def declare_integer(default: int = 0) -> int:
    return cast(int, Field(values.Integer(), default))


def declare_string(default: str = "", *, required: bool = False) -> str:
    """An empty string is read as `default`."""
    return cast(str, Field(values.OptionalString(), default, required))


def declare_nullable_string() -> str | None:
    return cast(str, Field(values.String(), None))


def declare_choice(names: str) -> str:
    """`names` are space-separated. The first is the default."""
    return cast(str, Field(values.Choice(names.split()), names.split()[0]))


def declare_any() -> Any:
    return Field(ValueType(), None)


def declare_string_list() -> Sequence[str]:
    return cast(Sequence[str], _declare_list(values.String()))


def declare_block[B: Block](block_class: type[B]) -> B:
    return cast(B, Field(Nested(block_class), block_class()))


def declare_optional_block[B: Block](block_class: type[B]) -> B | None:
    return cast(B, Field(Nested(block_class), None))


def declare_deferred_block(block_class: type[Block]) -> dict[str, Any] | None:
    """The value stays JSON, for a caller of `read_object` that knows which `parts` it needs."""
    return cast(dict[str, Any], Field(Nested(block_class, deferred=True), None))


def declare_block_list[B: Block](block_class: type[B]) -> Sequence[B]:
    return cast(Sequence[B], _declare_list(Nested(block_class)))


def declare_block_map[B: Block](block_class: type[B]) -> Mapping[str, B]:
    return cast(Mapping[str, B], Field(values.MapOf(Nested(block_class)), MappingProxyType({})))


def declare_any_map() -> Mapping[str, Any]:
    return cast(Mapping[str, Any], Field(values.MapOf(ValueType()), MappingProxyType({})))


def _declare_list(item_type: ValueType) -> Field:
    return Field(values.ListOf(item_type, max_items=MAX_ITEMS, nullable_items=True), ())
