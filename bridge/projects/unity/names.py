"""Finds components by name without visiting each one."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from string import ascii_lowercase

_NEIGHBOURS = 5
_LONGEST_NAME = 100


class NameIndex:
    """Letter case is ignored throughout."""

    def __init__(self, names: Iterable[str]) -> None:
        self._spellings = {name.lower(): name for name in names}
        self._forwards = sorted(self._spellings)
        self._backwards = sorted(name[::-1] for name in self._spellings)
        self._joined = "".join(f"{name}\n" for name in self._forwards)

    def find_containing(self, part: str, limit: int) -> list[str]:
        """Return up to `limit` names: those that start with `part`, then those that contain it."""
        part = part.lower()
        first = bisect_left(self._forwards, part)
        found = dict.fromkeys(name for name in self._forwards[first : first + limit] if name.startswith(part))
        joined, end = self._joined, 0
        while part and len(found) < limit and (index := joined.find(part, end)) >= 0:
            end = joined.index("\n", index) + 1
            found[joined[joined.rfind("\n", 0, index) + 1 : end - 1]] = None
        return [self._spellings[name] for name in found]

    def find_similar(self, word: str) -> list[str]:
        """Return the names at edit distance 1 from `word`, and those with the closest prefix or suffix."""
        word = word[:_LONGEST_NAME].lower()
        names = [name for name in _generate_single_edits(word) if name in self._spellings]
        names += _get_neighbors(self._forwards, word) + [
            name[::-1] for name in _get_neighbors(self._backwards, word[::-1])
        ]
        return [self._spellings[name] for name in dict.fromkeys(names)]


def _generate_single_edits(word: str) -> Iterator[str]:
    for index in range(len(word)):
        head, tail = word[:index], word[index:]
        yield head + tail[1:]
        yield head + tail[1::-1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


def _get_neighbors(names: list[str], word: str) -> list[str]:
    index = bisect_left(names, word)
    return names[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS]
