"""Compiles the attributes of a control that depend on each other."""

from bridge.catalogue import template as messages
from bridge.sharq.analysis import literals
from bridge.sharq.analysis.code import compile_value, format_code
from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.analysis.settings import GROUPED_ATTRIBUTES, compile_static_value, report_invalid_literal
from bridge.sharq.ir import Assign, Bind, BindUntilAccepted, Call, Code, Handler, Listen, Model, Operation
from bridge.sharq.names import normalize_name, to_string_literal
from bridge.sharq.parse.markup import Attribute


def finish_control(context: Context, builder: ElementBuilder) -> None:
    """Add the calls that set several attributes at once, and make a bound value depend on its bound limits."""
    if builder.target.name in GROUPED_ATTRIBUTES and builder.target.is_control:
        attributes = {normalize_name(name): attribute for name, attribute in builder.tag.attributes.items()}
        if builder.target.name == "EnumField":
            _initialise_enum_field(context, builder, attributes)
        else:
            _set_repeat_action(context, builder, attributes)
    if builder.target.name == "MinMaxSlider" and builder.target.is_control:
        _combine_range_operations(builder)
    if builder.limits:
        dependencies = tuple(
            dict.fromkeys(text for limit in builder.limits for text in (limit.text, *limit.dependencies))
        )
        for index, operation in enumerate(builder.values):
            if isinstance(operation, Bind):
                value = format_code("{}", operation.value, *builder.limits)._replace(dependencies=dependencies)
                builder.values[index] = operation._replace(value=value)
            elif isinstance(operation, Model):
                value = format_code("{}", operation.target, *builder.limits)._replace(dependencies=dependencies)
                builder.values[index] = operation._replace(target=value)
            elif isinstance(operation, Assign):
                value = format_code("{}", operation.value, *builder.limits)._replace(dependencies=dependencies)
                without_notify = operation.member == "value" and builder.target.control.value_type is not None
                builder.values[index] = BindUntilAccepted(operation.member, value, without_notify)


def _combine_range_operations(builder: ElementBuilder) -> None:
    """Set both ends of a MinMaxSlider's limits and value at once. Each end is clamped to the other's previous value."""
    if builder.limits and (limits := _extract_pair(builder.settings, "lowLimit", "highLimit")):
        builder.settings.append(Bind("", None, limits[0], setter="SusTemplate.SetLimits"))
    if pair := _extract_pair(builder.values, "minValue", "maxValue"):
        value, is_bound = pair
        builder.values.append(Bind("value", None, value, without_notify=True) if is_bound else Assign("value", value))


def _extract_pair(operations: list[Operation], *members: str) -> tuple[Code, bool] | None:
    """If `operations` sets both `members`, remove those. Return their Vector2, and whether either is bound."""
    by_member = {operation.member: operation for operation in operations if isinstance(operation, Assign | Bind)}
    pair = [by_member[member] for member in members if member in by_member]
    is_bound = any(isinstance(operation, Bind) for operation in pair)
    if len(pair) < len(members):
        return None
    for operation in pair:
        operations.remove(operation)
    pattern = "new UnityEngine.Vector2(SusValue.To<float>({}), SusValue.To<float>({}))"
    return format_code(pattern, *(operation.value for operation in pair)), is_bound


def _initialise_enum_field(context: Context, builder: ElementBuilder, attributes: dict[str, Attribute]) -> None:
    type_attribute, value = attributes.get("type"), attributes.get("value")
    source = attributes.get("vmodel") or attributes.get(":value")
    initial_value = compile_value(context, source) if source and not type_attribute else None
    try:
        if type_attribute:
            name = literals.convert_type_name(type_attribute.value or "")
            text = f"({name})Enum.Parse(typeof({name}), {to_string_literal(value.value or '')}, true)" if value else ""
            initial_value = Code(text or f"default({name})", type_attribute.value_start)
    except literals.InvalidLiteralError as error:
        report_invalid_literal(context, type_attribute or attributes["type"], error)
    if initial_value is None:
        if value and not type_attribute:
            context.reporter.add_diagnostic(
                messages.ATTRIBUTE_WITHOUT_EFFECT, value.name_span, name="value", required_name="type"
            )
        return
    obsolete_attribute = attributes.get("includeobsoletevalues")
    include_obsolete = obsolete_attribute and compile_static_value(context, obsolete_attribute, "bool")
    initial_value = initial_value if type_attribute else format_code("SusValue.To<Enum>({})", initial_value)
    builder.settings.append(Call("Init", (initial_value, include_obsolete) if include_obsolete else (initial_value,)))


def _set_repeat_action(context: Context, builder: ElementBuilder, attributes: dict[str, Attribute]) -> None:
    """Compile `delay`, `interval` and `@click` to `SetAction`, so that the handler repeats."""
    timing_attributes = [attributes.get(name) for name in ("delay", "interval")]
    if not any(timing_attributes):
        return
    delay, interval = (
        (time and compile_static_value(context, time, "long")) or Code("0") for time in timing_attributes
    )
    action = Handler((), Code(""))
    if click := next(filter(_is_plain_click, builder.events), None):
        assert isinstance(click, Listen)
        action = click.handler._replace(parameters=())
        builder.events.remove(click)
    builder.settings.append(Call("SetAction", (action, delay, interval)))


def _is_plain_click(operation: Operation) -> bool:
    match operation:
        case Listen("ClickEvent", _, (), None, needs_event):
            return not needs_event
    return False
