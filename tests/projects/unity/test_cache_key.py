"""A change to the compiler's own files invalidates the cache."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import bridge
from bridge.projects.index import get_compiler_fingerprint


@pytest.mark.parametrize(
    "pattern", ["sharq/data/*.json", "catalogue/template.py", "diagnostics.py", "sharq/styles/selectors.py"]
)
def test_editing_a_file_of_the_compiler_forces_a_rebuild(project, tmp_path, pattern):
    def count_compiled():
        command = [sys.executable, "-m", "bridge", "build", "--json", project.root]
        return json.loads(subprocess.check_output(command, cwd=package.parent))["compiled"]

    package = shutil.copytree(Path(bridge.__file__).parent, tmp_path / "compiler/bridge")
    project.add_component("Hud")
    assert [count_compiled(), count_compiled()] == [1, 0]
    with next(package.glob(pattern)).open("a") as file:
        file.write("\n")
    assert count_compiled() == 1


def test_a_missing_package_raises():
    with pytest.raises(FileNotFoundError):
        get_compiler_fingerprint("moved")
