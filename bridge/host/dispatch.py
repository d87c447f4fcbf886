"""Parses a request, calls the handler of its op, and serializes the reply."""

import threading
from collections.abc import Callable
from functools import lru_cache, partial

import orjson

import bridge
from bridge.catalogue.host import INVALID_JSON, UNKNOWN_OP
from bridge.diagnostics import Diagnostic
from bridge.host import build, install, lifecycle, live, protocol, sbox
from bridge.host.protocol import ErrorReply, Reply, Request
from bridge.host.replies import IDLE_REPLY, create_reply
from bridge.host.validation import RequestError, validate_request
from bridge.projects.results import BuildError, BuildResult, create_internal_error

type _BoundHandler = Callable[[], Reply]


def _define_op[RequestT](
    request_type: type[RequestT], handler: Callable[[RequestT], Reply]
) -> Callable[[object], _BoundHandler]:
    """Return a function that validates a request as a `request_type`, and binds it to `handler`."""
    return lambda request: partial(handler, validate_request(request_type, request))


_OPS = {
    "hello": _define_op(protocol.HelloRequest, lifecycle.handle_hello),
    "close": _define_op(protocol.Request, lifecycle.handle_close),
    "refresh": _define_op(protocol.RefreshRequest, build.handle_refresh),
    "changed": _define_op(protocol.ChangedRequest, build.handle_changed),
    "poll": _define_op(protocol.BuildOpRequest, build.handle_poll),
    "retry": _define_op(protocol.ProjectRequest, build.handle_retry),
    "regenerate": _define_op(protocol.RegenerateRequest, build.handle_regenerate),
    "check": _define_op(protocol.BuildOpRequest, build.handle_check),
    "packages": _define_op(protocol.ProjectRequest, install.handle_packages),
    "install.settings": _define_op(protocol.ProjectRequest, install.handle_settings),
    "install.config": _define_op(protocol.ProjectRequest, install.handle_config),
    "install.new_component": _define_op(protocol.NewComponentRequest, install.handle_new_component),
    "live.sample": _define_op(protocol.ProjectRequest, live.handle_sample),
    "live.save": _define_op(protocol.StateRequest, live.handle_save),
    "live.restore": _define_op(protocol.StateRequest, live.handle_restore),
    "live.remote": _define_op(protocol.RemoteRequest, live.handle_remote),
    "live.relay_status": _define_op(protocol.ProjectRequest, live.handle_relay_status),
    "sbox.build": _define_op(protocol.SboxBuildRequest, sbox.handle_build),
}
_IDLE_REPLY_TEXT = orjson.dumps(IDLE_REPLY).decode()

_lock = threading.Lock()


def handle(request: str) -> str:
    """Execute the JSON `request` and return the JSON reply. Never raises, and can be called from any thread."""
    try:
        handler = _parse_request(request)
        with _lock:
            reply = handler()
        return _IDLE_REPLY_TEXT if reply is IDLE_REPLY else orjson.dumps(reply).decode()
    except (RequestError, BuildError) as error:
        return _serialize_error(error.diagnostic)
    except Exception as error:
        return _serialize_error(create_internal_error("uibridge", error))


# Unity sends the same `poll` on every tick, so the last result is cached. Handlers must not modify their request.
@lru_cache(maxsize=1)
def _parse_request(text: str) -> _BoundHandler:
    try:
        request = validate_request(Request, orjson.loads(text))
        op, version = request["op"], request.get("version")
        # Another version can have other ops and fields, so this precedes their validation.
        if version and version != bridge.__version__ and op != "close":
            return partial(lifecycle.report_version_mismatch, version)
        if op not in _OPS:
            raise RequestError(UNKNOWN_OP, op=op)
        return _OPS[op](request)
    except (orjson.JSONDecodeError, RecursionError) as error:
        raise RequestError(INVALID_JSON, error=error) from error


def _serialize_error(diagnostic: Diagnostic) -> str:
    # orjson rejects unpaired surrogates, which the text of an exception can contain.
    diagnostic = diagnostic._replace(message=diagnostic.message.encode(errors="replace").decode())
    result = BuildResult()
    result.diagnostics.append(diagnostic)
    reply: ErrorReply = {**create_reply(result), "fail": str(diagnostic)}
    return orjson.dumps(reply).decode()
