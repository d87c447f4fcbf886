"""Checks selectors against what Unity can match, and finds where the scope class goes."""

import re
from functools import lru_cache
from typing import NamedTuple

from bridge.catalogue import style as messages
from bridge.sharq.styles.diagnostics import StyleDiagnostic
from bridge.sharq.styles.tokens import (
    TRIVIA_TYPES,
    LocatedToken,
    StyleSyntaxError,
    get_arguments,
    is_literal,
    remove_trivia,
    tokenize_css,
)

PSEUDO_CLASSES = ("hover", "active", "inactive", "focus", "disabled", "enabled", "checked", "selected", "root")
_DESCENDANT, _CHILD = " ", " > "
_ROOT_ANCESTOR = ":\0"
"""A placeholder for a `:root` before the last compound, where Unity never matches it. Input cannot contain NUL."""
_WORD_CHARACTER = re.compile(r"\w")
_PSEUDO_STATE = "|".join(name for name in PSEUDO_CLASSES if name != "root")
_COMPOUND_HEAD = r"(?:[A-Za-z]++|\.[A-Za-z][\w-]*+)(?:\.[A-Za-z][\w-]*+)*+"
_PLAIN_SELECTOR = re.compile(
    rf"((?:{_COMPOUND_HEAD}(?::(?:{_PSEUDO_STATE}))?(?: > | ))*+{_COMPOUND_HEAD})(:(?:{_PSEUDO_STATE}))?", re.ASCII
)


class Selector(NamedTuple):
    """A selector as USS, split where the scope class is inserted."""

    head: str
    tail: str = ""
    is_scopable: bool = False
    is_rewritten: bool = False
    """Whether it differs from the source text, which Unity cannot import."""
    diagnostics: tuple[StyleDiagnostic, ...] = ()

    def needs_root_class(self, scope: str | None) -> bool:
        return _ROOT_ANCESTOR in self._join_parts(scope)

    def to_uss(self, scope: str | None, root_class: str) -> str:
        return self._join_parts(scope).replace(_ROOT_ANCESTOR, f".{root_class}")

    def _join_parts(self, scope: str | None) -> str:
        if scope and self.is_scopable:
            return f"{self.head}.{scope}{self.tail}"
        if not self.head and self.tail.startswith(_DESCENDANT):  # A leading :deep() outside a scoped block.
            return _ROOT_ANCESTOR + self.tail
        return self.head + self.tail


def split_selector_list(prelude: str) -> tuple[tuple[int, str], ...]:
    """Return the offset and text, without comments, of each selector in `prelude`."""
    return _split_tokenized_list(prelude) if "," in prelude or "/" in prelude else ((0, prelude),)


@lru_cache(maxsize=512)
def _split_tokenized_list(prelude: str) -> tuple[tuple[int, str], ...]:
    try:
        tokens = tokenize_css(prelude)
    except StyleSyntaxError:
        return ((0, prelude),)
    selectors = []
    offset, text = 0, ""
    for token, start, end in tokens:
        if is_literal(token, ","):
            selectors.append((offset, text.rstrip()))
            offset, text = start, ""
        elif text or token.type not in TRIVIA_TYPES:
            offset = offset if text else start
            text += "" if token.type == "comment" else prelude[start:end]
    return (*selectors, (offset, text.rstrip()))


@lru_cache(maxsize=2048)
def check_selector(text: str) -> Selector:
    """Check `text`, which is one selector of a list, with each `&` already replaced."""
    # Most selectors have only types, classes and states, which need no tokenizer.
    if plain := _PLAIN_SELECTOR.fullmatch(text):
        return Selector(plain[1], plain[2] or "", is_scopable=True)
    try:
        return _SelectorParser(text).parse_selector()
    except StyleSyntaxError as error:
        return Selector(text, diagnostics=(error.diagnostic,))


def _is_type_selector(text: str, kind: str) -> bool:
    # A CSS identifier may also contain an emoji or a no-break space, but a C# type name may not.
    return kind == "*" or (kind == "ident" and text.replace("-", "").isidentifier())


