"""Parses a `.sui` file as leniently as the engine does, and runs the checks that need no other document."""

import re
from functools import cached_property
from typing import Any

import orjson

from bridge.catalogue import sui as messages
from bridge.diagnostics import Diagnostic, Message, Reporter, Source, Span
from bridge.schema.values import JsonPath
from bridge.sui.names import to_pascal_case
from bridge.sui.parse.checks import check_content, check_element
from bridge.sui.parse.geometry import get_required_size
from bridge.sui.parse.locate import Locator
from bridge.sui.parse.model import NEWEST_VERSION, Content
from bridge.sui.parse.tree import Node, build_tree
from bridge.sui.parse.unknown_keys import check_unknown_keys
from bridge.sui.reporter import JsonReporter, describe_json
from bridge.sui.results import Interface, Shape

MAX_CHARACTERS = 32_000_000
_MAX_DETAIL_LENGTH = 400
_KEY_MESSAGES = (messages.MISSPELLED_KEY, messages.MISPLACED_KEY)
_SHAPES: dict[str, Shape] = {"Component": "component", "Wrapper": "wrapper"}

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|(//[^\n]*|/\*.*?(?:\*/|\Z))", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"{_STRING}|(,)(?=\s*+[\]}}])", re.DOTALL)
_NOT_A_LINE_END = re.compile(r"[^\n]")


class Document:
    """A parsed file. Compiling does not modify it, so it can be compiled again against another library."""

    def __init__(self, path: str, text: str) -> None:
        self.source = Source(path, text)
        self.reporter = JsonReporter()
        self.content = Content()
        self.nodes: list[Node] = []
        """Every element, including those that are not in the tree of `root`."""
        self.root: Node | None = None
        self.interface: Interface | None = None
        self._parse_errors: list[Diagnostic] = []
        self._locator = Locator("")
        self._envelope: JsonPath = ()

    def create_diagnostic(self, message: Message, /, *json_path: str | int, **details: object) -> Diagnostic:
        """Return a diagnostic at `json_path`, below `Document`. It names the element that contains the path."""
        source_reporter = Reporter(self.source)
        span, replacement = self._locator.find_value((*self._envelope, *json_path)), details.pop("replacement", None)
        if message in _KEY_MESSAGES:
            span = self._locator.find_key((*self._envelope, *json_path))
        texts = {name: _truncate_detail(value) for name, value in details.items()}
        source_reporter.add_diagnostic(
            message, span, replacement=None if replacement is None else str(replacement), **texts
        )
        diagnostic = source_reporter.diagnostics[0]
        if name := self._element_names.get(json_path[:2]):
            return diagnostic._replace(message=f"Element '{_truncate_detail(name)}': {diagnostic.message}")
        return diagnostic

    @cached_property
    def _element_names(self) -> dict[JsonPath, str]:
        return {node.element.json_path: node.name for node in self.nodes}

    def locate_diagnostics(self, reporter: JsonReporter) -> list[Diagnostic]:
        located = [
            self.create_diagnostic(message, *json_path, **details)
            for message, json_path, details in reporter.diagnostics
        ]
        return self._parse_errors + sorted(located, key=lambda diagnostic: (diagnostic.line, diagnostic.column))

    def read_content(self, preview: bool) -> None:
        json_value = self._parse_root_object()
        if json_value is None:
            return
        content = self.content = Content.read_object(json_value, (), self.reporter)
        if not (content.document_id or content.name or content.elements):
            self.reporter.report_diagnostic(messages.EMPTY_DOCUMENT, ())
            return
        self.nodes, self.root = build_tree(content, self.reporter)
        for node in self.nodes:
            check_element(node, self.reporter)
        # A newer schema version has keys that are unknown here, and gets its own warning.
        if content.schema_version <= NEWEST_VERSION:
            check_unknown_keys(self.reporter)
        interface = self._create_interface(preview)
        check_content(content, interface, self.reporter)
        if content.document_id and content.name:
            self.interface = interface

    def _parse_root_object(self) -> dict[str, Any] | None:
        text = self.source.text
        if len(text) > MAX_CHARACTERS:
            too_long = messages.FILE_TOO_LONG.create_diagnostic(self.source.path, limit=MAX_CHARACTERS)
            self._parse_errors.append(too_long)
            return None
        try:
            json_value, text = _parse_json(text)
        except orjson.JSONDecodeError as error:
            source_reporter = Reporter(self.source)
            source_reporter.add_diagnostic(messages.NOT_JSON, Span(error.pos, error.pos), reason=error.msg)
            self._parse_errors = source_reporter.diagnostics
            return None
        self._locator = Locator(text)
        if isinstance(json_value, dict):
            for key, value in json_value.items():
                if key.lower() == "document":
                    json_value, self._envelope = value, (key,)
        if isinstance(json_value, dict):
            return json_value
        self.reporter.report_diagnostic(messages.NOT_A_DOCUMENT, (), found=describe_json(json_value))
        return None

    def _create_interface(self, preview: bool) -> Interface:
        content = self.content
        namespace = content.output.namespace
        if preview:
            namespace = namespace.removesuffix(".SuiPreview") + ".SuiPreview"
        tree_nodes = list(self.root.walk_tree()) if self.root else []
        reference_nodes = [
            node for node in tree_nodes if node.type == "SuiReference" and node.element.sui_reference.source_guid
        ]
        references = {node: node.element.sui_reference.source_guid for node in reference_nodes}
        shape = _SHAPES.get(content.output.shape)
        return Interface(
            path=self.source.path,
            id=content.document_id,
            name=content.name,
            class_name=to_pascal_case(content.output.class_name or content.name),
            namespace=namespace,
            shape=shape or ("component" if content.schema_version == 1 else "wrapper"),
            shape_is_default=shape is None,
            preview=preview,
            output_directory=content.output.root_folder,
            references=tuple(dict.fromkeys(references.values())),
            variables=tuple((each.id, each.name, each.type) for each in content.variables if each.is_public),
            classes=tuple(node.unique_class for node in tree_nodes),
            reference_names=tuple(to_pascal_case(node.name) for node in reference_nodes),
            pointer_references=tuple(child for node, child in references.items() if node.inherits_pointer_events),
            required_size=get_required_size(self.root) if self.root else (0, 0),
            measured_images=tuple(
                path
                for node in tree_nodes
                if node.style.needs_image_size
                for path in (
                    node.style.background_image,
                    *[state.background_image for state in node.props.get_state_styles()],
                )
                if path
            ),
        )


def read_document(path: str, text: str, preview: bool = False) -> Document:
    text = text.removeprefix("\ufeff")
    document = Document(path, text.replace("\r\n", "\n") if "\r" in text else text)
    document.read_content(preview)
    return document


def _parse_json(text: str) -> tuple[Any, str]:
    """Return the JSON value, and `text` with spaces for comments and trailing commas, so that offsets are unchanged."""
    try:
        return orjson.loads(text), text
    except orjson.JSONDecodeError:
        text = _TRAILING_COMMA.sub(_replace_with_spaces, _COMMENT.sub(_replace_with_spaces, text))
        return orjson.loads(text), text


def _replace_with_spaces(match: re.Match[str]) -> str:
    return _NOT_A_LINE_END.sub(" ", match[0]) if match[1] else match[0]


def _truncate_detail(value: object) -> str:
    text = " ".join(str(value).splitlines())
    return text if len(text) <= _MAX_DETAIL_LENGTH else f"{text[:_MAX_DETAIL_LENGTH]}…"
