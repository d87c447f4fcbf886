"""The child processes of a first start. Like `environment`, this needs the standard library alone."""

import os
import subprocess
from pathlib import Path

from bridge.install import SetupError

ISOLATED_UTF8 = ("-I", "-X", "utf8")
"""Python's options. -I discards PYTHONUTF8, and in the locale's encoding a non-ASCII path cannot be printed."""


def run_process(*command: str | Path, cwd: Path | None = None) -> str:
    """Return the standard output of `command`. If it fails, raise SetupError with the cause that it printed."""
    try:
        result = subprocess.run(
            command,
            cwd=cwd,
            # venv and ensurepip start further interpreters, and do not pass -X on.
            env=os.environ | {"PYTHONUTF8": "1"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        raise SetupError(f"{command[0]}: {error.strerror}") from error
    if result.returncode != 0:
        lines = (result.stderr.strip() or result.stdout.strip()).splitlines()
        raise SetupError(lines[-1].strip() if lines else f"{command[0]} exited with code {result.returncode}")
    return result.stdout
