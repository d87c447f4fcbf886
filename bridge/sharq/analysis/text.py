"""Compiles `:text` with its pipes, and text content with `{{ }}`."""

import re

from bridge.catalogue import template as messages
from bridge.diagnostics import Span
from bridge.sharq.analysis.code import compile_expression, format_code, join_code
from bridge.sharq.analysis.context import Context
from bridge.sharq.csharp.expressions import MAX_LENGTH, split_arguments
from bridge.sharq.csharp.lexer import split_outside_brackets
from bridge.sharq.ir import Code
from bridge.sharq.names import to_string_literal
from bridge.sharq.parse.markup import MUSTACHE, Text, decode_entities

_COMMENT_OR_MUSTACHE = re.compile(rf"<!--.*?-->|{MUSTACHE}|\{{\{{", re.DOTALL)
_WHITESPACE = re.compile(r"[ \t\n\r\f]+")
_PIPE = re.compile(r"(\w+)\s*(?:\((.*)\))?", re.DOTALL)
# Used in diagnostics where an attribute would have its name.
_MUSTACHE_NAME = "{{ }}"
# The default argument of each pipe.
PIPES = {"format": '"{0}"', "upper": None, "lower": None, "round": "0", "truncate": "40"}


def compile_piped_expression(context: Context, raw_text: str, start: int, attribute_name: str) -> Code:
    if len(raw_text) > MAX_LENGTH:
        return compile_expression(context, raw_text, start, attribute_name)
    (_, head), *pipes = split_outside_brackets(raw_text, "|")
    code = compile_expression(context, head, start + len(raw_text) - len(raw_text.lstrip()), attribute_name)
    for offset, pipe in pipes:
        code = _apply_pipe(context, code, pipe, start + offset, attribute_name)
    return code


def _apply_pipe(context: Context, value: Code, pipe: str, start: int, attribute_name: str) -> Code:
    call = _PIPE.fullmatch(pipe)
    raw_text = call[1] if call else pipe
    name, span = raw_text.lower(), Span(start, start + len(raw_text))
    if call is None or name not in PIPES:
        context.reporter.add_diagnostic(
            messages.PIPE_UNKNOWN, span, name=raw_text, replacement=context.suggest_name(name, PIPES)
        )
        return value
    parts = split_arguments(call[2]) if call[2] and call[2].strip() else []
    arguments = [
        compile_expression(context, part, start + call.start(2) + offset, attribute_name) for offset, part in parts
    ]
    default = PIPES[name]
    if name != "format" and len(arguments) > (default is not None):
        message = messages.PIPE_TAKES_ONE_ARGUMENT if default else messages.PIPE_TAKES_NO_ARGUMENTS
        context.reporter.add_diagnostic(message, span, name=name)
    arguments = arguments or ([Code(default)] if default else [])
    if name == "format":
        values = join_code(", ", [value, *arguments[1:]])
        return format_code("SusBindingConverters.Format({1}, new object[] {{ {0} }})", values, arguments[0])
    return format_code(f"SusBindingConverters.{name.title()}({{}})", join_code(", ", [value, *arguments]))


def compile_text_content(context: Context, text: Text) -> tuple[Code, bool]:
    """Return the code for `text`, and whether it is bound. Whitespace collapses, as in HTML."""
    raw = text.raw
    literals = [""]
    expressions: list[Code] = []
    position = 0
    for match in _COMMENT_OR_MUSTACHE.finditer(raw):
        literals[-1] += raw[position : match.start()]
        position = match.end()
        span = Span(text.start + match.start(), text.start + position)
        if match[0] == "{{":
            context.reporter.add_diagnostic(messages.MUSTACHE_UNCLOSED, span)
        elif match[1] is not None and not match[1].strip():
            context.reporter.add_diagnostic(messages.VALUE_MISSING, span, name=_MUSTACHE_NAME)
        elif match[1] is not None:
            expressions.append(
                compile_piped_expression(context, decode_entities(match[1]), span.start + 2, _MUSTACHE_NAME)
            )
            literals.append("")
    literals[-1] += raw[position:]
    literals = [_WHITESPACE.sub(" ", literal) for literal in literals]
    literals[0] = literals[0].lstrip(" ")
    literals[-1] = literals[-1].rstrip(" ")
    quoted = [Code(to_string_literal(decode_entities(literal))) for literal in literals]
    if not expressions:
        return quoted[0], False
    if literals == ["", ""]:
        return expressions[0], True
    parts = quoted[:1]
    for value, suffix in zip(expressions, quoted[1:], strict=True):
        parts += (format_code("SusValue.Text({})", value), suffix)
    return join_code(" + ", [part for part in parts if part.text != '""']), True
