"""Compiles one source and writes its files. In Play mode, writing C# may be deferred."""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from bridge.catalogue.build import BROKEN_LINK, TEMPLATE_REMOVED
from bridge.diagnostics import Diagnostic
from bridge.projects.results import BuildError, BuildRequest, BuildResult, Edit, create_internal_error
from bridge.projects.unity.file_names import CODE, SHEETS
from bridge.projects.unity.headers import Origin, encode_with_header, read_origin
from bridge.projects.unity.library import ComponentCache, TargetLibrary
from bridge.projects.unity.outputs import OutputUpdate
from bridge.projects.unity.packages import AssetPaths
from bridge.projects.unity.records import LastGood, Record, encode_details, hash_source, with_intact_outputs
from bridge.projects.unity.source_maps import update_source_map
from bridge.projects.unity.sources import SourceFile
from bridge.projects.writer import Writer
from bridge.sharq.compiler import compile_component
from bridge.sharq.component import Component
from bridge.sharq.results import INLINE_SHEET, Compiled, Options, SectionHashes, Summary, hash_interface

_SAMPLE = """<template><Box class="a"><Button :text="N.Value" style="opacity: 1" @click="Go"/></Box></template>
<script>[CreateProperty] public int N = 1; void Go() => Emit("go");</script>
<style scoped>.a { color: red; margin: 0 1px; }</style>"""


def warm_compiler(library: TargetLibrary) -> None:
    """Load the parsers and tables that the compiler fetches on first use."""
    # An exception would recur in a real compile, which reports it for its file.
    with suppress(Exception):
        compile_component(Component("Sample.sharq", _SAMPLE, Options()), library)


class Outcome(NamedTuple):
    record: Record | None
    """None when the source vanished."""
    written: list[str]
    deleted: list[str]
    edits: list[Edit]


class CompileBatch(NamedTuple):
    """The inputs for compiling a batch of stems. It is picklable, for worker processes."""

    cache: ComponentCache
    paths: AssetPaths
    request: BuildRequest
    released: Collection[str]
    """Stems whose C# cannot wait for Play to end, because C# that it depends on has changed."""
    leftovers: Mapping[str, Collection[str]]
    """By stem: the source's earlier output that its record does not list."""
    cache_directory: str

    def compile_stem(self, stem: str) -> Outcome:
        job = _Job(self, self.cache.sources[stem])
        return Outcome(job.run_job(), job.result.written, job.result.deleted, job.result.edits)


