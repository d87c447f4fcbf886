"""Assembles a component's sheets, and the maps from their lines to source lines."""

import struct
from typing import NamedTuple

from bridge.catalogue import style as messages
from bridge.diagnostics import Reporter, Source, Span
from bridge.sharq.data.unity_versions import UnityVersion
from bridge.sharq.results import GLOBAL_SHEET, SCOPED_SHEET, Sheet, SheetLine
from bridge.sharq.styles.declarations import check_declaration
from bridge.sharq.styles.diagnostics import StyleDiagnostic
from bridge.sharq.styles.flatten import INDENT, Flattener, OutputLine, SelectorLimitError
from bridge.sharq.styles.outline import read_outline
from bridge.sharq.styles.variants import Variant


class StyleBlock(NamedTuple):
    span: Span
    """The block's content, without its tags."""
    scoped: bool


class Styles(NamedTuple):
    sheets: dict[str, Sheet]
    """Keyed by file name suffix. Empty sheets are omitted."""
    variants: list[Variant]
    root_class: str | None
    """The class that replaces `:root` as an ancestor in selectors, if any selector needs it."""


def get_scope_class(name: str) -> str:
    """Return the class that a component's scoped rules require: a 32-bit hash of the UTF-16 units of `name`."""
    value = 17
    for (unit,) in struct.iter_unpack("<H", name.encode("utf-16-le", "surrogatepass")):
        value = (value * 31 + unit) & 0xFFFFFFFF
    return f"s-{min(value, 0x100000000 - value):06x}"


def compile_styles(
    blocks: list[StyleBlock],
    class_name: str,
    block_name: str,
    reporter: Reporter,
    unity_version: UnityVersion | None = None,
) -> Styles:
    """Compile the `<style>` blocks of one component. `block_name` is the prefix of each variant's class."""
    source = reporter.source
    flattener = Flattener(reporter, block_name, f"{get_scope_class(class_name)}-root", unity_version)
    writers: dict[str, _SheetWriter] = {}
    for span, scoped in blocks:
        statements, diagnostics = read_outline(source.text, *span)
        for diagnostic in diagnostics:
            diagnostic.report_at_offset(reporter, source.text, 0)
        try:
            flattener.flatten_block(statements, get_scope_class(class_name) if scoped else None)
        except SelectorLimitError:
            break
        writer = writers.setdefault(SCOPED_SHEET if scoped else GLOBAL_SHEET, _SheetWriter(source))
        if flattener.can_copy:
            writer.copy_block(span, flattener.edits)
        else:
            writer.write_lines(flattener.lines)
    sheets = {
        suffix: Sheet("".join(writer.parts), writer.line_map) for suffix, writer in writers.items() if writer.parts
    }
    return Styles(
        sheets, list(flattener.variants.values()), flattener.root_class if flattener.uses_root_class else None
    )


def compile_inline_rule(
    selector: str, declarations: str, span: Span, reporter: Reporter, unity_version: UnityVersion | None = None
) -> str:
    """Return the rule for a `style` attribute whose value is at `span`. Rules concatenate without a separator."""
    # -1 if the attribute contains an entity, which shifts every later offset.
    offset = reporter.source.text.find(declarations, *span)

    def report_diagnostic(diagnostic: StyleDiagnostic, checked_text: str, start: int) -> None:
        if offset < 0:
            diagnostic.report_at_span(reporter, checked_text, span, unity_version)
        else:
            diagnostic.report_at_offset(reporter, checked_text, offset + start, unity_version)

    statements, diagnostics = read_outline(declarations, 0, len(declarations))
    for diagnostic in diagnostics:
        report_diagnostic(diagnostic, declarations, 0)
    rule = f"{selector} {{\n"
    for text, start, body in statements:
        if body is not None or text.startswith("@"):
            report_diagnostic(StyleDiagnostic(messages.RULE_IN_ATTRIBUTE, 0, len(text)), text, start)
        elif text:
            checked = check_declaration(text)
            for diagnostic in checked.diagnostics:
                report_diagnostic(diagnostic, text, start)
            output = checked.apply_edits(text, reporter.source.path).rstrip() if checked.edits else text
            rule += f"{INDENT}{output};\n"
    return rule + "}\n\n"


class _SheetWriter:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.parts: list[str] = []
        self.line_map: list[SheetLine] = []
        self.next_line = 1

    def copy_block(self, span: Span, edits: list[tuple[int, int, str]]) -> None:
        text = self.source.text
        parts, position = [], span.start
        for start, end, replacement in sorted(edits):
            parts += [text[position:start], replacement]
            position = end
        block = "".join(parts) + text[position : span.end]
        if trimmed := block.strip():
            first_offset = span.start + len(block) - len(block.lstrip())
            self.write_lines([(trimmed, first_offset, "style")])

    def write_lines(self, lines: list[OutputLine]) -> None:
        for text, offset, origin in lines:
            line_count = text.count("\n") + 1
            if offset >= 0:
                line_delta = self.source.get_line(offset) - self.next_line
                for line in range(self.next_line, self.next_line + line_count):
                    self.line_map.append({"uss": line, "src": line + line_delta, "origin": origin})
            self.parts.append(text + "\n")
            self.next_line += line_count
