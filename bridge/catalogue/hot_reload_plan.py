"""Hot-reload plans"""

from bridge.diagnostics import Message

# The plan carries this code and text, and the runtime replaces `{reason}` when it cannot apply the plan.
PLAN_NOT_APPLIED = Message(
    "UIB4001",
    "warning",
    "Cannot hot-reload this edit: {reason}. The UI is unchanged until the C# is compiled.",
    "Correct any misspelled name. Any other edit applies when Play mode ends.",
)

# Values of `reason`.
SYNTAX_ERROR = "the template's C# has a syntax error"
NESTING_TOO_DEEP = "the template is nested too deeply"
UNSUPPORTED_SYNTAX = "only the compiler can read {construct}, so move it into a method of the script"

# Values of `construct`.
SYNTAX_NODE = "this {node_type}"
PATTERN = "this pattern"
MULTIDIMENSIONAL_ARRAY = "a multidimensional array"
COLLECTION_EXPRESSION = "a collection expression"
NESTED_AWAIT = "an 'await' inside another statement or expression"
RETHROW = "a 'throw' without an expression"
EXCEPTION_FILTER = "a 'catch' with a 'when' filter"
