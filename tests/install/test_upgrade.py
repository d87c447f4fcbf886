"""Projects that the previous release installed and built upgrade with `install` and `build`."""

import io
import shutil
import subprocess
import sys
import tarfile

import pytest

from bridge.cli import main
from tests.support.toolchain.conda import REPO, require_program
from tests.support.unity_editor.host import Editor
from tests.support.unity_project import OLD_RELEASE_PROJECT, Workspace, is_input

PREVIOUS_RELEASE = "82cebe9"


@pytest.fixture(scope="module")
def previous_release(tmp_path_factory):
    archive = subprocess.run([require_program("git"), "archive", PREVIOUS_RELEASE], cwd=REPO, capture_output=True)
    if archive.returncode != 0:
        pytest.skip(f"this checkout's history lacks {PREVIOUS_RELEASE}")
    directory = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(directory, filter="data")
    return directory


def install_and_build(checkout, project):
    for command in ("install", "build"):
        subprocess.run(
            [sys.executable, "-m", "bridge", command, project], cwd=checkout, check=True, capture_output=True
        )


def upgrade_project(project):
    assert [main([command, str(project)]) for command in ("install", "build", "check")] == [0, 0, 0]


@pytest.mark.parametrize("config", ['{ "CommitGenerated": true }', "{}"])
def test_a_unity_project_upgrades_to_what_a_new_install_gives(previous_release, tmp_path, config):
    old, new = Workspace(tmp_path / "old"), Workspace(tmp_path / "new")
    for project in (old, new):
        shutil.copytree(previous_release / "examples/unity", project.root, dirs_exist_ok=True)
        for path in OLD_RELEASE_PROJECT.glob("Packages/**/*"):
            if is_input(path.name):
                project.write_file(path.relative_to(OLD_RELEASE_PROJECT), path.read_bytes())
        project.write_file("Assets/sus.config.json", config)
    install_and_build(previous_release, old.root)
    upgrade_project(old.root)
    upgrade_project(new.root)
    assert old.read_files() == new.read_files()
    with Editor(old.root) as editor:
        assert "6 / 6" in editor.mount_component("Hud").get_texts()
        assert all(
            "width" in editor.mount_component(name).get_sheets_text() for name in ("Kit.Card", "Slim.Pill", "Chip")
        )
        assert editor.take_warnings_and_errors() == []


def test_an_sbox_project_upgrades_to_what_a_new_install_gives(previous_release, tmp_path):
    def read_code(project):
        files = Workspace(project).read_files()
        return {path: data for path, data in files.items() if "/." not in f"/{path}"}

    old, new = (shutil.copytree(previous_release / "examples/sbox", tmp_path / name) for name in ("old", "new"))
    install_and_build(previous_release, old)
    upgrade_project(old)
    upgrade_project(new)
    assert read_code(old) == read_code(new)
