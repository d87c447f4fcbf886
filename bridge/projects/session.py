"""Builds a project under its lock, and owns its watcher, retry schedule and Play mode state."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from bridge.projects.lock import lock_project
from bridge.projects.results import BuildError, BuildRequest, BuildResult, Project
from bridge.projects.retries import RetrySchedule

if TYPE_CHECKING:
    from bridge.projects.watcher import Watcher


class Session:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.is_playing = False
        self.watcher: Watcher | None = None
        self._retries = RetrySchedule()

    def build_outputs(self, request: BuildRequest, is_retry: bool = False) -> BuildResult:
        request = request._replace(playing=self.is_playing)
        result = self._run_locked(lambda: self.project.build_outputs(request), create_lock=not request.dry_run)
        self._retries.record_result(result.diagnostics, is_retry)
        if self.watcher:
            result.diagnostics += self.watcher.update_watches()
        return result

    def retry_build(self, request: BuildRequest) -> BuildResult:
        """Rebuild the sources that failed because a file was locked or read-only."""
        paths = [self.project.root, *(self.project.to_disk_path(error.path) for error in self._retries.errors)]
        return self.build_outputs(request._replace(paths=paths), is_retry=True)

    def delete_outputs(self) -> BuildResult:
        return self._run_locked(self.project.delete_outputs)

    def _run_locked(self, action: Callable[[], BuildResult], create_lock: bool = True) -> BuildResult:
        try:
            with lock_project(self.project.cache_directory, create=create_lock):
                return action()
        except BuildError as error:
            result = BuildResult()
            result.diagnostics.append(error.diagnostic)
            return result

    def start_watching(self) -> BuildResult:
        """Call this before the first build, so that no save is missed."""
        result = BuildResult()
        if self.watcher is None:
            # watchdog takes 20 ms to import, and a single build does not need it.
            from bridge.projects.watcher import Watcher

            self.watcher = Watcher(self.project)
            result.diagnostics += self.watcher.update_watches()
        return result

    def stop_watching(self) -> None:
        if self.watcher:
            self.watcher.stop_observers()
            self.watcher = None

    def poll_watcher(self, request: BuildRequest) -> BuildResult | None:
        """Build the paths that the watcher has detected, or run a due retry. Return None if there is no result."""
        if self.watcher is None:
            return None
        if paths := self.watcher.take_changed_paths():
            return self.build_outputs(request._replace(paths=paths, from_watcher=True))
        if not self._retries.is_due:
            return None
        reported_errors = self._retries.errors
        result = self.retry_build(request)
        result.diagnostics = [diagnostic for diagnostic in result.diagnostics if diagnostic not in reported_errors]
        return result if result.written or result.deleted or result.diagnostics else None
