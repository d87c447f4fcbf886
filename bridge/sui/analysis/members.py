"""The members that a document declares in its generated classes: variables, event handlers and their names."""

from typing import Any, NamedTuple

import orjson

from bridge.catalogue import sui as messages
from bridge.diagnostics import Message
from bridge.schema.values import JsonPath
from bridge.sui.analysis import csharp
from bridge.sui.names import KEYWORDS, MAX_NAME_LENGTH, UniqueNames, is_identifier
from bridge.sui.parse.model import ELEMENT_TYPES, Content, Event, Variable
from bridge.sui.parse.tree import Node
from bridge.sui.reporter import JsonReporter, describe_json
from bridge.sui.results import Interface

_COMPONENT_NAMES_TEXT = """Components GameObject Scene Network Tags Enabled Owner ScreenPanel Panel BuildRenderHash
OnAwake OnEnabled OnDisabled OnUpdate OnFixedUpdate OnDestroy"""
_COMPONENT_NAMES = frozenset(_COMPONENT_NAMES_TEXT.split())
_VIEW_NAMES = frozenset({"BuildHash", "BuildRenderTree", "GetRenderTreeChecksum", "SuiBuiltinConverters"})
_WRAPPER_TEXT = """View Host MountedObject IsMounted IsShown IsEmbedded InputMode ContentHash SyncFieldsTo"""
_WRAPPER_NAMES = frozenset(_WRAPPER_TEXT.split())
# Only an invocable member would hide these.
_WRAPPER_METHODS_TEXT = "Add Show ShowIn Hide Remove SetInputMode SetZIndex RefreshView MarkEmbedded"
_WRAPPER_METHODS = frozenset([*_WRAPPER_METHODS_TEXT.split(), "SuiAttach", "SuiIsAssigned"])

_MAX_ORJSON_DEPTH = 254

_POINTER_EVENTS = {
    "OnClick": "onclick",
    "OnRightClick": "onrightclick",
    "OnDoubleClick": "ondoubleclick",
    "OnHover": "onmouseover",
    "OnUnhover": "onmouseout",
}
POINTER_ATTRIBUTES = frozenset(_POINTER_EVENTS.values())
EVENT_ATTRIBUTES = _POINTER_EVENTS | {"OnChange": "onchange", "OnSubmit": "onsubmit"}


class Property(NamedTuple):
    """A property that game code sets on the wrapper, and that the view reads."""

    name: str
    type: str
    group: str
    initial: str = ""
    """The C# initializer, or empty for null. For a Doo, its default."""
    description: str = ""
    is_public: bool = False


