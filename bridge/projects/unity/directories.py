"""The output directories themselves: their `.gitignore` and `.meta` files, and removing those that are empty."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress

from bridge.projects.unity.file_names import GENERATED, META
from bridge.projects.unity.gitignore import update_gitignore
from bridge.projects.unity.metas import ensure_meta
from bridge.projects.unity.settings import RESOURCES_ENDING
from bridge.projects.unity.targets import Target, Targets
from bridge.projects.writer import Writer, remove_temporary_files


class OutputDirectories:
    def __init__(self, targets: Targets, writer: Writer) -> None:
        self._targets = targets
        self._writer = writer

    def update_gitignores(self, target: Target, generated_files: Iterable[str]) -> None:
        """`generated_files` is read only if Git is to ignore them."""
        layout = target.layout
        is_ignored = not target.is_package and not self._targets.config.values["CommitGenerated"]
        parts = [path.rpartition("/") for path in generated_files if path.endswith(GENERATED)] if is_ignored else []
        for directory in dict.fromkeys(layout):
            names = {name for parent, _, name in parts if parent == directory}
            has_resources = layout.resources == f"{directory}/{RESOURCES_ENDING}"
            with self._writer.report_errors():
                update_gitignore(self._writer, directory, names, has_resources)

    def update_directories(self, target: Target) -> None:
        """Delete the empty output directories of `target`, and create the `.meta` files of a package's others."""
        for directory in reversed(target.layout):
            self._delete_empty_directories(directory, may_have_temporary_files=target.is_package)
        for directory in target.layout if target.is_package else ():
            self._create_metas(directory)

    def release_directories(self, directories: Iterable[str]) -> None:
        """Remove what we left in `directories`, which the settings no longer name."""
        for directory in sorted(directories, reverse=True):
            with self._writer.report_errors():
                update_gitignore(self._writer, directory, ())
            if not self._writer.dry_run:
                remove_temporary_files(directory)
            self._delete_empty_directories(directory, may_have_temporary_files=True)

    def _get_ancestors(self, directory: str) -> Iterator[str]:
        """Yield `directory` and its ancestors, up to one that holds settings or sources."""
        paths = self._targets.paths
        stops = {paths.root, paths.assets, *(package.directory for package in paths.packages)}
        stops.update(each for target in self._targets.all for each in (target.root_directory, *target.sources))
        while directory not in stops and directory != (parent := os.path.dirname(directory)):
            yield directory
            directory = parent

    def _delete_empty_directories(self, innermost: str, may_have_temporary_files: bool) -> None:
        """Also delete the `.meta` of each, from which Unity would create the directory again."""
        for directory in () if self._writer.dry_run else self._get_ancestors(innermost):
            if may_have_temporary_files and not os.path.lexists(directory + META):
                # A process may have been killed while it wrote that .meta.
                remove_temporary_files(os.path.dirname(directory))
            # On Windows, rmdir would remove a link even to a directory with content.
            if not os.path.islink(directory) and not os.path.isjunction(directory):
                with suppress(OSError):
                    os.rmdir(directory)
                    self._writer.result.deleted_directories.append(self._writer.to_display_path(directory))
            if not os.path.lexists(directory):
                with self._writer.report_errors():
                    self._writer.delete_file(directory + META)

    def _create_metas(self, innermost: str) -> None:
        for directory in self._get_ancestors(innermost):
            with self._writer.report_errors():
                if not os.path.lexists(directory + META) and os.path.isdir(directory):
                    ensure_meta(self._writer, directory, is_directory=True)
