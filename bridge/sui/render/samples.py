"""Reads the sample values of `uibridge render --set`."""

from collections.abc import Iterable, Sequence
from typing import Any

import orjson

from bridge.diagnostics import find_closest
from bridge.sui import css_values
from bridge.sui.analysis import csharp
from bridge.sui.parse.model import Variable
from bridge.sui.render.dotnet_text import UnknownValue
from bridge.sui.render.evaluation import read_value


class SampleError(Exception):
    """An assignment that does not match the document's variables."""


def parse_samples(assignments: Iterable[str], variables: Sequence[Variable]) -> dict[str, Any]:
    """Return, by variable id, the value of each `NAME=VALUE` in `assignments`."""
    by_name = {each.name.lower(): each for each in variables} | {each.name: each for each in variables}
    samples = {}
    for assignment in assignments:
        name, separator, text = assignment.partition("=")
        if not separator:
            raise SampleError(f"--set {assignment}: expected NAME=VALUE")
        variable = by_name.get(name) or by_name.get(name.strip().lower())
        if variable is None:
            names = [each.name for each in variables]
            suggestion = find_closest(name, names)
            hint = f"Did you mean '{suggestion}'?" if suggestion else f"It has: {', '.join(names) or 'none'}"
            raise SampleError(f"--set {assignment}: the document has no variable '{name}'. {hint}")
        try:
            samples[variable.id] = _parse_value(text, csharp.parse_type(variable.type) or csharp.UNKNOWN)
        except (UnknownValue, orjson.JSONDecodeError) as error:
            raise SampleError(f"--set {assignment}: the page cannot show '{text}' as a {variable.type}") from error
    return samples


def _parse_value(text: str, type_name: str) -> Any:
    if csharp.get_item_type(type_name):
        is_json = text.lstrip().startswith("[")
        return read_value(
            orjson.loads(text) if is_json else [item.strip() for item in text.split(",") if text], type_name
        )
    if type_name == csharp.COLOR and css_values.normalize_color(text) is None:
        raise UnknownValue
    return read_value(text, type_name)
