"""Rewrites template C#, so that a Prop means its value and a binding tracks the plain state that it reads.

A type that the script does not declare is left to the C# compiler: the emitted helpers, such as `AsValue`, have one
overload for reactive types and one for all others. docs/architecture.md lists them.
"""

from typing import TYPE_CHECKING, Literal, NamedTuple

from bridge.sharq.csharp.chains import CHAIN_KINDS, Chain, Step, contains_node, flatten_chain
from bridge.sharq.csharp.environment import (
    PROP_MEMBERS,
    SELECTOR_METHODS,
    Environment,
    Root,
    count_qualified_names,
    is_member_path,
)
from bridge.sharq.csharp.expressions import Expression
from bridge.sharq.csharp.inference import infer_step_type
from bridge.sharq.csharp.members import get_field_text
from bridge.sharq.csharp.property_patterns import PatternRewriter
from bridge.sharq.csharp.scopes import CONSTANT_KINDS, FUNCTION_KINDS
from bridge.sharq.csharp.type_names import get_value_type, is_delegate
from bridge.sharq.ir import EVENT
from bridge.sharq.names import KEYWORDS

if TYPE_CHECKING:
    from tree_sitter import Node

type Tracking = Literal["none", "paths", "all"]
"""`paths` polls member paths, and repeats calls after handlers. `all` polls calls too."""
type Usage = Literal["operand", "result", "reference", "variable"]
"""`operand` needs the value. `result` does too, except from a call, which may be void. `reference` keeps a final Prop.
`variable` is the target of an assignment."""

OWNER_PROBE = ".ReferenceEquals(SusProbe.Null, SusProbe.Null)"
# Each of these limits code whose size or binding time grows faster than its source.
_MAX_OBSERVED_STEPS = 4
_MAX_PASSED_ARGUMENTS = 4
_MAX_REPEATED_LENGTH = 600
_SCALAR_KEYWORDS = KEYWORDS - {"object"}
_VALUE_STEPS = ((), (Step("member", "Value"),))
_UNREPEATABLE_KINDS = ("declaration_expression", "declaration_pattern", "await_expression")


class Operand(NamedTuple):
    """A prefix of a chain."""

    text: str
    type: str | None = None
    may_be_prop: bool = True


class _Argument(NamedTuple):
    text: str
    hoisted: tuple[str, str] | None = None
    """The expression that is passed through `PassTo`, and the lambda parameter that receives it."""
    is_plain: bool = True
    """It converts to `object`, and has no name or modifier."""
    is_function: bool = False


