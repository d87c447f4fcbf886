"""Compiles `<style>` blocks and `style` attributes to USS that Unity imports without errors."""

from bridge.sharq.styles.properties import get_value_keywords, load_uss_properties
from bridge.sharq.styles.sheets import StyleBlock, Styles, compile_inline_rule, compile_styles, get_scope_class
from bridge.sharq.styles.variants import Variant, VariantValue

__all__ = [
    "StyleBlock",
    "Styles",
    "Variant",
    "VariantValue",
    "compile_inline_rule",
    "compile_styles",
    "get_scope_class",
    "get_value_keywords",
    "load_uss_properties",
]
