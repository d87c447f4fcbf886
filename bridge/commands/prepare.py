"""`uibridge prepare`: provides this machine's compiler to a Unity package that was added by git URL."""

import os
from argparse import ArgumentParser, Namespace

from bridge.commands import UsageError
from bridge.install import prepare


def add_arguments(parser: ArgumentParser) -> None:
    """The editor passes its paths in environment variables."""


def run_command(arguments: Namespace) -> int:
    if not {"UIBRIDGE_CACHE", "UIBRIDGE_SOURCES"} <= os.environ.keys():
        raise UsageError("editors run this command. To make and check a project's environment, run 'uibridge doctor'")
    prepare.main()
    return 0