class _SelectorParser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.parts: list[str] = []
        self.diagnostics: list[StyleDiagnostic] = []
        self.pending_combinator = ""
        """The last combinator, until the compound selector that follows it is added."""
        self.compound_index = 0
        """The index in `parts` at which the last compound selector starts."""
        self.scoped_compound_index: int | None = None
        self.is_after_deep = False
        self.is_rewritten = False

    def parse_selector(self) -> Selector:
        self._parse_tokens(tokenize_css(self.text), enclosing_function="")
        parts = self.parts
        if not parts or self.pending_combinator == _CHILD:
            raise StyleSyntaxError(
                StyleDiagnostic(messages.MISSING_SELECTOR, max(0, len(self.text) - 1), len(self.text))
            )
        if len(parts) == 1 and parts[0].startswith(("::", "[")):
            raise StyleSyntaxError(StyleDiagnostic(messages.UNSUPPORTED_SELECTOR, 0, len(self.text)))
        for index in range(self.compound_index):
            if parts[index] == ":root":
                parts[index], self.is_rewritten = _ROOT_ANCESTOR, True
        split_index = self.scoped_compound_index or 0
        while split_index < len(parts) and not parts[split_index].startswith((":", " ")):
            split_index += 1
        head, tail = "".join(parts[:split_index]), "".join(parts[split_index:])
        return Selector(head, tail, self.scoped_compound_index is not None, self.is_rewritten, tuple(self.diagnostics))

    def _parse_tokens(self, tokens: list[LocatedToken], enclosing_function: str) -> None:
        index = 0
        while index < len(tokens):
            token, start, end = tokens[index]
            index += 1
            kind = token.value if token.type == "literal" else token.type
            if kind == "whitespace":
                self.pending_combinator = self.pending_combinator or _DESCENDANT
            elif kind == "." and index < len(tokens) and tokens[index][0].type == "ident":
                self._add_part(start, tokens[index][2], enclosing_function)
                index += 1
            elif kind == ":":
                index = self._parse_pseudo_selector(tokens, index, enclosing_function)
            elif kind == "hash" and token.value.startswith("-") and not token.is_identifier:
                raise StyleSyntaxError(StyleDiagnostic(messages.INVALID_CLASS_NAME, start, end))
            elif kind == "hash" or (
                _is_type_selector(self.text[start:end], kind) and (self.pending_combinator or not self.parts)
            ):
                self._add_part(start, end, enclosing_function)
            elif kind == ">" and self.parts and self.pending_combinator != _CHILD:
                self.pending_combinator = _CHILD
            elif kind == "[] block":
                self.diagnostics.append(StyleDiagnostic(messages.ATTRIBUTE_SELECTOR, start, end))
                self._add_part(start, end, enclosing_function)
            elif kind != "comment":
                raise StyleSyntaxError(self._diagnose_unexpected_token(kind, start, end))

    def _diagnose_unexpected_token(self, kind: str, start: int, end: int) -> StyleDiagnostic:
        if kind in ("+", "~"):
            return StyleDiagnostic(messages.SIBLING_COMBINATOR, start, end)
        if kind == "&":
            return StyleDiagnostic(messages.MISSING_PARENT_RULE, start, end)
        if self.text.startswith(".", start):
            return StyleDiagnostic(messages.INVALID_CLASS_NAME, start, end)
        if self.text.startswith((">>", "/deep/"), start):
            return StyleDiagnostic(messages.LEGACY_DEEP_COMBINATOR, start, end)
        return StyleDiagnostic(messages.UNEXPECTED_TOKEN, start, end)

    def _parse_pseudo_selector(self, tokens: list[LocatedToken], index: int, enclosing_function: str) -> int:
        start = tokens[index - 1][1]
        is_element = index < len(tokens) and is_literal(tokens[index][0], ":")
        index += is_element
        if index == len(tokens) or tokens[index][0].type not in ("ident", "function"):
            raise StyleSyntaxError(StyleDiagnostic(messages.UNEXPECTED_TOKEN, start, start + 1))
        token, name_start, end = tokens[index]
        name = token.lower_value if token.type == "ident" else token.lower_name
        if name == "v-deep":
            raise StyleSyntaxError(StyleDiagnostic(messages.LEGACY_DEEP_COMBINATOR, start, end))
        if token.type == "function":
            if name not in ("deep", "global") or is_element or enclosing_function:
                raise StyleSyntaxError(StyleDiagnostic(messages.UNSUPPORTED_SELECTOR, start, end))
            self._parse_scope_function(name, get_arguments(token, end), start, end)
            return index + 1
        self._add_part(start, end, enclosing_function)
        if is_element:
            self.diagnostics.append(StyleDiagnostic(messages.PSEUDO_ELEMENT, start, end))
        elif name not in PSEUDO_CLASSES:
            self.diagnostics.append(
                StyleDiagnostic(messages.UNKNOWN_PSEUDO_CLASS, name_start, end, candidates=PSEUDO_CLASSES)
            )
        elif name != token.value:
            self.parts[-1] = f":{name}"
            self.is_rewritten = True
        return index + 1

    def _parse_scope_function(self, name: str, arguments: list[LocatedToken], start: int, end: int) -> None:
        content = remove_trivia(arguments)
        if not content or is_literal(content[-1][0], ">") or any(is_literal(token, ",") for token, _, _ in content):
            raise StyleSyntaxError(StyleDiagnostic(messages.INVALID_SELECTOR_ARGUMENT, start, end, {"function": name}))
        self.is_rewritten = True
        if name == "deep":
            if self.scoped_compound_index is None:
                self._add_part(start, start, enclosing_function="")  # An empty compound, for the scope class alone.
            self.pending_combinator = self.pending_combinator or _DESCENDANT
            self.is_after_deep = True
        self._parse_tokens(
            [located for located in arguments if content[0][1] <= located[1] <= content[-1][1]], enclosing_function=name
        )

    def _add_part(self, start: int, end: int, enclosing_function: str) -> None:
        if self.pending_combinator and self.parts:
            self.parts.append(self.pending_combinator)
            self.compound_index = len(self.parts)
        self.pending_combinator = ""
        if not enclosing_function and not self.is_after_deep:
            self.scoped_compound_index = self.compound_index
        part = self.text[start:end]
        if part.startswith((".", "#", ":")) and ("\\" in part or not _WORD_CHARACTER.search(part)):
            raise StyleSyntaxError(StyleDiagnostic(messages.INVALID_CLASS_NAME, start, end))
        self.parts.append(part)
