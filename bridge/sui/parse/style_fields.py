"""The fields whose values are copied into a style sheet, and so must be safe for the engine's parser."""

from typing import cast

from bridge.catalogue import sui as messages
from bridge.schema.fields import Field
from bridge.schema.values import ErrorReporter, JsonPath, String
from bridge.sui import css_values
from bridge.sui.reporter import JsonReporter, describe_json


class _SheetString(String):
    def normalize_text(self, text: str, json_path: JsonPath, reporter: ErrorReporter) -> str | None:
        text = text.strip().strip("\"'").replace("\\", "/")
        if part := css_values.find_unsafe_text(text):
            assert isinstance(reporter, JsonReporter)
            reporter.report_diagnostic(messages.UNSAFE_IN_SHEET, json_path, key=json_path[-1], part=describe_json(part))
            return None
        return text or None


class _ColorString(_SheetString):
    def normalize_text(self, text: str, json_path: JsonPath, reporter: ErrorReporter) -> str | None:
        color = css_values.normalize_color(text)
        if color is None and super().normalize_text(text, json_path, reporter):
            assert isinstance(reporter, JsonReporter)
            reporter.report_diagnostic(messages.INVALID_COLOR, json_path, key=json_path[-1], found=describe_json(text))
        return color


def declare_sheet_string() -> str:
    """A font name or an asset path, which the style sheet has in quotes."""
    return cast(str, Field(_SheetString(), ""))


def declare_color(default: str = "") -> str:
    return cast(str, Field(_ColorString(), default))
