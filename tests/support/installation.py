"""Ways to put uibridge into a project and to start an editor, shared by the Unity and s&box tests."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from uv import find_uv_bin

from tests.support.toolchain.conda import REPO, UnavailableError, require_program

UV = find_uv_bin()
PYTHON = os.path.realpath(sys._base_executable)
_SHIPPED = ("bridge", "unity-package", "sbox-addon", "pyproject.toml", "README.md", ".gitignore", ".gitattributes")
# How this machine reaches its package index.
_NETWORK = ("PIP_", "UV_", "SSL_", "REQUESTS_", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")
_scratch = tempfile.TemporaryDirectory(prefix="uibridge-install-")


def link_sources(directory):
    """Fills an editor's sources folder from the checkout."""
    directory = Path(directory)
    directory.mkdir(parents=True, exist_ok=True)
    (directory / "bridge").symlink_to(REPO / "bridge", target_is_directory=True)
    (directory / "build-id.txt").write_text("checkout\n")


def run_command(program, *arguments, cwd=None, env=None):
    command = [require_program(program) if program == "git" else program, *arguments]
    result = subprocess.run(command, cwd=cwd or _scratch.name, env=env, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def commit_all(directory):
    """Makes `folder` a git repository with one commit."""
    run_command("git", "init", "--quiet", cwd=directory)
    run_command("git", "add", "--all", cwd=directory)
    run_command(
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.invalid",
        "commit",
        "--quiet",
        "-m",
        "All",
        cwd=directory,
    )


@cache
def create_repository():
    """A git repository of the shipped files as they are now, committed or not."""
    require_program("git")
    directory = Path(_scratch.name, "repository")
    directory.mkdir()
    for name in _SHIPPED:
        (shutil.copytree if (REPO / name).is_dir() else shutil.copy)(REPO / name, directory / name)
    commit_all(directory)
    return directory


@cache
def install_command(origin):
    """The `uibridge` program, installed into a new environment from a "wheel" or from a "git" URL."""
    directory = Path(_scratch.name, origin)
    requirement = f"git+{create_repository().as_uri()}"
    if origin == "wheel":
        run_command(
            sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", directory / "dist", cwd=create_repository()
        )
        [requirement] = (directory / "dist").glob("*.whl")
    run_command(UV, "venv", "--python", PYTHON, directory / "tool")
    run_command(UV, "pip", "install", "--python", directory / "tool", requirement)
    return directory / "tool" / ("Scripts/uibridge.exe" if sys.platform == "win32" else "bin/uibridge")


def install_from(origin, project):
    """Runs `uibridge install` as a user would, outside the checkout. Returns what it printed."""
    return run_command(install_command(origin), "install", project)


def _require_unix():
    if sys.platform == "win32":
        raise UnavailableError("These tests simulate a Unix machine. tests/windows covers the first start on Windows.")


def create_bare_environment(home, *tools):
    """The variables of an editor started from the Dock, on a machine that has only `tools`, in ~/.local/bin."""
    _require_unix()
    home = Path(home)
    (home / ".local/bin").mkdir(parents=True, exist_ok=True)
    for tool in map(Path, tools):
        (home / ".local/bin" / tool.name).symlink_to(tool)
    network = {name: value for name, value in os.environ.items() if name.upper().startswith(_NETWORK)}
    return network | {
        "HOME": str(home),
        "PATH": str(home / "nothing"),
        "LANG": "C",
        "UIBRIDGE_SYSROOT": str(home / "system"),
        "UV_CACHE_DIR": run_command(UV, "cache", "dir").strip(),
        "UV_PYTHON_DOWNLOADS": "never",
    }


def write_script(path, text):
    _require_unix()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n", encoding="utf-8")
    path.chmod(0o755)
    return path


def link_managed_python(managed_directory, python):
    """Add `python` to `managed_directory`, in the layout of UV_PYTHON_INSTALL_DIR."""
    key = json.loads(run_command(UV, "python", "list", python, "--only-installed", "--output-format", "json"))[0]["key"]
    (managed_directory / key).mkdir(parents=True)
    for entry in Path(python).parents[1].iterdir():
        (managed_directory / key / entry.name).symlink_to(entry)
    return managed_directory / key
