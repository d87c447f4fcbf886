"""Times every route on fresh random projects, beside the yardstick Y and Vue's compiler. Prints a table and JSON."""

import argparse
import compileall
import json
import os
import random
from collections.abc import Callable, Iterable, Iterator

from rich.console import Console
from rich.table import Table

import bridge
from benchmarks import (
    command_line,
    host,
    language_server,
    live_edit,
    live_fidelity,
    polling,
    runtime_work,
    sui_compile,
    unity_shim,
    vue,
)
from benchmarks.rows import TARGET_SIZE, Row, measure_y

type SizedBenchmark = Callable[[int, int], Iterable[Row]]

_COMPONENT_SUITES: dict[str, SizedBenchmark] = {
    "cli": command_line.measure_sharq,
    "vue": vue.measure_vue,
    "handle": host.measure,
    "shim": unity_shim.measure,
    "child": unity_shim.measure_child,
    "lsp": language_server.measure_sharq,
}
_DOCUMENT_BENCHMARKS: tuple[SizedBenchmark, ...] = (
    command_line.measure_sui,
    host.measure_sui,
    language_server.measure_sui,
)
_FIXED_SIZE_SUITES: dict[str, Callable[[], Iterable[Row]]] = {
    "sui": sui_compile.measure_compile,
    "runtime": runtime_work.measure_runtime,
    "polling": polling.measure,
    "live": live_edit.measure,
    "fidelity": live_fidelity.measure_mismatch_rate,
}


def _measure_rows(options: argparse.Namespace) -> Iterator[Row]:
    for suite in options.suites or _COMPONENT_SUITES | _FIXED_SIZE_SUITES:
        for count in options.components if suite in _COMPONENT_SUITES else ():
            yield from _COMPONENT_SUITES[suite](count, options.seed)
        for measure in _DOCUMENT_BENCHMARKS if suite == "sui" else ():
            for count in options.documents:
                yield from measure(count, options.seed)
        if suite in _FIXED_SIZE_SUITES:
            yield from _FIXED_SIZE_SUITES[suite]()


def _format_target(row: Row, y: float) -> str:
    if row.limit_in_y is not None and row.size == row.target_size:
        return f"{row.limit_in_y} Y {'met' if row.value <= row.limit_in_y * y else 'MISSED'}"
    if row.limit is not None:
        return f"{row.limit:g} {row.unit} {'met' if row.value <= row.limit else 'MISSED'}"
    return ""


def _create_table(rows: list[Row], y: float, seed: int) -> Table:
    table = Table("Route", "Case", "Size", "Value", "In Y", "Target", title=f"Y = {y:.0f} ms, seed {seed}", box=None)
    for row in rows:
        in_y = f"{row.value / y:.4f}" if row.unit == "ms" else ""
        value = f"{row.value:,.{3 * isinstance(row.value, float)}f} {row.unit}"
        table.add_row(row.route, row.case, f"{row.size:,}", value, in_y, _format_target(row, y))
    return table


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks", description=__doc__)
    parser.add_argument("suites", nargs="*", choices=list(_COMPONENT_SUITES | _FIXED_SIZE_SUITES), help="default: all")
    parser.add_argument("--components", type=int, nargs="+", default=[10, TARGET_SIZE, 10_000], metavar="N")
    parser.add_argument("--documents", type=int, nargs="+", default=[10, 500], metavar="N")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    # An installed uibridge has its bytecode.
    compileall.compile_dir(os.path.dirname(bridge.__file__), quiet=1)
    y = measure_y()
    rows = list(_measure_rows(options))
    Console(width=140).print(_create_table(rows, y, options.seed))
    print(json.dumps({"y_ms": y, "seed": options.seed, "rows": [row._asdict() for row in rows]}))


if __name__ == "__main__":
    main()
