"""The `.modifier` suffixes of a directive."""

from bridge.catalogue import template as messages
from bridge.diagnostics import Span
from bridge.sharq.analysis.context import Context
from bridge.sharq.parse.markup import Attribute


def report_unknown_modifier(
    context: Context, attribute: Attribute, modifier: str, allowed_modifiers: tuple[str, ...]
) -> None:
    start, end = attribute.get_word_span("." + modifier)
    attribute_name, suggestion = attribute.name.partition(".")[0], context.suggest_name(modifier, allowed_modifiers)
    context.reporter.add_diagnostic(
        messages.MODIFIER_UNKNOWN,
        Span(start + 1, end),
        name=modifier,
        attribute_name=attribute_name,
        replacement=suggestion,
    )
