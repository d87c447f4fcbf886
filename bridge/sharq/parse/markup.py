"""Scans a template into a tree. It recovers from errors, so incomplete markup also produces a tree."""

import re
from typing import NamedTuple

from bridge.catalogue import template as messages
from bridge.diagnostics import Reporter, Span, find_closest

MAX_DEPTH = 100
MAX_ELEMENTS = 5_000

MUSTACHE = r"""\{\{((?:[^'"{}]++|'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+"|['"]|\{(?!\{)|\}(?!\}(?!\})))*+)\}\}"""

# UI Toolkit's rich-text tags are part of the text around them.
_RICH_TEXT = (
    "(?:a|align|allcaps|alpha|b|br|color|cspace|font|font-weight|gradient|i|indent|line-height|line-indent|link|"
    "lowercase|margin|mark|mspace|nobr|noparse|pos|s|size|smallcaps|space|sprite|sub|sup|u|uppercase|voffset|width)"
    r"[\s=/>]"
)
_NAME = rf"(?!{_RICH_TEXT})[^\W\d][\w:.-]*+"
_NEXT_TAG = re.compile(rf"(?:\s++|<!--.*?-->)*+(?:<({_NAME})|</({_NAME})\s*+(>?)|(\Z))?", re.DOTALL)
_TEXT = re.compile(rf"(?:[^<{{]++|{MUSTACHE}|\{{|<!--.*?-->|<(?!/?{_NAME}|[!?]))*+", re.DOTALL)
_TAG_TOKEN = re.compile(
    r"""\s*+(?:(/?>)|([^\s=<>/"']++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|((?:[^\s<>/]|/(?!>))*+)))?|([^<\s][^\s<>/]*+))?"""
)
_REST_OF_TAG_LINE = re.compile(r"(?:[^\n/]|/(?!>))*+")
_DECLARATION = re.compile(r"<[!?][^<>]*+>?")
_ENTITY = re.compile(r"(?<!&)&(#\d{1,7}|#[xX][\da-fA-F]{1,6}|\w{2,32});")
_SHORT_FORMS = {"v-bind": ":", "v-on": "@"}


class Attribute(NamedTuple):
    name: str
    """In its short form (`:x`, `@x`), except that `#x` is `v-slot:x`."""
    value: str | None
    """With entities decoded."""
    start: int
    name_end: int
    value_start: int
    value_end: int

    @property
    def name_span(self) -> Span:
        return Span(self.start, self.name_end)

    @property
    def value_span(self) -> Span:
        return Span(self.value_start, self.value_end)

    def get_word_span(self, word: str) -> Span:
        """Return the span of `word` in the name. It is measured from the end, which long and short forms share."""
        start = max(self.start, self.name_end - len(self.name) + self.name.find(word))
        return Span(start, min(start + len(word), self.name_end))


class Text(NamedTuple):
    """Unprocessed text content, including comments, entities and `{{ }}`."""

    raw: str
    start: int


class Tag:
    __slots__ = ("attributes", "children", "end", "name", "prefix", "start")

    def __init__(self, full_name: str, start: int) -> None:
        self.prefix, _, self.name = full_name.rpartition(":")
        self.start = start
        """The offset of the name, after any prefix."""
        self.end = start
        """The offset after the end tag."""
        self.attributes: dict[str, Attribute] = {}
        self.children: list[Tag | Text] = []

    @property
    def name_span(self) -> Span:
        return Span(self.start, self.start + len(self.name))

    @property
    def full_name(self) -> str:
        return f"{self.prefix}:{self.name}" if self.prefix else self.name

    @property
    def is_slot(self) -> bool:
        return self.name == "slot"

    @property
    def has_elements(self) -> bool:
        return any(type(child) is Tag for child in self.children)

    def with_parts(self, attributes: dict[str, Attribute], children: list[Tag | Text]) -> Tag:
        copy = Tag(self.full_name, self.start)
        copy.attributes, copy.children, copy.end = attributes, children, self.end
        return copy


def decode_entities(text: str) -> str:
    """Only complete entities are decoded, so that `a &&b` and `?x=1&copy=2` stay as they are."""
    return _ENTITY.sub(_decode_entity, text) if "&" in text else text


def _decode_entity(entity: re.Match[str]) -> str:
    import html.entities

    return html.unescape(entity[0]) if entity[1][0] == "#" else html.entities.html5.get(entity[1] + ";", entity[0])


def scan_template(content: Span, reporter: Reporter) -> Tag | None:
    """Scan `content` and return its root element, or None if it has none or exceeds a limit."""
    document = Tag("", content.start)
    if not _scan_nodes(document, content, reporter):
        return None
    root = next((node for node in document.children if isinstance(node, Tag)), None)
    # After a mismatched end tag, later siblings appear at top level. Do not report them too.
    for node in () if reporter.has_failed else document.children:
        if node is not root:
            start = node.start if isinstance(node, Tag) else node.start + len(node.raw) - len(node.raw.lstrip())
            reporter.add_diagnostic(
                messages.MULTIPLE_ROOTS, node.name_span if isinstance(node, Tag) else Span(start, start + 1)
            )
    return root


