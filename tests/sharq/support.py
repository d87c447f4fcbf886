"""Compiles sources in memory. In a source, «…» marks where a diagnostic is expected."""

from bridge.diagnostics import Source
from bridge.sharq.compiler import compile_component
from bridge.sharq.component import Component
from bridge.sharq.results import Options

METER = """<template><VisualElement>
<slot name="head"/><slot name="row" :item="Title" :index="1"/></VisualElement></template>
<script>
public Prop<int> MaxValue = new(1);
public Prop<string> Title = new("");
void Go() { Emit("filled", MaxValue.Value); Emit("emptied"); }
</script>"""
SCRIPT = """<script>
public class Quest { public int Id; public string Title; public bool Open; }
public struct Cell { public int Count; }
public Prop<List<Quest>> Quests = new(new List<Quest>());
public Prop<List<Cell>> Cells = new(new List<Cell>());
public Prop<int> Hp = new(1);
public Prop<bool> On = new(true);
public Prop<string> Nick = new("");
Computed<string> Shout;
void Go() { }
void Two(int a, int b) { }
</script>"""


class Library:
    def __init__(self, **sources):
        self.components = {name: create_component(text, name) for name, text in sources.items()}

    def find_interface(self, name):
        return self.components[name].interface if name in self.components else None

    def find_similar_names(self, name):
        return self.components


def create_component(text, name="Case", **options):
    return Component(f"Assets/SusUI/{name}.sharq", text, Options(**options))


def compile_text(text, name="Case", library=None, previous=None, **options):
    return compile_component(create_component(text, name, **options), library or Library(Meter=METER), previous)


def wrap_in_template(markup):
    return f"<template>\n  <VisualElement>\n    {markup}\n  </VisualElement>\n</template>\n{SCRIPT}\n"


def strip_markers(marked):
    """Return `marked` without its markers, and the (line, column, end line, end column) of each marked range."""
    text, *pieces = marked.split("«")
    offsets = []
    for piece in pieces:
        marked_text, after = piece.split("»")
        offsets.append((len(text), len(text) + len(marked_text)))
        text += marked_text + after
    source = Source("", text)
    return text, [(*source.get_position(start), *source.get_position(end)) for start, end in offsets]


def assert_reports(marked, *codes, replacement=None, **options):
    text, expected_ranges = strip_markers(marked)
    compiled = compile_text(text, **options)
    actual = [
        (diagnostic.code, (diagnostic.line, diagnostic.column, diagnostic.end_line, diagnostic.end_column))
        for diagnostic in compiled.diagnostics
    ]
    assert actual == list(zip(codes, expected_ranges, strict=True)), [
        str(diagnostic) for diagnostic in compiled.diagnostics
    ]
    if replacement:
        assert compiled.diagnostics[0].replacement == replacement
    if any(diagnostic.severity == "error" for diagnostic in compiled.diagnostics):
        assert compiled.code is None and compiled.summary is None
    return compiled
