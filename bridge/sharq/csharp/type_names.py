"""Reads the structure of a C# type as it is written."""

from functools import lru_cache
from typing import NamedTuple

from bridge.sharq.csharp import parser

_REACTIVE_TYPES = ("Prop", "Computed", "ReadonlyProp")
_SEQUENCE_TYPES = frozenset(
    """[] Collection HashSet ICollection IEnumerable IList IReadOnlyCollection IReadOnlyList List ObservableCollection
    ObservableList Queue ReadOnlyCollection Stack""".split()  # noqa: SIM905
)
_DELEGATE_TYPES = frozenset(
    ["Action", "Comparison", "EventCallback", "EventHandler", "Func", "Predicate", "UnityAction"]
)
_PREFIX = "_=default("


class TypeName(NamedTuple):
    name: str
    """Without qualifier and type arguments. `[]` for an array and `?` for a nullable type, with one argument."""
    qualifier: str = ""
    arguments: tuple[str, ...] = ()


@lru_cache(maxsize=2048)
def parse_type(text: str) -> TypeName:
    if text.isidentifier():
        return TypeName(text)
    wrapped = f"{_PREFIX}{text});"
    node = parser.parse_csharp(wrapped).named_descendant_for_byte_range(len(_PREFIX), len(wrapped) - 2)
    qualifier = ""
    if node is not None and node.type in ("qualified_name", "alias_qualified_name"):
        qualifier, node = wrapped[slice(*node.children[0].byte_range)], node.children[-1]
    if node is None or node.has_error:
        return TypeName("")
    parts = node.named_children
    match node.type:
        case "identifier":
            return TypeName(wrapped[slice(*node.byte_range)], qualifier)
        case "generic_name":
            arguments = tuple([wrapped[slice(*argument.byte_range)] for argument in parts[1].named_children])
            return TypeName(wrapped[slice(*parts[0].byte_range)], qualifier, arguments)
        case "array_type" | "nullable_type":
            return TypeName("[]" if node.type == "array_type" else "?", "", (wrapped[slice(*parts[0].byte_range)],))
    return TypeName("")


@lru_cache(maxsize=2048)
def get_value_type(type_name: str | None) -> str | None:
    """Return T for a `Prop<T>`, `Computed<T>` or `ReadonlyProp<T>`, else None."""
    name, qualifier, arguments = parse_type(type_name or "_")
    is_reactive = name in _REACTIVE_TYPES and qualifier in ("", "Sharq.Core", "global::Sharq.Core")
    return arguments[0] if is_reactive and len(arguments) == 1 else None


def is_prop(type_name: str) -> bool:
    return get_value_type(type_name) is not None and parse_type(type_name).name == "Prop"


def get_item_type(type_name: str | None) -> str | None:
    name, _, arguments = parse_type(get_value_type(type_name) or type_name or "_")
    return arguments[0] if name in _SEQUENCE_TYPES and len(arguments) == 1 else None


def is_delegate(type_name: str) -> bool:
    return parse_type(type_name or "_").name in _DELEGATE_TYPES


def get_delegate_parameters(type_name: str) -> list[str]:
    """Return the parameter types of an Action or a Func."""
    name, _, arguments = parse_type(type_name or "_")
    return list(arguments[:-1] if name == "Func" else arguments if name == "Action" else ())
