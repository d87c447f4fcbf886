"""The Wine toolchain itself."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

if sys.platform != "linux":
    pytest.skip("Wine runs on Linux", allow_module_level=True)

from tests.support.toolchain import conda, wine

START_CHILDREN = """
import subprocess, sys
children = []
try:
    while len(children) < 12:
        children.append(subprocess.Popen([sys._base_executable, "-S", "-c", "input()"], stdin=subprocess.PIPE))
except OSError:
    pass
print("started", len(children))
"""
RUN_UNTIL_KILLED = """
import sys
from tests.support.toolchain import wine
with wine.open_session() as session:
    print(session.prefix, flush=True)
    session.run_program(wine.PYTHON, "-c", "import time; print(flush=True); time.sleep(600)", output=sys.stdout.buffer)
"""


def find_processes(prefix):
    processes = psutil.process_iter(["environ"])
    return [process for process in processes if (process.info["environ"] or {}).get("WINEPREFIX") == str(prefix)]


def test_a_session_imports_the_work_tree_and_its_processes_end_with_it():
    with wine.open_session() as session:
        result = session.run_program(
            wine.PYTHON, "-I", "-c", "import bridge, sys; print(sys.platform, bridge.__file__)"
        )
        assert result.stdout.strip() == f"win32 {wine.to_windows_path(conda.REPO / 'bridge/__init__.py')}"
        assert find_processes(session.prefix) != []
    assert find_processes(session.prefix) == []
    assert not session.prefix.exists()


def test_the_process_limit_stops_new_processes():
    with wine.open_session(process_limit=12) as session:
        result = session.run_program(wine.PYTHON, "-c", START_CHILDREN, timeout=300)
    assert 0 < int(re.search(r"started (\d+)", result.stdout)[1]) < 12


def test_no_process_outlives_a_killed_runner():
    with subprocess.Popen([sys.executable, "-c", RUN_UNTIL_KILLED], cwd=conda.REPO, stdout=subprocess.PIPE) as runner:
        prefix = Path(runner.stdout.readline().decode().strip())
        runner.stdout.readline()
        processes = find_processes(prefix)
        runner.kill()
    assert len(processes) > 1
    assert psutil.wait_procs(processes, timeout=60)[1] == []
    shutil.rmtree(prefix.parent)
