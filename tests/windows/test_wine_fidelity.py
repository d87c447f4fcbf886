"""Windows behaviour that the tests marked `wine` rely on. Without it they would pass whatever the product did."""

import locale
import stat
import subprocess
import sys

import pytest

pytestmark = [pytest.mark.wine, pytest.mark.windows_only]


def test_a_read_only_file_cannot_be_written_or_deleted(tmp_path):
    path = tmp_path / "Hud.g.cs"
    path.touch()
    path.chmod(stat.S_IREAD)
    with pytest.raises(PermissionError):
        path.write_bytes(b"new")
    with pytest.raises(PermissionError):
        path.unlink()


def test_an_open_file_cannot_be_replaced(tmp_path):
    (tmp_path / "new").touch()
    with open(tmp_path / "Hud.g.cs", "wb"), pytest.raises(PermissionError):
        (tmp_path / "new").replace(tmp_path / "Hud.g.cs")


def test_the_locale_encoding_is_not_utf8():
    if locale.getencoding() != "cp1252":
        pytest.skip(f"the ANSI code page is {locale.getencoding()}, not cp1252")
    with pytest.raises(UnicodeEncodeError):
        "游戏".encode(locale.getpreferredencoding())


def test_a_thread_that_loads_user32_exits_cleanly():
    """An editor starts Python on such a thread."""
    script = "import threading; threading.Thread(target=__import__, args=['ctypes']).start()"
    assert subprocess.run([sys.executable, "-c", script], stdin=subprocess.DEVNULL).returncode == 0
