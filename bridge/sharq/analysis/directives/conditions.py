"""`v-if`, `v-else-if`, `v-else` and `transition`."""

from collections.abc import Iterator
from contextlib import contextmanager

from bridge.catalogue import template as messages
from bridge.sharq.analysis.code import compile_condition_value, format_code, join_code, parenthesize_code
from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.directive import Directive
from bridge.sharq.csharp.patterns import find_pattern_variables
from bridge.sharq.ir import Branch, Code, Local
from bridge.sharq.parse.markup import Attribute, Tag

_BRANCH_ATTRIBUTES = ("v-if", "v-else-if", "v-else")
_CONDITION_ATTRIBUTES = (*_BRANCH_ATTRIBUTES, "transition")


def find_condition_attribute(context: Context, tag: Tag) -> Attribute | None:
    attributes = tag.attributes
    if attributes.keys().isdisjoint(_CONDITION_ATTRIBUTES):
        return None
    condition_attributes = [attributes[name] for name in _BRANCH_ATTRIBUTES if name in attributes]
    for duplicate in condition_attributes[1:]:
        context.reporter.add_diagnostic(
            messages.CONDITION_DUPLICATE,
            duplicate.name_span,
            first_name=condition_attributes[0].name,
            name=duplicate.name,
        )
    if not condition_attributes and get_transition(tag):
        span = attributes["transition"].name_span
        context.reporter.add_diagnostic(
            messages.ATTRIBUTE_WITHOUT_EFFECT, span, name="transition", required_name="v-if"
        )
    return condition_attributes[0] if condition_attributes else None


def read_condition(context: Context, attribute: Attribute) -> Code | None:
    """Return the compiled condition, or None for `v-else`."""
    if attribute.name != "v-else":
        return compile_condition_value(context, attribute)
    if attribute.value and attribute.value.strip():
        context.reporter.add_diagnostic(messages.ELSE_WITH_VALUE, attribute.name_span, replacement="v-else-if")
    return None


@contextmanager
def enter_pattern_scope(context: Context, attribute: Attribute | None) -> Iterator[bool]:
    """Add the variables that the condition `attribute` declares to the scope. Yield whether there are any."""
    outer_scope = context.scope
    if attribute and (names := find_pattern_variables((attribute.value or "").strip())):
        condition = compile_condition_value(context, attribute)
        context.scope = outer_scope | {name: Local(name, "", "pattern", condition=condition) for name in names}
    yield context.scope is not outer_scope
    context.scope = outer_scope


def get_transition(tag: Tag) -> str | None:
    attribute = tag.attributes.get("transition")
    name = ((attribute and attribute.value) or "").strip()
    return None if name.lower() in ("", "none") else name


def build_branch_guard(preceding_branches: list[Branch], condition: Code | None) -> Code:
    """Return code that is true while `condition` is true and no preceding branch is active."""
    operands = [
        format_code("!{}", parenthesize_code(branch.condition)) for branch in preceding_branches if branch.condition
    ]
    return join_code(" && ", [*operands, parenthesize_code(condition)] if condition else operands)


V_IF = Directive("v-if", "Keeps the element in the tree only while the condition is true.")
V_ELSE_IF = Directive("v-else-if", "Another branch, directly after a `v-if` or `v-else-if`.")
V_ELSE = Directive("v-else", "The last branch, directly after a `v-if` or `v-else-if`.", snippet=None)
TRANSITION = Directive(
    "transition", "Animates an element with `v-if` when it is added or removed.", value_kind="transition"
)
