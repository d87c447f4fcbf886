"""Emits a component's C# class from its script and its template IR."""

from bridge.sharq import ir
from bridge.sharq.component import Component
from bridge.sharq.emit.operations import format_getter, format_statement
from bridge.sharq.emit.writer import Writer
from bridge.sharq.names import to_string_literal

_HIERARCHY = "hierarchy"


def emit_class(component: Component, template: ir.Template) -> str:
    script, options = component.script, component.options
    writer = Writer(component.source, options.output_directory, script.members)
    writer.write_line("#nullable disable")
    for using in template.usings:
        if condition := template.using_conditions.get(using):
            writer.write_line(f"#if {condition}")
            writer.write_line(f"using {using};")
            writer.write_line("#endif")
        else:
            writer.write_line(f"using {using};", script.usings.get(using, -1))
    writer.reset_line_mapping()
    writer.write_blank_line()
    if options.namespace:
        writer.open_block(f"namespace {options.namespace}")
        writer.write_line(f"[SusStyleSheets({to_string_literal(component.qualified_name)})]")
    writer.write_line("[UxmlElement]")
    writer.open_block(f"public partial class {component.name} : {script.base or 'SusComponent'}", script.base_offset)
    for name, type_name in template.refs.items():
        # Protected, because a private field that is only assigned causes a warning.
        writer.write_line(f"protected {type_name} {name}{' = new()' if type_name.startswith('List<') else ''};")
    for offset, text in script.chunks:
        writer.write_verbatim(text, offset)
    writer.reset_line_mapping()
    writer.write_blank_line()
    if template.root_class:
        writer.write_line(f'protected override string StyleRootClass => "{template.root_class}";')
    if companions := [member for member in script.members.values() if member.backing_field]:
        writer.open_block("protected override void WatchBindableProps()")
        writer.write_line("base.WatchBindableProps();")
        for companion in companions:
            writer.write_line(f'NotifyBindingsOnChange(this.{companion.backing_field}, "{companion.name}");')
        writer.close_block()
    _emit_build_method(writer, template, script.base_offset)
    writer.close_block()
    if options.namespace:
        writer.close_block()
    return writer.get_text()


def _emit_build_method(writer: Writer, template: ir.Template, base_offset: int) -> None:
    # Mapped to `$extends`, because a base class that is not a component has no method to override.
    writer.open_block("protected override void Build()", base_offset)
    writer.reset_line_mapping()
    if template.scope_class:
        writer.write_line(f'ApplyScopedAttribute("{template.scope_class}");')
    if template.slots:
        writer.write_line(f"SusTemplate.DeclareSlots(this, {', '.join(map(to_string_literal, template.slots))});")
    _emit_configuration(writer, template.root)
    _emit_nodes(writer, _HIERARCHY if template.uses_hierarchy else "this", template.root.children)
    writer.reset_line_mapping()
    writer.close_block()


def _emit_configuration(writer: Writer, element: ir.Element) -> None:
    variable = element.variable
    for name in element.classes:
        writer.write_line(f"{variable}.AddToClassList({to_string_literal(name)});")
    for operation in element.operations:
        writer.write_code(*format_statement(variable, operation))


def _emit_element(writer: Writer, element: ir.Element) -> None:
    if element.factory:
        writer.write_line(f"var {element.variable} = {element.factory};")
    elif element.outlet:
        _emit_outlet(writer, element.variable, element.outlet)
    else:
        writer.write_line(f"var {element.variable} = new {element.type}();", element.offset)
    _emit_configuration(writer, element)
    if element.children:
        _emit_nodes(writer, element.variable, element.children)
    for operation in element.final_operations:
        writer.write_code(*format_statement(element.variable, operation))


def _emit_nodes(writer: Writer, parent: str, nodes: list[ir.Node]) -> None:
    for node in nodes:
        if isinstance(node, ir.Element):
            _emit_element(writer, node)
            if not node.is_added_by_factory:
                writer.write_line(f"{parent}.Add({node.variable});", node.offset)
        elif isinstance(node, ir.Branches):
            _emit_branches(writer, parent, node.chain)
        elif isinstance(node, ir.Loop):
            _emit_loop(writer, parent, node)
        else:
            arguments = f"this, {parent}, {to_string_literal(node.name)}, ({node.container}, {node.variable})"
            writer.open_block(f"SusTemplate.FillSlot({arguments} =>")
            _emit_nodes(writer, node.container, node.children)
            writer.close_block(");")


def _emit_branches(writer: Writer, parent: str, chain: list[ir.Branch]) -> None:
    writer.write_line(
        "SusTemplate.BranchesInHierarchy(this," if parent == _HIERARCHY else f"SusTemplate.Branches(this, {parent},"
    )
    writer.push_indent()
    for number, (condition, element, transition, key, is_eager) in enumerate(chain, 1):
        head = f"new SusBranch({format_getter(condition) if condition else 'null'}, "
        offset = condition.offset if condition else -1
        options = f", isEager: {str(is_eager).lower()}"
        options += f", transition: {to_string_literal(transition)}" if transition else ""
        end = "));" if number == len(chain) else "),"
        if element is None:
            writer.write_line(f"{head}null{options}{end}", offset)
        else:
            writer.write_code(f"{head}() =>", offset)
            writer.open_braces()
            _emit_element(writer, element)
            writer.write_line(f"return {element.variable};", element.offset)
            writer.close_block(options + ("," if key else end))
            if key:
                writer.write_line(f"key: {format_getter(key)}{end}", key.offset)
    writer.pop_indent()


def _emit_loop(writer: Writer, parent: str, loop: ir.Loop) -> None:
    owner = "this" if parent == _HIERARCHY else parent
    writer.write_code(
        f"SusTemplate.For(this, {owner}, {format_getter(loop.source)}, {loop.variable} =>", loop.source.offset
    )
    writer.open_braces()
    _emit_element(writer, loop.row)
    writer.write_line(f"return {loop.row.variable};", loop.row.offset)
    head = f"({loop.item}, {loop.index_name})"
    options = [
        (f"{name}: {format_getter(code, head)}", code.offset)
        for name, code in (("key", loop.key), ("filter", loop.filter))
        if code
    ]
    if parent == _HIERARCHY:
        options.append(("inHierarchy: true", -1))
    writer.close_block("," if options else ");")
    for number, (text, offset) in enumerate(options, 1):
        writer.write_line(text + (");" if number == len(options) else ","), offset)


def _emit_outlet(writer: Writer, variable: str, outlet: ir.Outlet) -> None:
    call = f"var {variable} = SusTemplate.Outlet(this, {to_string_literal(outlet.name)}, "
    end = "," if outlet.props else ");"
    if outlet.fallback:
        writer.open_block(f"{call}{outlet.fallback_variable} =>")
        _emit_nodes(writer, outlet.fallback_variable, outlet.fallback)
        writer.close_block(end)
    else:
        writer.write_line(f"{call}null{end}")
    for number, (name, code) in enumerate(outlet.props, 1):
        writer.write_line(
            f"    ({to_string_literal(name)}, {format_getter(code)}){');' if number == len(outlet.props) else ','}",
            code.offset,
        )
