"""Entering Play mode without a domain reload."""

from bridge.live.plan import make_plan
from tests.live.support import HUD, get_rules, make_source, open_editor
from tests.sharq.support import compile_text

TOOLS_WINDOW = """
using Sharq.Core;

public class Tools : UnityEditor.EditorWindow
{
    [UnityEditor.MenuItem("Game/Tools")] static void Open() => GetWindow<Tools>();
    void CreateGUI() => rootVisualElement.Add(new Hud());
    static int ApplyTemplate(string plan) => SusRuntimeHotReload.ApplyTemplate("Hud", plan).applied;
    static void ReplaceParser() => SusRuntimeHotReload.StyleSheetFromUss = (_, _) => throw new System.Exception();
}
"""


def make_hud_source(text):
    return make_source(f'<Label text="{text}"/><Button @click="Fire">{{{{ Ammo }}}}</Button>', style=".a { top: 1px; }")


FILES = {HUD: make_hud_source("compiled"), "Assets/Tools.cs": TOOLS_WINDOW}


def test_plans_and_sheets_from_one_session_do_not_reach_the_next(tmp_path):
    with open_editor(tmp_path / "Game", FILES) as editor:
        editor.run_menu_item("Game/Tools")
        editor.enter_play_mode()
        plan = make_plan(compile_text(make_hud_source("pushed"), "Hud").code, HUD)
        assert editor.call_method("Tools.ApplyTemplate", plan) == "1"
        editor.call_method("Game.ApplyUss", "Hud", ".g.uss", ".pushed {}")
        editor.call_method("Tools.ReplaceParser")
        first = editor.mount_component("Hud", "First")
        assert (first.get_texts()[0], first.get_sheets_text()) == ("pushed", ".pushed {}")
        editor.exit_play_mode()
        editor.enter_play_mode()
        second = editor.mount_component("Hud", "Second")
        assert (second.get_texts()[0], get_rules(second)) == ("compiled", ".a { top: 1px; }")
        assert editor.get_window("Tools").get_texts()[0] == "compiled"
        assert editor.call_method("Game.ApplyUss", "Hud", ".g.uss", ".again {}") != "0"
        assert (editor.reload_count, editor.take_warnings_and_errors()) == (0, [])


def test_an_edit_that_is_not_compiled_yet_stays_applied(tmp_path):
    with open_editor(tmp_path / "Game", FILES) as editor:
        editor.enter_play_mode()
        editor.call_method("EditorApplication.LockReloadAssemblies")
        editor.save_file(HUD, make_hud_source("edited"))
        editor.exit_play_mode()
        editor.enter_play_mode()
        assert (editor.mount_component("Hud").get_texts()[0], editor.reload_count) == ("edited", 0)


def test_pending_state_does_not_reach_the_next_session(tmp_path):
    with open_editor(tmp_path / "Game", FILES) as editor:
        editor.enter_play_mode()
        editor.call_method("Game.MountComponent", "Late", "Hud")
        editor.call_method("Game.ClickButton", "Late")
        editor.reload_domain()
        editor.run_frames()
        editor.exit_play_mode()
        editor.enter_play_mode()
        editor.call_method("Game.MountComponent", "Late", "Hud")
        editor.run_frames(2)
        assert editor.call_method("Game.GetTexts", "Late") == "compiled|3"
