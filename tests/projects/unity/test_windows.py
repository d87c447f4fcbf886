"""Behaviour of Windows file systems: sharing violations, drive roots, letter case and timestamps."""

import os
import shutil
import threading
import time
from pathlib import Path

import pytest

from bridge import host
from bridge.cli import main
from bridge.lsp.workspace import Workspace as LanguageServerWorkspace
from bridge.projects.discovery import find_project
from bridge.projects.results import BuildRequest
from bridge.projects.session import Session
from tests.support.toolchain.conda import REPO
from tests.support.unity_project import GENERATED, Workspace, get_codes, make_component, wait_until

pytestmark = [pytest.mark.wine, pytest.mark.windows_only]
CODE = f"{GENERATED}/Hud.g.cs"


def test_a_build_waits_for_output_that_is_briefly_held_open(project):
    project.save_component("Hud")
    project.add_component("Hud", text="New")
    with open(project / CODE, "rb") as file:
        threading.Timer(0.3, file.close).start()
        assert project.run_build().ok
    assert "New" in project.read_text(CODE)


def test_the_watcher_applies_a_save_once_the_output_is_closed(project):
    project.add_component("Hud")
    project.send_refresh(watch=True)
    with open(project / CODE, "rb"):
        project.add_component("Hud", text="New")
        wait_until(lambda: "UIB1004" in get_codes(project.send_request("poll")))
    wait_until(lambda: CODE in project.send_request("poll")["imports"])
    assert "New" in project.read_text(CODE)


def test_a_path_in_another_letter_case_names_the_same_project(project):
    project.add_component("Hud", body='<Meter level="1"/>')
    project.add_component("Meter", script="public Prop<int> Level = new(1);")
    project.run_build()
    result = Session(find_project(str(project.root).swapcase())).build_outputs(BuildRequest())
    assert (result.compiled, result.written, result.deleted) == (0, [], [])
    server = LanguageServerWorkspace()
    try:
        uri = Path(str(project / "Assets/SusUI/Hud.sharq").lower()).as_uri()
        document = server.open_document(uri, "sharq", make_component(body='<Meter levle="1"/>'), 1)
        assert [diagnostic.code for diagnostic in server.diagnose_document(document)] == ["SHQ1211"]
    finally:
        server.stop_watchers()


def test_an_edit_that_keeps_size_and_modification_time_is_noticed(project, monkeypatch):
    real_stat = os.stat

    def get_status_with_creation_time(*arguments, **options):
        """Wine reports the change time as `st_ctime`, and Windows the creation time."""
        status = real_stat(*arguments, **options)
        times = {"st_mtime_ns": status.st_mtime_ns, "st_atime_ns": status.st_atime_ns, "st_ctime_ns": 1}
        return os.stat_result(status, times | {"st_reparse_tag": status.st_reparse_tag})

    monkeypatch.setattr(os, "stat", get_status_with_creation_time)
    path = project / project.add_component("Hud", text="One")
    before = path.stat()
    wait_until(lambda: time.time_ns() > before.st_mtime_ns + 200_000_000)
    project.run_build()
    project.add_component("Hud", text="Two")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert project.run_build().written == [CODE]


@pytest.fixture
def drive_root():
    if not os.environ.get("UIBRIDGE_WINE"):
        pytest.skip("needs an empty drive")
    before = set(os.listdir("D:/"))
    yield Path("D:/")
    host.handle('{"op": "close"}')
    for name in set(os.listdir("D:/")) - before:
        if name in ("Assets", "Library", "Packages", "Code", "Libraries", ".sbox") or name.endswith(".sbproj"):
            shutil.rmtree(f"D:/{name}") if os.path.isdir(f"D:/{name}") else os.unlink(f"D:/{name}")


def test_a_unity_project_at_a_drive_root_installs_builds_and_is_watched(drive_root):
    project = Workspace(drive_root)
    project.add_component("Hud")
    project.add_package()
    assert [main([command, "D:\\"]) for command in ("install", "build", "check")] == [0, 0, 0]
    assert "from Assets/SusUI/Hud.sharq" in project.read_text(CODE)
    assert project.send_refresh(watch=True)["written"] == []
    project.add_component("Hud", text="New")
    wait_until(lambda: CODE in project.send_request("poll")["imports"])


def test_an_sbox_project_at_a_drive_root_builds_as_it_does_elsewhere(drive_root, tmp_path):
    results = []
    for root in (drive_root, tmp_path):
        shutil.copytree(REPO / "examples/sbox/Assets", root / "Assets", dirs_exist_ok=True)
        shutil.copy(REPO / "examples/sbox/example.sbproj", root)
        result = Session(find_project(root)).build_outputs(BuildRequest())
        results.append((result.written, result.diagnostics, main(["check", str(root)])))
    assert results[0] == results[1] and results[0][0] and results[0][2] == 0
