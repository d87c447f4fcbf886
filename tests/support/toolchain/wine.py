"""Runs x86-64 Windows CPython under Wine 10 on Debian: natively on x86-64, and under qemu-user on Arm64.

Each `Session` has its own prefix and wineserver, so concurrent runs share only the installed programs.
"""

import fcntl
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import tomllib
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

import psutil
import xxhash

from tests.support.toolchain import conda, debian, windows

PROCESS_LIMIT = 30
PYTHON = r"C:\venv\Scripts\python.exe"
# Increment this after a change to what `_install_wine` or `_create_template_prefix` writes.
_LAYOUT_VERSION = 2
_WINE_PACKAGES = ["wine64", "libwine", "libc6", "libgcc-s1", "libunwind8", "zlib1g", "liblzma5", "libz-mingw-w64"]
# Without FreeType each process prints a warning. Without Fontconfig, a thread that loads user32.dll crashes on exit.
_FONT_PACKAGES = ["libfreetype6", "libpng16-16t64", "libbrotli1", "libbz2-1.0", "libfontconfig1", "libexpat1"]
_EXCLUDED_PACKAGES = ("uibridge", "mypy", "ruff", "types-")
_DISABLED_MODULES = "mshtml=;winemenubuilder.exe=;winedbg.exe="
_ENVIRONMENT = {
    "LC_ALL": "C.UTF-8",
    "WINEDEBUG": "-all",
    # ucrtbase=n,b selects Microsoft's C runtime: in Wine's, msvcrt.locking does not exclude other processes.
    # With services.exe, each os.stat queries the mount manager's process and takes four times as long.
    "WINEDLLOVERRIDES": f"{_DISABLED_MODULES};explorer.exe=;services.exe=;ucrtbase=n,b",
    "WINEPATH": r"C:\venv\Scripts",
    "UIBRIDGE_WINE": "1",
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"C:\wheels",
    "UV_OFFLINE": "1",
    "UV_NO_INDEX": "1",
    "UV_FIND_LINKS": r"C:\wheels",
    "DOTNET_EnableWriteXorExecute": "0",
    "DOTNET_GCHeapHardLimit": "0x40000000",
    "DOTNET_GCgen0size": "0x8000000",
    "DOTNET_gcConcurrent": "0",
    "DOTNET_TC_CallCounting": "0",
    "DOTNET_TieredPGO": "0",
}

# Wine starts every process through wine64-preloader, so this script replaces binfmt_misc and enforces the limit.
# Keep both checks: without them, Wine starts explorer.exe recursively until the machine's memory is exhausted.
_PRELOADER = """#!/bin/bash
case "$2" in *explorer.exe|*winedbg*) exit 1;; esac
for slot_path in "$WINEPREFIX"/slots/*; do
    exec {slot}<"$slot_path"
    flock --nonblock $slot && exec "${0%/*}/launch" "$@"
    exec {slot}<&-
done
echo "Wine's process limit is reached: $2 was not started." >&2
exit 1
"""


def to_windows_path(path):
    return str(PureWindowsPath("Z:", Path(path).resolve()))


def _install_wine(directory):
    debian.extract_packages("amd64", _WINE_PACKAGES + _FONT_PACKAGES, directory)
    (directory / "fonts.conf").write_text("<fontconfig><cachedir>/tmp</cachedir></fontconfig>")
    program_directory, library_directory = directory / "usr/lib/wine", directory / "usr/lib/x86_64-linux-gnu"
    # The same conversion as in libwine's postinst script.
    zlib = (directory / "usr/x86_64-w64-mingw32/lib/zlib1.dll").read_bytes()
    builtin_zlib = zlib[:64] + b"Wine builtin DLL".ljust(32, b"\0") + zlib[96:]
    (library_directory / "wine/x86_64-windows/zlib1.dll").write_bytes(builtin_zlib)
    # Outside /usr, Debian's wineserver looks for its locale data one directory too deep.
    (directory / "usr/share/wine/wine").symlink_to(".")

    # Wine requires a newer glibc than the host may have. It finds its files from /proc/self/exe, which is the loader.
    launcher = [shutil.copy(library_directory / "ld-linux-x86-64.so.2", program_directory)]
    launcher += ["--library-path", library_directory]
    if conda.get_native_platform() == "linux-aarch64":
        with tempfile.TemporaryDirectory() as qemu_directory:
            debian.extract_packages("arm64", ["qemu-user"], qemu_directory)
            launcher.insert(0, shutil.copy(f"{qemu_directory}/usr/bin/qemu-x86_64", program_directory))
    scripts = {
        "launch": f'#!/bin/sh\nexec {shlex.join(map(str, launcher))} "$@"\n',
        "wineserver": '#!/bin/sh\nexec "${0%/*}/launch" "${0%/*}/wineserver64" "$@"\n',
        "wine64-preloader": _PRELOADER,
    }
    for name, text in scripts.items():
        (program_directory / name).write_text(text)
        (program_directory / name).chmod(0o755)

    _create_template_prefix(directory)


