"""`uibridge build`"""

import argparse

from bridge.commands.projects import add_project_arguments, build_once, format_changes, open_session, print_result
from bridge.projects.results import BuildRequest


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_project_arguments(parser)
    parser.add_argument("--force", action="store_true", help="compile every source, even those that seem unchanged")


def run_command(arguments: argparse.Namespace) -> int:
    session = open_session(arguments.path)
    result = build_once(session, BuildRequest(force=arguments.force, preview=arguments.preview))
    return print_result(session.project, result, format_changes(result), arguments.json)
