"""Checks a declaration as Unity's importer would, and rewrites what the importer cannot read."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from bridge.catalogue import style as messages
from bridge.catalogue.unity_versions import USS_UNAVAILABLE
from bridge.diagnostics import Message
from bridge.sharq.data.unity_versions import load_availability
from bridge.sharq.styles.diagnostics import StyleDiagnostic
from bridge.sharq.styles.limits import MAX_NESTING_DEPTH
from bridge.sharq.styles.properties import accepts_value, get_property_syntax, get_value_keywords, load_uss_properties
from bridge.sharq.styles.rung import expand_rung
from bridge.sharq.styles.tokens import (
    LocatedToken,
    StyleSyntaxError,
    Token,
    get_arguments,
    is_literal,
    remove_trivia,
    tokenize_css,
)
from bridge.sharq.styles.urls import is_external, is_relative, to_css_string, to_project_url

_ANGLE_UNITS = ("deg", "grad", "rad", "turn")
_UNIT_KINDS = {"px": "<length>", "s": "<time>", "ms": "<time>"} | dict.fromkeys(_ANGLE_UNITS, "<angle>")
_FILTERS = ("blur", "contrast", "filter", "grayscale", "hue-rotate", "invert", "none", "opacity", "sepia", "tint")
_FUNCTION_KINDS = dict.fromkeys(_FILTERS, "<filter-function>") | {"prop": "<prop>"}
_IGNORED_FUNCTIONS = ("linear-gradient", "env")
_KNOWN_FUNCTIONS = ("var", "url", "resource", "rgb", "rgba", "rung", *_FUNCTION_KINDS)
_UNCHECKED_KIND = "<any>"
"""The kind of a token that is resolved at run time or is already reported: the value's grammar is not checked."""
_PIXELS_PER_EM = 16
# Group 1 is an escape that a path in that form can need. `\3c ` keeps `</style>` from ending the section.
_BACKSLASH_IN_STRING = re.compile(r"""(\\(?:["'\n]|3c ))|\\\\?""")
_BACKSLASH_IN_BARE_URL = re.compile(r"""(\\["'() ])|\\\\?""")
_USS_EQUIVALENTS = {
    "background": "background-color",
    "font-family": "-unity-font-definition",
    "font-style": "-unity-font-style",
    "font-weight": "-unity-font-style",
    "text-align": "-unity-text-align",
}


class Edit(NamedTuple):
    start: int
    end: int
    text: str
    is_url: bool = False
    """Whether `text` is a relative URL, which `apply_edits` resolves against the source's asset path."""


class CheckedDeclaration(NamedTuple):
    edits: tuple[Edit, ...]
    diagnostics: tuple[StyleDiagnostic, ...]
    is_rewritten: bool
    """Whether any edit does more than remove a comment."""

    def apply_edits(self, declaration: str, asset_path: str) -> str:
        """Return `declaration` as USS. The line count is preserved, so that the line map stays valid."""
        parts, position = [], 0
        for start, end, text, is_url in self.edits:
            replacement = to_css_string(to_project_url(text, asset_path)) if is_url else text
            parts += [declaration[position:start], replacement, "\n" * declaration.count("\n", start, end)]
            position = end
        return "".join(parts) + declaration[position:]


_UNCHANGED = CheckedDeclaration((), (), False)


@lru_cache(maxsize=4096)
def check_declaration(declaration: str) -> CheckedDeclaration:
    """Check `name: value`, or an `@import`."""
    checker = _DeclarationChecker(declaration)
    try:
        checker.check_tokens()
    except StyleSyntaxError as error:
        return CheckedDeclaration((), (error.diagnostic,), False)
    if not checker.edits and not checker.comment_edits and not checker.diagnostics:
        return _UNCHANGED
    return CheckedDeclaration(
        tuple(sorted(checker.edits + checker.comment_edits)), tuple(checker.diagnostics), bool(checker.edits)
    )


