"""Adds or upgrades the package. `installed.txt` distinguishes our files from the user's."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from bridge.catalogue.install import GENERATED_CODE_IGNORED, LINKED_OUTSIDE, SUS_CORE, UNMANAGED_FILE
from bridge.install import environment
from bridge.install.contents import Destination, list_package_files
from bridge.install.sources import compute_digest
from bridge.projects.paths import get_relative_path, is_really_inside, join_path, resolve_setting_path, to_absolute_path
from bridge.projects.reading import read_bytes
from bridge.projects.results import BuildError, BuildResult
from bridge.projects.unity.gitignore import update_gitignore
from bridge.projects.unity.project import UnityProject
from bridge.projects.unity.settings import CONFIG_NAME
from bridge.projects.writer import Writer, is_read_only, replace_file

_SUS_CORE = "com.sharq-it.sus.core"


def install_package(destination: Destination, force: bool = False) -> BuildResult:
    """Change nothing if an existing file was edited or not installed by us, unless `force` is set."""
    result = BuildResult()
    root, package_directory = to_absolute_path(destination.root), to_absolute_path(destination.package_directory)
    writer = Writer(result, lambda path: get_relative_path(path, root))
    files = list_package_files(destination)
    record = f"{package_directory}/{destination.python_directory_name}/installed.txt"
    installed = _read_record(record)
    try:
        changes: dict[str, bytes | None] = {}
        for name in [*sorted(installed.keys() - files.keys()), *files]:
            path, expected = f"{package_directory}/{name}", files.get(name)
            if not (is_really_inside(path, package_directory) and is_really_inside(package_directory, root)):
                if expected is None:
                    continue
                raise BuildError(LINKED_OUTSIDE.create_diagnostic(writer.to_display_path(path)))
            current = read_bytes(path)
            if current is not None and expected is not None and compute_digest(current) == compute_digest(expected):
                continue
            # Unity rewrites .meta files in its own layout.
            is_managed = current is None or compute_digest(current) == installed.get(name) or name.endswith(".meta")
            if is_managed or (force and expected is not None):
                changes[path] = expected
            elif not force:
                result.diagnostics.append(UNMANAGED_FILE.create_diagnostic(writer.to_display_path(path)))
        if result.ok:
            lines = "".join(f"{compute_digest(data)} {name}\n" for name, data in files.items())
            if installed != _parse_record(lines):
                changes[record] = lines.encode()
            if not force:
                writer.require_writable(changes)
            _apply_atomically(writer, changes, package_directory)
            _configure_project(destination, writer)
    except BuildError as error:
        result.diagnostics += error.diagnostics
    return result


def _parse_record(text: str) -> dict[str, str]:
    return {
        name: hashed
        for hashed, _, name in (line.partition(" ") for line in text.splitlines())
        if name.isprintable() and name
    }


def _read_record(path: str) -> dict[str, str]:
    return _parse_record((read_bytes(path) or b"").decode("utf-8-sig", "replace"))


def _apply_atomically(writer: Writer, changes: dict[str, bytes | None], package_directory: str) -> None:
    """Write or delete each file. After a failure, restore them all: half of a package would not compile."""
    backups: list[tuple[str, bytes | None, bool]] = []
    try:
        for path, data in changes.items():
            content, was_read_only = read_bytes(path), is_read_only(path)
            backups.append((path, content, was_read_only))
            if was_read_only:
                with suppress(OSError):
                    os.chmod(path, os.stat(path).st_mode | stat.S_IWUSR)
            if data is None:
                writer.delete_file(path)
            else:
                writer.write_file(path, data)
    except BuildError:
        for backup in backups:
            _restore_file(*backup)
        writer.result.written, writer.result.deleted = [], []
        raise
    finally:
        for path in changes:
            with suppress(OSError):
                for parent in Path(path).parents[: path.removeprefix(package_directory).count("/")]:
                    parent.rmdir()


def _restore_file(path: str, content: bytes | None, is_read_only: bool) -> None:
    with suppress(OSError):
        if content is None:
            os.unlink(path)
        elif read_bytes(path) != content:
            replace_file(path, content)
        if is_read_only:
            os.chmod(path, os.stat(path).st_mode & ~(stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH))


def _stop_ignoring_generated_code(root: str, writer: Writer) -> None:
    """Installing changes the default of `CommitGenerated`, and the user commits before the next build."""
    targets = UnityProject(root).targets
    if not targets.config.values["CommitGenerated"]:
        writer.result.diagnostics.append(targets.config.create_diagnostic(GENERATED_CODE_IGNORED, "CommitGenerated"))
        return
    for directory in (directory for target in targets.all if not target.is_package for directory in target.layout):
        update_gitignore(writer, directory, ())


def _configure_project(destination: Destination, writer: Writer) -> None:
    if destination.is_unity:
        create_config(to_absolute_path(destination.root), writer)
        _stop_ignoring_generated_code(to_absolute_path(destination.root), writer)
        if has_sus_core(destination.root):
            writer.result.diagnostics.append(SUS_CORE.create_diagnostic("Packages/manifest.json"))
    # Only a hint: without it the editor searches.
    with suppress(OSError):
        environment.save_interpreter_path(destination.cache)


def create_config(root: str, writer: Writer, text: str = '{\n  "CommitGenerated": true\n}\n') -> str:
    """Create the config unless it exists. Output is committed, since a clone without it opens in Safe Mode."""
    path = resolve_setting_path(join_path(root, "Assets"), CONFIG_NAME)
    if not Path(path).exists(follow_symlinks=False):
        writer.write_if_changed(path, text.encode())
    return path


def has_sus_core(root: Path) -> bool:
    lists = [root / "Packages/manifest.json", *root.glob("Packages/*/package.json")]
    return any(f'"{_SUS_CORE}"'.encode() in (read_bytes(str(path)) or b"") for path in lists)
