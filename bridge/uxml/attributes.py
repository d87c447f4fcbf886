"""Determines which attributes of an element can be converted. The compiler validates each one."""

from bridge.catalogue import template as compiler_messages
from bridge.catalogue import uxml as messages
from bridge.diagnostics import Message
from bridge.sharq.analysis.attributes import READERS, is_ignored
from bridge.sharq.data import uitk
from bridge.sharq.data.unity_versions import UnityVersion
from bridge.sharq.names import normalize_name
from bridge.uxml.compilation import check_components
from bridge.uxml.model import Node
from bridge.uxml.rendering import render_attribute

# Unity still reads these, and UI Builder wrote them before Unity 6.
_LEGACY_NAMES = {
    "itemheight": "fixed-item-height",
    "selectwordbydoubleclick": "double-click-selects-word",
    "selectlinebytripleclick": "triple-click-selects-line",
}
# The attributes that Unity combines into a field's `value`, in the order of its parts.
_VALUE_PARTS = {
    "TextField": ("text",),
    "MinMaxSlider": ("min-value", "max-value"),
    **dict.fromkeys(["Vector2Field", "Vector2IntField"], ("x", "y")),
    **dict.fromkeys(["Vector3Field", "Vector3IntField"], ("x", "y", "z")),
    "Vector4Field": ("x", "y", "z", "w"),
    **dict.fromkeys(["RectField", "RectIntField"], ("x", "y", "w", "h")),
    "BoundsField": ("cx", "cy", "cz", "ex", "ey", "ez"),
    "BoundsIntField": ("px", "py", "pz", "sx", "sy", "sz"),
}


class UnsupportedAttributeError(Exception):
    """An attribute cannot be converted. The caller adds the attribute's `name` and `value` to `details`."""

    def __init__(self, message: Message, /, **details: str) -> None:
        super().__init__(message.code)
        self.message, self.details = message, details


def combine_value_parts(node: Node, attributes: dict[str, str]) -> tuple[dict[str, str], str]:
    """Return `attributes` with any legacy parts merged into `value`, and the name of its first source attribute.

    As in Unity, the parts replace a `value` attribute, and a missing part is 0.
    """
    parts = _VALUE_PARTS.get(node.tag, ()) if node.control else ()
    first_part = next((name for name in attributes if name in parts), None)
    if first_part is None:
        return attributes, "value"
    other_attributes = {name: value for name, value in attributes.items() if name not in parts}
    return other_attributes | {"value": ",".join(attributes.get(part, "0") for part in parts)}, first_part


def convert_attribute_name(node: Node, name: str, value: str) -> str:
    """Return the name of the attribute in a template. Raises `UnsupportedAttributeError`."""
    if name == "data-source":
        raise UnsupportedAttributeError(messages.ATTRIBUTE_IS_DATA_SOURCE)
    if node.control is None:
        if name in READERS or is_ignored(name):
            raise UnsupportedAttributeError(messages.ATTRIBUTE_IS_DIRECTIVE)
        if value.startswith("project://"):
            raise UnsupportedAttributeError(messages.ATTRIBUTE_IS_ASSET)
        # On a user-defined type, an attribute is set by the name of its C# member.
        inherited = uitk.get_control("VisualElement").settings.get(normalize_name(name))
        return (
            inherited.member
            if inherited and normalize_name(inherited.name) != normalize_name(inherited.member)
            else name
        )
    setting_key = normalize_name(name)
    if setting_key not in node.control.settings:
        setting_key = normalize_name(_LEGACY_NAMES.get(setting_key, name))
    setting = node.control.settings.get(setting_key)
    if not setting or not setting.in_uxml or normalize_name(setting.name) != setting_key:
        if not node.replaced_tag:
            raise UnsupportedAttributeError(messages.ATTRIBUTE_UNKNOWN, control=node.control.name)
        if node.template:
            raise UnsupportedAttributeError(messages.ATTRIBUTE_UNKNOWN_ON_COMPONENT, tag=node.replaced_tag)
        raise UnsupportedAttributeError(messages.ATTRIBUTE_UNKNOWN_ON_PLACEHOLDER, tag=node.replaced_tag)
    return setting.name


def find_rejected_attributes(node: Node, names: list[str], unity_version: UnityVersion | None) -> dict[str, str]:
    """Return the compiler's message for each attribute in `names` that it rejects, keyed by name."""
    if not names or not node.control:
        return {}
    lines = "\n".join(render_attribute(name, node.attributes[name]) for name in names)
    text = f"<template><VisualElement><{node.control.name}\n{lines}\n/></VisualElement></template>"
    names_by_line = dict(enumerate(names, 2))
    return {
        names_by_line[diagnostic.line]: diagnostic.message
        for diagnostic in check_components({"Probe": text}, unity_version)
        if diagnostic.line in names_by_line
        and (diagnostic.severity == "error" or diagnostic.code == compiler_messages.ATTRIBUTE_WITHOUT_EFFECT.code)
    }
