"""Installing into a project"""

from bridge.diagnostics import Message

UNMANAGED_FILE = Message(
    "UIB3001",
    "error",
    "This file was edited, or not installed by uibridge, so nothing was changed. "
    "Move it, or pass --force to replace it.",
    "An upgrade replaces the package's files. Keep your own code outside the package's directory.",
)
LINKED_OUTSIDE = Message(
    "UIB3002",
    "error",
    "This path is a link to a location outside the project, so nothing was changed. Remove the link.",
    "Remove the link, and install again.",
)
SUS_CORE = Message(
    "UIB3003",
    "warning",
    "sus-core is installed, so this package switches itself off. Remove com.sharq-it.sus.core to use it.",
    "Both packages define the namespace Sharq.Core, and both would compile the same files.",
)
GENERATED_CODE_IGNORED = Message(
    "UIB3004",
    "warning",
    "'CommitGenerated' is false, so a clone has no generated classes and may open in Safe Mode. "
    "Remove the key, or run 'uibridge build' in each clone before opening it.",
)
