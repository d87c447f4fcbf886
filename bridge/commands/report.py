"""Diagnostics and progress on a terminal."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager

from bridge.diagnostics import Diagnostic
from bridge.projects.results import Progress

_COLOURS = {"error": "31", "warning": "33", "info": "36"}
_EXCERPT_WIDTH = 120
_MIN_JOBS_FOR_PROGRESS_BAR = 200
# A source must not be able to send the terminal commands.
_CONTROL_CHARACTERS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")


def print_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    """Print each as MSBuild does, on standard error. Errors and warnings also show their source line."""
    # The old Windows console prints colour codes as text.
    is_capable = sys.platform != "win32" or "WT_SESSION" in os.environ
    coloured = sys.stderr.isatty() and is_capable and not os.environ.get("NO_COLOR")
    lines: list[str] = []
    for diagnostic in diagnostics:
        heading = str(diagnostic).translate(_CONTROL_CHARACTERS)
        if coloured:
            label = f"{diagnostic.severity} {diagnostic.code}"
            heading = heading.replace(label, f"\x1b[1;{_COLOURS[diagnostic.severity]}m{label}\x1b[0m", 1)
        lines.append(f"{heading}\n")
        if diagnostic.severity != "info" and diagnostic.column <= len(diagnostic.excerpt) + 1:
            lines.append(_format_excerpt(diagnostic))
    sys.stderr.write("".join(lines))


def _format_excerpt(diagnostic: Diagnostic) -> str:
    if not diagnostic.excerpt.strip():
        return ""
    start = diagnostic.column - 1
    end = diagnostic.end_column - 1 if diagnostic.end_line == diagnostic.line else len(diagnostic.excerpt)
    cut = max(0, start - _EXCERPT_WIDTH // 2) if len(diagnostic.excerpt) > _EXCERPT_WIDTH else 0
    text = diagnostic.excerpt[cut : cut + _EXCERPT_WIDTH].translate(_CONTROL_CHARACTERS)
    marker = " " * _measure_width(text[: start - cut]) + "^" * max(1, _measure_width(text[start - cut : end - cut]))
    return f"{diagnostic.line:>5} | {text}\n      | {marker}\n"


def _measure_width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


@contextmanager
def show_progress_bar() -> Iterator[Progress | None]:
    """Yield a callback that draws a bar for a long build, or None if standard error is not a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    with ExitStack() as stack:
        bar = None

        def update_bar(done: int, total: int) -> None:
            nonlocal bar
            if total < _MIN_JOBS_FOR_PROGRESS_BAR:
                return
            if bar is None:
                from rich import console, progress

                # Drawn from here and not from a thread, because the build may fork.
                bar = progress.Progress(console=console.Console(stderr=True), transient=True, auto_refresh=False)
                stack.enter_context(bar).add_task("Compiling")
            task = bar.tasks[0]
            if done == total or abs(done - task.completed) * 50 >= total:
                bar.update(task.id, completed=done, total=total, refresh=True)

        yield update_bar
