"""The package and generated code on the oldest, the reference and the newest Unity 6."""

import re

import pytest

from tests.language import every_feature
from tests.language.support import make_mounted_scenario
from tests.support.toolchain import mono
from tests.support.unity import assemblies
from tests.support.unity.scenarios import Scenario, run_scenarios
from tests.support.unity_editor.host import create_project, find_packages
from tests.support.unity_editor.meta_files import PACKAGE
from tests.support.unity_editor.scripts import compile_project

VERSIONS = {"6000.0.0": (6000, 0, 0), "6000.3.19": (6000, 3, 19), "6000.7.1": (6000, 7, 1)}


@pytest.mark.parametrize("configuration", ["development", "release"])
@pytest.mark.parametrize("version", VERSIONS.values(), ids=VERSIONS)
def test_the_runtime_compiles_for_a_player(version, configuration):
    image = assemblies.build_runtime(assemblies.get_defines(configuration, version), version).read_bytes()
    assert (b"SusRuntimeHotReload" in image) == (configuration == "development")


@pytest.mark.parametrize("version", VERSIONS)
def test_the_package_compiles_for_the_editor(tmp_path, version):
    project = create_project(tmp_path / "project")
    (project / "ProjectSettings/ProjectVersion.txt").write_text(f"m_EditorVersion: {version}f1\n")
    names = compile_project(project, find_packages(project), tmp_path / "assemblies")
    assert {"UiBridge.Embedding", "UiBridge.Sharq.Runtime", "UiBridge.Sharq.Editor"} <= set(names)
    if VERSIONS[version] >= (6000, 4, 0):
        # The AppDomain's list can contain unloaded assemblies.
        for name in ("UiBridge.Sharq.Runtime", "UiBridge.Sharq.Editor"):
            assert b"\0GetAssemblies\0" not in (tmp_path / "assemblies" / f"{name}.dll").read_bytes(), name


def test_no_source_tests_the_deprecated_development_build_symbol():
    # Unity's analyzer reports UAC0009 for it from 6000.6.
    assert [path.name for path in mono.list_sources(PACKAGE) if "DEVELOPMENT_BUILD" in path.read_text("utf-8")] == []


def test_the_oldest_double_lacks_later_api(tmp_path):
    expressions = ["SliceType.Tiled", "new Vector2Field().isDelayed", "new Label().style.aspectRatio"]
    source = tmp_path / "Uses.cs"
    members = "".join(f"\nobject Get{index}() => {each};" for index, each in enumerate(expressions))
    source.write_text(f"using UnityEngine.UIElements; class Uses {{ {members} }}")
    mono.compile_to(tmp_path / "New.dll", [source], [assemblies.build_engine()])
    with pytest.raises(mono.CompileError) as error:
        mono.compile_to(tmp_path / "Old.dll", [source], [assemblies.build_engine((6000, 0, 0))])
    assert sorted(each.line for each in error.value.diagnostics) == [2, 3, 4]


@pytest.mark.parametrize("version", VERSIONS.values(), ids=VERSIONS)
def test_code_that_has_no_diagnostic_compiles_and_its_inline_styles_apply(tmp_path, version):
    sources = every_feature.create_sources(version)
    text = "\n".join(sources.values())
    assert text.count("\n<") > 1000
    styles = [tag for tag in re.findall(r"<Box :style.*", text) if "background-scale-mode" not in tag]
    assert any("slice-type" in tag for tag in styles) == (version >= (6000, 0, 46))
    options = {"unity_version": version}
    cases = [
        Scenario(components=sources, options=options),
        make_mounted_scenario("".join(styles), "", "", options=options),
    ]
    outcomes = run_scenarios(cases, tmp_path, assemblies.get_defines("editor", version), version)
    assert [outcome.failure for outcome in outcomes] == [None, None]
