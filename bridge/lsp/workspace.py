"""The open documents, each with the project that it belongs to."""

import logging
import time

from pygls.uris import to_fs_path

from bridge.diagnostics import Diagnostic, Source
from bridge.lsp.documents import Document, View
from bridge.lsp.positions import normalize_buffer
from bridge.lsp.sbox import SboxView, StandaloneDocuments
from bridge.lsp.unity import UnityView
from bridge.projects.discovery import find_project
from bridge.projects.paths import get_canonical_path
from bridge.projects.results import BuildError, Project, create_internal_error
from bridge.projects.sbox.project import SboxProject
from bridge.projects.unity.project import UnityProject
from bridge.projects.watcher import Watcher

_logger = logging.getLogger(__name__)


class Workspace:
    """The server watches projects itself, because several editors cannot watch files for it."""

    def __init__(self) -> None:
        self.documents: dict[str, Document] = {}
        """By URI."""
        self.views: dict[str, View] = {}
        """By the project's root."""
        self._watchers: dict[View, Watcher] = {}

    def open_document(self, uri: str, language: str, buffer: str, version: int) -> Document | None:
        """Return None for an unsupported file type, which some editors also send."""
        disk_path = to_fs_path(uri)
        path = get_canonical_path(disk_path) if disk_path else f"Untitled.{language}"
        project = find_project(path) if disk_path else None
        view: View
        if path.lower().endswith(".sharq"):
            view = self._get_view(project) if isinstance(project, UnityProject) else UnityView(None)
        elif path.lower().endswith(".sui"):
            view = self._get_view(project) if isinstance(project, SboxProject) else StandaloneDocuments()
        else:
            return None
        document = self.documents[uri] = Document(uri, path, view, Source(path, ""), version)
        self.update_document(document, buffer, version)
        return document

    def _get_view(self, project: UnityProject | SboxProject) -> View:
        if project.root not in self.views:
            view = UnityView(project) if isinstance(project, UnityProject) else SboxView(project)
            self.views[project.root] = view
            self._watch_project(view, project)
        return self.views[project.root]

    def _watch_project(self, view: View, project: Project) -> None:
        self._watchers[view] = Watcher(project)
        _update_watches(self._watchers[view])

    def update_document(self, document: Document, buffer: str, version: int) -> None:
        text = normalize_buffer(buffer)
        document.source, document.version, document.diagnostics = Source(document.path, text), version, None
        document.view.set_buffer(document.path, text)

    def close_document(self, document: Document) -> None:
        del self.documents[document.uri]
        document.view.remove_buffer(document.path)

    def diagnose_document(self, document: Document) -> list[Diagnostic]:
        start = time.thread_time()
        try:
            document.diagnostics = document.view.diagnose_buffer(document.path)
        except BuildError as build_error:
            document.diagnostics = [build_error.diagnostic]
        except Exception as error:
            _logger.exception("Checking %s failed", document.path)
            document.diagnostics = [create_internal_error(document.path, error)]
        document.check_seconds = time.thread_time() - start
        return document.diagnostics

    def poll_changed_views(self) -> list[View]:
        """Apply the watchers' pending changes, and return the views that changed."""
        changed_views = []
        for view, watcher in self._watchers.items():
            if paths := watcher.take_changed_paths():
                view.apply_file_changes(paths)
                _update_watches(watcher)
                changed_views.append(view)
        return changed_views

    def stop_watchers(self) -> None:
        for watcher in self._watchers.values():
            watcher.stop_observers()


def _update_watches(watcher: Watcher) -> None:
    for warning in watcher.update_watches():
        _logger.warning("%s", warning)
