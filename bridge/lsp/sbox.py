"""Diagnoses open `.sui` buffers in the context of their s&box project."""

import os
from collections.abc import Collection
from contextlib import suppress

from bridge.catalogue.editor import NOT_COMPILED
from bridge.diagnostics import Diagnostic
from bridge.projects.results import BuildError, BuildResult
from bridge.projects.sbox.cache import open_cache
from bridge.projects.sbox.code_files import scan_code_files
from bridge.projects.sbox.disk import Disk
from bridge.projects.sbox.documents import SourceDocument
from bridge.projects.sbox.layout import DirectoryResolver, to_relative_path
from bridge.projects.sbox.library import create_library
from bridge.projects.sbox.project import SboxProject
from bridge.projects.sbox.scan import ProjectScan
from bridge.projects.sbox.source_diagnostics import get_source_diagnostics
from bridge.sui.compiler import compile_text
from bridge.sui.results import Interface


class SboxView:
    def __init__(self, project: SboxProject) -> None:
        self._root = project.root
        self._scan = ProjectScan(project.root)
        self._resolver = DirectoryResolver(project.root)
        # Never saved. It only avoids reading the documents that a build has cached.
        self._cache = open_cache(project.root)
        self._code_files = scan_code_files(project.root, self._scan, self._cache)
        self._texts: dict[str, str] = {}
        self._sources: dict[str, SourceDocument | None] = {}
        """By project-relative path, as are the texts."""

    def set_buffer(self, path: str, text: str) -> None:
        relative_path = to_relative_path(self._root, path)
        if relative_path not in self._texts and relative_path not in self._scan.documents:
            self.apply_file_changes([path])
        self._texts[relative_path] = text
        self._sources.pop(relative_path, None)

    def remove_buffer(self, path: str) -> None:
        relative_path = to_relative_path(self._root, path)
        self._texts.pop(relative_path, None)
        self._sources.pop(relative_path, None)

    def diagnose_buffer(self, path: str) -> list[Diagnostic]:
        relative_path, scan = to_relative_path(self._root, path), self._scan
        source = self._sources[relative_path] = self._sources.get(relative_path) or self._read_source(relative_path)
        is_compiled = relative_path in scan.documents
        # A copy outside the sources, such as a backup, must not be reported as a duplicate of its original.
        others = [each for each in map(self._get_interface, scan.documents) if each]
        if not is_compiled and (own := source.interface):
            others = [own, *(each for each in others if each.id.casefold() != own.id.casefold())]
        library = create_library(others, self._get_interface, self._resolver, scan, self._code_files)
        source.compile_if_stale(library, Disk(self._root, BuildResult(), dry_run=True))
        location_warnings = (
            [] if is_compiled or not os.path.isfile(path) else [NOT_COMPILED.create_diagnostic(relative_path)]
        )
        return [*location_warnings, *get_source_diagnostics(source, scan, self._root)]

    def _read_source(self, relative_path: str) -> SourceDocument:
        text = self._texts.get(relative_path)
        return SourceDocument(self._resolver, relative_path, self._cache, preview=False, force=False, text=text)

    def _get_interface(self, relative_path: str) -> Interface | None:
        if relative_path not in self._sources:
            self._sources[relative_path] = None
            with suppress(FileNotFoundError, BuildError):
                self._sources[relative_path] = self._read_source(relative_path)
        source = self._sources[relative_path]
        return source.interface if source else None

    def apply_file_changes(self, paths: Collection[str]) -> None:
        self._scan, self._resolver = ProjectScan(self._root), DirectoryResolver(self._root)
        self._code_files = scan_code_files(self._root, self._scan, self._cache)
        changed = {to_relative_path(self._root, path) for path in paths}
        kept = set(self._scan.documents) - changed
        self._sources = {
            relative_path: source for relative_path, source in self._sources.items() if relative_path in kept
        }


class StandaloneDocuments:
    """`.sui` buffers outside any project."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def set_buffer(self, path: str, text: str) -> None:
        self._texts[path] = text

    def remove_buffer(self, path: str) -> None:
        self._texts.pop(path, None)

    def diagnose_buffer(self, path: str) -> list[Diagnostic]:
        return compile_text(os.path.basename(path), self._texts[path]).diagnostics

    def apply_file_changes(self, paths: Collection[str]) -> None:
        """Standalone documents depend on no other file."""
