"""Reads `v-once` and the `.poll` modifier, which select how the expressions in a range of the source are tracked."""

from bridge.diagnostics import Span
from bridge.sharq.analysis.context import Context
from bridge.sharq.parse.markup import Tag

POLL_MODIFIER = ".poll"
_POLLABLE_DIRECTIVES = ("v-if", "v-else-if", "v-show", "v-for", "v-text")


def extract_tracking_options(context: Context, root: Tag) -> Tag:
    """Record the ranges of both options in `context`. Return `root` without the modifiers."""
    text = context.component.source.text
    return _extract_from_tag(context, root) if "v-once" in text or POLL_MODIFIER in text else root


def _extract_from_tag(context: Context, tag: Tag) -> Tag:
    if "v-once" in tag.attributes:
        context.once_spans.append(Span(tag.start, tag.end))
    attributes = {}
    for name, attribute in tag.attributes.items():
        base_name = name.removesuffix(POLL_MODIFIER)
        if base_name != name and (name[0] == ":" or base_name in _POLLABLE_DIRECTIVES or name.startswith("v-model")):
            context.polled_spans.append(attribute.value_span)
            attributes[base_name] = attribute._replace(name=base_name, name_end=attribute.name_end - len(POLL_MODIFIER))
        else:
            attributes[name] = attribute
    children = [_extract_from_tag(context, child) if isinstance(child, Tag) else child for child in tag.children]
    return tag.with_parts(attributes, children)
