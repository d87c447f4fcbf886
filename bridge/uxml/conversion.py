"""Converts one UXML file and its templates to components."""

import posixpath
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from bridge.catalogue import uxml as messages
from bridge.diagnostics import Diagnostic, Span, has_errors
from bridge.sharq.analysis import literals
from bridge.sharq.component import Component
from bridge.sharq.data import uitk
from bridge.sharq.names import is_identifier, to_pascal_case
from bridge.sharq.results import Options
from bridge.uxml.compilation import check_components
from bridge.uxml.loading import DocumentLoader
from bridge.uxml.model import AssetProvider, ConversionError, Document
from bridge.uxml.rendering import CONTENT_REF, render_component, render_header


class Conversion(NamedTuple):
    components: dict[str, str]
    """The text of each new file, keyed by class name, with the main component last. Empty after an error."""
    diagnostics: list[Diagnostic]


def convert_uxml(path: str, class_name: str, assets: AssetProvider) -> Conversion:
    loader = DocumentLoader(assets)
    components: dict[str, str] = {}
    try:
        main_document = loader.load_document(path)
        main_document.class_name = class_name
        for document in reversed(_select_new_documents(main_document, loader)):
            components[document.class_name] = render_component(document)
        if loader.linked_sheets.selects_template_container:
            main_document.reporter.add_diagnostic(messages.TEMPLATE_CONTAINER_SELECTOR, Span(0, 0))
        for diagnostic in check_components(components, assets.unity_version):
            if diagnostic.severity == "error":
                main_document.reporter.add_diagnostic(
                    messages.COMPILE_FAILED, Span(0, 0), name=diagnostic.path, reason=diagnostic.message
                )
    except ConversionError:
        pass
    diagnostics = [
        diagnostic for reporter in loader.reporters for diagnostic in reporter.diagnostics
    ] + loader.read_errors
    return Conversion({} if has_errors(diagnostics) else components, diagnostics)


def _select_new_documents(main_document: Document, loader: DocumentLoader) -> list[Document]:
    """Assign a class name to each template. Return the documents that need a new file, dependents first."""
    documents = list(loader.documents.values())
    used_names = {main_document.class_name.lower()}
    used_names |= {node.tag.lower() for document in documents for node in document.elements if node.control is None}
    reused_documents = {
        document
        for document in documents
        if document is not main_document and _assign_class_name(document, used_names, loader.assets)
    }
    required_documents = {main_document}
    new_documents = []
    for document in reversed(documents):
        if document in required_documents and document in reused_documents:
            document.reporter.add_diagnostic(messages.COMPONENT_REUSED, Span(0, 0), name=document.class_name)
        elif document in required_documents:
            new_documents.append(document)
            required_documents |= {node.template for node in document.elements if node.template}
    return new_documents


def generate_class_names(stem: str, *, is_reserved: bool = False) -> Iterator[str]:
    """Yield valid component names for the file name `stem`, best first. `is_reserved` excludes `stem` itself."""
    stem = to_pascal_case(stem)
    if not is_identifier(stem):
        stem = "Template" + "".join(filter(str.isascii, stem))
    if is_reserved or is_reserved_name(stem):
        stem += "View"
    return (stem + str(number) * (number > 1) for number in count(1))


def is_reserved_name(name: str) -> bool:
    """Return whether a class of this name would hide a control, a tag of the language or its own member."""
    return uitk.find_control(name) is not None or name.lower() in ("slot", "template") or name == CONTENT_REF


def _assign_class_name(document: Document, used_names: set[str], assets: AssetProvider) -> bool:
    """Set `document.class_name`. Return True if a component of that name from an earlier conversion is reusable."""
    stem = posixpath.splitext(posixpath.basename(document.path))[0]
    for name in generate_class_names(stem, is_reserved=to_pascal_case(stem) in document.props):
        if name.lower() in used_names:
            continue
        document.class_name = name
        text = assets.find_class_source(name)
        if text is None or _is_compatible_component(text, document):
            break
    used_names.add(name.lower())
    return text is not None


def _is_compatible_component(text: str, document: Document) -> bool:
    if not text.startswith(render_header(document.path)):
        return False
    declared_props = Component(f"{document.class_name}.sharq", text, Options()).interface["props"]
    return all(
        name in declared_props and declared_props[name]["type"] == literals.qualify_unity_type(prop.type)
        for name, prop in document.props.items()
    )
