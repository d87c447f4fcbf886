"""The cache record of each component, and its validation against the disk."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

import orjson
from xxhash import xxh3_64_hexdigest, xxh3_128_hexdigest

from bridge.projects.cache import Cache, Table
from bridge.projects.index import (
    MISSING,
    UNSTABLE,
    get_compiler_fingerprint,
    get_stable_stat_hash,
    get_stat_hashes,
)
from bridge.projects.reading import read_bytes, read_text
from bridge.projects.results import BuildError
from bridge.projects.unity.sources import SourceFile
from bridge.sharq.results import Interface, Summary

ANY_CONTENT = ""
"""The digest of a `.meta` file, which only has to exist."""


class LastGood(TypedDict):
    summary: Summary
    script: str
    """The hash of the script in the C# on disk, which is outdated while the write is deferred."""


class Record(NamedTuple):
    asset_path: str = ""
    target_key: str = ""
    output_key: str = ""
    """The `target_key` of the last successful compile, which wrote `files`."""
    source_stat_hash: int = UNSTABLE
    source_hash: str = ""
    diagnostics: Sequence[Sequence[Any]] = ()
    uses: Mapping[str, str] = {}
    interface_key: str = ""
    is_write_deferred: bool = False
    """Whether the C# on disk is outdated, because Play mode deferred the write."""
    files: Sequence[str] = ()
    """The outputs on disk: first those that a game is built from, then the rest."""
    stat_hashes: Sequence[int] = ()
    digests: Sequence[str] = ()
    loaded_count: int = 0
    """How many of `files` a game is built from."""
    external_types: Sequence[str] = ()
    """The referenced types that are not components of the same target."""
    details: str = "[null,null]"
    """The interface and the `LastGood`, kept as JSON text because most builds do not read them."""

    def get_interface(self) -> Interface | None:
        interface, last_good = orjson.loads(self.details)
        found: Interface | None = last_good["summary"]["interface"] if last_good else interface
        return found

    def get_last_good(self) -> LastGood | None:
        last_good: LastGood | None = orjson.loads(self.details)[1]
        return last_good


def encode_details(interface: Interface | None, last_good: LastGood | None) -> str:
    return orjson.dumps([interface, last_good]).decode()


def hash_source(text: str) -> str:
    return xxh3_128_hexdigest(text.encode())


def with_intact_outputs(record: Record, thorough: bool = True) -> Record | None:
    """Return `record` with current stat hashes, or None if an output differs or is missing."""
    count = len(record.files) if thorough else record.loaded_count
    current = get_stat_hashes(record.files[:count])
    if current == record.stat_hashes[:count] or not count:
        return record
    for path, current_hash, recorded_hash, digest in zip(
        record.files, current, record.stat_hashes, record.digests, strict=False
    ):
        if current_hash == MISSING:
            return None
        if (
            current_hash != recorded_hash
            and digest != ANY_CONTENT
            and xxh3_64_hexdigest(read_bytes(path) or b"") != digest
        ):
            return None
    return record._replace(stat_hashes=[*current, *record.stat_hashes[count:]])


def with_same_source(record: Record, source: SourceFile) -> Record | None:
    """Read the source, and return `record` with its current stat hash, or None if the text differs."""
    stat_hash = get_stable_stat_hash(source.path)
    try:
        if hash_source(read_text(source.path, source.asset_path)) != record.source_hash:
            return None
    except FileNotFoundError, BuildError:
        return None
    return record if stat_hash == record.source_stat_hash else record._replace(source_stat_hash=stat_hash)


class Records:
    """The cache of one Unity project."""

    def __init__(self, directory: str, root: str) -> None:
        self.directory = directory
        self._cache = cache = Cache(f"{directory}/index")
        # Paths are absolute, so a copied project discards every table.
        version = f"{root} {get_compiler_fingerprint('projects/unity')}"
        self._components = cache.open_table("component", Record._make, version)
        self.by_stem = self._components.values
        self.type_files = cache.open_table("type", str, root)
        """For each external type, the file in which it was last found."""
        self.output_directories = cache.open_table("directory", bool, root)
        """Its keys are the directories that may hold output."""
        self.gitignore_states: Table[list[int]] = cache.open_table("gitignore", list, version)
        """By generated directory: `CommitGenerated` and the `.gitignore` stat hashes, when those were last correct."""

    @property
    def are_outdated(self) -> bool:
        return self._cache.was_changed_by_another_process()

    def set_record(self, stem: str, record: Record) -> None:
        self._components.set_value(stem, record)

    def delete_record(self, stem: str) -> None:
        self._components.delete_value(stem)

    def save_index(self) -> None:
        self._cache.save_changes()
