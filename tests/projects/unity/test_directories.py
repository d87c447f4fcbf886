"""Source and output directories that are renamed, missing or misconfigured."""

import os
import shutil
import sys

import pytest

from bridge.cli import main
from tests.support.unity_project import (
    BROKEN,
    COPIES,
    GENERATED,
    SOURCES,
    Workspace,
    get_codes,
    get_error_codes,
    make_component,
)

ELSEWHERE = {"GeneratedDirectory": "Assets/Gen", "ResourcesDirectory": "Assets/Art/Resources/SusRuntime"}
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="creating a symbolic link needs a privilege")


@pytest.fixture(params=["with the cache", "without the cache"])
def rebuild(request, project):
    def run_build():
        if request.param == "without the cache":
            project.delete_cache()
        return project.run_build()

    return run_build


def build_with_metas(project):
    for path in project.run_build().written:
        if path.startswith("Assets/") and path.endswith((".cs", ".uss")):
            project.write_file(f"{path}.meta", "guid: 1")
    return project.read_outputs()


@pytest.mark.parametrize("output", [{}, ELSEWHERE], ids=["default output", "other output"])
@pytest.mark.parametrize("change", ["rename", "delete", "remove the key", "unknown key", "wrong value"])
def test_a_missing_source_directory_is_an_error_and_the_output_stays(project, rebuild, output, change):
    project.write_file("Assets/UI/Hud.sharq", make_component())
    project.write_config(SharqDirectory="Assets/UI", **output)
    before = build_with_metas(project)
    {
        "rename": lambda: (project / "Assets/UI").rename(project / "Assets/Screens"),
        "delete": lambda: shutil.rmtree(project / "Assets/UI"),
        "remove the key": lambda: project.write_config(**output),
        "unknown key": lambda: project.write_config(Sources="Assets/UI", **output),
        "wrong value": lambda: project.write_config(SharqDirectory="Assets/IU", **output),
    }[change]()
    assert get_error_codes(rebuild()) == ["UIB1107"]
    assert project.run_check() == 1
    assert project.read_outputs() == before
    assert main(["clean", str(project.root)]) == 0
    assert project.read_outputs() == {}


def test_sources_without_a_source_directory_are_an_error_in_a_clone(project):
    project.write_file("Assets/UI/Hud.sharq", make_component())
    assert get_error_codes(project.run_build()) == ["UIB1107"]


@pytest.mark.parametrize("settings", [None, {}, {"SharqDirectory": "Assets/UI"}])
def test_a_new_project_without_sources_builds(project, settings):
    if settings is not None:
        project.write_config(**settings)
    assert project.run_build().ok and project.run_check() == 0
    assert project.read_outputs() == {}


@needs_links
@pytest.mark.parametrize("link", [SOURCES, f"{SOURCES}/Shared"])
def test_a_broken_link_to_sources_is_an_error_and_the_output_stays(project, rebuild, tmp_path, link):
    project.write_config(**ELSEWHERE)
    Workspace(tmp_path / "shared").write_file("Hud.sharq", make_component())
    (project / link).parent.mkdir(exist_ok=True)
    (project / link).symlink_to(tmp_path / "shared")
    project.add_component("Bar")
    before = build_with_metas(project)
    (tmp_path / "shared").rename(tmp_path / "unmounted")
    assert [(each.code, each.path) for each in rebuild().diagnostics] == [("UIB1108", link)]
    assert project.read_outputs() == before


@pytest.mark.parametrize("output", [{}, ELSEWHERE], ids=["default output", "other output"])
@pytest.mark.wine
def test_renaming_the_default_directory_leaves_one_class_per_source(project, rebuild, output):
    project.add_component("Hud", inline="opacity: 0;")
    project.add_component("Old")
    build_with_metas(project)
    (project / SOURCES).rename(project / "Assets/UI")
    assert get_error_codes(rebuild()) == ["UIB1107"]
    (project / "Assets/UI/Old.sharq").unlink()
    project.write_config(SharqDirectory="Assets/UI", **output)
    assert project.run_check() == 1
    assert rebuild().ok
    project.assert_equals_clean_build()
    assert os.listdir(project / "Assets/UI") == ["Hud.sharq"]


