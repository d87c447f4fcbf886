"""Packages a copy of the extension with the documented commands."""

import json
import shutil
import tempfile
import zipfile
from pathlib import Path

import pytest

import bridge
from tests.lsp.node import EXTENSION, REPO, install_packages
from tests.support.toolchain.node import run_npm


@pytest.fixture(scope="module")
def checkout():
    # Node and npm look for packages in every ancestor directory.
    with tempfile.TemporaryDirectory(dir=install_packages().parent) as directory:
        shutil.copytree(REPO / "schemas", Path(directory, "schemas"))
        yield shutil.copytree(
            EXTENSION, Path(directory, "vscode"), ignore=shutil.ignore_patterns("node_modules", "dist")
        )


def test_the_extension_type_checks(checkout):
    run_npm("run", "check", cwd=checkout)


def test_the_package_contains_every_file_in_its_manifest(checkout):
    run_npm("run", "package", cwd=checkout)
    with zipfile.ZipFile(checkout / f"uibridge-{bridge.__version__}.vsix") as package:
        files = {name.replace("extension/", "./", 1): package.read(name) for name in package.namelist()}
    manifest = json.loads(files["./package.json"])
    contributed = manifest["contributes"]
    data = [
        contributed["languages"][0]["configuration"],
        *(grammar["path"] for grammar in contributed["grammars"]),
        *(schema["url"] for schema in contributed["jsonValidation"]),
    ]
    assert all(json.loads(files[name]) for name in data)
    assert {Path(name).name for name in data} >= {path.name for path in (REPO / "schemas").iterdir()}
    # There is no node_modules in the package, so the client library must be in the bundle.
    assert b"textDocument/completion" in files[manifest["main"]]
