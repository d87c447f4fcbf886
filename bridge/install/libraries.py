"""Downloads the pinned libraries. Like `environment`, this needs the standard library alone."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bridge.install import SetupError
from bridge.install.processes import ISOLATED_UTF8, run_process

_FALLBACK_VERSION = "3.14"
"""The Python for which every library has a wheel on every system that the editors support."""
# A missing wheel must fail at once: a source build takes minutes and a compiler, and another Python may have the wheel.
_INSTALL_OPTIONS = ("--no-deps", "--only-binary", ":all:")


def get_base_interpreter() -> str:
    """Return the Python behind this one, which may be a virtual environment's."""
    return str(getattr(sys, "_base_executable", sys.executable))


def get_interpreter_path(environment_directory: Path) -> Path:
    return environment_directory / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


@contextmanager
def download_libraries(requirements: Path, uv: str | None) -> Iterator[Path]:
    """Yield a temporary directory that holds the libraries of `requirements`, unpacked for this Python."""
    # pip is tried after uv too, as only pip may know the proxy or the mirror of a studio's network.
    for tool in [uv, None] if uv else [None]:
        with tempfile.TemporaryDirectory(prefix="uibridge-", ignore_cleanup_errors=True) as temporary_directory:
            output_directory = Path(temporary_directory, "lib")
            try:
                installer = _get_uv_command(tool) if tool else _create_pip_command(Path(temporary_directory, "pip"))
                # The relative name, because uv splits an argument of -r at spaces.
                arguments = [*_INSTALL_OPTIONS, "--target", str(output_directory), "-r", requirements.name]
                run_process(*installer, *arguments, cwd=requirements.parent)
            except SetupError as error:
                cause = str(error)
                continue
            yield output_directory
            return
    advice = "The first use on a machine needs a network connection, and either uv or a Python that has venv and pip."
    if not sys.version.startswith(f"{_FALLBACK_VERSION}."):
        advice += f" On some systems the libraries exist only for Python {_FALLBACK_VERSION}: install it, or uv."
    raise SetupError(
        f"The compiler's libraries could not be installed for Python {sys.version.split()[0]} "
        f"at {get_base_interpreter()} ({cause}). {advice}"
    )


def _get_uv_command(uv: str) -> list[str]:
    return [uv, "pip", "install", "--python", get_base_interpreter()]


def _create_pip_command(environment_directory: Path) -> list[str]:
    """Install pip into `environment_directory`, since the base interpreter may lack it."""
    run_process(get_base_interpreter(), *ISOLATED_UTF8, "-m", "venv", environment_directory)
    python = str(get_interpreter_path(environment_directory))
    return [python, *ISOLATED_UTF8, "-m", "pip", "install", "--no-compile", "--no-input"]
