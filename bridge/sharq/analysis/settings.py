"""Compiles attributes that set a member of a UI Toolkit element or a prop of a component."""

from bridge.catalogue import template as messages
from bridge.sharq.analysis import literals
from bridge.sharq.analysis.availability import check_enum_values_available, check_member_available
from bridge.sharq.analysis.code import compile_value, format_code, parenthesize_code
from bridge.sharq.analysis.context import Context, format_excerpt
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.analysis.text import compile_piped_expression
from bridge.sharq.data.uitk import Setting
from bridge.sharq.ir import Assign, Bind, BindText, Code, Operation, PropByName
from bridge.sharq.names import KEYWORDS, normalize_name, to_string_literal
from bridge.sharq.parse.markup import Attribute
from bridge.sharq.results import PropInfo

_VALUE_MEMBERS = frozenset(["value", "index", "minValue", "maxValue", "selectedIndex"])
_LIMIT_MEMBERS = frozenset(["lowValue", "highValue", "lowLimit", "highLimit", "choices", "maxLength"])
# Obsolete bool attributes, each with the member that replaces it and its values for true and false.
_OBSOLETE_BOOLEANS = {
    "showHorizontal": ("horizontalScrollerVisibility", "ScrollerVisibility.AlwaysVisible : ScrollerVisibility.Auto"),
    "showVertical": ("verticalScrollerVisibility", "ScrollerVisibility.AlwaysVisible : ScrollerVisibility.Auto"),
    "sortingEnabled": ("sortingMode", "ColumnSortingMode.Custom : ColumnSortingMode.None"),
}
GROUPED_ATTRIBUTES = {
    "EnumField": ("type", "includeobsoletevalues", "value"),
    "RepeatButton": ("delay", "interval"),
}
_TEXT_PROP_TYPES = literals.PRIMITIVE_TYPES - {"object"} | {"Color", "Vector2", "Vector3", "Vector4", "List<string>"}
_ATTRIBUTE_SUGGESTIONS = {"id": "name", "text": "label", "title": "tooltip", "items": "itemsSource"}


def read_setting(context: Context, builder: ElementBuilder, attribute: Attribute) -> None:
    is_bound = attribute.name[0] == ":"
    name = attribute.name[is_bound:]
    target = builder.target
    if not is_bound and attribute.value and "{{" in attribute.value and "}}" in attribute.value:
        context.reporter.add_diagnostic(messages.MUSTACHE_IN_VALUE, attribute.value_span, name=name)
    setting = target.control.settings.get(normalize_name(name))
    if prop := target.find_prop(name):
        _set_prop(context, builder, attribute, *prop)
        if attribute.name == "name":
            builder.settings.append(Assign("name", Code(to_string_literal(attribute.value or "")), is_shadowed=True))
    elif setting and (not target.is_open or setting.name == normalize_name(name) == "name" or target.inheritance_chain):
        _set_member(context, builder, attribute, setting)
    elif target.is_control:
        settings = target.control.settings
        suggested_name = _ATTRIBUTE_SUGGESTIONS.get(name, "")
        if normalize_name(suggested_name) not in settings:
            suggested_name = context.suggest_name(name, [candidate.name for candidate in settings.values()]) or ""
        span = attribute.get_word_span(name)
        context.reporter.add_diagnostic(
            messages.ATTRIBUTE_UNKNOWN, span, tag=target.name, name=name, replacement=suggested_name or None
        )
    else:
        if not target.is_open:
            suggestion = context.suggest_name(
                name, [member for interface in target.inheritance_chain for member in interface["props"]]
            )
            span = attribute.get_word_span(name)
            context.reporter.add_diagnostic(
                messages.PROP_UNKNOWN, span, tag=target.name, name=name, replacement=suggestion
            )
        _set_by_name(context, builder, attribute, name)


def set_text(builder: ElementBuilder, value: Code, *, is_bound: bool) -> None:
    """Assign or bind the `text` of a control."""
    builder.has_text = True
    if not is_bound:
        builder.settings.append(Assign("text", value))
    elif builder.target.control.is_text:
        builder.settings.append(BindText(value))
    else:
        builder.settings.append(Bind("text", None, format_code("SusValue.Text({})", value)))


def _compile_bound_value(context: Context, attribute: Attribute, target_type: str = "") -> Code:
    if attribute.name.lower() == ":text" and attribute.value and attribute.value.strip():
        return compile_piped_expression(context, attribute.value, attribute.value_start, attribute.name)
    return compile_value(context, attribute, target_type)


def compile_static_value(context: Context, attribute: Attribute, type_name: str) -> Code | None:
    """Return None if `type_name` has no literal syntax."""
    try:
        if attribute.value is None and type_name not in ("bool", "object"):
            context.require_value(attribute)
            return Code("default")
        text = "true" if attribute.value is None else literals.convert_literal(type_name, attribute.value)
    except literals.InvalidLiteralError as error:
        report_invalid_literal(context, attribute, error)
        return Code("default")
    return None if text is None else Code(text, attribute.value_start if type_name == "Type" else -1)


def report_invalid_literal(context: Context, attribute: Attribute, error: literals.InvalidLiteralError) -> None:
    value = format_excerpt(attribute.value or "")
    context.reporter.add_diagnostic(
        messages.VALUE_INVALID,
        attribute.value_span,
        value=value,
        name=attribute.name,
        expected=error.expected,
        replacement=context.suggest_name(value, error.choices),
    )


