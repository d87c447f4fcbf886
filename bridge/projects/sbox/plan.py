"""Determines which documents are written and which files are obsolete, before any file changes."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from bridge.catalogue import sbox as messages
from bridge.diagnostics import Diagnostic
from bridge.projects.paths import is_really_inside, is_under, join_path, to_absolute_path
from bridge.projects.sbox.code_files import CodeFile
from bridge.projects.sbox.disk import Disk, ExistingFile
from bridge.projects.sbox.documents import Output
from bridge.projects.sbox.layout import OUTPUT_SUFFIXES, PREVIEWS, SIDECAR_SUFFIX, is_game_code
from bridge.projects.sbox.manifest import Entry, Manifest, Manifests
from bridge.projects.sbox.scan import is_in_library
from bridge.sui.analysis.project import Library
from bridge.sui.results import Interface


class Job(NamedTuple):
    """A valid document and its output."""

    interface: Interface
    output_directory: str
    outputs: list[Output]

    @property
    def owner(self) -> str:
        return self.interface.id.casefold()

    def get_output_paths(self) -> list[str]:
        return [f"{self.output_directory}/{output.name}" for output in self.outputs]


class TrackedFile(NamedTuple):
    """A manifest entry and the file at its path. For a file that no manifest lists, the entry has no hash."""

    manifest: Manifest | None
    entry: Entry
    existing: ExistingFile | None
    reason_to_keep: str | None

    @property
    def owner(self) -> str:
        return self.entry.owner.casefold()


def inspect_entry(manifest: Manifest, entry: Entry, disk: Disk) -> TrackedFile:
    """Users can edit a manifest, so `entry` is trusted only if the file's location and header agree with it."""
    path = to_absolute_path(os.path.join(manifest.directory, entry.path.replace("\\", "/").replace("\0", "")))
    if not (
        is_really_inside(os.path.dirname(path), manifest.directory) and is_really_inside(manifest.directory, disk.root)
    ):
        return TrackedFile(manifest, entry, None, messages.OUTSIDE_OUTPUT_REASON)
    existing = disk.read_existing_file(path)
    if existing is None:
        reason = None
    elif _is_user_file(path):
        reason = messages.USER_FILE_REASON
    else:
        reason = None if existing.owner == entry.owner.casefold() else messages.OTHER_HEADER_REASON
    return TrackedFile(manifest, entry, existing, reason)


def _is_user_file(path: str) -> bool:
    name = path.lower()
    return not name.endswith(OUTPUT_SUFFIXES) or name.endswith((SIDECAR_SUFFIX.lower(), ".partial.cs"))


def _is_duplicate_output(existing: ExistingFile, class_name: str) -> bool:
    """Whether `existing` is a file of the class `class_name`, and not one that a user derived from it."""
    names = [f"{class_name}{view}.razor{end}" for view in ("", "Panel") for end in ("", ".scss")] + [f"{class_name}.cs"]
    has_generated_name = os.path.basename(existing.path).lower() in map(str.lower, names)
    return has_generated_name or f" class {class_name} : ".encode() in (existing.data or b"")


