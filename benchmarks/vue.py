"""The peer: `@vue/compiler-sfc` on the same templates and styles. It parses no script and writes no file."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.rows import Row, measure_process_milliseconds
from tests.support.sample_projects.sharq import write_project
from tests.support.toolchain.node import install_packages


def measure_vue(count: int, seed: int) -> Iterator[Row]:
    modules = install_packages({"@vue/compiler-sfc": "latest"})
    with TemporaryDirectory() as directory:
        write_project(Path(directory), count, seed)
        command = ["node", str(Path(__file__).with_suffix(".cjs")), str(modules), directory]
        yield Row("Vue", "cold compile", count, median(measure_process_milliseconds(command) for _ in range(3)))
