"""Measures an idle frame with many polled paths beside a hand-written loop, and the writes for one changed item.

It runs generated code on Mono against the tests' double of UI Toolkit.
"""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.rows import Row
from tests.support.unity import assemblies
from tests.support.unity.scenarios import Scenario, run_scenarios

PATH_COUNT = 3000
ROW_COUNT = 5000
LIMIT_IN_Y = 0.0001


class PollingCost(NamedTuple):
    frame_nanoseconds: int
    frame_bytes: int
    hand_written_nanoseconds: int
    text_write_count: int
    """For a change of one item among `ROW_COUNT`."""


_COMPONENT = """
<template>
  <VisualElement>
    <VisualElement v-for="unit in Units" :key="unit">
      <Label :text="unit.Name" />
      <Label :text="unit.Hp" />
      <Label :text="unit.Speed" />
    </VisualElement>
  </VisualElement>
</template>
<script>
public List<Unit> Units = new();
</script>
"""

_SUPPORT = """
public class Unit { public string Name = "Unit"; public int Hp { get; set; } public float Speed; }

class HandWrittenRow
{
    public Unit Unit;
    readonly Label _name = new(), _hp = new(), _speed = new();
    string _lastName;
    int _lastHp;
    float _lastSpeed;

    public void UpdateLabels()
    {
        if (Unit.Name != _lastName) _name.text = _lastName = Unit.Name;
        if (Unit.Hp != _lastHp) _hp.text = (_lastHp = Unit.Hp).ToString();
        if (Unit.Speed != _lastSpeed) _speed.text = (_lastSpeed = Unit.Speed).ToString();
    }
}

static class Meter
{
    public static long MeasureNanoseconds(Action action, int sampleCount)
    {
        var samples = new long[sampleCount];
        for (var i = 0; i < sampleCount; i++)
        {
            var start = System.Diagnostics.Stopwatch.GetTimestamp();
            action();
            samples[i] = System.Diagnostics.Stopwatch.GetTimestamp() - start;
        }
        return samples.OrderBy(ticks => ticks).ElementAt(sampleCount / 2) * 1_000_000_000 /
            System.Diagnostics.Stopwatch.Frequency;
    }
}
"""

_STEPS = """
var ui = Mount<Demo>();
ui.Units.AddRange(Enumerable.Range(0, {path_count} / 3).Select(_ => new Unit()));
var rows = ui.Units.Select(unit => new HandWrittenRow {{ Unit = unit }}).ToArray();
Advance(300);
GC.Collect();
Print(Meter.MeasureNanoseconds(() => Tick(), {sample_count}));
var bytes = GC.GetAllocatedBytesForCurrentThread();
Tick();
Print(GC.GetAllocatedBytesForCurrentThread() - bytes);
Print(Meter.MeasureNanoseconds(() => {{ foreach (var row in rows) row.UpdateLabels(); }}, {sample_count}));
while (ui.Units.Count < {row_count}) ui.Units.Add(new Unit());
Advance(300);
var writeCount = Work.TextWrites;
ui.Units[{row_count} / 2].Hp++;
Tick();
Print(Work.TextWrites - writeCount);
"""


def measure_cost(sample_count: int = 2001) -> PollingCost:
    steps = _STEPS.format(path_count=PATH_COUNT, row_count=ROW_COUNT, sample_count=sample_count)
    with TemporaryDirectory() as directory:
        [outcome] = run_scenarios([Scenario(_COMPONENT, steps, support=_SUPPORT)], Path(directory), assemblies.PLAYER)
    if outcome.failure is not None:
        raise RuntimeError(outcome.failure)
    return PollingCost(*map(int, outcome.output.split()))


def measure() -> Iterator[Row]:
    cost = measure_cost()
    frame_milliseconds = cost.frame_nanoseconds / 1e6
    yield Row("polling", "Idle frame", PATH_COUNT, frame_milliseconds, limit_in_y=LIMIT_IN_Y, target_size=PATH_COUNT)
    yield Row("polling", "Idle frame", PATH_COUNT, cost.frame_bytes, "bytes", limit=0)
    yield Row("polling", "Hand-written loop", PATH_COUNT, cost.hand_written_nanoseconds / 1e6)
    yield Row("polling", "Change one item", ROW_COUNT, cost.text_write_count, "writes", limit=1)
