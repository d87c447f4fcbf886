"""What each converter must give, and a document that shows every case. The first argument comes from a variable."""

from tests.support.sbox.scenario_documents import OUTPUT
from tests.support.sui.documents import CHAIN, make_binding, make_document, make_element, make_step, make_variable


class Color(str):
    """Expected results are written as the engine's `Color.Hex` prints them."""


class Long(int):
    pass


class Double(float):
    pass


ORANGE = Color("#ff800080")
LETTERS, NO_LETTERS = ["a", "b", "c"], []
_TYPES = {float: "float", int: "int", Long: "long", bool: "bool", str: "string", Color: "Color", list: "List<string>"}
_TYPES[Double] = "double"
# These give a collection, which a second step makes visible.
_JOIN_STEPS = {
    "Split": make_step("user.Scenarios.Converters.Join"),
    "Slice": make_step("user.Scenarios.Converters.Join"),
}

# A row is the arguments, then the result.
VALUES = {
    "Add": [(1.5, 2, "3.5")],
    "Subtract": [(1.5, 2, "-0.5")],
    "Multiply": [(1.5, 3, "4.5")],
    "Divide": [(7.0, 2, "3.5"), (7.0, 0, "0")],
    "Modulo": [(7.5, 2, "1.5"), (7.0, 0, "0")],
    "Min": [(3.0, 2, "2"), (1.0, 2, "1")],
    "Max": [(3.0, 2, "3"), (1.0, 2, "2")],
    "Power": [(2.0, 5, "32")],
    "Absolute": [(-2.5, "2.5")],
    "Negate": [(2.5, "-2.5"), (0.0, "0")],
    "Clamp": [(-1.0, 2, 4, "2"), (3.0, 2, 4, "3"), (9.0, 2, 4, "4")],
    "Clamp01": [(-1.0, "0"), (0.25, "0.25"), (9.0, "1")],
    "Map": [(3.0, 2, 6, 100, 200, "125"), (10.0, 2, 6, 100, 200, "300"), (3.0, 2, 2, 100, 200, "100")],
    "Lerp": [(10.0, 20, 0.25, "12.5"), (10.0, 20, 2, "30")],
    "InverseLerp": [(10.0, 20, 12.5, "0.25"), (10.0, 20, 30, "2"), (10.0, 10, 30, "0")],
    "SmoothStep": [(0.0, 32, 0.25, "5"), (0.0, 32, 2, "32"), (0.0, 32, -1, "0")],
    "Round": [(2.5, "2"), (3.5, "4"), (-2.6, "-3")],
    "Floor": [(2.9, "2"), (-2.1, "-3")],
    "Ceil": [(2.1, "3"), (-2.9, "-2")],
    "IntToFloat": [(7, "7")],
    "FloatToInt": [
        (2.6, "3"),
        (2.5, "Round", "2"),
        (-2.1, "Floor", "-3"),
        (2.1, "Ceil", "3"),
        (-2.9, "Truncate", "-2"),
    ],
    "LongToInt": [(Long(-42), "-42")],
    "IntToString": [(-1234567, "-1234567")],
    "FloatToString": [(1234.5, "1234.50"), (1.26, 1, "1.3"), (1.26, -1, "1"), (2.5, 0, "2"), (0.375, 2, "0.38")],
    "Parse": [("1.5", "1.5"), ("abc", "0"), ("", "0")],
    "Equal": [("a", "a", "True"), (1, 2, "False")],
    "NotEqual": [("a", "a", "False"), (1, 2, "True")],
    "GreaterThan": [(2.0, 1, "True"), (1.0, 1, "False")],
    "LessThan": [(0.0, 1, "True"), (1.0, 1, "False")],
    "GreaterOrEqual": [(1.0, 1, "True"), (0.0, 1, "False")],
    "LessOrEqual": [(1.0, 1, "True"), (2.0, 1, "False")],
    "And": [(True, True, "True"), (True, False, "False"), (False, True, "False")],
    "Or": [(False, False, "False"), (True, False, "True"), (False, True, "True")],
    "Not": [(True, "False"), (False, "True")],
    "If": [(True, "on", "off", "on"), (False, "on", "off", "off"), (False, 1, 2.5, "2.5")],
    "Concat": [("a", "b", "ab")],
    "Format": [
        ("{0:0.0} of {1}", 1.25, "ten", "1.3 of ten"),
        ("{0:D2}:{1:00} {2:N0} {2:#,0.##}", 7, 5, 12345.5, "07:05 12,346 12,345.5"),
        ("{0:P0} {0:0%} {1:X2} [{1,4}] [{1,-4}] {{}}", 0.25, 10, "25 % 25% 0A [  10] [10  ] {}"),
        ("{1} {", 1, "{1} {"),
    ],
    "Compose": [
        ("HP ", 7.5, "/", 10, "HP 7.5/10"),
        (Double(1e14), "100000000000000"),
        (Double(1e16), "10000000000000000"),
        (Double(1e17), "1E+17"),
        (
            0.1,
            " ",
            1e7,
            " ",
            1e9,
            " ",
            12345678.0,
            " ",
            0.0001,
            " ",
            0.00001,
            "0.1 10000000 1E+09 12345678 0.0001 1E-05",
        ),
    ],
    "Uppercase": [("éa1", "ÉA1")],
    "Lowercase": [("ÉA1", "éa1")],
    "Trim": [("  a b\t", "a b")],
    "TitleCase": [("hELLO  big-WIDE world", "Hello  Big-wide World")],
    "Substring": [
        ("abcd", 1, 2, "bc"),
        ("abcd", 2, 9, "cd"),
        ("abcd", -1, 2, ""),
        ("abcd", 9, 1, ""),
        ("ab", 0, -1, ""),
    ],
    "Replace": [("a-b-c", "-", "+", "a+b+c"), ("abc", "", "+", "abc")],
    "Length": [("abc", "3"), ("", "0")],
    "Contains": [("abc", "b", "True"), ("abc", "B", "False")],
    "StartsWith": [("abc", "ab", "True"), ("abc", "bc", "False")],
    "EndsWith": [("abc", "bc", "True"), ("abc", "ab", "False")],
    "IndexOf": [("abcb", "b", "1"), ("abc", "x", "-1"), ("", "", "-1")],
    "Split": [("a, b, ", ", ", "[a][b][]"), ("", ",", ""), ("a b", "", "[a b]")],
    "MakeColor": [(2.0, 0.2, -1, 0.6, Color("#FF330099"))],
    "ColorFromHex": [("#0f08", Color("#00FF0088")), ("#nothex", Color("#FFFFFF")), ("", Color("#FFFFFF"))],
    "ColorLerp": [(Color("#000000"), "#ff00ff", 0.2, Color("#330033"))],
    "WithAlpha": [(ORANGE, 0.2, Color("#FF800033"))],
    "GetAlpha": [(Color("rgba(1, 2, 3, 0.25)"), "0.25")],
    "Darken": [(ORANGE, 0.5, Color("#7F400080")), (ORANGE, 9, Color("#00000080"))],
    "Lighten": [(Color("#ff000080"), 0.2, Color("#FF333380")), (ORANGE, 9, Color("#FFFFFF80"))],
    "ColorMultiply": [(Color("#20400080"), 2, Color("#40800080"))],
    "Invert": [(Color("#ff330080"), Color("#00CCFF80"))],
    "Grayscale": [
        (Color("#ff000080"), Color("#4C4C4C80")),
        (Color("#00ff00"), Color("#969696")),
        (Color("#0000ff"), Color("#1D1D1D")),
    ],
    "Count": [(LETTERS, "3"), (NO_LETTERS, "0")],
    "IsEmpty": [(LETTERS, "False"), (NO_LETTERS, "True")],
    "First": [(LETTERS, "-", "a"), (NO_LETTERS, "-", "-")],
    "Last": [(LETTERS, "-", "c"), (NO_LETTERS, "-", "-")],
    "ElementAt": [(LETTERS, 1, "-", "b"), (LETTERS, 3, "-", "-"), (LETTERS, -1, "-", "-")],
    "Slice": [(LETTERS, 0, 2, "[a][b]"), (LETTERS, 1, 9, "[b][c]"), (LETTERS, -1, 2, ""), (LETTERS, 0, -1, "")],
}


def get_element_id(name, index):
    return f"{name.lower()}-{index}"


def make_converter_document():
    elements, variables = [], [make_variable("Letters", "List<string>"), make_variable("NoLetters", "List<string>")]
    for name, rows in VALUES.items():
        for index, (first, *others, result) in enumerate(rows):
            source = f"{name}_{index}"
            if isinstance(first, list):
                source = "Letters" if first else "NoLetters"
            else:
                variables.append(make_variable(source, _TYPES[type(first)], first))
            steps = filter(None, [make_step(name, CHAIN, *others), _JOIN_STEPS.get(name)])
            binding = make_binding("Color" if isinstance(result, Color) else "Text", source, *steps)
            elements.append(make_element("Text", get_element_id(name, index), Bindings=[binding]))
    return make_document("every_converter", *elements, variables=variables, Output=OUTPUT)