class ExpressionRewriter:
    def __init__(
        self, environment: Environment, parsed: Expression, tracking: Tracking, parameter_names: tuple[str, ...] = ()
    ) -> None:
        self.environment = environment
        self.parsed = parsed
        self.tracking = tracking
        self.parameter_names = parameter_names
        self.used_variables: dict[tuple[str, str], None] = {}
        """The name of each template variable that was read, with the slot prop if it is a slot's `props`."""
        self.fallback_members: set[str] = set()
        """The members that need an extension method of `ISusOperand`."""
        self.referenced_names: set[str] = set()
        """The members of the component that may have been read."""
        self.passed_count = 0
        self._temporary_count = 0
        self._argument_reads: list[str] = []

    def rewrite_root(self, usage: Usage = "result") -> str:
        parsed = self.parsed
        if parsed.node is not None:
            return self.rewrite_node(parsed.node, usage)
        assert parsed.chain is not None
        return self.rewrite_chain(parsed.chain, usage)

    def rewrite_node(self, node: Node, usage: Usage = "operand") -> str:
        replacement = self.rewrite_special_node(node, usage)
        return self.rewrite_children(node) if replacement is None else replacement

    def rewrite_children(self, root: Node, first_index: int = 0) -> str:
        """Return the text of `root` after its first `first_index` named children."""
        children = root.named_children
        source, position = self.parsed.source, children[first_index - 1].end_byte if first_index else root.start_byte
        parts: list[str] = []
        pending = children[first_index:][::-1]
        while pending:
            node = pending.pop()
            if (replacement := self.rewrite_special_node(node, "operand")) is not None:
                parts += (source[position : node.start_byte], replacement)
                position = node.end_byte
            elif node.type not in CONSTANT_KINDS:
                pending += node.named_children[::-1]
        return "".join(parts) + source[position : root.end_byte]

    def rewrite_special_node(self, node: Node, usage: Usage) -> str | None:
        """Return the new text of `node`, or None if only its children change."""
        kind = node.type
        if kind in CHAIN_KINDS:
            if kind == "identifier" and node.start_byte not in self.parsed.names:
                return None
            chain = flatten_chain(node, self.parsed.source)
            if usage == "operand" and kind == "member_access_expression" and self._may_be_assigned_method(node, chain):
                return f"SusValue.Argument({self.rewrite_chain(chain, 'reference')}).AsValue()"
            return self.rewrite_chain(chain, usage)
        match kind:
            case "lambda_expression" | "anonymous_method_expression" | "query_expression" | "local_function_statement":
                return self._rewrite_function(node)
            case "expression_statement":
                self.passed_count = 0
                return self.rewrite_statement(node.children[0]) + ";"
            case "assignment_expression":
                left, operator, right = node.children[0], node.children[1].type, node.children[-1]
                if node.parent is not None and node.parent.type == "initializer_expression":
                    return f"{self.rewrite_children(left)} = {self.rewrite_node(right)}"
                return self.rewrite_assignment(node, left, f"{{}} {operator} ", right)
            case "prefix_unary_expression" if node.children[0].type in ("++", "--"):
                return self.rewrite_assignment(node, node.children[1], node.children[0].type + "{}", None)
            case "postfix_unary_expression" if node.children[1].type != "!":
                return self.rewrite_assignment(node, node.children[0], "{}" + node.children[1].type, None)
            case "is_pattern_expression" | "switch_expression":
                return self._create_pattern_rewriter().rewrite_test(node, is_tracked=self.tracking != "none")
            case "switch_section":
                return self._create_pattern_rewriter().rewrite_switch_section(node)
            case "cast_expression":
                return self._rewrite_cast(node)
            case "object_creation_expression" | "implicit_object_creation_expression":
                return self._rewrite_creation(node)
            case "anonymous_object_creation_expression":
                return self._rewrite_anonymous_object(node)
        return None

    def rewrite_statement(self, expression: Node) -> str:
        return self.rewrite_node(expression, "result")

    def rewrite_assignment(self, node: Node, target: Node, pattern: str, value: Node | None) -> str:
        """`pattern` is the text before `value`, with `{}` for the target."""
        return pattern.format(self.rewrite_target(target)) + (self.rewrite_node(value) if value else "")

    def rewrite_target(self, target: Node) -> str:
        if target.type == "tuple_expression":
            return f"({', '.join(self.rewrite_target(item.children[-1]) for item in target.named_children)})"
        return self._rewrite_untracked(target, "variable")

    def wrap_receiver(self, root: Root, receiver: Operand) -> str:
        """Return the text of `receiver`, on which a method is called."""
        return receiver.text

    def must_keep_receiver(self, root: Root) -> bool:
        """Return whether a method may mutate its receiver, so that a struct must not be copied."""
        return False

    def create_temporary(self, prefix: str) -> str:
        self._temporary_count += 1
        return f"__{prefix}{self._temporary_count}"

    def _rewrite_untracked(self, node: Node, usage: Usage) -> str:
        tracking, self.tracking = self.tracking, "none"
        text = self.rewrite_node(node, usage)
        self.tracking = tracking
        return text

    def _rewrite_function(self, node: Node) -> str:
        """A function may run once per item, or after the binding, so its reads are not tracked."""
        body = node.children[-1]
        if node.type != "query_expression":
            return self.parsed.source[node.start_byte : body.start_byte] + self._rewrite_untracked(body, "result")
        tracking, self.tracking = self.tracking, "none"
        text = self.rewrite_children(node)
        self.tracking = tracking
        return self._track_call(text, node)

    def _may_be_assigned_method(self, node: Node, chain: Chain) -> bool:
        """Return whether `node` is the right side of an assignment, and may be a method of an object."""
        parent = node.parent
        if parent is None or parent.type != "assignment_expression" or parent.children[1].type != "=":
            return False
        return self.resolve_root(chain)[0].kind in ("stable", "mutable") and chain.steps[-1].name not in PROP_MEMBERS

    def _create_pattern_rewriter(self) -> PatternRewriter:
        return PatternRewriter(self.parsed.source, self.rewrite_node, self.rewrite_children, self.create_temporary)

    def _rewrite_cast(self, node: Node) -> str | None:
        """A cast to the operand's own type selects the Prop itself."""
        type_name, value = get_field_text(node, "type", self.parsed.source), node.children[-1]
        member = self.environment.script.members.get(self.parsed.get_node_text(value))
        if is_delegate(type_name) and not (member and get_value_type(member.type)):
            return f"({type_name}){self._rewrite_untracked(value, 'variable')}"
        if get_value_type(type_name) or (member and member.type == type_name):
            return f"({type_name}){self.rewrite_node(value, 'reference')}"
        return None

    def _rewrite_creation(self, node: Node) -> str | None:
        argument_list = next((child for child in node.named_children if child.type == "argument_list"), None)
        if argument_list is None:
            return None
        source, type_name = self.parsed.source, get_field_text(node, "type", self.parsed.source)
        if is_delegate(type_name):
            arguments = [
                _Argument(self._rewrite_untracked(each.children[-1], "variable"))
                for each in argument_list.named_children
            ]
        else:
            root = self.environment.resolve_member(type_name, type_name, (Step("member"),))
            arguments = self._rewrite_arguments(argument_list, root, "", can_hoist=bool(type_name))
        initializer = "".join(
            self.rewrite_children(child) for child in node.children if child.start_byte >= argument_list.end_byte
        )
        head = source[node.start_byte : argument_list.start_byte]
        return _hoist_arguments(f"{head}({_join_arguments(arguments)}){initializer}", arguments)

    def _rewrite_anonymous_object(self, node: Node) -> str:
        """A member that takes its name from its value needs that name written out."""
        members = []
        for child in node.named_children:
            if child.next_sibling is not None and child.next_sibling.type == "=":
                continue
            label = child.prev_named_sibling if child.prev_sibling and child.prev_sibling.type == "=" else None
            chain = flatten_chain(label or child, self.parsed.source)
            members.append(f"{chain.steps[-1].name if chain.steps else chain.root} = {self.rewrite_node(child)}")
        return f"new {{ {', '.join(members)} }}"

    # Chains

    def resolve_root(self, chain: Chain) -> tuple[Root, tuple[Step, ...]]:
        """Return the root of `chain` and its remaining steps."""
        name, kind, node, steps = chain
        environment = self.environment
        if kind in ("this", "base") and steps and steps[0].kind == "member":
            self.referenced_names.add(steps[0].name)
            return environment.resolve_member(steps[0].name, name + steps[0].access, steps[1:]), steps[1:]
        if kind != "identifier":
            if kind in ("predefined_type", "this", "base"):
                return Root(name, "constant"), steps
            if kind in ("generic_name", "alias_qualified_name", "qualified_name"):
                return Root(name, "method" if steps and steps[0].kind == "call" else "ambiguous"), steps
            return Root(name, "expression", may_be_prop=False), steps
        resolved = self.parsed.names.get(node.start_byte) if node else None
        if (resolved and resolved.is_local) or name in self.parameter_names or name in (EVENT, "_"):
            return Root(name, "local", may_be_prop=not steps), steps
        variable = environment.variables.get(name)
        if variable is None:
            self.referenced_names.add(name)
            return environment.resolve_member(name, name, steps), steps
        if variable.members is not None and steps and steps[0].kind == "member":
            self.used_variables[name, steps[0].name] = None
            return Root(f"{name}_{steps[0].name}", "stable", variable.members.get(steps[0].name, "object")), steps[1:]
        self.used_variables[name, ""] = None
        return Root(name, "stable", variable.type, variable.owning_prop), steps

    def rewrite_chain(self, chain: Chain, usage: Usage) -> str:
        if chain.root == "nameof" and chain.steps and chain.steps[0].arguments:
            self.used_variables |= {
                (name, ""): None for name in self.parsed.get_free_names() if name in self.environment.variables
            }
            root = Root("nameof" + self.parsed.get_node_text(chain.steps[0].arguments), "constant")
            steps = chain.steps[1:]
        else:
            root, steps = self.resolve_root(chain)
        # The most common expression is a Prop of a number, a bool or a string, which needs no tracking.
        value_type = get_value_type(root.type)
        if value_type in _SCALAR_KEYWORDS and steps in _VALUE_STEPS and (steps or usage != "reference"):
            return root.text + ".Value"
        if root.kind == "expression":
            assert chain.root_node is not None
            root = root._replace(text=self.rewrite_node(chain.root_node))
        operand = Operand(root.text, root.type, root.may_be_prop and root.kind not in ("constant", "method", "library"))
        is_qualified = root.kind in ("ambiguous", "library")
        if is_qualified:
            name_count = count_qualified_names(steps)
            if root.kind == "ambiguous" and 0 < name_count == len(steps) and self._needs_owner_probe(steps[-1], usage):
                return self._read_ambiguous_member(root.text, steps, usage)
            operand = operand._replace(
                text=root.text + "".join([step.access for step in steps[:name_count]]), type=None
            )
            # Before a method's name, the whole prefix may be a type.
            is_qualified = (
                name_count + 1 < len(steps)
                and steps[name_count + 1].kind == "call"
                and not (
                    steps[name_count].is_conditional
                    or steps[name_count].kind != "member"
                    or (name_count and steps[name_count - 1].name in PROP_MEMBERS)
                )
            )
            if name_count:
                operand = operand._replace(may_be_prop=root.kind == "ambiguous")
            steps = steps[name_count:]
        full_length = self._measure_path(steps)
        if full_length == len(steps):
            return self._rewrite_path(root, operand, steps, full_length, usage).text
        # A `?.` skips the whole rest of the chain, so the chain cannot be split after one.
        path_length = next((index for index in range(full_length) if steps[index].is_conditional), full_length)
        # A receiver that cannot be wrapped inside the call is read once more before it.
        receiver_read = ""
        if is_qualified and (root.kind == "ambiguous" or operand.text != root.text):
            receiver_read = f"SusValue.ReadReceiver(() => {operand.text}{OWNER_PROBE})"
        elif path_length < full_length and self.tracking != "none" and root.kind != "local":
            receiver_read = self._rewrite_path(root, operand, steps[:full_length], full_length, "operand").text
        if not is_qualified:
            operand = self._rewrite_path(root, operand, steps, path_length, usage)
        outer_reads, self._argument_reads = self._argument_reads, []
        text = self._rewrite_calls(root, operand, steps[path_length:], usage, may_be_type=is_qualified)
        reads, self._argument_reads = self._argument_reads, outer_reads
        if steps[path_length].name == "Peek" or self.tracking == "none":
            return text
        text = self._track_call(text, *[step.arguments for step in steps if step.arguments])
        if receiver_read and not self._declares_variable(*[chain.root_node] if chain.root_node else []):
            reads.append(receiver_read)
        for read in reads:
            text = f"SusValue.After({read}).Return({text})"
        return text

    def _needs_owner_probe(self, step: Step, usage: Usage) -> bool:
        return usage != "variable" and step.name not in PROP_MEMBERS and not step.is_generic

    def _read_ambiguous_member(self, root: str, steps: tuple[Step, ...], usage: Usage) -> str:
        owner, name = root + "".join([step.access for step in steps[:-1]]), steps[-1].name
        self.fallback_members.add(name)
        variable = self.create_temporary("owner")
        text = (
            f"SusValue.Member(() => {owner}{OWNER_PROBE}, {variable} => {variable}.{name}, () => {owner}.{name}, "
            f'"{" ".join(owner.split())}.{name}")'
        )
        if usage == "reference":
            return text
        text += ".AsValue()"
        if self.tracking == "none":
            return text
        return f"SusValue.Read(() => {text})" if self.tracking == "all" else f"SusValue.Observe({text})"

    def _measure_path(self, steps: tuple[Step, ...]) -> int:
        """Return the number of leading steps that can be polled."""
        for index, step in enumerate(steps):
            if step.kind == "call":
                return index - (index > 0 and steps[index - 1].kind == "member")
            if step.arguments and contains_node(step.arguments, ("invocation_expression", "await_expression")):
                return index
        return len(steps)

    def _unwrap(self, operand: Operand, next_step: Step | None, usage: Usage) -> Operand:
        """Return the value of `operand`, unless `next_step` or `usage` needs the Prop."""
        text, type_name, may_be_prop = operand
        environment = self.environment
        if (
            not may_be_prop
            or environment.has_own_member(type_name, next_step)
            or (usage == "reference" and not next_step)
        ):
            return operand
        if value_type := get_value_type(type_name):
            return Operand(text + ".Value", value_type, may_be_prop=False)
        if environment.is_plain_type(type_name) or (usage == "variable" and not next_step):
            return Operand(text, type_name, may_be_prop=False)
        return Operand(text + (".AsVariable()" if usage == "variable" else ".AsValue()"), None, may_be_prop=False)

    def _append_step(self, owner: Operand, step: Step) -> Operand:
        if step.arguments is None:
            text = owner.text + step.access
        else:
            indices = [self._rewrite_untracked(argument, "operand") for argument in step.arguments.named_children]
            text = f"{owner.text}{'?' * step.is_conditional}[{', '.join(indices)}]"
        return Operand(text, owner.type and infer_step_type(owner.type, step, self.environment.script))

    def _rewrite_path(
        self, root: Root, operand: Operand, steps: tuple[Step, ...], length: int, usage: Usage
    ) -> Operand:
        """Return the root and the first `length` of `steps`, with the code that tracks them."""
        is_tracked = self.tracking != "none" and root.kind not in ("local", "constant", "method")
        if root.kind == "constant" and length:
            return Operand(
                root.text + "".join(self._append_step(Operand(""), step).text for step in steps[:length]), None, False
            )
        # `tracked` is None while every read so far reports its own changes.
        tracked = None
        for index in range(length + 1):
            step, next_step = steps[index - 1] if index else None, steps[index] if index < len(steps) else None
            owner = operand
            if step:
                operand = self._append_step(owner, step)
                operand = operand._replace(may_be_prop=root.kind != "library")
            is_prop_member = get_value_type(operand.type) is not None or (
                step is not None and step.name == "Value" and get_value_type(owner.type) is not None
            )
            is_receiver = (
                index == length
                and next_step is not None
                and next_step.kind == "member"
                and not next_step.is_conditional
            )
            if not (is_receiver and self.must_keep_receiver(root) and not get_value_type(operand.type)):
                operand = self._unwrap(operand, next_step, usage)
            if not is_tracked or root.kind == "expression":
                continue
            if step is None:
                tracked = None if root.kind == "stable" else f"SusValue.Read(() => {operand.text})"
            elif tracked is not None or not (is_prop_member or self.environment.is_scalar_type(owner.type)):
                tracked = self._track_step(owner, tracked, operand.text, step, index)
        if not is_tracked or (root.kind == "expression" and not length):
            return operand
        if root.kind == "expression":
            return operand._replace(text=self._track_expression_path(operand.text))
        if self.tracking == "all":
            tracked = f"SusValue.Read(() => {operand.text})"
        elif tracked is None and not self.environment.is_scalar_type(operand.type) and not get_value_type(operand.type):
            tracked = f"SusValue.Observe({operand.text})"
        return operand._replace(text=tracked or operand.text)

    def _track_expression_path(self, text: str) -> str:
        """Track the members of a parenthesized or created object, unless that would hide a declared variable."""
        return text if self.parsed.node_kinds.intersection(_UNREPEATABLE_KINDS) else f"SusValue.Read(() => {text})"

    def _track_step(self, owner: Operand, tracked_owner: str | None, text: str, step: Step, index: int) -> str:
        script = self.environment.script
        is_silent_owner = owner.type in KEYWORDS or (
            owner.type in script.nested and owner.type not in script.derived_types
        )
        if step.kind == "index" or is_silent_owner or index > _MAX_OBSERVED_STEPS:
            return f"SusValue.Read(() => {text})"
        owner_text = f"() => {tracked_owner}" if tracked_owner else owner.text
        return f'SusValue.Read(() => {text}, "{step.name}", {owner_text})'

    def _track_call(self, text: str, *nodes: Node) -> str:
        if self.tracking == "none":
            return text
        if self._declares_variable(*nodes):
            return f"SusValue.Repeat({'true' if self.tracking == 'all' else 'false'}, {text})"
        return f"SusValue.{'Read' if self.tracking == 'all' else 'Call'}(() => {text})"

    def _declares_variable(self, *nodes: Node) -> bool:
        """Return whether any of `nodes` declares a variable or awaits, and so cannot be moved into a lambda."""
        has_candidates = not self.parsed.node_kinds.isdisjoint(_UNREPEATABLE_KINDS) or any(
            name.is_local for name in self.parsed.names.values()
        )
        return has_candidates and any(contains_node(node, _UNREPEATABLE_KINDS) for node in nodes)

    # Calls

    def _rewrite_calls(
        self, root: Root, operand: Operand, steps: tuple[Step, ...], usage: Usage, *, may_be_type: bool
    ) -> str:
        """Append `steps`, which contain a call, to `operand`."""
        index, is_conditional = 0, False
        while index < len(steps):
            step = steps[index]
            is_conditional |= step.is_conditional
            is_method = step.kind == "member" and index + 1 < len(steps) and steps[index + 1].kind == "call"
            if is_method or step.kind == "call":
                callee = root if index == 0 and (may_be_type or root.kind in ("method", "constant")) else None
                wrapped = operand.text
                if is_method and not callee and not is_conditional and index == 0:
                    wrapped = self.wrap_receiver(root, operand)
                index += is_method
                operand = self._rewrite_call(
                    operand, wrapped, step if is_method else None, steps[index], callee, can_hoist=not is_conditional
                )
            else:
                operand = self._append_step(operand, step)
            index += 1
            if index < len(steps) or usage != "result" or steps[-1].kind != "call":
                operand = self._unwrap(operand, steps[index] if index < len(steps) else None, usage)
        return operand.text

    def _rewrite_call(
        self, receiver: Operand, wrapped: str, method: Step | None, call: Step, callee: Root | None, *, can_hoist: bool
    ) -> Operand:
        """`callee` is the root if the method is the root itself, or a member of what may be a type.

        `wrapped` is the result of `wrap_receiver`.
        """
        assert call.arguments is not None
        can_hoist = can_hoist and not self._declares_variable(call.arguments)
        arguments = self._rewrite_arguments(call.arguments, callee, method.name if method else "", can_hoist=can_hoist)
        argument_text = f"({_join_arguments(arguments)})"
        if method is None:
            result_type = receiver.type if callee and callee.kind == "method" else None
            return Operand(_hoist_arguments(receiver.text + argument_text, arguments), result_type)
        text = wrapped + method.access + argument_text
        environment = self.environment
        if (
            receiver.may_be_prop
            and not environment.has_own_member(receiver.type, method)
            and not environment.is_plain_type(receiver.type)
        ):
            is_repeatable = can_hoist and not method.is_generic and len(text) < _MAX_REPEATED_LENGTH
            if is_repeatable and all(argument.is_plain for argument in arguments):
                self.fallback_members.add(method.name)
                variable = self.create_temporary("owner")
                access = method.access + argument_text
                alternatives = f"{variable} => {variable}{access}, () => {receiver.text}{access}"
                text = f"SusValue.Method({wrapped}{OWNER_PROBE}, {alternatives})"
            elif callee is None or (receiver.text != callee.text and any(each.is_function for each in arguments)):
                # No code compiles for both a type and a Prop here. `A.B.Where(x => …)` is rarely a static call.
                text = f"{wrapped}.AsValue(){method.access}{argument_text}"
        result_type = receiver.type and infer_step_type(receiver.type, method, environment.script)
        is_library_call = callee is not None and callee.kind in ("library", "constant")
        return Operand(_hoist_arguments(text, arguments), result_type, not is_library_call)

    def _rewrite_arguments(
        self, argument_list: Node, callee: Root | None, method_name: str, *, can_hoist: bool
    ) -> list[_Argument]:
        nodes = argument_list.named_children
        arguments = []
        for index, node in enumerate(nodes):
            value = node.children[-1]
            prefix = self.parsed.source[node.start_byte : value.start_byte]
            if node.child_count > 1 and node.children[-2].type in ("out", "ref", "in"):
                argument = _Argument(self._rewrite_untracked(value, "variable"))
            elif value.type in CHAIN_KINDS and is_member_path(chain := flatten_chain(value, self.parsed.source)):
                parameter_type = self._find_parameter_type(callee, method_name, -1 if prefix else index)
                may_be_method = len(nodes) == 1 and method_name in SELECTOR_METHODS and parameter_type is None
                argument = self._rewrite_path_argument(
                    chain, parameter_type, can_hoist=can_hoist, may_be_method=may_be_method
                )
            else:
                is_function = value.type in FUNCTION_KINDS
                argument = _Argument(self.rewrite_node(value, "result"), None, not is_function, is_function)
            arguments.append(argument._replace(text=prefix + argument.text, is_plain=False) if prefix else argument)
        return arguments

    def _find_parameter_type(self, callee: Root | None, method_name: str, index: int) -> str | None:
        """Return the type of the parameter at `index`, `object` if it is known only not to be a Prop, or None."""
        if callee is None:
            return None
        name = callee.text.removeprefix("this.")
        if callee.kind in ("library", "constant") or name.partition("<")[0] == "Emit":
            return "object"
        script = self.environment.script
        member = script.members.get(name)
        if (
            method_name
            or member is None
            or name in script.methods_taking_props
            or not 0 <= index < len(member.parameters)
        ):
            return None
        return member.parameters[index][1]

    def _follow_member(self, chain: Chain) -> None:
        """Poll `chain`, an argument that stays as it is written, if its last member is not a method."""
        member = chain.steps[-1]
        is_plain_member = member.kind == "member" and not member.is_generic and member.name not in PROP_MEMBERS
        if is_plain_member and not any(step.is_conditional for step in chain.steps):
            self.fallback_members.add(member.name)
            owner = self.rewrite_chain(chain._replace(steps=chain.steps[:-1]), "operand")
            variable = self.create_temporary("owner")
            self._argument_reads.append(f"SusValue.Owner({owner}).Follow({variable} => {variable}{member.access})")

    def _rewrite_path_argument(
        self, chain: Chain, parameter_type: str | None, *, can_hoist: bool, may_be_method: bool
    ) -> _Argument:
        environment = self.environment
        root, steps = self.resolve_root(chain)
        type_name = root.type
        for step in steps:
            type_name = type_name and (
                type_name if step.kind == "call" else infer_step_type(type_name, step, environment.script)
            )
        is_variable = root.kind == "local" or chain.root in environment.variables
        may_be_method = (may_be_method and not is_variable) or is_delegate(parameter_type or "")
        if (root.kind == "method" and not steps) or (may_be_method and type_name is None):
            tracking, self.tracking = self.tracking, "none"
            text = self.rewrite_chain(chain, "variable" if root.kind in ("ambiguous", "method") else "reference")
            self.tracking = tracking
            if can_hoist and tracking != "none" and root.kind in ("stable", "mutable") and steps:
                self._follow_member(chain)
            return _Argument(text, is_plain=False, is_function=root.kind == "method")
        takes_value = environment.is_plain_type(parameter_type) or self.passed_count >= _MAX_PASSED_ARGUMENTS
        if takes_value or root.kind in ("constant", "library") or environment.is_plain_type(type_name):
            return _Argument(
                self.rewrite_chain(chain, "operand"), is_plain=root.kind != "constant" or chain.root not in KEYWORDS
            )
        text = self.rewrite_chain(chain, "reference")
        if not can_hoist:
            return _Argument(text)
        if self.tracking == "none" and type_name is None and root.kind != "ambiguous" and (steps or not is_variable):
            text = f"SusValue.Argument({text})"
        elif any(step.is_conditional for step in steps):
            text = f"({text})"
        self.passed_count += 1
        variable = self.create_temporary("argument")
        return _Argument(variable, (text, variable))


def _join_arguments(arguments: list[_Argument]) -> str:
    return ", ".join([argument.text for argument in arguments])


def _hoist_arguments(call: str, arguments: list[_Argument]) -> str:
    """Pass each hoisted argument as its value if `call` compiles with that, and otherwise as the Prop."""
    for argument in reversed(arguments):
        if argument.hoisted:
            call = f"{argument.hoisted[0]}.PassTo({argument.hoisted[1]} => {call})"
    return call
