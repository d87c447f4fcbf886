"""Parses UXML, and locates elements and attributes in its text."""

import re

from lxml import etree

from bridge.catalogue import uxml as messages
from bridge.diagnostics import Reporter, Span
from bridge.sharq.parse.markup import MAX_DEPTH, MAX_ELEMENTS
from bridge.uxml.model import ConversionError

type Element = etree._Element

# lxml records lines but no columns. In well-formed XML, "<" starts only these constructs and end tags.
_START_TAG = re.compile(r"<!--.*?-->|<!\[CDATA\[.*?]]>|<\?.*?\?>|<([^\s/>]+)", re.DOTALL)
_ATTRIBUTE = re.compile(r"""\s+([^\s=>]+)\s*=\s*(?:"[^"]*"|'[^']*')""")
_DOCTYPE = re.compile(r"(?:\s|<!--.*?-->|<\?.*?\?>)*+(<!DOCTYPE)", re.DOTALL)


class UxmlTree:
    def __init__(self, reporter: Reporter) -> None:
        self.text = reporter.source.text
        self.root = _parse_xml(reporter)
        name_spans = (Span(*match.span(1)) for match in _START_TAG.finditer(self.text) if match[1])
        self._tag_spans = dict(zip(self.root.iter(etree.Element), name_spans, strict=True))
        if get_local_name(self.root) != "UXML":
            reporter.add_diagnostic(
                messages.INVALID_ROOT_ELEMENT, self.get_span(self.root), name=get_local_name(self.root)
            )
            raise ConversionError
        depths: dict[Element | None, int] = {None: 0}
        for count, element in enumerate(self._tag_spans, 1):
            depths[element] = depths[element.getparent()] + 1
            # One level is reserved for a slot.
            if count > MAX_ELEMENTS or depths[element] >= MAX_DEPTH:
                span = self.get_span(element)
                reporter.add_diagnostic(messages.TOO_MANY_ELEMENTS, span, max_count=MAX_ELEMENTS, max_depth=MAX_DEPTH)
                raise ConversionError

    def get_span(self, element: Element, attribute: str = "") -> Span:
        """Return the span of the name of `attribute`, or of the tag name if `element` has no such attribute."""
        position = self._tag_spans[element].end
        while attribute and (match := _ATTRIBUTE.match(self.text, position)):
            if match[1] == attribute:
                return Span(*match.span(1))
            position = match.end()
        return self._tag_spans[element]


def get_local_name(element: Element) -> str:
    return etree.QName(element).localname


def _parse_xml(reporter: Reporter) -> Element:
    source = reporter.source
    # Without a DOCTYPE there are no entities to expand or fetch.
    if doctype := _DOCTYPE.match(source.text):
        reporter.add_diagnostic(messages.UNSUPPORTED_DOCTYPE, Span(*doctype.span(1)))
        raise ConversionError
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, load_dtd=False, no_network=True)
    content = source.text.lstrip()
    try:
        return etree.fromstring(content.encode(), parser)
    except etree.XMLSyntaxError as error:
        line, column = error.position
        line = min(
            max(line, 1) + source.get_line(len(source.text) - len(content)) - 1, source.get_line(len(source.text))
        )
        offset = min(source.get_offset(line, max(column, 1)), source.get_line_starts()[line] - 1)
        reporter.add_diagnostic(
            messages.MALFORMED_XML, Span(offset, offset), reason=re.sub(r"\s*, line \d+, column \d+$", "", error.msg)
        )
        raise ConversionError from None
