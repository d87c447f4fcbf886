"""Mono and Roslyn 3.9: the runtime and the C# 9 compiler that match Unity 6."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import xxhash

from tests.support.toolchain import conda

_ROSLYN_LIBRARIES = [
    "Microsoft.CodeAnalysis.CSharp.dll",
    "Microsoft.CodeAnalysis.dll",
    "System.Collections.Immutable.dll",
    "System.Reflection.Metadata.dll",
]
_ROSLYN_SUPPORT = [
    "csc.exe",
    "csc.exe.config",
    "System.Memory.dll",
    "System.Runtime.CompilerServices.Unsafe.dll",
    "System.Threading.Tasks.Extensions.dll",
]
_FRAMEWORK = ["mscorlib.dll", "System.dll", "System.Core.dll", "Facades/netstandard.dll"]
_OPTIONS = ["-langversion:9", "-warn:4", "-warnaserror+", "-debug:portable", "-deterministic", "-nostdlib"]
_DIAGNOSTIC = re.compile(r"^(?:(.+)\((\d+),(\d+)\): )?(?:error|warning) (CS\d+): (.*)$", re.MULTILINE)


@dataclass(frozen=True)
class CSharpDiagnostic:
    """What Roslyn reported, after `#line`. Line and column start at 1, and are 0 for an error without a location."""

    path: str
    line: int
    column: int
    code: str
    message: str

    def __str__(self):
        return f"{self.path}({self.line},{self.column}): {self.code}: {self.message}"


class CompileError(Exception):
    def __init__(self, output):
        super().__init__(output)
        self.output = output
        self.diagnostics = [
            CSharpDiagnostic(path, int(line or 0), int(column or 0), code, message)
            for path, line, column, code, message in _DIAGNOSTIC.findall(output)
        ]


def _install_conda_mono():
    return conda.install_packages("mono", ["mono=6.12.0.199"], "linux-64")


@cache
def get_executable():
    """The `mono` program. Only x86-64 Linux gets it from conda-forge; elsewhere it is the system's."""
    platform = conda.get_native_platform()
    if platform == "linux-64":
        return _install_conda_mono() / "bin" / "mono"
    if platform.startswith("linux") and shutil.which("apt-get"):
        conda.install_debian_package("mono-devel")
    if found := shutil.which("mono"):
        return Path(found).resolve()
    raise conda.UnavailableError("The C# tests need Mono 6.8 or later. Install it and put `mono` on PATH.")


def get_framework_directory():
    """The directory of Mono's class libraries, which cover .NET Standard 2.1."""
    return get_executable().parents[1] / "lib" / "mono" / "4.5"


@cache
def get_csc():
    """Roslyn's `csc.exe`. Mono's own releases include it; Debian's does not, so it uses conda-forge's."""
    bundled = get_framework_directory() / "csc.exe"
    return bundled if bundled.exists() else conda.create_once("roslyn", _copy_roslyn) / "csc.exe"


def _copy_roslyn(directory):
    # The files are plain IL. Their neighbours, compiled ahead of time for x86-64, must stay behind.
    for name in _ROSLYN_LIBRARIES + _ROSLYN_SUPPORT:
        shutil.copy(_install_conda_mono() / "lib" / "mono" / "4.5" / name, directory)
    # Native images more than halve the time of a small compile. Making them takes an assembler and a linker.
    if shutil.which("as") and shutil.which("ld"):
        subprocess.run([get_executable(), "--aot", *_ROSLYN_LIBRARIES], cwd=directory, capture_output=True, check=True)


def list_sources(*directories):
    return [path for directory in directories for path in sorted(Path(directory).rglob("*.cs"))]


def get_csc_command(output, sources, references=(), defines=(), unsafe=False):
    """The command line that compiles `sources` to `output`, a .dll or an .exe. Any warning fails it."""
    output = Path(output)
    arguments = [*_OPTIONS, "-nologo", "-utf8output", "-fullpaths", f'-out:"{output}"']
    arguments.append("-target:exe" if output.suffix == ".exe" else "-target:library")
    arguments += ["-unsafe"] * unsafe + [f"-define:{symbol}" for symbol in defines]
    # A bare name such as System.Xml.dll is one of Mono's; joining leaves an absolute path as it is.
    arguments += [f'-reference:"{get_framework_directory() / reference}"' for reference in [*_FRAMEWORK, *references]]
    arguments += [f'"{source}"' for source in sources]
    response = output.with_suffix(".rsp")
    response.write_text("\n".join(arguments), encoding="utf-8-sig")
    return [str(get_executable()), "--gc-params=nursery-size=64m", str(get_csc()), "-noconfig", f"@{response}"]


def compile_to(output, sources, references=(), defines=(), unsafe=False):
    """Compiles to the path `output` and returns it, or raises CompileError."""
    result = _capture_output(get_csc_command(output, sources, references, defines, unsafe))
    if result.returncode != 0:
        raise CompileError(result.stdout + result.stderr)
    return Path(output)


def build_assembly(name, sources, references=(), defines=(), unsafe=False):
    """Like compile_to, but into a cache keyed by all inputs. The references are copied beside the result."""
    digest = xxhash.xxh3_64(repr((name, _OPTIONS, defines, unsafe, str(get_csc()))).encode())
    for path in [*sources, *(get_framework_directory() / reference for reference in references)]:
        digest.update(os.fsencode(path) + xxhash.xxh3_64_digest(Path(path).read_bytes()))

    def fill_directory(directory):
        compile_to(directory / name, sources, references, defines, unsafe)
        copy_references(references, directory)

    return conda.create_once(f"assemblies/{Path(name).stem}-{digest.hexdigest()}", fill_directory) / name


def copy_references(references, directory):
    """Puts assemblies, with their line tables, where a program in `directory` finds them."""
    for reference in filter(Path.is_absolute, map(Path, references)):
        for file in filter(Path.exists, (reference, reference.with_suffix(".pdb"))):
            shutil.copy(file, directory)


def run_program(program, *arguments, env=None, cwd=None, timeout=300, input=None):
    """Runs a program on Mono, with line numbers in stack traces. `env` adds to this process's environment."""
    command = [get_executable(), "--debug", program, *arguments]
    return _capture_output(command, env, cwd=cwd, timeout=timeout, input=input)


def _capture_output(command, env=None, **options):
    environment = os.environ | {"LC_ALL": "C.UTF-8"} | (env or {})
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", errors="replace", **options)
