"""The USS properties that Unity supports, and the values that each accepts."""

import os
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NotRequired, TypedDict

import orjson

from bridge.colors import COLOR_NAMES
from bridge.sharq.styles.grammar import Term, iter_terminals, matches_kinds, parse_syntax

_GLOBAL_KEYWORDS = ("initial", "unset")


class UssProperty(TypedDict):
    syntax: str
    shorthand: bool
    inherited: bool
    longhands: NotRequired[list[str]]
    istyle: NotRequired[str]
    """The `IStyle` member; absent when the property cannot be set from C#."""
    istyleType: NotRequired[str]


@cache
def _load_data() -> Any:
    with open(os.path.join(os.path.dirname(__file__), "..", "data", "uss-properties.json"), "rb") as file:
        return orjson.loads(file.read())


def load_uss_properties() -> Mapping[str, UssProperty]:
    properties: Mapping[str, UssProperty] = _load_data()["properties"]
    return properties


def get_property_syntax(name: str) -> str | None:
    """Return the value syntax of property `name`, or None if the data file does not describe it."""
    uss_property = load_uss_properties().get(name)
    return uss_property["syntax"] if uss_property else None


def get_value_keywords(name: str) -> list[str]:
    """Return the keywords that property `name` accepts, with global keywords last. Empty for an unknown property."""
    if not get_property_syntax(name):
        return []
    terminals = dict.fromkeys(iter_terminals(_get_property_grammar(name)))
    keywords = [terminal for terminal in terminals if not terminal.startswith(("<", ","))]
    if "<custom-ident>" in terminals:
        keywords += load_uss_properties()
    if "<color>" in terminals:
        keywords += sorted(COLOR_NAMES)
    return list(dict.fromkeys([*keywords, *_GLOBAL_KEYWORDS]))


@lru_cache(maxsize=1024)
def accepts_value(name: str, kinds: tuple[str, ...]) -> bool:
    """Return whether the known property `name` accepts a value whose tokens have these `kinds`."""
    return (len(kinds) == 1 and kinds[0] in _GLOBAL_KEYWORDS) or matches_kinds(_get_property_grammar(name), kinds)


@cache
def _get_property_grammar(name: str) -> Term:
    return parse_syntax(f"<'{name}'>", _get_definition)


def _get_definition(name: str) -> str | None:
    return get_property_syntax(name.strip("'")) if name.startswith("'") else _load_data()["nonTerminals"].get(name)
