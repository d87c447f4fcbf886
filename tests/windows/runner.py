"""`python dev.py test-windows`: runs pytest on Windows CPython under Wine. The default is the tests marked `wine`."""

import os
import signal
import subprocess
import sys

from tests.support.toolchain import conda, wine

_TIMEOUT_SECONDS = 1800


def find_marked_files():
    """Collecting the whole suite takes seconds on the host, and a minute under emulation."""
    command = [sys.executable, "-m", "pytest", "--collect-only", "--quiet", "-m", "wine", "--include-windows-only"]
    collection = subprocess.run(command, cwd=conda.REPO, capture_output=True, encoding="utf-8")
    if collection.returncode != 0:
        sys.exit(collection.stdout + collection.stderr)
    paths = {line.partition("::")[0] for line in collection.stdout.splitlines() if "::" in line}
    # The first starts take longest, so they run first, while the other worker takes the rest.
    return sorted(paths, key=lambda path: (not path.startswith("tests/windows/"), path))


def main(arguments):
    arguments = arguments or ["-m", "wine", "--numprocesses", "2", "--dist", "worksteal", *find_marked_files()]
    environment = {name: value for name, value in os.environ.items() if name in ("CI", "COLUMNS", "PYTEST_ADDOPTS")}
    with wine.open_session() as session:
        # The cache holds the failures of the last Linux run, for --last-failed.
        command = [wine.PYTHON, "-u", "-m", "pytest", "-o", "cache_dir=.pytest_cache/wine", *arguments]
        return session.run_program(
            *command, environment=environment, timeout=_TIMEOUT_SECONDS, output=sys.stdout.buffer
        ).returncode


if __name__ == "__main__":
    # The default handler would leave the session's prefix on disk.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.exit(main(sys.argv[1:]))
