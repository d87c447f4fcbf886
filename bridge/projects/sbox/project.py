"""An s&box project: a directory with a `.sbproj` file."""

import os
from functools import partial
from importlib import import_module

from bridge.catalogue.build import BAD_FILE_NAME, BROKEN_LINK, UNREADABLE
from bridge.catalogue.sbox import DESIGNER_OUTPUT_REPLACED, SHARQ_NOT_COMPILED, UNUSED_SIDECAR
from bridge.projects.cache import Cache
from bridge.projects.paths import is_under, join_path, resolve_setting_path
from bridge.projects.results import BuildError, BuildRequest, BuildResult, create_internal_error
from bridge.projects.sbox import layout
from bridge.projects.sbox.cache import open_cache
from bridge.projects.sbox.code_files import scan_code_files
from bridge.projects.sbox.disk import Disk, ExistingFile
from bridge.projects.sbox.documents import SourceDocument, prune_document_entries, read_library_interface
from bridge.projects.sbox.game_namespace import find_hidden_game_uses
from bridge.projects.sbox.library import create_library
from bridge.projects.sbox.manifest import Manifest, Manifests
from bridge.projects.sbox.plan import Job, WritePlan, inspect_entry
from bridge.projects.sbox.scan import ProjectScan, is_in_library, to_printable_path
from bridge.projects.sbox.source_diagnostics import get_source_diagnostics
from bridge.projects.sbox.support import RuntimeFiles
from bridge.projects.sbox.writing import (
    archive_obsolete_files,
    get_sidecar_path,
    report_build_errors,
    write_document,
    write_preview,
)
from bridge.sui.analysis.project import Library

_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".tga", ".bmp", ".tif", ".psd", ".vtex")


class SboxProject:
    def __init__(self, root: str) -> None:
        self.root = root
        self.cache_directory = join_path(root, layout.CACHE)
        self._cache: Cache | None = None

    def to_disk_path(self, display_path: str) -> str:
        return resolve_setting_path(self.root, display_path)

    def get_watch_paths(self) -> dict[str, bool]:
        return {self.root: True}

    def is_input(self, path: str) -> bool:
        return path.lower().endswith((".sui", ".sharq", *_IMAGE_SUFFIXES))

    def load_compiler(self) -> None:
        import_module("bridge.sui.compiler")

    def build_outputs(self, request: BuildRequest) -> BuildResult:
        """Documents depend on each other, so any change checks them all. Only those affected are compiled."""
        if request.paths is not None and not any(map(self._affects_build, request.paths)):
            return BuildResult()
        build = self._create_build(request)
        build.run_build()
        if not request.dry_run:
            build.cache.save_changes()
        return build.result

    def delete_outputs(self) -> BuildResult:
        build = self._create_build(BuildRequest())
        build.delete_outputs()
        return build.result

    def _create_build(self, request: BuildRequest) -> _Build:
        self._cache = self._cache or open_cache(self.root)
        return _Build(self.root, self._cache, request)

    def _affects_build(self, path: str) -> bool:
        """A path that no longer exists may have been a directory."""
        if "/." in f"/{layout.to_relative_path(self.root, path)}":
            return False
        is_directory = not os.path.isfile(path)
        return is_directory or self.is_input(path) or path.lower().endswith(layout.OUTPUT_SUFFIXES)


