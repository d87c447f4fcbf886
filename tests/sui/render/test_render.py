"""`uibridge render`"""

import re
import signal
import subprocess
import sys
import threading
from functools import partial

import pytest
from lxml import html

from bridge.cli import main
from tests.support.sbox.converter_values import VALUES, Color, get_element_id, make_converter_document
from tests.support.sbox.projects import create_project, save_document, write_file
from tests.support.sui import chromium
from tests.support.sui.cases import SPECIAL_CHARACTERS
from tests.support.sui.compiling import EXAMPLES, PROJECTS, REPO
from tests.support.sui.documents import (
    CHAIN,
    make_binding,
    make_document,
    make_element,
    make_reference,
    make_step,
    make_variable,
)
from tests.support.sui.pages import get_first_screen, measure_page, render_documents


def test_the_example_renders_at_three_aspect_ratios_with_images_and_children(tmp_path):
    path = tmp_path / "new directory/hud.html"
    subprocess.run([sys.executable, "-m", "bridge", "render", EXAMPLES / "hud.sui", "-o", path], cwd=REPO, check=True)
    page = path.read_text("utf-8")
    assert set(re.findall(r'url\("([a-z]+)', page)) == {"data"} and "<script" not in page
    script = """
    return [...document.querySelectorAll('.screen')].map(screen => {
      const one = name => screen.querySelector(name);
      return {
        width: screen.offsetWidth,
        bar: one('.sui-top-bar').offsetWidth,
        crosshair: one('.sui-crosshair').offsetLeft,
        names: [...screen.querySelectorAll('.sui-player')].map(label => label.textContent),
        fill: one('.sui-members .sui-progress-fill').style.width,
        icon: getComputedStyle(one('.sui-slot-1')).backgroundImage.slice(0, 20),
      };
    });"""
    # The page's policy forbids every script, the measuring one too.
    screens = chromium.evaluate_script(tmp_path, re.sub("<meta http-equiv[^>]*>", "", page), script)
    same = {"names": ["You", "Player", "Player"], "fill": "55%", "icon": 'url("data:image/png;'}
    assert screens == [{"width": w, "bar": w - 64, "crosshair": w / 2 - 14} | same for w in (1920, 1440, 2520)]


@pytest.mark.parametrize("project", PROJECTS)
def test_every_document_renders(tmp_path, project):
    code, page = render_documents(tmp_path, *reversed(PROJECTS[project]))
    assert code == 0 and len(html.parse(page).xpath("//*[@class='screen']/*/*[contains(@class, 'sui-root')]")) == 3


def test_text_is_escaped(tmp_path):
    words = SPECIAL_CHARACTERS + "<img src=x>\0"
    label = make_element("Text", "it", FontFamily="</style><script>", Bindings=[make_binding("Text", "Words")])
    _, page = render_documents(
        tmp_path, make_document("hud", label, variables=[make_variable("Words", "string", words)], Name="</title><b>")
    )
    tree = html.fromstring(page.read_text("utf-8"))
    assert tree.xpath("//script | //img | //b") == []
    assert tree.find_class("sui-it")[0].text_content() == words.replace("\0", "\ufffd")


def test_an_invalid_document_leaves_the_last_page(tmp_path, capsys):
    before = render_documents(tmp_path, make_document("hud"))[1].read_bytes()
    code, page = render_documents(
        tmp_path,
        make_document("hud", make_reference("it", "bar")),
        make_document("bar", make_element("Panel", "a", Opacity=2)),
    )
    assert code == 1 and page.read_bytes() == before
    assert re.search(r"1\.sui\(\d+,\d+\): error SUI2009", capsys.readouterr().err)


def test_only_a_rendered_page_is_overwritten(tmp_path):
    render_documents(tmp_path, make_document("first"))
    assert "<title>second</title>" in render_documents(tmp_path, make_document("second"))[1].read_text("utf-8")
    (tmp_path / "page.html").write_text("mine")
    with pytest.raises(SystemExit, match="2"):
        render_documents(tmp_path, make_document("hud"))
    assert (tmp_path / "page.html").read_text() == "mine"


