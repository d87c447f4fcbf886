"""`bridge.host.handle` and its watcher, called as an editor calls them."""

import json
import random
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.rows import Row
from bridge.host import handle
from tests.support.sample_projects import sharq, sui

_SAVE_COUNT = 40
# For each kind of save: a pattern to find, its replacement, and the kind of file that must then be written.
_EDITS = {
    "style": ("</style>", ".extra {{ width: {0}px; }}\n</style>", ".uss"),
    "template": (r"</ui:VisualElement>\n</template>", r'<Label text="{0}"/>\g<0>', ".cs"),
    "script": ("</script>", "int Extra{0}() => 1;\n</script>", ".cs"),
    "document": (r'"Width": [\d.]+(?=(?:(?!"Width").)*\Z)', '"Width": {0}', ".scss"),
}


class _SimulatedEditor:
    """Sends an editor's requests. Raises if a reply lists other output than the measured case expects."""

    def __init__(self, root: Path, sources: list[Path], seed: int) -> None:
        self.root = root
        self.random = random.Random(seed)
        self.sources = [path for path in sources if path.suffix == ".sui" or b"</style>" in path.read_bytes()]

    def measure_request(self, op: str, expected_suffix: str | None, **fields: object) -> float:
        request = json.dumps({"op": op, "project": str(self.root), **fields})
        start = time.perf_counter()
        reply = handle(request)
        elapsed = time.perf_counter() - start
        self._check_reply(json.loads(reply), expected_suffix)
        return elapsed * 1000

    def _check_reply(self, reply: dict[str, Any], expected_suffix: str | None) -> None:
        kinds = {Path(path).suffix for path in reply["written"]}
        if (
            not reply["ok"]
            or (expected_suffix not in kinds if expected_suffix else kinds)
            or (expected_suffix == ".uss" and ".cs" in kinds)
        ):
            raise RuntimeError(f"expected to write {expected_suffix}, but the reply was {reply}")

    def _edit_source(self, kind: str) -> str:
        path = self.random.choice(self.sources)
        pattern, replacement, _ = _EDITS[kind]
        text = path.read_text(encoding="utf-8")
        replacement = replacement.format(self.random.randrange(10**6))
        path.write_text(re.sub(pattern, replacement, text, count=1, flags=re.DOTALL), encoding="utf-8")
        return path.relative_to(self.root).as_posix()

    def measure_save(self, kind: str) -> float:
        return self.measure_request("changed", _EDITS[kind][2], paths=[self._edit_source(kind)])

    def measure_watched_save(self, kind: str) -> float:
        self._edit_source(kind)
        request = json.dumps({"op": "poll", "project": str(self.root)})
        start = time.perf_counter()
        # An earlier save's own writes can be reported first, and cause no output.
        while not (reply := json.loads(handle(request)))["written"]:
            if time.perf_counter() - start > 10:
                raise TimeoutError("the watcher missed a save")
            time.sleep(0.002)
        elapsed = time.perf_counter() - start
        self._check_reply(reply, _EDITS[kind][2])
        return elapsed * 1000


@contextmanager
def _open_editor(
    write_project: Callable[[Path, int, int], list[Path]], count: int, seed: int
) -> Iterator[_SimulatedEditor]:
    with TemporaryDirectory() as directory:
        root = Path(directory, "Game")
        try:
            yield _SimulatedEditor(root, write_project(root, count, seed), seed)
        finally:
            handle('{"op": "close"}')


def _measure_rows(editor: _SimulatedEditor, count: int, label: str, kinds: tuple[str, ...]) -> Iterator[Row]:
    def create_row(route: str, case: str, action: Callable[[], float], repeats: int = _SAVE_COUNT) -> Row:
        return Row(route + label, case, count, median(action() for _ in range(repeats)))

    editor.measure_request("hello", None)
    yield create_row("handle", "cold build, one core", lambda: editor.measure_request("refresh", ".cs"), 1)
    yield create_row("handle", "freshness check", lambda: editor.measure_request("refresh", None), 21)
    for kind in kinds:
        yield Row(
            "handle" + label, f"{kind} save", count, median(editor.measure_save(kind) for _ in range(_SAVE_COUNT))
        )
    editor.measure_request("refresh", None, watch=True)
    yield create_row("watcher", "save on disk to output written", lambda: editor.measure_watched_save(kinds[0]), 21)


def measure(count: int, seed: int) -> Iterator[Row]:
    with _open_editor(sharq.write_project, count, seed) as editor:
        yield from _measure_rows(editor, count, "", ("style", "template", "script"))


def measure_sui(count: int, seed: int) -> Iterator[Row]:
    with _open_editor(sui.write_project, count, seed) as editor:
        yield from _measure_rows(editor, count, ", .sui", ("document",))
