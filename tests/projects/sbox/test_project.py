"""Which documents a build finds and compiles, and the commands and host requests that drive it."""

import json
import os
import subprocess
import sys

import pytest

from bridge import host
from tests.support.sbox.projects import (
    build_project,
    get_codes,
    make_text_document,
    read_files,
    save_document,
    write_file,
)
from tests.support.sui.documents import make_document, make_element, make_reference, make_variable
from tests.support.unity_project import wait_until, wait_until_stable


def make_parent(name="pause", child="row"):
    return make_document(name, make_reference("Entry", child))


def make_row(text="Hello", **options):
    return make_text_document("row", text, variables=[make_variable("Max", "int", IsPublic=True)], **options)


@pytest.mark.parametrize("output", [{}, {"RootFolder": ""}, {"Configured": True, "ClassName": "Hud"}])
def test_the_default_output_directory_is_code_ui(project, output):
    save_document(project, "hud", make_document("hud", Output=output))
    result = build_project(project)
    assert (result.diagnostics, "Code/UI/Hud.cs" in result.written) == ([], True)


@pytest.mark.parametrize("directory", ["Assets/ui", "Code/Editor", "."])
def test_a_directory_that_the_engine_does_not_compile_gets_a_warning(project, directory):
    save_document(project, "hud", make_text_document("hud", directory=directory))
    assert get_codes(build_project(project)) == get_codes(build_project(project)) == ["UIB2003"]
    assert (project / directory / "Hud.cs").exists()


def test_an_absolute_output_directory_inside_the_project_is_valid(project):
    save_document(project, "hud", make_text_document("hud", directory=str(project / "Code" / "Écran")))
    assert "Code/Écran/Hud.cs" in build_project(project).written


def test_the_missing_image_warning_follows_the_disk(project):
    path = save_document(project, "hud", make_document("hud", make_element("Image", "icon", ImagePath="/ui/Heart.png")))
    [warning] = build_project(project).diagnostics
    assert warning.code == "UIB2006"
    assert "Heart.png" in path.read_text().splitlines()[warning.line - 1]
    for image_path in ("Assets/UI/heart.PNG", "Libraries/icons/Assets/ui/heart.png"):
        image = write_file(project / image_path, "")
        result = build_project(project)
        assert (result.diagnostics, result.compiled) == ([], 0)
        image.unlink()
        assert build_project(project).diagnostics == [warning]


def test_documents_are_found_anywhere_but_in_libraries_and_caches(project):
    for number, directory in enumerate(
        ["Libraries/kit/Assets", ".sui-backups", ".sui-cache", ".git", "bin", "Code/obj"]
    ):
        write_file(project / directory / "skipped.sui", make_text_document(f"skipped{number}"))
    write_file(project / "Design/界面/HUD.SUI", make_text_document("hud"))
    (project / "Design/loop").symlink_to(project)
    result = build_project(project)
    assert (result.sources, result.diagnostics) == (1, [])
    assert "Code/UI/Hud.cs" in result.written


def test_a_game_build_keeps_a_librarys_output(project):
    library = project / "Libraries/kit"
    write_file(library / "kit.sbproj", "{}")
    save_document(library, "hud", make_text_document("hud"))
    assert build_project(library).ok
    before = read_files(library)
    save_document(project, "pause", make_text_document("pause"))
    result = build_project(project)
    assert (result.diagnostics, read_files(library)) == ([], before)
    assert "Code/SuiRuntime.g.cs" not in result.written


def test_a_parent_is_rebuilt_only_when_its_childs_interface_changes(project):
    save_document(project, "pause", make_parent())
    save_document(project, "row", make_row())
    written = build_project(project).written
    assert written.index("Code/UI/Row.cs") < written.index("Code/UI/Pause.cs")
    save_document(project, "row", make_row("Goodbye"))
    assert build_project(project).compiled == 1
    save_document(project, "row", make_row("Goodbye", class_name="Line"))
    assert "Code/UI/Pause.cs" in build_project(project).written
    assert b"Game.UI.Line" in (project / "Code/UI/Pause.cs").read_bytes()


def test_deleting_an_embedded_document_is_an_error_in_its_parent_and_keeps_both_outputs(project):
    save_document(project, "pause", make_parent())
    child = save_document(project, "row", make_row())
    build_project(project)
    child.unlink()
    before = read_files(project)
    [error] = build_project(project).diagnostics
    assert (error.code, error.severity, error.path) == ("SUI4001", "error", "Assets/ui/pause.sui")
    assert read_files(project) == before


