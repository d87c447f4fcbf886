import pytest

from bridge.catalogue import style as messages
from bridge.diagnostics import MAX_DIAGNOSTICS_PER_FILE, Message
from bridge.sharq.styles import get_value_keywords, load_uss_properties
from bridge.sharq.styles.limits import MAX_NESTING_DEPTH, MAX_STATEMENT_LENGTH
from tests.sharq.styles.support import compile_block, compile_to_uss, get_diagnostics

VALID_DECLARATIONS = """
    align-items: Center | background-position: right 4px top 10% | background-position: center
    background-position-x: left 2px | background-repeat: no-repeat round | background-size: 100% auto
    border-color: red #fff #12345678 rgba(1, 2, 3, 0.5) | border-radius: 4px 50% | color: rgb(0.5, 1.0, 0)
    color: rgba(1 2 3 / 0.5) | color: Transparent | color: initial | width: unset | all: initial
    cursor: url("/Assets/a.png") 2 4 | cursor: resize-vertical | filter: blur(2px) tint(red) hue-rotate(90deg)
    flex: 1 | flex: 1 0 auto | flex: 10px 2 | flex: none | margin: -4px auto 0 +.5% | opacity: .5 | rotate: 0
    rotate: z -0.25turn | rotate: 1 0 0 45deg | scale: 1.1 1 | text-shadow: red 1px 1px 2px | text-shadow: 0 0
    transform-origin: top left 0 | transition: opacity 0.2s ease-in 50ms, -unity-font-style 1s
    transition-property: all, --mine | transition-duration: 1s, 20ms | translate: -50% 0 1px
    aspect-ratio: 1.5 | -unity-font-definition: resource("Fonts/A") | -unity-slice-left: 4
    -unity-material: url("/Assets/m.mat") prop("_A" 1) | -unity-text-auto-size: best-fit 8px 20px
    -unity-text-outline: red 1px | margin: var(--a) 0 | color: var(--a, var(--b, #fff))
    --path: Icons/a.png | --list: 1px, "a" b | --É: true
"""

INVALID_DECLARATIONS = [
    ("width: 1.5rem", "SHQ3204", "1.5rem", "24px"),
    ("--gap: 0 50vw", "SHQ3204", "50vw", "50%"),
    ("top: var(--a, 3pt)", "SHQ3204", "3pt", None),
    ("top: 1e2px", "SHQ3212", "1e2px", None),
    ("color:", "SHQ3203", "color", None),
    ("color red", "SHQ3004", "color red", None),
    ("color: #12345", "SHQ3205", "#12345", None),
    ("color: #ggg", "SHQ3205", "#ggg", None),
    ("color: rgb(0, 0, 0, 0.5)", "SHQ3206", "rgb(0, 0, 0, 0.5)", "rgba(0, 0, 0, 0.5)"),
    ("color: rgba(var(--a), 0.5)", "SHQ3206", "rgba(var(--a), 0.5)", None),
    ("color: rgb(10%, 0%, 0%)", "SHQ3206", "rgb(10%, 0%, 0%)", None),
    ("color: rgb(255, 127.5, 0)", "SHQ3210", "rgb(255, 127.5, 0)", None),
    ("color: var(accent)", "SHQ3206", "var(accent)", "var(--accent)"),
    ("color: var(--a,)", "SHQ3206", "var(--a,)", None),
    ("filter: blur()", "SHQ3206", "blur()", None),
    ("color: rgb(1, 2, 3", "SHQ3001", "rgb(1, 2, 3", None),
    ("color: rgb(1e2, 2, 3)", "SHQ3212", "1e2", None),
    ("top: 0\0", "SHQ3002", "\0", None),
    ("background-image: a/b.png", "SHQ3202", "a", None),
    ("margin: 0-2px", "SHQ3002", "-", None),
    ("--path: a\nb.c", "SHQ3002", ".", None),
    ("border-radius: 4px / 2px", "SHQ3002", "/", None),
    ("background-image: url(my icon.png)", "SHQ3213", "url(my icon.png)", None),
    ("background-image: url('C:/a.png')", "SHQ3214", "'C:/a.png'", None),
    ("colr: red", "SHQ3201", "colr", "color"),
    ("text-align: center", "SHQ3201", "text-align", "-unity-text-align"),
    (r'cursor: url("..\Icons\arrow.png")', "SHQ3215", r'"..\Icons\arrow.png"', '"../Icons/arrow.png"'),
    (r"cursor: url(/Assets\\My\ Icon.png)", "SHQ3215", r"/Assets\\My\ Icon.png", r"/Assets/My\ Icon.png"),
    (r"cursor: resource('Icons\(old)')", "SHQ3215", r"'Icons\(old)'", "'Icons/(old)'"),
    ("gap: 4px", "SHQ3201", "gap", None),
    ("flex-direction: colum", "SHQ3202", "colum", "column"),
    ("color: ornage", "SHQ3202", "ornage", "orange"),
    ("display: block", "SHQ3202", "block", None),
    ("padding: 4 0 8", "SHQ3202", "4 0 8", "4px 0 8px"),
    ("transition: top 0", "SHQ3202", "top 0", "top 0s"),
    ("margin: 0 0 0 0 0", "SHQ3202", "0 0 0 0 0", None),
    ("text-shadow: red", "SHQ3202", "red", None),
    ("color: red\n width: 1px", "SHQ3211", "width", None),
    ("color: inherit", "SHQ3209", "inherit", None),
    ("color: red !important", "SHQ3208", "!important", None),
    ("width: calc(100% - 2em)", "SHQ3207", "calc", None),
    ("background-image: linear-gradient(red, blue)", "SHQ3207", "linear-gradient", None),
    ("width: rung(icons, sm)", "SHQ3307", "icons", "icon"),
    ("width: rung(space-neg, 28)", "SHQ3307", "28", None),
    ("width: rung(icon)", "SHQ3306", "rung(icon)", None),
]

