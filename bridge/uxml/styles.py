"""Converts inline styles, and checks the linked sheets."""

import re

from bridge.catalogue import uxml as messages
from bridge.diagnostics import Diagnostic, Reporter, Source, Span
from bridge.sharq.styles import compile_inline_rule
from bridge.sharq.styles.declarations import CheckedDeclaration, Edit, check_declaration
from bridge.sharq.styles.outline import read_outline
from bridge.sharq.styles.selectors import split_selector_list
from bridge.sharq.styles.urls import to_css_string
from bridge.uxml.model import MAX_QUOTED_LENGTH, AssetProvider

_SIMPLE_SELECTOR = re.compile(r"[.#:]?[\w-]+")
_IMPORT_URL = re.compile(r"""@import\s*+(?:url\(\s*+)?["']?([^"')]+)""")
_MAX_SHEETS = 500


def convert_inline_style(style: str, assets: AssetProvider, reporter: Reporter, span: Span) -> str:
    """Return the declarations of `style` that compile, with URLs relocated. Report the others at `span`."""
    origin = reporter.source.path
    statements, diagnostics = read_outline(style, 0, len(style))
    if diagnostics or any(statement.body is not None for statement in statements):
        reporter.add_diagnostic(messages.STYLE_MALFORMED, span, style=style[:MAX_QUOTED_LENGTH])
        return ""
    declarations = []
    for text in filter(None, (statement.text for statement in statements)):
        check_reporter = Reporter(Source(origin, text))
        compile_inline_rule(".probe", text, Span(0, len(text)), check_reporter)
        if check_reporter.has_failed:
            reason = next(each.message for each in check_reporter.diagnostics if each.severity == "error")
            reporter.add_diagnostic(messages.STYLE_REJECTED, span, style=text[:MAX_QUOTED_LENGTH], reason=reason)
            continue
        url_edits = [edit for edit in check_declaration(text).edits if edit.is_url]
        relocated_edits = tuple(
            Edit(start, end, to_css_string(relocated_url))
            for start, end, url, _ in url_edits
            if (relocated_url := assets.relocate_url(url, origin)) is not None
        )
        if len(relocated_edits) < len(url_edits):
            reporter.add_diagnostic(messages.STYLE_URL_ON_OTHER_DRIVE, span, style=text[:MAX_QUOTED_LENGTH])
            continue
        declarations.append(
            CheckedDeclaration(relocated_edits, (), True).apply_edits(text, origin).replace("\n", " ") + ";"
        )
    return " ".join(declarations)


class LinkedSheets:
    """Finds the selectors of the linked sheets that no longer match after a conversion."""

    def __init__(self, assets: AssetProvider) -> None:
        self.assets = assets
        self.visited_paths: set[str] = set()
        self.selects_template_container = False

    def add_sheet(self, path: str) -> list[Diagnostic]:
        """Add the sheet at `path` and those that it imports. Return an error for each one that cannot be read."""
        pending, errors = [path], []
        while pending and len(self.visited_paths) < _MAX_SHEETS:
            if (path := pending.pop()) in self.visited_paths:
                continue
            self.visited_paths.add(path)
            text = self.assets.read_text_lossy(path)
            if isinstance(text, Diagnostic):
                errors.append(text)
                continue
            for statement in read_outline(text, 0, len(text))[0]:
                if import_match := _IMPORT_URL.match(statement.text):
                    pending += filter(None, [self.assets.find_asset(import_match[1], path, ".uss")])
                elif statement.body and not statement.text.startswith("@"):
                    self.selects_template_container |= any(
                        "TemplateContainer" in _SIMPLE_SELECTOR.findall(selector)
                        for _, selector in split_selector_list(statement.text)
                    )
        return errors
