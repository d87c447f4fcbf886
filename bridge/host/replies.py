"""The fields that every reply has."""

from bridge.host.protocol import IdleReply, Reply
from bridge.projects.result_json import to_result_json
from bridge.projects.results import BuildResult

IMPORTED_SUFFIXES = (".cs", ".uss")


def create_reply(result: BuildResult | None = None) -> Reply:
    result = result or BuildResult()
    return {
        **to_result_json(result),
        "imports": [path for path in result.written if path.endswith(IMPORTED_SUFFIXES)],
        "deletedAssets": [path for path in result.deleted if not path.endswith((".meta", "/.gitignore"))],
        "deletedDirectories": result.deleted_directories,
        "log": [{"severity": severity, "text": text} for severity, text in result.log],
    }


IDLE_REPLY: IdleReply = {**create_reply(), "idle": True}
