"""Shows a document in a browser, from the same tags and rules as its Razor and SCSS."""

import re
from base64 import b64encode
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from lxml import etree, html
from lxml.etree import SubElement

from bridge.diagnostics import Diagnostic, Source
from bridge.sui.analysis import csharp
from bridge.sui.analysis.plan import Plan
from bridge.sui.analysis.project import Library
from bridge.sui.analysis.references import get_bound_variable_id
from bridge.sui.css_values import format_number
from bridge.sui.emit.markup import build_markup
from bridge.sui.emit.rules import Rule
from bridge.sui.emit.sheet import build_sheet
from bridge.sui.emit.tags import Tag
from bridge.sui.parse.geometry import ASPECT_RATIOS, SCREEN_HEIGHT
from bridge.sui.parse.reader import Document
from bridge.sui.render.dotnet_text import UnknownValue
from bridge.sui.render.evaluation import Values, read_value
from bridge.sui.render.static_tree import evaluate_bindings
from bridge.sui.render.user_styles import translate_user_styles
from bridge.sui.reporter import JsonReporter

type ImageData = tuple[str, bytes]
"""A media type and the file's bytes."""

GENERATOR = '<meta name="generator" content="uibridge">'
MAX_PAGE_TAGS = 20_000
MAX_PAGE_DEPTH = 200

# The engine's default styles where they differ from a browser's, then its own rules that match generated panels.
ENGINE_DEFAULTS = """
.screen { position: relative; display: flex; overflow: hidden; }
.screen { color: black; font: 13px sans-serif; pointer-events: none; }
:where(.screen *) {
  display: flex; box-sizing: border-box; border: 0 solid white; min-width: 0; min-height: 0;
  align-content: flex-start; scrollbar-width: none; outline: none;
}
textentry { align-items: center; justify-content: center; white-space: nowrap; overflow: hidden; padding: 10px; }
.button.popupbutton.dropdown { position: relative; > .dropdown_indicator { position: absolute; right: 8px; } }
"""
_PAGE_STYLES = """
body { margin: 16px; display: flex; flex-wrap: wrap; gap: 16px; background: #16181d; }
figure { margin: 0; }
figcaption { margin-bottom: 6px; color: #c9ced6; font: 20px sans-serif; }
.frame { overflow: hidden; background: linear-gradient(#3d5878, #7d93a8 58%, #3f5242 58%, #232e26); }
.screen { transform-origin: 0 0; }
.tooltip { background-color: #000c; border: 1px solid #5555551a; padding: 10px; border-radius: 4px; font-weight: bold; }
/* A label places its text by text-align and align-items alone. */
.screen label { flex-flow: row nowrap !important; }
.screen span { display: block; width: 100%; overflow-x: var(--text-clip, visible); text-overflow: inherit; }
"""
_ENGINE_CLASSES = {"TextEntry": "textentry", "Checkbox": "checkbox", "DropDown": "button popupbutton dropdown"}
_FRAME_HEIGHT = 432
_DEFAULT_ROW_COUNT = 2
_URL = re.compile(r'url\("(.*)"\)')
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class PageTooLarge(Exception):
    """The page exceeds `MAX_PAGE_TAGS` or `MAX_PAGE_DEPTH`. Repeated embedding makes it grow exponentially."""


class PageInputs(NamedTuple):
    library: Library
    documents: Mapping[str, Document]
    """By path, the document and all that it embeds. None has errors."""
    read_image: Callable[[str], ImageData | None]
    user_sheets: Mapping[str, Source]
    """By document path, its `.User.scss` file."""


