"""A build that examines the whole project: leftover output, source directories, then every source."""

import os
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from bridge.catalogue.build import DUPLICATE_CLASS
from bridge.diagnostics import Diagnostic, has_errors
from bridge.projects.index import ListingCache, get_stat_hash
from bridge.projects.paths import find_files_recursively, is_under
from bridge.projects.unity.assemblies import Assemblies
from bridge.projects.unity.building import Build, OutputCheck
from bridge.projects.unity.directories import OutputDirectories
from bridge.projects.unity.file_names import ASSEMBLY_DEFINITION, ASSEMBLY_REFERENCE, CODE, GENERATED, SOURCE
from bridge.projects.unity.headers import read_origin
from bridge.projects.unity.leftovers import (
    Leftover,
    LeftoverFinder,
    delete_leftovers,
    get_removed_class_names,
    resolve_owned_leftovers,
)
from bridge.projects.unity.outputs import delete_asset
from bridge.projects.unity.records import Record
from bridge.projects.unity.source_directories import find_source_errors
from bridge.projects.unity.sources import SourceFile
from bridge.projects.unity.targets import SCANNED_SUFFIXES, Layout, Target
from bridge.projects.writer import Writer, remove_temporary_files

_ASSEMBLY_SUFFIXES = (ASSEMBLY_DEFINITION, ASSEMBLY_REFERENCE)


class VerifiedLayout(NamedTuple):
    """The state of output directories that had no leftover or missing file. While it holds, they are not listed."""

    stat_hashes: tuple[int, ...]
    is_committed: bool
    assembly_files: list[str]


def get_layout_stat_hashes(layout: Layout) -> tuple[int, ...]:
    return tuple(map(get_stat_hash, layout))


def list_recorded_files(build: Build, target: Target) -> Iterator[str]:
    for path in build.sources.get_files(target):
        if (source := build.sources.by_path.get(path)) and (record := build.records.by_stem.get(source.stem)):
            # A build that was interrupted may have found that the user replaced a file.
            yield from record.files if record.target_key else filter(read_origin, record.files)


