"""The double against the data files and Unity's documented behaviour, and the harness against bad cases."""

from pathlib import Path

from tests.support.unity.declarations import ELEMENTS
from tests.support.unity.scenarios import Scenario, create_csharp_tests, create_scenario_test, run_scenarios

test_behaviour = create_csharp_tests(Path(__file__).parent / "double/ToolkitTests.cs")


def _generate_checks(name, entry):
    for attribute in entry["attributes"].values():
        if attribute.get("publicSetter", True):
            member = f"new {name}().{attribute['property']}"
            yield f"Equal(typeof({attribute['type']}), TypeOf({member})); {member} = {member};"


test_every_attribute_has_its_type_and_a_setter = create_scenario_test(
    steps="Type TypeOf<T>(T value) => typeof(T);\n#pragma warning disable CS0618\n"
    + "\n".join(
        check for name, entry in ELEMENTS.items() if entry["uxmlTag"] for check in _generate_checks(name, entry)
    )
    .replace("typeof(Nested", "typeof(ScrollView.Nested")
    .replace("typeof(TouchScrollB", "typeof(ScrollView.TouchScrollB")
    .replace("typeof(PropertyPath", "typeof(Unity.Properties.PropertyPath")
)


def test_a_bad_case_fails_alone(tmp_path):
    outcomes = run_scenarios(
        [
            Scenario(steps="int broken = ;"),
            Scenario(steps="Missing();"),
            Scenario(steps="Equal(1, 2);"),
            Scenario(steps='Debug.LogWarning("left over");'),
            Scenario(steps="Environment.Exit(3);"),
            Scenario(steps="Tick();", csharp_errors=[("Steps.cs", 1, "CS0103")]),
            Scenario(steps='Print("fine");'),
        ],
        tmp_path,
    )
    reasons = ["CS1525", "CS0103", "but was: «2»", "left over", "exited with 3", "Expected the C# errors"]
    for reason, outcome in zip(reasons, outcomes, strict=False):
        assert reason in outcome.failure
    assert (outcomes[-1].failure, outcomes[-1].output) == (None, "fine\n")
