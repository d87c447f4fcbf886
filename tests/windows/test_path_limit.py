"""The private environment at Windows' default limit of 259 characters. Wine has none, so the tests enforce it."""

import shutil
import sys

import pytest

from bridge.install import SetupError, environment

pytestmark = [pytest.mark.wine, pytest.mark.windows_only]


@pytest.fixture(autouse=True)
def enforce_path_limit(monkeypatch):
    copy_file = shutil.copyfile

    def copy_file_within_limit(source, target, **options):
        if len(str(target)) > 259:
            raise FileNotFoundError(2, "No such file or directory", str(target))
        return copy_file(source, target, **options)

    monkeypatch.setattr(shutil, "copyfile", copy_file_within_limit)


@pytest.fixture
def package(tmp_path):
    """Sources with bytecode, as the uibridge command has them, and a probe that needs no library."""
    files = {
        "install/requirements.txt": "",
        "install/probe.py": "import sys\ndef main(): print(f'interpreter\\t{sys.executable}')",
        "install/__pycache__/probe.cpython-314.pyc": "",
    }
    for name, text in files.items():
        (path := tmp_path / "bridge" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    (tmp_path / "bridge/__init__.py").touch()
    return tmp_path / "bridge"


def prepare_cache(package, cache_path_length):
    cache = package.with_name("cache".ljust(cache_path_length - len(str(package.parent)) - 1, "x"))
    return environment.prepare_environment(cache, package, uv=None, is_chosen=True, report=print)


def test_bytecode_past_the_limit_is_left_out(package):
    assert prepare_cache(package, 208)["interpreter"] == [sys.executable]


def test_a_source_past_the_limit_gets_a_message_that_names_the_cause(package):
    with pytest.raises(SetupError, match=r"has 2\d\d characters, and the limit of Windows is 259\. Move the project"):
        prepare_cache(package, 220)
