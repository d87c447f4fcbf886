"""Conversions of props and payloads, C# elements, dependent attributes, and the precedence of styles."""

import re

from bridge.sharq.results import INLINE_SHEET
from bridge.sharq.styles import load_uss_properties
from tests.language.support import make_mounted_scenario, make_source
from tests.support.unity.scenarios import compile_sources, create_compiled_and_live_tests

TYPES = "public enum Tier { Low, High } public class Item { } public class Sword : Item { }"
RECEIVER = {
    "Child": make_source(
        '<Button @click="Send"/>',
        """
        public Prop<int> Count = new(0); public Prop<float> Ratio = new(0); public Prop<string> Title = new("");
        public Prop<int?> Limit = new(null); public Prop<Tier> Rank = new(Tier.Low);
        public Prop<Tier?> Goal = new(null); public Prop<Item> Held = new(null); public Prop<Sword> Blade = new(null);
        public Prop<List<string>> Names = new(null);
        void Send() { Emit("count", Count.Value); Emit("ratio", Ratio.Value); Emit("held", Held.Value); }
        """,
    )
}
LOSSY_ATTRIBUTES = [
    ':count="1L"',
    ':count="(int?)1"',
    ':ratio="Math.PI"',
    ':rank="1"',
    ':title="new Item()"',
    ':blade="new Item()"',
    ':names="new[] { 1 }"',
    'held="sword"',
    '@ratio="TakeInt"',
    '@held="(Sword sword) => TakeInt(0)"',
]
CONVERSIONS = {
    **{
        f"lossy_{index}": make_mounted_scenario(
            f"<Child {attribute}/>",
            "void TakeInt(int value) { }",
            "",
            components=RECEIVER,
            support=TYPES,
            csharp_errors=[("Demo.sharq", 1, "CS0619")],
        )
        for index, attribute in enumerate(LOSSY_ATTRIBUTES)
    },
    "lossless_conversions_are_implicit": make_mounted_scenario(
        """
        <Child :count="Boxed" :ratio="0.5" :title="Level" :limit="Level" rank="high" goal="High" :held="new Sword()"
               :blade="null" :names="new[] { 'a' }" @count="TakeFloat"/>
        <Child :title="Missing" :ratio="Level"/>
        """,
        """
        Prop<int> Level = new(3); object Boxed = 2f; int? Missing => null;
        public float Received; void TakeFloat(float value) => Received = value;
        """,
        """
        var child = ui.Q<Child>(); Click(ui.Q<Button>());
        Equal((2, 0.5f, "3", 3), (child.Count.Value, child.Ratio.Value, child.Title.Value, child.Limit.Value));
        Equal((Tier.High, Tier.High, "a", 2f), (child.Rank.Value, child.Goal.Value, child.Names.Value[0], ui.Received));
        """,
        components=RECEIVER,
        support=TYPES,
    ),
    "a_lossy_object_is_logged": make_mounted_scenario(
        '<Child :count="Boxed"/>',
        "object Boxed = 2.7f;",
        'Contains("cannot be used as Int32", Logs.Take().Single());',
        components=RECEIVER,
        support=TYPES,
    ),
}

DIAL = """
public class Dial : VisualElement
{
    int angle;
    public int Angle { get => angle; set { angle = value; tooltip = $"{value}"; } }
    public int Turns => 0;
    public Color Tint;
    public Vector2 Pivot;
    [UxmlAttribute("max-hp")] public int Maximum { get; set; }
    public event Action<float> ValueChanged;
    public event EventHandler<string> Named;
    public event Action Submit;
    public Action OnStopped;
    public void RaiseAll() { ValueChanged?.Invoke(2); Named?.Invoke(this, "n"); Submit?.Invoke(); OnStopped?.Invoke(); }
}
public class Knob : Slider { }
"""
CUSTOM_ELEMENTS = {
    "attributes_set_the_public_members": make_mounted_scenario(
        '<Dial angle="5" tint="#ff0000" pivot="1, 2" max-hp="9" :enabled="false"/>',
        "",
        """
        var dial = ui.Q<Dial>();
        Equal(("5", Color.red, new Vector2(1, 2), 9), (dial.tooltip, dial.Tint, dial.Pivot, dial.Maximum));
        False(dial.enabledSelf);
        """,
        support=DIAL,
    ),
    "each_mistake_is_logged_once": make_mounted_scenario(
        """
        <Dial v-for="n in 3" turns="1" :angle="2.5f" tint="nocolor" @turned="Emit('a')"/>
        <Knob @change="Emit('b', $event.newValue)"/>
        """,
        "",
        """
        var logs = Logs.Take(); Equal(5, logs.Count);
        foreach (var text in new[] { "'turns'", "'angle'", "'tint'", "'@turned'", "ChangeEvent<Single>" })
            Contains(text, string.Concat(logs));
        """,
        support=DIAL,
    ),
    "csharp_events_pass_their_argument": make_mounted_scenario(
        """
        <Dial @value-changed="OnValue" @named.once="(string text) => Log += text" @submit="Log += 's'"
              @stopped="Log += '.'" @click="Log += 'c'"/>
        <Knob @change="OnValue"/><Knob name="plain" @change="Log += 'k'"/>
        """,
        'public string Log = ""; void OnValue(float value) => Log += value;',
        """
        var dial = ui.Q<Dial>(); dial.RaiseAll(); dial.RaiseAll(); Submit(dial); Click(dial);
        Choose(ui.Q<Knob>(), 4f); Choose(ui.Q<Knob>("plain"), 1f);
        Equal("2ns.2s.c4k", ui.Log);
        """,
        support=DIAL,
    ),
}

