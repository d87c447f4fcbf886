"""Generated files that no current cache record lists. They are found on disk, so this works without the cache."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize

from bridge.projects.paths import is_under
from bridge.projects.reading import read_bytes
from bridge.projects.unity.file_names import CODE, GENERATED, META, split_generated_name
from bridge.projects.unity.headers import Origin, read_origin
from bridge.projects.unity.metas import ensure_meta
from bridge.projects.unity.migration import SECTIONS, find_legacy_files
from bridge.projects.unity.outputs import delete_asset, is_alias_of_any
from bridge.projects.unity.records import Record
from bridge.projects.unity.settings import RESOURCES_ENDING
from bridge.projects.unity.sources import SourceFile, Sources
from bridge.projects.unity.targets import Target, Targets
from bridge.projects.writer import Writer


class Leftover(NamedTuple):
    path: str
    origin: Origin
    owner: SourceFile | None
    """The current source that this is earlier output of."""
    target: Target | None
    """The target whose build may change the file. None for output that belongs to another project, such as a kit
    that was imported without its sources."""


def _get_directory(path: str) -> str:
    return path.rpartition("/")[0]


class LeftoverFinder:
    def __init__(self, targets: Targets, sources: Sources, former_directories: Collection[str]) -> None:
        """`former_directories` are those where the cache says that this project generated files."""
        self._targets, self._sources, self._paths = targets, sources, targets.paths
        self._former_directories = former_directories
        self._target_by_directory = {directory: target for target in targets.all for directory in target.layout}

    def find_leftovers(self, paths: Collection[str]) -> list[Leftover]:
        """Classify those of `paths` that uibridge generated, in the order in which to delete them."""
        origins = find_legacy_files(paths, dict(target.layout for target in self._targets.all))
        for path in paths:
            if path not in origins and path.endswith(GENERATED) and (origin := read_origin(path)):
                origins[path] = origin
        # A link may lead to the output of another project.
        writable = set(filter(self._targets.can_write_in, set(map(_get_directory, origins))))
        origins = {path: origin for path, origin in origins.items() if _get_directory(path) in writable}
        owners = {path: self._find_owner(path, origin) for path, origin in origins.items()}
        # A directory has the output of one target, so one file with an owner identifies the others.
        inferred = {_get_directory(path): owner.target for path, owner in owners.items() if owner}
        # The proof that other files are ours is deleted last.
        order = sorted(origins, key=lambda path: (not path.endswith(GENERATED), path.endswith(SECTIONS), path))
        return [
            Leftover(path, origins[path], owner, owner.target)
            if (owner := owners[path])
            else Leftover(path, origins[path], None, self._find_target(path, origins[path], inferred))
            for path in order
        ]

    @cached_property
    def _source_by_asset_path(self) -> dict[str, SourceFile]:
        return {normalize("NFC", source.asset_path): source for source in self._sources.by_path.values()}

    def _find_owner(self, path: str, origin: Origin) -> SourceFile | None:
        name = origin.class_name.rpartition(".")[2]
        if target := self._target_by_directory.get(_get_directory(path)):
            owner = self._sources.by_stem.get(f"{target.layout.generated}/{name}")
            if owner:
                return owner
        owner = self._source_by_asset_path.get(origin.source)
        if owner is None:
            owner = self._sources.by_class.get(origin.class_name)
            if owner and origin.package_class and not owner.target.is_package and target is None:
                return None
        package = self._paths.find_package(path)
        is_foreign = owner and package and origin.package_class and self._paths.find_package(owner.path) != package
        return None if is_foreign and target is None else owner

    def _find_target(self, path: str, origin: Origin, inferred: Mapping[str, Target]) -> Target | None:
        directory, targets = _get_directory(path), self._targets
        if target := self._target_by_directory.get(directory):
            return target
        if any(is_under(path, skipped) for skipped in targets.skipped):
            return None
        project = next((target for target in targets.all if not target.is_package), None)
        if package := self._paths.find_package(path):
            if origin.package_class:
                # Without a descriptor, a package keeps its committed output.
                own = next((target for target in targets.all if target.root_directory == package.directory), None)
                is_own = is_under(origin.source, f"Packages/{package.name}") or directory in self._former_directories
                return own if is_own else inferred.get(directory)
            return inferred.get(directory) or (project if directory in self._former_directories else None)
        if origin.package_class is None:
            return project
        if targets.skipped:
            return None
        source_path = self._paths.to_disk_path(origin.source)
        was_built_here = (
            directory in self._former_directories
            or os.path.lexists(source_path)
            or any(is_under(source_path, each) for target in targets.all for each in target.sources)
        )
        return inferred.get(directory) or (project if was_built_here else None)


def delete_leftovers(writer: Writer, leftovers: Iterable[Leftover]) -> None:
    failed_origins = set()
    for path, origin, _, _ in leftovers:
        error_count = len(writer.result.diagnostics)
        if path.endswith(GENERATED) or origin not in failed_origins:
            with writer.report_errors():
                delete_asset(writer, path)
        if len(writer.result.diagnostics) > error_count:
            failed_origins.add(origin)


def resolve_owned_leftovers(
    writer: Writer, leftovers: Iterable[Leftover], get_record: Callable[[SourceFile], Record | None]
) -> list[str]:
    """After compiling: delete what new output has replaced, and move the rest to the current directories.

    `get_record` returns None for a source that has no current output. Returns the paths that remain.
    """
    replaced, remaining = [], []
    for leftover in leftovers:
        if (owner := leftover.owner) is None:
            continue
        if (record := get_record(owner)) is None:
            remaining.append(leftover.path)
            with writer.report_errors():
                remaining[-1] = _move_last_good_output(writer, leftover.path, owner.target)
        elif leftover.path not in record.files and not is_alias_of_any(leftover.path, record.files):
            replaced.append(leftover)
    delete_leftovers(writer, replaced)
    return remaining


def _move_last_good_output(writer: Writer, path: str, target: Target) -> str:
    """Return where the file is afterwards."""
    directory, _, name = path.rpartition("/")
    if directory in target.layout or (content := read_bytes(path)) is None:
        return path
    is_copy = directory.lower().endswith(RESOURCES_ENDING.lower()) and name.endswith(".uss")
    destination = f"{target.layout.resources if is_copy else target.layout.generated}/{name}"
    if not os.path.lexists(destination):
        writer.require_writable([path, path + META])
        writer.write_file(destination, content)
        if target.is_package and split_generated_name(destination):
            ensure_meta(writer, destination)
    elif is_alias_of_any(path, [destination]) or not (read_origin(destination) or read_bytes(destination) == content):
        return path
    delete_asset(writer, path)
    return destination


def get_removed_class_names(leftovers: Iterable[Leftover]) -> list[str]:
    return [leftover.origin.class_name for leftover in leftovers if leftover.path.endswith(CODE)]
