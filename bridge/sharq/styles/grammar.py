"""CSS value-definition notation, such as `[ <length> | auto ]{1,4}`, matched against the kinds of a value's tokens.

A kind is a keyword in lower case, a comma, or a type in angle brackets.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from bridge.colors import COLOR_NAMES

_TOKEN = re.compile(r"<[^>]+>|\{\d(?:,\d)?\}|\|\||&&|[\w-]+|\S")
_COMBINATORS = ("|", "||", "&&", " ")
"""In order of increasing precedence."""
_MULTIPLIERS = {"?": (0, 1), "*": (0, 1 << 30), "+": (1, 1 << 30)}
_COMPATIBLE_KINDS = {
    "<length>": {"<zero>"},
    "<percentage>": {"<zero>"},
    "<angle>": {"<zero>"},
    "<integer>": {"<zero>"},
    "<number>": {"<zero>", "<integer>"},
    "<color>": COLOR_NAMES,
}


class Group(NamedTuple):
    combinator: str
    terms: tuple[Term, ...]


class Repeat(NamedTuple):
    term: Term
    min_count: int
    max_count: int


type Term = str | Group | Repeat


def parse_syntax(syntax: str, get_definition: Callable[[str], str | None]) -> Term:
    """`get_definition` returns the syntax of a non-terminal such as `length-percentage` or `'width'`."""
    tokens = _TOKEN.findall(syntax)[::-1]

    def parse_group(level: int) -> Term:
        if level == len(_COMBINATORS):
            return parse_multiplier(parse_term())
        combinator = _COMBINATORS[level]
        terms = [parse_group(level + 1)]
        while tokens and tokens[-1] not in ("]", *_COMBINATORS[:level]):
            if tokens[-1] == combinator:
                tokens.pop()
            terms.append(parse_group(level + 1))
        return Group(combinator, tuple(terms)) if len(terms) > 1 else terms[0]

    def parse_term() -> Term:
        token: str = tokens.pop()
        if token == "[":
            term = parse_group(0)
            tokens.pop()
            return term
        if not token.startswith("<"):
            return token
        name = token[1:-1].partition(" ")[0]
        return parse_syntax(definition, get_definition) if (definition := get_definition(name)) else f"<{name}>"

    def parse_multiplier(term: Term) -> Term:
        token = tokens[-1] if tokens else ""
        if token == "#":
            term = Group(" ", (term, Repeat(Group(" ", (",", term)), *_MULTIPLIERS["*"])))
        elif token in _MULTIPLIERS:
            term = Repeat(term, *_MULTIPLIERS[token])
        elif token.startswith("{"):
            term = Repeat(term, int(token[1]), int(token[-2]))
        else:
            return term
        tokens.pop()
        return term

    return parse_group(0)


def matches_kinds(term: Term, kinds: tuple[str, ...]) -> bool:
    return len(kinds) in _find_end_positions(term, kinds, {0})


def iter_terminals(term: Term) -> Iterator[str]:
    if isinstance(term, str):
        yield term
    else:
        for child in term.terms if isinstance(term, Group) else [term.term]:
            yield from iter_terminals(child)


def _find_end_positions(term: Term, kinds: tuple[str, ...], starts: set[int]) -> set[int]:
    """Return every index in `kinds` at which `term` can end. Tracking all of them avoids backtracking."""
    if not starts:
        return starts
    if isinstance(term, str):
        return {start + 1 for start in starts if start < len(kinds) and _accepts_kind(term, kinds[start])}
    ends: set[int] = set()
    if isinstance(term, Repeat):
        for count in range(term.max_count + 1):
            if count >= term.min_count:
                starts = starts - ends
                ends |= starts
            if not (starts := _find_end_positions(term.term, kinds, starts)):
                break
    elif term.combinator == " ":
        ends = starts
        for child in term.terms:
            ends = _find_end_positions(child, kinds, ends)
    else:
        for index, child in enumerate(term.terms):
            child_ends = _find_end_positions(child, kinds, starts)
            other_terms = term.terms[:index] + term.terms[index + 1 :]
            if term.combinator != "&&" or not other_terms:
                ends |= child_ends
            if term.combinator != "|" and other_terms:
                ends |= _find_end_positions(Group(term.combinator, other_terms), kinds, child_ends)
    return ends


def _accepts_kind(terminal: str, kind: str) -> bool:
    if terminal == "<custom-ident>":
        return not kind.startswith(("<", ","))
    return kind == terminal or kind in _COMPATIBLE_KINDS.get(terminal, ())
