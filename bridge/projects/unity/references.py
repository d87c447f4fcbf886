"""Finds tags and base classes that the C# compiler would reject: a type that does not exist or is not referenced."""

import re
from collections.abc import Iterator
from itertools import chain

from bridge.catalogue.build import TYPE_NOT_FOUND, TYPE_NOT_VISIBLE
from bridge.diagnostics import Diagnostic, Message, Reporter, has_errors
from bridge.projects.paths import find_files_recursively, is_under, join_path, list_names
from bridge.projects.reading import read_bytes
from bridge.projects.unity.assemblies import Assemblies
from bridge.projects.unity.file_names import CODE
from bridge.projects.unity.library import ComponentCache, TargetLibrary
from bridge.projects.unity.packages import RUNTIME_PACKAGE, read_dependencies
from bridge.projects.unity.records import Record, Records
from bridge.projects.unity.sources import SourceFile, Sources
from bridge.projects.unity.targets import Targets
from bridge.sharq.results import GLOBAL_PREFIX, qualify_name

_CODE_SUFFIXES = (".cs", ".dll")


def _can_declare(path: str, content: bytes, name: str) -> bool:
    """A false positive only leaves the error to the C# compiler, so no parse is needed."""
    if path.lower().endswith(".dll"):
        return name.encode() + b"\0" in content
    # Removing zero bytes also finds ASCII names in UTF-16 files.
    content = content.replace(b"\0", b"")
    return not name.isascii() or (
        name.encode() in content and re.search(rb"\bclass\s+@?%s\b" % name.encode(), content) is not None
    )


class _TypeSearch:
    """Searches the project's C# and assemblies, apart from components. The cache has each name's last match."""

    def __init__(self, targets: Targets, sources: Sources, records: Records) -> None:
        self._targets, self._sources, self._records = targets, sources, records
        self._package_cache = join_path(targets.paths.root, "Library/PackageCache")

    def _has_all_packages(self) -> bool:
        """A fresh clone has no fetched packages. Unity's own are not needed: their namespaces are never checked."""
        paths = self._targets.paths
        manifests = [
            join_path(paths.root, "Packages/manifest.json"),
            *(f"{each.directory}/package.json" for each in paths.packages),
        ]
        available = {RUNTIME_PACKAGE, *(package.name for package in paths.packages)}
        available.update(name.partition("@")[0] for name in list_names(self._package_cache))
        required = chain.from_iterable(map(read_dependencies, manifests))
        return all(name in available or name.startswith("com.unity.") for name in required)

    def _list_files(self) -> list[str]:
        paths = self._targets.paths
        roots = [paths.assets, *(package.directory for package in paths.packages), self._package_cache]
        files = (path for root in roots for path in find_files_recursively(root, _CODE_SUFFIXES))
        return [path for path in files if path.removesuffix(CODE) not in self._sources.by_stem]

    def has_game_code(self) -> bool:
        return any(is_under(path, self._targets.paths.assets) for path in self._list_files())

    def find_missing(self, names: set[str]) -> set[str]:
        found = {
            name: path
            for name, path in self._records.type_files.values.items()
            if name in names and _can_declare(path, read_bytes(path) or b"", name)
        }
        if len(found) < len(names):
            if not self._has_all_packages():
                return set()
            # A class is usually in a file of its own name, so the search usually ends early.
            for path in sorted(self._list_files(), key=lambda path: path[path.rfind("/") + 1 : -3] not in names):
                content = read_bytes(path) or b""
                found |= {name: path for name in names - found.keys() if _can_declare(path, content, name)}
                if len(found) == len(names):
                    break
        self._records.type_files.replace_values(found)
        return names - found.keys()


def _find_imported_component(sources: Sources, source: SourceFile, record: Record, name: str) -> SourceFile | None:
    """A package's library lacks other targets, so its C# names their components only by the rules of C#."""
    interface = record.get_interface()
    parts = (source.target.options.namespace or "").split(".")
    namespaces = [".".join(parts[:count]) for count in range(len(parts), -1, -1)]
    namespaces += interface["usings"] if interface else []
    return next(filter(None, (sources.by_class.get(qualify_name(each, name)) for each in namespaces)), None)


def check_references(
    targets: Targets, sources: Sources, records: Records, assemblies: Assemblies, is_strict: bool
) -> list[Diagnostic]:
    """Unless `is_strict`, a missing type is only a warning in a project that has no C# yet, as after `from-uxml`."""
    cache = ComponentCache(targets.all, sources.by_stem, records.by_stem)
    assembly_by_target = {target.key: assemblies.find_assembly(target.layout.generated) for target in targets.all}
    diagnostics: list[Diagnostic] = []
    unresolved: list[tuple[SourceFile, str, Message, dict[str, str]]] = []
    for stem, record in records.by_stem.items():
        source = sources.by_stem.get(stem) if record.external_types else None
        if source is None or has_errors(map(Diagnostic._make, record.diagnostics)):
            continue
        for name in record.external_types:
            resolved = TargetLibrary(cache, source.target).find_source(name)
            if (used := resolved or _find_imported_component(sources, source, record, name)) is None:
                unresolved.append((source, name, TYPE_NOT_FOUND, {}))
                continue
            referrer, assembly = assembly_by_target[source.target.key], assembly_by_target[used.target.key]
            if referrer and assembly and not referrer.can_use(assembly):
                details = {"assembly": assembly.name, "referrer": referrer.name}
                if resolved:
                    diagnostics += _report_at_reference(cache, source, name, TYPE_NOT_VISIBLE, details)
                else:
                    unresolved.append((source, name, TYPE_NOT_VISIBLE, details))
    names = {name.rpartition(".")[2] for _, name, _, _ in unresolved}
    search = _TypeSearch(targets, sources, records)
    missing = search.find_missing(names)
    is_lenient = bool(missing) and not is_strict and not search.has_game_code()
    for source, name, message, details in unresolved:
        if name.rpartition(".")[2] in missing:
            if is_lenient and message is TYPE_NOT_FOUND:
                message = message._replace(severity="warning")
            diagnostics += _report_at_reference(cache, source, name, message, details)
    return diagnostics


def _report_at_reference(
    cache: ComponentCache, source: SourceFile, name: str, message: Message, details: dict[str, str]
) -> Iterator[Diagnostic]:
    """The cache has no locations, so the source is analysed again. Only failing builds pay for that."""
    from bridge.sharq.compiler import analyze_component

    component = cache.open_source(source)[2]
    if span := analyze_component(component, TargetLibrary(cache, source.target)).referenced_types.get(name):
        reporter = Reporter(component.source)
        reporter.add_diagnostic(message, span, replacement=None, name=name.removeprefix(GLOBAL_PREFIX), **details)
        yield from reporter.diagnostics
