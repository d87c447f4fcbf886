"""Projects, settings and files on disk"""

from bridge.diagnostics import Message

UNREADABLE = Message(
    "UIB1001",
    "error",
    "This cannot be read: {reason}.",
    "Check its permissions, and close any program that locks it. The last good output stays.",
)
TOO_LARGE = Message(
    "UIB1002",
    "error",
    "The file is larger than the limit of {limit:,} bytes.",
    "Split it into smaller parts, and keep images and data in files of their own.",
)
NOT_UTF8 = Message(
    "UIB1003",
    "error",
    "The file is not UTF-8 text (byte 0x{byte:02X} here). Save it again with the encoding UTF-8.",
    "Windows programs may call UTF-16 'Unicode' and a regional encoding 'ANSI'. Choose UTF-8, with or without a BOM.",
)
UNWRITABLE = Message(
    "UIB1004",
    "error",
    "This file could not be {verb}: {reason}. It is as it was, and the next build tries again.",
    "Free some disk space, close the program that holds the file, or check it out if version control locks it.",
)
BUSY = Message(
    "UIB1005",
    "error",
    "Another uibridge process has been building this project for {seconds:.0f} seconds. Try again when it ends.",
    "One process builds a project at a time. The lock is freed when its holder exits, however it exits.",
)
NAME_CLASH = Message(
    "UIB1006",
    "error",
    "This component's output would overwrite that of {others}. Rename one of them.",
    "All output goes into one folder, so names must differ by more than letter case or `_scoped` and `_static`.",
)
NOT_OURS = Message(
    "UIB1007",
    "error",
    "{output} is in the way, and uibridge did not generate it. Move or delete it, or rename this component.",
    "uibridge overwrites only its own files.",
)
STALE = Message(
    "UIB1008",
    "error",
    "This generated file is {state}. Run 'uibridge build'.",
    "`uibridge check` found output that does not match the sources.",
)
BAD_FILE_NAME = Message(
    "UIB1009",
    "error",
    "This path is not valid Unicode. Rename the file or its folder.",
    "Such names come from archives that were made with a regional encoding.",
)
NOT_WATCHED = Message(
    "UIB1010",
    "warning",
    "This folder cannot be watched: {reason}. Saves in it are not seen until the next build.",
    "On Linux, raise `fs.inotify.max_user_watches`. An editor still builds when it regains focus.",
)

CONFIG_IGNORED = Message(
    "UIB1101",
    "warning",
    "The settings cannot be read, so the defaults apply: {reason}.",
    "The file must hold one JSON object, without comments or trailing commas. No output is removed meanwhile.",
)
SETTING_IGNORED = Message(
    "UIB1102",
    "warning",
    "'{key}' must be {expected}, so its default applies.",
    "Correct the value, or remove the key.",
)
BAD_FOLDER = Message(
    "UIB1103",
    "error",
    "'{key}' {problem}. Nothing is built with these settings.",
    "Folders must lie inside the project or package, links included, and each output folder needs one owner.",
)
BAD_DESCRIPTOR = Message(
    "UIB1104",
    "error",
    "This package is skipped: {reason}.",
    "Correct `sharq.gen.json`. The package's output stays as it is meanwhile.",
)
MISSPELT_KEY = Message(
    "UIB1105",
    "warning",
    "'{key}' is not a setting and is ignored. Did you mean '{suggestion}'?",
    "Unknown keys are ignored silently, unless they are close to a known one.",
)
NO_SOURCE_FOLDER = Message(
    "UIB1106",
    "warning",
    "The folder {folder} does not exist, so there is nothing to build.",
    "Create it, or point `SharqDirectory` at the folder that holds your components.",
)

BAD_REQUEST = Message(
    "UIB1901",
    "error",
    "uibridge cannot act on the editor's request: {reason}.",
    "Run `uibridge install` again, so that the editor package and the compiler match.",
)
INTERNAL_ERROR = Message(
    "UIB1902",
    "error",
    "uibridge failed here through a fault of its own ({fault}). The last good output stays.",
    "Please report this, with the file that caused it.",
)
