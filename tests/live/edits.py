"""Generates seeded edits to a template's structure and expressions."""

import re
from random import Random
from typing import NamedTuple

from bridge.sharq.component import Component
from bridge.sharq.parse.markup import Tag
from bridge.sharq.results import Options
from tests.language import random_templates
from tests.live.comparison import ComponentSet
from tests.support.sample_projects import sharq as benchmark_project
from tests.support.toolchain.conda import REPO

_CONTAINERS = ("VisualElement", "Box", "ScrollView", "GroupBox")
_CONDITIONAL_DIRECTIVES = ("v-if", "v-else-if", "v-else")


class _EditTarget(NamedTuple):
    """An element below the root."""

    text: str
    tag: Tag

    @property
    def start(self):
        return self.text.rindex("<", 0, self.tag.start)

    @property
    def markup(self):
        return self.text[self.start : self.tag.end]

    def has_attribute(self, *names):
        return any(name in self.tag.attributes for name in names)

    def replace_element(self, markup):
        return self.text[: self.start] + markup + self.text[self.tag.end :]

    def add_attribute(self, attribute):
        end = self.tag.start + len(self.tag.name)
        return f"{self.text[:end]} {attribute}{self.text[end:]}"

    def replace_value(self, name, transform):
        attribute = self.tag.attributes[name]
        value = transform(self.text[attribute.value_start : attribute.value_end])
        return self.text[: attribute.value_start] + value + self.text[attribute.value_end :]


def _iter_targets(text):
    pending = [Component("Any.sharq", text, Options()).root]
    while pending:
        children = [child for child in pending.pop().children if isinstance(child, Tag)]
        yield from (_EditTarget(text, child) for child in children)
        pending += children


