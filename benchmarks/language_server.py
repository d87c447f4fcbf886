"""Times the language server as an editor sees it: from sending a keystroke or a request to having the answer.

A line of markup, of script and of style is typed, a character at a time, into components picked at random from a
project that was never built. Completion is asked for after every keystroke.
"""

import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.rows import Row
from tests.lsp.client import CURSOR, Client
from tests.support.sample_projects import sharq, sui

_FILES = 12
_LIMIT = 10


def _generate_keystrokes(text: str, other_component: str) -> Iterator[tuple[bool, str]]:
    """Each state of the text, and whether a tag's name is being typed, which concerns every component."""
    root_end = text.rindex("</", 0, text.rindex("</template>"))
    markup = f'<{other_component} class="wide" :tooltip="Hint" @click.stop="Close" />'
    lines = [
        (root_end, markup),
        (text.rfind("</script>"), "void Close() { Hint = null; }"),
        (text.rfind("</style>"), ".wide { color: orange; }"),
    ]
    for offset, line in lines:
        for length in range(1, len(line) + 1) if offset >= 0 else ():
            is_tag = line is markup and length <= len(other_component) + 1
            yield is_tag, f"{text[:offset]}{line[:length]}{CURSOR}\n{text[offset:]}"


def measure_sharq(count: int, seed: int) -> Iterator[Row]:
    rng = random.Random(seed)
    seconds: dict[str, list[float]] = {}

    def record_sample(name: str, start: float, *, is_tag: bool = False) -> None:
        elapsed = time.perf_counter() - start
        for each in (name, f"{name}, in a tag's name")[: 1 + is_tag]:
            seconds.setdefault(each, []).append(elapsed)

    with tempfile.TemporaryDirectory() as directory:
        sources = sharq.write_project(Path(directory), count, seed)
        start = time.perf_counter()
        with Client() as client:
            # Projects of one seed start alike, so each size is timed on the same files.
            for path in rng.choices(sources[:1000], k=_FILES):
                buffer = client.open_document(path)
                buffer.wait_for_diagnostics()
                if not seconds:
                    record_sample("start to first diagnostics", start)
                for is_tag, text in _generate_keystrokes(buffer.text, rng.choice(sources[:1000]).stem):
                    start = time.perf_counter()
                    buffer.change_text(text).wait_for_diagnostics()
                    record_sample("diagnostics after a keystroke", start, is_tag=is_tag)
                    start = time.perf_counter()
                    # Empty answers are quick, and would flatter the median.
                    if buffer.request_completions():
                        record_sample("completion", start, is_tag=is_tag)
                buffer.close_document()
    for case, samples in sorted(seconds.items()):
        limit = None if case.startswith("start") else _LIMIT
        yield Row("language server", case, count, statistics.median(samples) * 1000, limit=limit)


def measure_sui(count: int, seed: int) -> Iterator[Row]:
    seconds = []
    with tempfile.TemporaryDirectory() as directory, Client() as client:
        for path in random.Random(seed).choices(sui.write_project(Path(directory), count, seed), k=_FILES):
            buffer = client.open_document(path)
            buffer.wait_for_diagnostics()
            for _ in range(10):
                text = buffer.text.replace('"Name": "', '"Name": "x', 1)
                start = time.perf_counter()
                buffer.change_text(text).wait_for_diagnostics()
                seconds.append(time.perf_counter() - start)
            buffer.close_document()
    yield Row("language server, .sui", "diagnostics after a keystroke", count, statistics.median(seconds) * 1000)
