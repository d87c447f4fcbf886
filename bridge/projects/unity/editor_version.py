"""The Unity version that a project declares."""

import re

from bridge.projects.paths import join_path
from bridge.projects.reading import read_bytes

VERSION_FILE = "ProjectSettings/ProjectVersion.txt"
_EDITOR_VERSION = re.compile(rb"m_EditorVersion:\s*(\d{1,9})\.(\d{1,9})\.(\d{1,9})")


def read_unity_version(project_root: str) -> tuple[int, int, int] | None:
    """Return the version in `ProjectVersion.txt`, or None if the file is missing or names none."""
    match = _EDITOR_VERSION.search(read_bytes(join_path(project_root, VERSION_FILE)) or b"")
    return (int(match[1]), int(match[2]), int(match[3])) if match else None
