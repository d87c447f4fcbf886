"""Checks and records the types that a component instantiates or extends."""

from bridge.catalogue import template as messages
from bridge.diagnostics import Span
from bridge.sharq.analysis.context import Context
from bridge.sharq.names import DOTTED_NAME
from bridge.sharq.results import Interface, get_lookup_name, qualify_name

# Every element in these namespaces is in the table of controls.
_KNOWN_UNITY_NAMESPACES = ("UnityEngine", "UnityEngine.UIElements", "Unity.Properties")


def add_component_reference(context: Context, interface: Interface, span: Span) -> None:
    name = interface["name"]
    if namespaces := interface.get("namespaces"):
        candidates = " or ".join(qualify_name(namespace, name) for namespace in namespaces)
        context.reporter.add_diagnostic(messages.TYPE_AMBIGUOUS, span, name=name, candidates=candidates)
    elif interface.get("is_empty"):
        context.reporter.add_diagnostic(messages.COMPONENT_EMPTY, span, name=name)
    context.referenced_types.setdefault(get_lookup_name(interface["namespace"], name), span)


def add_unknown_reference(context: Context, name: str, span: Span) -> None:
    """Record `name` unless the script declares it, or it may be a type of Unity, which cannot be searched."""
    usings = (*context.component.options.usings, *context.script.usings)
    is_declared_here = name in context.script.members or any(
        using.partition("=")[0].strip() == name for using in usings
    )
    may_be_engine_type = any(
        using.startswith("Unity") and using not in _KNOWN_UNITY_NAMESPACES for using in (name, *usings)
    )
    if not is_declared_here and not may_be_engine_type:
        context.referenced_types.setdefault(name, span)


def add_base_reference(context: Context) -> None:
    base, offset = context.script.base, context.script.base_offset
    if base is None or base.rpartition(".")[2] == "SusComponent" or not DOTTED_NAME.fullmatch(base):
        return
    span = Span(offset, offset + len("$extends"))
    if interface := context.find_interface(base):
        add_component_reference(context, interface, span)
    else:
        add_unknown_reference(context, base, span)
