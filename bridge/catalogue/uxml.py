"""Converting UXML

An error aborts the conversion, and no file is written. A warning marks something to convert manually.
"""

from bridge.diagnostics import Message

MALFORMED_XML = Message(
    "UIB5001", "error", "The file is not well-formed XML: {reason}.", "Correct the file so that UI Builder can open it."
)
INVALID_ROOT_ELEMENT = Message(
    "UIB5002", "error", "Expected the root element <UXML> but found <{name}>.", "Convert a `.uxml` file."
)
UNSUPPORTED_DOCTYPE = Message(
    "UIB5003",
    "error",
    "A DOCTYPE is not supported, because its entities could include other files. Remove it.",
    "Replace each entity that it declares with its text.",
)
TOO_MANY_ELEMENTS = Message(
    "UIB5004",
    "error",
    "The file exceeds the limit of {max_count:,} elements, nested less than {max_depth} levels deep.",
    "Convert its parts separately.",
)
TOO_MANY_TEMPLATES = TOO_MANY_ELEMENTS.with_text(
    "The conversion exceeds the limit of {max_count} templates, nested {max_depth} levels deep."
)
TOO_MANY_OVERRIDES = TOO_MANY_ELEMENTS.with_text("The template exceeds the limit of {max_count} overridden attributes.")
TEMPLATE_CYCLE = Message(
    "UIB5005", "error", "The template '{path}' instantiates itself. Remove one <Instance> from the cycle."
)
COMPILE_FAILED = Message(
    "UIB5006",
    "error",
    "The converted file '{name}' would not compile: {reason}",
    "Choose another output name, or simplify the UXML.",
)
WRITE_FAILED = Message(
    "UIB5007",
    "error",
    "Cannot create this file or one of its templates: {reason}.",
    "Choose a writable output directory.",
)

ATTRIBUTE_REJECTED = Message(
    "UIB5101",
    "warning",
    '{name}="{value}" was not converted. {reason}',
    "If you need the omitted attribute, style or element, add it to the new component.",
)
ATTRIBUTE_ON_ROOT = ATTRIBUTE_REJECTED.with_text('{name}="{value}" was not converted: Unity ignores it on <UXML>.')
ATTRIBUTE_UNKNOWN = ATTRIBUTE_REJECTED.with_text(
    '{name}="{value}" was not converted: Unity 6 has no such attribute on {control}.'
)
ATTRIBUTE_UNKNOWN_ON_COMPONENT = ATTRIBUTE_REJECTED.with_text(
    '{name}="{value}" was not converted: the component that replaces <{tag}> has no such attribute.'
)
ATTRIBUTE_UNKNOWN_ON_PLACEHOLDER = ATTRIBUTE_REJECTED.with_text(
    '{name}="{value}" was not converted: the VisualElement that replaces <{tag}> has no such attribute.'
)
ATTRIBUTE_IS_DIRECTIVE = ATTRIBUTE_REJECTED.with_text(
    '{name}="{value}" was not converted: the name is a directive in a template. Set the member from the script.'
)
ATTRIBUTE_IS_DATA_SOURCE = ATTRIBUTE_REJECTED.with_text(
    '{name}="{value}" was not converted. Set dataSource from the script.'
)
ATTRIBUTE_IS_ASSET = ATTRIBUTE_REJECTED.with_text('{name}="{value}" was not converted. Load the asset from the script.')
OVERRIDE_IGNORED = ATTRIBUTE_REJECTED.with_text(
    '{name}="{value}" was not converted: Unity ignores it in <AttributeOverrides>.'
)
OVERRIDE_TARGET_NOT_FOUND = ATTRIBUTE_REJECTED.with_text(
    "{name}=\"{value}\" was not converted: the template has no element named '{element_name}'."
)
OVERRIDE_NOT_BINDABLE = ATTRIBUTE_REJECTED.with_text(
    '{name}="{value}" was not converted: the attribute cannot become a prop. Set it from the script.'
)
OVERRIDE_INVALID_VALUE = ATTRIBUTE_REJECTED.with_text(
    '{name}="{value}" was not converted: the attribute takes {expected}.'
)
OVERRIDE_WITHOUT_TEMPLATE = ATTRIBUTE_REJECTED.with_text(
    "<{name}> was not converted: its parent is not an instance of an existing template."
)
STYLE_REJECTED = ATTRIBUTE_REJECTED.with_text("The style '{style}' was not converted. {reason}")
STYLE_MALFORMED = ATTRIBUTE_REJECTED.with_text(
    "The style '{style}' was not converted: it is not a list of declarations."
)
STYLE_URL_ON_OTHER_DRIVE = ATTRIBUTE_REJECTED.with_text(
    "The style '{style}' was not converted: it has a relative path, and the output directory is on another drive."
)
SHEET_ON_OTHER_DRIVE = ATTRIBUTE_REJECTED.with_text(
    "<{name}> was not converted: it has a relative path, and the output directory is on another drive."
)
CHILD_NOT_ALLOWED = ATTRIBUTE_REJECTED.with_text("<{name}> was not converted: <{parent}> cannot have children.")
UXML_OBJECT = ATTRIBUTE_REJECTED.with_text(
    "<{name}> was not converted: a template can contain only visual elements. Create the object in the script."
)
TEXT_CONTENT = ATTRIBUTE_REJECTED.with_text("The text inside <{name}> was not converted: Unity ignores it.")

MISSING_TEMPLATE = Message(
    "UIB5102",
    "warning",
    "<{name}> was replaced with a VisualElement, because its template was not found.",
    "It keeps its name, classes, style and children.",
)
EDITOR_CONTROL = MISSING_TEMPLATE.with_text(
    "<{name}> was replaced with a VisualElement, because editor controls are unavailable in a player."
)
INVALID_TYPE_NAME = MISSING_TEMPLATE.with_text(
    "<{name}> was replaced with a VisualElement, because '{type_name}' is not a valid C# type name."
)
ASSET_NOT_FOUND = Message(
    "UIB5103",
    "warning",
    "'{path}' was not found in the project.",
    "Convert the file at its path in its Unity project. A missing sheet that has a `src` is still imported.",
)
SHEET_SCOPE_WIDENED = Message(
    "UIB5104",
    "warning",
    "This sheet now applies to the whole component, not only to its parent element.",
    "Check that its selectors match nothing outside the element, and that it does not rely on `:root`.",
)
TEMPLATE_CONTAINER_SELECTOR = Message(
    "UIB5105",
    "warning",
    "A linked sheet selects TemplateContainer, which no longer matches.",
    "A component replaces the container. Select it by its class name, or by `.sus-component`.",
)
COMPONENT_REUSED = Message(
    "UIB5106",
    "info",
    "This template is already converted, so the existing component '{name}' is reused.",
    "If the UXML has changed, delete that component and convert again.",
)
SHEET_UNREADABLE = Message(
    "UIB5107",
    "warning",
    "The rules in '{path}' were not checked for selectors that no longer match. {reason}",
    "Correct the sheet and convert again, or search it for `TemplateContainer`.",
)