class _Build:
    def __init__(self, root: str, cache: Cache, request: BuildRequest) -> None:
        self.root = root
        self.cache = cache
        self.request = request
        self.result = BuildResult()
        self.disk = Disk(root, self.result, request.dry_run)
        self.scan = ProjectScan(root)
        self.code_files = scan_code_files(root, self.scan, cache)
        self.support = RuntimeFiles(self.code_files, self.disk)
        self.sources: list[SourceDocument] = []
        self.are_all_ids_known = not self.scan.unreadable
        """If false, output without a document may belong to a document that could not be read."""

    def run_build(self) -> None:
        self._read_sources()
        interfaces = [source.interface for source in self.sources if source.interface]
        read_interface = partial(read_library_interface, self.disk.resolver, self.cache)
        library = create_library(interfaces, read_interface, self.disk.resolver, self.scan, self.code_files)
        plan = WritePlan(self._compile_sources(library), library, self.disk, self.code_files)
        self.result.diagnostics += find_hidden_game_uses(self.root, interfaces, self.code_files, self.cache)
        if self.request.preview:
            plan.drop_blocked(check_owners=False)
            self._write_jobs(plan, None)
        else:
            manifests = self._load_manifests([job.output_directory for job in plan.jobs.values()])
            self._write_final(plan, library, manifests)
        with report_build_errors(self.disk):
            self._remove_stale_previews(plan, library)
        with report_build_errors(self.disk):
            self.support.remove_unused_files(
                is_needed=bool(self.scan.documents) or not self.are_all_ids_known or self._has_output()
            )
        with report_build_errors(self.disk):
            self.disk.ignore_backups_in_git()
        prune_document_entries(self.cache, self.request.preview, {*self.scan.documents, *self.scan.library_documents})

    def delete_outputs(self) -> None:
        """Remove what uibridge generated. The designer's files and the sidecars stay."""
        manifests = self._load_manifests([]).list_manifests()
        listed = [inspect_entry(manifest, entry, self.disk) for manifest in manifests for entry in manifest.entries]
        archive_obsolete_files(
            [each for each in listed if each.existing is None or each.existing.is_managed], self.disk
        )
        self.result.diagnostics = [each for each in self.result.diagnostics if each.severity != "info"]
        with report_build_errors(self.disk):
            for preview in self._find_previews():
                self.disk.delete_file(preview.path)
        with report_build_errors(self.disk):
            self.support.remove_unused_files(is_needed=False)
        with report_build_errors(self.disk):
            self.disk.ignore_backups_in_git()

    def _has_output(self) -> bool:
        """Whether a view that uibridge generated remains. One may have been copied here without its document."""
        paths = (path for path, file in self.code_files.items() if file.is_managed and path.lower().endswith(".razor"))
        return any(not is_in_library(path) and path not in self.result.deleted for path in paths)

    def _read_sources(self) -> None:
        diagnostics = self.result.diagnostics
        for directory, error in self.scan.unreadable.items():
            diagnostics.append(
                UNREADABLE.create_diagnostic(self.disk.to_display_path(directory), reason=error.strerror)
            )
        for path in self.scan.documents:
            try:
                if to_printable_path(path) != path:
                    raise BuildError(BAD_FILE_NAME.create_diagnostic(to_printable_path(path)))
                self.sources.append(
                    SourceDocument(self.disk.resolver, path, self.cache, self.request.preview, self.request.force)
                )
                self.are_all_ids_known &= self.sources[-1].interface is not None
            except Exception as error:
                self._report_exception(path, error)
        diagnostics += [SHARQ_NOT_COMPILED.create_diagnostic(to_printable_path(path)) for path in self.scan.sharq_files]
        self.result.sources = len(self.scan.documents)

    def _report_exception(self, path: str, error: Exception) -> None:
        """A missing file gets no diagnostic: it is being saved or deleted, and another build follows."""
        self.are_all_ids_known = False
        if isinstance(error, BuildError):
            self.result.diagnostics.append(error.diagnostic)
        elif not isinstance(error, FileNotFoundError):
            self.result.diagnostics.append(create_internal_error(path, error))
        elif os.path.islink(join_path(self.root, path)):
            self.result.diagnostics.append(BROKEN_LINK.create_diagnostic(path))

    def _compile_sources(self, library: Library) -> list[Job]:
        jobs = {}
        for done_count, source in enumerate(self.sources, 1):
            try:
                self.result.compiled += source.compile_if_stale(library, self.disk)
            except Exception as error:
                self._report_exception(source.path, error)
                continue
            self.result.diagnostics += get_source_diagnostics(source, self.scan, self.root)
            if source.interface and source.output_directory and source.outputs:
                jobs[source.path] = Job(source.interface, source.output_directory, source.outputs)
            if self.request.progress:
                self.request.progress(done_count, len(self.sources))
        return [jobs[interface.path] for interface in library.sort_by_dependency() if interface.path in jobs]

    def _load_manifests(self, output_directories: list[str]) -> Manifests:
        """A library's manifests are skipped, unless one of `output_directories` is in that library."""
        directories = (
            join_path(self.root, path).rpartition("/")[0] for path in self.scan.code if not is_in_library(path)
        )
        return Manifests([*directories, *output_directories], self.disk)

    def _write_final(self, plan: WritePlan, library: Library, manifests: Manifests) -> None:
        # An invalid document must not make output obsolete, even if its id has changed.
        all_are_valid = self.are_all_ids_known and self.result.ok

        def is_orphaned(manifest: Manifest, owner: str) -> bool:
            return (
                all_are_valid
                and library.find_own_interface(owner) is None
                and not is_in_library(self.disk.to_display_path(manifest.path))
            )

        plan.find_obsolete(manifests, is_orphaned)
        plan.find_unlisted_copies()
        plan.drop_blocked(check_owners=True)
        self._write_jobs(plan, manifests)
        archive_obsolete_files(
            [old for old in plan.obsolete if old.owner in plan.jobs or not library.find_own_interface(old.owner)],
            self.disk,
        )
        if self.are_all_ids_known:
            self._warn_about_sidecars()

    def _write_jobs(self, plan: WritePlan, manifests: Manifests | None) -> None:
        """Write the jobs of `plan`, and remove those that fail from it."""
        try:
            if plan.jobs:
                self.support.write_files()
        except BuildError as error:
            self.result.diagnostics.append(error.diagnostic)
            plan.jobs.clear()
        for job in list(plan.jobs.values()):
            try:
                for diagnostic in plan.find_missing_children(job):
                    raise BuildError(diagnostic)
                if manifests is None:
                    write_preview(job, self.disk)
                elif write_document(job, manifests.get_manifest(job.output_directory, job.interface.id), self.disk):
                    self._report_ownership(job)
            except BuildError as error:
                self.result.diagnostics.append(error.diagnostic)
                del plan.jobs[job.owner]

    def _report_ownership(self, job: Job) -> None:
        """Report once per project that uibridge replaces the designer's output."""
        notices = self.cache.open_table("notice", bool, version="1")
        if not self.request.dry_run and DESIGNER_OUTPUT_REPLACED.code not in notices.values:
            notices.set_value(DESIGNER_OUTPUT_REPLACED.code, True)
            self.result.diagnostics.append(DESIGNER_OUTPUT_REPLACED.create_diagnostic(job.interface.path))

    def _warn_about_sidecars(self) -> None:
        in_use = {
            self.disk.to_display_path(get_sidecar_path(source.output_directory, source.interface.view_name)).lower()
            for source in self.sources
            if source.output_directory and source.interface
        }
        remaining = {path.lower() for path in set(self.scan.code).difference(self.result.deleted)}
        for path in self.scan.code:
            view = path[: -len(layout.SIDECAR_SUFFIX)]
            is_sidecar = path.endswith(layout.SIDECAR_SUFFIX) and not is_in_library(path)
            if is_sidecar and path.lower() not in in_use and f"{view.lower()}.razor" not in remaining:
                self.result.diagnostics.append(UNUSED_SIDECAR.create_diagnostic(path, view=os.path.basename(view)))

    def _find_previews(self) -> list[ExistingFile]:
        """Return the managed previews. The designer's are in the same directory, and are kept."""
        paths = [join_path(self.root, path) for path in self.scan.code if is_under(path, layout.PREVIEWS)]
        return [existing for existing in map(self.disk.read_existing_file, paths) if existing and existing.is_managed]

    def _remove_stale_previews(self, plan: WritePlan, library: Library) -> None:
        for preview in self._find_previews():
            job = plan.jobs.get(preview.owner or "") if self.request.preview else None
            is_orphaned = self.are_all_ids_known and library.find_own_interface(preview.owner or "") is None
            if is_orphaned or (job and preview.path not in job.get_output_paths()):
                self.disk.delete_file(preview.path)
