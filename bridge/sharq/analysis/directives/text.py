"""`v-text`."""

from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.directive import Directive
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.analysis.settings import read_setting
from bridge.sharq.parse.markup import Attribute


def read_text(context: Context, builder: ElementBuilder, attribute: Attribute) -> None:
    read_setting(context, builder, attribute._replace(name=":text"))


V_TEXT = Directive(
    "v-text", "The same as `:text`.", read_text, value_kind="piped_expression", root_placement="creates_inner"
)
