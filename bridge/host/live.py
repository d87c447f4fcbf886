"""The hot-reload updates that follow a build, and the ops of Editor/Live."""

import orjson

from bridge.catalogue.host import SHEET_NOT_FOUND
from bridge.catalogue.live import SCRIPT_EDIT_DEFERRED
from bridge.host.protocol import (
    LiveReply,
    LiveUpdate,
    ProjectRequest,
    RemoteReply,
    RemoteRequest,
    SampleReply,
    StateReply,
    StateRequest,
)
from bridge.host.replies import create_reply
from bridge.host.sessions import EditorSession, open_unity_session
from bridge.host.validation import RequestError
from bridge.live.messages import PlayerMessage, create_sheet_message, create_template_message
from bridge.live.plan import SAMPLE, make_plan
from bridge.live.state import RestoreCommand, SavedState
from bridge.projects.reading import read_text
from bridge.projects.results import BuildResult, Edit

# After a branch switch in Edit mode, creating many plans would only delay the C# compilation.
_MAX_PLANS_IN_EDIT_MODE = 20


def create_live_reply(session: EditorSession, result: BuildResult) -> LiveReply:
    """Return the updates for the edits in `result`, and add a diagnostic to it for each that cannot be applied."""
    # Without a watcher the editor is in batch mode, which displays no UI.
    if session.watcher is None or not (result.edits or result.removed):
        return {}
    updates = [_create_style_update(edit) for edit in result.edits if edit.sheets or edit.removed_sheets]
    code_edits = [(edit, edit.code) for edit in result.edits if edit.code]
    if len(code_edits) > _MAX_PLANS_IN_EDIT_MODE and not session.is_playing:
        updates += [_create_discard_update(_get_class_name(edit)) for edit, _ in code_edits]
    else:
        updates += [update for edit, code in code_edits if (update := _create_template_update(edit, code, result))]
    updates += map(_create_discard_update, result.removed)
    return {"updates": updates} if updates else {}


def _get_class_name(edit: Edit) -> str:
    return f"{edit.namespace}.{edit.name}" if edit.namespace else edit.name


def _create_style_update(edit: Edit) -> LiveUpdate:
    return {
        "className": _get_class_name(edit),
        "sheets": [{"suffix": suffix, "path": path} for suffix, path in edit.sheets.items()],
        "removedSheets": edit.removed_sheets,
    }


def _create_template_update(edit: Edit, code: str, result: BuildResult) -> LiveUpdate | None:
    class_name = _get_class_name(edit)
    plan = SCRIPT_EDIT_DEFERRED.create_diagnostic(edit.path) if edit.script_changed else make_plan(code, edit.path)
    if not edit.is_code_deferred:
        # The pending C# compilation applies the edit or reports its errors, so a plan is only a preview.
        update = _create_discard_update(class_name)
        return {**update, "plan": plan} if isinstance(plan, str) else update
    if isinstance(plan, str):
        return {"className": class_name, "plan": plan, "storePlanDuringPlay": True, "warnOnPlanError": True}
    result.diagnostics.append(plan)
    return None


def _create_discard_update(class_name: str) -> LiveUpdate:
    """The C# on disk is now newer than any stored plan of `class_name`."""
    return {"className": class_name, "discardStoredPlan": True}


def handle_sample(request: ProjectRequest) -> SampleReply:
    open_unity_session(request)
    plan = make_plan(SAMPLE, "Sample.sharq")
    return {**create_reply(), "data": {"plan": plan if isinstance(plan, str) else None}}


def handle_save(request: StateRequest) -> StateReply:
    session, _ = open_unity_session(request)
    session.saved_state = SavedState(request["data"]["roots"])
    return _create_state_reply(session, [])


def handle_restore(request: StateRequest) -> StateReply:
    session, _ = open_unity_session(request)
    return _create_state_reply(session, session.saved_state.take_restore_commands(request["data"]["roots"]))


def _create_state_reply(session: EditorSession, commands: list[RestoreCommand]) -> StateReply:
    return {**create_reply(), "data": {"commands": commands, "hasPendingState": session.saved_state.has_pending_state}}


def handle_remote(request: RemoteRequest) -> RemoteReply:
    """Convert updates to messages for players, which cannot read the project's files. Also send them to the relay."""
    session, _ = open_unity_session(request)
    data = request["data"]
    messages = [message for update in data["updates"] for message in _create_messages(session, update)]
    if messages and (url := data["url"].strip()):
        # http.client takes 25 ms to import, and few users have a relay.
        from bridge.live.relay import Relay

        session.relay = session.relay or Relay()
        session.relay.send_messages(url, messages)
    return _create_remote_reply(session, messages)


def handle_relay_status(request: ProjectRequest) -> RemoteReply:
    session, _ = open_unity_session(request)
    return _create_remote_reply(session, [])


def _create_messages(session: EditorSession, update: LiveUpdate) -> list[PlayerMessage]:
    class_name = update["className"]
    if plan := update.get("plan"):
        return [create_template_message(class_name, plan)]
    texts_by_suffix: dict[str, str | None] = dict.fromkeys(update.get("removedSheets", ()))
    for sheet in update.get("sheets", ()):
        try:
            texts_by_suffix[sheet["suffix"]] = read_text(session.project.to_disk_path(sheet["path"]), sheet["path"])
        except FileNotFoundError as error:
            raise RequestError(SHEET_NOT_FOUND, path=sheet["path"]) from error
    return [create_sheet_message(class_name, suffix, text) for suffix, text in texts_by_suffix.items()]


def _create_remote_reply(session: EditorSession, messages: list[PlayerMessage]) -> RemoteReply:
    result, relay = BuildResult(), session.relay
    result.diagnostics += relay.take_diagnostics() if relay else []
    payloads = [orjson.dumps(message).decode() for message in messages]
    return {**create_reply(result), "data": {"messages": payloads, "isRelayBusy": relay is not None and relay.is_busy}}
