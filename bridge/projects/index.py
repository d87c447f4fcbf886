"""Change detection by file status, and the journal file that stores the cache."""

import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from operator import attrgetter
from typing import Any

import orjson
from xxhash import xxh3_64, xxh3_64_hexdigest

import bridge
from bridge.projects.paths import Listing, Suffixes, find_files_recursively, list_directory, to_absolute_path
from bridge.projects.reading import read_bytes
from bridge.projects.writer import replace_file

MISSING, UNSTABLE = 0, -1
_SECOND = 1_000_000_000
_CHECKSUM_LENGTH = 16
_MIN_JOURNAL_LINES = 200
_get_hashed_fields = attrgetter("st_size", "st_mtime_ns", "st_ctime_ns")

if sys.platform == "win32":
    from bridge.projects.windows_stat import get_status_with_change_time as _stat
else:
    _stat = os.stat


def get_stat_hash(path: str) -> int:
    """Return a hash of the file's size and times, or `MISSING`. It changes even if the mtime is restored."""
    try:
        return hash(_get_hashed_fields(_stat(path)))
    except OSError:
        return MISSING


def get_stat_hashes(paths: Sequence[str]) -> list[int]:
    """Return `get_stat_hash` of each path, with no Python call per path. This is most of a freshness check."""
    try:
        return list(map(hash, map(_get_hashed_fields, map(_stat, paths))))
    except OSError:
        return list(map(get_stat_hash, paths))


def get_stable_stat_hash(path: str) -> int:
    """Return the stat hash to store for a file that is about to be read.

    A file that changed within the timestamp resolution could change again and keep its hash, so it gets
    `UNSTABLE`, which matches nothing. File systems that store whole seconds have a resolution of two.
    """
    try:
        status = _stat(path)
    except OSError:
        return MISSING
    resolution = 2 * _SECOND if status.st_mtime_ns % _SECOND == 0 else _SECOND // 20
    is_recent = time.time_ns() - max(status.st_mtime_ns, status.st_ctime_ns) < resolution
    return UNSTABLE if is_recent else hash(_get_hashed_fields(status))


class ListingCache:
    """Lists a directory again only when its stat hash has changed, because Assets can be very large."""

    def __init__(self) -> None:
        self._listings: dict[str, dict[Suffixes, tuple[int, Listing]]] = {}

    def __call__(self, directory: str, suffix: Suffixes) -> Listing:
        by_suffix = self._listings.setdefault(directory, {})
        cached = by_suffix.get(suffix)
        if cached is None or cached[0] != get_stat_hash(directory):
            cached = by_suffix[suffix] = get_stable_stat_hash(directory), list_directory(directory, suffix)
        return cached[1]

    def invalidate_directory(self, directory: str) -> None:
        self._listings.pop(directory, None)


@cache
def get_compiler_fingerprint(package: str) -> str:
    """Return a hash of the code and data of `bridge/<package>`, the catalogue, `schema` and the shared modules.

    Raises `FileNotFoundError` if `package` does not exist, since a constant hash would never invalidate the cache.
    """
    root = to_absolute_path(os.path.dirname(bridge.__file__))
    paths = sorted(list_directory(root, ".py").files)
    for directory in (f"{root}/{package}", f"{root}/catalogue", f"{root}/schema"):
        os.stat(directory)
        paths += [path for path in find_files_recursively(directory, "") if "/__pycache__/" not in path]
    digest = xxh3_64()
    for path in paths:
        digest.update(read_bytes(path) or b"")
    return digest.hexdigest()


class Index:
    """JSON values by key, kept as a journal, so that saving one change costs the same in any project.

    Each line is a checksum and an object of changes, where null removes a key. Any line may be lost,
    and two processes may both append, so every value must be checked against the disk before use.
    """

    def __init__(self, file: str) -> None:
        self.file = file
        self.entries: dict[str, Any] = {}
        self._unsaved: dict[str, Any] = {}
        self._line_count = 0
        self._stat_hash = get_stat_hash(file)
        *lines, unfinished = (read_bytes(file) or b"").split(b"\n")
        self._is_journal_valid = not unfinished
        for line in lines:
            changes = memoryview(line)[_CHECKSUM_LENGTH:]
            if line[:_CHECKSUM_LENGTH] != xxh3_64_hexdigest(changes).encode():
                self._is_journal_valid = False
                break
            self.entries.update(orjson.loads(changes))
            self._line_count += 1
        self.entries = {key: value for key, value in self.entries.items() if value is not None}

    def was_changed_by_another_process(self) -> bool:
        stat_hash = get_stat_hash(self.file)
        return stat_hash not in (self._stat_hash, MISSING)

    def set_value(self, key: str, value: Any) -> None:
        self.entries[key] = self._unsaved[key] = value

    def delete_value(self, key: str) -> None:
        if self.entries.pop(key, None) is not None:
            self._unsaved[key] = None

    def save_journal(self) -> None:
        """A failure only slows the next build, so it is not reported."""
        if not self._unsaved:
            return
        journal_is_short = self._line_count < max(_MIN_JOURNAL_LINES, len(self.entries) // 4)
        with suppress(OSError):
            if (
                self._is_journal_valid
                and journal_is_short
                and self._line_count
                and len(self._unsaved) * 2 <= len(self.entries)
            ):
                self._is_journal_valid = False
                with open(self.file, "ab", buffering=0) as journal:
                    line = _encode_line(self._unsaved)
                    self._is_journal_valid = journal.write(line) == len(line)
                self._line_count += 1
            else:
                replace_file(self.file, _encode_line(self.entries))
                self._line_count, self._is_journal_valid = 1, True
            self._unsaved = {}
        self._stat_hash = get_stat_hash(self.file)


def _encode_line(changes: dict[str, Any]) -> bytes:
    text = orjson.dumps(changes, default=tuple)
    return b"%s%s\n" % (xxh3_64_hexdigest(text).encode(), text)
