"""`uibridge check`"""

import argparse
import os

from bridge.catalogue.build import MISSING_OUTPUT, OBSOLETE_OUTPUT, STALE_OUTPUT
from bridge.commands.projects import add_project_arguments, build_once, format_count, open_session, print_result
from bridge.projects.results import BuildRequest

_MAX_LISTED = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_project_arguments(parser)


def run_command(arguments: argparse.Namespace) -> int:
    session = open_session(arguments.path)
    result = build_once(session, BuildRequest(dry_run=True, preview=arguments.preview))
    # The list is truncated, so C# and sheets come before other files.
    stale = sorted(
        {*result.written, *result.deleted},
        key=lambda path: (path.endswith((".json", ".hash", ".meta", ".gitignore")), path),
    )
    deleted = set(result.deleted).difference(result.written)
    for path in stale if arguments.json else stale[:_MAX_LISTED]:
        message = STALE_OUTPUT if os.path.lexists(session.project.to_disk_path(path)) else MISSING_OUTPUT
        result.diagnostics.append((OBSOLETE_OUTPUT if path in deleted else message).create_diagnostic(path))
    result.written, result.deleted = [], []
    summary = f"Checked {format_count(result.sources, 'source')}: {format_count(len(stale), 'stale file')}"
    return print_result(session.project, result, summary, arguments.json)
