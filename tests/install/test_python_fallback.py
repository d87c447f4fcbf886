"""A Python on which the libraries cannot be installed or loaded is followed by the next candidate.

The package index here has wheels for Python 3.14 alone, as the public one has for Linux with an older glibc.
"""

import shutil
import sys
from pathlib import Path

import pytest

from bridge.install.environment import REQUIREMENTS
from bridge.install.sources import compute_digest
from tests.support.installation import (
    PYTHON,
    UV,
    create_bare_environment,
    link_managed_python,
    run_command,
    write_script,
)
from tests.support.toolchain import conda
from tests.support.unity_editor.host import Editor, create_project
from tests.support.unity_editor.samples import CODE, add_file, patch_python_sources


def install_python(version):
    if sys.version.startswith(f"{version}."):
        return Path(PYTHON)
    return conda.install_packages(f"python-{version}", [f"python={version}"]) / "bin" / f"python{version}"


def download_wheels(directory):
    options = ["-qq", "--python-version=3.14", "--only-binary=:all:", "--no-deps", "--dest", directory]
    run_command(sys.executable, "-m", "pip", "download", *options, "-r", REQUIREMENTS)


@pytest.fixture
def project(tmp_path):
    return add_file(create_project(tmp_path / "Game"))


@pytest.fixture
def create_machine(tmp_path):
    wheels = str(conda.create_once(f"wheels-3.14-{compute_digest(REQUIREMENTS.read_bytes())}", download_wheels))
    variables = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels, "UV_FIND_LINKS": wheels, "UV_OFFLINE": "1"}
    variables |= {"UV_CACHE_DIR": str(tmp_path / "uv-cache"), "UV_PYTHON_INSTALL_DIR": str(tmp_path / "managed")}
    return lambda *tools: create_bare_environment(tmp_path / "home", *tools) | variables


def assert_builds_with_python_3_14(project, machine):
    """Return the progress messages of the start."""
    with Editor(project, env=machine, inherit=False) as editor:
        assert editor.take_warnings_and_errors() == []
        assert (project / CODE).exists()
    [configuration] = project.glob("Library/uibridge/python/env-*/pyvenv.cfg")
    assert "= 3.14." in configuration.read_text()
    return [event for event in editor.events if event.startswith("progress ")]


def test_python_3_14_beside_3_15_is_used_and_later_starts_install_nothing(project, create_machine):
    machine = create_machine(install_python("3.15"), install_python("3.14"), UV)
    assert any("Installing" in message for message in assert_builds_with_python_3_14(project, machine))
    # As after `uibridge install` on Python 3.15.
    (project / "Library/uibridge/python/python.txt").write_text(str(install_python("3.15")))
    assert not any("Installing" in message for message in assert_builds_with_python_3_14(project, machine))


def test_a_python_on_which_the_libraries_do_not_load_is_skipped(project, create_machine):
    patch_python_sources(project, "install/requirements.txt", "")
    requirements = project / "Packages/com.uibridge.sharq/Python~/bridge/install/requirements.txt"
    pins = requirements.read_text().split()
    requirements.write_text("".join(f"{pin}; python_version < '3.15'\n" for pin in pins))
    assert_builds_with_python_3_14(project, create_machine(install_python("3.15"), install_python("3.14"), UV))


def test_uv_finds_3_14_after_its_3_15_failed(project, create_machine, tmp_path):
    for version in ("3.15", "3.14"):
        link_managed_python(tmp_path / "managed", install_python(version))
    assert_builds_with_python_3_14(project, create_machine(UV))


def test_uv_downloads_3_14_if_only_3_15_is_installed(project, create_machine, tmp_path):
    (tmp_path / "managed").mkdir()
    download = link_managed_python(tmp_path / "server", install_python("3.14"))
    # The download is simulated. The real uv checks the options, and runs every other command.
    text = f"""case "$*" in "python install "*" 3.14")
        "{UV}" "$@" --help >/dev/null && exec "{shutil.which("mv")}" "{download}" "$UV_PYTHON_INSTALL_DIR";; esac
    exec "{UV}" "$@"
    """
    machine = create_machine(install_python("3.15"), write_script(tmp_path / "uv", text))
    assert_builds_with_python_3_14(project, machine)


def test_a_command_on_3_15_supplies_its_sources_to_3_14(project, create_machine, tmp_path):
    """A package added by git URL has no sources."""
    shutil.rmtree(project / "Packages/com.uibridge.sharq/Python~")
    code = f"import sys; sys.path.insert(0, '{conda.REPO}'); from bridge.install.prepare import main; main()"
    command = write_script(tmp_path / "uibridge", f'exec "{install_python("3.15")}" -B -c "{code}"')
    assert_builds_with_python_3_14(project, create_machine(command, install_python("3.14"), UV))


def test_with_3_15_alone_the_message_names_3_14_and_its_aliases_are_not_retried(project, create_machine, tmp_path):
    python = install_python("3.15")
    machine = create_machine(python, python.with_name("python3")) | {"PATH": str(python.parent)}
    with Editor(project, env=machine, inherit=False) as editor:
        [message] = editor.take_warnings_and_errors()
    assert "only for Python 3.14: install it, or uv" in message
    assert message.count("could not be installed for Python 3.15") == 1
    assert "orjson" in message or "cffi" in message
    assert list(project.glob("Library/uibridge/python/env-*")) == []
