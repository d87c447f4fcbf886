"""Finds the markers that version control leaves in a file after a failed merge."""

import re

from bridge.diagnostics import Span

# Git-style markers with a label, and Perforce's. One is enough, because a partial resolution deletes the others.
_LABELLED_MARKER = re.compile(r"^(?:<{7,} |[>|]{7} |>{4} ORIGINAL |={4} (?:THEIRS|YOURS) )[^\n]+", re.MULTILINE)
# Indented or unlabelled markers could be decoration, so all three must occur, in order.
_MARKER_SEQUENCE = [
    re.compile(rf"^[ \t]*+({marker})$", re.MULTILINE) for marker in ("<{7}(?: .*)?", "={7}", ">{7}(?: .*)?")
]


def find_conflict_marker(text: str) -> Span | None:
    """Return the span of the first conflict marker in `text`, or None."""
    # These searches are several times faster than the patterns, and most files end here.
    if "<<<<" not in text and ">>>>" not in text and "==== " not in text and "||||" not in text:
        return None
    if labelled := _LABELLED_MARKER.search(text):
        return Span(*labelled.span())
    spans: list[Span] = []
    for pattern in _MARKER_SEQUENCE:
        match = pattern.search(text, spans[-1].end if spans else 0)
        if match is None:
            return None
        spans.append(Span(*match.span(1)))
    return spans[0]