class _EditGenerator:
    def __init__(self, text, random):
        self.text, self.choose = text, random.choice
        self.targets = list(_iter_targets(text))
        script = text.partition("<script>")[2]

        def find_props(type_name):
            wrapped = re.findall(rf"public Prop<{type_name}> (\w+)", script)
            return wrapped + re.findall(rf"\[CreateProperty\]\s+public {type_name} (\w+)", script)

        self.flags, self.numbers, self.strings = find_props("bool"), find_props("int"), find_props("string")
        self.methods = re.findall(r"^(?:private )?void (\w+)\(\)", script, re.MULTILINE)

    def generate_number(self):
        name = self.choose(
            [*(f"{name}.Value" for name in self.numbers), *(f"{name}.Value.Length" for name in self.strings), "2"]
        )
        return self.choose([name, f"{name} * 3 / 2", f"Math.Max({name}, 1)"])

    def generate_condition(self):
        comparisons = [f"{self.generate_number()} % 2 == 0", *(f"{name} != 'a'" for name in self.strings)]
        return self.choose([*self.flags, *(f"!{name}.Value" for name in self.flags), *comparisons])

    def generate_value(self):
        number = self.generate_number()
        choices = [
            number,
            f"{number} | format('{{0:00}}')",
            f"{self.generate_condition()} ? 'on' : 'off'",
            f"'#' + ({number})",
        ]
        return self.choose([*choices, *(f"{name} | upper" for name in self.strings)])

    def generate_handler(self):
        writes = [*(f"{name}.Value++" for name in self.numbers), *(f"{name} = !{name}" for name in self.flags)]
        return self.choose([*self.methods, *(f"() => {name}()" for name in self.methods), *writes, "name += 'x'"])

    def generate_element(self):
        return self.choose(
            [
                f'<Label :text="{self.generate_value()}"/>',
                f"<Label>n: {{{{ {self.generate_value()} }}}}</Label>",
                f'<Button text="New" @click="{self.generate_handler()}"/>',
                f'<Label v-if="{self.generate_condition()}" text="yes" transition="fade"/><Label v-else text="no"/>',
                f'<Label v-for="(n, at) in new[] {{ 1, {self.generate_number()} }}" :key="at" :text="n + at"/>',
                f'<ProgressBar :value="{self.generate_number()}" style="opacity: 0.5"/>',
                *(f'<Toggle v-model="{name}"/>' for name in self.flags[:1]),
                *(f'<TextField v-model="{name}"/>' for name in self.strings[:1]),
            ]
        )

    def iter_edits(self):
        """Yield the source after each edit that is valid for one randomly chosen element."""
        target, other_target = self.choose(self.targets), self.choose(self.targets)
        tag, markup = target.tag, target.markup
        is_slot_content = any(name.startswith("v-slot") for name in tag.attributes)
        has_ref = " ref=" in markup
        if not (target.has_attribute(*_CONDITIONAL_DIRECTIVES) or is_slot_content):
            yield target.replace_element(markup + self.generate_element())
            yield target.replace_element(f'<Box class="added">{markup}</Box>')
            if not has_ref:
                yield target.replace_element("")
                yield target.replace_element(markup + markup)
                yield target.replace_element(f'<Box v-if="{self.generate_condition()}">{markup}</Box>')
        is_next_sibling = other_target.start > tag.end and not self.text[tag.end : other_target.start].strip()
        if (
            is_next_sibling
            and not target.has_attribute(*_CONDITIONAL_DIRECTIVES)
            and not other_target.has_attribute(*_CONDITIONAL_DIRECTIVES)
        ):
            yield self.text[: target.start] + other_target.markup + markup + self.text[other_target.tag.end :]
        for name in ("v-if", "v-else-if", "v-show"):
            if target.has_attribute(name):
                yield target.replace_value(
                    name, lambda value: f"!({value}) || {self.generate_condition().replace("'a'", 'null')}"
                )
        for name, generate in ((":text", self.generate_value), ("@click", self.generate_handler)):
            if target.has_attribute(name) and self.text[tag.attributes[name].value_end] == '"':
                yield target.replace_value(name, lambda _, generate=generate: generate())
        if target.has_attribute("text"):
            yield target.replace_value("text", lambda value: f"{value} é")
        if tag.name in (*_CONTAINERS, "Label", "Button") and not is_slot_content:
            additions = {
                "v-show": self.generate_condition(),
                ":class": f"{{ edited: {self.generate_condition()} }}",
                ":style": f"{{ width: {self.generate_number()} }}",
                ":tooltip": self.generate_number(),
                "@mouseenter": self.generate_handler(),
            }
            yield from (
                target.add_attribute(f'{name}="{value}"')
                for name, value in additions.items()
                if not target.has_attribute(name)
            )


def apply_random_edits(text, seed):
    """Return `text` after one to three edits."""
    random, edited = Random(seed), text
    for _ in range(random.randint(1, 3)):
        generator = _EditGenerator(edited, random)
        candidates = []
        while generator.targets and not candidates:
            candidates = list(generator.iter_edits())
        edited = random.choice(candidates or [edited])
    return edited


def create_benchmark_set(count):
    """Return `count` benchmark components, with one edit to each."""
    sources = {path.stem: text for path, text in benchmark_project.generate_components(count, 0)}
    return ComponentSet(sources, [(name, apply_random_edits(text, name)) for name, text in sources.items()])


def create_example_set(edits_per_component):
    paths = sorted((REPO / "examples" / "unity").rglob("*.sharq"))
    sources = {path.stem: path.read_text(encoding="utf-8") for path in paths}
    edits = [
        (name, apply_random_edits(text, f"{name}{seed}"))
        for name, text in sources.items()
        for seed in range(edits_per_component)
    ]
    return ComponentSet(sources, edits)


def create_random_sets(count):
    """Return sets with `count` edits in total. Each set replaces one random template with two others."""
    return [
        ComponentSet(
            {"Demo": random_templates.generate_template(seed), **random_templates.COMPONENTS},
            [("Demo", random_templates.generate_template(seed + step)) for step in (1, 2)],
            random_templates.SUPPORT,
        )
        for seed in range(0, count * 3 // 2, 3)
    ]
