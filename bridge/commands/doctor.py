"""`uibridge doctor`."""

from argparse import ArgumentParser, Namespace

from bridge.commands.install import add_project_argument, find_argument_destination
from bridge.install.doctor import check_installation


def add_arguments(parser: ArgumentParser) -> None:
    add_project_argument(parser)


def run_command(arguments: Namespace) -> int:
    is_ok = check_installation(
        find_argument_destination(arguments), lambda status, text: print(f"{status}: {text}", flush=True)
    )
    return 0 if is_ok else 1
