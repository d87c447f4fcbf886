"""Located messages about a user's files. Every text comes from `bridge.catalogue`."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import Any, Literal, NamedTuple

type Severity = Literal["error", "warning", "info"]

MAX_DIAGNOSTICS_PER_FILE = 200
_MAX_EXCERPT = 500


class Span(NamedTuple):
    """A half-open range of a source's text, in code points from 0."""

    start: int
    end: int


class Diagnostic(NamedTuple):
    """Lines and columns count code points from 1; the end is exclusive."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    severity: Severity
    code: str
    message: str
    excerpt: str = ""
    """The source line that the range starts on."""
    replacement: str | None = None
    """A suggested fix: the text to substitute for the range."""

    def __str__(self) -> str:
        return f"{self.path}({self.line},{self.column}): {self.severity} {self.code}: {self.message}"

    def to_json(self) -> dict[str, Any]:
        return self._asdict()


class Message(NamedTuple):
    """One catalogue entry. `text` is a `str.format` template; `advice` is for the docs page."""

    code: str
    severity: Severity
    text: str
    advice: str = ""
    is_variant: bool = False

    def with_text(self, text: str) -> Message:
        """Return a message for another cause of the same code. The docs list it under this message."""
        return Message(self.code, self.severity, text, is_variant=True)

    def create_diagnostic(self, path: str, line: int = 1, column: int = 1, /, **details: object) -> Diagnostic:
        """Return a diagnostic at a line and column, for callers that have no `Source`."""
        return Diagnostic(path, line, column, line, column, self.severity, self.code, self.text.format(**details))


class Source:
    """A file's text, with LF line ends and no byte order mark, and its project-relative path."""

    __slots__ = ("_line_starts", "path", "text")

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text
        self._line_starts: list[int] = []

    def get_line_starts(self) -> list[int]:
        """Return the offset of each line, then one past the end of the text."""
        if not self._line_starts:
            self._line_starts = list(accumulate([len(line) + 1 for line in self.text.split("\n")], initial=0))
        return self._line_starts

    def get_line(self, offset: int) -> int:
        return bisect_right(self.get_line_starts(), offset)

    def get_position(self, offset: int) -> tuple[int, int]:
        line = self.get_line(min(offset, len(self.text)))
        return line, offset - self._line_starts[line - 1] + 1

    def get_offset(self, line: int, column: int) -> int:
        return self.get_line_starts()[line - 1] + column - 1

    def get_line_text(self, line: int, limit: int) -> str:
        start, after = self.get_line_starts()[line - 1 : line + 1]
        return self.text[start : min(after - 1, start + limit)]


class Reporter:
    """Collects the diagnostics of one source, so that a compiler can continue after an error."""

    __slots__ = ("diagnostics", "has_failed", "source")

    def __init__(self, source: Source) -> None:
        self.source = source
        self.diagnostics: list[Diagnostic] = []
        self.has_failed = False

    @property
    def is_full(self) -> bool:
        """Whether more warnings would be dropped, so that costly suggestions can be skipped."""
        return len(self.diagnostics) >= MAX_DIAGNOSTICS_PER_FILE

    def add_diagnostic(
        self, message: Message, span: Span, /, *, replacement: str | None = None, **details: object
    ) -> None:
        """Report `message` at `span`. A `replacement` for the span is offered as a suggestion."""
        is_first_error = message.severity == "error" and not self.has_failed
        if self.is_full and not is_first_error:
            return
        self.has_failed |= is_first_error
        text = message.text.format(**details)
        if replacement:
            text += f" Did you mean '{replacement}'?"
        source = self.source
        start, end = source.get_position(span.start), source.get_position(span.end)
        excerpt = source.get_line_text(start[0], _MAX_EXCERPT)
        self.diagnostics.append(
            Diagnostic(source.path, *start, *end, message.severity, message.code, text, excerpt, replacement)
        )


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def find_closest(word: str, candidates: Iterable[str]) -> str | None:
    """Return the candidate that `word` is most likely a misspelling of."""
    from difflib import get_close_matches

    spellings = {candidate.lower(): candidate for candidate in candidates}
    matches = get_close_matches(word.lower(), spellings, n=1, cutoff=0.75)
    return spellings[matches[0]] if matches else None
