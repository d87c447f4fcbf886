"""Lowers C# expressions and types to plan nodes. Syntactic sugar is removed here, not in the editor."""

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING

from bridge.catalogue import hot_reload_plan as messages
from bridge.live import syntax
from bridge.live.intrinsics import lower_intrinsic
from bridge.live.syntax import (
    NULL,
    TRUE,
    PlanNode,
    UnsupportedSyntaxError,
    make_call,
    make_conjunction,
    make_literal,
    make_member_access,
    make_name,
)

if TYPE_CHECKING:
    from tree_sitter import Node

_TRIVIA_TYPES = ("comment", "preproc_line")


def get_children(node: Node) -> list[Node]:
    """Return the children that are not punctuation, comments or `#line` directives."""
    return [
        child for child in node.children if child.type == "this" or (child.is_named and child.type not in _TRIVIA_TYPES)
    ]


def _create_unsupported_error(node: Node) -> UnsupportedSyntaxError:
    return UnsupportedSyntaxError(messages.SYNTAX_NODE.format(node_type=node.type.replace("_", " ")), node.start_byte)


def get_field(node: Node, field_name: str) -> Node:
    child = node.child_by_field_name(field_name)
    if child is None:
        raise _create_unsupported_error(node)
    return child


def find_child(node: Node, node_type: str) -> Node | None:
    return next((child for child in node.named_children if child.type == node_type), None)


