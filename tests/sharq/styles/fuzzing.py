"""Fuzzes with random, mostly invalid USS. For a longer run: `python -m tests.sharq.styles.fuzzing SECONDS`."""

import random
import sys
import time

import tinycss2

from bridge.diagnostics import Reporter, Source, Span, has_errors
from bridge.sharq.styles import compile_inline_rule
from tests.sharq.styles.support import SOURCE_PATH, compile_block

SELECTORS = [".a", "Label", "#b:hover", "* > .c", ".d, .e", ":root", ".f :deep(.g)", ":global(.h) .i", ".é"]
NESTED_PRELUDES = ["&:focus", "&.on", "> .j", ".k &", ".l, .m", "@media (min-width: 9px)"]
DECLARATIONS = [
    "top: 0",
    "color: rgba(1, 2, 3, 0.5)",
    "margin: 1px -2% auto",
    "width: rung(icon, sm)",
    "--v: 'a;}'",
    "--p: a/b.c",
    "color: var(--v, #fff)",
    "background-image: url(a.png)",
    'cursor: url("../b c.png") 1 2',
    "-unity-font: resource('f')",
    "filter: blur(2px) filter('f.asset' 1)",
    "transition: top 1s ease, left 2ms",
    "aspect-ratio: 4 / 3",
    "left: calc(1px + 2em * 3)",
]
AT_RULES = ["@import 'a.uss';", "@import url(b.uss);", "@variants v as 'x' { a 'b' { top: 0 } c {} }"]
MUTATION_TOKENS = [
    *"{}()[];:,.&>+~*/\\\"'#@!%-_ \n\t\r\f\0e1É😀",
    "/*",
    "*/",
    "/* c */",
    "//",
    "url(",
    "var(",
    "em",
    "U+1",
    "-->",
]


def generate_rule(rng, selectors, depth=0):
    parts = [f"{each};" for each in rng.sample(DECLARATIONS, rng.randint(0, 2))]
    if depth < 3 and rng.random() < 0.3:
        parts.append(generate_rule(rng, NESTED_PRELUDES, depth + 1))
    return f"{rng.choice(selectors)} {{ {rng.choice(' \n').join(parts)} }}"


def generate_block(seed):
    rng = random.Random(seed)
    rules = [generate_rule(rng, SELECTORS) for _ in range(rng.randint(1, 2))]
    text = "\n".join(rng.sample(AT_RULES, rng.randint(0, 1)) + rules)
    for _ in range(rng.choice((0, 1, 1, 1, 2, 5))):
        offset = rng.randrange(len(text) + 1)
        text = text[:offset] + rng.choice([*MUTATION_TOKENS, "", "", ""]) + text[offset + rng.choice((0, 0, 1, 4)) :]
    return text


def check_seed(seed):
    """Compile the block for `seed`, and assert invariants. Return its sheets, or [] if it has errors."""
    text = generate_block(seed)
    compile_inline_rule(".a", text.partition("{")[2], Span(0, len(text)), Reporter(Source(SOURCE_PATH, text)))
    styles, diagnostics = compile_block(text, scoped=seed % 2 == 0)
    line_count = text.count("\n") + 1
    assert all(1 <= each.line <= each.end_line <= line_count for each in diagnostics), text
    if has_errors(diagnostics):
        return []
    for uss, rows in styles.sheets.values():
        assert all(row["src"] <= line_count and row["uss"] <= uss.count("\n") for row in rows), text
        for rule in tinycss2.parse_stylesheet(uss, skip_comments=True, skip_whitespace=True):
            assert rule.type in ("qualified-rule", "at-rule"), text
            if rule.type == "qualified-rule":
                contents = tinycss2.parse_blocks_contents(rule.content, skip_comments=True, skip_whitespace=True)
                assert all(each.type == "declaration" for each in contents), text
        assert not has_errors(compile_block(uss)[1]), text
    return [each.text for each in styles.sheets.values()]


if __name__ == "__main__":
    first_seed = seed = random.randrange(1 << 40)
    while time.process_time() < float(sys.argv[1]):
        check_seed(seed := seed + 1)
    print(f"{seed - first_seed} inputs from seed {first_seed}")
