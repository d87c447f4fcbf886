"""The ops of Unity's package window, settings page and Create menu."""

import os

import orjson

from bridge.host.protocol import (
    NewComponentRequest,
    PackagesReply,
    PackageSummary,
    PathReply,
    ProjectRequest,
    Reply,
    SettingsReply,
)
from bridge.host.replies import create_reply
from bridge.host.sessions import open_unity_session
from bridge.projects.paths import is_under
from bridge.projects.results import BuildResult
from bridge.projects.writer import Writer


def handle_packages(request: ProjectRequest) -> PackagesReply:
    _, project = open_unity_session(request)
    targets, sources = project.scan_sources()
    packages: list[PackageSummary] = [
        {"id": target.id, "displayName": target.display_name, "componentCount": len(files)}
        for target, files in zip(targets.all, sources.files, strict=True)
        if target.is_package
    ]
    return {**create_reply(), "packages": packages}


def handle_settings(request: ProjectRequest) -> SettingsReply:
    _, project = open_unity_session(request)
    project.scan_sources()
    return {**create_reply(), "lines": [f"{key}: {value}" for key, value in project.settings.items()]}


def handle_config(request: ProjectRequest) -> PathReply:
    """Return the path of sus.config.json, after creating the file if necessary."""
    # The installer takes 25 ms to import, and only this op needs it.
    from bridge.install.installer import create_config

    _, project = open_unity_session(request)
    targets, _ = project.scan_sources()
    result = BuildResult()
    # Write the effective settings, so that creating the file does not change the output of a build.
    text = orjson.dumps(project.settings, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE).decode()
    path = create_config(project.root, Writer(result, targets.paths.to_asset_path), text)
    return {**create_reply(result), "path": targets.paths.to_asset_path(path), "imports": result.written}


def handle_new_component(request: NewComponentRequest) -> PathReply | Reply:
    """Return an unused path in the selected directory if it is compiled, or else in the first source directory."""
    session, project = open_unity_session(request)
    targets, sources = project.scan_sources()
    source_directories = [directory for target in targets.all for directory in target.sources]
    if not source_directories:
        result = BuildResult()
        result.diagnostics += targets.diagnostics
        return create_reply(result)
    output_directories = [directory for target in targets.all for directory in target.layout if directory]
    selected_paths = session.to_disk_paths(request.get("paths", ()))
    candidates = [
        directory
        for directory in (path if os.path.isdir(path) else os.path.dirname(path) for path in selected_paths)
        if _is_under_any(directory, source_directories) and not _is_under_any(directory, output_directories)
    ]
    directory = (candidates or source_directories)[0]
    imports = [] if os.path.isdir(directory) else [targets.paths.to_asset_path(directory)]
    os.makedirs(directory, exist_ok=True)
    # Unity would suggest "NewComponent 1", which is not a valid class name.
    used_names = {os.path.basename(path).lower() for path in sources.by_path}
    file_names = (f"NewComponent{number or ''}.sharq" for number in range(len(used_names) + 1))
    file_name = next(name for name in file_names if name.lower() not in used_names)
    return {**create_reply(), "path": targets.paths.to_asset_path(f"{directory}/{file_name}"), "imports": imports}


def _is_under_any(path: str, directories: list[str]) -> bool:
    return any(is_under(path, directory) for directory in directories)
