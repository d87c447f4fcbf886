"""Drives a Mono process that behaves as the Unity editor does, with real AppDomain reloads."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.support.installation import link_sources
from tests.support.toolchain import mono
from tests.support.unity_editor import scripts as project_scripts
from tests.support.unity_editor.meta_files import PACKAGE

_PACKAGE_SOURCE_VALUES = {"Embedded": 3, "Local": 4, "Git": 5}
_TIMEOUT_SECONDS = 240


class Log(NamedTuple):
    type: str
    """Log, Warning, Error or Exception."""
    text: str


class EditorError(Exception):
    """An exception inside the editor, or an unexpected exit of its process."""


def create_project(directory, with_package=True):
    """Creates a Unity project, or completes one, with the package linked from the checkout."""
    directory = Path(directory)
    for name in ("Assets", "ProjectSettings", "Packages"):
        (directory / name).mkdir(parents=True, exist_ok=True)
    if with_package:
        package = directory / "Packages" / "com.uibridge.sharq"
        link_sources(package / "Python~")
        for entry in PACKAGE.iterdir():
            (package / entry.name).symlink_to(entry)
    return directory


def find_packages(project):
    """Embedded packages, `file:` dependencies, and git packages that have been fetched into Library/PackageCache."""
    manifest = project / "Packages" / "manifest.json"
    links = json.loads(manifest.read_bytes())["dependencies"].values() if manifest.exists() else []
    directories = [("Git", path) for path in project.glob("Library/PackageCache/*")]
    directories += [("Local", (manifest.parent / link[5:]).resolve()) for link in links if link.startswith("file:")]
    directories += [("Embedded", path) for path in sorted(project.glob("Packages/*"))]
    packages = {}
    for source, directory in directories:
        if (directory / "package.json").exists():
            metadata = json.loads((directory / "package.json").read_bytes())
            name, version = metadata["name"], metadata.get("version", "")
            packages[name] = {
                "name": name,
                "version": version,
                "path": str(directory),
                "source": _PACKAGE_SOURCE_VALUES[source],
            }
    return list(packages.values())


class View(NamedTuple):
    """A mounted component, or an editor window."""

    editor: Editor
    name: str

    def _call_scene(self, method, *arguments):
        result = self.editor.call_method(f"UnityDouble.Scene.{method}", self.name, *arguments)
        self.editor.compile_pending_scripts()
        return result

    def get_texts(self):
        return self._call_scene("GetTexts").split("\0")

    def dump_tree(self):
        return self._call_scene("DumpTree")

    def get_sheets_text(self):
        return self._call_scene("GetSheetsText")

    def set_prop(self, prop, value):
        self._call_scene("SetProp", prop, value)

    def click_element(self, name_or_text):
        self._call_scene("ClickElement", name_or_text)

    def type_text(self, name, text):
        self._call_scene("TypeText", name, text)


class Editor:
    """Opens `project`. `env` adds to the environment; with `inherit=False` it is the whole environment.

    Unless `wait` is false, this returns once Python has started or failed. Scripts that do not compile raise
    CompileError here, where Unity would offer Safe Mode.
    """

    def __init__(
        self, project, route="embedded", batch=False, worker=False, env=(), inherit=True, scripts=(), wait=True
    ):
        self.project = Path(project)
        self.compile_errors, self.events = [], []
        self.reload_count = self.compile_count = 0
        self._logs, self._scripts, self._needs_compile = [], scripts, False
        self._packages = find_packages(self.project)
        (self.project / "Library").mkdir(exist_ok=True)
        self._output_directory = Path(tempfile.mkdtemp(prefix="ScriptAssemblies", dir=self.project / "Library"))
        self._compile_scripts()
        defaults = os.environ | {"UIBRIDGE_PYTHON": sys.executable} if inherit else {}
        self.process = subprocess.Popen(
            [mono.get_executable(), project_scripts.build_host_program()],
            cwd=self.project,
            env=defaults | {"UIBRIDGE_ROUTE": route} | dict(env),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        state = {"project": str(self.project), "packages": self._packages, "isBatch": batch, "isWorker": worker}
        try:
            self._start_domain(json.dumps(state))
            if wait and not (batch or worker):
                self.wait_for_python()
            self.compile_pending_scripts()
        except BaseException:
            self.kill_process()
            raise

    def __enter__(self):
        return self

    def __exit__(self, error_type, *_):
        if error_type:
            print(*self._logs, sep="\n", file=sys.stderr)
            self.kill_process()
        elif self.process.poll() is None:
            self.quit_process()

    def call_method(self, method, *arguments):
        """Calls a static method, `Type.Method`, and returns its result as text."""
        watchdog = threading.Timer(_TIMEOUT_SECONDS, self.process.kill)
        watchdog.start()
        try:
            self._send_line(json.dumps({"method": method, "arguments": [str(argument) for argument in arguments]}))
            line = self.process.stdout.readline()
        finally:
            watchdog.cancel()
        if not line.startswith("{"):
            raise EditorError(f"The editor exited or timed out in {method}: {line}{self.process.stdout.read()}")
        reply = json.loads(line)
        self._logs += map(Log, reply["logTypes"], reply["logTexts"], strict=True)
        self.events += reply["events"]
        self._needs_compile = reply["needsCompile"]
        if reply["error"]:
            raise EditorError(reply["error"])
        return reply["result"]

    def take_logs(self):
        """The Console's entries since the last call."""
        logs, self._logs = self._logs, []
        return logs

    def take_warnings_and_errors(self):
        """The texts of the warnings, errors and exceptions since the last call of this or `take_logs`."""
        return [log.text for log in self.take_logs() if log.type != "Log"]

    def write_file(self, path, text):
        file = self.project / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="")

    def save_file(self, path, text):
        self.write_file(path, text)
        self.refresh_assets()

    def refresh_assets(self):
        """Refreshes as Unity does when it regains focus. Changed C# compiles before other assets are processed."""
        if (packages := find_packages(self.project)) != self._packages:
            self._packages = packages
            self.call_method("RegisterPackages", json.dumps({"packages": packages}))
        self.call_method("ScanAssets")
        self.compile_pending_scripts()
        self.call_method("RunPostprocessors")
        self.compile_pending_scripts()

    def run_frames(self, frame_count=1):
        self.call_method("RunFrames", frame_count)
        self.compile_pending_scripts()

    def wait_until(self, condition, timeout=60):
        deadline = time.monotonic() + timeout
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"The condition was still false after {timeout} s. Console: {self._logs}")
            time.sleep(0.005)
            self.run_frames()

    def wait_for_python(self):
        if "UiBridge.Sharq.Editor" in self.assemblies:
            self.wait_until(lambda: self.call_method("Shim.get_IsStarting") == "False", _TIMEOUT_SECONDS)

    def reload_domain(self):
        self._start_domain(self.call_method("UnloadDomain"))
        self.reload_count += 1

    def enter_play_mode(self, reload=False):
        self.call_method("ChangePlayMode", "ExitingEditMode")
        if reload:
            self.reload_domain()
        self.call_method("ChangePlayMode", "EnteredPlayMode")
        self.compile_pending_scripts()

    def exit_play_mode(self):
        self.call_method("ChangePlayMode", "ExitingPlayMode")
        self.call_method("ChangePlayMode", "EnteredEditMode")
        self.compile_pending_scripts()

    def run_menu_item(self, path):
        self.call_method("RunMenuItem", path)
        self.compile_pending_scripts()

    def build_player(self):
        """Runs the hooks before a player build. Returns the message of the failure, or None."""
        failure = self.call_method("BuildPlayer")
        self.compile_pending_scripts()
        return failure or None

    def mount_component(self, component, document=None):
        """Mounts a component on a UIDocument, now and after every reload."""
        self.call_method("UnityDouble.Scene.MountComponent", document or component, component)
        return View(self, document or component)

    def get_window(self, class_name):
        return View(self, class_name)

    def run_self_check(self):
        self.run_menu_item("Window/SUS/Sharq/Self-Check")
        self.wait_until(lambda: self._logs and "Self-check" in self._logs[-1].text)
        return self._logs.pop().text

    def get_route(self):
        return {"Embedded": "embedded", "ChildProcess": "child", "None": None}[
            self.call_method("ReadProperty", "Shim.Host.Route")
        ]

    def get_python_start_count(self):
        return int(self.call_method("ReadProperty", "Shim.Host.StartCount"))

    def list_child_pids(self):
        """The ids of the editor's running child processes."""
        return [child.pid for child in psutil.Process(self.process.pid).children() if child.status() != "zombie"]

    def take_busy_seconds(self):
        """Seconds that the main thread has spent in the project's code since the last call."""
        return float(self.call_method("TakeBusyTime")) / 1000

    def measure_memory(self):
        """The resident bytes of the editor and its children, after a collection."""
        self.call_method("CollectGarbage")
        return sum(psutil.Process(each).memory_info().rss for each in (self.process.pid, *self.list_child_pids()))

    def quit_process(self):
        """Raises unless the process exits with code 0."""
        self.call_method("QuitEditor")
        output, _ = self.process.communicate(timeout=30)
        if self.process.returncode != 0:
            raise EditorError(f"The editor exited with code {self.process.returncode}: {output}")

    def kill_process(self):
        self.process.kill()
        self.process.communicate()

    def _send_line(self, line):
        self.process.stdin.write(f"{line}\n")
        self.process.stdin.flush()

    def _start_domain(self, state):
        self._send_line(self._assembly_directory)
        self.call_method("StartDomain", state, " ".join(self.assemblies))

    def _compile_scripts(self):
        directory = self._output_directory / str(self.compile_count)
        self.compile_count += 1
        self.assemblies = project_scripts.compile_project(self.project, self._packages, directory, self._scripts)
        self._assembly_directory = directory

    def compile_pending_scripts(self):
        """Compiles imported scripts. After an error the old domain stays loaded, and its hooks still run."""
        while self._needs_compile:
            try:
                self._compile_scripts()
                self.compile_errors = []
            except mono.CompileError as error:
                self.compile_errors = error.diagnostics or [error.output]
            self.call_method("SetCompilationResult", bool(self.compile_errors))
            if self.compile_errors:
                self.call_method("RunPostprocessors")
            else:
                self.reload_domain()