DEPENDENT_ATTRIBUTES = {
    "a_range_moves_past_its_previous_ends": make_mounted_scenario(
        '<MinMaxSlider :min-value="Low + 2" :max-value="Low + 4" :low-limit="Low" :high-limit="Low + 10"/>',
        "public Prop<int> Low = new(0);",
        """
        foreach (var low in new[] { 100, -100 })
        {
            ui.Low.Value = low; Tick(); Equal(new Vector2(low + 2, low + 4), ui.Q<MinMaxSlider>().value);
        }
        """,
    ),
    "a_static_value_waits_for_its_bound_limits": make_mounted_scenario(
        '<Slider v-if="true" value="50" :high-value="Limit"/><DropdownField index="1" :choices="Names"/>',
        "public Prop<int> Limit = new(100); public Prop<string[]> Names = new(new string[0]);",
        """
        Equal(50f, ui.Q<Slider>().value);
        Choose(ui.Q<Slider>(), 7f); ui.Limit.Value = 200; ui.Names.Value = new[] { "a", "b" }; Tick();
        Equal((7f, "b"), (ui.Q<Slider>().value, ui.Q<DropdownField>().value));
        """,
    ),
    "a_tab_is_selected_after_the_tabs_are_added": make_mounted_scenario(
        '<TabView selected-tab-index="1"><Tab/><Tab/></TabView>', "", "Equal(1, ui.Q<TabView>().selectedTabIndex);"
    ),
}

TARGET = 'public Prop<object> Target = new("abc"); public string Log = "";'
PATTERN_VARIABLES = {
    "pattern_variables_follow_the_condition": make_mounted_scenario(
        """
        <Box v-if="Target is string { Length: var length } text" :key="length">
            <Button v-if="text[0] is var first" @click="Log += first + text">{{ text }}{{ length }}</Button>
        </Box>
        <Label v-else-if="Target is int text" :text="text + 1"/>
        """,
        TARGET,
        """
        Shows("abc3"); ui.Target.Value = "xy"; Shows("xy2"); Click(ui.Q<Button>()); Equal("xxy", ui.Log);
        ui.Target.Value = 4; Shows("5"); ui.Target.Value = null; Shows("");
        """,
    ),
    "pattern_variables_in_loops": make_mounted_scenario(
        """
        <Label v-for="item in Items" v-if="item is int number" :text="number * 2"/>
        <Label v-for="c in text" v-if="Target is string text" :text="c + text"/>
        <Box v-for="c in text" v-if="Target is string text"><Label :text="c"/></Box>
        <Label v-if="int.TryParse('7', out var parsed)" :text="parsed"/>
        """,
        TARGET + 'object[] Items = { "a", 2 };',
        'ui.Target.Value = "xy"; Shows("4|xxy|yxy|x|y|7"); ui.Target.Value = 1; Shows("4|7");',
    ),
    "a_property_pattern_follows_plain_members": make_mounted_scenario(
        """
        <Label v-if="Hero is { Hp: > 0 and var hp }" :text="hp"/><Label v-if="Hero is not { Hp: > 0 }" text="dead"/>
        <Label :text="Hero switch { { Hp: > 3 } => Log, _ => 'weak' }"/>
        """,
        'public class Unit { public int Hp = 5; } public Unit Hero = new(); Prop<string> Log = new("fit");',
        'Shows("5|fit"); ui.Hero.Hp = 2; Shows("2|weak"); ui.Hero.Hp = 0; Shows("dead|weak");',
    ),
    "pattern_variables_of_the_root": make_mounted_scenario(
        "{{ text.Length }}",
        TARGET,
        'Shows("3"); ui.Target.Value = 1; Tick(); ui.Target.Value = "a"; Shows("1");',
        root='v-if="Target is string text"',
    ),
}

MISSPELLED_MARKUP = [
    '<Label :text="Held.Nme"/>',
    '<Label v-if="Count > 0 && Nme"/>',
    '<Label v-for="n in 3" :text="n + \'a\' + Nme"/>',
    '<Label v-for="n in Nme"/>',
    '<Button @click="Count++; Nme()"/>',
    "<Label>It is {{ Nme }}</Label>",
]
ERROR_COLUMNS = {
    f"error_column_{index}": make_mounted_scenario(
        f"\n{markup}",
        "Prop<int> Count = new(0); Prop<Item> Held = new(null);",
        "",
        support=TYPES,
        csharp_errors=[("Demo.sharq", 2, "CS0103" if index else "CS1061", markup.index("Nme") + 1)],
    )
    for index, markup in enumerate(MISSPELLED_MARKUP)
}

