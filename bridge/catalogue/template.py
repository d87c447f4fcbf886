"""`.sharq` files and templates"""

from bridge.diagnostics import Message

# The file
NO_TEMPLATE = Message(
    "SHQ1001",
    "warning",
    "The file has no <template> with a root element, so nothing is generated.",
    "Add `<template>` with one root element.",
)
CLASS_NAME_INVALID = Message(
    "SHQ1002",
    "error",
    "'{name}' cannot be a C# class name. Rename the file, for example to '{example}.sharq'.",
    "The file name is the class name: letters, digits and `_`, no leading digit, and no C# keyword.",
)
SECTION_UNCLOSED = Message("SHQ1003", "error", "<{name}> is not closed. Add </{name}>.")
TEMPLATE_DUPLICATE = Message("SHQ1004", "error", "Duplicate <template> section. Move its content into the first one.")
ELEMENT_LIMIT = Message(
    "SHQ1005",
    "error",
    "The template exceeds the limit of {limit:,} elements. Split it into smaller components.",
    "The limits are listed in the language reference.",
)
DEPTH_LIMIT = ELEMENT_LIMIT.with_text(
    "The template exceeds the limit of {limit:,} nested elements. Split it into smaller components."
)
BRANCH_LIMIT = ELEMENT_LIMIT.with_text(
    "This v-if chain exceeds the limit of {limit:,} branches before one with v-for. Split the chain."
)
SECTION_LIMIT = ELEMENT_LIMIT.with_text("The file exceeds the limit of {limit:,} sections. Merge sections of one kind.")
SECTION_UNKNOWN = Message(
    "SHQ1006",
    "error",
    "<{name}> is not a section. Move it into <template>, <script> or <style>, or delete it.",
)
TEXT_OUTSIDE_SECTION = Message(
    "SHQ1007",
    "error",
    "'{text}' is outside <template>, <script> and <style>. Move it into a section, or delete it.",
    "Only comments (`<!-- -->`, `/* */` and `//`) may lie between sections.",
)
MERGE_CONFLICT = Message(
    "SHQ1008",
    "error",
    "'{marker}' is a merge conflict marker. Resolve the conflict and delete its markers.",
    "The markers of Git, Perforce, Subversion and Unity Version Control are recognised. "
    "To show such a line as text, write its first character as `&lt;` or `&gt;`.",
)
CLASS_NAME_RESERVED = Message(
    "SHQ1009",
    "error",
    "'{name}' is a reserved device name on Windows, which cannot store '{name}.g.cs'. "
    "Rename the file, for example to '{name}Panel.sharq'.",
    "The reserved names are CON, PRN, AUX, NUL, COM1 to COM9 and LPT1 to LPT9, in any letter case.",
)

# Markup
TAG_UNCLOSED = Message("SHQ1101", "error", "<{name}> is not closed. Add </{name}>, or end the tag with '/>'.")
END_TAG_UNMATCHED = Message("SHQ1102", "error", "</{name}> has no matching start tag. Remove it, or add <{name}>.")
TAG_UNTERMINATED = Message("SHQ1103", "error", "The tag <{name} is missing its '>'.")
VALUE_UNQUOTED = Message("SHQ1104", "error", "The value of '{name}' must be quoted.")
QUOTE_UNCLOSED = Message("SHQ1105", "error", "The value of '{name}' is missing its closing quote.")
COMMENT_UNCLOSED = Message("SHQ1106", "error", "This comment is not closed. Add '{terminator}'.")
TOKEN_UNEXPECTED = Message(
    "SHQ1107",
    "error",
    "Unexpected '{text}' in markup. Remove or escape it.",
    "To show `<` or a quote as text, write `&lt;`, `&quot;` or `&apos;`.",
)
MULTIPLE_ROOTS = Message(
    "SHQ1108", "error", "A template must have exactly one root element. Wrap its content in a <VisualElement>."
)
MUSTACHE_UNCLOSED = Message(
    "SHQ1109", "error", "This '{{{{' is not closed. Add '}}}}'.", "To show the braces, write `&#123;&#123;`."
)

