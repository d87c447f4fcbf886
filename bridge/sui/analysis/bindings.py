"""Validates each binding against its element, and compiles it to a C# expression of the property's type."""

from typing import NamedTuple

from bridge.catalogue import sui as messages
from bridge.sui.analysis import csharp
from bridge.sui.analysis.csharp import COLOR, NUMBERS, SUPPORT, UNKNOWN
from bridge.sui.analysis.expressions import MAX_STEPS, ConverterChain, Expression
from bridge.sui.analysis.members import Members, Property
from bridge.sui.analysis.view_code import ViewCode
from bridge.sui.parse.model import ELEMENT_TYPES, Bindable, Binding
from bridge.sui.parse.tree import Node

ANY = "object"
_ENUMERABLE = "global::System.Collections.IEnumerable"

_CSHARP_TYPES = {"color": COLOR, "any": ANY, "list": _ENUMERABLE}
"""For each `Bindable.type` that is not a C# type name."""
_PATH_PROPERTIES = ("ImagePath", "IconPath")


class CompiledBinding(NamedTuple):
    code: str
    """A C# expression of the property's type."""
    source_type: str = UNKNOWN
    """The type of the value before its conversion to the property's."""
    variables: tuple[Property, ...] = ()
    """The source variable, then those that converters read."""
    setter: str = ""
    """For TwoWay, C# that assigns `_suiValue`, of the property's type, to the variable."""
    trigger: str = "OnChange"
    is_one_time: bool = False


type Bindings = dict[str, CompiledBinding]
"""By property name."""


def get_number_code(property_name: str, saved_value: float, bound: Bindings) -> str:
    return bound[property_name].code if property_name in bound else csharp.format_float(saved_value)


