"""Counts the work that the runtime does for a change to a long keyed list, and what an idle frame allocates.

It runs generated code on Mono against the tests' double of UI Toolkit, so it leaves out Unity's layout and drawing.
"""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.rows import Row
from tests.support.unity.scenarios import Scenario, run_scenarios

ROWS = 1000
IDLE_FRAMES = 1000


class Work(NamedTuple):
    """What one action and the frame after it cost, as medians."""

    action: str
    bindings_run: int
    texts_written: int
    elements_added_or_removed: int
    elements_moved: int
    bytes_allocated: int
    microseconds: int


_COMPONENT = """
<template>
  <VisualElement>
    <VisualElement v-for="row in Rows" :key="row.Id">
      <Label :text="Counted(row.Name)" :class="{ low: Counted(row.Stock.Value) < 1 }" />
      <Label>{{ Counted(row.Stock.Value) }} left</Label>
      <Button text="Sell" @click="row.Stock.Value--" />
    </VisualElement>
    <TextField v-model="Search" />
    <Label v-if="Rows.Count == 0" transition="fade">Sold out</Label>
  </VisualElement>
</template>
<script>
public static int Runs;
public Prop<List<Row>> Rows = new(new List<Row>());
public Prop<string> Search = new("");

static T Counted<T>(T value) { Runs++; return value; }
</script>
"""

_SUPPORT = """
public class Row
{
    static int made;
    public int Id = made++;
    public string Name = "Item " + made;
    public Prop<int> Stock = new Prop<int>(1);
}

static class Meter
{
    public static void Measure(string title, int samples, Func<Action> prepare)
    {
        var costs = Enumerable.Range(0, samples).Select(_ => Cost(prepare())).ToList();
        long Median(int column) => costs.Select(cost => cost[column]).OrderBy(count => count).ElementAt(samples / 2);
        Print(title + ";" + string.Join(";", costs[0].Select((_, column) => Median(column))));
    }

    static long[] Cost(Action act)
    {
        Work.TextWrites = Work.Reparentings = Work.Moves = Demo.Runs = 0;
        var watch = System.Diagnostics.Stopwatch.StartNew();
        var before = GC.GetAllocatedBytesForCurrentThread();
        act();
        Tick();
        var bytes = GC.GetAllocatedBytesForCurrentThread() - before;
        return new[] { Demo.Runs, Work.TextWrites, Work.Reparentings, Work.Moves, bytes, watch.Elapsed.Ticks / 10 };
    }
}
"""

# Each is a function that prepares, unmeasured, and returns what is measured.
_ACTIONS = {
    f"Build {ROWS:,} rows": "ui.Rows.Value = new List<Row>(); Advance(300);"
    f" var rows = Enumerable.Range(0, {ROWS}).Select(_ => new Row()).ToList(); return () => ui.Rows.Value = rows;",
    "Set a Prop of one item": "return () => ui.Rows.Value[500].Stock.Value++;",
    "Assign a list with one item replaced": "var rows = ui.Rows.Value.ToList();"
    " rows[500] = new Row { Id = rows[500].Id }; return () => ui.Rows.Value = rows;",
    "Assign a list with one item more": "var rows = ui.Rows.Value.ToList(); rows.Insert(500, new Row());"
    " return () => ui.Rows.Value = rows;",
    "Assign a list with one item fewer": "var rows = ui.Rows.Value.ToList(); rows.RemoveAt(500);"
    " return () => ui.Rows.Value = rows;",
    "Assign a list with one item moved": "var rows = ui.Rows.Value.Skip(1).Append(ui.Rows.Value[0]).ToList();"
    " return () => ui.Rows.Value = rows;",
    "Mutate a plain field of one item": 'return () => ui.Rows.Mutate(rows => rows[500].Name += "!");',
    f"{IDLE_FRAMES:,} idle frames": f"return () => Advance(16 * {IDLE_FRAMES - 1});",
}


def count_work(samples: int = 9) -> list[Work]:
    """The first row builds the list and the last is idle; those between each change one item."""
    steps = "var ui = Mount<Demo>();" + "".join(
        f'Meter.Measure("{title}", {samples}, () => {{ {code} }}); Advance(300);' for title, code in _ACTIONS.items()
    )
    with TemporaryDirectory() as directory:
        [outcome] = run_scenarios([Scenario(_COMPONENT, steps, support=_SUPPORT)], Path(directory))
    if outcome.failure is not None:
        raise RuntimeError(outcome.failure)
    lines = (line.split(";") for line in outcome.output.splitlines())
    return [Work(title, *map(int, counts)) for title, *counts in lines]


def measure_runtime() -> Iterator[Row]:
    for work in count_work():
        yield Row("runtime", work.action, ROWS, work.bindings_run, "bindings")
        yield Row("runtime", work.action, ROWS, work.bytes_allocated, "bytes")
        yield Row("runtime", work.action, ROWS, work.microseconds / 1000)