class _DeclarationChecker:
    """The `_classify_` methods check one token and return its kind, as `grammar` defines kinds."""

    def __init__(self, declaration: str) -> None:
        self.declaration = declaration
        self.edits: list[Edit] = []
        self.comment_edits: list[Edit] = []
        self.diagnostics: list[StyleDiagnostic] = []

    def check_tokens(self) -> None:
        tokens = tokenize_css(self.declaration)
        if "/*" in self.declaration:
            self.comment_edits = [Edit(start, end, " ") for token, start, end in tokens if token.type == "comment"]
        (first_token, _, name_end), *remaining_tokens = remove_trivia(tokens)
        if first_token.type == "at-keyword":
            self._check_import(remaining_tokens, name_end)
            return
        if first_token.type != "ident" or not remaining_tokens or not is_literal(remaining_tokens[0][0], ":"):
            raise StyleSyntaxError(StyleDiagnostic(messages.INVALID_DECLARATION, 0, len(self.declaration)))
        value = self._strip_important(remaining_tokens[1:])
        if not value:
            raise StyleSyntaxError(StyleDiagnostic(messages.EMPTY_VALUE, 0, name_end))
        name = first_token.value if first_token.value.startswith("--") else self._convert_to_lower_case(0, name_end)
        availability = load_availability("uss").get(name)
        if availability and get_property_syntax(name):
            self.diagnostics.append(StyleDiagnostic(USS_UNAVAILABLE, 0, name_end, availability=availability))
        if name == "aspect-ratio" and self._rewrite_ratio(value):
            return
        is_path = self._is_bare_path(value)
        kinds = tuple(["<string>" if is_path else self._classify_token(*each, 0) for each in value])
        if name.startswith("--"):
            return
        if not (syntax := get_property_syntax(name)):
            self.diagnostics.insert(0, _diagnose_unknown_property(name, name_end)._replace(availability=availability))
        elif _UNCHECKED_KIND not in kinds and not accepts_value(name, kinds):
            self.diagnostics.append(self._diagnose_invalid_value(name, syntax, value, kinds))

    def _check_import(self, target: list[LocatedToken], keyword_end: int) -> None:
        self._convert_to_lower_case(0, keyword_end)
        if len(target) == 1 and target[0][0].type == "string":
            self._check_path(target[0][0].value, *target[0][1:])
        elif len(target) != 1 or self._classify_token(*target[0], 0) != "<url>":
            raise StyleSyntaxError(StyleDiagnostic(messages.INVALID_IMPORT, 0, len(self.declaration)))

    def _strip_important(self, value: list[LocatedToken]) -> list[LocatedToken]:
        if len(value) > 1 and is_literal(value[-2][0], "!") and self.declaration[value[-1][1] :].lower() == "important":
            self.diagnostics.append(StyleDiagnostic(messages.UNSUPPORTED_IMPORTANT, value[-2][1], value[-1][2]))
            return value[:-2]
        return value

    def _rewrite_ratio(self, value: list[LocatedToken]) -> bool:
        """Rewrite `16 / 9` as one number, because Unity rejects a sheet with a slash. Return True if rewritten."""
        tokens = [token for token, _, _ in value]
        if [token.type for token in tokens] != ["number", "literal", "number"] or tokens[1] != "/":
            return False
        if not all(0 < token.value < 1e9 for token in tokens[::2]):
            return False
        self.comment_edits.clear()
        self.edits.append(Edit(value[0][1], value[2][2], f"{tokens[0].value / tokens[2].value:.6f}"))
        return True

    def _is_bare_path(self, value: list[LocatedToken]) -> bool:
        """Unity joins a value such as `Icons/sword.png` into one string."""
        if len(value) < 3 or len(self.declaration[value[0][1] : value[-1][2]].split()) > 1:
            return False
        return all(token.type in ("ident", "string") or token in ("/", ".") for token, _, _ in value)

    def _diagnose_invalid_value(
        self, name: str, syntax: str, value: list[LocatedToken], kinds: tuple[str, ...]
    ) -> StyleDiagnostic:
        if ":" in kinds[1:]:
            _, start, end = value[kinds.index(":", 1) - 1]
            return StyleDiagnostic(messages.MISSING_SEMICOLON, start, end)
        start, end = value[0][1], value[-1][2]
        if kinds == ("inherit",):
            return StyleDiagnostic(messages.UNSUPPORTED_INHERIT, start, end)
        details = {"property": name, "syntax": syntax}
        keywords = get_value_keywords(name)
        for index, (token, token_start, token_end) in enumerate(value):
            if token.type == "ident" and kinds[index] not in keywords:
                availability = load_availability("ussValues").get(kinds[index]) if name == "display" else None
                return StyleDiagnostic(
                    messages.INVALID_VALUE, token_start, token_end, details, None, keywords, availability
                )
        for unit in ("px", "s", "deg"):
            unitless_kinds = ("<integer>", "<number>", "<zero>") if unit == "s" else ("<integer>", "<number>")
            if len(kinds) <= 8 and accepts_value(
                name, tuple(_UNIT_KINDS[unit] if kind in unitless_kinds else kind for kind in kinds)
            ):
                words = [
                    self.declaration[token_start:token_end] + unit * (kind in unitless_kinds)
                    for (_, token_start, token_end), kind in zip(value, kinds, strict=True)
                ]
                return StyleDiagnostic(messages.INVALID_VALUE, start, end, details, " ".join(words).replace(" ,", ","))
        return StyleDiagnostic(messages.INVALID_VALUE, start, end, details)

    def _classify_token(self, token: Token, start: int, end: int, depth: int) -> str:
        kind: str = token.type
        if kind == "ident":
            return _UNCHECKED_KIND if token.value.startswith("--") else str(token.lower_value)
        if kind in ("dimension", "number", "percentage"):
            return self._classify_number(token, start, end)
        if kind == "hash":
            is_hexadecimal = not self.declaration[start + 1 : end].strip("0123456789abcdefABCDEF")
            if is_hexadecimal and len(token.value) in (3, 4, 6, 8):
                return "<color>"
            return self._add_diagnostic(messages.INVALID_COLOR, start, end)
        if kind == "function":
            return self._classify_function(token, start, end, depth)
        if kind == "url":
            return self._check_path(token.value, self.declaration.index("(", start) + 1, end - 1)
        if kind == "string":
            return "<string>"
        if kind == "literal" and token.value in (",", ":"):
            return str(token.value)
        if kind == "error" and token.kind == "bad-url":
            return self._add_diagnostic(messages.UNQUOTED_URL, start, end)
        return self._add_diagnostic(messages.UNEXPECTED_TOKEN, start, end)

    def _classify_number(self, token: Token, start: int, end: int) -> str:
        if "e" in token.representation.lower():
            return self._add_diagnostic(messages.UNSUPPORTED_EXPONENT, start, end)
        if token.type == "percentage":
            return "<percentage>"
        if token.type == "number":
            if self.declaration.startswith("-", end):  # Unity parses the hyphen as a unit.
                return self._add_diagnostic(messages.UNEXPECTED_TOKEN, end, end + 1)
            return "<zero>" if token.value == 0 else "<integer>" if token.is_integer else "<number>"
        unit = token.lower_unit
        if unit in _UNIT_KINDS:
            if unit != token.unit:
                self._convert_to_lower_case(start, end)
            return _UNIT_KINDS[unit]
        replacement = None
        if unit in ("em", "rem"):
            replacement = f"{token.value * _PIXELS_PER_EM:g}px"
        elif unit in ("vw", "vh"):
            replacement = f"{token.representation}%"
        return self._add_diagnostic(messages.UNSUPPORTED_UNIT, start, end, {"unit": token.unit[:20]}, replacement)

    def _classify_function(self, token: Token, start: int, end: int, depth: int) -> str:
        if depth == MAX_NESTING_DEPTH:
            raise StyleSyntaxError(StyleDiagnostic(messages.NESTING_TOO_DEEP, start, end, {"limit": MAX_NESTING_DEPTH}))
        name = token.lower_name
        name_end = self.declaration.index("(", start)
        arguments = get_arguments(token, end)
        # Unity accepts a comment everywhere except in a function's arguments.
        comment_edits = [Edit(first, last, " ") for each, first, last in arguments if each.type == "comment"]
        arguments = remove_trivia(arguments)
        if name == "rung":
            expansion = expand_rung(self.declaration, arguments, start, end)
            if isinstance(expansion, StyleDiagnostic):
                self.diagnostics.append(expansion)
            else:
                self.edits.append(Edit(start, end, expansion))
            return _UNCHECKED_KIND
        self.edits += comment_edits
        if not arguments:
            return self._add_diagnostic(messages.MISSING_ARGUMENT, start, end)
        if name not in _KNOWN_FUNCTIONS and name not in _IGNORED_FUNCTIONS:
            # Unity also ignores the arguments, so an unsupported unit in them is not an error.
            self._reject_invalid_tokens(arguments)
            self._add_unknown_function(name, start, name_end, _KNOWN_FUNCTIONS)
            return _UNCHECKED_KIND
        if name != token.name:
            self._convert_to_lower_case(start, name_end)
        if name in ("rgb", "rgba"):
            return self._classify_rgb(name, arguments, start, end)
        if name == "resource":
            self._reject_invalid_tokens(arguments)
            self._check_backslashes(arguments[0][1], arguments[-1][2])
            return "<resource>"
        if name == "url":
            if len(arguments) > 1 or arguments[0][0].type != "string":
                return self._add_diagnostic(messages.INVALID_URL_ARGUMENTS, start, end)
            return self._check_path(arguments[0][0].value, *arguments[0][1:])
        if name == "var" and not _is_variable_reference([each for each, _, _ in arguments]):
            unprefixed_name = (
                len(arguments) == 1 and arguments[0][0].type == "ident" and arguments[0][0].value.strip("-")
            )
            replacement = f"var(--{unprefixed_name})" if unprefixed_name else None
            return self._add_diagnostic(messages.INVALID_VAR_ARGUMENTS, start, end, replacement=replacement)
        if name == "filter" and arguments[0][0].type == "string":
            self._check_path(arguments[0][0].value, *arguments[0][1:])
        if name in _IGNORED_FUNCTIONS:
            self._add_unknown_function(name, start, name_end)
        for argument in arguments:
            self._classify_token(*argument, depth + 1)
        return _FUNCTION_KINDS.get(name, _UNCHECKED_KIND)

    def _add_unknown_function(self, name: str, start: int, end: int, candidates: tuple[str, ...] = ()) -> None:
        availability = load_availability("ussValues").get(name)
        self.diagnostics.append(
            StyleDiagnostic(messages.UNKNOWN_FUNCTION, start, end, candidates=candidates, availability=availability)
        )

    def _classify_rgb(self, name: str, arguments: list[LocatedToken], start: int, end: int) -> str:
        channels = [token for token, _, _ in arguments if token.type == "number"][:4]
        has_only_numbers = all(token.type == "number" or token in (",", "/") for token, _, _ in arguments)
        if len(channels) != len(name) or not has_only_numbers:
            matching_function = {3: "rgb", 4: "rgba"}.get(len(channels))
            replacement = (
                matching_function + self.declaration[self.declaration.index("(", start) : end]
                if matching_function and has_only_numbers
                else None
            )
            return self._add_diagnostic(messages.INVALID_RGB_ARGUMENTS, start, end, {"count": len(name)}, replacement)
        if _UNCHECKED_KIND in [self._classify_number(*each) for each in arguments if each[0].type == "number"]:
            return _UNCHECKED_KIND
        if not all(each.is_integer for each in channels[:3]) and any(each.value > 1 for each in channels[:3]):
            self.diagnostics.append(StyleDiagnostic(messages.DECIMAL_CHANNEL, start, end))
        return "<color>"

    def _reject_invalid_tokens(self, tokens: list[LocatedToken]) -> None:
        """Report malformed tokens and nested brackets: Unity ends a function at the first closing bracket."""
        for token, start, end in tokens:
            if token.type == "error" or token.type.endswith("block"):
                self._add_diagnostic(messages.UNEXPECTED_TOKEN, start, end)

    def _check_backslashes(self, start: int, end: int) -> bool:
        """Report a Windows separator in the path, which CSS reads as an escape. Return True if it has none."""
        path = self.declaration[start:end]
        pattern = _BACKSLASH_IN_STRING if path.startswith(('"', "'")) else _BACKSLASH_IN_BARE_URL
        replacement = pattern.sub(lambda match: match[1] or "/", path)
        if replacement != path:
            self._add_diagnostic(messages.BACKSLASH_IN_PATH, start, end, replacement=replacement)
        return replacement == path

    def _check_path(self, url: str, start: int, end: int) -> str:
        if not self._check_backslashes(start, end):
            return "<url>"
        if is_relative(url):
            self.edits.append(Edit(start, end, url, is_url=True))
        elif not url or is_external(url):
            self.diagnostics.append(StyleDiagnostic(messages.EXTERNAL_URL, start, end))
        return "<url>"

    def _convert_to_lower_case(self, start: int, end: int) -> str:
        """Return the range in lower case, and record the edit: unlike CSS, Unity's importer is case-sensitive."""
        text = self.declaration[start:end]
        if text != (lower := text.lower()):
            self.edits.append(Edit(start, end, lower))
        return lower

    def _add_diagnostic(
        self,
        message: Message,
        start: int,
        end: int,
        details: Mapping[str, object] | None = None,
        replacement: str | None = None,
    ) -> str:
        self.diagnostics.append(StyleDiagnostic(message, start, end, details, replacement))
        return _UNCHECKED_KIND


def _diagnose_unknown_property(name: str, name_end: int) -> StyleDiagnostic:
    workaround, equivalent = messages.PROPERTY_WORKAROUNDS.get(name), _USS_EQUIVALENTS.get(name)
    candidates = () if workaround or equivalent else load_uss_properties()
    details = {"workaround": f" {workaround}" if workaround else ""}
    return StyleDiagnostic(messages.UNKNOWN_PROPERTY, 0, name_end, details, equivalent, candidates)


def _is_variable_reference(tokens: list[Token]) -> bool:
    name, *fallback = tokens
    if name.type != "ident" or not name.value.startswith("--") or name.value == "--":
        return False
    commas = [index for index, token in enumerate(fallback) if is_literal(token, ",")]
    return not fallback or (commas == [0] and len(fallback) > 1)
