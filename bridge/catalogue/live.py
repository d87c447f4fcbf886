"""Live editing"""

from bridge.diagnostics import Message

SCRIPT_EDIT_DEFERRED = Message(
    "UIB4002",
    "info",
    "A package's script edit is deferred until Play mode ends, and so are later edits to this template.",
    "Exit Play mode to apply them. Style edits still apply immediately.",
)
RELAY_CONNECTION_FAILED = Message(
    "UIB4003",
    "warning",
    "Cannot send the edit to the relay at {url}: {error}.",
    "Start the relay, or clear the editor preference `Sharq.RemoteHotReload.SessionMcpUrl`.",
)
RELAY_URL_INVALID = RELAY_CONNECTION_FAILED.with_text("The relay URL '{url}' must be an http or https URL.")
RELAY_HTTP_ERROR = RELAY_CONNECTION_FAILED.with_text("The relay at {url} returned HTTP status {status} {status_text}.")
RELAY_CALL_FAILED = RELAY_CONNECTION_FAILED.with_text("The relay at {url} returned an error for '{tool}': {error}.")
