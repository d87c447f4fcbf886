"""Bindings follow plain and observable C# objects."""

from tests.language.support import make_mounted_scenario as make_scenario
from tests.language.support import make_source
from tests.support.unity.scenarios import create_compiled_and_live_tests, create_scenario_tests

SUPPORT = """
public class Unit
{
    public static int ReadCount;
    public string Name = "a";
    public int Level = 1;
    public bool IsBroken;
    public List<string> Tags = new() { "x" };
    public int Hp { get { ReadCount++; return IsBroken ? throw new InvalidOperationException("broken") : Level; } }
    public List<Unit> Copies => Tags.Select(tag => new Unit { Name = tag }).ToList();
    public IEnumerable<string> LongTags => Tags.Where(tag => tag.Length > 1);
    public string Describe() => Name + Level;
    public void Upgrade() => Level++;
}
public class Observed : System.ComponentModel.INotifyPropertyChanged
{
    public static int ReadCount;
    public int Field;
    int _hp;
    public event System.ComponentModel.PropertyChangedEventHandler PropertyChanged;
    public System.Collections.ObjectModel.ObservableCollection<string> Buffs { get; } = new();
    public bool HasSubscribers => PropertyChanged != null;
    public int Hp { get { ReadCount++; return _hp; } set { _hp = value; PropertyChanged?.Invoke(this, new("Hp")); } }
}
public class Bindable : INotifyBindablePropertyChanged
{
    int _hp;
    public event EventHandler<BindablePropertyChangedEventArgs> propertyChanged;
    public int Hp { get { Observed.ReadCount++; return _hp; } set { _hp = value;
    propertyChanged?.Invoke(this, new("Hp")); } }
}
public class Enemy : ScriptableObject { public int Hp = 1; }
public static class World { public static int Day = 1; public static Unit Hero = new();
    public static Observed Boss = new(); public static event Action Hit;
    public static void RaiseHit() => Hit?.Invoke(); }
"""
UNIT = "public Unit Model = new();"
NO_READS = "Unit.ReadCount = Observed.ReadCount = 0; Advance(100); Equal(0, Unit.ReadCount + Observed.ReadCount);"


def make_test(content, script, steps, **options):
    return make_scenario(content, script, steps, support=SUPPORT, **options)


