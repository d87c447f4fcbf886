"""Entries for another component's declarations. Its file is read only for hover and go to definition."""

import re
from functools import partial

from bridge.diagnostics import Span
from bridge.lsp.code import create_locations
from bridge.lsp.cursor import iter_tags
from bridge.lsp.entries import Entry, Kind, SourceLocation
from bridge.lsp.unity import SharqFile
from bridge.sharq.analysis.target import Target
from bridge.sharq.interface import get_slot_name
from bridge.sharq.results import get_lookup_name


def to_kebab_case(name: str) -> str:
    """Convert `MaxValue` to `max-value`."""
    return re.sub(r"(?<=[a-z\d])(?=[A-Z])", "-", name).lower()


def create_component_entry(file: SharqFile, name: str) -> Entry:
    def find_file_start() -> list[SourceLocation]:
        return create_locations(other_file, Span(0, 0)) if (other_file := file.open_component(name)) else []

    return Entry(
        name,
        Kind.Class,
        f"class {name}",
        find_definitions=find_file_start,
        get_hover_text=partial(_format_summary, file, name),
    )


def _format_summary(file: SharqFile, name: str) -> str:
    interface = file.find_interface(name)
    if interface is None:
        return ""
    parts = {
        "Props": [
            f"{to_kebab_case(prop)}: {info['type']}" for prop, info in interface["props"].items() if info["public"]
        ],
        "Events": [f"{event}: {payload}" if payload else event for event, payload in interface["events"].items()],
        "Slots": list(interface["slots"]),
    }
    lines = (f"{title}: {', '.join(f'`{item}`' for item in items)}" for title, items in parts.items() if items)
    return "\n\n".join(lines)


def get_prop_entries(file: SharqFile, target: Target) -> list[Entry]:
    def find_declaration(owner: str, name: str) -> list[SourceLocation]:
        other_file = file.open_component(owner)
        member = other_file.component.script.members.get(name) if other_file else None
        return create_locations(other_file, member.span) if other_file and member else []

    return [
        Entry(
            to_kebab_case(name),
            Kind.Field,
            f"{info['type']} {owner['name']}.{name}",
            find_definitions=partial(find_declaration, get_lookup_name(owner["namespace"], owner["name"]), name),
        )
        for owner in target.inheritance_chain
        for name, info in owner["props"].items()
        if info["public"]
    ]


def get_event_entries(file: SharqFile, target: Target) -> list[Entry]:
    def find_declaration(owner: str, name: str) -> list[SourceLocation]:
        if (other_file := file.open_component(owner)) is None:
            return []
        field = other_file.component.script.members.get(f"On{name[:1].upper()}{name[1:]}")
        if field and field.kind != "method":
            return create_locations(other_file, field.span)
        calls = re.finditer(rf"""[Ee]mit\b[^(\n]*\(\s*["']({re.escape(name)})["']""", other_file.text)
        return [location for call in calls for location in create_locations(other_file, Span(*call.span(1)))]

    return [
        Entry(
            name,
            Kind.Event,
            f"{name}({payload or ''})",
            f"Emitted by {owner['name']}.",
            find_definitions=partial(find_declaration, get_lookup_name(owner["namespace"], owner["name"]), name),
        )
        for owner in target.inheritance_chain
        for name, payload in owner["events"].items()
    ]


def get_slot_entries(file: SharqFile, target: Target) -> list[Entry]:
    def find_outlets(name: str) -> list[SourceLocation]:
        if (other_file := file.open_component(target.name)) is None:
            return []
        tags = (tag for tag in iter_tags(other_file.component.root) if tag.is_slot and get_slot_name(tag) == name)
        return [location for tag in tags for location in create_locations(other_file, tag.name_span)]

    return [
        Entry(
            name,
            Kind.Interface,
            f"{name}({', '.join(f'{type_name} {prop}' for prop, type_name in slot_props.items())})",
            f"A slot of {target.name}.",
            find_definitions=partial(find_outlets, name),
        )
        for owner in target.inheritance_chain[:1]
        for name, slot_props in owner["slots"].items()
    ]


def get_variant_entries(file: SharqFile, target: Target, prop: str) -> list[Entry]:
    """Return the values that the `@variants` of `target` allow for `prop`."""
    if (other_file := file.open_component(target.name)) is None:
        return []
    return [
        Entry(
            value.name,
            Kind.EnumMember,
            f".{value.class_name}",
            find_definitions=partial(create_locations, other_file, variant.span),
        )
        for variant in other_file.style_index.variants.values()
        if variant.prop == prop
        for value in variant.values
    ]
