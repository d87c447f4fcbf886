"""A Unity project, or a package by itself."""

import os
from collections.abc import Collection, Iterable
from typing import Any

from xxhash import xxh3_64_hexdigest

from bridge.diagnostics import Diagnostic
from bridge.projects.index import ListingCache
from bridge.projects.paths import is_under, join_path, to_absolute_path
from bridge.projects.results import BuildRequest, BuildResult
from bridge.projects.unity.building import Build
from bridge.projects.unity.directories import OutputDirectories
from bridge.projects.unity.file_names import ASSEMBLY_DEFINITION, ASSEMBLY_REFERENCE, META, SOURCE, split_generated_name
from bridge.projects.unity.full_build import FullBuild, VerifiedLayout, get_layout_stat_hashes, list_recorded_files
from bridge.projects.unity.library import ComponentCache, RefreshingComponentCache, TargetLibrary
from bridge.projects.unity.packages import AssetPaths, Package, find_packages, read_package
from bridge.projects.unity.records import Records
from bridge.projects.unity.settings import CONFIG_NAME, DESCRIPTOR_NAME
from bridge.projects.unity.sources import SourceFile, Sources, SourcesByStem, find_files
from bridge.projects.unity.targets import Layout, Target, Targets
from bridge.projects.writer import Writer
from bridge.sharq.results import Options

_SETTINGS_NAMES = (CONFIG_NAME, DESCRIPTOR_NAME, "package.json", "packages/manifest.json")
_INPUT_SUFFIXES = (SOURCE, ASSEMBLY_DEFINITION, ASSEMBLY_REFERENCE, *(f"/{name}" for name in _SETTINGS_NAMES))


def _get_user_cache_directory(root: str) -> str:
    base_directory = (
        os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    )
    return f"{to_absolute_path(base_directory)}/uibridge/packages/{xxh3_64_hexdigest(os.fsencode(root))}"


