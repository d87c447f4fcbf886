"""Shared by the commands that work on a project: opening it, and printing the result."""

import argparse
import os
import sys

import orjson

from bridge.commands import UsageError
from bridge.commands.report import print_diagnostics, show_progress_bar
from bridge.projects.discovery import find_project
from bridge.projects.paths import get_canonical_path, get_relative_path
from bridge.projects.result_json import to_result_json
from bridge.projects.results import BuildRequest, BuildResult, Project
from bridge.projects.session import Session


def add_project_arguments(parser: argparse.ArgumentParser, preview: bool = True) -> None:
    parser.add_argument(
        "path", nargs="?", default=".", metavar="PATH", help="a project or package, or anything in one (default: here)"
    )
    parser.add_argument("--json", action="store_true", help="print the result as one line of JSON")
    if preview:
        parser.add_argument("--preview", action="store_true", help="compile .sui documents in Preview mode")


def open_session(path: str) -> Session:
    if not os.path.exists(path):
        raise UsageError(f"{path} does not exist")
    project = find_project(path)
    if project is None:
        raise UsageError(
            f"found no project at {os.path.abspath(path)}. Name a Unity project (it has an Assets directory), "
            "a package (sharq.gen.json) or an s&box project (*.sbproj)"
        )
    return Session(project)


def build_once(session: Session, request: BuildRequest) -> BuildResult:
    with show_progress_bar() as progress:
        return session.build_outputs(
            request._replace(workers=os.process_cpu_count() or 1, progress=progress, check_references=True)
        )


def format_count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def format_changes(result: BuildResult) -> str:
    if not result.written and not result.deleted:
        return f"{format_count(result.sources, 'source')}, {'up to date' if result.ok else 'nothing written'}"
    deleted = f", {len(result.deleted):,} deleted" if result.deleted else ""
    return f"Compiled {result.compiled:,} of {format_count(result.sources, 'source')}: " + (
        f"{format_count(len(result.written), 'file')} written{deleted}"
    )


def print_result(project: Project, result: BuildResult, summary: str, as_json: bool) -> int:
    """Print the result, and return the exit code."""
    if as_json:
        fields = {**to_result_json(result), "sources": result.sources, "compiled": result.compiled}
        print(orjson.dumps(fields).decode(), flush=True)
    else:
        print_diagnostics(
            each._replace(path=_to_terminal_path(project.to_disk_path(each.path))) for each in result.diagnostics
        )
        for severity, text in result.log:
            if severity != "info":
                print(f"{severity}: {text}", file=sys.stderr)
        severities = [each.severity for each in result.diagnostics]
        counts = [format_count(severities.count(each), each) for each in ("error", "warning") if each in severities]
        print("; ".join([summary, *counts]) + ".", flush=True)
    return 0 if result.ok else 1


def _to_terminal_path(path: str) -> str:
    """Return a path that a terminal or an IDE can open."""
    return get_relative_path(path, get_canonical_path(os.getcwd()))
