import json
import os
import stat
import tomllib
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bridge.cli import main
from bridge.install.environment import REQUIREMENTS
from bridge.install.sources import compute_digest
from tests.support.installation import commit_all, run_command
from tests.support.toolchain.conda import REPO
from tests.support.unity_editor.host import create_project
from tests.support.unity_editor.samples import add_file

PACKAGE = "Packages/com.uibridge.sharq"
RECORD = f"{PACKAGE}/Python~/installed.txt"


@pytest.fixture
def project(tmp_path):
    directory = create_project(tmp_path / "Game 中文", with_package=False)
    assert main(["install", str(directory)]) == 0
    return directory


def read_file_states(directory):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in directory.rglob("*") if path.is_file()}


def read_installed_files(directory):
    return {path: about for path, about in read_file_states(directory).items() if "Library" not in path.parts}


def add_installed_file(project, name, text):
    """As if an older version had installed `name`."""
    add_file(project, f"{PACKAGE}/{name}", text)
    with open(project / RECORD, "a", encoding="utf-8") as record:
        record.write(f"{compute_digest(text.encode())} {name}\n")


def test_a_new_config_commits_output_and_an_existing_one_is_kept(project):
    config = project / "Assets/sus.config.json"
    assert json.loads(config.read_bytes()) == {"CommitGenerated": True}
    config.unlink()
    config.with_name("SUS.Config.json").write_text("{}")
    assert main(["install", str(project / "Assets")]) == 0
    assert [(path.name, path.read_text()) for path in config.parent.iterdir()] == [("SUS.Config.json", "{}")]


def test_a_second_run_changes_nothing_even_in_a_checkout_with_crlf(project, capsys):
    for path in read_file_states(project / PACKAGE):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    before = read_installed_files(project)
    assert main(["install", str(project)]) == 0
    assert read_installed_files(project) == before
    assert "up to date" in capsys.readouterr().out


def test_an_upgrade_replaces_and_removes_only_what_was_installed(project):
    current = (project / PACKAGE / "Editor/Host/Shim.cs").read_bytes()
    add_installed_file(project, "Editor/Host/Shim.cs", "old")
    add_installed_file(project, "Editor/Old/Gone.cs", "old")
    add_file(project, f"{PACKAGE}/Editor/Mine.cs", "mine")
    assert main(["install", str(project)]) == 0
    assert (project / PACKAGE / "Editor/Host/Shim.cs").read_bytes() == current
    assert not (project / PACKAGE / "Editor/Old").exists()
    assert (project / PACKAGE / "Editor/Mine.cs").read_text() == "mine"


def test_an_edited_file_stops_the_upgrade_until_forced(project, capsys):
    add_installed_file(project, "Editor/Host/Hooks.cs", "old")
    add_file(project, f"{PACKAGE}/Editor/Host/Shim.cs", "my fix")
    before = read_installed_files(project)
    assert main(["install", str(project)]) == 1
    assert f"{PACKAGE}/Editor/Host/Shim.cs(1,1): error UIB3001" in capsys.readouterr().err
    assert read_installed_files(project) == before
    assert main(["install", "--force", str(project)]) == 0
    assert (project / PACKAGE / "Editor/Host/Shim.cs").read_text() != "my fix"


@pytest.mark.wine
def test_read_only_files_stop_the_upgrade_until_forced(project, capsys):
    add_installed_file(project, "Editor/Host/Hooks.cs", "old")
    add_installed_file(project, "Editor/Gone.cs", "old")
    for name in ("Editor/Host/Hooks.cs", "Editor/Gone.cs", "Python~/installed.txt"):
        os.chmod(project / PACKAGE / name, stat.S_IREAD)
    before = read_installed_files(project)
    assert main(["install", str(project)]) == 1
    assert capsys.readouterr().err.count("error UIB1011") == 3
    assert read_installed_files(project) == before
    assert main(["install", "--force", str(project)]) == 0
    assert (project / PACKAGE / "Editor/Host/Hooks.cs").read_text() != "old"
    assert not (project / PACKAGE / "Editor/Gone.cs").exists()


@pytest.mark.wine
def test_an_upgrade_that_fails_midway_is_rolled_back(project, capsys):
    add_installed_file(project, "Editor/Old/Gone.cs", "old")
    add_installed_file(project, "Editor/Host/Hooks.cs", "old")
    (project / PACKAGE / "Editor/UI/Menus.cs").unlink()
    (project / PACKAGE / "package.json").unlink()
    (project / PACKAGE / "package.json/in the way").mkdir(parents=True)
    before = {path: about[0] for path, about in read_installed_files(project).items()}
    assert main(["install", "--force", str(project)]) == 1
    assert "package.json(1,1): error UIB1004" in capsys.readouterr().err
    assert {path: about[0] for path, about in read_installed_files(project).items()} == before


def test_the_record_cannot_reach_outside_the_package(project):
    add_installed_file(project, "../../Assets/Level.unity", "precious")
    assert main(["install", "--force", str(project)]) == 0
    assert (project / "Assets/Level.unity").read_text() == "precious"


def test_a_package_directory_that_links_elsewhere_is_rejected(tmp_path, capsys):
    project = create_project(tmp_path / "Game", with_package=False)
    (tmp_path / "elsewhere").mkdir()
    (project / PACKAGE).symlink_to(tmp_path / "elsewhere")
    assert main(["install", "--force", str(project)]) == 1
    assert "UIB3002" in capsys.readouterr().err
    assert list((tmp_path / "elsewhere").iterdir()) == []


def test_common_ignore_rules_drop_nothing_from_a_commit(project):
    add_file(project, ".gitignore", "*~\n[Bb]uild/\n/[Ll]ibrary/\n")
    commit_all(project)
    committed = {project / name for name in run_command("git", "ls-files", "-z", cwd=project).split("\0")}
    assert set(read_file_states(project / PACKAGE)) <= committed


def test_sus_core_gets_a_warning(project, capsys):
    add_file(project, "Packages/manifest.json", '{"dependencies": {"com.sharq-it.sus.core": "1.0.0"}}')
    assert main(["install", str(project)]) == 0
    assert "UIB3003" in capsys.readouterr().err


def test_an_sbox_project_gets_the_library(tmp_path):
    add_file(tmp_path, "game.sbproj", '{"Type": "game", "Ident": "game"}')
    assert main(["install", str(tmp_path)]) == 0
    library = tmp_path / "Libraries/uibridge"
    assert len(list(library.glob("*.sbproj"))) == 1
    assert (library / "Editor/Embedding/PythonHost.cs").exists()
    assert (library / "Python/bridge/install/requirements.txt").exists()
    assert [*library.rglob("*.meta"), *library.rglob("*.asmdef"), *(library / "Python").rglob("*.cs")] == []


@pytest.mark.parametrize("command", ["install", "doctor"])
@pytest.mark.parametrize("name", [".", "missing"])
def test_a_directory_that_is_no_project_is_wrong_use(tmp_path, capsys, command, name):
    with pytest.raises(SystemExit, match="2"):
        main([command, str(tmp_path / name)])
    assert "is not in a Unity project" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_the_pins_cover_every_dependency():
    pins = dict(line.split("==") for line in REQUIREMENTS.read_text().split())
    direct = tomllib.loads((REPO / "pyproject.toml").read_text())["project"]["dependencies"]
    pending, needed = list(map(Requirement, direct)), set()
    for requirement in pending:
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            name = canonicalize_name(requirement.name)
            assert pins[name] in requirement.specifier
            needed.add(name)
            pending += map(Requirement, requires(name) or [])
    assert needed == pins.keys()
