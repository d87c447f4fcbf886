"""Output that uibridge 0.1 wrote is replaced without leftovers."""

import shutil
from pathlib import Path

import pytest

from tests.support.unity_project import (
    BROKEN,
    COPIES,
    GENERATED,
    OLD_RELEASE_PROJECT,
    SOURCES,
    get_codes,
    get_error_codes,
)


@pytest.fixture(params=[b"\n", b"\r\n"], ids=["LF", "CRLF"])
def old_project(request, project):
    for path in filter(Path.is_file, OLD_RELEASE_PROJECT.rglob("*")):
        project.write_file(path.relative_to(OLD_RELEASE_PROJECT), path.read_bytes().replace(b"\n", request.param))
    return project


def assert_upgraded(project):
    def normalize_line_endings(outputs):
        return {path: data.replace(b"\r\n", b"\n") for path, data in outputs.items()}

    assert normalize_line_endings(project.read_outputs()) == normalize_line_endings(
        project.build_clean_copy()[0].read_outputs()
    )
    assert project.run_check() == 0


@pytest.mark.wine
def test_check_reports_stale_files_and_build_upgrades_them(old_project):
    assert get_error_codes(old_project.run_build(dry_run=True)) == []
    assert old_project.run_check() == 1
    assert get_codes(old_project.send_refresh()) == []
    assert_upgraded(old_project)


def test_sources_and_directories_may_change_before_the_upgrade(old_project):
    old_project.write_config(GeneratedDirectory="Assets/Gen", ResourcesDirectory="Assets/Resources/SusRuntime")
    for source in ("Assets/SusUI/Hud", "Packages/kit/UI/Card", "Packages/slim/UI/Pill"):
        (old_project / f"{source}.sharq").rename(old_project / f"{source}2.sharq")
    assert old_project.run_build().ok
    assert_upgraded(old_project)


@pytest.mark.parametrize(
    "settings", [{}, {"GeneratedDirectory": "Assets/Gen", "ResourcesDirectory": "Assets/Resources/SusRuntime"}]
)
def test_a_source_with_errors_keeps_its_old_output_until_it_is_fixed(old_project, settings):
    text, sheet = old_project.read_text(f"{SOURCES}/Hud.sharq"), old_project.read_text(f"{COPIES}/Hud.g.uss")
    old_project.write_config(**settings)
    assert not old_project.save_component("Hud", BROKEN)["ok"]
    assert old_project.read_text(f"{settings.get('ResourcesDirectory', COPIES)}/Hud.g.uss") == sheet
    assert old_project.save_component("Hud", text)["ok"]
    assert_upgraded(old_project)


def test_the_old_gitignore_loses_its_patterns(old_project):
    old_project.write_config(CommitGenerated=False)
    header = '# uibridge made this. To commit generated files, put "CommitGenerated": true in sus.config.json.'
    endings = [".g.cs", ".g.uss", ".g.uss.map.json", ".sharq.hash", ".sections.json"]
    patterns = [f"*{ending}{meta}" for ending in endings for meta in ("", ".meta")]
    old_project.write_file(f"{GENERATED}/.gitignore", "\n".join([header, *patterns, "/Resources.meta", ""]))
    old_project.run_build()
    assert_upgraded(old_project)


@pytest.mark.parametrize("root_directory", ["Packages/kit", "Assets/Kit"])
def test_an_old_kit_without_sources_keeps_its_output(project, root_directory):
    shutil.copytree(
        OLD_RELEASE_PROJECT / "Packages/kit",
        project / root_directory,
        ignore=shutil.ignore_patterns("UI", "sharq.gen.json"),
    )
    before = project.read_outputs()
    assert project.save_component("Card")["ok"]
    assert before.items() < project.read_outputs().items()
