"""`ref`."""

from bridge.catalogue import template as messages
from bridge.sharq.analysis.code import compile_expression
from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.directive import Directive
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.data import uitk
from bridge.sharq.ir import Code, Ref
from bridge.sharq.names import is_identifier
from bridge.sharq.parse.markup import Attribute


def read_ref(context: Context, builder: ElementBuilder, attribute: Attribute) -> None:
    name = (context.require_value(attribute) or "_").strip()
    # A row variable ends in its number, which increases in template order.
    position = tuple(part for row in context.enclosing_loops for part in (row.removeprefix("__row"), f"{row}.Index"))
    context.ref_count += 1
    type_name = f"List<{builder.target.type}>" if position else builder.target.type
    member = context.script.members.get(name)
    span = attribute.value_span
    if not is_identifier(name) or name in context.scope:
        context.reporter.add_diagnostic(messages.REF_INVALID, span, name=name)
    elif member and member.kind not in ("field", "property"):
        context.reporter.add_diagnostic(messages.REF_MEMBER_CONFLICT, span, name=name, kind=member.kind)
    elif member:
        target = compile_expression(context, name, attribute.value_start, "ref", "variable", is_tracked=False)
        builder.style_operations.append(Ref(target, position))
    elif name in uitk.get_inherited_members() or name == context.component.name:
        context.reporter.add_diagnostic(messages.REF_NAME_RESERVED, span, name=name)
    elif (first_type := context.refs.setdefault(name, type_name)) != type_name:
        context.reporter.add_diagnostic(
            messages.REF_TYPE_CONFLICT, span, name=name, first_type=first_type, second_type=type_name
        )
    else:
        builder.style_operations.append(Ref(Code(name), position))


REF = Directive(
    "ref",
    "Stores the element in a member of this name. In a loop the member is a list.",
    read_ref,
    root_placement="inner",
)
