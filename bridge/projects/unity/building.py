"""Finds and compiles stale sources, then the dependents of each component whose interface changed."""

from collections.abc import Iterable, Mapping
from typing import Literal

from bridge.diagnostics import Diagnostic
from bridge.projects.index import get_stat_hashes
from bridge.projects.results import BuildRequest, BuildResult
from bridge.projects.unity.library import ComponentCache, TargetLibrary
from bridge.projects.unity.records import Record, Records, with_intact_outputs, with_same_source
from bridge.projects.unity.sources import SourceFile, Sources
from bridge.projects.unity.targets import Target, Targets
from bridge.sharq.results import get_lookup_name, hash_interface

# An interface can change twice at most (to the last good one, then to the new one), so this is only a safety limit.
_MAX_BATCHES = 50

type OutputCheck = Literal["all", "loaded", "none"]
"""Which outputs to stat. "loaded" (by the game) is enough while the output directories' stat hashes are unchanged,
and "none" if the editor has also imported none of them."""


class _InterfaceKeys(dict[str, str | None]):
    """The current interface hash of each name in one target. None for a component that has not been built."""

    def __init__(self, library: TargetLibrary, records: Mapping[str, Record]) -> None:
        self._library, self._records = library, records

    def __missing__(self, name: str) -> str | None:
        if source := self._library.find_source(name):
            record = self._records.get(source.stem)
            self[name] = record.interface_key if record else None
        else:
            self[name] = hash_interface(self._library.get_ambiguous_interface(name))
        return self[name]


class Build:
    def __init__(self, targets: Targets, sources: Sources, records: Records, request: BuildRequest) -> None:
        self.targets, self.sources, self.records, self.request = targets, sources, records, request
        self.result = BuildResult()
        self.compiled: dict[str, None] = {}
        self.has_vanished_source = False
        self.has_changed_file_lists = False
        self.blocked: set[str] = set()
        """The keys of the targets that must not be built, because their sources cannot all be seen."""
        self.leftovers: dict[str, list[str]] = {}
        self._released: set[str] = set()

    def includes_target(self, target: Target) -> bool:
        return (target.is_watched or not self.request.from_watcher) and target.key not in self.blocked

    def _is_forced(self, target: Target) -> bool:
        only = self.request.only
        return only is None or only == target.id or (only == "*" and target.is_package)

    def find_stale_stems(
        self, sources: list[SourceFile], outputs: OutputCheck, trust_stat_hashes: bool = True
    ) -> list[str]:
        """Return the stems of the `sources` that must be compiled."""
        records, clashing, request = self.records.by_stem, self.sources.clashing, self.request
        stale = []
        for source, source_stat_hash in zip(sources, get_stat_hashes([source.path for source in sources]), strict=True):
            stem, _, _, asset_path, target = source
            if stem in clashing:
                continue
            cached = record = records.get(stem)
            if record is None or record.target_key != target.key or record.asset_path != asset_path:
                record = None
            elif not trust_stat_hashes or record.source_stat_hash != source_stat_hash:
                record = with_same_source(record, source)
            if record is not None and outputs != "none":
                record = with_intact_outputs(record, thorough=outputs == "all")
            if (
                record is None
                or stem in self.leftovers
                or (record.is_write_deferred and not request.playing)
                or (request.force and self._is_forced(target))
            ):
                stale.append(stem)
            elif record is not cached:
                self.records.set_record(stem, record)
        return stale

    def compile_stems(self, stems: list[str], check_all_dependents: bool) -> None:
        changed = set(stems)
        for _ in range(_MAX_BATCHES):
            changed_interfaces = self._compile_batch(stems, changed) if stems else set()
            if not changed_interfaces and not check_all_dependents:
                return
            stems, changed, check_all_dependents = (
                self._find_outdated_dependents(changed_interfaces, check_all_dependents),
                set(),
                False,
            )

    def _compile_batch(self, stems: list[str], changed: set[str]) -> set[str]:
        """Return the names whose interface may differ from the one that their dependents were compiled against."""
        from bridge.projects.parallel import run_all
        from bridge.projects.unity.compiling import CompileBatch

        request, result, records = self.request, self.result, self.records.by_stem
        cache = ComponentCache(self.targets.all, self.sources.by_stem, records, changed)
        batch = CompileBatch(
            cache,
            self.targets.paths,
            request._replace(progress=None),
            self._released,
            self.leftovers,
            self.records.directory,
        )
        changed_interfaces = set()
        for stem, outcome in zip(
            stems, run_all(batch.compile_stem, stems, request.workers, request.progress), strict=True
        ):
            if outcome.record is None:
                self.has_vanished_source = True
                continue
            old = records.get(stem)
            # In a batch, a dependent may have used the new interface of a source that then failed to compile.
            if old is None or old.interface_key != outcome.record.interface_key or len(changed) > 1:
                changed_interfaces.update(self._get_lookup_names(stem))
            self.has_changed_file_lists |= (
                old is None
                or list(old.files) != list(outcome.record.files)
                or old.target_key != outcome.record.target_key
            )
            if request.playing and old and old.interface_key != outcome.record.interface_key:
                self._release_dependents(stem, outcome.record.is_write_deferred)
            self.records.set_record(stem, outcome.record)
            self.compiled[stem] = None
            result.written += outcome.written
            result.deleted += outcome.deleted
            result.edits += outcome.edits
        return changed_interfaces

    def _release_dependents(self, stem: str, is_write_deferred: bool) -> None:
        """Stop deferring the C# of dependents, which would not compile against the new C# of `stem`."""
        if not is_write_deferred:
            names = self._get_lookup_names(stem)
            records = self.records.by_stem
            self._released.update(user for user, record in records.items() if not names.isdisjoint(record.uses))

    def _get_lookup_names(self, stem: str) -> set[str]:
        source = self.sources.by_stem[stem]
        return {source.name, get_lookup_name(source.target.options.namespace, source.name)}

    def _find_outdated_dependents(self, changed_interfaces: set[str], check_all: bool) -> list[str]:
        records, sources = self.records.by_stem, self.sources.by_stem
        cache = ComponentCache(self.targets.all, sources, records)
        keys = {target.key: _InterfaceKeys(TargetLibrary(cache, target), records) for target in self.targets.all}
        outdated = []
        for stem, record in records.items():
            if not check_all and changed_interfaces.isdisjoint(record.uses):
                continue
            if (source := sources.get(stem)) is None:
                continue
            current = keys[source.target.key]
            is_outdated = record.is_write_deferred and stem in self._released and not source.target.is_package
            for name, seen in record.uses.items():
                if current[name] != seen and current[name] is not None:
                    is_outdated = True
            if is_outdated and stem not in self.sources.clashing and self.includes_target(source.target):
                outdated.append(stem)
        return outdated

    def report_diagnostics(self, stems: Iterable[str]) -> None:
        """Add the diagnostics of `stems`, whether they were compiled now or earlier."""
        records, clashing = self.records.by_stem, self.sources.clashing
        for stem in stems:
            record = records.get(stem)
            if record and record.diagnostics and stem not in clashing:
                self.result.diagnostics += map(Diagnostic._make, record.diagnostics)
