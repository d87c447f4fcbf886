"""Determines the syntactic position of the cursor in a template.

The scanner reads the text before the cursor, followed by `PROBE` and characters that close a quote or a `{{`.
The node that contains `PROBE` is the result, so errors after the cursor have no effect.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bridge.diagnostics import Reporter, Source, Span
from bridge.sharq.component import Component
from bridge.sharq.parse.markup import MUSTACHE, Attribute, Tag, Text, scan_template

PROBE = "x"
_CLOSERS = "\"'}}"
_END_TAG = re.compile(r"</[\w:.-]*")
_MUSTACHE = re.compile(MUSTACHE, re.DOTALL)


class Cursor(NamedTuple):
    kind: Literal["tag", "end tag", "attribute", "value", "mustache"]
    tags: list[Tag]
    """From the root to the tag that the cursor is in, or that the end tag would close."""
    start: int
    """The offset of the name, value or expression."""
    attribute: Attribute | None = None


def iter_tags(tag: Tag | None) -> Iterator[Tag]:
    """Yield `tag` and its descendants, in source order."""
    pending = [tag] if tag else []
    while pending:
        yield (tag := pending.pop())
        pending += [child for child in reversed(tag.children) if isinstance(child, Tag)]


def locate_cursor(component: Component, content: Span, offset: int) -> Cursor | None:
    """Locate `offset` in `content`, which is the span of the template section."""
    text = component.source.text
    bracket = text.rfind("<", content.start, offset)
    if bracket >= 0 and _END_TAG.fullmatch(text, bracket, offset):
        # An opening tag at this offset would be a child of the element that the end tag closes.
        opening = _scan_to_cursor(text, content.start, bracket + 1)
        if opening and opening.kind == "tag":
            return Cursor("end tag", opening.tags[:-1], bracket + 2) if opening.tags[1:] else None
    cursor = _scan_to_cursor(text, content.start, offset)
    if cursor and cursor.kind in ("attribute", "value"):
        tag = cursor.tags[-1]
        # A `v-for` or `v-slot` after the cursor also declares variables.
        for complete_tag in iter_tags(component.root):
            if complete_tag.start == tag.start:
                tag.attributes |= {
                    name: attribute for name, attribute in complete_tag.attributes.items() if attribute.start > offset
                }
    return cursor


def _scan_to_cursor(text: str, start: int, offset: int) -> Cursor | None:
    probe_text = text[:offset] + PROBE + _CLOSERS
    node: Tag | Text | None = scan_template(Span(start, len(probe_text)), Reporter(Source("", probe_text)))
    tags: list[Tag] = []
    while isinstance(node, Tag) and node.end > offset:
        tags.append(node)
        node = node.children[-1] if node.children else None
    if not tags:
        return None
    if isinstance(node, Text):
        mustache = next((match for match in _MUSTACHE.finditer(probe_text, node.start) if match.end() > offset), None)
        return Cursor("mustache", tags, mustache.start(1)) if mustache else None
    if offset < tags[-1].name_span.end:
        return Cursor("tag", tags, tags[-1].start)
    for attribute in tags[-1].attributes.values():
        if attribute.start <= offset < attribute.name_end:
            return Cursor("attribute", tags, attribute.start, attribute)
        if attribute.value_start <= offset < attribute.value_end and text[attribute.value_start - 1] in "\"'":
            return Cursor("value", tags, attribute.value_start, attribute)
    return None