def _scan_nodes(document: Tag, content: Span, reporter: Reporter) -> bool:
    """Append the nodes of `content` to `document`. Return False if the template exceeds a limit."""
    text = reporter.source.text
    position, end = content
    open_tags = [document]
    element_count = 0
    while (match := _NEXT_TAG.match(text, position, end)) and match.lastindex != 4:
        if full_name := match[1]:
            tag = Tag(full_name, match.end() - len(full_name) + full_name.rfind(":") + 1)
            element_count += 1
            if element_count > MAX_ELEMENTS or len(open_tags) > MAX_DEPTH:
                if element_count > MAX_ELEMENTS:
                    reporter.add_diagnostic(messages.ELEMENT_LIMIT, tag.name_span, limit=MAX_ELEMENTS)
                else:
                    reporter.add_diagnostic(messages.DEPTH_LIMIT, tag.name_span, limit=MAX_DEPTH)
                return False
            open_tags[-1].children.append(tag)
            if _scan_attributes(tag, text, match.end(), end, reporter):
                open_tags.append(tag)
            position = tag.end
        elif match[2]:
            _close_tag(open_tags, match, reporter)
            position = match.end()
        elif text.startswith("<!--", match.end()):
            reporter.add_diagnostic(messages.COMMENT_UNCLOSED, Span(match.end(), match.end() + 4), terminator="-->")
            return True
        elif declaration := _DECLARATION.match(text, match.end(), end):
            reporter.add_diagnostic(messages.TOKEN_UNEXPECTED, Span(*declaration.span()), text=declaration[0][:40])
            position = declaration.end()
        elif text_match := _TEXT.match(text, position, end):
            open_tags[-1].children.append(Text(text_match[0], position))
            position = text_match.end()
    _report_unclosed_tags(open_tags[1:], end, reporter)
    return True


def _scan_attributes(tag: Tag, text: str, position: int, end: int, reporter: Reporter) -> bool:
    """Scan to the `>` of `tag`. Return whether children follow."""
    attributes = tag.attributes
    while (match := _TAG_TOKEN.match(text, position, end)) and (group := match.lastindex):
        position = tag.end = match.end()
        if group == 1:
            return match[1] == ">"
        if group == 6:
            reporter.add_diagnostic(messages.TOKEN_UNEXPECTED, Span(*match.span(6)), text=match[6][:40])
            continue
        name = match[2]
        start, name_end = match.span(2)
        if name[0] in "v#V":
            name = _to_short_form(name)
        if group == 2:
            attributes[name] = Attribute(name, None, start, name_end, name_end, name_end)
            continue
        value = match[group]
        value_start, value_end = match.span(group)
        if group == 5 and value[:1] not in ('"', "'"):
            reporter.add_diagnostic(
                messages.VALUE_UNQUOTED, Span(value_start, value_end), name=name, replacement=f'"{value}"'
            )
        elif group == 5 or (value[-1:] == "=" and text[position : position + 1] not in " \t\n/>"):
            # The closing quote is missing: the matched one opens the next attribute's value.
            quote = value_start if group == 5 else value_start - 1
            reporter.add_diagnostic(messages.QUOTE_UNCLOSED, Span(quote, quote + 1), name=name)
            rest = _REST_OF_TAG_LINE.match(text, quote, end)
            tag.end = rest.end() if rest else end
            tag.end += 2 * text.startswith("/>", tag.end, end)
            return text[tag.end - 1] == ">" and text[tag.end - 2] != "/"
        attributes[name] = Attribute(name, decode_entities(value), start, name_end, value_start, value_end)
    tag.end = position
    reporter.add_diagnostic(messages.TAG_UNTERMINATED, tag.name_span, name=tag.full_name)
    return False


def _to_short_form(name: str) -> str:
    if name[0] == "#":
        return "v-slot:" + name[1:]
    if name[1:2] != "-":
        return name
    directive, colon, argument = name.partition(":")
    directive = directive.lower()
    return _SHORT_FORMS[directive] + argument if colon and directive in _SHORT_FORMS else directive + colon + argument


def _close_tag(open_tags: list[Tag], closing: re.Match[str], reporter: Reporter) -> None:
    full_name = closing[2]
    if not closing[3]:
        reporter.add_diagnostic(messages.TAG_UNTERMINATED, Span(*closing.span(2)), name="/" + full_name)
    name = full_name.rpartition(":")[2].lower()
    for depth in range(len(open_tags) - 1, 0, -1):
        if open_tags[depth].name.lower() == name:
            _report_unclosed_tags(open_tags[depth + 1 :], closing.start(2) - 2, reporter)
            open_tags[depth].end = closing.end()
            del open_tags[depth:]
            return
    suggestion = None if reporter.is_full or len(open_tags) == 1 else find_closest(full_name, [open_tags[-1].full_name])
    reporter.add_diagnostic(messages.END_TAG_UNMATCHED, Span(*closing.span(2)), name=full_name, replacement=suggestion)
    if suggestion:
        open_tags.pop().end = closing.end()


def _report_unclosed_tags(tags: list[Tag], end: int, reporter: Reporter) -> None:
    for tag in tags:
        tag.end = end
        reporter.add_diagnostic(messages.TAG_UNCLOSED, tag.name_span, name=tag.full_name)
