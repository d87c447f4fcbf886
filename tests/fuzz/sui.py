"""Fuzzes the `.sui` reader and all that follows it: python -m tests.fuzz.sui [SECONDS [SEED]]"""

import faulthandler
import json
import sys
import tempfile
import time
import traceback
from pathlib import Path
from random import Random

import tree_sitter
import tree_sitter_c_sharp

from bridge.diagnostics import has_errors
from bridge.schema.fields import Block
from bridge.sui.analysis.converters import BUILTINS
from bridge.sui.analysis.project import Library
from bridge.sui.compiler import compile_document
from bridge.sui.headers import get_header_owner
from bridge.sui.parse import model
from bridge.sui.parse.reader import read_document
from bridge.sui.render.page import PageInputs, render_page
from bridge.sui.results import FileKind
from tests.support.sui import engine_css, razor
from tests.support.sui.cases import SPECIAL_CHARACTERS
from tests.support.sui.compiling import PROJECTS

TIMEOUT_SECONDS = 60
SEEDS = [texts for name, texts in PROJECTS.items() if name not in ("anchors", "flex")]
KEYS = sorted({key for block in Block.__subclasses__() for key, *_ in block.fields} | {"$bind"})
WORDS = [*model.ELEMENT_TYPES, *(f"builtin.{each.name}" for each in BUILTINS.values())]
WORDS += [
    SPECIAL_CHARACTERS,
    "",
    " ",
    "\0",
    "\uffff",
    "ß",
    "İ",
    "٣",
    "²",
    "😀",
    "class",
    "_",
    "NaN",
    "1e999",
    "-0",
    "9" * 5000,
]
WORDS += ["List<int>", "List<List<string>>", "Enum:A.B", "int?", "A[]", "Color", "Vector3", "1, x", "user.A.B", "root"]
WORDS += ["#12", "rgba(1,2,3,.5)", "url(", "a//b", "*/", "/*", ":/*", "a/", "\\", "'", "Stretch", "TwoWay", "Manual"]
VALUES = [
    None,
    True,
    False,
    0,
    -1,
    1,
    0.5,
    -0.0,
    1e-9,
    1e30,
    1e308,
    -1e308,
    2**31,
    2**63,
    2**64,
    [],
    {},
    [None],
    [[]],
    [{}],
]
FRAGMENTS = [*'{}[]",:\\/*\n\r\t\0\ufeff\ud800', "//", "/*", "*/", "\\u", "\\ud800", "null", "1e999", "[" * 1020]
CSHARP = tree_sitter.Parser(tree_sitter.Language(tree_sitter_c_sharp.language()))


def list_locations(value):
    """Every container and key in the JSON."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from list_locations(value[key])


def mutate_values(random, text):
    data = json.loads(text)
    locations = list(list_locations(data))
    for _ in range(random.choice((1, 1, 2, 4, 12))):
        container, key = random.choice(locations)
        same_key_values = [
            each[name] for each, name in random.sample(locations, min(len(locations), 200)) if name == key
        ]
        other, other_key = random.choice(locations)
        value = random.choice([random.choice(WORDS), random.choice(VALUES), other[other_key], *same_key_values[:3]])
        if isinstance(container, dict) and random.random() < 0.25:
            key = random.choice([*KEYS, random.choice(WORDS)[:50], key.upper()])
        container[key] = json.loads(json.dumps(value))
    return json.dumps(data, ensure_ascii=random.random() < 0.5, indent=random.choice((None, 1)))


def mutate_text(random, text):
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(text) + 1)
        text = text[:start] + random.choice(["", *FRAGMENTS]) + text[start + random.choice((0, 0, 1, 9, len(text))) :]
    return text


def check_documents(texts, preview=False):
    """Fails unless each document gives a located error, or files that are well formed. Returns how many compiled."""
    documents = [read_document(f"{n}.sui", text, preview) for n, text in enumerate(texts)]
    library = Library(each.interface for each in documents if each.interface)
    results = [compile_document(each, library) for each in documents]
    for document, compiled in zip(documents, results, strict=True):
        assert bool(compiled.files) != has_errors(compiled.diagnostics)
        lines = document.source.text.split("\n")
        assert all(0 < each.column <= len(lines[each.line - 1]) + 1 for each in compiled.diagnostics)
        for file in compiled.files:
            assert get_header_owner(file.text) == compiled.interface.id
            if file.kind == FileKind.SCSS:
                engine_css.parse_sheet(file.text)
            elif file.kind == FileKind.RAZOR:
                razor.parse_markup(file.text)
            else:
                assert not CSHARP.parse(file.text.encode()).root_node.has_error
    if all(each.files for each in results):
        inputs = PageInputs(library, {each.source.path: each for each in documents}, lambda path: None, {})
        render_page(documents[-1], inputs, {}, [])
    return sum(bool(each.files) for each in results)


def make_case(random):
    texts = list(random.choice(SEEDS))
    index = random.randrange(len(texts))
    texts[index] = (mutate_text if random.random() < 0.25 else mutate_values)(random, texts[index])
    return texts, random.random() < 0.2


def main(seconds=600, seed=None):
    seed = int(seed or time.time())
    random, deadline = Random(seed), time.monotonic() + float(seconds)
    runs, valid, failures = 0, 0, set()
    while time.monotonic() < deadline:
        texts, preview = make_case(random)
        faulthandler.dump_traceback_later(TIMEOUT_SECONDS, exit=True)
        runs += 1
        try:
            valid += check_documents(texts, preview) == len(texts)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (key := (type(error), frame.filename, frame.lineno)) not in failures:
                failures.add(key)
                path = Path(tempfile.gettempdir()) / f"sui-failure-{seed}-{runs}.json"
                path.write_text(json.dumps([texts, preview]))
                print(f"{path}: {frame.filename}:{frame.lineno}: {error!r:.300}", flush=True)
    print(f"Seed {seed}: {runs:,} inputs, {valid:,} of them valid, {len(failures)} failures")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
