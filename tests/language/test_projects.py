"""Whole projects: the example, a corpus of third-party files, and the benchmark's 1,000 components."""

import pytest

from tests.support.sample_projects.sharq import generate_components
from tests.support.toolchain.conda import REPO
from tests.support.unity.scenarios import Scenario, create_scenario_test, create_scenario_tests, run_scenarios

EXAMPLE = REPO / "examples" / "unity" / "Assets"
CORPUS = REPO.parent / "shared" / "corpus" / "sharq"


def _make_example_test(steps):
    return create_scenario_test(
        steps="var ui = Mount<GameScreen>(); void Push(string name) { Click(ui.Q(name)); Advance(300); }" + steps,
        components={path.stem: path.read_text(encoding="utf-8") for path in EXAMPLE.rglob("*.sharq")},
        warnings=[],
    )


test_the_example_hud = _make_example_test(
    """
    var hud = ui.Q<Hud>();
    Equal("RANGER|Health 80|6 / 6|Fire", Texts(hud));
    for (var shot = 0; shot < 7; shot++) Push("fire");
    for (var hit = 0; hit < 3; hit++) Push("take-hit");
    Equal("RANGER|Health 20|0 / 6|Fire|Reload", Texts(hud));
    True(hud.Q<Meter>().ClassListContains("meter--tone-danger"));
    Equal(Length.Percent(20), hud.Q(className: "meter__fill").style.width.value);
    Push("reload");
    Equal("RANGER|Health 20|6 / 6|Fire", Texts(hud));
    """
)
test_the_example_inventory = _make_example_test(
    """
    Push("open-inventory");
    var list = ui.Q<ScrollView>();
    Equal("Bandage|× 2|Use|Elixir|× 1|Use|Rope|× 1", Texts(list));
    Submit(list.Q<Button>()); Tick();
    Equal((95, "2.6 kg"), (ui.Q<Hud>().Health.Value, ui.Q<Label>("weight").text));
    Type(ui.Q<TextField>("search"), " band "); Tick(); Equal("Bandage|× 1|Use", Texts(list));
    Click(list.Q<Button>()); Tick(); Equal("Nothing here.", Texts(list));
    Push("close"); Null(ui.Q<Inventory>());
    """
)
test_the_example_settings = _make_example_test(
    """
    Push("open-settings");
    Choose(ui.Q<SliderInt>(), 35); Choose(ui.Q<DropdownField>(), "Brutal"); Tick();
    Equal("Brutal, music at 35%", ui.Q<Label>("summary").text);
    Type(ui.Q<TextField>("player"), " "); Tick(); False(ui.Q("apply").enabledSelf);
    Type(ui.Q<TextField>("player"), "Mira"); Tick(); Push("apply");
    Contains("MIRA", Texts(ui)); Null(ui.Q<Settings>());
    """
)
test_the_example_behaviour_mounts_the_screen = create_scenario_test(
    steps="""
    var host = new GameObject("UI", typeof(UIDocument));
    typeof(GameUi).GetMethod("OnEnable", (System.Reflection.BindingFlags)~0).Invoke(host.AddComponent<GameUi>(), null);
    Tick(); Contains("RANGER", Texts(host.GetComponent<UIDocument>().rootVisualElement));
    """,
    components={path.stem: path.read_text(encoding="utf-8") for path in EXAMPLE.rglob("*.sharq")},
    options={"namespace": None},
    files={"GameUi.cs": (EXAMPLE / "Scripts" / "GameUi.cs").read_text(encoding="utf-8")},
)

_CORPUS_STEPS = {
    "class-map/input.sharq": 'Equal("", Classes(ui)); Equal(0, ui.childCount);',
    "scoped-hash/input.sharq": 'Shows("Hi"); '
    'Contains(".box." + Classes(ui).Split().Single(name => name != "box"), Assets.TextOf(ui.styleSheets[0]));',
    "demo/HomeScreen.sharq": 'ui.Title.Value = "Hello"; Tick(); Contains("Hello|Edit", Texts(ui));',
}


def _make_corpus_case(relative, steps):
    path = CORPUS / relative
    text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
    return Scenario(steps=f"var ui = Mount<{path.stem}>(); {steps}", components={path.stem: text})


test_corpus = pytest.mark.skipif(not CORPUS.is_dir(), reason="The corpus is not beside the repository.")(
    create_scenario_tests({relative: _make_corpus_case(relative, steps) for relative, steps in _CORPUS_STEPS.items()})
)


def test_a_thousand_components_compile_without_a_warning_and_mount(tmp_path):
    components = {path.stem: text for path, text in generate_components(1000, seed=0)}
    steps = """
    var types = typeof(Steps).Assembly.GetTypes().Where(type => type.IsSubclassOf(typeof(SusComponent))).ToList();
    foreach (var type in types)
    {
        var ui = Mount((SusComponent)Activator.CreateInstance(type));
        True(ui.IsMounted && ui.childCount > 0, type.Name);
        foreach (var button in ui.Query<Button>().ToList())
        {
            if (button.panel != null) Click(button);
            Tick();
        }
        ui.RemoveFromHierarchy();
    }
    Print(types.Count);
    """
    [outcome] = run_scenarios([Scenario(steps=steps, components=components)], tmp_path)
    assert outcome.failure is None, outcome.failure
    assert outcome.output == "1000\n"
    assert not any("#pragma warning" in path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.g.cs"))
