"""The library in the editor host, with Python embedded and as a child process."""

import shutil
from pathlib import Path

import pytest

from tests.support.installation import UV, create_bare_environment, install_from
from tests.support.sbox.editor import Editor, add_library, compile_game, create_environment
from tests.support.sbox.projects import (
    DESIGNER_RUNTIME,
    create_project,
    make_text_document,
    read_files,
    save_document,
    write_file,
)
from tests.support.toolchain import dotnet

RAZOR = "Code/UI/HudPanel.razor"


@pytest.fixture(scope="module", params=["embedded", "child"])
def route(request):
    return request.param


@pytest.fixture(scope="module")
def shared_editor(route, tmp_path_factory):
    """A start is slow, so the tests of a route share one editor."""
    project = create_project(tmp_path_factory.mktemp("sbox") / "Mein Spiel 界")
    add_library(project)
    save_document(project, "hud", make_text_document("hud"))
    with Editor(project, create_environment(UIBRIDGE_ROUTE=route)) as editor:
        assert (editor.send_command("GetSummary"), editor.send_command("TakeConsole")) == (
            "1 document: 6 files written",
            [],
        )
        assert editor.send_command("HasPythonnet") == (route == "embedded")
        yield editor


@pytest.fixture
def editor(shared_editor):
    shared_editor.save_asset("ui/hud.sui", make_text_document("hud"))
    shared_editor.send_command("TakeConsole")
    shared_editor.send_command("TakeToasts")
    return shared_editor


def has_generated_text(editor, text):
    return f'"{text}"' in (editor.project / RAZOR).read_text("utf-8")


@pytest.mark.parametrize(
    "command", [("ClickButton", "Compile"), ("ChooseMenu", "uibridge/Compile"), ("PressKeys", "CTRL+ALT+B")], ids=str
)
def test_each_command_compiles_and_always_shows_a_toast(editor, command):
    save_document(editor.project, "hud", make_text_document("hud", "Größe 界"))
    editor.run_command(*command)
    assert has_generated_text(editor, "Größe 界")
    assert editor.send_command("GetRows") == [f"Wrote {RAZOR}"]
    before = read_files(editor.project / "Code", include_stat=True)
    editor.run_command(*command)
    assert read_files(editor.project / "Code", include_stat=True) == before
    assert editor.send_command("TakeToasts") == ["1 document: 1 file written", "1 document: up to date"]


def test_only_documents_get_the_context_entry(editor):
    path = save_document(editor.project, "hud", make_text_document("hud", "Context"))
    assert editor.run_command("UseContextMenu", path.with_suffix(".png")) == []
    assert editor.run_command("UseContextMenu", path) == ["Compile with uibridge"]
    assert has_generated_text(editor, "Context")
    editor.run_command("UseContextMenu", editor.project / "Libraries/kit/Assets/library.sui")
    assert "UIB2013" in editor.send_command("GetRows")[0]


def test_a_save_compiles_and_the_hotload_it_causes_keeps_the_report(editor):
    editor.save_asset("ui/hud.sui", make_text_document("hud", "Saved"))
    assert has_generated_text(editor, "Saved")
    editor.run_command("RaiseEvent", "hotloaded")
    editor.run_command("RaiseContentChanged", "ui/hud.sui_c")
    editor.run_command("OpenDock")
    assert editor.send_command("GetRows") == [f"Wrote {RAZOR}"]
    assert editor.send_command("TakeToasts") == ["1 document: 1 file written"]


def test_saves_during_a_compile_are_all_compiled(editor):
    for number in range(5):
        save_document(editor.project, "hud", make_text_document("hud", f"Save {number}"))
        editor.send_command("RaiseContentChanged", "ui/hud.sui")
        editor.send_command("RaiseEvent", "tool.frame")
    editor.send_command("WaitUntilIdle")
    assert has_generated_text(editor, "Save 4")


def test_a_hotload_repairs_stale_output(editor):
    (editor.project / RAZOR).unlink()
    editor.run_command("RaiseEvent", "hotloaded")
    assert has_generated_text(editor, "Hello")


