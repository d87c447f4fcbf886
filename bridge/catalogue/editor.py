"""The language server"""

from bridge.diagnostics import Message

NOT_COMPILED = Message(
    "UIB6001",
    "info",
    "This file is not compiled, because it is outside every source directory.",
    "Move it into the directory that `SharqDirectory` names, or into one of a package's `sources`. "
    "An s&box project compiles each `.sui` file outside `Libraries`, `bin`, `obj` and hidden directories.",
)
