"""Requests from the editors"""

from bridge.diagnostics import Message

INVALID_FIELD = Message(
    "UIB1901",
    "error",
    "Invalid request: '{field}' must be {expected}, but is {value}.",
    "Run `uibridge install` again, so that the editor package and the compiler match.",
)
MISSING_FIELD = INVALID_FIELD.with_text("Invalid request: the required field '{field}' is missing.")
INVALID_JSON = INVALID_FIELD.with_text("Invalid request: cannot parse it as JSON ({error}).")
UNKNOWN_OP = INVALID_FIELD.with_text("Invalid request: unknown op '{op}'.")
PROJECT_NOT_FOUND = INVALID_FIELD.with_text("Invalid request: '{directory}' is not a Unity or s&box project.")
UNITY_PROJECT_REQUIRED = INVALID_FIELD.with_text("Invalid request: op '{op}' requires a Unity project.")
SBOX_PROJECT_REQUIRED = INVALID_FIELD.with_text("Invalid request: op '{op}' requires an s&box project.")
SHEET_NOT_FOUND = INVALID_FIELD.with_text("Invalid request: the style sheet '{path}' does not exist.")

# Values of `expected`.
TYPE_DESCRIPTIONS: dict[object, str] = {
    str: "a string",
    bool: "true or false",
    int: "an integer",
    list: "an array",
    dict: "an object",
}
PATH_DESCRIPTION = "a path without NUL characters"
CHOICE_DESCRIPTION = "one of {choices}"
