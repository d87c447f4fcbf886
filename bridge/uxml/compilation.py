"""Validates components with the compiler, so that the converter does not duplicate its rules."""

from collections.abc import Iterable

from bridge.diagnostics import Diagnostic
from bridge.sharq.compiler import analyze_component
from bridge.sharq.component import Component
from bridge.sharq.data.unity_versions import UnityVersion
from bridge.sharq.results import Interface, Options


class InMemoryLibrary:
    def __init__(self, components: dict[str, str], unity_version: UnityVersion | None = None) -> None:
        options = Options(unity_version=unity_version)
        self.components = {name: Component(f"{name}.sharq", text, options) for name, text in components.items()}

    def find_interface(self, name: str) -> Interface | None:
        return self.components[name].interface if name in self.components else None

    def find_similar_names(self, name: str) -> Iterable[str]:
        return self.components


def check_components(components: dict[str, str], unity_version: UnityVersion | None = None) -> list[Diagnostic]:
    """Return the compiler's diagnostics for `components`, which maps each class name to its source text."""
    library = InMemoryLibrary(components, unity_version)
    return [
        diagnostic
        for component in library.components.values()
        for diagnostic in analyze_component(component, library).diagnostics
    ]
