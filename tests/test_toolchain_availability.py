"""A missing toolchain skips a test on Windows and macOS, and fails it on Linux."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.toolchain.conda import REPO

TESTS = """
import pytest
from tests.support.toolchain.conda import require_program

@pytest.fixture(scope="module")
def compiler():
    return require_program("absent-compiler")

def test_first(compiler): ...
def test_second(compiler): ...
def test_third(): require_program("absent-browser")
def test_passes(): ...
def test_fails(): raise FileNotFoundError
"""


@pytest.mark.parametrize(
    ("platform", "expected_lines"),
    [
        ("linux", ["2 failed, 1 passed, 2 errors"]),
        (
            "darwin",
            [
                "1 skipped: absent-browser is not on PATH.\n    test_sample.py (1)",
                "2 skipped: absent-compiler is not on PATH.\n    test_sample.py (2)",
                "1 failed, 1 passed, 3 skipped",
            ],
        ),
    ],
)
def test_a_missing_program_is_reported_as_the_platform_requires(tmp_path, platform, expected_lines):
    shutil.copy(REPO / "tests/conftest.py", tmp_path)
    with open(tmp_path / "conftest.py", "a", encoding="utf-8") as conftest:
        conftest.write(f"\nimport types\nsys = types.SimpleNamespace(platform={platform!r})\n")
    (tmp_path / "test_sample.py").write_text(TESTS)
    options = {"env": os.environ | {"PYTHONPATH": str(REPO)}, "capture_output": True, "text": True}
    output = subprocess.run([sys.executable, "-m", "pytest", "--quiet"], cwd=tmp_path, **options).stdout
    assert [line for line in expected_lines if line not in output] == [], output
