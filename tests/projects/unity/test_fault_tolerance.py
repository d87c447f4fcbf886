"""File system errors and unusual files: no data is lost, no foreign file changes, and the next build converges."""

import errno
import json
import os
import shutil
import subprocess
import sys
from codecs import BOM_UTF8

import pytest

from bridge.projects import lock
from bridge.projects.index import Index
from bridge.projects.results import BuildError
from tests.support.sample_projects.sharq import write_project
from tests.support.unity_project import GENERATED, SOURCES, Workspace, get_codes, make_component, wait_until

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links, pipes or resource limits")


@posix_only
def test_a_full_disk_leaves_whole_files(project):
    import resource

    def allow_small_files_only():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))

    project.add_component("Hud")
    project.run_build()
    code = project.read_text(f"{GENERATED}/Hud.g.cs")
    project.add_component("Hud", text="New")
    command = [sys.executable, "-B", "-m", "bridge", "build", project.root]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=allow_small_files_only)
    assert done.returncode == 1 and "Hud.g.cs(1,1): error UIB1004" in done.stderr
    assert project.read_text(f"{GENERATED}/Hud.g.cs") == code
    assert not list(project.root.rglob("*.tmp"))
    assert project.run_build().ok
    project.assert_equals_clean_build()


@pytest.mark.parametrize("file_name", ["Hud.g.cs", "Hud.g.uss", "Hud_scoped.g.uss"])
def test_a_file_that_windows_has_locked_is_reported_and_retried(project, monkeypatch, file_name):
    def with_access_denied(action):
        def call_action(*paths):
            if paths[-1].endswith(f"/{file_name}"):
                raise PermissionError(errno.EACCES, "Access is denied")
            return action(*paths)

        return call_action

    project.save_component("Hud")
    project.add_component("Bar", style="")
    project.add_component("Hud", scoped=True)
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", with_access_denied(os.replace))
        patch.setattr(os, "unlink", with_access_denied(os.unlink))
        reply = project.send_refresh()
    assert get_codes(reply) == ["UIB1004"] and reply["diagnostics"][0]["path"].endswith(file_name)
    assert f"{GENERATED}/Bar.g.cs" in reply["written"]
    assert project.send_refresh()["ok"]
    project.assert_equals_clean_build()


def test_an_existing_directory_or_file_at_an_output_path_is_reported(project):
    (project / f"{GENERATED}/Hud.g.cs").mkdir(parents=True)
    project.write_file(f"{GENERATED}/Resources", "a file")
    project.write_file("Library", "a file")
    project.add_component("Hud")
    project.add_component("Bar")
    assert get_codes(project.send_refresh()) == ["UIB1004", "UIB1004"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"Hud", b"Hug"),
        lambda data: bytes(len(data)),
        lambda data: b'{"a": [1]}\n' + data,
    ],
)
def test_a_corrupt_index_is_rebuilt(project, damage):
    project.save_component("Hud")
    project.add_component("Bar")
    project.run_build()
    index = project / "Library/uibridge/index"
    index.write_bytes(damage(index.read_bytes()))
    project.add_component("Hud", scoped=True)
    assert project.run_build().diagnostics == []
    assert project.run_build().compiled == 0
    project.assert_equals_clean_build()


def test_the_index_does_not_grow_with_saves(tmp_path):
    file = tmp_path / "index"
    index = Index(file.as_posix())
    for number in range(2000):
        index.set_value(f"key{number % 10}", number)
        index.save_journal()
    index.delete_value("key0")
    index.save_journal()
    assert Index(file.as_posix()).entries == index.entries
    assert len(file.read_bytes().splitlines()) <= 200


def test_a_copied_project_leaves_the_original_alone(project, tmp_path):
    project.save_component("Hud")
    before = project.read_files()
    copy = Workspace(shutil.copytree(project.root, tmp_path / "copy"))
    (copy / f"{SOURCES}/Hud.sharq").unlink()
    copy.run_build()
    assert (copy.read_outputs(), project.read_files()) == ({}, before)


def test_the_command_line_can_build_while_an_editor_does(tmp_path):
    write_project(tmp_path / "game", 80)
    project = Workspace(tmp_path / "game")
    command = [sys.executable, "-m", "bridge", "build", "--force", project.root]
    others = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    number = 0
    while any(other.poll() is None for other in others):
        number += 1
        reply = project.save_component("Hud", text=f"Save {number}", scoped=number % 2)
        assert reply["ok"]
        assert project.send_refresh()["ok"]
    assert [other.returncode for other in others] == [0, 0]
    project.assert_equals_clean_build()
    project.close_host()


def test_killing_a_build_on_every_core_leaves_no_worker_holding_the_lock(tmp_path):
    write_project(tmp_path / "game", 150)
    project = Workspace(tmp_path / "game")
    with subprocess.Popen([sys.executable, "-m", "bridge", "build", project.root]) as process:
        wait_until(lambda: any((project / GENERATED).glob("*.cs")))
        process.kill()
    with lock.lock_project((project / "Library/uibridge").as_posix(), timeout=20):
        pass
    assert project.run_build().ok
    project.assert_equals_clean_build()


def test_waiting_for_the_lock_ends_with_a_message(tmp_path):
    directory = tmp_path.as_posix()
    with lock.lock_project(directory), pytest.raises(BuildError) as error, lock.lock_project(directory, timeout=0.05):
        pass
    assert error.value.diagnostic.code == "UIB1005"


