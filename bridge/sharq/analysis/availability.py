"""Reports elements, members and USS properties that the project's Unity version lacks."""

from bridge.catalogue import unity_versions as messages
from bridge.diagnostics import Message, Span
from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.target import Target
from bridge.sharq.data import uitk
from bridge.sharq.data.unity_versions import Availability, load_availability
from bridge.sharq.parse.markup import Attribute, Tag


def check_element_available(context: Context, tag: Tag, target: Target) -> None:
    # A using such as UnityEditor.UIElements can supply a type of the same name.
    if target.is_control or target.inheritance_chain or (context.may_have_name_conflicts and "." not in target.name):
        return
    availability = load_availability("elements").get(target.name.removeprefix(f"{uitk.NAMESPACE}."))
    _report_if_unavailable(context, availability, tag.name, tag.name_span, messages.ELEMENT_UNAVAILABLE)


def check_member_available(context: Context, control: uitk.Control, member: str, name: str, span: Span) -> None:
    """`member` is the C# property or event, and `name` is its spelling in the template."""
    _report_if_unavailable(context, control.availability.get(member), name, span)


def check_enum_values_available(context: Context, attribute: Attribute, type_name: str, code: str) -> None:
    """`code` is the C# that the static `attribute` compiled to."""
    if enum := uitk.find_enum(type_name):
        for member in (part.removeprefix(f"{enum.full_name}.") for part in code.split(" | ")):
            availability = load_availability("members").get(f"{type_name}.{member}")
            _report_if_unavailable(context, availability, member, attribute.value_span)


def check_style_available(context: Context, property_name: str, span: Span) -> None:
    _report_if_unavailable(context, load_availability("uss").get(property_name), property_name, span)


def _report_if_unavailable(
    context: Context,
    availability: Availability | None,
    name: str,
    span: Span,
    message: Message = messages.API_UNAVAILABLE,
) -> None:
    version = context.component.options.unity_version
    if availability and version and not availability.includes_version(version):
        context.reporter.add_diagnostic(message, span, name=name, **availability.format_versions(version))
