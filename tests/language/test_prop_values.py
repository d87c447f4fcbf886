"""In a template a Prop or a Computed means its value, wherever it is declared."""

from tests.language.support import make_mounted_scenario as make_scenario
from tests.language.support import make_source
from tests.support.unity.scenarios import create_compiled_and_live_tests

SUPPORT = """
public class Stats { public int Hp = 7; public Prop<int> Level = new(2); public Vector2 Position; }
public class Health : Prop<int> { public Health(int value) : base(value) { } public bool IsLow => Value < 5; }
public class Row
{
    public Prop<int> Have = new(3), Need = new(3);
    public Prop<string> Error = new(null);
    public Prop<Stats> Stats = new(new Stats());
    public readonly Prop<bool> Done = new(false);
    public Prop<int> Stock { get; } = new(1);
    public Vector2 Position;
    public int Plain;
    public void Use() => Plain++;
}
public static class Store
{
    public static readonly Prop<int> Gold = new(5), Price = new(5);
    public static readonly Prop<bool> Muted = new(false);
    public static readonly Prop<List<string>> Toasts = new(new() { "a", "b" });
    public static readonly Prop<Stats> Player = new(new Stats());
    public static readonly Computed<int> Total = new(() => Gold.Value + Price.Value);
    public static readonly Health Health = new(4);
    public static int Plain { get; set; }
    public static Vector2 Position;
    public static event Action Changed;
    public enum Mode { Idle, Busy }
    public static class Limits { public const int Max = 9; public static int Double(int value) => value * 2; }
    public static void Reset() => Plain = -1;
    public static void Raise() => Changed?.Invoke();
}
public static class Util
{
    public static string Kind<T>(T value) => typeof(T).Name;
    public static string Box(object value) => value.GetType().Name;
    public static string TakeProp(Prop<int> prop) => "prop" + prop.Value;
    public static string Mix<T>(Prop<T> prop, object value) => $"{prop.Value}{value.GetType().Name}";
    public static string Shout(string text) => text.ToUpper();
    public static void Run(Action action) => action();
    public static Label Make() => new Label("made");
}
namespace Game.Data { public static class Config { public static int Max = 3; public static int Get(int n) => n; } }
"""
ROWS = "public List<Row> Rows = new() { new Row() };"


def make_text_scenario(expressions, expected, script="", support=""):
    labels = "".join(f"<Label>{{{{ {expression} }}}}</Label>" for expression in expressions)
    content = f'<Box v-for="r in Rows" :key="r">{labels}</Box>'
    return make_scenario(
        content, f"using System.Linq;\n{ROWS}{script}", f'Shows("{expected}");', support=SUPPORT + support
    )


def make_click_scenario(handler, check, script=""):
    content = f'<Button v-for="r in Rows" :key="r" @click="{handler}"/>'
    steps = f"var r = ui.Rows[0]; Click(ui.Q<Button>()); Tick(); {check}"
    return make_scenario(content, ROWS + script, steps, support=SUPPORT)