SETTABLE_STYLES = [name for name, entry in load_uss_properties().items() if "istyle" in entry or "longhands" in entry]
STYLES = {
    "later_entries_override_earlier_ones_in_any_update_order": make_mounted_scenario(
        '<Label :style="[{ padding: All, paddingLeft: Left }, Extra]"/>',
        'public Prop<int?> All = new(8), Left = new(2); public Prop<string> Extra = new("");',
        """
        float GetLeft() { Tick(); return ui[0].style.paddingLeft.value.value; }
        ui.All.Value = 9; Equal(2f, GetLeft());
        ui.Extra.Value = "padding: 5px"; Equal(5f, GetLeft());
        ui.Extra.Value = null; Equal(2f, GetLeft());
        ui.Left.Value = null; Equal(9f, GetLeft());
        ui.All.Value = null; GetLeft(); Equal(StyleKeyword.Null, ui[0].style.paddingLeft.keyword);
        """,
    ),
    "an_element_is_hidden_if_any_source_hides_it": make_mounted_scenario(
        """
        <Label v-show="Open" :style="{ display: 'none' }"/><Label v-show="Open" style="display: none"/>
        <Child v-show="Open" :style="{ width: 2 }"/>
        """,
        "public Prop<bool> Open = new(false);",
        """
        Equal(DisplayStyle.None, ui[1].style.display.value); ui.Open.Value = true; Tick();
        Equal(DisplayStyle.None, ui[0].style.display.value); Equal(StyleKeyword.Null, ui[1].style.display.keyword);
        Equal(DisplayStyle.None, ui[2].style.display.value);
        ui.Q<Child>().Size.Value = 5; Tick();
        Equal((DisplayStyle.Flex, 2f), (ui[2].style.display.value, ui[2].style.width.value.value));
        """,
        components={
            "Child": make_source("", "public Prop<int> Size = new(0);", 'v-show="Size > 0" :style="{ width: Size }"')
        },
    ),
    "every_property_that_compiles_has_a_setter": make_mounted_scenario(
        f'<Label :style="{{ {", ".join(f"'{name}': 'initial'" for name in SETTABLE_STYLES)} }}"/>',
        "",
        "Equal(StyleKeyword.Initial, ui[0].style.transitionDelay.keyword);",
    ),
    "shorthands_set_their_longhands": make_mounted_scenario(
        """
        <Label :style="{ transition: 'opacity 0.2s ease-in 50ms, width 1s', backgroundPosition: 'top 4px right',
                         unityTextOutline: '#ff0000 2px', flex: '2 30%', textShadow: '1px 2px 3px #ff0000' }"/>
        <Label :style="{ unityBackgroundScaleMode: 'scale-to-fit' }"/>
        """,
        "",
        """
        var style = ui[0].style;
        Equal("0.2s,1s", string.Join(",", style.transitionDuration.value));
        Equal("50ms,0s", string.Join(",", style.transitionDelay.value));
        Sequence(new StylePropertyName[] { "opacity", "width" }, style.transitionProperty.value);
        Equal(EasingMode.EaseIn, style.transitionTimingFunction.value[0].mode);
        Equal(new BackgroundPosition(BackgroundPositionKeyword.Right), style.backgroundPositionX.value);
        Equal(new BackgroundPosition(BackgroundPositionKeyword.Top, 4), style.backgroundPositionY.value);
        Equal((2f, Color.red), (style.unityTextOutlineWidth.value, style.unityTextOutlineColor.value));
        Equal((2f, 1f, Length.Percent(30)), (style.flexGrow.value, style.flexShrink.value, style.flexBasis.value));
        Equal(3f, style.textShadow.value.blurRadius);
        Equal(BackgroundSizeType.Contain, ui[1].style.backgroundSize.value.sizeType);
        Equal(Repeat.NoRepeat, ui[1].style.backgroundRepeat.value.x);
        """,
    ),
}

test_types_and_values = create_compiled_and_live_tests(
    CONVERSIONS | CUSTOM_ELEMENTS | DEPENDENT_ATTRIBUTES | PATTERN_VARIABLES | ERROR_COLUMNS | STYLES
)


def test_a_style_attribute_outweighs_class_and_id_selectors():
    content = '<Label style="top: 0"/><Box name="row"><Label style="top: 0"/><Label name="t" style="left: 0"/></Box>'
    [(_, compiled)] = compile_sources({"Demo": make_source(content)}, {}).values()
    selectors = re.findall(r"^(\S.*)(?:,| \{)$", compiled.sheets[INLINE_SHEET].text, re.MULTILINE)
    first, second = ".sharq-Demo-s0" * 32, ".sharq-Demo-s1" * 32
    assert selectors == [first, f"#row#row#row {first}", second, f"#t#t#t{second}"]
