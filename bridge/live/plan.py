"""Lowers a component's generated C# to a plan, which a running editor or player applies without compiling.

The plan is the lowered `Build` method, so its behaviour cannot diverge from that of the compiled C#.
"""

from typing import TYPE_CHECKING

import orjson

from bridge.catalogue import hot_reload_plan as messages
from bridge.diagnostics import Diagnostic
from bridge.live.expressions import find_child, get_children, get_field
from bridge.live.statements import StatementLowerer
from bridge.live.syntax import PlanNode, UnsupportedSyntaxError
from bridge.sharq.csharp import parser
from bridge.sharq.csharp.search import find_tokens

if TYPE_CHECKING:
    from tree_sitter import Node

_TREE_ACCESS_MEMBERS = frozenset(
    ["Q", "Query", "Slot", "GetSlotContainer", "Children", "ElementAt", "hierarchy", "childCount"]
)
_MOUNT_HOOKS = ("Mounted", "Attached")

SAMPLE = """
using System; using System.Linq; using UnityEngine.UIElements; using Sharq.Core;
class Sample { void Build() {
    var count = new Prop<int>(1);
    Func<object> text = () => { var n = count.Value; return n > 0 && n != 2 ? $"{n}" + "a" : null; };
    text();
    Action never = () => {
        var label = new Label();
        label.text = SusBindingConverters.Format("{0}", new object[] { count });
        BindClass(label, "a", () => !(count == 1));
        SusTemplate.Listen<ClickEvent>(label, e => { count.Value++; }, SusOn.Stop | SusOn.Once);
        SusTemplate.Bind(this, () => SusValue.To<string>(count), value => label.tooltip = value);
        SusTemplate.Branches(this, this, new SusBranch(() => true, () => { return label; }));
        SusTemplate.For(this, this, () => new[] { 1 }.Where(n => n > 0), row => label, key: (n, i) => n);
    };
} }
"""
"""C# with the common node types, for warming up the interpreter. Executing it modifies no element."""


def make_plan(code: str, path: str) -> str | Diagnostic:
    """Return the plan as JSON, or a diagnostic if there is none. `code` is the `.g.cs` of the source at `path`."""
    root = parser.parse_csharp(code)
    lowerer = StatementLowerer(code)
    # A namespace after the class contains only generated helpers.
    namespace = None if find_child(root, "class_declaration") else find_child(root, "namespace_declaration")
    declaration = find_child(get_field(namespace, "body") if namespace else root, "class_declaration")
    if declaration is None or root.has_error:
        line = lowerer.get_source_line(parser.find_parse_errors(root, code)[0].start)
        return messages.PLAN_NOT_APPLIED.create_diagnostic(path, line, reason=messages.SYNTAX_ERROR)
    try:
        *members, build_method = get_children(get_field(declaration, "body"))
        plan = {
            "class": ".".join(lowerer.get_text(get_field(each, "name")) for each in (namespace, declaration) if each),
            "usings": [_lower_using(lowerer, each) for each in get_children(root) if each.type == "using_directive"],
            "fields": [each for member in members for each in _lower_ref_fields(lowerer, member)],
            "build": lowerer.lower_field(build_method, "body"),
            "path": path,
            "diagnostic": [messages.PLAN_NOT_APPLIED.code, messages.PLAN_NOT_APPLIED.text],
        }
        tree_usage = _analyze_tree_usage(lowerer, members, _TREE_ACCESS_MEMBERS | _find_ref_names(build_method, code))
        return orjson.dumps(plan | tree_usage).decode()
    except UnsupportedSyntaxError as error:
        reason = messages.UNSUPPORTED_SYNTAX.format(construct=error.construct)
        return messages.PLAN_NOT_APPLIED.create_diagnostic(path, lowerer.get_source_line(error.offset), reason=reason)
    except RecursionError, orjson.JSONEncodeError:
        return messages.PLAN_NOT_APPLIED.create_diagnostic(path, reason=messages.NESTING_TOO_DEEP)


def _lower_using(lowerer: StatementLowerer, directive: Node) -> PlanNode:
    *alias, target = get_children(directive)
    if alias:
        return ["alias", lowerer.lower_node(target), lowerer.get_identifier(alias[0])]
    if directive.children[1].type == "static":
        return ["static", lowerer.lower_node(target)]
    return ["namespace", lowerer.get_text(target).removeprefix("global::")]


def _lower_ref_fields(lowerer: StatementLowerer, member: Node) -> list[PlanNode]:
    """Lower `member` if it is a field generated for `ref`, because the compiled class lacks a newly added one."""
    if member.type != "field_declaration":
        return []
    *modifiers, declaration = get_children(member)
    is_ref_field = [lowerer.get_text(each) for each in modifiers] == ["protected"] and all(
        _is_default_initialized(each) for each in get_children(declaration)[1:]
    )
    return lowerer.lower_declaration(declaration) if is_ref_field else []


def _is_default_initialized(declarator: Node) -> bool:
    """Return whether `declarator` has no initializer, or `= new()`."""
    return all(
        value.type == "implicit_object_creation_expression" and not get_children(get_children(value)[-1])
        for value in get_children(declarator)[1:]
    )


def _find_ref_names(build_method: Node, code: str) -> set[str]:
    """Return the members in which `build_method` stores elements, by assignment or with `SusTemplate.Collect`."""
    targets = []
    pending = [build_method]
    while pending:
        node = pending.pop()
        children = get_children(node)
        if node.type == "assignment_expression":
            target, value = children
            if value.type == "identifier" and code.startswith("__", value.start_byte):
                targets.append(target)
        pending += children
    for name in find_tokens(build_method, code, "Collect", "identifier", followed_by="("):
        if name.parent and (arguments := name.parent.next_named_sibling) and arguments.named_children:
            targets.append(arguments.named_children[0].children[-1])
    return {code[each.start_byte : each.end_byte] for each in targets if each.type == "identifier"}


def _list_identifiers(lowerer: StatementLowerer, root: Node) -> set[str]:
    identifiers, pending = set(), [root]
    while pending:
        node = pending.pop()
        if node.type == "identifier":
            identifiers.add(lowerer.get_text(node))
        pending += node.named_children
    return identifiers


def _analyze_tree_usage(
    lowerer: StatementLowerer, members: list[Node], accessor_names: frozenset[str]
) -> dict[str, bool]:
    """Return whether the script, and whether its mount hooks, access elements, which a rebuild replaces."""
    identifiers_by_member: dict[str, set[str]] = {}
    for member in members:
        if member.type in ("method_declaration", "property_declaration"):
            identifiers_by_member.setdefault(lowerer.get_identifier(get_field(member, "name")), set()).update(
                _list_identifiers(lowerer, member)
            )
    reachable: set[str] = set()
    pending = list(_MOUNT_HOOKS)
    while pending:
        new_identifiers = identifiers_by_member.get(pending.pop(), set()) - reachable
        reachable |= new_identifiers
        pending += new_identifiers
    return {
        "scriptUsesTree": any(
            not accessor_names.isdisjoint(identifiers) for identifiers in identifiers_by_member.values()
        ),
        "hooksUseTree": not accessor_names.isdisjoint(reachable),
    }
