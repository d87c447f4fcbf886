"""Recognises the output of uibridge 0.1, whose sheets have no header and whose packages have no marker.

It wrote `C.sections.json`, `C.sharq.hash` and source maps beside each class, and those identify the other files.
"""

import re
from collections.abc import Collection, Mapping

from bridge.projects.paths import is_under
from bridge.projects.reading import read_bytes
from bridge.projects.unity.file_names import CODE, SHEETS, SOURCE
from bridge.projects.unity.headers import Origin, parse_origin, read_origin
from bridge.sharq.results import INLINE_SHEET, qualify_name

SECTIONS, _HASH, _MAP = ".sections.json", ".sharq.hash", ".map.json"
LEGACY_SUFFIXES = (SECTIONS, _HASH, f".g.uss{_MAP}")
_SECTIONS_CONTENT = re.compile(rb'\{"TemplateHash":"[0-9a-f]{16}","ScriptHash":"')
_HASH_CONTENT = re.compile(rb"\b[0-9a-f]{32}\b")
_MAP_CONTENT = re.compile(rb'\{"sharq":"(.*?)","sha1":"')
_NAMESPACE = re.compile(rb"^namespace (\S+)\s+\{\s+\[", re.MULTILINE)


def find_legacy_files(paths: Collection[str], resources_by_generated: Mapping[str, str]) -> dict[str, Origin]:
    """Return the origin of each of `paths` that uibridge 0.1 wrote."""
    stems = dict.fromkeys(path.removesuffix(end) for path in paths for end in (SECTIONS, _HASH) if path.endswith(end))
    paths_by_name: dict[str, list[str]] = {}
    for path in paths if stems else ():
        paths_by_name.setdefault(path.rpartition("/")[2], []).append(path)
    origins: dict[str, Origin] = {}
    for stem in stems:
        resources_directory = resources_by_generated.get(stem.rpartition("/")[0], "")
        for path, origin in _find_component_files(stem, paths_by_name, resources_directory).items():
            # Two packages can have identical copies. Each belongs to the component whose settings name its directory.
            if path not in origins or is_under(resources_directory, path.rpartition("/")[0]):
                origins[path] = origin
    return origins


def _read_normalized(path: str) -> bytes:
    return (read_bytes(path) or b"").replace(b"\r\n", b"\n")


def _find_component_files(stem: str, paths_by_name: dict[str, list[str]], resources: str) -> dict[str, Origin]:
    name, code = stem.rpartition("/")[2], _read_normalized(stem + CODE)
    origin = parse_origin(stem + CODE, code)
    has_sections = _SECTIONS_CONTENT.search(_read_normalized(stem + SECTIONS)) is not None
    if not has_sections and origin is None:
        return {}
    has_hash = _HASH_CONTENT.search(_read_normalized(stem + _HASH)) is not None
    files = [stem + CODE] * (origin is not None) + [stem + _HASH] * has_hash + [stem + SECTIONS] * has_sections
    source = origin.source if origin else name + SOURCE
    for suffix in SHEETS:
        sheet = _read_normalized(stem + suffix)
        candidates = [path for path in paths_by_name.get(name + suffix, ()) if read_origin(path) is None]
        if suffix == INLINE_SHEET:
            candidates = [path for path in candidates if f".sharq-{name}-s".encode() in _read_normalized(path)]
        elif source_map := _MAP_CONTENT.search(_read_normalized(stem + suffix + _MAP)):
            files.append(stem + suffix + _MAP)
            source = origin.source if origin else source_map[1].decode(errors="replace")
        else:
            continue
        files += [
            path
            for path in candidates
            if _read_normalized(path) == sheet or is_under(resources, path.rpartition("/")[0])
        ]
    # Only the project's own components had a hash file.
    namespace = _NAMESPACE.search(code)
    package_class = None if has_hash else qualify_name(namespace and namespace[1].decode(errors="replace"), name)
    return dict.fromkeys(files, Origin(source, package_class))
