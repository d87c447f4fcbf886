"""Declares and reads the keys of `sus.config.json` and `sharq.gen.json`."""

import json
import os
import re
from typing import Any, NamedTuple
from unicodedata import normalize

from bridge.catalogue import settings as messages
from bridge.conflict_markers import find_conflict_marker
from bridge.diagnostics import Diagnostic, Message, Source, find_closest, has_errors
from bridge.projects.reading import read_text
from bridge.projects.results import BuildError
from bridge.schema.keys import Key
from bridge.schema.values import Boolean, Choice, ListOf, PatternString, String, ValueType

CONFIG_NAME, DESCRIPTOR_NAME = "sus.config.json", "sharq.gen.json"
RESOURCES_ENDING = "Resources/SusRuntime"

_MAX_KEYS_TO_SPELL_CHECK = 100
_NAME = r"[^\W\d]\w*"
_DOTTED_NAME = rf"{_NAME}(\.{_NAME})*"
_USING = rf"(static +|{_NAME} *= *)?{_DOTTED_NAME}(<[\w., <>]+>)?"
_DIRECTORY = PatternString(r"[^\x00-\x1f\ud800-\udfff]+", messages.DIRECTORY_DESCRIPTION)
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|(//.*|/\*(?s:.*?)\*/)|/\*(?s:.*)")
_TRAILING_COMMA = re.compile(rf"{_STRING}|[{{\[,]\s*+,|(,)(?=\s*+[}}\]])")


CONFIG_KEYS = (
    Key("SharqDirectory", _DIRECTORY, "Assets/SusUI", "The directory that is searched for .sharq files."),
    Key("GeneratedDirectory", _DIRECTORY, "Assets/SusUI/Generated", "Where the C# and style sheets go."),
    Key(
        "ResourcesDirectory",
        _DIRECTORY,
        f"Assets/SusUI/Generated/{RESOURCES_ENDING}",
        f"Where the copies of the style sheets that a game loads go. It must end in {RESOURCES_ENDING}.",
    ),
    Key("EnableValidation", Boolean(), True, "Report a v-for without :key, and unused fields."),
    Key("StrictVForKey", Boolean(), True, "Warn about a v-for without :key."),
    Key("LogGeneratedFiles", Boolean(), True, "Log generated files in the Unity console."),
    Key("HotReloadStatePreserve", Boolean(), True, "Keep the UI's state across a script reload in Play mode."),
    Key(
        "CommitGenerated",
        Boolean(),
        None,
        "With false, a .gitignore hides the generated files. The default is true if the uibridge package is installed.",
    ),
)

DESCRIPTOR_KEYS = (
    Key("sources", ListOf(_DIRECTORY), None, "The directories that hold .sharq files.", required=True),
    Key("generated", _DIRECTORY, None, "Where the C# goes. It must not be inside a source directory.", required=True),
    Key(
        "resources",
        _DIRECTORY,
        None,
        f"Where the game's copies of the style sheets go. The default is <generated>/{RESOURCES_ENDING}.",
    ),
    Key("uss", Choice(["generated", "resources"]), "generated", "With 'resources', sheets go only there."),
    Key("namespace", PatternString(_DOTTED_NAME, messages.NAME_DESCRIPTION), None, "The classes' namespace."),
    Key("usings", ListOf(PatternString(_USING, messages.NAME_DESCRIPTION)), [], "Namespaces that every class imports."),
    Key("watch", Boolean(), True, "Whether the watcher builds this package on a save."),
    Key("displayName", String(), None, "The name in menus. The default is the package's or directory's name."),
)


class Settings(NamedTuple):
    values: dict[str, Any]
    source: Source
    diagnostics: list[Diagnostic]

    @property
    def is_valid(self) -> bool:
        return not has_errors(self.diagnostics)

    def create_diagnostic(self, message: Message, name: str, /, **details: object) -> Diagnostic:
        """Return a diagnostic located at the key `name`."""
        match = re.search(rf'"{re.escape(name)}"(?=\s*:)', self.source.text, re.IGNORECASE)
        return _create_located_diagnostic(message, self.source, *(match.span() if match else (0, 0)), **details)


def _create_located_diagnostic(
    message: Message, source: Source, start: int, end: int, /, **details: object
) -> Diagnostic:
    line, column = source.get_position(start)
    diagnostic = message.create_diagnostic(source.path, line, column, **details)
    return diagnostic._replace(end_column=column + end - start, excerpt=source.get_line_text(line, 500))


def _describe_type(value_type: ValueType) -> str:
    match value_type:
        case Boolean():
            return messages.EXPECTED_BOOLEAN
        case ListOf():
            return messages.EXPECTED_LIST.format(item=_describe_type(value_type.item_type))
        case Choice():
            return " or ".join(f'"{name}"' for name in value_type.names)
        case PatternString():
            return messages.EXPECTED_STRING.format(description=value_type.description)
    return messages.EXPECTED_STRING.format(description="text")


def _replace_group_with_spaces(match: re.Match[str]) -> str:
    """Replace group 1 with spaces, so that error offsets stay correct."""
    return " " * len(match[0]) if match[1] else match[0]


def _read_members(path: str, asset_path: str, error_message: Message) -> tuple[Source, tuple[tuple[str, Any], ...]]:
    """Return the file's text and its (key, value) pairs. Raises `BuildError`."""
    try:
        source = Source(asset_path, read_text(path, asset_path))
    except FileNotFoundError:
        if os.path.lexists(path):
            raise BuildError(error_message.create_diagnostic(asset_path, reason=messages.BROKEN_LINK_REASON)) from None
        return Source(asset_path, ""), ()
    if marker := find_conflict_marker(source.text):
        raise BuildError(
            _create_located_diagnostic(error_message, source, *marker, reason=messages.MERGE_CONFLICT_REASON)
        )
    try:
        text = _TRAILING_COMMA.sub(_replace_group_with_spaces, _COMMENT.sub(_replace_group_with_spaces, source.text))
        document = json.loads(text, object_pairs_hook=tuple, parse_int=float)
    except json.JSONDecodeError as error:
        reason = messages.INVALID_JSON_REASON.format(error=error.msg)
        raise BuildError(
            _create_located_diagnostic(error_message, source, error.pos, error.pos, reason=reason)
        ) from error
    except RecursionError:
        document = None
    if not isinstance(document, tuple):
        raise BuildError(error_message.create_diagnostic(asset_path, reason=messages.NOT_AN_OBJECT_REASON))
    return source, document


def _normalize_value(value: Any) -> Any:
    return normalize("NFC", value.strip()) if isinstance(value, str) else value


def _read_settings(
    path: str, asset_path: str, keys: tuple[Key, ...], error_message: Message
) -> tuple[Settings, list[Key]]:
    """Return the settings, and the keys whose values are invalid. Keys ignore letter case; null and "" mean unset."""
    source, members = _read_members(path, asset_path, error_message)
    settings = Settings({key.name: key.default for key in keys}, source, [])
    keys_by_lower_case = {key.name.lower(): key for key in keys}
    written_values: dict[str, Any] = {}
    invalid_keys: list[Key] = []
    for name, written in members:
        key = keys_by_lower_case.get(name.lower())
        value: Any = (
            [_normalize_value(item) for item in written] if isinstance(written, list) else _normalize_value(written)
        )
        if key is None or value is None or value == "":
            continue
        if (converted := key.read_value(value)) is None:
            invalid_keys.append(key)
        elif written_values.setdefault(key.name, value) != value:
            raise BuildError(
                settings.create_diagnostic(
                    error_message, key.name, reason=messages.DUPLICATE_KEY_REASON.format(key=key.name)
                )
            )
        else:
            settings.values[key.name] = converted
    for name, _ in members[:_MAX_KEYS_TO_SPELL_CHECK]:
        if (
            name.lower() not in keys_by_lower_case
            and name.isprintable()
            and (suggestion := find_closest(name[:100], settings.values))
        ):
            is_fatal = suggestion == "SharqDirectory" and suggestion not in written_values
            message = messages.MISSPELLED_SOURCE_KEY if is_fatal else messages.MISSPELLED_KEY
            settings.diagnostics.append(
                settings.create_diagnostic(message, name, key=name[:100], suggestion=suggestion)
            )
    return settings, invalid_keys


def read_config(path: str, asset_path: str) -> Settings:
    """Return the project's settings. If they are not `is_valid`, their values must not be used to build."""
    try:
        settings, invalid_keys = _read_settings(path, asset_path, CONFIG_KEYS, messages.INVALID_CONFIG)
    except BuildError as error:
        return Settings({key.name: key.default for key in CONFIG_KEYS}, Source(asset_path, ""), [error.diagnostic])
    for key in invalid_keys:
        settings.diagnostics.append(
            settings.create_diagnostic(
                messages.INVALID_SETTING, key.name, key=key.name, expected=_describe_type(key.value_type)
            )
        )
    return settings


def read_descriptor(path: str, asset_path: str) -> Settings:
    """Return a package's settings. Raises `BuildError` for the first error."""
    settings, invalid_keys = _read_settings(path, asset_path, DESCRIPTOR_KEYS, messages.INVALID_DESCRIPTOR)
    for key in DESCRIPTOR_KEYS:
        if key in invalid_keys:
            raise BuildError(
                settings.create_diagnostic(
                    messages.INVALID_DESCRIPTOR,
                    key.name,
                    reason=messages.INVALID_VALUE_REASON.format(key=key.name, expected=_describe_type(key.value_type)),
                )
            )
        if key.required and not settings.values[key.name]:
            raise BuildError(
                settings.create_diagnostic(
                    messages.INVALID_DESCRIPTOR, key.name, reason=messages.MISSING_KEY_REASON.format(key=key.name)
                )
            )
    return settings