def _set_by_name(context: Context, builder: ElementBuilder, attribute: Attribute, name: str) -> None:
    is_required = builder.target.is_open
    if attribute.name[0] == ":":
        builder.settings.append(PropByName(name, _compile_bound_value(context, attribute), True, is_required))
    else:
        text = "true" if attribute.value is None else to_string_literal(attribute.value)
        builder.settings.append(PropByName(name, Code(text), False, is_required))


def _set_prop(context: Context, builder: ElementBuilder, attribute: Attribute, name: str, prop: PropInfo) -> None:
    if not prop["public"]:
        _set_by_name(context, builder, attribute, name)
        return
    member = f"{name}.Value" if prop["reactive"] else name
    # Any other type may need a using that only the component's own file has.
    primitive = prop["type"] if prop["type"] in KEYWORDS and prop["type"] != "object" else None
    converter = (
        f"SusConvert.To<{primitive}>()" if primitive else f"SusConvert.ToTypeOf(() => {builder.variable}.{member})"
    )
    if attribute.name[0] == ":":
        value = _compile_bound_value(context, attribute, prop["type"])
        if primitive in ("float", "decimal"):
            value = _retype_real_literal(value, primitive)
        builder.settings.append(Bind(member, None, format_code(f"{converter}.From({{}})", value)))
        return
    static_code = compile_static_value(context, attribute, prop["type"]) if prop["type"] in _TEXT_PROP_TYPES else None
    if static_code is None:
        call = "From(true)" if attribute.value is None else f"FromText({to_string_literal(attribute.value)})"
        static_code = Code(f"{converter}.{call}", attribute.start)
    builder.settings.append(Assign(member, static_code))


def _retype_real_literal(value: Code, type_name: str) -> Code:
    """Give a number such as `0.5` the suffix of `type_name`. Return any other `value` unchanged."""
    try:
        return value._replace(text=literals.convert_literal(type_name, value.text) or value.text)
    except literals.InvalidLiteralError:
        return value


def _set_member(context: Context, builder: ElementBuilder, attribute: Attribute, setting: Setting) -> None:
    is_bound = attribute.name[0] == ":"
    normalized_name = normalize_name(attribute.name[is_bound:])
    member, type_name = setting.member, setting.type
    if not is_bound and normalized_name in GROUPED_ATTRIBUTES.get(builder.target.name, ()):
        return
    if member in builder.target.control.availability:
        name = attribute.name[is_bound:]
        check_member_available(context, builder.target.control, member, name, attribute.get_word_span(name))
    if member == "source":
        member, type_name = _select_image_member(context.infer_value_type(attribute.value or "") if is_bound else None)
    elif member in _OBSOLETE_BOOLEANS:
        type_name = "bool"
    elif not setting.settable:
        if setting.name == "template":
            message = messages.TEMPLATE_ATTRIBUTE_UNSUPPORTED
        else:
            message = messages.ATTRIBUTE_NOT_BINDABLE if is_bound else messages.ATTRIBUTE_UNSETTABLE
        context.reporter.add_diagnostic(message, attribute.name_span, name=setting.name)
        return
    value = (
        _compile_bound_value(context, attribute, type_name)
        if is_bound
        else compile_static_value(context, attribute, type_name)
    )
    if value is None:
        context.reporter.add_diagnostic(
            messages.ATTRIBUTE_REQUIRES_BINDING, attribute.name_span, name=attribute.name, type_name=type_name
        )
        return
    if not is_bound:
        check_enum_values_available(context, attribute, type_name, value.text)
    if member == "text":
        set_text(builder, value, is_bound=is_bound)
        return
    conversion_type: str | None = literals.qualify_unity_type(type_name)
    if normalized_name == "disabled":
        value = format_code("!{}", parenthesize_code(value))
    elif member in _OBSOLETE_BOOLEANS:
        (member, choice), conversion_type = _OBSOLETE_BOOLEANS[member], None
        value = format_code("{} ? " + choice, parenthesize_code(value))
    elif is_bound and literals.is_asset(type_name):
        conversion_type = None
        if context.infer_value_type(attribute.value or "") == "string":
            value = format_code(literals.format_asset_load(type_name, "{}"), value)
    elif is_bound and member == "choices":
        value, conversion_type = format_code("new List<string>(SusValue.Items({}))", value), None
    _add_member_operation(context, builder, member, conversion_type, value, is_bound=is_bound)


def _add_member_operation(
    context: Context, builder: ElementBuilder, member: str, conversion_type: str | None, value: Code, *, is_bound: bool
) -> None:
    is_shadowed = builder.variable == "this" and member in context.script.members
    operation: Operation
    if is_bound:
        without_notify = member == "value" and builder.target.control.value_type is not None
        # A ListView does not refresh when it is assigned the list instance that it already has.
        setter = "SusTemplate.SetItems" if member == "itemsSource" else ""
        operation = Bind(member, conversion_type, value, without_notify, is_shadowed, setter)
        if member in _LIMIT_MEMBERS:
            builder.limits.append(value)
    else:
        operation = Assign(member, value, is_shadowed)
    if member == "selectedTabIndex":
        builder.final_operations += (operation,)
    else:
        (builder.values if member in _VALUE_MEMBERS else builder.settings).append(operation)


def _select_image_member(value_type: str | None) -> tuple[str, str]:
    """Return the member of Image, and its type, that holds an asset of `value_type`."""
    match (value_type or "").rpartition(".")[2]:
        case "Sprite":
            return "sprite", "Sprite"
        case "VectorImage":
            return "vectorImage", "VectorImage"
    return "image", "Texture"
