"""Reads and compiles those of a project's documents whose result is not cached."""

from collections.abc import Container
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from xxhash import xxh3_64_hexdigest

from bridge.catalogue import sbox as messages
from bridge.diagnostics import Diagnostic
from bridge.projects.cache import Cache, Table
from bridge.projects.index import get_stable_stat_hash, get_stat_hash
from bridge.projects.paths import join_path, resolve_setting_path
from bridge.projects.reading import read_text
from bridge.projects.results import BuildError
from bridge.projects.sbox import layout
from bridge.projects.sbox.cache import open_table
from bridge.projects.sbox.disk import Disk
from bridge.sui.analysis.project import Library
from bridge.sui.results import Interface

if TYPE_CHECKING:
    from bridge.sui.parse.reader import Document

MAX_DOCUMENT_BYTES = 32_000_000


class Output(NamedTuple):
    name: str
    kind: int
    sha256: str
    text: str | None = None
    """None if the output is cached, and the file on disk has the hash `sha256`."""


class _CacheEntry(NamedTuple):
    stat_hash: int
    source_hash: str
    interface: Interface | None
    context: str | None = None
    """The other inputs of the compile that gave the following fields, or None if there was no compile."""
    outputs: tuple[Output, ...] = ()
    output_stat_hashes: tuple[int, ...] = ()
    """Empty until the outputs have been verified on disk."""
    diagnostics: tuple[Diagnostic, ...] = ()
    images: tuple[tuple[str, Diagnostic], ...] = ()


def _decode_entry(row: list[Any]) -> _CacheEntry:
    stat_hash, source_hash, interface, context, outputs, output_stat_hashes, diagnostics, images = row
    return _CacheEntry(
        stat_hash,
        source_hash,
        interface and Interface.from_json(interface),
        context,
        tuple(map(Output._make, outputs)),
        tuple(output_stat_hashes),
        tuple(map(Diagnostic._make, diagnostics)),
        tuple([(path, Diagnostic._make(warning)) for path, warning in images]),
    )


def _open_document_table(cache: Cache, preview: bool) -> Table[_CacheEntry]:
    return open_table(cache, "preview" if preview else "document", _decode_entry)


def prune_document_entries(cache: Cache, preview: bool, existing_paths: Container[str]) -> None:
    table = _open_document_table(cache, preview)
    for path in [path for path in table.values if path not in existing_paths]:
        table.delete_value(path)


def read_library_interface(resolver: layout.DirectoryResolver, cache: Cache, path: str) -> Interface | None:
    """Return None if the library's document cannot be read. The library's own build reports the error."""
    try:
        source = SourceDocument(resolver, path, cache, preview=False, force=False)
    except FileNotFoundError, BuildError:
        return None
    source.save_cache_entry()
    return source.interface


