"""The diagnostics of a document that depend on other files, and so are not cached."""

from collections.abc import Iterator

from bridge.catalogue.sbox import BASE_ADDON_NAME, SHEET_PATH_CONFLICT
from bridge.catalogue.sui import NO_POINTER_EVENTS
from bridge.diagnostics import Diagnostic
from bridge.projects.reading import MAX_SOURCE_BYTES, read_bytes
from bridge.projects.sbox import layout
from bridge.projects.sbox.documents import SourceDocument
from bridge.projects.sbox.scan import ProjectScan

_BASE_ADDON_VIEWS = """UI/MenuPanel UI/Components/PackageCard UI/Components/PackageFilters UI/Components/PackageFlairBar
UI/Components/PackageList UI/Controls/SliderControl UI/Controls/SwitchControl"""
_BASE_ADDON_SHEETS = frozenset(f"code/{view}.razor.scss".lower() for view in _BASE_ADDON_VIEWS.split())


def get_source_diagnostics(source: SourceDocument, scan: ProjectScan, root: str) -> Iterator[Diagnostic]:
    """Yield all diagnostics of the compiled `source`."""
    view_path = (
        f"{source.output_directory}/{source.interface.view_name}"
        if source.output_directory and source.interface
        else None
    )
    yield from drop_overridden_warnings(source.diagnostics, view_path and view_path + layout.SIDECAR_SUFFIX)
    yield from (warning for image, warning in source.images if not scan.has_asset(image))
    if view_path and source.outputs:
        # The engine mounts the Code directories of all addons as one file system, and loads a sheet by its path there.
        sheet = layout.to_relative_path(root, f"{view_path}.razor.scss")
        is_in_base = sheet.lower() in _BASE_ADDON_SHEETS
        if other := BASE_ADDON_NAME if is_in_base else scan.library_sheets.get(sheet.lower()):
            yield source.document.create_diagnostic(
                SHEET_PATH_CONFLICT, "Output", "ClassName", sheet=sheet, other=other
            )


def drop_overridden_warnings(diagnostics: list[Diagnostic], sidecar_path: str | None) -> list[Diagnostic]:
    """The user's sheet may give an element the pointer events that the document does not."""
    kept = [each for each in diagnostics if each.code != NO_POINTER_EVENTS.code]
    if (
        sidecar_path
        and kept != diagnostics
        and b"pointer-events" in (read_bytes(sidecar_path, MAX_SOURCE_BYTES) or b"")
    ):
        return kept
    return diagnostics
