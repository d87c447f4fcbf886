"""The results of the `.sui` compiler."""

from collections.abc import Sequence
from enum import IntEnum
from hashlib import sha256
from typing import Any, Literal, NamedTuple, Self

from bridge.diagnostics import Diagnostic
from bridge.schema.values import JsonPath

type Shape = Literal["component", "wrapper"]


class Interface(NamedTuple):
    """The part of a document that other documents depend on. Its values are plain JSON, so a build can cache it."""

    path: str
    id: str
    name: str
    class_name: str
    namespace: str
    shape: Shape
    shape_is_default: bool
    preview: bool
    output_directory: str
    references: tuple[str, ...]
    """The ids of the documents that it embeds directly."""
    variables: tuple[tuple[str, ...], ...]
    """The id, name and type of each public variable."""
    classes: tuple[str, ...]
    """Its elements' unique style classes."""
    reference_names: tuple[str, ...]
    """The property name of each SuiReference."""
    pointer_references: tuple[str, ...]
    """Those of `references` that inherit `pointer-events: all` from this document."""
    required_size: tuple[float, float]
    """The smallest rectangle that contains its elements."""
    measured_images: tuple[str, ...]
    """The images whose pixel size its style sheet depends on."""

    @property
    def has_wrapper(self) -> bool:
        return self.shape == "wrapper" and not self.preview

    @property
    def view_name(self) -> str:
        return f"{self.class_name}Panel" if self.has_wrapper else self.class_name

    @classmethod
    def from_json(cls, values: Sequence[Any]) -> Self:
        interface = cls._make([tuple(value) if type(value) is list else value for value in values])
        return (
            interface._replace(variables=tuple(map(tuple, interface.variables))) if interface.variables else interface
        )


class FileKind(IntEnum):
    """The numbers are those of the designer's manifest."""

    RAZOR = 0
    SCSS = 1
    CS = 2


class File(NamedTuple):
    name: str
    kind: FileKind
    text: str
    sha256: str

    @classmethod
    def from_text(cls, name: str, kind: FileKind, text: str) -> Self:
        return cls(name, kind, text, sha256(text.encode()).hexdigest())


class Image(NamedTuple):
    """An image that a document uses: its path relative to `Assets/`, and the JSON path of that value."""

    path: str
    json_path: JsonPath


class CompileResult(NamedTuple):
    interface: Interface | None
    files: tuple[File, ...]
    """Empty when there is any error."""
    diagnostics: list[Diagnostic]
    images: tuple[Image, ...] = ()
