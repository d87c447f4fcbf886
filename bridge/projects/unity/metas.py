"""`.meta` files for package output. Unity cannot add them to an installed package, so they are committed."""

import os

from xxhash import xxh3_128_hexdigest

from bridge.projects.unity.file_names import META
from bridge.projects.writer import Writer

_COMMON = "  userData: \n  assetBundleName: \n  assetBundleVariant: \n"
_DIRECTORY_IMPORTER = f"folderAsset: yes\nDefaultImporter:\n  externalObjects: {{}}\n{_COMMON}"
_IMPORTERS = {
    "cs": "MonoImporter:\n  externalObjects: {}\n  serializedVersion: 2\n  defaultReferences: []\n"
    f"  executionOrder: 0\n  icon: {{instanceID: 0}}\n{_COMMON}",
    "uss": f"ScriptedImporter:\n  internalIDToNameTable: []\n  externalObjects: {{}}\n  serializedVersion: 2\n{_COMMON}"
    "  script: {fileID: 12385, guid: 0000000000000000e000000000000000, type: 0}\n  disableValidation: 0\n",
}


def ensure_meta(writer: Writer, path: str, is_directory: bool = False) -> None:
    """The GUID follows from the asset path. An existing `.meta` stays, since other assets may refer to it."""
    if not os.path.lexists(path + META):
        guid = xxh3_128_hexdigest(writer.to_display_path(path).encode())
        importer = _DIRECTORY_IMPORTER if is_directory else _IMPORTERS[path.rpartition(".")[2]]
        writer.write_file(path + META, f"fileFormatVersion: 2\nguid: {guid}\n{importer}".encode())
