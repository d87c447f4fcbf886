"""Checks the rules of a file's style blocks, and flattens nested rules."""

import re

from bridge.catalogue import style as messages
from bridge.diagnostics import Reporter, Span
from bridge.sharq.data.unity_versions import UnityVersion
from bridge.sharq.styles.declarations import check_declaration
from bridge.sharq.styles.diagnostics import StyleDiagnostic
from bridge.sharq.styles.limits import MAX_NESTED_SELECTOR_LENGTH, MAX_NESTED_SELECTORS, MAX_STATEMENT_LENGTH
from bridge.sharq.styles.outline import Statement
from bridge.sharq.styles.selectors import check_selector, split_selector_list
from bridge.sharq.styles.variants import Variant, parse_variants

INDENT = "    "
_AT_KEYWORD = re.compile(r"@[\w-]*")
_MEDIA_FEATURE = r"\([a-z][a-z-]*: ?(?:[a-z][a-z-]*|\d+[a-z]*)\)"
_SAFE_GROUP_PRELUDE = re.compile(
    rf"@media (?:screen|print|all|{_MEDIA_FEATURE})(?: and {_MEDIA_FEATURE})*|@(?:supports|container) {_MEDIA_FEATURE}"
    r"|@layer [a-z][a-z-]*|@scope \(\.[a-z][a-z-]*\)"
)
"""Unity's parser never returns from some others, such as `@media (width >= 3px)`, so those rules are omitted."""
_GROUP_RULE_CODES = {
    messages.UNCLOSED_BLOCK.code,
    messages.UNEXPECTED_TOKEN.code,
    messages.INVALID_DECLARATION.code,
    messages.MISSING_SELECTOR.code,
    messages.UNQUOTED_URL.code,
    messages.MISSING_ARGUMENT.code,
    messages.NESTING_TOO_DEEP.code,
    messages.MALFORMED_RUNG.code,
    messages.UNKNOWN_RUNG_SCALE.code,
}
"""The only diagnostics reported inside a group rule, which Unity parses and then discards."""

type OutputLine = tuple[str, int, str]
"""USS text, the source offset of a declaration (else -1), and its origin for the line map."""


class SelectorLimitError(Exception):
    pass


