"""Collects changed paths on background threads. The caller that takes the paths builds them."""

import os
import sys
import threading
import time

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver

from bridge.catalogue.build import NOT_WATCHED
from bridge.diagnostics import Diagnostic
from bridge.projects.paths import is_under, join_path, to_absolute_path
from bridge.projects.results import Project
from bridge.projects.watch_roots import WatchRoots
from bridge.projects.writer import is_temporary_file

DEBOUNCE_SECONDS = 0.015
BURST_DEBOUNCE_SECONDS = 0.15
"""Many files at once are a branch switch or a bulk edit, which should be built once."""
INCOMPLETE_SAVE_SECONDS = 0.4
"""The wait for an empty or missing file, because editors truncate or rename a file before they write it."""
MAX_WAIT_SECONDS = 5.0
_BURST_PATH_COUNT = 5
# On Windows, watchdog delays each event by the observer's timeout.
_OBSERVER_TIMEOUT_SECONDS = 0.01 if sys.platform == "win32" else 1.0
_STOP_TIMEOUT_SECONDS = 1.0
_EVENTS: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirCreatedEvent,
    events.DirMovedEvent,
    events.DirDeletedEvent,
    events.EventsLostEvent,
]


def _find_git_lock(directory: str) -> str | None:
    """Return the file that exists while Git changes the work tree around `directory`."""
    while not os.path.isdir(join_path(directory, ".git")):
        if directory == (directory := os.path.dirname(directory)):
            return None
    return join_path(directory, ".git/index.lock")


def _is_empty_or_missing(path: str) -> bool:
    try:
        return not os.path.isdir(path) and os.path.getsize(path) == 0
    except OSError:
        return True


def _stop_observer(observer: BaseObserver) -> None:
    """On Windows, watchdog can miss the cancellation and block until the next event, so the wait is bounded."""
    thread = threading.Thread(target=observer.stop, daemon=True)
    thread.start()
    thread.join(_STOP_TIMEOUT_SECONDS)


class Watcher(events.FileSystemEventHandler):
    def __init__(self, project: Project) -> None:
        self._project = project
        self._find_git_lock = _find_git_lock(project.root)
        self._lock = threading.Lock()
        self._pending: set[str] = set()
        self._pending_inputs: set[str] = set()
        """Those of `_pending` that are known to be inputs or directories."""
        self._moved_directories: set[str] = set()
        """Real paths, since the last `update_watches`."""
        self._roots = WatchRoots({})
        self._requested_paths: dict[str, bool] | None = None
        self._first_event = self._last_event = 0.0
        self._observers: dict[tuple[str, bool], BaseObserver] = {}
        self.has_changes = threading.Event()

    def dispatch(self, event: events.FileSystemEvent) -> None:
        # Our own writes are most of the events, and they go through a temporary file.
        if is_temporary_file(os.fsdecode(event.src_path)):
            return
        # Windows reports a directory that was moved out of the watch as a deleted file.
        is_deletion = isinstance(event, events.FileDeletedEvent)
        for raw_path in filter(None, (event.src_path, event.dest_path)):
            real_path = to_absolute_path(os.fsdecode(raw_path))
            is_directory = event.is_directory or (
                # Linux reports a link to a directory as a file.
                isinstance(event, (events.FileCreatedEvent, events.FileMovedEvent)) and os.path.isdir(real_path)
            )
            for path in self._roots.get_project_paths(real_path):
                is_input = is_directory or self._project.is_input(path)
                if is_input or is_deletion:
                    self._add_pending(path, is_input, real_path if is_directory or not is_input else None)

    def _add_pending(self, path: str, is_input: bool = True, moved_directory: str | None = None) -> None:
        with self._lock:
            self._last_event = time.monotonic()
            if not self._pending:
                self._first_event = self._last_event
            self._pending.add(path)
            if is_input:
                self._pending_inputs.add(path)
            if moved_directory:
                self._moved_directories.add(moved_directory)
            self.has_changes.set()

    def take_changed_paths(self) -> list[str]:
        """Return and clear the changed paths, or return an empty list during the debounce interval."""
        if not self._pending:
            return []
        with self._lock:
            if not self._is_debounce_over():
                return []
            paths, self._pending, self._pending_inputs = sorted(self._pending), set(), set()
            self.has_changes.clear()
            return paths

    def _is_debounce_over(self) -> bool:
        now = time.monotonic()
        idle_seconds, total_seconds = now - self._last_event, now - self._first_event
        if total_seconds > MAX_WAIT_SECONDS:
            return True
        if idle_seconds < (BURST_DEBOUNCE_SECONDS if len(self._pending) > _BURST_PATH_COUNT else DEBOUNCE_SECONDS):
            return False
        if self._find_git_lock and self._is_git_busy(self._find_git_lock):
            return False
        return idle_seconds > INCOMPLETE_SAVE_SECONDS or not any(map(_is_empty_or_missing, self._pending_inputs))

    def _is_git_busy(self, lock: str) -> bool:
        try:
            # A lock left by a crashed git must not slow every save.
            return time.time() - os.path.getmtime(lock) < 60
        except OSError:
            return False

    def update_watches(self) -> list[Diagnostic]:
        """Synchronize the watches with the project's current paths. Call it after each build."""
        requested_paths, is_first_call = self._project.get_watch_paths(), self._requested_paths is None
        with self._lock:
            moved, self._moved_directories = self._moved_directories, set()
        if requested_paths == self._requested_paths and not moved:
            return []
        self._requested_paths, self._roots = requested_paths, WatchRoots(requested_paths)
        required = set(self._roots.directories.items())
        for key in list(self._observers):
            # A watch ends with its directory, even if another directory takes that name.
            if key not in required or any(is_under(key[0], directory) for directory in moved):
                _stop_observer(self._observers.pop(key))
        diagnostics = []
        for directory, is_recursive in required - self._observers.keys():
            observer = self._observers[directory, is_recursive] = Observer(timeout=_OBSERVER_TIMEOUT_SECONDS)
            try:
                observer.start()
                observer.schedule(self, directory, recursive=is_recursive, event_filter=_EVENTS)
            except FileNotFoundError:
                self._add_pending(self._project.root, moved_directory=directory)
            except OSError as error:
                diagnostics.append(NOT_WATCHED.create_diagnostic(directory, reason=error.strerror))
            if not is_first_call:
                # A file may have been saved there between the build and now.
                for path in self._roots.get_project_paths(directory):
                    self._add_pending(path)
        return diagnostics

    def stop_observers(self) -> None:
        while self._observers:
            _stop_observer(self._observers.popitem()[1])
