"""The assemblies that Unity compiles generated C# into."""

import os
import re
from collections.abc import Iterable
from typing import NamedTuple

from bridge.catalogue.build import NO_ASSEMBLY_DEFINITION, RUNTIME_NOT_REFERENCED
from bridge.diagnostics import Diagnostic
from bridge.projects.reading import read_bytes
from bridge.projects.unity.file_names import ASSEMBLY_DEFINITION, META
from bridge.projects.unity.packages import AssetPaths, read_unity_json

RUNTIME_ASSEMBLY = "UiBridge.Sharq.Runtime"
RUNTIME_GUID = "65ab2e1437df55a55ea1ad4a8ec853e1"
_GUID = re.compile(rb"^guid: (\w+)", re.MULTILINE)


class Assembly(NamedTuple):
    name: str
    path: str | None = None
    """The `.asmdef`; None for Unity's predefined assemblies."""
    identifiers: frozenset[str] = frozenset()
    """The lower-case strings by which other assemblies reference this one."""
    references: frozenset[str] = frozenset()
    is_auto_referenced: bool = True
    has_engine: bool = True

    def can_use(self, other: Assembly) -> bool:
        if self.path is None:
            return other.is_auto_referenced
        return self.path == other.path or not self.references.isdisjoint(other.identifiers)


_PREDEFINED = Assembly("Assembly-CSharp")
_RUNTIME = Assembly(RUNTIME_ASSEMBLY, "", frozenset([RUNTIME_ASSEMBLY.lower(), f"guid:{RUNTIME_GUID}"]))


def _read_assembly(path: str) -> Assembly | None:
    """Return None for an invalid file, which Unity reports by itself."""
    document = read_unity_json(path)
    name, references = document.get("name"), document.get("references") or []
    if not isinstance(name, str) or not isinstance(references, list):
        return None
    guids = _GUID.findall(read_bytes(path + META) or b"")
    return Assembly(
        name,
        path,
        frozenset([name.lower(), *(f"guid:{guid.decode().lower()}" for guid in guids)]),
        frozenset(str(reference).lower() for reference in references),
        document.get("autoReferenced") is not False,
        document.get("noEngineReferences") is not True,
    )


class Assemblies:
    def __init__(self, paths: AssetPaths, definition_files: Iterable[str]) -> None:
        """`definition_files` are the project's `.asmdef` and `.asmref` files."""
        self._paths = paths
        self._file_by_directory = {os.path.dirname(path): path for path in definition_files}

    def _find_definition_file(self, directory: str) -> str | None:
        while directory not in self._file_by_directory:
            if directory == (parent := os.path.dirname(directory)) or directory == self._paths.assets:
                return None
            directory = parent
        return self._file_by_directory[directory]

    def find_assembly(self, directory: str) -> Assembly | None:
        """Return the assembly of the scripts in `directory`, or None if it cannot be determined."""
        path = self._find_definition_file(directory)
        if path is None:
            return None if self._paths.find_package(directory) else _PREDEFINED
        if path.lower().endswith(ASSEMBLY_DEFINITION):
            return _read_assembly(path)
        reference = str(read_unity_json(path).get("reference")).lower()
        candidates = map(_read_assembly, self._file_by_directory.values())
        return next((assembly for assembly in candidates if assembly and reference in assembly.identifiers), None)

    def check_output_directory(self, directory: str, settings_path: str) -> list[Diagnostic]:
        """Report why the generated C# in `directory` would not compile, at the `.asmdef` or else `settings_path`."""
        to_asset_path = self._paths.to_asset_path
        package = self._paths.find_package(directory)
        # A directory that is built alone and has no package.json may be meant for Assets/.
        if (
            package
            and not self._find_definition_file(directory)
            and os.path.exists(f"{package.directory}/package.json")
        ):
            return [
                NO_ASSEMBLY_DEFINITION.create_diagnostic(
                    settings_path, directory=to_asset_path(directory), runtime=RUNTIME_ASSEMBLY
                )
            ]
        assembly = self.find_assembly(directory)
        if assembly and assembly.path and not (assembly.can_use(_RUNTIME) and assembly.has_engine):
            return [
                RUNTIME_NOT_REFERENCED.create_diagnostic(
                    to_asset_path(assembly.path), directory=to_asset_path(directory), runtime=RUNTIME_ASSEMBLY
                )
            ]
        return []
