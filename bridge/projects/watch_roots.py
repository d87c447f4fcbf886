"""Reduces the paths that a project wants watched to the real directories that need a watch."""

import os
from collections.abc import Mapping

from bridge.projects.paths import is_hidden, is_under, join_path, to_absolute_path


class WatchRoots:
    def __init__(self, paths: Mapping[str, bool]) -> None:
        """`paths` maps a directory or link, as the project names it, to whether its subdirectories matter."""
        self._aliases: list[tuple[str, str]] = []
        """Pairs of a real path and the project's name for it."""
        self.directories: dict[str, bool] = {}
        """The real directories to watch, and whether to watch each recursively."""
        candidates: dict[str, bool] = {}
        for path, is_recursive in sorted(paths.items()):
            real_path = to_absolute_path(os.path.realpath(path))
            if path not in self.get_project_paths(real_path):
                self._aliases.append((real_path, path))
            # For a file or a missing directory, watch the nearest directory that exists.
            while not os.path.isdir(real_path) and real_path != (parent := os.path.dirname(real_path)):
                real_path, is_recursive = parent, False
            candidates[real_path] = candidates.get(real_path, False) or is_recursive
        # Besides being redundant, a nested watch keeps NTFS from renaming the directories above it.
        for directory, is_recursive in sorted(candidates.items()):
            if not any(
                recursive and directory.startswith(join_path(root, "")) for root, recursive in self.directories.items()
            ):
                self.directories[directory] = is_recursive

    def get_project_paths(self, real_path: str) -> list[str]:
        """Return each name of `real_path` in the project, unless hidden. A parent of a watched path maps to it."""
        paths = []
        for real, alias in self._aliases:
            if is_under(real, real_path):
                paths.append(alias)
            elif is_under(real_path, real):
                relative_path = real_path[len(real) :].lstrip("/")
                if not any(map(is_hidden, relative_path.split("/"))):
                    paths.append(join_path(alias, relative_path))
        return paths
