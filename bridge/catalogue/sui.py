"""`.sui` documents

SUI1xxx is reading, SUI2xxx elements, SUI3xxx variables, bindings and events, and SUI4xxx references.
"""

from bridge.diagnostics import Message

NOT_JSON = Message(
    "SUI1001",
    "error",
    "This is not valid JSON: {reason}.",
    "Look for a missing comma, quote or bracket, or the markers of an unfinished merge.",
)
NOT_A_DOCUMENT = Message(
    "SUI1002",
    "error",
    "Expected a UI Designer document, but found {found}.",
    "A `.sui` file is a JSON object with the document under its `Document` key.",
)
EMPTY_DOCUMENT = NOT_A_DOCUMENT.with_text(
    "Expected a UI Designer document, but the object has no DocumentId, Name or Elements."
)
WRONG_TYPE = Message(
    "SUI1003",
    "error",
    "{key} takes {expected}, not {found}.",
    "Correct the value, or remove the key to get its default. Decimals are written with a point.",
)
JSON_TYPE_NAMES = {
    "boolean": "true or false",
    "number": "a number that fits a float",
    "integer": "a whole number that fits an int",
    "string": "a string",
    "array": "a list",
    "object": "an object",
}
UNKNOWN_CHOICE = Message(
    "SUI1004", "error", "{key} cannot be {found}. Choose one of: {choices}.", "Letter case is ignored."
)
MISSING_KEY = Message("SUI1005", "error", "The document has no {key}.", "Add the key, with a value that is not empty.")
OUTPUT_KEY_MISSING = MISSING_KEY.with_text("A configured Output has no {key}.")
ELEMENT_KEY_MISSING = MISSING_KEY.with_text("An element has no {key}.")
BINDING_KEY_MISSING = MISSING_KEY.with_text("A binding has no {key}.")
VARIABLE_KEY_MISSING = MISSING_KEY.with_text("A variable has no {key}.")
FILE_TOO_LONG = Message(
    "SUI1006",
    "error",
    "The file exceeds the limit of {limit} characters.",
    "Split the document, and embed the parts with SuiReference elements.",
)
TOO_MANY_ITEMS = FILE_TOO_LONG.with_text("{key} exceeds the limit of {limit} entries.")
NESTING_TOO_DEEP = FILE_TOO_LONG.with_text("This exceeds the limit of {limit} levels of nesting.")
NAME_TOO_LONG = FILE_TOO_LONG.with_text("{key} exceeds the limit of {limit} characters.")
NEWER_VERSION = Message(
    "SUI1007",
    "warning",
    "SchemaVersion {found} is newer than {newest}, the newest known. What it adds is ignored.",
    "Upgrade uibridge.",
)
INVALID_DOCUMENT_ID = Message(
    "SUI1008",
    "error",
    "DocumentId {id} cannot be written to the header of the generated files. Use letters, digits and '_'.",
    "An id cannot contain a line break or the end of a comment, start with a space, or end with a space, `*` or `/`.",
)
INVALID_NAMESPACE = Message(
    "SUI1009",
    "error",
    "'{name}' is not a C# namespace. Write names joined by dots, such as Game.UI.",
    "Each part starts with a letter or `_`, and is not a C# keyword.",
)
INVALID_CLASS_NAME = Message(
    "SUI1010",
    "error",
    "The class cannot be named '{name}'. Set Output.ClassName to another name.",
    "The name needs a letter or digit, and must not hide something that the generated code uses, such as `TextEntry`, "
    "or be a Windows device name, such as `Aux`.",
)
MISSPELLED_KEY = Message(
    "SUI1011",
    "warning",
    "The key '{key}' is unknown, and is ignored.",
    "Correct the spelling. An unknown key that resembles no known one is ignored without a warning.",
)
MISPLACED_KEY = Message(
    "SUI1012", "warning", "The key '{key}' is ignored here. It belongs under '{block}'.", "Move it to that object."
)

