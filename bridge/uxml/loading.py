"""Loads a UXML file and its templates as documents, and reports whatever is not converted."""

import posixpath

from lxml import etree

from bridge.catalogue import uxml as messages
from bridge.diagnostics import Diagnostic, Message, Reporter, Source
from bridge.sharq.data import uitk
from bridge.sharq.names import DOTTED_NAME
from bridge.sharq.styles.urls import is_relative
from bridge.uxml.attributes import (
    UnsupportedAttributeError,
    combine_value_parts,
    convert_attribute_name,
    find_rejected_attributes,
)
from bridge.uxml.model import MAX_QUOTED_LENGTH, AssetProvider, ConversionError, Document, Node
from bridge.uxml.overrides import OverrideResolver
from bridge.uxml.parsing import Element, UxmlTree, get_local_name
from bridge.uxml.rendering import CONTENT_REF
from bridge.uxml.styles import LinkedSheets, convert_inline_style

MAX_TEMPLATES = 200
MAX_TEMPLATE_DEPTH = 20

_EDITOR_NAMESPACE = "UnityEditor"
_EDITOR_ONLY_ATTRIBUTES = ("editor-extension-mode", "noNamespaceSchemaLocation", "xsi", "engine", "editor")
_UXML_OBJECT_TAGS = ("Bindings", "Columns", "SortColumnDescriptions")


class DocumentLoader:
    """Holds the state of one conversion. `documents` lists each template before its dependents."""

    def __init__(self, assets: AssetProvider) -> None:
        self.assets = assets
        self.documents: dict[str, Document] = {}
        self.reporters: list[Reporter] = []
        self.read_errors: list[Diagnostic] = []
        self.loading_paths: list[str] = []
        self.linked_sheets = LinkedSheets(assets)
        self.overrides = OverrideResolver()

    def load_document(self, path: str) -> Document:
        """Raises `ConversionError`."""
        if path not in self.documents:
            text = self.assets.read_text(path)
            if isinstance(text, Diagnostic):
                self.read_errors.append(text)
                raise ConversionError
            self.reporters.append(reporter := Reporter(Source(path, text)))
            self.loading_paths.append(path)
            self.documents[path] = _DocumentReader(self, reporter).read_document()
            self.loading_paths.pop()
        return self.documents[path]


