"""Declares and binds the `SuiInput` (data/inputs.cs.txt) that holds an input widget's state."""

from bridge.sui.analysis.bindings import CompiledBinding
from bridge.sui.analysis.csharp import SUPPORT
from bridge.sui.analysis.plan import Plan
from bridge.sui.emit.tags import Tag
from bridge.sui.names import to_pascal_case
from bridge.sui.parse.tree import Node


def declare_state(class_name: str, tag: Tag, plan: Plan) -> str:
    """Declare a `SuiInput` field that captures `tag`, and return its name."""
    state = plan.code.allocate_private_name("Input")
    plan.code.add_members(f"private readonly {SUPPORT}.{class_name} {state} = new();")
    plan.code.watch_value(f"{state}.Poll()")
    tag.reference = f"{state}.Panel"
    return state


def bind_state(state: str, binding: CompiledBinding | None, saved_value: str, node: Node, plan: Plan) -> str:
    """Return the call of `SuiInput.Bind`. Without a `binding`, the widget starts at `saved_value`."""
    arguments = [f"() => {binding.code if binding else saved_value}"]
    if binding:
        for variable in () if binding.is_one_time else binding.variables:
            plan.code.run_on_assignment(variable.name, f"{state}.Reset();")
        if binding.setter:
            arguments.append(f"_suiValue => {binding.setter}")
        if binding.trigger != "OnChange":
            arguments.append(f"trigger: {SUPPORT}.SuiTrigger.{binding.trigger}")
        if binding.trigger == "Manual":
            _add_apply_method(state, node, plan)
    if handler := plan.events[node].get("onchange"):
        arguments.append(f"onChange: {plan.get_handler_code(handler)}")
    return f"{state}.Bind({', '.join(arguments)});"


def _add_apply_method(state: str, node: Node, plan: Plan) -> None:
    commits, json_path = plan.code.commits, (*node.element.json_path, "Name")
    if not commits and plan.interface.shape == "wrapper":
        plan.members.reserve_in_wrapper("Apply", json_path)
        plan.members.reserve_in_wrapper("ApplyApi", json_path)
    commit = plan.code.allocate_private_name("Commit")
    plan.code.add_members(f"internal void {commit}() => {state}.Commit();")
    commits[plan.members.allocate_member_name(f"{to_pascal_case(node.name)}Value", node, in_apply=True)] = commit
