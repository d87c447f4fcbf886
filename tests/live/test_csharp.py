"""Each C# construct that a template may contain behaves the same in a plan as in compiled code."""

# Each line of the tables is one case.
# ruff: noqa: E501

import pytest

from tests.live.comparison import ComponentSet, compare_edits, describe_mismatches

SCRIPT = """
$using System.Linq;
$using System.Threading.Tasks;
$using static System.Math;
$using Vec = UnityEngine.Vector2;
public enum Tier { Low, Mid, High }
[Flags] public enum Marks { None = 0, A = 1, B = 2 }
public class Item { public int Id; public string Name; public float Weight; public Item Next; public List<string> Tags = new(); }
const int Limit = 3;
static readonly string Dash = "-";
public Prop<int> N = new(2);
public Prop<float> F = new(1.5f);
public Prop<long> Big = new(5);
public Prop<byte> Small = new(3);
public Prop<bool> Lit = new(true);
public Prop<string> S = new("ab"), Out = new("");
public Prop<Tier> Rank = new(Tier.Mid);
public Prop<Marks> Set = new(Marks.A);
public Prop<List<Item>> Items = new(new List<Item> { new Item { Id = 1, Name = "one" } });
public Prop<int[]> Numbers = new(new[] { 3, 1, 2 });
public int? Maybe => N.Value > 2 ? N.Value : null;
public object Any => Lit.Value ? N.Value : S.Value;
public Item Nothing => null;
public Dictionary<string, int> Scores = new() { ["a"] = 1, ["x"] = 2 };
public List<(string Label, int Count)> Pairs = new() { ("p", 1), ("q", 2) };
public Func<int, int> Twice = n => n * 2;
public event Action Pinged;
public int Cursor;
string Kind(int n) => "int";
string Kind(long n) => "long";
string Kind(double n) => "double";
string Kind(object n) => "object";
string Kind<T>(List<T> n) => "list";
string Pad(string text, int width = 4, char fill = '.') => text.PadLeft(width, fill);
int Total(params int[] all) => all.Sum();
bool Heavy(Item item) => item.Weight > 1;
void Bump(ref int n) => n += Limit;
void Ping() { Pinged?.Invoke(); Out.Value += Dash; }
async Task<int> Later() { await Task.Yield(); return 7; }
"""

# A binding that throws keeps its last value, which a tree built by a later edit never had. So each division throws on mount.
EXPRESSIONS = r"""
N.Value / 2 + N % 2 * -3
N / 2f + F * 2.5 - 1e2
Big * N + Small + 0xFF + 1_000u + 2L
Small.Value + Small.Value << 2 >> 1
(int)F.Value + (double)N / 3 + (int)Rank.Value
1.10m * N.Value
(~N.Value ^ 5 | 2 & 3)
N > 1 && !Lit || F <= 2 != (S == 'a')
'n' + N + F.Value + Lit.Value + null + Rank.Value
S + S + 1
Lit ? N : 0.5
Lit ? S.Value : null
Maybe ?? -1
Maybe + 1 > 3
Maybe == null
Maybe?.ToString() ?? 'none'
Nothing?.Next?.Name.Length ?? Limit
Rank == Tier.High || Rank.Value >= Tier.Mid
Rank.Value + 1
(Set.Value & Marks.A) != 0 ? (Set.Value | Marks.B) : ~Set.Value & Marks.B
Set.Value.HasFlag(Marks.B)
`${N} of ${F.Value * 2} {x}`
$&quot;{F.Value,7:F2}|{{{S.Value}}}\t{(Lit ? 1 : 2):D3}&quot;
@&quot;a\b&quot;&quot;&quot; + '\u00e9\n中😀\ud83d\ude00'
S.Value.ToUpper().Replace('A', 'b').Length
S.Value.Length > 0 ? S.Value[0] + 1 : S.Value.Length
string.Join(',', Numbers.Value)
string.IsNullOrEmpty(S) ? int.MaxValue : float.Epsilon
string.Concat(Numbers.Value.OrderByDescending(n => n).Select((n, i) => n * i))
Items.Value.Sum(item => item.Weight) + Items.Value.Sum(item => item.Id)
Items.Value.Count(item => item.Id > N) + Items.Value.Count
Items.Value.Where(Heavy).Select(item => item.Name).DefaultIfEmpty('-').Max()
Items.Value.GroupBy(item => item.Id % 2).ToDictionary(all => all.Key, all => all.Count()).Count
Numbers.Value.Aggregate(0.5, (sum, n) => sum + n)
Items.Value.SelectMany(item => item.Tags).Any(tag => { var trimmed = tag.Trim(); return trimmed == S.Value; })
Items.Value.Find(item => item.Id == 1)?.Name
Numbers.Value.Length > 0 ? Numbers.Value[^1] : default
Scores.TryGetValue(S.Value, out var score) ? score : Scores['a']
int.TryParse(S.Value, out _)
Pairs[1].Label + Pairs.Sum(pair => pair.Count)
Kind(N.Value) + Kind(Small.Value) + Kind(F.Value) + Kind(Big.Value) + Kind(S.Value) + Kind(Items.Value) + Kind(1u)
Pad(S.Value) + Pad(width: 6, text: 'z')
Total() + Total(1, N.Value) + Total(Numbers.Value)
Twice(N.Value) + Twice.Invoke(1)
Max(N.Value, F.Value) + Abs(-N.Value) + Round(PI, 2)
UnityEngine.Mathf.Clamp(N.Value, 0, Limit) / 2 + UnityEngine.Mathf.Clamp(F.Value, 0, 1)
(new Vec(1, N.Value) * F.Value + Vec.one).y
TimeSpan.FromSeconds(N.Value * 40).ToString(@&quot;mm\:ss&quot;)
new DateTime(2020, 1, 1) + TimeSpan.FromDays(N.Value) > new DateTime(2020, 1, 3)
new Item { Name = S.Value, Tags = { 'a', 'b' }, Next = new() { Id = 4 } }.Next.Id
new List<int> { 1, N.Value }.Count + new[] { 1, F.Value }.Length + new int[N.Value].Length
new Dictionary<int, string> { [1] = 'a', [2] = S.Value }[2]
(N.Value, S.Value).Item2
Any is int n && n > 1
Any is string or null
Any as string ?? 'number'
Any is not int
N.Value is > 0 and < Limit or 4
Rank.Value is Tier.Low
Items.Value.FirstOrDefault() is { Id: > 1, Name: { Length: var length } } found ? found.Id + length : -1
Rank.Value switch { Tier.Low => 'low', Tier.Mid when Lit => 'mid', _ => null }
Any switch { int n => n * 1.5, string { Length: 0 } => 0, _ => -1 }
nameof(Items.Value) + typeof(List<Item>).Name + default(int) + this.Cursor
S.Value ?? throw new InvalidOperationException()
10 / (N.Value - 2)
10 / (N.Value - N.Value)
F.Value | round(1) | format('{0}/{1}', N)
"""

