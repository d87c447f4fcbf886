"""Builds the operations for `@variants`: a class binding per value, and validation of the prop."""

from bridge.catalogue import template as messages
from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.object_literals import split_array_items, split_object_entries
from bridge.sharq.csharp.type_names import get_value_type, is_prop
from bridge.sharq.ir import AllowValues, BindClass, Code, Operation
from bridge.sharq.names import to_string_literal
from bridge.sharq.parse.markup import Tag
from bridge.sharq.styles import Variant


def build_variant_operations(context: Context, variant: Variant) -> list[Operation]:
    if not variant.values:
        return []
    member = context.script.members.get(variant.prop)
    is_inherited = member is None and context.script.base is not None
    if not is_inherited and not (
        member and is_prop(member.type) and get_value_type(member.type) in ("string", "String")
    ):
        context.reporter.add_diagnostic(
            messages.VARIANT_PROP_MISSING, variant.span, axis=variant.axis, prop=variant.prop
        )
    offset = variant.span.start if is_inherited else -1
    names = tuple(value.name for value in variant.values)
    aliases = {alias: value.name for value in variant.values for alias in value.aliases}
    if "default" in names:
        aliases[""] = "default"
    operations: list[Operation] = []
    for value in variant.values:
        spellings = [value.name, *(alias for alias, name in aliases.items() if name == value.name)]
        condition = " || ".join(f"{variant.prop}.Value == {to_string_literal(spelling)}" for spelling in spellings)
        operations.append(BindClass(value.class_name, Code(condition, offset)))
    fallback = "default" if "default" in names else names[0]
    label = f"{context.component.name}.{variant.prop}"
    # `AllowValues` corrects the prop immediately, so it must precede the class bindings.
    return [AllowValues(Code(variant.prop, offset), names, fallback, aliases, label), *operations]


def get_block_name(root: Tag, class_name: str) -> str:
    """Return the prefix of the `@variants` classes: the root's first constant class, or else `class_name`."""
    bound, static = root.attributes.get(":class"), root.attributes.get("class")
    for _, part in split_array_items((bound and bound.value) or "", 0):
        for _, entry, key in split_object_entries(part, 0) if part[0] == "{" else ():
            if key and not key[4] and entry[key.end() :] == "true":
                return key[key.lastindex or 0]
    return next(iter(((static and static.value) or "").split()), class_name)
