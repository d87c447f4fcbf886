"""A save goes from the postprocessor through Python and Roslyn to a mounted component, on both routes."""

import shutil

import pytest

from tests.support.toolchain.conda import REPO
from tests.support.unity_editor.host import Editor, create_project
from tests.support.unity_editor.samples import BROKEN, CODE, COUNTER, ROUTES, SHEET, SOURCE, add_file, get_file_stats

CORPUS = REPO.parent / "shared" / "corpus" / "sharq"


@pytest.fixture(scope="module", params=ROUTES)
def shared_editor(request, tmp_path_factory):
    with Editor(create_project(tmp_path_factory.mktemp("Test 中文 é")), route=request.param) as editor:
        assert editor.get_route() == request.param
        yield editor


@pytest.fixture
def editor(shared_editor):
    """With Counter built, and a script that references it."""
    shared_editor.save_file(SOURCE, COUNTER)
    shared_editor.save_file("Assets/User.cs", "public class User { public Counter Ui; }")
    shared_editor.take_logs()
    yield shared_editor
    assert shared_editor.compile_errors == []


def test_the_example_works(editor):
    shutil.copytree(
        REPO / "examples/unity/Assets",
        editor.project / "Assets",
        dirs_exist_ok=True,
        ignore=shutil.ignore_patterns("Generated"),
    )
    editor.refresh_assets()
    assert editor.compile_errors == []
    hud = editor.mount_component("Hud")
    hud.set_prop("PlayerName", "Zoë")
    hud.click_element("fire")
    assert {"ZOË", "5 / 6", "Reload"} <= set(hud.get_texts())
    hud.click_element("reload")
    assert "6 / 6" in hud.get_texts()
    assert "Reload" not in hud.get_texts()
    screen = editor.mount_component("GameScreen")
    for button, component in (("open-inventory", "Inventory"), ("open-settings", "Settings")):
        assert component not in screen.dump_tree().split()
        screen.click_element(button)
        assert component in screen.dump_tree().split()
    assert editor.take_warnings_and_errors() == []


@pytest.mark.skipif(not CORPUS.exists(), reason="the corpus is not part of the repository")
def test_the_corpus_works(editor):
    files = {"HomeScreen": "demo/HomeScreen", "ClassMap": "class-map/input", "ScopedHash": "scoped-hash/input"}
    assert len(files) == len(list(CORPUS.rglob("*.sharq")))
    for name, file in files.items():
        shutil.copyfile(CORPUS / f"{file}.sharq", editor.project / f"Assets/SusUI/{name}.sharq")
    editor.refresh_assets()
    home_screen = editor.mount_component("HomeScreen")
    assert home_screen.get_texts()[0] == "Welcome to SUS"
    home_screen.set_prop("Title", "你好")
    assert home_screen.get_texts()[0] == "你好"
    assert ".active" not in editor.mount_component("ClassMap").dump_tree()
    scoped = editor.mount_component("ScopedHash")
    assert scoped.get_texts() == ["Hi"]
    assert "color: red" in scoped.get_sheets_text()
    assert [log for log in editor.take_logs() if log.type in ("Error", "Exception")] == []


def test_a_template_edit_is_compiled_and_its_button_works(editor):
    editor.save_file(SOURCE, COUNTER.replace("Count.Value++", "Count.Value += 10").replace("Add", "加 é 😀"))
    counter = editor.mount_component("Counter")
    counter.click_element("加 é 😀")
    assert counter.get_texts() == ["10", "加 é 😀"]


def test_a_style_edit_does_not_rewrite_or_compile_the_code(editor):
    before, compile_count = get_file_stats(editor.project), editor.compile_count
    editor.save_file(SOURCE, COUNTER.replace("0.5;", "0.25;\n  color: red;"))
    assert get_file_stats(editor.project)[editor.project / CODE] == before[editor.project / CODE]
    assert editor.compile_count == compile_count
    assert "opacity: 0.25" in editor.mount_component("Counter").get_sheets_text()


def test_reimporting_the_output_and_reloading_write_nothing(editor):
    before = get_file_stats(editor.project)
    editor.call_method("ReimportDirectory", "Assets/SusUI")
    editor.reload_domain()
    assert get_file_stats(editor.project) == before
    assert editor.take_warnings_and_errors() == []


def test_deleted_code_is_restored_before_any_reload(editor):
    (editor.project / CODE).unlink()
    compile_count, reload_count = editor.compile_count, editor.reload_count
    editor.refresh_assets()
    assert (editor.project / CODE).exists()
    assert (editor.compile_count - compile_count, editor.reload_count - reload_count) == (2, 1), (
        "one compile fails, and the next works"
    )


@pytest.mark.parametrize("path", [SHEET, "Assets/SusUI/Generated"])
def test_other_deleted_output_is_restored(editor, path):
    (shutil.rmtree if path.endswith("Generated") else type(editor.project).unlink)(editor.project / path)
    editor.refresh_assets()
    assert "opacity: 0.5" in editor.mount_component("Counter").get_sheets_text()


def test_a_rename_moves_the_output(editor):
    source, code = editor.project / SOURCE, editor.project / CODE
    add_file(editor.project, "Assets/User.cs", "public class User { public Renamed Ui; }")
    source.rename(source.with_name("Renamed.sharq"))
    editor.refresh_assets()
    assert editor.mount_component("Renamed").get_texts() == ["0", "Add"]
    assert list(code.parent.rglob("Counter*")) == []


def test_an_error_is_logged_once_with_a_link_and_the_previous_output_is_kept(editor):
    original_code = (editor.project / CODE).read_bytes()
    editor.save_file(SOURCE, BROKEN)
    editor.run_frames(20)
    [error] = [log for log in editor.take_logs() if SOURCE in log.text]
    assert error.type == "Error"
    assert error.text.startswith(f"{SOURCE}(3,12): error SHQ")
    assert f'<a href="{SOURCE}" line="3">' in error.text
    assert "<Label" not in error.text, "the quoted line must not be read as rich text"
    assert (editor.project / CODE).read_bytes() == original_code


def test_a_save_applies_while_the_editor_has_no_focus(editor):
    editor.write_file(SOURCE, COUNTER.replace("Add", "Plus"))
    reload_count = editor.reload_count
    editor.wait_until(lambda: editor.reload_count > reload_count)
    assert editor.mount_component("Counter").get_texts() == ["0", "Plus"]


def test_code_is_deferred_until_play_mode_ends(editor):
    editor.enter_play_mode()
    editor.save_file(SOURCE, COUNTER.replace("Add", "Later"))
    assert b"Later" not in (editor.project / CODE).read_bytes()
    editor.exit_play_mode()
    assert editor.mount_component("Counter").get_texts() == ["0", "Later"]


def test_a_player_build_stops_on_stale_or_invalid_output(editor):
    assert editor.build_player() is None
    editor.write_file(SOURCE, COUNTER.replace("Add", "Plus"))
    assert "stale" in editor.build_player()
    assert editor.build_player() is None
    editor.write_file(SOURCE, BROKEN)
    assert f"{SOURCE}(3,12)" in editor.build_player()
