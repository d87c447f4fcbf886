"""Renders documents with the command line, and reads the pages."""

import re

from lxml import html

from bridge.cli import main
from tests.support.sui import chromium


def render_documents(directory, *texts, arguments=()):
    """Renders the first document. Returns the exit code and the page's path."""
    for index, text in enumerate(texts):
        (directory / f"{index}.sui").write_text(text, "utf-8")
    page = directory / "page.html"
    return main(["render", str(directory / "0.sui"), "-o", str(page), *arguments]), page


def get_first_screen(page):
    return html.fromstring(page.read_text("utf-8")).find_class("screen")[0]


def measure_page(directory, texts, script, arguments=()):
    """Returns the result of `script`, in which `screen` is the 16:9 screen and `get(id)` is an element on it."""
    exit_code, page = render_documents(directory, *texts, arguments=arguments)
    assert exit_code == 0
    prelude = "const screen = document.querySelector('.screen'), get = id => screen.querySelector('.sui-' + id);"
    # The page's policy forbids every script, the measuring one too.
    return chromium.evaluate_script(
        directory, re.sub("<meta http-equiv[^>]*>", "", page.read_text("utf-8")), prelude + script
    )
