"""Makes the function of a script's Computed poll the plain member paths that it reads outside method calls."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from bridge.sharq.csharp.chains import CHAIN_KINDS, Chain, flatten_chain, remove_this
from bridge.sharq.csharp.create_property import Edit
from bridge.sharq.csharp.members import Member
from bridge.sharq.csharp.scopes import resolve_names
from bridge.sharq.csharp.search import find_tokens
from bridge.sharq.csharp.type_names import get_value_type

if TYPE_CHECKING:
    from tree_sitter import Node

# The nodes whose operands are only read, and need no target type.
_TRANSPARENT_KINDS = frozenset(
    [
        "binary_expression", "block", "cast_expression", "conditional_expression", "if_statement",
        "interpolated_string_expression", "interpolation", "is_expression", "is_pattern_expression",
        "local_declaration_statement", "parenthesized_expression", "prefix_unary_expression", "return_statement",
        "switch_expression", "switch_expression_arm", "variable_declaration", "variable_declarator",
    ]
)  # fmt: skip


def build_polling_edits(root: Node, text: str, members: Mapping[str, Member]) -> list[Edit]:
    edits: list[Edit] = []
    for function in _find_computed_functions(root, text):
        names, _ = resolve_names(function, text)
        pending = [function.children[-1]]
        while pending:
            node = pending.pop()
            if node.type in _TRANSPARENT_KINDS and node.children[0].type not in ("++", "--"):
                pending += node.named_children
            elif node.type in CHAIN_KINDS:
                chain, name = flatten_chain(node, text), names.get(node.start_byte)
                is_free = chain.root_kind == "this" or (name is not None and not name.is_local)
                if is_free and _reads_plain_state(remove_this(chain), members):
                    start, end = node.byte_range
                    edits += (Edit(start, start, "SusValue.Read(() => "), Edit(end, end, ")"))
    return edits


def _find_computed_functions(root: Node, text: str) -> Iterator[Node]:
    """Yield the lambda of each `C(…)` and `new Computed<T>(…)`, and of the `new(…)` that initializes a Computed."""
    calls = [name.parent for name in find_tokens(root, text, "C", "identifier", followed_by="(")]
    for name in find_tokens(root, text, "Computed", "identifier"):
        owner = name.parent.parent if name.parent else None
        if owner is not None and owner.type == "variable_declaration":
            values = [declarator.children[-1] for declarator in owner.named_children[1:] if declarator.child_count]
            calls += [value for value in values if value.type == "implicit_object_creation_expression"]
        else:
            calls.append(owner)
    for call in calls:
        if call is not None and not call.has_error and call.children[-1].type == "argument_list":
            arguments = [argument.children[-1] for argument in call.children[-1].named_children if argument.child_count]
            yield from (argument for argument in arguments if argument.type == "lambda_expression")


def _reads_plain_state(chain: Chain, members: Mapping[str, Member]) -> bool:
    if any(step.kind == "call" for step in chain.steps):
        return False
    member = members.get(chain.root)
    if member is None:
        return bool(chain.steps) and chain.steps[-1].name != "Value"
    if get_value_type(member.type):
        return len(chain.steps) > 1
    if member.kind in ("method", "enum", "event") or "const" in member.modifiers:
        return False
    return bool(chain.steps) or "readonly" not in member.modifiers