DUPLICATE_ID = Message("SUI2001", "error", "Another {kind} already has the id '{id}'.", "Give each its own id.")
ROOT_COUNT = Message(
    "SUI2002",
    "error",
    "A document has exactly one element without a ParentId, but this one has {count}.",
    "Give every element but the root a `ParentId`.",
)
UNKNOWN_ELEMENT = Message(
    "SUI2003", "error", "{key} names '{id}', but no element has that id.", "Ids are compared with their letter case."
)
PARENT_MISMATCH = Message(
    "SUI2004",
    "error",
    "Children lists '{id}', whose ParentId is '{parent}'.",
    "An element's `ParentId` and its parent's `Children` must agree.",
)
DUPLICATE_CHILD = Message("SUI2005", "error", "Children lists '{id}' twice.", "Remove one entry.")
PARENT_CYCLE = Message(
    "SUI2006",
    "error",
    "The element is its own ancestor.",
    "Change a `ParentId`, so that the chain of parents ends at the root.",
)
CHILD_NOT_LISTED = Message(
    "SUI2007",
    "warning",
    "The element is omitted, because the Children of '{parent}' do not list it.",
    "Add its id to its parent's `Children`.",
)
CHILD_OF_LEAF = Message(
    "SUI2008",
    "warning",
    "The element is omitted, because '{parent}' is a {type}, which cannot show children.",
    "Put both elements in a Panel.",
)
OUT_OF_RANGE = Message("SUI2009", "error", "{key} must be from 0 to {limit}, not {found}.", "Correct the value.")
BELOW_MINIMUM = OUT_OF_RANGE.with_text("{key} must be {limit} or more, not {found}.")
NOT_ABOVE_MINIMUM = OUT_OF_RANGE.with_text("{key} must be above {limit}, not {found}.")
ABOVE_MAXIMUM = OUT_OF_RANGE.with_text("{key} must be {limit} or less, not {found}.")
UNUSUALLY_LARGE = Message(
    "SUI2010",
    "warning",
    "{key} is {found}; a value above {limit} is usually a mistake.",
    "Durations are in seconds, scales are factors and widths are in pixels.",
)
UNEQUAL_SIDES = Message(
    "SUI2011",
    "warning",
    "The shape is {shape}, but Width and Height differ.",
    "Make them equal, or choose Rectangle or Pill.",
)
UNSAFE_IN_SHEET = Message(
    "SUI2012",
    "error",
    "{key} cannot contain {part}: s&box would parse it as style sheet syntax.",
    "The engine's style parser has no escapes. Correct the value, or rename the file or font.",
)
INVALID_COLOR = Message(
    "SUI2013",
    "warning",
    "{key} is ignored, because s&box cannot parse {found} as a color.",
    "Write `#rgb`, `#rrggbb`, `#rrggbbaa`, `rgb(…)`, `rgba(…)` or a CSS color name.",
)
JUSTIFY_UNSUPPORTED = Message(
    "SUI2014", "warning", "s&box cannot justify text, so it is aligned left.", "Choose Left, Center or Right."
)
MARGINS_EXCEED_PARENT = Message(
    "SUI2015",
    "warning",
    "Under a stretch anchor {start} and {size} are margins, and their sum exceeds the parent's size."
    " Both are treated as 0.",
    "Set them to the distances from the two edges of the parent.",
)
DISALLOWED_STYLE = Message(
    "SUI2016",
    "error",
    "The generated style '{declaration}' is not one that s&box accepts.",
    "This is a bug in uibridge. Please report it, with the document.",
)
UNKNOWN_IMAGE_SIZE = Message(
    "SUI2017",
    "warning",
    "Only one of BackgroundWidth and BackgroundHeight is set, and the size of '{image}' cannot be read, so the image is"
    " drawn square.",
    "Set both. The missing side is the image's own, which uibridge reads from a PNG or JPEG file under `Assets/`.",
)
OFF_SCREEN = Message(
    "SUI2018",
    "warning",
    "The element extends up to {distance} px beyond the screen at {ratios}.",
    "Anchor it to the nearest edge or to the center: a screen is 1080 high, and 1440 wide at 4:3. An element that is"
    " exposed or hidden is not checked, since game code may move it.",
)
CHILDREN_OVERLAP = Message(
    "SUI2019",
    "warning",
    "Its children all have one position, because a {type} arranges them only when Layout.Mode is Flex.",
    "Set `Layout.Mode` to `Flex`, and `FlexDirection` to `Column` for a VerticalBox.",
)

