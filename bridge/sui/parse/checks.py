"""Checks the values of a document and of each element against their ranges."""

import ntpath

from bridge.catalogue import sui as messages
from bridge.diagnostics import Message
from bridge.schema.values import JsonPath
from bridge.sui.css_values import format_number
from bridge.sui.headers import is_valid_owner
from bridge.sui.names import MAX_NAME_LENGTH, is_dotted_name
from bridge.sui.parse.model import INTERACTIVE_TYPES, NEWEST_VERSION, Content
from bridge.sui.parse.tree import Node
from bridge.sui.reporter import JsonReporter, describe_json
from bridge.sui.results import Interface

# A class with one of these names would hide a type, or conflict with a member, that generated code uses.
_RESERVED_CLASS_TEXT = """TextEntry Checkbox DropDown SuiBuiltinConverters Apply ApplyApi BuildHash BuildRenderTree
ContentHash GetRenderTreeChecksum SyncFieldsTo _"""
_RESERVED_CLASSES = frozenset(_RESERVED_CLASS_TEXT.split())


def check_content(content: Content, interface: Interface, reporter: JsonReporter) -> None:
    if content.schema_version < 1:
        _report_range(reporter, messages.BELOW_MINIMUM, ("SchemaVersion",), content.schema_version, 1)
    elif content.schema_version > NEWEST_VERSION:
        reporter.report_diagnostic(
            messages.NEWER_VERSION, ("SchemaVersion",), found=content.schema_version, newest=NEWEST_VERSION
        )
    for key, value in (("DocumentId", content.document_id), ("Name", content.name)):
        if not value:
            reporter.report_diagnostic(messages.MISSING_KEY, (key,), key=key)
    if not is_valid_owner(content.document_id):
        reporter.report_diagnostic(messages.INVALID_DOCUMENT_ID, ("DocumentId",), id=describe_json(content.document_id))
    output = content.output
    if output.configured and not output.class_name:
        reporter.report_diagnostic(messages.OUTPUT_KEY_MISSING, ("Output", "ClassName"), key="ClassName")
    if not is_dotted_name(interface.namespace):
        reporter.report_diagnostic(messages.INVALID_NAMESPACE, ("Output", "Namespace"), name=interface.namespace)
    for key, name in (("Namespace", interface.namespace), ("ClassName", interface.class_name)):
        if len(name) > MAX_NAME_LENGTH:
            reporter.report_diagnostic(messages.NAME_TOO_LONG, ("Output", key), key=key, limit=MAX_NAME_LENGTH)
    if content.name and (interface.class_name in _RESERVED_CLASSES or ntpath.isreserved(interface.class_name)):
        reporter.report_diagnostic(messages.INVALID_CLASS_NAME, ("Output", "ClassName"), name=interface.class_name)


def check_element(node: Node, reporter: JsonReporter) -> None:
    layout, style, props = node.layout, node.style, node.props
    if not 0 <= style.opacity <= 1:
        _report_range(reporter, messages.OUT_OF_RANGE, (*style.json_path, "Opacity"), style.opacity, 1)
    for key, size in (("Width", layout.width), ("Height", layout.height)):
        if size < 0:
            _report_range(reporter, messages.BELOW_MINIMUM, (*layout.json_path, key), size, 0)
    if node.type == "Text" and props.font_size <= 0:
        _report_range(reporter, messages.NOT_ABOVE_MINIMUM, (*props.json_path, "FontSize"), props.font_size, 0)
    if node.type in ("Text", "Button") and props.text_align == "Justify":
        reporter.report_diagnostic(messages.JUSTIFY_UNSUPPORTED, (*props.json_path, "TextAlign"))
    if node.type in ("Grid", "InventoryGrid"):
        for key, count in (("Columns", props.columns), ("Rows", props.rows)):
            if count < 1:
                _report_range(reporter, messages.BELOW_MINIMUM, (*props.json_path, key), count, 1)
    if node.type in INTERACTIVE_TYPES:
        _check_interactive(node, reporter)


def _check_interactive(node: Node, reporter: JsonReporter) -> None:
    props = node.props
    duration = props.transition_duration
    if props.transition_enabled and duration <= 0:
        _report_range(reporter, messages.NOT_ABOVE_MINIMUM, (*props.json_path, "TransitionDuration"), duration, 0)
    if duration > 5:
        _report_range(reporter, messages.UNUSUALLY_LARGE, (*props.json_path, "TransitionDuration"), duration, 5)
    if props.button_shape in ("Square", "Round") and abs(node.layout.width - node.layout.height) > 0.5:
        reporter.report_diagnostic(messages.UNEQUAL_SIDES, (*props.json_path, "ButtonShape"), shape=props.button_shape)
    for state in props.get_state_styles():
        if state.scale <= 0:
            _report_range(reporter, messages.NOT_ABOVE_MINIMUM, (*state.json_path, "Scale"), state.scale, 0)
        if state.opacity > 1:
            _report_range(reporter, messages.ABOVE_MAXIMUM, (*state.json_path, "Opacity"), state.opacity, 1)
        sizes = ("Scale", state.scale, 5), ("BorderWidth", state.border_width, 64)
        for key, size, usual_maximum in (*sizes, ("BorderRadius", state.border_radius, 256)):
            if size > usual_maximum:
                _report_range(reporter, messages.UNUSUALLY_LARGE, (*state.json_path, key), size, usual_maximum)


def _report_range(reporter: JsonReporter, message: Message, json_path: JsonPath, value: float, limit: int) -> None:
    reporter.report_diagnostic(message, json_path, key=json_path[-1], found=format_number(value), limit=limit)
