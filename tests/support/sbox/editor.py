"""A .NET 10 process that simulates the s&box editor, and compiles code as the editor does."""

import json
import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from tests.support.installation import link_sources
from tests.support.toolchain import conda, dotnet
from tests.support.toolchain.mono import list_sources

_DIRECTORY = Path(__file__).parent
DOUBLE = _DIRECTORY / "double"
_TIMEOUT_SECONDS = 600
# The engine embeds some of .NET's reference assemblies, and its sources do not list them. These are the ones that it
# adds for editor code (Project.Compiling.cs), allows in game code (its access rules), or that code in its own addons
# and compiler tests uses.
EDITOR_ASSEMBLIES = [
    *("System.Diagnostics.Process", "System.Memory"),
    *("System.Runtime", "System.Collections", "System.Collections.Concurrent", "System.ComponentModel.Primitives"),
    *("System.Linq", "System.Text.Json", "System.Text.RegularExpressions", "System.Threading"),
    *("System.Runtime.InteropServices", "System.Text.Encoding.Extensions", "System.Threading.Thread"),
]


@cache
def build_engine():
    """The assemblies of the double that game code sees."""
    components = dotnet.build_assembly("Microsoft.AspNetCore.Components.dll", list_sources(DOUBLE / "components"))
    return [components, dotnet.build_assembly("Sandbox.Engine.dll", list_sources(DOUBLE / "engine"), [components])]


@cache
def build_tools():
    return [*build_engine(), dotnet.build_assembly("Sandbox.Tools.dll", list_sources(DOUBLE / "tools"), build_engine())]


def compile_addon(library):
    sources = [*list_sources(library / "Editor"), DOUBLE / "usings" / "Editor.cs"]
    return dotnet.build_assembly(
        "uibridge.editor.dll", sources, build_tools(), unsafe=True, framework_names=EDITOR_ASSEMBLIES
    )


def compile_game(project, output, extra_sources=(), razor=None, **options):
    """Compiles each library's game code to an assembly beside `output`, and then the project's against those.

    `razor` is the engine's Razor; without it the SDK's is used.
    """

    def get_sources(directory):
        return [*list_sources(directory), *sorted(directory.rglob("*.razor")), DOUBLE / "usings" / "Game.cs"]

    libraries = []
    for directory in sorted(project.glob("Libraries/*/Code")):
        name = f"package.{directory.parent.name}.dll"
        libraries.append(dotnet.build_assembly(name, get_sources(directory), build_engine(), razor=razor))
    sources = [*get_sources(project / "Code"), *extra_sources]
    return dotnet.compile_to(output, sources, [*build_engine(), *libraries], razor=razor, **options)


def list_scenarios(paths):
    """Returns the class and the method of each scenario in the C# files."""
    pattern = re.compile(r"^    public static void (\w+)\(\)", re.MULTILINE)
    return [(f"Scenarios.{path.stem}", method) for path in paths for method in pattern.findall(path.read_text("utf-8"))]


def add_library(project):
    """Installs the library as `uibridge install` does, but with the checkout's Python sources linked in."""
    library = project / "Libraries" / "uibridge"
    shutil.copytree(conda.REPO / "sbox-addon", library)
    embedding = conda.REPO / "unity-package" / "Editor" / "Embedding"
    shutil.copytree(embedding, library / "Editor" / "Embedding", ignore=shutil.ignore_patterns("*.meta", "*.asmdef"))
    link_sources(library / "Python")


def create_environment(**variables):
    """Selects a Python that already has the libraries, so that a start installs nothing."""
    return os.environ | {"UIBRIDGE_PYTHON": str(dotnet.get_python_with_libraries())} | variables


class Editor:
    """Opens `project` and the dock. Other commands are EditorHost's methods: `editor.send_command("GetRows")`."""

    def __init__(self, project, environment=None):
        self.project = project
        self.addon = compile_addon(project / "Libraries" / "uibridge")
        host = dotnet.build_assembly("EditorHost.dll", list_sources(_DIRECTORY / "host"), build_tools(), program=True)
        environment = dotnet.get_environment(environment or create_environment())
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.process = subprocess.Popen(dotnet.get_command(host, project), env=environment, **pipes)
        self._reader = ThreadPoolExecutor(1)
        self.send_command("LoadAddon", self.addon)
        self.run_command("OpenDock")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.process.communicate(timeout=60)
        finally:
            self.process.kill()
            self._reader.shutdown()
        assert self.process.returncode == 0

    def send_command(self, command, *arguments):
        print(json.dumps([command, *map(str, arguments)]), file=self.process.stdin, flush=True)
        try:
            reply = json.loads(self._reader.submit(self.process.stdout.readline).result(_TIMEOUT_SECONDS))
        except BaseException:
            self.process.kill()
            raise
        assert "error" not in reply, reply["error"]
        return reply["result"]

    def run_command(self, command, *arguments):
        """Sends a command, then runs frames until the addon has finished."""
        result = self.send_command(command, *arguments)
        self.send_command("WaitUntilIdle")
        return result

    def press_compile(self):
        self.run_command("ClickButton", "Compile")
        return self.send_command("GetSummary")

    def save_asset(self, asset, text):
        path = self.project / "Assets" / asset
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        self.run_command("RaiseContentChanged", asset)
