"""Unity matches `:root` only in a selector's last compound."""

import re

import pytest

from bridge.sharq.results import GLOBAL_SHEET
from tests.language.support import make_mounted_test, make_source
from tests.sharq.styles.support import compile_block, compile_to_uss
from tests.sharq.support import compile_text


@pytest.mark.parametrize(
    ("source", "scoped", "expected"),
    [
        (":root { .a { top: 0 } }", False, ".R .a"),
        (":root { &:hover > .a { top: 0 } }", True, ".R:hover > .a.S"),
        (".on:ROOT .a { top: 0 }", False, ".on.R .a"),
        (":root :deep(.a) { top: 0 }", True, ".S.R .a"),
        (":global(:root) .a { top: 0 }", True, ".R .a.S"),
        (":deep(.a) { top: 0 }", False, ".R .a"),
        (":deep(.a) { top: 0 }", True, ".S .a"),
        (":root { .dark & { top: 0 } }", False, ".dark :root"),
        (":root:hover { top: 0 }", True, ".S:root:hover"),
    ],
)
def test_root_as_an_ancestor_becomes_a_class(source, scoped, expected):
    assert compile_to_uss(source, scoped) == f"{expected} {{ top: 0; }}"
    assert bool(compile_block(source, scoped)[0].root_class) == (".R" in expected)


def test_csharp_changes_only_when_the_root_class_is_added_or_removed():
    previous = None
    changes = []
    for style in (".a { top: 0 }", ":root .a { top: 0 }", ":root .b { top: 1px }", ".a { top: 0 }"):
        compiled = compile_text(make_source("", style=f"<style>{style}</style>"), previous=previous)
        changes.append(compiled.code is not None)
        previous = compiled.summary
    assert changes == [True, True, False, True]


def test_components_have_distinct_root_classes():
    source = make_source("", style="<style>:deep(.a) { top: 0 }</style>")
    texts = [compile_text(source, name).sheets[GLOBAL_SHEET].text for name in ("One", "Two")]
    assert len({re.match(r"\.[\w-]+", text)[0] for text in texts}) == 2


test_the_class_is_on_the_root_of_the_component_and_of_a_subclass_with_its_sheets = make_mounted_test(
    '<Label class="a"/><Meter/>',
    "",
    """
    foreach (var root in new VisualElement[] { ui, Mount<Derived>() })
    {
        var className = Assets.TextOf(root.styleSheets[0]).Split(' ')[0].Substring(1);
        Sequence(new[] { root }, root.Query(className: className).ToList());
    }
    """,
    style="<style>:root { > .a { top: 0; } }</style>",
    components={"Derived": make_source('<Label class="a"/>', "$extends Demo;")},
)
