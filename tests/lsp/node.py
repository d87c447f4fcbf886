"""Runs the tests' Node scripts against the extension's packages, which are installed once."""

import json
import os
import subprocess
from pathlib import Path

from tests.support.toolchain import node
from tests.support.toolchain.conda import REPO

EXTENSION = REPO / "vscode"


def install_packages():
    """Install the extension's packages if necessary, and return the node_modules directory."""
    manifest = json.loads((EXTENSION / "package.json").read_bytes())
    return node.install_packages(manifest["dependencies"] | manifest["devDependencies"])


def run_script(name, request):
    """Run the script `name` with `request` as JSON on stdin, and return its parsed JSON output."""
    process = subprocess.run(
        ["node", Path(__file__).with_name(name)],
        input=json.dumps(request).encode(),
        capture_output=True,
        env=os.environ | {"NODE_PATH": str(install_packages())},
        timeout=120,
        check=False,
    )
    assert process.returncode == 0, process.stderr.decode()
    return json.loads(process.stdout)