class Binder:
    def __init__(self, members: Members, code: ViewCode) -> None:
        self._members = members
        self._reporter = members.reporter
        self._code = code
        self._ids: set[str] = set()

    def compile_bindings(self, node: Node) -> Bindings:
        bound: Bindings = {}
        for binding in node.element.bindings:
            self._check_id(binding)
            json_path = (*binding.json_path, "Property")
            variable = self._members.resolve_variable(
                binding.source.variable_id, (*binding.json_path, "Source", "VariableId")
            )
            element_type = ELEMENT_TYPES[node.type]
            name = element_type.find_bindable_name(binding.property)
            if name is None:
                choices = ", ".join(element_type.bindable)
                self._reporter.report_diagnostic(
                    messages.NOT_BINDABLE, json_path, type=node.type, property=binding.property, choices=choices
                )
            elif variable is None or not self._check_mode(binding, name, element_type.bindable[name]):
                continue
            elif name in bound:
                self._reporter.report_diagnostic(messages.DUPLICATE_BINDING, json_path, property=name)
            else:
                bound[name] = self._compile_binding(binding, variable, name, element_type.bindable[name])
        return bound

    def _check_id(self, binding: Binding) -> None:
        if not binding.id:
            self._reporter.report_diagnostic(messages.BINDING_KEY_MISSING, (*binding.json_path, "Id"), key="Id")
        elif binding.id in self._ids:
            self._reporter.report_diagnostic(
                messages.DUPLICATE_ID, (*binding.json_path, "Id"), kind="binding", id=binding.id
            )
        self._ids.add(binding.id)

    def _check_mode(self, binding: Binding, name: str, bindable: Bindable) -> bool:
        if len(binding.converters) > MAX_STEPS:
            self._reporter.report_diagnostic(
                messages.TOO_MANY_ITEMS, (*binding.json_path, "Converters"), key="Converters", limit=MAX_STEPS
            )
            return False
        can_write = binding.mode == "TwoWay" and bindable.is_writable
        if binding.mode in ("OneWay", "OneTime") or (can_write and not binding.converters):
            return True
        message = messages.TWO_WAY_WITH_CONVERTERS if can_write else messages.INVALID_MODE
        self._reporter.report_diagnostic(message, (*binding.json_path, "Mode"), property=name, mode=binding.mode)
        return False

    def _get_trigger(self, binding: Binding, bindable: Bindable) -> str:
        trigger = binding.update_trigger
        if trigger not in bindable.triggers:
            return "OnChange"
        if binding.mode != "TwoWay":
            json_path = (*binding.json_path, "UpdateTrigger")
            self._reporter.report_diagnostic(
                messages.TRIGGER_WITHOUT_EFFECT, json_path, trigger=trigger, mode=binding.mode
            )
        return trigger

    def _compile_binding(self, binding: Binding, variable: Property, name: str, bindable: Bindable) -> CompiledBinding:
        type_name, trigger = _CSHARP_TYPES.get(bindable.type, bindable.type), self._get_trigger(binding, bindable)
        chain = ConverterChain(variable, self._members)
        for step in binding.converters:
            chain.apply_step(step, type_name if step is binding.converters[-1] else None)
            self._code.uses_converters |= step.converter_ref.lower().startswith("builtin.")
        value = self._with_fallback(chain.value, binding, type_name)
        code = self._convert_to_property(value, name, type_name)
        setter = self._convert_to_variable(variable, type_name) if binding.mode == "TwoWay" else ""
        if code is None or setter is None:
            expected = "List<T>" if type_name == _ENUMERABLE else csharp.format_type_name(type_name)
            found = csharp.format_type_name(value.type)
            self._reporter.report_diagnostic(
                messages.TYPE_MISMATCH, binding.json_path, name=name, expected=expected, found=found
            )
        code = code or "default"
        if binding.mode == "OneTime":
            cache_field = self._code.allocate_private_name("Once")
            self._code.add_members(f"private object {cache_field};")
            is_text = type_name in (ANY, "string")
            code = (
                f'((string)({cache_field} ??= {code} ?? ""))'
                if is_text
                else f"(({type_name})({cache_field} ??= {code}))"
            )
        else:
            for dependency in chain.dependencies:
                self._code.watch_value(f"this.{dependency.name}", dependency.type)
        setter = f"this.{variable.name} = {setter}" if setter else ""
        return CompiledBinding(code, value.type, tuple(chain.dependencies), setter, trigger, binding.mode == "OneTime")

    def _with_fallback(self, value: Expression, binding: Binding, type_name: str) -> Expression:
        fallback, json_path = binding.fallback_value, (*binding.json_path, "FallbackValue")
        if fallback is None or type_name == _ENUMERABLE or (value.type != "string" and csharp.has_literals(value.type)):
            return value
        if value.type == "string":
            return Expression(
                f"({value.code} ?? {self._members.compile_literal(fallback, 'string', json_path)})", "string"
            )
        if value.type in self._members.enums:
            return value
        if type_name == ANY:
            return Expression(
                f"((object){value.code} ?? {self._members.compile_literal(fallback, 'string', json_path)})", ANY
            )
        nullable = type_name if type_name == "string" else f"{type_name}?"
        return Expression(
            f"(({nullable})({value.code}) ?? {self._members.compile_literal(fallback, type_name, json_path)})",
            value.type,
        )

    def _convert_to_property(self, value: Expression, name: str, type_name: str) -> str | None:
        """Return `value` as C# of the type `type_name`, or None if there is no such conversion."""
        code, source = value
        is_enum = source in self._members.enums
        if source == ("string" if type_name == ANY else type_name):
            return code
        if type_name == ANY or (type_name == "string" and name in ("Value", "Placeholder")):
            return self._code.call_helper("_suiText", code)
        if type_name == "string" and (
            source == UNKNOWN or (name not in _PATH_PROPERTIES and (is_enum or source in NUMBERS))
        ):
            return self._code.call_helper("_suiText", code)
        if type_name == _ENUMERABLE:
            is_collection = source != "string" and not is_enum and not csharp.has_literals(source)
            return code if is_collection else None
        if type_name in NUMBERS and source == "string":
            return f"{SUPPORT}.SuiValues.Parse({code}, {csharp.get_default_value(type_name)})"
        if type_name == "int" and is_enum and name == "Value":
            return f"{SUPPORT}.SuiValues.GetMembers<{source}>().IndexOf({code})"
        if source == UNKNOWN or (type_name in NUMBERS and (is_enum or source in NUMBERS)):
            return f"(({type_name})({code}))"
        return None

    def _convert_to_variable(self, variable: Property, type_name: str) -> str | None:
        """Return `_suiValue`, a `type_name`, as C# of the variable's type, or None if there is no conversion."""
        target, current = variable.type, f"this.{variable.name}"
        is_enum = target in self._members.enums
        if target == type_name:
            return "_suiValue"
        if type_name == "string":
            is_parsable = is_enum or target == "bool" or target in NUMBERS
            return f"{SUPPORT}.SuiValues.Parse(_suiValue, {current})" if is_parsable else None
        if target == "string":
            return self._code.call_helper("_suiText", "_suiValue")
        if is_enum and type_name == "int":
            return f"{SUPPORT}.SuiValues.GetMember(_suiValue, {current})"
        return f"({target})_suiValue"
