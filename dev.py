"""Works on uibridge with nothing but Python: each command first sets up .venv with what it needs."""

import argparse
import os
import subprocess
import sys
import venv
from pathlib import Path

REPO = Path(__file__).resolve().parent
ENVIRONMENT = REPO / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run_module(*arguments: str) -> None:
    if status := subprocess.call([PYTHON, "-m", *arguments], cwd=REPO):
        sys.exit(status)


def install_extras(extras: str) -> None:
    """Does nothing while pyproject.toml is as it was at the last install."""
    expected = (REPO / "pyproject.toml").read_bytes()
    record = ENVIRONMENT / f"installed{extras}"
    if record.exists() and record.read_bytes() == expected:
        return
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    print("Installing into .venv", flush=True)
    run_module("pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}")
    record.write_bytes(expected)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["examples", "test", "test-windows", "lint", "benchmark"])
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on to uibridge, pytest or the benchmark")
    options = parser.parse_args()
    if sys.version_info < (3, 14):  # noqa: UP036
        parser.error("uibridge needs Python 3.14 or later")
    install_extras("" if options.command == "examples" else "[dev]")
    match options.command:
        case "examples":
            for example in ("unity", "sbox"):
                run_module("bridge", "build", f"examples/{example}", *options.arguments)
        case "test":
            run_module(
                "pytest", "--numprocesses", "auto", "--maxprocesses", "4", "--dist", "loadfile", *options.arguments
            )
            if sys.platform == "linux" and not options.arguments:
                run_module("tests.windows.runner")
        case "test-windows":
            if sys.platform != "linux":
                parser.error("test-windows runs Wine, which requires Debian. On Windows, run 'python dev.py test'")
            run_module("tests.windows.runner", *options.arguments)
        case "lint":
            run_module("ruff", "check", ".")
            run_module("ruff", "format", "--check", ".")
            run_module("mypy")
        case "benchmark":
            run_module("benchmarks", *options.arguments)


if __name__ == "__main__":
    main()