test_expression = create_compiled_and_live_tests(
    {
        "operators": make_text_scenario(
            ["Store.Gold == Store.Price", "r.Have == Store.Total - 7", "r.Error ?? 'none'", "-r.Have", "!Store.Muted"],
            "True|True|none|-3|True",
        ),
        "patterns": make_text_scenario(
            ["Store.Gold is > 4 and var g ? g : 0", "r.Have switch { 3 => 'three', _ => 'other' }", "r.Error is null"],
            "5|three|True",
        ),
        "members of the value": make_text_scenario(
            ["Store.Toasts.Count", "Store.Player.Hp", "r.Stats.Level + 1", "Store.Toasts[1]", "r.Error?.Length ?? -1"],
            "2|7|3|b|-1",
        ),
        "methods of the value": make_text_scenario(
            ["Store.Toasts.Contains('a')", "Store.Gold.ToString('D2')", "Store.Toasts.Count(t => t != 'a')"],
            "True|05|1",
        ),
        "explicit Value": make_text_scenario(
            ["Store.Gold.Value", "r.Have.Value", "Store.Player.Value.Level", "r.Have.Peek()", "Store.Gold.Peek()"],
            "5|3|2|3|5",
        ),
        "subclass": make_text_scenario(
            ["Store.Health == 4", "Own + 1", "Store.Health.IsLow", "((Health)Own).IsLow", "Util.Kind(Own)"],
            "True|7|True|False|Int32",
            "public Health Own = new(6);",
        ),
        "arguments": make_text_scenario(
            ["Util.Kind(r.Have)", "Util.Box(Store.Gold)", "Util.TakeProp(r.Have)", "Util.Mix(Store.Gold, r.Need)"],
            "Int32|Int32|prop3|5Int32",
        ),
        "types and namespaces": make_text_scenario(
            [
                *("Store.Mode.Busy", "Store.Limits.Max", "Store.Limits.Double(r.Have)", "Game.Data.Config.Max"),
                *("Game.Data.Config.Get(1)", "System.TimeSpan.Zero.Ticks", "int.MaxValue > 0", "nameof(r.Have)"),
            ],
            "Busy|9|6|3|1|0|True|Have",
        ),
        "method groups": make_text_scenario(
            ["string.Concat(Names.Select(Util.Shout))", "Names.Any(string.IsNullOrEmpty)", "Names.Select(Own).First()"],
            "A|False|a!",
            'List<string> Names = new() { "a" }; string Own(string text) => text + "!";',
        ),
        "lambdas and declarations": make_text_scenario(
            [
                *("Rows.Count(x => x.Have == x.Need)", "Map.TryGetValue(r.Have, out var name) ? name : ''"),
                "Rows.Select(x => x.Have).First() + 0",
            ],
            "1|three|3",
            'Dictionary<int, string> Map = new() { [3] = "three" };',
        ),
        "partial class": make_text_scenario(
            ["Tip == null", "Tags.Count", "Tags.Contains('x')", "Util.Kind(Tip)"],
            "True|1|True|String",
            support="public partial class Demo { Prop<string> Tip = new(null); "
            'Prop<List<string>> Tags = new(new() { "x" }); }',
        ),
        "member named as its type": make_text_scenario(
            ["Stats.Hp", "Stats.Level == 2", "Color == Color.red"],
            "7|True|True",
            "using UnityEngine;\npublic Stats Stats = new(); public Color Color = Color.red;",
        ),
        "base component": make_scenario(
            "<Label>{{ Player.Level == 2 }} {{ Tip != null }}</Label>",
            "$extends Base;",
            'Shows("True False"); ui.Player.Value.Level.Value = 3; Shows("False False");',
            components={
                "Base": make_source(
                    "", "public Prop<Stats> Player = new(new()); protected Prop<string> Tip = new(null);"
                )
            },
            support=SUPPORT,
        ),
        "method group as a value": make_scenario(
            '<ListView :make-item="Util.Make"/>',
            "",
            'Equal("made", ((Label)ui.Q<ListView>().makeItem()).text);',
            support=SUPPORT,
        ),
        "template literal escapes": make_scenario(
            r'<Label :text="`\${a} \` ${`in${1}`}`"/>', "", 'Shows("${a} ` in1");'
        ),
    }
)

test_assignment = create_compiled_and_live_tests(
    {
        "store": make_click_scenario(
            "Store.Gold++; Store.Price -= r.Have; Store.Muted = !Store.Muted; Store.Toasts.Add('c')",
            "Equal((6, 2, true, 3), "
            "(Store.Gold.Value, Store.Price.Value, Store.Muted.Value, Store.Toasts.Value.Count));",
        ),
        "member of a store's prop": make_click_scenario(
            "Store.Player.Hp += 2; Store.Player.Level++",
            "Equal((9, 3), (Store.Player.Value.Hp, Store.Player.Value.Level.Value));",
        ),
        "row": make_click_scenario(
            "r.Have++; r.Error = 'e'; r.Stats.Hp = 1; r.Plain += 2",
            'Equal((4, "e", 1, 2), (r.Have.Value, r.Error.Value, r.Stats.Value.Hp, r.Plain));',
        ),
        "readonly prop of a row": make_click_scenario(
            "r.Done = true; r.Stock += 2", "Equal((true, 3), (r.Done.Value, r.Stock.Value));"
        ),
        "plain static member": make_click_scenario(
            "Store.Plain = 4; Store.Position.x = 2", "Equal((4, 2f), (Store.Plain, Store.Position.x));"
        ),
        "struct is not copied": make_click_scenario(
            "r.Position.x = 3; Own.Increment(); Foreign.y++",
            "Equal((3f, 1, 1f), (r.Position.x, ui.Own.Count, ui.Foreign.y));",
            "public struct Counter { public int Count; public void Increment() => Count++; }"
            "public Counter Own; public UnityEngine.Vector2 Foreign;",
        ),
        "struct in a prop": make_click_scenario(
            "Size.x = 2; Size.Value.y++; Cell.Count += 3",
            "Equal((2f, 1f, 3), (ui.Size.Value.x, ui.Size.Value.y, ui.Cell.Value.Count));",
            "public struct Tile { public int Count; }"
            "public Prop<Tile> Cell = new(); public Prop<UnityEngine.Vector2> Size = new();",
        ),
        "method groups": make_click_scenario(
            "Util.Run(Store.Reset); Util.Run(r.Use); Store.Changed += () => r.Use(); Store.Raise(); Next = r.Use",
            "ui.Next(); Equal((-1, 3), (Store.Plain, r.Plain));",
            "public Action Next;",
        ),
        "v-model": make_scenario(
            '<Toggle v-for="r in Rows" :key="r" v-model="r.Done"/><SliderInt v-model="Store.Player.Hp"/>',
            ROWS,
            "Click(ui.Q<Toggle>()); Choose(ui.Q<SliderInt>(), 9);"
            "Equal((true, 9), (ui.Rows[0].Done.Value, Store.Player.Value.Hp));",
            support=SUPPORT,
        ),
    }
)
