"""The server handles every intermediate state of a file that is being typed."""

import random

import pytest

from bridge.catalogue.build import INTERNAL_ERROR
from tests.lsp.client import CURSOR, REPO

COMPONENTS = sorted((REPO / "examples").rglob("*.sharq"))
SMALLEST_DOCUMENT = min((REPO / "examples").rglob("*.sui"), key=lambda path: path.stat().st_size)


def check_symbols(symbols, outer=None):
    """VS Code drops the whole outline for an empty name, or a range that is not inside its parent's."""

    def get_endpoints(lsp_range):
        return [(lsp_range[end]["line"], lsp_range[end]["character"]) for end in ("start", "end")]

    for symbol in symbols:
        (start, end), (name_start, name_end) = get_endpoints(symbol["range"]), get_endpoints(symbol["selectionRange"])
        assert symbol["name"].strip()
        assert start <= name_start <= name_end <= end
        assert outer is None or outer[0] <= start <= end <= outer[1]
        check_symbols(symbol["children"], (start, end))


def check_diagnostics(buffer):
    for diagnostic in buffer.wait_for_diagnostics():
        assert diagnostic["code"] != INTERNAL_ERROR.code, buffer.text
        assert diagnostic["range"]["end"]["line"] <= buffer.text.count("\n")


@pytest.mark.parametrize("path", COMPONENTS, ids=lambda path: path.stem)
def test_every_prefix_of_a_component(client, path):
    buffer = client.open_document(path)
    full_text = buffer.text
    assert buffer.wait_for_diagnostics() == []
    for length in range(len(full_text)):
        check_diagnostics(buffer.change_text(full_text[:length] + CURSOR))
        # Hover computes the same candidates as completion, and has a smaller response.
        buffer.request_at_cursor("hover")
        if length % 10 == 0:
            buffer.request_completions()
            check_symbols(buffer.send_document_request("documentSymbol"))
    buffer.close_document()


def test_every_prefix_of_a_document(client):
    buffer = client.open_document(SMALLEST_DOCUMENT)
    full_text = buffer.text.rstrip()
    for length in range(len(full_text)):
        check_diagnostics(buffer.change_text(full_text[:length]))
        assert buffer.wait_for_diagnostics()
    buffer.close_document()


def test_edits_in_the_middle(client):
    rng = random.Random(7)
    tokens = ["", "", *"<>/\"'`{}()@:#.=|&$;\n😀", "{{", "<!--", "/*", "</", " v-for=", "<:", "<a:"]
    for path in COMPONENTS:
        buffer = client.open_document(path)
        full_text = buffer.text
        for _ in range(60):
            start = rng.randrange(len(full_text))
            inserted = "".join(rng.choices(tokens, k=2))
            check_diagnostics(
                buffer.change_text(full_text[:start] + inserted + CURSOR + full_text[start + rng.randrange(30) :])
            )
            for item in list(buffer.request_completions().values())[:1]:
                assert "\n" not in buffer.get_range_text(item["textEdit"]["range"])
            buffer.request_at_cursor("definition")
            check_symbols(buffer.send_document_request("documentSymbol"))
        buffer.close_document()
