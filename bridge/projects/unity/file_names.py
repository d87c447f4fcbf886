"""The file name suffixes of a Unity project that a build reads or writes."""

from bridge.sharq.results import GLOBAL_SHEET, INLINE_SHEET, SCOPED_SHEET

SOURCE, CODE, META = ".sharq", ".g.cs", ".meta"
# `GLOBAL_SHEET` is last because the other two end in it.
SHEETS = (SCOPED_SHEET, INLINE_SHEET, GLOBAL_SHEET)
GENERATED = (CODE, *SHEETS)
ASSEMBLY_DEFINITION, ASSEMBLY_REFERENCE = ".asmdef", ".asmref"


def split_generated_name(path: str) -> tuple[str, str] | None:
    """Return the class name (without namespace) and the suffix of a generated file; None for any other name."""
    for suffix in GENERATED:
        if path.endswith(suffix):
            return path[path.rfind("/") + 1 : -len(suffix)].rpartition(".")[2], suffix
    return None
