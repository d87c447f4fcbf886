"""Selects the tests that apply to this operating system, and reports those that cannot run on it."""

import os
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from tests.support.toolchain.conda import UnavailableError
from tests.support.unity_project import Workspace


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty Unity project. The s&box tests override this fixture."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    workspace = Workspace(tmp_path / "Test 中文 é")
    yield workspace
    workspace.close_host()


def pytest_addoption(parser):
    parser.addoption("--include-windows-only", action="store_true", help="select windows_only tests on any system")


def pytest_configure():
    if sys.platform == "win32" and not _can_create_symlinks():
        os.symlink = _reject_symlink


def _can_create_symlinks():
    with tempfile.TemporaryDirectory() as directory:
        link = Path(directory, "link")
        try:
            link.symlink_to("target")
        except OSError:
            return False
        # Wine reports success, and creates nothing.
        return link.is_symlink()


def _reject_symlink(*_, **__):
    raise UnavailableError("Symbolic links cannot be created. Windows allows them in Developer Mode.")


def pytest_collection_modifyitems(config, items):
    if sys.platform == "win32" or config.getoption("include_windows_only"):
        return
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("windows_only")])
    items[:] = [item for item in items if not item.get_closest_marker("windows_only")]


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_makereport(call):
    """Turn an UnavailableError into a skip. CI runs on Linux, so there it stays a failure."""
    if sys.platform != "linux" and call.excinfo and call.excinfo.errisinstance(UnavailableError):
        error = call.excinfo.value
        skipped = pytest.skip.Exception(str(error)).with_traceback(error.__traceback__)
        call.excinfo = pytest.ExceptionInfo.from_exception(skipped)


def pytest_terminal_summary(terminalreporter):
    """Group the skipped tests by reason: `-rs` would print a line for each of a thousand tests."""
    counts_by_reason = defaultdict(Counter)
    for report in terminalreporter.stats.get("skipped", []):
        counts_by_reason[report.longrepr[2].removeprefix("Skipped: ")][report.nodeid.partition("::")[0]] += 1
    if counts_by_reason:
        terminalreporter.section("skipped tests")
    for reason, counts in sorted(counts_by_reason.items()):
        terminalreporter.line(f"{counts.total()} skipped: {reason}")
        for path, count in sorted(counts.items()):
            terminalreporter.line(f"    {path} ({count})")
