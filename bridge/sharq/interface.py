"""Builds the interface that other templates see of a component: its props, events and slots."""

import re

from bridge.sharq.csharp import expressions
from bridge.sharq.csharp.companions import COMPANION
from bridge.sharq.csharp.emit_calls import EmitCall, read_emit_calls
from bridge.sharq.csharp.inference import Variables, infer_value_type
from bridge.sharq.csharp.loop_header import read_loop_header
from bridge.sharq.csharp.members import TYPE_KINDS
from bridge.sharq.csharp.script import Script
from bridge.sharq.csharp.type_names import get_item_type, get_value_type, is_prop, parse_type
from bridge.sharq.data import uitk
from bridge.sharq.names import DOTTED_NAME, KEYWORDS, normalize_name, to_pascal_case
from bridge.sharq.parse.markup import Attribute, Tag
from bridge.sharq.results import Interface, Options, PropInfo, qualify_name

_CONDITIONAL_DIRECTIVES = frozenset(["v-if", "v-else-if", "v-else", "v-for"])
_RESERVED_SLOT_ATTRIBUTES = frozenset([":name", ":class", ":key", ":style"])


def get_slot_name(slot: Tag) -> str:
    name = slot.attributes.get("name")
    return ((name and name.value) or "").strip() or "default"


def get_slot_props(slot: Tag) -> dict[str, Attribute]:
    return {
        name[1:].removesuffix(".poll"): attribute
        for name, attribute in slot.attributes.items()
        if name[0] == ":" and name not in _RESERVED_SLOT_ATTRIBUTES
    }


def get_component_name(tag: Tag) -> str | None:
    """Return the name to look up among the project's components, or None for a built-in or `ui:` tag."""
    name = tag.name
    if (tag.prefix == "ui" and uitk.get_control_names().get(normalize_name(name)) == name) or name in (
        "slot",
        "template",
    ):
        return None
    return to_pascal_case(name) if "-" in name else name


def build_interface(name: str, options: Options, root: Tag | None, script: Script) -> Interface:
    builder = _InterfaceBuilder(qualify_name(options.namespace, name), script)
    builder.read_script()
    if root is not None:
        builder.visit_tag(root, {}, is_unconditional=True)
        # The root is the component itself, whatever its tag says.
        builder.embeds.discard(get_component_name(root) or "")
    return Interface(
        name=name,
        namespace=options.namespace,
        base=script.base,
        usings=[*options.usings, *(using for using in script.usings if using not in script.using_conditions)],
        props=builder.props,
        events=builder.events,
        emits_by_variable=builder.emits_by_variable,
        slots=builder.slots,
        embeds=sorted(builder.embeds),
    )


class _InterfaceBuilder:
    def __init__(self, full_name: str, script: Script) -> None:
        self.full_name = full_name
        self.script = script
        self.props: dict[str, PropInfo] = {}
        self.events: dict[str, str | None] = {}
        self.emits_by_variable = False
        self.slots: dict[str, dict[str, str]] = {}
        self.embeds: set[str] = set()

    def read_script(self) -> None:
        for name, member in self.script.members.items():
            if member.kind not in ("field", "property") or "static" in member.modifiers:
                continue
            is_public = "public" in member.modifiers
            if is_public and name.startswith("On") and name[2:]:
                type_name, _, arguments = parse_type(member.type)
                if type_name == "Action" and len(arguments) < 2:
                    self.events[name[2].lower() + name[3:]] = (
                        self._qualify_type_name(arguments[0]) if arguments else None
                    )
            if is_prop(member.type):
                self.props[name] = PropInfo(
                    type=self._qualify_type_name(get_value_type(member.type)), reactive=True, public=is_public
                )
            elif member.setter != "none" and COMPANION not in member.modifiers:
                is_public &= member.setter == "any"
                self.props[name] = PropInfo(type=self._qualify_type_name(member.type), reactive=False, public=is_public)
        for emit_call in self.script.emit_calls:
            self._add_event(emit_call, {})

    def visit_tag(self, tag: Tag, variables: Variables, *, is_unconditional: bool) -> None:
        attributes = tag.attributes
        if not _CONDITIONAL_DIRECTIVES.isdisjoint(attributes):
            is_unconditional = False
            loop = attributes.get("v-for")
            if loop and (header := read_loop_header(loop.value or "", self.script, variables)):
                variables = {**variables, header.item: header.item_type, header.index_name or "": "int"}
        for attribute in attributes.values():
            if attribute.name[0] == "@" and attribute.value and "mit" in attribute.value:
                self._read_handler(attribute.value, variables)
        if tag.is_slot:
            is_unconditional = False
            self.slots.setdefault(get_slot_name(tag), {}).update(
                (
                    name,
                    self._qualify_type_name(infer_value_type((attribute.value or "").strip(), self.script, variables)),
                )
                for name, attribute in get_slot_props(tag).items()
            )
        # Omit Unity's elements, so that adding one does not change the interface and recompile its dependents.
        elif (
            is_unconditional
            and (name := get_component_name(tag))
            and normalize_name(name) not in uitk.get_control_names()
        ):
            self.embeds.add(name)
        for child in tag.children:
            if isinstance(child, Tag):
                self.visit_tag(child, variables, is_unconditional=is_unconditional)

    def _read_handler(self, raw_text: str, variables: Variables) -> None:
        parsed = expressions.read_expression(raw_text.strip())
        if parsed.error:
            parsed = expressions.read_statements(raw_text.strip())
        for emit_call in read_emit_calls(parsed.node, parsed.source) if parsed.node else ():
            self._add_event(emit_call, variables)

    def _add_event(self, emit_call: EmitCall, variables: Variables) -> None:
        if emit_call.name is None:
            self.emits_by_variable = True
            return
        payload = None
        if emit_call.payload is not None:
            for name, declared_type, initializer, is_item in reversed(emit_call.locals):
                inferred_type = infer_value_type(initializer, self.script, variables) if initializer else None
                variables = {
                    **variables,
                    name: declared_type or (get_item_type(inferred_type) if is_item else inferred_type),
                }
            payload = self._qualify_type_name(
                emit_call.type or infer_value_type(emit_call.payload, self.script, variables)
            )
        known_payload = self.events.get(emit_call.name)
        if known_payload in (None, "object"):
            self.events[emit_call.name] = payload or known_payload

    def _qualify_type_name(self, type_name: str | None) -> str:
        """Qualify nested types with the component's name. Return `object` for an unknown or private type."""
        if type_name is None or type_name in KEYWORDS:
            return type_name or "object"
        private_types = []

        def qualify_match(match: re.Match[str]) -> str:
            member = self.script.members.get(match[0].partition(".")[0])
            if member is None or member.kind not in TYPE_KINDS:
                return match[0]
            if "public" not in member.modifiers and "internal" not in member.modifiers:
                private_types.append(member)
            return f"{self.full_name}.{match[0]}"

        qualified = DOTTED_NAME.sub(qualify_match, type_name)
        return "object" if private_types else qualified
