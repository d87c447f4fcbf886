"""All writes and deletions. A write is atomic: the file has either its old or its new content."""

import os
import stat
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from bridge.catalogue.build import READ_ONLY, UNDELETABLE, UNWRITABLE
from bridge.projects.paths import list_names
from bridge.projects.reading import BINARY, read_bytes
from bridge.projects.results import BuildError, BuildResult

# Both editors ignore such a name.
_TEMPORARY_PREFIX, _TEMPORARY_SUFFIX = ".uibridge-", ".tmp"
_CREATE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | BINARY
_RETRY_DELAYS = (0.005, 0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64)
# After a file has stayed locked through all delays, others fail at once for this long. That bounds a build's duration.
_RETRY_COOLDOWN_SECONDS = 2.0
_last_lock_failure = -_RETRY_COOLDOWN_SECONDS


def replace_file(path: str, data: bytes) -> None:
    """Write through a temporary file and a rename, creating directories as needed. Raises `OSError`."""
    directory = path.rpartition("/")[0]
    temporary = f"{directory}/{_TEMPORARY_PREFIX}{os.getpid()}{_TEMPORARY_SUFFIX}"
    try:
        descriptor = _create_temporary_file(temporary, directory)
        try:
            while data:
                data = data[os.write(descriptor, data) :]
        finally:
            os.close(descriptor)
        _call_with_retries(os.replace, temporary, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise


def _create_temporary_file(temporary: str, directory: str) -> int:
    try:
        return os.open(temporary, _CREATE, 0o666)
    except FileNotFoundError:
        os.makedirs(directory, exist_ok=True)
    except FileExistsError:
        os.unlink(temporary)
    return os.open(temporary, _CREATE, 0o666)


def _call_with_retries(action: Callable[..., None], *paths: str) -> None:
    """Call `action(*paths)`, retrying on PermissionError: on Windows, antivirus and importers briefly lock files."""
    global _last_lock_failure
    for delay in () if time.monotonic() - _last_lock_failure < _RETRY_COOLDOWN_SECONDS else _RETRY_DELAYS:
        try:
            return action(*paths)
        except PermissionError:
            time.sleep(delay)
    try:
        return action(*paths)
    except PermissionError:
        _last_lock_failure = time.monotonic()
        raise


def is_read_only(path: str) -> bool:
    """Perforce and similar systems set this flag on files that are not checked out. A POSIX rename ignores it."""
    try:
        return not os.lstat(path).st_mode & stat.S_IWUSR
    except OSError:
        return False


def is_temporary_file(path: str) -> bool:
    return path.endswith(_TEMPORARY_SUFFIX) and os.path.basename(path).startswith(_TEMPORARY_PREFIX)


def remove_temporary_files(directory: str, names: Iterable[str] | None = None) -> None:
    """Delete the temporary files of a killed process. `names` is the listing of `directory`, if known."""
    for name in list_names(directory) if names is None else names:
        if is_temporary_file(name):
            with suppress(OSError):
                os.unlink(f"{directory}/{name}")


class Writer:
    """Changes files and lists them in a result. Failures raise `BuildError`."""

    def __init__(self, result: BuildResult, to_display_path: Callable[[str], str], dry_run: bool = False) -> None:
        self.result = result
        self.to_display_path = to_display_path
        self.dry_run = dry_run

    @contextmanager
    def report_errors(self) -> Iterator[None]:
        """Add a `BuildError` raised in the block to the result."""
        try:
            yield
        except BuildError as error:
            self.result.diagnostics += error.diagnostics

    def require_writable(self, paths: Iterable[str]) -> None:
        """Raise one `BuildError` that names every read-only file among `paths`."""
        if not self.dry_run and (
            errors := [READ_ONLY.create_diagnostic(self.to_display_path(path)) for path in paths if is_read_only(path)]
        ):
            raise BuildError(*errors)

    def write_if_changed(self, path: str, data: bytes) -> bool:
        """Write unless the file already holds `data`: any write makes an editor import or reload."""
        if read_bytes(path, len(data) + 1) == data:
            return False
        self.write_file(path, data)
        return True

    def write_file(self, path: str, data: bytes) -> None:
        """Write without comparing `data` with the current content."""
        self.require_writable([path])
        try:
            if not self.dry_run:
                replace_file(path, data)
        except OSError as error:
            raise BuildError(UNWRITABLE.create_diagnostic(self.to_display_path(path), reason=error.strerror)) from error
        self.result.written.append(self.to_display_path(path))

    def delete_file(self, path: str) -> bool:
        if not os.path.lexists(path):
            return False
        self.require_writable([path])
        try:
            if not self.dry_run:
                _call_with_retries(os.unlink, path)
        except FileNotFoundError:
            return False
        except OSError as error:
            raise BuildError(
                UNDELETABLE.create_diagnostic(self.to_display_path(path), reason=error.strerror)
            ) from error
        self.result.deleted.append(self.to_display_path(path))
        return True
