"""Enforces the import rules of docs/architecture.md."""

import ast
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path
from typing import NamedTuple

REPO = Path(__file__).parents[1]

SHARQ, SUI = "bridge.sharq", "bridge.sui"
COMPILERS = [SHARQ, SUI]
# What each package may import, besides its own modules, the catalogue, and the modules directly in its ancestors.
# A name includes its subpackages. A key that names a module applies to that module instead of its package's entry.
ALLOWED_IMPORTS = {
    "bridge": [],
    "bridge.cli": ["bridge.commands"],
    "bridge.embedded": ["bridge.host"],
    "bridge.serve": ["bridge.host"],
    "bridge.catalogue": [],
    "bridge.schema": [],
    SHARQ: [],
    f"{SHARQ}.interface": [f"{SHARQ}.parse", f"{SHARQ}.csharp", f"{SHARQ}.data"],
    f"{SHARQ}.component": [f"{SHARQ}.parse", f"{SHARQ}.csharp"],
    f"{SHARQ}.compiler": [SHARQ],
    f"{SHARQ}.data": [],
    f"{SHARQ}.parse": [],
    # An end tag inside a C# string or comment does not end the script.
    f"{SHARQ}.parse.sections": [f"{SHARQ}.csharp.script"],
    f"{SHARQ}.csharp": [f"{SHARQ}.data"],
    f"{SHARQ}.styles": [f"{SHARQ}.data"],
    f"{SHARQ}.analysis": [f"{SHARQ}.{name}" for name in ("analysis", "parse", "csharp", "styles", "data")],
    f"{SHARQ}.analysis.directives": [f"{SHARQ}.{name}" for name in ("parse", "csharp", "styles", "data")],
    f"{SHARQ}.emit": [f"{SHARQ}.data"],
    SUI: ["bridge.schema"],
    f"{SUI}.compiler": [SUI],
    f"{SUI}.data": [],
    f"{SUI}.parse": ["bridge.schema"],
    f"{SUI}.analysis": [f"{SUI}.parse", f"{SUI}.data", "bridge.schema"],
    f"{SUI}.emit": [f"{SUI}.{name}" for name in ("emit", "analysis", "parse", "data")],
    f"{SUI}.emit.widgets": [f"{SUI}.analysis", f"{SUI}.parse"],
    f"{SUI}.render": [f"{SUI}.emit", f"{SUI}.analysis", f"{SUI}.parse", "bridge.schema"],
    "bridge.live": [f"{SHARQ}.csharp", f"{SHARQ}.names"],
    "bridge.uxml": [SHARQ],
    "bridge.projects": ["bridge.schema"],
    "bridge.projects.discovery": ["bridge.projects.unity.project", "bridge.projects.sbox.project"],
    "bridge.projects.unity": [SHARQ, "bridge.schema"],
    "bridge.projects.sbox": [SUI],
    "bridge.install": ["bridge.projects"],
    "bridge.host": ["bridge.projects", "bridge.live", "bridge.install"],
    "bridge.lsp": ["bridge.projects", "bridge.install", "bridge.schema", *COMPILERS],
    "bridge.commands": ["bridge"],
}
# Modules in a package's root that its subpackages must not import, because they import those subpackages.
ENTRY_POINTS = {"bridge.cli", "bridge.embedded", "bridge.serve", f"{SHARQ}.compiler", f"{SUI}.compiler"}

# Imports inside functions. Each keeps a slow import off the path of a build with nothing to do, or of a usual compile.
DEFERRED_IMPORTS = {
    # Optional features.
    "bridge.commands.lsp": {"bridge.lsp.server"},
    "bridge.commands.render": {"bridge.projects.watcher"},
    "bridge.commands.report": {"rich", "rich.cells"},
    "bridge.host.install": {"bridge.install.installer"},
    "bridge.host.live": {"bridge.live.relay"},
    "bridge.projects.parallel": {"multiprocessing"},
    "bridge.projects.session": {"bridge.projects.watcher"},
    "bridge.projects.unity.full_build": {"bridge.projects.unity.references"},
    # A project is of one kind.
    "bridge.projects.discovery": {"bridge.projects.sbox.project", "bridge.projects.unity.project"},
    # The compilers and their parsers.
    "bridge.projects.sbox.documents": {"bridge.sui.compiler", "bridge.sui.parse.reader"},
    "bridge.projects.sbox.game_namespace": {"tree_sitter", "tree_sitter_c_sharp"},
    "bridge.projects.unity.building": {"bridge.projects.parallel", "bridge.projects.unity.compiling"},
    "bridge.projects.unity.library": {"bridge.sharq.component"},
    "bridge.projects.unity.project": {"bridge.projects.unity.compiling"},
    "bridge.projects.unity.references": {"bridge.sharq.compiler"},
    "bridge.sharq.csharp.parser": {"tree_sitter", "tree_sitter_c_sharp"},
    # Errors and rare input.
    "bridge.diagnostics": {"difflib"},
    "bridge.live.syntax": {"decimal"},
    "bridge.projects.results": {"traceback"},
    "bridge.sharq.analysis.literals": {"tinycss2.color3", "urllib.parse"},
    "bridge.sharq.analysis.tags": {"difflib"},
    "bridge.sharq.parse.markup": {"html.entities"},
}