def render_page(
    document: Document, inputs: PageInputs, samples: Values, diagnostics: list[Diagnostic], reloads: bool = False
) -> str:
    """`samples` replace variables' defaults. With `reloads` the page reloads each second. Raises `PageTooLarge`."""
    page = html.Element("html")
    head, body = SubElement(page, "head"), SubElement(page, "body")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", name="generator", content="uibridge")
    policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
    SubElement(head, "meta", {"http-equiv": "Content-Security-Policy", "content": policy})
    if reloads:
        SubElement(head, "meta", {"http-equiv": "refresh", "content": "1"})
    SubElement(head, "title").text = _replace_non_xml_characters(document.content.name)

    views = _Views(inputs)
    for ratio_width, ratio_height in ASPECT_RATIOS:
        figure = SubElement(body, "figure")
        SubElement(figure, "figcaption").text = f"{ratio_width}:{ratio_height}"
        frame = SubElement(
            figure, "div", _get_box_attributes("frame", _FRAME_HEIGHT * ratio_width / ratio_height, _FRAME_HEIGHT)
        )
        zoom = f" transform: scale({format_number(_FRAME_HEIGHT / SCREEN_HEIGHT, 6)});"
        screen = SubElement(
            frame, "div", _get_box_attributes("screen", SCREEN_HEIGHT * ratio_width / ratio_height, SCREEN_HEIGHT, zoom)
        )
        views.remaining_tag_count = MAX_PAGE_TAGS
        views.add_view(document, samples, screen, 0)
    styles = ENGINE_DEFAULTS + _PAGE_STYLES + views.build_styles(diagnostics)
    SubElement(head, "style").text = _replace_non_xml_characters(styles).replace("<", "\\3c ")
    return html.tostring(page, doctype="<!DOCTYPE html>", encoding="unicode") + "\n"


class _View(NamedTuple):
    """A document with one set of values."""

    view_id: int
    plan: Plan
    root_tag: Tag
    values: Values
    samples: Values


class _Views:
    def __init__(self, inputs: PageInputs) -> None:
        self.remaining_tag_count = 0
        self._inputs = inputs
        # A view's own name may be that of an HTML element, such as Label.
        self._element_names = {path: f"sui-view-{index}" for index, path in enumerate(inputs.documents)}
        self._views: dict[str, _View] = {}
        self._sheets: list[str] = []
        self._images: dict[str, str] = {}

    def add_view(self, document: Document, samples: Values, parent: etree._Element, depth: int) -> etree._Element:
        assert document.root and document.interface
        element_name, key = self._element_names[document.source.path], repr((document.source.path, samples))
        if key not in self._views:
            values, library = _get_defaults(document) | dict(samples), self._inputs.library
            root = evaluate_bindings(document.root, values)
            plan = Plan(document.content, root, library.resolve_shape(document.interface), library, JsonReporter())
            # `:where` keeps the specificity that the sheet has in the game.
            sheet = build_sheet(plan)._replace(selector=f'{element_name}:where([data-view="{len(self._views)}"])')
            self._translate_rule(sheet)
            self._sheets.append(sheet.to_text())
            self._views[key] = _View(len(self._views), plan, build_markup(plan.root, plan), values, samples)
        view = self._views[key]
        element = SubElement(parent, element_name, {"data-view": str(view.view_id)})
        self._add_subtree(view.root_tag, element, view, depth)
        return element

    def build_styles(self, diagnostics: list[Diagnostic]) -> str:
        """Return the page's CSS. Each image is embedded once, as a custom property."""
        user_rules = self._translate_user_sheets(diagnostics)
        images = "".join(
            f'{name}: url("data:{image[0]};base64,{b64encode(image[1]).decode()}");\n'
            for path, name in self._images.items()
            if (image := self._inputs.read_image(path))
        )
        return f":root {{\n{images}}}\n" + "".join(self._sheets) + "".join(rule.to_text() for rule in user_rules)

    def _translate_user_sheets(self, diagnostics: list[Diagnostic]) -> list[Rule]:
        interfaces = [view.plan.interface for view in self._views.values()]
        names = {interface.view_name.lower(): self._element_names[interface.path] for interface in interfaces}
        rules = []
        for path, sheet in self._inputs.user_sheets.items():
            # A sheet applies to its view and the view's descendants.
            scope = f":where({self._element_names[path]}, {self._element_names[path]} *)"
            rules += translate_user_styles(sheet.path, sheet.text, scope, names, self._add_image, diagnostics)
        return rules

    def _add_image(self, path: str) -> str:
        return f"var({self._images.setdefault(path.lstrip('/'), f'--image-{len(self._images)}')}, none)"

    def _translate_rule(self, rule: Rule) -> None:
        declarations = rule.declarations
        if image := _URL.fullmatch(declarations.get("background-image", "")):
            declarations["background-image"] = self._add_image(image[1])
        if "text-overflow" in declarations:
            declarations["--text-clip"] = "clip"
        if "font-family" in declarations:
            declarations["font-family"] += ", sans-serif"
        for nested in rule.nested:
            self._translate_rule(nested)

    def _add_subtree(self, tag: Tag, parent: etree._Element, view: _View, depth: int) -> None:
        self.remaining_tag_count -= 1
        if self.remaining_tag_count < 0 or depth > MAX_PAGE_DEPTH:
            raise PageTooLarge
        if tag.reference_node is None:
            element = _add_tag(tag, parent)
            for child in tag.children:
                self._add_subtree(child, element, view, depth + 1)
            return
        embedding, reference = view.plan.embeddings[tag.reference_node], tag.reference_node.element.sui_reference
        document = self._inputs.documents[embedding.child.path]
        items = view.samples.get(reference.for_each.source_variable_id)
        row_count = len(items) if isinstance(items, list) else _DEFAULT_ROW_COUNT if embedding.repeats else 1
        samples = _get_child_values(reference.props, embedding.child.variables, view.values)
        for _ in range(row_count):
            self.add_view(document, samples, parent, depth + 2).set("class", tag.classes.lower())


