"""Compiles documents in memory, and finds those on disk."""

from pathlib import Path

from bridge.sui.analysis.project import Library
from bridge.sui.compiler import compile_document
from bridge.sui.parse.reader import read_document
from tests.support.sui.cases import CASES, DOO_CASE
from tests.support.sui.documents import make_document

REPO = Path(__file__).resolve().parents[3]
EXAMPLES = REPO / "examples/sbox/Assets/ui"
CORPUS = REPO.parent / "shared/corpus/sui"

PROJECTS = CASES | {"doo": DOO_CASE, "examples": [path.read_text("utf-8") for path in sorted(EXAMPLES.glob("*.sui"))]}
PROJECTS |= {f"corpus-{path.stem}": [path.read_text("utf-8")] for path in sorted(CORPUS.glob("*.sui"))}


def compile_all(texts, preview=False):
    documents = [read_document(f"{number}.sui", text, preview) for number, text in enumerate(texts)]
    library = Library(each.interface for each in documents if each.interface)
    return [compile_document(each, library) for each in documents]


def compile_one(*elements, **keys):
    return compile_all([make_document("hud", *elements, **keys)])[0]


def get_codes(compiled):
    return [diagnostic.code for diagnostic in compiled.diagnostics]


def get_output_text(compiled, suffix):
    assert compiled.files, [str(diagnostic) for diagnostic in compiled.diagnostics]
    return next(file.text for file in compiled.files if file.name.endswith(suffix))