HANDLERS = r"""
N.Value++; F.Value -= 0.5f; Small.Value += 200; Out.Value += --Cursor
Out.Value = null; Out.Value ??= 'set'
Numbers.Value = new[] { 1, 2 }; Numbers.Value[Cursor++ % 2] *= 5; Out.Value = string.Join('', Numbers.Value) + Cursor
Scores['a']++; Out.Value = Scores['a'].ToString()
var a = 1; int b = N.Value, c; c = a + b; (a, b) = (b, a); var (d, e) = (a, c); Out.Value = `${a}${b}${d}${e}`
if (Lit.Value) { Out.Value += 'y'; return; } else if (N > 1) Out.Value += 'n'; Out.Value += '.'
for (var i = 0; i < 9; i++) { if (i == 1) continue; if (i > N.Value) break; Out.Value += i; }
var left = N.Value; while (left-- > 0) Out.Value += left;
foreach (var item in Items.Value) Out.Value += item.Name; foreach (var (key, score) in Pairs) Out.Value += key + score;
var all = new List<Func<int>>(); foreach (var n in Numbers.Value) all.Add(() => n); Out.Value = string.Concat(all.Select(f => f()))
switch (N.Value) { case 0: case 1: Out.Value = 'few'; break; default: Out.Value = 'many'; break; case 2 when Lit.Value: return; }
try { Out.Value = (1 / N.Value).ToString(); throw new FormatException('x'); } catch (FormatException e) { Out.Value += e.Message; } catch { Out.Value = '!'; } finally { Cursor++; }
Bump(ref Cursor); Out.Value = Cursor.ToString()
Pinged += () => N.Value++; Ping()
Items.Mutate(items => items.Add(new Item { Id = items.Count })); Items.Value.Sort((a, b) => b.Id - a.Id)
Items.Value.FirstOrDefault()?.Tags.Clear()
_ = Later()
async () => { Out.Value += 'a'; var n = await Later(); await Task.CompletedTask; Out.Value += n; }
e => Out.Value = ((VisualElement)e.target).name
Emit('picked', N.Value); style.width = Length.Percent(N.Value); style.opacity = 1; AddToClassList('clicked')
"""

MARKUP = [
    '<Label v-for="pair in Pairs" :text="pair.Label"/>',
    '<Label v-for="entry in Scores" :key="entry.Key">{{ entry.Key }}={{ entry.Value }}</Label>',
    '<Label v-for="n in Enumerable.Range(0, N.Value)" :text="n"/>',
    '<Label ref="Caption" text="a"/><Button @click="Out.Value = Caption.text"/>',
    '<Label v-for="n in Numbers" ref="Cells"/><Button @click="Out.Value = Cells.Count.ToString()"/>',
    '<TextField v-model.trim.lazy="S" placeholder="name" max-length="9" @keydown.enter="Ping"/><TextField v-model="N"/>',
    '<Label :style="{ color: UnityEngine.Color.red, width: N + \'%\' }" :class="[S, { on: Lit }]"/>',
    '<DropdownField choices="a,b" v-model="S"/><EnumField v-model="Rank"/><Button @click.once.stop="Ping"/>',
    '<ListView :items-source="Items" :make-item="() => new Label()" fixed-item-height="20"/>',
    '<slot name="extra" :n="N"><Label v-if="Lit" transition="slide" text="none"/></slot>',
]


CASES = [
    *(f'<Label :text="{expression}"/>' for expression in EXPRESSIONS.strip().splitlines()),
    *(f'<Button name="go" @click="{handler}"/>' for handler in HANDLERS.strip().splitlines()),
    *MARKUP,
]


def _make_source(markup):
    return f"<template><VisualElement>{markup}</VisualElement></template>\n<script>{SCRIPT}</script>"


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    component_set = ComponentSet({"Demo": _make_source("<Label/>")}, [("Demo", _make_source(case)) for case in CASES])
    return dict(zip(CASES, compare_edits([component_set], tmp_path_factory.mktemp("csharp")), strict=True))


@pytest.mark.parametrize("case", CASES, ids=[str(index) for index in range(len(CASES))])
def test_a_plan_behaves_as_compiled(case, results):
    assert not results[case].mismatch, describe_mismatches([results[case]])
