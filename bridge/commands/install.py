"""`uibridge install`."""

from argparse import ArgumentParser, Namespace

import bridge
from bridge.commands import UsageError
from bridge.commands.report import print_diagnostics
from bridge.install import SetupError
from bridge.install.contents import Destination, find_destination
from bridge.install.installer import install_package


def add_project_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "project", metavar="PROJECT", nargs="?", default=".", help="a Unity or s&box project (default: here)"
    )


def find_argument_destination(arguments: Namespace) -> Destination:
    try:
        return find_destination(arguments.project)
    except SetupError as error:
        raise UsageError(str(error)) from error


def add_arguments(parser: ArgumentParser) -> None:
    add_project_argument(parser)
    parser.add_argument("--force", action="store_true", help="replace files of the package that have been edited")


def run_command(arguments: Namespace) -> int:
    destination = find_argument_destination(arguments)
    result = install_package(destination, arguments.force)
    print_diagnostics(result.diagnostics)
    if not result.ok:
        return 1
    if result.written or result.deleted:
        print(f"Installed uibridge {bridge.__version__} in {destination.package_directory}")
        print(f"Commit that directory, and open the project in {destination.editor}. It sets up the rest by itself.")
    else:
        print(f"uibridge {bridge.__version__} in {destination.package_directory} is up to date.")
    return 0
