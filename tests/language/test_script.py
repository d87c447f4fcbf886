"""The file structure, the script section, and the source mapping of Roslyn's errors."""

import re

from tests.language.support import make_mounted_test, make_source
from tests.support.unity.scenarios import Scenario, create_scenario_test, create_scenario_tests

test_the_class = make_mounted_test(
    "",
    "",
    """
    Equal(typeof(SusComponent), typeof(Demo).BaseType);
    True(typeof(Demo).IsPublic && typeof(Demo).IsDefined(typeof(UxmlElementAttribute), false));
    Equal(1, ui.FromAnotherPart);
    """,
    support="public partial class Demo { public int FromAnotherPart = 1; }",
)
test_the_global_namespace_and_extra_usings = create_scenario_test(
    steps='Mount<global::InGlobalNamespace>(); Shows("3");',
    components={"InGlobalNamespace": make_source("{{ new[] { 1, 2 }.Sum() }}")},
    options={"namespace": None, "usings": ("System.Linq",)},
)
test_sections_in_any_order = create_scenario_test(
    '/* a comment */ <style>.a { top: 0; }</style> <script lang="cs">int N => 1;</script> '
    "<!-- x --> <template><Box>{{ N }}</Box></template>",
    'Mount<Demo>(); Shows("1");',
)
test_a_container_root_is_the_component = create_scenario_test(
    "<template><Box><Label/></Box></template>", """Equal("Demo(Label'')", Shape(Mount<Demo>()));"""
)
test_a_label_as_the_root_shows_its_text = create_scenario_test(
    '<template><Label :text="N"/></template><script>public Prop<int> N = new(1);</script>',
    'Mount<Demo>().N.Value = 2; Shows("2");',
)
test_a_button_as_the_root = create_scenario_test(
    '<template><Button text="Go" @click="N++"/></template><script>public int N;</script>',
    'var ui = Mount<Demo>(); Shows("Go"); Click(ui.Q<Button>()); Equal(1, ui.N);',
)
test_a_script_is_not_markup = make_mounted_test(
    "{{ Text }}", 'string Text => "<template>&amp;" + (1 < 2); // <style>', 'Shows("<template>&amp;True");'
)
test_directives = make_mounted_test(
    "{{ Abs(-1) }}{{ new Builder('b') }}{{ Inherited }}",
    """
    $using static System.Math;
    $using Builder = System.Text.StringBuilder // no semicolon
    $using System;
    $extends Base;
    $extends Ignored;
    protected override void Created() => $MainElement.style.top = 1;
    """,
    'Shows("1bc"); Equal(1, ui.style.top.value.value);',
    support='public abstract class Base : SusComponent { protected string Inherited => "c"; }',
)
test_unity_engine_and_linq_are_not_imported = make_mounted_test("{{ new Random(1).Next(1) }}", "", 'Shows("0");')
test_script_members_may_have_the_names_of_unity_types = make_mounted_test(
    """<Label :text="Label" :class="{ on: Image }"/>"""
    """<Button text="b" picking-mode="Ignore"/><Box v-if="Toggle">x</Box>""",
    'public Prop<string> Label = new("a"); public bool Image = true, Toggle = true; public int PickingMode, Button;',
    'Shows("a|b|x");',
)
test_a_component_may_extend_another = create_scenario_test(
    make_source("<Label>{{ Title }}!</Label>", "$extends Plain;"),
    'Mount<Demo>().Title.Value = "b"; Shows("b!");',
    components={"Plain": make_source("{{ Title }}", 'public Prop<string> Title = new("a");')},
)
test_a_component_may_override_content_container = make_mounted_test(
    '<Frame><Label text="inside"/></Frame>',
    "",
    'Shows("top|inside"); Equal("body", ui.Query<Label>().Last().hierarchy.parent.name);',
    components={
        "Frame": make_source(
            '<Label v-if="true" text="top"/><Box name="body" ref="Body"/>',
            "public override VisualElement contentContainer => Body;",
        )
    },
)
test_create_property_makes_a_prop_and_a_companion = make_mounted_test(
    "{{ Speed }}",
    "[CreateProperty]\npublic float Speed = 2f;",
    """
    ui.speed = 3; Shows("3"); Equal(3f, ui.Speed.Value);
    var companion = typeof(Demo).GetProperty("speed");
    True(companion.IsDefined(typeof(Unity.Properties.CreatePropertyAttribute), false));
    Equal("Speed",
        ((UxmlAttributeAttribute)companion.GetCustomAttributes(typeof(UxmlAttributeAttribute), false)[0]).name);
    """,
)
test_the_initial_value_of_a_created_property = make_mounted_test(
    "",
    """
    [CreateProperty] public Prop<int> A = new(1);
    [CreateProperty(default: 2)] public Prop<int> B = new();
    [CreateProperty(default: 3, validate: "x > 0")] public int C1;
    [CreateProperty] public int D;
    [CreateProperty] public string E = null;
    """,
    "Equal((1, 2, 3, 0, (string)null), (ui.a, ui.b, ui.c1, ui.d, ui.e));",
)
test_other_types_are_not_wrapped = make_mounted_test(
    "",
    "[CreateProperty]\npublic int[] Levels = { 1 };\n[CreateProperty]\n"
    "public Prop<List<int>> Scores = new(new List<int>());",
    'Equal((1, 0), (ui.Levels[0], ui.Scores.Value.Count)); Null(typeof(Demo).GetProperty("scores"));',
)

