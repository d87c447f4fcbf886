"""Small screens that are bound to a game's own classes, as a user of the manual writes them."""

from tests.language.support import make_mounted_scenario, make_source
from tests.support.unity.scenarios import create_compiled_and_live_tests

MODEL = """
public enum Weather { Clear, Rain }
public struct Wallet { public int Gold; public float Interest; }
public class Crop
{
    public string Name;
    public int Days;
    public Prop<int> Water = new(0);
    public void Grow() => Days++;
}
public class Barn { public Dictionary<string, int> Stock = new(); public Crop[] Plots = new Crop[2]; }
public class Clerk
{
    public string GetTypeName(object value) => value.GetType().Name;
    public string Format(long amount) => $"#{amount}";
    public int Read(Prop<int> amount) => amount.Value;
}
public static class Clerks { public static int GetDays(Crop crop) => crop.Days; }
public class Farm
{
    public static Farm Current;
    public static int Day;
    public static readonly Prop<Weather> Sky = new(Weather.Clear);
    public Wallet Wallet;
    public Barn Barn = new();
    public int? Debt;
    public List<Crop> Crops = new();
    public HashSet<string> Badges = new();
    public Prop<Crop> Selected = new(null);
    public Prop<int> Goal = new(3), Harvest = new(3);
    public IEnumerable<Crop> Ripe => Crops.Where(crop => crop.Days > 1);
    public int Count() => Crops.Count;
}
"""
SCRIPT = "$using System.Linq;\npublic Farm Farm = new();"


def make_screen(content, steps, script=SCRIPT, **options):
    return make_mounted_scenario(content, script, f"var farm = ui.Farm; {steps}", support=MODEL, **options)


