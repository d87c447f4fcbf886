"""Open `.sharq` buffers in the context of their Unity project."""

import os
from collections.abc import Collection, Iterable
from functools import cached_property

from bridge.catalogue.build import TOO_LARGE
from bridge.catalogue.editor import NOT_COMPILED
from bridge.diagnostics import Diagnostic
from bridge.lsp.style_index import StyleIndex, build_style_index
from bridge.projects.reading import MAX_SOURCE_BYTES, read_text
from bridge.projects.results import BuildError
from bridge.projects.unity.library import TargetLibrary
from bridge.projects.unity.names import NameIndex
from bridge.projects.unity.project import UnityProject
from bridge.sharq.compiler import Analysis, analyze_component
from bridge.sharq.component import Component
from bridge.sharq.results import Interface, Options


class SharqFile:
    """One version of a component's text. It is also the `Library` that the text is compiled against."""

    def __init__(self, view: UnityView, path: str, text: str) -> None:
        self.path = path
        self.text = text
        self.is_too_large = len(text.encode()) > MAX_SOURCE_BYTES
        self._view = view
        self._library: TargetLibrary | None = None
        display_path, options = os.path.basename(path), Options()
        if view.project:
            display_path, options, self._library = view.project.get_compile_context(path)
        self.component = Component(display_path, "" if self.is_too_large else text, options)

    @cached_property
    def analysis(self) -> Analysis:
        return analyze_component(self.component, self)

    @cached_property
    def style_index(self) -> StyleIndex:
        return build_style_index(self.path, self.component)

    @property
    def name_index(self) -> NameIndex:
        """The components that this one can use."""
        return self._library.names if self._library else NameIndex(())

    def find_component_path(self, name: str) -> str | None:
        return self._library.find_path(name) if self._library else None

    def find_interface(self, name: str) -> Interface | None:
        if self._library is None:
            return None
        source = self._library.find_source(name)
        buffer = self._view.buffers.get(source.path) if source else None
        return buffer.component.interface if buffer else self._library.find_interface(name)

    def find_similar_names(self, name: str) -> Iterable[str]:
        return self.name_index.find_similar(name)

    def open_component(self, name: str) -> SharqFile | None:
        """Return the component `name` from its open buffer, or else from disk."""
        path = self.find_component_path(name)
        if path is None:
            return None
        try:
            return self._view.buffers.get(path) or SharqFile(self._view, path, read_text(path, path))
        except FileNotFoundError, BuildError:
            return None


class UnityView:
    """If `project` is None, each buffer is compiled in isolation."""

    def __init__(self, project: UnityProject | None) -> None:
        self.project = project
        self.buffers: dict[str, SharqFile] = {}

    def set_buffer(self, path: str, text: str) -> None:
        if path not in self.buffers:
            self.apply_file_changes([path])
        self.buffers[path] = SharqFile(self, path, text)

    def remove_buffer(self, path: str) -> None:
        self.buffers.pop(path, None)

    def diagnose_buffer(self, path: str) -> list[Diagnostic]:
        file = self.buffers[path]
        display_path = file.component.source.path
        if file.is_too_large:
            return [TOO_LARGE.create_diagnostic(display_path, limit=MAX_SOURCE_BYTES)]
        # Do not use the cached analysis: the components that it uses may have changed.
        file.analysis = analyze_component(file.component, file)
        return [*self._check_location(path, display_path), *file.analysis.diagnostics]

    def _check_location(self, path: str, display_path: str) -> list[Diagnostic]:
        if self.project is None:
            return []
        sources = self.project.sources
        if path in sources.by_path:
            return [diagnostic for diagnostic in sources.diagnostics if diagnostic.path == display_path]
        return [NOT_COMPILED.create_diagnostic(display_path)] if os.path.isfile(path) else []

    def apply_file_changes(self, paths: Collection[str]) -> None:
        project = self.project
        # The library detects modified sources itself. Only other changes need a scan.
        if project is None or all(path in project.sources.by_path and os.path.isfile(path) for path in paths):
            return
        previous_sources = project.sources
        if project.scan_sources()[1] is not previous_sources:
            self.buffers = {path: SharqFile(self, path, file.text) for path, file in self.buffers.items()}
