"""Runs each directory here as a test, both compiled and from its hot-reload plan.

A directory contains `Demo.sharq`, the components that it uses, C# types in `Support.cs`, and `case.toml`:

- `steps`: C# statements for the test driver. `expected`: the text that they print.
- `diagnostics`: every warning and error of the `.sharq` compiler, as `Demo.sharq(3): SHQ1424`. The default is none.
- `csharp_errors`: every error of the C# compiler, in the same form.
"""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.unity.scenarios import Scenario, compile_sources, create_scenario_tests

DIRECTORY = Path(__file__).parent
CASES = {
    path.parent.name: tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(DIRECTORY.glob("*/case.toml"))
}


def read_sources(name):
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted((DIRECTORY / name).glob("*.sharq"))}


def parse_csharp_error(text):
    path, line, column, code = re.fullmatch(r"(.+)\((\d+)(?:,(\d+))?\): (\w+)", text).groups()
    return (path, int(line), code, int(column)) if column else (path, int(line), code)


def create_scenarios():
    scenarios = {}
    for name, case in CASES.items():
        if "steps" not in case and "csharp_errors" not in case:
            continue
        sources, support_path = read_sources(name), DIRECTORY / name / "Support.cs"
        errors = [parse_csharp_error(text) for text in case.get("csharp_errors", [])]
        scenario = scenarios[f"{name}-compiled"] = Scenario(
            steps=case.get("steps", ""),
            components=sources,
            support=support_path.read_text(encoding="utf-8") if support_path.exists() else "",
            csharp_errors=errors or None,
            expected_output=case.get("expected"),
        )
        # A plan contains only the template, so an error in the script has no live counterpart.
        if all(line <= sources["Demo"].partition("</template>")[0].count("\n") for _, line, *_ in errors):
            scenarios[f"{name}-live"] = replace(scenario, is_live=True)
    return scenarios


test_case = create_scenario_tests(create_scenarios())


@pytest.mark.parametrize("name", CASES)
def test_diagnostics(name):
    results = compile_sources(read_sources(name), {}).values()
    diagnostics = [diagnostic for _, compiled in results for diagnostic in compiled.diagnostics]
    locations = [f"{diagnostic.path}({diagnostic.line}): {diagnostic.code}" for diagnostic in diagnostics]
    assert locations == CASES[name].get("diagnostics", []), "\n".join(map(str, diagnostics))
