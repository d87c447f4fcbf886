from bridge.diagnostics import Reporter, Source, Span
from bridge.sharq.results import GLOBAL_SHEET, SCOPED_SHEET
from bridge.sharq.styles import StyleBlock, compile_styles, get_scope_class

SOURCE_PATH = "Assets/UI/Hud/Tag.sharq"
SCOPE_CLASS = get_scope_class("Tag")


def compile_block(text, scoped=False, path=SOURCE_PATH, block_name="tag"):
    reporter = Reporter(Source(path, text))
    styles = compile_styles([StyleBlock(Span(0, len(text)), scoped)], "Tag", block_name, reporter)
    return styles, reporter.diagnostics


def compile_to_uss(text, scoped=False, path=SOURCE_PATH):
    """Return the USS of a valid block, on one line, with `S` for the scope class and `R` for the root class."""
    styles, diagnostics = compile_block(text, scoped, path)
    assert [each for each in diagnostics if each.severity == "error"] == []
    return " ".join(
        styles.sheets[SCOPED_SHEET if scoped else GLOBAL_SHEET]
        .text.replace(f"{SCOPE_CLASS}-root", "R")
        .replace(SCOPE_CLASS, "S")
        .split()
    )


def get_diagnostics(text, scoped=False):
    """Return the code, span text and replacement of each diagnostic."""
    source = Source(SOURCE_PATH, text)
    rows = []
    for diagnostic in compile_block(text, scoped)[1]:
        start = source.get_offset(diagnostic.line, diagnostic.column)
        end = source.get_offset(diagnostic.end_line, diagnostic.end_column)
        rows.append((diagnostic.code, text[start:end], diagnostic.replacement))
    return rows
