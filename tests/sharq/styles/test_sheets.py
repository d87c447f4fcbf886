import pytest

from bridge.diagnostics import Reporter, Source, Span
from bridge.sharq.results import GLOBAL_SHEET, SCOPED_SHEET
from bridge.sharq.styles import StyleBlock, VariantValue, compile_inline_rule, compile_styles, get_scope_class
from tests.sharq.styles.support import SCOPE_CLASS, SOURCE_PATH, compile_block, compile_to_uss, get_diagnostics


@pytest.mark.parametrize(
    ("name", "expected"), [("Tag", "s-0901c9"), ("input", "s-22fdba59"), ("QuestLog", "s-69186dcd")]
)
def test_scope_class(name, expected):
    assert get_scope_class(name) == expected


def test_scope_class_counts_utf16_units():
    assert get_scope_class("𠀀") == f"s-{(17 * 31 + 0xD840) * 31 + 0xDC00:06x}"


@pytest.mark.parametrize(
    ("selector", "expected"),
    [
        (".hud, Label", ".hud.S, Label.S"),
        (".hud>.bar", ".hud > .bar.S"),
        (".hud:hover .bar", ".hud:hover .bar.S"),
        (".a.b:hover:focus", ".a.b.S:hover:focus"),
        (".a:hover.b", ".a.S:hover.b"),
        (":root", ".S:root"),
        (".a :hover", ".a .S:hover"),
        ("* > #x", "* > #x.S"),
        (".a, /* b, c */\n.d /* e */", ".a.S, .d.S"),
        (".a :deep(.b)", ".a.S .b"),
        (".a:deep( .b .c )", ".a.S .b .c"),
        (".a:hover > :deep(.b):focus .c", ".a.S:hover > .b:focus .c"),
        (":deep(Label)", ".S Label"),
        (":deep(> .b)", ".S > .b"),
        (":global(.a .b)", ".a .b"),
        (":global(.dark) .a", ".dark .a.S"),
        (".a :global(.b)", ".a.S .b"),
        (":global(.dark) :deep(.b)", ".dark .S .b"),
        (".背包:HOVER", ".背包.S:hover"),
    ],
)
def test_scoping(selector, expected):
    assert compile_to_uss(selector + " { top: 0 }", scoped=True) == expected + " { top: 0; }"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (".a { &:hover { top: 0; } }", ".a:hover { top: 0; }"),
        (".a { &--on { top: 0 } left: 0 }", ".a { left: 0; } .a--on { top: 0; }"),
        (".a, .b { .c, > .d { top: 0 } }", ".a .c, .a > .d, .b .c, .b > .d { top: 0; }"),
        (".a { .dark & > & { top: 0 } }", ".dark .a > .a { top: 0; }"),
        (".a { Label:hover { .b { top: 0 } } }", ".a Label:hover .b { top: 0; }"),
        (".a { .b /* R&D */ { top: 0 } }", ".a .b { top: 0; }"),
        (".a { @media (min-width: 9px) { top: 0 } }", "@media (min-width: 9px) { .a { top: 0; } }"),
        (".a :deep(.b), :global(.c), :deep(> .d) { top: 0 }", ".a .b, .c, .R > .d { top: 0; }"),
        ("@media (width >= 9px) { .a { top: 0 } } .b { top: 0 }", ".b { top: 0; }"),
        (".a { top: var(--a, /* b */ 0) }", ".a { top: var(--a, 0) }"),
        ("#/* a */b { top: 0 }", "#b { top: 0; }"),
        (".a { ; top: 0;; };", ".a { top: 0; }"),
        ("@keyframes k { from { top: 1em;; } } .a { top: 0 }", ".a { top: 0; }"),
        (".a { WIDTH: 2PX; Color: RGB(1,2,3); --Mine: 1 }", ".a { width: 2px; color: rgb(1,2,3); --Mine: 1 }"),
        (".a { aspect-ratio: 3 / 2 }", ".a { aspect-ratio: 1.500000 }"),
    ],
)
def test_a_global_block_is_rewritten_where_unity_needs_it(text, expected):
    assert compile_to_uss(text) == expected


