import re
from pathlib import Path

import pytest
from tinycss2.color4 import parse_color

from tests.sharq.styles.support import compile_block, get_diagnostics

REPOSITORY = Path(__file__).parents[3]
CORPUS = REPOSITORY.parent / "shared" / "corpus" / "sharq"
SHEET_DIRECTORY = REPOSITORY / "unity-package" / "Runtime" / "Resources" / "SusRuntime"
SHEETS = {
    name: (SHEET_DIRECTORY / f"{name}.uss").read_text("utf-8") for name in ("design-tokens", "_theme", "_font", "_icon")
}
MANUAL = (REPOSITORY / "docs" / "styles.md").read_text("utf-8")
SIZES, DARK, LIGHT = [
    dict(re.findall(r"(--sus-[\w-]+): ([^;]+);", rule)) for rule in SHEETS["design-tokens"].split("}")[:3]
]


def find_variable_references(text):
    return set(re.findall(r"var\((--sus-[\w-]+)", text))


def compute_luminance(color):
    linear = [
        channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
        for channel in parse_color(color).coordinates
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("name", SHEETS)
def test_a_base_sheet_is_plain_valid_uss(name):
    styles, diagnostics = compile_block(SHEETS[name])
    assert diagnostics == []
    assert styles.sheets[".g.uss"].text == SHEETS[name]


@pytest.mark.parametrize("palette", [DARK, LIGHT])
def test_each_variable_is_valid_for_the_properties_that_use_it(palette):
    for text in SHEETS.values():
        assert get_diagnostics(re.sub(r"var\((.*?)\)", lambda match: (SIZES | palette)[match[1]], text)) == []


@pytest.mark.parametrize("palette", [DARK, LIGHT])
def test_text_has_sufficient_contrast_with_its_backgrounds(palette):
    foregrounds = ("text-primary", "text-secondary", "primary", "success", "warning", "danger")
    pairs = [
        (foreground, f"bg-{background}") for foreground in foregrounds for background in ("page", "surface", "raised")
    ]
    pairs += [("text-on-primary", background) for background in ("primary", "primary-hover", "primary-active")]
    for pair in pairs:
        darker, lighter = sorted(compute_luminance(palette[f"--sus-{name}"]) for name in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


@pytest.mark.parametrize("directory", [REPOSITORY / "examples", CORPUS], ids=["examples", "corpus"])
def test_the_variables_that_components_use_are_defined(directory):
    if not directory.exists():
        pytest.skip(f"{directory} does not exist")
    used_variables = find_variable_references("".join(path.read_text("utf-8") for path in directory.rglob("*.sharq")))
    assert used_variables <= set(SIZES | DARK)


@pytest.mark.parametrize("preset", ["fade", "slide", "scale"])
def test_a_preset_has_every_phase(preset):
    for phase in ("enter-from", "enter-active", "leave-active", "leave-to"):
        assert f".sus-transition--{preset}.sus-transition-{phase}" in SHEETS["_theme"]


def test_the_manual_lists_the_variables_of_both_palettes():
    rows = re.findall(r"^\| `(--sus-[\w-]*)` \| (.*) \|$", MANUAL, re.MULTILINE)
    documented_variables = {prefix + suffix.strip("`") for prefix, suffixes in rows for suffix in suffixes.split()}
    assert documented_variables == set(SIZES | DARK) == set(SIZES | LIGHT)


@pytest.mark.parametrize("example", re.findall(r"```css\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_compile(example):
    assert get_diagnostics(example) == []