class UnityProject:
    def __init__(self, root: str, is_package: bool = False) -> None:
        self.root = root
        self.is_package = is_package
        self.cache_directory = _get_user_cache_directory(root) if is_package else join_path(root, "Library/uibridge")
        self.packages: list[Package] | None = None
        """The packages that the editor reported. If None, they are read from disk."""
        self._listings = ListingCache()
        self._scanned: tuple[Targets, Sources] | None = None
        self._records: Records | None = None
        self._component_cache: RefreshingComponentCache | None = None
        self._needs_full_build = True
        self._reported: set[Diagnostic] = set()
        """The diagnostics about the project as a whole, from the last full build."""
        self._checked_sources: Sources | None = None
        self._verified: dict[Layout, VerifiedLayout] = {}

    @property
    def records(self) -> Records:
        if self._records is None:
            self._records = Records(self.cache_directory, self.root)
        return self._records

    @property
    def targets(self) -> Targets:
        return (self._scanned or self.scan_sources())[0]

    @property
    def sources(self) -> Sources:
        return (self._scanned or self.scan_sources())[1]

    @property
    def settings(self) -> dict[str, Any]:
        return self.targets.config.values

    def scan_sources(self) -> tuple[Targets, Sources]:
        """Read the settings and list the sources again."""
        if self.is_package:
            packages = [read_package(self.root)]
        else:
            packages = find_packages(self.root) if self.packages is None else self.packages
        targets = Targets(AssetPaths(self.root, packages), self._listings, self.is_package)
        unreadable: dict[str, OSError] = {}
        links: list[str] = []
        files = find_files(targets, self._listings, unreadable, links)
        old = self._scanned
        if old and old[0].all == targets.all and old[1].files == files and old[1].is_complete and not unreadable:
            sources = old[1]
        else:
            sources, self._component_cache = Sources(targets, files, unreadable), None
            self._needs_full_build, self._verified = True, {}
        sources.links = links
        self._scanned = targets, sources
        return self._scanned

    def to_disk_path(self, asset_path: str) -> str:
        return self.targets.paths.to_disk_path(asset_path)

    def load_compiler(self) -> None:
        from bridge.projects.unity.compiling import warm_compiler

        warm_compiler(TargetLibrary(ComponentCache([], SourcesByStem(), self.records.by_stem), None))

    def build_outputs(self, request: BuildRequest) -> BuildResult:
        if self.records.are_outdated:
            self._discard_state()
        saved = None if request.paths is None or self._needs_full_build else self._find_saved_sources(request.paths)
        try:
            build = self._build_all(request) if saved is None else self._build_saved(request, saved)
            if build.has_vanished_source:
                build = self._build_all(request, after=build)
        except BaseException:
            self._discard_state()
            raise
        if request.dry_run:
            self._discard_state()
        else:
            self.records.save_index()
        result = build.result
        result.sources, result.compiled = len(self.sources.by_path), len(build.compiled)
        result.written, result.deleted = list(dict.fromkeys(result.written)), list(dict.fromkeys(result.deleted))
        return result

    def _discard_state(self) -> None:
        self._records = self._component_cache = self._checked_sources = None
        self._needs_full_build, self._verified = True, {}

    def _find_saved_sources(self, paths: Iterable[str]) -> dict[SourceFile, bool] | None:
        """Return the known components that `paths` affect, each with whether its source is what changed.

        Return None if a file or directory was added or removed, which requires a full build.
        """
        sources = self.sources
        saved: dict[SourceFile, bool] = {}
        for path in paths:
            if source := sources.by_path.get(path):
                if source.stem in sources.clashing or not os.path.isfile(path):
                    return None
                saved[source] = True
            elif self.is_input(path):
                return None
            elif owner := self._find_output_owner(path):
                saved.setdefault(owner, False)
            elif self._can_change_structure(path):
                return None
        return saved

    def _find_output_owner(self, path: str) -> SourceFile | None:
        """Return the component whose record lists `path`, or the file that `path` is the `.meta` of."""
        path = path.removesuffix(META)
        if parts := split_generated_name(path):
            for target in self.targets.all:
                stem = f"{target.layout.generated}/{parts[0]}"
                if (record := self.records.by_stem.get(stem)) and path in record.files:
                    return self.sources.by_stem.get(stem)
        return None

    def _can_change_structure(self, path: str) -> bool:
        """Return whether `path` is an unrecorded output, a directory, or was a directory that mattered."""
        if path.endswith(META):
            return False
        if split_generated_name(path) is not None:
            return os.path.lexists(path)
        if os.path.lexists(path):
            return not os.path.isfile(path)
        targets = self.targets
        known = [*targets.skipped, *(each for t in targets.all for each in (t.root_directory, *t.sources, *t.layout))]
        return any(is_under(each, path) for each in known) or self._find_target(path) is not None

    def _build_saved(self, request: BuildRequest, saved: dict[SourceFile, bool]) -> Build:
        """Unless a component gains or loses a file, the cost does not depend on the size of the project."""
        build = Build(self.targets, self.sources, self.records, request)
        included = [source for source in saved if build.includes_target(source.target)]
        layouts = self._verified.keys() & {source.target.layout for source in included}
        unchanged = [
            layout for layout in layouts if self._verified[layout].stat_hashes == get_layout_stat_hashes(layout)
        ]
        build.compile_stems(
            build.find_stale_stems(included, "all", trust_stat_hashes=False), check_all_dependents=False
        )
        if build.has_changed_file_lists:
            directories = OutputDirectories(
                self.targets, Writer(build.result, self.targets.paths.to_asset_path, request.dry_run)
            )
            for target in {self.sources.by_stem[stem].target for stem in build.compiled}:
                directories.update_gitignores(target, list_recorded_files(build, target))
                directories.update_directories(target)
        for layout in unchanged:
            self._verified[layout] = self._verified[layout]._replace(stat_hashes=get_layout_stat_hashes(layout))
        build.report_diagnostics({source.stem: None for source in included if saved[source]} | build.compiled)
        return build

    def _build_all(self, request: BuildRequest, after: Build | None = None) -> Build:
        named = set(request.paths or ())
        for path in named:
            self._listings.invalidate_directory(path.rpartition("/")[0])
        if request.force or after:
            self._listings = ListingCache()
        targets, sources = self.scan_sources()
        build = Build(targets, sources, self.records, request)
        if not targets.are_usable:
            build.result.diagnostics += targets.diagnostics
            self._needs_full_build = True
            return build
        if after:
            build.result, build.compiled = after.result, after.compiled
            build.result.diagnostics.clear()
        suspects = {path: sources.by_path[path] for path in named if path in sources.by_path}
        for path in (*named, *(request.imported or ())):
            if owner := self._find_output_owner(path):
                suspects[owner.path] = owner
            elif split_generated_name(path) or path.lower().endswith(SOURCE):
                # The stat hash of an output directory does not cover its subdirectories.
                self._verified = {key: state for key, state in self._verified.items() if not is_under(path, key[0])}
        full_build = FullBuild(build, self._listings, self._verified)
        # After a build, dependents match their dependencies until the set of sources changes.
        full_build.run_build(suspects, check_all_dependents=self._checked_sources is not sources)
        has_built_all_dependents = all(each.is_watched or not each.is_in_assets for each in targets.all)
        self._checked_sources = sources if has_built_all_dependents and not build.blocked else None
        self._needs_full_build = full_build.has_pending_work
        self._report_diagnostics(build, None if request.paths is None else named, full_build.project_diagnostics)
        return build

    def _report_diagnostics(
        self, build: Build, named: Collection[str] | None, project_diagnostics: list[Diagnostic]
    ) -> None:
        """A full build reports everything. After a change, diagnostics about other files are not repeated."""
        sources = self.sources
        current = [*self.targets.diagnostics, *sources.diagnostics, *project_diagnostics]
        for diagnostic in current:
            if named is None or diagnostic not in self._reported or self.to_disk_path(diagnostic.path) in named:
                build.result.diagnostics.append(diagnostic)
        self._reported = set(current)
        if named is None:
            build.report_diagnostics(sources.by_stem)
            return
        build.report_diagnostics(
            {sources.by_path[path].stem: None for path in sorted(named) if path in sources.by_path} | build.compiled
        )
        for path in sorted(named):
            if path.lower().endswith(SOURCE) and self._find_target(path) is None and os.path.isfile(path):
                asset_path = self.targets.paths.to_asset_path(path)
                text = f"{asset_path} is not compiled, because it is outside every source directory."
                build.result.log.append(("warning", text))

    def delete_outputs(self) -> BuildResult:
        targets, sources = self.scan_sources()
        build = Build(targets, sources, self.records, BuildRequest())
        build.result.diagnostics += targets.diagnostics
        if targets.are_usable:
            FullBuild(build, self._listings, self._verified).delete_outputs()
            self.records.save_index()
        self._discard_state()
        return build.result

    def is_input(self, path: str) -> bool:
        return path.lower().endswith(_INPUT_SUFFIXES)

    def get_watch_paths(self) -> dict[str, bool]:
        targets = self.targets
        roots = [] if self.is_package else [targets.paths.assets, join_path(self.root, "Packages")]
        # Any of these can be a link, or lie behind one.
        roots += [
            *targets.skipped,
            *(each for target in targets.all for each in (target.root_directory, *target.sources)),
        ]
        roots += [*(package.directory for package in targets.paths.packages), *self.sources.links]
        # A package that contains the project also contains its Library, which changes constantly.
        return {root: self.is_package or not is_under(self.root, root) for root in roots}

    def _find_target(self, path: str) -> Target | None:
        if source := self.sources.by_path.get(path):
            return source.target
        return next((each for each in reversed(self.targets.all) if any(is_under(path, s) for s in each.sources)), None)

    def get_compile_context(self, file: str | os.PathLike[str]) -> tuple[str, Options, TargetLibrary]:
        """Return the asset path, options and library for compiling `file`, saved or not. Nothing is written."""
        path = to_absolute_path(file)
        target = self._find_target(path)
        if self._component_cache is None:
            self._component_cache = RefreshingComponentCache(
                self.targets.all, self.sources.by_stem, self.records.by_stem
            )
        options = target.options if target else Options()
        return self.targets.paths.to_asset_path(path), options, TargetLibrary(self._component_cache, target)
