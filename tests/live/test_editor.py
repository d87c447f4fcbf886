"""Saving a file while the editor runs: from the watcher, through Python, to the live tree."""

import subprocess
from pathlib import Path

import pytest

from tests.live.support import HUD, SCRIPT, get_rules, make_source, open_editor
from tests.support.toolchain import mono
from tests.support.unity import assemblies
from tests.support.unity_project import wait_until

CODE = "Assets/SusUI/Generated/Hud.g.cs"
WINDOW = """
public class Tools : UnityEditor.EditorWindow
{
    [UnityEditor.MenuItem("Game/Tools")] static void Open() => GetWindow<Tools>();
    void CreateGUI() => rootVisualElement.Add(new Hud());
}
"""


def make_hud_source(caption, **options):
    return make_source(f'<Label text="{caption}"/><Label :text="Ammo"/><Button name="fire" @click="Fire"/>', **options)


def save_and_wait(editor, view, text, caption):
    """The editor is not focused, so only the watcher can detect the save."""
    editor.write_file(HUD, text)
    editor.wait_until(lambda: view.get_texts()[0] == caption)


def wait_for_warnings_or_errors(editor):
    messages = []
    editor.wait_until(lambda: messages.extend(editor.take_warnings_and_errors()) or messages)
    return messages


@pytest.fixture
def editor(tmp_path):
    with open_editor(tmp_path / "Game", {HUD: make_hud_source("v0")}) as editor:
        editor.enter_play_mode()
        yield editor


def test_template_edits_in_play_mode(editor):
    view, original_code = editor.mount_component("Hud"), (editor.project / CODE).read_bytes()
    for number in (1, 2, 3):
        view.click_element("fire")
        save_and_wait(editor, view, make_hud_source(f"v{number}"), f"v{number}")
    assert view.get_texts()[1] == "0"
    view.click_element("fire")
    assert view.get_texts()[1] == "-1"
    assert editor.call_method("Game.TakeEvents") == "template Hud;" * 3
    assert editor.mount_component("Hud", "Later").get_texts()[:2] == ["v3", "3"]
    assert ((editor.project / CODE).read_bytes(), editor.reload_count, editor.take_warnings_and_errors()) == (
        original_code,
        0,
        [],
    )

    editor.reload_domain()
    assert view.get_texts()[0] == "v3"
    editor.wait_until(lambda: view.get_texts()[1] == "-1")

    editor.exit_play_mode()
    assert b'"v3"' in (editor.project / CODE).read_bytes()
    assert (view.get_texts()[0], editor.take_warnings_and_errors()) == ("v3", [])


def test_invalid_edits_keep_the_tree_and_report_the_cause(editor):
    view = editor.mount_component("Hud")
    save_and_wait(editor, view, make_hud_source("v1"), "v1")
    before = (view.dump_tree(), editor.call_method("Game.GetElementId", "Hud", "fire"))
    errors_by_markup = {
        "<Label>": "error SHQ",
        '<Label/>\n<Label :text="Nick.Value.Lenght"/>': "Hud.sharq(4,1): warning UIB4001",
        '<Label :text="Nick.Value.Size"/>': "String has no member 'Size'",
        '<Button @click="Fire(1)"/>': "no method 'Fire' takes (Int32)",
        "<Missing/>": "the type 'Missing' does not exist",
        '<Label :text="new { A = 1 }"/>': "only the compiler can read this anonymous object",
    }
    for markup, expected_error in errors_by_markup.items():
        editor.write_file(HUD, make_source(markup))
        assert expected_error in "\n".join(wait_for_warnings_or_errors(editor))
        assert (view.dump_tree(), editor.call_method("Game.GetElementId", "Hud", "fire")) == before
    editor.reload_domain()
    assert view.get_texts()[0] == "v1"
    save_and_wait(editor, view, make_hud_source("v0"), "v0")
    editor.reload_domain()
    assert view.get_texts()[0] == "v0"


def test_style_edits_swap_sheets_and_keep_elements(editor):
    view = editor.mount_component("Hud")
    button = editor.call_method("Game.GetElementId", "Hud", "fire")
    for style in (".a { top: 1px; }", ".a { top: 2px; }", ""):
        editor.write_file(HUD, make_hud_source("v0", style=style))
        editor.wait_until(lambda style=style: get_rules(view) == style)
    assert editor.call_method("Game.TakeEvents").replace("template Hud;", "") == "uss Hud 1;uss Hud 1;deleted Hud;"
    assert editor.call_method("Game.ApplyUss", "Hud", ".g.uss", ".b {}") == "1"
    assert (view.get_sheets_text(), editor.reload_count) == (".b {}", 0)
    assert editor.call_method("Game.GetElementId", "Hud", "fire") == button


