"""Writes docs/diagnostics.md from the catalogue: python -m tests.support.diagnostics_page"""

import importlib
import pkgutil
import re
from pathlib import Path

import bridge.catalogue
from bridge.diagnostics import Message

PAGE = Path(__file__).parents[2] / "docs" / "diagnostics.md"
INTRODUCTION = """# Diagnostics

A diagnostic prints as `path(line,col): severity CODE: message`. An error keeps its file's last good output and makes
the command exit with 1. A warning or an info changes nothing. A code never changes its meaning.

This page is made from `bridge/catalogue/` by `python -m tests.support.diagnostics_page`.
Words in *italics* are filled in.
"""


def load_catalogue():
    """Each subject's heading and messages, in the order of their codes."""
    subjects = []
    for found in pkgutil.iter_modules(bridge.catalogue.__path__):
        module = importlib.import_module(f"bridge.catalogue.{found.name}")
        messages = [value for value in vars(module).values() if isinstance(value, Message)]
        messages.sort(key=lambda message: (message.code, message.is_variant))
        subjects.append((module.__doc__.partition("\n")[0].rstrip("."), messages))
    return sorted(subjects, key=lambda subject: subject[1][0].code)


def format_cell(template):
    plain = re.sub(r"[<*_|\\\[$]", r"\\\g<0>", template)
    return re.sub(
        r"\{\{|\}\}|\{([\w\\]*)[^{}]*\}",
        lambda found: f"*{found[1] or '…'}*" if found[1] is not None else found[0][0],
        plain,
    )


def render_page():
    lines = [INTRODUCTION]
    for heading, messages in load_catalogue():
        lines += [f"## {heading}\n", "| Code | Severity | Message | Notes |", "|---|---|---|---|"]
        for code, severity, text, advice, is_variant in messages:
            notes = " ".join(advice.split()).replace("|", "\\|")
            heading_cells = "| |" if is_variant else f"{code} | {severity} |"
            lines.append(f"| {heading_cells} {' '.join(format_cell(text).split())} | {notes} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(render_page(), encoding="utf-8", newline="\n")
