"""`class` and `:class`."""

from typing import TYPE_CHECKING

from bridge.catalogue import template as messages
from bridge.diagnostics import Span
from bridge.sharq.analysis.code import compile_condition, compile_expression, format_code, parenthesize_code
from bridge.sharq.analysis.context import Context, format_excerpt
from bridge.sharq.analysis.directive import Directive
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.analysis.object_literals import split_array_items, split_object_entries
from bridge.sharq.csharp.expressions import Expression, read_expression
from bridge.sharq.ir import BindClass, BindClasses
from bridge.sharq.names import is_identifier
from bridge.sharq.parse.markup import Attribute

if TYPE_CHECKING:
    from tree_sitter import Node

_MAX_GUARD_DEPTH = 50


def read_static_classes(context: Context, builder: ElementBuilder, attribute: Attribute) -> None:
    builder.classes[:0] = dict.fromkeys((attribute.value or "").split())


def read_bound_classes(context: Context, builder: ElementBuilder, attribute: Attribute) -> None:
    if value := context.require_value(attribute):
        for start, part in split_array_items(value, attribute.value_start):
            if part[0] == "{" and part[-1] == "}":
                _read_class_entries(context, builder, part, start)
            else:
                _read_class_expression(context, builder, part, start)


def _read_class_expression(context: Context, builder: ElementBuilder, text: str, start: int) -> None:
    parsed = read_expression(text)
    if parsed.node and (guard := _split_guard(parsed, parsed.node)):
        condition = compile_condition(context, guard[0], start, ":class")
        builder.style_operations += [BindClass(name, condition) for name in guard[1].split()]
        return
    if parsed.node and parsed.kind == "conditional_expression":
        text = _convert_guards(parsed, parsed.node)
    builder.style_operations.append(BindClasses(compile_expression(context, text, start, ":class")))


def _split_guard(parsed: Expression, node: Node) -> tuple[str, str] | None:
    """Return the condition and the class names if `node` is `condition && 'names'`."""
    if node.type != "binary_expression" or node.children[1].type != "&&" or node.children[2].type != "string_literal":
        return None
    return parsed.get_node_text(node.children[0]), parsed.get_node_text(node.children[2])[1:-1]


def _convert_guards(parsed: Expression, node: Node, depth: int = 0) -> str:
    """Return the text of `node`, with each `condition && 'names'` in the branches of a `?:` converted to C#."""
    if guard := _split_guard(parsed, node):
        return f'({guard[0]} ? "{guard[1]}" : null)'
    if node.type == "parenthesized_expression" and depth < _MAX_GUARD_DEPTH:
        return f"({_convert_guards(parsed, node.children[1], depth + 1)})"
    if node.type != "conditional_expression" or depth >= _MAX_GUARD_DEPTH:
        return parsed.get_node_text(node)
    condition, *branches = node.named_children
    when_true, when_false = (_convert_guards(parsed, branch, depth + 1) for branch in branches)
    return f"{parsed.get_node_text(condition)} ? {when_true} : {when_false}"


def _read_class_entries(context: Context, builder: ElementBuilder, object_literal: str, start: int) -> None:
    for offset, entry, key in split_object_entries(object_literal, start):
        if key is None and is_identifier(entry):
            builder.style_operations.append(BindClass(entry, compile_condition(context, entry, offset, ":class")))
        elif key is None or key.end() == len(entry):
            span = Span(offset, offset + len(entry))
            context.reporter.add_diagnostic(messages.ENTRY_INVALID, span, text=format_excerpt(entry), name=":class")
        else:
            condition = compile_condition(context, entry[key.end() :], offset + key.end(), ":class")
            if key[4]:
                name = compile_expression(context, key[4], offset + 1, ":class")
                builder.style_operations.append(
                    BindClasses(
                        format_code("{} ? (object){} : null", parenthesize_code(condition), parenthesize_code(name))
                    )
                )
            else:
                builder.style_operations += [BindClass(name, condition) for name in key[key.lastindex or 0].split()]


STATIC_CLASS = Directive(
    "class", "USS class names, separated by spaces.", read_static_classes, value_kind="class_names"
)
BOUND_CLASS = Directive(
    ":class",
    "Binds classes: `{ selected: IsSelected }`, a string, or a list of these.",
    read_bound_classes,
    value_kind="class_expression",
)
