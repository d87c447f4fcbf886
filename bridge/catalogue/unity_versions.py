"""Unity versions

The version is the one in `ProjectSettings/ProjectVersion.txt`. Without that file, none of these is reported.
"""

from bridge.diagnostics import Message

API_UNAVAILABLE = Message(
    "SHQ1601",
    "error",
    "'{name}' requires Unity {required_version}, but this project uses {version}.",
    "Remove it, or upgrade Unity. The generated C# would not compile on this version.",
)
ELEMENT_UNAVAILABLE = Message(
    "SHQ1602",
    "warning",
    "Unity's <{name}> requires Unity {required_version}, but this project uses {version}.",
    "Use another element, or upgrade Unity. If the type is your own, qualify it with its namespace.",
)
USS_UNAVAILABLE = Message(
    "SHQ1603",
    "warning",
    "'{text}' requires Unity {required_version}, but this project uses {version}, which ignores it.{detail}",
    "Remove the declaration, or upgrade Unity.",
)
