"""`style` and `:style`."""

import re
from bisect import bisect_right

from bridge.catalogue import template as messages
from bridge.diagnostics import Span
from bridge.sharq.analysis.availability import check_style_available
from bridge.sharq.analysis.code import compile_expression
from bridge.sharq.analysis.context import Context, format_excerpt
from bridge.sharq.analysis.directive import Directive
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.analysis.object_literals import split_array_items, split_object_entries
from bridge.sharq.ir import BindStyle
from bridge.sharq.parse.markup import Attribute, Tag
from bridge.sharq.styles import compile_inline_rule, load_uss_properties

# USS has no inline priority, so the selector repeats its class. Up to Unity 6000.3, 10 classes outweigh one ID.
_CLASS_REPEAT_COUNT = 32
# From Unity 6000.4, only IDs outweigh an ID.
_ID_REPEAT_COUNT = 3
_SELECTABLE_NAME = re.compile(r"[A-Za-z_][\w-]*", re.ASCII)


def read_static_style(context: Context, builder: ElementBuilder, attribute: Attribute) -> None:
    declarations = (attribute.value or "").strip()
    if not declarations:
        return
    classes = context.inline_classes
    class_name = classes.setdefault(
        declarations, f"sharq-{context.component.qualified_name.replace('.', '-')}-s{len(classes)}"
    )
    builder.classes.append(class_name)
    # A parent's `style` on a component's tag overrides that of the component's root.
    selector = f".{class_name}" * (_CLASS_REPEAT_COUNT - (builder.variable == "this"))
    selectors = [selector]
    if id_prefix := _format_id_prefix(context, builder):
        selectors.append(id_prefix + selector)
    if new_selectors := [each for each in selectors if each not in context.inline_selectors]:
        context.inline_selectors.update(new_selectors)
        context.inline_rules.append(
            compile_inline_rule(
                ",\n".join(new_selectors),
                attribute.value or "",
                attribute.value_span,
                context.reporter,
                context.component.options.unity_version,
            )
        )


def _format_id_prefix(context: Context, builder: ElementBuilder) -> str:
    """Return a selector prefix with the name of the element, or else of its nearest named ancestor in the template."""
    if name := _get_selectable_name(builder.tag):
        return f"#{name}" * _ID_REPEAT_COUNT
    node = context.component.root
    while isinstance(node, Tag) and node.start != builder.tag.start:
        name = _get_selectable_name(node) or name
        child_count = bisect_right(node.children, builder.tag.start, key=lambda child: child.start)
        child = node.children[child_count - 1]
        node = child if isinstance(child, Tag) else None
    return f"#{name}" * _ID_REPEAT_COUNT + " " if name else ""


def _get_selectable_name(tag: Tag) -> str:
    attribute = None if tag.is_slot else tag.attributes.get("name")
    name = (attribute and attribute.value) or ""
    return name if _SELECTABLE_NAME.fullmatch(name) else ""


def read_bound_style(context: Context, builder: ElementBuilder, attribute: Attribute) -> None:
    for start, part in split_array_items(context.require_value(attribute) or "", attribute.value_start):
        if part[0] != "{" or part[-1] != "}":
            builder.style_operations.append(BindStyle(None, compile_expression(context, part, start, ":style")))
            continue
        for offset, entry, key in split_object_entries(part, start):
            if key is None or key[4] or key.end() == len(entry):
                span = Span(offset, offset + len(entry))
                context.reporter.add_diagnostic(messages.ENTRY_INVALID, span, text=format_excerpt(entry), name=":style")
                continue
            group = key.lastindex or 0
            name = _resolve_style_name(context, key[group], Span(offset + key.start(group), offset + key.end(group)))
            builder.style_operations.append(
                BindStyle(name, compile_expression(context, entry[key.end() :], offset + key.end(), ":style"))
            )


def _resolve_style_name(context: Context, raw_name: str, span: Span) -> str:
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", "-", raw_name).lower()
    name = "-" + name if name.startswith("unity-") else name
    properties = load_uss_properties()
    settable_names = [
        property_name for property_name, entry in properties.items() if "istyle" in entry or "longhands" in entry
    ]
    if name not in settable_names:
        context.reporter.add_diagnostic(
            messages.STYLE_UNKNOWN, span, name=raw_name, replacement=context.suggest_name(name, settable_names)
        )
    else:
        check_style_available(context, name, span)
    return name


STATIC_STYLE = Directive(
    "style",
    "USS declarations. They override the rules of style sheets.",
    read_static_style,
    value_kind="declarations",
)
BOUND_STYLE = Directive(
    ":style", "Binds inline styles: `{ width: Size }`.", read_bound_style, value_kind="style_expression"
)
