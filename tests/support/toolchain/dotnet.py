""".NET 10 with Roslyn and Razor, s&box's level, and a Python that such a process can embed.

conda-forge has the SDK for x86-64 only, so Arm64 Linux runs both under qemu-user.
"""

import atexit
import json
import os
import shlex
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import xxhash

from tests.support.toolchain import conda
from tests.support.toolchain.mono import CompileError

ENGINE_RAZOR = os.environ.get("UIBRIDGE_SBOX_RAZOR")
"""The path of the engine's own Sandbox.Razor.dll, for whoever has a copy."""

_SERVER = Path(__file__).with_name("CompilerServer.cs")
_RUNTIME_CONFIG = {
    "runtimeOptions": {"tfm": "net10.0", "framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}}
}
_EMULATION = {
    "DOTNET_EnableWriteXorExecute": "0",
    # Collections crash when qemu delivers the signal that suspends a thread.
    "DOTNET_INTERNAL_ThreadSuspendInjection": "0",
    "DOTNET_GCHeapHardLimit": "0xC0000000",
    # Optimising hot methods costs more than it saves when the JIT itself is emulated.
    "DOTNET_TC_CallCounting": "0",
    "DOTNET_TC_BackgroundWorkerTimeoutMs": "0",
    "DOTNET_TieredPGO": "0",
    "DOTNET_gcConcurrent": "0",
    "DOTNET_GCgen0size": "0x8000000",
}


@cache
def is_emulated():
    return conda.get_native_platform() == "linux-aarch64"


@cache
def get_prefix():
    specs = ["dotnet-sdk=10", "openssl", "python=3.14"]
    if not is_emulated():
        return conda.install_packages("dotnet", specs)
    if not shutil.which("qemu-x86_64"):
        conda.install_debian_package("qemu-user")
    return conda.install_packages("dotnet", [*specs, "sysroot_linux-64>=2.28"], "linux-64")


def _get_launcher():
    return [shutil.which("qemu-x86_64"), "-L", str(get_prefix() / "x86_64-conda-linux-gnu" / "sysroot")]


def _find_single_path(pattern):
    (path,) = (get_prefix() / "lib" / "dotnet").glob(pattern)
    return path


@cache
def get_python():
    """A Python of the same architecture as .NET. Any process can start it, emulated or not."""
    program = get_prefix() / "bin" / "python3.14"
    with conda.create_lock("dotnet-python"):
        binary = program.with_name("python-x86-64")
        if is_emulated() and not binary.exists():
            # Passing the script's name on makes it sys.executable, so virtual environments link to the script.
            program.rename(binary)
            program.write_text(
                f'#!/bin/sh\nexec {shlex.join(_get_launcher())} -0 "$0" {shlex.quote(str(binary))} "$@"\n'
            )
            program.chmod(0o755)
    return program


@cache
def get_python_with_libraries():
    """Like python(), in a virtual environment with uibridge's pinned libraries."""
    requirements = conda.REPO / "bridge" / "install" / "requirements.txt"

    def fill_directory(directory):
        uv = [sys.executable, "-m", "uv", "--quiet"]
        subprocess.run([*uv, "venv", "--no-project", "--python", get_python(), directory], check=True)
        subprocess.run([*uv, "pip", "install", "--python", directory, "--no-deps", "-r", requirements], check=True)

    return (
        conda.create_once(f"dotnet-python-{xxhash.xxh3_64_hexdigest(requirements.read_bytes())}", fill_directory)
        / "bin"
        / "python"
    )


def get_command(program, *arguments):
    """The command line that runs the assembly `program`."""
    return [
        *(_get_launcher() if is_emulated() else []),
        str(_find_single_path("dotnet")),
        *map(str, (program, *arguments)),
    ]


def get_environment(base=os.environ):
    settings = {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1", "DOTNET_EnableDiagnostics": "0"}
    return base | settings | (_EMULATION if is_emulated() else {})


def run_program(program, *arguments, timeout=600):
    options = {"capture_output": True, "encoding": "utf-8", "errors": "replace", "timeout": timeout}
    return subprocess.run(get_command(program, *arguments), env=get_environment(), **options)


def list_framework_assemblies():
    """The reference assemblies of .NET."""
    return sorted(_find_single_path("packs/Microsoft.NETCore.App.Ref/*/ref/net10.0").glob("*.dll"))


def list_roslyn_assemblies():
    return [_find_single_path(f"sdk/*/Roslyn/bincore/Microsoft.CodeAnalysis{part}.dll") for part in ("", ".CSharp")]


def _make_runnable(program, references):
    program.with_suffix(".runtimeconfig.json").write_text(json.dumps(_RUNTIME_CONFIG))
    for reference in references:
        shutil.copy(reference, program.parent)


def _build_server(directory):
    program = directory / "CompilerServer.dll"
    razor = _find_single_path("sdk/*/Sdks/Microsoft.NET.Sdk.Razor/source-generators").glob("*.dll")
    references = [f"-reference:{path}" for path in [*list_framework_assemblies(), *list_roslyn_assemblies()]]
    result = run_program(
        _find_single_path("sdk/*/Roslyn/bincore/csc.dll"),
        "-nologo",
        "-noconfig",
        f"-out:{program}",
        *references,
        _SERVER,
    )
    if result.returncode != 0:
        raise CompileError(result.stdout + result.stderr)
    _make_runnable(program, [*list_roslyn_assemblies(), *razor])


@cache
def _start_server():
    """One compiler process serves a whole run, since Roslyn takes far longer to start than to compile."""
    directory = conda.create_once(
        f"assemblies/CompilerServer-{xxhash.xxh3_64_hexdigest(_SERVER.read_bytes())}", _build_server
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    server = subprocess.Popen(get_command(directory / "CompilerServer.dll"), env=get_environment(), **pipes)
    atexit.register(server.communicate)
    return server


def compile_to(
    output,
    sources,
    references=(),
    *,
    program=False,
    unsafe=False,
    defines=(),
    ignore=(),
    razor=None,
    framework_names=None,
):
    """Compiles `.cs` and `.razor` files as C# 14, and returns `output`. A warning not in `ignore` fails it.

    `razor` is the path of Sandbox.Razor.dll; without it the SDK's Razor is used. `framework_names` limits the
    references to those assemblies of .NET.
    """
    visible = [path for path in list_framework_assemblies() if framework_names is None or path.stem in framework_names]
    request = {
        "Output": output,
        "Sources": list(sources),
        "References": [*visible, *references],
        "Program": program,
        "Unsafe": unsafe,
        "Defines": list(defines),
        "Ignore": list(ignore),
        "Razor": razor,
    }
    print(json.dumps(request, default=str), file=_start_server().stdin, flush=True)
    if errors := json.loads(_start_server().stdout.readline()):
        raise CompileError("\n".join(errors))
    if program:
        _make_runnable(Path(output), references)
    return Path(output)


def build_assembly(name, sources, references=(), **options):
    """Like compile_to, but into a cache keyed by the names and contents of all inputs."""
    digest = xxhash.xxh3_64(repr((name, options)).encode())
    for path in [_SERVER, *sources, *references]:
        digest.update(os.fsencode(path.name) + xxhash.xxh3_64_digest(path.read_bytes()))
    directory = f"assemblies/{Path(name).stem}-{digest.hexdigest()}"
    return conda.create_once(directory, lambda into: compile_to(into / name, sources, references, **options)) / name
