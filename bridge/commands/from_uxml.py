"""`uibridge from-uxml`."""

import argparse
import os
import posixpath
import re
from contextlib import ExitStack
from functools import cache
from urllib.parse import quote, unquote

from bridge.catalogue.build import NOT_UTF8, UNREADABLE
from bridge.catalogue.uxml import WRITE_FAILED
from bridge.commands import UsageError
from bridge.commands.report import print_diagnostics
from bridge.diagnostics import Diagnostic, has_errors
from bridge.projects.discovery import find_project
from bridge.projects.paths import find_files_recursively, list_names, resolve_setting_path, to_absolute_path
from bridge.projects.reading import read_bytes, read_text
from bridge.projects.results import BuildError
from bridge.projects.unity.editor_version import read_unity_version
from bridge.projects.unity.packages import AssetPaths
from bridge.projects.unity.project import UnityProject
from bridge.sharq.data.unity_versions import UnityVersion
from bridge.sharq.names import is_identifier, to_pascal_case
from bridge.sharq.styles.urls import is_relative, to_project_url
from bridge.uxml.conversion import convert_uxml, generate_class_names

_PROJECT_PATH = re.compile(r"(?:project:(?://[^/?]*)?)?/+([^?#]*)")
_GUID = re.compile(r"[?&;]guid=([0-9a-f]{32})")
_META_GUID = re.compile(rb"^guid: (\w+)", re.MULTILINE)
_TAG = re.compile(r"<(\w+)[\s/>]")
_META_HEADER_SIZE = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the .uxml file, at its path in its Unity project")
    parser.add_argument(
        "-o", "--output", metavar="OUT.sharq", required=True, help="the new component; templates go in its directory"
    )


def run_command(arguments: argparse.Namespace) -> int:
    source, output = to_absolute_path(arguments.file), to_absolute_path(arguments.output)
    output_directory, file_name = posixpath.split(output)
    name, suffix = posixpath.splitext(file_name)
    if not os.path.isfile(source):
        raise UsageError(f"FILE must be an existing file, but is '{arguments.file}'")
    assets = DiskAssets(source, output_directory)
    if conflict := _describe_name_conflict(name, suffix, assets):
        names = generate_class_names(name, is_reserved=assets.find_class_path(to_pascal_case(name)) is not None)
        suggestion = next(each for each in names if assets.find_class_path(each) is None)
        suggested_path = os.path.join(os.path.dirname(arguments.output), f"{suggestion}.sharq")
        raise UsageError(f'{conflict}. Use -o "{suggested_path}"')
    components, diagnostics = convert_uxml(assets.paths.to_asset_path(source), name, assets)
    files = {output if each == name else f"{output_directory}/{each}.sharq": text for each, text in components.items()}
    try:
        _create_files(files)
    except OSError as error:
        diagnostics.append(WRITE_FAILED.create_diagnostic(assets.paths.to_asset_path(output), reason=error.strerror))
    print_diagnostics(diagnostics)
    if has_errors(diagnostics):
        return 1
    for path in files:
        print(f"Wrote {assets.paths.to_asset_path(path)}")
    return 0


def _describe_name_conflict(name: str, suffix: str, assets: DiskAssets) -> str | None:
    if suffix.lower() != ".sharq" or not is_identifier(name):
        return f"the file name of --output must be a C# class name followed by .sharq, but is '{name}{suffix}'"
    if (path := assets.find_class_path(name)) is None:
        return None
    if path.lower().endswith(".sharq"):
        return f"the component '{assets.paths.to_asset_path(path)}' already exists"
    return (
        f"the class '{name}' would conflict with the class that '{assets.paths.to_asset_path(path)}' declares or uses"
    )


def _create_files(files: dict[str, str]) -> None:
    """Create all of `files`, or none if one fails. Never overwrite a file."""
    with ExitStack() as rollback:
        for path, text in files.items():
            os.makedirs(posixpath.dirname(path), exist_ok=True)
            with open(path, "xb") as file:
                rollback.callback(os.unlink, path)
                file.write(text.encode(errors="replace"))
        rollback.pop_all()


