"""A sample of `python -m benchmarks fidelity`: seeded edits, applied live, equal a full compile."""

import pytest

from bridge.live.plan import make_plan
from tests.live import edits
from tests.live.comparison import ComponentSet, compare_edits, describe_mismatches

SAMPLES = {
    "benchmark components": lambda: [edits.create_benchmark_set(150)],
    "examples": lambda: [edits.create_example_set(8)],
    "random templates": lambda: edits.create_random_sets(30),
}


@pytest.mark.parametrize("sample", SAMPLES)
def test_live_equals_compiled(sample, tmp_path):
    results = compare_edits(SAMPLES[sample](), tmp_path)
    assert len(results) >= 30
    assert not describe_mismatches(results)


def test_the_comparison_detects_an_incorrect_plan(tmp_path):
    def create_incorrect_plan(code, path):
        return make_plan(code.replace("+= 2", "+= 3"), path)

    source = "<template><Box><Button @click='{}'/></Box></template><script>public Prop<int> N = new(0);</script>"
    changes = [("Demo", source.format(handler)) for handler in ("N.Value += 2", "N.Value += new { A = 1 }.A")]
    component_set = ComponentSet({"Demo": source.format("N.Value++")}, changes)
    incorrect, unsupported = compare_edits([component_set], tmp_path, create_incorrect_plan)
    assert incorrect.mismatch.startswith("differs in round")
    assert unsupported.mismatch.startswith("fallback: Demo.sharq(1,1): warning UIB4001")
