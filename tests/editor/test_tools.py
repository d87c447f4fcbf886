"""Batch mode, import workers, menus, windows and the settings page."""

import json

import pytest

from tests.support.unity_editor.host import Editor, create_project
from tests.support.unity_editor.samples import BROKEN, CODE, ROUTES, SOURCE, add_file, add_package


@pytest.fixture(scope="module")
def shared_editor(tmp_path_factory):
    with Editor(create_project(tmp_path_factory.mktemp("tools"))) as editor:
        yield editor


@pytest.fixture
def editor(shared_editor):
    shared_editor.take_logs()
    yield shared_editor
    assert shared_editor.take_warnings_and_errors() == []


@pytest.mark.parametrize("route", ROUTES)
def test_batch_mode_builds_before_the_first_hook_returns(tmp_path, route):
    project = add_file(add_file(create_project(tmp_path)), "Assets/SusUI/Bad.sharq", BROKEN)
    with Editor(project, route=route, batch=True) as editor:
        assert editor.mount_component("Counter").get_texts() == ["0", "Add"]
        assert editor.take_warnings_and_errors()[0].startswith("Assets/SusUI/Bad.sharq(3,12): error")
        assert "Bad.sharq" in editor.build_player()


def test_an_import_worker_does_nothing(tmp_path):
    with Editor(add_file(create_project(tmp_path)), worker=True) as editor:
        editor.save_file("Assets/SusUI/Other.sharq", BROKEN)
        editor.run_frames(5)
        editor.reload_domain()
        assert (editor.take_logs(), editor.call_method("Shim.get_Host")) == ([], "")
    assert not (tmp_path / "Library/uibridge").exists()


def test_create_makes_a_working_component_where_it_will_be_compiled(editor):
    editor.call_method("SelectAsset", "Assets")
    editor.run_menu_item("Assets/Create/Sharq Component")
    counter = editor.mount_component("NewComponent")
    counter.click_element("Add one")
    assert counter.get_texts() == ["1", "Add one"]
    (editor.project / "Assets/SusUI/Menus").mkdir()
    editor.refresh_assets()
    editor.call_method("SelectAsset", "Assets/SusUI/Menus")
    editor.run_menu_item("Assets/Create/Sharq Component")
    assert (editor.project / "Assets/SusUI/Menus/NewComponent1.sharq").exists()


def test_regenerate_all_restores_output_that_was_edited(editor):
    add_file(editor.project, SOURCE)
    editor.refresh_assets()
    original_code = (editor.project / CODE).read_bytes()
    (editor.project / CODE).write_bytes(original_code.replace(b"Add", b"Sub"))
    editor.run_menu_item("Window/SUS/Sharq/Regenerate All")
    assert (editor.project / CODE).read_bytes() == original_code
    assert editor.events[-1] == "progress bar cleared"


def test_packages_are_generated_when_added_from_the_window_and_from_the_menu(editor):
    first, second = add_package(editor.project, "com.a", "First"), add_package(editor.project, "com.b", "Second")
    editor.refresh_assets()
    editor.run_menu_item("Sharq/Generate Package…")
    window = editor.get_window("PackageWindow")
    assert window.get_texts()[:4] == ["com.a (components: 1)", "Generate", "com.b (components: 1)", "Generate"]
    first.unlink()
    editor.run_menu_item("Sharq/Generate All Packages")
    assert first.exists()
    second.unlink()
    window.click_element("Packages/com.b")
    assert second.exists()
    editor.reload_domain()
    assert "com.a (components: 1)" in window.get_texts()


def test_the_settings_page_shows_the_state_and_opens_the_configuration(editor):
    editor.run_menu_item("Window/SUS/Sharq/Settings")
    page = editor.get_window("ProjectSettingsWindow")
    assert {"Python runs inside the editor.", "SharqDirectory: Assets/SusUI"} <= set(page.get_texts())
    page.click_element("Edit Configuration")
    assert editor.events[-1] == "opened Assets/sus.config.json"
    assert json.loads((editor.project / "Assets/sus.config.json").read_bytes())["SharqDirectory"] == "Assets/SusUI"
    page.click_element("child")
    assert editor.call_method("EditorPrefs.GetBool", "uibridge.ChildProcess") == "True"


def test_the_self_check_lists_its_steps(editor):
    assert editor.run_self_check().splitlines()[-1] == "ok: Python responds inside the editor."
