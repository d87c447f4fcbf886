"""The lists of generated files, in the designer's format. They locate files; only a header proves ownership."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import orjson

from bridge import __version__
from bridge.projects.reading import MAX_SOURCE_BYTES, read_bytes
from bridge.projects.sbox.disk import Disk
from bridge.projects.sbox.layout import MANIFESTS, to_file_name

_KINDS = {"razor": 0, "scss": 1, "generatedcs": 2, "0": 0, "1": 1, "2": 2}


class Entry(NamedTuple):
    kind: int
    path: str
    sha256: str
    owner: str
    version: str = __version__


_KEYS = ("Kind", "Path", "LastHash", "OwnedByDocumentId", "GeneratorVersion")


class Manifest:
    """A missing or corrupt file is treated as empty."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.directory, _, name = path.rsplit("/", 2)
        data = (read_bytes(path, MAX_SOURCE_BYTES) or b"").removeprefix(b"\xef\xbb\xbf")
        try:
            listed = _lower_keys(orjson.loads(data)).get("generatedfiles")
        except orjson.JSONDecodeError:
            listed = None
        rows = map(_lower_keys, listed if isinstance(listed, list) else ())
        self.entries = [
            _parse_entry(row, name.removesuffix(".json")) for row in rows if isinstance(row.get("path"), str)
        ]

    def save_entries(self, entries: list[Entry], disk: Disk) -> None:
        if entries == self.entries:
            return
        if entries:
            content = {"GeneratedFiles": [dict(zip(_KEYS, entry, strict=True)) for entry in entries]}
            disk.write_file(
                self.path, orjson.dumps(content, option=orjson.OPT_INDENT_2).decode() + "\n", is_reported=False
            )
        else:
            disk.delete_file(self.path, is_reported=False)
        self.entries = entries


def _lower_keys(value: object) -> dict[str, Any]:
    return {key.lower(): item for key, item in value.items()} if isinstance(value, dict) else {}


def _parse_entry(row: dict[str, Any], default_owner: str) -> Entry:
    kind, path, sha256, owner, version = (row.get(key.lower()) for key in _KEYS)
    return Entry(_KINDS.get(str(kind).lower(), 0), str(path), str(sha256), str(owner or default_owner), str(version))


class Manifests:
    """All the manifests in a set of output directories."""

    def __init__(self, directories: Iterable[str], disk: Disk) -> None:
        self._disk = disk
        self._by_path: dict[str, Manifest] = {}
        for directory in sorted(set(directories)):
            for name in sorted(disk.list_entries(f"{directory}/{MANIFESTS}").values()):
                if name.endswith(".json"):
                    self._load_manifest(f"{directory}/{MANIFESTS}/{name}")

    def list_manifests(self) -> list[Manifest]:
        return list(self._by_path.values())

    def get_manifest(self, directory: str, document_id: str) -> Manifest:
        path = f"{directory}/{MANIFESTS}/{to_file_name(document_id)}.json"
        return self._load_manifest(self._disk.find_path_ignoring_case(path) or path)

    def _load_manifest(self, path: str) -> Manifest:
        if path.lower() not in self._by_path:
            self._by_path[path.lower()] = Manifest(path)
        return self._by_path[path.lower()]
