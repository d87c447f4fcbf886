"""The classes and variables that style sheets declare."""

import re
from contextlib import suppress
from functools import cache, partial

from bridge.diagnostics import Reporter, Source, Span
from bridge.install.contents import get_shipped_directory
from bridge.lsp.entries import Entry, Kind, SourceLocation
from bridge.projects.paths import to_absolute_path
from bridge.projects.reading import read_text
from bridge.sharq.analysis.variants import get_block_name
from bridge.sharq.component import Component
from bridge.sharq.styles.flatten import Flattener, SelectorLimitError
from bridge.sharq.styles.outline import Statement, read_outline

_CLASS = re.compile(r"\.([\w-]+)")
_MAX_RULES_IN_HOVER = 5


class StyleIndex(Flattener):
    """Records declarations while the compiler flattens rules, so that `&--on` is indexed by its full name."""

    def __init__(self, path: str, source: Source, blocks: list[Span], block: str) -> None:
        super().__init__(Reporter(source), block)
        self._path, self._source = path, source
        self._classes: dict[str, list[Statement]] = {}
        self._variables: dict[str, list[Statement]] = {}
        with suppress(SelectorLimitError):
            for span in blocks:
                self.flatten_block(read_outline(source.text, *span)[0], None)
        for variant in self.variants.values():
            header = Statement(source.text[slice(*variant.span)], variant.span.start, None)
            for value in variant.values:
                self._classes.setdefault(value.class_name, []).append(header)

    def resolve_selectors(self, rule: Statement, parents: list[str]) -> tuple[list[str], str]:
        selectors, output = super().resolve_selectors(rule, parents)
        inherited = set(_CLASS.findall(" ".join(parents))).difference(_CLASS.findall(rule.text))
        for name in dict.fromkeys(_CLASS.findall(" ".join(selectors))):
            if name not in inherited:
                self._classes.setdefault(name, []).append(rule)
        for statement in rule.body or ():
            if statement.text.startswith("--"):
                self._variables.setdefault(statement.text.partition(":")[0].rstrip(), []).append(statement)
        return selectors, output

    def get_class_entries(self) -> list[Entry]:
        return [
            Entry(
                name,
                Kind.Reference,
                find_definitions=partial(self._get_locations, rules),
                get_hover_text=partial(_format_rules, rules),
            )
            for name, rules in self._classes.items()
        ]

    def get_variable_entries(self) -> list[Entry]:
        return [
            Entry(
                name, Kind.Variable, declarations[0].text, find_definitions=partial(self._get_locations, declarations)
            )
            for name, declarations in self._variables.items()
        ]

    def _get_locations(self, statements: list[Statement]) -> list[SourceLocation]:
        return [
            SourceLocation(self._path, self._source, Span(start, start + len(text))) for text, start, _ in statements
        ]


def _format_rules(rules: list[Statement]) -> str:
    lines = []
    for text, _, body in rules[:_MAX_RULES_IN_HOVER]:
        declarations = [f"  {statement.text};" for statement in body or () if statement.body is None]
        lines += [text] if body is None else [f"{text} {{", *declarations, "}"]
    return "\n".join(["```css", *lines, "```"])


def build_style_index(path: str, component: Component) -> StyleIndex:
    block = get_block_name(component.root, component.name) if component.root else component.name
    return StyleIndex(path, component.source, [section.content for section in component.sections.styles], block)


@cache
def load_base_style_indexes() -> list[StyleIndex]:
    """Index the base style sheets, which apply to every mounted component."""
    paths = sorted(
        map(to_absolute_path, (get_shipped_directory("unity-package") / "Runtime/Resources/SusRuntime").glob("*.uss"))
    )
    sources = [Source(path, read_text(path, path)) for path in paths]
    return [StyleIndex(source.path, source, [Span(0, len(source.text))], "") for source in sources]


def collect_class_entries(component_index: StyleIndex) -> list[Entry]:
    return [entry for index in (component_index, *load_base_style_indexes()) for entry in index.get_class_entries()]


def collect_variable_entries(component_index: StyleIndex) -> list[Entry]:
    return [entry for index in (component_index, *load_base_style_indexes()) for entry in index.get_variable_entries()]
