"""The converter's intermediate representation of a UXML document."""

from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from bridge.diagnostics import Diagnostic, Reporter
from bridge.sharq.data.uitk import Control
from bridge.sharq.data.unity_versions import UnityVersion

MAX_QUOTED_LENGTH = 60
"""The number of characters of an attribute value that a diagnostic quotes."""


class AssetProvider(Protocol):
    """Access to the files that a conversion reads, by asset path."""

    unity_version: UnityVersion | None

    def read_text(self, path: str) -> str | Diagnostic:
        """Return the text of `path`, or a diagnostic if it cannot be read."""

    def read_text_lossy(self, path: str) -> str | Diagnostic:
        """Like `read_text`, but bytes that are not UTF-8 become U+FFFD, as they do in Unity."""

    def find_asset(self, url: str, origin: str, suffix: str) -> str | None:
        """Return the asset path that `url` refers to in the file `origin`, or None if it does not exist."""

    def find_resource(self, name: str, suffix: str) -> str | None:
        """Return the asset path that `Resources.Load(name)` would load."""

    def relocate_url(self, url: str, origin: str) -> str | None:
        """Rewrite the relative `url` in the file `origin` for the new components. Return None if no path exists."""

    def find_class_source(self, name: str) -> str | None:
        """Return the `.sharq` text of class `name`, "" if the class has no such source, or None if it is undefined."""


class ConversionError(Exception):
    """Aborts the conversion, after its diagnostic has been reported."""


class Prop(NamedTuple):
    """The prop that replaces an attribute which an instance overrides."""

    name: str
    type: str
    initializer: str
    """A C# expression."""


@dataclass(eq=False)
class Node:
    tag: str
    control: Control | None
    """None for a user-defined type. For a template instance, this is VisualElement."""
    attributes: dict[str, str | Prop] = field(default_factory=dict)
    children: list[Node | str] = field(default_factory=list)
    """A string is a comment."""
    template: Document | None = None
    overrides: dict[Prop, str | Prop] = field(default_factory=dict)
    """The value that an instance assigns to each prop of its template."""
    replaced_tag: str = ""
    """The UXML tag, if the node is of another type: a component for an instance, or a plain VisualElement."""

    @property
    def name(self) -> str:
        return str(self.attributes.get("name", ""))


@dataclass(eq=False)
class Document:
    reporter: Reporter
    root: Node
    elements: list[Node] = field(default_factory=list)
    imports: list[str] = field(default_factory=list)
    props: dict[str, Prop] = field(default_factory=dict)
    has_content_container: bool = False
    class_name: str = ""

    @property
    def path(self) -> str:
        return self.reporter.source.path
