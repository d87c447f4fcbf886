"""`v-for` and `:key`. A tag with child elements is a container of wrapped rows. Any other tag is the row."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bridge.catalogue import template as messages
from bridge.sharq.analysis.code import compile_condition_value, compile_expression, compile_value, format_code
from bridge.sharq.analysis.context import Context, format_excerpt, get_value_subspan
from bridge.sharq.analysis.directive import Directive
from bridge.sharq.analysis.mutations import find_owning_prop
from bridge.sharq.analysis.object_literals import list_nested_expressions
from bridge.sharq.csharp.environment import is_member_path
from bridge.sharq.csharp.expressions import read_expression, read_statements
from bridge.sharq.csharp.loop_header import LoopHeader, read_loop_header
from bridge.sharq.ir import Code, Element, Local, Loop
from bridge.sharq.names import KEYWORDS
from bridge.sharq.parse.markup import Attribute, Tag


class OpenLoop(NamedTuple):
    """A loop whose row has not been built yet."""

    tag: Tag
    header: LoopHeader
    variable: str
    source: Code
    filter: Attribute | None
    """A `v-if` that uses a loop variable, and therefore filters the rows."""

    def find_used_variable(self, attribute: Attribute) -> str | None:
        """Return the name of the item or index variable, if `attribute` uses one."""
        if attribute.name[0] not in ":@v" or not attribute.value:
            return None
        names = _find_free_names(attribute)
        return next((name for name in (self.header.item, self.header.index_name) if name in names), None)


def _find_free_names(attribute: Attribute) -> set[str]:
    value = (attribute.value or "").strip()
    if attribute.name[0] == "@":
        return {*read_expression(value).get_free_names(), *read_statements(value).get_free_names()}
    return {name for text in list_nested_expressions(value) for name in read_expression(text).get_free_names()}


def open_loop(context: Context, tag: Tag) -> OpenLoop | None:
    """Parse the `v-for` of `tag`. Return None if it has none."""
    attribute = tag.attributes.get("v-for")
    if attribute is None:
        return None
    value = attribute.value or ""
    header = read_loop_header(value, context.script, context.get_variable_types())
    if header is None:
        span = attribute.value_span if value else attribute.name_span
        context.reporter.add_diagnostic(messages.LOOP_MALFORMED, span, value=format_excerpt(value))
        header = LoopHeader("__item", None, "null", 0, None, False)
    else:
        _check_header(context, tag, attribute, header)
    source = compile_expression(context, header.source, attribute.value_start + header.source_start, "v-for", "operand")
    pattern = "System.Linq.Enumerable.Range(1, System.Math.Max(0, {}))" if header.is_range else "SusValue.Items({})"
    chain = read_expression(header.source).chain
    is_polled = any(span.start <= attribute.value_start < span.end for span in context.polled_spans)
    if not header.is_range and (is_polled or (chain and is_member_path(chain))):
        pattern = "SusValue.PolledItems({})"
    loop = OpenLoop(tag, header, context.allocate_variable("row"), format_code(pattern, source), None)
    condition = tag.attributes.get("v-if")
    return loop._replace(filter=condition) if condition and loop.find_used_variable(condition) else loop


def _check_header(context: Context, tag: Tag, attribute: Attribute, header: LoopHeader) -> None:
    for name in (header.item, header.index_name):
        if name and (name in KEYWORDS or header.item == header.index_name):
            span = get_value_subspan(attribute, (attribute.value or "").find(name), len(name))
            context.reporter.add_diagnostic(messages.LOOP_VARIABLE_INVALID, span, name=name)
    options = context.component.options
    if options.validate and options.strict_v_for_key and ":key" not in tag.attributes and not header.is_range:
        context.reporter.add_diagnostic(messages.LOOP_WITHOUT_KEY, attribute.name_span, item=header.item)


@contextmanager
def enter_loop_scope(context: Context, loop: OpenLoop) -> Iterator[None]:
    outer_state = context.scope, context.is_unconditional
    item, index = loop.header.item, loop.header.index_name
    owning_prop = find_owning_prop(context, loop.header.source)
    context.scope = context.scope | {
        item: Local(item, loop.variable, "item", type=loop.header.item_type, owning_prop=owning_prop)
    }
    if index:
        context.scope[index] = Local(index, loop.variable, "index", type="int")
    context.is_unconditional = False
    context.enclosing_loops[loop.variable] = loop.source
    yield
    del context.enclosing_loops[loop.variable]
    context.scope, context.is_unconditional = outer_state


def close_loop(context: Context, loop: OpenLoop, row: Element) -> Loop:
    key = loop.tag.attributes.get(":key")
    with enter_loop_scope(context, loop):
        key_code = key and _remove_loop_locals(compile_value(context, key, is_tracked=False), loop)
        filter_code = loop.filter and _remove_loop_locals(compile_condition_value(context, loop.filter), loop)
    item, index = loop.header.item, loop.header.index_name or "__index"
    return Loop(loop.variable, item, index, loop.source, key_code, filter_code, row)


def _remove_loop_locals(code: Code, loop: OpenLoop) -> Code:
    return code._replace(locals=tuple(local for local in code.locals if local.owner != loop.variable))


V_FOR = Directive(
    "v-for",
    "`item in Items` or `(item, index) in Items`. Repeats the element's child elements, or the element itself if it "
    "has none.",
    value_kind="loop_header",
    snippet='="${1:item} in $0"',
)
KEY = Directive(
    ":key", "Identifies a row of `v-for` when the list changes. Any other element is recreated when its key changes."
)
