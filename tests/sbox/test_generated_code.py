"""The Compile button compiles every document through pythonnet, and the output compiles and passes the scenarios."""

import json
import re
import shutil
from pathlib import Path

import pytest

from bridge.sui.analysis.converters import BUILTINS
from tests.support.sbox import scenario_documents
from tests.support.sbox.converter_values import VALUES, get_element_id, make_converter_document
from tests.support.sbox.editor import Editor, add_library, compile_game, list_scenarios
from tests.support.sbox.projects import build_project, create_project, read_files, save_document
from tests.support.sui.compiling import CORPUS, EXAMPLES, PROJECTS
from tests.support.toolchain import dotnet
from tests.support.toolchain.mono import list_sources

HERE = Path(__file__).parent
TEXTS = [
    *(text for texts in PROJECTS.values() for text in texts),
    *scenario_documents.DOCUMENTS,
    make_converter_document(),
]
FEW_PREVIEWS = {"Army", "Squad", "Member", "Form", "OldEvents"}
RAZORS = {"sdk": None} | ({"engine": dotnet.ENGINE_RAZOR} if dotnet.ENGINE_RAZOR else {})
SCENARIOS = list_scenarios(list_sources(HERE / "scenarios"))


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    project = create_project(tmp_path_factory.mktemp("sbox") / "Game")
    add_library(project)
    with Editor(project) as editor:
        # No save event is raised for the documents, so only the button can have compiled them.
        for number, text in enumerate(TEXTS):
            save_document(project, f"document{number}", text)
        shutil.copytree(EXAMPLES / "icons", project / "Assets/ui/icons")
        editor.press_compile()
        yield editor


@pytest.fixture(scope="module", params=RAZORS)
def razor(request, editor):
    """Loads the game, with previews beside the final forms. The SDK's Razor is slow, so it gets only a few."""
    assert build_project(editor.project, preview=True).ok
    if request.param == "sdk":
        for directory in (editor.project / "Code/_sui_preview").iterdir():
            if directory.name not in FEW_PREVIEWS:
                shutil.rmtree(directory)
    game_code = [*list_sources(HERE / "scenarios"), *list_sources(EXAMPLES.parents[1] / "Code")]
    game_code = [path for path in game_code if "SUI:GENERATED" not in path.read_text("utf-8")]
    output = editor.project.parent / f"game-{request.param}.dll"
    compile_game(editor.project, output, game_code, RAZORS[request.param])
    editor.run_command("LoadGame", output)
    return request.param


def parse_table(text):
    return dict(line.split("\t") for line in text.split("\n"))


def test_the_button_compiles_every_document_through_pythonnet(editor):
    assert re.fullmatch(
        rf"{len(TEXTS)} documents: (\d+ warnings?, )?\d+ files written", editor.send_command("GetSummary")
    )
    assert editor.send_command("HasPythonnet")
    before = read_files(editor.project / "Code")
    assert build_project(editor.project, force=True).written == []
    assert read_files(editor.project / "Code") == before


def test_every_view_renders(editor, razor):
    panels = parse_table(editor.send_command("RunScenario", "Scenarios.AllViews", "RenderViews"))
    del panels["SboxUiDesigner.Runtime.SuiHostPanelComponent"]
    assert len(panels) == len(TEXTS) + len(FEW_PREVIEWS if razor == "sdk" else TEXTS)
    assert min(map(int, panels.values())) >= 2


@pytest.mark.skipif(not CORPUS.exists(), reason="the corpus is not here")
def test_the_corpus_shows_all_its_elements(editor, razor):
    panels = {
        name.rpartition(".")[2]: int(count)
        for name, count in parse_table(editor.send_command("RunScenario", "Scenarios.AllViews", "RenderViews")).items()
    }
    for path in CORPUS.glob("*.sui"):
        document = json.loads(path.read_bytes())["Document"]
        view = document["Output"]["ClassName"] + "Panel" * (document["SchemaVersion"] > 1)
        assert panels[view] >= len(document["Elements"]), view


@pytest.mark.parametrize(("scenario", "method"), SCENARIOS, ids=[method for _, method in SCENARIOS])
def test_scenario(editor, razor, scenario, method):
    editor.send_command("RunScenario", scenario, method)


def test_every_converters_values(editor, razor):
    assert {name.lower() for name in VALUES} == set(BUILTINS)
    assert len(VALUES) == 66
    expected = {
        get_element_id(name, number): row[-1] for name, rows in VALUES.items() for number, row in enumerate(rows)
    }
    assert parse_table(editor.send_command("RunScenario", "Scenarios.Converters", "GetDisplayedValues")) == expected
