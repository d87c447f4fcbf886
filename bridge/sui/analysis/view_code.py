"""Collects the C# of a view's `@code` block while its markup is being written."""

from bridge.sui.analysis.csharp import get_item_type

_INVARIANT = "global::System.Globalization.CultureInfo.InvariantCulture"

_HELPERS = {
    "_suiText": f"""private static string _suiText(object value) =>
    global::System.Convert.ToString(value, {_INVARIANT});""",
    "_suiNumber": f"""private static string _suiNumber(float value, string format = "0.###") =>
    float.IsFinite(value) && value.ToString(format, {_INVARIANT}) is var text && text != "-0" ? text : "0";""",
    "_suiPercent": """private static float _suiPercent(float value, float min, float max) =>
    max == min ? 0 : 100 * global::System.Math.Clamp((value - min) / (max - min), 0f, 1f);""",
    "_suiWord": """private static string _suiWord(string value, string otherwise) =>
    string.IsNullOrWhiteSpace(value) || value.Contains(';') ? otherwise : value;""",
    "_suiImage": """private static string _suiImage(string path) =>
    string.IsNullOrWhiteSpace(path) || path.Contains(';') || path.Split('(').Length != path.Split(')').Length
        ? "none"
        : "url(\\"" + path.Replace('\\\\', '/') + "\\")";""",
    "_suiLineHeight": """private static string _suiLineHeight(float value) =>
    value <= 4 ? _suiNumber(value * 100) + "%" : _suiNumber(value) + "px";""",
    "_suiCount": """private static string _suiCount(int count) => count > 1 ? _suiText(count) : "";""",
    "_suiFit": """private static string _suiFit(string mode, string otherwise) => mode?.Trim().ToLowerInvariant() switch
{
    "contain" => "contain", "cover" => "cover", "stretch" => "100% 100%", "none" or "auto" => "auto", _ => otherwise,
};""",
    "_suiFillBox": """private static string _suiFillBox(float percent, string direction, string otherwise)
{
    var (size, rest) = (_suiNumber(percent, "0.##"), _suiNumber(100 - percent, "0.##"));
    return direction?.Trim().ToLowerInvariant() switch
    {
        "lefttoright" => $" left: 0%; top: 0%; width: {size}%; height: 100%;",
        "righttoleft" => $" left: {rest}%; top: 0%; width: {size}%; height: 100%;",
        "toptobottom" => $" left: 0%; top: 0%; width: 100%; height: {size}%;",
        "bottomtotop" => $" left: 0%; top: {rest}%; width: 100%; height: {size}%;",
        _ => _suiFillBox(percent, otherwise, "LeftToRight"),
    };
}""",
}
_HELPER_DEPENDENCIES = {"_suiLineHeight": ("_suiNumber",), "_suiFillBox": ("_suiNumber",), "_suiCount": ("_suiText",)}


class ViewCode:
    def __init__(self) -> None:
        self.uses_converters = False
        self.aliases: dict[str, str] = {}
        """The tag for each embedded view of another namespace, by its full name."""
        self.commits: dict[str, str] = {}
        """For each method of the wrapper's `Apply`, the view's method that it calls."""
        self.assignment_statements: dict[str, list[str]] = {}
        """By variable name, the C# that its setter runs."""
        self._members: list[str] = []
        self._hash_statements: dict[str, None] = {}
        self._helpers: set[str] = set()
        self._private_name_count = 0

    def add_members(self, *members: str) -> None:
        self._members += members

    def allocate_private_name(self, purpose: str) -> str:
        """Return a unique name for a private member."""
        self._private_name_count += 1
        return f"_sui{purpose}{self._private_name_count}"

    def call_helper(self, helper: str, *arguments: str) -> str:
        self._helpers.update((helper, *_HELPER_DEPENDENCIES.get(helper, ())))
        return f"{helper}({', '.join(arguments)})"

    def run_on_assignment(self, variable_name: str, statement: str) -> None:
        self.assignment_statements.setdefault(variable_name, []).append(statement)

    def watch_value(self, code: str, type_name: str = "") -> None:
        """Make the view render again whenever the value of `code` changes."""
        self.add_hash_statement(format_hash_statement(code, type_name))

    def add_hash_statement(self, statement: str) -> None:
        self._hash_statements[statement] = None

    def list_members(self) -> list[str]:
        members = self._members.copy()
        if self._hash_statements:
            members += ["", format_hash_method("protected override int BuildHash()", list(self._hash_statements))]
        for name in sorted(self._helpers):
            members += ["", _HELPERS[name]]
        return members


def format_hash_statement(code: str, type_name: str = "", depth: int = 0) -> str:
    """Return C# that adds the value of `code` to `hash`. For a list, it adds the length and the items."""
    items = get_item_type(type_name)
    if items is None:
        return f"hash.Add({code});"
    item_statement = format_hash_statement(f"item{depth}", items, depth + 1)
    return f"if ({code} is not null) {{ hash.Add({code}.Count); foreach (var item{depth} in {code}) {item_statement} }}"


def format_hash_method(signature: str, statements: list[str]) -> str:
    return format_method(
        signature, ["var hash = new global::System.HashCode();", *statements, "return hash.ToHashCode();"]
    )


def format_method(signature: str, statements: list[str]) -> str:
    return "\n".join([signature, "{", *[f"    {statement}" for statement in statements], "}"])


def indent_members(members: list[str]) -> str:
    return "".join(["    " + member.replace("\n", "\n    ") + "\n" if member else "\n" for member in members])
