"""Python starts once, regardless of domain reloads."""

import os
import signal

import psutil
import pytest

from tests.support.unity_editor.host import Editor, create_project
from tests.support.unity_editor.samples import CODE, COUNTER, ROUTES, SHEET, SOURCE, add_file, patch_python_sources
from tests.support.unity_project import wait_until

MEGABYTE = 1_000_000
UPGRADED_HANDLE = """
def handle(request, handle=handle):
    return handle(request).replace("Generated Counter", "the new version generated Counter")
"""


def save_style_edit(editor, opacity):
    """Saves a style edit, and returns whether it was built."""
    editor.save_file(SOURCE, COUNTER.replace("0.5", opacity))
    return f"opacity: {opacity};" in (editor.project / SHEET).read_text(encoding="utf-8")


def wait_for_exit(process_id):
    def has_exited():
        try:
            return psutil.Process(process_id).status() == "zombie"
        except psutil.NoSuchProcess:
            return True

    wait_until(has_exited)


@pytest.mark.parametrize("route", ROUTES)
def test_two_hundred_reloads(tmp_path, route):
    project = add_file(create_project(tmp_path / "Test 中文 é"))
    invalid_environment = {"LC_ALL": "C", "LANG": "C", "PYTHONHOME": "/nowhere", "PYTHONPATH": "/nowhere"}
    with Editor(project, route=route, env=invalid_environment) as editor:
        children = editor.list_child_pids()
        assert (editor.get_route(), len(children)) == (route, int(route == "child"))
        for reload_number in range(1, 201):
            editor.reload_domain()
            assert editor.call_method("Shim.get_IsReady") == "True"
            if reload_number == 20:
                baseline_memory = editor.measure_memory()
        growth = editor.measure_memory() - baseline_memory
        print(f"{route}: {growth / MEGABYTE:.2f} MB of growth")
        assert growth < 5 * MEGABYTE
        assert (editor.get_python_start_count(), editor.list_child_pids()) == (1, children)
        assert save_style_edit(editor, "0.25")
        assert editor.take_warnings_and_errors() == []
    assert editor.process.returncode == 0
    for child in children:
        wait_for_exit(child)


def test_files_written_during_an_interrupted_start_are_imported(tmp_path):
    with Editor(add_file(create_project(tmp_path)), wait=False) as editor:
        assert editor.call_method("Shim.get_IsStarting") == "True", "the main thread must not wait for Python"
        editor.reload_domain()
        editor.reload_domain()
        # The first refresh writes its files in the background. With no tick, only the next domain can import them.
        wait_until((tmp_path / CODE).exists, timeout=240)
        editor.reload_domain()
        editor.wait_for_python()
        editor.run_frames()
        assert editor.mount_component("Counter").get_texts() == ["0", "Add"]
        assert (editor.get_route(), editor.get_python_start_count(), editor.take_warnings_and_errors()) == (
            "embedded",
            1,
            [],
        )


def test_a_killed_child_is_replaced_and_none_outlives_a_killed_editor(tmp_path):
    with Editor(add_file(create_project(tmp_path)), route="child") as editor:
        [first] = editor.list_child_pids()
        os.kill(first, signal.SIGKILL)
        wait_for_exit(first)
        assert save_style_edit(editor, "0.25")
        editor.run_frames()
        editor.write_file(SOURCE, COUNTER)
        editor.wait_until(lambda: "0.5" in (tmp_path / SHEET).read_text(encoding="utf-8"))
        assert (editor.get_python_start_count(), editor.take_warnings_and_errors()) == (2, [])
        [second] = editor.list_child_pids()
        editor.kill_process()
    wait_for_exit(second)


def test_after_a_crash_while_embedding_a_child_process_is_used_with_one_warning(tmp_path):
    project = add_file(create_project(tmp_path))
    # The probe does not load this module, so only the editor crashes.
    patch_python_sources(project, "embedded.py", "import os\nos._exit(3)\n")
    with pytest.raises(Exception, match=r"exited|Broken pipe"):
        Editor(project)
    with Editor(project) as editor:
        editor.reload_domain()
        [warning] = editor.take_warnings_and_errors()
        assert "crashed while it was last loading Python" in warning
        assert editor.get_route() == "child"
        assert save_style_edit(editor, "0.25")


@pytest.mark.parametrize(
    ("module", "injected_code", "cause"),
    [
        ("embedded.py", "raise ImportError('blocked by policy')", "blocked by policy"),
        ("install/probe.py", "def find_shared_library(*_): return None", "no shared library"),
        ("install/probe.py", "def find_shared_library(*_): return __file__", "did not load"),
        (
            "install/probe.py",
            r"def print(text, end): sys.stdout.write(text.replace('path\t', 'path\t/no'))",
            "did not initialise",
        ),
    ],
)
def test_when_embedding_fails_a_child_process_is_used_with_one_warning(tmp_path, module, injected_code, cause):
    project = create_project(tmp_path)
    patch_python_sources(project, module, injected_code)
    with Editor(project) as editor:
        editor.reload_domain()
        [warning] = editor.take_warnings_and_errors()
        assert "child process" in warning
        assert cause in warning
        assert (editor.get_route(), editor.call_method("Shim.get_IsReady")) == ("child", "True")


@pytest.mark.parametrize("route", ROUTES)
def test_an_upgrade_under_a_running_editor_takes_effect(tmp_path, route):
    project = add_file(create_project(tmp_path))
    with Editor(project, route=route) as editor:
        patch_python_sources(project, "host/__init__.py", UPGRADED_HANDLE)
        (project / "Packages/com.uibridge.sharq/Python~/build-id.txt").write_text("next")
        editor.reload_domain()
        editor.wait_for_python()
        editor.reload_domain()
        assert ["upgraded" in message for message in editor.take_warnings_and_errors()] == [True] * (
            route == "embedded"
        )
        assert save_style_edit(editor, "0.25")
        assert any("the new version" in log.text for log in editor.take_logs())
        assert (editor.get_route(), len(editor.list_child_pids())) == ("child", 1)
