"""Lists the `.sharq` files of each target, and detects name conflicts."""

from collections import defaultdict
from typing import NamedTuple
from unicodedata import normalize

from bridge.catalogue.build import BAD_FILE_NAME, DUPLICATE_CLASS, NAME_CLASH, UNREADABLE
from bridge.diagnostics import Diagnostic, Message
from bridge.projects.index import ListingCache
from bridge.projects.paths import find_files_recursively, is_under
from bridge.projects.unity.file_names import SOURCE
from bridge.projects.unity.names import NameIndex
from bridge.projects.unity.targets import Target, Targets
from bridge.sharq.results import qualify_name

_MAX_NAMED_CLASHES = 5


class SourceFile(NamedTuple):
    stem: str
    """`<generated directory>/<class name>`: the prefix of its output paths, and its cache key."""
    name: str
    path: str
    asset_path: str
    target: Target

    @property
    def qualified_name(self) -> str:
        return qualify_name(self.target.options.namespace, self.name)

    def get_sheet_paths(self, suffix: str) -> list[str]:
        """The last path is the copy that the game loads. All targets share that namespace, so its name is qualified."""
        copy = f"{self.target.layout.resources}/{self.qualified_name}{suffix}"
        return [self.stem + suffix, copy] if self.target.sheets_in_generated and copy != self.stem + suffix else [copy]


def find_files(
    targets: Targets, listings: ListingCache, unreadable: dict[str, OSError], links: list[str]
) -> list[list[str]]:
    """Return the sources of each target. Of nested source directories the innermost applies, a package's first."""
    outputs = [target.layout.generated for target in targets.all]
    owners = {directory.lower(): target for target in targets.all for directory in target.sources}
    found = []
    for target in targets.all:
        files: list[str] = []
        for directory in target.sources:
            if owners[directory.lower()] is target:
                skip = [each for each in (*outputs, *owners, *targets.skipped) if not is_under(directory, each)]
                files += find_files_recursively(directory, SOURCE, skip, unreadable, listings, links)
        found.append(files)
    return found


class SourcesByStem(dict[str, SourceFile]):
    def __init__(self) -> None:
        self._names: dict[tuple[str, ...], NameIndex] = {}

    def get_name_index(self, directories: tuple[str, ...]) -> NameIndex:
        """Return the index of the components that are generated into `directories`."""
        if directories not in self._names:
            found = (each.name for each in self.values() if each.target.layout.generated in directories)
            self._names[directories] = NameIndex(found)
        return self._names[directories]


class Sources:
    def __init__(self, targets: Targets, files: list[list[str]], unreadable: dict[str, OSError]) -> None:
        self.files = files
        self.by_stem = SourcesByStem()
        self.links: list[str] = []
        """The links in source directories that lead to sources, or are broken."""
        self._files_by_target = {target.settings_path: paths for target, paths in zip(targets.all, files, strict=True)}
        self.by_class: dict[str, SourceFile] = {}
        self.by_path: dict[str, SourceFile] = {}
        self.clashing: set[str] = set()
        """The stems that are not compiled, because their outputs or classes conflict."""
        self.is_complete = not unreadable
        to_asset_path = targets.paths.to_asset_path
        self.diagnostics: list[Diagnostic] = [
            UNREADABLE.create_diagnostic(to_asset_path(directory), reason=error.strerror)
            for directory, error in unreadable.items()
        ]
        sources_by_class: defaultdict[str, list[SourceFile]] = defaultdict(list)
        for target, paths in zip(targets.all, files, strict=True):
            groups: defaultdict[str, list[SourceFile]] = defaultdict(list)
            directory = target.layout.generated
            for path in paths:
                if not path.isascii() and (readable := path.encode(errors="replace").decode()) != path:
                    self.diagnostics.append(BAD_FILE_NAME.create_diagnostic(to_asset_path(readable)))
                    continue
                name = normalize("NFC", path[path.rindex("/") + 1 : -len(SOURCE)])
                source = self.by_path[path] = SourceFile(f"{directory}/{name}", name, path, to_asset_path(path), target)
                self.by_stem.setdefault(source.stem, source)
                groups[name.lower().removesuffix("_scoped").removesuffix("_static")].append(source)
            for group in groups.values():
                if len(group) > 1:
                    self._report_clash(group, NAME_CLASH)
                class_name = group[0].qualified_name
                self.by_class[class_name] = group[0]
                sources_by_class[class_name.lower()].append(group[0])
        for duplicates in sources_by_class.values():
            if len(duplicates) > 1:
                self._report_clash(duplicates, DUPLICATE_CLASS)

    def get_files(self, target: Target) -> list[str]:
        return self._files_by_target[target.settings_path]

    def _report_clash(self, sources: list[SourceFile], message: Message) -> None:
        for source in sources:
            self.clashing.add(source.stem)
            others = ", ".join(other.asset_path for other in sources[: _MAX_NAMED_CLASHES + 1] if other is not source)
            self.diagnostics.append(
                message.create_diagnostic(source.asset_path, name=source.qualified_name, others=others)
            )
