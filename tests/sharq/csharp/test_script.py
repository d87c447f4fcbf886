import pytest

from tests.sharq.support import assert_reports, compile_text, create_component


def wrap_in_script(script):
    return f"<template><Box/></template>\n<script>\n{script}\n</script>\n"


@pytest.mark.parametrize(
    ("marked", "code"),
    [
        ("int a = 1\n«int b»;", "SHQ2001"),
        ("void A() { }\n«}»\nvoid B() { }", "SHQ2001"),
        ("«$import System;»", "SHQ2002"),
        ("«$using ;»", "SHQ2002"),
        ("$extends A;\n«$extends B;»", "SHQ2003"),
        ("protected override void «Build»() { }", "SHQ2004"),
        ("[CreateProperty] int[] «scores»;", "SHQ2005"),
        ("public int «Unused»;", "SHQ2006"),
    ],
)
def test_a_script_error_is_located(marked, code):
    assert_reports(wrap_in_script(marked), code)


def test_an_error_after_non_ascii_text_has_the_right_column():
    assert_reports(wrap_in_script('string 名前 = "😀é"; int a = 1 «int b»;'), "SHQ2001")


@pytest.mark.parametrize(
    "invalid_code", [" :style=);" * 20_000, "Prop<string> Nick =}" + "> Nick =}" * 20_000], ids=["calls", "braces"]
)
def test_a_long_run_of_errors_is_reported_where_it_starts(invalid_code):
    compiled = compile_text(wrap_in_script("int a = F(1);\n" + invalid_code))
    assert compiled.code is None and compiled.diagnostics[0].line in (3, 4)


def test_unterminated_comments_are_an_error():
    assert compile_text(wrap_in_script("int a;\n" + "/* " * 60_000)).diagnostics[0].code == "SHQ2001"
    assert assert_reports(wrap_in_script('/* a */ string glob = "UI/*.png"; //* b')).code


def test_code_that_only_parses_after_preprocessing_passes():
    script = "#if A\nvoid Go(int a) {\n#else\nvoid Go() {\n#endif\n}"
    assert assert_reports(wrap_in_script(script)).code


def test_a_directive_in_a_comment_or_string_is_text():
    script = create_component(
        wrap_in_script('/*\n$using A;\n*/\nstring s = @"\n$extends B;\n$MainElement";\n$using C // why')
    ).script
    assert (list(script.usings), script.base) == (["C"], None)
    assert "$extends B;\n$MainElement" in script.chunks[0][1]


def test_rewriting_preserves_line_numbers():
    script = "$using A;\nusing\n  B;\n[CreateProperty(\n  default: 3)]\npublic int Lives;\nint last;"
    ((_, text),) = create_component(wrap_in_script(script)).script.chunks
    assert text.split("\n").index("int last;") == 7


def test_the_interface_lists_props_events_and_slots():
    source = """<template><Box><Box v-for="r in Rows"><slot name="row" :item="r" :size="r.Size"/></Box>
      <Button @click="$emit('closed')"/></Box></template>
    <script>
    public class Row { public float Size; }
    [CreateProperty] public int Lives = 3;
    public Prop<List<Row>> Rows = new();
    public readonly int Fixed;
    public Action<string> OnPick;
    void Choose(Row row) => Emit("chosen", row); // Emit("not this")
    </script>"""
    interface = create_component(source, "Grid", namespace="Game").interface
    assert {name: prop["type"] for name, prop in interface["props"].items()} == {
        "Lives": "int",
        "Rows": "List<Game.Grid.Row>",
        "OnPick": "Action<string>",
    }
    assert interface["events"] == {"pick": "string", "chosen": "Game.Grid.Row", "closed": None}
    assert interface["slots"] == {"row": {"item": "Game.Grid.Row", "size": "float"}}


def test_the_unused_field_check_can_be_turned_off():
    assert compile_text(wrap_in_script("public int Unused;"), validate=False).diagnostics == []
