"""Node packages, installed once."""

import json
import subprocess

import xxhash

from tests.support.toolchain.conda import create_once, require_program


def run_npm(*arguments, cwd):
    result = subprocess.run([require_program("npm"), *arguments], cwd=cwd, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr


def install_packages(dependencies):
    """Returns a node_modules directory that holds them."""
    require_program("node")
    manifest = json.dumps({"dependencies": dependencies})

    def fill_directory(directory):
        (directory / "package.json").write_text(manifest)
        run_npm("install", "--ignore-scripts", "--no-audit", "--no-fund", cwd=directory)

    return create_once(f"node-{xxhash.xxh3_64_hexdigest(manifest.encode())}", fill_directory) / "node_modules"
