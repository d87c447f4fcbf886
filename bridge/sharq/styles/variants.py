"""`@variants`: an axis whose values each become a class on the root, and a rule for that class."""

import re
from typing import NamedTuple

from bridge.catalogue import style as messages
from bridge.diagnostics import Reporter, Span
from bridge.sharq.styles.diagnostics import StyleDiagnostic
from bridge.sharq.styles.outline import Statement
from bridge.sharq.styles.tokens import StyleSyntaxError, Token, is_literal, remove_trivia, tokenize_css

_NAME = re.compile(r"[A-Za-z][\w-]*")
_PREFIX = re.compile(r"[\w-]*")


class VariantValue(NamedTuple):
    name: str
    aliases: tuple[str, ...]
    """As declared. The empty string that also selects `default` is not among them."""
    class_name: str


class Variant(NamedTuple):
    axis: str
    prop: str
    ambient: bool
    values: tuple[VariantValue, ...]
    span: Span
    """The span of the header."""


def parse_variants(statement: Statement, block_name: str, reporter: Reporter) -> tuple[Variant, list[Statement]] | None:
    """Return the variant and the statement of each of its values, or None if the header is invalid."""
    header, start, body = statement
    try:
        axis, prop, prefix, ambient = _parse_header(header)
    except StyleSyntaxError as error:
        error.diagnostic.report_at_offset(reporter, header, start)
        return None
    values: dict[str, VariantValue] = {}
    rules = []
    value_statements = [each for each in body or () if each.text or each.body is not None]
    if ambient and body is not None:
        StyleDiagnostic(messages.AMBIENT_AXIS_WITH_BLOCK, 0, len(header), {"axis": axis}).report_at_offset(
            reporter, header, start
        )
    elif not ambient and not value_statements:
        StyleDiagnostic(messages.MISSING_VARIANT_VALUES, 0, len(header), {"axis": axis}).report_at_offset(
            reporter, header, start
        )
    used_names: set[str] = set()
    for rule in () if ambient else value_statements:
        try:
            name, *aliases = names = _parse_value(rule)
        except StyleSyntaxError as error:
            error.diagnostic.report_at_offset(reporter, rule.text, rule.start)
            continue
        if duplicates := sorted(used_names.intersection(names)):
            StyleDiagnostic(messages.DUPLICATE_VARIANT, 0, len(rule.text), {"name": duplicates[0]}).report_at_offset(
                reporter, rule.text, rule.start
            )
            continue
        used_names.update(names)
        values[name] = VariantValue(name, tuple(dict.fromkeys(aliases)), f"{block_name}--{prefix}{name}")
        rules.append(rule)
    return Variant(axis, prop, ambient, tuple(values.values()), Span(start, start + len(header))), rules


def _parse_header(header: str) -> tuple[str, str, str, bool]:
    tokens = [token for token, _, _ in remove_trivia(tokenize_css(header))][:0:-1]
    invalid_header_error = StyleSyntaxError(StyleDiagnostic(messages.INVALID_VARIANTS_HEADER, 0, len(header)))

    def expect_token(kind: str, pattern: re.Pattern[str]) -> str:
        if not tokens or tokens[-1].type != kind or not pattern.fullmatch(tokens[-1].value):
            raise invalid_header_error
        return str(tokens.pop().value)

    def accept_keyword(keyword: str) -> bool:
        return bool(tokens and tokens[-1].type == "ident" and tokens[-1].lower_value == keyword and tokens.pop())

    axis = expect_token("ident", _NAME)
    pascal_case = "".join(word[:1].upper() + word[1:] for word in re.split("[-_]", axis))
    prop = expect_token("ident", re.compile(r"[^\W\d]\w*")) if accept_keyword("from") else pascal_case
    prefix = expect_token("string", _PREFIX) if accept_keyword("as") else f"{axis}-"
    ambient = accept_keyword("ambient")
    if tokens:
        raise invalid_header_error
    return axis, prop, prefix, ambient


def _parse_value(rule: Statement) -> list[str]:
    """Return the value's name, followed by its aliases."""
    tokens: list[Token] = [
        token for token, _, _ in remove_trivia(tokenize_css(rule.text)) if not is_literal(token, ",")
    ]
    is_named = tokens and tokens[0].type == "ident" and _NAME.fullmatch(tokens[0].value)
    if not is_named or rule.body is None or any(token.type != "string" for token in tokens[1:]):
        raise StyleSyntaxError(StyleDiagnostic(messages.INVALID_VARIANT_VALUE, 0, len(rule.text)))
    return [token.value for token in tokens]
