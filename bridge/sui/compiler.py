"""Compiles one document: plan, then style sheet and markup, then files."""

from collections.abc import Iterator

from bridge.catalogue import sui as messages
from bridge.sui.analysis.lints import run_lints
from bridge.sui.analysis.plan import Plan
from bridge.sui.analysis.project import Library
from bridge.sui.emit.classes import write_view, write_wrapper
from bridge.sui.emit.markup import build_markup
from bridge.sui.emit.sheet import build_sheet
from bridge.sui.headers import create_file_with_header
from bridge.sui.parse.reader import Document, read_document
from bridge.sui.parse.tree import Node
from bridge.sui.reporter import JsonReporter
from bridge.sui.results import CompileResult, FileKind, Image, Interface


def compile_text(path: str, text: str) -> CompileResult:
    """Compile a document that is not part of a project."""
    document = read_document(path, text)
    return compile_document(document, Library([document.interface] if document.interface else []))


def compile_document(document: Document, library: Library) -> CompileResult:
    reporter = document.reporter.copy_diagnostics()
    interface = document.interface and library.resolve_shape(document.interface)
    if interface is None or document.root is None:
        return CompileResult(interface, (), document.locate_diagnostics(reporter))
    _check_project_conflicts(document, document.root, interface, library, reporter)
    plan = Plan(document.content, document.root, interface, library, reporter)
    sheet = build_sheet(plan)
    markup = build_markup(plan.root, plan)
    if reporter.failed:
        return CompileResult(interface, (), document.locate_diagnostics(reporter))
    run_lints(plan)

    view = interface.view_name
    # A preview has no user sheet, and the engine discards a sheet whose import is missing.
    user_styles = "" if interface.preview else f'\n@import "{view}.User.scss";\n'
    bodies = [(f"{view}.razor", FileKind.RAZOR, write_view(plan, markup))]
    bodies.append((f"{view}.razor.scss", FileKind.SCSS, sheet.to_text() + user_styles))
    if interface.has_wrapper:
        bodies.append((f"{interface.class_name}.cs", FileKind.CS, write_wrapper(plan)))
    source, version = f"{interface.name}.sui", document.content.designer_version
    files = tuple(create_file_with_header(*body, source=source, owner=interface.id, version=version) for body in bodies)
    return CompileResult(interface, files, document.locate_diagnostics(reporter), tuple(_list_images(plan)))


def _check_project_conflicts(
    document: Document, root: Node, interface: Interface, library: Library, reporter: JsonReporter
) -> None:
    if interface != document.interface:
        message = messages.WRAPPER_FOR_VERSION_1 if interface.shape == "wrapper" else messages.COMPONENT_KEPT
        reporter.report_diagnostic(message, ("SchemaVersion",), name=interface.class_name)
    if other := library.find_duplicate_id(interface):
        reporter.report_diagnostic(
            messages.DUPLICATE_DOCUMENT_ID, ("DocumentId",), path=interface.path, other=other, id=interface.id
        )
    elif duplicate := library.find_duplicate_class(interface):
        reporter.report_diagnostic(
            messages.DUPLICATE_CLASS,
            ("Output", "ClassName"),
            path=interface.path,
            name=duplicate[0],
            other=duplicate[1],
        )
    if cycle := library.find_cycle(interface):
        references = (node.element.sui_reference for node in root.walk_tree() if node.type == "SuiReference")
        first_reference = next(each for each in references if each.source_guid.casefold() == cycle[1].id.casefold())
        chain = " -> ".join(link.name for link in cycle)
        reporter.report_diagnostic(messages.REFERENCE_CYCLE, (*first_reference.json_path, "SourceGuid"), chain=chain)


def _list_images(plan: Plan) -> Iterator[Image]:
    for node, bound in plan.bindings.items():
        props = node.props
        candidates = [(node.style.background_image, node.style.json_path, "BackgroundImage")]
        candidates += [
            (state.background_image, state.json_path, "BackgroundImage") for state in props.get_state_styles()
        ]
        if "ImagePath" not in bound and "IconPath" not in bound:
            key = "ImagePath" if props.image_path else "PreviewIconPath"
            candidates.append((props.image_path or props.preview_icon_path, props.json_path, key))
        yield from (
            Image(path.lstrip("/"), (*json_path, key))
            for path, json_path, key in candidates
            if path and "://" not in path
        )
