"""Incremental compilation from the summary of the previous compile."""

import re

import pytest

from tests.sharq.support import METER, Library, compile_text

TEMPLATE = '<template><Box class="a"><Meter max-value="2"/><Label toltip="x"/></Box></template>\n'
SCRIPT = '<script>public Prop<string> Tone = new("");</script>\n'
STYLE = "<style>.a { color: red; }</style>\n"
SOURCE = TEMPLATE + SCRIPT + STYLE


def strip_line_directives(compiled):
    return re.sub(r"\n#line \d+", "", compiled.code)


def compile_edit(before, after, library=None):
    return compile_text(after, library=library, previous=compile_text(before).summary)


def test_a_style_edit_produces_the_sheets_and_warnings_of_a_full_compile_but_no_code():
    edited = SOURCE.replace("red", "blue")
    incremental, full = compile_edit(SOURCE, edited), compile_text(edited)
    assert incremental.code is None and incremental.diagnostics
    assert incremental == full._replace(code=None)


def test_warnings_move_with_their_lines():
    before, after = STYLE + TEMPLATE + SCRIPT, STYLE.replace("{", "{\n\n") + TEMPLATE + SCRIPT
    compiled = compile_edit(before, after)
    assert compiled.diagnostics == compile_text(after).diagnostics
    assert strip_line_directives(compiled) == strip_line_directives(compile_text(before))


@pytest.mark.parametrize(
    ("old", "new"),
    [("<style>", "<style scoped>"), (".a {", "@variants tone { warm { opacity: 1; } } .a {"), ('"2"', '"3"')],
)
def test_an_edit_that_affects_the_class_regenerates_its_code(old, new):
    compiled = compile_edit(SOURCE, SOURCE.replace(old, new))
    assert compiled.code and strip_line_directives(compiled) != strip_line_directives(compile_text(SOURCE))


def test_an_interface_change_recompiles_a_dependent():
    library = Library(Meter=METER.replace("Prop<int> MaxValue = new(1)", "Prop<float> MaxValue = new(1)"))
    assert compile_edit(SOURCE, SOURCE, library).code not in (None, compile_text(SOURCE).code)


def test_a_style_error_produces_no_output():
    compiled = compile_edit(SOURCE, SOURCE.replace("red", "2em"))
    assert (compiled.summary, compiled.code, compiled.sheets) == (None, None, {})
