"""Warns about the unknown keys that are probably mistakes. Any other may come from a newer designer."""

from bridge.catalogue import sui as messages
from bridge.diagnostics import find_closest
from bridge.sui.parse.model import Flags, Layout, Props, Style
from bridge.sui.reporter import JsonReporter

_MAX_KEY_LENGTH = 40
_BLOCK_NAMES = {key.lower(): block.__name__ for block in (Flags, Props, Style, Layout) for key, *_ in block.fields}
# The envelope's keys, which a document without an outer Document key has beside its own.
_ENVELOPE_PREFIXES = ("__", "$")


def check_unknown_keys(reporter: JsonReporter) -> None:
    for json_path, unused_keys in reporter.unknown_keys:
        key = str(json_path[-1])
        if len(key) > _MAX_KEY_LENGTH or key.startswith(_ENVELOPE_PREFIXES):
            continue
        is_in_element = json_path[0] == "Elements" and (
            len(json_path) == 3 or (len(json_path) == 4 and json_path[2] != "SuiReference")
        )
        if is_in_element and (block_name := _BLOCK_NAMES.get(key.lower())):
            reporter.report_diagnostic(messages.MISPLACED_KEY, json_path, key=key, block=block_name)
        elif suggestion := find_closest(key, unused_keys):
            reporter.report_diagnostic(messages.MISSPELLED_KEY, json_path, key=key, replacement=suggestion)
