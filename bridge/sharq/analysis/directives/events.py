"""`v-on:event` or `@event`: UI Toolkit events, a control's C# events, and events that a component emits."""

from bridge.catalogue import template as messages
from bridge.sharq.analysis.availability import check_member_available
from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.directive import Directive
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.analysis.handlers import ParsedHandler, bind_handler, parse_handler
from bridge.sharq.analysis.literals import qualify_unity_type
from bridge.sharq.analysis.modifiers import report_unknown_modifier
from bridge.sharq.analysis.native_events import EVENT_ALIASES, find_native_event, is_event_type
from bridge.sharq.analysis.target import Target
from bridge.sharq.csharp.type_names import get_delegate_parameters
from bridge.sharq.data import uitk
from bridge.sharq.ir import EVENT, CheckChangeEvent, CheckConversion, Code, Listen, On, Subscribe
from bridge.sharq.names import normalize_name, to_string_literal
from bridge.sharq.parse.markup import Attribute, Tag
from bridge.sharq.results import Interface

_MODIFIER_FLAGS = {"stop": "Stop", "once": "Once", "self": "Self", "capture": "Trickle", "prevent": "Prevent"}
_MODIFIER_KEYS = {"ctrl": "ctrlKey", "shift": "shiftKey", "alt": "altKey", "meta": "commandKey"}
_MOUSE_BUTTONS = {"left": 0, "right": 1, "middle": 2}
_KEY_CODES = {
    "enter": ("Return", "KeypadEnter"),
    "esc": ("Escape",),
    "delete": ("Delete", "Backspace"),
    **{name.lower(): (name,) for name in ("Escape", "Space", "Tab", "Backspace", "Home", "End", "PageUp", "PageDown")},
    **{name.lower(): (f"{name}Arrow",) for name in ("Up", "Down", "Left", "Right")},
    **{letter.lower(): (letter,) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    **{f"f{number}": (f"F{number}",) for number in range(1, 13)},
}


def read_event(context: Context, builder: ElementBuilder, attribute: Attribute) -> None:
    name, *modifiers = attribute.name[1:].split(".")
    if not modifiers and context.require_value(attribute) is None:
        return
    handler = parse_handler(context, attribute)
    target = builder.target
    if not target.is_control:
        _add_component_listener(context, builder, handler, name, modifiers)
    elif native_event := find_native_event(name):
        _add_native_listener(context, builder, handler, native_event, modifiers)
    elif event := target.control.events.get(normalize_name(name)):
        member, delegate = event
        check_member_available(context, target.control, member, name, attribute.get_word_span(name))
        _read_modifier_flags(context, attribute, modifiers, ())
        argument_count = len(get_delegate_parameters(delegate))
        if delegate.startswith("Func"):
            bound_handler = bind_handler(context, handler, argument_count, returns_value=True)
        else:
            bound_handler = bind_handler(context, handler, argument_count)
        builder.events.append(Subscribe(member, bound_handler))
    else:
        suggestion = context.suggest_name(name, [*uitk.get_event_types(), *EVENT_ALIASES, *target.control.events])
        span = attribute.get_word_span(name)
        context.reporter.add_diagnostic(
            messages.EVENT_UNKNOWN, span, tag=target.name, name=name, replacement=suggestion
        )


def _add_native_listener(
    context: Context, builder: ElementBuilder, handler: ParsedHandler, name: str, modifiers: list[str], *flags: str
) -> None:
    conditions = []
    if "UnlessComponent" in flags:
        conditions.append(f"!SusTemplate.DeclaresEvent({builder.variable}, {to_string_literal(name)})")
    name, alias_condition = EVENT_ALIASES.get(name, (name, None))
    conditions += [alias_condition] if alias_condition else []
    if name == "click" and "right" in modifiers:
        # UI Toolkit sends ClickEvent only for the primary button.
        name = "pointerup"
    event_type = uitk.get_event_types()[name]
    argument = EVENT
    if name == "change":
        declared_type = handler.payload_type or ""
        event_type = f"ChangeEvent<{qualify_unity_type(builder.target.control.value_type or 'string')}>"
        if declared_type.startswith("ChangeEvent<"):
            event_type = declared_type
        elif handler.form == "name" and declared_type and not is_event_type(context, declared_type):
            argument = f"({declared_type}){EVENT}.newValue" if "<Enum>" in event_type else f"{EVENT}.newValue"
        if builder.target.is_open and "UnlessComponent" not in flags:
            builder.events.append(CheckChangeEvent(event_type))
        flags += ("FromField",)
    elif name in ("pointerdown", "mousedown") and builder.target.name in ("Button", "RepeatButton"):
        # A button stops the propagation of these events, so listen in the trickle-down phase.
        flags += ("Trickle",)
    if modifiers:
        modifier_conditions = _get_modifier_conditions(uitk.get_event_base_class(event_type))
        flags += _read_modifier_flags(
            context, handler.attribute, modifiers, (*_MODIFIER_FLAGS, "passive", *modifier_conditions)
        )
        filter_modifiers = [
            normalize_name(modifier) for modifier in modifiers if normalize_name(modifier) in modifier_conditions
        ]
        conditions += [modifier_conditions[modifier] for modifier in filter_modifiers if modifier in _MODIFIER_KEYS]
        if alternatives := [
            modifier_conditions[modifier] for modifier in filter_modifiers if modifier not in _MODIFIER_KEYS
        ]:
            conditions.append(f"({' || '.join(alternatives)})")
    filter_code = Code(" && ".join(conditions)) if conditions else None
    bound_handler = bind_handler(context, handler, 1, argument=argument)
    flags = tuple(dict.fromkeys(flags))
    event_types = [event_type]
    if name == "change" and not builder.target.control.value_type and not handler.needs_payload and "Once" not in flags:
        event_types += [
            f"ChangeEvent<{qualify_unity_type(value_type)}>" for value_type in _find_descendant_value_types(builder.tag)
        ]
    builder.events += [
        Listen(listened_type, bound_handler, flags, filter_code, handler.needs_payload)
        for listened_type in dict.fromkeys(event_types)
    ]


def _find_descendant_value_types(tag: Tag) -> list[str]:
    """Return the value types of the fields under `tag`. Each one has a separate `ChangeEvent<T>`."""
    value_types = []
    for child in tag.children:
        if isinstance(child, Tag):
            control = uitk.find_control(child.name)
            value_types += [control.value_type] if control and control.value_type else []
            value_types += _find_descendant_value_types(child)
    return list(dict.fromkeys(value_types))


def _get_modifier_conditions(base_class: str) -> dict[str, str]:
    key_conditions = {modifier: f"{EVENT}.{member}" for modifier, member in _MODIFIER_KEYS.items()}
    if base_class == "KeyboardEventBase":
        return key_conditions | {
            modifier: " || ".join(f"{EVENT}.keyCode == UnityEngine.KeyCode.{key}" for key in keys)
            for modifier, keys in _KEY_CODES.items()
        }
    if base_class in ("PointerEventBase", "MouseEventBase"):
        return key_conditions | {modifier: f"{EVENT}.button == {button}" for modifier, button in _MOUSE_BUTTONS.items()}
    return {}


def _read_modifier_flags(
    context: Context, attribute: Attribute, modifiers: list[str], allowed_modifiers: tuple[str, ...]
) -> tuple[str, ...]:
    for modifier in modifiers:
        if normalize_name(modifier) not in allowed_modifiers:
            report_unknown_modifier(context, attribute, modifier, allowed_modifiers)
    return tuple(
        _MODIFIER_FLAGS[normalize_name(modifier)]
        for modifier in modifiers
        if normalize_name(modifier) in _MODIFIER_FLAGS
    )


def _add_component_listener(
    context: Context, builder: ElementBuilder, handler: ParsedHandler, name: str, modifiers: list[str]
) -> None:
    target, attribute = builder.target, handler.attribute
    emitted = _find_emitted_event(target.inheritance_chain, name)
    is_open = target.is_open or any(interface["emits_by_variable"] for interface in target.inheritance_chain)
    native_event = None if emitted else find_native_event(name)
    if native_event and not is_open:
        # As in Vue, an event that the component does not emit is registered on its root element.
        _add_native_listener(context, builder, handler, native_event, modifiers)
        return
    if native_event and not target.inheritance_chain:
        # An unresolved type may be a plain element, or a component that emits this name.
        takes_event = handler.needs_payload and is_event_type(context, handler.payload_type or "EventBase")
        is_native_only = takes_event or any(modifier not in _MODIFIER_FLAGS for modifier in modifiers)
        if is_native_only or not handler.needs_payload:
            _add_native_listener(
                context, builder, handler, native_event, modifiers, *(() if is_native_only else ("UnlessComponent",))
            )
        if is_native_only:
            return
    payload = (handler.payload_type or "object") if handler.needs_payload else None
    if emitted:
        name, owner = emitted
        declared_type = owner["events"][name]
        if payload and (declared_type is None or not handler.payload_type):
            payload = declared_type and context.import_type(declared_type, owner)
        elif payload and declared_type and payload != declared_type and "object" not in (payload, declared_type):
            conversion = f"SusConvert.To<{payload}>().From(default({context.import_type(declared_type, owner)}))"
            builder.events.append(CheckConversion(Code(conversion, handler.start)))
    elif not is_open:
        suggestion = context.suggest_name(
            name, [event for interface in target.inheritance_chain for event in interface["events"]]
        )
        span = attribute.get_word_span(name)
        context.reporter.add_diagnostic(
            messages.EVENT_NOT_EMITTED, span, tag=target.name, name=name, replacement=suggestion
        )
    flags = _read_modifier_flags(context, attribute, modifiers, tuple(_MODIFIER_FLAGS))
    flags = ("Once",) if "Once" in flags else ()
    if native_event and not handler.needs_payload:
        flags += ("Optional",)
    bound_handler = bind_handler(context, handler, int(payload is not None))
    builder.events.append(On(name, payload, bound_handler, flags, is_declared=emitted is not None))


def _find_emitted_event(inheritance_chain: tuple[Interface, ...], name: str) -> tuple[str, Interface] | None:
    """Return the event's declared name and its owner. `name` is normalized: `item-picked` matches `itemPicked`."""
    events = [(event, interface) for interface in inheritance_chain for event in interface["events"]]
    exact_matches = (entry for entry in events if entry[0] == name)
    return next(exact_matches, None) or next(
        (entry for entry in events if normalize_name(entry[0]) == normalize_name(name)), None
    )


def _list_modifiers(target: Target, event: str) -> list[str]:
    if any(event in interface["events"] for interface in target.inheritance_chain):
        return list(_MODIFIER_FLAGS)
    if native_event := find_native_event(event):
        event_type = uitk.get_event_types()[EVENT_ALIASES.get(native_event, (native_event,))[0]]
        return [*_MODIFIER_FLAGS, *_get_modifier_conditions(uitk.get_event_base_class(event_type))]
    return [] if target.is_control else list(_MODIFIER_FLAGS)


V_ON = Directive(
    "v-on:",
    "The long form of `@`.",
    read_event,
    prefixes=("@",),
    argument_kind="event",
    value_kind="handler",
    snippet=None,
    list_modifiers=_list_modifiers,
)
