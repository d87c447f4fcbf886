"""Finds the completion candidates and the symbol at an offset of a `.sharq` file."""

import re
from functools import cache

from bridge.diagnostics import Span
from bridge.lsp import attributes, code, components, uss, values
from bridge.lsp.cursor import Cursor, locate_cursor
from bridge.lsp.entries import CompletionCandidates, Entry, Kind, create_candidates
from bridge.lsp.scope import CursorScope
from bridge.lsp.unity import SharqFile
from bridge.sharq.data import uitk
from bridge.sharq.names import normalize_name
from bridge.sharq.parse.sections import KINDS

MAX_COMPONENTS = 50
"""The maximum number of components in one list. The editor sends a new request as the prefix grows."""

_BUILTIN_TAGS = [
    Entry(
        "slot",
        Kind.Keyword,
        documentation="Receives content from the parent template. Its children are the fallback.",
    ),
    Entry("template", Kind.Keyword, documentation="A plain VisualElement, usually for the content of a slot."),
]
_SECTIONS = [Entry(name, Kind.Module, snippet=f">\n$0\n</{name.split()[0]}>") for name in (*KINDS, "style scoped")]


def find_candidates(file: SharqFile, offset: int) -> CompletionCandidates | None:
    component = file.component
    template, scripts, styles = component.sections
    for section in filter(None, (template, *scripts, *styles)):
        start, end = section.content
        if start <= offset <= end:
            if section.kind == "style":
                return uss.complete_style(file, start, offset)
            if section.kind == "script":
                return code.complete_script(file, start, offset)
            cursor = locate_cursor(component, section.content, offset)
            return cursor and _complete_template(file, cursor, offset)
    candidates = create_candidates(component.source.text, offset, _SECTIONS)
    return candidates if component.source.text[candidates.start - 1 : candidates.start] == "<" else None


def _complete_template(file: SharqFile, cursor: Cursor, offset: int) -> CompletionCandidates | None:
    text, tag = file.component.source.text, cursor.tags[-1]
    if cursor.kind == "tag":
        return _complete_tag_name(file, tag.prefix, text[cursor.start : offset], cursor.start)
    if cursor.kind == "end tag":
        symbol = find_symbol(file, tag.name_span.end)
        entry = (symbol[0] if symbol else Entry("", Kind.Class))._replace(name=tag.full_name, snippet=">")
        return CompletionCandidates(cursor.start, [entry], re.compile(r"[\w:.-]*"))
    scope = CursorScope(file, cursor)
    if cursor.kind == "attribute":
        return attributes.complete_attribute_name(file, cursor, scope, offset)
    if cursor.attribute:
        return values.complete_attribute_value(file, cursor.attribute, scope, offset)
    return values.complete_piped_expression(file, scope, cursor.start, offset)


def _complete_tag_name(file: SharqFile, prefix: str, name_prefix: str, start: int) -> CompletionCandidates:
    component_entries = [
        components.create_component_entry(file, name)
        for name in file.name_index.find_containing(normalize_name(name_prefix), MAX_COMPONENTS)
    ]
    # `ui:` selects Unity's element if a component has the same name.
    entries = (
        [*_get_control_entries(), *component_entries]
        if prefix == "ui"
        else [*component_entries, *_get_control_entries(), *_BUILTIN_TAGS]
    )
    return create_candidates("", 0, entries)._replace(start=start, is_incomplete=True, normalizes_names=True)


@cache
def _get_control_entries() -> list[Entry]:
    entries = []
    for control in map(uitk.get_control, uitk.get_control_names().values()):
        documentation = f"Its value is `{control.value_type}`." if control.value_type and not control.is_text else ""
        if control.creatable:
            entries.append(Entry(control.name, Kind.Struct, f"class {uitk.NAMESPACE}.{control.name}", documentation))
    return entries


def find_symbol(file: SharqFile, offset: int) -> tuple[Entry, Span, str] | None:
    """Return the entry for the word at `offset`, the word's span, and the language of the entry's detail."""
    text = file.component.source.text
    prefix_candidates = find_candidates(file, offset)
    suffix = prefix_candidates and prefix_candidates.word_pattern.match(text, offset)
    candidates = suffix and (find_candidates(file, suffix.end()) if suffix[0] else prefix_candidates)
    if not suffix or not candidates:
        return None
    span = Span(candidates.start, suffix.end())
    word = text[span.start : span.end]
    matches = [entry for entry in candidates.entries if entry.name == word]
    matches += [
        entry
        for entry in candidates.entries
        if candidates.normalizes_names and normalize_name(entry.name) == normalize_name(word)
    ]
    return (matches[0], span, candidates.language) if matches else None
