"""After any sequence of prop changes, the element tree equals one that is newly built in the same state.

Set UIBRIDGE_SEEDS to a range such as 100-400 to try other templates.
"""

import os

from tests.language import random_templates
from tests.support.unity.scenarios import Scenario, create_scenario_tests

FIRST, LAST = map(int, os.environ.get("UIBRIDGE_SEEDS", "1-60").split("-"))

STEPS = """
var random = new System.Random(SEED);
T Any<T>() where T : VisualElement => Root.Query<T>().AtIndex(random.Next(Root.Query<T>().ToList().Count));
var ui = Mount<Demo>();
for (var round = 0; round < 30; round++)
{
    for (var changes = random.Next(1, 5); changes > 0; changes--)
    {
        switch (random.Next(12))
        {
            case 0 when Any<Button>() is Button button: Click(button); break;
            case 1 when Any<Toggle>() is Toggle toggle && toggle.parent is not Foldout: Click(toggle); break;
            case 2 when Any<TextField>() is TextField field: Type(field, "typed"); break;
            case 3: ui.RemoveFromHierarchy(); break;
            default: Changes.Apply(ui, random); break;
        }
        if (random.Next(3) == 0) Tick();
    }
    if (ui.parent == null) Root.Add(ui);
    Advance(260); // Transitions end.
    var rebuilt = Mount(Changes.CreateInState(ui));
    Equal(Dump(rebuilt), Dump(ui), $"Round {round}");
    rebuilt.RemoveFromHierarchy();
}
"""

test_an_updated_tree_equals_a_newly_built_tree = create_scenario_tests(
    {
        f"seed {seed}": Scenario(
            random_templates.generate_template(seed),
            STEPS.replace("SEED", str(seed)),
            components=random_templates.COMPONENTS,
            support=random_templates.SUPPORT,
        )
        for seed in range(FIRST, LAST + 1)
    }
)