class _Job:
    def __init__(self, batch: CompileBatch, source: SourceFile) -> None:
        self.cache, self.request, self.source = batch.cache, batch.request, source
        self.is_released = source.stem in batch.released
        self.leftovers = batch.leftovers.get(source.stem, ())
        self.cache_directory = batch.cache_directory
        self.result = BuildResult()
        self.writer = Writer(self.result, batch.paths.to_asset_path, self.request.dry_run)
        self.old = self.cache.records.get(source.stem) or Record()
        self.last_good = self.old.get_last_good()
        self.is_comparable = self.last_good is not None and self.old.output_key == source.target.key
        self.intact = with_intact_outputs(self.old) if self.is_comparable and not self.request.force else None

    def run_job(self) -> Record | None:
        try:
            return self._compile_source()
        except FileNotFoundError:
            if not os.path.lexists(self.source.path):
                return None
            return self._create_failure_record(BROKEN_LINK.create_diagnostic(self.source.asset_path))
        except BuildError as error:
            return self._create_failure_record(*error.diagnostics)
        except Exception as error:
            return self._create_failure_record(create_internal_error(self.source.asset_path, error))

    def _create_failure_record(self, *diagnostics: Diagnostic) -> Record:
        """Return a record that matches no source, so that the next build retries."""
        return self.old._replace(asset_path=self.source.asset_path, target_key="", diagnostics=diagnostics, uses={})

    def _compile_source(self) -> Record:
        source, old = self.source, self.old
        source_stat_hash, text, component = self.cache.open_source(source)
        library = TargetLibrary(self.cache, source.target)
        compiled = compile_component(component, library, self._get_previous_summary())
        record = old._replace(
            asset_path=source.asset_path,
            target_key=source.target.key,
            source_stat_hash=source_stat_hash,
            source_hash=hash_source(text),
            diagnostics=compiled.diagnostics,
            uses=compiled.uses,
        )
        if compiled.summary is not None:
            self.cache.store_interface(source.stem, compiled.summary["interface"])
            external_types = [
                name
                for name in compiled.summary["referenced_types"]
                if (used := library.find_source(name)) is None or used.target.key != source.target.key
            ]
            return self._write_outputs(record._replace(external_types=external_types), compiled, compiled.summary)
        if component.interface.get("is_empty"):
            self._require_no_output()
            record = record._replace(
                files=(), stat_hashes=(), digests=(), loaded_count=0, is_write_deferred=False, external_types=()
            )
        # Dependents of a source with errors keep compiling against its C# on disk.
        elif self.last_good is not None:
            return record
        return record._replace(
            interface_key=hash_interface(component.interface), details=encode_details(component.interface, None)
        )

    def _require_no_output(self) -> None:
        if output := next(iter(self.leftovers), None) or next(filter(read_origin, self.old.files), None):
            raise BuildError(
                TEMPLATE_REMOVED.create_diagnostic(self.source.asset_path, output=self.writer.to_display_path(output))
            )

    def _get_previous_summary(self) -> Summary | None:
        must_write_code = self.old.is_write_deferred and (self.is_released or not self.request.playing)
        if self.last_good is None or self.intact is None or must_write_code:
            return None
        return self.last_good["summary"]

    def _should_defer_code(self, script_changed: bool) -> bool:
        """Writing C# reloads the domain. In Play mode, only a script edit outside a package justifies that."""
        if not self.request.playing:
            return False
        if self.source.target.is_package:
            return True
        is_needed = script_changed or self.is_released or not os.path.exists(self.source.stem + CODE)
        return self.is_comparable and not is_needed

    def _write_outputs(self, record: Record, compiled: Compiled, summary: Summary) -> Record:
        source, stem = self.source, self.source.stem
        origin = Origin(source.asset_path, source.qualified_name if source.target.is_package else None)
        update = OutputUpdate(self.writer, source, self.intact, self.leftovers, exact=self.request.force)

        script = SectionHashes(*summary["sections"]).script
        built_script = self.last_good["script"] if self.last_good else ""
        script_changed = script != built_script
        code_differs = compiled.code is not None and update.set_content(
            stem + CODE, encode_with_header(origin, CODE, compiled.code)
        )
        is_write_deferred = (
            self.old.is_write_deferred
            if compiled.code is None
            else code_differs and self._should_defer_code(script_changed)
        )
        if is_write_deferred or compiled.code is None:
            update.keep_file(stem + CODE)

        # Inline styles are numbered by the template, so their sheet is deferred together with it.
        keeps_inline_sheet = compiled.code is None or (is_write_deferred and script_changed)
        changed_sheets: dict[str, str] = {}
        for suffix in SHEETS:
            if suffix == INLINE_SHEET and keeps_inline_sheet:
                for path in source.get_sheet_paths(suffix):
                    update.keep_file(path)
            elif sheet := compiled.sheets.get(suffix):
                data = encode_with_header(origin, suffix, sheet.text)
                for path in source.get_sheet_paths(suffix):
                    if update.set_content(path, data):
                        changed_sheets[suffix] = self.writer.to_display_path(path)

        deleted = update.apply_changes(self.old.files)
        removed = [
            suffix for suffix in SHEETS if deleted and not set(deleted).isdisjoint(source.get_sheet_paths(suffix))
        ]
        for suffix in () if self.request.dry_run else (*compiled.sheets, *removed):
            update_source_map(self.cache_directory, source, suffix, compiled.sheets.get(suffix))

        if self.is_comparable:
            code = compiled.code if code_differs or self.old.is_write_deferred else None
            if code is not None or changed_sheets or removed:
                namespace, template_changed = source.target.options.namespace, code is not None and not script_changed
                edit = (template_changed, script_changed, code, is_write_deferred, changed_sheets, removed)
                self.result.edits.append(Edit(source.asset_path, source.name, namespace, *edit))
        last_good = LastGood(summary=summary, script=built_script if is_write_deferred else script)
        return update.update_record(record)._replace(
            output_key=source.target.key,
            interface_key=hash_interface(summary["interface"]),
            is_write_deferred=is_write_deferred,
            details=encode_details(None, last_good),
        )
