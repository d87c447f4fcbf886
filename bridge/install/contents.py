"""The files that `uibridge install` writes into each kind of project."""

from pathlib import Path
from typing import NamedTuple

import bridge
from bridge.install import SetupError, sources
from bridge.projects.discovery import find_project
from bridge.projects.unity.project import UnityProject

BUILD_ID = "build-id.txt"


class Destination(NamedTuple):
    editor: str
    root: Path
    package_directory: Path
    """The package or library."""
    python_directory_name: str
    """The name of its subdirectory that contains the Python sources."""
    cache: Path
    """Where the shim keeps the private environment."""

    @property
    def is_unity(self) -> bool:
        return self.editor == "Unity"


def find_destination(path: str) -> Destination:
    project = find_project(path) if Path(path).exists() else None
    if project is None or (isinstance(project, UnityProject) and project.is_package):
        raise SetupError(
            f"{path} is not in a Unity project (a directory with Assets) or an s&box project (with a .sbproj file)"
        )
    root, cache = Path(project.root), Path(project.cache_directory, "python")
    if isinstance(project, UnityProject):
        return Destination("Unity", root, root / "Packages/com.uibridge.sharq", "Python~", cache)
    return Destination("s&box", root, root / "Libraries/uibridge", "Python", cache)


def get_shipped_directory(name: str) -> Path:
    """A wheel has the editors' directories inside this package, and a checkout at its root."""
    checkout = sources.PACKAGE.parent
    return (
        checkout / name
        if (checkout / "pyproject.toml").exists()
        else sources.PACKAGE / "install" / sources.PAYLOAD / name
    )


def _prefix_paths(directory: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{directory}/{name}": data for name, data in files.items()}


def list_package_files(destination: Destination) -> dict[str, bytes]:
    """Return the content by relative path. The build id is last, since an editor takes it as a finished upgrade."""
    if destination.is_unity:
        files = sources.read_files(get_shipped_directory("unity-package"))
    else:
        embedding = sources.read_files(get_shipped_directory("unity-package") / "Editor/Embedding")
        scripts = {name: data for name, data in embedding.items() if name.endswith(".cs")}
        files = sources.read_files(get_shipped_directory("sbox-addon")) | _prefix_paths("Editor/Embedding", scripts)
    python = sources.read_files(sources.PACKAGE)
    python_directory = destination.python_directory_name
    files |= _prefix_paths(f"{python_directory}/bridge", python)
    # Common ignore rules, such as *~, would silently exclude sources from a commit.
    files[".gitignore"] = f"!/{python_directory}/\n!/{python_directory}/**\n__pycache__/\n".encode()
    files[f"{python_directory}/{BUILD_ID}"] = f"{bridge.__version__}+{sources.compute_build_id(python)}\n".encode()
    return files