INVALID_NAME = Message(
    "SUI3001",
    "error",
    "The {kind} cannot be named '{name}': a name is a letter or '_', then letters, digits and '_'.",
    "The name becomes a C# member. Choose another.",
)
NAME_IS_KEYWORD = INVALID_NAME.with_text("The {kind} cannot be named '{name}': that is a C# keyword.")
MEMBER_NAME_TOO_LONG = INVALID_NAME.with_text(
    "The {kind} cannot be named '{name}': a name has at most {limit} characters."
)
NAME_RESERVED = INVALID_NAME.with_text("The {kind} cannot be named '{name}': the generated code reserves that name.")
NAME_USED_BY_COMPONENT = INVALID_NAME.with_text("The {kind} cannot be named '{name}': s&box components use that name.")
# The values of `kind` that have several words.
EXPOSED_ELEMENT_KIND, DOO_PROPERTY_KIND = "exposed element", "Doo property"
NAME_CONFLICT = Message(
    "SUI3002",
    "error",
    "The name '{name}' is declared by both {first} and {second}.",
    "Variables, references, handlers, Doo properties and exposed elements are members of one class. Rename one.",
)
# The values of `first` and `second`.
VARIABLE_DECLARATION = "the {kind} '{name}'"
ELEMENT_DECLARATION = "the {kind} (element '{id}')"
MANUAL_BINDING_DECLARATION = "a Manual binding"
MEMBER_RENAMED = Message(
    "SUI3003",
    "warning",
    "The name '{base_name}' is already used, so the element's member is '{name}'.",
    "Give the element a unique name, so that the member's name does not depend on the order of elements.",
)
INVALID_TYPE = Message(
    "SUI3004",
    "error",
    "'{type}' is not a type.",
    "Use one of the designer's types, `List<T>`, `Enum:Full.Name`, `Component:Full.Name` or a C# type name.",
)
INVALID_LITERAL = Message(
    "SUI3005",
    "error",
    "{found} is not a value of the type {type}.",
    'Vectors are text such as `"4, 0.5"`, colors are strings, and enum values are given by name.',
)
LITERAL_NOT_SCALAR = INVALID_LITERAL.with_text(
    "A literal argument must be a string, a number or a boolean, not {found}."
)
UNKNOWN_VARIABLE = Message(
    "SUI3006", "error", "No variable has the id '{id}'.", "Choose the variable again in the designer."
)
NOT_BINDABLE = Message(
    "SUI3007",
    "error",
    "A {type} has no bindable property '{property}'. It has: {choices}.",
    "Bind one of the listed properties.",
)
INVALID_MODE = Message(
    "SUI3008",
    "error",
    "{property} cannot be bound {mode}.",
    "TwoWay is for an input widget's value, without converters. OneWayToSource is never available.",
)
TWO_WAY_WITH_CONVERTERS = INVALID_MODE.with_text("{property} cannot be bound {mode} through converters.")
TYPE_MISMATCH = Message(
    "SUI3009",
    "error",
    "{name} takes {expected}, but gets {found}.",
    "Use a variable of that type, or add a converter such as `FloatToInt` or `ColorFromHex`.",
)
ARGUMENT_TYPE_MISMATCH = TYPE_MISMATCH.with_text("This argument of {name} takes {expected}, but gets {found}.")
UNKNOWN_CONVERTER = Message(
    "SUI3010",
    "error",
    "There is no converter '{name}'.",
    "Write `builtin.Name`, or `user.Namespace.Class.Method` for a public static method of your game.",
)
MISSPELLED_CONVERTER = UNKNOWN_CONVERTER.with_text(
    "There is no converter '{name}'. Did you mean 'builtin.{suggestion}'?"
)
TOO_MANY_ARGUMENTS = Message(
    "SUI3011", "error", "{name} takes at most {limit} arguments, but gets {count}.", "Remove the extra arguments."
)
DUPLICATE_BINDING = Message(
    "SUI3012", "warning", "{property} is already bound, so this binding is ignored.", "Remove one of the two."
)
TRIGGER_WITHOUT_EFFECT = Message(
    "SUI3014",
    "warning",
    "The trigger {trigger} has no effect, because a {mode} binding never writes to its variable.",
    "Set the binding's mode to TwoWay.",
)
UNKNOWN_EVENT = Message(
    "SUI3015",
    "error",
    "A {type} has no event '{event}'. It has: {choices}.",
    "Put the element in a Panel, and handle the event there.",
)
NO_POINTER_EVENTS = Message(
    "SUI3016",
    "warning",
    "The handler {handler} has no effect, because the element receives no pointer events. Set Style.PointerEvents to"
    " All.",
    "In s&box a panel ignores the pointer unless it or an ancestor has `pointer-events: all`.",
)
TOOLTIP_WITHOUT_POINTER_EVENTS = NO_POINTER_EVENTS.with_text(
    "TooltipText has no effect, because the element receives no pointer events. Set Style.PointerEvents to All."
)

