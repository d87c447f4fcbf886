"""The messages that SusRuntimeHotReload accepts in a player."""

from typing import TypedDict

SHEET_MESSAGE_NAME, TEMPLATE_MESSAGE_NAME = "ui.hotreload.uss", "ui.hotreload.template"


class PlayerMessage(TypedDict):
    name: str
    arguments: dict[str, str | None]


def create_template_message(class_name: str, plan: str) -> PlayerMessage:
    return {"name": TEMPLATE_MESSAGE_NAME, "arguments": {"className": class_name, "templateXml": plan}}


def create_sheet_message(class_name: str, suffix: str, text: str | None) -> PlayerMessage:
    """A `text` of None removes the sheet."""
    return {"name": SHEET_MESSAGE_NAME, "arguments": {"className": class_name, "suffix": suffix, "ussText": text}}
