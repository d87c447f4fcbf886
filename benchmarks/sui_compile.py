"""Times the `.sui` compiler in memory against the standard library's `json.loads` of the same text."""

import json
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import process_time_ns

from benchmarks.rows import Row
from bridge.sui.compiler import compile_text
from tests.support.sample_projects.sui import generate_documents

TARGET_RATIO = 5
DESIGNER_SAMPLE = Path(__file__).resolve().parents[2] / "shared/corpus/sui/settings_full.sui"


def measure_compile(rounds: int = 300) -> list[Row]:
    """Measure a generated document, and the designer's `settings_full.sui` if it exists."""
    documents = {DESIGNER_SAMPLE.name: DESIGNER_SAMPLE.read_text("utf-8")} if DESIGNER_SAMPLE.exists() else {}
    documents["a generated document"] = next(generate_documents(1))[1]
    return [_measure_document(name, text, rounds) for name, text in documents.items()]


def _measure_document(name: str, text: str, rounds: int) -> Row:
    compiled = compile_text(name, text)
    if not compiled.files:
        raise ValueError(f"{name} does not compile: {compiled.diagnostics[0]}")
    # Interleaved, so that a change in the machine's load affects both.
    pairs = [
        (_measure_cpu_ms(lambda: compile_text(name, text)), _measure_cpu_ms(lambda: json.loads(text)))
        for _ in range(rounds)
    ]
    compile_ms, json_ms = (median(times) for times in zip(*pairs, strict=True))
    return Row(
        "compiler, .sui", f"{name} in memory, over json.loads", 1, compile_ms / json_ms, "times", limit=TARGET_RATIO
    )


def _measure_cpu_ms(work: Callable[[], object]) -> float:
    start = process_time_ns()
    work()
    return (process_time_ns() - start) / 1e6
