"""What each code file of a project declares. A file is read again only when it has changed."""

import re
from typing import NamedTuple

from bridge.projects.cache import Cache
from bridge.projects.reading import read_bytes
from bridge.projects.sbox.cache import open_table, scan_files
from bridge.projects.sbox.scan import ProjectScan
from bridge.sui.headers import get_header_owner, is_generated_by_uibridge

_RUNTIME_NAMESPACE = re.compile(r"\bnamespace\s+SboxUiDesigner\.Runtime\b")
_BASE_CLASS = re.compile(r"^[ \t]*(?:\w+[ \t]+){0,4}class\s+SuiPanel\s*<", re.MULTILINE)
_COMPONENT_BASE = re.compile(r"^@inherits\s+\S*\bPanelComponent\b", re.MULTILINE)


class CodeFile(NamedTuple):
    owner: str | None
    """The DocumentId in its header, case-folded."""
    is_managed: bool
    """Whether uibridge wrote it, and not the designer."""
    is_component: bool
    declares_runtime: bool


def scan_code_files(root: str, scan: ProjectScan, cache: Cache) -> dict[str, CodeFile]:
    """Return each file of `scan.code`, by its project-relative path."""
    table = open_table(cache, "code", lambda row: (int(row[0]), CodeFile._make(row[1])))
    return scan_files(table, root, scan.code, _scan_file)


def _scan_file(path: str) -> CodeFile:
    text = (read_bytes(path) or b"").decode(errors="replace")
    owner = get_header_owner(text)
    declares_runtime = path.lower().endswith(".cs") and _RUNTIME_NAMESPACE.search(text) and _BASE_CLASS.search(text)
    is_component = owner and _COMPONENT_BASE.search(text)
    is_managed = is_generated_by_uibridge(text)
    return CodeFile(owner and owner.casefold(), is_managed, bool(is_component), bool(declares_runtime))
