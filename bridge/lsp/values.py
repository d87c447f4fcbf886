"""Completion candidates in an attribute's value, and between `{{` and `}}`."""

import re
from collections.abc import Iterable

from bridge.lsp import code, components, uss
from bridge.lsp.cursor import PROBE
from bridge.lsp.entries import (
    IDENTIFIER_WORD,
    CompletionCandidates,
    Entry,
    Kind,
    create_candidates,
    create_keyword_entries,
)
from bridge.lsp.scope import CursorScope
from bridge.lsp.style_index import collect_class_entries
from bridge.lsp.unity import SharqFile
from bridge.sharq.analysis import literals
from bridge.sharq.analysis.directive import ValueKind
from bridge.sharq.analysis.directives.registry import find_directive
from bridge.sharq.analysis.text import PIPES
from bridge.sharq.csharp.lexer import split_outside_brackets
from bridge.sharq.csharp.loop_header import read_loop_header
from bridge.sharq.data.unity_versions import is_unavailable, load_availability
from bridge.sharq.names import normalize_name
from bridge.sharq.parse.markup import Attribute

_TRANSITION_CLASS_PREFIX = "sus-transition--"
_KEY = re.compile(r"""["']?[\w-]*""")
_HANDLER_ENTRIES = [
    Entry("$event", Kind.Variable, documentation="The event, or the payload that the component emitted."),
    Entry("Emit", Kind.Method, "void Emit(string name, T payload)", "Raises an event of this component."),
]


def complete_attribute_value(
    file: SharqFile, attribute: Attribute, scope: CursorScope, offset: int
) -> CompletionCandidates | None:
    text, name, start = file.component.source.text, attribute.name, attribute.value_start
    prefix = text[start:offset]
    value_kind = _get_value_kind(name)
    match value_kind:
        case None:
            entries = _get_static_value_entries(file, scope, name)
            return create_candidates(text, offset, entries)._replace(normalizes_names=True)
        case "transition":
            return create_candidates(text, offset, _get_transition_entries(file))._replace(normalizes_names=True)
        case "declarations":
            return uss.complete_style(file, start, offset, is_attribute=True)
        case "piped_expression":
            return complete_piped_expression(file, scope, start, offset)
        case "class_names":
            return create_candidates(text, offset, collect_class_entries(file.style_index))
        case "class_expression" if _is_key(prefix) or _is_class_in_quotes(prefix):
            return create_candidates(text, offset, collect_class_entries(file.style_index))
        case "style_expression" if _is_key(prefix):
            entries = [entry for entry in uss.get_property_entries(file, snippet=None) if entry.name != "all"]
            return create_candidates(text, offset, entries)._replace(language="css", normalizes_names=True)
        case "slot_props":
            return create_candidates(text, offset, _get_slot_value_entries(file, scope, name, prefix))
        case "loop_header" if not read_loop_header(prefix + PROBE, file.component.script, {}):
            return None
    extra_entries = _HANDLER_ENTRIES if value_kind == "handler" else ()
    return code.complete_expression(file, scope, offset, extra_entries) if code.is_code(prefix) else None


def _get_value_kind(attribute_name: str) -> ValueKind | None:
    """Return None for a static value."""
    if attribute_name == ":text":
        return "piped_expression"
    if directive := find_directive(attribute_name):
        return directive.value_kind
    return "expression" if attribute_name.startswith("v-") else None


def complete_piped_expression(
    file: SharqFile, scope: CursorScope, start: int, offset: int
) -> CompletionCandidates | None:
    """Complete an expression or a pipe name. The expression begins at `start`."""
    text = file.component.source.text
    prefix = text[start:offset]
    if not code.is_code(prefix):
        return None
    _, *pipes = split_outside_brackets(prefix, "|")
    if pipes and IDENTIFIER_WORD.fullmatch(pipes[-1][1]):
        return create_candidates(text, offset, create_keyword_entries(PIPES, Kind.Function), IDENTIFIER_WORD)
    return code.complete_expression(file, scope, offset)


def _is_key(prefix: str) -> bool:
    """Return whether `prefix` ends in the key of an object literal."""
    _, brace, entries = prefix.rpartition("{")
    return bool(brace and "}" not in entries and _KEY.fullmatch(split_outside_brackets(entries, ",")[-1][1]))


def _is_class_in_quotes(prefix: str) -> bool:
    """Return whether `prefix` ends in a string, other than the operand of a comparison."""
    return not code.is_code(prefix) and not re.search(r"""=\s*["'][^"']*\Z""", prefix)


def _get_slot_value_entries(file: SharqFile, scope: CursorScope, name: str, prefix: str) -> list[Entry]:
    owner, slot = scope.slot_owner, name.partition(":")[2]
    if "{" not in prefix:
        return [] if slot else components.get_slot_entries(file, owner)
    slot_props = owner.inheritance_chain[0]["slots"].get(slot or "default", {}) if owner.inheritance_chain else {}
    return [Entry(prop, Kind.Variable, f"{type_name} {prop}") for prop, type_name in slot_props.items()]


def _get_transition_entries(file: SharqFile) -> list[Entry]:
    return [
        entry._replace(name=entry.name.removeprefix(_TRANSITION_CLASS_PREFIX), kind=Kind.Value)
        for entry in collect_class_entries(file.style_index)
        if entry.name.startswith(_TRANSITION_CLASS_PREFIX)
    ]


def _get_static_value_entries(file: SharqFile, scope: CursorScope, name: str) -> Iterable[Entry]:
    target = scope.targets[-1]
    if prop := target.find_prop(name):
        return [*components.get_variant_entries(file, target, prop[0]), *_get_literal_entries(file, prop[1]["type"])]
    setting = target.control.settings.get(normalize_name(name))
    return _get_literal_entries(file, setting.type) if setting else ()


def _get_literal_entries(file: SharqFile, type_name: str) -> list[Entry]:
    """Return the named values of `type_name`, which the compiler lists in the error for an invalid literal."""
    try:
        literals.convert_literal(type_name, "?")
    except literals.InvalidLiteralError as error:
        members, unity_version = load_availability("members"), file.component.options.unity_version
        return [
            Entry(choice, Kind.EnumMember, type_name)
            for choice in error.choices
            if not is_unavailable(members.get(f"{type_name}.{choice}"), unity_version)
        ]
    return []
