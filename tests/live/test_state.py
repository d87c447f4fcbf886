"""State across a real AppDomain reload."""

from tests.live.support import HUD, make_source, open_editor

SCRIPT = """
using UnityEngine;
public enum Tier { Low, High }
public Prop<float> Speed = new(1f);
public Prop<double> Odd = new(0);
public Prop<decimal> Price = new(0m);
public Prop<ulong> Seed = new(0);
public Prop<Tier> Rank = new(Tier.Low);
public Prop<string> Nick = new("a"), Title = new("first");
public Prop<Vector2> Spot = new(Vector2.zero);
public Prop<Color> Tint = new(Color.white);
public Prop<List<Vector3>> Path = new(new List<Vector3>());
public Prop<string[]> Keys = new(new[] { "x", "y" });
public Prop<int> Level = new(1);
Prop<bool> IsOpen = new(false);

void Advance()
{
    (Speed.Value, Odd.Value, Price.Value, Seed.Value) = (2.5f, double.NaN, 1.10m, ulong.MaxValue);
    (Rank.Value, Nick.Value) = (Tier.High, "é\\"\\n中");
    (Spot.Value, Tint.Value) = (new Vector2(0.1f, -2), new Color(0.25f, 0, 1));
    Path.Mutate(path => path.Add(new Vector3(1.5f, 2, 3)));
    (Keys.Value, Level.Value, IsOpen.Value) = (new[] { "y", "x" }, 7, true);
}
"""
MARKUP = """
<Label>{{ Speed }} {{ Odd }} {{ Price }} {{ Seed }} {{ Rank }} {{ Nick }} {{ Spot.Value.x }} {{ Tint.Value.r }}</Label>
<Label v-for="step in Path" :key="step" :text="step.x"/><Label>{{ Title }} {{ Level }}</Label>
<Button name="advance" @click="Advance"/>
<Counter id="a"/><Counter id="b"/>
<Counter v-if="IsOpen" id="late"/>
<Counter v-for="key in Keys" :key="key" :id="key"/>
<ScrollView><TextField name="note"/><TextField name="draft" is-delayed="true"/></ScrollView>
"""
COUNTER = make_source(
    '<Button :name="Id" @click="Count++">{{ Id }}{{ Count }}</Button>',
    'public Prop<string> Id = new(""); public Prop<int> Count = new(0);',
)
FILES = {HUD: make_source(MARKUP, SCRIPT), "Assets/SusUI/Counter.sharq": COUNTER}


def get_texts(editor, document):
    return [text for text in editor.call_method("Game.GetTexts", document).split("|") if text]


def test_two_documents_keep_their_state_across_a_script_edit_in_a_german_locale(tmp_path):
    with open_editor(tmp_path / "Game", FILES) as editor:
        assert editor.call_method("Game.UseCulture", "de-DE") == "0,5"
        editor.enter_play_mode()
        left, right = editor.mount_component("Hud", "Left"), editor.mount_component("Hud", "Right")
        for name in ("advance", "b", "b", "late", "x"):
            left.click_element(name)
        right.click_element("a")
        editor.call_method("Game.SetScrollOffset", "Left", 12.5)
        editor.call_method("Game.TypeText", "Left", "note", "kept")
        editor.call_method("Game.TypeText", "Left", "draft", "half typ")

        # Insert a sibling, change a default value, and change the type of a prop.
        script = SCRIPT.replace("first", "second").replace("Prop<int> Level", "Prop<long> Level")
        editor.save_file(
            HUD, make_source(MARKUP.replace('<Counter id="a"/>', '<Counter id="new"/><Counter id="a"/>'), script)
        )
        editor.run_frames(2)

        assert (editor.reload_count, editor.call_method("Game.FormatHalf")) == (1, "0,5")
        values = '2.5 NaN 1.10 18446744073709551615 High é"\n中 0.1 0.25'
        assert get_texts(editor, "Left") == [values, "1.5", "second 1", "new0", "a0", "b2", "late1", "y0", "x1"]
        assert get_texts(editor, "Right") == ["1 0 0 0 Low a 0 1", "second 1", "new0", "a1", "b0", "x0", "y0"]
        assert editor.call_method("Game.GetViewState", "Left") == "12.5 draft note=kept draft=half typ"

        # Reload again, with a tree that the game mounts several frames later, and with state that was restored once.
        editor.call_method("Game.MountComponent", "Late", "Counter")
        editor.call_method("Game.ClickButton", "Late")
        editor.reload_domain()
        editor.run_frames(10)
        editor.call_method("Game.MountComponent", "Late", "Counter")
        editor.run_frames(2)
        assert get_texts(editor, "Late") == ["1"]
        assert get_texts(editor, "Left")[-4:] == ["b2", "late1", "y0", "x1"]
        assert editor.take_warnings_and_errors() == []


def test_the_setting_disables_state_preservation(tmp_path):
    with open_editor(
        tmp_path / "Game", FILES | {"Assets/sus.config.json": '{"HotReloadStatePreserve": false}'}
    ) as editor:
        editor.enter_play_mode()
        editor.mount_component("Hud").click_element("a")
        editor.reload_domain()
        editor.run_frames(2)
        assert "a0" in get_texts(editor, "Hud")


def test_an_incompatible_unity_preference_is_reported_once(tmp_path):
    with open_editor(tmp_path / "Game", FILES) as editor:
        editor.call_method("EditorPrefs.SetInt", "ScriptCompilationDuringPlay", 1)
        for _ in range(2):
            editor.enter_play_mode()
            editor.exit_play_mode()
        [warning] = editor.take_warnings_and_errors()
        assert "Recompile And Continue Playing" in warning
