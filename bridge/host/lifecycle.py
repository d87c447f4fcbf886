"""The version handshake, and the ops that open and close sessions."""

import bridge
from bridge.host.protocol import HelloReply, HelloRequest, Reply, Request, VersionMismatchReply
from bridge.host.replies import create_reply
from bridge.host.sessions import close_sessions, open_session
from bridge.projects.results import BuildResult

_reported_versions: set[str] = set()


def handle_hello(request: HelloRequest) -> HelloReply:
    if directory := request.get("project"):
        open_session(directory)
    return {**create_reply(), "version": bridge.__version__}


def handle_close(request: Request) -> Reply:
    close_sessions()
    return create_reply()


def report_version_mismatch(package_version: str) -> VersionMismatchReply:
    result = BuildResult()
    text = f"uibridge {package_version} is installed, but {bridge.__version__} is running. Restart the editor."
    if package_version not in _reported_versions:
        _reported_versions.add(package_version)
        result.log.append(("warning", text))
    return {**create_reply(result), "version": bridge.__version__, "fail": text}