def _get_defaults(document: Document) -> dict[str, Any]:
    values = {}
    for variable in document.content.variables:
        type_name = csharp.parse_type(variable.type) or csharp.UNKNOWN
        with suppress(UnknownValue):
            values[variable.id] = read_value(variable.default if csharp.has_literals(type_name) else None, type_name)
    return values


def _get_child_values(props: Mapping[str, Any], variables: tuple[tuple[str, ...], ...], values: Values) -> Values:
    child_values = {}
    for variable_id, _, type_text in variables:
        with suppress(UnknownValue, KeyError):
            source_id, type_name = (
                get_bound_variable_id(props[variable_id]),
                csharp.parse_type(type_text) or csharp.UNKNOWN,
            )
            value = read_value(props[variable_id], type_name) if source_id is None else values[source_id]
            child_values[variable_id] = value
    return child_values


def _add_tag(tag: Tag, parent: etree._Element) -> etree._Element:
    """The input widgets get the classes and the children that the engine gives them."""
    classes = " ".join([tag.classes.lower(), *tag.states, _ENGINE_CLASSES.get(tag.name, "")]).strip()
    if tag.name == "label":
        return _add_label(parent, classes, tag.text)
    element = SubElement(parent, tag.name.lower(), {"class": classes} | ({"style": tag.style} if tag.style else {}))
    if tag.name == "TextEntry":
        _add_label(element, " ".join(["content-label", *tag.states]), tag.text)
    elif tag.name == "Checkbox":
        SubElement(element, "div", {"class": "checkmark"}).text = "✓"
        _add_label(element, "", tag.text)
    elif tag.name == "DropDown":
        _add_label(SubElement(element, "div", {"class": "button-right-column"}), "button-text", tag.text)
        _add_label(element, "dropdown_indicator", "▾")
    return element


def _add_label(parent: etree._Element, classes: str, text: str) -> etree._Element:
    label = SubElement(parent, "label", {"class": classes})
    SubElement(label, "span").text = _replace_non_xml_characters(text)
    return label


def _get_box_attributes(name: str, width: float, height: float, extra_style: str = "") -> dict[str, str]:
    return {"class": name, "style": f"width: {format_number(width)}px; height: {format_number(height)}px;{extra_style}"}


def _replace_non_xml_characters(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", text)
