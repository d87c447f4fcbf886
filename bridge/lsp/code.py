"""Completion candidates in C#: template expressions and the script."""

import re
from collections.abc import Iterable, Mapping
from functools import partial

from bridge.diagnostics import Span
from bridge.lsp.entries import (
    IDENTIFIER_WORD,
    CompletionCandidates,
    Entry,
    Kind,
    SourceLocation,
    create_candidates,
    create_keyword_entries,
)
from bridge.lsp.scope import CursorScope
from bridge.lsp.unity import SharqFile
from bridge.sharq.analysis.context import SlotProps
from bridge.sharq.csharp.companions import COMPANION
from bridge.sharq.csharp.inference import Variables, infer_declared_type
from bridge.sharq.csharp.members import Member
from bridge.sharq.csharp.type_names import get_item_type, get_value_type
from bridge.sharq.data import uitk
from bridge.sharq.names import IDENTIFIER

_KINDS = {
    "field": Kind.Field,
    "property": Kind.Property,
    "event": Kind.Event,
    "method": Kind.Method,
    "class": Kind.Class,
    "struct": Kind.Struct,
    "enum": Kind.Enum,
}
_MAX_RECEIVER_LENGTH = 300
_RECEIVER = re.compile(rf"(?<![\w.])((?:{IDENTIFIER}(?:\([^()]*\)|\[[^\[\]]*\])?\??\.)+)\Z")
# The last alternative matches an unterminated string or comment.
_STRING_OR_COMMENT = re.compile(
    r"""//[^\n]*+\n|/\*.*?\*/|@"[^"]*+"|`[^`]*+`|(["'])(?:\\.|(?!\1)[^\\\n])*+(?:\1|\n)|((?:\$?["']|`|//|/\*).*)""",
    re.DOTALL,
)
_OPEN_INTERPOLATION = re.compile(r"(?:`.*\$|\$.*)\{[^{}]*", re.DOTALL)


def is_code(prefix: str) -> bool:
    """Return whether the end of `prefix` is outside strings and comments."""
    unterminated = [match[2] for match in _STRING_OR_COMMENT.finditer(prefix) if match[2]]
    return not unterminated or _OPEN_INTERPOLATION.fullmatch(unterminated[0]) is not None


def format_signature(member: Member) -> str:
    parameters = ", ".join(f"{type_name} {name}" for name, type_name in member.parameters)
    prop_type = member.kind if member.kind in ("class", "struct", "enum", "event") else ""
    declaration = " ".join(filter(None, [*member.modifiers, prop_type, member.type, member.name]))
    return f"{declaration}({parameters})" if member.kind == "method" else declaration


def create_locations(file: SharqFile, span: Span) -> list[SourceLocation]:
    return [SourceLocation(file.path, file.component.source, span)]


def complete_expression(
    file: SharqFile, cursor_scope: CursorScope, offset: int, extra_entries: Iterable[Entry] = ()
) -> CompletionCandidates:
    scope = cursor_scope.context.scope
    variables = cursor_scope.context.get_variable_types()
    entries = [
        Entry(
            name,
            Kind.Variable,
            f"{variables[name] or 'var'} {name}",
            find_definitions=partial(create_locations, file, span),
        )
        for name, span in cursor_scope.declarations.items()
        if not name.startswith("__")
    ]
    for name, variable in scope.items():
        if isinstance(variable, SlotProps):
            variables |= {f"{name}.{prop}": type_name for prop, type_name in variable.types.items()}
    return _complete_code(file, offset, [*entries, *extra_entries], variables, unwrap_props=True)


