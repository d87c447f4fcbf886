"""The share of seeded template edits that, applied live, do not give the tree of a full compile, or fall back."""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.rows import Row
from tests.live import edits
from tests.live.comparison import compare_edits


def measure_mismatch_rate(
    components: int = 1000, edits_per_example: int = 40, random_templates: int = 300
) -> Iterator[Row]:
    component_sets = {
        "benchmark components": [edits.create_benchmark_set(components)],
        "examples": [edits.create_example_set(edits_per_example)],
        "random templates": edits.create_random_sets(random_templates),
    }
    for source, group in component_sets.items():
        with TemporaryDirectory() as directory:
            results = compare_edits(group, Path(directory))
        mismatches = [f"{result.name}: {result.mismatch}" for result in results if result.mismatch]
        print(*mismatches, sep="\n", file=sys.stderr)
        yield Row("live edit", f"misses in {source}", len(results), 100 * len(mismatches) / len(results), "%", limit=1)