def test_an_image_outside_the_project_is_not_embedded(tmp_path, capsys):
    (tmp_path / "private.png").write_bytes(b"private")
    (tmp_path / "game").mkdir()
    code, page = render_documents(
        tmp_path / "game", make_document("hud", make_element("Image", "it", ImagePath="../private.png"))
    )
    assert code == 0 and "base64" not in page.read_text("utf-8")
    assert "SUI4010" in capsys.readouterr().err


def test_exponential_embedding_is_rejected(tmp_path, capsys):
    texts = [
        make_document(f"d{level}", *[make_reference(f"e{n}", f"d{level + 1}") for n in range(10)])
        for level in range(12)
    ]
    code, page = render_documents(tmp_path, *texts, make_document("d12"))
    assert code == 1 and not page.exists()
    assert "SUI4009" in capsys.readouterr().err


def test_built_in_converters_give_the_values_of_their_csharp(tmp_path):
    _, page = render_documents(tmp_path, make_converter_document(), arguments=["--set", "Letters=a,b,c"])
    screen, styles = get_first_screen(page), page.read_text("utf-8")
    expected, actual = {}, {}
    for name, rows in VALUES.items():
        # These two are shown through a converter of the game.
        for index, (*_, result) in enumerate(rows if name not in ("Split", "Slice") else ()):
            key = f"sui-{get_element_id(name, index)}"
            expected[key], actual[key] = result, screen.find_class(key)[0].text_content()
            if isinstance(result, Color):
                actual[key] = re.search(rf"\.{key} {{[^}}]* color: (#\w+)", styles)[1].upper()
    assert actual == expected


SAMPLED = make_document(
    "hud",
    make_element(
        "Text", "health", Text="saved", Bindings=[make_binding("Text", "Health", make_step("Compose", "HP ", CHAIN))]
    ),
    make_element(
        "DropDown",
        "words",
        DropDownSelectedIndex=1,
        Bindings=[make_binding("Options", "Title", make_step("Split", CHAIN, " "))],
    ),
    make_element(
        "Text", "custom", Text="saved", Bindings=[make_binding("Text", "Health", make_step("user.Game.Text.Spell"))]
    ),
    make_element(
        "DropDown",
        "menu",
        DropDownSelectedIndex=1,
        Bindings=[make_binding("Options", "Names", make_step("Slice", CHAIN, 0, 2))],
    ),
    make_element(
        "Grid", "list", make_reference("rows", "row", {"Health": {"$bind": {"VariableId": "Health"}}}, for_each="Names")
    ),
    variables=[
        make_variable("Health", "float", 100),
        make_variable("Title", "string", "a b"),
        make_variable("Names", "List<string>"),
    ],
)
ROW = make_document(
    "row",
    make_element("Text", "value", Bindings=[make_binding("Text", "Health")]),
    variables=[make_variable("Health", "float", IsPublic=True)],
)


@pytest.mark.parametrize(
    ("assignments", "expected"),
    [
        ([], ["HP 100", "b", "▾", "saved", "▾", "100", "100"]),
        (
            ["Health=25.5", "title=x y=z", "Names=A, B,C"],
            ["HP 25.5", "y=z", "▾", "saved", "B", "▾", "25.5", "25.5", "25.5"],
        ),
        (["Names=[]"], ["HP 100", "b", "▾", "saved", "▾"]),
    ],
)
def test_sample_values_reach_converters_lists_and_children(tmp_path, assignments, expected):
    exit_code, page = render_documents(tmp_path, SAMPLED, ROW, arguments=[f"--set={each}" for each in assignments])
    assert (exit_code, list(get_first_screen(page).itertext())) == (0, expected)


@pytest.mark.parametrize(
    ("assignment", "expected"),
    [
        ("Helth=1", "Did you mean 'Health'?"),
        ("Health=full", "as a float"),
        ("Health", "NAME=VALUE"),
        ("Names=[", "List"),
    ],
)
def test_an_invalid_sample_value_is_a_usage_error(tmp_path, capsys, assignment, expected):
    with pytest.raises(SystemExit, match="2"):
        render_documents(tmp_path, SAMPLED, ROW, arguments=["--set", assignment])
    assert expected in capsys.readouterr().err and not (tmp_path / "page.html").exists()


