"""The JSON form of a build result, which `--json` output and the replies to an editor share."""

from typing import TypedDict

from bridge.projects.results import BuildResult


class ResultJson(TypedDict):
    ok: bool
    written: list[str]
    deleted: list[str]
    diagnostics: list[dict[str, object]]
    """The fields of each `Diagnostic`, and its formatted `text`."""


def to_result_json(result: BuildResult) -> ResultJson:
    return {
        "ok": result.ok,
        "written": result.written,
        "deleted": result.deleted,
        "diagnostics": [{**diagnostic.to_json(), "text": str(diagnostic)} for diagnostic in result.diagnostics],
    }
