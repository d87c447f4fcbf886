"""Finds the Prop whose value contains the items of a loop, so that a handler which mutates one notifies it."""

from bridge.sharq.analysis.context import Context
from bridge.sharq.csharp.chains import remove_this
from bridge.sharq.csharp.expressions import read_expression
from bridge.sharq.csharp.type_names import is_prop
from bridge.sharq.ir import Local


def find_owning_prop(context: Context, expression: str) -> str:
    """Return the script's Prop from which `expression` is read, or "" if there is none."""
    chain = read_expression(expression).chain
    name = remove_this(chain).root if chain else ""
    variable = context.scope.get(name)
    if variable is not None:
        return variable.owning_prop if isinstance(variable, Local) else ""
    member = context.script.members.get(name)
    return name if member and member.kind != "method" and is_prop(member.type) else ""
