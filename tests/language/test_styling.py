"""Classes, inline styles, scoped sheets and variants on a mounted component."""

from tests.language.support import make_mounted_scenario, make_mounted_test, make_source
from tests.support.unity.declarations import INLINE_PROPERTIES
from tests.support.unity.scenarios import create_scenario_test, create_scenario_tests

STATE = 'public Prop<bool> Lit = new(true); public Prop<string> Kind = new("a b"); public Prop<int> Size = new(40);'

# The classes before and after Lit turns false and Kind becomes "c".
CLASSES = {
    """:class="{ on: Lit, 'not-on': !Lit, is-lit: Lit,\n }\"""": ("is-lit on", "not-on"),
    """:class="{ 'x y': Lit }\"""": ("x y", ""),
    ':class="Kind"': ("a b", "c"),
    """:class="Lit ? 'on' : 'off'\"""": ("on", "off"),
    """:class="Lit ? 'on' : null\"""": ("on", ""),
    """:class="'size-' + Size\"""": ("size-40", "size-40"),
    """:class="[Kind, 'x', { on: Lit }]\"""": ("a b on x", "c x"),
    """:class="[Lit && 'on']\"""": ("on", ""),
    """:class="new List<string> { Kind }\"""": ("a b", "c"),
    """:class="new Dictionary<string, bool> { ['on'] = Lit }\"""": ("on", ""),
    'class="a" :class="Kind"': ("a b", "a c"),
    'class="a" :class="{ a: Lit }"': ("a", "a"),
    'v-bind:class="{ on: Lit }"': ("on", ""),
}
_SORTED = 'string Sorted() => string.Join(" ", Classes(ui[0]).Split().OrderBy(name => name));'
test_class = create_scenario_tests(
    {
        attributes: make_mounted_scenario(
            f"<Box {attributes}/>",
            STATE,
            f"""{_SORTED} Equal("{before}", Sorted());
            ui.Lit.Value = false; ui.Kind.Value = "c"; Tick(); Equal("{after}", Sorted());""",
        )
        for attributes, (before, after) in CLASSES.items()
    }
)