INVALID_BLOCKS = [
    (".a + .b {}", "SHQ3103", "+", None),
    (".a, .b ~ .c {}", "SHQ3103", "~", None),
    (".a:not(.b) {}", "SHQ3102", ":not(.b)", None),
    (".a :deep(.b:nth-child(2)) {}", "SHQ3102", ":nth-child(2)", None),
    ("[x] {}", "SHQ3102", "[x]", None),
    (".a[x=','] {}", "SHQ3107", "[x=',']", None),
    (".a::before {}", "SHQ3107", "::before", None),
    (".a\\:b {}", "SHQ3104", ".a\\:b", None),
    (".a:hovr {}", "SHQ3106", "hovr", "hover"),
    ("--- > .a {}", "SHQ3002", "---", None),
    (".a :😀 {}", "SHQ3104", ":😀", None),
    ("#-1a {}", "SHQ3104", "#-1a", None),
    (".2up {}", "SHQ3104", ".2up", None),
    (".a, {}", "SHQ3101", "", None),
    (".a > {}", "SHQ3101", ">", None),
    ("&:hover {}", "SHQ3105", "&", None),
    (".a >>> .b {}", "SHQ3109", ">", None),
    (".a::v-deep .b {}", "SHQ3109", "::v-deep", None),
    (":deep(.a, .b) {}", "SHQ3108", ":deep(.a, .b)", None),
    (".a, .b { .c, & + .d {} }", "SHQ3103", "+", None),
    (".a + .b { .c { .d {} } }", "SHQ3103", "+", None),
    (".a:hover { &--on {} }", "SHQ3106", "&--on", None),
    (".a { top: 0", "SHQ3001", "{", None),
    (".a { --t: 'x; }\n", "SHQ3001", "'", None),
    (".a { } /* x", "SHQ3001", "/*", None),
    (".a { } }", "SHQ3002", "}", None),
    (".a { top: 0; // it's up\n}", "SHQ3003", "// it's up", "/* it's up */"),
    ("top: 0;", "SHQ3005", "top: 0", None),
    ("@media (min-width: 30em) { .a + .b { top: 1em } }", "SHQ3007", "@media", None),
    ("@variant v { a {} }", "SHQ3007", "@variant", "@variants"),
    (".a { @import 'a.uss'; }", "SHQ3008", "@import", None),
    ("@import 'a.uss' (x>);", "SHQ3009", "@import 'a.uss' (x>)", None),
    (".a \u00a0 .b {}", "SHQ3002", "\u00a0", None),
    ("@import a;", "SHQ3009", "@import a", None),
    ("@variants v as '' from V { a {} }", "SHQ3301", "@variants v as '' from V", None),
    ("@variants v as 'a b' { a {} }", "SHQ3301", "@variants v as 'a b'", None),
    ("@variants v { .a {} }", "SHQ3302", ".a", None),
    ("@variants v { top: 0 }", "SHQ3302", "top: 0", None),
    ("@variants v { a {} b 'a' {} }", "SHQ3303", "b 'a'", None),
    ("@variants v { a {} } @variants v ambient;", "SHQ3303", "@variants v ambient", None),
    ("@variants v { }", "SHQ3304", "@variants v", None),
    ("@variants v;", "SHQ3304", "@variants v", None),
    ("@variants v ambient { a {} }", "SHQ3305", "@variants v ambient", None),
]


