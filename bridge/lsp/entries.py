"""The symbols that are valid at an offset. Completion lists them; hover and go to definition search them."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from lsprotocol.types import CompletionItemKind

from bridge.diagnostics import Source, Span

Kind = CompletionItemKind

IDENTIFIER_WORD, HYPHENATED_WORD = re.compile(r"[\w$]*"), re.compile(r"[\w-]*")
_MAX_WORD_LENGTH = 200


class SourceLocation(NamedTuple):
    """The location of a declaration."""

    path: str
    source: Source
    span: Span


class Entry(NamedTuple):
    name: str
    kind: Kind
    detail: str = ""
    """A line of code, such as a declaration."""
    documentation: str = ""
    """Markdown."""
    snippet: str | None = None
    """The text inserted after the name, with `$0` for the cursor."""
    find_definitions: Callable[[], list[SourceLocation]] = list
    """Lazy, because it may read another file."""
    get_hover_text: Callable[[], str] = str
    """Returns additional Markdown, for hover only."""
    is_excluded: bool = False
    """Omitted from completion, because the tag already has the attribute or it does not apply."""


class CompletionCandidates(NamedTuple):
    start: int
    """The offset of the word at the cursor."""
    entries: list[Entry]
    word_pattern: re.Pattern[str] = HYPHENATED_WORD
    language: str = "csharp"
    """The language of each entry's `detail`."""
    is_incomplete: bool = False
    """Whether a longer prefix may produce other entries."""
    normalizes_names: bool = False
    """Whether the compiler ignores letter case and hyphens here."""


def create_candidates(
    text: str, offset: int, entries: Iterable[Entry], word_pattern: re.Pattern[str] = HYPHENATED_WORD
) -> CompletionCandidates:
    """Return candidates for the word that ends at `offset`. The first of `entries` with a name takes precedence."""
    prefix = word_pattern.match(text[max(0, offset - _MAX_WORD_LENGTH) : offset][::-1])
    entries_by_name: dict[str, Entry] = {}
    for entry in entries:
        entries_by_name.setdefault(entry.name, entry)
    return CompletionCandidates(offset - (prefix.end() if prefix else 0), list(entries_by_name.values()), word_pattern)


def create_keyword_entries(names: Iterable[str], kind: Kind = Kind.Value) -> list[Entry]:
    return [Entry(name, kind) for name in names]
