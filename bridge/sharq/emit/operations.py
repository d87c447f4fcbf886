"""The C# statement for each operation on an element."""

from bridge.sharq import ir
from bridge.sharq.data import uitk
from bridge.sharq.names import to_string_literal

_VISUAL_ELEMENT = f"{uitk.NAMESPACE}.VisualElement"


def _format_declarations(code: ir.Code) -> str:
    if not code.locals:
        return ""
    statements: dict[str, list[str]] = {}
    _collect_declarations(code, statements)
    return "".join(
        [
            f"{head}{{ {' = default; '.join(names)} = default; }} " if names else head
            for head, names in statements.items()
        ]
    )


def _collect_declarations(code: ir.Code, statements: dict[str, list[str]]) -> None:
    """Add the statement that declares each local of `code`, mapped to the pattern variables that it declares."""
    for local in code.locals:
        if local.condition:
            _collect_declarations(local.condition, statements)
            # The variables of an `if` condition stay in scope after the statement.
            names = statements.setdefault(f"if (!({local.condition.text})) ", [])
            names += [local.name] * (local.name not in names)
        elif local.kind == "slot":
            statements[
                f"var {local.name} = {local.owner}.Get<{local.type}>({to_string_literal(local.slot_prop)}); "
            ] = []
        else:
            statements[f"var {local.name} = {local.owner}.{'Item' if local.kind == 'item' else 'Index'}; "] = []


def format_getter(code: ir.Code, head: str = "()", pattern: str = "") -> str:
    """Return a lambda with the parameters `head` that evaluates `code`, substituted into `pattern` if given."""
    value = pattern.replace("{}", code.text, 1) if pattern else code.text
    if not code.locals and not code.dependencies:
        return f"{head} => {value}"
    dependency_reads = "".join([f"SusValue.Unwrap({expression}); " for expression in code.dependencies])
    return f"{head} => {{ {_format_declarations(code)}{dependency_reads}return {value}; }}"


def _format_handler(handler: ir.Handler) -> str:
    parameters, body = handler.parameters, handler.body
    head = parameters[0] if len(parameters) == 1 else f"({', '.join(parameters)})"
    block = f"{{ {_format_declarations(body)}{body.text} }}"
    if handler.is_async:
        catch_clause = "catch (System.Exception __error) { SusTemplate.LogFailure(__error); }"
        return f"async {head} => {{ try {block} {catch_clause} }}"
    return f"{head} => {block}"


def _format_flags(enum: str, flags: tuple[str, ...]) -> str:
    return ", " + " | ".join([f"{enum}.{flag}" for flag in flags]) if flags else ""


def _format_scoped_statement(text: str, *codes: ir.Code) -> str:
    """Return the statement `text`, in a block with declarations if `codes` use template variables."""
    declarations = "".join([_format_declarations(code) for code in codes if code.locals])
    return f"{{ {declarations}{text} }}" if declarations else text