class ExpressionLowerer:
    """`lower_node` dispatches each tree-sitter node to the method named `_visit_` plus the node's type."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.substitutes: dict[int, PlanNode] = {}
        """Plan nodes to emit instead of lowering a syntax node, keyed by that node's id."""
        self._temporary_ids = count()
        self._receivers: list[PlanNode] = []

    def lower_node(self, node: Node) -> PlanNode:
        if self.substitutes and node.id in self.substitutes:
            return self.substitutes[node.id]
        method: Callable[[Node], PlanNode] | None = getattr(self, "_visit_" + node.type, None)
        if method is None:
            raise _create_unsupported_error(node)
        return method(node)

    def lower_field(self, node: Node, field_name: str) -> PlanNode:
        return self.lower_node(get_field(node, field_name))

    def get_text(self, node: Node) -> str:
        return self.text[node.start_byte : node.end_byte]

    def get_identifier(self, node: Node) -> str:
        return self.get_text(node).removeprefix("@")

    def create_temporary(self) -> str:
        """Return a unique variable name that is not a valid C# identifier."""
        return f"<{next(self._temporary_ids)}>"

    def lower_optional_type(self, node: Node | None) -> PlanNode | None:
        return None if node is None or node.type == "implicit_type" else self.lower_node(node)

    # Names and types

    def _lower_simple_name(self, node: Node) -> tuple[str, list[PlanNode]]:
        if node.type != "generic_name":
            return self.get_identifier(node), []
        identifier, arguments = get_children(node)
        return self.get_identifier(identifier), [self.lower_node(each) for each in get_children(arguments)]

    def _visit_identifier(self, node: Node) -> PlanNode:
        return ["name", *self._lower_simple_name(node)]

    _visit_generic_name = _visit_identifier

    def _visit_member_access_expression(self, node: Node) -> PlanNode:
        return ["dot", self.lower_node(node.children[0]), *self._lower_simple_name(get_field(node, "name"))]

    _visit_qualified_name = _visit_member_access_expression

    def _visit_alias_qualified_name(self, node: Node) -> PlanNode:
        alias = self.get_text(node.children[0])
        return [
            "dot",
            ["global"] if alias == "global" else make_name(alias),
            *self._lower_simple_name(get_field(node, "name")),
        ]

    def _visit_this(self, node: Node) -> PlanNode:
        return ["this"]

    def _visit_predefined_type(self, node: Node) -> PlanNode:
        return syntax.make_predefined_type(self.get_text(node))

    def _visit_nullable_type(self, node: Node) -> PlanNode:
        return ["nullable type", self.lower_field(node, "type")]

    def _visit_array_type(self, node: Node) -> PlanNode:
        if "," in self.get_text(get_field(node, "rank")):
            raise UnsupportedSyntaxError(messages.MULTIDIMENSIONAL_ARRAY, node.start_byte)
        return ["array type", self.lower_field(node, "type")]

    def _visit_tuple_type(self, node: Node) -> PlanNode:
        return [
            "dot",
            syntax.make_global_name("System"),
            "ValueTuple",
            [self.lower_field(each, "type") for each in get_children(node)],
        ]

    # Literals

    def _visit_null_literal(self, node: Node) -> PlanNode:
        return NULL

    def _visit_boolean_literal(self, node: Node) -> PlanNode:
        return make_literal("bool", self.get_text(node))

    def _visit_integer_literal(self, node: Node) -> PlanNode:
        return syntax.parse_integer_literal(self.get_text(node))

    def _visit_real_literal(self, node: Node) -> PlanNode:
        return syntax.parse_real_literal(self.get_text(node))

    def _visit_character_literal(self, node: Node) -> PlanNode:
        return make_literal("char", syntax.unescape_literal(self.get_text(node)[1:-1]))

    def _visit_string_literal(self, node: Node) -> PlanNode:
        return make_literal("string", syntax.unescape_literal(self.get_text(node)[1:-1]))

    def _visit_verbatim_string_literal(self, node: Node) -> PlanNode:
        return make_literal("string", syntax.unescape_literal(self.get_text(node)[2:-1], is_verbatim=True))

    def _visit_interpolated_string_expression(self, node: Node) -> PlanNode:
        interpolations = [child for child in node.named_children if child.type == "interpolation"]
        start = self.text.index('"', node.start_byte) + 1
        is_verbatim = "@" in self.text[node.start_byte : start]
        format_string, values = "", []
        for index, interpolation in enumerate(interpolations):
            value, *clauses = (each for each in get_children(interpolation) if each.type != "interpolation_brace")
            format_string += (
                f"{self.text[start : interpolation.start_byte]}{{{index}{''.join(map(self.get_text, clauses))}}}"
            )
            values.append(self.lower_node(value))
            start = interpolation.end_byte
        format_string = syntax.unescape_literal(format_string + self.text[start : node.end_byte - 1], is_verbatim)
        arguments: PlanNode = ["array", syntax.make_predefined_type("object"), values]
        return make_call(
            syntax.make_predefined_type("string"), "Format", make_literal("string", format_string), arguments
        )

    # Calls

    def _lower_arguments(self, node: Node | None) -> list[PlanNode]:
        return [self._lower_argument(each) for each in get_children(node)] if node else []

    def _lower_argument(self, node: Node) -> PlanNode:
        value, label = get_children(node)[-1], node.child_by_field_name("name")
        argument: PlanNode
        if value.type == "declaration_expression":
            argument = [
                "out",
                self.lower_optional_type(get_field(value, "type")),
                self.get_identifier(get_field(value, "name")),
            ]
        elif node.child_count > 1 and node.children[-2].type in ("out", "ref"):
            is_discard = self.get_text(value) == "_"
            argument = ["out", None, self.create_temporary()] if is_discard else ["reference", self.lower_node(value)]
        else:
            argument = self.lower_node(value)
        return ["named", self.get_identifier(label), argument] if label else argument

    def _visit_invocation_expression(self, node: Node) -> PlanNode:
        function, arguments = self.lower_field(node, "function"), self._lower_arguments(get_field(node, "arguments"))
        if function == make_name("nameof") and len(arguments) == 1:
            return make_literal("string", arguments[0][-2])
        return lower_intrinsic(function, arguments) or ["call", function, arguments]

    def _visit_element_access_expression(self, node: Node) -> PlanNode:
        return ["index", self.lower_field(node, "expression"), self._lower_arguments(get_field(node, "subscript"))]

    def _visit_conditional_access_expression(self, node: Node) -> PlanNode:
        target, variable = self.lower_field(node, "condition"), self.create_temporary()
        return [
            "maybe",
            variable,
            target,
            self._lower_with_receiver(make_name(variable), lambda: self.lower_node(get_children(node)[-1])),
        ]

    def _lower_with_receiver[T](self, receiver: PlanNode, lower_access: Callable[[], T]) -> T:
        """Call `lower_access` with `receiver` as the target of a leading `.member` or `[index]`."""
        self._receivers.append(receiver)
        lowered = lower_access()
        self._receivers.pop()
        return lowered

    def _visit_member_binding_expression(self, node: Node) -> PlanNode:
        return ["dot", self._receivers[-1], *self._lower_simple_name(get_field(node, "name"))]

    def _visit_element_binding_expression(self, node: Node) -> PlanNode:
        if not self._receivers:
            raise UnsupportedSyntaxError(messages.COLLECTION_EXPRESSION, node.start_byte)
        return ["index", self._receivers[-1], self._lower_arguments(node)]

    # Object creation

    def _visit_object_creation_expression(self, node: Node) -> PlanNode:
        created_type = self.lower_optional_type(node.child_by_field_name("type"))
        creation: PlanNode = ["new", created_type, self._lower_arguments(find_child(node, "argument_list"))]
        if (initializer := find_child(node, "initializer_expression")) is None:
            return creation
        variable = self.create_temporary()
        return [*creation, variable, self._lower_initializer(make_name(variable), initializer)]

    _visit_implicit_object_creation_expression = _visit_object_creation_expression

    def _lower_initializer(self, subject: PlanNode, initializer: Node) -> list[PlanNode]:
        statements = []
        for entry in get_children(initializer):
            if entry.type != "assignment_expression":
                items = get_children(entry) if entry.type == "initializer_expression" else [entry]
                statements.append(make_call(subject, "Add", *map(self.lower_node, items)))
                continue
            left, right = get_field(entry, "left"), get_field(entry, "right")
            member = (
                make_member_access(subject, self.get_identifier(left))
                if left.type == "identifier"
                else ["index", subject, self._lower_arguments(left)]
            )
            is_nested = right.type == "initializer_expression"
            statements += (
                self._lower_initializer(member, right) if is_nested else [["assign", member, self.lower_node(right)]]
            )
        return statements

    def _visit_array_creation_expression(self, node: Node) -> PlanNode:
        array = get_field(node, "type")
        item = self.lower_node(array)[1]
        if initializer := find_child(node, "initializer_expression"):
            return ["array", item, [self.lower_node(each) for each in get_children(initializer)]]
        return ["sized array", item, self.lower_node(get_children(get_field(array, "rank"))[0])]

    def _visit_implicit_array_creation_expression(self, node: Node) -> PlanNode:
        return ["array", None, [self.lower_node(each) for each in get_children(get_children(node)[-1])]]

    def _visit_tuple_expression(self, node: Node) -> PlanNode:
        return ["tuple", [self.lower_node(get_children(each)[-1]) for each in get_children(node)]]

    # Operators

    def _visit_parenthesized_expression(self, node: Node) -> PlanNode:
        return self.lower_node(get_children(node)[0])

    def _visit_binary_expression(self, node: Node) -> PlanNode:
        return [
            "binary",
            self.get_text(get_field(node, "operator")),
            self.lower_field(node, "left"),
            self.lower_field(node, "right"),
        ]

    def _visit_prefix_unary_expression(self, node: Node) -> PlanNode:
        operator, operand = self.get_text(node.children[0]), self.lower_node(get_children(node)[0])
        if operator in ("++", "--"):
            return ["update", operator[0], operand, make_literal("int", 1), False]
        return ["from end", operand] if operator == "^" else ["unary", operator, operand]

    def _visit_postfix_unary_expression(self, node: Node) -> PlanNode:
        operator, operand = self.get_text(node.children[-1]), self.lower_node(get_children(node)[0])
        return operand if operator == "!" else ["update", operator[0], operand, make_literal("int", 1), True]

    def _visit_assignment_expression(self, node: Node) -> PlanNode:
        operator, right = self.get_text(get_field(node, "operator")), self.lower_field(node, "right")
        if operator == "=":
            return self.lower_assignment(get_field(node, "left"), right)
        left = self.lower_field(node, "left")
        if operator == "??=":
            return ["binary", "??", left, ["assign", left, right]]
        return ["update", operator[:-1], left, right, False]

    def lower_assignment(self, target: Node, value: PlanNode) -> PlanNode:
        """Lower an assignment to `target`, which may deconstruct a tuple or declare variables."""
        is_declaration = target.type != "tuple_expression"
        if target.type == "declaration_expression":
            target = get_children(target)[-1]
            if target.type == "identifier":
                return ["match", value, None, self.get_identifier(target)]
        if target.type not in ("tuple_expression", "parenthesized_variable_designation", "tuple_pattern"):
            return ["assign", self.lower_node(target), value]
        variable = self.create_temporary()
        body = make_name(variable)
        for item_number, each in reversed(list(enumerate(get_children(target), 1))):
            item = make_member_access(make_name(variable), f"Item{item_number}")
            step = (
                ["match", item, None, self.get_identifier(each)]
                if is_declaration
                else self.lower_assignment(get_children(each)[-1], item)
            )
            body = ["let", self.create_temporary(), step, body]
        return ["let", variable, value, body]

    def _visit_conditional_expression(self, node: Node) -> PlanNode:
        return [
            "choose",
            self.lower_field(node, "condition"),
            self.lower_field(node, "consequence"),
            self.lower_field(node, "alternative"),
        ]

    def _visit_cast_expression(self, node: Node) -> PlanNode:
        return ["cast", self.lower_field(node, "type"), self.lower_field(node, "value")]

    def _visit_as_expression(self, node: Node) -> PlanNode:
        return ["as", self.lower_field(node, "left"), self.lower_field(node, "right")]

    def _visit_typeof_expression(self, node: Node) -> PlanNode:
        return ["typeof", self.lower_field(node, "type")]

    def _visit_default_expression(self, node: Node) -> PlanNode:
        return ["default", self.lower_optional_type(node.child_by_field_name("type"))]

    def _visit_throw_expression(self, node: Node) -> PlanNode:
        return ["throw", self.lower_node(get_children(node)[0])]

    # Patterns

    def _visit_is_expression(self, node: Node) -> PlanNode:
        return ["match", self.lower_field(node, "left"), self.lower_field(node, "right"), None]

    def _visit_is_pattern_expression(self, node: Node) -> PlanNode:
        variable = self.create_temporary()
        return [
            "let",
            variable,
            self.lower_field(node, "expression"),
            self.lower_pattern(make_name(variable), get_field(node, "pattern")),
        ]

    def _visit_switch_expression(self, node: Node) -> PlanNode:
        subject, *arms = get_children(node)
        variable = self.create_temporary()
        result: PlanNode = ["throw", ["new", syntax.make_global_name("System.InvalidOperationException"), []]]
        for arm in reversed(arms):
            *label, value = get_children(arm)
            result = ["choose", self.lower_case_label(make_name(variable), label), self.lower_node(value), result]
        return ["let", variable, self.lower_node(subject), result]

    def lower_case_label(self, subject: PlanNode, label: list[Node]) -> PlanNode:
        """Return the condition for a pattern and its `when` clause."""
        return make_conjunction(
            [self.lower_pattern(subject, label[0]), *(self.lower_node(get_children(clause)[0]) for clause in label[1:])]
        )

    def lower_pattern(self, subject: PlanNode, pattern: Node) -> PlanNode:
        children = get_children(pattern)
        match pattern.type:
            case "discard":
                return TRUE
            case "constant_pattern" | "type_pattern":
                return ["match", subject, self.lower_node(children[0]), None]
            case "declaration_pattern":
                return ["match", subject, self.lower_optional_type(children[0]), self.get_identifier(children[1])]
            case "parenthesized_pattern":
                return self.lower_pattern(subject, children[0])
            case "negated_pattern":
                return ["unary", "!", self.lower_pattern(subject, children[0])]
            case "and_pattern" if children[0].type in ("constant_pattern", "type_pattern"):
                # A type on the left narrows the subject of the right pattern.
                variable = self.create_temporary()
                left: PlanNode = ["match", subject, self.lower_node(get_children(children[0])[0]), variable]
                return make_conjunction([left, self.lower_pattern(make_name(variable), children[1])])
            case "and_pattern" | "or_pattern":
                operator = "&&" if pattern.type == "and_pattern" else "||"
                return ["binary", operator, *(self.lower_pattern(subject, each) for each in children)]
            case "relational_pattern":
                return ["binary", self.get_text(pattern.children[0]), subject, self.lower_node(children[0])]
            case "recursive_pattern" if clause := find_child(pattern, "property_pattern_clause"):
                designation = pattern.child_by_field_name("name")
                variable = self.get_identifier(designation) if designation else self.create_temporary()
                expected_type = self.lower_optional_type(pattern.child_by_field_name("type"))
                conditions: list[PlanNode] = [
                    ["unary", "!", ["match", subject, NULL, None]],
                    ["match", subject, expected_type, variable],
                ]
                for member, subpattern in map(get_children, get_children(clause)):
                    conditions.append(
                        self.lower_pattern(
                            make_member_access(make_name(variable), self.get_identifier(member)), subpattern
                        )
                    )
                return make_conjunction(conditions)
        raise UnsupportedSyntaxError(messages.PATTERN, pattern.start_byte)
