"""Executes a `WritePlan`, in an order that lets the next build recover if the process is killed at any point."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bridge.catalogue.sbox import EDITS_REPLACED, OBSOLETE_KEPT, OBSOLETE_MOVED
from bridge.projects.results import BuildError
from bridge.projects.sbox.disk import Disk, ExistingFile
from bridge.projects.sbox.documents import Output
from bridge.projects.sbox.layout import SIDECAR_SUFFIX
from bridge.projects.sbox.manifest import Entry, Manifest
from bridge.projects.sbox.plan import Job, TrackedFile
from bridge.sui.emit.support import create_sidecar_text
from bridge.sui.results import FileKind


@contextmanager
def report_build_errors(disk: Disk) -> Iterator[None]:
    """Report a `BuildError` as a diagnostic, so that it ends one step and not the build."""
    try:
        yield
    except BuildError as error:
        disk.result.diagnostics.append(error.diagnostic)


def write_preview(job: Job, disk: Disk) -> None:
    for path, output in _get_pending_outputs(job):
        _replace_output(path, disk.read_existing_file(path), output.text or "", output.sha256, disk)


def _get_pending_outputs(job: Job) -> list[tuple[str, Output]]:
    """The sheet comes first. The Razor file starts a compile, and its view loads the sheet as soon as it exists."""
    pending = [
        (path, output)
        for path, output in zip(job.get_output_paths(), job.outputs, strict=True)
        if output.text is not None
    ]
    return sorted(pending, key=lambda pair: pair[1].kind != FileKind.SCSS)


def write_document(job: Job, manifest: Manifest, disk: Disk) -> bool:
    """Return whether a file that the designer generated was replaced."""
    interface = job.interface
    entries = [Entry(output.kind, output.name, output.sha256, interface.id) for output in job.outputs]
    current = {(job.owner, entry.path) for entry in entries}
    hashes = {(entry.owner.casefold(), entry.path): entry.sha256 for entry in manifest.entries}
    outputs = _get_pending_outputs(job)
    old_files = [disk.read_existing_file(path) for path, _ in outputs]

    edited = []
    for (_, output), old in zip(outputs, old_files, strict=True):
        if old and old.sha256 != output.sha256:
            backup = disk.back_up_file(old, interface.name)
            if old.is_managed and hashes.get((job.owner, output.name), old.sha256) != old.sha256:
                edited.append(EDITS_REPLACED.create_diagnostic(disk.to_display_path(old.path), backup=backup))

    # The sidecar comes first: the engine drops a whole sheet whose import is missing.
    _create_sidecar(job, disk)
    # New files are listed before they are written, so that a killed build leaves no unlisted file.
    manifest.save_entries(
        manifest.entries + [entry for entry in entries if (job.owner, entry.path) not in hashes], disk
    )
    for (path, output), old in zip(outputs, old_files, strict=True):
        _replace_output(path, old, output.text or "", output.sha256, disk)
    others = [entry for entry in manifest.entries if (entry.owner.casefold(), entry.path) not in current]
    manifest.save_entries(sorted(others + entries, key=lambda entry: entry.owner), disk)
    if not disk.dry_run:
        disk.result.diagnostics += edited
    return any(old and old.owner == job.owner and not old.is_managed for old in old_files)


def get_sidecar_path(directory: str, view_name: str) -> str:
    return f"{directory}/{view_name}{SIDECAR_SUFFIX}"


def _create_sidecar(job: Job, disk: Disk) -> None:
    path = get_sidecar_path(job.output_directory, job.interface.view_name)
    if disk.find_path_ignoring_case(path) is None and not os.path.lexists(path):
        disk.write_file(path, create_sidecar_text(job.interface.view_name))


def _replace_output(path: str, old: ExistingFile | None, text: str, sha256: str, disk: Disk) -> None:
    if old and old.path != path:
        # A Razor file's name is its class name, so its letter case must change even on a case-insensitive disk.
        disk.delete_file(old.path)
    elif old and old.sha256 == sha256:
        return
    disk.write_file(path, text)


def archive_obsolete_files(obsolete: Iterable[TrackedFile], disk: Disk) -> None:
    """Move the files to the backup directory, and only then remove their manifest entries."""
    for manifest, entry, existing, reason_to_keep in obsolete:
        with report_build_errors(disk):
            # Another document may have written a file of that name since the plan was made.
            current = existing and disk.read_existing_file(existing.path)
            if manifest and reason_to_keep:
                manifest_path = disk.to_display_path(manifest.path)
                disk.result.diagnostics.append(
                    OBSOLETE_KEPT.create_diagnostic(manifest_path, output=entry.path, reason=reason_to_keep)
                )
            elif current and current.owner == entry.owner.casefold():
                move_to_backups(current, disk)
            if manifest:
                manifest.save_entries([other for other in manifest.entries if other != entry], disk)


def move_to_backups(existing: ExistingFile, disk: Disk) -> None:
    source = re.search(rb"Source: (.+)\.sui", existing.data or b"", re.IGNORECASE)
    backup = disk.back_up_file(existing, source[1].decode(errors="replace") if source else existing.owner or "")
    disk.delete_file(existing.path)
    if not disk.dry_run:
        disk.result.diagnostics.append(
            OBSOLETE_MOVED.create_diagnostic(disk.to_display_path(existing.path), backup=backup)
        )