def _create_template_prefix(wine_directory):
    with Session(wine_directory) as session:
        # Only wineboot runs without mscoree: .NET needs it to load assemblies.
        environment = {"WINEDLLOVERRIDES": f"{_DISABLED_MODULES};mscoree="}
        session.run_program("wineboot", "--init", environment=environment, timeout=600).check_returncode()
        # The server writes the registry when it exits.
        session.stop_processes()
        shutil.move(session.prefix, wine_directory / "prefix")


def _compile_bytecode(*directories):
    """Python compiles about ten times faster on the host than under emulation."""
    command = [sys.executable, "-m", "compileall", "-qq", "-j0", "-x", r"/(test|idlelib|tkinter)/", *directories]
    subprocess.run(command, check=False)


def _install_python():
    prefix = conda.install_packages("windows-python", ["python=3.14"], "win-64")
    conda.create_once("windows-python-bytecode", lambda _: _compile_bytecode(prefix / "Lib"))
    return prefix


def _install_packages():
    """Return a directory with the Windows builds of the packages that the tests import."""
    extras = tomllib.loads((conda.REPO / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
    requirements = [name for name in extras["lsp"] + extras["dev"] if not name.startswith(_EXCLUDED_PACKAGES)]
    requirements += windows.REQUIREMENTS.read_text().split()

    def install_wine(directory):
        target = ["--python-platform=windows", "--python-version=3.14", "--target", directory]
        subprocess.run([sys.executable, "-m", "uv", "pip", "install", "--quiet", *target, *requirements], check=True)
        _compile_bytecode(directory)

    return conda.create_once(f"windows-packages-{xxhash.xxh3_64_hexdigest(repr(requirements).encode())}", install_wine)


def _create_virtual_environment(directory):
    """Create the Windows equivalent of .venv, in which `bridge` is this work tree's."""
    python_prefix, package_directory = _install_python(), _install_packages()
    for subdirectory in ("Scripts", "Lib/site-packages"):
        (directory / subdirectory).mkdir(parents=True)
    (directory / "pyvenv.cfg").write_text(f"home = {to_windows_path(python_prefix)}\n", "utf-8")
    module_paths = "".join(f"{to_windows_path(path)}\n" for path in (package_directory, conda.REPO))
    (directory / "Lib/site-packages/uibridge.pth").write_text(module_paths, "utf-8")
    shutil.copy(python_prefix / "Lib/venv/scripts/nt/venvlauncher.exe", directory / "Scripts/python.exe")
    shutil.copy(package_directory / "bin/uv.exe", directory / "Scripts")


class Session:
    """A temporary Wine prefix and its wineserver. On exit, or if this process is killed, all its processes end."""

    def __init__(self, wine_directory, process_limit=PROCESS_LIMIT):
        self._program_directory = wine_directory / "usr/lib/wine"
        self._directory = tempfile.TemporaryDirectory(prefix="uibridge-wine-", dir="/tmp")
        self.prefix = Path(self._directory.name, "prefix")
        self.drive_c = self.prefix / "drive_c"
        self.drive_c.mkdir(parents=True)
        # Debian's Wine reads from this file the directory of the server's socket, relative to /tmp.
        (self.prefix / "wineserver").write_text(self.prefix.parent.name)
        (self.prefix / "wineserver").chmod(0o400)
        (self.prefix / "slots").mkdir()
        for index in range(process_limit):
            (self.prefix / "slots" / str(index)).touch()
        self._environment = _ENVIRONMENT | {
            "PATH": os.defpath,
            "HOME": self._directory.name,
            "USER": "user",
            "FONTCONFIG_FILE": str(wine_directory / "fonts.conf"),
            "UIBRIDGE_TOOLCHAIN": to_windows_path(conda.TOOLCHAIN),
            "WINEPREFIX": str(self.prefix),
            "WINESERVER": str(self._program_directory / "wineserver"),
        }
        self._server = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop_processes()
        self._directory.cleanup()

    def _start_server(self):
        # On SIGINT the server kills its clients. Linux sends that signal if this process dies.
        command = ["setpriv", "--pdeathsig=INT"]
        if os.geteuid() == 0:
            # The server opens all files, and with this capability it would write to read-only ones.
            command.append("--bounding-set=-dac_override")
        command += [self._environment["WINESERVER"], "--foreground", "--persistent"]
        self._server = subprocess.Popen(command, env=self._environment, start_new_session=True)
        # A client that finds no socket starts a server of its own, which nothing would stop.
        while not any(socket.laddr for socket in psutil.Process(self._server.pid).net_connections("unix")):
            if self._server.poll() is not None:
                raise RuntimeError(f"wineserver exited with code {self._server.returncode}.")
            time.sleep(0.02)

    def stop_processes(self):
        """Kill every Windows process of this session, and wait until each has released its slot."""
        if self._server is not None:
            self._server.send_signal(signal.SIGINT)
            self._server.wait()
            self._server = None
            for slot_path in (self.prefix / "slots").iterdir():
                with slot_path.open() as slot:
                    fcntl.flock(slot, fcntl.LOCK_EX)

    def run_program(self, *command, environment=(), timeout=None, output=None):
        """Run a Windows program in the work tree. Its output goes to the binary stream `output`, if given."""
        if self._server is None:
            self._start_server()
        loader = [self._program_directory / "wine64-preloader", self._program_directory / "wine64"]
        log_path = Path(self._directory.name, "output.log")
        deadline = timeout and time.monotonic() + timeout
        # Not a pipe, which a background process that inherits it would keep open.
        with log_path.open("wb") as writer, log_path.open("rb") as reader:
            streams = {"stdin": subprocess.DEVNULL, "stdout": writer, "stderr": writer}
            variables = self._environment | dict(environment)
            process = subprocess.Popen([*loader, *command], cwd=conda.REPO, env=variables, **streams)
            while True:
                exit_code = process.poll()
                if output:
                    output.write(reader.read())
                    output.flush()
                if exit_code is not None:
                    return subprocess.CompletedProcess(command, exit_code, reader.read().decode(errors="replace"))
                if deadline and time.monotonic() > deadline:
                    self.stop_processes()
                    process.wait()
                    raise subprocess.TimeoutExpired(command, timeout)
                time.sleep(0.05)


@contextmanager
def open_session(process_limit=PROCESS_LIMIT):
    """Yield a Session with `PYTHON` on drive C:, an empty drive D:, and the host's file system as drive Z:."""
    wine_directory = conda.create_once(f"wine-{_LAYOUT_VERSION}", _install_wine)
    template = wine_directory / "prefix"
    windows.install_dotnet()
    _compile_bytecode(conda.REPO / "bridge", conda.REPO / "tests")
    with Session(wine_directory, process_limit) as session:
        for path in [*template.glob("*.reg"), template / ".update-timestamp"]:
            shutil.copy(path, session.prefix)
        ignore = shutil.ignore_patterns("windows")
        shutil.copytree(template / "drive_c", session.drive_c, symlinks=True, ignore=ignore, dirs_exist_ok=True)
        (session.drive_c / "windows").symlink_to(template / "drive_c/windows")
        (session.drive_c / "wheels").symlink_to(windows.download_wheels())
        _create_virtual_environment(session.drive_c / "venv")
        (session.prefix / "drive_d").mkdir()
        (session.prefix / "dosdevices").mkdir()
        for letter, target in {"c": "../drive_c", "d": "../drive_d", "z": "/"}.items():
            (session.prefix / "dosdevices" / f"{letter}:").symlink_to(target)
        yield session
