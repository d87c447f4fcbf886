"""`.sharq` scripts"""

from bridge.diagnostics import Message

SYNTAX_ERROR = Message(
    "SHQ2001",
    "error",
    "C# syntax error: {description}.",
    "A script holds class members: fields, methods and nested types.",
)
DIRECTIVE_INVALID = Message(
    "SHQ2002", "error", "'{text}' is not a directive. Write '$using Some.Namespace;' or '$extends Base;'."
)
EXTENDS_DUPLICATE = Message(
    "SHQ2003", "warning", "Duplicate $extends: '{name}' is ignored, and the base class is '{base}'. Remove one."
)
BUILD_DECLARED = Message(
    "SHQ2004", "error", "Build() is generated from the template. Override Created() or Mounted() instead."
)
FIELD_NOT_REACTIVE = Message(
    "SHQ2005",
    "warning",
    "[CreateProperty] leaves '{name}' a plain field, so changing it updates no binding. "
    "Declare it as Prop<{type_name}>.",
    "Only a public instance field whose type is `Word` or `Word<Word, …>` is wrapped automatically.",
)
FIELD_UNUSED = Message(
    "SHQ2006", "info", "The template does not use the public field '{name}'.", "`EnableValidation` turns this off."
)
UXML_ATTRIBUTE_ON_PROP = Message(
    "SHQ2007",
    "warning",
    "Unity has no UXML converter for a Prop, and logs an error for [UxmlAttribute] on '{name}'.",
    "Add `[CreateProperty]` to a public field of type `Prop<Word>`, or move the attribute to a plain property.",
)
PROP_COMPARED_WITH_NULL = Message(
    "SHQ2008",
    "warning",
    "In a script, '{name}' is the Prop itself, which is never null. Compare its Value.",
    "Only a template reads a Prop as its value.",
)

# The `description` of a C# syntax error, in a script or in a template expression.
TOKEN_MISSING = "'{token}' is missing"
NAME_OR_VALUE_MISSING = "a name or value is missing"
TOKEN_UNEXPECTED = "'{token}' is not expected here"
TOKEN_UNEXPECTED_AFTER_STATEMENT = TOKEN_UNEXPECTED + ", or a ';' is missing before it"
BRACE_UNMATCHED = "this '}' has no matching '{'"
DELIMITER_UNCLOSED = "a bracket or a quote is not closed"
EXPRESSION_INCOMPLETE = "the expression is incomplete, or its brackets do not match"
EXPRESSION_TOO_DEEP = "the expression is nested too deeply"
EXPRESSION_TOO_LONG = "the expression exceeds the limit of {limit:,} characters"
HANDLER_NOT_STATEMENT = "a handler must be a call, an assignment or another statement"
