"""`uibridge serve`."""

from argparse import ArgumentParser, Namespace

from bridge import serve


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = 'Each line is a JSON request, such as {"op": "refresh", "project": "/path/to/Game"}.'


def run_command(arguments: Namespace) -> int:
    serve.main()
    return 0
