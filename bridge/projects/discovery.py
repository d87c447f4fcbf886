"""Finds the project that contains a path."""

import os

from bridge.projects.paths import get_canonical_path, is_under, join_path, list_names, to_absolute_path
from bridge.projects.results import Project


def find_project(path: str | os.PathLike[str]) -> Project | None:
    """Return the nearest s&box project, Unity project or Unity package at or above `path`."""
    directory = start = get_canonical_path(path)
    package: str | None = None
    while True:
        names = {name.lower() for name in list_names(directory)}
        # An s&box project has an Assets directory too, so it is checked first.
        if any(name.endswith(".sbproj") for name in names):
            from bridge.projects.sbox.project import SboxProject

            return SboxProject(directory)
        if package is None and "sharq.gen.json" in names:
            package = directory
        if "assets" in names and _is_unity_project(directory, names, is_start=directory == start, package=package):
            from bridge.projects.unity.project import UnityProject

            return UnityProject(directory)
        parent = to_absolute_path(os.path.dirname(directory))
        if parent == directory:
            break
        directory = parent
    if package is None:
        return None
    from bridge.projects.unity.project import UnityProject

    return UnityProject(package, is_package=True)


def _is_unity_project(directory: str, names: set[str], is_start: bool, package: str | None) -> bool:
    assets = join_path(directory, "Assets")
    if not os.path.isdir(assets) or (package is not None and not is_under(package, assets)):
        return False
    # Art directories are named Assets too, so an ancestor of the start path needs another marker.
    markers = {"sus.config.json", "susui"} & {name.lower() for name in list_names(assets)}
    return is_start or package is not None or "projectsettings" in names or bool(markers)
