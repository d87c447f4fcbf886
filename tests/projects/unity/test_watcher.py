import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bridge.projects.discovery import find_project
from bridge.projects.watch_roots import WatchRoots
from tests.support.toolchain.conda import require_program
from tests.support.unity_project import BROKEN, GENERATED, SOURCES, Workspace, get_codes, make_component, wait_until

CODE = f"{GENERATED}/Hud.g.cs"


def poll_for(project, seconds):
    replies, deadline = [], time.perf_counter() + seconds
    while time.perf_counter() < deadline:
        time.sleep(0.005)
        if not (reply := project.send_request("poll")).get("idle"):
            replies.append(reply)
    return replies


def poll_until(project, condition):
    replies = []
    wait_until(lambda: replies.append(project.send_request("poll")) or condition(replies[-1]))
    return [reply for reply in replies if not reply.get("idle")]


def poll_until_code_has(project, text, path=CODE):
    return poll_until(project, lambda _: (project / path).exists() and text in project.read_text(path))


@pytest.fixture
def source(project):
    path = project / project.add_component("Deep/Hud")
    project.send_refresh(watch=True)
    project.write_file(f"{CODE}.meta", "guid: 1")
    poll_for(project, 0.05)
    return path


def assert_undisturbed(project, replies):
    assert [each for reply in replies for each in reply["deleted"] + reply["diagnostics"]] == []
    assert project.read_text(f"{CODE}.meta") == "guid: 1"


@pytest.mark.wine
def test_a_save_is_built_once_even_after_reloads(project, source):
    for _ in range(3):
        project.send_refresh(watch=True)
    source.write_text(make_component(text="New"))
    assert poll_until_code_has(project, "New")[-1]["imports"] == [CODE]
    assert [path for reply in poll_for(project, 0.1) for path in reply["written"]] == []


@pytest.mark.wine
def test_save_by_renaming_a_temporary_file(project, source):
    source.with_suffix(".tmp").write_text(make_component(text="New"))
    os.replace(source.with_suffix(".tmp"), source)
    assert_undisturbed(project, poll_until_code_has(project, "New"))


@pytest.mark.parametrize("first_step", ["truncate", "rename away"])
def test_a_save_in_two_steps_is_not_built_in_between(project, source, first_step, monkeypatch):
    with monkeypatch.context() as patch:
        # However slow this machine is, the watcher sees at most 0.3 seconds pass.
        real_clock, limit = time.monotonic, time.monotonic() + 0.3
        patch.setattr(time, "monotonic", lambda: min(real_clock(), limit))
        source.write_text("") if first_step == "truncate" else source.rename(f"{source}~")
        replies = poll_for(project, 0.1)
        source.write_text(make_component(text="New"))
    assert_undisturbed(project, replies + poll_until_code_has(project, "New"))


@pytest.mark.wine
def test_a_real_deletion_is_built(project, source):
    source.unlink()
    poll_until(project, lambda reply: CODE in reply["deleted"])


# Not run under Wine, whose emulation of a recursive watch loses a directory that is deleted and recreated.
def test_new_renamed_and_recreated_directories_are_followed(project, source):
    project.add_component("New/Inner/Bar", text="One")
    poll_until_code_has(project, "One", f"{GENERATED}/Bar.g.cs")
    (project / f"{SOURCES}/Deep").rename(project / f"{SOURCES}/Moved")
    poll_until_code_has(project, "Moved/Hud.sharq")
    shutil.rmtree(project / SOURCES)
    project.add_component("Moved/Hud", text="Two")
    poll_until_code_has(project, "Two")
    poll_for(project, 0.3)
    project.add_component("Moved/Hud", text="Three")
    poll_until_code_has(project, "Three")
    project.assert_equals_clean_build()


@pytest.mark.wine
def test_a_new_source_directory_in_the_config_is_followed(project, source):
    project.write_config(SharqDirectory="Assets/Game/UI")
    poll_until(project, lambda reply: "UIB1107" in get_codes(reply))
    project.write_file("Assets/Game/UI/Hud.sharq", make_component(text="New"))
    poll_until_code_has(project, "New")


def test_a_branch_switch_converges(project):
    def run_git(*words):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        subprocess.run([require_program("git"), *identity, *words], cwd=project.root, check=True, capture_output=True)

    run_git("init", "-b", "one")
    for number in range(30):
        project.add_component(f"A{number % 3}/C{number}")
    run_git("add", "Assets")
    run_git("commit", "-m", "One")
    run_git("switch", "-c", "two")
    shutil.rmtree(project / SOURCES)
    for number in range(15, 45):
        project.add_component(f"A{number % 5}/C{number}", text="Two")
    run_git("add", "Assets")
    run_git("commit", "-m", "Two")
    project.send_refresh(watch=True)
    for branch in ("one", "two"):
        run_git("switch", branch)
        expected = project.build_clean_copy()[0].read_outputs()
        replies = poll_until(project, lambda reply, expected=expected: project.read_outputs() == expected)
        assert all(reply["ok"] for reply in replies)


