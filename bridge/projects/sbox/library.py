"""Creates the compiler's `Library` from what is on disk, for builds, the language server and `render` alike."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

from bridge.projects.paths import is_under, join_path
from bridge.projects.sbox import layout
from bridge.projects.sbox.code_files import CodeFile
from bridge.projects.sbox.images import read_image_size
from bridge.projects.sbox.scan import ProjectScan, is_in_library
from bridge.sui.analysis.project import Library
from bridge.sui.results import Interface, Shape


def create_library(
    interfaces: list[Interface],
    read_interface: Callable[[str], Interface | None],
    resolver: layout.DirectoryResolver,
    scan: ProjectScan,
    code_files: Mapping[str, CodeFile],
) -> Library:
    """`read_interface` takes the path of a library's document. Those are read only if a reference needs them."""
    own_ids = {interface.id.casefold() for interface in interfaces}
    embedded_ids = {child.casefold() for interface in interfaces for child in interface.references}
    external = []
    if embedded_ids - own_ids:
        library_interfaces = filter(None, map(read_interface, scan.library_documents))
        external = [interface for interface in library_interfaces if interface.id.casefold() not in own_ids]
    shapes = _get_view_shapes(code_files, own_ids)
    decided_ids = embedded_ids.union(shapes)
    if undecided := [interface for interface in interfaces if interface.id.casefold() not in decided_ids]:
        shapes |= _get_sidecar_shapes(undecided, resolver, code_files)

    @cache
    def get_image_size(image: str) -> tuple[int, int] | None:
        path = scan.find_asset(image.lstrip("/"))
        return read_image_size(join_path(resolver.root, path)) if path else None

    return Library(interfaces, external, shapes, get_image_size)


def _get_view_shapes(code_files: Mapping[str, CodeFile], own_ids: set[str]) -> dict[str, Shape]:
    """Return, by id, the shape of each generated view.

    The designer keeps the old view when it changes a shape. A managed view then takes precedence, or else the
    component.
    """
    views = [
        (file.is_managed, file.is_component, file.owner)
        for path, file in code_files.items()
        if file.owner and path.lower().endswith(".razor") and not is_under(path, layout.PREVIEWS)
        if layout.is_game_code(path) and not (is_in_library(path) and file.owner in own_ids)
    ]
    return {owner: "component" if is_component else "wrapper" for _, is_component, owner in sorted(views)}


def _get_sidecar_shapes(
    interfaces: Iterable[Interface], resolver: layout.DirectoryResolver, paths: Iterable[str]
) -> dict[str, Shape]:
    """A sidecar is named after its view, so it still shows the shape after the output is deleted."""
    existing = {join_path(resolver.root, path).lower() for path in paths}
    shapes: dict[str, Shape] = {}
    for interface in interfaces:
        prefix = f"{resolver.resolve_output_directory(interface.output_directory)[0]}/{interface.class_name}"
        is_component, is_wrapper = (
            f"{prefix}{end}{layout.SIDECAR_SUFFIX}".lower() in existing for end in ("", "Panel")
        )
        if is_component != is_wrapper:
            shapes[interface.id.casefold()] = "component" if is_component else "wrapper"
    return shapes
