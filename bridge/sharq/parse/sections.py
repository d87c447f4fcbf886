"""Splits a file into its top-level sections. Only whitespace and comments may lie between them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from bridge.catalogue import template as messages
from bridge.conflict_markers import find_conflict_marker
from bridge.diagnostics import Reporter, Span, find_closest

MAX_SECTIONS = 100
KINDS = ("template", "script", "style")

_TAG_ATTRIBUTES = r"""(?:[^<>"']++|"[^"]*+"|'[^']*+')*+"""
_TAG = re.compile(rf"<(/?[A-Za-z][\w:.-]*+)({_TAG_ATTRIBUTES})>")
_IGNORED = re.compile(r"(?:[\s\ufeff]++|<!--.*?-->|/\*.*?\*/|//[^\n]*+|<\?xml[^<>]*+>)*+", re.DOTALL)
_SCOPED = re.compile(r"""(?:^|\s)scoped(?![\w-])(?!\s*=\s*["']?false)""", re.IGNORECASE)
_UP_TO_TEMPLATE_TAG = re.compile(
    rf"(?:[^<]++|<!--.*?-->|<(?!/?template[\s/>]|!--)(?:\w{_TAG_ATTRIBUTES}>)?)*+(?:<(/?)template({_TAG_ATTRIBUTES})>)?",
    re.IGNORECASE | re.DOTALL,
)
_END_TAGS = {kind: re.compile(rf"(^[ \t]*+)?(</{kind}\s*+>)", re.IGNORECASE | re.MULTILINE) for kind in KINDS}
_SECTION_START = r"<(?:template|script|style)[\s/>]"
_SECTION_OR_EOF = re.compile(rf"\s*+(?:{_SECTION_START}|<!--|\Z)", re.IGNORECASE)
_NEXT_SECTION = re.compile(rf"^{_SECTION_START}", re.IGNORECASE | re.MULTILINE)
_MAX_END_CANDIDATES = 8


type ScriptValidator = Callable[[str], bool]


class Section(NamedTuple):
    kind: str
    tag: Span
    content: Span
    scoped: bool


class Sections(NamedTuple):
    template: Section | None
    scripts: list[Section]
    styles: list[Section]


def split_sections(reporter: Reporter, is_valid_script: ScriptValidator) -> Sections:
    """Split `reporter.source`. `is_valid_script` selects the end tag of a script that contains `</script>`."""
    text = reporter.source.text
    if marker := find_conflict_marker(text):
        reporter.add_diagnostic(messages.MERGE_CONFLICT, marker, marker=text[marker.start : marker.end][:60])
        return Sections(None, [], [])
    sections_by_kind: dict[str, list[Section]] = {kind: [] for kind in KINDS}
    position = section_count = 0
    while (position := _skip_ignored_text(text, position)) < len(text):
        opening = _TAG.match(text, position)
        if opening is None or (kind := opening[1].lower()) not in sections_by_kind:
            position = _report_text_outside_section(reporter, position, opening)
            continue
        tag, position = Span(*opening.span()), opening.end()
        section_count += 1
        if section_count > MAX_SECTIONS:
            reporter.add_diagnostic(messages.SECTION_LIMIT, tag, limit=MAX_SECTIONS)
            break
        if opening[2].endswith("/"):
            continue
        end, position = _find_section_end(reporter, kind, tag, is_valid_script)
        sections_by_kind[kind].append(
            Section(kind, tag, Span(tag.end, end), bool(opening[2] and _SCOPED.search(opening[2])))
        )
    for duplicate in sections_by_kind["template"][1:]:
        reporter.add_diagnostic(messages.TEMPLATE_DUPLICATE, duplicate.tag)
    return Sections(
        next(iter(sections_by_kind["template"]), None), sections_by_kind["script"], sections_by_kind["style"]
    )


def _skip_ignored_text(text: str, position: int) -> int:
    """Return the offset after the whitespace and comments at `position`."""
    match = _IGNORED.match(text, position)
    return match.end() if match else position


def _report_text_outside_section(reporter: Reporter, start: int, tag: re.Match[str] | None) -> int:
    """Report the text at `start`, which is outside every section. Return the offset of the next section."""
    text = reporter.source.text
    if text.startswith(("<!--", "/*"), start):
        opener, terminator = ("<!--", "-->") if text[start] == "<" else ("/*", "*/")
        reporter.add_diagnostic(messages.COMMENT_UNCLOSED, Span(start, start + len(opener)), terminator=terminator)
        return len(text)
    if tag and tag[1].startswith("/"):
        reporter.add_diagnostic(messages.END_TAG_UNMATCHED, Span(*tag.span()), name=tag[1][1:])
    elif tag:
        suggestion = None if reporter.is_full else find_closest(tag[1][:100], KINDS)
        reporter.add_diagnostic(messages.SECTION_UNKNOWN, Span(*tag.span(1)), name=tag[1][:100], replacement=suggestion)
    else:
        excerpt = text[start : start + 40].partition("\n")[0].rstrip()
        reporter.add_diagnostic(messages.TEXT_OUTSIDE_SECTION, Span(start, start + len(excerpt)), text=excerpt)
    next_section = _NEXT_SECTION.search(text, start + 1)
    return next_section.start() if next_section else len(text)


def _find_section_end(reporter: Reporter, kind: str, tag: Span, is_valid_script: ScriptValidator) -> tuple[int, int]:
    """Return the offset where the content ends, and the offset after the end tag."""
    text = reporter.source.text
    if kind == "template" and (balanced := _find_balanced_template_end(text, tag.end)):
        return balanced
    if end_tags := list(_END_TAGS[kind].finditer(text, tag.end)):
        # An unbalanced template has a markup error. Use the last end tag, so that the scanner locates it.
        if kind == "template" or len(end_tags) == 1:
            return end_tags[-1].span(2)
        is_complete = is_valid_script if kind == "script" else _has_closed_comments
        return _select_end_tag(text, tag.end, end_tags, is_complete).span(2)
    reporter.add_diagnostic(messages.SECTION_UNCLOSED, tag, name=kind)
    next_section = _NEXT_SECTION.search(text, tag.end)
    end = next_section.start() if next_section else len(text)
    return end, end


def _select_end_tag(
    text: str, start: int, end_tags: list[re.Match[str]], is_complete: Callable[[str], bool]
) -> re.Match[str]:
    """Return the first of `end_tags` that is not inside a comment or a string of the section at `start`."""
    # Any other end tag would leave text outside the sections.
    candidates = [tag for tag in end_tags if tag[1] is not None or _SECTION_OR_EOF.match(text, tag.end())]
    if len(candidates) > 1:
        for candidate in candidates[:_MAX_END_CANDIDATES]:
            if is_complete(text[start : candidate.start(2)]):
                return candidate
    return (candidates or end_tags)[0]


def _has_closed_comments(style: str) -> bool:
    return style.rfind("/*") <= style.rfind("*/")


def _find_balanced_template_end(text: str, position: int) -> tuple[int, int] | None:
    depth = 1
    while (tag := _UP_TO_TEMPLATE_TAG.match(text, position)) and tag[1] is not None:
        position = tag.end()
        if tag[1]:
            depth -= 1
            if depth == 0:
                return tag.start(1) - 1, position
        elif not tag[2].endswith("/"):
            depth += 1
    return None