test_a_screen_follows_its_model = create_compiled_and_live_tests(
    {
        "struct_member": make_screen(
            "<Label>{{ Farm.Wallet.Gold }} g</Label>", 'Shows("0 g"); farm.Wallet.Gold = 4; Tick(); Shows("4 g");'
        ),
        "nullable": make_screen(
            """<Label v-if="Farm.Debt is int debt" :text="debt"/><Label v-else text="free"/>""",
            'Shows("free"); farm.Debt = 2; Tick(); Shows("2"); farm.Debt = 3; Tick(); Shows("3");',
        ),
        "dictionary_entry": make_screen(
            """<Label v-if="Farm.Barn.Stock.Count > 0" :text="Farm.Barn.Stock['hay']"/>""",
            'farm.Barn.Stock["hay"] = 1; Tick(); Shows("1"); farm.Barn.Stock["hay"] = 5; Tick(); Shows("5");',
        ),
        "dictionary_rows": make_screen(
            '<Label v-for="entry in Farm.Barn.Stock" :key="entry.Key">{{ entry.Key }}={{ entry.Value }}</Label>',
            'farm.Barn.Stock["a"] = 1; Tick(); Shows("a=1"); farm.Barn.Stock["a"] = 2; Tick(); Shows("a=2");',
        ),
        "array_element": make_screen(
            """<Label :text="Farm.Barn.Plots[1]?.Name ?? 'empty'"/>""",
            """Shows("empty"); farm.Barn.Plots[1] = new Crop { Name = "oat" }; Tick(); Shows("oat");
            farm.Barn.Plots[1].Name = "rye"; Tick(); Shows("rye");""",
        ),
        "set_rows": make_screen(
            '<Label v-for="badge in Farm.Badges" :text="badge"/>',
            'farm.Badges.Add("x"); Tick(); Shows("x"); farm.Badges.Clear(); farm.Badges.Add("y"); Tick(); Shows("y");',
        ),
        "lazy_sequence": make_screen(
            '<Label v-for="crop in Farm.Ripe" :text="crop.Name"/>',
            """farm.Crops.Add(new Crop { Name = "oat" }); Tick(); Shows(""); farm.Crops[0].Days = 2; Tick();
            Shows("oat"); var writeCount = Work.TextWrites; Advance(200); Equal(writeCount, Work.TextWrites);""",
        ),
        "plain_member_of_a_prop_value": make_screen(
            '<Label v-if="Farm.Selected != null">{{ Farm.Selected.Name }} {{ Farm.Selected.Water + 1 }}</Label>',
            """Shows(""); var crop = farm.Selected.Value = new Crop { Name = "a" }; Tick(); Shows("a 1");
            crop.Name = "b"; crop.Water.Value = 2; Tick(); Shows("b 3");
            farm.Selected.Value = null; Tick(); Shows("");""",
        ),
        "foreign_props_in_operators": make_screen(
            """<Label>{{ Farm.Goal == Farm.Harvest }} {{ Farm.Goal is > 2 }}
            {{ Math.Max(Farm.Goal, Farm.Harvest) }}</Label>""",
            'Shows("True True 3"); farm.Goal.Value = 1; Tick(); Shows("False False 3");',
        ),
        "static_members": make_mounted_scenario(
            """<Label :text="Farm.Sky switch { Weather.Rain => 'wet', _ => 'dry' }"/>
            <Label :text="Farm.Current?.Wallet.Gold"/>""",
            "",
            """Shows("dry|"); Farm.Sky.Value = Weather.Rain; Farm.Current = new Farm(); Tick(); Shows("wet|0");""",
            support=MODEL,
        ),
        "method_after_a_row_handler": make_screen(
            """<Label :text="Farm.Crops.Sum(crop => crop.Days)"/>
            <VisualElement v-for="crop in Farm.Crops"><Button text="g" @click="crop.Grow()"/></VisualElement>""",
            'farm.Crops.Add(new Crop()); Tick(); Click(ui.Q<Button>()); Tick(); Shows("1|g");',
        ),
        "handler_assigns_a_foreign_prop": make_screen(
            '<Button :text="Farm.Goal" @click="Farm.Goal += 2; Farm.Harvest++; Farm.Goal = Farm.Goal + Farm.Harvest"/>',
            'Click(ui[0]); Tick(); Shows("9");',
        ),
        "model_on_plain_and_foreign_targets": make_screen(
            '<SliderInt v-model="Farm.Wallet.Gold"/><SliderInt v-model="Farm.Goal"/>',
            """var (gold, goal) = ((SliderInt)ui[0], (SliderInt)ui[1]); Choose(gold, 4); Choose(goal, 5); Tick();
            Equal((4, 5), (farm.Wallet.Gold, farm.Goal.Value)); farm.Wallet.Gold = 7; Tick(); Equal(7, gold.value);""",
        ),
        "class_and_style": make_screen(
            """<Label :class="{ rich: Farm.Wallet.Gold > 9 }" :style="{ width: Farm.Wallet.Gold }"/>""",
            """farm.Wallet.Gold = 10; Tick(); True(ui[0].ClassListContains("rich"));
            Equal(10f, ui[0].style.width.value.value);""",
        ),
        "computed_over_plain_members": make_screen(
            '<Label :text="Double"/>',
            'Shows("0"); farm.Wallet.Gold = 2; Tick(); Shows("4");',
            "public Farm Farm = new(); Computed<int> _double; "
            "Computed<int> Double => _double ??= new Computed<int>(() => Farm.Wallet.Gold * 2);",
        ),
        "script_property": make_screen(
            '<Label :text="Total"/>',
            'farm.Wallet.Gold = 2; Tick(); Shows("5");',
            "public Farm Farm = new(); int Total => Farm.Wallet.Gold + Farm.Goal.Value;",
        ),
        "argument_of_a_call": make_screen(
            """<Label :text="Farm.Wallet.Interest.ToString('F1')"/><Label :text="Mathf.Abs(Farm.Wallet.Gold)"/>""",
            'farm.Wallet.Interest = 2; farm.Wallet.Gold = -3; Tick(); Shows("2.0|3");',
            "$using UnityEngine;\npublic Farm Farm = new();",
        ),
        "child_prop_and_slot": make_screen(
            '<Meter :amount="Farm.Wallet.Gold"/><Card><Label :text="Farm.Crops.Count"/></Card>',
            'farm.Wallet.Gold = 6; farm.Crops.Add(new Crop()); Tick(); Shows("6|+|untitled|1|end");',
        ),
        "replaced_model": make_screen(
            '<Label :text="Farm.Goal"/><Label :text="Farm.Count()"/>',
            'ui.Farm = new Farm { Goal = { Value = 8 }, Crops = { new Crop() } }; Tick(); Shows("8|1");',
        ),
        "call_on_a_conditional_path": make_screen(
            '<Label :text="Farm.Barn.Plots[0]?.Name.ToUpper()"/><Label :text="Farm.Debt?.ToString()"/>',
            """farm.Barn.Plots[0] = new Crop { Name = "a" }; farm.Debt = 1; Tick(); Shows("A|1");
            farm.Barn.Plots[0].Name = "b"; farm.Debt = 2; Tick(); Shows("B|2");""",
        ),
        "call_on_a_static_path": make_mounted_scenario(
            """<Label :text="Farm.Day.ToString('D2')"/><Label :text="Farm.Sky.ToString()"/>""",
            "",
            'Farm.Day = 3; Farm.Sky.Value = Weather.Rain; Tick(); Shows("03|Rain");',
            support=MODEL,
        ),
        "interpolation_and_filter": make_screen(
            """<Label :text="`${Farm.Wallet.Gold}/${Farm.Goal}`"/><Label>{{ Farm.Wallet.Interest | round(1) }}</Label>
            <Label :text="$&quot;{Farm.Wallet.Gold:D2}&quot;"/>""",
            'farm.Wallet = new Wallet { Gold = 2, Interest = 1.26f }; Tick(); Shows("2/3|1.3|02");',
        ),
        "index_from_a_path": make_screen(
            '<Label v-if="Farm.Wallet.Gold < Farm.Crops.Count" :text="Farm.Crops[Farm.Wallet.Gold].Name"/>',
            """farm.Crops.Add(new Crop { Name = "a" }); farm.Crops.Add(new Crop { Name = "b" }); Tick(); Shows("a");
            farm.Wallet.Gold = 1; Tick(); Shows("b"); farm.Crops.RemoveAt(1); Tick(); Shows("");""",
        ),
        "short_circuit_guard": make_screen(
            """<Label :text="Farm.Barn != null && Farm.Barn.Stock.Count > 0 ? 'some' : 'none'"/>""",
            'farm.Barn.Stock["a"] = 1; Tick(); Shows("some"); farm.Barn = null; Tick(); Shows("none");',
        ),
        "parenthesized_owner": make_screen(
            '<Label :text="(Farm.Barn.Plots[0] ?? Spare).Days"/><Label :text="((Crop)Any).Days"/>',
            'ui.Spare.Days = 2; Tick(); Shows("2|2"); farm.Barn.Plots[0] = new Crop(); Tick(); Shows("0|2");',
            "public Farm Farm = new(); public Crop Spare = new(); object Any => Spare;",
        ),
        "member_of_a_call": make_screen(
            '<Label v-if="Farm.Crops.Any()" :text="Farm.Crops.First().Water"/>',
            """farm.Crops.Add(new Crop()); Tick(); Shows("0"); farm.Crops[0].Water.Value = 2; Tick(); Shows("2");""",
        ),
        "swapped_rows": make_screen(
            '<Label v-for="(crop, index) in Farm.Crops">{{ index }}{{ crop.Name }}</Label>',
            """farm.Crops.Add(new Crop { Name = "a" }); farm.Crops.Add(new Crop { Name = "b" }); Tick();
            farm.Crops.Reverse(); Tick(); Shows("0b|1a");""",
        ),
        "shown_again": make_screen(
            '<Label v-show="Farm.Debt == null" :text="Farm.Wallet.Gold"/>',
            """farm.Debt = 1; Tick(); farm.Wallet.Gold = 3; Tick(); farm.Debt = null; Tick(); Shows("3");
            ui.RemoveFromHierarchy(); farm.Wallet.Gold = 4; Tick(); Root.Add(ui); Tick(); Shows("4");""",
        ),
        "child_handler_and_parent_call": make_screen(
            '<Label :text="CountDays()"/><Plot :crop="Crop"/>',
            'Click(ui.Q<Button>()); Tick(); Shows("1|1");',
            "public Farm Farm = new(); public Crop Crop = new(); int CountDays() => Crop.Days;",
            components={
                "Plot": make_source(
                    '<Button :text="Crop?.Days" @click="Crop.Grow()"/>', "public Prop<Crop> Crop = new();"
                )
            },
        ),
        "prop_in_a_property_pattern": make_screen(
            """<Label>{{ Farm is { Selected: null } }} {{ Farm is { Goal: > 2, Debt: _ } }}
            {{ Farm is not { Selected: { Water: 0 or 1 } } }} {{ Farm is { Goal: { Value: 3 } } }}</Label>""",
            """Shows("True True True True"); farm.Selected.Value = new Crop(); farm.Goal.Value = 1; Tick();
            Shows("False False False False");""",
        ),
        "variables_of_a_property_pattern": make_screen(
            """<Label v-if="Farm is { Selected: { Water: var water } crop, Wallet: { Gold: > 0 } }">
            {{ crop.Name }}{{ water + 1 }}</Label>
            <Label>{{ Farm is { Goal: var n } ? n : 0 }}{{ Farm is { Harvest: int size } ? size : 0 }}</Label>""",
            """Shows("33"); farm.Selected.Value = new Crop { Name = "a" }; farm.Wallet.Gold = 1; Tick(); Shows("a1|33");
            farm.Selected.Value.Water.Value = 4; farm.Goal.Value = 1; Tick(); Shows("a5|13");""",
        ),
        "combined_property_patterns": make_screen(
            """<Label :text="Any is Crop and { Water: 0 }"/><Label :text="Farm is ({ Goal: 1 } or { Debt: 2 })"/>
            <Label :text="Farm.Crops.Count(crop => crop is { Water: 0 })"/>""",
            """Shows("False|False|0"); farm.Goal.Value = 1; farm.Crops.Add(new Crop()); Tick();
            Shows("True|True|1"); farm.Crops[0].Water.Value = 1; Tick(); Shows("False|True|0");""",
            SCRIPT + " object Any => Farm.Crops.FirstOrDefault();",
        ),
        "property_patterns_in_a_switch": make_screen(
            """<Label :text="Farm switch { { Selected: null } when Farm.Goal > 2 => 'a', { Goal: var n } => `b${n}` }"/>
            <Button text="" @click="if (Farm is { Selected: null }) Farm.Goal--;"/>""",
            'Shows("a|"); Click(ui[1]); Tick(); Shows("b2|");',
        ),
        "property_patterns_in_case_labels": make_screen(
            """<Button :text="Farm.Goal" @click="switch (Farm) {
                case { Goal: 9 }: case { Selected: null } when Farm.Goal > 2: Farm.Goal--; break;
                case { Goal: var goal }: Farm.Goal = goal + 7; break; }"/>""",
            'foreach (var expected in new[] { "2", "9", "8" }) { Click(ui[0]); Tick(); Shows(expected); }',
        ),
        "only_argument_of_an_instance_method": make_screen(
            """<Label>{{ _clerk.GetTypeName(Farm.Goal) }} {{ _clerk.GetTypeName(Farm.Sky) }}
            {{ _clerk.Format(Farm.Day) }} {{ _clerk.Format(Farm.Harvest) }} {{ _clerk.Read(Farm.Goal) }}
            {{ Farm.Crops.Sum(Clerks.GetDays) }}</Label>""",
            """Shows("Int32 Weather #0 #3 3 0"); Farm.Day = 2; farm.Harvest.Value = 4; Tick();
            Shows("Int32 Weather #2 #4 3 0");""",
            SCRIPT + " Clerk _clerk = new();",
        ),
        "polled_call": make_screen(
            '<Label :text.poll="Farm.Count()"/><Label v-once :text="Farm.Crops.Count"/>',
            'farm.Crops.Add(new Crop()); Tick(); Shows("1|0");',
        ),
    }
)
