"""Resolves a SuiReference element to the document that it embeds, and to the values of that document's variables."""

from typing import Any, NamedTuple

from bridge.catalogue import sui as messages
from bridge.schema.values import JsonPath
from bridge.sui.analysis import csharp
from bridge.sui.analysis.members import Members, Property
from bridge.sui.analysis.project import Library
from bridge.sui.analysis.view_code import ViewCode
from bridge.sui.names import is_dotted_name, is_member_name, to_pascal_case
from bridge.sui.parse.model import VariableLink
from bridge.sui.parse.tree import Node
from bridge.sui.reporter import JsonReporter
from bridge.sui.results import Interface


class Link(NamedTuple):
    variable: Property
    code: str
    """The variable's value, of the type of the child's variable."""


class Embedding(NamedTuple):
    name: str
    child: Interface
    repeats: bool
    literals: dict[str, str]
    """The C# initial values of the child's variables, by name."""
    links: dict[str, Link]
    """The parent's variables that the child's variables are bound to, by the child's name for them."""

    @property
    def view_class(self) -> str:
        return f"global::{self.child.namespace}.{self.child.view_name}"

    def as_property(self) -> Property:
        wrapper = f"global::{self.child.namespace}.{self.child.class_name}"
        if self.repeats:
            return Property(self.name, f"List<{wrapper}>", "Children", "new()")
        values = "".join(f" {name} = {code}," for name, code in self.literals.items())
        initial = f"{csharp.SUPPORT}.SuiPanels.Configure(new {wrapper} {{{values} }}, child => child.MarkEmbedded())"
        return Property(self.name, wrapper, "Children", initial)

    def format_child_loop(self, statement: str) -> str:
        """Return C# that runs `statement` with each wrapper as `child`."""
        if self.repeats:
            return f"if (this.{self.name} is not null) foreach (var child in this.{self.name}) {statement}"
        return f"{{ var child = this.{self.name}; {statement} }}"

    def format_hash_statement(self) -> str:
        return self.format_child_loop("hash.Add(global::System.HashCode.Combine(child, child?.ContentHash()));")


def resolve_embedding(node: Node, library: Library, members: Members, code: ViewCode) -> Embedding | None:
    reporter, reference = members.reporter, node.element.sui_reference
    json_path = (*node.element.json_path, "SuiReference")
    child = library.find_interface(reference.source_guid)
    if child is None:
        message = messages.UNKNOWN_DOCUMENT if reference.source_guid else messages.EMPTY_REFERENCE
        reporter.report_diagnostic(message, (*json_path, "SourceGuid"), id=reference.source_guid)
        return None
    if child.shape == "component":
        reporter.report_diagnostic(messages.EMBEDDED_COMPONENT, (*json_path, "SourceGuid"), path=child.path)
    has_valid_variables = all(
        is_member_name(name) and csharp.parse_type(type_text) for _, name, type_text in child.variables
    )
    if (
        not has_valid_variables
        or not is_dotted_name(child.namespace)
        or not all(map(is_member_name, child.reference_names))
    ):
        reporter.report_diagnostic(messages.INVALID_CHILD, (*json_path, "SourceGuid"), path=child.path)
        return None
    source_id = reference.for_each.source_variable_id
    source = members.variables.get(source_id)
    if source_id and not (source and csharp.get_item_type(source.type)):
        reporter.report_diagnostic(messages.FOR_EACH_SOURCE, (*json_path, "ForEach", "SourceVariableId"), id=source_id)

    embedding = Embedding(to_pascal_case(node.name), child, bool(source_id), {}, {})
    members.declare_name(embedding.name, "reference", (*node.element.json_path, "Name"), node)
    public = {variable_id: (name, type_text) for variable_id, name, type_text in child.variables}
    for variable_id, value in reference.props.items():
        if variable_id in public:
            _bind_child_variable(embedding, *public[variable_id], value, (*json_path, "Props", variable_id), members)
        else:
            reporter.report_diagnostic(
                messages.UNKNOWN_PROP, (*json_path, "Props", variable_id), child=child.name, id=variable_id
            )
    for variable, _ in embedding.links.values():
        code.watch_value(f"this.{variable.name}", variable.type)
    return embedding


def get_bound_variable_id(value: Any) -> str | None:
    """Return the variable id of a `$bind` in `Props`, or None if `value` is a literal."""
    for key, link in value.items() if isinstance(value, dict) else ():
        if key.lower() == "$bind":
            return VariableLink.read_object(link, (), JsonReporter()).variable_id if isinstance(link, dict) else ""
    return None


def _bind_child_variable(
    embedding: Embedding, name: str, type_text: str, value: Any, json_path: JsonPath, members: Members
) -> None:
    type_name = csharp.parse_type(type_text) or csharp.UNKNOWN
    source_id = get_bound_variable_id(value)
    if source_id is None:
        if type_text.lower().startswith("enum:"):
            members.enums.add(type_name)
        if csharp.has_literals(type_name) or type_name in members.enums:
            embedding.literals[name] = members.compile_literal(value, type_name, json_path)
        return
    variable = members.resolve_variable(source_id, (*json_path, "$bind", "VariableId"))
    if variable is None:
        return
    cast = f"({type_name})" if type_name != variable.type else ""
    embedding.links[name] = Link(variable, f"{cast}this.{variable.name}")
    if not csharp.is_assignable(variable.type, type_name):
        expected, found = csharp.format_type_name(type_name), csharp.format_type_name(variable.type)
        members.reporter.report_diagnostic(messages.TYPE_MISMATCH, json_path, name=name, expected=expected, found=found)
