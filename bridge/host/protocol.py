"""The request and reply type of each op. Editor/Host/Protocol.cs declares the C# side."""

from typing import Literal, NotRequired, TypedDict

from bridge.diagnostics import Severity
from bridge.live.state import RestoreCommand, StateEntry
from bridge.projects.result_json import ResultJson

type FilePath = str
"""A string that the operating system accepts as a path."""


class Request(TypedDict):
    op: str
    version: NotRequired[str]
    """The version of the editor package. If it is not the running version, only `close` is executed."""


class HelloRequest(Request):
    project: NotRequired[FilePath]


class ProjectRequest(Request):
    project: FilePath
    playing: NotRequired[bool]
    """Whether Unity is in Play mode, or is entering it."""


class BuildOpRequest(ProjectRequest):
    canCheckOut: NotRequired[bool]
    """Whether the editor can check out read-only files from version control."""


class RegisteredPackage(TypedDict):
    name: str
    resolvedPath: FilePath
    source: str


class RefreshRequest(BuildOpRequest):
    watch: NotRequired[bool]
    """Starts or stops the watcher. If the field is absent, the watcher is unchanged."""
    packages: NotRequired[list[RegisteredPackage]]
    reloaded: NotRequired[bool]
    """Whether `paths` lists every asset that Unity imported since its last request."""
    paths: NotRequired[list[str]]


class ChangedRequest(BuildOpRequest):
    paths: list[str]


class RegenerateRequest(BuildOpRequest):
    package: NotRequired[str]
    """The id of one package, or `*` for all packages. If it is empty, the whole project is compiled."""


class NewComponentRequest(ProjectRequest):
    paths: NotRequired[list[str]]
    """The selection in the Project window."""


class SboxBuildRequest(ProjectRequest):
    cause: Literal["command", "save", "hotload"]
    paths: NotRequired[list[str]]
    """For `save`, lowercase paths relative to an Assets directory. For `command`, the selection's absolute paths."""


class SheetUpdate(TypedDict):
    suffix: str
    path: FilePath


class LiveUpdate(TypedDict):
    """The hot-reload instructions for one component class."""

    className: str
    sheets: NotRequired[list[SheetUpdate]]
    removedSheets: NotRequired[list[str]]
    """The suffixes of the deleted sheets."""
    plan: NotRequired[str]
    """A plan to apply. It is JSON text, because the editor stores and forwards it unparsed."""
    discardStoredPlan: NotRequired[bool]
    """Delete the plan that was stored for domain reloads."""
    storePlanDuringPlay: NotRequired[bool]
    """If `plan` applies, store it and install it after each domain reload until Play mode ends."""
    warnOnPlanError: NotRequired[bool]
    """If `plan` does not apply, log the error as a warning."""


class StateData(TypedDict):
    roots: list[StateEntry]


class StateRequest(ProjectRequest):
    data: StateData


class RemoteData(TypedDict):
    updates: list[LiveUpdate]
    url: str
    """The URL of the relay, or an empty string."""


class RemoteRequest(ProjectRequest):
    data: RemoteData


class LogLine(TypedDict):
    severity: Severity
    text: str


class Reply(ResultJson):
    imports: list[str]
    deletedAssets: list[str]
    deletedDirectories: list[str]
    log: list[LogLine]


class IdleReply(Reply):
    idle: bool


class ErrorReply(Reply):
    fail: str


class HelloReply(Reply):
    version: str


class VersionMismatchReply(HelloReply, ErrorReply):
    pass


class LiveReply(TypedDict, total=False):
    hasSettings: bool
    """Whether `preserveState` is present. JsonUtility cannot distinguish an absent field from false."""
    preserveState: bool
    updates: list[LiveUpdate]


class BuildReply(Reply):
    checkOut: list[str]
    """Read-only files that the editor must check out before it sends `retry`."""
    live: LiveReply


class CheckReply(BuildReply):
    fail: str | None
    """The reason that the player build must stop."""


class PackageSummary(TypedDict):
    id: str
    displayName: str
    componentCount: int


class PackagesReply(Reply):
    packages: list[PackageSummary]


class SettingsReply(Reply):
    lines: list[str]


class PathReply(Reply):
    path: str
    """An asset path."""


class RestoreData(TypedDict):
    commands: list[RestoreCommand]
    hasPendingState: bool


class StateReply(Reply):
    data: RestoreData


class RelayData(TypedDict):
    messages: list[str]
    """The payloads that the editor sends to each connected player."""
    isRelayBusy: bool


class RemoteReply(Reply):
    data: RelayData


class SampleData(TypedDict):
    plan: str | None


class SampleReply(Reply):
    data: SampleData


type ReportSeverity = Severity | Literal["success"]


class ReportRow(TypedDict):
    severity: ReportSeverity
    text: str
    path: str
    line: int
    column: int


class Report(TypedDict):
    """The content of the s&box dock."""

    severity: ReportSeverity
    summary: str
    rows: list[ReportRow]


class SboxBuildReply(Reply):
    report: Report
    console: list[LogLine]
    toast: bool
