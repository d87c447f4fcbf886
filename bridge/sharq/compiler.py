"""Compiles one component: sections, analysis, then C# and style sheets."""

import ntpath
from typing import NamedTuple

import orjson
from xxhash import xxh3_64_hexdigest

from bridge.catalogue import script as script_messages
from bridge.catalogue import template as messages
from bridge.diagnostics import Diagnostic, Reporter, Span
from bridge.sharq import ir
from bridge.sharq.analysis.change_detection import extract_tracking_options
from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.root import build_root_element
from bridge.sharq.analysis.type_references import add_base_reference
from bridge.sharq.analysis.variants import build_variant_operations, get_block_name
from bridge.sharq.component import Component
from bridge.sharq.csharp.type_names import get_value_type, is_delegate
from bridge.sharq.emit.classes import emit_class
from bridge.sharq.emit.fallbacks import emit_fallbacks, get_fallback_namespace
from bridge.sharq.names import is_identifier, to_pascal_case
from bridge.sharq.results import INLINE_SHEET, Compiled, Library, Sheet, Summary, hash_interface
from bridge.sharq.styles import StyleBlock, Styles, compile_styles, get_scope_class

_USINGS = ("System", "System.Collections.Generic", "UnityEngine.UIElements", "Sharq.Core")


class Analysis(NamedTuple):
    template: ir.Template | None
    """None when the file has no root element."""
    sheets: dict[str, Sheet]
    diagnostics: list[Diagnostic]
    failed: bool
    uses: dict[str, str]
    referenced_types: dict[str, Span]
    incremental_state: dict[str, str]


def compile_component(component: Component, library: Library, previous: Summary | None = None) -> Compiled:
    """Compile `component`. With `previous`, its last summary under the same options, a style edit skips the C#."""
    if previous and (style_result := _recompile_styles(component, library, previous)):
        return style_result
    template, sheets, diagnostics, failed, uses, referenced_types, incremental_state = analyze_component(
        component, library
    )
    if template is None or failed:
        return Compiled(diagnostics, uses, None, None, {})
    code = emit_class(component, template)
    if template.fallback_members:
        code += emit_fallbacks(component.qualified_name, template.fallback_members)
    summary = Summary(
        sections=list(component.section_hashes),
        interface=component.interface,
        uses=uses,
        referenced_types=list(referenced_types),
        incremental_state=incremental_state,
    )
    return Compiled(diagnostics, uses, summary, code, sheets)


def analyze_component(component: Component, library: Library) -> Analysis:
    root, script = component.root, component.script
    reporter = Reporter(component.source)
    reporter.diagnostics, reporter.has_failed = list(component.reporter.diagnostics), component.reporter.has_failed
    name = component.name
    if not is_identifier(name):
        example = to_pascal_case(name)
        reporter.add_diagnostic(
            messages.CLASS_NAME_INVALID, Span(0, 0), name=name, example=example if is_identifier(example) else "Panel"
        )
    elif ntpath.isreserved(name):
        reporter.add_diagnostic(messages.CLASS_NAME_RESERVED, Span(0, 0), name=name)
    block = get_block_name(root, name) if root else name
    style_reporter = Reporter(component.source)
    styles = _compile_styles(component, block, style_reporter)
    if root is None:
        if not reporter.has_failed:
            reporter.add_diagnostic(messages.NO_TEMPLATE, Span(0, 0))
        return Analysis(
            None, {}, _sort_diagnostics(reporter.diagnostics + style_reporter.diagnostics), True, {}, {}, {}
        )

    is_scoped = any(section.scoped for section in component.sections.styles)
    context = Context(component, library, reporter, get_scope_class(component.qualified_name) if is_scoped else None)
    add_base_reference(context)
    element = build_root_element(context, extract_tracking_options(context, root))
    element.operations.extend(
        operation for variant in styles.variants for operation in build_variant_operations(context, variant)
    )
    if styles.root_class:
        element.classes.append(styles.root_class)
    if component.options.validate:
        _report_unused_fields(component, context.referenced_names, reporter)
    required_usings = [
        *_USINGS,
        *["Unity.Properties"] * script.has_create_property,
        *component.options.usings,
        *context.usings,
        *[get_fallback_namespace(component.qualified_name)] * bool(context.fallback_members),
    ]
    usings = list(dict.fromkeys([*required_usings, *script.usings]))
    conditions = {
        using: condition for using, condition in script.using_conditions.items() if using not in required_usings
    }
    through_hierarchy = "contentContainer" in script.members
    template = ir.Template(
        element,
        context.scope_class,
        context.slots,
        context.refs,
        usings,
        conditions,
        through_hierarchy,
        styles.root_class,
        sorted(context.fallback_members),
    )

    sheets = styles.sheets
    if context.inline_rules:
        sheets = sheets | {INLINE_SHEET: Sheet("".join(context.inline_rules), None)}
    template_diagnostics = [list(diagnostic) for diagnostic in reporter.diagnostics]
    incremental_state = {
        "block": block,
        "inputs_hash": _hash_code_inputs(component, styles, bool(template_diagnostics)),
        "diagnostics": orjson.dumps(template_diagnostics).decode(),
    }
    diagnostics = _sort_diagnostics(reporter.diagnostics + style_reporter.diagnostics)
    failed = reporter.has_failed or style_reporter.has_failed
    return Analysis(
        template,
        sheets,
        diagnostics,
        failed,
        context.hash_used_interfaces(),
        context.referenced_types,
        incremental_state,
    )


