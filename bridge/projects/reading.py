"""Reads input files, with size and encoding checks."""

import os

from bridge.catalogue.build import NOT_UTF8, TOO_LARGE, UNREADABLE
from bridge.projects.results import BuildError

MAX_SOURCE_BYTES = 1_000_000
BINARY = getattr(os, "O_BINARY", 0)
# Without O_NONBLOCK, opening a named pipe would block forever.
_READ = os.O_RDONLY | BINARY | getattr(os, "O_NONBLOCK", 0)


def _read_file(path: str, limit: int) -> bytes:
    descriptor = os.open(path, _READ)
    try:
        return os.read(descriptor, min(os.fstat(descriptor).st_size, limit))
    finally:
        os.close(descriptor)


def read_bytes(path: str, limit: int = 1 << 30) -> bytes | None:
    """Return up to `limit` bytes of a file, or None if it cannot be read."""
    try:
        return _read_file(path, limit)
    except OSError:
        return None


def read_text(path: str, display_path: str, limit: int = MAX_SOURCE_BYTES) -> str:
    """Return the text, with LF line endings and no byte order mark. Raises `FileNotFoundError` or `BuildError`."""
    try:
        data = _read_file(path, limit + 1)
    except FileNotFoundError:
        raise
    except OSError as error:
        raise BuildError(UNREADABLE.create_diagnostic(display_path, reason=error.strerror)) from error
    if len(data) > limit:
        raise BuildError(TOO_LARGE.create_diagnostic(display_path, limit=limit))
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        lines = error.object[: error.start].decode().split("\n")
        raise BuildError(
            NOT_UTF8.create_diagnostic(display_path, len(lines), len(lines[-1]) + 1, byte=error.object[error.start])
        ) from error
