"""An open document, and the interface of the project view that checks it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from bridge.diagnostics import Diagnostic, Source


@dataclass(eq=False)
class Document:
    uri: str
    path: str
    """The file system path, or only a file name for an untitled buffer."""
    view: View
    source: Source
    version: int
    diagnostics: list[Diagnostic] | None = None
    """The diagnostics of this version, or None until it has been checked."""
    check_seconds: float = 0.0
    """The CPU time of the last check."""


class View(Protocol):
    """One project, with open buffers overriding their files."""

    def set_buffer(self, path: str, text: str) -> None: ...

    def remove_buffer(self, path: str) -> None: ...

    def diagnose_buffer(self, path: str) -> list[Diagnostic]:
        """Return the diagnostics that a build would report for `path` if every buffer were saved."""

    def apply_file_changes(self, paths: Collection[str]) -> None:
        """Update the view after the files or directories `paths` were created, modified or deleted."""
