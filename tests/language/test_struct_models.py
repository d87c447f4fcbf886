"""`v-model` stores a modified struct back into whatever contains it."""

from tests.language.support import make_mounted_scenario
from tests.support.unity.scenarios import create_compiled_and_live_tests

TYPES = """
public struct Cell { public int N; public Vector2 Pos { get; set; } }
public class Row
{
    public readonly Prop<int> Done = new(1);
    public readonly Prop<Vector2> Size = new(default);
    public Vector2 Pos { get; set; }
    public Vector2 Fixed => default;
    public Cell Cell;
}
public static class Store
{
    public static readonly Prop<Vector2> Size = new(default);
    public static Vector2 Pos { get; set; }
    public static List<Cell> Cells = new() { default };
}
"""
SCRIPT = """
$using UnityEngine;
public struct Own { public int N; }
public Vector2 Property { get; set; }
public Vector2 Field;
public Cell[] Array = new Cell[1];
public Prop<Vector2> Size = new(default);
public Prop<Row> Current = new(new Row());
public Prop<Cell> One = new(default);
public Prop<Own> Mine = new(default);
public Prop<List<Cell>> Cells = new(new() { default });
public Prop<List<Own>> Owns = new(new() { default });
public Dictionary<string, Row> Rows = new() { ["a"] = new Row() };
public Dictionary<string, Cell> Map = new() { ["a"] = default };
"""
TARGETS = """
Size.x Size.Value.x Property.x Field.x this.Property.x One.Pos.x Mine.N Array[0].N Cells[0].N Cells[0].Pos.x Owns[0].N
Map['a'].N Current.Pos.x Current.Done Current.Size.x Current.Cell.N Current.Cell.Pos.y Store.Size.x Store.Pos.x
Store.Cells[0].N
"""
LOOP_TARGETS = {
    "Cells": ["item.N", "item.Pos.x"],
    "Owns": ["item.N"],
    "Rows": ["item.Value.Done", "item.Value.Pos.x"],
}


def make_scenario(target, loop=""):
    return make_mounted_scenario(
        f'<Slider {loop} v-model="{target}"/><Label {loop} :text="{target}"/>',
        SCRIPT,
        'Choose(ui.Q<Slider>(), 3f); Shows("3"); Equal(3f, ui.Q<Slider>().value);',
        support=TYPES,
    )


test_struct_model = create_compiled_and_live_tests(
    {target: make_scenario(target) for target in TARGETS.split()}
    | {
        f"{target} in {source}": make_scenario(target, f'v-for="(item, index) in {source}" :key="index"')
        for source, targets in LOOP_TARGETS.items()
        for target in targets
    }
    | {
        "a_read_only_struct_throws": make_mounted_scenario(
            '<Slider v-model="Current.Fixed.x"/>',
            SCRIPT,
            """Contains("'Fixed'", Throws<InvalidOperationException>(() => Choose(ui.Q<Slider>(), 3f)).Message);""",
            support=TYPES,
        )
    }
)
