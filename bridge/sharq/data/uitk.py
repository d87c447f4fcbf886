"""The tables of UI Toolkit's elements, attributes, enums and events."""

import os
from functools import cache
from typing import Any, NamedTuple

import orjson

from bridge.sharq.data.unity_versions import Availability, load_availability
from bridge.sharq.names import normalize_name

NAMESPACE = "UnityEngine.UIElements"

# HTML attribute names, each with the equivalent normalized UXML attribute.
_HTML_ATTRIBUTES = {
    "placeholder": "placeholdertext",
    "src": "source",
    "min": "lowvalue",
    "max": "highvalue",
    "disabled": "enabled",
}


class Setting(NamedTuple):
    """An attribute of UXML, or a property that C# can set."""

    name: str
    member: str
    """A dotted path from the element."""
    type: str
    settable: bool
    in_uxml: bool


class Control(NamedTuple):
    name: str
    creatable: bool
    takes_children: bool
    is_text: bool
    """Whether it is a TextElement."""
    value_type: str | None
    """T of its `INotifyValueChanged<T>`."""
    settings: dict[str, Setting]
    """By normalized name, inherited ones included."""
    events: dict[str, tuple[str, str]]
    """Its C# events by normalized name, as (member, delegate type)."""
    availability: dict[str, Availability]
    """By C# name, the properties and events that some Unity 6 release lacks."""


class Enum(NamedTuple):
    full_name: str
    members: list[str]
    flags: bool


@cache
def _load_table() -> dict[str, Any]:
    with open(os.path.join(os.path.dirname(__file__), "uitk-elements.json"), "rb") as file:
        data: dict[str, Any] = orjson.loads(file.read())
    return data


@cache
def get_control_names() -> dict[str, str]:
    """Each element's name, by its normalized name."""
    return {normalize_name(name): name for name in _load_table()["elements"]}


def find_control(name: str) -> Control | None:
    exact_name = get_control_names().get(normalize_name(name))
    return get_control(exact_name) if exact_name else None


@cache
def get_control(name: str) -> Control:
    elements = _load_table()["elements"]
    definition = elements[name]
    ancestry = [name]
    while (base := elements[ancestry[-1]]["base"].partition("<")[0]) in elements:
        ancestry.append(base)
    value_type = definition.get("valueType")
    settings: dict[str, Setting] = {}
    events: dict[str, tuple[str, str]] = {}
    for ancestor in reversed(ancestry):
        entry = elements[ancestor]
        for member, type_name in entry.get("properties", {}).items():
            if not type_name.endswith("(read-only)"):
                for parameter in entry.get("typeParameters", ()):
                    type_name = (
                        value_type if type_name == parameter else type_name.replace(f"<{parameter},", f"<{value_type},")
                    )
                settings[member.lower()] = Setting(member, member, type_name, True, False)
        events |= {member.lower(): (member, type_name) for member, type_name in entry.get("events", {}).items()}
    for attribute, entry in (elements["VisualElement"]["attributes"] | definition["attributes"]).items():
        setting = Setting(attribute, entry["property"] or "", entry["type"], entry.get("publicSetter", True), True)
        settings[normalize_name(attribute)] = setting
        if setting.member.lower() in settings:
            settings[setting.member.lower()] = setting
    settings |= {
        alias: settings[canonical_name]
        for alias, canonical_name in _HTML_ATTRIBUTES.items()
        if canonical_name in settings
    }
    if value_type == "bool":
        settings["checked"] = settings["value"]
    creatable = (
        "()" in definition["constructors"] and not definition.get("abstract") and "typeParameters" not in definition
    )
    takes_children = definition.get("contentContainer") != "null"
    availability = {
        qualified_name.partition(".")[2]: versions
        for qualified_name, versions in load_availability("members").items()
        if qualified_name.partition(".")[0] in ancestry
    }
    is_text = "TextElement" in ancestry
    return Control(name, creatable, takes_children, is_text, value_type, settings, events, availability)


def find_enum(name: str) -> Enum | None:
    entry = _load_table()["enums"].get(name)
    if entry is None:
        return None
    full_name = ".".join(filter(None, (entry["namespace"], entry.get("nestedIn"), name)))
    return Enum(full_name, entry["members"], entry.get("flags", False))


@cache
def get_event_types() -> dict[str, str]:
    """Each event's C# type, by its name in a template: `keydown` for KeyDownEvent."""
    return {
        name.removesuffix("Event").lower(): f"{entry['namespace']}.{name}" if "namespace" in entry else name
        for name, entry in _load_table()["events"].items()
    }


@cache
def get_event_class_names() -> frozenset[str]:
    """The simple name of each event and of its base class."""
    events = _load_table()["events"]
    return frozenset([*events, *map(get_event_base_class, events)])


def get_event_base_class(event_type: str) -> str:
    """Return the base class of `event_type`, such as `PointerEventBase`."""
    base: str = _load_table()["events"][event_type.partition("<")[0].rpartition(".")[2]]["base"]
    return base.partition("<")[0]


@cache
def get_inherited_members() -> frozenset[str]:
    """Return the names that every component inherits from Unity, which a script's field may hide."""
    methods = """Add AddToClassList Blur BringToFront Children ClassListContains Clear ClearClassList Contains
        ContainsPoint ElementAt EnableInClassList Focus GetClasses IndexOf Insert MarkDirtyRepaint Overlaps PlaceBehind
        PlaceInFront Remove RemoveAt RemoveFromClassList RemoveFromHierarchy SendEvent SendToBack SetEnabled Sort
        ToggleInClassList delegatesFocus focusable tabIndex transform"""
    return frozenset([*_load_table()["elements"]["VisualElement"]["properties"], *methods.split()])
