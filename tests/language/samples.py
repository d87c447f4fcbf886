"""Two values of each type that an attribute can have, as C#."""

from typing import NamedTuple

from tests.support.unity.declarations import TOOLKIT


class Sample(NamedTuple):
    text: str | None
    """The UXML literal of `first`, or None if the type has no literal syntax."""
    first: str
    second: str


def _make_compound_sample(type_name, count):
    numbers = [", ".join(str(start + step) for step in range(count)) for start in (1, 2)]
    return Sample(numbers[0], *(f"new {type_name}({values})" for values in numbers))


SAMPLES = {
    "string": Sample("one", '"one"', '"two"'),
    "object": Sample(None, '"one"', '"two"'),
    "bool": Sample("true", "true", "false"),
    "char": Sample("#", "'#'", "'?'"),
    "float": Sample("2.5", "2.5f", "3f"),
    "double": Sample("2.5", "2.5", "3.0"),
    **{type_name: Sample("2", f"({type_name})2", f"({type_name})3") for type_name in ("int", "uint", "long", "ulong")},
    **{
        type_name: _make_compound_sample(type_name, int(type_name[6]))
        for type_name in ("Vector2", "Vector3", "Vector4", "Vector2Int", "Vector3Int")
    },
    **{type_name: _make_compound_sample(type_name, 4) for type_name in ("Rect", "RectInt")},
    "BoundsInt": _make_compound_sample("BoundsInt", 6),
    "Bounds": Sample("0,0,0,2,2,2", "new Bounds(Vector3.zero, Vector3.one * 2)", "new Bounds(Vector3.one, default)"),
    "Color": Sample("#ff0000", "Color.red", "Color.blue"),
    "Hash128": Sample("ab", 'Hash128.Parse("ab")', 'Hash128.Parse("cd")'),
    "Enum": Sample(None, "DayOfWeek.Monday", "DayOfWeek.Friday"),
    "Type": Sample("System.String", "typeof(string)", "typeof(int)"),
    "PropertyPath": Sample("a.b", 'new PropertyPath("a.b")', 'new PropertyPath("c")'),
    "ToggleButtonGroupState": Sample("10", "new ToggleButtonGroupState(1, 2)", "new ToggleButtonGroupState(2, 2)"),
    "Background": Sample("Icon", 'Background.FromTexture2D(Resources.Load<Texture2D>("Icon"))', "default(Background)"),
    "VisualTreeAsset": Sample("Row", 'Resources.Load<VisualTreeAsset>("Row")', "default(VisualTreeAsset)"),
    **dict.fromkeys(
        ["List<string>", "IEnumerable<string>"],
        Sample("a,b,c,d", 'new List<string> { "a", "b", "c", "d" }', 'new List<string> { "e" }'),
    ),
}
for _name, _enum in TOOLKIT["enums"].items():
    _qualified_name = ".".join(filter(None, [_enum.get("nestedIn"), _name]))
    SAMPLES[_name] = Sample(_enum["members"][1], *(f"{_qualified_name}.{_enum['members'][index]}" for index in (1, 0)))