UNKNOWN_DOCUMENT = Message(
    "SUI4001",
    "error",
    "No document of this project or of its libraries has the id '{id}'.",
    "Restore the embedded document, choose another in the designer, or delete this element.",
)
REFERENCE_CYCLE = Message(
    "SUI4002", "error", "The document embeds itself: {chain}.", "Remove one of the references in the chain."
)
DUPLICATE_DOCUMENT_ID = Message(
    "SUI4003",
    "error",
    "{path} and {other} have the same DocumentId '{id}'. Change it in the copy.",
    "The id identifies the owner of the generated files, so a copied `.sui` file needs a new one.",
)
DUPLICATE_CLASS = Message(
    "SUI4004",
    "error",
    "{path} and {other} both generate the class {name}.",
    "Change `Output.ClassName` or `Output.Namespace` in one of them.",
)
UNKNOWN_PROP = Message(
    "SUI4005",
    "warning",
    "'{child}' has no public variable with the id '{id}', so this value is ignored.",
    "Mark the variable as public in the embedded document.",
)
FOR_EACH_SOURCE = Message(
    "SUI4006",
    "warning",
    "ForEach names '{id}', which is not the id of a list variable.",
    "The element still repeats: game code fills the list that is named after it.",
)
EMBEDDED_COMPONENT = Message(
    "SUI4007",
    "error",
    "{path} is compiled as a PanelComponent, which cannot be embedded. Embed a copy of it, or set"
    ' "Shape": "Wrapper" under its "Output".',
    "A wrapper is not a component, so scenes that hold the component lose it.",
)
WRAPPER_FOR_VERSION_1 = Message(
    "SUI4008",
    "info",
    "This version 1 document is embedded or was built as a wrapper, so {name} is not a PanelComponent.",
    'For a component, set `"Shape": "Component"` under `"Output"`, and embed a copy of the document.',
)
PAGE_TOO_LARGE = Message(
    "SUI4009",
    "error",
    "With all that it embeds, the document has over {tags} panels or {depth} levels, too many to render.",
    "Render the embedded documents one by one.",
)
IMAGE_OMITTED = Message(
    "SUI4010",
    "warning",
    "The page omits '{image}': Assets has no such image of 16 MB or less.",
    "A browser cannot show compiled textures such as `.vtex`. The game is not affected.",
)
INVALID_CHILD = Message(
    "SUI4011",
    "error",
    "The element embeds {path}, whose namespace or public variables have errors.",
    "Correct that document first: this document's code references them.",
)
EMPTY_REFERENCE = Message(
    "SUI4012",
    "warning",
    "The element is omitted, because it has no SourceGuid.",
    "Choose a document for it in the designer.",
)
COMPONENT_KEPT = Message(
    "SUI4013",
    "info",
    '{name} stays a PanelComponent, as it was built. For a wrapper class, set "Shape": "Wrapper" under "Output".',
    "Scenes that hold the component would lose it. The new shape stays even if the designer then drops the key.",
)
ROWS_NOT_IN_FLOW = Message(
    "SUI4014",
    "warning",
    "The rows of this ForEach overlap, because '{parent}' is neither a grid nor in Flex mode.",
    "Put the element in a VerticalBox whose `Layout.Mode` is `Flex`.",
)
ROWS_WITHOUT_SIZE = Message(
    "SUI4015",
    "warning",
    "The rows of this ForEach overlap, because its {key} is 0.",
    "An embedded document fills its element, and does not give it a size. Set the size of one row.",
)
CHILD_OVERFLOWS = Message(
    "SUI4016",
    "warning",
    "'{child}' needs a {key} of {required}, but this element's is {size}, so its content lies outside the element.",
    "The designer's canvas moves and scales an embedded document to fit, but the game does not. Move that document's"
    " elements to its top left corner, or anchor them with Stretch.",
)
USER_RULE_OMITTED = Message(
    "SUI4017",
    "warning",
    "The page omits '@{keyword}'.",
    "A page applies a `.User.scss` file's plain rules and variables, but no at-rule. The game is not affected.",
)
INVALID_USER_RULE = USER_RULE_OMITTED.with_text("The page omits this text, which is not a plain rule.")
USER_SHEET_TOO_DEEP = USER_RULE_OMITTED.with_text("The page omits this file, whose brackets are nested too deeply.")
