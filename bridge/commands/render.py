"""`uibridge render`"""

import argparse
import os
import posixpath
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bridge.commands import UsageError
from bridge.commands.report import print_diagnostics
from bridge.diagnostics import Diagnostic, has_errors
from bridge.projects.discovery import find_project
from bridge.projects.paths import to_absolute_path
from bridge.projects.reading import read_bytes
from bridge.projects.results import BuildError, BuildResult
from bridge.projects.sbox.layout import SIDECAR_SUFFIX
from bridge.projects.sbox.project import SboxProject
from bridge.projects.sbox.rendering import render_document
from bridge.projects.writer import Writer
from bridge.sui.render.page import GENERATOR
from bridge.sui.render.samples import SampleError

_HEAD_BYTES = 200
_POLL_SECONDS = 0.05


class _RenderedProject(SboxProject):
    def is_input(self, path: str) -> bool:
        return super().is_input(path) or path.lower().endswith(SIDECAR_SUFFIX.lower())


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the .sui document")
    parser.add_argument("-o", "--output", metavar="PAGE", required=True, help="the HTML file to write")
    parser.add_argument(
        "--set",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="show a variable with this value, such as Health=25. A list is JSON, or items with commas between them",
    )
    parser.add_argument("--watch", action="store_true", help="write the page again after each save, until Ctrl+C")


def run_command(arguments: argparse.Namespace) -> int:
    source = to_absolute_path(arguments.file)
    if not os.path.isfile(source) or not source.lower().endswith(".sui"):
        raise UsageError(f"{arguments.file} is not a .sui file")
    if (head := read_bytes(to_absolute_path(arguments.output), _HEAD_BYTES)) and GENERATOR.encode() not in head:
        raise UsageError(f"{arguments.output} exists and is not a rendered page: choose another name")
    project = find_project(source)
    # Outside a project, the file's directory serves as both the project root and its Assets directory.
    root = project.root if project else posixpath.dirname(source)
    write_page = partial(_write_page, arguments, root, project is not None)
    try:
        return _watch_project(root, write_page) if arguments.watch else write_page(False)
    except SampleError as error:
        raise UsageError(str(error)) from error


def _write_page(arguments: argparse.Namespace, root: str, is_project: bool, reloads: bool) -> int:
    diagnostics: list[Diagnostic] = []
    try:
        page = render_document(arguments.file, root, is_project, arguments.set, diagnostics, reloads)
        if page:
            Writer(BuildResult(), str).write_if_changed(to_absolute_path(arguments.output), page.encode())
    except BuildError as error:
        diagnostics.append(error.diagnostic)
    print_diagnostics(diagnostics)
    if has_errors(diagnostics):
        return 1
    print(f"Wrote {arguments.output}", flush=True)
    return 0


def _watch_project(root: str, write_page: Callable[[bool], int]) -> int:
    from bridge.projects.watcher import Watcher

    watcher = Watcher(_RenderedProject(root))
    try:
        print_diagnostics(watcher.update_watches())
        write_page(True)
        print("Watching for saves (Ctrl+C stops). The page reloads itself.", flush=True)
        while True:
            time.sleep(_POLL_SECONDS)
            if watcher.take_changed_paths():
                _write_page_after_save(write_page, True)
    except KeyboardInterrupt:
        _write_page_after_save(write_page, False)
        return 0
    finally:
        watcher.stop_observers()


def _write_page_after_save(write_page: Callable[[bool], int], reloads: bool) -> None:
    """Ignore a missing file and only print a `SampleError`, because the next save may fix either."""
    try:
        with suppress(FileNotFoundError):
            write_page(reloads)
    except SampleError as error:
        print(error, file=sys.stderr)
