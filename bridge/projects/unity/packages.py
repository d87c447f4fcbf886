"""Finds the writable packages, and converts between disk paths and asset paths."""

import os
from collections.abc import Iterable
from typing import Any, NamedTuple

import orjson

from bridge.projects.paths import (
    get_canonical_path,
    get_relative_path,
    is_hidden,
    is_under,
    join_path,
    list_names,
    to_absolute_path,
)
from bridge.projects.reading import read_text
from bridge.projects.results import BuildError

RUNTIME_PACKAGE = "com.uibridge.sharq"


class Package(NamedTuple):
    name: str
    directory: str


def read_unity_json(path: str) -> dict[str, Any]:
    """Return an empty object for an invalid file, which Unity reports by itself."""
    try:
        document = orjson.loads(read_text(path, ""))
    except FileNotFoundError, BuildError, orjson.JSONDecodeError:
        return {}
    return document if isinstance(document, dict) else {}


def read_package(directory: str) -> Package:
    name = read_unity_json(f"{directory}/package.json").get("name")
    return Package(name if isinstance(name, str) and name else os.path.basename(directory), directory)


def read_dependencies(manifest_path: str) -> dict[str, Any]:
    """Return the versions by package name from a `manifest.json` or `package.json`."""
    dependencies = read_unity_json(manifest_path).get("dependencies")
    return dependencies if isinstance(dependencies, dict) else {}


def find_packages(root: str) -> list[Package]:
    """Return the embedded packages, then the manifest's `file:` packages. The first of a name applies, as in Unity."""
    packages_directory = join_path(root, "Packages")
    directories = [
        f"{packages_directory}/{name}" for name in sorted(list_names(packages_directory)) if not is_hidden(name)
    ]
    for version in read_dependencies(f"{packages_directory}/manifest.json").values():
        if isinstance(version, str) and version.startswith("file:") and not version.startswith("file://"):
            directories.append(
                get_canonical_path(os.path.join(packages_directory, version.removeprefix("file:").replace("\\", "/")))
            )
    by_name: dict[str, Package] = {}
    for directory in directories:
        if os.path.isfile(f"{directory}/package.json"):
            package = read_package(directory)
            by_name.setdefault(package.name, package)
    return list(by_name.values())


def select_writable_packages(registered: Iterable[tuple[str, str, str]]) -> list[Package]:
    """Filter `registered`, which has the name, directory and source type of each package that the editor knows."""
    return [
        Package(name, get_canonical_path(directory))
        for name, directory, source in registered
        if source in ("Embedded", "Local")
    ]


class AssetPaths:
    """Converts between disk paths and Unity's `Assets/…` and `Packages/<name>/…`."""

    def __init__(self, root: str, packages: list[Package]) -> None:
        self.root = root
        self.packages = packages
        self.assets = join_path(root, "Assets")
        self._assets = f"{self.assets}/"
        self._is_package = any(package.directory == root for package in packages)

    def find_package(self, path: str) -> Package | None:
        # Assets comes first because a package's own test project may lie inside the package.
        path += "/"
        if not path.startswith(self._assets) or self._is_package:
            for package in self.packages:
                if path.startswith(f"{package.directory}/"):
                    return package
        return None

    def to_asset_path(self, path: str) -> str:
        if package := self.find_package(path):
            return f"Packages/{package.name}{path[len(package.directory) :]}"
        return get_relative_path(path, self.root)

    def to_disk_path(self, asset_path: str) -> str:
        asset_path = asset_path.replace("\\", "/")
        if asset_path.startswith("Packages/"):
            for name, directory in self.packages:
                if is_under(asset_path, prefix := f"Packages/{name}"):
                    return to_absolute_path(directory + asset_path[len(prefix) :])
        return to_absolute_path(os.path.join(self.root, asset_path))
