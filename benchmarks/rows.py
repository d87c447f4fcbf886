"""What every benchmark reports, and the clocks that they share."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple

TARGET_SIZE = 1000


class Row(NamedTuple):
    route: str
    case: str
    size: int
    """Components, documents or list rows."""
    value: float
    """A time is a median."""
    unit: str = "ms"
    limit: float | None = None
    """The most that the value should be, in its own unit."""
    limit_in_y: float | None = None
    """The same for a time, as a multiple of Y, at `target_size`."""
    target_size: int = TARGET_SIZE


def measure_milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def measure_process_milliseconds(command: Sequence[str | os.PathLike[str]]) -> float:
    return measure_milliseconds(lambda: subprocess.run(command, check=True, capture_output=True))


def measure_y() -> float:
    """Y, in milliseconds."""
    command = [sys.executable, "-c", "sum(i*i for i in range(10_000_000))"]
    return median(measure_process_milliseconds(command) for _ in range(5))