class WritePlan:
    """`jobs` are sorted with children before their parents, and keep that order."""

    def __init__(self, jobs: list[Job], library: Library, disk: Disk, code_files: Mapping[str, CodeFile]) -> None:
        self.jobs = {job.owner: job for job in jobs}
        self.obsolete: list[TrackedFile] = []
        self._library = library
        self._disk = disk
        self._get_canonical_path = disk.resolver.get_canonical_path
        self._code_files = code_files
        self._library_owners = {file.owner for path, file in code_files.items() if is_in_library(path)}
        self._jobs_by_path: defaultdict[str, list[Job]] = defaultdict(list)
        for job in jobs:
            for path in job.get_output_paths():
                self._jobs_by_path[self._get_canonical_path(path)].append(job)

    def find_obsolete(self, manifests: Manifests, is_orphaned: Callable[[Manifest, str], bool]) -> None:
        """Add the files that valid documents no longer generate, and the managed files of deleted documents."""
        for manifest in manifests.list_manifests():
            for entry in manifest.entries:
                owner = entry.owner.casefold()
                if job := self.jobs.get(owner):
                    if (
                        manifest.directory == job.output_directory
                        and f"{job.output_directory}/{entry.path}" in job.get_output_paths()
                    ):
                        continue
                    tracked = inspect_entry(manifest, entry, self._disk)
                    # An old entry can resolve to a current file through a link or a different letter case.
                    is_current = tracked.existing and job in self._jobs_by_path.get(
                        self._get_canonical_path(tracked.existing.path), ()
                    )
                    self.obsolete.append(
                        tracked._replace(existing=None, reason_to_keep=None) if is_current else tracked
                    )
                elif is_orphaned(manifest, owner):
                    tracked = inspect_entry(manifest, entry, self._disk)
                    if tracked.existing is None or tracked.existing.is_managed or tracked.reason_to_keep:
                        self.obsolete.append(tracked)

    def find_unlisted_copies(self) -> None:
        """Add output that was moved or copied, or whose manifest is missing. Call this after `find_obsolete`."""
        known = {old.existing.path for old in self.obsolete if old.existing}
        known.update(path for job in self.jobs.values() for path in job.get_output_paths())
        for relative_path, file in self._code_files.items():
            job, path = self.jobs.get(file.owner or ""), join_path(self._disk.root, relative_path)
            if job is None or path in known or job in self._jobs_by_path.get(self._get_canonical_path(path), ()):
                continue
            if is_in_library(relative_path) or is_under(relative_path, PREVIEWS) or not is_game_code(relative_path):
                continue
            if (
                _is_user_file(path)
                or not (existing := self._disk.read_existing_file(path))
                or existing.owner != job.owner
            ):
                continue
            if _is_duplicate_output(existing, job.interface.class_name):
                self.obsolete.append(TrackedFile(None, Entry(0, relative_path, "", job.owner), existing, None))
            else:
                self._disk.result.diagnostics.append(
                    messages.UNLISTED_OUTPUT.create_diagnostic(relative_path, document=job.interface.path)
                )

    def drop_blocked(self, check_owners: bool) -> None:
        """Drop each job with a conflict or a failed child. Its old files are then kept, which can block other jobs."""
        while True:
            freed = {
                self._get_canonical_path(old.existing.path)
                for old in self.obsolete
                if old.existing and not old.reason_to_keep
            }
            dropped = set()
            for job in list(self.jobs.values()):
                if errors := [*self._find_conflicts(job, freed, check_owners), *self.find_missing_children(job)]:
                    self._disk.result.diagnostics += errors
                    dropped.add(job.owner)
                    del self.jobs[job.owner]
            if not dropped:
                return
            self.obsolete = [old for old in self.obsolete if old.owner not in dropped]

    def find_missing_children(self, job: Job) -> Iterator[Diagnostic]:
        for child in self._library.get_children(job.interface):
            if not is_in_library(child.path):
                if child.id.casefold() not in self.jobs:
                    yield messages.CHILD_NOT_BUILT.create_diagnostic(job.interface.path, child=child.path)
            elif child.id.casefold() not in self._library_owners:
                library = "/".join(child.path.split("/")[:2])
                yield messages.LIBRARY_NOT_BUILT.create_diagnostic(
                    job.interface.path, child=child.path, library=library
                )

    def _find_conflicts(self, job: Job, freed: set[str], check_owners: bool) -> Iterator[Diagnostic]:
        for path, output in zip(job.get_output_paths(), job.outputs, strict=True):
            if output.text is None:
                continue
            existing = self._disk.read_existing_file(path)
            if existing and existing.owner == job.owner:
                continue
            other_documents = [
                other.interface.path for other in self._jobs_by_path[self._get_canonical_path(path)] if other is not job
            ]
            if existing and check_owners and self._get_canonical_path(existing.path) not in freed:
                reason = describe_owner(existing, self._library)
            elif other_documents:
                reason = messages.SHARED_OUTPUT_REASON.format(path=other_documents[0])
            else:
                continue
            yield messages.OUTPUT_CONFLICT.create_diagnostic(
                job.interface.path, output=self._disk.to_display_path(path), reason=reason
            )


def describe_owner(existing: ExistingFile, library: Library) -> str:
    if existing.data is None:
        return messages.NOT_A_FILE_REASON
    if existing.owner is None:
        return messages.NO_HEADER_REASON
    if owner := library.find_interface(existing.owner):
        return messages.OTHER_DOCUMENT_REASON.format(path=owner.path)
    return messages.UNKNOWN_DOCUMENT_REASON.format(id=existing.owner)
