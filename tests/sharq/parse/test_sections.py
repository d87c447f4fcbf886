import pytest

from bridge.sharq.analysis.tree import MAX_BRANCHES_BEFORE_LOOP
from bridge.sharq.parse.markup import MAX_DEPTH, MAX_ELEMENTS
from bridge.sharq.parse.sections import MAX_SECTIONS
from tests.sharq.support import assert_reports, compile_text, create_component

TEMPLATE = "<template><Box/></template>"


def get_section_contents(text, kind):
    return [text[slice(*section.content)] for section in getattr(create_component(text).sections, kind)]


def test_a_comment_hides_a_section_tag():
    assert get_section_contents(f"<!-- see <style> below -->\n{TEMPLATE}\n<style>.a {{}}</style>", "styles") == [
        ".a {}"
    ]


@pytest.mark.parametrize(
    "script",
    [
        '\nstring end = "</script>"; // and </script> here\n',
        "\n// ends at </script>\nint Later;\n",
        "\nint First; // ends at </script>\n",
        "\n$using System.Linq;\n/*\n</script>\n*/\nint Later;\n",
        '\nstring page = @"<script>\n</script>\n<style>";\nint Later;\n',
        'string page = "</script><style>";',
        "int Only; // a comment up to the end tag",
    ],
)
@pytest.mark.parametrize("rest", ["", "\n<style></style>\n<script>int Second;</script>"])
def test_an_end_tag_in_a_comment_or_string_does_not_end_the_script(script, rest):
    text = f"{TEMPLATE}<script>{script}</script>{rest}"
    assert get_section_contents(text, "scripts") == [script, *["int Second;"] * bool(rest)]
    assert compile_text(text).diagnostics == []


@pytest.mark.parametrize("style", ["/* </style> */ .a { opacity: 1; }", "/*\n</style>\n*/\n.a { opacity: 1; }\n"])
def test_an_end_tag_in_a_comment_does_not_end_the_style(style):
    assert get_section_contents(f"{TEMPLATE}<style>{style}</style>\n<style></style>", "styles") == [style, ""]


def test_comments_and_an_xml_declaration_may_lie_between_sections():
    text = f'<?xml version="1.0"?>\n// Copyright\n/* two\nlines */\n{TEMPLATE}\ufeff <!-- end -->\n'
    assert compile_text(text).diagnostics == []


@pytest.mark.parametrize(
    "conflict",
    [
        "«<<<<<<< HEAD»\n{0}\n=======\n{0}\n>>>>>>> feature",
        "«<<<<<<< .mine»\n{0}\n||||||| .r1\n=======\n{0}\n>>>>>>> .r2",
        "{0}\n«>>>>>>> 1a2b3c4 (Add a label)»",
        "  «<<<<<<< HEAD»\n{0}\n  =======\n{0}\n  >>>>>>> feature",
        "«<<<<<<<»\n{0}\n=======\n>>>>>>>",
        "«>>>> ORIGINAL //depot/Hud.sharq#1»\n==== THEIRS //depot/Hud.sharq#2\n{0}\n==== YOURS //ws/Hud.sharq\n<<<<",
    ],
)
@pytest.mark.parametrize(
    ("layout", "line"),
    [
        ("<template><Box>\n{}\n</Box></template>", "<Label/>"),
        (TEMPLATE + "<script>/*\n{}\n*/</script>", "comment"),
        (TEMPLATE + "<style>\n{}\n</style>", ".a {}"),
        (TEMPLATE + "\n{}\n", "<style></style>"),
    ],
)
def test_a_merge_conflict_is_one_error_in_any_section(conflict, layout, line):
    assert_reports(layout.format(conflict.format(line)), "SHQ1008")


@pytest.mark.parametrize("row", ["=======", "====================", "==== Score ====", "  >>>>>>> next"])
def test_a_row_of_punctuation_is_label_text(row):
    compiled = compile_text(f"<template><Box><Label>\n{row}\n</Label></Box></template>")
    assert compiled.diagnostics == [] and f'"{row.strip()}"' in compiled.code


def test_sections_are_found_in_any_order_and_letter_case():
    sections = create_component(
        f'<STYLE lang="uss" Scoped></STYLE><style></style><Script></Script>{TEMPLATE.upper()}'
    ).sections
    assert [style.scoped for style in sections.styles] == [True, False]
    assert sections.template and len(sections.scripts) == 1


@pytest.mark.parametrize(
    ("marked", "code"),
    [
        ("«»<script></script>", "SHQ1001"),
        ("«»<template> <!-- later --> </template>", "SHQ1001"),
        (f"{TEMPLATE}«<script>»\n<style></style>", "SHQ1003"),
        (f"{TEMPLATE}«<template>»<Box/></template>", "SHQ1004"),
        (f"{TEMPLATE}<«styel»>.a {{}}</styel>", "SHQ1006"),
        ("<«Box»><template #a><Label/></template></Box></template>", "SHQ1006"),
        (f"{TEMPLATE}\n<«docs»>\nNotes\n</docs>\n<style></style>", "SHQ1006"),
        (f"{TEMPLATE}\n«.a {{ opacity: 1; }}»\n.b {{}}\n<style></style>", "SHQ1007"),
        (f"«using System.Linq;»\n{TEMPLATE}", "SHQ1007"),
        (f"{TEMPLATE}\n<script>\n</script>\n«int Outside;»\n<script>\n</script>", "SHQ1007"),
        (f"{TEMPLATE}\n<style></style>\n«</script>»", "SHQ1102"),
        (f"{TEMPLATE}«/*» note", "SHQ1106"),
        (f"{TEMPLATE}«<!--» note", "SHQ1106"),
        ("<template><Label/><«Button»/></template>", "SHQ1108"),
        ("<template> «h»ello <Box/></template>", "SHQ1108"),
    ],
)
def test_a_file_structure_error_is_located(marked, code):
    assert_reports(marked, code)


@pytest.mark.parametrize("name", ["my-row", "2Fast", "class", "My Row"])
def test_the_file_must_be_named_like_a_class(name):
    assert_reports(f"«»{TEMPLATE}", "SHQ1002", name=name)


def make_nested_template(depth):
    return "<template>" + '<Box v-if="A">' * depth + "</Box>" * depth + "</template>"


def make_branch_chain(count):
    loop = '<Label v-else-if="A" v-for="n in 3"/>'
    return f'<template><Box><Label v-if="A"/>{loop * count}</Box></template>'


def make_wide_template(count):
    return "<template><Box>" + "<Label/>" * (count - 1) + "</Box></template>"


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (make_nested_template, MAX_DEPTH),
        (make_wide_template, MAX_ELEMENTS),
        (make_branch_chain, MAX_BRANCHES_BEFORE_LOOP),
        (lambda count: TEMPLATE + "<style></style>" * (count - 1), MAX_SECTIONS),
    ],
)
def test_a_limit_is_exact(make, limit):
    assert compile_text(make(limit)).code
    assert [diagnostic.code for diagnostic in compile_text(make(limit + 1)).diagnostics] == ["SHQ1005"]


@pytest.mark.parametrize("name", ["Aux", "CON", "nul", "Com1", "LPT9"])
def test_a_windows_device_name_is_an_error_on_every_system(name):
    assert_reports(f"«»{TEMPLATE}", "SHQ1009", name=name)
