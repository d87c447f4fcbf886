"""Completion candidates in a style block or a `style` attribute."""

import re
from collections.abc import Iterable

from bridge.lsp.cursor import PROBE, iter_tags
from bridge.lsp.entries import CompletionCandidates, Entry, Kind, create_candidates, create_keyword_entries
from bridge.lsp.style_index import collect_variable_entries
from bridge.lsp.unity import SharqFile
from bridge.sharq.data.unity_versions import is_unavailable, load_availability
from bridge.sharq.styles import get_value_keywords, load_uss_properties
from bridge.sharq.styles.outline import Statement, read_outline
from bridge.sharq.styles.rung import RUNG_SCALES
from bridge.sharq.styles.selectors import PSEUDO_CLASSES

_DECLARATION = re.compile(r"([\w-]*)\s*(?::(.*))?", re.DOTALL)
_CALL = re.compile(r"(?<![\w-])([\w-]+)\(\s*(?:([\w-]*)\s*,)?[^()]*\Z")
_NUMBER_OR_HASH = re.compile(r"(?<![\w-])(?:#|-?[\d.])[\w%]*\Z")
_VALUE_FUNCTIONS = [Entry(name, Kind.Function, snippet="($0)") for name in ("var", "rung")]


def get_property_entries(file: SharqFile, *, snippet: str | None = ": $0;") -> list[Entry]:
    entries = []
    for name, definition in load_uss_properties().items():
        if is_unavailable(load_availability("uss").get(name), file.component.options.unity_version):
            continue
        notes = ["Children inherit it."] * definition["inherited"]
        if longhands := definition.get("longhands"):
            notes.append(f"Sets {', '.join(f'`{longhand}`' for longhand in longhands)}.")
        entries.append(Entry(name, Kind.Property, f"{name}: {definition['syntax']}", " ".join(notes), snippet))
    return entries


def complete_style(file: SharqFile, start: int, offset: int, *, is_attribute: bool = False) -> CompletionCandidates:
    """The block or the attribute's value begins at `start`."""
    text = file.component.source.text
    statements = read_outline(text[:offset] + PROBE, start, offset + 1)[0]
    entries: Iterable[Entry] = ()
    rules: list[Statement] = []
    # `PROBE` is in the last statement, so a rule that is the last statement encloses the cursor.
    while statements and statements[-1].body is not None:
        rules.append(statements[-1])
        statements = statements[-1].body
    if statements and statements[-1].start + len(statements[-1].text) > offset:
        accepts_declarations = is_attribute or (bool(rules) and not rules[-1].text.startswith("@"))
        entries = _get_statement_entries(file, text[statements[-1].start : offset], accepts_declarations)
    return create_candidates(text, offset, entries)._replace(language="css", normalizes_names=True)


def _get_statement_entries(file: SharqFile, prefix: str, accepts_declarations: bool) -> Iterable[Entry]:
    declaration = _DECLARATION.fullmatch(prefix) if accepts_declarations else None
    if declaration and declaration[2] is None:
        return collect_variable_entries(file.style_index) if prefix.startswith("--") else get_property_entries(file)
    if declaration and (prefix.startswith("--") or get_value_keywords(declaration[1].lower())):
        return _get_value_entries(file, declaration[1].lower(), declaration[2])
    if re.search(r":[\w-]*\Z", prefix):
        return create_keyword_entries(PSEUDO_CLASSES, Kind.Keyword)
    if re.search(r"\.[\w-]*\Z", prefix):
        class_attributes = (tag.attributes.get("class") for tag in iter_tags(file.component.root))
        return create_keyword_entries(
            [name for attribute in class_attributes if attribute for name in (attribute.value or "").split()],
            Kind.Reference,
        )
    return ()


def _get_value_entries(file: SharqFile, name: str, prefix: str) -> Iterable[Entry]:
    call = _CALL.search(prefix)
    match call and (call[1].lower(), call[2]):
        case "var", None:
            return collect_variable_entries(file.style_index)
        case "rung", None:
            return create_keyword_entries(RUNG_SCALES)
        case "rung", str(scale):
            return [Entry(step, Kind.Value, value) for step, value in RUNG_SCALES.get(scale.lower(), {}).items()]
        case str(function), _ if function != "var":
            return ()
    return (
        () if _NUMBER_OR_HASH.search(prefix) else [*create_keyword_entries(get_value_keywords(name)), *_VALUE_FUNCTIONS]
    )