def test_after_a_kill_in_play_mode_the_next_start_writes_the_deferred_code(editor):
    save_and_wait(editor, editor.mount_component("Hud"), make_hud_source("v1"), "v1")
    editor.kill_process()
    assert b'"v1"' not in (editor.project / CODE).read_bytes()
    with type(editor)(editor.project) as restarted:
        assert restarted.mount_component("Hud").get_texts()[0] == "v1"


def test_a_script_edit_discards_the_plan(editor):
    view = editor.mount_component("Hud")
    save_and_wait(editor, view, make_hud_source("v1"), "v1")
    save_and_wait(editor, view, make_hud_source("v2", script=SCRIPT.replace("--", "++")), "v2")
    view.click_element("fire")
    assert (view.get_texts()[1], editor.reload_count, editor.take_warnings_and_errors()) == ("4", 1, [])


def test_an_editor_window_shows_the_edit_before_the_compile_and_keeps_its_state(tmp_path):
    with open_editor(tmp_path / "Game", {HUD: make_hud_source("v0"), "Assets/Tools.cs": WINDOW}) as editor:
        editor.run_menu_item("Game/Tools")
        window = editor.get_window("Tools")
        window.click_element("fire")
        editor.write_file(HUD, make_hud_source("v1"))

        def run_frame_without_compiling():
            editor.call_method("RunFrames", 1)
            return editor.call_method("UnityDouble.Scene.GetTexts", "Tools").split("\0")[:2]

        wait_until(lambda: run_frame_without_compiling() == ["v1", "2"], timeout=60)
        assert editor.reload_count == 0
        assert b'"v1"' in (editor.project / CODE).read_bytes()
        editor.wait_until(lambda: editor.reload_count == 1 and window.get_texts()[:2] == ["v1", "2"])


def test_a_package_has_live_sheets_and_its_script_edit_is_deferred(tmp_path):
    path = "Packages/kit/UI/Hud.sharq"
    files = {
        "Packages/kit/package.json": '{"name": "kit", "version": "1.0.0"}',
        "Packages/kit/sharq.gen.json": '{"sources": ["UI"], "generated": "Generated", "namespace": "Kit"}',
        "Packages/kit/Kit.asmdef": '{"name": "Kit", "references": ["UiBridge.Sharq.Runtime"]}',
        path: make_hud_source("v0", style=".a { top: 1px; }"),
    }
    with open_editor(tmp_path / "Game", files) as editor:
        editor.enter_play_mode()
        view = editor.mount_component("Kit.Hud", "Hud")
        assert get_rules(view) == ".a { top: 1px; }"
        editor.write_file(path, make_hud_source("v1", style=".a { top: 2px; }"))
        editor.wait_until(lambda: view.get_texts()[0] == "v1")
        assert get_rules(view) == ".a { top: 2px; }"
        editor.write_file(path, make_hud_source("v2", script=SCRIPT + "int Zero => 0;"))
        editor.wait_until(lambda: any("UIB4002" in log.text for log in editor.take_logs()))
        assert view.get_texts()[0] == "v1"
        editor.exit_play_mode()
        assert view.get_texts()[0] == "v2"


def test_a_player_in_another_process_receives_updates(editor, tmp_path):
    references = [assemblies.build_engine(), assemblies.build_runtime(assemblies.DEVELOPMENT)]
    sources = [editor.project / CODE, Path(__file__).with_name("Player.cs")]
    mono.copy_references(references, tmp_path)
    program = mono.compile_to(tmp_path / "Player.exe", sources, references, assemblies.DEVELOPMENT)
    view = editor.mount_component("Hud")
    with subprocess.Popen([mono.get_executable(), program], stdout=subprocess.PIPE, encoding="utf-8") as player:
        try:
            editor.call_method("EditorConnection.AttachPlayer", player.stdout.readline().strip())
            for style in (".a { top: 1px; }", ".a { top: 2px; }"):
                editor.save_file(HUD, make_hud_source("v0", style=style))
            save_and_wait(editor, view, make_hud_source("v1", style=style), "v1")
            editor.call_method("EditorPrefs.SetInt", "Sharq.RemoteHotReload.Enabled", 0)
            save_and_wait(editor, view, make_hud_source("v2", style=style), "v2")
            editor.quit_process()
            player_output = player.communicate(timeout=30)[0].splitlines()
        finally:
            player.kill()
    assert "".join(player_output).count("A player cannot parse USS") == 1
    assert player_output[-1] == "v1|9|"


def test_a_release_build_excludes_hot_reload_code():
    def find_hot_reload_names(defines):
        image = assemblies.build_runtime(defines).read_bytes()
        return [
            name in image for name in (b"SusRuntimeHotReload", b"LiveTemplate", b"ElementState", b"PlayerConnection")
        ]

    assert all(find_hot_reload_names(assemblies.DEVELOPMENT))
    assert not any(find_hot_reload_names(assemblies.PLAYER))
