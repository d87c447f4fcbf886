"""The examples of the manual compile without a warning, mount, and behave as documented."""

import re
from pathlib import Path

from tests.support.unity.scenarios import Scenario, create_scenario_tests

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("language.md", "change-detection.md"))
EXAMPLES = {name: text for text, name in re.findall(r"```html\n(<!-- (\w+)\.sharq -->.*?)```", PAGE, re.DOTALL)}
STEPS = {
    "Counter": 'Click(ui.Q<Button>()); Tick(); Equal("Pressed 1 times|Press", Texts(ui));',
    "VolumeRow": "Click(ui.Q<Button>()); Tick(); Equal(0f, ui.Q<Slider>().value); False(ui.Q<Button>().enabledSelf);",
    "HealthBar": 'ui.Health.Value = 10; Tick(); True(ui.ClassListContains("bar--low"));'
    ' True(ui[0].ClassListContains("blue")); Equal(Length.Percent(10), ui[0].style.width.value);',
    "Score": 'Equal("WANDERER OF … has <b>1.26</b>|3 of 10", Texts(ui));',
    "Status": 'ui.State.Value = "lost"; Tick(); Equal("Defeat|Paused", Texts(ui));',
    "QuestLog": 'Choose(ui.Q<Toggle>(), true); Tick(); Equal("1. Find the map|Drop|1|2|3", Texts(ui));'
    ' Click(ui.Q<Button>()); Tick(); Equal("1|2|3", Texts(ui));',
    "ChatBox": 'string sent = null; ui.On<string>("sent", line => sent = line); Type(ui.Q<TextField>(), " hi ");'
    ' Click(ui.Q<Button>()); Equal("hi", sent);',
    "Leaderboard": 'Equal("Top players", Texts(ui));',
    "Lobby": 'Type(ui.Q<TextField>(), "Gold"); Click(ui.Q<Button>()); Tick();'
    ' Equal("This week|1. Green|2. Gold|Send|1", Texts(ui));',
    "Ammo": 'ui.rounds = 5; Tick(); Equal("5 / 30", Texts(ui)); Equal("5 left", Logs.Take().Single());',
    "Party": 'ui.Heroes[0].Hp = 7; ui.Heroes.Add(new() { Name = "Bo" }); Tick();'
    ' True(Texts(ui).StartsWith("Ada: 7|Bo: 0|") && Texts(ui).EndsWith("|1 at the start"), Texts(ui));',
}


def test_every_example_is_run():
    assert len(EXAMPLES) == PAGE.count("```html") and list(EXAMPLES) == list(STEPS)


test_example = create_scenario_tests(
    {
        name: Scenario(steps=f"var ui = Mount<{name}>(); {steps}", components=EXAMPLES, warnings=[])
        for name, steps in STEPS.items()
    }
)
