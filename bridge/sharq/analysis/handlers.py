"""Compiles an event handler, which is a name, a lambda or statements."""

from typing import NamedTuple

from bridge.catalogue import template as messages
from bridge.sharq.analysis.code import run_rewriter
from bridge.sharq.analysis.context import Context
from bridge.sharq.csharp.chains import remove_this
from bridge.sharq.csharp.expressions import Expression, read_expression, read_lambda, read_statements
from bridge.sharq.csharp.mutations import BEGIN_HANDLER, END_HANDLER, HandlerRewriter
from bridge.sharq.csharp.type_names import get_delegate_parameters
from bridge.sharq.ir import EVENT, Code, Handler
from bridge.sharq.parse.markup import Attribute


class ParsedHandler(NamedTuple):
    """A handler before it is bound to the arguments of its event."""

    attribute: Attribute
    text: str
    start: int
    parameters: tuple[tuple[str, str], ...]
    """The names and types of the required parameters. An unknown type is empty."""
    form: str
    """`name`, `lambda` or `statements`."""
    is_async: bool = False

    @property
    def payload_type(self) -> str | None:
        return (self.parameters[0][1] or None) if self.parameters else None

    @property
    def needs_payload(self) -> bool:
        if self.parameters or self.form == "name" or not self.text:
            return bool(self.parameters)
        statements = read_statements(self.text)
        return EVENT in (read_expression(self.text) if statements.error else statements).get_free_names()


def parse_handler(context: Context, attribute: Attribute) -> ParsedHandler:
    raw_text = attribute.value or ""
    text = raw_text.strip()
    start = attribute.value_start + len(raw_text) - len(raw_text.lstrip())
    parsed = read_expression(text) if text else None
    if parsed and parsed.kind == "path":
        return ParsedHandler(attribute, text, start, _get_callee_parameters(context, text), "name")
    if parsed and parsed.kind == "lambda_expression":
        function = read_lambda(parsed)
        return ParsedHandler(attribute, function.body, start, function.parameters, "lambda", function.is_async)
    return ParsedHandler(attribute, text, start, (), "statements")


def _get_callee_parameters(context: Context, path: str) -> tuple[tuple[str, str], ...]:
    chain = read_expression(path).chain
    assert chain is not None
    root, _, _, steps = remove_this(chain)
    *owner_names, name = root, *(step.name for step in steps)
    owner = ".".join(owner_names)
    members = context.script.nested.get(context.infer_value_type(owner) or "", {}) if owner else context.script.members
    member = members.get(name)
    if member is None or path in context.scope:
        return ()
    if member.kind == "method":
        return member.parameters[: member.required_count]
    return tuple(("", type_name) for type_name in get_delegate_parameters(member.type))


def bind_handler(
    context: Context, handler: ParsedHandler, argument_count: int, *, argument: str = EVENT, returns_value: bool = False
) -> Handler:
    """Compile `handler` for an event with `argument_count` arguments. A method gets `argument` as its first."""
    attribute_name = handler.attribute.name
    parameter_count = len(handler.parameters)
    if parameter_count > argument_count or (handler.needs_payload and argument_count == 0):
        span = handler.attribute.value_span
        context.reporter.add_diagnostic(
            messages.HANDLER_PARAMETER_MISMATCH,
            span,
            parameter_count=parameter_count or 1,
            name=attribute_name,
            argument_count=argument_count,
        )
    parameters = [f"{EVENT}{index + 1}" if index else EVENT for index in range(argument_count)]
    text = handler.text
    if handler.form == "name":
        member = context.script.members.get(text)
        is_plain_call = member and member.kind == "method" and member.type == "void" and not parameter_count
        if is_plain_call and not returns_value and text not in context.scope:
            # The most common handler needs no parsing.
            context.referenced_names.add(text)
            return Handler(tuple(parameters), Code(f"{BEGIN_HANDLER} {text}(); {END_HANDLER}", handler.start))
        # An event field is null until someone subscribes.
        call = "?.Invoke" if member and member.kind != "method" and not returns_value else ""
        text = f"{text}{call}({', '.join([argument, *parameters[1:]][:parameter_count])})"
        parameter_names = tuple(parameters)
    else:
        parameter_names = tuple(name for name, _ in handler.parameters)
        parameters[: len(parameter_names)] = parameter_names
    if not text:
        return Handler(tuple(parameters), Code(""))
    if returns_value and read_expression(text.removesuffix(";")).error is None:
        text = "return " + text
    statements = read_statements(text)
    body = compile_statements(context, statements, handler.start, handler.attribute, parameter_names)
    return Handler(tuple(parameters), body, handler.is_async or "await_expression" in statements.node_kinds)


def compile_statements(
    context: Context, statements: Expression, start: int, attribute: Attribute, parameter_names: tuple[str, ...]
) -> Code:
    """Compile `statements`, which may change any state, with the calls that report this to the bindings."""
    rewriter = HandlerRewriter(context.get_environment(), statements, parameter_names)
    code = run_rewriter(context, rewriter, rewriter.rewrite_statements, start, attribute.name)
    for name in rewriter.discarded_iterators:
        context.reporter.add_diagnostic(
            messages.HANDLER_IS_ITERATOR, attribute.value_span, name=name, type_name="IEnumerator"
        )
    return code
