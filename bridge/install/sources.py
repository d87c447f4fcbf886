"""The Python sources that an editor runs. Like `environment`, this needs the standard library alone."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

import bridge

PACKAGE = Path(bridge.__file__).parent
PAYLOAD = "payload"
"""The directory of `bridge.install` in which a wheel holds the editors' C#."""


def read_files(directory: Path) -> dict[str, bytes]:
    """Return each file's bytes by relative path, without bytecode, hidden files and the wheel's payload."""
    files = {}
    for parent, subdirectories, names in directory.walk():
        subdirectories[:] = [
            name for name in subdirectories if name not in ("__pycache__", PAYLOAD) and not name.startswith(".")
        ]
        for name in names:
            if not name.startswith("."):
                files[(parent / name).relative_to(directory).as_posix()] = (parent / name).read_bytes()
    return dict(sorted(files.items()))


def compute_digest(data: bytes) -> str:
    """The result is the same for LF and CRLF checkouts."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:12]


def compute_build_id(files: Mapping[str, bytes]) -> str:
    return compute_digest(b"\0".join(part for name, data in files.items() for part in (name.encode(), data)))