test_tracking = create_compiled_and_live_tests(
    {
        "paths": make_test(
            "<Label>{{ Model.Name }} {{ World.Day }} {{ World.Hero.Level }} {{ Model.Tags.Count }} {{ "
            "Model.Tags[0] }}</Label>",
            UNIT,
            """
            ui.Model.Name = "b"; Shows("b 1 1 1 x"); World.Day++; Shows("b 2 1 1 x");
            World.Hero = new Unit { Level = 5 }; Shows("b 2 5 1 x"); ui.Model.Tags.Insert(0, "y"); Shows("b 2 5 2 y");
            var writes = Work.TextWrites; Advance(100); Equal(writes, Work.TextWrites);
            """,
        ),
        "lists": make_test(
            '<Label v-for="tag in Model.Tags" :key="tag" :text="tag"/>'
            '<Label v-for="tag in Model.LongTags" :key="tag" :text="tag"/>',
            UNIT,
            'ui.Model.Tags.Add("yy"); Shows("x|yy|yy"); ui.Model.Tags[0] = "zz"; Shows("zz|yy|zz|yy");'
            'ui.Model.Tags = new(); Shows("");',
        ),
        "observable objects are not polled": make_test(
            "<Label>{{ Observed.Hp }}{{ Other.Hp }}{{ World.Boss.Hp }}</Label>"
            '<Label v-for="b in Observed.Buffs" :key="b" :text="b"/>',
            "public Observed Observed = new(); public Bindable Other = new();",
            f"""
            {NO_READS} ui.Observed.Hp = 1; Shows("100"); ui.Other.Hp = 2; Shows("120"); World.Boss.Hp = 3; Shows("123");
            ui.Observed.Buffs.Add("b"); Shows("123|b");
            var old = ui.Observed; ui.Observed = new Observed {{ Hp = 4 }}; Shows("423"); False(old.HasSubscribers);
            ui.RemoveFromHierarchy(); False(ui.Observed.HasSubscribers); ui.Observed.Hp = 5; Root.Add(ui); Shows("523");
            """,
        ),
        "field of an observable object": make_test(
            '<Label :text="Model.Field"/>', "public Observed Model = new();", 'ui.Model.Field = 1; Shows("1");'
        ),
        "the receiver of a call": make_test(
            "<Label>{{ World.Day.ToString('D2') }} {{ World.Hero.Name.ToUpper() }} {{ Model?.Name.ToUpper() }} "
            "{{ Unit.Name.Trim() }} {{ World.Hero.Tags.Exists(tag => tag == 'y') }} {{ Math.Abs(World.Day) }}</Label>",
            UNIT + "public Unit Unit = new();",
            'World.Day++; Shows("02 A A a False 2"); World.Hero.Name = "b"; Shows("02 B A a False 2");'
            'ui.Model.Name = "c"; Shows("02 B C a False 2"); ui.Unit.Name = "d"; Shows("02 B C d False 2");'
            'World.Hero.Tags.Add("y"); Shows("02 B C d True 2");',
        ),
        "an argument that may be a method group": make_test(
            "<Label>{{ Model.Tags.Contains(Model.Name) }} {{ Model.Tags.Exists(Model.Name.Equals) }}</Label>",
            UNIT,
            'ui.Model.Name = "x"; Shows("True True");',
        ),
        "patterns": make_test(
            '<Label v-if="Model is { Level: > 1, Name: var name }" :text="name"/>'
            "<Label>{{ Model switch { { Level: 1 } => 'one', _ => 'more' } }}</Label>"
            "<Label>{{ Model is not null && Model.Level is > 1 && N == World.Day || Model is null }}</Label>",
            UNIT + "public Prop<int> N = new(1);",
            'ui.Model.Level = 2; Shows("a|more|True"); ui.Model.Name = "b"; World.Day++; Shows("b|more|False");',
        ),
        "false guards": make_test(
            '<Label v-if="Model != null">{{ Model.Hp + N }}</Label><Label :text="Model != null && Model.Hp > 0"/>',
            UNIT + "public Prop<int> N = new(0);",
            f'ui.Model = null; ui.N.Value++; Shows("False"); {NO_READS} ui.Model = new Unit(); Shows("2|True");',
        ),
        "hidden and detached": make_test(
            '<Box v-show="IsShown"><Label :text="Model.Hp"/><Child/><Label v-for="n in 1" :text="Model.Hp"/></Box>'
            '<Child v-show="IsShown"><Label :text="Model.Hp"/></Child><Label :text="Model.Name"/>',
            UNIT + "public bool IsShown = true;",
            f"""
            ui.IsShown = false; Tick(); {NO_READS} ui.Model.Name = "b"; ui.Model.Level = World.Hero.Level = 2;
            Shows("1|1|1|1|1|b"); ui.IsShown = true; Shows("2|2|2|2|2|b"); ui.RemoveFromHierarchy(); {NO_READS}
            """,
            components={"Child": make_source('<Label :text="World.Hero.Hp"/><slot/>')},
        ),
        "false root condition": make_test(
            '<Label :text="Model.Hp"/>',
            UNIT + "public bool IsOpen = true;",
            f'ui.IsOpen = false; Tick(); {NO_READS} ui.Model.Level = 2; ui.IsOpen = true; Shows("2");',
            root='v-if="IsOpen"',
        ),
        "a hidden branch keeps its input": make_test(
            '<TextField v-if="IsOpen" :value="Model.Name"/>',
            UNIT + "public bool IsOpen = true;",
            'var field = ui.Q<TextField>(); Type(field, "typed"); ui.IsOpen = false; Tick(); ui.IsOpen = true; Tick();'
            'Equal("typed", field.value);',
        ),
        "a failure is logged once": make_test(
            "<Label>{{ World.Day }}{{ Model.Hp }}</Label>",
            UNIT,
            "ui.Model.IsBroken = true; for (var i = 0; i < 5; i++) { World.Day++; Tick(); Tick(); }"
            'Contains("broken", Logs.Take().Single()); ui.Model.IsBroken = false; Shows("61");',
        ),
        "destroyed object": make_test(
            '<Label v-if="Target != null" text="alive"/><Label :text="Target.Hp"/>',
            "public Prop<Enemy> Target = new(UnityEngine.ScriptableObject.CreateInstance<Enemy>());",
            'UnityEngine.Object.DestroyImmediate(ui.Target.Value); Shows("1"); Advance(100);'
            'Contains("destroyed", Logs.Take().Single());',
        ),
        "a getter that returns new objects": make_test(
            '<Label v-for="copy in Model.Copies" :key="copy" :text="copy.Name"/>',
            UNIT,
            'var label = ui.Q<Label>(); Advance(100); Same(label, ui.Q<Label>()); ui.Model.Tags[0] = "y"; Shows("y");',
        ),
        "calls follow handlers of other components": make_test(
            '<Label :text="Model.Describe()"/><Label :text="Twice"/><Child :unit="Model"/>',
            UNIT + "Computed<string> Twice = new(() => Model.Describe() + Model.Describe());",
            'Click(ui.Q<Button>()); Shows("a2|a2a2||a2"); Type(ui.Q<TextField>(), "b"); Tick();'
            'Equal("b2|b2b2||b2", Texts(ui));',
            components={
                "Child": make_source(
                    '<Button @click="Unit.Upgrade()"/><Label :text="Unit.Describe()"/><TextField v-model="Unit.Name"/>',
                    "public Unit Unit;",
                )
            },
        ),
        "calls follow an await": make_test(
            '<Label :text="Model.Describe()"/><Button @click="Save"/>',
            UNIT + "async System.Threading.Tasks.Task Save() { await System.Threading.Tasks.Task.Yield(); "
            "Model.Upgrade(); }",
            'Click(ui.Q<Button>()); Shows("a2|");',
        ),
        "a mutation notifies watchers only if the items changed": make_test(
            '<Button name="add" @click="Items.InsertRange(0, new[] { 1 })"/>'
            '<Button name="read" @click="Items.Contains(1)"/>',
            "public int Count; Prop<List<int>> Items = new(new());"
            "protected override void Created() => Watch(Items, (_, _) => Count++);",
            'Click(ui.Q("read")); Equal(0, ui.Count); Click(ui.Q("add")); Equal(1, ui.Count);',
        ),
        "poll": make_test(
            '<Label :text.poll="Model.Describe()"/><Label :text="Model.Describe()"/>'
            '<Label v-if.poll="Model.Describe() == \'a2\'" text="two"/>',
            UNIT,
            'ui.Model.Upgrade(); Shows("a2|a1|two");',
        ),
        "once": make_test(
            '<Child title="set"/><Box v-once><Label>{{ Model.Hp }} {{ N }}</Label>'
            '<Label v-for="t in Model.Tags" :key="t" :text="t"/></Box><Label :text="N"/>',
            UNIT + "public Prop<int> N = new(0);",
            f'ui.N.Value++; ui.Model.Level++; ui.Model.Tags.Add("y"); Shows("set|1 0|x|1"); {NO_READS}',
            components={"Child": make_source('<Label v-once :text="Title"/>', 'public Prop<string> Title = new("");')},
        ),
        "computed": make_test(
            '<Label :text="Double"/><Label :text="Label"/>',
            UNIT + "Computed<int> Double = new(() => Model.Level * 2); Computed<string> Label;"
            "protected override void Created() => Label = C(() => Model.Name + Double.Value);",
            'ui.Model.Level = 2; Shows("4|a4"); ui.Model.Name = "b"; Shows("4|b4");',
        ),
        "subscribe": make_test(
            "",
            "public int Count; void OnHit() => Count++;"
            "protected override void Created() => Subscribe(() => World.Hit += OnHit, () => World.Hit -= OnHit);",
            "World.RaiseHit(); ui.RemoveFromHierarchy(); World.RaiseHit(); Root.Add(ui); World.RaiseHit(); "
            "Equal(2, ui.Count);",
        ),
    }
)

