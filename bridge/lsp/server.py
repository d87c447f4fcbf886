"""The LSP request handlers and the scheduling of diagnostics. Everything runs on one thread."""

import asyncio
import logging
from collections.abc import Iterator

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path

import bridge
from bridge.diagnostics import Source
from bridge.lsp import responses
from bridge.lsp.candidates import MAX_COMPONENTS, find_candidates, find_symbol
from bridge.lsp.documents import Document, View
from bridge.lsp.positions import PositionConverter, get_diagnostic_span
from bridge.lsp.symbols import build_outline
from bridge.lsp.unity import SharqFile, UnityView
from bridge.lsp.workspace import Workspace

_POLL_INTERVAL_SECONDS = 0.1
_DEBOUNCE_THRESHOLD_SECONDS = 0.05
"""A document whose check takes longer is checked only after `_DEBOUNCE_SECONDS`, so that changes do not queue."""
_DEBOUNCE_SECONDS = 0.25
_TRIGGER_CHARACTERS = [*"</:@#.\"'($"]


class Server(LanguageServer):
    def __init__(self) -> None:
        # Full sync, because pygls misapplies an incremental change to a text with a form feed or U+2028.
        super().__init__("uibridge", bridge.__version__, types.TextDocumentSyncKind.Full)
        self.files = Workspace()
        self._debounce_timers: dict[View, asyncio.TimerHandle] = {}

    @property
    def supports_snippets(self) -> bool:
        documents = self.client_capabilities.text_document
        item = documents and documents.completion and documents.completion.completion_item
        return bool(item and item.snippet_support)

    def create_converter(self, source: Source) -> PositionConverter:
        return PositionConverter(source, self.workspace.position_encoding)

    def iter_sharq_file(self, uri: str) -> Iterator[tuple[SharqFile, PositionConverter]]:
        """Yield the file and its position converter if `uri` is an open component, else nothing."""
        document = self.files.documents.get(uri)
        if document and isinstance(document.view, UnityView) and not document.view.buffers[document.path].is_too_large:
            yield document.view.buffers[document.path], self.create_converter(document.source)

    def publish_diagnostics(self, document: Document) -> None:
        """Check `document`, and publish its diagnostics if they changed."""
        published = document.diagnostics
        if (diagnostics := self.files.diagnose_document(document)) != published:
            converter = self.create_converter(document.source)
            items = [
                responses.to_lsp_diagnostic(
                    diagnostic, converter.to_range(get_diagnostic_span(diagnostic, document.source))
                )
                for diagnostic in diagnostics
            ]
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(document.uri, items, document.version)
            )

    def schedule_check(self, view: View) -> None:
        """Restart the timer that checks every open document of `view`: any of them may depend on a changed file."""
        if timer := self._debounce_timers.get(view):
            timer.cancel()
        self._debounce_timers[view] = asyncio.get_running_loop().call_later(_DEBOUNCE_SECONDS, self._check_view, view)

    def _check_view(self, view: View) -> None:
        del self._debounce_timers[view]
        for document in self.files.documents.values():
            if document.view is view:
                self.publish_diagnostics(document)

    def poll_watchers(self) -> None:
        asyncio.get_running_loop().call_later(_POLL_INTERVAL_SECONDS, self.poll_watchers)
        for view in self.files.poll_changed_views():
            self.schedule_check(view)


def handle_initialized(server: Server, params: types.InitializedParams) -> None:
    server.poll_watchers()


def handle_did_open(server: Server, params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    if document := server.files.open_document(item.uri, item.language_id, item.text, item.version):
        server.publish_diagnostics(document)
        server.schedule_check(document.view)


def handle_did_change(server: Server, params: types.DidChangeTextDocumentParams) -> None:
    uri, version = params.text_document.uri, params.text_document.version
    if document := server.files.documents.get(uri):
        server.files.update_document(document, server.workspace.get_text_document(uri).source, version)
        if document.check_seconds < _DEBOUNCE_THRESHOLD_SECONDS:
            server.publish_diagnostics(document)
        server.schedule_check(document.view)


def handle_did_close(server: Server, params: types.DidCloseTextDocumentParams) -> None:
    if document := server.files.documents.get(params.text_document.uri):
        server.files.close_document(document)
        server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(document.uri, []))
        server.schedule_check(document.view)


