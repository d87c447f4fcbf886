"""The assemblies that C# tests stand on: the double of Unity, and our runtime built against it."""

import json
import re
from functools import cache
from pathlib import Path

import xxhash

from tests.support.toolchain import conda, mono
from tests.support.unity import declarations

HERE = Path(__file__).parent
RUNTIME = conda.REPO / "unity-package" / "Runtime"

DEFAULT_VERSION = (6000, 3, 19)


def get_defines(configuration, version=DEFAULT_VERSION):
    """Return Unity's scripting symbols for `configuration`: "editor", "development" or "release"."""
    symbols = {
        "editor": ("UNITY_EDITOR", "DEBUG"),
        # From 6000.6, DEBUG comes from the Debug managed code variant, and DEVELOPMENT_BUILD is deprecated.
        "development": ("DEBUG", "DEVELOPMENT_BUILD") if version < (6000, 6, 0) else ("DEBUG",),
        "release": (),
    }
    return (*(f"UNITY_6000_{minor}_OR_NEWER" for minor in range(version[1] + 1)), *symbols[configuration])


PLAYER, DEVELOPMENT, EDITOR = map(get_defines, ("release", "development", "editor"))


def get_version_defines(definition, version, package_names=()):
    """Return the symbols that the `versionDefines` of the assembly `definition` add. An expression is a minimum."""

    def is_defined(entry):
        if entry["name"] != "Unity":
            return entry["name"] in package_names
        return version >= tuple(map(int, re.fullmatch(r"(\d+)\.(\d+)\.(\d+)f1", entry["expression"]).groups()))

    return tuple(entry["define"] for entry in definition.get("versionDefines", []) if is_defined(entry))


@cache
def build_engine(version=DEFAULT_VERSION):
    """UnityEngine.dll with the API of `version`. It also holds the test driver."""
    sources = mono.list_sources(HERE / "Engine", HERE / "Driver")
    text = declarations.generate_declarations(sources, version)
    directory = conda.create_once(
        f"declarations/{xxhash.xxh3_64_hexdigest(text.encode())}",
        lambda directory: (directory / "Declarations.cs").write_text(text, encoding="utf-8"),
    )
    return mono.build_assembly(
        "UnityEngine.dll", [*sources, directory / "Declarations.cs"], (), get_defines("release", version)
    )


@cache
def build_runtime(defines=EDITOR, version=DEFAULT_VERSION):
    """The package's runtime assembly, as the editor or a player compiles it."""
    [path] = RUNTIME.glob("*.asmdef")
    definition = json.loads(path.read_text(encoding="utf-8"))
    defines = (*defines, *get_version_defines(definition, version))
    return mono.build_assembly(
        f"{definition['name']}.dll", mono.list_sources(RUNTIME), [build_engine(version)], defines
    )
