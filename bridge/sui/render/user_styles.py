"""Translates the plain rules of a `.User.scss` file to CSS for a rendered page."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import tinycss2

from bridge.catalogue.sui import INVALID_USER_RULE, USER_RULE_OMITTED, USER_SHEET_TOO_DEEP
from bridge.diagnostics import MAX_DIAGNOSTICS_PER_FILE, Diagnostic
from bridge.sui.emit.rules import Rule

_MAX_DEPTH = 100
_MAX_VARIABLE_LENGTH = 250
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|(?<!:)//[^\n]*", re.DOTALL)
_VARIABLE = re.compile(r"(\$[\w-]+)(?:[ \t]*:([^;{}$]*(?:\$[^;{}$]*){0,8});)?")
_COLOR_WITH_ALPHA = re.compile(r"rgba?\(\s*(#\w+|[a-z]+)\s*,\s*([\d.]+%?)\s*\)")
# The engine reads a bare number as pixels.
_LENGTH_PROPERTY = re.compile(
    r"(?:.*-)?(?:width|height|left|top|right|bottom|gap|margin|padding|radius|size|spacing|basis|shadow)|border"
)


def translate_user_styles(
    path: str,
    text: str,
    scope: str,
    element_names: Mapping[str, str],
    add_image: Callable[[str], str],
    diagnostics: list[Diagnostic],
) -> list[Rule]:
    """Return the top-level rules, each limited by the selector `scope`. `diagnostics` gets the omitted ones.

    `element_names` maps each view's lower-case name to its element on the page. `add_image` returns the CSS for a path.
    """

    def report_omitted(node: Any) -> None:
        if len(diagnostics) < MAX_DIAGNOSTICS_PER_FILE:
            message, keyword = (
                (USER_RULE_OMITTED, node.at_keyword) if node.type == "at-rule" else (INVALID_USER_RULE, "")
            )
            diagnostics.append(
                message.create_diagnostic(path, node.source_line, node.source_column, keyword=keyword[:80])
            )

    def read_block(nodes: Sequence[Any], rule: Rule, depth: int) -> Rule:
        for node in nodes:
            if node.type == "declaration" and depth:
                rule.declarations.pop(node.lower_name, None)
                rule.declarations[node.lower_name] = _translate_value(node.lower_name, node.value, add_image)
            elif node.type == "qualified-rule" and depth < _MAX_DEPTH:
                content = tinycss2.parse_blocks_contents(node.content, skip_whitespace=True)
                selectors = _translate_selectors(node.prelude, element_names)
                selector = ", ".join(each if depth else f":is({each}){scope}" for each in selectors)
                rule.nested.append(read_block(content, Rule(selector, {}, []), depth + 1))
            else:
                report_omitted(node)
        return rule

    text = _expand_variables(_COMMENT.sub(lambda comment: _replace_with_spaces(comment[0]), text))
    try:
        return read_block(tinycss2.parse_stylesheet(text, skip_whitespace=True), Rule("", {}, []), 0).nested
    except RecursionError:
        diagnostics.append(USER_SHEET_TOO_DEEP.create_diagnostic(path))
        return []


def _replace_with_spaces(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def _expand_variables(text: str) -> str:
    variables: dict[str, str] = {}

    def expand_match(match: re.Match[str]) -> str:
        name, value = match.groups()
        if value is None:
            return variables.get(name, name)
        if not ("!default" in value and name in variables):
            variables[name] = _VARIABLE.sub(expand_match, value).replace("!default", "").strip()[:_MAX_VARIABLE_LENGTH]
        return _replace_with_spaces(match[0])

    return _VARIABLE.sub(expand_match, text)


def _translate_selectors(tokens: Sequence[Any], element_names: Mapping[str, str]) -> Iterator[str]:
    """The engine ignores the letter case of names and classes, and the page has them in lower case."""
    parts: list[str] = []
    for token in tokens:
        if token == ",":
            yield "".join(parts).strip()
            parts = []
        elif token.type == "ident" and parts[-1:] not in (["."], [":"]) and token.lower_value in element_names:
            parts.append(element_names[token.lower_value])
        else:
            parts.append(token.serialize().lower())
    yield "".join(parts).strip()


def _translate_value(name: str, tokens: Sequence[Any], add_image: Callable[[str], str]) -> str:
    parts = []
    for token in tokens:
        if token.type == "url" or (token.type == "function" and token.lower_name == "url"):
            parts.append(add_image(token.serialize()[4:-1].strip(" \"'")))
        else:
            parts.append(token.serialize() + "px" * bool(token.type == "number" and _LENGTH_PROPERTY.fullmatch(name)))
    return _COLOR_WITH_ALPHA.sub(r"rgb(from \1 r g b / \2)", "".join(parts).strip())
