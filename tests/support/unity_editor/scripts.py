"""Compiles a project's scripts as Unity does: an assembly for each .asmdef, and Assembly-CSharp for the rest."""

import json
import os
import shutil
from functools import cache
from pathlib import Path

import xxhash

from bridge.projects.unity.editor_version import read_unity_version
from tests.support.toolchain import conda, mono
from tests.support.unity import assemblies

_DIRECTORY = Path(__file__).parent


@cache
def build_editor_double(version=assemblies.DEFAULT_VERSION):
    sources = mono.list_sources(_DIRECTORY / "double", _DIRECTORY / "driver")
    return mono.build_assembly(
        "UnityEditor.dll", sources, [assemblies.build_engine(version)], assemblies.get_defines("editor", version)
    )


@cache
def build_host_program():
    return mono.build_assembly("EditorHost.exe", [_DIRECTORY / "EditorHost.cs"])


def _collect_scripts(directory, owner, definitions):
    """Adds each script under `directory` to the nearest assembly definition above it."""
    entries = sorted(path for path in directory.iterdir() if path.name[0] != "." and path.name[-1] != "~")
    for path in entries:
        if path.suffix == ".asmdef":
            owner = json.loads(path.read_bytes()) | {"sources": []}
            definitions[owner["name"]] = owner
    for path in entries:
        if path.is_dir():
            _collect_scripts(path, owner, definitions)
        elif path.suffix == ".cs":
            owner["sources"].append(path)


def _is_included(definition, defines):
    constraints = definition.get("defineConstraints", [])
    return definition["sources"] and all((rule.lstrip("!") in defines) != rule.startswith("!") for rule in constraints)


def _compile_assembly(name, sources, references, defines, unsafe=False):
    """Cached by content alone, so that every project shares one build of the package."""
    digest = xxhash.xxh3_64(repr((references, defines, unsafe)).encode())
    for path in sources:
        digest.update(os.fsencode(Path(path).name) + xxhash.xxh3_64_digest(Path(path).read_bytes()))

    def fill_directory(directory):
        mono.compile_to(directory / f"{name}.dll", sources, references, defines, unsafe)

    return conda.create_once(f"assemblies/{name}-{digest.hexdigest()}", fill_directory) / f"{name}.dll"


def compile_project(project, packages, output_directory, extra_scripts=()):
    """Fills `output_directory` and returns the names of the project's assemblies, or raises CompileError."""
    default_assembly, definitions, paths_by_name = {"sources": []}, {}, {}
    _collect_scripts(project / "Assets", default_assembly, definitions)
    for package in packages:
        # Unity compiles no script of a package that lacks an assembly definition.
        _collect_scripts(Path(package["path"]), {"sources": []}, definitions)
    names = {package["name"] for package in packages}
    version = read_unity_version(str(project)) or assemblies.DEFAULT_VERSION
    editor_defines = assemblies.get_defines("editor", version)
    unity_assemblies = [assemblies.build_engine(version), build_editor_double(version)]

    def build_assembly(name):
        definition = definitions[name]
        defines = (*editor_defines, *assemblies.get_version_defines(definition, version, names))
        if name not in paths_by_name and _is_included(definition, defines):
            references = [build_assembly(other) for other in definition.get("references", []) if other in definitions]
            references = list(filter(None, references)) + (
                [] if definition.get("noEngineReferences") else unity_assemblies
            )
            paths_by_name[name] = _compile_assembly(
                name, definition["sources"], references, defines, definition.get("allowUnsafeCode", False)
            )
        return paths_by_name.get(name)

    auto_references = unity_assemblies + [
        paths_by_name[name]
        for name in definitions
        if build_assembly(name) and definitions[name].get("autoReferenced", True)
    ]
    for name, sources in (("TestScripts", extra_scripts), ("Assembly-CSharp", default_assembly["sources"])):
        if sources:
            paths_by_name[name] = _compile_assembly(name, sources, auto_references, editor_defines)
            auto_references = [*auto_references, paths_by_name[name]]
    output_directory.mkdir(parents=True)
    mono.copy_references([*unity_assemblies, *paths_by_name.values()], output_directory)
    shutil.copy(build_host_program(), output_directory)
    return list(paths_by_name)