# The inline styles before and after Lit turns false and Size becomes 5.
STYLES = {
    "{ width: Size }": ("[width: 40px]", "[width: 5px]"),
    "{ width: Size + '%' }": ("[width: 40%]", "[width: 5%]"),
    "{ width: Length.Percent(Size) }": ("[width: 40%]", "[width: 5%]"),
    "{ width: Lit ? 'auto' : null }": ("[width: Auto]", ""),
    "{ opacity: Size / 100f }": ("[opacity: 0.4]", "[opacity: 0.05]"),
    "{ 'font-size': Size, flexGrow: 1 }": ("[flexGrow: 1] [fontSize: 40px]", "[flexGrow: 1] [fontSize: 5px]"),
    "{ flex-direction: Lit ? 'row-reverse' : 'column' }": ("[flexDirection: RowReverse]", "[flexDirection: Column]"),
    "{ display: Lit ? DisplayStyle.Flex : DisplayStyle.None }": ("[display: Flex]", "[display: None]"),
    "{ '-unity-font-style': Lit ? 'bold' : null }": ("[unityFontStyleAndWeight: Bold]", ""),
    "{ color: Lit ? '#ff0000' : 'rgba(0, 0, 255, 0.5)' }": (
        "[color: RGBA(1.000, 0.000, 0.000, 1.000)]",
        "[color: RGBA(0.000, 0.000, 1.000, 0.500)]",
    ),
    "{ color: Lit ? UnityEngine.Color.blue : default }": (
        "[color: RGBA(0.000, 0.000, 1.000, 1.000)]",
        "[color: RGBA(0.000, 0.000, 0.000, 0.000)]",
    ),
    "{ margin: Lit ? '1px 2px' : null }": (
        "[marginBottom: 1px] [marginLeft: 2px] [marginRight: 2px] [marginTop: 1px]",
        "",
    ),
    "{ rotate: Size + 'deg' }": ("[rotate: 40deg (0.00, 0.00, 1.00)]", "[rotate: 5deg (0.00, 0.00, 1.00)]"),
    "{ scale: Lit ? 2 : 1 }": ("[scale: (2.00, 2.00, 1.00)]", "[scale: (1.00, 1.00, 1.00)]"),
    "{ translate: `${Size}px 0` }": ("[translate: 40px 0 0]", "[translate: 5px 0 0]"),
    "Lit ? 'top: 1px; left: 2%' : 'top: 3px'": ("[left: 2%] [top: 1px]", "[top: 3px]"),
    "[{ top: Size }, { left: 1 }]": ("[left: 1px] [top: 40px]", "[left: 1px] [top: 5px]"),
}
test_bound_style = create_scenario_tests(
    {
        value: make_mounted_scenario(
            f'<VisualElement :style="{value}"/>',
            STATE,
            f"""string Inline() => Dump(ui[0]).Replace("VisualElement", "").Trim(); Equal("{before}", Inline());
            ui.Lit.Value = false; ui.Size.Value = 5; Tick(); Equal("{after}", Inline());""",
        )
        for value, (before, after) in STYLES.items()
    }
)
# Unity has deprecated the scale mode, in favour of the background properties.
_MEMBERS = {name: entry["istyle"] for name, entry in INLINE_PROPERTIES.items() if "scale-mode" not in name}
test_every_inline_style_can_be_bound = make_mounted_test(
    "\n".join(f'<Box :style="{{ {name}: Keyword }}"/>' for name in _MEMBERS),
    "public Prop<StyleKeyword> Keyword = new(StyleKeyword.Initial);",
    "\n".join(
        f"Equal(StyleKeyword.Initial, ui[{index}].style.{member}.keyword);"
        for index, member in enumerate(_MEMBERS.values())
    ),
)
test_a_bound_background_image = make_mounted_test(
    '<Box :style="{ backgroundImage: Icon }"/>',
    "public Prop<UnityEngine.Texture2D> Icon = new(null);",
    "ui.Icon.Value = new Texture2D(1, 1); Tick(); Same(ui.Icon.Value, ui[0].style.backgroundImage.value.texture);",
)
test_equal_inline_styles_share_a_class = make_mounted_test(
    '<Box style="top: 1px"/><Box style=" top: 2px "/><Box style="top: 2px"/><Box style=" "/>',
    "",
    """
    var prefix = $"sharq-{typeof(Demo).Namespace}-Demo-s";
    Sequence(new[] { prefix + 1, prefix + 2, prefix + 2, "" }, ui.Children().Select(Classes));
    Equal((prefix + 0, typeof(Demo).FullName + "_static.g"), (Classes(ui), ui.styleSheets[0].name));
    """,
    root='style="top: 0"',
)
test_the_sheets_load_in_order = make_mounted_test(
    '<Box style="top: 1px"/>',
    "",
    'Equal("_static.g _scoped.g .g", string.Join(" ", '
    'new[] { 0, 1, 2 }.Select(n => ui.styleSheets[n].name.Replace(typeof(Demo).FullName, ""))));',
    style="<style>.a { top: 0; }</style><style scoped>.b { top: 0; }</style><style>.c { top: 0; }</style>",
)
test_a_hand_written_sheet = make_mounted_test(
    "", "", 'Equal("Demo", ui.styleSheets[0].name);', files={"Resources/SusRuntime/Demo.uss": ".a { top: 0; }"}
)
test_the_scope_class_applies_only_to_the_template_elements = create_scenario_test(
    steps="""
    var ui = Mount<Tag>();
    ui.Later.Value = true; Tick();
    var scopeClass = ui.GetClasses().Single(name => name.StartsWith("s-"));
    Contains(scopeClass, Assets.TextOf(ui.styleSheets[0]));
    bool Scoped(VisualElement element) => element.ClassListContains(scopeClass);
    True(Scoped(ui));
    foreach (var own in new[] { "plain", "late", "row", "child", "content" }) True(Scoped(ui.Q(own)), own);
    False(Scoped(ui.Q("inner"))); False(Scoped(ui.Q<TextField>().labelElement));
    """,
    components={
        "Tag": make_source(
            """
            <TextField name="plain" label="x"/><Box v-if="!Later"/><Box v-else name="late"/>
            <Box v-for="n in new[] { 1 }"><Box name="row"/></Box><Inner name="child"><Box name="content"/></Inner>
            """,
            "public Prop<bool> Later = new(false);",
            style="<style scoped>Box { top: 0; }</style>",
        ),
        "Inner": make_source('<Box name="inner"/><slot/>'),
    },
)
test_classes_of_the_parent_and_the_root_are_merged = make_mounted_test(
    '<Badge class="outer" :class="{ lit: Lit }"/>',
    STATE,
    'Equal("badge outer lit", Classes(ui[0])); ui.Lit.Value = false; Tick(); Equal("badge outer", Classes(ui[0]));',
    components={"Badge": make_source("", root='class="badge"')},
)

VARIANTS = """<style>
@variants tone from Tone as "t-" { default { opacity: 1; } warn "warning" { color: orange; } }
@variants size { sm { top: 0; } lg { top: 1px; } }
@variants density ambient;
</style>"""
VARIANT_PROPS = 'public Prop<string> Tone = new(""), Size = new("lg");'
test_variant_classes_update_with_their_props = make_mounted_test(
    "",
    VARIANT_PROPS,
    """
    Equal("tag tag--t-default tag--size-lg", Classes(ui));
    ui.Tone.Value = "warning"; ui.Size.Value = "SM"; Tick();
    Sequence(new[] { "tag", "tag--size-sm", "tag--t-warn" }, Classes(ui).Split().OrderBy(name => name));
    Equal(("warn", "sm"), (ui.Tone.Value, ui.Size.Value));
    """,
    root='class="tag"',
    style=VARIANTS,
)
test_an_unknown_variant_falls_back_and_is_logged = make_mounted_test(
    "",
    VARIANT_PROPS,
    'ui.Size.Value = "huge"; Tick(); True(ui.ClassListContains("Demo--size-sm")); '
    'Contains("Demo.Size", Logs.Take().Single());',
    style=VARIANTS,
)
