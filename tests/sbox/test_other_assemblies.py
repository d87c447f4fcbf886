"""Generated code beside the UI Designer's run-time types and output, and beside libraries, in one compiled game."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.sbox import scenario_documents
from tests.support.sbox.editor import DOUBLE, compile_game, list_scenarios
from tests.support.sbox.projects import (
    DESIGNER_RUNTIME,
    build_project,
    create_project,
    get_designer_header,
    save_document,
    write_file,
)
from tests.support.sui.documents import make_document, make_reference, make_variable
from tests.support.toolchain import dotnet

HERE = Path(__file__).parent
SHARED_SCENARIOS = [HERE / "scenarios" / f"{name}.cs" for name in ("Mounting", "Containers")]
MIXED_OUTPUT, LIBRARIES = HERE / "games/MixedOutput.cs", HERE / "games/Libraries.cs"
OUTPUT = scenario_documents.OUTPUT
USINGS = "@namespace Scenarios\n@using Sandbox.UI\n@inherits Panel\n"
# The public members and the embedding markup that the designer generates.
DESIGNER_OUTPUT = {
    "their_row": {
        "TheirRowPanel.razor": USINGS
        + """<root><label text=@Caption></label></root>
        @code {
            public string Caption { get; set; } = "badge";
            protected override int BuildHash() => System.HashCode.Combine(Caption);
        }""",
        "TheirRow.cs": """namespace Scenarios;
        public sealed class TheirRow : SboxUiDesigner.Runtime.SuiPanel<TheirRowPanel>
        {
            public string Caption { get; set; } = "badge";
            protected override void SyncFieldsTo(TheirRowPanel view) => view.Caption = Caption;
            public override int ContentHash() => System.HashCode.Combine(IsShown, Caption);
        }""",
    },
    "their_parent": {
        "TheirParentPanel.razor": USINGS
        + """<root>@if (Child == null || Child.IsShown) { <BadgePanel Caption=@(Child?.Caption ?? "") /> }</root>
        @code {
            public Badge Child { get; set; } = new();
            protected override int BuildHash() => Child?.ContentHash() ?? 0;
        }""",
        "TheirParent.cs": """namespace Scenarios;
        public sealed class TheirParent : SboxUiDesigner.Runtime.SuiPanel<TheirParentPanel>
        {
            public Badge Child { get; set; } = new();
            protected override void SyncFieldsTo(TheirParentPanel view) => (view.Child = Child)?.MarkEmbedded();
        }""",
    },
}


def run_scenarios(project, sources):
    """Returns each scenario's failure, or None, by its method's name."""
    sources = [*sources, HERE / "scenarios/Expect.cs", HERE / "games/Program.cs"]
    razor = dotnet.ENGINE_RAZOR
    program = compile_game(project, project.parent / "game.dll", sources, razor, program=True)
    result = dotnet.run_program(program, *[f"{owner}.{method}" for owner, method in list_scenarios(sources[:-2])])
    assert result.returncode == 0, result.stderr
    return {name.rpartition(".")[2]: failure for name, failure in json.loads(result.stdout).items()}


@pytest.fixture(scope="module")
def designer_results(tmp_path_factory):
    project = create_project(tmp_path_factory.mktemp("designer") / "Game")
    shutil.copy(DOUBLE / "designer/SuiPanel.cs", write_file(project / DESIGNER_RUNTIME, ""))
    linked = {"Caption": {"$bind": {"VariableId": "Title"}}}
    our_parent = make_document(
        "our_parent",
        make_reference("Leader", "their_row", linked),
        make_reference("Rows", "their_row", {"Caption": "first"}, for_each="Names"),
        variables=[make_variable("Title", "string", "title"), make_variable("Names", "List<string>")],
        Output=OUTPUT,
    )
    their_parent = make_document("their_parent", make_reference("Child", "badge"), Output=OUTPUT)
    texts = [
        *scenario_documents.MOUNTED_DOCUMENTS,
        scenario_documents.make_badge("their_row"),
        our_parent,
        their_parent,
    ]
    for index, text in enumerate(texts):
        save_document(project, f"document{index}", text)
    assert build_project(project).ok
    for name, outputs in DESIGNER_OUTPUT.items():
        for file_name, text in outputs.items():
            write_file(project / "Code/Scenarios" / file_name, get_designer_header(f"sui_{name}", file_name) + text)
    return run_scenarios(project, [*SHARED_SCENARIOS, MIXED_OUTPUT])


@pytest.mark.parametrize("method", [method for _, method in list_scenarios([*SHARED_SCENARIOS, MIXED_OUTPUT])])
def test_with_the_designer_installed(designer_results, method):
    assert designer_results[method] is None


def test_a_game_embeds_the_documents_of_two_libraries(tmp_path):
    project = create_project(tmp_path / "Game")
    for name in ("Kit", "Pack"):
        library = write_file(project / f"Libraries/{name}/{name}.sbproj", "{}").parent
        save_document(library, "row", scenario_documents.make_badge(f"{name}_row", {"Namespace": name}))
        assert build_project(library).ok
    rows = make_reference("Rows", "Pack_row", {"Caption": "first"}, for_each="Names")
    names = [make_variable("Names", "List<string>")]
    save_document(
        project, "hud", make_document("hud", make_reference("Leader", "Kit_row"), rows, variables=names, Output=OUTPUT)
    )
    assert build_project(project).ok
    assert run_scenarios(project, [LIBRARIES]) == {"ALibrarysDocumentIsEmbedded": None}