@pytest.mark.parametrize("directory", ["Assets/Gen", f"{GENERATED}/Deep", "Packages/kit/Gen"])
def test_output_follows_its_directory_there_and_back(project, rebuild, directory):
    project.add_package()
    project.add_component("Hud", inline="opacity: 0;")
    build_with_metas(project)
    for settings in ({**ELSEWHERE, "GeneratedDirectory": directory}, {}):
        project.write_config(**settings)
        assert project.run_check() == 1
        assert rebuild().ok
        project.assert_equals_clean_build()


@pytest.mark.parametrize("root_directory", ["Packages/kit", "Assets/Kit"])
@pytest.mark.wine
def test_a_package_s_output_follows_its_descriptor(project, rebuild, root_directory):
    project.add_package(root_directory, namespace="Kit")
    project.write_file(f"{root_directory}/UI/Old.sharq", make_component())
    project.run_build()
    (project / f"{root_directory}/UI/Old.sharq").unlink()
    project.add_package(root_directory, generated="Out", resources="Art", namespace="kit")
    assert rebuild().ok
    project.assert_equals_clean_build()


@pytest.mark.wine
def test_a_source_with_errors_keeps_its_last_good_output_in_the_new_directory(project, rebuild):
    project.add_component("Hud")
    project.run_build()
    code, sheet = project.read_text(f"{GENERATED}/Hud.g.cs"), project.read_text(f"{COPIES}/Hud.g.uss")
    project.add_component("Hud", BROKEN)
    project.write_config(**ELSEWHERE)
    assert not rebuild().ok
    assert project.list_classes() == ["Assets/Gen/Hud.g.cs"]
    assert project.read_text("Assets/Gen/Hud.g.cs") == code
    assert project.read_text("Assets/Art/Resources/SusRuntime/Hud.g.uss") == sheet
    project.send_refresh()
    assert project.save_component("Hud", style="")["ok"]
    project.assert_equals_clean_build()


@pytest.mark.parametrize("root_directory", ["Packages/kit", "Assets/Kit"])
def test_a_kit_that_was_imported_without_sources_keeps_its_output(project, tmp_path, root_directory):
    vendor = Workspace(tmp_path / "vendor")
    vendor.add_package(root_directory)
    vendor.run_build()
    for path, data in vendor.read_files().items():
        if not path.endswith((".sharq", "sharq.gen.json")):
            project.write_file(path, data)
    before = project.read_outputs()
    assert project.save_component("Hud")["ok"]
    assert get_codes(project.save_component("Chip")) == ["UIB1012"]
    assert main(["clean", str(project.root)]) == 0
    assert project.read_outputs() == before


@needs_links
def test_the_output_of_a_linked_project_is_never_changed(project, tmp_path):
    other = Workspace(tmp_path / "other")
    other.write_config(**ELSEWHERE)
    other.add_component("Hud")
    other.run_build()
    before = other.read_files()
    (project / "Assets/Shared").symlink_to(other / "Assets/Gen")
    assert project.save_component("Bar")["ok"] and other.read_files() == before


@pytest.mark.parametrize("source", ["Assets/SusUI/Parts/Row.sharq", "Assets/SusUI/Parts/Deep/Row.sharq"])
def test_an_output_directory_that_holds_sources_is_an_error(project, rebuild, source):
    project.add_component("Hud")
    project.write_file(source, make_component())
    before = build_with_metas(project)
    project.write_config(GeneratedDirectory="Assets/SusUI/Parts")
    assert [(each.code, each.path) for each in rebuild().diagnostics] == [("UIB1110", source)]
    assert project.read_outputs() == before


def test_a_source_that_is_saved_into_the_output_directory_is_an_error(project):
    project.save_component("Hud")
    assert get_codes(project.send_changed(project.write_file(f"{COPIES}/Row.sharq", make_component()))) == ["UIB1110"]
