"""Serializes the builds of a project across processes. The system releases the lock of a killed process."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bridge.catalogue.build import LOCK_TIMEOUT
from bridge.projects.results import BuildError

LOCK_TIMEOUT_SECONDS = 60.0

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _release_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _release_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


def _open_lock_file(directory: str, create: bool) -> int | None:
    path = f"{directory}/lock"
    try:
        try:
            return os.open(path, os.O_RDWR)
        except FileNotFoundError:
            if not create:
                return None
            os.makedirs(directory, exist_ok=True)
            return os.open(path, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o666)
    except FileExistsError:
        return _open_lock_file(directory, create=False)
    except OSError:
        return None


def _acquire_lock(descriptor: int, directory: str, timeout: float) -> bool:
    deadline = time.monotonic() + timeout
    while True:
        try:
            _try_lock(descriptor)
        except BlockingIOError, PermissionError:
            if time.monotonic() >= deadline:
                raise BuildError(LOCK_TIMEOUT.create_diagnostic(directory, seconds=timeout)) from None
            time.sleep(0.01)
        except OSError:
            return False
        else:
            return True


@contextmanager
def lock_project(directory: str, timeout: float = LOCK_TIMEOUT_SECONDS, create: bool = True) -> Iterator[None]:
    """Raises `BuildError` after `timeout` seconds. On a file system without locks, it does not lock."""
    descriptor = _open_lock_file(directory, create)
    is_held = False
    try:
        is_held = descriptor is not None and _acquire_lock(descriptor, directory, timeout)
        yield
    finally:
        if descriptor is not None:
            if is_held:
                _release_lock(descriptor)
            os.close(descriptor)
