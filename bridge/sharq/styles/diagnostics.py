"""Diagnostics with offsets relative to the checked text, so that check results can be cached across files."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bridge.catalogue.unity_versions import USS_UNAVAILABLE
from bridge.diagnostics import Message, Reporter, Span, find_closest
from bridge.sharq.data.unity_versions import Availability, UnityVersion

_MAX_QUOTED_LENGTH = 60


class StyleDiagnostic(NamedTuple):
    """`start` and `end` are offsets into the checked text, such as one declaration or selector."""

    message: Message
    start: int
    end: int
    details: Mapping[str, object] | None = None
    """Values for the placeholders of `message`, other than `text`, which is the range's text."""
    replacement: str | None = None
    candidates: Iterable[str] = ()
    """Spelling suggestions for the range. Searching them is slow, so it is deferred to `report_at_span`."""
    availability: Availability | None = None
    """The Unity versions that support the range. With a known version, only its absence there is reported."""

    def report_at_offset(
        self, reporter: Reporter, checked_text: str, offset: int, unity_version: UnityVersion | None = None
    ) -> None:
        self.report_at_span(reporter, checked_text, Span(offset + self.start, offset + self.end), unity_version)

    def report_at_span(
        self, reporter: Reporter, checked_text: str, span: Span, unity_version: UnityVersion | None = None
    ) -> None:
        text = checked_text[self.start : self.end]
        details = self.details or {}
        if self.availability and unity_version:
            if not self.availability.includes_version(unity_version):
                versions = self.availability.format_versions(unity_version)
                reporter.add_diagnostic(
                    USS_UNAVAILABLE, span, text=text, detail=details.get("workaround", ""), **versions
                )
            return
        if self.message is USS_UNAVAILABLE:
            return
        replacement = self.replacement
        if self.candidates and not reporter.is_full:
            replacement = find_closest(text, self.candidates)
        if reporter.source.text[span.start : span.end] != text:
            replacement = None
        quoted_text = " ".join(text[:_MAX_QUOTED_LENGTH].split()) + "…" * (len(text) > _MAX_QUOTED_LENGTH)
        reporter.add_diagnostic(self.message, span, replacement=replacement, text=quoted_text, **details)
