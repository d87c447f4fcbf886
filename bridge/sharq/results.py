"""The compiler's input and output types. Imports no parser, because the freshness check uses it."""

from collections.abc import Iterable
from typing import NamedTuple, NotRequired, Protocol, TypedDict

import orjson
from xxhash import xxh3_64_hexdigest

from bridge.diagnostics import Diagnostic


class Options(NamedTuple):
    namespace: str | None = None
    usings: tuple[str, ...] = ()
    validate: bool = True
    strict_v_for_key: bool = True
    output_directory: str = ""
    """The output directory, in the same form as source paths. C# resolves `#line` paths relative to it."""
    unity_version: tuple[int, int, int] | None = None
    """The project's editor version, such as (6000, 0, 46), or None if unknown. It affects diagnostics, not output."""


class PropInfo(TypedDict):
    type: str
    """The value's C# type, as another class would write it."""
    reactive: bool
    """Whether the member is a `Prop<T>`, and so is set through `.Value`."""
    public: bool


class Interface(TypedDict):
    """The part of a component that other templates depend on. Plain JSON, so that an index can store it."""

    name: str
    namespace: str | None
    base: str | None
    usings: list[str]
    props: dict[str, PropInfo]
    events: dict[str, str | None]
    """Each event's payload type; None when it has none."""
    emits_by_variable: bool
    """Whether some event name is computed, which makes `events` incomplete."""
    slots: dict[str, dict[str, str]]
    """Each slot's props and their types."""
    embeds: list[str]
    """The tags that may be components and are built unconditionally."""
    is_empty: NotRequired[bool]
    """Present if the source has no template, and therefore generates no class."""
    namespaces: NotRequired[list[str]]
    """Present if the name is ambiguous: the namespaces that have such a component, with "" for the global one."""


class Library(Protocol):
    """The components that are visible to one template."""

    def find_interface(self, name: str) -> Interface | None:
        """Look up a simple name (`Card`) in all namespaces, or a qualified one (`Kit.Card`, `global::Card`)."""

    def find_similar_names(self, name: str) -> Iterable[str]:
        """Return a superset of the component names that `name` may be a misspelling of."""


class SheetLine(TypedDict):
    """A row of a `.uss.map.json` file. Lines count from 1."""

    uss: int
    src: int
    origin: str


class Sheet(NamedTuple):
    text: str
    lines: list[SheetLine] | None
    """None for the sheet of inline styles, which has no map."""


class SectionHashes(NamedTuple):
    template: str
    script: str
    style: str


class Summary(TypedDict):
    """The state that a successful compile passes to the next one. Plain JSON."""

    sections: list[str]
    """The `SectionHashes`."""
    interface: Interface
    uses: dict[str, str]
    """For each name looked up in the library, the `hash_interface` of the result."""
    referenced_types: list[str]
    """The tags and the base class, apart from Unity's types: a component by its lookup name, others as written."""
    incremental_state: dict[str, str]
    """Private to the compiler. It lets a style edit skip the template and the script."""


class Compiled(NamedTuple):
    diagnostics: list[Diagnostic]
    uses: dict[str, str]
    """As in `Summary`, but also given when the compile failed."""
    summary: Summary | None
    """None when there is nothing to write: the source has errors, or no template."""
    code: str | None
    """The `.g.cs`. None if it and the sheet of inline styles are unchanged since the previous compile."""
    sheets: dict[str, Sheet]
    """By the file name's suffix: `.g.uss`, `_scoped.g.uss` and `_static.g.uss`."""


GLOBAL_SHEET, SCOPED_SHEET, INLINE_SHEET = ".g.uss", "_scoped.g.uss", "_static.g.uss"


GLOBAL_PREFIX = "global::"


def qualify_name(namespace: str | None, name: str) -> str:
    return f"{namespace}.{name}" if namespace else name


def get_lookup_name(namespace: str | None, name: str) -> str:
    """Return the name under which a `Library` finds exactly this component."""
    return f"{namespace}.{name}" if namespace else GLOBAL_PREFIX + name


def create_ambiguous_interface(name: str, namespaces: list[str]) -> Interface:
    return Interface(
        name=name,
        namespace=None,
        base=None,
        usings=[],
        props={},
        events={},
        emits_by_variable=False,
        slots={},
        embeds=[],
        namespaces=namespaces,
    )


def hash_interface(interface: Interface | None) -> str:
    return "" if interface is None else xxh3_64_hexdigest(orjson.dumps(interface))
