"""Settings files"""

from bridge.diagnostics import Message

INVALID_CONFIG = Message(
    "UIB1101",
    "error",
    "The settings cannot be read, so nothing is built or deleted: {reason}.",
    "The file must hold one JSON object, with each key once. Comments and trailing commas are allowed.",
)
INVALID_SETTING = Message(
    "UIB1102",
    "error",
    "'{key}' must be {expected}. Nothing is built or deleted until it is corrected.",
    "Correct the value, or remove the key.",
)
INVALID_DESCRIPTOR = Message(
    "UIB1104",
    "error",
    "This package is skipped: {reason}.",
    "Correct `sharq.gen.json`. The package's output stays as it is meanwhile.",
)
MISSPELLED_KEY = Message(
    "UIB1105",
    "warning",
    "'{key}' is not a setting and is ignored. Did you mean '{suggestion}'?",
    "Unknown keys are ignored silently, unless they are close to a known one.",
)
MISSPELLED_SOURCE_KEY = Message(
    "UIB1109",
    "error",
    "'{key}' is not a setting. Nothing is built or deleted until it is corrected. Did you mean '{suggestion}'?",
    "Building from the default directory would delete the output of the intended one.",
)

# The `reason` of UIB1101 and UIB1104.
BROKEN_LINK_REASON = "it is a broken symbolic link"
MERGE_CONFLICT_REASON = "it has an unresolved merge conflict"
INVALID_JSON_REASON = "it is not valid JSON ({error})"
NOT_AN_OBJECT_REASON = "it must hold one JSON object"
DUPLICATE_KEY_REASON = "'{key}' is set twice, to different values"
INVALID_VALUE_REASON = "'{key}' must be {expected}"
MISSING_KEY_REASON = "'{key}' is missing or empty"

# The `expected` of an invalid value.
EXPECTED_BOOLEAN = "true or false"
EXPECTED_STRING = "{description} in quotes"
EXPECTED_LIST = "a list, each item {item}"
DIRECTORY_DESCRIPTION = "a directory"
NAME_DESCRIPTION = "a dotted C# name"
