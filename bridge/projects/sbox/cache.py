"""The tables of an s&box project's cache."""

from collections.abc import Callable, Iterable
from typing import Any

from bridge.projects.cache import Cache, Table
from bridge.projects.index import get_compiler_fingerprint, get_stable_stat_hash, get_stat_hash
from bridge.projects.paths import join_path
from bridge.projects.sbox.layout import CACHE

_FORMAT_VERSION = "1"


def open_cache(root: str) -> Cache:
    return Cache(join_path(root, f"{CACHE}/index"))


def open_table[T](cache: Cache, name: str, decode: Callable[[Any], T]) -> Table[T]:
    """Return a table that is emptied when the compiler changes."""
    version = _FORMAT_VERSION + get_compiler_fingerprint("sui")
    return cache.open_table(name, decode, version)


def scan_files[T](
    table: Table[tuple[int, T]], root: str, relative_paths: Iterable[str], scan_file: Callable[[str], T]
) -> dict[str, T]:
    """Return the result of `scan_file` for each path. Only changed files are scanned, and other rows are deleted."""
    rows = {}
    for relative_path in relative_paths:
        path, row = join_path(root, relative_path), table.values.get(relative_path)
        is_current = row is not None and row[0] == get_stat_hash(path)
        rows[relative_path] = row if row and is_current else (get_stable_stat_hash(path), scan_file(path))
    table.replace_values(rows)
    return {relative_path: result for relative_path, (_, result) in rows.items()}
