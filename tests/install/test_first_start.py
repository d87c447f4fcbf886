"""A new user's machine: no environment, a bare PATH, and perhaps no Python."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from bridge.cli import main
from tests.support import installation as support
from tests.support.installation import PYTHON, UV, create_bare_environment, install_from, run_command, write_script
from tests.support.toolchain.conda import REPO
from tests.support.unity_editor.host import Editor, create_project
from tests.support.unity_editor.samples import CODE, COUNTER, SOURCE, add_file

INSTALLING = "progress Installing the compiler's libraries (first use on this machine)"


def open_editor(environment, project, **options):
    return Editor(project, env=environment, inherit=False, **options)


def assert_component_builds_and_runs(editor):
    editor.save_file(SOURCE, COUNTER)
    counter = editor.mount_component("Counter")
    counter.click_element("Add")
    assert counter.get_texts() == ["1", "Add"]
    assert editor.take_warnings_and_errors() == []


@pytest.mark.parametrize(
    ("origin", "tools", "route"), [("wheel", [PYTHON, UV], "embedded"), ("git", [PYTHON], "child")]
)
def test_a_fresh_clone_works_without_any_command(tmp_path, origin, tools, route):
    original = add_file(create_project(tmp_path / "original", with_package=False), ".gitignore", "/Library/\n")
    install_from(origin, original)
    support.commit_all(original)
    clone = tmp_path / "Clone 中文 é"
    run_command("git", "clone", "--quiet", "--config", "core.autocrlf=true", original, clone)
    environment = create_bare_environment(tmp_path / "Home é", *tools)
    with open_editor(environment, clone, route=route) as editor:
        assert_component_builds_and_runs(editor)
        assert editor.get_route() == route
        assert INSTALLING in editor.events
        assert editor.events[-1] == "progress removed"
    assert run_command("git", "status", "--porcelain", "--ignored", "Packages", cwd=clone) == ""
    assert len(list(clone.glob("Library/uibridge/python/env-*"))) == 1
    with open_editor(environment, clone, route=route) as editor:
        assert (editor.get_route(), INSTALLING in editor.events) == (route, False)


def test_uv_alone_finds_python_and_a_damaged_environment_is_recreated(tmp_path):
    project = create_project(tmp_path / "Game")
    # uv manages a Python in a directory that the shim's own search does not cover.
    managed = tmp_path / "managed"
    support.link_managed_python(managed, PYTHON)
    environment = create_bare_environment(tmp_path / "home", UV) | {"UV_PYTHON_INSTALL_DIR": str(managed)}
    for _ in range(2):
        with open_editor(environment, project) as editor:
            assert (editor.get_route(), editor.take_warnings_and_errors()) == ("embedded", [])
        [library] = project.glob("Library/uibridge/python/env-*/lxml")
        shutil.rmtree(library)


def test_a_package_added_by_git_url_uses_the_installed_compiler(tmp_path):
    project = create_project(tmp_path / "Game", with_package=False)
    run_command("git", "clone", "--quiet", support.create_repository().as_uri(), tmp_path / "fetched")
    package = project / "Library/PackageCache/com.uibridge.sharq@1a2b3c"
    shutil.copytree(tmp_path / "fetched/unity-package", package)
    environment = create_bare_environment(tmp_path / "home", UV, PYTHON)
    with open_editor(environment, project) as editor:
        [message] = editor.take_warnings_and_errors()
        assert "uv tool install" in message
        (tmp_path / "home/.local/bin/uibridge").symlink_to(support.install_command("wheel"))
        editor.reload_domain()
        editor.wait_for_python()
        assert_component_builds_and_runs(editor)
    assert main(["doctor", str(project)]) == 0
    (package / "package.json").write_text('{"name": "com.uibridge.sharq", "version": "99.0.0"}')
    with open_editor(environment, project) as editor:
        [message] = editor.take_warnings_and_errors()
        assert "version 99.0.0" in message


@pytest.mark.parametrize(
    ("python", "cause"),
    [
        (None, "No working Python 3.14 or later was found"),
        # The shim's own check runs, on an interpreter that claims to be old.
        (f'shift 4; exec "{PYTHON}" -c "import sys; sys.version_info = (3, 9, 6); $1"', "Python 3.9, which is too old"),
        (f'shift; PYTHONHOME=/nowhere exec "{PYTHON}" "$@"', "Fatal Python error"),
    ],
    ids=["missing", "too old", "broken home"],
)
def test_without_a_working_python_there_is_one_message_and_committed_output_works(tmp_path, python, cause):
    project = add_file(create_project(tmp_path / "Game"))
    assert main(["build", str(project)]) == 0
    environment = create_bare_environment(
        tmp_path / "home", *([write_script(tmp_path / "python3", python)] if python else [])
    )
    with open_editor(environment, project) as editor:
        editor.reload_domain()
        editor.wait_for_python()
        [message] = editor.take_warnings_and_errors()
        assert cause in message
        assert "Install uv" in message
        assert editor.mount_component("Counter").get_texts() == ["0", "Add"]
        assert editor.build_player() is None
        [warning] = editor.take_logs()
        assert (warning.type, "without checking" in warning.text) == ("Warning", True)


def test_a_save_reports_the_missing_python_and_choosing_one_fixes_it(tmp_path):
    project = create_project(tmp_path / "Game")
    with open_editor(create_bare_environment(tmp_path / "home"), project) as editor:
        editor.take_logs()
        editor.save_file(SOURCE, COUNTER)
        editor.wait_for_python()
        assert ["Install uv" in message for message in editor.take_warnings_and_errors()] == [True]
        assert "failed: No working Python" in editor.run_self_check()
        editor.run_menu_item("Window/SUS/Sharq/Settings")
        editor.wait_for_python()
        editor.take_logs()
        editor.get_window("ProjectSettingsWindow").type_text("python", str(tmp_path / "typo"))
        editor.wait_for_python()
        assert ["typo: It is missing" in message for message in editor.take_warnings_and_errors()] == [True]
        editor.get_window("ProjectSettingsWindow").type_text("python", f'"{sys.executable}"')
        editor.wait_for_python()
        assert (project / CODE).exists()


def test_offline_the_message_names_the_network_and_no_environment_remains(tmp_path):
    project = create_project(tmp_path / "Game")
    offline = {"UV_OFFLINE": "1", "UV_NO_CACHE": "1", "PIP_NO_INDEX": "1"}
    with open_editor(create_bare_environment(tmp_path / "home", UV, PYTHON) | offline, project) as editor:
        [message] = editor.take_warnings_and_errors()
        assert "network connection" in message
    assert list(project.glob("Library/uibridge/python/env-*")) == []


def test_doctor_reports_the_fix_for_each_step(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(shutil, "which", {"uv": UV}.get)
    # venv rejects a path with this separator.
    project = create_project(tmp_path / f"Game{os.pathsep}2", with_package=False)
    assert main(["doctor", str(project)]) == 1
    assert "Run 'uibridge install'" in capsys.readouterr().out.splitlines()[-1]
    main(["install", str(project)])
    assert main(["doctor", str(project)]) == 0
    assert "ok: The editor can embed" in capsys.readouterr().out
    add_file(project, "Library/uibridge/python/embedding.attempt", "")
    assert main(["doctor", str(project)]) == 0
    assert "To try again, delete" in capsys.readouterr().out


def test_serve_replies_to_each_line_including_an_invalid_one(tmp_path):
    requests = [
        b"\xef\xbb\xbf" + json.dumps({"op": "refresh", "project": str(add_file(tmp_path))}).encode(),
        b"",
        b"\xff{",
    ]
    command = [sys.executable, "-m", "bridge", "serve"]
    process = subprocess.run(command, input=b"\r\n".join(requests), capture_output=True, cwd=REPO, check=True)
    build_reply, error_reply = map(json.loads, process.stdout.splitlines())
    assert CODE in build_reply["written"]
    assert not error_reply["ok"]
