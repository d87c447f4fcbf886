"""Rewrites the statements of a handler, and finds the Props whose values they mutate in place."""

from typing import TYPE_CHECKING

from bridge.sharq.csharp.chains import CHAIN_KINDS, Chain, Step, contains_node, flatten_chain, remove_this
from bridge.sharq.csharp.environment import PROP_MEMBERS, Environment, Root, count_qualified_names
from bridge.sharq.csharp.expressions import Expression
from bridge.sharq.csharp.inference import infer_step_type
from bridge.sharq.csharp.members import Member
from bridge.sharq.csharp.rewriter import OWNER_PROBE, ExpressionRewriter, Operand, Usage
from bridge.sharq.csharp.scopes import FUNCTION_KINDS
from bridge.sharq.csharp.type_names import get_value_type, is_delegate, parse_type
from bridge.sharq.names import KEYWORDS

if TYPE_CHECKING:
    from tree_sitter import Node

BEGIN_HANDLER, END_HANDLER = "SusValue.BeginHandler();", "SusValue.EndHandler();"
_SIDE_EFFECT_KINDS = ("invocation_expression", "postfix_unary_expression", "prefix_unary_expression")
_RESERVED_TUPLE_NAMES = ("Rest", *(f"Item{number}" for number in range(2, 10)))
_RUNTIME_AWAITABLES = ("Task", "ValueTask", "Awaitable")
# In a lambda, these would be invalid, or would no longer declare or assign a variable of the handler.
_SCOPE_DEPENDENT_KINDS = ("await_expression", "declaration_expression", "out", "is_pattern_expression")


