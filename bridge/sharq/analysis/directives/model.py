"""`v-model`."""

from bridge.catalogue import template as messages
from bridge.diagnostics import Message
from bridge.sharq.analysis.code import compile_value
from bridge.sharq.analysis.context import Context, format_excerpt
from bridge.sharq.analysis.directive import Directive
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.analysis.handlers import compile_statements
from bridge.sharq.analysis.modifiers import report_unknown_modifier
from bridge.sharq.csharp.expressions import read_expression, read_statements
from bridge.sharq.csharp.type_names import get_value_type, is_prop
from bridge.sharq.ir import MODEL_VALUE, Code, Local, Model
from bridge.sharq.names import normalize_name
from bridge.sharq.parse.markup import Attribute

_MODIFIER_FLAGS = {"trim": "Trim", "lazy": "Lazy", "number": "Number"}
_DEFAULT_PROPS = ("modelValue", "value", "model")
_ASSIGNABLE_KINDS = ("path", "member_access_expression", "element_access_expression")


def read_model(context: Context, builder: ElementBuilder, attribute: Attribute) -> None:
    head, *modifiers = attribute.name.split(".")
    argument = head.partition(":")[2]
    for modifier in modifiers:
        if modifier not in _MODIFIER_FLAGS:
            report_unknown_modifier(context, attribute, modifier, tuple(_MODIFIER_FLAGS))
    flags = tuple(filter(None, map(_MODIFIER_FLAGS.get, modifiers)))
    target, code = builder.target, _compile_target(context, attribute)
    model = Model("name", code, _compile_setter(context, attribute), flags)
    error: Message | None = None
    if target.is_control:
        if target.control.value_type is None or target.control.is_text:
            error = messages.MODEL_NOT_FIELD
        elif argument == "index" and target.name == "DropdownField":
            model = model._replace(flags=(*flags, "Index"))
        elif argument not in ("", "value"):
            error = messages.MODEL_FIELD_ARGUMENT
        builder.values.append(model._replace(kind="field"))
    elif prop := next(filter(None, map(target.find_prop, [argument] if argument else _DEFAULT_PROPS)), None):
        member, prop_info = prop
        if prop_info["public"] and prop_info["reactive"]:
            update_names = [f"update:{member[0].lower()}{member[1:]}", *(() if argument else ["update:modelValue"])]
            emitted_events = (event for interface in target.inheritance_chain for event in interface["events"])
            update_event = next(
                (event for event in emitted_events if normalize_name(event) in map(normalize_name, update_names)),
                update_names[0],
            )
            builder.values.append(model._replace(kind="prop", member=member, update_event=update_event))
        else:
            builder.values.append(model._replace(member=member))
    elif target.is_open:
        builder.values.append(model._replace(member=argument or "value"))
    else:
        error = messages.MODEL_PROP_UNKNOWN
    if error:
        context.reporter.add_diagnostic(error, attribute.name_span, tag=target.name, name=argument or "Value")


def _compile_target(context: Context, attribute: Attribute) -> Code:
    code = compile_value(context, attribute)
    raw_text = (attribute.value or "").strip()
    if not raw_text or read_expression(raw_text).error:
        return code
    if message := _find_target_error(context, raw_text):
        context.reporter.add_diagnostic(message, attribute.value_span, text=format_excerpt(raw_text))
    return code


def _compile_setter(context: Context, attribute: Attribute) -> Code:
    statements = read_statements(f"{(attribute.value or '').strip()} = {MODEL_VALUE}")
    if statements.error:
        return Code("")
    return compile_statements(context, statements, attribute.value_start, attribute, (MODEL_VALUE,))


def _find_target_error(context: Context, raw_text: str) -> Message | None:
    """Return the message if `raw_text` is known not to be assignable."""
    parsed = read_expression(raw_text)
    if parsed.kind not in _ASSIGNABLE_KINDS or parsed.chain is None:
        return messages.MODEL_TARGET_INVALID
    root, steps = parsed.chain.root, parsed.chain.steps
    is_explicit_value = bool(steps) and steps[-1].name == "Value"
    type_name = context.infer_declared_type(raw_text.rpartition(".")[0] if is_explicit_value else raw_text) or ""
    if get_value_type(type_name):
        return None if is_prop(type_name) else messages.MODEL_TARGET_READ_ONLY
    if steps:
        return None
    if isinstance(context.scope.get(root), Local):
        return messages.MODEL_TARGET_VARIABLE
    member = context.script.members.get(root)
    return messages.MODEL_TARGET_READ_ONLY if member and member.setter == "none" else None


V_MODEL = Directive(
    "v-model",
    "Binds the value of a field or a component both ways.",
    read_model,
    prefixes=("v-model:", "v-model."),
    argument_kind="prop",
    root_placement="creates_inner",
    list_modifiers=lambda _target, _prop: list(_MODIFIER_FLAGS),
)
