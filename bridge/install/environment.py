"""The private environment in a project's cache directory: pinned libraries, and a copy of our sources.

The copy keeps bytecode out of the package, and keeps an upgrade from changing modules under a running editor.
Paths are short, because Windows limits them to 259 characters by default.
This module runs on whatever Python the editor found, so it needs the standard library alone.
"""

import os
import shutil
import sys
import sysconfig
import tempfile
import venv
from collections.abc import Callable, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from itertools import count
from pathlib import Path

from bridge.install import SetupError, sources
from bridge.install.libraries import download_libraries, get_base_interpreter, get_interpreter_path
from bridge.install.processes import ISOLATED_UTF8, run_process

type Report = Callable[[str, str], None]
"""Takes "progress" before slow work, or "step" after a success, and a sentence."""
type Description = dict[str, list[str]]
"""The values of each key that `probe.main` prints."""

REQUIREMENTS = Path(__file__).with_name("requirements.txt")
MAX_WINDOWS_PATH_LENGTH = 259
_READY = "ready"
"""Marks a complete environment. It lists the key of its Python, then those of the Pythons that failed before it."""
_PROBE = "import sys; sys.path.insert(0, sys.argv[1]); from bridge.install.probe import main; main()"
_UNUSED_LIBRARY_DIRECTORIES = ("bin", "*.dist-info", "isoschematron")
"""Nothing imports these. The last, part of lxml, has paths 43 characters longer than any module's."""


def save_interpreter_path(cache: Path) -> None:
    """An editor tries this Python first, so it need not be anywhere that an editor would look."""
    cache.mkdir(parents=True, exist_ok=True)
    (cache / "python.txt").write_text(get_base_interpreter(), encoding="utf-8")


def compute_key(package: Path) -> str:
    """Return a digest of this Python installation and the pinned libraries of `package`."""
    requirements = package / "install" / REQUIREMENTS.name
    return sources.compute_digest(
        f"{os.path.realpath(sys.base_prefix)} {sys.version}\n".encode() + requirements.read_bytes()
    )


def prepare_environment(
    cache: Path, package: Path, uv: str | None, is_chosen: bool, report: Report, failed_keys: Sequence[str] = ()
) -> Description:
    """Create what is missing, and return the probe's description of the result.

    `package` is the directory `bridge` to run. A Python that `is_chosen` is used as it is if it has the libraries.
    Later, the Pythons of `failed_keys` use a new environment too, instead of failing again.
    """
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        raise SetupError(
            f"{sys.executable} is a free-threaded Python, which pythonnet cannot use. Install a standard build."
        )
    report("step", f"Python {sys.version.split()[0]} is at {sys.executable}.")
    cache.mkdir(parents=True, exist_ok=True)
    code_directory = _copy_sources(cache, package)
    key = compute_key(package)
    interpreters = [Path(sys.executable)] if is_chosen else []
    for marker in cache.glob(f"env-*/{_READY}"):
        keys = marker.read_text(encoding="utf-8", errors="replace").split()
        if key in (keys[:1] if is_chosen else keys):
            interpreters.append(get_interpreter_path(marker.parent))
    for interpreter in interpreters:
        with suppress(SetupError):
            description = _run_probe(interpreter, code_directory)
            break
    else:
        report("progress", "Installing the compiler's libraries (first use on this machine)")
        description = _create_environment(cache, code_directory, uv, [key, *failed_keys])
    if not is_chosen:
        save_interpreter_path(cache)
    report("step", f"The compiler and its libraries load in {description['interpreter'][0]}.")
    return description


def remove_unused(cache: Path, description: Description) -> None:
    """Delete the leftovers of upgrades and interrupted starts. Windows refuses those that are still loaded."""
    used_paths = [Path(path) for path in description["code"] + description["interpreter"]]
    for directory in [*cache.glob("env-*"), *cache.glob("code-*")]:
        if not any(path.is_relative_to(directory) for path in used_paths):
            shutil.rmtree(directory, ignore_errors=True)


def _copy_sources(cache: Path, package: Path) -> Path:
    files = sources.read_files(package)
    code_directory = cache / f"code-{sources.compute_build_id(files)[:8]}"
    if sources.read_files(code_directory / "bridge") != files:
        _copy_tree(package, code_directory / "bridge", [sources.PAYLOAD])
    return code_directory


def _copy_tree(source_directory: Path, target_directory: Path, excluded_directories: Sequence[str]) -> None:
    for parent, directory_names, file_names in source_directory.walk():
        directory_names[:] = [
            name for name in directory_names if not any(fnmatch(name, pattern) for pattern in excluded_directories)
        ]
        target_parent = target_directory / parent.relative_to(source_directory)
        # Bytecode saves the first start a second. It is optional, and its longer paths may exceed the limit.
        ignored_errors = (OSError, SetupError) if parent.name == "__pycache__" else ()
        with suppress(*ignored_errors):
            for name in file_names:
                _copy_file(parent / name, target_parent / name)


def _copy_file(source: Path, target: Path) -> None:
    """Keeps the mtime, by which bytecode is validated, but not the read-only flag that Perforce sets."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    except OSError as error:
        if sys.platform == "win32" and len(str(target)) > MAX_WINDOWS_PATH_LENGTH:
            raise SetupError(
                f"Cannot write {target}: the path has {len(str(target))} characters, and the limit of Windows is "
                f"{MAX_WINDOWS_PATH_LENGTH}. Move the project to a directory with a shorter path."
            ) from error
        raise
    status = source.stat()
    os.utime(target, ns=(status.st_atime_ns, status.st_mtime_ns))


def _create_unique_directory(cache: Path) -> Path:
    """An existing environment may be loaded by an editor, so none is overwritten."""
    for index in count(1):
        with suppress(FileExistsError):
            (directory := cache / f"env-{index}").mkdir()
            break
    return directory


def _create_virtual_environment(directory: Path) -> None:
    """Its root is on sys.path: there, the libraries' paths are 18 characters shorter than in site-packages."""
    # venv refuses a path that contains os.pathsep, and a project's path may.
    with tempfile.TemporaryDirectory(prefix="uibridge-") as temporary_directory:
        template = Path(temporary_directory, "env")
        venv.create(template, symlinks=sys.platform != "win32")
        shutil.copytree(template, directory, symlinks=True, dirs_exist_ok=True)
    site_packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(directory)}))
    (site_packages / "uibridge.pth").write_text(os.path.relpath(directory, site_packages), encoding="utf-8")


def _create_environment(cache: Path, code_directory: Path, uv: str | None, keys: list[str]) -> Description:
    with download_libraries(code_directory / "bridge/install" / REQUIREMENTS.name, uv) as library_directory:
        directory = _create_unique_directory(cache)
        try:
            _create_virtual_environment(directory)
            _copy_tree(library_directory, directory, _UNUSED_LIBRARY_DIRECTORIES)
            description = _run_probe(get_interpreter_path(directory), code_directory)
        except BaseException:
            shutil.rmtree(directory, ignore_errors=True)
            raise
    (directory / _READY).write_text("\n".join(keys), encoding="utf-8")
    return description


def _run_probe(interpreter: Path, code_directory: Path) -> Description:
    try:
        output = run_process(interpreter, *ISOLATED_UTF8, "-c", _PROBE, code_directory)
    except SetupError as error:
        raise SetupError(
            f"The compiler does not load on {sys.executable} ({error}). "
            "Run 'uibridge install' again, or install another Python."
        ) from error
    description: Description = {}
    for line in output.split("\n"):
        key, _, value = line.partition("\t")
        if value:
            description.setdefault(key, []).append(value)
    return description