class FullBuild:
    def __init__(self, build: Build, listings: ListingCache, verified: dict[Layout, VerifiedLayout]) -> None:
        """`verified` is updated in place."""
        self._build, self._listings, self._verified = build, listings, verified
        self._targets, self._sources, self._records = build.targets, build.sources, build.records
        self._writer = Writer(build.result, self._targets.paths.to_asset_path, build.request.dry_run)
        self._directories = OutputDirectories(self._targets, self._writer)
        self._current_directories = [directory for target in self._targets.all for directory in target.layout]
        self._former_directories = set(self._records.output_directories.values).difference(self._current_directories)
        self._output_files: dict[Layout, list[str]] = {}
        """The listing of each layout that is not verified."""
        self._leftovers: list[Leftover] = []
        self._assembly_files: list[str] = []
        """Those inside output directories."""
        self.project_diagnostics: list[Diagnostic] = []
        """Errors that do not stop generation."""
        self.has_pending_work = False
        """Whether the next save needs a full build too."""

    def run_build(self, suspects: dict[str, SourceFile], check_all_dependents: bool) -> None:
        """`suspects` are sources, by path, whose text and outputs are examined whatever their stat hashes."""
        build = self._build
        self._find_leftovers()
        orphans = [each for each in self._leftovers if each.owner is None and each.target]
        self._exclude_targets_with_missing_sources(orphans)
        self._record_output_directories(self._former_directories)
        if not build.request.dry_run:
            # Before anything is written, so that the next build can clean up after a killed process.
            self._records.save_index()
        removable = [each for each in orphans if each.target and self._can_delete_from(each.target)]
        # First, because after a change of letter case the old and the new name can be the same file.
        delete_leftovers(self._writer, removable)
        build.result.removed += get_removed_class_names(removable)
        self._drop_records_without_source()

        for path, _, owner, _ in self._leftovers:
            if owner and build.includes_target(owner.target):
                build.leftovers.setdefault(owner.stem, []).append(path)
        active = [target for target in self._targets.all if build.includes_target(target)]
        build.compile_stems(
            [stem for target in active for stem in self._find_stale(target, suspects)], check_all_dependents
        )
        owned = [each for each in self._leftovers if each.owner and self._can_delete_from(each.owner.target)]
        remaining = resolve_owned_leftovers(self._writer, owned, self._get_current_record)

        is_all_handled = len(removable) + len(owned) == sum(each.target is not None for each in self._leftovers)
        self.has_pending_work = not is_all_handled or bool(remaining) or has_errors(build.result.diagnostics)
        self._finish_directories(active, [*removable, *owned], remaining)
        self._check_project()

    def delete_outputs(self) -> None:
        self._verified.clear()
        for stem in list(self._records.by_stem):
            self._records.delete_record(stem)
        self._find_leftovers()
        removable = [each for each in self._leftovers if each.target]
        delete_leftovers(self._writer, removable)
        self._release_directories({*self._current_directories, *self._former_directories}, removable)

    def _find_leftovers(self) -> None:
        is_committed = self._targets.config.values["CommitGenerated"]
        for target in self._targets.all:
            layout, state = target.layout, self._verified.get(target.layout)
            if (
                self._build.request.force
                or state is None
                or state[:2] != (get_layout_stat_hashes(layout), is_committed)
            ):
                self._verified.pop(layout, None)
                roots = layout[:1] if is_under(layout.resources, layout.generated) else layout
                self._output_files[layout] = [
                    path
                    for root in roots
                    for path in find_files_recursively(root, SCANNED_SUFFIXES, lister=self._listings)
                ]
        verified_directories = {directory for layout in self._verified for directory in layout}
        paths = {path for path in self._list_all_files() if not path.lower().endswith((SOURCE, *_ASSEMBLY_SUFFIXES))}
        if verified_directories:
            paths = {path for path in paths if path.rpartition("/")[0] not in verified_directories}
        for target in self._targets.all:
            if target.layout in self._output_files:
                paths.difference_update(self._list_valid_files(target))
        if paths:
            self._leftovers = LeftoverFinder(self._targets, self._sources, self._former_directories).find_leftovers(
                paths
            )

    def _list_all_files(self) -> list[str]:
        return [*self._targets.files, *(path for files in self._output_files.values() for path in files)]

    def _list_valid_files(self, target: Target) -> Iterator[str]:
        """Yield the recorded files of the sources whose output was written with the current settings."""
        for path in self._sources.get_files(target):
            source = self._sources.by_path.get(path)
            record = self._records.by_stem.get(source.stem) if source else None
            if record and record.output_key == target.key:
                yield from record.files

    def _exclude_targets_with_missing_sources(self, orphans: list[Leftover]) -> None:
        source_paths = [path for path in dict.fromkeys(self._list_all_files()) if path.lower().endswith(SOURCE)]
        for target in self._targets.all:
            own = [each for each in orphans if each.target is target]
            if errors := find_source_errors(self._targets, self._sources, target, own, source_paths):
                self._build.result.diagnostics += errors
                self._build.blocked.add(target.key)

    def _can_delete_from(self, target: Target) -> bool:
        """Deleting C# reloads the domain, and for a package that waits until Play mode ends."""
        is_deferred = target.is_package and self._build.request.playing
        return self._build.includes_target(target) and self._sources.is_complete and not is_deferred

    def _record_output_directories(self, former_directories: set[str]) -> None:
        self._records.output_directories.replace_values(
            dict.fromkeys([*former_directories, *self._current_directories], True)
        )

    def _drop_records_without_source(self) -> None:
        for stem in self._records.by_stem.keys() - self._sources.by_stem.keys():
            for path in self._records.by_stem[stem].files:
                # The user deleted the file, but perhaps not its .meta.
                if path.endswith(GENERATED) and not os.path.lexists(path) and self._targets.can_write_in(path):
                    with self._writer.report_errors():
                        delete_asset(self._writer, path)
            self._records.delete_record(stem)
            self._build.has_changed_file_lists = True

    def _find_stale(self, target: Target, suspects: dict[str, SourceFile]) -> list[str]:
        build, by_path = self._build, self._sources.by_path
        own = [source for path in self._sources.get_files(target) if (source := by_path.get(path))]
        outputs: OutputCheck = "all"
        if target.layout in self._verified:
            outputs = "loaded" if build.request.imported is None else "none"
        if not suspects:
            return build.find_stale_stems(own, outputs)
        stale = build.find_stale_stems(
            [source for source in own if source.path in suspects], "all", trust_stat_hashes=False
        )
        return stale + build.find_stale_stems([source for source in own if source.path not in suspects], outputs)

    def _get_current_record(self, source: SourceFile) -> Record | None:
        record = self._records.by_stem.get(source.stem)
        if record is None or record.is_write_deferred or source.stem in self._sources.clashing:
            return None
        is_current = record.target_key == record.output_key == source.target.key
        return record if is_current and not has_errors(map(Diagnostic._make, record.diagnostics)) else None

    def _finish_directories(self, active: list[Target], handled: list[Leftover], remaining: list[str]) -> None:
        build = self._build
        self._release_directories(self._former_directories, handled)
        is_committed = self._targets.config.values["CommitGenerated"]
        for target in active:
            layout = target.layout
            listing = self._output_files.get(layout)
            if listing is not None and not build.request.dry_run:
                for directory in layout:
                    remove_temporary_files(directory)
            if listing is not None or build.has_changed_file_lists:
                self._update_gitignores(target, remaining)
                self._directories.update_directories(target)
            if listing is not None:
                assembly_files = [path for path in listing if path.lower().endswith(_ASSEMBLY_SUFFIXES)]
            else:
                assembly_files = self._verified.pop(layout).assembly_files
            self._assembly_files += assembly_files
            if not self.has_pending_work and not has_errors(build.result.diagnostics):
                self._verified[layout] = VerifiedLayout(get_layout_stat_hashes(layout), is_committed, assembly_files)

    def _update_gitignores(self, target: Target, remaining: list[str]) -> None:
        """Listing every file is a tenth of a build with nothing to do, so the cache records when it is unnecessary."""

        def get_state() -> list[int]:
            stat_hashes = (get_stat_hash(f"{directory}/.gitignore") for directory in target.layout)
            return [self._targets.config.values["CommitGenerated"], *stat_hashes]

        build, states = self._build, self._records.gitignore_states
        if (
            target.is_package
            or build.has_changed_file_lists
            or self._leftovers
            or states.values.get(target.layout.generated) != get_state()
        ):
            self._directories.update_gitignores(target, chain(list_recorded_files(build, target), remaining))
            if not target.is_package:
                states.replace_values(
                    {} if has_errors(build.result.diagnostics) else {target.layout.generated: get_state()}
                )

    def _release_directories(self, directories: set[str], handled: list[Leftover]) -> None:
        """Clean up `directories` and those of `handled`, unless they are in use or still hold generated files."""
        emptied = {each.path.rpartition("/")[0] for each in handled}.difference(self._current_directories)
        deleted, to_asset_path = set(self._build.result.deleted), self._targets.paths.to_asset_path
        occupied = {each.path.rpartition("/")[0] for each in self._leftovers if to_asset_path(each.path) not in deleted}
        self._directories.release_directories(filter(self._targets.can_write_in, (directories | emptied) - occupied))
        if directories:
            self._record_output_directories(self._former_directories & occupied)

    def _check_project(self) -> None:
        paths = self._targets.paths
        assembly_files = [path for path in self._targets.files if path.lower().endswith(_ASSEMBLY_SUFFIXES)]
        assemblies = Assemblies(paths, [*assembly_files, *self._assembly_files])
        for target in self._targets.all:
            if self._sources.get_files(target):
                self.project_diagnostics += assemblies.check_output_directory(
                    target.layout.generated, target.settings_path
                )
        for path, origin, _, owning_target in self._leftovers:
            if (
                owning_target is None
                and path.endswith(CODE)
                and (source := self._sources.by_class.get(origin.class_name))
            ):
                duplicate = DUPLICATE_CLASS.create_diagnostic(
                    source.asset_path, name=origin.class_name, others=paths.to_asset_path(path)
                )
                self.project_diagnostics.append(duplicate)
        if self._build.request.check_references:
            from bridge.projects.unity.references import check_references

            self.project_diagnostics += check_references(
                self._targets, self._sources, self._records, assemblies, is_strict=self._build.request.dry_run
            )
