"""The latencies of the Unity editor, through the real shim on Mono, without Unity's own importing and compiling.

A time is that of the editor's main thread inside the package's code, from the hook's first instruction. It includes
Mono's JIT after each reload, the call into Python, and the second call that the generated output triggers.
The project is created in the temporary directory. Set TMPDIR to a RAM disk to exclude the time that a disk takes to
replace a file, which can exceed all the rest of a save.
"""

import json
import re
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import count, cycle
from pathlib import Path

from benchmarks.rows import TARGET_SIZE, Row
from bridge.projects.unity.project import UnityProject
from bridge.sharq.compiler import compile_component
from bridge.sharq.component import Component
from tests.support.sample_projects.sharq import write_project
from tests.support.unity_editor.host import Editor, create_project

_STYLE_START = re.compile(r"<style[^>]*>\n")
_ROOT_END = re.compile(r"</[\w:]+>\s*^</template>", re.MULTILINE)
_TIMESTAMP_STABLE_SECONDS = 2.5
# The shortest realistic interval between a reload and a save.
_SAVE_DELAY_SECONDS = 0.3
_SAVES_PER_FILE = 5
_MEGABYTE = 1_000_000


class _SourceEditor:
    """Edits the components that have styles, in turn. Each is saved several times, as a user would."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._numbers = count(1)
        texts = {path: path.read_text(encoding="utf-8") for path in sorted(editor.project.glob("Assets/**/*.sharq"))}
        self._sources = cycle(
            [each for each in texts.items() if _STYLE_START.search(each[1]) for _ in range(_SAVES_PER_FILE)]
        )

    def _create_marker(self) -> str:
        """Its length varies, because saves come faster than a file's time stamp changes."""
        number = next(self._numbers)
        return f"{number}{'x' * (number % 7)}"

    def save_style(self) -> float:
        rule = f".edit-{self._create_marker()} {{ width: 1px; }}\n"
        return self._measure_save(lambda text: _STYLE_START.sub(lambda tag: tag[0] + rule, text, count=1), ".uss")

    def save_template(self) -> float:
        label = f'<Label text="{self._create_marker()}" />'
        return self._measure_save(lambda text: _ROOT_END.sub(lambda tag: label + tag[0], text, count=1), ".cs")

    def _measure_save(self, edit: Callable[[str], str], output: str) -> float:
        editor = self._editor
        path, text = next(self._sources)
        editor.run_frames()
        editor.take_logs()
        path.write_text(edit(text), encoding="utf-8")
        editor.take_busy_seconds()
        imported = editor.call_method("ImportAsset", path.relative_to(editor.project).as_posix())
        seconds: float = editor.take_busy_seconds()
        errors = [log.text for log in editor.take_logs() if log.type in ("Error", "Exception")]
        if errors or output not in imported:
            raise RuntimeError(f"Saving {path} did not give a new {output} file: {errors}")
        return seconds


def _measure_reload(editor: Editor) -> float:
    editor.take_busy_seconds()
    editor.reload_domain()
    return float(editor.take_busy_seconds())


def _measure_save_after_reload(editor: Editor, save: Callable[[], float]) -> float:
    editor.reload_domain()
    editor.run_frames()
    time.sleep(_SAVE_DELAY_SECONDS)
    return save()


def _measure_in_memory_compile(project: Path) -> float:
    unity = UnityProject(project.as_posix())
    times = []
    for path in sorted(project.glob("Assets/**/*.sharq"))[:500]:
        text = path.read_text(encoding="utf-8")
        display_path, options, library = unity.get_compile_context(path)
        compile_component(Component(display_path, text, options), library)
        start = time.perf_counter()
        compile_component(Component(display_path, text, options), library)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def _measure_rows(project: Path, size: int, route: str, reloads: int, saves: int) -> Iterator[Row]:
    def create_time_row(case: str, seconds: Iterable[float], limit_in_y: float | None = None) -> Row:
        return Row(f"shim, {route}", case, size, statistics.median(seconds) * 1000, limit_in_y=limit_in_y)

    def create_memory_row(case: str, size_in_bytes: int, limit: float | None = None) -> Row:
        return Row(
            f"shim, {route}", case, size, size_in_bytes / _MEGABYTE, "MB", limit if size <= TARGET_SIZE else None
        )

    with Editor(project, route=route, batch=True) as editor:
        yield create_time_row("cold build in batch mode, with Python's start", [editor.take_busy_seconds()])
    # An import worker loads the same assemblies and assets, but never Python.
    with Editor(project, worker=True) as editor:
        memory_without_python = editor.measure_memory()
    # A file that has just been written is read again at each check, until its time stamp can be trusted.
    time.sleep(_TIMESTAMP_STABLE_SECONDS)
    with Editor(project, route=route, env={"EDITOR_HOST_WARM_UP": "1"}) as editor:
        if editor.get_route() != route or editor.compile_count != 1:
            raise RuntimeError(f"The output was stale, or another route was used: {editor.take_logs()}")
        yield create_time_row("main thread blocked at start-up", [editor.take_busy_seconds()], 0.03)
        yield create_memory_row("memory added to the editor", editor.measure_memory() - memory_without_python, 100)
        yield create_time_row("freshness check on a reload", [_measure_reload(editor) for _ in range(reloads)], 0.024)
        source_editor = _SourceEditor(editor)
        yield create_time_row(
            "first style save after a reload",
            [_measure_save_after_reload(editor, source_editor.save_style) for _ in range(reloads)],
            0.0064,
        )
        later_times = [source_editor.save_style() for _ in range(max(saves // 10, 20))]
        baseline_memory = editor.measure_memory()
        later_times += [source_editor.save_style() for _ in range(saves)]
        yield create_time_row("later style saves", later_times, 0.0011)
        yield create_memory_row(f"memory growth over {saves:,} saves", editor.measure_memory() - baseline_memory)
        yield create_time_row(
            "first template save after a reload",
            [_measure_save_after_reload(editor, source_editor.save_template) for _ in range(reloads)],
        )
    yield Row("compiler", "one file in memory, warm", size, _measure_in_memory_compile(project) * 1000)


def measure(count: int, seed: int, route: str = "embedded", reloads: int = 15, saves: int = 10_000) -> list[Row]:
    with tempfile.TemporaryDirectory() as directory:
        project = Path(directory, "Game")
        write_project(project, count, seed)
        create_project(project)
        # Roslyn's time is Unity's own, so this excludes the generated code from compilation.
        definition = {"name": "Skipped", "references": ["UiBridge.Sharq.Runtime"], "defineConstraints": ["NEVER"]}
        (project / "Assets/Skipped.asmdef").write_text(json.dumps(definition))
        return list(_measure_rows(project, count, route, reloads, saves if count == TARGET_SIZE else min(saves, 200)))


def measure_child(count: int, seed: int) -> list[Row]:
    return [row for row in measure(count, seed, "child", saves=200) if row.route != "compiler"]