def complete_script(file: SharqFile, start: int, offset: int) -> CompletionCandidates | None:
    text = file.component.source.text
    if not is_code(text[start:offset]):
        return None
    if re.search(r"\n[ \t]*\$\w*\Z", text[max(start, offset - _MAX_RECEIVER_LENGTH) : offset]):
        return create_candidates(
            text, offset, create_keyword_entries(["$using", "$extends"], Kind.Keyword), IDENTIFIER_WORD
        )
    preceding_members = [member for member in file.component.script.members.values() if member.span.end < offset]
    parameters = dict(max(preceding_members, key=lambda member: member.span).parameters) if preceding_members else {}
    entries = [Entry(name, Kind.Variable, f"{type_name} {name}") for name, type_name in parameters.items()]
    return _complete_code(file, offset, entries, parameters, unwrap_props=False)


def _complete_code(
    file: SharqFile, offset: int, local_entries: list[Entry], variables: Variables, *, unwrap_props: bool
) -> CompletionCandidates:
    """`unwrap_props` is True in a template, where a Prop also exposes the members of its value."""
    text, script = file.component.source.text, file.component.script
    refs = file.analysis.template.refs if file.analysis.template else {}
    start = create_candidates(text, offset, (), IDENTIFIER_WORD).start
    member_entries = [
        *_get_member_entries(file, script.members),
        *(Entry(name, Kind.Field, f"{refs[name]} {name}") for name in refs),
    ]
    entries = [*local_entries, *member_entries]
    if text[start - 1] == ".":
        match = _RECEIVER.search(text, max(0, start - _MAX_RECEIVER_LENGTH), start)
        receiver = match[1].rstrip("?.") if match else ""
        entries = (
            member_entries
            if receiver == "this"
            else _get_receiver_entries(file, receiver, {**refs, **variables}, unwrap_props)
        )
    return create_candidates(text, offset, entries, IDENTIFIER_WORD)


def _get_receiver_entries(file: SharqFile, receiver: str, variables: Variables, unwrap_props: bool) -> list[Entry]:
    """Return the members of `receiver`. `variables` includes a dotted name for each slot prop."""
    if props := {name: variables[name] for name in variables if name.rpartition(".")[0] == receiver != ""}:
        return [Entry(name.rpartition(".")[2], Kind.Field, f"{prop_type} {name}") for name, prop_type in props.items()]
    type_name = variables.get(receiver) or infer_declared_type(receiver, file.component.script, variables)
    if inner := get_value_type(type_name):
        return [
            Entry("Value", Kind.Property, f"{inner} Value"),
            *(_get_type_entries(file, inner) if unwrap_props else ()),
        ]
    return _get_type_entries(file, type_name) if type_name else []


def _get_type_entries(file: SharqFile, type_name: str) -> list[Entry]:
    """Return the members of `type_name` if a `.sharq` file or UI Toolkit declares it."""
    if get_item_type(type_name):
        name = "Length" if type_name.endswith("]") else "Count"
        return [] if "IEnumerable" in type_name.partition("<")[0] else [Entry(name, Kind.Property, f"int {name}")]
    qualifier, _, name = type_name.removesuffix("?").rpartition(".")
    owner = file.open_component(qualifier.rpartition(".")[2]) or file
    if name in owner.component.script.nested:
        return _get_member_entries(owner, _filter_accessible(owner.component.script.nested[name]))
    if qualifier != uitk.NAMESPACE and (other_file := file.open_component(name)):
        return _get_member_entries(other_file, _filter_accessible(other_file.component.script.members))
    settings = control.settings.values() if (control := uitk.find_control(name)) else ()
    return [
        Entry(setting.member, Kind.Property, f"{setting.type} {setting.member}")
        for setting in settings
        if setting.settable and setting.member.isidentifier()
    ]


def _filter_accessible(members: Mapping[str, Member]) -> dict[str, Member]:
    return {name: member for name, member in members.items() if {"public", "internal"}.intersection(member.modifiers)}


def _get_member_entries(file: SharqFile, members: Mapping[str, Member]) -> list[Entry]:
    return [
        Entry(
            name,
            _KINDS[member.kind],
            format_signature(member),
            find_definitions=partial(create_locations, file, member.span),
        )
        for name, member in members.items()
        if name and COMPANION not in member.modifiers
    ]
