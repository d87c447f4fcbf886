"""Checks parsed JSON against the annotations of a request type."""

import reprlib
from collections.abc import Callable
from functools import cache
from typing import Literal, NotRequired, cast, get_args, get_origin, is_typeddict

from bridge.catalogue import host as messages
from bridge.diagnostics import Message
from bridge.host.protocol import FilePath

type _Validator = Callable[[object, str], None]
"""Takes a value and the name of its field, and raises `RequestError` if the value is invalid."""


class RequestError(Exception):
    def __init__(self, message: Message, **details: object) -> None:
        self.diagnostic = message.create_diagnostic("uibridge", **details)
        super().__init__(self.diagnostic)


def validate_request[RequestT](request_type: type[RequestT], value: object) -> RequestT:
    """Return `value` as a `request_type`. Unknown fields are ignored, and null fields are removed."""
    _validate_object(request_type, value, "request")
    return cast("RequestT", value)


def _create_type_error(field: str, expected: str, value: object) -> RequestError:
    return RequestError(messages.INVALID_FIELD, field=field, expected=expected, value=reprlib.repr(value))


def _validate_object(object_type: object, value: object, field: str) -> None:
    if not isinstance(value, dict):
        raise _create_type_error(field, messages.TYPE_DESCRIPTIONS[dict], value)
    for name, is_required, validate_field in _get_fields(object_type):
        if (field_value := value.get(name)) is not None:
            validate_field(field_value, name)
        elif is_required:
            raise RequestError(messages.MISSING_FIELD, field=name)
        else:
            value.pop(name, None)


@cache
def _get_fields(object_type: type) -> list[tuple[str, bool, _Validator]]:
    """Return the name of each field of a TypedDict, whether the field is required, and its validator."""
    fields = []
    for name, annotation in object_type.__annotations__.items():
        origin: object = get_origin(annotation)
        is_required = origin is not NotRequired
        fields.append((name, is_required, _create_validator(annotation if is_required else get_args(annotation)[0])))
    return fields


def _create_validator(annotation: object) -> _Validator:
    if is_typeddict(annotation):
        # The fields are resolved on first use, because a type can be recursive.
        return lambda value, field: _validate_object(annotation, value, field)
    if annotation is FilePath:
        return _validate_path
    json_type, arguments = get_origin(annotation) or annotation, get_args(annotation)
    if json_type is Literal:
        return lambda value, field: _validate_choice(arguments, value, field)
    item_type = arguments[-1] if arguments else object
    validate_item = None if item_type is object else _create_validator(item_type)

    def validate_value(value: object, field: str) -> None:
        if type(value) is not json_type:
            raise _create_type_error(field, messages.TYPE_DESCRIPTIONS[json_type], value)
        if validate_item and isinstance(value, list | dict):
            item_field = f"{field}[]"
            for item in value.values() if isinstance(value, dict) else value:
                # `paths` can have thousands of strings, so skip the call for an item of the exact type.
                if type(item) is not item_type:
                    validate_item(item, item_field)

    return validate_value


def _validate_path(value: object, field: str) -> None:
    if not isinstance(value, str) or "\0" in value:
        raise _create_type_error(field, messages.PATH_DESCRIPTION, value)


def _validate_choice(choices: tuple[object, ...], value: object, field: str) -> None:
    if value not in choices:
        raise _create_type_error(field, messages.CHOICE_DESCRIPTION.format(choices=list(choices)), value)
