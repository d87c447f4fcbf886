"""Turns the designer's free-text names into C# and CSS names."""

import re

_KEYWORD_TEXT = """abstract as base bool break byte case catch char checked class const continue decimal default
delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int
interface internal is lock long namespace new null object operator out override params private protected public readonly
ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong
unchecked unsafe ushort using virtual void volatile while __arglist __makeref __reftype __refvalue"""
KEYWORDS = frozenset(_KEYWORD_TEXT.split())

MAX_NAME_LENGTH = 200

_PLAIN_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]*+(?:[_-][A-Za-z0-9]++)*+")
_WORD = re.compile(r"[^\W_]+")
_SEPARATORS = re.compile(r"[\s_-]+")
_PUNCTUATION = re.compile(r"[^\w\s-]+")


def _is_letter_or_digit(character: str) -> bool:
    # C# tests one UTF-16 code unit at a time, and treats neither '²' nor '½' as a digit.
    return (character.isalpha() or character.isdecimal()) and character <= "\uffff"


def _replace_invalid_characters(text: str) -> str:
    """Replace the characters that are alphanumeric in Python's regular expressions, but not in C#."""
    if text.isascii():
        return text
    return "".join("." if each.isalnum() and not _is_letter_or_digit(each) else each for each in text)


def to_pascal_case(text: str) -> str:
    """`ammo_HUD 2` gives `AmmoHUD2`."""
    if text.isascii() and text.isalnum() and text[0].isalpha():
        return text[0].upper() + text[1:]
    name = "".join([_capitalize_word(word) for word in _WORD.findall(_replace_invalid_characters(text))])
    return name if name[:1].isalpha() else f"_{name}"


def _capitalize_word(word: str) -> str:
    first = word[0].upper()
    return first + word[1:] if len(first) == 1 else word


def to_css_name(text: str) -> str:
    """`2 Big_Box!` gives `x2-big-box`."""
    if _PLAIN_NAME.fullmatch(text):
        return text.lower().replace("_", "-")
    name = _SEPARATORS.sub("-", _PUNCTUATION.sub("", _replace_invalid_characters(text.lower()))).strip("-")
    if not name:
        return "_"
    return name if name[0].isalpha() else f"x{name}"


def is_identifier(text: str) -> bool:
    if text.isascii():
        return text.isidentifier()
    return not text[0].isdecimal() and all(each == "_" or _is_letter_or_digit(each) for each in text)


def is_member_name(text: str) -> bool:
    return is_identifier(text) and text not in KEYWORDS


def is_dotted_name(text: str) -> bool:
    return all(map(is_member_name, text.split(".")))


class UniqueNames:
    """Allocates unique names. A repeated name gets the separator and a counter from 2 as a suffix."""

    def __init__(self, separator: str) -> None:
        self.used_names: set[str] = set()
        self._separator = separator
        self._counts: dict[str, int] = {}

    def allocate_name(self, base_name: str) -> str:
        name = base_name
        while name in self.used_names:
            count = self._counts[base_name] = self._counts.get(base_name, 1) + 1
            name = f"{base_name}{self._separator}{count}"
        self.used_names.add(name)
        return name
