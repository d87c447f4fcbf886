"""Styles in `.sharq` files

Unity imports a sheet with any error as an empty sheet, so input that would cause one is an error here. Input that
Unity would only ignore is a warning.
"""

from bridge.diagnostics import Message

UNCLOSED_BLOCK = Message("SHQ3001", "error", "This block is not closed. Add '}}'.")
UNCLOSED_BRACKET = UNCLOSED_BLOCK.with_text("A bracket in '{text}' is not closed. Add the closing bracket.")
UNCLOSED_COMMENT = UNCLOSED_BLOCK.with_text("This comment is not closed. Add '*/'.")
UNCLOSED_STRING = UNCLOSED_BLOCK.with_text("This string is not closed. Add the closing quote on the same line.")
UNEXPECTED_TOKEN = Message(
    "SHQ3002", "error", "Unity cannot parse '{text}' here. Remove it, or add a missing ';' or brace before it."
)
LINE_COMMENT = Message("SHQ3003", "error", "USS does not support // comments.", "Write `/* … */`.")
INVALID_DECLARATION = Message(
    "SHQ3004", "error", "Expected 'property: value' but found '{text}'.", "Add a colon after the property name."
)
DECLARATION_OUTSIDE_RULE = Message(
    "SHQ3005",
    "error",
    "The declaration '{text}' is outside any rule. Move it into one.",
    "`:root { … }` styles the component itself.",
)
RULE_IN_ATTRIBUTE = Message(
    "SHQ3006", "error", "A style attribute can contain only declarations. Move '{text}' to a <style> block."
)
UNSUPPORTED_AT_RULE = Message(
    "SHQ3007",
    "warning",
    "Unity ignores {text} and its contents.",
    "`@import` is the only at-rule in USS. Toggle classes from the script, and animate with `transition`.",
)
NESTED_AT_RULE = Message(
    "SHQ3008", "error", "{text} cannot be nested in another rule. Move it to the top level of the block."
)
INVALID_IMPORT = Message(
    "SHQ3009", "error", "Expected '@import url(\"path\");' but found '{text}'.", "Specify one sheet, and end with `;`."
)

MISSING_SELECTOR = Message(
    "SHQ3101", "error", "Expected a selector. Add one, or remove the ',' or '>' that requires it."
)
UNSUPPORTED_SELECTOR = Message(
    "SHQ3102",
    "error",
    "USS does not support the selector '{text}', and Unity would reject the whole sheet. Select by a class instead.",
    "USS has no `:not()`, `:is()`, `:has()`, `:nth-child()`, attribute selectors or pseudo-elements. Use `:class`.",
)
SIBLING_COMBINATOR = Message(
    "SHQ3103",
    "error",
    "USS does not support the combinator '{text}', and Unity would reject the whole sheet. Select by a class instead.",
    "Only the descendant and `>` combinators are supported. Add a class to the sibling.",
)
INVALID_CLASS_NAME = Message(
    "SHQ3104",
    "error",
    "'{text}' is not a valid class name: use letters, digits, _ and -, and do not start with a digit.",
    "Rename the class. The classes of `@variants` start with the root's first class.",
)
MISSING_PARENT_RULE = Message(
    "SHQ3105", "error", "'&' refers to the parent rule, but this rule is not nested. Use ':root' for the component."
)
UNKNOWN_PSEUDO_CLASS = Message(
    "SHQ3106",
    "warning",
    "USS has no pseudo-class ':{text}', so this selector never matches.",
    "USS has `:hover`, `:active`, `:inactive`, `:focus`, `:disabled`, `:enabled`, `:checked`, `:selected` and `:root`.",
)
ATTRIBUTE_SELECTOR = Message(
    "SHQ3107",
    "warning",
    "USS does not support attribute selectors, so '{text}' does not match as in CSS. Select by a class instead.",
)
PSEUDO_ELEMENT = ATTRIBUTE_SELECTOR.with_text(
    "USS does not support pseudo-elements, so '{text}' does not match as in CSS. Select by a class instead."
)
INVALID_SELECTOR_ARGUMENT = Message(
    "SHQ3108",
    "error",
    ":{function}() takes exactly one selector, but found '{text}'.",
    "For several selectors, write `:deep(.a), :deep(.b)`.",
)
LEGACY_DEEP_COMBINATOR = Message(
    "SHQ3109",
    "error",
    "Use ':deep(.child)' to select elements inside a child component.",
    "It replaces `>>>` and `::v-deep`.",
)

