"""Completion candidates in an attribute's name."""

import re
from functools import cache

from bridge.catalogue.template import ATTRIBUTE_UNSETTABLE
from bridge.lsp import components
from bridge.lsp.cursor import Cursor
from bridge.lsp.entries import CompletionCandidates, Entry, Kind, create_candidates, create_keyword_entries
from bridge.lsp.scope import CursorScope
from bridge.lsp.unity import SharqFile, UnityView
from bridge.sharq.analysis.directive import VALUE_SNIPPET
from bridge.sharq.analysis.directives.registry import DIRECTIVES, find_directive
from bridge.sharq.analysis.native_events import EVENT_ALIASES
from bridge.sharq.analysis.target import Target
from bridge.sharq.data import uitk
from bridge.sharq.data.unity_versions import UnityVersion, is_unavailable
from bridge.sharq.names import normalize_name
from bridge.sharq.parse.markup import Tag

# The sigil, the argument or plain name, and any modifiers. The scanner has converted long forms to short forms.
_NAME_PARTS = re.compile(r"(@|:|v-[\w-]+:|)([^.]*)(\..*)?")


def complete_attribute_name(
    file: SharqFile, cursor: Cursor, scope: CursorScope, offset: int
) -> CompletionCandidates | None:
    text, tag, target = file.component.source.text, cursor.tags[-1], scope.targets[-1]
    parts = _NAME_PARTS.fullmatch(cursor.attribute.name) if cursor.attribute else None
    if parts is None or not text[cursor.start - 1].isspace():
        return None
    sigil, name, modifiers = parts.groups()
    if modifiers:
        directive = find_directive(parts[0])
        list_modifiers = directive and directive.list_modifiers
        entries = create_keyword_entries(list_modifiers(target, name if sigil else "") if list_modifiers else ())
    else:
        entries = _get_name_entries(file, scope, sigil)
    excluded_names = _get_excluded_names(tag)
    entries = [
        entry._replace(is_excluded=True) if normalize_name(sigil + entry.name) in excluded_names else entry
        for entry in entries
    ]
    candidates = create_candidates(text, offset, entries)._replace(normalizes_names=True)
    # An event name may contain a colon, as `update:value` does.
    return candidates._replace(start=offset + 1 - len(name)) if sigil == "@" and not modifiers else candidates


def _get_name_entries(file: SharqFile, scope: CursorScope, sigil: str) -> list[Entry]:
    """Return the names that may follow `sigil`, which is empty for a static attribute."""
    target, directive = scope.targets[-1], find_directive(sigil)
    match directive.argument_kind if directive else "attribute":
        case "event":
            return _add_value_snippets(_get_event_entries(file, target))
        case "slot":
            return components.get_slot_entries(file, scope.slot_owner)
        case "prop":
            return _add_value_snippets(components.get_prop_entries(file, target))
        case "attribute" if sigil in ("", ":"):
            settings = _get_setting_entries(target.control.name, sigil, file.component.options.unity_version)
            props = components.get_prop_entries(file, target)
            return [*_add_value_snippets(props), *_get_directive_entries(sigil), *_add_value_snippets(settings)]
    return []


def _add_value_snippets(entries: list[Entry]) -> list[Entry]:
    return [entry._replace(snippet=VALUE_SNIPPET) for entry in entries]


def _get_excluded_names(tag: Tag) -> set[str]:
    """Return the normalized names of the attributes that `tag` already has."""
    return set(map(normalize_name, tag.attributes))


def _get_directive_entries(sigil: str) -> list[Entry]:
    return [
        Entry(directive.name.removeprefix(":"), Kind.Keyword, "", directive.documentation, directive.snippet)
        for directive in DIRECTIVES
        if directive.name.startswith(":") == bool(sigil)
    ]


@cache
def _get_setting_entries(control: str, sigil: str, unity_version: UnityVersion | None) -> list[Entry]:
    """Return the attributes of `control` that are valid after `sigil`, determined by compiling all of them."""
    settings, availability = uitk.get_control(control).settings, uitk.get_control(control).availability
    settings_by_name = {setting.name: setting for setting in settings.values()}
    settings_by_name |= {
        key: setting
        for key, setting in settings.items()
        if key not in (setting.member.lower(), normalize_name(setting.name))
    }
    lines = "".join(f'\n{sigil}{name}="0"' for name in settings_by_name)
    probe_file = SharqFile(UnityView(None), "Probe.sharq", f"<template><Box><{control}{lines}/></Box></template>")
    error_lines = {
        diagnostic.line
        for diagnostic in probe_file.analysis.diagnostics
        if diagnostic.code == ATTRIBUTE_UNSETTABLE.code
    }
    return [
        Entry(name, Kind.Property, f"{setting.type} {control}.{setting.member or setting.name}")
        for line, (name, setting) in enumerate(settings_by_name.items(), 2)
        if line not in error_lines and not is_unavailable(availability.get(setting.member), unity_version)
    ]


def _get_event_entries(file: SharqFile, target: Target) -> list[Entry]:
    event_types = uitk.get_event_types()
    return [
        *components.get_event_entries(file, target),
        *(
            Entry(components.to_kebab_case(name), Kind.Event, f"{type_name} {name}")
            for name, type_name in target.control.events.values()
            if not is_unavailable(target.control.availability.get(name), file.component.options.unity_version)
        ),
        *(Entry(name, Kind.Event, type_name) for name, type_name in event_types.items()),
        *(Entry(name, Kind.Event, event_types[native_event]) for name, (native_event, _) in EVENT_ALIASES.items()),
    ]
