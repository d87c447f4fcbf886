"""Generate a Unity-style project of varied, valid .sharq components.

Writes DIR/Assets/sus.config.json and COUNT components under DIR/Assets/SusUI/.
Each component is 1-8 KB (median about 3 KB) and has 5-60 elements. Whatever a
template names is declared in its script with a fitting type.

The same seed gives the same bytes, and a smaller project is a prefix of a
larger one: the first 200 of 1,000 components are the 200-component project.
"""

# The components stay inside what the sus-core compiler turns into valid C#:
#   - one <style> section per file, and scoped rules select the root only;
#   - no quoted strings in the conditions of a v-if / v-else chain;
#   - :text is always a string, and inside v-for a string member of the item;
#   - no "<" or ">" in a :class condition;
#   - no string in [CreateProperty(default:...)];
#   - slot names are identifiers, each used once per component.

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from tests.support.sample_projects.component import Component, Interface
from tests.support.sample_projects.pieces import PIECES, create_header
from tests.support.sample_projects.vocabulary import AREAS, KINDS, QUALIFIERS, RandomSource

MIN_BYTES, MAX_BYTES = 1024, 8000
MIN_ELEMENTS, MAX_ELEMENTS = 5, 60
# Sizes to aim for, at evenly spaced quantiles.
SIZE_QUANTILES = (900, 1450, 1800, 2100, 2400, 2680, 3050, 3550, 4300, 5500, 7700)

CONFIG = {
    "SharqDirectory": "Assets/SusUI",
    "GeneratedDirectory": "Assets/SusUI/Generated",
    "ResourcesDirectory": "Assets/SusUI/Generated/Resources/SusRuntime",
    "EnableValidation": True,
    "StrictVForKey": True,
    "LogGeneratedFiles": True,
}


def choose_target_size(rng: RandomSource) -> int:
    step = rng.choose_integer(0, len(SIZE_QUANTILES) - 2)
    return rng.choose_integer(SIZE_QUANTILES[step], SIZE_QUANTILES[step + 1])


def build_component(rng: RandomSource, name: str, library: Sequence[Interface]) -> Component:
    """Grow a component to a random size, starting over if it ends outside the limits."""
    target = choose_target_size(rng)
    while True:
        component = Component(rng, name, library)
        children = component.root.children
        if rng.is_chosen(0.7):
            children.append(create_header(component))
        while (size := len(component.render_source().encode())) < target:
            piece = rng.choose_one(PIECES)
            children.append(piece(component))
            if rng.is_chosen(0.12):
                children[-1].comment = piece.__name__.replace("_", " ").capitalize()
        fits = MIN_BYTES <= size <= MAX_BYTES and MIN_ELEMENTS <= component.root.count_elements() <= MAX_ELEMENTS
        if fits and component.fields:
            return component


def generate_components(count: int, seed: int) -> Iterator[tuple[Path, str]]:
    """Yield each component's path, relative to the source folder, and its text."""
    names: set[str] = set()
    library: list[Interface] = []
    for index in range(count):
        rng = RandomSource(f"{seed}:{index}")
        area, directory = rng.choose_one(list(AREAS)), rng.choose_one(list(KINDS))
        subject, kind = rng.choose_one(AREAS[area].split()), rng.choose_one(KINDS[directory].split())
        name = subject + kind
        if name in names:
            name = subject + rng.choose_one(QUALIFIERS) + kind
        if name in names:
            name += str(index)
        names.add(name)
        component = build_component(rng, name, library)
        if component.interface.props and not component.has_child_components:
            library.append(component.interface)
        yield Path(area, directory, f"{name}.sharq"), component.render_source()


def write_project(directory: Path, count: int, seed: int = 0) -> list[Path]:
    """Write a project into `folder`, which must hold no Assets folder yet. Returns the sources."""
    assets = directory / "Assets"
    assets.mkdir(parents=True)
    (assets / "sus.config.json").write_bytes(json.dumps(CONFIG, indent=2).encode() + b"\n")
    sources = []
    for relative, text in generate_components(count, seed):
        path = assets / "SusUI" / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        sources.append(path)
    return sources


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dir", metavar="DIR", type=Path, help="project folder; must not hold an Assets folder yet")
    parser.add_argument("count", metavar="COUNT", type=int, help="number of components")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="picks the project (default: 0)")
    args = parser.parse_args()
    if args.count < 1:
        parser.error("COUNT must be at least 1")
    try:
        write_project(args.dir, args.count, args.seed)
    except OSError as error:
        parser.error(f"cannot create {error.filename}: {error.strerror}")
    print(f"Wrote {args.count} components to {args.dir}")


if __name__ == "__main__":
    main()
