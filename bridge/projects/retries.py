"""Schedules another build after a file was locked or read-only, since no file event announces that it is free."""

import time

from bridge.catalogue.build import READ_ONLY, UNREADABLE, UNWRITABLE
from bridge.diagnostics import Diagnostic

_TRANSIENT_CODES = frozenset(message.code for message in (READ_ONLY, UNREADABLE, UNWRITABLE))
_FIRST_DELAY_SECONDS, _MAX_DELAY_SECONDS = 0.25, 30.0


class RetrySchedule:
    def __init__(self) -> None:
        self.errors: set[Diagnostic] = set()
        self._delay = _FIRST_DELAY_SECONDS
        self._due_time = 0.0

    @property
    def is_due(self) -> bool:
        return bool(self.errors) and time.monotonic() >= self._due_time

    def record_result(self, diagnostics: list[Diagnostic], is_retry: bool) -> None:
        """Take the result of a build. The delay doubles after each retry that fails."""
        errors = {diagnostic for diagnostic in diagnostics if diagnostic.code in _TRANSIENT_CODES}
        self.errors = errors if is_retry else self.errors | errors
        if errors:
            self._delay = min(2 * self._delay, _MAX_DELAY_SECONDS) if is_retry else _FIRST_DELAY_SECONDS
            self._due_time = time.monotonic() + self._delay
