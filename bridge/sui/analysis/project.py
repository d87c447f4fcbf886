"""The relations between a project's documents: embedding, and duplicate ids and class names."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from hashlib import sha256

from bridge.sui.results import Interface, Shape

type ImageSizeReader = Callable[[str], tuple[int, int] | None]
"""Takes a path under `Assets/`, and returns the image's width and height if it can."""


class Library:
    """The interfaces of a project's documents. Ids are case-insensitive."""

    def __init__(
        self,
        interfaces: Iterable[Interface] = (),
        external_interfaces: Iterable[Interface] = (),
        built_shapes: Mapping[str, Shape] | None = None,
        get_image_size: ImageSizeReader = lambda path: None,
    ) -> None:
        """`external_interfaces` are those of s&box libraries, which can be embedded but are not compiled.

        `built_shapes` has, by case-folded id, the shape of each document's existing output.
        """
        sorted_interfaces = sorted(interfaces, key=lambda interface: interface.path)
        self.get_image_size = get_image_size
        self._built_shapes = built_shapes or {}
        self._embedded = {child.casefold() for interface in sorted_interfaces for child in interface.references}
        self._interfaces = [self.resolve_shape(interface) for interface in sorted_interfaces]
        self._external = {each.id.casefold(): self.resolve_shape(each) for each in external_interfaces}
        self._by_id: defaultdict[str, list[Interface]] = defaultdict(list)
        self._by_class: defaultdict[str, list[Interface]] = defaultdict(list)
        for interface in self._interfaces:
            self._by_id[interface.id.casefold()].append(interface)
            for name in _get_class_names(interface):
                self._by_class[name].append(interface)

    def resolve_shape(self, interface: Interface) -> Interface:
        """Return `interface` with its final shape. A built shape is kept, because scenes and game code depend on it."""
        if not interface.shape_is_default:
            return interface
        # A component cannot be a tag, so a document that is embedded before its first build gets a wrapper.
        default = "wrapper" if self.is_embedded(interface) else interface.shape
        shape = self._built_shapes.get(interface.id.casefold(), default)
        return interface if shape == interface.shape else interface._replace(shape=shape)

    def find_interface(self, document_id: str) -> Interface | None:
        """Return the project's document with `document_id`, or else a library's."""
        return self.find_own_interface(document_id) or self._external.get(document_id.casefold())

    def find_own_interface(self, document_id: str) -> Interface | None:
        candidates = self._by_id.get(document_id.casefold())
        return candidates[0] if candidates else None

    def is_embedded(self, interface: Interface) -> bool:
        return interface.id.casefold() in self._embedded

    def inherits_pointer_events(self, interface: Interface) -> bool:
        """Whether some document embeds it, at any depth, under an element with `PointerEvents: All`."""
        return interface.id.casefold() in self._pointer_ids

    @cached_property
    def _pointer_ids(self) -> set[str]:
        pending = [child for interface in self._interfaces for child in interface.pointer_references]
        pointer_ids: set[str] = set()
        while pending:
            if (child := self.find_interface(pending.pop())) and child.id.casefold() not in pointer_ids:
                pointer_ids.add(child.id.casefold())
                pending += child.references
        return pointer_ids

    def get_children(self, interface: Interface) -> list[Interface]:
        return [child for reference in interface.references if (child := self.find_interface(reference))]

    def get_descendants(self, interface: Interface) -> list[Interface]:
        """Return the documents that `interface` embeds at any depth."""
        return [child for child, _ in self._find_reachable(interface).values()]

    def sort_by_dependency(self) -> list[Interface]:
        """Return every document, each after those that it embeds unless they form a cycle."""
        ordered: list[Interface] = []
        seen: set[str] = set()
        pending = [(interface, False) for interface in reversed(self._interfaces)]
        while pending:
            interface, children_done = pending.pop()
            if children_done:
                ordered.append(interface)
            elif interface.path not in seen:
                seen.add(interface.path)
                pending.append((interface, True))
                pending += [(child, False) for child in self.get_children(interface)]
        return ordered

    def find_duplicate_id(self, interface: Interface) -> str | None:
        """Return the path of another document with the id of `interface`."""
        candidates = self._by_id.get(interface.id.casefold(), ())
        return next((other.path for other in candidates if other.path != interface.path), None)

    def find_duplicate_class(self, interface: Interface) -> tuple[str, str] | None:
        """Return a class name that another document also generates, and that document's path."""
        candidates = (
            (name, other.path) for name in _get_class_names(interface) for other in self._by_class.get(name, ())
        )
        return next((candidate for candidate in candidates if candidate[1] != interface.path), None)

    def find_cycle(self, interface: Interface) -> list[Interface]:
        """Return a chain of references from `interface` back to itself, or an empty list."""
        reached = self._find_reachable(interface)
        own = interface.id.casefold()
        if own not in reached:
            return []
        chain = [interface, reached[own][1]]
        while chain[-1] is not interface:
            chain.append(reached[chain[-1].id.casefold()][1])
        return chain[::-1]

    def get_shared_classes(self, interface: Interface) -> set[str]:
        """Return the element classes of `interface` that also occur in a document that it embeds."""
        own = set(interface.classes)
        return {name for child in self.get_descendants(interface) for name in own.intersection(child.classes)}

    def get_fingerprint(self, interface: Interface) -> str:
        """Return a hash of everything outside the document that affects its files or diagnostics."""
        interface = self.resolve_shape(interface)
        unused = {"classes": (), "references": (), "pointer_references": (), "measured_images": ()}
        children = [child._asdict() | unused for child in self.get_children(interface)]
        cycle = [link.name for link in self.find_cycle(interface)]
        duplicates = self.find_duplicate_id(interface), self.find_duplicate_class(interface)
        facts = interface.shape, children, cycle, duplicates, sorted(self.get_shared_classes(interface))
        context = self.is_embedded(interface), self.inherits_pointer_events(interface)
        image_sizes = [self.get_image_size(path) for path in interface.measured_images]
        return sha256(repr((facts, context, image_sizes)).encode()).hexdigest()[:32]

    def _find_reachable(self, start: Interface) -> dict[str, tuple[Interface, Interface]]:
        """Return, by id, each document that `start` embeds at any depth, with the first parent found."""
        reached: dict[str, tuple[Interface, Interface]] = {}
        queue = [start]
        for parent in queue:
            for child in self.get_children(parent):
                if (key := child.id.casefold()) not in reached:
                    reached[key] = child, parent
                    queue.append(child)
        return reached


def _get_class_names(interface: Interface) -> list[str]:
    return [f"{interface.namespace}.{name}" for name in dict.fromkeys((interface.class_name, interface.view_name))]