class Members:
    def __init__(self, content: Content, interface: Interface, reporter: JsonReporter) -> None:
        self.reporter = reporter
        self.variables: dict[str, Property] = {}
        """By id."""
        self.enums: set[str] = set()
        self.handlers: dict[str, Property] = {}
        self.doos: list[Property] = []
        self._is_wrapped = interface.shape == "wrapper"
        self._declarations: dict[str, str] = {}
        self._names = UniqueNames("_")
        self._apply_names = UniqueNames("_")
        self._view_names = _VIEW_NAMES | {interface.view_name}
        self._wrapper_names = _WRAPPER_NAMES | {interface.class_name}
        self._names.used_names.update(self._view_names)
        for variable in content.variables:
            self._add_variable(variable)

    def resolve_variable(self, variable_id: str, json_path: JsonPath) -> Property | None:
        variable = self.variables.get(variable_id)
        if variable is None:
            self.reporter.report_diagnostic(messages.UNKNOWN_VARIABLE, json_path, id=variable_id)
        return variable

    def compile_literal(self, value: Any, type_name: str, json_path: JsonPath) -> str:
        if value is not None and (type_name in self.enums or type_name == csharp.ROUNDING_MODE):
            code = csharp.format_enum_value(value, type_name)
        else:
            code = csharp.format_literal(value, type_name)
        if code is None:
            self.reporter.report_diagnostic(
                messages.INVALID_LITERAL, json_path, found=describe_json(value), type=csharp.format_type_name(type_name)
            )
        return code or "default"

    def declare_name(self, name: str, kind: str, json_path: JsonPath, owner: Node | None = None) -> None:
        """Declare a member whose `name` the user chose. A conflict is an error, since the member cannot be renamed."""
        template = messages.VARIABLE_DECLARATION if owner is None else messages.ELEMENT_DECLARATION
        declaration = template.format(kind=kind, name=name, id=owner and owner.element.id)
        if message := self._get_name_error(name, kind):
            self.reporter.report_diagnostic(message, json_path, kind=kind, name=name, limit=MAX_NAME_LENGTH)
        elif name in self._declarations:
            self.reporter.report_diagnostic(
                messages.NAME_CONFLICT, json_path, name=name, first=self._declarations[name], second=declaration
            )
        else:
            self._declarations[name] = declaration
            self._names.used_names.add(name)

    def reserve_in_wrapper(self, name: str, json_path: JsonPath) -> None:
        declaration = self._declarations.get(name)
        if declaration and messages.EXPOSED_ELEMENT_KIND not in declaration:
            self.reporter.report_diagnostic(
                messages.NAME_CONFLICT,
                json_path,
                name=name,
                first=declaration,
                second=messages.MANUAL_BINDING_DECLARATION,
            )

    def allocate_member_name(self, base_name: str, node: Node, *, in_apply: bool = False) -> str:
        """Return a unique name for a member that a widget generates. Call this after every `declare_name`."""
        name = (self._apply_names if in_apply else self._names).allocate_name(base_name[:MAX_NAME_LENGTH])
        if name != base_name:
            self.reporter.report_diagnostic(
                messages.MEMBER_RENAMED, (*node.element.json_path, "Name"), base_name=base_name, name=name
            )
        return name

    def declare_events(self, node: Node) -> dict[str, str]:
        """Declare the handlers of `node`, and return their names by Razor attribute."""
        event_names = ELEMENT_TYPES[node.type].events
        handlers = {}
        for event_name, event in node.element.events.items():
            known_name = next((name for name in event_names if name.lower() == event_name.lower()), None)
            if known_name is None:
                choices = ", ".join(event_names) or "none"
                self.reporter.report_diagnostic(
                    messages.UNKNOWN_EVENT, event.json_path, type=node.type, event=event_name, choices=choices
                )
            elif event.mode == "Doo":
                handlers[EVENT_ATTRIBUTES[known_name]] = self._add_doo(event, node)
            else:
                if event.handler not in self.handlers:
                    self.declare_name(event.handler, "handler", (*event.json_path, "Handler"), node)
                    self.handlers[event.handler] = Property(event.handler, csharp.ACTION, "Events")
                handlers[EVENT_ATTRIBUTES[known_name]] = event.handler
        return handlers

    def _add_doo(self, event: Event, node: Node) -> str:
        name, body = event.doo_property_name, ""
        self.declare_name(name, messages.DOO_PROPERTY_KIND, (*event.json_path, "DooPropertyName"), node)
        if event.doo_body is not None:
            try:
                body_literal = csharp.format_string(orjson.dumps(event.doo_body).decode())
                body = f"global::Sandbox.Json.Deserialize<{csharp.DOO}>({body_literal})"
            except orjson.JSONEncodeError:
                self.reporter.report_diagnostic(
                    messages.NESTING_TOO_DEEP, (*event.json_path, "DooBody"), limit=_MAX_ORJSON_DEPTH
                )
        self.doos.append(Property(name, csharp.DOO, "Events", body))
        return name

    def _add_variable(self, variable: Variable) -> None:
        json_path = variable.json_path
        for key, value in (("Id", variable.id), ("Name", variable.name), ("Type", variable.type)):
            if not value:
                self.reporter.report_diagnostic(messages.VARIABLE_KEY_MISSING, (*json_path, key), key=key)
        if variable.name:
            self.declare_name(variable.name, "variable", (*json_path, "Name"))
        type_name = csharp.parse_type(variable.type)
        if variable.type and type_name is None:
            self.reporter.report_diagnostic(messages.INVALID_TYPE, (*json_path, "Type"), type=variable.type)
        type_name = type_name or csharp.UNKNOWN
        if variable.type.lower().startswith("enum:"):
            self.enums.add(type_name)
        initial = self.compile_literal(
            variable.default if csharp.has_literals(type_name) else None, type_name, (*json_path, "Default")
        )
        group = variable.group or ("Public" if variable.is_public else "Internal")
        member = Property(variable.name, type_name, group, initial, variable.description, variable.is_public)
        if self.variables.setdefault(variable.id, member) is not member and variable.id:
            self.reporter.report_diagnostic(messages.DUPLICATE_ID, (*json_path, "Id"), kind="variable", id=variable.id)

    def _get_name_error(self, name: str, kind: str) -> Message | None:
        if not is_identifier(name):
            return messages.INVALID_NAME
        if name in KEYWORDS:
            return messages.NAME_IS_KEYWORD
        if len(name) > MAX_NAME_LENGTH:
            return messages.MEMBER_NAME_TOO_LONG
        if name.startswith(("_sui", "__builder")) or (name[:4] in ("get_", "set_") and name[4:] in self._declarations):
            return messages.NAME_RESERVED
        if kind == "variable" and name in _COMPONENT_NAMES:
            return messages.NAME_USED_BY_COMPONENT
        in_wrapper = self._is_wrapped and kind != messages.EXPOSED_ELEMENT_KIND
        hides_method = kind == "handler" and name in _WRAPPER_METHODS
        if name in self._view_names or (in_wrapper and (name in self._wrapper_names or hides_method)):
            return messages.NAME_RESERVED
        return None
