"""Flattens a postfix expression such as `a.b?.c[i].d(x)` to a root and a list of steps."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from bridge.sharq.csharp.scopes import FUNCTION_KINDS

if TYPE_CHECKING:
    from tree_sitter import Node

CHAIN_KINDS = frozenset(
    [
        "identifier", "member_access_expression", "element_access_expression", "invocation_expression",
        "conditional_access_expression",
    ]
)  # fmt: skip


class Step(NamedTuple):
    kind: Literal["member", "index", "call"]
    name: str = ""
    """The member's name, with any type arguments."""
    arguments: Node | None = None
    is_conditional: bool = False
    is_generic: bool = False

    @property
    def access(self) -> str:
        """The text of a member step."""
        return f"{'?.' if self.is_conditional else '.'}{self.name}"


class Chain(NamedTuple):
    root: str
    """The text of the root."""
    root_kind: str
    root_node: Node | None
    """None for a dotted name that was not parsed."""
    steps: tuple[Step, ...]


def create_path_chain(names: list[str]) -> Chain:
    return Chain(names[0], "identifier", None, tuple([Step("member", name) for name in names[1:]]))


def flatten_chain(node: Node, text: str) -> Chain:
    steps: list[Step] = []
    # The receivers of the `?.` operators whose right side is being read.
    receivers: list[Node] = []
    while True:
        kind = node.type
        if kind in ("member_access_expression", "member_binding_expression"):
            name, is_conditional = node.children[-1], kind == "member_binding_expression"
            name_text = text[name.start_byte : name.end_byte]
            steps.append(Step("member", name_text, None, is_conditional, name.type == "generic_name"))
            node = receivers.pop() if is_conditional else node.children[0]
        elif kind in ("invocation_expression", "element_access_expression"):
            steps.append(Step("call" if kind == "invocation_expression" else "index", "", node.children[-1]))
            node = node.children[0]
        elif kind == "conditional_access_expression":
            receivers.append(node.children[0])
            node = node.children[-1]
        elif kind == "element_binding_expression" and receivers:
            steps.append(Step("index", "", node, is_conditional=True))
            node = receivers.pop()
        elif kind == "postfix_unary_expression" and node.children[-1].type == "!":
            node = node.children[0]
        else:
            return Chain(text[node.start_byte : node.end_byte], kind, node, tuple(reversed(steps)))


def remove_this(chain: Chain) -> Chain:
    """Return `a.b` for `this.a.b`, and any other chain unchanged."""
    if chain.root_kind == "this" and chain.steps and chain.steps[0].kind == "member":
        return Chain(chain.steps[0].name, "identifier", None, chain.steps[1:])
    return chain


def contains_node(root: Node, kinds: tuple[str, ...], *, skips_functions: bool = False) -> bool:
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type in kinds:
            return True
        if not (skips_functions and node.type in FUNCTION_KINDS):
            pending += node.children
    return False
