"""Writes the view's Razor file and the wrapper's C# file."""

from html import escape

from bridge.sui.analysis import csharp
from bridge.sui.analysis.csharp import SUPPORT, UI
from bridge.sui.analysis.members import Property
from bridge.sui.analysis.plan import Plan
from bridge.sui.analysis.view_code import format_hash_method, format_hash_statement, format_method, indent_members
from bridge.sui.emit.tags import Tag


def write_view(plan: Plan, root: Tag) -> str:
    interface, code = plan.interface, plan.code
    usings = [*csharp.USINGS, *["SboxUiDesigner.Runtime"] * code.uses_converters]
    usings += ["UiBridge.Sui"] * bool(plan.embeddings)
    usings += [f"{alias} = {view}" for view, alias in code.aliases.items()]
    base = "global::Sandbox.PanelComponent" if interface.shape == "component" else f"{UI}.Panel"
    lines = [f"@namespace {interface.namespace}", *[f"@using {name}" for name in usings], f"@inherits {base}"]
    lines += ["", "<root>"]
    root.write_lines(lines, "  ")
    lines.append("</root>")
    members = _declare_view_properties(plan) + code.list_members()
    if members:
        lines += ["", "@code {", indent_members([csharp.ALLOW_HIDING, *members]) + "}"]
    return "\n".join(lines) + "\n"


def _get_forwarded_properties(plan: Plan) -> list[Property]:
    """Return the properties that the wrapper forwards to the view."""
    children = [] if plan.interface.preview else [each.as_property() for each in plan.embeddings.values()]
    return [*plan.members.variables.values(), *plan.members.handlers.values(), *children]


def _declare_view_properties(plan: Plan) -> list[str]:
    interface = plan.interface
    # A component has no wrapper, so the scene serializes the view's own properties.
    is_serialized = interface.shape == "component" and not interface.preview
    members = []
    for each in _get_forwarded_properties(plan):
        statements = plan.code.assignment_statements.get(each.name)
        setter = f"set {{ field = value; {' '.join(statements)} }}" if statements else "set;"
        members.append(_declare_property(each, f"get; {setter}", is_serialized=is_serialized))
    for doo in plan.members.doos:
        members.append(_declare_doo(doo) if is_serialized else f"public {csharp.ACTION} {doo.name} {{ get; set; }}")
    return members


def _declare_property(member: Property, accessors: str, *, is_serialized: bool) -> str:
    text = f"public {member.type} {member.name} {{ {accessors} }}" + (f" = {member.initial};" if member.initial else "")
    if not is_serialized:
        return text
    text = f"[Property, Group({csharp.format_string(member.group)})]\n{text}"
    if summary := " ".join(filter(str.isprintable, member.description.split())):
        return f"/// <summary>{escape(summary, quote=False)}</summary>\n{text}"
    return text


def _declare_doo(doo: Property) -> str:
    accessors = f"get => field ??= {doo.initial}; set;" if doo.initial else "get; set;"
    return _declare_property(doo._replace(initial=""), accessors, is_serialized=True)


def write_wrapper(plan: Plan) -> str:
    interface = plan.interface
    name, view = interface.class_name, interface.view_name
    members = [csharp.ALLOW_HIDING]
    for each in _get_forwarded_properties(plan):
        # A ForEach in a parent document initializes only the variables that game code has not assigned.
        mark = f' _suiAssigned.Add("{each.name}");' if each.is_public else ""
        getter = f"get => _suiView is null ? field : _suiView.{each.name};"
        setter = f"set {{ field = value;{mark} if (_suiView is not null) _suiView.{each.name} = value; }}"
        members += ["", _declare_property(each, f"{getter} {setter}", is_serialized=True)]
    for doo in plan.members.doos:
        members += ["", _declare_doo(doo)]
    members += _declare_apply_members(plan) + _declare_wrapper_methods(plan)
    usings = "".join(f"using {namespace};\n" for namespace in csharp.USINGS)
    return (
        f"{csharp.ALLOW_DUPLICATE_TYPES}\n{usings}\nnamespace {interface.namespace};\n\n"
        f"[Title({csharp.format_string(name)})]\n"
        f"public sealed partial class {name} : {SUPPORT}.SuiWrapper<{view}>\n{{\n{indent_members(members)}}}\n"
    )


def _declare_apply_members(plan: Plan) -> list[str]:
    commits, view = plan.code.commits, plan.interface.view_name
    if not commits:
        return []
    api = [f"private readonly global::System.Func<{view}> view;"]
    api.append(f"internal ApplyApi(global::System.Func<{view}> view) => this.view = view;")
    api += [f"public void {name}() => view()?.{commit}();" for name, commit in commits.items()]
    api.append(f"public void All() {{ {' '.join(f'{name}();' for name in commits)} }}")
    return [
        "",
        "/// <summary>Copies the inputs that are bound on Manual to their variables.</summary>",
        "[Hide, global::System.Text.Json.Serialization.JsonIgnore]",
        "public ApplyApi Apply => new(() => View);",
        "",
        format_method("public sealed class ApplyApi", api),
    ]


def _declare_wrapper_methods(plan: Plan) -> list[str]:
    view = plan.interface.view_name
    embeddings, doos = plan.embeddings.values(), plan.members.doos
    # The current view has every value already, and an assignment would discard the player's edits.
    sync = [
        "if (view == _suiView) return;",
        *[f"view.{each.name} = this.{each.name};" for each in _get_forwarded_properties(plan)],
    ]
    sync += [f"view.{doo.name} = () => _suiRun(this.{doo.name});" for doo in doos]
    sync += ["_suiView = view;", *[each.format_child_loop("child?.MarkEmbedded();") for each in embeddings]]
    hashed = [format_hash_statement(f"this.{each.name}", each.type) for each in plan.members.variables.values()]
    hashed += [each.format_hash_statement() for each in embeddings]
    methods = [
        format_method(f"protected override void SyncFieldsTo({view} view)", sync),
        format_hash_method("public override int ContentHash()", ["hash.Add(IsShown);", *hashed]),
    ]
    if doos:
        # An embedded wrapper has no host of its own.
        ancestor_host = f"(({UI}.Panel)_suiView).GameObject?.Components.Get<global::Sandbox.PanelComponent>()"
        host = f"var host = Host ?? {ancestor_host};"
        methods.append(
            format_method(f"private void _suiRun({csharp.DOO} doo)", [host, "if (doo is not null) host?.RunDoo(doo);"])
        )
    return [line for each in methods for line in ("", each)]