def handle_completion(server: Server, params: types.CompletionParams) -> types.CompletionList | None:
    is_triggered = params.context and params.context.trigger_kind == types.CompletionTriggerKind.TriggerCharacter
    for file, converter in server.iter_sharq_file(params.text_document.uri):
        offset = converter.to_offset(params.position)
        candidates = find_candidates(file, offset)
        if candidates and (not is_triggered or responses.should_trigger_completion(candidates, file.text, offset)):
            return responses.build_completion_list(
                candidates, file.text, offset, converter, use_snippets=server.supports_snippets
            )
    return None


def handle_hover(server: Server, params: types.HoverParams) -> types.Hover | None:
    for file, converter in server.iter_sharq_file(params.text_document.uri):
        if symbol := find_symbol(file, converter.to_offset(params.position)):
            entry, span, language = symbol
            return responses.build_hover(entry, language, converter.to_range(span))
    return None


def handle_definition(server: Server, params: types.DefinitionParams) -> list[types.Location]:
    # An editor identifies an open file by the URI that it sent, which may differ from the canonical one.
    uris = {document.path: uri for uri, document in server.files.documents.items()}
    return [
        types.Location(uris.get(path) or from_fs_path(path), server.create_converter(source).to_range(span))
        for file, converter in server.iter_sharq_file(params.text_document.uri)
        if (symbol := find_symbol(file, converter.to_offset(params.position)))
        for path, source, span in symbol[0].find_definitions()
    ]


def handle_document_symbols(server: Server, params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    files = server.iter_sharq_file(params.text_document.uri)
    return [symbol for file, converter in files for symbol in build_outline(file.component, converter)]


def handle_workspace_symbols(server: Server, params: types.WorkspaceSymbolParams) -> list[types.SymbolInformation]:
    """Return the components that match the query and are visible to an open component."""
    file_start = types.Range(types.Position(0, 0), types.Position(0, 0))
    names = {
        path: name
        for uri in server.files.documents
        for file, _ in server.iter_sharq_file(uri)
        for name in file.name_index.find_containing(params.query, MAX_COMPONENTS)
        if (path := file.find_component_path(name))
    }
    return [
        types.SymbolInformation(types.Location(from_fs_path(path), file_start), name, types.SymbolKind.Class)
        for path, name in names.items()
    ]


def handle_code_actions(server: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    """Return fixes for the current diagnostics. Those in `params.context` may be stale."""
    document = server.files.documents.get(params.text_document.uri)
    if document is None:
        return []
    if document.diagnostics is None:
        server.publish_diagnostics(document)
    converter = server.create_converter(document.source)
    start, end = converter.to_offset(params.range.start), converter.to_offset(params.range.end)
    actions = []
    for diagnostic in document.diagnostics or ():
        span = get_diagnostic_span(diagnostic, document.source)
        if diagnostic.replacement is not None and span.start <= end and start <= span.end:
            lsp_range = converter.to_range(span)
            actions.append(
                types.CodeAction(
                    f"Change to '{diagnostic.replacement}'" if diagnostic.replacement else "Remove it",
                    types.CodeActionKind.QuickFix,
                    [responses.to_lsp_diagnostic(diagnostic, lsp_range)],
                    is_preferred=True,
                    edit=types.WorkspaceEdit({document.uri: [types.TextEdit(lsp_range, diagnostic.replacement)]}),
                )
            )
    return actions


def run_server() -> None:
    # pygls warns about each request that is cancelled after its response, which is routine for editors.
    logging.getLogger("pygls").setLevel(logging.ERROR)
    server = Server()
    server.feature(types.INITIALIZED)(handle_initialized)
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(handle_did_open)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(handle_did_change)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(handle_did_close)
    server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(_TRIGGER_CHARACTERS))(handle_completion)
    server.feature(types.TEXT_DOCUMENT_HOVER)(handle_hover)
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(handle_definition)
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(handle_document_symbols)
    server.feature(types.WORKSPACE_SYMBOL)(handle_workspace_symbols)
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))(
        handle_code_actions
    )
    try:
        server.start_io()
    finally:
        server.files.stop_watchers()
