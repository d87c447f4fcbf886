"""The ops that build a project."""

from bridge.catalogue.build import READ_ONLY
from bridge.catalogue.host import MISSING_FIELD
from bridge.host.live import create_live_reply
from bridge.host.protocol import (
    BuildOpRequest,
    BuildReply,
    ChangedRequest,
    CheckReply,
    IdleReply,
    LiveReply,
    ProjectRequest,
    RefreshRequest,
    RegenerateRequest,
)
from bridge.host.replies import IDLE_REPLY, IMPORTED_SUFFIXES, create_reply
from bridge.host.sessions import EditorSession, ReportedSave, open_session
from bridge.host.validation import RequestError
from bridge.projects.results import BuildRequest, BuildResult, create_internal_error
from bridge.projects.unity.packages import select_writable_packages
from bridge.projects.unity.project import UnityProject

_MAX_LISTED_ITEMS = 5


def handle_refresh(request: RefreshRequest) -> BuildReply:
    if request.get("reloaded") and "paths" not in request:
        raise RequestError(MISSING_FIELD, field="paths")
    session, _ = _open_build_session(request)
    if (packages := request.get("packages")) and isinstance(session.project, UnityProject):
        session.project.packages = select_writable_packages(
            (package["name"], package["resolvedPath"], package["source"]) for package in packages
        )
    watcher_diagnostics = session.start_watching().diagnostics if request.get("watch") else []
    if request.get("watch") is False:
        session.stop_watching()
    imported_paths = session.to_disk_paths(request["paths"]) if request.get("reloaded") else None
    result = session.build_outputs(BuildRequest(imported=imported_paths))
    result.diagnostics += watcher_diagnostics
    session.reported_save = None
    return _create_build_reply(request, session, result)


def handle_changed(request: ChangedRequest) -> BuildReply:
    session, has_play_ended = _open_build_session(request)
    if has_play_ended:
        return _write_deferred_code(request, session)
    result = session.build_outputs(BuildRequest(session.to_disk_paths(request["paths"])))
    return _create_save_reply(request, session, result)


def handle_poll(request: BuildOpRequest) -> BuildReply | IdleReply:
    session, has_play_ended = _open_build_session(request)
    if has_play_ended:
        return _write_deferred_code(request, session)
    result = session.poll_watcher(BuildRequest())
    return IDLE_REPLY if result is None else _create_save_reply(request, session, result)


def handle_retry(request: ProjectRequest) -> BuildReply:
    """The editor has attempted a checkout, so any file that is still read-only is reported as an error."""
    session, _ = _open_build_session(request)
    return _create_build_reply({**request, "canCheckOut": False}, session, session.retry_build(BuildRequest()))


def handle_regenerate(request: RegenerateRequest) -> BuildReply:
    session, _ = _open_build_session(request)
    result = session.build_outputs(BuildRequest(force=True, only=request.get("package") or None))
    return _create_build_reply(request, session, result)


def handle_check(request: BuildOpRequest) -> CheckReply:
    """The player build that is starting might not include C# that is written now, so stale output also fails it."""
    session = open_session(request["project"])
    session.is_playing = False
    result = session.build_outputs(BuildRequest())
    stale_paths = [path for path in (*result.written, *result.deleted) if path.endswith(IMPORTED_SUFFIXES)]
    stale_paths += _get_read_only_paths(result)
    errors = [str(each) for each in result.diagnostics if each.severity == "error" and each.code != READ_ONLY.code]
    failure = None
    if errors:
        failure = "\n".join(["The UI has errors:", *errors[:_MAX_LISTED_ITEMS]])
    elif stale_paths:
        failure = f"Generated UI was stale ({stale_paths[0]}). Start the build again to use the update."
    return {**_create_build_reply(request, session, result), "fail": failure}


def _open_build_session(request: ProjectRequest) -> tuple[EditorSession, bool]:
    """Return the session, and whether Play mode has ended since the last build op."""
    session = open_session(request["project"])
    was_playing, session.is_playing = session.is_playing, request.get("playing", False)
    return session, was_playing and not session.is_playing


def _write_deferred_code(request: BuildOpRequest, session: EditorSession) -> BuildReply:
    return _create_build_reply(request, session, session.build_outputs(BuildRequest()))


def _create_save_reply(request: BuildOpRequest, session: EditorSession, result: BuildResult) -> BuildReply:
    """Both `poll` and `changed` report each save. Omit the diagnostics from the second reply."""
    if not result.diagnostics or session.watcher is None:
        return _create_build_reply(request, session, result)
    is_ok, reported_save = result.ok, session.reported_save
    if reported_save and reported_save.op != request["op"] and not result.compiled:
        result.diagnostics = [each for each in result.diagnostics if each not in reported_save.diagnostics]
        session.reported_save = None
    else:
        session.reported_save = ReportedSave(request["op"], set(result.diagnostics))
    reply = _create_build_reply(request, session, result)
    reply["ok"] &= is_ok
    return reply


def _create_build_reply(request: BuildOpRequest, session: EditorSession, result: BuildResult) -> BuildReply:
    project = session.project
    if not isinstance(project, UnityProject):
        return {**create_reply(result), "checkOut": [], "live": {}}
    checkout_paths = _get_read_only_paths(result) if request.get("canCheckOut") else []
    if checkout_paths:
        result.diagnostics = [each for each in result.diagnostics if each.code != READ_ONLY.code]
    if result.written and project.settings["LogGeneratedFiles"]:
        _log_generated_files(result)
    live_reply: LiveReply = {}
    try:
        live_reply = create_live_reply(session, result)
    except Exception as error:
        # The files have been written, so the reply must still list them for import.
        result.diagnostics.append(create_internal_error("uibridge", error))
    if request["op"] == "refresh":
        live_reply |= {"hasSettings": True, "preserveState": project.settings["HotReloadStatePreserve"]}
    return {
        **create_reply(result),
        "ok": result.ok and not checkout_paths,
        "checkOut": checkout_paths,
        "live": live_reply,
    }


def _get_read_only_paths(result: BuildResult) -> list[str]:
    return [diagnostic.path for diagnostic in result.diagnostics if diagnostic.code == READ_ONLY.code]


def _log_generated_files(result: BuildResult) -> None:
    file_names = {path.rpartition("/")[2]: None for path in result.written if path.endswith(IMPORTED_SUFFIXES)}
    if file_names:
        summary = ", ".join(file_names) if len(file_names) <= _MAX_LISTED_ITEMS else f"{len(file_names)} files"
        result.log.append(("info", f"Generated {summary}"))