def _recompile_styles(component: Component, library: Library, previous: Summary) -> Compiled | None:
    """Compile only the styles. Return None if the edit since `previous` can change the C#."""
    hashes, incremental_state, uses = component.section_hashes, previous["incremental_state"], previous["uses"]
    if list(hashes[:2]) != previous["sections"][:2] or component.reporter.has_failed:
        return None
    if any(hash_interface(library.find_interface(name)) != key for name, key in uses.items()):
        return None
    reporter = Reporter(component.source)
    styles = _compile_styles(component, incremental_state["block"], reporter)
    template_diagnostics = [Diagnostic(*fields) for fields in orjson.loads(incremental_state["diagnostics"])]
    if _hash_code_inputs(component, styles, bool(template_diagnostics)) != incremental_state["inputs_hash"]:
        return None
    diagnostics = _sort_diagnostics(template_diagnostics + reporter.diagnostics)
    if reporter.has_failed:
        return Compiled(diagnostics, uses, None, None, {})
    return Compiled(diagnostics, uses, {**previous, "sections": list(hashes)}, None, styles.sheets)


def _compile_styles(component: Component, block: str, reporter: Reporter) -> Styles:
    blocks = [StyleBlock(section.content, section.scoped) for section in component.sections.styles]
    return compile_styles(blocks, component.qualified_name, block, reporter, component.options.unity_version)


def _hash_code_inputs(component: Component, styles: Styles, has_diagnostics: bool) -> str:
    """Hash the inputs of the C# and its diagnostics, other than the template and script sections."""
    template, scripts, style_sections = component.sections
    source = component.source
    inputs: list[object] = [source.path, any(section.scoped for section in style_sections), styles.root_class]
    inputs += [(variant.prop, variant.values) for variant in styles.variants]
    if has_diagnostics:
        inputs += [source.get_position(section.tag.start) for section in (template, *scripts) if section]
    return xxh3_64_hexdigest(repr(inputs).encode())


def _report_unused_fields(component: Component, referenced_names: set[str], reporter: Reporter) -> None:
    unused_fields = [
        member
        for name, member in component.script.members.items()
        if name not in referenced_names
        and member.kind == "field"
        and member.setter == "any"
        and "public" in member.modifiers
        # A delegate field is an event, which the script raises.
        if get_value_type(member.type) is None and not is_delegate(member.type)
    ]
    for member in unused_fields:
        reporter.add_diagnostic(script_messages.FIELD_UNUSED, member.span, name=member.name)


def _sort_diagnostics(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    return sorted(dict.fromkeys(diagnostics), key=lambda diagnostic: (diagnostic.line, diagnostic.column))
