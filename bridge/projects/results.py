"""The request, result and error types of a build, and the interface of a project."""

from collections.abc import Callable, Collection
from typing import NamedTuple, Protocol

from bridge.catalogue.build import INTERNAL_ERROR
from bridge.diagnostics import Diagnostic, Severity, has_errors

type Progress = Callable[[int, int], None]
"""Takes the number of compiled sources and the total."""


class BuildRequest(NamedTuple):
    paths: Collection[str] | None = None
    """Absolute paths that changed; they may be directories, deleted or irrelevant. None checks everything."""
    force: bool = False
    dry_run: bool = False
    preview: bool = False
    playing: bool = False
    only: str | None = None
    """Limits `force` to one package's id, or with `*` to all packages."""
    workers: int = 1
    progress: Progress | None = None
    from_watcher: bool = False
    imported: Collection[str] | None = None
    """Every asset that the editor imported since its last request. Other outputs are not checked for edits."""
    check_references: bool = False
    """Also verify that each referenced C# type exists. In an editor, the C# compiler reports this by itself."""


class Edit(NamedTuple):
    """A change to a previously built component, for hot reload."""

    path: str
    name: str
    namespace: str | None
    template_changed: bool
    script_changed: bool
    """Whether the script differs from that of the C# that was on disk."""
    code: str | None
    """The new C#, if it differs from what was on disk or its write was deferred until now."""
    is_code_deferred: bool
    sheets: dict[str, str]
    """The asset path of each changed sheet, by suffix."""
    removed_sheets: list[str]


class BuildResult:
    """Paths are project-relative. After a dry run they list what a build would change."""

    def __init__(self) -> None:
        self.written: list[str] = []
        self.deleted: list[str] = []
        self.deleted_directories: list[str] = []
        self.diagnostics: list[Diagnostic] = []
        self.log: list[tuple[Severity, str]] = []
        self.edits: list[Edit] = []
        self.removed: list[str] = []
        """The qualified class names of components whose source was deleted."""
        self.sources = 0
        self.compiled = 0

    @property
    def ok(self) -> bool:
        return not has_errors(self.diagnostics)


class BuildError(Exception):
    """Stops the work on one file or target, with the diagnostics to report."""

    def __init__(self, diagnostic: Diagnostic, *related: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic
        self.diagnostics = [diagnostic, *related]


def create_internal_error(path: str, error: Exception) -> Diagnostic:
    """Return a diagnostic for an unexpected exception, with its innermost frame for a bug report."""
    from traceback import extract_tb

    frame = extract_tb(error.__traceback__)[-1]
    return INTERNAL_ERROR.create_diagnostic(path, exception=repr(error), function=frame.name, line=frame.lineno)


class Project(Protocol):
    """A Unity project, a Unity package or an s&box project. Callers hold the lock in `cache_directory`."""

    root: str
    cache_directory: str

    def build_outputs(self, request: BuildRequest) -> BuildResult: ...

    def delete_outputs(self) -> BuildResult: ...

    def to_disk_path(self, display_path: str) -> str: ...

    def get_watch_paths(self) -> dict[str, bool]:
        """Return the directories and links that may lead to input, and whether to watch each recursively."""

    def is_input(self, path: str) -> bool:
        """Return whether the name of `path` is that of an input. It is called on the watcher's thread."""

    def load_compiler(self) -> None:
        """Load the compiler, so that the first save does not wait for it."""