class DiskAssets:
    """The `AssetProvider` for files on disk. Outside a Unity project it resolves only relative URLs."""

    def __init__(self, source: str, output_directory: str) -> None:
        project = find_project(source)
        self.output_directory = output_directory
        self.asset_directories: list[str] = []
        self.paths = AssetPaths(posixpath.dirname(source), [])
        self.unity_version: UnityVersion | None = None
        if isinstance(project, UnityProject):
            self.paths = project.targets.paths
            self.unity_version = read_unity_version(project.root)
            self.asset_directories = [
                project.targets.paths.assets,
                *(package.directory for package in self.paths.packages),
            ]
        self._get_files = cache(self._find_files)
        self._get_paths_by_guid = cache(self._read_guids)
        self._get_paths_by_tag = cache(self._read_tags)

    def read_text(self, path: str) -> str | Diagnostic:
        try:
            return read_text(self.paths.to_disk_path(path), path)
        except FileNotFoundError as error:
            return UNREADABLE.create_diagnostic(path, reason=error.strerror)
        except BuildError as error:
            return error.diagnostic

    def read_text_lossy(self, path: str) -> str | Diagnostic:
        text = self.read_text(path)
        if isinstance(text, Diagnostic) and text.code == NOT_UTF8.code:
            data = read_bytes(self.paths.to_disk_path(path))
            # NUL bytes indicate UTF-16, which would decode to no rules at all.
            if data and b"\0" not in data:
                return data.decode("utf-8-sig", errors="replace")
        return text

    def find_asset(self, url: str, origin: str, suffix: str) -> str | None:
        # Unity prefers the GUID, because the path in the URL becomes stale when the asset moves.
        if (guid := _GUID.search(url)) and (guid_path := self._get_paths_by_guid(suffix).get(guid[1].encode())):
            return self.paths.to_asset_path(guid_path)
        if is_relative(url):
            asset_path = posixpath.join(posixpath.dirname(origin), unquote(re.split("[?#]", url)[0]))
        elif project_match := _PROJECT_PATH.match(url):
            asset_path = unquote(project_match[1])
        else:
            return None
        if "\0" in asset_path or not asset_path.lower().endswith(suffix):
            return None
        path = resolve_setting_path(self.paths.root, self.paths.to_disk_path(posixpath.normpath(asset_path)))
        return self.paths.to_asset_path(path) if os.path.isfile(path) else None

    def find_resource(self, name: str, suffix: str) -> str | None:
        path_suffix = f"/resources/{name.lower().removesuffix(suffix)}{suffix}"
        return next(
            (self.paths.to_asset_path(path) for path in self._get_files(suffix) if path.lower().endswith(path_suffix)),
            None,
        )

    def relocate_url(self, url: str, origin: str) -> str | None:
        if self.asset_directories:
            return to_project_url(url, origin)
        try:
            relative_path = os.path.relpath(posixpath.dirname(self.paths.to_disk_path(origin)), self.output_directory)
        except ValueError:  # On Windows, no relative path leads to another drive.
            return None
        return url if relative_path == "." else f"{quote(relative_path.replace(os.sep, '/'), safe='/ ')}/{url}"

    def find_class_source(self, name: str) -> str | None:
        if (path := self.find_class_path(name)) is None:
            return None
        text = self.read_text(self.paths.to_asset_path(path)) if path.endswith(f"/{name}.sharq") else ""
        return text if isinstance(text, str) else ""

    def find_class_path(self, name: str) -> str | None:
        """Return the path of a component named `name`, ignoring case, or of a file that implies a C# class `name`."""
        output_paths = [f"{self.output_directory}/{each}" for each in list_names(self.output_directory)]
        matches = [
            path for path in output_paths + self._get_files(".sharq") if path.lower().endswith(f"/{name.lower()}.sharq")
        ]
        matches += [path for path in self._get_files(".cs") if path.endswith(f"/{name}.cs")]
        return matches[0] if matches else self._get_paths_by_tag().get(name)

    def _read_tags(self) -> dict[str, str]:
        """Map each tag without a namespace prefix to a UXML file that uses it. The game defines a class for each."""
        texts = {path: self.read_text_lossy(self.paths.to_asset_path(path)) for path in self._get_files(".uxml")}
        return {tag: path for path, text in texts.items() if isinstance(text, str) for tag in _TAG.findall(text)}

    def _find_files(self, suffix: str) -> list[str]:
        return [path for directory in self.asset_directories for path in find_files_recursively(directory, suffix)]

    def _read_guids(self, suffix: str) -> dict[bytes, str]:
        metas = {path: read_bytes(f"{path}.meta", _META_HEADER_SIZE) or b"" for path in self._get_files(suffix)}
        return {guid: path for path, meta in metas.items() for guid in _META_GUID.findall(meta)}