def format_statement(element: str, operation: ir.Operation) -> tuple[str, int]:
    """Return the statement for `operation` on the variable `element`, and its source offset."""
    match operation:
        case ir.Assign(member, value, is_shadowed):
            owner = f"(({_VISUAL_ELEMENT}){element})" if is_shadowed else element
            return f"{owner}.{member} = {value.text};", value.offset
        case ir.BindText(value):
            return f"SusTemplate.BindText(this, {element}, {format_getter(value)});", value.offset
        case ir.BindClass(name, value):
            return f"BindClass({element}, {to_string_literal(name)}, {format_getter(value)});", value.offset
        case ir.Listen(event_type, handler, flags, event_filter, _):
            filter_argument = f", when: {format_getter(event_filter, ir.EVENT)}" if event_filter else ""
            arguments = f"{element}, {_format_handler(handler)}{_format_flags('SusOn', flags)}{filter_argument}"
            return f"SusTemplate.Listen<{event_type}>({arguments});", handler.body.offset
        case ir.Show(value, overrides_sheets):
            if not overrides_sheets:
                arguments = f"this, {element}, {format_getter(value)}, overridesSheets: false"
                return f"SusTemplate.BindShow({arguments});", value.offset
            return f"BindShow({element}, {format_getter(value)});", value.offset
        case ir.Bind(member, type_name, value, without_notify, is_shadowed, setter):
            owner = f"(({_VISUAL_ELEMENT}){element})" if is_shadowed else element
            getter = format_getter(value, pattern=f"SusValue.To<{type_name}>({{}})" if type_name else "")
            assignment = f"{owner}.SetValueWithoutNotify(__value)" if without_notify else f"{owner}.{member} = __value"
            assignment = f"{setter}({owner}, __value)" if setter else assignment
            return f"SusTemplate.Bind(this, {getter}, __value => {assignment});", value.offset
        case ir.BindUntilAccepted(member, value, without_notify):
            assignment = "SetValueWithoutNotify(__value)" if without_notify else f"{member} = __value"
            # A dropdown stores an index that is out of range, until its choices change.
            check = f"{element}.value != null" if member == "index" else f"Equals({element}.{member}, __value)"
            setter = f"__value => {{ {element}.{assignment}; return {check}; }}"
            return f"SusTemplate.BindUntilAccepted(this, {format_getter(value)}, {setter});", value.offset
        case ir.CheckChangeEvent(event_type):
            return f"SusTemplate.CheckChangeEvent<{event_type}>(this, {element});", -1
        case ir.CheckConversion(conversion):
            return f"SusConvert.CheckTypes({format_getter(conversion)});", conversion.offset
        case ir.On(name, payload_type, handler, flags, is_declared):
            arguments = (
                f"{element}, {to_string_literal(name)}, {_format_handler(handler)}{_format_flags('SusOn', flags)}"
            )
            method, arguments = ("On", arguments) if is_declared else ("OnByName", f"this, {arguments}")
            type_arguments = f"<{payload_type}>" if payload_type else ""
            return f"SusTemplate.{method}{type_arguments}({arguments});", handler.body.offset
        case ir.BindClasses(value):
            return f"SusTemplate.BindClasses(this, {element}, {format_getter(value)});", value.offset
        case ir.BindStyle(name, value):
            call = f"BindStyle(this, {element}, {to_string_literal(name)}" if name else f"BindStyles(this, {element}"
            return f"SusTemplate.{call}, {format_getter(value)});", value.offset
        case ir.RootVisible(value):
            return f"SusTemplate.BindRootVisible(this, {format_getter(value)});", value.offset
        case ir.PropByName(name, value, is_bound, is_required):
            verb, argument = ("Bind", format_getter(value)) if is_bound else ("Set", value.text)
            call = f"SusTemplate.{verb}Attribute(this, " if is_required else f"{verb}ChildProp("
            return f"{call}{element}, {to_string_literal(name)}, {argument});", value.offset
        case ir.Subscribe(member, handler):
            return f"{element}.{member} += {_format_handler(handler)};", handler.body.offset
        case ir.Call(method, values):
            texts = [_format_handler(value) if isinstance(value, ir.Handler) else value.text for value in values]
            codes = [value for value in values if isinstance(value, ir.Code)]
            first = values[0].body if isinstance(values[0], ir.Handler) else values[0]
            return _format_scoped_statement(f"{element}.{method}({', '.join(texts)});", *codes), first.offset
        case ir.Model():
            return _format_model(element, operation), operation.target.offset
        case ir.Ref(code, position):
            if not position:
                return f"{code.text} = {element};", code.offset
            arguments = f"{code.text}, {element}, this, () => new[] {{ {', '.join(position)} }}"
            return f"SusTemplate.Collect({arguments});", code.offset
        case ir.AllowValues(prop, names, fallback, aliases, label):
            allowed = f"new[] {{ {', '.join(map(to_string_literal, names))} }}"
            pairs = ", ".join(
                f"{{ {to_string_literal(alias)}, {to_string_literal(name)} }}" for alias, name in aliases.items()
            )
            mapping = f"new Dictionary<string, string> {{ {pairs} }}" if aliases else "null"
            arguments = f"{prop.text}, {allowed}, {to_string_literal(fallback)}, {mapping}"
            return f"UseAllowed({arguments}, propName: {to_string_literal(label)});", prop.offset


def _format_model(element: str, model: ir.Model) -> str:
    target = model.target
    setter = f"{ir.MODEL_VALUE} => {{ {_format_declarations(model.setter)}{model.setter.text} }}"
    access = f"{format_getter(target)}, {setter}"
    access += _format_flags("SusModel", model.flags)
    match model.kind:
        case "field":
            return f"SusTemplate.Model(this, {element}, {access});"
        case "prop":
            update = to_string_literal(model.update_event)
            return f"SusTemplate.ModelProp(this, {element}, {element}.{model.member}, {update}, {access});"
        case "name":
            return f"SusTemplate.ModelByName(this, {element}, {to_string_literal(model.member)}, {access});"
