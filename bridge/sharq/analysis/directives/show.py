"""`v-show`."""

from bridge.sharq.analysis.code import compile_condition_value
from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.directive import Directive
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.ir import Show
from bridge.sharq.parse.markup import Attribute
from bridge.sharq.styles.outline import list_declared_properties


def read_show(context: Context, builder: ElementBuilder, attribute: Attribute) -> None:
    style = builder.tag.attributes.get("style")
    has_static_display = style is not None and "display" in list_declared_properties(style.value or "")
    builder.settings.append(Show(compile_condition_value(context, attribute), not has_static_display))


V_SHOW = Directive("v-show", "Hides the element while the condition is false, but leaves it in the tree.", read_show)
