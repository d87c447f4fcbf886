"""Scenario builders, and the components and types that many scenarios share."""

import re
import textwrap

from tests.support.unity.scenarios import Scenario, create_scenario_test


def make_source(content, script="", root="", style=""):
    """Return a source file. `content` goes inside the root element, and `root` holds that element's attributes."""
    template = f"<template><VisualElement {root}>{content}</VisualElement></template>"
    return f"{template}\n<script>\n{textwrap.dedent(script)}\n</script>\n{style}"


SHARED_COMPONENTS = {
    "Meter": make_source(
        '<Label :text="Amount"/><Button text="+" @click="Raise"/>',
        """
        public Prop<int> Amount = new(0);
        public Prop<int> MaxValue = new(10);
        public Prop<bool> Striped = new(false);
        public Prop<string> Text = new("");
        void Raise() { Emit<int>("raise", Amount.Value + 1); Emit("touch"); }
        """,
    ),
    "Card": make_source('<slot name="head"><Label text="untitled"/></slot><slot/><Label text="end"/>'),
}

_QUEST = """
public class Quest
{
    public string Id, Title;
    public bool Open = true;
    public List<string> Steps = new List<string>();

    /// <summary>A quest for each letter, whose title is that letter.</summary>
    public static List<Quest> Many(string letters) =>
        letters.Select(letter => new Quest { Id = $"{letter}", Title = $"{letter}" }).ToList();
}
"""


def _build_scenario_arguments(content, script, steps, root="", style="", components=None, support="", **options):
    source = make_source(content, script, root, style)
    all_text = " ".join([source, steps, *(components or {}).values()])
    used_components = {name: text for name, text in SHARED_COMPONENTS.items() if re.search(rf"\b{name}\b", all_text)}
    steps = f"var ui = Mount<Demo>(); {textwrap.dedent(steps).strip()}"
    return {"source": source, "steps": steps, "components": used_components | (components or {})} | {
        "support": support + _QUEST * ("Quest" in all_text),
        **options,
    }


def make_mounted_test(content, script, steps, **options):
    """Return a test whose `steps` start with the component mounted as `ui`."""
    return create_scenario_test(**_build_scenario_arguments(content, script, steps, **options))


def make_mounted_scenario(content, script, steps, **options):
    """Return a `Scenario` for `scenarios`, whose `steps` start with the component mounted as `ui`."""
    return Scenario(**_build_scenario_arguments(content, script, steps, **options))
