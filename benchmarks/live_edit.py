"""The time from a save on disk to the live tree changing, in Play mode, with the watcher included.

It runs in the tests' editor host, so it excludes Unity's import of a sheet, its layout and its drawing.
"""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.rows import Row
from tests.live.support import open_editor
from tests.support.sample_projects.sharq import generate_components

_FRAME_SECONDS = 0.004
# The idle time before the first edit, during which the warm-up runs.
_IDLE_SECONDS = 2


def measure(components: int = 200, saves: int = 20) -> list[Row]:
    files = {f"Assets/SusUI/{path.as_posix()}": text for path, text in generate_components(components, 0)}
    styled = sorted((path for path in files if "</style>" in files[path]), key=lambda path: len(files[path]))
    typical, largest = styled[len(styled) // 2], styled[-1]
    with TemporaryDirectory() as directory, open_editor(Path(directory) / "Game", files) as editor:
        editor.enter_play_mode(reload=True)
        views = {path: editor.mount_component(Path(path).stem) for path in (typical, largest)}

        def measure_seconds_until(condition: Callable[[], bool]) -> float:
            start = time.perf_counter()
            editor.run_frames()
            while not condition():
                if time.perf_counter() - start > 30:
                    raise TimeoutError(f"The edit was not applied within 30 s: {editor.take_logs()}")
                time.sleep(_FRAME_SECONDS)
                editor.run_frames()
            return time.perf_counter() - start

        def measure_template_edit(path: str, marker: str) -> float:
            head, end, rest = files[path].rpartition("</ui:VisualElement>")
            editor.write_file(path, f'{head}<Label text="{marker}"/>{end}{rest}')
            return measure_seconds_until(lambda: marker in views[path].get_texts())

        def measure_style_edit(path: str, marker: str) -> float:
            editor.write_file(path, files[path].replace("</style>", f".{marker} {{ top: 0; }}\n</style>"))
            return measure_seconds_until(lambda: f".{marker}" in views[path].get_sheets_text())

        def create_row(title: str, edit: Callable[[str, str], float], path: str, count: int) -> Row:
            times = [edit(path, f"marker{time.monotonic_ns()}") * 1000 for _ in range(count)]
            return Row("live edit", title, components, median(times), limit=100)

        idle_deadline = time.perf_counter() + _IDLE_SECONDS
        measure_seconds_until(lambda: time.perf_counter() > idle_deadline)
        return [
            create_row("first template edit after a domain reload", measure_template_edit, typical, 1),
            create_row("template edit, median component", measure_template_edit, typical, saves),
            create_row("template edit, largest component", measure_template_edit, largest, saves),
            create_row("style edit", measure_style_edit, typical, saves),
        ]
