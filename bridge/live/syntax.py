"""The nodes of a plan: the intermediate representation that C# is lowered to, and that the runtime's Binder reads.

A node is a list that starts with its kind. A type is represented as an expression, and None represents `var`.

    literal TYPE TEXT    null    this    global    type NAME    array type T    nullable type T
    name NAME TYPES      dot X NAME TYPES          call F ARGUMENTS             index X ARGUMENTS
    new T ARGUMENTS VARIABLE STATEMENTS            array T ITEMS                sized array T N
    tuple ITEMS          lambda [NAME T]… BODY     default T    typeof T        cast T X    as X T
    match X PATTERN NAME binary OP X Y             unary OP X   assign X Y      update OP X Y YIELDS_OLD
    choose IF X Y        let NAME X BODY           maybe NAME X BODY            throw X
    first X Y (X if it is valid C#, else Y)

Arguments may also be: named NAME X, reference X, out T NAME, from end X. A lambda's body may be: result LINE X.

    line N STATEMENT     block STATEMENTS          variable T NAME X            if X THEN ELSE
    loop X BODY STEP     breakable STATEMENTS      break    continue    return X
    try BODY [T NAME BODY]… FINALLY
"""

import re
from functools import reduce
from typing import Any

type PlanNode = list[Any]

NULL: PlanNode = ["null"]
EMPTY_BLOCK: PlanNode = ["block", []]
TRUE: PlanNode = ["literal", "System.Boolean", "true"]

_PREDEFINED_TYPES = {
    "bool": "Boolean", "byte": "Byte", "sbyte": "SByte", "char": "Char", "short": "Int16", "ushort": "UInt16",
    "int": "Int32", "uint": "UInt32", "long": "Int64", "ulong": "UInt64", "float": "Single", "double": "Double",
    "decimal": "Decimal", "string": "String", "object": "Object", "void": "Void",
}  # fmt: skip

_ESCAPE = re.compile(r"\\(u[\da-fA-F]{4}|U[\da-fA-F]{8}|x[\da-fA-F]{1,4}|.)")
_ESCAPED_CHARACTERS = {"0": "\0", "a": "\a", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
_INTEGER_LIMITS = {"int": 2**31, "uint": 2**32, "long": 2**63, "ulong": 2**64}


class UnsupportedSyntaxError(Exception):
    """C# that a plan cannot express."""

    def __init__(self, construct: str, offset: int) -> None:
        super().__init__(construct)
        self.construct, self.offset = construct, offset


def make_predefined_type(keyword: str) -> PlanNode:
    return ["type", f"System.{_PREDEFINED_TYPES[keyword]}"]


def make_literal(keyword: str, value: object) -> PlanNode:
    return ["literal", f"System.{_PREDEFINED_TYPES[keyword]}", str(value)]


def make_name(text: str) -> PlanNode:
    return ["name", text, []]


def make_member_access(target: PlanNode, member: str) -> PlanNode:
    return ["dot", target, member, []]


def make_call(target: PlanNode, method: str, *arguments: PlanNode) -> PlanNode:
    return ["call", make_member_access(target, method), list(arguments)]


def make_global_name(dotted_name: str) -> PlanNode:
    return reduce(make_member_access, dotted_name.split("."), ["global"])


def make_conjunction(conditions: list[PlanNode]) -> PlanNode:
    return reduce(lambda left, right: ["binary", "&&", left, right], conditions)


def make_disjunction(conditions: list[PlanNode]) -> PlanNode:
    return reduce(lambda left, right: ["binary", "||", left, right], conditions)


def parse_integer_literal(text: str) -> PlanNode:
    text = text.lower().replace("_", "")
    digits = text.rstrip("ul")
    suffix, value = text[len(digits) :], int(digits, 0 if digits[1:2] in ("x", "b") else 10)
    candidate_types = (
        keyword
        for keyword, limit in _INTEGER_LIMITS.items()
        if value < limit and ("u" not in suffix or keyword[0] == "u") and ("l" not in suffix or "long" in keyword)
    )
    return make_literal(next(candidate_types, "ulong"), value)


def parse_real_literal(text: str) -> PlanNode:
    text = text.lower().replace("_", "")
    keyword = {"f": "float", "m": "decimal"}.get(text[-1], "double")
    digits = text.rstrip("fdm")
    if keyword == "decimal":
        from decimal import Decimal  # Deferred: decimal literals are rare, and the import takes about 3 ms.

        digits = f"{Decimal(digits):f}"
    return make_literal(keyword, digits)


def unescape_literal(text: str, is_verbatim: bool = False) -> str:
    """Return the value of a literal, given the `text` between its quotes."""
    if is_verbatim:
        return text.replace('""', '"')
    if "\\" not in text:
        return text
    text = _ESCAPE.sub(lambda match: _decode_escape(match[1]), text)
    # Joins the halves of a surrogate pair that were escaped separately.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _decode_escape(escape: str) -> str:
    return chr(int(escape[1:], 16)) if len(escape) > 1 else _ESCAPED_CHARACTERS.get(escape, escape)
