"""The `uibridge` command. A subcommand's module is imported only when it runs, to keep start-up short."""

import argparse
import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import bridge
from bridge.commands import UsageError

# Each module has `add_arguments(parser)` and `run_command(arguments) -> exit code`.
COMMANDS = {
    "build": ("bridge.commands.build", "bring every generated file up to date"),
    "check": ("bridge.commands.check", "write nothing; fail on errors or stale output"),
    "watch": ("bridge.commands.watch", "build, then build again on every save"),
    "clean": ("bridge.commands.clean", "delete every generated file"),
    "install": ("bridge.commands.install", "add the editor package to a project, or upgrade it"),
    "doctor": ("bridge.commands.doctor", "check that a project's editor can run the compiler"),
    "render": ("bridge.commands.render", "show a .sui document at several screen shapes, as an HTML page"),
    "from-uxml": ("bridge.commands.from_uxml", "convert a UXML file and its templates to .sharq components"),
    "lsp": ("bridge.commands.lsp", "run the language server on standard input and output"),
    "serve": ("bridge.commands.serve", "answer an editor's requests on standard input and output"),
    "prepare": ("bridge.commands.prepare", "used by editors: make a project's private Python environment"),
}
_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


class _Parser(argparse.ArgumentParser):
    """For each argument of its own, a parser makes a formatter, whose imports cost 5 ms. A group makes none."""

    def __init__(self, prog: str, description: str) -> None:
        super().__init__(prog, description=description, add_help=False)
        self._arguments = self.add_argument_group("arguments")
        self.add_argument("-h", "--help", action="help", help="show this message")

    def add_argument(self, *names: str, **options: Any) -> argparse.Action:
        return self._arguments.add_argument(*names, **options)


def _create_overview_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="uibridge", description="Compile game UI for Unity and s&box.")
    parser.add_argument("--version", action="version", version=f"uibridge {bridge.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (_, summary) in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit code. Without `argv`, the process is taken to be ours alone."""
    if argv is not None:
        return _run_command(list(argv))
    # A build makes many objects and next to no garbage, and what is left at exit needs no search.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        return _run_command(sys.argv[1:])
    finally:
        gc.freeze()


def _run_command(arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe defaults to a regional encoding that cannot hold every path.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if not arguments or arguments[0] not in COMMANDS:
        overview = _create_overview_parser()
        overview.parse_args(arguments)
        overview.error("name the command first")
    module, summary = COMMANDS[arguments[0]]
    command = import_module(module)
    description = f"{summary[0].upper()}{summary[1:]}."
    parser = _Parser(f"uibridge {arguments[0]}", description)
    command.add_arguments(parser)
    try:
        return int(command.run_command(parser.parse_args(arguments[1:])))
    except UsageError as error:
        parser.error(str(error))
    except UnicodeEncodeError as error:
        parser.error(f"the locale's encoding ({error.encoding}) cannot represent {error.object!r}. Set PYTHONUTF8=1")
    except KeyboardInterrupt:
        return _INTERRUPTED
