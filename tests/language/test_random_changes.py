"""After each frame of seeded changes from game code and from handlers, the live tree equals a fresh mount."""

from tests.language.support import make_source
from tests.support.unity.scenarios import Scenario, create_compiled_and_live_tests

SUPPORT = """
public class Item : System.ComponentModel.INotifyPropertyChanged
{
    static int s_count;
    int _observed;
    public readonly int Id = s_count++;
    public readonly Prop<int> Reactive = new(0);
    public int Plain, HandlerOnly;
    public Item Partner;
    public List<int> Numbers = new();
    public event System.ComponentModel.PropertyChangedEventHandler PropertyChanged;
    public int Observed { get => _observed; set { _observed = value; PropertyChanged?.Invoke(this, new("Observed")); } }
    public int GetScore() => HandlerOnly * 2;
    public void Upgrade() => HandlerOnly++;
}

public static class Game
{
    public static int Day;
    public static Item Leader;
    public static readonly List<Item> Plain = new();
    public static readonly System.Collections.ObjectModel.ObservableCollection<Item> Observed = new();
    public static readonly Prop<List<Item>> Reactive = new(new());
    public static readonly Prop<Item> Selected = new(null);

    public static void ApplyRandomChange(System.Random random)
    {
        var lists = new IList<Item>[] { Plain, Observed, Reactive.Value };
        var list = lists[random.Next(3)];
        var item = list.Count > 0 && random.Next(6) > 0 ? list[random.Next(list.Count)] : null;
        var number = random.Next(4);
        switch (random.Next(13))
        {
            case 0: Day = number; break;
            case 1: Leader = item; break;
            case 2: Selected.Value = item; break;
            case 3: Reactive.Value = Reactive.Value.OrderBy(_ => random.Next()).ToList(); break;
            case 4 when list.Count < 4: list.Insert(random.Next(list.Count + 1), new Item()); break;
            case 5 when number == 0: list.Remove(item); break;
            case 6 when item != null: list[list.IndexOf(item)] = new Item { Plain = number }; break;
            case 7 when item != null: item.Plain = number; break;
            case 8 when item != null: item.Observed = number; break;
            case 9 when item != null: item.Reactive.Value = number; break;
            case 10 when item != null: item.Partner = number == 0 ? null : Leader; break;
            case 11 when item != null: item.Numbers = Enumerable.Range(0, number).ToList(); break;
            case 12 when item != null: item.Numbers.Reverse(); break;
        }
    }
}
"""

CARD = make_source(
    """
    <Label>{{ Item.Plain }} {{ Item.Observed }} {{ Item.Reactive }} {{ Item.GetScore() }} {{ Bonus }}</Label>
    <Label v-if="Item.Partner != null" :class="{ ahead: Item.Partner.Plain > Item.Reactive }">
      {{ Item.Partner.Observed + Item.Reactive }}
    </Label>
    <Label v-else :text="Item.Numbers.Count"/>
    <Label v-for="(n, i) in Item.Numbers" v-if="n != Item.Plain" :key="n">{{ i }}:{{ n }}</Label>
    <Button @click="Item.Upgrade()"/>
    <Button @click="Item.Plain++; Item.Reactive--; Item.Numbers.Clear()"/>
    <SliderInt v-model="Item.Observed"/>
    """,
    "public Item Item; public Prop<int> Bonus = new(0);",
)

DEMO = make_source(
    """
    <Label>{{ Game.Day }} {{ Game.Leader?.Plain }} {{ Game.Reactive.Count }} {{ Total }} {{ NextDay }}</Label>
    <Card v-for="item in Game.Plain" :key="item.Id" :item="item" :bonus="Game.Day"/>
    <Card v-for="item in Game.Observed" :key="item.Id" :item="item" :bonus="item.Plain"/>
    <Card v-for="(item, i) in Game.Reactive" :key="i" :item="item" :bonus="i"/>
    <Card v-if="Game.Selected != null" :item="Game.Selected"/>
    <Label v-if="Game.Leader is { Observed: > 1 } leader" :text="leader.GetScore() + leader.Reactive"/>
    <Button @click="Game.Day++; Game.Selected = Game.Leader"/>
    """,
    """
    using System.Linq;
    Computed<int> Total = new(() => Game.Selected.Value?.GetScore() ?? -1);
    Computed<int> NextDay = new(() => Game.Day + 1);
    """,
)

STEPS = """
var random = new System.Random({seed});
var ui = Mount<Demo>();
for (var frame = 0; frame < 150; frame++)
{{
    var controls = ui.Query<VisualElement>().ToList().FindAll(element => element is Button or SliderInt);
    var control = controls[random.Next(controls.Count)];
    if (control is SliderInt slider) Choose(slider, random.Next(4));
    else if (random.Next(2) == 0) Click(control);
    for (var count = random.Next(6); count > 0; count--) Game.ApplyRandomChange(random);
    Tick();
    var actual = Dump(ui);
    var fresh = Mount<Demo>();
    Equal(Dump(fresh), actual, $"Frame {{frame}}.");
    fresh.RemoveFromHierarchy();
}}
True(Game.Plain.Count + Game.Observed.Count + Game.Reactive.Value.Count > 0);
"""

test_the_live_tree_equals_a_fresh_mount = create_compiled_and_live_tests(
    {
        f"seed {seed}": Scenario(DEMO, STEPS.format(seed=seed), components={"Card": CARD}, support=SUPPORT)
        for seed in range(3)
    }
)
