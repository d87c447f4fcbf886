"""Diagnostics, their fixes, and their updates when other files change."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from bridge.catalogue import build, editor, template
from bridge.projects.reading import MAX_SOURCE_BYTES
from tests.lsp.client import REPO, TIMEOUT_SECONDS, Client
from tests.lsp.project import CARD, make_source, write_project


def get_codes(diagnostics):
    return [diagnostic["code"] for diagnostic in diagnostics]


def request_fixes(buffer):
    position = buffer.client.to_position(buffer.text, buffer.cursor)
    return buffer.send_document_request(
        "codeAction", range={"start": position, "end": position}, context={"diagnostics": []}
    )


def get_build_diagnostics(project):
    command = [sys.executable, "-m", "bridge", "build", "--json", project]
    diagnostics = json.loads(subprocess.run(command, capture_output=True, cwd=REPO, check=False).stdout)["diagnostics"]
    # Only the command line searches the project's C# for types.
    diagnostics = [item for item in diagnostics if item["code"] != "UIB1014"]
    return [(item["code"], item["message"], item["line"] - 1, item["column"] - 1) for item in diagnostics]


def get_server_diagnostics(buffer):
    return [(item["code"], item["message"], *item["range"]["start"].values()) for item in buffer.wait_for_diagnostics()]


@pytest.mark.parametrize(
    ("markup", "fixed_markup"),
    [
        ("<Lab‸le />", "<Label />"),
        ("<Fancy‸Crad />", "<FancyCard />"),
        ('<Label tex‸="a" />', '<Label text="a" />'),
        ('<Card @clos‸d="Health++" />', '<Card @closed="Health++" />'),
        ('<Box v-if="‸Health" />', '<Box v-if="Health != 0" />'),
        ('<Box style="wid‸ht: 1px" />', '<Box style="width: 1px" />'),
    ],
)
def test_a_quick_fix_resolves_the_diagnostic(page, markup, fixed_markup):
    [diagnostic] = page.change_text(make_source(markup)).wait_for_diagnostics()
    [fix] = request_fixes(page)
    assert (fix["kind"], fix["diagnostics"]) == ("quickfix", [diagnostic])
    [edit] = fix["edit"]["changes"][page.uri]
    assert page.apply_edit(edit) == make_source(fixed_markup)
    assert page.change_text(make_source(fixed_markup)).wait_for_diagnostics() == []


def test_fixes_are_returned_only_at_the_diagnostic(page):
    assert request_fixes(page.change_text(make_source("<Lable />\n<Box ‸/>"))) == []


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8", "utf-32"])
def test_ranges_are_exact_with_any_line_end_and_character(sources, encoding):
    unusual_text = "😀é漢\u2028\x0c\x85👩‍🚀"
    markup = f'<Label text="{unusual_text}" /><Label tooltip="{unusual_text}" tex="a" :name="Hea‸lth" />'
    script = '<script>\nstring face = "😀😀"; public Prop<int> Health = new(1);\n</script>\n'
    with Client(encoding) as client:
        assert client.initialize_result["capabilities"]["positionEncoding"] == encoding
        buffer = client.open_document(sources / "Page.sharq", "")
        for line_end in ("\r\n", "\n", "\r"):
            text = make_source(markup, script, "<style>/* 😀 */ .a { colr: red; }</style>").replace("\n", line_end)
            assert [
                buffer.get_range_text(item["range"]) for item in buffer.change_text(text).wait_for_diagnostics()
            ] == [
                "tex",
                "colr",
            ]
            assert buffer.get_range_text(buffer.request_at_cursor("hover")["range"]) == "Health"
            assert [buffer.get_range_text(item["range"]) for item in buffer.request_at_cursor("definition")] == [
                "Health"
            ]
            assert buffer.get_range_text(buffer.request_completions()["Health"]["textEdit"]["range"]) == "Hea"
            assert (
                buffer.get_range_text(
                    buffer.send_document_request("documentSymbol")[2]["children"][0]["selectionRange"]
                )
                == ".a"
            )


def test_a_byte_order_mark_and_an_unpaired_surrogate_do_not_shift_ranges(page):
    [diagnostic] = page.change_text('\ufeff<template><Label name="\ud83d" tex="a" /></template>').wait_for_diagnostics()
    assert page.get_range_text(diagnostic["range"]) == "tex"


def test_a_position_outside_the_text_is_clamped(page):
    page.change_text("<template><Box>\n<La\n<Sl")
    for position, typed in (({"line": 1, "character": 99}, "La"), ({"line": 99, "character": 0}, "Sl")):
        assert (
            page.get_range_text(
                page.send_document_request("completion", position=position)["items"][0]["textEdit"]["range"]
            )
            == typed
        )


def test_closing_clears_the_diagnostics(client, sources):
    buffer = client.open_document(sources / "Page.sharq", make_source("<Lable />"))
    assert buffer.wait_for_diagnostics()
    buffer.close_document()
    assert client.published[buffer.uri]["diagnostics"] == []


def test_an_oversized_buffer_is_rejected(page):
    assert get_codes(page.change_text(make_source(" " * MAX_SOURCE_BYTES + "<‸")).wait_for_diagnostics()) == [
        build.TOO_LARGE.code
    ]
    assert page.request_completions() == {}


def test_cancelling_a_completed_request_is_ignored(page):
    page.client.send_notification("$/cancelRequest", {"id": 1})
    assert page.change_text(make_source("")).wait_for_diagnostics() == []


def test_buffers_outside_any_project(client, tmp_path):
    for path in ("untitled:Untitled-1", tmp_path / "Standalone.sharq"):
        buffer = client.open_document(path, make_source('<Label tex="a" :name="‸Health" />'))
        assert get_codes(buffer.wait_for_diagnostics()) == [template.ATTRIBUTE_UNKNOWN.code]
        assert [location["uri"] for location in buffer.request_at_cursor("definition")] == [buffer.uri]
        buffer.close_document()


def test_other_file_types_are_ignored(client, tmp_path):
    buffer = client.open_document(tmp_path / "notes.txt", "<‸")
    assert buffer.change_text("<L‸").request_completions() == {}
    assert buffer.uri not in client.published


def test_diagnostics_match_a_build_and_no_file_is_written(client, tmp_path):
    sources = write_project(tmp_path)
    (sources / "Page.sharq").write_text(make_source('<Crad /><Card titel="a" @shake="Pick"><Box #rows /></Card>'))
    before = sorted(tmp_path.rglob("*"))
    buffer = client.open_document(sources / "Page.sharq")
    reported = get_server_diagnostics(buffer)
    buffer.close_document()
    assert sorted(tmp_path.rglob("*")) == before
    assert len(reported) >= 3
    assert reported == get_build_diagnostics(tmp_path)


def test_a_dependent_is_checked_against_an_unsaved_buffer(client, sources, page):
    assert get_codes(page.change_text(make_source('<Card subtitle="a" />')).wait_for_diagnostics()) == [
        template.PROP_UNKNOWN.code
    ]
    card = client.open_document(
        sources / "Card.sharq", CARD.replace("MaxCount", "Subtitle").replace("<int>", "<string>")
    )
    assert page.wait_for_diagnostics(until=lambda diagnostics: not diagnostics) == []
    card.close_document()
    assert get_codes(page.wait_for_diagnostics(until=bool)) == [template.PROP_UNKNOWN.code]


@pytest.mark.skipif("UIBRIDGE_WINE" in os.environ, reason="Wine's recursive watch misses existing subdirectories")
def test_diagnostics_update_when_files_and_settings_change_on_disk(client, tmp_path):
    sources = write_project(tmp_path)
    page = client.open_document(
        sources / "Page.sharq", make_source('<Badge level="a" v-for="q in Quests" /><Bad‸ge />')
    )

    def wait_for_codes(*messages):
        page.wait_for_diagnostics(
            until=lambda diagnostics: sorted(get_codes(diagnostics)) == sorted(message.code for message in messages)
        )

    wait_for_codes(template.LOOP_WITHOUT_KEY)
    badge = sources / "New/Badge.sharq"
    badge.parent.mkdir()
    badge.write_text("<template><Box /></template>")
    wait_for_codes(template.LOOP_WITHOUT_KEY, template.PROP_UNKNOWN)
    page.wait_for_completions(until=lambda items: "Badge" in items)
    badge.write_text("<template><Box /></template><script>public Prop<int> Level = new(0);</script>")
    wait_for_codes(template.LOOP_WITHOUT_KEY, template.VALUE_INVALID)
    (tmp_path / "Assets/sus.config.json").write_text('{"StrictVForKey": false}')
    wait_for_codes(template.VALUE_INVALID)
    shutil.copy(sources / "Page.sharq", badge.parent)
    wait_for_codes(template.VALUE_INVALID, build.NAME_CLASH)
    shutil.rmtree(badge.parent)
    wait_for_codes()
    page.wait_for_completions(until=lambda items: "Badge" not in items)
    page.close_document()


def test_a_file_outside_the_source_directories_is_reported(client, tmp_path):
    outside_file = write_project(tmp_path).parent / "Outside.sharq"
    outside_file.write_text(make_source("<Card />"))
    buffer = client.open_document(outside_file)
    assert get_codes(buffer.wait_for_diagnostics()) == [editor.NOT_COMPILED.code]
    buffer.close_document()


@pytest.fixture
def sbox(tmp_path):
    return shutil.copytree(REPO / "examples/sbox", tmp_path / "game", ignore=shutil.ignore_patterns(".*"))


def find_embedding_pair(project):
    """Return the path of a document that embeds another, the embedded document's path, and its id."""
    texts = {path: path.read_text("utf-8") for path in sorted(project.rglob("*.sui"))}
    ids = {path: json.loads(text)["Document"]["DocumentId"] for path, text in texts.items()}
    return next(
        (parent, child, ids[child])
        for parent in texts
        for child in texts
        if parent != child and ids[child] in texts[parent]
    )


