"""Checks that an edit applied live produces the same tree as a full compile of the edited source.

Both versions of a component are compiled, the edited one under another class name. The plan is applied to an instance
of the original, which then receives the same random prop changes and clicks as an instance of the edited class.
"""

import re
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import batched
from pathlib import Path

from bridge.live.plan import make_plan
from bridge.sharq.compiler import compile_component
from bridge.sharq.component import Component
from bridge.sharq.results import Options
from tests.support.toolchain import mono
from tests.support.unity import assemblies

_DRIVER_PATH = Path(__file__).with_name("Comparison.cs")
_USINGS = (
    "using System; using System.Collections.Generic; using System.Linq; using UnityEngine.UIElements; using Sharq.Core;"
)
_BATCH_SIZE = 250


@dataclass
class ComponentSet:
    """Components that share a C# namespace, and edits to some of them."""

    sources: dict[str, str]
    edits: list[tuple[str, str]]
    """A component's name and its edited text."""
    support: str = ""


@dataclass
class ComparisonResult:
    name: str
    edited_text: str
    mismatch: str | None
    """The fallback diagnostic or the difference from the compiled tree. None if the trees are equal."""


class ComponentLibrary:
    def __init__(self, sources, options):
        self.options = options
        self.components = {name: self.create_component(name, text) for name, text in sources.items()}

    def create_component(self, name, text):
        return Component(f"{name}.sharq", text, self.options)

    def compile_to_csharp(self, component):
        compiled = compile_component(component, self)
        assert compiled.code, "\n".join([*map(str, compiled.diagnostics), component.source.text])
        return compiled.code

    def find_interface(self, name):
        return self.components[name].interface if name in self.components else None

    def find_similar_names(self, name):
        return self.components


def _clone_class(code, name, clone_name):
    """Return `code` with class `name` renamed to `clone_name`, and without `#line` directives."""
    code = re.sub(rf"\bclass {name}\b|\b{name}(?= Original\b)", lambda match: match[0].replace(name, clone_name), code)
    code = re.sub(rf"(SharqGenerated\.[\w.]*){name}Members", rf"\1{clone_name}Members", code)
    return re.sub(r"^#line .*\n", "", code, flags=re.MULTILINE)


def compare_edits(component_sets, output_directory, create_plan=make_plan):
    """Return a `ComparisonResult` for each edit. `create_plan(code, path)` produces the plan under test."""
    results, jobs, files = [], [], {}
    for index, component_set in enumerate(component_sets):
        namespace = f"Set{index}"
        library = ComponentLibrary(component_set.sources, Options(namespace=namespace))
        files |= {
            f"{namespace}.{name}.cs": library.compile_to_csharp(each) for name, each in library.components.items()
        }
        files[f"{namespace}.Support.cs"] = f"{_USINGS} namespace {namespace} {{ {component_set.support}\n}}"
        for name, text in component_set.edits:
            code = library.compile_to_csharp(library.create_component(name, text))
            clone_name = f"{name}Edited{len(results)}"
            plan = create_plan(code, f"{name}.sharq")
            files[f"{namespace}.{clone_name}.cs"] = _clone_class(code, name, clone_name)
            results.append(ComparisonResult(name, text, None if isinstance(plan, str) else f"fallback: {plan}"))
            if isinstance(plan, str):
                jobs.append((results[-1], f"{namespace}.{name}\t{namespace}.{clone_name}\t{plan}\n"))
    output_directory.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (output_directory / name).write_text(text, encoding="utf-8")
    references = [assemblies.build_engine(), assemblies.build_runtime()]
    mono.copy_references(references, output_directory)
    program = mono.compile_to(
        output_directory / "Comparison.exe", [_DRIVER_PATH, *(output_directory / name for name in files)], references
    )
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(partial(_run_batch, program), batched(jobs, _BATCH_SIZE, strict=False)))
    return results


def _run_batch(program, jobs):
    process = mono.run_program(program, input="".join(line for _, line in jobs), timeout=1200)
    encoded_mismatches = re.findall(r"^result:(.*)$", process.stdout, re.MULTILINE)
    assert len(encoded_mismatches) == len(jobs), (
        f"Mono exited during this edit:\n{jobs[len(encoded_mismatches)][0].edited_text}\n"
        f"{process.stdout[-3000:]}{process.stderr}"
    )
    for (result, _), encoded_mismatch in zip(jobs, encoded_mismatches, strict=True):
        result.mismatch = b64decode(encoded_mismatch).decode() or None


def describe_mismatches(results):
    return "\n\n".join(
        f"{each.name}: {each.mismatch}\n{each.edited_text.partition('<script>')[0]}"
        for each in results
        if each.mismatch
    )
