"""The state that is kept between an editor's requests."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from bridge.catalogue.host import PROJECT_NOT_FOUND, UNITY_PROJECT_REQUIRED
from bridge.diagnostics import Diagnostic
from bridge.host.protocol import ProjectRequest, Report
from bridge.host.validation import RequestError
from bridge.live.state import SavedState
from bridge.projects.discovery import find_project
from bridge.projects.results import Project
from bridge.projects.session import Session
from bridge.projects.unity.project import UnityProject

if TYPE_CHECKING:
    from bridge.live.relay import Relay


class ReportedSave(NamedTuple):
    op: str
    diagnostics: set[Diagnostic]


class EditorSession(Session):
    def __init__(self, project: Project) -> None:
        super().__init__(project)
        self.reported_save: ReportedSave | None = None
        self.saved_state = SavedState([])
        self.relay: Relay | None = None
        self.sbox_report: Report | None = None
        self.sbox_diagnostics: set[Diagnostic] = set()

    def to_disk_paths(self, paths: Iterable[str]) -> list[str]:
        """Convert the editor's `paths`, skipping any that cannot name a file."""
        return [self.project.to_disk_path(path) for path in paths if path and "\0" not in path]


_sessions_by_directory: dict[str, EditorSession] = {}


def open_session(directory: str) -> EditorSession:
    if (session := _sessions_by_directory.get(directory)) is None:
        project = find_project(directory) if os.path.isdir(directory) else None
        if project is None:
            raise RequestError(PROJECT_NOT_FOUND, directory=directory)
        project.load_compiler()
        session = _sessions_by_directory[directory] = EditorSession(project)
    return session


def open_unity_session(request: ProjectRequest) -> tuple[EditorSession, UnityProject]:
    """Open the session for an op that requires Unity and does not build."""
    session = open_session(request["project"])
    if not isinstance(session.project, UnityProject):
        raise RequestError(UNITY_PROJECT_REQUIRED, op=request["op"])
    # These ops do not write deferred C#, so `is_playing` stays set. The next build op detects that Play mode ended.
    session.is_playing |= request.get("playing", False)
    return session, session.project


def close_sessions() -> None:
    while _sessions_by_directory:
        _sessions_by_directory.popitem()[1].stop_watching()
