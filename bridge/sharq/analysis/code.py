"""Compiles template expressions to C#, resolving names to template variables and Props."""

from collections.abc import Callable

from bridge.catalogue import script as script_messages
from bridge.catalogue import template as messages
from bridge.diagnostics import Span
from bridge.sharq.analysis.context import Context, SlotProps
from bridge.sharq.analysis.literals import NUMBER_TYPES
from bridge.sharq.csharp.environment import is_member_path
from bridge.sharq.csharp.expressions import read_expression
from bridge.sharq.csharp.parser import ParseError
from bridge.sharq.csharp.rewriter import ExpressionRewriter, Tracking, Usage
from bridge.sharq.csharp.type_names import is_delegate
from bridge.sharq.ir import Code, Local
from bridge.sharq.parse.markup import Attribute

_PRIMARY_EXPRESSION_KINDS = frozenset(
    ["path", "invocation_expression", "member_access_expression", "parenthesized_expression"]
)


_ONCE = "SusValue.Once()"


def compile_expression(
    context: Context,
    raw_text: str,
    start: int,
    attribute_name: str,
    usage: Usage = "result",
    *,
    is_tracked: bool = True,
) -> Code:
    """Compile `raw_text`, which is at source offset `start`. Diagnostics name `attribute_name`."""
    start += len(raw_text) - len(raw_text.lstrip())
    is_once = bool(context.once_spans) and any(span.start <= start < span.end for span in context.once_spans)
    tracking: Tracking = "paths" if is_tracked and not is_once else "none"
    if is_tracked and context.polled_spans and any(span.start <= start < span.end for span in context.polled_spans):
        tracking, is_once = "all", False
    rewriter = ExpressionRewriter(context.get_environment(), read_expression(raw_text.strip()), tracking)
    code = run_rewriter(context, rewriter, lambda: rewriter.rewrite_root(usage), start, attribute_name)
    return code._replace(dependencies=(_ONCE,)) if is_once and is_tracked else code


def compile_value(context: Context, attribute: Attribute, target_type: str = "", *, is_tracked: bool = True) -> Code:
    """`target_type` is the type of the member that receives the value, if it is known."""
    raw_text = context.require_value(attribute)
    if raw_text is None:
        return Code("default")
    chain = read_expression(raw_text.strip()).chain
    # A method group must stay as it is written.
    if chain and is_delegate(target_type) and is_member_path(chain) and not context.infer_declared_type(raw_text):
        return compile_expression(
            context, raw_text, attribute.value_start, attribute.name, "variable", is_tracked=False
        )
    return compile_expression(context, raw_text, attribute.value_start, attribute.name, is_tracked=is_tracked)


def compile_condition(context: Context, raw_text: str, start: int, attribute_name: str) -> Code:
    """Compile `raw_text` as a bool. For a number or a string, report an error with the equivalent comparison."""
    text = raw_text.strip()
    parsed = read_expression(text)
    is_negated = parsed.node is not None and parsed.node.child_count == 2 and parsed.node.children[0].type == "!"
    type_name = context.infer_value_type(text[1:]) if is_negated else context.infer_value_type(text)
    if type_name in NUMBER_TYPES or type_name == "string":
        value = text[is_negated:]
        if type_name == "string":
            replacement = f"{'!' * (not is_negated)}string.IsNullOrEmpty({value})"
        else:
            replacement = f"{value} {'==' if is_negated else '!='} 0"
        text_start = start + raw_text.index(text)
        span = Span(text_start, text_start + len(text))
        context.reporter.add_diagnostic(
            messages.CONDITION_NOT_BOOL, span, text=value, type_name=type_name, replacement=replacement
        )
    return compile_expression(context, raw_text, start, attribute_name)


def compile_condition_value(context: Context, attribute: Attribute) -> Code:
    raw_text = context.require_value(attribute)
    return (
        Code("true")
        if raw_text is None
        else compile_condition(context, raw_text, attribute.value_start, attribute.name)
    )


def run_rewriter(
    context: Context, rewriter: ExpressionRewriter, rewrite: Callable[[], str], start: int, attribute_name: str
) -> Code:
    """Return the result of `rewrite` with the template variables that it uses, or report the syntax error."""
    parsed = rewriter.parsed
    text, error = parsed.text, parsed.error
    try:
        text = text if error else rewrite()
    except RecursionError:
        error = ParseError(0, len(text), script_messages.EXPRESSION_TOO_DEEP)
    if error:
        span = Span(start + error.start, start + error.end)
        context.reporter.add_diagnostic(
            messages.EXPRESSION_SYNTAX, span, name=attribute_name, description=error.description
        )
    context.referenced_names |= rewriter.referenced_names
    context.fallback_members |= rewriter.fallback_members
    used_locals = []
    for name, slot_prop in rewriter.used_variables:
        variable = context.scope[name]
        if not isinstance(variable, SlotProps):
            used_locals.append(variable)
        elif slot_prop:
            type_name = variable.types.get(slot_prop, "object")
            used_locals.append(Local(f"{name}_{slot_prop}", variable.owner, "slot", slot_prop, type_name))
    return Code(text, start, tuple(used_locals))


def format_code(pattern: str, *parts: Code) -> Code:
    """Substitute `parts` for the `{}` fields of `pattern`, and merge their locals and dependencies."""
    used_locals = tuple(dict.fromkeys([local for part in parts for local in part.locals]))
    dependencies = tuple(dict.fromkeys([dependency for part in parts for dependency in part.dependencies]))
    offset = next((part.offset for part in parts if part.offset >= 0), -1)
    return Code(pattern.format(*[part.text for part in parts]), offset, used_locals, dependencies)


def join_code(separator: str, parts: list[Code]) -> Code:
    return format_code(separator.join(["{}"] * len(parts)), *parts)


def parenthesize_code(code: Code) -> Code:
    """Wrap `code` in parentheses, unless it is a primary expression."""
    return code if read_expression(code.text).kind in _PRIMARY_EXPRESSION_KINDS else format_code("({})", code)