def test_bound_grid_sizes_counts_and_slot_indexes_show(tmp_path):
    moved = make_element(
        "InventorySlot", "a", Bindings=[make_binding("SlotIndex", "Amount"), make_binding("Count", "Amount")]
    )
    slots = [moved, *[make_element("InventorySlot", name, Width=64, Height=64) for name in "bcd"]]
    sizes = [
        make_binding("Columns", "Amount"),
        make_binding("Gap", "Amount"),
        make_binding("CellWidth", "Size"),
        make_binding("CellHeight", "Size"),
    ]
    grid = make_element("Grid", "grid", *slots, Mode="Flex", Width=999, Rows=2, Bindings=sizes)
    text = make_document("hud", grid, variables=[make_variable("Amount", "int", 1), make_variable("Size", "float", 20)])
    script = "return [...'abcd'].map(get).map(slot => [slot.offsetLeft, slot.offsetTop, slot.textContent]);"
    positions = measure_page(tmp_path, [text], script, ["--set", "Amount=3"])
    assert positions == [[46, 0, "3"], [0, 0, ""], [23, 0, ""], [0, 23, ""]]


def test_plain_rules_of_the_users_sheet_apply_with_the_games_specificity(tmp_path, capsys):
    user_sheet = """\ufeff// A comment with an apostrophe: don't.\r
    $accent: #00ff00;
    @import "theme.scss";
    LABELpanel { .sui-root { .SUI-won { color: $accent; width: 70; background-color: rgba(#000, 0.5); } } }
    .sui-lost { color: red; }
    """
    write_file(tmp_path / "Code/UI/LabelPanel.User.scss", user_sheet)
    write_file(tmp_path / "Code/UI/RowPanel.User.scss", ".text { opacity: 0.5; }")
    text = make_document(
        "label", make_element("Text", "won"), make_element("Text", "lost"), make_reference("it", "row")
    )
    script = """
    const [won, lost, value] = ['won', 'lost', 'value'].map(id => getComputedStyle(get(id)));
    return [won.color, won.width, won.backgroundColor, lost.color, lost.opacity, value.opacity];"""
    expected = ["rgb(0, 255, 0)", "70px", "color(srgb 0 0 0 / 0.5)", "rgb(255, 255, 255)", "1", "0.5"]
    assert measure_page(tmp_path, [text, ROW], script) == expected
    assert re.search(r"LabelPanel.User.scss\(3,5\): warning SUI4017: .*@import", capsys.readouterr().err)


def test_a_librarys_document_and_its_sheet_show(tmp_path):
    project = create_project(tmp_path / "Game")
    save_document(project / "Libraries/kit", "row", ROW)
    write_file(project / "Libraries/kit/Code/UI/RowPanel.User.scss", "RowPanel { opacity: 0.25; }")
    source = save_document(project, "hud", make_document("hud", make_reference("it", "row", {"Health": 7})))
    assert main(["render", str(source), "-o", str(tmp_path / "page.html")]) == 0
    assert get_first_screen(tmp_path / "page.html").text_content() == "7"
    assert "opacity: 0.25" in (tmp_path / "page.html").read_text("utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_watch_renders_each_save_and_survives_an_error(tmp_path):
    _, page = render_documents(tmp_path, SAMPLED, ROW)
    sheet = write_file(tmp_path / "Code/UI/HudPanel.User.scss", "")
    command = [sys.executable, "-m", "bridge", "render", tmp_path / "0.sui", "-o", page, "--watch", "--set=Health=3"]
    # A shell starts a background job with SIGINT ignored, which the child would inherit.
    restore_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=REPO, preexec_fn=restore_sigint, **pipes) as process:
        timeout = threading.Timer(120, process.kill)
        timeout.start()

        def wait_for_output(text, page_text=""):
            assert any(text in line and page_text in page.read_text("utf-8") for line in process.stdout)

        try:
            wait_for_output("Watching", 'http-equiv="refresh"')
            write_file(tmp_path / "1.sui", "{")
            wait_for_output("SUI4001", "HP 3")
            write_file(tmp_path / "1.sui", ROW.replace('"value"', '"renamed"'))
            wait_for_output("Wrote", "sui-renamed")
            write_file(sheet, "HudPanel { opacity: 0.25; }")
            wait_for_output("Wrote", "opacity: 0.25")
            process.send_signal(signal.SIGINT)
            assert process.wait() == 0 and 'http-equiv="refresh"' not in page.read_text("utf-8")
        finally:
            timeout.cancel()
            process.kill()