class _DocumentReader:
    def __init__(self, loader: DocumentLoader, reporter: Reporter) -> None:
        self.loader = loader
        self.assets = loader.assets
        self.reporter = reporter
        self.tree = UxmlTree(reporter)
        self.document = Document(reporter, _create_visual_element())
        self.templates: dict[str, Document] = {}

    def read_document(self) -> Document:
        root = self.tree.root
        # Templates first, so that their depth is not added to that of the elements.
        used_templates = {instance.get("template") for instance in root.iter("{*}Instance")}
        for element in root.iter("{*}Template"):
            name = element.get("name") or posixpath.splitext(posixpath.basename(element.get("path", "")))[0]
            if name in used_templates and (path := self._find_linked_file(element, ".uxml")):
                self.templates[name] = self._load_template(element, path)
        for name, value in root.items():
            if name == "class":
                self.document.root.attributes[name] = value
            elif name not in _EDITOR_ONLY_ATTRIBUTES and not name.startswith("{"):
                self._report_attribute(root, name, messages.ATTRIBUTE_ON_ROOT)
        self._read_children(root, self.document.root)
        return self.document

    def _find_linked_file(self, element: Element, suffix: str) -> str | None:
        url, resource = _get_url(element), element.get("path", "")
        if url:
            path = self.assets.find_asset(url, self.document.path, suffix)
        else:
            path = self.assets.find_resource(resource, suffix)
        if path is None:
            span = self.tree.get_span(element, "src" if url else "path")
            self.reporter.add_diagnostic(
                messages.ASSET_NOT_FOUND, span, path=(url or resource).partition("?")[0] or url
            )
        return path

    def _load_template(self, element: Element, path: str) -> Document:
        loader = self.loader
        if path in loader.loading_paths:
            self.reporter.add_diagnostic(messages.TEMPLATE_CYCLE, self.tree.get_span(element), path=path)
        elif len(loader.loading_paths) > MAX_TEMPLATE_DEPTH or len(loader.reporters) > MAX_TEMPLATES:
            span = self.tree.get_span(element)
            self.reporter.add_diagnostic(
                messages.TOO_MANY_TEMPLATES, span, max_count=MAX_TEMPLATES, max_depth=MAX_TEMPLATE_DEPTH
            )
        else:
            return loader.load_document(path)
        raise ConversionError

    def _read_children(self, element: Element, node: Node) -> None:
        if any((text or "").strip() for text in [element.text, *(child.tail for child in element)]):
            self._report_element(element, messages.TEXT_CONTENT)
        for child in element:
            if isinstance(child, etree._Comment):
                node.children.append(child.text or "")
            elif not isinstance(child.tag, str) or (name := get_local_name(child)) == "Template":
                continue
            elif name == "Style":
                self._link_sheet(child)
            elif name == "AttributeOverrides":
                self._apply_overrides(child, node)
            elif node.control and not node.control.takes_children and name not in _UXML_OBJECT_TAGS:
                self._report_element(child, messages.CHILD_NOT_ALLOWED, parent=node.tag)
            elif child_node := self._create_node(child):
                node.children.append(child_node)
                self.document.elements.append(child_node)
                self._read_attributes(child, child_node, node)
                self._read_children(child, child_node)
                if slot := child.get("slot-name"):
                    child_node.children.append(Node("slot", None, {"name": slot}))

    def _create_node(self, element: Element) -> Node | None:
        name, namespace = get_local_name(element), etree.QName(element).namespace or ""
        full_name = f"{namespace}.{name}".lstrip(".")
        namespace, _, name = full_name.replace(".Experimental.UIElements", ".UIElements").rpartition(".")
        is_editor_type = namespace.partition(".")[0] == _EDITOR_NAMESPACE
        is_unity_type = is_editor_type or namespace in (uitk.NAMESPACE, "")
        control = uitk.find_control(name) if is_unity_type else None
        if control and control.name == name and control.creatable:
            return Node(name, control)
        if is_unity_type and name == "Instance":
            if template := self.templates.get(element.get("template", "")):
                return Node("", uitk.get_control("VisualElement"), template=template, replaced_tag=name)
            message = messages.MISSING_TEMPLATE
        elif is_editor_type:
            message = messages.EDITOR_CONTROL
        elif name in _UXML_OBJECT_TAGS or namespace == uitk.NAMESPACE or (not namespace and not name[:1].isupper()):
            self._report_element(element, messages.UXML_OBJECT)
            return None
        elif DOTTED_NAME.fullmatch(full_name):
            return Node(full_name, None)
        else:
            message = messages.INVALID_TYPE_NAME
        self.reporter.add_diagnostic(message, self.tree.get_span(element), name=name, type_name=full_name)
        return _create_visual_element(replaced_tag=name)

    def _read_attributes(self, element: Element, node: Node, parent: Node) -> None:
        source_names = {}
        attributes, value_source_name = combine_value_parts(node, dict(element.items()))
        for name, value in attributes.items():
            if name == "slot-name" or (name == "template" and get_local_name(element) == "Instance"):
                continue
            if name in ("content-container", "contentContainer"):
                if not self.document.has_content_container:
                    node.attributes["ref"] = CONTENT_REF
                self.document.has_content_container = True
            elif name == "slot" and parent.template:
                node.attributes["v-slot"] = value
            elif name in ("name", "class", "style"):
                if converted := self._convert_style(element, value) if name == "style" else value:
                    node.attributes[name] = " ".join(converted.split()) if name == "class" else converted
            else:
                try:
                    converted = convert_attribute_name(node, name.rpartition("}")[2], value)
                    node.attributes[converted] = value
                    source_names[converted] = value_source_name if name == "value" else name
                except UnsupportedAttributeError as error:
                    self._report_attribute(element, name, error.message, **error.details)
        # Removing one attribute can invalidate another: for example, an EnumField's `value` requires its `type`.
        while rejected := find_rejected_attributes(node, list(source_names), self.assets.unity_version):
            for name, reason in rejected.items():
                self._report_attribute(element, source_names.pop(name), messages.ATTRIBUTE_REJECTED, reason=reason)
                del node.attributes[name]

    def _convert_style(self, element: Element, style: str) -> str:
        return convert_inline_style(style, self.assets, self.reporter, self.tree.get_span(element, "style"))

    def _link_sheet(self, element: Element) -> None:
        path, url = self._find_linked_file(element, ".uss"), _get_url(element)
        if path:
            for read_error in self.loader.linked_sheets.add_sheet(path):
                span = self.tree.get_span(element)
                self.reporter.add_diagnostic(
                    messages.SHEET_UNREADABLE, span, path=read_error.path, reason=read_error.message
                )
            url = url or posixpath.relpath(f"/{path}", posixpath.dirname(f"/{self.document.path}"))
        if not url:
            return
        relocated_url = self.assets.relocate_url(url, self.document.path) if is_relative(url) else url
        if relocated_url is None:
            self._report_element(element, messages.SHEET_ON_OTHER_DRIVE)
            return
        self.document.imports.append(relocated_url)
        if element.getparent() is not self.tree.root:
            self.reporter.add_diagnostic(messages.SHEET_SCOPE_WIDENED, self.tree.get_span(element))

    def _apply_overrides(self, element: Element, instance: Node) -> None:
        if instance.template is None:
            self._report_element(element, messages.OVERRIDE_WITHOUT_TEMPLATE)
            return
        for name, value in element.items():
            try:
                if name != "element-name":
                    target = element.get("element-name", "")
                    self.loader.overrides.apply_override(instance, instance.template, target, name, value)
            except UnsupportedAttributeError as error:
                self._report_attribute(element, name, error.message, **error.details)

    def _report_attribute(self, element: Element, name: str, message: Message, /, **details: str) -> None:
        value = element.get(name, "")[:MAX_QUOTED_LENGTH]
        self.reporter.add_diagnostic(message, self.tree.get_span(element, name), name=name, value=value, **details)

    def _report_element(self, element: Element, message: Message, /, **details: str) -> None:
        self.reporter.add_diagnostic(message, self.tree.get_span(element), name=get_local_name(element), **details)


def _get_url(element: Element) -> str:
    """Unity resolves `src` as a URI, where a backslash separates directories."""
    return element.get("src", "").replace("\\", "/")


def _create_visual_element(replaced_tag: str = "") -> Node:
    return Node("VisualElement", uitk.get_control("VisualElement"), replaced_tag=replaced_tag)
