"""Maps from the lines of a generated sheet to those of its source.

They are stored with the cache: every edit changes them, so under `Assets/` they would cause merge conflicts.
"""

import os
from contextlib import suppress

import orjson

from bridge.projects.unity.sources import SourceFile
from bridge.projects.writer import replace_file
from bridge.sharq.results import Sheet

_HEADER_LINE_COUNT = 1


def update_source_map(cache_directory: str, source: SourceFile, suffix: str, sheet: Sheet | None) -> None:
    """Write the map of `sheet`, or delete it if `sheet` is None. Nothing depends on a map, so failure is ignored."""
    path = f"{cache_directory}/maps/{source.qualified_name}{suffix}.map.json"
    with suppress(OSError):
        if sheet is None:
            os.unlink(path)
        elif sheet.lines is not None:
            lines = [{**row, "uss": row["uss"] + _HEADER_LINE_COUNT} for row in sheet.lines]
            replace_file(path, orjson.dumps({"sharq": source.asset_path, "lines": lines}))
