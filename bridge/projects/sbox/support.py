"""Maintains the runtime types of generated code: uibridge's own, and the designer's unless the project has them."""

from collections.abc import Mapping

from bridge.catalogue.sbox import OUTPUT_CONFLICT
from bridge.projects.paths import join_path, resolve_setting_path
from bridge.projects.results import BuildError
from bridge.projects.sbox.code_files import CodeFile
from bridge.projects.sbox.disk import Disk
from bridge.projects.sbox.layout import is_game_code
from bridge.projects.sbox.plan import describe_owner
from bridge.projects.sbox.scan import is_in_library
from bridge.sui.analysis.project import Library
from bridge.sui.emit.support import RUNTIME_OWNER, SUPPORT_OWNER, create_runtime_file, create_support_file
from bridge.sui.results import File


class RuntimeFiles:
    def __init__(self, code_files: Mapping[str, CodeFile], disk: Disk) -> None:
        self._disk = disk
        self._paths: dict[str, list[str]] = {RUNTIME_OWNER: [], SUPPORT_OWNER: []}
        """By owner. Users may move these files, so their headers identify them."""
        declaring_libraries, is_declared_by_game = set(), False
        for path, file in code_files.items():
            if not (file.owner in self._paths or file.declares_runtime) or not is_game_code(path):
                continue
            if is_in_library(path):
                declaring_libraries.update([path.split("/")[1]] * file.declares_runtime)
            elif file.owner in self._paths:
                self._paths[file.owner].append(join_path(disk.root, path))
            else:
                is_declared_by_game = True
        # The types of two libraries are ambiguous, unless the game has its own.
        self._needs_runtime = not is_declared_by_game and len(declaring_libraries) != 1

    def write_files(self) -> None:
        """Raises `BuildError` if a file cannot be written."""
        if self._needs_runtime:
            self._write_file(create_runtime_file(), RUNTIME_OWNER)
        self._write_file(create_support_file(), SUPPORT_OWNER)

    def _write_file(self, file: File, owner: str) -> None:
        disk = self._disk
        path = next(iter(self._paths[owner]), None) or resolve_setting_path(disk.root, f"Code/{file.name}")
        if old := disk.read_existing_file(path):
            if old.sha256 == file.sha256:
                return
            if old.owner != owner:
                display_path = disk.to_display_path(path)
                raise BuildError(
                    OUTPUT_CONFLICT.create_diagnostic(
                        display_path, output=display_path, reason=describe_owner(old, Library([]))
                    )
                )
            disk.back_up_file(old, owner)
        disk.write_file(path, file.text)

    def remove_unused_files(self, is_needed: bool) -> None:
        """Remove the files that are not needed, and duplicates of the others."""
        for owner, paths in self._paths.items():
            keep_count = int(is_needed and (owner == SUPPORT_OWNER or self._needs_runtime))
            for existing in map(self._disk.read_existing_file, paths[keep_count:]):
                if existing and existing.owner == owner:
                    self._disk.back_up_file(existing, owner)
                    self._disk.delete_file(existing.path)
