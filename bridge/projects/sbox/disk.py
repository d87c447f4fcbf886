"""File access during one build. It rejects changes outside the project, and makes backups."""

import hashlib
import os
import time
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from bridge.catalogue.sbox import BACKUP_FAILED, LINK_OUTSIDE_PROJECT
from bridge.projects.paths import is_really_inside, join_path, list_names
from bridge.projects.reading import read_bytes
from bridge.projects.results import BuildError, BuildResult
from bridge.projects.sbox.layout import BACKUPS, DirectoryResolver, to_file_name, to_relative_path
from bridge.projects.writer import Writer, remove_temporary_files, replace_file
from bridge.sui.headers import get_header_owner, is_generated_by_uibridge


class ExistingFile(NamedTuple):
    """A file that exists at an output path."""

    path: str
    data: bytes | None
    """None for a link, a directory or a file that cannot be read."""
    owner: str | None = None
    """The DocumentId in its header, case-folded."""
    is_managed: bool = False
    """Whether uibridge wrote it, and not the designer."""
    sha256: str = ""
    """The hash of the text without a byte order mark and with LF line endings, which git and editors change."""


class Disk:
    def __init__(self, root: str, result: BuildResult, dry_run: bool) -> None:
        self.root = root
        self.resolver = DirectoryResolver(root)
        self.result = result
        self.dry_run = dry_run
        self._reporting_writer = Writer(result, self.to_display_path, dry_run)
        self._silent_writer = Writer(BuildResult(), self.to_display_path, dry_run)
        self._names: dict[str, dict[str, str]] = {}
        self._backup_directories: dict[str, str] = {}

    def to_display_path(self, path: str) -> str:
        return to_relative_path(self.root, path)

    def list_entries(self, directory: str) -> dict[str, str]:
        """Return the names in `directory`, by each name and its lower case. The first listing is cached."""
        if directory not in self._names:
            names = list_names(directory)
            self._names[directory] = {each.lower(): each for each in names} | {each: each for each in names}
            if names and not self.dry_run and is_really_inside(directory, self.root):
                remove_temporary_files(directory, names)
        return self._names[directory]

    def find_path_ignoring_case(self, path: str) -> str | None:
        """Return the existing path whose file name equals that of `path`, ignoring letter case."""
        directory, _, name = path.rpartition("/")
        actual_name = self.list_entries(directory).get(name) or self.list_entries(directory).get(name.lower())
        return actual_name and f"{directory}/{actual_name}"

    def read_existing_file(self, path: str) -> ExistingFile | None:
        path = self.find_path_ignoring_case(path) or path
        if not os.path.lexists(path):
            return None
        data = None if os.path.islink(path) else read_bytes(path)
        if data is None:
            return ExistingFile(path, None)
        text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
        owner = get_header_owner(text)
        digest = hashlib.sha256(text.encode()).hexdigest()
        return ExistingFile(path, data, owner and owner.casefold(), is_generated_by_uibridge(text), digest)

    def write_file(self, path: str, text: str, *, is_reported: bool = True) -> None:
        self.require_inside_project(path)
        (self._reporting_writer if is_reported else self._silent_writer).write_file(path, text.encode())

    def delete_file(self, path: str, *, is_reported: bool = True) -> None:
        self.require_inside_project(path)
        (self._reporting_writer if is_reported else self._silent_writer).delete_file(path)
        if not self.dry_run:
            with suppress(OSError):
                os.rmdir(os.path.dirname(path))

    def back_up_file(self, existing: ExistingFile, document_name: str) -> str:
        """Copy `existing` to the backup directory, and return the copy's project-relative path."""
        if document_name not in self._backup_directories:
            self._backup_directories[document_name] = self._choose_backup_directory(document_name)
        backup = _find_unused_path(f"{self._backup_directories[document_name]}/{os.path.basename(existing.path)}")
        self.require_inside_project(backup)
        try:
            if not self.dry_run:
                replace_file(backup, existing.data or b"")
        except OSError as error:
            raise BuildError(
                BACKUP_FAILED.create_diagnostic(self.to_display_path(existing.path), reason=error.strerror)
            ) from error
        return self.to_display_path(backup)

    def ignore_backups_in_git(self) -> None:
        """Give an existing backup directory a `.gitignore`, unless it has one."""
        directory = join_path(self.root, BACKUPS)
        if (
            os.path.isdir(directory)
            and is_really_inside(directory, self.root)
            and not os.path.lexists(f"{directory}/.gitignore")
        ):
            self.write_file(f"{directory}/.gitignore", "*\n", is_reported=False)

    def _choose_backup_directory(self, document_name: str) -> str:
        now = time.strftime("%Y-%m-%d_%H%M%S", time.gmtime())
        return _find_unused_path(join_path(self.root, f"{BACKUPS}/{to_file_name(document_name)}/{now}"))

    def require_inside_project(self, path: str) -> None:
        directory = os.path.dirname(path)
        if not is_really_inside(directory, self.root):
            raise BuildError(LINK_OUTSIDE_PROJECT.create_diagnostic(self.to_display_path(directory)))


def _find_unused_path(path: str) -> str:
    """Return `path` with a numeric suffix if it exists, so that one backup never overwrites another."""
    candidates = (path if number == 1 else f"{path}_{number}" for number in count(1))
    return next(candidate for candidate in candidates if not os.path.lexists(candidate))
