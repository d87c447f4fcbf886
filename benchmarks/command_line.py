"""`uibridge build` and `check`, as whole processes."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.rows import Row, measure_process_milliseconds
from tests.support.sample_projects import sharq, sui

_COLD_BUILDS = 3


def _measure_commands(
    write_project: Callable[[Path, int, int], object], count: int, seed: int
) -> tuple[float, float, float]:
    def time_command(command: str, project: Path) -> float:
        return measure_process_milliseconds([Path(sys.executable).with_name("uibridge"), command, project])

    with TemporaryDirectory() as directory:
        # A project for each cold build: ext4 is slow to reuse inodes that were freed in the last few seconds.
        projects = [Path(directory, f"Game{number}") for number in range(_COLD_BUILDS)]
        for project in projects:
            write_project(project, count, seed)
        cold = median(time_command("build", project) for project in projects)
        idle, check = (median(time_command(command, projects[0]) for _ in range(9)) for command in ("build", "check"))
    return cold, idle, check


def measure_sharq(count: int, seed: int) -> Iterator[Row]:
    cold, idle, check = _measure_commands(sharq.write_project, count, seed)
    yield Row("CLI", "cold build", count, cold, limit_in_y=1.09)
    yield Row("CLI", "build with nothing to do", count, idle, limit_in_y=0.12)
    yield Row("CLI", "check", count, check)


def measure_sui(count: int, seed: int) -> Iterator[Row]:
    cases = ("cold build", "build with nothing to do", "check")
    for case, time in zip(cases, _measure_commands(sui.write_project, count, seed), strict=True):
        yield Row("CLI, .sui", case, count, time)