@posix_only
def test_link_loops_are_walked_once(project, tmp_path):
    project.add_component("Deep/Hud")
    project.write_file("Assets/Outside.sharq", make_component())
    Workspace(tmp_path / "shared").write_file("Bar.sharq", make_component())
    for name, target in {
        "Deep/up": "..",
        "top": "../..",
        "self": "self",
        "again": "Deep",
        "z": tmp_path / "shared",
    }.items():
        (project / f"{SOURCES}/{name}").symlink_to(target)
    reply = project.send_refresh()
    assert get_codes(reply) == []
    assert [path for path in reply["written"] if path.endswith(".cs")] == [
        f"{GENERATED}/{n}.g.cs" for n in ("Hud", "Bar")
    ]


@posix_only
def test_special_files_named_like_sources_are_errors_or_ignored(project):
    project.add_component("Hud")
    directory = project / SOURCES
    (directory / "Dangling.sharq").symlink_to("nothing")
    (directory / "Loop.sharq").symlink_to("Loop.sharq")
    (directory / ".#Hud.sharq").symlink_to("lock")
    (directory / "Folder.sharq").mkdir()
    os.mkfifo(directory / "Pipe.sharq")
    project.add_component("Backup~/Hud")
    found = {each["path"].rpartition("/")[2]: each["severity"] for each in project.send_refresh()["diagnostics"]}
    assert found == {"Dangling.sharq": "error", "Loop.sharq": "error", "Pipe.sharq": "warning"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_that_is_not_unicode_is_an_error(project):
    project.add_component("Hud")
    project.add_component(os.fsdecode(b"Caf\xe9"))
    reply = project.send_refresh()
    assert get_codes(reply) == ["UIB1009"] and reply["imports"]


def test_a_source_that_vanishes_mid_build_is_treated_as_deleted(project):
    project.save_component("Zed")
    source = project / project.add_component("Zed", text="New")
    project.add_component("Hud")
    result = project.run_build(progress=lambda done, total: source.unlink(missing_ok=True))
    assert result.diagnostics == [] and f"{GENERATED}/Hud.g.cs" in result.written
    project.assert_equals_clean_build()


@pytest.mark.parametrize("way_out", ["../outside", "..\\outside", "absolute", pytest.param("link", marks=posix_only)])
@pytest.mark.parametrize("key", ["GeneratedDirectory", "ResourcesDirectory", "generated", "resources"])
def test_settings_cannot_reach_outside(project, tmp_path, key, way_out):
    is_config = key[0].isupper()
    root_directory = project.root if is_config else project / "Packages/kit"
    outside = root_directory.parent / "outside"
    outside.mkdir(parents=True)
    root_directory.mkdir(exist_ok=True)
    if way_out == "link":
        (root_directory / "link").symlink_to(outside)
    directory = f"{outside if way_out == 'absolute' else way_out}/Resources/SusRuntime"
    project.add_component("Hud")
    project.write_config(**{key: directory}) if is_config else project.add_package(**{key: directory})
    assert get_codes(project.send_refresh()) == ["UIB1103"]
    assert list(outside.iterdir()) == []


@posix_only
def test_an_output_that_is_a_link_is_replaced_and_not_followed(project, tmp_path):
    project.save_component("Hud")
    precious = tmp_path / "precious"
    precious.write_text("mine")
    (project / f"{GENERATED}/Hud.g.cs").unlink()
    (project / f"{GENERATED}/Hud.g.cs").symlink_to(precious)
    project.send_refresh()
    assert precious.read_text() == "mine"


@pytest.mark.parametrize(
    "transform",
    [
        lambda data: BOM_UTF8 + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\r"),
        lambda data: BOM_UTF8 + data.replace(b"\n", b"\r\n", 3),
    ],
)
def test_line_ends_and_byte_order_marks_change_nothing(project, transform):
    text = make_component(text="Привет 中文 é 🎮", script="// żółć\nint Count() => 1;", inline="opacity: 0;")
    project.save_component("Меню", text)
    assert "Привет 中文 é" in project.read_text(f"{GENERATED}/Меню.g.cs")
    assert project.save_component("Меню", transform(text.encode()))["written"] == []
    project.assert_equals_clean_build()


def test_the_extension_may_be_in_any_case(project):
    reply = project.send_changed(project.write_file(f"{SOURCES}/Hud.SHARQ", make_component()))
    assert f"{GENERATED}/Hud.g.cs" in reply["written"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (make_component(text="Café").encode("cp1252"), ("UIB1003", 3, 21)),
        (make_component().encode("utf-16"), ("UIB1003", 1, 1)),
        (make_component(text="x" * 1_000_000).encode(), ("UIB1002", 1, 1)),
    ],
    ids=["ANSI", "UTF-16", "too large"],
)
def test_a_source_that_cannot_be_read_says_why_and_keeps_its_output(project, content, expected):
    project.save_component("Hud")
    before = project.read_outputs()
    (error,) = project.save_component("Hud", content)["diagnostics"]
    assert (error["code"], error["line"], error["column"]) == expected
    assert project.read_outputs() == before
    assert project.save_component("Hud")["diagnostics"] == []


@pytest.mark.parametrize(
    "parts",
    [
        {"body": "<Box>" * 20_000 + "</Box>" * 20_000},
        {"body": f'<Label :text="{"(" * 50_000}1{")" * 50_000}"/>'},
        {"style": ".a {" * 20_000 + "}" * 20_000},
        {"style": ".a, .b, .c, .d {" * 14 + "opacity: 1;" + "}" * 14},
    ],
    ids=["elements", "expression", "rules", "selectors"],
)
def test_deep_input_is_rejected_on_a_small_stack(project, parts):
    project.add_component("Hud", **parts)
    script = (
        "import json, sys, threading; from bridge.host import handle; threading.stack_size(512 * 1024);"
        "request = json.dumps({'op': 'refresh', 'project': sys.argv[1]});"
        "threading.Thread(target=lambda: print(handle(request))).start()"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, project.root])
    assert {code[:3] for code in get_codes(json.loads(printed))} == {"SHQ"}
