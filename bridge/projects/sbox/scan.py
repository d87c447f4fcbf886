"""Lists and classifies a project's files in one directory walk."""

import os
from functools import cached_property

from bridge.projects.paths import find_files_recursively
from bridge.projects.sbox.layout import OUTPUT_SUFFIXES, to_relative_path

_SKIPPED_DIRECTORIES = {"bin", "obj"}


class ProjectScan:
    """Paths are project-relative. Hidden directories, which contain caches and backups, are skipped."""

    def __init__(self, root: str) -> None:
        self.unreadable: dict[str, OSError] = {}
        self.documents: list[str] = []
        self.library_documents: list[str] = []
        self.sharq_files: list[str] = []
        self.code: list[str] = []
        """Every file with the extension of an output, including those of libraries."""
        self._files = _exclude_nested_projects(
            [to_relative_path(root, path) for path in find_files_recursively(root, "", unreadable=self.unreadable)]
        )
        for path in self._files:
            lower = path.lower()
            # Output names are valid Unicode, and the cache cannot store other names.
            if lower.endswith(OUTPUT_SUFFIXES) and path == to_printable_path(path):
                self.code.append(path)
            elif lower.endswith((".sui", ".sharq")) and _SKIPPED_DIRECTORIES.isdisjoint(lower.split("/")):
                if not is_in_library(lower):
                    (self.documents if lower.endswith(".sui") else self.sharq_files).append(path)
                elif lower.endswith(".sui") and path == to_printable_path(path):
                    self.library_documents.append(path)

    def find_asset(self, path: str) -> str | None:
        """Return the project-relative path of an asset. The engine ignores letter case."""
        return self._assets.get(os.path.normpath(path.lower()).replace(os.sep, "/"))

    def has_asset(self, path: str) -> bool:
        """The engine loads `x.vtex` from the compiled `x.vtex_c`."""
        return bool(self.find_asset(path) or self.find_asset(f"{path}_c"))

    @cached_property
    def library_sheets(self) -> dict[str, str]:
        """The path of each library's style sheets, by its lower-case path within the library."""
        return {_get_path_in_package(path): path for path in self.code if is_in_library(path) and path.endswith("css")}

    @cached_property
    def _assets(self) -> dict[str, str]:
        # The project's own assets come last, and so override a library's.
        paths = {_get_path_in_package(path): path for path in sorted(self._files, key=is_in_library, reverse=True)}
        return {name.removeprefix("assets/"): path for name, path in paths.items() if name.startswith("assets/")}


def _exclude_nested_projects(paths: list[str]) -> list[str]:
    """A directory with a `.sbproj` file is a project of its own. Only a library is also part of this one."""
    directories = {path.rpartition("/")[0] for path in paths if path.lower().endswith(".sbproj")}
    nested = tuple(f"{each}/" for each in directories if each and not (is_in_library(each) and each.count("/") == 1))
    return [path for path in paths if not path.startswith(nested)] if nested else paths


def _get_path_in_package(path: str) -> str:
    return path.lower().split("/", 2 * is_in_library(path))[-1]


def to_printable_path(path: str) -> str:
    return path.encode(errors="replace").decode()


def is_in_library(relative_path: str) -> bool:
    return relative_path[:10].lower() == "libraries/"