class Flattener:
    """Create one per file, because limits and variants are per file. `flatten_block` resets the per-block state."""

    def __init__(
        self, reporter: Reporter, block_name: str, root_class: str = "", unity_version: UnityVersion | None = None
    ) -> None:
        self.reporter = reporter
        self.unity_version = unity_version
        self.block_name = block_name
        self.root_class = root_class
        self.uses_root_class = False
        self.variants: dict[str, Variant] = {}
        self.remaining_selector_count = MAX_NESTED_SELECTORS
        self.remaining_selector_length = MAX_NESTED_SELECTOR_LENGTH
        self.lines: list[OutputLine] = []
        self.edits: list[tuple[int, int, str]] = []
        self.can_copy = True
        """Whether Unity can import the block's source text, once `edits` are applied."""
        self._scope: str | None = None
        self._origin = "style"
        self._indent = ""

    def flatten_block(self, statements: list[Statement], scope: str | None) -> None:
        self.lines, self.edits, self.can_copy, self._scope = [], [], scope is None, scope
        self._flatten_body(statements, [], "")

    def _flatten_body(self, statements: list[Statement], parents: list[str], selector_list: str) -> None:
        lines, indent = self.lines, self._indent
        declarations: list[OutputLine] = []
        rules = []
        for statement in statements:
            text, start, body = statement
            if body is not None or text.startswith("@"):
                rules.append(statement)
            elif not text:
                self.can_copy = False  # Unity rejects a sheet with an empty statement.
            elif parents:
                declarations.append((f"{indent}{INDENT}{self._compile_declaration(text, start)};", start, self._origin))
            else:
                StyleDiagnostic(messages.DECLARATION_OUTSIDE_RULE, 0, len(text)).report_at_offset(
                    self.reporter, text, start
                )
        if declarations:
            lines += [(f"{indent}{selector_list} {{", -1, ""), *declarations, (f"{indent}}}\n", -1, "")]
        if parents and rules:
            self.can_copy = False
        for rule in rules:
            if rule.text.startswith("@"):
                self._flatten_at_rule(rule, parents, selector_list)
            else:
                self._flatten_body(rule.body or [], *self.resolve_selectors(rule, parents))

    def _compile_declaration(self, text: str, start: int) -> str:
        checked = check_declaration(text)
        for diagnostic in checked.diagnostics:
            if self._should_report(diagnostic):
                diagnostic.report_at_offset(self.reporter, text, start, self.unity_version)
        if not checked.edits:
            return text
        output = checked.apply_edits(text, self.reporter.source.path)
        if checked.is_rewritten:
            self.edits.append((start, start + len(text), output))
        return output.rstrip()

    def _should_report(self, diagnostic: StyleDiagnostic) -> bool:
        return not self._indent or diagnostic.message.code in _GROUP_RULE_CODES

    def resolve_selectors(self, rule: Statement, parents: list[str]) -> tuple[list[str], str]:
        """Return the selectors of `rule` resolved against `parents`, and the selector list as USS."""
        own_selectors = split_selector_list(rule.text)
        if parents:
            self._check_selector_limit(rule, parents, [text for _, text in own_selectors])
        resolved, output = [], []
        reported: set[tuple[str, Span]] = set()
        for parent in parents or [""]:
            for offset, text in own_selectors:
                resolved_text = text
                if parent and text:
                    resolved_text = text.replace("&", parent) if "&" in text else f"{parent} {text}"
                selector = check_selector(resolved_text)
                for diagnostic in filter(self._should_report, selector.diagnostics):
                    span = _find_source_span(diagnostic, resolved_text, parent, text, rule.start + offset)
                    if span and (diagnostic.message.code, span) not in reported:
                        reported.add((diagnostic.message.code, span))
                        diagnostic.report_at_span(self.reporter, resolved_text, span)
                # A comment inside a selector may split a name, so it is not copied either.
                self.can_copy &= not selector.is_rewritten and rule.text.startswith(text, offset)
                resolved.append(resolved_text)
                self.uses_root_class |= selector.is_rewritten and selector.needs_root_class(self._scope)
                output.append(selector.to_uss(self._scope, self.root_class))
        return resolved, ", ".join(output)

    def _check_selector_limit(self, rule: Statement, parents: list[str], own_selectors: list[str]) -> None:
        """Subtract the expansion of `rule` from the file's limits before expanding it. Raise if one is exceeded."""
        parent_copy_counts = [max(1, text.count("&")) for text in own_selectors]
        self.remaining_selector_count -= len(parents) * len(own_selectors)
        self.remaining_selector_length -= sum(map(len, parents)) * sum(parent_copy_counts) + sum(
            map(len, own_selectors)
        ) * len(parents)
        max_length = max(map(len, parents)) * max(parent_copy_counts)
        if min(self.remaining_selector_count, self.remaining_selector_length) < 0 or max_length > MAX_STATEMENT_LENGTH:
            limits = {"max_count": MAX_NESTED_SELECTORS, "max_length": MAX_NESTED_SELECTOR_LENGTH}
            StyleDiagnostic(messages.TOO_MANY_SELECTORS, 0, len(rule.text), limits).report_at_offset(
                self.reporter, rule.text, rule.start
            )
            raise SelectorLimitError

    def _flatten_at_rule(self, rule: Statement, parents: list[str], selector_list: str) -> None:
        text, start, body = rule
        keyword = _AT_KEYWORD.findall(text)[0].lower()
        diagnostic = None
        if keyword in ("@import", "@variants") and (parents or self._indent):
            diagnostic = StyleDiagnostic(messages.NESTED_AT_RULE, 0, len(keyword))
        elif keyword == "@variants":
            self._flatten_variants(rule)
        elif keyword == "@import" and body is not None:
            diagnostic = StyleDiagnostic(messages.INVALID_IMPORT, 0, len(text))
        elif keyword == "@import":
            self.lines += [(f"{self._compile_declaration(text, start)};", start, "style"), ("", -1, "")]
            # Without a semicolon, the import would extend into the first rule of the next block.
            self.can_copy &= self.reporter.source.text.startswith(";", start + len(text))
        elif body is not None and _SAFE_GROUP_PRELUDE.fullmatch(text):
            StyleDiagnostic(messages.UNSUPPORTED_AT_RULE, 0, len(keyword)).report_at_offset(self.reporter, text, start)
            self._flatten_group_rule(rule, parents, selector_list)
        else:
            self.can_copy = False
            if keyword != "@charset":
                diagnostic = StyleDiagnostic(
                    messages.UNSUPPORTED_AT_RULE, 0, len(keyword), candidates=("@import", "@variants")
                )
        if diagnostic:
            diagnostic.report_at_offset(self.reporter, text, start)

    def _flatten_group_rule(self, rule: Statement, parents: list[str], selector_list: str) -> None:
        if parents:
            self._check_selector_limit(rule, parents, ["&"])
        indent = self._indent
        self.lines.append((f"{indent}{rule.text} {{", -1, ""))
        self._indent += INDENT
        self._flatten_body(rule.body or [], parents, selector_list)
        self._indent = indent
        self.lines.append((f"{indent}}}\n", -1, ""))

    def _flatten_variants(self, rule: Statement) -> None:
        self.can_copy = False
        if not (parsed := parse_variants(rule, self.block_name, self.reporter)):
            return
        variant, rules = parsed
        if self.variants.setdefault(variant.axis, variant) is not variant:
            duplicate = StyleDiagnostic(messages.DUPLICATE_VARIANT, 0, len(rule.text), {"name": variant.axis})
            duplicate.report_at_offset(self.reporter, rule.text, rule.start)
        for value, value_rule in zip(variant.values, rules, strict=True):
            self._origin = f"variants:{variant.axis}:{value.name}"
            selector = self._create_class_selector(value.class_name, variant.span)
            self._flatten_body(
                value_rule.body or [], [selector], check_selector(selector).to_uss(self._scope, self.root_class)
            )
        self._origin = "style"

    def _create_class_selector(self, name: str, span: Span) -> str:
        """Return the selector for the generated class `name`. Report at `span` if the name is invalid in USS."""
        selector = f".{name}"
        if not re.fullmatch(r"\.(?!-?\d)[\w-]+", selector):
            StyleDiagnostic(messages.INVALID_CLASS_NAME, 0, len(selector)).report_at_span(self.reporter, selector, span)
        return selector


def _find_source_span(
    diagnostic: StyleDiagnostic, resolved_text: str, parent: str, own_text: str, start: int
) -> Span | None:
    """Map a diagnostic in `resolved_text` to the source. Return None if it was already reported for `parent`."""
    if not parent:
        return Span(start + diagnostic.start, start + diagnostic.end)
    invalid_text = resolved_text[diagnostic.start : diagnostic.end]
    if (index := own_text.find(invalid_text)) >= 0:
        return Span(start + index, start + index + len(invalid_text))
    if any(inherited.message.code == diagnostic.message.code for inherited in check_selector(parent).diagnostics):
        return None
    return Span(start, start + len(own_text))
