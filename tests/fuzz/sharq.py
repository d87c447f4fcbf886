"""Fuzzes the `.sharq` compiler: python -m tests.fuzz.sharq {sections,template,script} SECONDS [SEED]"""

import faulthandler
import random
import re
import sys
import time
from pathlib import Path

from tests.sharq.markup_cases import INVALID_MARKUP, VALID_MARKUP
from tests.sharq.support import METER, Library, compile_text, create_component, strip_markers, wrap_in_template
from tests.support.sample_projects.sharq import generate_components

REPO = Path(__file__).resolve().parents[2]
TOKENS = [
    *"<>/\"'={}[]()|&$@:#.,;!?\\`\n\t \0é😀\u2028\ufeff",
    *("<template>", "</template>", "<script>", "</script>", "<style scoped>", "</style>", "<!--", "-->", "{{", "}}"),
    *(" v-if=", " v-else", " v-for=", " v-model=", " :key=", " #row=", " v-slot", " :class=", " :style=", " ref="),
    *(
        "<slot",
        "<Meter",
        "/>",
        "</",
        "&#0;",
        "&#xD800;",
        "=>",
        "$event",
        "$emit(",
        "Emit(",
        "[CreateProperty]",
        "$using ",
    ),
]
HANG_THRESHOLD_SECONDS = 5


def load_seed_texts():
    texts = [text for _, text in generate_components(30, 0)]
    texts += [path.read_text(encoding="utf-8") for path in sorted((REPO / "examples").rglob("*.sharq"))]
    return texts + [
        strip_markers(wrap_in_template(markup))[0] for markup in [*(case[0] for case in INVALID_MARKUP), *VALID_MARKUP]
    ]


def mutate_text(rng, text, seed_texts):
    for _ in range(rng.randint(1, 4)):
        start = rng.randint(0, len(text))
        end = min(len(text), start + rng.choice((0, 0, 1, 2, 8, 60)))
        match rng.randrange(12):
            case 0:
                replacement = (text[start:end] + rng.choice(TOKENS)) * rng.choice((2, 30, 400))
            case 1 | 2:
                replacement = rng.choice(re.findall(r"""\s[\w:@#.-]+="[^"]*"|$""", rng.choice(seed_texts)))
                start = end = next((match.start() for match in re.compile("/?>").finditer(text, start)), start)
            case 3:
                other = rng.choice(seed_texts)
                replacement = other[(other_start := rng.randint(0, len(other))) : other_start + 40]
            case 4 | 5:
                replacement = ""
            case _:
                replacement = rng.choice(TOKENS)
        text = text[:start] + replacement + text[end:]
    return text


def generate_inputs(target, seed):
    """Yield mutated sources. `target` "sections" mutates the whole file; any other mutates only that section."""
    rng, texts = random.Random(seed), load_seed_texts()
    while True:
        text = rng.choice(texts)
        if target == "sections":
            yield mutate_text(rng, text, texts)
        else:
            start, end = text.find(f"<{target}>") + len(target) + 2, text.rfind(f"</{target}>")
            yield text[:start] + mutate_text(rng, text[start:end], texts) + text[end:]


def check_invariants(text, library):
    compiled = compile_text(text, library=library)
    assert create_component(text).interface["name"] == "Case"
    assert compiled.code or compiled.diagnostics
    (compiled.code or "").encode()
    for diagnostic in compiled.diagnostics:
        assert (1, 1) <= diagnostic[1:3] <= diagnostic[3:5] and diagnostic.end_line <= text.count("\n") + 1


def main(target, seconds, seed="0"):
    library, deadline = Library(Meter=METER), time.process_time() + float(seconds)
    for count, text in enumerate(generate_inputs(target, seed)):
        start_time = time.process_time()
        if start_time > deadline:
            print(f"{count} inputs, no failure")
            return
        faulthandler.dump_traceback_later(300, exit=True)
        try:
            check_invariants(text, library)
            assert time.process_time() - start_time < HANG_THRESHOLD_SECONDS
        except Exception:
            print(f"Input {count}: {text!r}")
            raise


if __name__ == "__main__":
    main(*sys.argv[1:])
