"""Lowers a property pattern to a condition, so that a member that is a Prop is tested by its value."""

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from bridge.sharq.csharp.chains import contains_node
from bridge.sharq.csharp.environment import PROP_MEMBERS
from bridge.sharq.csharp.patterns import list_declared_variables

if TYPE_CHECKING:
    from tree_sitter import Node

_CLAUSE = "property_pattern_clause"


class PatternRewriter(NamedTuple):
    """Rewrites the expressions and statements that contain patterns. The callbacks are those of the caller."""

    source: str
    rewrite_node: Callable[[Node], str]
    rewrite_children: Callable[[Node], str]
    create_temporary: Callable[[str], str]

    def rewrite_test(self, node: Node, *, is_tracked: bool) -> str | None:
        """Return the new text of an `is` or `switch` expression, or None if it has no property pattern."""
        subject, *others = _get_children(node)
        is_switch = node.type == "switch_expression"
        patterns = [arm.children[0] for arm in others] if is_switch else others
        property_patterns = [pattern for pattern in patterns if _has_property_clause(pattern)]
        if not property_patterns:
            return None
        text = self.rewrite_node(subject)
        for pattern in property_patterns if is_tracked else ():
            text = self._track_pattern(text, pattern)
        if is_switch:
            arms = [self._rewrite_switch_arm(arm) for arm in others]
            # C# cannot prove that `when` clauses are exhaustive.
            arms += ["_ => throw new InvalidOperationException()"] * (patterns == property_patterns)
            return f"{text} switch {{ {', '.join(arms)} }}"
        # Several expressions can share a scope, so a temporary is local to a lambda or named after a variable.
        if names := list_declared_variables(patterns[0], self.source):
            return _lower_pattern(text, patterns[0], self.source, f"__{names[0].lstrip('@')}")
        variable = self.create_temporary("subject")
        return f"({text}).PassTo({variable} => {_lower_pattern(variable, patterns[0], self.source, variable)})"

    def _track_pattern(self, subject: str, pattern: Node) -> str:
        """A property pattern reads members of `subject`, so its result and its variables are polled."""
        variable = self.create_temporary("subject")
        test = _lower_pattern(variable, pattern, self.source, variable)
        if pattern.type != "negated_pattern" and (names := list_declared_variables(pattern, self.source)):
            test = f"{test} ? (true, {', '.join(names)}) : default"
        return f"SusValue.Match({subject}, {variable} => {test})"

    def _rewrite_switch_arm(self, arm: Node) -> str:
        *label, result = _get_children(arm)
        if not _has_property_clause(label[0]):
            return self.rewrite_children(arm)
        return f"{self._rewrite_case_label(label)} => {self.rewrite_node(result)}"

    def rewrite_switch_section(self, section: Node) -> str | None:
        children = [child for child in section.children if not child.is_extra]
        colon_index = next(index for index, child in enumerate(children) if child.type == ":")
        label, statements = children[1:colon_index], children[colon_index + 1 :]
        if not (label and _has_property_clause(label[0])):
            return None
        return f"case {self._rewrite_case_label(label)}: {' '.join(map(self.rewrite_node, statements))}"

    def _rewrite_case_label(self, label: list[Node]) -> str:
        """`label` is a property pattern and its optional `when` clause."""
        variable = self.create_temporary("subject")
        conditions = [_lower_pattern(variable, label[0], self.source, variable)]
        conditions += [f"({self.rewrite_node(clause.children[-1])})" for clause in label[1:]]
        return f"var {variable} when {' && '.join(conditions)}"


def _has_property_clause(pattern: Node) -> bool:
    return contains_node(pattern, (_CLAUSE,))


def _lower_pattern(subject: str, pattern: Node, source: str, variable_prefix: str) -> str:
    """Return the equivalent of `subject is pattern`. Its temporary variables start with `variable_prefix`."""
    numbers = count(1)

    def get_text(node: Node) -> str:
        return source[node.start_byte : node.end_byte]

    def lower_node(operand: str, node: Node) -> str:
        if not _has_property_clause(node):
            return "true" if node.type == "discard" else f"{operand} is {get_text(node)}"
        children, variable = _get_children(node), f"{variable_prefix}_{next(numbers)}"
        match node.type:
            case "parenthesized_pattern":
                return lower_node(operand, children[0])
            case "negated_pattern":
                return f"!({lower_node(operand, children[0])})"
            case "and_pattern" if not _has_property_clause(children[0]):
                # The left pattern may narrow the type that the right one tests.
                narrowing_test = f"{operand} is {get_text(children[0])} and var {variable}"
                return f"({narrowing_test} && {lower_node(variable, children[1])})"
            case "and_pattern" | "or_pattern":
                operator = " && " if node.type == "and_pattern" else " || "
                alternatives = operator.join(lower_node(variable, child) for child in children)
                return f"({operand} is var {variable} && ({alternatives}))"
        clause = _find_clause(node)
        if clause is None:
            return f"{operand} is {get_text(node)}"
        if children[-1].type == "identifier":
            variable = get_text(children[-1])
        tests = [f"{operand} is {source[node.start_byte : clause.start_byte]}{{ }} {variable}"]
        for subpattern in _get_children(clause):
            *name, member_pattern = _get_children(subpattern)
            member = ".".join([variable, *map(get_text, name)])
            unwrap = "" if has_prop_member(member_pattern) else ".AsValue()"
            tests.append(lower_node(member + unwrap, member_pattern))
        return f"({' && '.join(tests)})"

    def has_prop_member(node: Node) -> bool:
        """Return whether `node` tests the Prop itself, as `{ Value: 3 }` does."""
        if clause := _find_clause(node):
            return any(get_text(each.children[0]) in PROP_MEMBERS for each in _get_children(clause))
        return any(has_prop_member(child) for child in _get_children(node) if child.type.endswith("_pattern"))

    return lower_node(subject, pattern)


def _get_children(node: Node) -> list[Node]:
    return [child for child in node.named_children if not child.is_extra]


def _find_clause(pattern: Node) -> Node | None:
    return next((child for child in pattern.named_children if child.type == _CLAUSE), None)