class Import(NamedTuple):
    importer: str
    module: str
    is_deferred: bool


def to_module_name(path):
    return ".".join(path.relative_to(REPO).with_suffix("").parts).removesuffix(".__init__")


@cache
def list_modules():
    paths = [path for root in ("bridge", "tests", "benchmarks") for path in sorted((REPO / root).rglob("*.py"))]
    return {to_module_name(path): path for path in paths}


def find_imports(importer, node, is_deferred=False):
    if isinstance(node, ast.Import):
        yield from (Import(importer, alias.name, is_deferred) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        assert node.level == 0, f"{importer} has a relative import"
        for alias in node.names:
            submodule = f"{node.module}.{alias.name}"
            yield Import(importer, submodule if submodule in list_modules() else node.module, is_deferred)
    for child in ast.iter_child_nodes(node):
        yield from find_imports(importer, child, is_deferred or isinstance(node, ast.FunctionDef))


@cache
def list_imports():
    return [each for name, path in list_modules().items() for each in find_imports(name, ast.parse(path.read_bytes()))]


def is_within(module, package):
    return f"{module}.".startswith(f"{package}.")


def get_package(module):
    return module if list_modules()[module].name == "__init__.py" else module.rpartition(".")[0]


def is_allowed(importer, module):
    package = get_package(importer)
    is_shared = is_within(package, get_package(module)) and (
        module not in ENTRY_POINTS or importer == "bridge.__main__"
    )
    allowed = ["bridge.catalogue", *ALLOWED_IMPORTS[importer if importer in ALLOWED_IMPORTS else package]]
    return is_shared or any(is_within(module, each) for each in allowed)


def test_each_package_imports_only_what_the_tree_allows():
    internal = [each for each in list_imports() if is_within(each.importer, "bridge") and each.module in list_modules()]
    assert len(internal) > 500
    assert sorted({each[:2] for each in internal if not is_allowed(each.importer, each.module)}) == []


def test_there_is_no_import_cycle():
    """Deferred and type-checking imports count too."""
    graph = TopologicalSorter()
    for importer, module, _ in list_imports():
        if module in list_modules() and module != importer:
            graph.add(importer, module)
    graph.prepare()


def test_deferred_imports_are_listed():
    deferred = {}
    for importer, module, is_deferred in list_imports():
        if is_deferred and is_within(importer, "bridge"):
            deferred.setdefault(importer, set()).add(module)
    assert deferred == DEFERRED_IMPORTS


def test_the_compilers_import_nothing_that_writes_or_starts_processes():
    libraries = {"shutil", "socket", "subprocess", "tempfile", "watchdog"}
    imports = [each for each in list_imports() if any(is_within(each.importer, name) for name in COMPILERS)]
    assert [each for each in imports if each.module.partition(".")[0] in libraries] == []


def test_no_module_imports_a_test_module():
    assert [each for each in list_imports() if each.module in list_modules() and ".test_" in each.module] == []


def test_only_the_tests_of_the_benchmarks_import_them():
    importers = {each.importer for each in list_imports() if is_within(each.module, "benchmarks")}
    assert [name for name in importers if not name.startswith(("benchmarks", "tests.benchmarks."))] == []


def test_the_shared_test_support_imports_no_other_tests():
    imports = [each for each in list_imports() if is_within(each.importer, "tests.support")]
    assert [
        each for each in imports if is_within(each.module, "tests") and not is_within(each.module, "tests.support")
    ] == []