def test_braces_in_comments_and_strings_are_ignored():
    text = """.a { /* } */ --t: "}"; --u: '\\';{'; top: /* ; */ 0; --v: url(/a;b/*.png) }"""
    assert compile_to_uss(text, scoped=True) == """.a.S { --t: "}"; --u: '\\';{'; top: 0; --v: url(/a;b/*.png); }"""


def test_plain_uss_is_copied_with_a_row_per_line():
    styles, _ = compile_block("\n\n/* note */\n.a{top:0}\n\n.b { left: /* x */ 0 }  \n")
    assert styles.sheets == {
        GLOBAL_SHEET: (
            "/* note */\n.a{top:0}\n\n.b { left: /* x */ 0 }\n",
            [{"uss": line, "src": line + 2, "origin": "style"} for line in (1, 2, 3, 4)],
        )
    }


def test_a_rewrite_in_a_copied_block_preserves_line_numbers():
    styles, _ = compile_block(".a { top: rung(icon,\n sm);\n left: 0; }")
    assert styles.sheets[GLOBAL_SHEET].text.splitlines()[2] == " left: 0; }"


def test_layout_and_map_of_a_flattened_block():
    text = "@import '/a.uss';\n.a {\n  .b { margin: 0\n 1px; }\n  top: 0;\n}\n@variants v { on { left: 0 } }"
    uss, rows = compile_block(text, scoped=True)[0].sheets[SCOPED_SHEET]
    assert uss.replace(SCOPE_CLASS, "S") == (
        "@import '/a.uss';\n\n.a.S {\n    top: 0;\n}\n\n.a .b.S {\n    margin: 0\n 1px;\n}\n\n"
        ".tag--v-on.S {\n    left: 0;\n}\n\n"
    )
    assert [tuple(row.values()) for row in rows] == [
        (1, 1, "style"),
        (4, 5, "style"),
        (8, 3, "style"),
        (9, 4, "style"),
        (13, 7, "variants:v:on"),
    ]


def test_blocks_of_one_kind_share_a_sheet():
    lines = ["@import '/a.uss'", ".a { top: 0 }", ".b { top: 1px }", ".c { .d { top: 2px } }", " "]
    source = Source(SOURCE_PATH, "\n".join(lines))
    spans = [Span(start, start + len(line)) for start, line in zip(source.get_line_starts(), lines, strict=False)]
    blocks = [StyleBlock(span, index == 2) for index, span in enumerate(spans)]
    sheets = compile_styles(blocks, "Tag", "tag", Reporter(source)).sheets
    assert sheets[GLOBAL_SHEET].text == "@import '/a.uss';\n\n.a { top: 0 }\n.c .d {\n    top: 2px;\n}\n\n"
    assert [(row["uss"], row["src"]) for row in sheets[GLOBAL_SHEET].lines] == [(1, 1), (3, 2), (5, 4)]
    assert sheets[SCOPED_SHEET].text == f".b.{SCOPE_CLASS} {{\n    top: 1px;\n}}\n\n"


@pytest.mark.parametrize(("text", "scoped"), [(" \n", False), ("/* later */ .a { }", True)])
def test_an_empty_block_generates_no_sheet(text, scoped):
    assert compile_block(text, scoped) == (({}, [], None), [])


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("url(a.png)", 'url("/Assets/UI/Hud/a.png")'),
        ("url('../My Icons/剑.png#blade')", 'url("/Assets/UI/My Icons/剑.png#blade")'),
        ('url("./a.png?guid=1")', 'url("project://database/Assets/UI/Hud/a.png?guid=1")'),
        ("var(--i, url(a.png))", 'var(--i, url("/Assets/UI/Hud/a.png"))'),
        ("url('a\"b.png')", 'url("/Assets/UI/Hud/a\\"b.png")'),
        ("url(/Assets/a.png)", None),
        ('url("project://database/Assets/a.png?fileID=1&guid=2&type=3#a")', None),
        ('url("?fileID=1&guid=2&type=3")', None),
        ("resource(Icons/a.png)", None),
    ],
)
def test_relative_urls_become_absolute(value, expected):
    assert compile_to_uss(f".a {{ background-image: {value} }}") == f".a {{ background-image: {expected or value} }}"