class SourceDocument:
    """One `.sui` file. The constructor and `compile_if_stale` can raise `FileNotFoundError` and `BuildError`."""

    def __init__(
        self,
        resolver: layout.DirectoryResolver,
        path: str,
        cache: Cache,
        preview: bool,
        force: bool,
        text: str | None = None,
    ) -> None:
        """`text` is an editor's unsaved content. It replaces the file's, and is never cached."""
        if text is not None:
            self._text = text
        self.path = path
        self.output_directory: str | None = None
        """An absolute path, or None if the configured directory is invalid."""
        self.outputs: list[Output] = []
        self.diagnostics: list[Diagnostic] = []
        self.images: tuple[tuple[str, Diagnostic], ...] = ()
        """Each image's path, with the warning to report if it is missing."""
        self._root, self._preview = resolver.root, preview
        self._table = _open_document_table(cache, preview) if text is None else None
        self._entry = self._refresh_entry(None if force or self._table is None else self._table.values.get(path))
        self.interface = self._entry.interface
        self._directory_error = self._resolve_output_directory(resolver)

    def _refresh_entry(self, entry: _CacheEntry | None) -> _CacheEntry:
        path = join_path(self._root, self.path)
        if entry and entry.stat_hash == get_stat_hash(path):
            return entry
        stat_hash = get_stable_stat_hash(path)
        source_hash = xxh3_64_hexdigest(self._text.encode())
        if entry and entry.source_hash == source_hash:
            return entry._replace(stat_hash=stat_hash)
        return _CacheEntry(stat_hash, source_hash, self.document.interface)

    @cached_property
    def _text(self) -> str:
        return read_text(join_path(self._root, self.path), self.path, MAX_DOCUMENT_BYTES)

    @cached_property
    def document(self) -> Document:
        # Imported here, so that a build without changes does not load the parser.
        from bridge.sui.parse.reader import read_document

        return read_document(self.path, self._text, self._preview)

    def _resolve_output_directory(self, resolver: layout.DirectoryResolver) -> str | None:
        """Set `output_directory`, or return why it is invalid."""
        if self.interface is None:
            return None
        if self._preview:
            self.output_directory = resolve_setting_path(self._root, f"{layout.PREVIEWS}/{self.interface.class_name}")
            return None
        self.output_directory, directory_error = resolver.resolve_output_directory(self.interface.output_directory)
        return directory_error

    def save_cache_entry(self) -> None:
        if self._table is not None:
            self._table.set_value(self.path, self._entry)

    def compile_if_stale(self, library: Library, disk: Disk) -> bool:
        """Set `outputs`, `diagnostics` and `images`. Return whether the compiler ran."""
        self.interface = self.interface and library.resolve_shape(self.interface)
        context = f"{self.interface and library.get_fingerprint(self.interface)} {self._directory_error}"
        stat_hashes = self._verify_outputs(disk) if self._entry.context == context else None
        if stat_hashes is None:
            self._run_compiler(library, context)
        else:
            self.outputs = list(self._entry.outputs)
            if stat_hashes != self._entry.output_stat_hashes:
                self._entry = self._entry._replace(output_stat_hashes=stat_hashes)
        self.save_cache_entry()
        self.diagnostics, self.images = list(self._entry.diagnostics), self._entry.images
        return stat_hashes is None

    def _verify_outputs(self, disk: Disk) -> tuple[int, ...] | None:
        """Return the stat hashes of the cached outputs, or None if a file is missing or has other content."""
        stat_hashes = []
        cached_hashes = self._entry.output_stat_hashes or [None] * len(self._entry.outputs)
        for output, cached_hash in zip(self._entry.outputs, cached_hashes, strict=True):
            path = f"{self.output_directory}/{output.name}"
            if disk.find_path_ignoring_case(path) != path:
                return None
            is_unchanged = get_stat_hash(path) == cached_hash
            stat_hashes.append(cached_hash if cached_hash and is_unchanged else get_stable_stat_hash(path))
            if not is_unchanged and not ((file := disk.read_existing_file(path)) and file.sha256 == output.sha256):
                return None
        return tuple(stat_hashes)

    def _run_compiler(self, library: Library, context: str) -> None:
        # Imported here, so that a build without changes does not load the compiler.
        from bridge.sui.compiler import compile_document

        compiled = compile_document(self.document, library)
        files = compiled.files if self.output_directory else ()
        self.outputs = [Output(file.name, int(file.kind), file.sha256, file.text) for file in files]
        self._entry = self._entry._replace(
            context=context,
            outputs=tuple(Output(*output[:3]) for output in self.outputs),
            output_stat_hashes=(),
            diagnostics=(*compiled.diagnostics, *self._check_output_directory()),
            images=tuple(
                (path, self.document.create_diagnostic(messages.MISSING_IMAGE, *json_path, image=path))
                for path, json_path in compiled.images
            ),
        )

    def _check_output_directory(self) -> list[Diagnostic]:
        if self.interface is None or self._preview:
            return []
        if self._directory_error:
            message = messages.INVALID_OUTPUT_DIRECTORY
        elif self.output_directory and not layout.is_game_code(
            layout.to_relative_path(self._root, self.output_directory)
        ):
            message = messages.OUTPUT_NOT_COMPILED
        else:
            return []
        details = {"directory": self.interface.output_directory, "reason": self._directory_error}
        return [self.document.create_diagnostic(message, "Output", "RootFolder", **details)]
