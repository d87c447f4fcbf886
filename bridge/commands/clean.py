"""`uibridge clean`"""

import argparse

from bridge.commands.projects import add_project_arguments, format_count, open_session, print_result


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_project_arguments(parser, preview=False)


def run_command(arguments: argparse.Namespace) -> int:
    session = open_session(arguments.path)
    result = session.delete_outputs()
    return print_result(session.project, result, f"Deleted {format_count(len(result.deleted), 'file')}", arguments.json)
