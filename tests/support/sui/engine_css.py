"""Reads a style sheet by the s&box parser's rules, and fails on anything that the engine would drop or misread."""

import json
import re
from pathlib import Path

FACTS = json.loads(Path(__file__).with_name("sbox-css.json").read_text("utf-8"))

_NUMBER = r"-?\d+(?:\.\d+)?"
_LENGTH = rf"(?:{_NUMBER}(?:{'|'.join(FACTS['lengthUnits'])})?|{'|'.join(FACTS['lengthKeywords'])})"
_COLOR = "(?:#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|"
_COLOR += rf"(?:{'|'.join(FACTS['colorFunctions'])}) *\([^()]+\)|{'|'.join(FACTS['colorNames'])})"
_TRANSFORM = rf"(?:translate[XY]\({_LENGTH}\)|scale\({_NUMBER}\))"
_PATTERNS = {
    "length": _LENGTH,
    "color": _COLOR,
    "number": _NUMBER,
    "integer": r"-?\d+",
    "integer-or-enum": r"\d+",
    "string": r".+",
    "image": r'none|url\("[^"]+"\)',
    "transform": rf"{_TRANSFORM}( {_TRANSFORM})*",
    "transition": rf"all {_NUMBER}m?s (?:{'|'.join(FACTS['easings'])})",
    "border": rf"{_LENGTH} solid {_COLOR}",
}
_PSEUDO = rf":(?:{'|'.join(FACTS['pseudoClasses'])})"
_SIMPLE_SELECTOR = rf"(?:&|> )?[\w-]*(?:\.[\w-]+|{_PSEUDO}|:not\({_PSEUDO}\))*"


def check_declaration(name, value):
    facts = FACTS["properties"].get(name)
    assert facts, f"unknown property {name}"
    assert "$" not in value, f"{value} holds a variable"
    if facts["kind"] == "lengths":
        pattern = rf"{_LENGTH}( {_LENGTH}){{{facts['min'] - 1},{facts['max'] - 1}}}"
    else:
        pattern = _PATTERNS.get(name) or _PATTERNS.get(facts["kind"], "(?!)")
    assert value in facts.get("keywords", ()) or re.fullmatch(pattern, value), f"{name}: {value} is rejected"
    # With a length on the other axis, `auto` is 0 pixels (ImageRect.Calculate).
    assert name != "background-size" or "auto" not in value.split() or value == "auto", f"{value} hides the image"
    assert name == "font-family" or not re.search(r"(?<![^ (])-0(?![.\d])", value), f"{name}: {value} holds -0"
    assert value.count("(") == value.count(")"), f"{value} has an open bracket"


def parse_sheet(sheet):
    """Each rule's declarations by its chain of selectors, and the imports. As in the engine, quotes protect nothing."""
    text = re.sub(r"(?<!:)(/\*.*?\*/|//[^\n]*)", "", sheet, flags=re.DOTALL)
    assert "/*" not in text, "unclosed comment"
    *pieces, rest = re.split(r"([;{}])", text)
    assert not rest.strip(), "text after the last rule"
    rules, imports, chain = {}, [], ()
    for piece, end in zip(map(str.strip, pieces[::2]), pieces[1::2], strict=True):
        if end == "{":
            # Within a block, `.a > .b` and `.a .b` do not mean what they do in Sass.
            assert piece and re.fullmatch(_SIMPLE_SELECTOR, piece), f"selector {piece}"
            chain = (*chain, piece)
            assert "".join(chain).count(">") <= 1, f"{chain} chains child combinators"
            rules.setdefault(chain, {})
        elif end == "}":
            assert chain and not piece, f"{piece} lacks its semicolon"
            chain = chain[:-1]
        elif not chain:
            match = re.fullmatch(r'@import "([^"]+\.scss)"', piece)
            assert match, f"{piece} at the top level"
            imports.append(match[1])
        else:
            name, _, value = piece.partition(":")
            check_declaration(name, value.strip())
            rules[chain][name] = value.strip()
    assert not chain, "unclosed block"
    return rules, imports


def find_rule(sheet, *ending):
    """The declarations of the one rule whose selectors end as given."""
    (declarations_of_rule,) = [
        declarations for chain, declarations in parse_sheet(sheet)[0].items() if chain[-len(ending) :] == ending
    ]
    return declarations_of_rule