def test_a_package_can_opt_out(project):
    project.add_package(watch=False)
    project.add_package("Packages/other", "com.other", "Tag")
    project.send_refresh(watch=True)
    project.write_file("Packages/kit/UI/Chip.sharq", make_component(text="New"))
    project.write_file("Packages/other/UI/Pill.sharq", make_component(text="New"))
    poll_until_code_has(project, "New", "Packages/other/Runtime/Generated/Pill.g.cs")
    assert "New" not in project.read_text("Packages/kit/Runtime/Generated/Chip.g.cs")
    assert project.send_changed("Packages/com.test.kit/UI/Chip.sharq")["imports"]


def test_an_error_is_reported_once_when_the_watcher_and_the_hook_see_the_save(project, source):
    source.write_text(BROKEN)
    poll_until(project, lambda reply: reply["diagnostics"])
    reply = project.send_changed(f"{SOURCES}/Deep/Hud.sharq")
    assert (reply["ok"], reply["diagnostics"]) == (False, [])


@pytest.mark.wine
def test_the_watcher_can_be_stopped(project, source):
    project.send_refresh(watch=False)
    source.write_text(make_component(text="New"))
    assert poll_for(project, 0.1) == []


@pytest.mark.wine
def test_sui_documents_are_watched_too(tmp_path):
    shutil.copytree(Path(__file__).parents[3] / "examples/sbox", tmp_path / "game")
    project = Workspace(tmp_path / "game")
    try:
        assert project.send_refresh(watch=True)["ok"]
        document = next(project.root.rglob("options.sui"))
        text, count = re.subn(r'("Text": ")', r"\1Watched ", document.read_text(encoding="utf-8"))
        document.write_text(text, encoding="utf-8")
        written = poll_until(project, lambda reply: reply["written"])[-1]["written"]
        assert count and any("Watched " in project.read_text(path) for path in written)
    finally:
        project.close_host()


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_the_watch_command_builds_saves_until_it_is_interrupted(project):
    project.add_component("Hud")
    command = [sys.executable, "-m", "bridge", "watch", "--json", project.root]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert CODE in json.loads(process.stdout.readline())["written"]
            project.add_component("Hud", text="New")
            wait_until(lambda: "New" in project.read_text(CODE))
            assert CODE in json.loads(process.stdout.readline())["written"]
            process.send_signal(signal.SIGINT)
            assert process.wait(20) == 0
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="creating a symbolic link needs a privilege")
@pytest.mark.parametrize("is_linked_later", [False, True])
@pytest.mark.parametrize(
    ("link", "target", "file"),
    [
        (f"{SOURCES}/Deep/Shared", "shared", "shared/Inner/Bar.sharq"),
        (f"{SOURCES}/Bar.sharq", "shared/Bar.sharq", "shared/Bar.sharq"),
        (f"{SOURCES}/Shared", "Test 中文 é/Assets/Shared", "Test 中文 é/Assets/Shared/Bar.sharq"),
        (SOURCES, "shared", "shared/Bar.sharq"),
    ],
)
def test_saves_behind_links_are_built(project, tmp_path, link, target, file, is_linked_later):
    project.write_config(GeneratedDirectory="Assets/Gen", ResourcesDirectory="Assets/Resources/SusRuntime")
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text(make_component(text="One"))
    (project / link).parent.mkdir(parents=True, exist_ok=True)
    if is_linked_later:
        project.send_refresh(watch=True)
    (project / link).symlink_to(tmp_path / target)
    if not is_linked_later:
        project.send_refresh(watch=True)
    for text in ("One", "Two", "Three"):
        (tmp_path / "saved").write_text(make_component(text=text))
        os.replace(tmp_path / "saved", tmp_path / file)
        poll_until_code_has(project, text, "Assets/Gen/Bar.g.cs")


@pytest.mark.parametrize("directory", ["Packages/kit", "Assets/Art/Kits/Kit", "../external"])
@pytest.mark.wine
def test_a_package_that_is_added_while_watching_is_built_and_watched(project, source, directory):
    project.add_package(directory, sources=["UI", "Sources~"])
    project.write_file(f"{directory}/Sources~/Pill.sharq", make_component(text="One"))
    if directory == "../external":
        project.write_file("Packages/manifest.json", {"dependencies": {"com.test.kit": "file:../../external"}})
    for text in ("One", "Two"):
        project.write_file(f"{directory}/Sources~/Pill.sharq", make_component(text=text))
        poll_until_code_has(project, text, f"{directory}/Runtime/Generated/Pill.g.cs")


@pytest.mark.parametrize("name", ["Deep", "Old.v2"])
@pytest.mark.wine
def test_a_directory_that_is_moved_out_of_the_project_loses_its_output(project, source, tmp_path, name):
    project.add_component(f"{name}/Bar", text="One")
    poll_until_code_has(project, "One", f"{GENERATED}/Bar.g.cs")
    (project / f"{SOURCES}/{name}").rename(tmp_path / "Recycle Bin")
    poll_until(project, lambda reply: f"{GENERATED}/Bar.g.cs" in reply["deleted"])


@pytest.mark.wine
def test_no_watch_keeps_a_source_directory_from_being_renamed(project, source):
    """NTFS refuses to rename a directory while a handle is open below it."""
    project.add_package()
    project.send_refresh()
    roots = WatchRoots(find_project(project.root).get_watch_paths())
    assert {os.path.basename(path): recursive for path, recursive in roots.directories.items()} == {
        "Assets": True,
        "Packages": True,
    }
    (project / SOURCES).rename(project / "Assets/Renamed")
    poll_until(project, lambda reply: "UIB1107" in get_codes(reply))
