"""C# identifiers and string literals, and the spellings of attribute names."""

import re
from functools import lru_cache

KEYWORDS = frozenset(
    """abstract as base bool break byte case catch char checked class const continue decimal default delegate do
    double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface
    internal is lock long namespace new null object operator out override params private protected public readonly
    ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong
    unchecked unsafe ushort using virtual void volatile while""".split()  # noqa: SIM905
)
IDENTIFIER = r"[^\W\d]\w*+"
DOTTED_NAME = re.compile(rf"{IDENTIFIER}(?:\.{IDENTIFIER})*+")

_NEEDS_ESCAPE = re.compile(r'["\\\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff]')
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


def is_identifier(name: str) -> bool:
    return name.isidentifier() and name not in KEYWORDS


def to_string_literal(text: str) -> str:
    if _NEEDS_ESCAPE.search(text):
        text = _NEEDS_ESCAPE.sub(lambda match: _ESCAPES.get(match[0]) or f"\\u{ord(match[0]):04x}", text)
    return f'"{text}"'


def to_pascal_case(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in re.split(r"[\W_]+", name))


@lru_cache(maxsize=1024)
def normalize_name(name: str) -> str:
    """Remove hyphens and letter case, so that `max-value`, `maxValue` and `MaxValue` are equal."""
    return name.replace("-", "").lower()
