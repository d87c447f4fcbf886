"""Reads all that the rendered page of one document needs from its project."""

import mimetypes
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from bridge.catalogue.sui import IMAGE_OMITTED, PAGE_TOO_LARGE
from bridge.diagnostics import Diagnostic, Source, has_errors
from bridge.projects.paths import is_really_inside, join_path, resolve_setting_path, to_absolute_path
from bridge.projects.reading import read_bytes, read_text
from bridge.projects.results import BuildError
from bridge.projects.sbox.cache import open_cache
from bridge.projects.sbox.code_files import scan_code_files
from bridge.projects.sbox.documents import MAX_DOCUMENT_BYTES
from bridge.projects.sbox.images import read_image_size
from bridge.projects.sbox.layout import SIDECAR_SUFFIX, DirectoryResolver, to_relative_path
from bridge.projects.sbox.library import create_library
from bridge.projects.sbox.scan import ProjectScan, is_in_library
from bridge.projects.sbox.source_diagnostics import drop_overridden_warnings
from bridge.sui.analysis.project import Library
from bridge.sui.compiler import compile_document
from bridge.sui.parse.reader import Document, read_document
from bridge.sui.render.page import MAX_PAGE_DEPTH, MAX_PAGE_TAGS, ImageData, PageInputs, PageTooLarge, render_page
from bridge.sui.render.samples import parse_samples
from bridge.sui.results import Interface

MAX_IMAGE_BYTES = 16_000_000


def render_document(
    path: str, root: str, is_project: bool, assignments: Iterable[str], diagnostics: list[Diagnostic], reloads: bool
) -> str | None:
    """Return the page of the file `path`, or None after adding errors to `diagnostics`.

    Raises `BuildError`, `FileNotFoundError` and `SampleError`.
    """
    document = read_document(path, read_text(to_absolute_path(path), path, MAX_DOCUMENT_BYTES))
    own_interface = document.interface
    # Outside a project, `root` may be a home directory, which is searched only for embedded documents.
    scan = ProjectScan(root) if is_project or (own_interface and own_interface.references) else None
    if own_interface and scan:
        library, documents = _read_embedded_documents(document, own_interface, root, scan)
    else:
        library = Library(
            [own_interface] if own_interface else [],
            get_image_size=lambda image: read_image_size(resolve_setting_path(root, image)),
        )
        documents = {path: document}

    @cache
    def read_image(image: str) -> ImageData | None:
        asset = scan.find_asset(image) if scan and is_project else image
        return _read_image(resolve_setting_path(root, asset), root) if asset else None

    user_sheets = {}
    for each in documents.values():
        compiled = compile_document(each, library)
        sidecar = compiled.interface and _get_sidecar_path(compiled.interface, root)
        diagnostics += drop_overridden_warnings(compiled.diagnostics, sidecar)
        missing = [(image, json_path) for image, json_path in dict(compiled.images).items() if not read_image(image)]
        diagnostics += [each.create_diagnostic(IMAGE_OMITTED, *json_path, image=image) for image, json_path in missing]
        if sidecar and os.path.isfile(sidecar):
            user_sheets[each.source.path] = Source(sidecar, read_text(sidecar, sidecar))
    if has_errors(diagnostics):
        return None
    samples = parse_samples(assignments, document.content.variables)
    try:
        inputs = PageInputs(library, documents, read_image, user_sheets)
        return render_page(document, inputs, samples, diagnostics, reloads)
    except PageTooLarge:
        diagnostics.append(
            document.create_diagnostic(PAGE_TOO_LARGE, "Elements", tags=MAX_PAGE_TAGS, depth=MAX_PAGE_DEPTH)
        )
        return None


def _read_embedded_documents(
    document: Document, own_interface: Interface, root: str, scan: ProjectScan
) -> tuple[Library, dict[str, Document]]:
    """Return the project's library, and by path `document` and those that it embeds at any depth."""
    others: dict[str, Document] = {}

    def read_interface(relative_path: str) -> Interface | None:
        path = join_path(root, relative_path)
        # A reference to a file that cannot be read has its own error.
        with suppress(OSError, BuildError):
            if not os.path.samefile(path, document.source.path):
                others[path] = read_document(path, read_text(path, path, MAX_DOCUMENT_BYTES))
                return others[path].interface
        return None

    # Parents are needed too: an embedded document gets different warnings. Copies of the document are skipped.
    interfaces = [
        each
        for each in map(read_interface, scan.documents)
        if each and each.id.casefold() != own_interface.id.casefold()
    ]
    code_files = scan_code_files(root, scan, open_cache(root))
    library = create_library([own_interface, *interfaces], read_interface, DirectoryResolver(root), scan, code_files)
    embedded = {each.path: others[each.path] for each in library.get_descendants(own_interface) if each.path in others}
    return library, {document.source.path: document} | embedded


def _get_sidecar_path(interface: Interface, root: str) -> str | None:
    path = to_relative_path(root, to_absolute_path(interface.path))
    package_root = "/".join([root, *path.split("/")[:2]]) if is_in_library(path) else root
    directory, _ = DirectoryResolver(package_root).resolve_output_directory(interface.output_directory)
    return directory and resolve_setting_path(directory, interface.view_name + SIDECAR_SUFFIX)


def _read_image(path: str, root: str) -> ImageData | None:
    media_type = mimetypes.guess_file_type(path)[0] or ""
    if not media_type.startswith("image/") or not is_really_inside(path, root):
        return None
    data = read_bytes(path, MAX_IMAGE_BYTES + 1)
    return (media_type, data) if data and len(data) <= MAX_IMAGE_BYTES else None
