"""Runs in a child process: imports what an editor would, so that a crash ends the child and not the editor."""

import os
import sys
import sysconfig
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import bridge

_MODULES = (
    "lxml.etree",
    "tinycss2",
    "tree_sitter",
    "tree_sitter_c_sharp",
    "watchdog.observers",
    "xxhash",
    "bridge.host",
)


def find_shared_library(
    platform: str, prefix: Path, version: tuple[int, int], library_directory: str | None
) -> Path | None:
    """Return CPython's shared library. sysconfig may name a static library, or a path on the build machine."""
    major, minor = version
    if platform == "win32":
        candidates = [prefix / f"python{major}{minor}.dll"]
    elif platform == "darwin":
        candidates = [prefix / "Python", prefix / f"lib/libpython{major}.{minor}.dylib"]
    else:
        directories = [prefix / "lib", prefix / "lib64", *([Path(library_directory)] if library_directory else [])]
        candidates = [
            directory / f"libpython{major}.{minor}.so{end}" for directory in directories for end in (".1.0", "")
        ]
    return next(filter(Path.is_file, candidates), None)


def main() -> None:
    for module in _MODULES:
        import_module(module)
    pythonnet = find_spec("pythonnet")
    if pythonnet is None or pythonnet.origin is None:
        sys.exit("No module named 'pythonnet'")
    # Debian keeps the library one level below LIBDIR, in a directory named for the processor.
    directory, processor = sysconfig.get_config_var("LIBDIR"), sysconfig.get_config_var("MULTIARCH")
    if directory and processor and os.path.isdir(f"{directory}/{processor}"):
        directory = f"{directory}/{processor}"
    description = [
        ("interpreter", sys.executable),
        ("home", sys.base_prefix),
        ("code", Path(bridge.__file__).parents[1]),
        ("library", find_shared_library(sys.platform, Path(sys.base_prefix), sys.version_info[:2], directory)),
        ("pythonnet", Path(pythonnet.origin).parent / "runtime" / "Python.Runtime.dll"),
        *(("path", path) for path in sys.path),
    ]
    print("".join(f"{key}\t{value}\n" for key, value in description if value), end="")
