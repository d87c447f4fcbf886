"""`uibridge lsp`."""

from argparse import ArgumentParser, Namespace
from importlib.util import find_spec

from bridge.commands import UsageError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="accepted because many editors pass it; changes nothing")


def run_command(arguments: Namespace) -> int:
    if find_spec("pygls") is None:
        raise UsageError('the language server is an optional extra. Install uibridge again as "uibridge[lsp]"')
    from bridge.lsp.server import run_server

    run_server()
    return 0
