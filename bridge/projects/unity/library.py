"""Provides component interfaces to the compiler: from the cache where it is current, otherwise from the source."""

from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING

from bridge.projects.index import get_stable_stat_hash, get_stat_hash
from bridge.projects.reading import read_text
from bridge.projects.unity.names import NameIndex
from bridge.projects.unity.records import Record
from bridge.projects.unity.sources import SourceFile, SourcesByStem
from bridge.projects.unity.targets import Target
from bridge.sharq.results import GLOBAL_PREFIX, Interface, create_ambiguous_interface

if TYPE_CHECKING:
    from bridge.sharq.component import Component


class ComponentCache:
    """The interfaces and parsed sources of one batch. The records of `changed` stems are out of date."""

    def __init__(
        self,
        targets: list[Target],
        sources: SourcesByStem,
        records: Mapping[str, Record],
        changed: Collection[str] = (),
    ) -> None:
        self.targets = targets
        self.sources = sources
        self.records = records
        self.changed = changed
        self._interfaces: dict[str, Interface | None] = {}
        self._opened: dict[str, tuple[int, str, Component]] = {}

    def open_source(self, source: SourceFile) -> tuple[int, str, Component]:
        """Return the source's stat hash, text and component, reusing what was parsed for its interface."""
        from bridge.sharq.component import Component

        if source.stem in self._opened:
            return self._opened.pop(source.stem)
        source_stat_hash = get_stable_stat_hash(source.path)
        text = read_text(source.path, source.asset_path)
        return source_stat_hash, text, Component(source.asset_path, text, source.target.options)

    def store_interface(self, stem: str, interface: Interface) -> None:
        self._interfaces[stem] = interface

    def get_interface(self, source: SourceFile) -> Interface | None:
        stem = source.stem
        if stem not in self._interfaces:
            record = self.records.get(stem)
            is_current = record is not None and stem not in self.changed
            self._interfaces[stem] = record.get_interface() if record and is_current else self._parse_interface(source)
        return self._interfaces[stem]

    def _parse_interface(self, source: SourceFile) -> Interface | None:
        try:
            opened = self._opened[source.stem] = self.open_source(source)
            return opened[2].interface
        except Exception:
            # That source's own compile reports the error, which must not fail its dependents.
            return None


class RefreshingComponentCache(ComponentCache):
    """Checks each source for changes on every lookup, for the language server."""

    def __init__(self, targets: list[Target], sources: SourcesByStem, records: Mapping[str, Record]) -> None:
        super().__init__(targets, sources, records)
        self._stat_hashes: dict[str, int] = {}

    def get_interface(self, source: SourceFile) -> Interface | None:
        stem, stat_hash = source.stem, get_stat_hash(source.path)
        if self._stat_hashes.get(stem) != stat_hash:
            self._stat_hashes[stem] = get_stable_stat_hash(source.path)
            record = self.records.get(stem)
            is_current = record is not None and (record.source_stat_hash, record.target_key) == (
                stat_hash,
                source.target.key,
            )
            self._interfaces[stem] = record.get_interface() if record and is_current else self._parse_interface(source)
            self._opened.clear()
        return self._interfaces[stem]


class TargetLibrary:
    """The components that are visible to one target's templates.

    A package sees only its own, so that its output does not depend on the project around it.
    """

    def __init__(self, cache: ComponentCache, target: Target | None) -> None:
        self._cache = cache
        own = [] if target is None else [target]
        others = cache.targets if target is None or target.is_in_assets else []
        self._directories = tuple(dict.fromkeys(each.layout.generated for each in (*own, *others)))

    def _find_sources(self, name: str) -> list[SourceFile]:
        """Return the first source of each namespace that the simple or qualified `name` matches."""
        namespace, _, simple_name = name.removeprefix(GLOBAL_PREFIX).rpartition(".")
        sources: dict[str, SourceFile] = {}
        for directory in self._directories:
            if source := self._cache.sources.get(f"{directory}/{simple_name}"):
                sources.setdefault(source.target.options.namespace or "", source)
        return [source for key, source in sources.items() if name == simple_name or key == namespace]

    def find_source(self, name: str) -> SourceFile | None:
        """Return None if `name` is unknown or ambiguous."""
        sources = self._find_sources(name)
        return sources[0] if len(sources) == 1 else None

    def get_ambiguous_interface(self, name: str) -> Interface | None:
        namespaces = sorted(source.target.options.namespace or "" for source in self._find_sources(name))
        return create_ambiguous_interface(name, namespaces) if len(namespaces) > 1 else None

    def find_path(self, name: str) -> str | None:
        """For an ambiguous `name`, this prefers the target's own component."""
        return next((source.path for source in self._find_sources(name)), None)

    def find_interface(self, name: str) -> Interface | None:
        source = self.find_source(name)
        return self._cache.get_interface(source) if source else self.get_ambiguous_interface(name)

    @property
    def names(self) -> NameIndex:
        return self._cache.sources.get_name_index(self._directories)

    def find_similar_names(self, name: str) -> Iterable[str]:
        return self.names.find_similar(name)
