"""Converts completion candidates and diagnostics to LSP types."""

import re

from lsprotocol import types

from bridge.diagnostics import Diagnostic, Span
from bridge.lsp.entries import IDENTIFIER_WORD, CompletionCandidates, Entry, SourceLocation
from bridge.lsp.positions import PositionConverter

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "info": types.DiagnosticSeverity.Information,
}
_EXISTING_SUFFIX = re.compile(r"[\w:.-]*[ \t]*[=:(>]")
_PLACEHOLDER = re.compile(r"\$\d|\$\{\d:(\w+)\}")
_COMMENT_LINE = re.compile(r"\s*///?(.*)|\s*\[.*\]\s*")


def to_lsp_diagnostic(diagnostic: Diagnostic, lsp_range: types.Range) -> types.Diagnostic:
    return types.Diagnostic(
        lsp_range, diagnostic.message, _SEVERITIES[diagnostic.severity], diagnostic.code, source="uibridge"
    )


def should_trigger_completion(candidates: CompletionCandidates, text: str, offset: int) -> bool:
    """Return whether the trigger character before `offset` opens a list. The colon of `a ? b : c` does not."""
    return (
        candidates.word_pattern is not IDENTIFIER_WORD
        or text[offset - 1] in ".$"
        or text[offset - 2 : offset] in ('="', "='")
    )


def build_completion_list(
    candidates: CompletionCandidates, text: str, offset: int, positions: PositionConverter, *, use_snippets: bool
) -> types.CompletionList:
    replaced_range = positions.to_range(Span(candidates.start, offset))
    has_suffix = _EXISTING_SUFFIX.match(text, offset) is not None
    items: list[types.CompletionItem] = []
    for entry in candidates.entries:
        if entry.is_excluded:
            continue
        # Editors sort by label by default, which would mix a component's props with inherited attributes.
        item = types.CompletionItem(entry.name, kind=entry.kind, sort_text=f"{len(items):04}")
        item.detail = entry.detail or None
        item.documentation = _to_markup_content(entry.documentation) if entry.documentation else None
        suffix = "" if has_suffix else entry.snippet or ""
        if suffix and use_snippets:
            item.insert_text_format = types.InsertTextFormat.Snippet
            item.text_edit = types.TextEdit(replaced_range, entry.name.replace("$", r"\$") + suffix)
        else:
            item.text_edit = types.TextEdit(replaced_range, entry.name + _PLACEHOLDER.sub(r"\1", suffix))
        items.append(item)
    return types.CompletionList(candidates.is_incomplete, items)


def build_hover(entry: Entry, language: str, lsp_range: types.Range) -> types.Hover | None:
    comments = [_get_leading_comment(location) for location in entry.find_definitions()[:1] if language == "csharp"]
    parts = [
        entry.detail and f"```{language}\n{entry.detail}\n```",
        *comments,
        entry.documentation,
        entry.get_hover_text(),
    ]
    return types.Hover(_to_markup_content("\n\n".join(filter(None, parts))), lsp_range) if any(parts) else None


def _to_markup_content(text: str) -> types.MarkupContent:
    return types.MarkupContent(types.MarkupKind.Markdown, text)


def _get_leading_comment(location: SourceLocation) -> str:
    """Return the `//` or `///` lines above `location`, escaped for Markdown."""
    lines: list[str] = []
    for line in range(location.source.get_line(location.span.start) - 1, 0, -1):
        match = _COMMENT_LINE.fullmatch(location.source.get_line_text(line, 1000))
        if match is None:
            break
        lines.append(re.sub(r"</?summary>", "", match[1] or ""))
    return re.sub(r"[\\`*_\[\]<>#&]", r"\\\g<0>", " ".join(" ".join(reversed(lines)).split()))