def test_an_error_is_reported_once_and_its_row_opens_the_line(editor):
    invalid_text = make_text_document("hud", "Broken").replace('"Text",', '"Txet",')
    editor.save_asset("ui/hud.sui", invalid_text)
    editor.run_command("RaiseEvent", "hotloaded")
    [row] = editor.send_command("GetRows")
    assert (editor.send_command("TakeConsole"), editor.send_command("TakeToasts")) == (
        [f"error: {row}"],
        ["1 document: 1 error"],
    )
    assert has_generated_text(editor, "Hello")
    path, line, _ = editor.send_command("ActivateRow", 0).rsplit(":", 2)
    assert "Txet" in Path(path).read_text("utf-8").splitlines()[int(line) - 1]
    editor.save_asset("ui/hud.sui", make_text_document("hud"))
    assert (editor.send_command("GetSummary"), editor.send_command("GetRows")) == ("1 document: up to date", [])


def test_the_runtime_file_follows_adding_and_removing_the_designer(editor, tmp_path):
    generated_runtime = editor.project / "Code/SuiRuntime.g.cs"
    designer_runtime = write_file(
        editor.project / DESIGNER_RUNTIME, generated_runtime.read_text().partition("SUI:GENERATED:END")[2]
    )
    editor.run_command("RaiseEvent", "hotloaded")
    assert not generated_runtime.exists()
    compile_game(editor.project, tmp_path / "game.dll")
    shutil.rmtree(designer_runtime.parents[2])
    editor.run_command("RaiseEvent", "hotloaded")
    assert generated_runtime.exists()


def test_the_self_check_lists_its_steps(editor, route):
    editor.run_command("ChooseMenu", "uibridge/Self-Check")
    assert editor.send_command("GetSummary") == "The self-check passed"
    location = "inside the editor" if route == "embedded" else "in a child process"
    assert f"ok: Python responds {location}." in editor.send_command("GetRows")
    assert len(editor.send_command("TakeConsole")) == 1


def test_fifty_hotloads_start_python_once_and_free_the_old_builds(editor, tmp_path):
    game = compile_game(editor.project, tmp_path / "game.dll")
    for number in range(50):
        save_document(editor.project, "hud", make_text_document("hud", f"Hotload {number}"))
        editor.send_command("LoadGame", game)
        editor.run_command("LoadAddon", editor.addon)
        assert has_generated_text(editor, f"Hotload {number}")
    editor.run_command("LoadAddon", editor.addon)
    # Only the Python that wrote the file still has this report.
    assert editor.send_command("GetRows") == [f"Wrote {RAZOR}"]
    assert editor.send_command("GetPythonStartCount") == "1"
    assert editor.send_command("ListLeakedBuilds") == []
    assert editor.send_command("TakeConsole") == []


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_a_fresh_install_compiles_on_a_machine_with_no_environment(project, tmp_path, origin):
    """The editor first starts without Python, and finds it after it is installed and the user presses Compile."""
    install_from(origin, project)
    shutil.rmtree(project / ".sbox")
    library = read_files(project / "Libraries")
    save_document(project, "hud", make_text_document("hud"))
    with Editor(project, create_bare_environment(tmp_path / "home")) as editor:
        editor.save_asset("ui/hud.sui", make_text_document("hud"))
        editor.run_command("RaiseEvent", "hotloaded")
        [message] = editor.send_command("TakeConsole")
        assert "Install uv" in message
        assert read_files(project / "Code") == {}

        create_bare_environment(tmp_path / "home", UV, dotnet.get_python())
        assert editor.press_compile() == "1 document: 6 files written"
        assert editor.send_command("HasPythonnet")
        assert "Installing" in editor.send_command("GetProgressMessages")[0]
        assert editor.send_command("TakeToasts")[1:] == ["1 document: 6 files written"]
        editor.send_command("UninstallCodeEditor")
        assert editor.send_command("ActivateRow", 0).startswith("asset editor:")
    compile_game(project, tmp_path / "game.dll")
    assert read_files(project / "Libraries") == library
