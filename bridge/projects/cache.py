"""Typed tables in a project's disposable cache. Any entry can be missing or stale, so callers validate it."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from bridge.projects.index import Index

_VERSIONS_TABLE = "version"


class Table[T]:
    def __init__(self, index: Index, name: str, values: dict[str, T]) -> None:
        self._index, self._prefix, self._values = index, f"{name}:", values
        self.values: Mapping[str, T] = values

    def set_value(self, key: str, value: T) -> None:
        """`value` must be serializable as JSON, and not None. A NamedTuple is stored as a list."""
        if self._values.get(key) != value:
            self._values[key] = value
            self._index.set_value(self._prefix + key, value)

    def delete_value(self, key: str) -> None:
        if self._values.pop(key, None) is not None:
            self._index.delete_value(self._prefix + key)

    def replace_values(self, values: Mapping[str, T]) -> None:
        for key in self._values.keys() - values.keys():
            self.delete_value(key)
        for key, value in values.items():
            self.set_value(key, value)


class Cache:
    def __init__(self, file: str) -> None:
        self._index = Index(file)
        self._tables: dict[str, Table[Any]] = {}
        self._rows: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        # An index without versions is from uibridge 0.1, whose keys have no table name.
        has_versions = any(key.startswith(f"{_VERSIONS_TABLE}:") for key in self._index.entries)
        for key, row in list(self._index.entries.items()):
            if has_versions:
                table_name, _, row_key = key.partition(":")
                self._rows[table_name][row_key] = row
            else:
                self._index.delete_value(key)
        self._versions = Table[str](self._index, _VERSIONS_TABLE, self._rows.pop(_VERSIONS_TABLE, {}))

    def open_table[T](self, name: str, decode: Callable[[Any], T], version: str) -> Table[T]:
        """Return the table `name`, whose rows `decode` converts from JSON. A new `version` discards the rows."""
        if name not in self._tables:
            rows = self._rows.pop(name, {})
            if self._versions.values.get(name) != version:
                self._versions.set_value(name, version)
                while rows:
                    self._index.delete_value(f"{name}:{rows.popitem()[0]}")
            self._tables[name] = Table(self._index, name, dict(zip(rows, map(decode, rows.values()), strict=True)))
        return self._tables[name]

    def was_changed_by_another_process(self) -> bool:
        return self._index.was_changed_by_another_process()

    def save_changes(self) -> None:
        self._index.save_journal()
