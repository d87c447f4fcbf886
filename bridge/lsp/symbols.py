"""The outline of a `.sharq` file: its elements, members and rules."""

from lsprotocol.types import DocumentSymbol, SymbolKind

from bridge.diagnostics import Span
from bridge.lsp.code import format_signature
from bridge.lsp.positions import PositionConverter
from bridge.sharq.component import Component
from bridge.sharq.csharp.companions import COMPANION
from bridge.sharq.csharp.members import Member
from bridge.sharq.parse.markup import Tag
from bridge.sharq.parse.sections import Section
from bridge.sharq.styles.outline import Statement, read_outline


def build_outline(component: Component, converter: PositionConverter) -> list[DocumentSymbol]:
    template, scripts, styles = component.sections
    sections = sorted(filter(None, (template, *scripts, *styles)), key=lambda section: section.tag)
    return list(map(_OutlineBuilder(component, converter).build_section_symbol, sections))


class _OutlineBuilder:
    def __init__(self, component: Component, converter: PositionConverter) -> None:
        self._component = component
        self._converter = converter

    def _create_symbol(
        self, name: str, kind: SymbolKind, name_span: Span, end: int, children: list[DocumentSymbol], detail: str = ""
    ) -> DocumentSymbol:
        """The range starts at `name_span`, and ends at `end` or at the end of the last of `children`."""
        full_range = self._converter.to_range(Span(name_span.start, max(name_span.end, end)))
        full_range.end = max([full_range.end, *(child.range.end for child in children)])
        return DocumentSymbol(
            name, kind, full_range, self._converter.to_range(name_span), detail or None, children=children
        )

    def build_section_symbol(self, section: Section) -> DocumentSymbol:
        component, (start, end) = self._component, section.content
        if section.kind == "template":
            children = [self._build_tag_symbol(component.root)] if component.root else []
        elif section.kind == "script":
            members = [member for member in component.script.members.values() if start <= member.span.start < end]
            children = self._build_member_symbols(members, component.script.nested)
        else:
            children = self._build_rule_symbols(read_outline(component.source.text, start, end)[0])
        return self._create_symbol(
            section.kind + " scoped" * section.scoped, SymbolKind.Module, section.tag, end, children
        )

    def _build_tag_symbol(self, tag: Tag) -> DocumentSymbol:
        name, classes = (
            (attribute and attribute.value) or "" for attribute in map(tag.attributes.get, ("name", "class"))
        )
        label = ".".join([f"{tag.name}#{name}" if name else tag.name or tag.full_name, *classes.split()])
        children = [self._build_tag_symbol(child) for child in tag.children if isinstance(child, Tag)]
        return self._create_symbol(label, SymbolKind.Object, tag.name_span, tag.end, children)

    def _build_member_symbols(
        self, members: list[Member], nested: dict[str, dict[str, Member]]
    ) -> list[DocumentSymbol]:
        return [
            self._create_symbol(
                member.name,
                SymbolKind[member.kind.title()],
                member.span,
                member.span.end,
                self._build_member_symbols(list(nested.get(member.name, {}).values()), {}),
                format_signature(member),
            )
            for member in members
            if member.name and COMPANION not in member.modifiers
        ]

    def _build_rule_symbols(self, statements: list[Statement]) -> list[DocumentSymbol]:
        symbols = []
        for text, start, body in statements:
            if body is not None and text.split():
                end = body[-1].start + len(body[-1].text) if body else start
                name_span = Span(start, start + len(text))
                symbols.append(
                    self._create_symbol(
                        " ".join(text.split()), SymbolKind.Class, name_span, end, self._build_rule_symbols(body)
                    )
                )
        return symbols