test_cost = create_scenario_tests(
    {
        "an idle frame allocates nothing": make_test(
            '<Label v-for="u in Units" :key="u" :class="{ low: u.Hp < 1 }">{{ u.Name }} {{ Model.Tags.Count }} '
            "{{ World.Hero.Level }} {{ Position }} {{ Model.Describe() }}</Label>"
            '<Label v-for="pair in Map" :key="pair.Key" :text="pair.Value"/>',
            UNIT
            + "Unit[] Units = { new(), new() }; public UnityEngine.Vector2 Position; Dictionary<string, int> Map = "
            'new() { ["a"] = 1 };',
            "Advance(100); var bytes = GC.GetAllocatedBytesForCurrentThread(); Advance(1000);"
            "Equal(0L, GC.GetAllocatedBytesForCurrentThread() - bytes);",
        ),
        "one change writes one row": make_test(
            '<Label v-for="u in Units" :key="u" :text="u.Name"/>',
            "public List<Unit> Units = "
            "System.Linq.Enumerable.ToList(System.Linq.Enumerable.Select(new int[5000], _ => new Unit()));",
            'var writes = Work.TextWrites; ui.Units[2500].Name = "b"; Tick(); Equal(1L, Work.TextWrites - writes);',
        ),
        "a hidden branch releases its model": make_test(
            '<Label v-if="Model != null" :text="Model.Tags"/>',
            "public Unit Model; public WeakReference Reference;"
            "public void Open() { Model = new Unit(); Reference = new WeakReference(Model.Tags); }",
            "var thread = new System.Threading.Thread(() => { ui.Open(); Tick(); ui.Model = null; Tick(); });"
            "thread.Start(); thread.Join(); GC.Collect(); False(ui.Reference.IsAlive);",
        ),
    }
)
