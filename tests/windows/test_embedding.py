"""The real Editor/Embedding sources on Windows .NET, from the first start on a machine to a build."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from bridge.install import sources
from tests.support.installation import UV
from tests.support.toolchain import windows
from tests.support.unity_editor.meta_files import PACKAGE
from tests.support.unity_editor.samples import CODE, COUNTER, SOURCE, add_file

pytestmark = [pytest.mark.wine, pytest.mark.windows_only]

LONG_PROJECT_PATH_LENGTH = 170
_SOURCES_DIRECTORY = "Packages/com.uibridge.sharq/Python~"
_TIMEOUT_SECONDS = 120


def create_project(directory):
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(sources.PACKAGE, directory / _SOURCES_DIRECTORY / "bridge", ignore=ignore)
    return add_file(directory)


def create_machine(user_directory, *tools):
    """Return the variables of an editor that finds this Python and `tools`, and installs from local wheels."""
    for subdirectory in (".local/bin", "Temp"):
        (user_directory / subdirectory).mkdir(parents=True)
    for tool in tools:
        shutil.copy(tool, user_directory / ".local/bin")
    wheels = str(windows.download_wheels())
    variables = {"SystemRoot": os.environ["SYSTEMROOT"], "PATH": sys.base_prefix, "USERPROFILE": str(user_directory)}
    variables |= {
        "TEMP": str(user_directory / "Temp"),
        "TMP": str(user_directory / "Temp"),
        "UV_CACHE_DIR": str(user_directory / "uv-cache"),
    }
    variables |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels, "UV_OFFLINE": "1", "UV_FIND_LINKS": wheels}
    return windows.create_dotnet_environment(variables)


class EditorProcess:
    def __init__(self, project, machine):
        self.project = project
        program_sources = [Path(__file__).with_name("EmbeddingProgram.cs"), *PACKAGE.glob("Editor/Embedding/*.cs")]
        command = windows.compile_program("EmbeddingProgram", sorted(program_sources))
        command += [project / _SOURCES_DIRECTORY, project / "Library/uibridge/python"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.process = subprocess.Popen(command, env=machine, cwd=project, **pipes)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def read_line(self):
        return self.process.stdout.readline().strip()

    def send_request(self, op, **fields):
        request = json.dumps({"op": op, "project": str(self.project), **fields}, ensure_ascii=False)
        print(request, file=self.process.stdin, flush=True)
        return json.loads(self.read_line())

    def find_python_processes(self):
        children = psutil.Process(self.process.pid).children(recursive=True)
        return [child for child in children if child.name().lower() == "python.exe"]

    def quit_process(self):
        """Return the number of Python starts."""
        output, _ = self.process.communicate(timeout=_TIMEOUT_SECONDS)
        assert self.process.returncode == 0
        return int(output)


def assert_builds_and_watches(editor):
    reply = editor.send_request("refresh", watch=True)
    assert (reply["diagnostics"], CODE in reply["written"]) == ([], True)
    add_file(editor.project, SOURCE, COUNTER.replace('"Add"', '"加一"'))
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while CODE not in editor.send_request("poll").get("written", []):
        assert time.monotonic() < deadline, "the watcher did not report the save"
        time.sleep(0.05)
    assert '"加一"' in (editor.project / CODE).read_text(encoding="utf-8")
    add_file(editor.project, invalid_source := "Assets/SusUI/界面.sharq", "<template><Label v-else/></template>")
    [diagnostic] = editor.send_request("changed", paths=[invalid_source])["diagnostics"]
    assert diagnostic["path"].endswith(invalid_source)


def test_a_first_start_without_uv_under_non_ascii_paths_embeds_python(tmp_path):
    project = create_project(tmp_path / "我的 游戏")
    with EditorProcess(project, create_machine(tmp_path / "用户 é")) as editor:
        assert editor.read_line() == "Embedded"
        assert_builds_and_watches(editor)
        assert editor.find_python_processes() == []
        assert editor.quit_process() == 1
    assert list((tmp_path / "用户 é/Temp").iterdir()) == []


def test_a_first_start_with_uv_under_a_long_path_serves_from_a_child_process(tmp_path):
    project = create_project(Path(str(tmp_path / "游戏 é").ljust(LONG_PROJECT_PATH_LENGTH, "x")))
    with EditorProcess(project, create_machine(tmp_path / "用户 é", UV) | {"UIBRIDGE_ROUTE": "child"}) as editor:
        assert editor.read_line() == "ChildProcess"
        assert_builds_and_watches(editor)
        children = editor.find_python_processes()
        assert children != []
        editor.process.kill()
        assert psutil.wait_procs(children, timeout=_TIMEOUT_SECONDS)[1] == []
    # Wine does not enforce the limit. Python works without bytecode that it cannot write.
    required_paths = [str(path) for path in (project / "Library/uibridge/python").rglob("*") if path.suffix != ".pyc"]
    assert len(max(required_paths, key=len)) <= 259
