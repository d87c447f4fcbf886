"""Writes the .meta files of unity-package.

Run `python -m tests.support.unity_editor.meta_files` after adding or removing a file.

Unity ignores a file without one in a package that came from git. A GUID is derived from the path, unless the file
already has one: move a .meta with its file, and references to the asset keep working.
"""

import hashlib
import re
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[3] / "unity-package"

_SCRIPT = (
    "MonoImporter:\n  serializedVersion: 2\n  defaultReferences: []\n  executionOrder: 0\n  icon: {instanceID: 0}\n"
)
_STYLE_SHEET = (
    "ScriptedImporter:\n  internalIDToNameTable: []\n  serializedVersion: 2\n"
    "  script: {fileID: 12385, guid: 0000000000000000e000000000000000, type: 0}\n  disableValidation: 0\n"
)
_IMPORTERS = {
    ".cs": _SCRIPT,
    ".uss": _STYLE_SHEET,
    ".asmdef": "AssemblyDefinitionImporter:\n",
    **dict.fromkeys((".json", ".md", ".txt", ".xml"), "TextScriptImporter:\n"),
}
_COMMON = "  externalObjects: {}\n  userData:\n  assetBundleName:\n  assetBundleVariant:\n"


def list_imported_paths(package):
    """Every file and directory that Unity sees, .meta files included."""
    paths = sorted(package.rglob("*"))
    return [path for path in paths if not any(p[0] == "." or p[-1] == "~" for p in path.relative_to(package).parts)]


def create_meta_texts(package=PACKAGE):
    """The text of each .meta that the package should have, by its path."""
    metas = {}
    for path in list_imported_paths(package):
        if path.suffix == ".meta":
            continue
        meta = path.with_name(f"{path.name}.meta")
        guid_match = meta.exists() and re.search(r"^guid: ([0-9a-f]{32})$", meta.read_text(), re.MULTILINE)
        name = f"com.uibridge.sharq/{path.relative_to(package).as_posix()}"
        guid = guid_match[1] if guid_match else hashlib.sha256(name.encode()).hexdigest()[:32]
        importer = _IMPORTERS.get(path.suffix, "DefaultImporter:\n")
        importer = "folderAsset: yes\nDefaultImporter:\n" if path.is_dir() else importer
        metas[meta] = f"fileFormatVersion: 2\nguid: {guid}\n{importer}{_COMMON}"
    return metas


def write_meta_files(package=PACKAGE):
    metas = create_meta_texts(package)
    for path in list_imported_paths(package):
        if path.suffix == ".meta" and path not in metas:
            path.unlink()
    for path, text in metas.items():
        path.write_text(text, newline="\n")


if __name__ == "__main__":
    write_meta_files()
