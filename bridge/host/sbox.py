"""The op of the s&box addon. Its reply has the content of the dock, the console and the toast."""

from bridge.catalogue.host import SBOX_PROJECT_REQUIRED
from bridge.catalogue.sbox import DESIGNER_OUTPUT_REPLACED, EDITS_REPLACED, NOT_A_SOURCE, OBSOLETE_KEPT, OBSOLETE_MOVED
from bridge.diagnostics import Diagnostic
from bridge.host.protocol import Reply, Report, ReportRow, ReportSeverity, SboxBuildReply, SboxBuildRequest
from bridge.host.replies import create_reply
from bridge.host.sessions import EditorSession, open_session
from bridge.host.validation import RequestError
from bridge.projects.paths import is_under, join_path, to_absolute_path
from bridge.projects.results import BuildRequest, BuildResult
from bridge.projects.sbox.layout import to_relative_path
from bridge.projects.sbox.scan import is_in_library
from bridge.projects.unity.project import UnityProject

_SEVERITY_ORDER = ("error", "warning", "info")
_MAX_CONSOLE_LINES = 50
# These describe an action of one build, so their absence from the next build does not mean that they were fixed.
_TRANSIENT_CODES = {
    message.code for message in (DESIGNER_OUTPUT_REPLACED, EDITS_REPLACED, NOT_A_SOURCE, OBSOLETE_KEPT, OBSOLETE_MOVED)
}


def handle_build(request: SboxBuildRequest) -> SboxBuildReply | Reply:
    """A save that cannot affect any document gets a plain `Reply`."""
    session = open_session(request["project"])
    if isinstance(session.project, UnityProject):
        raise RequestError(SBOX_PROJECT_REQUIRED, op=request["op"])
    root, paths, is_command = session.project.root, request.get("paths", []), request["cause"] == "command"
    if request["cause"] == "save":
        paths = [join_path(root, f"Assets/{path.lstrip('/')}") for path in paths]
        if not any(map(session.project.is_input, paths)) and all("." in path.rpartition("/")[2] for path in paths):
            return create_reply()
    result = session.build_outputs(BuildRequest(force=is_command))
    if is_command:
        for path in map(to_absolute_path, paths):
            if not is_under(path, root) or is_in_library(path[len(root) + 1 :]):
                result.diagnostics.append(NOT_A_SOURCE.create_diagnostic(to_relative_path(root, path)))
    return _create_build_reply(session, result, is_command)


def _create_build_reply(session: EditorSession, result: BuildResult, is_command: bool) -> SboxBuildReply:
    """Generated output triggers a hotload, so a build that changes nothing must keep the previous report."""
    diagnostics = sorted(result.diagnostics, key=lambda diagnostic: _SEVERITY_ORDER.index(diagnostic.severity))
    old_diagnostics = set() if is_command else session.sbox_diagnostics
    session.sbox_diagnostics = set(diagnostics)
    new_diagnostics = [diagnostic for diagnostic in diagnostics if diagnostic not in old_diagnostics]
    has_fixes = any(each.code not in _TRANSIENT_CODES for each in old_diagnostics - session.sbox_diagnostics)
    has_file_changes = bool(result.written or result.deleted)
    if is_command or has_file_changes or new_diagnostics or has_fixes or session.sbox_report is None:
        session.sbox_report = _create_report(result, diagnostics, session.project.root)
    return {
        **create_reply(result),
        "report": session.sbox_report,
        "console": [{"severity": each.severity, "text": str(each)} for each in new_diagnostics[:_MAX_CONSOLE_LINES]],
        "toast": is_command or has_file_changes or any(each.severity == "error" for each in new_diagnostics),
    }


def _create_report(result: BuildResult, diagnostics: list[Diagnostic], root: str) -> Report:
    def create_row(severity: ReportSeverity, text: str, path: str, line: int = 1, column: int = 1) -> ReportRow:
        return {"severity": severity, "text": text, "path": join_path(root, path), "line": line, "column": column}

    rows = [create_row(each.severity, str(each), each.path, each.line, each.column) for each in diagnostics]
    rows += [create_row("success", f"Wrote {path}", path) for path in result.written]
    severities = [diagnostic.severity for diagnostic in diagnostics]
    error_count, warning_count = severities.count("error"), severities.count("warning")
    counts = [(error_count, "error", ""), (warning_count, "warning", "")]
    counts += [(len(result.written), "file", " written"), (len(result.deleted), "file", " removed")]
    outcome = ", ".join(_format_count(count, noun) + verb for count, noun, verb in counts if count) or "up to date"
    summary = f"{_format_count(result.sources, 'document')}: {outcome}"
    return {
        "severity": "error" if error_count else "warning" if warning_count else "success",
        "summary": summary if result.sources or rows else "No .sui documents found",
        "rows": rows,
    }


def _format_count(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