@pytest.mark.parametrize(
    "child", [make_row(class_name="Line", Elements=[]), make_row(class_name="Line", directory="..")]
)
def test_ancestors_of_an_invalid_child_are_not_written(project, child):
    save_document(project, "screen", make_parent("screen", "pause"))
    save_document(project, "pause", make_parent())
    save_document(project, "row", make_row())
    build_project(project)
    save_document(project, "row", child)
    before = read_files(project)
    waiting = [each.path for each in build_project(project).diagnostics if each.code == "UIB2005"]
    assert waiting == ["Assets/ui/pause.sui", "Assets/ui/screen.sui"]
    assert read_files(project) == before


def test_a_parent_keeps_its_child_while_the_childs_file_is_unreadable(project):
    save_document(project, "pause", make_parent())
    save_document(project, "row", make_row())
    build_project(project)
    save_document(project, "row", make_row()[:-20])
    before = read_files(project)
    assert not build_project(project).ok
    assert read_files(project) == before


def test_an_embedded_version_1_document_gets_its_wrappers_sidecar(project):
    save_document(project, "pause", make_parent())
    save_document(project, "row", make_row(SchemaVersion=1))
    assert "Code/UI/RowPanel.User.scss" in build_project(project).written
    assert "UIB2012" not in get_codes(build_project(project))


def test_an_edit_that_keeps_size_and_time_is_detected(project):
    path = save_document(project, "hud", make_text_document("hud", "aaa"))
    wait_until_stable(path)
    build_project(project)
    status = path.stat()
    save_document(project, "hud", make_text_document("hud", "bbb"))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert build_project(project).written == ["Code/UI/HudPanel.razor"]


def run_cli(*arguments):
    return subprocess.run([sys.executable, "-m", "bridge", *arguments], capture_output=True, text=True)


def test_check_build_and_clean(project):
    save_document(project, "hud", make_text_document("hud"))
    user_file = write_file(project / "Code/UI/Mine.cs", "class Mine { }")
    stale = run_cli("check", project)
    assert stale.returncode == 1
    assert "Code/UI/Hud.cs(1,1): error UIB1008" in stale.stderr
    assert not (project / ".sbox").exists()
    assert run_cli("build", project / "Assets").returncode == 0
    assert run_cli("check", project).returncode == 0
    assert run_cli("build", project, "--preview").returncode == 0
    assert run_cli("clean", project).returncode == 0
    assert list(read_files(project / "Code")) == ["UI/HudPanel.User.scss", "UI/Mine.cs"]
    assert user_file.read_text() == "class Mine { }"


def test_a_dry_run_lists_the_changes_of_the_next_build(project):
    save_document(project, "hud", make_text_document("hud"))
    build_project(project)
    save_document(project, "hud", make_text_document("hud", class_name="Bar"))
    before = read_files(project, include_stat=True)
    dry = build_project(project, dry_run=True)
    assert read_files(project, include_stat=True) == before
    real = build_project(project)
    assert (dry.written, dry.deleted) == (real.written, real.deleted)


def test_watch_builds_each_save(project):
    def wait_for_text(path, text):
        wait_until(lambda: path.exists() and text in path.read_text(), timeout=120)

    save_document(project, "hud", make_text_document("hud"))
    with subprocess.Popen([sys.executable, "-m", "bridge", "watch", project]) as watcher:
        try:
            wait_for_text(project / "Code/UI/HudPanel.razor", "Hello")
            save_document(project, "hud", make_text_document("hud", "Goodbye"))
            wait_for_text(project / "Code/UI/HudPanel.razor", "Goodbye")
        finally:
            watcher.kill()


def send_request(project, op, **fields):
    return json.loads(host.handle(json.dumps({"op": op, "project": str(project), **fields})))


def test_the_hosts_fixed_requests(project):
    save_document(project, "hud", make_text_document("hud"))
    assert "Code/UI/Hud.cs" in send_request(project, "refresh")["written"]
    save_document(project, "hud", make_text_document("hud", "Goodbye"))
    (project / "Assets/crate.vmdl").touch()
    assert send_request(project, "changed", paths=["Assets/crate.vmdl"])["written"] == []
    assert send_request(project, "changed", paths=["assets/ui/hud.sui"])["written"] == ["Code/UI/HudPanel.razor"]
    (project / "Assets/ui").rename(project / ".trash")
    assert "Code/UI/Hud.cs" in send_request(project, "changed", paths=["Assets/ui"])["deleted"]


def test_each_diagnostic_is_logged_once_and_again_on_command(project):
    save_document(project, "hud", make_text_document("hud", directory="Assets/ui"))
    console_counts = [
        len(send_request(project, "sbox.build", cause=cause)["console"]) for cause in ("hotload", "hotload", "command")
    ]
    assert console_counts == [1, 0, 1]
    assert "report" not in send_request(project, "sbox.build", cause="save", paths=["/models/crate.vmdl_c"])
    assert not send_request(project, "sbox.build", cause="other")["ok"]
