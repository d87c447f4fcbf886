"""Renders a document as `.sharq` text."""

import re

from bridge.sharq.analysis import literals
from bridge.sharq.names import to_string_literal
from bridge.sharq.styles.urls import to_css_string
from bridge.uxml.model import Document, Node, Prop

CONTENT_REF = "Content"
_INDENT = "  "
_MAX_LINE_LENGTH = 120
_ESCAPES = str.maketrans({"\n": "&#10;", "\r": "&#13;", "\t": "&#9;"})
_ENTITY_START = re.compile(r"&(?=#?\w+;)")
_ATTRIBUTE_ORDER = {"name": 0, "class": 1, "style": 3}


def render_header(path: str) -> str:
    """Return the first line of a component, by which a later conversion detects that `path` is already converted."""
    return f"<!-- Converted from {path.replace('-->', '')} -->\n"


def render_component(document: Document) -> str:
    sections = ["\n".join(["<template>", *_render_node(document.root, _INDENT), "</template>"])]
    members = [
        f"public Prop<{literals.qualify_unity_type(prop.type)}> {prop.name} = new({prop.initializer});"
        for prop in document.props.values()
    ]
    if document.has_content_container:
        members.append(f"public override VisualElement contentContainer => {CONTENT_REF} ?? (VisualElement)this;")
    if members:
        sections.append(
            "\n".join(["<script>", *(_escape_closing_tags(member, "\\u003c") for member in members), "</script>"])
        )
    if imports := "\n".join(f"@import url({to_css_string(url)});" for url in document.imports):
        sections.append("<style>\n" + _escape_closing_tags(imports, "\\3c ") + "\n</style>")
    return render_header(document.path) + "\n\n".join(sections) + "\n"


def render_attribute(name: str, value: str | Prop) -> str:
    if isinstance(value, Prop):
        return f':{name}="{value.name}"'
    if "{{" in value and name[0] != ":" and name not in ("class", "style", "v-slot"):
        name, value = f":{name}", to_string_literal(value)
    # A template accepts "<" and an unambiguous "&" unescaped, which keeps rich text and asset URLs readable.
    is_ambiguous = _ENTITY_START.search(value) or re.search(r"""&["\n\r\t]""", value)
    text = (value.replace("&", "&amp;") if is_ambiguous else value).translate(_ESCAPES)
    if '"' in text and "'" not in text:
        return f"{name}='{text}'"
    return f'{name}="{text.replace('"', "&quot;")}"'


def _escape_closing_tags(text: str, escape: str) -> str:
    """Escape each `</` in `text`, so that a string in a script or style cannot close its section."""
    return text.replace("</", escape + "/")


def _render_node(node: Node, indent: str) -> list[str]:
    tag = node.template.class_name if node.template else node.tag
    attributes = [
        render_attribute(*pair)
        for pair in sorted(node.attributes.items(), key=lambda item: _ATTRIBUTE_ORDER.get(item[0], 2))
    ]
    attributes += [_render_override(prop, value) for prop, value in node.overrides.items()]
    tag_end = ">" if node.children else " />"
    lines = [" ".join([f"{indent}<{tag}", *attributes]) + tag_end]
    if len(lines[0]) > _MAX_LINE_LENGTH and len(attributes) > 1:
        lines = [f"{indent}<{tag}", *(indent + _INDENT * 2 + attribute for attribute in attributes)]
        lines[-1] += tag_end
    for child in node.children:
        lines += (
            [f"{indent}{_INDENT}<!--{child}-->"] if isinstance(child, str) else _render_node(child, indent + _INDENT)
        )
    return [*lines, f"{indent}</{tag}>"] if node.children else lines


def _render_override(prop: Prop, value: str | Prop) -> str:
    if isinstance(value, Prop) or prop.type in literals.PRIMITIVE_TYPES:
        return render_attribute(prop.name, value)
    return render_attribute(f":{prop.name}", literals.convert_literal(prop.type, value) or "")