def test_a_url_is_resolved_against_the_escaped_source_directory():
    text = "@import 'a.uss';"
    assert compile_to_uss(text, path="Packages/com.x/UI/A.sharq") == '@import "/Packages/com.x/UI/a.uss";'
    assert compile_to_uss(text, path="Assets/C# UI/A.sharq") == '@import "project://database/Assets/C%23 UI/a.uss";'


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("rung(icon, sm)", "var(--sk-icon-sm, 16px)"),
        ("rung(space-neg,8)", "var(--sk-space-neg-8, -8px)"),
        ("rung( control-height , 4xl )", "var(--sk-control-h-4xl, 64px)"),
        ("rung(control-box, xl)", "var(--sk-cbox-xl, 36px)"),
        ("rung(control-box, 44)", "var(--sk-cbox-44, 44px)"),
        ("rung(wedge-h, 16)", "var(--sk-wedge-h-16, 40px)"),
        ("rung(touch-min, min)", "var(--sus-touch-min, 44px)"),
        ("var(--w, rung(box-max, tooltip))", "var(--w, var(--sk-tooltip-max-width, 320px))"),
    ],
)
def test_rung(call, expected):
    assert compile_to_uss(f".a {{ width: {call} }} /* rung(x) */") == f".a {{ width: {expected} }} /* rung(x) */"


def test_variants():
    text = """
        @variants tone from Mood as "t-" { default { top: 0 } warn "warning" "w" { &:hover { top: 1px } } }
        @variants icon-size as "" { sm {} }
        @variants density ambient;
    """
    assert compile_to_uss(text) == ".tag--t-default { top: 0; } .tag--t-warn:hover { top: 1px; }"
    warn = VariantValue("warn", ("warning", "w"), "tag--t-warn")
    assert [variant[:4] for variant in compile_block(text)[0].variants] == [
        ("tone", "Mood", False, (VariantValue("default", (), "tag--t-default"), warn)),
        ("icon-size", "IconSize", False, (VariantValue("sm", (), "tag--sm"),)),
        ("density", "Density", True, ()),
    ]


def test_variants_need_a_block_name_that_uss_can_select():
    assert [each.code for each in compile_block("@variants v { a {} }", block_name="2up")[1]] == ["SHQ3104"]


def compile_attribute(attribute, decoded=None):
    reporter = Reporter(Source(SOURCE_PATH, f'<A style="{attribute}"/>'))
    rule = compile_inline_rule(".sharq-Tag-s0", decoded or attribute, Span(10, 10 + len(attribute)), reporter)
    return rule, [(each.code, each.column) for each in reporter.diagnostics]


def test_inline_rule():
    expected = '.sharq-Tag-s0 {\n    top: 0;\n    --i: url("/Assets/UI/Hud/a.png");\n}\n\n'
    assert compile_attribute("top: 0;;\n --i: url(a.png)") == (expected, [])


def test_inline_diagnostics_have_source_positions():
    assert compile_attribute("top: 0; left: 1em")[1] == [("SHQ3204", 25)]
    assert compile_attribute("--a: &quot;x&quot;; left: 1em", '--a: "x"; left: 1em')[1] == [("SHQ3204", 11)]


def test_an_inline_style_cannot_close_its_rule():
    assert compile_attribute("top: 0 } .b { top: 0")[1] == [("SHQ3002", 18), ("SHQ3001", 23), ("SHQ3006", 20)]


def test_a_cached_diagnostic_is_reported_at_each_occurrence():
    assert get_diagnostics(".a { top: 1em }\n.b { left: 0; top: 1em }") == [("SHQ3204", "1em", "16px")] * 2