UNKNOWN_PROPERTY = Message(
    "SHQ3201",
    "warning",
    "USS has no property '{text}'.{workaround}",
    "Unity ignores the declaration. A variable name starts with `--`.",
)
PROPERTY_WORKAROUNDS = {
    "border": "Set border-width and border-color.",
    "box-shadow": "Use a sliced background-image.",
    "gap": "Set a margin on the children.",
    "inset": "Set top, right, bottom and left.",
    "line-height": "The closest equivalent is -unity-paragraph-spacing.",
    "pointer-events": "Set the element's picking-mode attribute.",
    "transform": "Set translate, rotate and scale.",
    "z-index": "Reorder the elements: later ones are drawn on top.",
}
"""Values of `workaround`, keyed by CSS property."""
INVALID_VALUE = Message(
    "SHQ3202",
    "warning",
    "Invalid value '{text}': {property} takes {syntax}.",
    "Use one of the forms that the message lists.",
)
EMPTY_VALUE = Message("SHQ3203", "error", "The property '{text}' has no value. Add one, or remove the declaration.")
UNSUPPORTED_UNIT = Message(
    "SHQ3204",
    "error",
    "USS does not support the unit '{unit}', and Unity would reject the whole sheet.",
    "USS has `px`, `%`, `s`, `ms`, `deg`, `grad`, `rad` and `turn`.",
)
INVALID_COLOR = Message(
    "SHQ3205", "error", "'{text}' is not a valid colour. Write 3, 4, 6 or 8 hexadecimal digits after '#'."
)
MISSING_ARGUMENT = Message(
    "SHQ3206",
    "error",
    "'{text}' requires an argument.",
    "`rgb()` and `rgba()` accept neither percentages nor `var()`: store the whole colour in the variable.",
)
INVALID_RGB_ARGUMENTS = MISSING_ARGUMENT.with_text("'{text}' requires {count} unitless numbers.")
INVALID_URL_ARGUMENTS = MISSING_ARGUMENT.with_text("'{text}' requires one quoted path.")
INVALID_VAR_ARGUMENTS = MISSING_ARGUMENT.with_text("'{text}' requires a --name, followed by at most one fallback.")
UNKNOWN_FUNCTION = Message(
    "SHQ3207",
    "warning",
    "Unity does not support {text}(), and ignores this value.",
    "USS has no `calc()`, `hsl()` or gradients. Write the result, or compute it with `:style`.",
)
UNSUPPORTED_IMPORTANT = Message("SHQ3208", "warning", "Unity ignores !important. Use a more specific selector.")
UNSUPPORTED_INHERIT = Message(
    "SHQ3209",
    "warning",
    "Unity does not implement 'inherit'. Remove it, or use var().",
    "Text properties are inherited by default.",
)
DECIMAL_CHANNEL = Message(
    "SHQ3210",
    "warning",
    "A decimal channel makes Unity read every channel of '{text}' in the range 0 to 1. "
    "Write red, green and blue as integers.",
)
MISSING_SEMICOLON = Message("SHQ3211", "warning", "Expected ';' before '{text}'.")
UNSUPPORTED_EXPONENT = Message(
    "SHQ3212", "error", "Unity cannot parse the exponent in '{text}'. Write the number in decimal notation."
)
UNQUOTED_URL = Message("SHQ3213", "error", "The path in '{text}' must be quoted.", 'Write `url("my icon.png")`.')
EXTERNAL_URL = Message(
    "SHQ3214",
    "warning",
    "Unity cannot load '{text}': a path must refer to an asset in the project.",
    "Use a path relative to the `.sharq` file, or one that starts with `/Assets/` or `/Packages/`.",
)
BACKSLASH_IN_PATH = Message(
    "SHQ3215",
    "error",
    "A backslash in the path {text} starts a CSS escape, so Unity would not find the asset.",
    "Separate directories with `/`.",
)

INVALID_VARIANTS_HEADER = Message(
    "SHQ3301",
    "error",
    "Expected '@variants axis [from Prop] [as \"prefix\"] [ambient]' but found '{text}'.",
    "Keep the clauses in this order. A prefix may contain letters, digits, `_` and `-`.",
)
INVALID_VARIANT_VALUE = Message(
    "SHQ3302",
    "error",
    "Expected a variant name, optional quoted aliases and a block, but found '{text}'.",
    'Write `warn "warning" { color: orange; }`.',
)
DUPLICATE_VARIANT = Message(
    "SHQ3303",
    "error",
    "'{name}' is declared twice. Remove or rename one declaration.",
    "An axis is unique in its file, and a value or alias is unique in its axis.",
)
MISSING_VARIANT_VALUES = Message(
    "SHQ3304", "error", "The axis '{axis}' has no values. Add a block with a value, or mark the axis 'ambient'."
)
AMBIENT_AXIS_WITH_BLOCK = Message(
    "SHQ3305", "error", "The ambient axis '{axis}' cannot have a block. End it with ';', or remove 'ambient'."
)
MALFORMED_RUNG = Message(
    "SHQ3306", "error", "Expected 'rung(scale, step)' but found '{text}'.", "For example, `rung(icon, sm)`."
)
UNKNOWN_RUNG_SCALE = Message(
    "SHQ3307",
    "error",
    "rung() has no scale '{text}'. Valid scales: {choices}.",
    "Use a listed name, or write the size in `px`.",
)
UNKNOWN_RUNG_STEP = UNKNOWN_RUNG_SCALE.with_text("The scale '{scale}' has no step '{text}'. Valid steps: {choices}.")

NESTING_TOO_DEEP = Message(
    "SHQ3401", "error", "The nesting depth exceeds the limit of {limit}. Move inner rules or functions outward."
)
STATEMENT_TOO_LONG = Message(
    "SHQ3402", "error", "This declaration or selector list exceeds the limit of {limit:,} characters. Split the rule."
)
TOO_MANY_SELECTORS = Message(
    "SHQ3403",
    "error",
    "Expanding this rule exceeds the limit of {max_count:,} selectors or {max_length:,} characters per file.",
    "Nested selector lists multiply. Give the elements one shared class.",
)