def test_sui_diagnostics_match_a_build(client, sbox):
    parent, _, child_id = find_embedding_pair(sbox)
    buffer = client.open_document(parent)
    assert buffer.wait_for_diagnostics() == []
    broken = buffer.text.replace(child_id, "gone")
    reported = get_server_diagnostics(buffer.change_text(broken))
    buffer.close_document()
    parent.write_text(broken, "utf-8")
    assert reported
    assert reported == get_build_diagnostics(sbox)


def test_sui_diagnostics_update_when_a_buffer_or_a_file_changes(client, sbox):
    parent, child, child_id = find_embedding_pair(sbox)
    buffer = client.open_document(parent)
    other = client.open_document(child, child.read_text("utf-8").replace(child_id, "another"))
    unresolved = buffer.wait_for_diagnostics(until=bool)
    other.close_document()
    buffer.wait_for_diagnostics(until=lambda diagnostics: not diagnostics)
    child.unlink()
    assert buffer.wait_for_diagnostics(until=bool) == unresolved
    buffer.close_document()


def test_sui_ranges_are_exact(client, tmp_path):
    buffer = client.open_document(tmp_path / "standalone.SUI", '\ufeff{\r\n  "Name": "😀😀" oops\r\n}')
    [diagnostic] = buffer.wait_for_diagnostics()
    assert buffer.text[client.to_offset(buffer.text, diagnostic["range"]["start"]) :].startswith("oops")
    buffer.close_document()


def test_the_server_exits_when_stdin_closes(sources):
    client = Client()
    with client.process:
        client.open_document(sources / "Page.sharq").wait_for_diagnostics()
        client.process.stdin.close()
        assert client.process.wait(TIMEOUT_SECONDS) == 0


def test_without_pygls_the_error_names_the_extra():
    program = "import sys; sys.modules['pygls'] = None; from bridge.cli import main; main(['lsp'])"
    process = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=REPO, check=False)
    assert (process.returncode, process.stdout) == (2, "")
    assert "uibridge[lsp]" in process.stderr
