"""Lowers C# statements and lambdas to plan nodes."""

import re
from bisect import bisect_right
from typing import TYPE_CHECKING

from bridge.catalogue import hot_reload_plan as messages
from bridge.live import syntax
from bridge.live.expressions import ExpressionLowerer, find_child, get_children, get_field
from bridge.live.syntax import (
    EMPTY_BLOCK,
    TRUE,
    PlanNode,
    UnsupportedSyntaxError,
    make_call,
    make_member_access,
    make_name,
)

if TYPE_CHECKING:
    from tree_sitter import Node

_LINE_DIRECTIVE = re.compile(r"^#line (\d+).*\n", re.MULTILINE)


def _is_lambda_tail(block: Node | None) -> bool:
    """Return whether `block` is the body of a lambda, or is in tail position in one."""
    parent = block and block.parent
    if parent is not None and parent.type == "try_statement":
        return find_child(parent, "finally_clause") is None and _is_lambda_tail(parent)
    if parent is None or parent.type != "block":
        return parent is not None and parent.type == "lambda_expression"
    return get_children(parent)[-1] == block and _is_lambda_tail(parent)


class StatementLowerer(ExpressionLowerer):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        directives = list(_LINE_DIRECTIVE.finditer(text))
        self._directive_offsets = [0, *(directive.end() for directive in directives)]
        self._directive_lines = [1, *(int(directive[1]) for directive in directives)]

    def get_source_line(self, offset: int) -> int:
        """Return the `.sharq` line that the C# at `offset` was generated from."""
        directive = bisect_right(self._directive_offsets, offset) - 1
        return (
            self._directive_lines[directive] + self.text.count("\n", self._directive_offsets[directive], offset)
            if directive
            else 1
        )

    def _visit_block(self, node: Node) -> PlanNode:
        return ["block", self._lower_statements(get_children(node))]

    def _lower_statements(self, statements: list[Node]) -> list[PlanNode]:
        lowered: list[PlanNode] = []
        for index, statement in enumerate(statements):
            if await_node := self._find_await(statement):
                return [*lowered, self._lower_await(await_node, statements[index:])]
            line = self.get_source_line(statement.start_byte)
            if statement.type == "local_declaration_statement" and statement.children[0].type != "using":
                lowered += [["line", line, each] for each in self.lower_declaration(get_children(statement)[-1])]
            else:
                lowered.append(["line", line, self.lower_node(statement)])
        return lowered

    def _find_await(self, statement: Node) -> Node | None:
        """Return the top-level `await` of `statement`, if the rest of its block is the whole continuation."""
        if "await" not in self.get_text(statement) or not _is_lambda_tail(statement.parent):
            return None
        node = statement
        while node.type != "await_expression":
            value_statement_types = ("expression_statement", "assignment_expression", "local_declaration_statement")
            if node.type not in (*value_statement_types, "variable_declaration", "variable_declarator"):
                return None
            node = get_children(node)[-1]
        return None if node.id in self.substitutes else node

    def _lower_await(self, await_node: Node, remaining_statements: list[Node]) -> PlanNode:
        awaiter, continuation = self.create_temporary(), self.create_temporary()
        task = self.lower_node(get_children(await_node)[0])
        self.substitutes[await_node.id] = make_call(make_name(awaiter), "GetResult")
        body: PlanNode = ["block", self._lower_statements(remaining_statements)]
        # The continuation runs outside the enclosing `try` statements, so it repeats their `catch` clauses.
        ancestor = await_node.parent
        while ancestor is not None and ancestor.type != "lambda_expression":
            if ancestor.type == "try_statement":
                body = ["try", body, self._lower_catches(ancestor), EMPTY_BLOCK]
            ancestor = ancestor.parent
        steps: list[PlanNode] = [
            ["variable", None, awaiter, make_call(task, "GetAwaiter")],
            [
                "variable",
                ["type", "System.Action"],
                continuation,
                ["lambda", [], body],
            ],
            [
                "if",
                make_member_access(make_name(awaiter), "IsCompleted"),
                make_call(make_name(continuation), "Invoke"),
                make_call(make_name(awaiter), "OnCompleted", make_name(continuation)),
            ],
        ]
        return ["line", self.get_source_line(await_node.start_byte), ["block", steps]]

    def _visit_await_expression(self, node: Node) -> PlanNode:
        raise UnsupportedSyntaxError(messages.NESTED_AWAIT, node.start_byte)

    def lower_declaration(self, declaration: Node) -> list[PlanNode]:
        type_node, *declarators = get_children(declaration)
        variable_type = self.lower_optional_type(type_node)
        variables: list[PlanNode] = []
        for declarator in declarators:
            target, *initializer = get_children(declarator)
            value = self.lower_node(initializer[-1]) if initializer else ["default", None]
            is_identifier = target.type == "identifier"
            variables.append(
                ["variable", variable_type, self.get_identifier(target), value]
                if is_identifier
                else self.lower_assignment(target, value)
            )
        return variables

    def _visit_lambda_expression(self, node: Node) -> PlanNode:
        parameter_list, body = get_field(node, "parameters"), get_field(node, "body")
        parameters: list[PlanNode] = (
            [
                [
                    self.get_identifier(get_field(each, "name")),
                    self.lower_optional_type(each.child_by_field_name("type")),
                ]
                for each in get_children(parameter_list)
            ]
            if parameter_list.type == "parameter_list"
            else [[self.get_identifier(parameter_list), None]]
        )
        # `async () => await task` completes with `task`, so it can return that instead.
        lowered = self.lower_node(get_children(body)[0] if body.type == "await_expression" else body)
        return [
            "lambda",
            parameters,
            lowered if body.type == "block" else ["result", self.get_source_line(body.start_byte), lowered],
        ]

    def _visit_expression_statement(self, node: Node) -> PlanNode:
        return self.lower_node(get_children(node)[0])

    def _visit_empty_statement(self, node: Node) -> PlanNode:
        return EMPTY_BLOCK

    def _visit_if_statement(self, node: Node) -> PlanNode:
        else_branch = node.child_by_field_name("alternative")
        return [
            "if",
            self.lower_field(node, "condition"),
            self.lower_field(node, "consequence"),
            self.lower_node(else_branch) if else_branch else EMPTY_BLOCK,
        ]

    def _visit_return_statement(self, node: Node) -> PlanNode:
        return ["return", *map(self.lower_node, get_children(node))]

    def _visit_break_statement(self, node: Node) -> PlanNode:
        return ["break"]

    def _visit_continue_statement(self, node: Node) -> PlanNode:
        return ["continue"]

    def _visit_throw_statement(self, node: Node) -> PlanNode:
        if not get_children(node):
            raise UnsupportedSyntaxError(messages.RETHROW, node.start_byte)
        return ["throw", self.lower_node(get_children(node)[0])]

    def _visit_while_statement(self, node: Node) -> PlanNode:
        return ["loop", self.lower_field(node, "condition"), self.lower_field(node, "body"), EMPTY_BLOCK]

    def _visit_for_statement(self, node: Node) -> PlanNode:
        def lower_clause(field_name: str) -> list[PlanNode]:
            nodes = [each for each in node.children_by_field_name(field_name) if each.is_named]
            is_declaration = bool(nodes) and nodes[0].type == "variable_declaration"
            return self.lower_declaration(nodes[0]) if is_declaration else [self.lower_node(each) for each in nodes]

        loop: PlanNode = [
            "loop",
            (lower_clause("condition") or [TRUE])[0],
            self.lower_field(node, "body"),
            ["block", lower_clause("update")],
        ]
        return ["block", [*lower_clause("initializer"), loop]]

    def _visit_foreach_statement(self, node: Node) -> PlanNode:
        enumerator, target = self.create_temporary(), get_field(node, "left")
        items = make_call(syntax.make_global_name("Sharq.Core.SusValue"), "Items", self.lower_field(node, "right"))
        current, variable_type = (
            make_member_access(make_name(enumerator), "Current"),
            self.lower_optional_type(node.child_by_field_name("type")),
        )
        bind_item: PlanNode = (
            [
                "variable",
                None,
                self.get_identifier(target),
                ["cast", variable_type, current] if variable_type else current,
            ]
            if target.type == "identifier"
            else self.lower_assignment(target, current)
        )
        loop: PlanNode = [
            "loop",
            make_call(make_name(enumerator), "MoveNext"),
            ["block", [bind_item, self.lower_field(node, "body")]],
            EMPTY_BLOCK,
        ]
        declare_enumerator: PlanNode = ["variable", None, enumerator, make_call(items, "GetEnumerator")]
        return ["block", [declare_enumerator, ["try", loop, [], make_call(make_name(enumerator), "Dispose")]]]

    def _visit_switch_statement(self, node: Node) -> PlanNode:
        variable = self.create_temporary()
        cases: list[tuple[PlanNode, PlanNode]] = []
        else_branch = EMPTY_BLOCK
        conditions: list[PlanNode] = []
        is_default = False
        # The grammar gives each label its own section. A section without statements falls through to the next.
        for section in get_children(get_field(node, "body")):
            statements = [
                each for each in get_children(section) if each.type == "block" or each.type.endswith("_statement")
            ]
            if label := [each for each in get_children(section) if each not in statements]:
                conditions.append(self.lower_case_label(make_name(variable), label))
            is_default |= not label
            if not statements:
                continue
            if is_default:
                else_branch = ["block", self._lower_statements(statements)]
            else:
                cases.append((syntax.make_disjunction(conditions), ["block", self._lower_statements(statements)]))
            conditions, is_default = [], False
        for condition, body in reversed(cases):
            else_branch = ["if", condition, body, else_branch]
        return ["breakable", [["variable", None, variable, self.lower_field(node, "value")], else_branch]]

    def _visit_try_statement(self, node: Node) -> PlanNode:
        finally_clause = find_child(node, "finally_clause")
        return [
            "try",
            self.lower_field(node, "body"),
            self._lower_catches(node),
            self.lower_node(get_children(finally_clause)[0]) if finally_clause else EMPTY_BLOCK,
        ]

    def _lower_catches(self, statement: Node) -> list[PlanNode]:
        return [self._lower_catch(clause) for clause in get_children(statement) if clause.type == "catch_clause"]

    def _lower_catch(self, clause: Node) -> PlanNode:
        if find_child(clause, "catch_filter_clause"):
            raise UnsupportedSyntaxError(messages.EXCEPTION_FILTER, clause.start_byte)
        declaration = find_child(clause, "catch_declaration")
        variable = declaration and declaration.child_by_field_name("name")
        exception_type = self.lower_field(declaration, "type") if declaration else ["type", "System.Exception"]
        return [
            exception_type,
            self.get_identifier(variable) if variable else self.create_temporary(),
            self.lower_field(clause, "body"),
        ]