@pytest.mark.parametrize(
    "declaration", [each.strip() for each in VALID_DECLARATIONS.strip().replace("\n", "|").split("|")]
)
def test_valid_uss_is_unchanged_and_has_no_diagnostics(declaration):
    text = f".a {{ {declaration}; }}"
    assert get_diagnostics(text) == []
    assert compile_to_uss(text) == text


def test_every_property_accepts_its_listed_keywords():
    multi_value_properties = {"rotate", "text-shadow", "-unity-text-auto-size"}
    pairs = {(name, keyword) for name in load_uss_properties() for keyword in get_value_keywords(name)}
    assert {pair[0] for pair in pairs if get_diagnostics(".a {{ {}: {} }}".format(*pair))} == multi_value_properties
    assert get_value_keywords("display") == ["flex", "none", "initial", "unset"]
    assert get_value_keywords("gap") == []


@pytest.mark.parametrize(("declaration", "code", "span_text", "suggestion"), INVALID_DECLARATIONS)
def test_invalid_declaration(declaration, code, span_text, suggestion):
    assert get_diagnostics(f".a {{\n  left: 0;\n  {declaration};\n}}") == [(code, span_text, suggestion)]


@pytest.mark.parametrize(("text", "code", "span_text", "suggestion"), INVALID_BLOCKS)
def test_invalid_block(text, code, span_text, suggestion):
    assert get_diagnostics(text) == [(code, span_text, suggestion)]


def test_every_code_has_a_test_case():
    codes = {each.code for each in vars(messages).values() if isinstance(each, Message)}
    tested_elsewhere = {"SHQ3006", "SHQ3401", "SHQ3402", "SHQ3403"}
    assert codes - {case[1] for case in INVALID_DECLARATIONS + INVALID_BLOCKS} == tested_elsewhere


def test_all_diagnostics_are_reported_and_only_import_failures_are_errors():
    diagnostics = compile_block(".a + .b { top: 1em; gap: 0 }\n.c:first-child { left: 2vw }")[1]
    assert [(each.line, each.column, each.severity) for each in diagnostics] == [
        (1, 4, "error"),
        (1, 16, "error"),
        (1, 21, "warning"),
        (2, 4, "warning"),
        (2, 24, "error"),
    ]


def test_an_error_is_reported_after_the_warning_limit():
    diagnostics = compile_block(".a {" + "gap: 0;" * 500 + "top: 1em }")[1]
    assert (len(diagnostics), diagnostics[-1].code) == (MAX_DIAGNOSTICS_PER_FILE + 1, "SHQ3204")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        pytest.param(".a {" * (MAX_NESTING_DEPTH + 1) + "}" * (MAX_NESTING_DEPTH + 1), "SHQ3401", id="rules"),
        pytest.param("{" * 1_000_000, "SHQ3401", id="braces"),
        pytest.param(".a { top: " + "var(--a," * 1500 + "0" + ")" * 1500 + "}", "SHQ3401", id="functions"),
        pytest.param(".a { top: " + "(" * 8000 + ")" * 8000 + "}", "SHQ3002", id="parentheses"),
        pytest.param(":deep(" * 2000 + ")" * 2000 + "{}", "SHQ3102", id="deep"),
        pytest.param(".a { top: " + "9" * 5000 + "px }", "SHQ3002", id="digits"),
        pytest.param(".a" * MAX_STATEMENT_LENGTH + "{}", "SHQ3402", id="length"),
        pytest.param("url(" * 250_000, "SHQ3402", id="urls"),
        pytest.param(".a, .b, .c, .d {" * 30 + "}" * 30, "SHQ3403", id="lists"),
        pytest.param(".a {" + "& & & & {" * 30 + "}" * 31, "SHQ3403", id="ampersands"),
        pytest.param(".a," * 4000 + ".a {" + "@media all { top: 0 }" * 100 + "}", "SHQ3403", id="groups"),
    ],
)
def test_limits(text, code):
    assert [each.code for each in compile_block(text)[1] if each.severity == "error"] == [code]


def test_the_deepest_allowed_input_compiles():
    value = "var(--a," * MAX_NESTING_DEPTH + "0" + ")" * MAX_NESTING_DEPTH
    text = ".a {" * MAX_NESTING_DEPTH + f"top: {value}" + "}" * MAX_NESTING_DEPTH
    assert compile_to_uss(text) == ".a " * MAX_NESTING_DEPTH + f"{{ top: {value}; }}"
