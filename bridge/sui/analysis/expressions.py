"""Compiles a variable and its chain of converters to one type-checked C# expression."""

from typing import Any, NamedTuple

from bridge.catalogue import sui as messages
from bridge.diagnostics import find_closest
from bridge.schema.values import JsonPath
from bridge.sui.analysis import csharp
from bridge.sui.analysis.converters import BUILTINS, Converter
from bridge.sui.analysis.csharp import NUMBERS, UNKNOWN
from bridge.sui.analysis.members import Members, Property
from bridge.sui.names import is_dotted_name
from bridge.sui.parse.model import Argument, Step
from bridge.sui.reporter import describe_json

MAX_STEPS = 32


class Expression(NamedTuple):
    code: str
    type: str


class _Literal(NamedTuple):
    """A JSON value whose C# depends on the type of its parameter."""

    value: Any


type _Operand = tuple[Expression | _Literal, JsonPath]

_ERROR_EXPRESSION = Expression("default", UNKNOWN)


def create_variable_expression(variable: Property) -> Expression:
    return Expression(f"this.{variable.name}", variable.type)


class ConverterChain:
    """Builds a binding's expression, one converter step at a time."""

    def __init__(self, source: Property, members: Members) -> None:
        self.value = create_variable_expression(source)
        self.dependencies = [source]
        self._members = members
        self._reporter = members.reporter

    def apply_step(self, step: Step, expected_type: str | None) -> None:
        """`expected_type` is the type that the result should have, if the step is the last."""
        arguments = step.args or [Argument()]
        incoming = self.value
        # Inlining the incoming expression at each use would double the code's length with every step.
        is_shared = incoming.code.endswith(")") and sum(argument.kind == "ChainRef" for argument in arguments) > 1
        local = f"_suiValue{step.json_path[-1]}"
        if is_shared:
            self.value = Expression(local, incoming.type)
        operands = [(self._resolve_operand(argument), argument.json_path or step.json_path) for argument in arguments]
        result = self._call_converter(step, operands, expected_type)
        if is_shared:
            result = Expression(f"({incoming.code} switch {{ var {local} => {result.code} }})", result.type)
        self.value = result

    def _resolve_operand(self, argument: Argument) -> Expression | _Literal:
        if argument.kind == "ChainRef":
            return self.value
        if argument.kind == "Literal":
            return _Literal(argument.value if argument.literal is None else argument.literal)
        variable = self._members.resolve_variable(argument.variable_id, (*argument.json_path, "VariableId"))
        if variable is None:
            return _ERROR_EXPRESSION
        self.dependencies.append(variable)
        return create_variable_expression(variable)

    def _call_converter(self, step: Step, operands: list[_Operand], expected_type: str | None) -> Expression:
        prefix, _, name = step.converter_ref.partition(".")
        if prefix.lower() == "user" and "." in name and is_dotted_name(name):
            codes = [self._compile_argument(operand, "object", name, json_path) for operand, json_path in operands]
            return Expression(f"global::{name}({', '.join(codes)})", UNKNOWN)
        converter = BUILTINS.get(name.lower()) if prefix.lower() == "builtin" else None
        if converter is None:
            known = [each.name for each in BUILTINS.values()]
            suggestion = None if self._reporter.failed else find_closest((name or prefix)[:40], known)
            message = messages.MISSPELLED_CONVERTER if suggestion else messages.UNKNOWN_CONVERTER
            self._reporter.report_diagnostic(
                message, (*step.json_path, "ConverterRef"), name=step.converter_ref, suggestion=suggestion
            )
            return _ERROR_EXPRESSION
        limit = len(converter.parameters)
        if len(operands) > limit and not converter.is_variadic:
            json_path = operands[limit][1]
            self._reporter.report_diagnostic(
                messages.TOO_MANY_ARGUMENTS, json_path, name=converter.name, limit=limit, count=len(operands)
            )
            return _ERROR_EXPRESSION
        return self._call_builtin(converter, operands, expected_type)

    def _call_builtin(self, converter: Converter, operands: list[_Operand], expected_type: str | None) -> Expression:
        type_argument = _infer_type_argument(converter, operands, expected_type)
        *parameters, result = [
            _substitute_type_argument(name, type_argument) for name in (*converter.parameters, converter.return_type)
        ]
        codes = [
            self._compile_argument(
                operand, parameters[index] if index < len(parameters) else "object", converter.name, json_path
            )
            for index, (operand, json_path) in enumerate(operands)
        ]
        codes += [
            _get_default_argument(parameter) for parameter in parameters[len(operands) : converter.required_count]
        ]
        return Expression(f"SuiBuiltinConverters.{converter.name}({', '.join(codes)})", result)

    def _compile_argument(
        self, operand: Expression | _Literal, parameter: str, method: str, json_path: JsonPath
    ) -> str:
        if isinstance(operand, Expression):
            if parameter != UNKNOWN and not csharp.is_assignable(operand.type, parameter):
                expected = (
                    messages.JSON_TYPE_NAMES["array"]
                    if parameter == "List<object>"
                    else csharp.format_type_name(parameter)
                )
                found = csharp.format_type_name(operand.type)
                self._reporter.report_diagnostic(
                    messages.ARGUMENT_TYPE_MISMATCH, json_path, name=method, expected=expected, found=found
                )
            return operand.code
        if parameter in ("object", UNKNOWN):
            if operand.value is None:
                return "null" if parameter == "object" else "default"
            parameter = csharp.infer_literal_type(operand.value)
            if parameter == "object":
                self._reporter.report_diagnostic(
                    messages.LITERAL_NOT_SCALAR, json_path, found=describe_json(operand.value)
                )
        return self._members.compile_literal(operand.value, parameter, json_path)


def _get_default_argument(parameter: str) -> str:
    if parameter == UNKNOWN:
        return "default"
    return f"default({parameter})" if parameter == csharp.COLOR else csharp.get_default_value(parameter)


def _substitute_type_argument(type_name: str, type_argument: str) -> str:
    if type_name == "List<T>":
        return UNKNOWN if type_argument == UNKNOWN else f"List<{type_argument}>"
    return type_argument if type_name == "T" else type_name


def _infer_type_argument(converter: Converter, operands: list[_Operand], expected_type: str | None) -> str:
    """Infer `T` from a list's item type, else from other expressions, else from `expected_type`, else from literals."""
    values, literals = [], []
    for parameter, (operand, _) in zip(converter.parameters, operands, strict=False):
        if parameter == "List<T>":
            list_type = operand.type if isinstance(operand, Expression) else ""
            return UNKNOWN if list_type == UNKNOWN else csharp.get_item_type(list_type) or "object"
        if parameter == "T" and isinstance(operand, Expression):
            values.append(operand.type)
        elif parameter == "T" and isinstance(operand, _Literal) and operand.value is not None:
            literals.append(csharp.infer_literal_type(operand.value))
    if not values and converter.return_type == "T" and expected_type == csharp.COLOR:
        return expected_type
    types = values + literals
    if UNKNOWN in types:
        return UNKNOWN
    if types and types[0] in NUMBERS:
        return max((name for name in types if name in NUMBERS), key=NUMBERS.index)
    return types[0] if types else "string"
