"""A generated component under construction."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tests.support.sample_projects.vocabulary import (
    ADJECTIVES,
    NOUNS,
    SENTENCES,
    STATES,
    RandomSource,
    generate_declarations,
)


@dataclass
class Element:
    tag: str
    attrs: dict[str, str | None] = field(default_factory=dict)
    children: list[Element] = field(default_factory=list)
    comment: str = ""

    def count_elements(self) -> int:
        return 1 + sum(child.count_elements() for child in self.children)

    def format_lines(self, depth: int) -> Iterator[str]:
        pad = "  " * depth
        if self.comment:
            yield f"{pad}<!-- {self.comment} -->"
        attrs = [format_attribute(name, value) for name, value in self.attrs.items()]
        opening = " ".join([f"{pad}<{self.tag}", *attrs])
        if len(opening) > 120:
            opening = f"\n{pad}    ".join([f"{pad}<{self.tag}", *attrs])
        if not self.children:
            yield f"{opening} />"
            return
        yield f"{opening}>"
        for child in self.children:
            yield from child.format_lines(depth + 1)
        yield f"{pad}</{self.tag}>"


@dataclass
class Interface:
    """What a parent may use of a component."""

    name: str
    props: list[tuple[str, str]] = field(default_factory=list)  # (C# type, name)
    events: list[str] = field(default_factory=list)
    slots: list[str] = field(default_factory=list)


def format_attribute(name: str, value: str | None) -> str:
    if value is None:
        return name
    return f"{name}='{value}'" if '"' in value else f'{name}="{value}"'


def to_kebab_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


class Component:
    """One component, grown a piece of interface at a time."""

    def __init__(self, rng: RandomSource, name: str, library: Sequence[Interface]) -> None:
        self.rng = rng
        self.library = library
        self.interface = Interface(name)
        self.has_child_components = False
        self.block = to_kebab_case(name)
        self.style_mode = rng.choose_one(("global",) * 11 + ("scoped",) * 7 + ("none",) * 2)
        self.rule_rate = rng.choose_one((0.25, 0.5, 0.8))
        self.one_line_rules = rng.is_chosen(0.3)
        self.taken = {name}
        self.classes: set[str] = set()
        self.flags: list[str] = []
        self.usings: set[str] = set()
        self.types: list[str] = []
        self.fields: list[str] = []
        self.setup: list[str] = []
        self.methods: list[str] = []
        self.rules: list[str] = []
        self.root = Element("ui:VisualElement", {"$MainElement": None, "class": self.block})
        self.add_root_style()

    # Script

    def make_unique_name(self, name: str) -> str:
        candidate, number = name, 1
        while candidate in self.taken:
            number += 1
            candidate = f"{name}{number}"
        self.taken.add(candidate)
        return candidate

    def declare_prop(self, kind: str, name: str, initial: str) -> str:
        """Declare a reactive value in one of its spellings; return its name."""
        name = self.make_unique_name(name)
        wrapped = f"public Prop<{kind}> {name} = new({initial});"
        spelling = self.rng.choose_integer(0, 9)
        if spelling < 3:
            self.fields.append(wrapped)
            return name
        if spelling < 5:
            self.fields.append(f"[CreateProperty]\npublic {kind} {name} = {initial};")
        elif spelling < 7 and kind != "string":
            self.fields.append(f"[CreateProperty(default:{initial})]\n{wrapped}")
        else:
            self.fields.append(f"[CreateProperty]\n{wrapped}")
        self.interface.props.append((kind, name))
        return name

    def declare_flag(self, name: str) -> str:
        value = self.declare_prop("bool", name, self.rng.choose_one(("true", "false"))) + ".Value"
        self.flags.append(value)
        return value

    def choose_flag(self) -> str:
        if self.flags and self.rng.is_chosen(0.7):
            return self.rng.choose_one(self.flags)
        return self.declare_flag(f"Is{self.rng.choose_one(STATES)}")

    def declare_method(self, name: str, *body: str) -> str:
        name = self.make_unique_name(name)
        if len(body) == 1 and self.rng.is_chosen(0.6):
            self.methods.append(f"private void {name}() => {body[0]}")
        else:
            self.methods.append("\n".join([f"private void {name}()", "{", *(f"    {line}" for line in body), "}"]))
        return name

    def declare_event(self, event: str) -> str:
        if event not in self.interface.events:
            self.interface.events.append(event)
        return f'Emit("{event}");'

    # Style

    def add_rule(self, selector: str, role: str, most: int = 4) -> None:
        body = generate_declarations(self.rng, role, most)
        if self.one_line_rules:
            self.rules.append(f"{selector} {{ {' '.join(body)} }}")
        else:
            self.rules.append("\n".join([f"{selector} {{", *(f"    {line}" for line in body), "}"]))

    def add_root_style(self) -> None:
        rng = self.rng
        if rng.is_chosen(0.2):
            self.rules.append(f"/* {self.interface.name}: frame and states */")
        self.add_rule(f".{self.block}", "box", 5)
        if self.style_mode == "scoped":
            for pseudo in rng.choose_several(("hover", "focus", "active", "disabled"), 1, 3):
                self.add_rule(f".{self.block}:{pseudo}", "state", 2)
        states = rng.choose_several(STATES, 0, 2 if self.style_mode == "scoped" else 1)
        modifiers = {f"{self.block}--{state.lower()}": self.declare_flag(f"Is{state}") for state in states}
        if modifiers:
            self.root.attrs[":class"] = self.format_class_map(modifiers)
            self.add_rule(", ".join(f".{name}" for name in modifiers), "state", 3)

    def format_class_map(self, conditions: dict[str, str]) -> str:
        quote = "'" if "'" in "".join(conditions.values()) or self.rng.is_chosen(0.6) else '"'
        return "{ " + ", ".join(f"{quote}{name}{quote}: {test}" for name, test in conditions.items()) + " }"

    def add_modifier_class(self, part: str, state: str, condition: str) -> str:
        name = f"{self.block}__{part}--{state}"
        if self.style_mode == "global" and name not in self.classes:
            self.classes.add(name)
            self.add_rule(f".{name}", "state", 2)
        return self.format_class_map({name: condition})

    # Template

    def create_element(
        self, tag: str, part: str, attrs: dict[str, str | None] | None = None, *children: Element
    ) -> Element:
        """A built-in element; `part` names its class, and may be empty."""
        rng = self.rng
        node = Element(f"ui:{tag}", dict(attrs or {}), list(children))
        if not part:
            return node
        role = "text" if tag in ("Label", "Button") else "box"
        name = node.attrs["class"] = f"{self.block}__{part}"
        if self.style_mode == "global" and name not in self.classes and rng.is_chosen(self.rule_rate):
            self.add_rule(f".{self.block} .{name}" if rng.is_chosen(0.1) else f".{name}", role)
            if tag == "Button" and rng.is_chosen(0.4):
                self.add_rule(f".{name}:hover", "state", 2)
        elif rng.is_chosen(0.06 if self.style_mode == "global" else 0.3):
            node.attrs["style"] = " ".join(generate_declarations(rng, role, 3))
        self.classes.add(name)
        return node

    def create_box(self, part: str, *children: Element) -> Element:
        return self.create_element("VisualElement", part, None, *children)

    def generate_sentence(self) -> str:
        return self.rng.choose_one(SENTENCES).format(
            noun=self.rng.choose_one(NOUNS).lower(), n=self.rng.choose_integer(2, 60)
        )

    def generate_title(self) -> str:
        return f"{self.rng.choose_one(ADJECTIVES)} {self.rng.choose_one(NOUNS)}"

    def render_source(self) -> str:
        methods = list(self.methods)
        if self.setup:
            body = [f"    {line}" for line in self.setup]
            methods.insert(0, "\n".join(["protected override void Created()", "{", *body, "}"]))
        usings = "\n".join(f"$using {name};" for name in sorted(self.usings))
        script = [part for part in (usings, *self.types, "\n".join(self.fields), *methods) if part]
        sections = [
            "\n".join(["<template>", *self.root.format_lines(1), "</template>"]),
            "\n".join(["<script>", "\n\n".join(script), "</script>"]),
        ]
        if self.style_mode != "none":
            opening = "<style scoped>" if self.style_mode == "scoped" else "<style>"
            sections.append("\n".join([opening, *self.rules, "</style>"]))
        return "\n\n".join(sections) + "\n"
