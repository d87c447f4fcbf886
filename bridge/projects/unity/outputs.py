"""Brings the files of one component up to date."""

import os
import re
from collections.abc import Collection, Container
from contextlib import suppress
from typing import NamedTuple

from xxhash import xxh3_64_hexdigest

from bridge.catalogue.build import OUTPUT_UNREADABLE, UNMANAGED_FILE
from bridge.projects.index import get_stat_hash
from bridge.projects.reading import read_bytes
from bridge.projects.results import BuildError
from bridge.projects.unity.file_names import CODE, META, SHEETS
from bridge.projects.unity.headers import parse_origin, read_origin
from bridge.projects.unity.metas import ensure_meta
from bridge.projects.unity.records import ANY_CONTENT, Record
from bridge.projects.unity.sources import SourceFile
from bridge.projects.writer import Writer

_LINE_NUMBER = re.compile(rb"\n#line \d+")
# A power failure can leave a new file empty or filled with zero bytes.
_BLANK_BYTES = b"\0 \t\r\n\xef\xbb\xbf"


def delete_asset(writer: Writer, path: str) -> bool:
    """The `.meta` is deleted first, so that a killed process cannot leave it behind."""
    writer.require_writable([path, path + META])
    writer.delete_file(path + META)
    return writer.delete_file(path)


def is_alias_of_any(path: str, others: Collection[str]) -> bool:
    """Return whether `path` is one of `others` in another letter case or Unicode normalization."""
    for other in others:
        with suppress(OSError):
            if os.path.samestat(os.lstat(path), os.lstat(other)):
                return True
    return False


class _FileState(NamedTuple):
    stat_hash: int
    digest: str


class OutputUpdate:
    """Plans every file of a component before it changes any."""

    def __init__(
        self, writer: Writer, source: SourceFile, intact: Record | None, claimed: Container[str], exact: bool
    ) -> None:
        """`intact` is a record known to match the disk, which avoids reads. `claimed` holds paths that we generated
        without a header. `exact` also corrects `#line` numbers."""
        self._source = source
        self._writer = writer
        self._claimed = claimed
        self._exact = exact
        rows = zip(intact.files, intact.stat_hashes, intact.digests, strict=True) if intact else ()
        self._known = {path: _FileState(stat_hash, digest) for path, stat_hash, digest in rows}
        self._states: dict[str, _FileState] = {}
        self._changes: dict[str, bytes] = {}
        self._foreign_paths: list[str] = []
        self._expected_paths: set[str] = set()

    def set_content(self, path: str, data: bytes) -> bool:
        """Plan for `path` to hold `data`. Return whether that requires a write."""
        self._expected_paths.add(path)
        known = self._known.get(path)
        if known and known.digest == xxh3_64_hexdigest(data):
            self._states[path] = known
            return False
        # A known file is read only if it may differ in ways that do not count.
        if (not known or path.endswith(CODE)) and (content := self._read_file(path)) is not None:
            if self._is_equivalent(path, content, data):
                return False
            if not self._is_generated(path, content):
                self._foreign_paths.append(path)
        self._changes[path] = data
        return True

    def keep_file(self, path: str) -> None:
        """Leave `path` as it is, whatever was planned."""
        self._expected_paths.add(path)
        self._changes.pop(path, None)
        if path in self._known:
            self._states[path] = self._known[path]
        elif path not in self._states and (content := self._read_file(path)) and not self._is_generated(path, content):
            del self._states[path]

    def _is_generated(self, path: str, content: bytes) -> bool:
        return path in self._claimed or parse_origin(path, content) is not None or not content.strip(_BLANK_BYTES)

    def _read_file(self, path: str) -> bytes | None:
        content = read_bytes(path)
        if content is not None:
            self._states[path] = _FileState(get_stat_hash(path), xxh3_64_hexdigest(content))
        elif os.path.isfile(path):
            # A file that cannot be read cannot be identified as generated.
            raise BuildError(OUTPUT_UNREADABLE.create_diagnostic(self._writer.to_display_path(path)))
        return content

    def _is_equivalent(self, path: str, content: bytes, data: bytes) -> bool:
        # Git may check committed output out with CRLF.
        content = content.replace(b"\r\n", b"\n")
        if content == data or self._exact or not path.endswith(CODE):
            return content == data
        return _LINE_NUMBER.sub(b"", content) == _LINE_NUMBER.sub(b"", data)

    def apply_changes(self, previous_files: Collection[str]) -> list[str]:
        """Write the changes, then delete and return the `previous_files` that are obsolete. Raises `BuildError`."""
        writer = self._writer
        if self._foreign_paths:
            raise BuildError(
                UNMANAGED_FILE.create_diagnostic(
                    self._source.asset_path, output=writer.to_display_path(self._foreign_paths[0])
                )
            )
        obsolete = [
            path
            for path in previous_files
            if path not in self._expected_paths
            and path.endswith(SHEETS)
            and path.rpartition("/")[0] in self._source.target.layout
            and (read_origin(path) or not os.path.lexists(path))
        ]
        writer.require_writable([*self._changes, *obsolete, *(path + META for path in obsolete)])
        for path, data in self._changes.items():
            writer.write_file(path, data)
            self._states[path] = _FileState(get_stat_hash(path), xxh3_64_hexdigest(data))
        if self._source.target.is_package:
            for path in list(self._states):
                ensure_meta(writer, path)
                self._states[path + META] = _FileState(get_stat_hash(path + META), ANY_CONTENT)
        return [path for path in obsolete if not is_alias_of_any(path, self._states) and delete_asset(writer, path)]

    def update_record(self, record: Record) -> Record:
        shipped = [self._source.stem + CODE, *(self._source.get_sheet_paths(suffix)[-1] for suffix in SHEETS)]
        loaded = [path for path in shipped if path in self._states]
        files = [*loaded, *(path for path in self._states if path not in loaded)]
        return record._replace(
            files=files,
            stat_hashes=[self._states[path].stat_hash for path in files],
            digests=[self._states[path].digest for path in files],
            loaded_count=len(loaded),
        )