class HandlerRewriter(ExpressionRewriter):
    def __init__(self, environment: Environment, parsed: Expression, parameter_names: tuple[str, ...] = ()) -> None:
        super().__init__(environment, parsed, "none", parameter_names)
        self.mutated_props: dict[str, None] = {}
        self.discarded_iterators: list[str] = []
        """The script's methods that are called as a statement and return an IEnumerator, and so never run."""

    def rewrite_statements(self) -> str:
        """Return the statements with the calls that report their changes."""
        block = self.parsed.node
        assert block is not None
        if [child.type for child in block.named_children] == ["block"]:
            block = block.named_children[0]
        body = self.rewrite_children(block)[1:-1].strip()
        if self.parsed.node_kinds.isdisjoint(("return_statement", "throw_statement")):
            return f"{BEGIN_HANDLER} {body}{self.format_notifications()} {END_HANDLER}"
        # Code after the statements may be unreachable. Bindings are deferred, so notifying first is safe.
        return f"{BEGIN_HANDLER}{self.format_notifications()} {body}"

    def format_notifications(self) -> str:
        return "".join([f" {self._qualify_prop(prop)}.ForceNotify();" for prop in self.mutated_props])

    def rewrite_special_node(self, node: Node, usage: Usage) -> str | None:
        text = super().rewrite_special_node(node, usage)
        is_statement = node.type in ("expression_statement", "local_declaration_statement")
        if (
            is_statement
            and "await_expression" in self.parsed.node_kinds
            and contains_node(node, ("await_expression",), skips_functions=True)
        ):
            text = f"{self.rewrite_children(node) if text is None else text} {BEGIN_HANDLER}"
            return text if node.parent is not None and node.parent.type == "block" else f"{{ {text} }}"
        return text

    def rewrite_statement(self, expression: Node) -> str:
        """Pass the result of a call to the runtime if it may be a task, whose exception nothing else observes."""
        call = expression
        if call.type == "assignment_expression" and self.parsed.get_node_text(call.children[0]) == "_":
            call = call.children[-1]
        is_call = call.type in ("invocation_expression", "conditional_access_expression")
        if not is_call or contains_node(call, _SCOPE_DEPENDENT_KINDS, skips_functions=True):
            return super().rewrite_statement(expression)
        chain = remove_this(flatten_chain(call, self.parsed.source))
        name = parse_type(chain.root).name if len(chain.steps) == 1 else ""
        method = self.environment.script.members.get(name)
        method = method if method and method.kind == "method" else None
        if name == "Emit" or (method and method.type in KEYWORDS):
            return super().rewrite_statement(expression)
        type_name = parse_type(method.type).name if method else ""
        if type_name == "IEnumerator":
            self.discarded_iterators.append(name)
        text = self.rewrite_node(call, "result")
        if method and "async" in method.modifiers and type_name not in _RUNTIME_AWAITABLES:
            # A task type of a library, such as UniTask. C# warns unless its result is discarded explicitly.
            return f"_ = {text}"
        return f"SusTemplate.InvokeCall(() => {text})"

    def record_write(self, chain: Chain) -> str | None:
        """Record the Prop that an assignment to `chain` mutates in place. Return the target's type, if it is known."""
        root, steps = self.resolve_root(chain)
        type_name = root.type
        for step in steps:
            type_name = type_name and (
                None if step.kind == "call" else infer_step_type(type_name, step, self.environment.script)
            )
        if root.owning_prop and steps and steps[-1].name not in PROP_MEMBERS and not get_value_type(type_name):
            self.mutated_props[root.owning_prop] = None
        return type_name

    def rewrite_target(self, target: Node) -> str:
        if target.type in CHAIN_KINDS:
            self.record_write(flatten_chain(target, self.parsed.source))
        return super().rewrite_target(target)

    def rewrite_assignment(self, node: Node, target: Node, pattern: str, value: Node | None) -> str:
        """The target or its owner may be a Prop or a struct, so overloads decide what is assigned."""
        if target.type not in ("identifier", "member_access_expression") or not self._can_move_to_lambda(node, value):
            return super().rewrite_assignment(node, target, pattern, value)
        chain = flatten_chain(target, self.parsed.source)
        root, steps = self.resolve_root(chain)
        type_name = self.record_write(chain)
        if root.kind in ("library", "constant", "expression", "local") or contains_node(target, _SIDE_EFFECT_KINDS):
            return super().rewrite_assignment(node, target, pattern, value)
        is_foreign = (root.kind == "ambiguous" and root.type is None) or not steps
        is_foreign = is_foreign and count_qualified_names(steps) == len(steps)
        if steps and (steps[-1].name in PROP_MEMBERS or steps[-1].name in _RESERVED_TUPLE_NAMES):
            is_plain = True
        elif steps:
            is_plain = type_name is not None and self._get_owner_kind(root, steps) != "struct"
        else:
            is_plain = type_name is not None or not root.may_be_prop or chain.root in self.environment.variables
        if is_plain:
            return super().rewrite_assignment(node, target, pattern, value)
        current = self.create_temporary("current")
        statement = pattern.format(current) + (self.rewrite_node(value) if value else "")
        update = (
            f"{self.rewrite_node(target, 'reference')}.UpdateValue({current} => {{ {statement}; return {current}; }})"
        )
        if not is_foreign:
            return self._format_member_store(chain, update)
        text = self.rewrite_target(target)
        if not steps:
            return f"SusValue.Assign(() => {text}, {update})"
        owner, variable = self.parsed.get_node_text(target.children[0]), self.create_temporary("owner")
        return (
            f"SusValue.Assign({owner}{OWNER_PROBE}, {variable} => {variable}{steps[-1].access}, () => {text}, {update})"
        )

    def _get_owner_kind(self, root: Root, steps: tuple[Step, ...]) -> str | None:
        """Return `class` or `struct` if the script declares the type that owns the last of `steps`."""
        script, type_name = self.environment.script, root.type
        for step in steps[:-1]:
            type_name = type_name and infer_step_type(type_name, step, script)
        declaration = script.members.get(get_value_type(type_name) or type_name or "")
        return declaration.kind if declaration else None

    def _format_member_store(self, chain: Chain, update: str) -> str:
        """Return the statement that stores the result of `update` in the last member of `chain`."""
        *owner_steps, member = chain.steps
        is_explicit = bool(owner_steps) and owner_steps[-1].name == "Value"
        owner_chain = chain._replace(steps=tuple(owner_steps))
        root, steps = self.resolve_root(owner_chain)
        if is_explicit and len(steps) == 1 and get_value_type(root.type):
            owner_chain, steps = chain._replace(steps=tuple(owner_steps[:-1])), ()
        variable, stored = self.create_temporary("owner"), self.create_temporary("stored")
        store = f"({variable}, {stored}) => {{ {variable}.{member.name} = {stored}; return {variable}; }}"
        call = f".StoreMember({update}.ToStore(), ({member.name}: 0, __: 0), {store})"
        declaration = None if chain.root in self.environment.variables else self._find_declaration(root)
        is_variable = get_value_type(root.type) or (declaration and declaration.kind == "field")
        if not steps and (is_variable or self._get_owner_kind(root, (member,)) == "class" or root.text == "this"):
            return root.text + call
        copy = self.create_temporary("copy")
        owner = self.rewrite_chain(owner_chain, "reference")
        store_copy = self._format_copy_store(owner_chain, copy)
        return f"SusStructs.EditOwner({owner}, {copy} => {{ {copy}{call}; return {copy}; }}, {copy} => {store_copy})"

    def _find_declaration(self, root: Root) -> Member | None:
        return self.environment.script.members.get(root.text.removeprefix("this."))

    def _format_copy_store(self, chain: Chain, copy: str) -> str:
        """Return the call that stores `copy`, a modified struct, at `chain`."""
        root, steps = self.resolve_root(chain)
        variable = self.environment.variables.get(chain.root)
        if variable:
            start = root.text
        elif root.kind == "ambiguous":
            name_count = next((index for index, step in enumerate(steps) if step.kind != "member"), len(steps))
            start, steps = self.rewrite_chain(chain._replace(steps=steps[:name_count]), "reference"), steps[name_count:]
        else:
            start, steps = "this", (Step("member", root.text.rpartition(".")[2]), *steps)
        path = ", ".join(map(self._format_step, steps))
        modified_start = f"SusStructs.WritePath({start}, {copy}, new object[] {{ {path} }})" if steps else copy
        if variable and variable.row:
            return f"SusStructs.WriteItem({variable.row}, {modified_start})"
        return modified_start if start == "this" else f'SusStructs.RejectCopy("{chain.root}", {modified_start})'

    def _format_step(self, step: Step) -> str:
        if step.arguments is None:
            return f'"{step.name}"'
        indices = [self.rewrite_node(argument.children[-1]) for argument in step.arguments.named_children]
        return f"new object[] {{ {', '.join(indices)} }}"

    def _can_move_to_lambda(self, node: Node, value: Node | None) -> bool:
        """Return False for an assignment whose result is used, that awaits, or that subscribes to an event."""
        if node.parent is None or node.parent.type != "expression_statement":
            return False
        if value is None:
            return True
        member = self.environment.script.members.get(self.parsed.get_node_text(value))
        is_function = value.type in FUNCTION_KINDS or (
            member is not None and (member.kind == "method" or is_delegate(member.type))
        )
        return not is_function and not contains_node(value, ("await_expression", "declaration_expression"))

    def wrap_receiver(self, root: Root, receiver: Operand) -> str:
        is_prop_itself = get_value_type(receiver.type) is not None
        if not root.owning_prop or is_prop_itself or self.environment.is_scalar_type(receiver.type):
            return receiver.text
        return f"SusValue.Edit({self._qualify_prop(root.owning_prop)}, {receiver.text})"

    def _qualify_prop(self, name: str) -> str:
        """A variable may hide the Prop `name`."""
        return name if "static" in self.environment.script.members[name].modifiers else f"this.{name}"

    def must_keep_receiver(self, root: Root) -> bool:
        return True