# Tags and attributes
TAG_UNKNOWN = Message("SHQ1201", "error", "<{name}> is not an element or a component.")
TAG_POSSIBLE_TYPO = Message(
    "SHQ1202",
    "warning",
    "<{name}> is not a known element or component, so it must be a C# type.",
    "Only a name similar to a known one is reported. For a C# type of your own, write its namespace too.",
)
TAG_ABSTRACT = Message("SHQ1203", "error", "<{name}> is abstract or generic, so a template cannot create it.")
CHILDREN_NOT_ALLOWED = Message(
    "SHQ1204", "error", "<{name}> cannot have children. Set :items-source, :make-item and :bind-item, or use v-for."
)
INFINITE_RECURSION = Message(
    "SHQ1205", "error", "Infinite recursion: <{name}> unconditionally contains {owner}. Add v-if or v-for."
)
ROOT_TAG_IGNORED = Message(
    "SHQ1206",
    "warning",
    "The root is the component itself, so no <{name}> is created. "
    "Wrap it in a <VisualElement>, or use $extends {name}.",
)
TYPE_AMBIGUOUS = Message(
    "SHQ1207", "error", "'{name}' is ambiguous. Write {candidates}, or import exactly one namespace with $using."
)
COMPONENT_EMPTY = Message(
    "SHQ1208", "error", "'{name}.sharq' has no template, so the class '{name}' does not exist. Add a <template> to it."
)
ATTRIBUTE_UNKNOWN = Message("SHQ1210", "warning", "<{tag}> has no attribute '{name}', so it is ignored.")
PROP_UNKNOWN = Message(
    "SHQ1211",
    "warning",
    "The script of {tag} declares no prop '{name}'.",
    "It is still set by name at run time, in case another part of the class declares it.",
)
DIRECTIVE_UNKNOWN = Message("SHQ1212", "error", "'{name}' is not a directive.")
VALUE_MISSING = Message("SHQ1213", "error", "'{name}' requires a value.")
VALUE_INVALID = Message("SHQ1214", "error", "Invalid value '{value}' for '{name}': expected {expected}.")
EXPECTED_CHARACTER = "one character"
EXPECTED_BOOL = "true or false"
EXPECTED_INTEGER = "an integer in the range of {type_name}"
EXPECTED_NUMBER = "a number, with '.' as the decimal separator"
EXPECTED_NUMBERS = "{count} numbers separated by commas"
EXPECTED_ENUM_MEMBER = "one of {members}"
EXPECTED_COLOR = "a color such as #ff8800, rgb(255, 136, 0) or orange"
EXPECTED_TYPE_NAME = "a type name"
EXPECTED_HASH = "up to 32 hexadecimal digits"
EXPECTED_BUTTON_STATES = "a 0 or 1 for each button"
EXPECTED_RESOURCE_PATH = "the path of an asset in a Resources directory, such as Icons/sword"
ATTRIBUTE_UNSETTABLE = Message(
    "SHQ1215", "error", "'{name}' has no public setter. Add a ref to the element, and configure it from the script."
)
ATTRIBUTE_NOT_BINDABLE = ATTRIBUTE_UNSETTABLE.with_text("'{name}' cannot be bound. Write it without ':'.")
ATTRIBUTE_REQUIRES_BINDING = ATTRIBUTE_UNSETTABLE.with_text(
    "'{name}' is of type {type_name}, which has no literal syntax. Write :{name} with a C# expression."
)
TEMPLATE_ATTRIBUTE_UNSUPPORTED = ATTRIBUTE_UNSETTABLE.with_text(
    "'{name}' is not supported. Convert the UXML template to a component, and use its tag."
)
SLOT_NAME_BOUND = ATTRIBUTE_UNSETTABLE.with_text("The name of a <slot> cannot be bound. Write 'name' without ':'.")
MUSTACHE_IN_VALUE = Message(
    "SHQ1216", "warning", "'{{{{ }}}}' is plain text in an attribute. To bind it, write :{name}=\"…\"."
)
TEXT_DUPLICATE = Message("SHQ1217", "error", "<{tag}> has both a text attribute and text content. Keep one.")
ATTRIBUTE_WITHOUT_EFFECT = Message(
    "SHQ1218",
    "warning",
    "'{name}' has no effect without '{required_name}' on the same element. Add that, or remove it.",
)
KEY_ON_ROOT = ATTRIBUTE_WITHOUT_EFFECT.with_text(
    "':key' has no effect on the root, which is the component itself. Move it to a child, or to the component's tag."
)
ENTRY_INVALID = Message("SHQ1219", "error", "Invalid entry '{text}' in {name}. Write 'name: value'.")
STYLE_UNKNOWN = Message(
    "SHQ1220",
    "error",
    "'{name}' is not a USS property that :style can set.",
    "UI Toolkit has no inline custom properties (`--x`). Switch a class that sets them.",
)
REF_INVALID = Message(
    "SHQ1221", "error", "The ref '{name}' is not a C# identifier, or is a template variable. Rename it."
)
REF_MEMBER_CONFLICT = REF_INVALID.with_text("The ref '{name}' conflicts with the script's {kind} '{name}'. Rename it.")
REF_NAME_RESERVED = REF_INVALID.with_text(
    "The ref '{name}' conflicts with the component's name or an inherited member. Rename it."
)
REF_TYPE_CONFLICT = REF_INVALID.with_text(
    "The ref '{name}' is used for both {first_type} and {second_type}. "
    "Rename one, or declare it in the script with a common base type."
)

