"""The Windows programs that tests use. Windows installs them itself; for Wine, the Linux host installs them."""

import json
import os
import subprocess
import sys
import sysconfig

import xxhash

from tests.support.toolchain import conda
from tests.support.toolchain.mono import CompileError

REQUIREMENTS = conda.REPO / "bridge/install/requirements.txt"


def install_dotnet():
    """Return the directory of dotnet.exe, with the .NET 10 SDK."""
    return conda.install_packages("windows-dotnet", ["dotnet-sdk=10"], "win-64") / "dotnet"


def download_wheels():
    """Return a directory with the wheels of the pinned libraries, so that a first start needs no network."""
    python_version = "3.14" if sys.platform != "win32" else f"{sys.version_info.major}.{sys.version_info.minor}"

    def download_files(directory):
        target = ["--platform=win_amd64", f"--python-version={python_version}", "--only-binary=:all:"]
        command = [sys.executable, "-m", "pip", "download", "-qq", *target, "--no-deps", "-r", REQUIREMENTS]
        subprocess.run([*command, "--dest", directory], check=True)

    digest = xxhash.xxh3_64_hexdigest(REQUIREMENTS.read_bytes())
    return conda.create_once(f"windows-wheels-{python_version}-{digest}", download_files)


def create_dotnet_environment(base_environment):
    """Under Wine, .NET also needs the variables that suit emulation."""
    variables = {name: value for name, value in os.environ.items() if name.startswith("DOTNET_")}
    return (
        base_environment | variables | {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1", "DOTNET_EnableDiagnostics": "0"}
    )


def compile_program(name, sources):
    """Compile `sources` for .NET 10, on Windows, into a cache. Return the command line that runs the result."""
    if sysconfig.get_platform() != "win-amd64":
        raise conda.UnavailableError("conda-forge's .NET can embed only an x86-64 Python.")
    dotnet_directory = install_dotnet()
    dotnet = dotnet_directory / "dotnet.exe"

    def compile_into(directory):
        [compiler] = dotnet_directory.glob("sdk/*/Roslyn/bincore/csc.dll")
        references = dotnet_directory.glob("packs/Microsoft.NETCore.App.Ref/*/ref/net10.0/*.dll")
        arguments = ["-nologo", "-unsafe", "-warnaserror", "-utf8output", f'-out:"{directory / name}.dll"']
        arguments += [*(f'-reference:"{path}"' for path in references), *(f'"{path}"' for path in sources)]
        (directory / "arguments.rsp").write_text("\n".join(arguments), encoding="utf-8-sig")
        command = [dotnet, compiler, "-noconfig", f"@{directory / 'arguments.rsp'}"]
        options = {"env": create_dotnet_environment(os.environ), "stdin": subprocess.DEVNULL, "encoding": "utf-8"}
        result = subprocess.run(command, capture_output=True, **options)
        if result.returncode != 0:
            raise CompileError(result.stdout + result.stderr)
        framework = {"name": "Microsoft.NETCore.App", "version": "10.0.0"}
        (directory / f"{name}.runtimeconfig.json").write_text(json.dumps({"runtimeOptions": {"framework": framework}}))

    digest = xxhash.xxh3_64_hexdigest(b"\0".join(path.read_bytes() for path in sources))
    return [dotnet, conda.create_once(f"assemblies/windows-{name}-{digest}", compile_into) / f"{name}.dll"]
