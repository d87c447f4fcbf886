"""UXML from real projects converts, builds and mounts."""

import re
import shutil
from pathlib import Path

import pytest

from bridge.cli import main
from bridge.sharq.data import uitk
from tests.support.unity.scenarios import Scenario, run_scenarios
from tests.uxml.support import run_command

CORPUS = Path(__file__).parents[3] / "shared" / "corpus" / "uxml"

pytestmark = pytest.mark.skipif(not CORPUS.is_dir(), reason="the UXML corpus is absent")


def convert_project(project):
    """Convert each UXML file under its own name, or the name that the command suggests. Return the components."""
    output_directory = project / "Assets/SusUI"
    for source in sorted(project.rglob("*.uxml")):
        result = run_command(source, output_directory / f"{source.stem}.sharq")
        if result.exit_code == 2:
            result = run_command(source, Path(re.search(r'Use -o "(.*)"', result.messages)[1]))
        assert result.exit_code == 0, result.messages
    return result.components


def declare_game_types(components):
    """Return C# with an element class for each tag that is neither Unity's nor a component."""
    tags = {tag for text in components.values() for tag in re.findall(r"(?m)^ +<([\w.]+)", text)}
    declarations = []
    for tag in sorted(tags - {*uitk.get_control_names().values(), *components, "slot"}):
        namespace, _, name = tag.rpartition(".")
        attributes = re.findall(rf'<{re.escape(tag)}((?:\s+[\w:-]+="[^"]*")*)', "".join(components.values()))
        members = {member.replace("-", "").lower() for member in re.findall(r'([\w-]+)="', "".join(attributes))}
        members -= {"class", "style", *uitk.get_control("VisualElement").settings}
        fields = "".join(f"public string @{member}; " for member in sorted(members))
        declaration = f"public class {name} : VisualElement {{ {fields}}}"
        declarations.append(f"namespace {namespace} {{ {declaration} }}" if namespace else declaration)
    return "\n".join(declarations)


def test_every_file_converts_builds_and_mounts(tmp_path):
    corpus = shutil.copytree(CORPUS, tmp_path / "corpus", copy_function=shutil.copyfile)
    for directory in (corpus, *filter(Path.is_dir, corpus.rglob("*"))):
        directory.chmod(0o755)
    projects = [path.parent for path in sorted(corpus.rglob("ProjectSettings"))]
    # A repository that is only a package has no project of its own.
    for repository in sorted(filter(Path.is_dir, corpus.iterdir())):
        if not any(project.is_relative_to(repository) for project in projects):
            projects.append(project := tmp_path / repository.name)
            (project / "ProjectSettings").mkdir(parents=True)
            shutil.copytree(repository, project / "Assets" / repository.name)
    assert sum(len(list(project.rglob("*.uxml"))) for project in projects) == len(list(CORPUS.rglob("*.uxml")))

    scenarios = []
    for project in projects:
        components = convert_project(project)
        game_types = declare_game_types(components)
        assert main(["build", str(project)]) == 0
        steps = "".join(f"Print(Mount<{name}>().IsMounted);" for name in components)
        scenarios.append(Scenario(steps=steps, components=components, support=game_types))
    outcomes = run_scenarios(scenarios, tmp_path / "run")
    assert [outcome.failure for outcome in outcomes] == [None] * len(projects)
    assert [outcome.output.split() for outcome in outcomes] == [["True"] * len(each.components) for each in scenarios]
