"""The program search, with each system's layout created in a temporary directory."""

from pathlib import Path

import pytest

from bridge.install.probe import find_shared_library
from tests.support.toolchain import mono
from tests.support.unity_editor.meta_files import PACKAGE
from tests.support.unity_editor.samples import add_file


def find_programs(root, system, files, path="", **variables):
    for file in files:
        add_file(root, file, "")
    sources = [Path(__file__).with_name("SearchProgram.cs"), PACKAGE / "Editor/Embedding/ProgramSearch.cs"]
    environment = {name: str(root / directory) for name, directory in variables.items()} | {"PATH": path}
    result = mono.run_program(mono.build_assembly("SearchProgram.exe", sources), system, env=environment, cwd=root)
    assert result.returncode == 0, result.stderr
    return [Path(line).relative_to(root).as_posix() for line in result.stdout.splitlines()]


def test_windows(tmp_path):
    expected_paths = [
        "My Tools/python.exe",
        "用户 é/Local/Programs/Python/Python315/python.exe",
        "用户 é/Local/Programs/Python/Python314/python.exe",
        "用户 é/Local/Python/pythoncore-3.14-64/python.exe",
        "Program Files/Python314/python.exe",
        "用户 é/Roaming/uv/python/cpython-3.14.4-windows-x86_64-none/python.exe",
        "Windows/py.exe",
        "用户 é/.local/bin/uv.exe",
        "用户 é/Local/Microsoft/WinGet/Links/uv.exe",
    ]
    directories = {"USERPROFILE": "用户 é", "LOCALAPPDATA": "用户 é/Local", "APPDATA": "用户 é/Roaming"}
    directories |= {"ProgramFiles": "Program Files", "SystemRoot": "Windows"}
    path = f';.;"{tmp_path}/My Tools";{tmp_path}/gone'
    assert find_programs(tmp_path, "WINDOWS", [*expected_paths, "python.exe"], path, **directories) == expected_paths


@pytest.mark.parametrize(("system", "last"), [("OSX", []), ("LINUX", ["usr/bin/python3"])])
def test_unix_with_the_path_of_the_dock(tmp_path, system, last):
    expected_paths = [
        "用户 é/.local/share/uv/python/cpython-3.14.4-macos-aarch64-none/bin/python3",
        "opt/homebrew/bin/python3.14",
        "Library/Frameworks/Python.framework/Versions/3.14/bin/python3",
        *last,
        "用户 é/.pyenv/versions/3.14.4/bin/python3",
        "用户 é/.local/bin/uv",
    ]
    files = [*expected_paths, "usr/bin/python3", "python3"]
    assert find_programs(tmp_path, system, files, ".:", HOME="用户 é", UIBRIDGE_SYSROOT=".") == expected_paths


@pytest.mark.parametrize(
    ("platform", "library"),
    [
        ("win32", "python314.dll"),
        ("darwin", "Python"),
        ("darwin", "lib/libpython3.14.dylib"),
        ("linux", "lib/libpython3.14.so.1.0"),
        ("linux", "lib64/libpython3.14.so"),
        ("linux", "lib/x86_64-linux-gnu/libpython3.14.so.1.0"),
    ],
)
def test_the_shared_library_is_found_and_a_static_one_is_not(tmp_path, platform, library):
    for other_library in ("lib/libpython3.14.a", "python3.dll", "lib/libpython3.13.so"):
        add_file(tmp_path, other_library, "")
    arguments = (platform, tmp_path, (3, 14), str(tmp_path / "lib/x86_64-linux-gnu"))
    assert find_shared_library(*arguments) is None
    add_file(tmp_path, library, "")
    assert find_shared_library(*arguments) == tmp_path / library