# A line with a comment that names a code must get that error from Roslyn.
CSHARP_ERROR_CASES = {
    "in the script": """
        <template><Box/></template>
        <script>
        $using System.Text;
        using System.Linq;
        [CreateProperty]
        public int Lives = 3;
        int Wrong() => "text"; // CS0029
        </script>""",
    "in a created property": """
        <template><Box/></template>
        <script>
        [CreateProperty]
        public int Lives = Missing; // CS0103
        </script>""",
    "in a using": """
        <template><Box/></template>
        <script>

        using No.Such.Namespace; // CS0246
        </script>""",
    "in expressions": """
        <template>
          <Box>
            <Label :text="Nick.Value.Lenght"/> <!-- CS1061 -->
            <Label v-if="Nick.Value > 1"/> <!-- CS0019 -->
            <Label
              class="a"
              @click="Nick.Value.Nope()" <!-- CS1061 -->
            />
            <Box :class="{
              a: true,
              b: Nick.Value.Nope, <!-- CS1061 -->
            }"/>
            <Label>first line
              {{ Nick.Value.Nope }}</Label> <!-- CS1061 -->
          </Box>
        </template>
        <script>public Prop<string> Nick = new("");</script>""",
    "in a loop": """
        <template>
          <Box v-for="word in Words" :key="word">
            <Label :text="word.Nope"/> <!-- CS1061 -->
          </Box>
        </template>
        <script>public string[] Words = { };</script>""",
    "in a tag from elsewhere": """
        <template>
          <Box>
            <WorldMapWidget/> <!-- CS0246 -->
          </Box>
        </template>""",
}


def _make_error_case(text):
    marked = [(number, _ERROR_MARKER.search(line)) for number, line in enumerate(text.split("\n"), 1)]
    return Scenario(
        _ERROR_MARKER.sub("", text), csharp_errors=[("Demo.sharq", number, mark[1]) for number, mark in marked if mark]
    )


_ERROR_MARKER = re.compile(r"(?://|<!--) (CS\d+)(?: -->)?")
test_a_csharp_error_points_at_the_source = create_scenario_tests(
    {title: _make_error_case(text) for title, text in CSHARP_ERROR_CASES.items()}
)

test_a_stack_trace_points_at_the_source = create_scenario_test(
    """<template><Box>
    <Button @click="Fail"/>
    </Box></template><script>
    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
    void Fail() => throw new Exception();
    </script>""",
    """
    var trace = Throws<Exception>(() => Click(Mount<Demo>()[0])).StackTrace;
    Contains("Demo.sharq:5", trace); Contains("Demo.sharq:2", trace);
    """,
)