# Expressions
EXPRESSION_SYNTAX = Message("SHQ1301", "error", "C# syntax error in '{name}': {description}.")
PIPE_UNKNOWN = Message(
    "SHQ1302",
    "error",
    "'{name}' is not a pipe. The pipes are format, upper, lower, round and truncate.",
    "For a bitwise or, put the expression in parentheses.",
)
PIPE_TAKES_NO_ARGUMENTS = Message("SHQ1303", "error", "The pipe '{name}' takes no arguments. Remove them.")
PIPE_TAKES_ONE_ARGUMENT = PIPE_TAKES_NO_ARGUMENTS.with_text(
    "The pipe '{name}' takes one number. Remove the other arguments."
)
CONDITION_NOT_BOOL = Message("SHQ1304", "error", "A condition must be a bool, but '{text}' is of type {type_name}.")

# Directives
ELSE_WITHOUT_IF = Message("SHQ1401", "error", "'{name}' must directly follow an element with v-if or v-else-if.")
CONDITION_DUPLICATE = Message("SHQ1402", "error", "An element cannot have both {first_name} and {name}. Remove one.")
ELSE_WITH_VALUE = Message("SHQ1403", "error", "v-else takes no condition.")
LOOP_MALFORMED = Message(
    "SHQ1410", "error", "Invalid v-for value '{value}'. Write 'item in Items' or '(item, index) in Items'."
)
LOOP_WITHOUT_KEY = Message(
    "SHQ1411",
    "warning",
    'v-for has no :key, so each item is its own key. Add a unique key, such as :key="{item}.Id".',
    "`StrictVForKey` turns this off.",
)
ITEM_ON_CONTAINER = Message(
    "SHQ1412",
    "error",
    "'{name}' cannot use '{item}': an element with v-for and children is one container, not a row. "
    'Move v-for and :key to a new parent: <VisualElement v-for="{loop}"><{tag} {name}="…">…',
)
CONTAINER_TAG_IGNORED = Message(
    "SHQ1413",
    "warning",
    "With v-for and children, <{name}> becomes a plain VisualElement. Move v-for and :key to an element of their own.",
)
LOOP_VARIABLE_INVALID = Message(
    "SHQ1414", "error", "The loop variable '{name}' is a C# keyword or a duplicate. Rename it."
)
EVENT_UNKNOWN = Message("SHQ1420", "error", "<{tag}> has no event '{name}'.")
EVENT_NOT_EMITTED = Message("SHQ1421", "warning", "The component {tag} does not emit '{name}'.")
MODIFIER_UNKNOWN = Message("SHQ1422", "error", "'.{name}' is not a modifier of {attribute_name}.")
HANDLER_PARAMETER_MISMATCH = Message(
    "SHQ1423",
    "error",
    "The handler requires {parameter_count} argument(s), but '{name}' passes {argument_count}. "
    "Change its parameters, or call it with explicit arguments.",
)
HANDLER_IS_ITERATOR = Message(
    "SHQ1424",
    "error",
    "'{name}' returns {type_name}, so calling it does not run it. Pass it to StartCoroutine, or make it async.",
)
MODEL_NOT_FIELD = Message(
    "SHQ1430", "error", "v-model requires a field or a component, but <{tag}> is neither. Use a one-way binding."
)
MODEL_FIELD_ARGUMENT = MODEL_NOT_FIELD.with_text("v-model on <{tag}> binds 'value', not '{name}'. Remove ':{name}'.")
MODEL_PROP_UNKNOWN = MODEL_NOT_FIELD.with_text(
    "v-model cannot bind '{name}', because {tag} has no such prop. Declare it, or name a prop with v-model:name."
)
MODEL_TARGET_INVALID = Message(
    "SHQ1431", "error", "v-model cannot assign to '{text}'. Use a field, a property or a Prop."
)
MODEL_TARGET_READ_ONLY = MODEL_TARGET_INVALID.with_text(
    "v-model cannot assign to '{text}', which is read-only. Use a Prop or a writable member."
)
MODEL_TARGET_VARIABLE = MODEL_TARGET_INVALID.with_text(
    "v-model cannot assign to '{text}', which is a copy of the item. Use a member of the item, or Items[index]."
)
SLOT_UNKNOWN = Message("SHQ1440", "warning", "{tag} has no slot '{name}', so this content is appended to its children.")
SLOT_OUTSIDE_COMPONENT = Message(
    "SHQ1441", "error", "v-slot is valid only on a component or its direct child. Move or remove it."
)
SLOT_PROP_UNKNOWN = Message("SHQ1442", "error", "The slot '{slot}' of {tag} has no prop '{name}'.")
SLOT_PATTERN_INVALID = Message(
    "SHQ1443", "error", "Invalid slot props '{value}'. Write 'props', '{{ item, index }}' or '{{ Quest item }}'."
)
VARIANT_PROP_MISSING = Message(
    "SHQ1450",
    "error",
    "@variants {axis} requires a Prop<string> named {prop} in the script.",
    "Declare it, or name another with `from`.",
)
