"""Maps event names in a template to UI Toolkit's events."""

from bridge.sharq.analysis.context import Context
from bridge.sharq.data import uitk
from bridge.sharq.ir import EVENT
from bridge.sharq.names import normalize_name

# DOM event names, each with the UI Toolkit event and an optional filter condition.
EVENT_ALIASES = {
    "dblclick": ("click", f"{EVENT}.clickCount == 2"),
    "contextmenu": ("pointerdown", f"{EVENT}.button == 1"),
    "submit": ("navigationsubmit", None),
    "cancel": ("navigationcancel", None),
    "resize": ("geometrychanged", None),
}
_EVENT_SUPERTYPES = frozenset(
    ["object", "EventBase", "IChangeEvent", "IKeyboardEvent", "IMouseEvent", "INavigationEvent", "IPointerEvent"]
)


def find_native_event(name: str) -> str | None:
    key = normalize_name(name).removesuffix("event")
    return key if key in uitk.get_event_types() or key in EVENT_ALIASES else None


def is_event_type(context: Context, type_name: str) -> bool:
    """Return whether a parameter of `type_name` receives a UI Toolkit event, and not the value that it carries."""
    name = type_name.partition("<")[0].rpartition(".")[2]
    return name not in context.script.members and (name in _EVENT_SUPERTYPES or name in uitk.get_event_class_names())
