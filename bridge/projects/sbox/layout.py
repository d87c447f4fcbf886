"""The directory layout of an s&box project."""

import os
import re
from functools import cache

from bridge.catalogue import sbox as messages
from bridge.projects.paths import get_relative_path, is_really_inside, is_under, resolve_setting_path

CACHE = ".sbox/uibridge"
BACKUPS = ".sui-backups"
MANIFESTS = ".sui-manifest"
PREVIEWS = "Code/_sui_preview"
SIDECAR_SUFFIX = ".User.scss"
OUTPUT_SUFFIXES = (".razor", ".scss", ".cs")

_RESERVED_DIRECTORIES = {".git", ".sbox", ".sui-cache", BACKUPS, MANIFESTS, "_sui_preview"}
_NOT_GAME_CODE = {"editor", "unittest", "obj"}
_INVALID_ON_WINDOWS = re.compile(r'[\x00-\x1f<>:"|?*]|[. ](/|$)')
_MAX_NAME_BYTES = 200


def to_relative_path(root: str, path: str) -> str:
    return get_relative_path(path, root)


def to_file_name(text: str) -> str:
    """Return a document's name or id as one safe path component."""
    name = re.sub(r"[^\w.-]", "_", text).encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
    return name if name.strip(".") else "_"


def is_game_code(relative_path: str) -> bool:
    """Whether s&box compiles the directory or file `relative_path` into the game."""
    parts = relative_path.lower().split("/")
    parts = parts[2:] if parts[0] == "libraries" else parts
    return parts[:1] == ["code"] and _NOT_GAME_CODE.isdisjoint(parts)


def _get_directory_error(root: str, configured_path: str) -> str | None:
    """Return why `configured_path` is invalid as a `RootFolder`, or None if it is valid."""
    if "\0" in configured_path:
        return messages.INVALID_PATH_REASON
    directory = resolve_setting_path(root, configured_path)
    relative_path = directory[len(root) + 1 :]
    if not is_under(directory, root) or not is_really_inside(directory, root) or re.match("[A-Za-z]:", relative_path):
        return messages.OUTSIDE_PROJECT_REASON
    if _INVALID_ON_WINDOWS.search(relative_path):
        return messages.INVALID_WINDOWS_PATH_REASON
    real_parts = os.path.relpath(os.path.realpath(directory).lower(), os.path.realpath(root).lower()).split(os.sep)
    if reserved := _RESERVED_DIRECTORIES.intersection(real_parts):
        return messages.RESERVED_DIRECTORY_REASON.format(name=min(reserved))
    return None


class DirectoryResolver:
    """Resolves a project's directories, with results cached for one build: many documents share few directories."""

    def __init__(self, root: str) -> None:
        self.root = root
        self.resolve_output_directory = cache(self._resolve_output_directory)
        self._get_real_path = cache(os.path.realpath)

    def _resolve_output_directory(self, configured_path: str) -> tuple[str | None, str | None]:
        """Return the absolute path of a `RootFolder` and None, or None and the reason why it is invalid."""
        error = _get_directory_error(self.root, configured_path)
        return None if error else resolve_setting_path(self.root, configured_path), error

    def get_canonical_path(self, path: str) -> str:
        """Return a key that is equal for paths of the same file, even on a case-insensitive file system."""
        directory, _, name = path.rpartition("/")
        return f"{self._get_real_path(directory)}/{name}".lower()
