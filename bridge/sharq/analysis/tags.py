"""Resolves a tag to a UI Toolkit element, a component of the project, or a type that only C# can resolve."""

from functools import cache

from bridge.catalogue import template as messages
from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.target import Target
from bridge.sharq.analysis.type_references import add_component_reference, add_unknown_reference
from bridge.sharq.data import uitk
from bridge.sharq.interface import get_component_name
from bridge.sharq.names import DOTTED_NAME, KEYWORDS, to_pascal_case
from bridge.sharq.parse.markup import Tag
from bridge.sharq.results import Interface, qualify_name

_HTML_EQUIVALENTS = {
    **dict.fromkeys(["div", "section", "header", "footer", "main", "nav", "form", "ul", "ol", "li"], "VisualElement"),
    **dict.fromkeys(["span", "p", "h1", "h2", "h3", "h4", "h5", "h6", "text"], "Label"),
    "img": "Image",
    "input": "TextField",
    "textarea": "TextField",
    "select": "DropdownField",
    "progress": "ProgressBar",
}
_MAX_INHERITANCE_DEPTH = 20


def get_control_target(context: Context, name: str) -> Target:
    # A component, or a using such as UnityEngine.UI, may declare another `Button`.
    may_conflict = context.may_have_name_conflicts or (
        name != "VisualElement" and context.find_interface(name) is not None
    )
    return _create_control_target(name, may_conflict)


@cache
def _create_control_target(name: str, is_qualified: bool) -> Target:
    return Target(name, f"{uitk.NAMESPACE}.{name}" if is_qualified else name, uitk.get_control(name))


def resolve_tag(context: Context, tag: Tag) -> Target:
    name = tag.name
    if name in ("template", "slot"):
        return get_control_target(context, "VisualElement")
    lookup_name = get_component_name(tag)
    if lookup_name and (interface := context.find_interface(lookup_name)):
        return _get_component_target(context, tag, interface)
    control = uitk.find_control(name)
    if control and (control.name == name or name.islower()):
        if not control.creatable:
            context.reporter.add_diagnostic(messages.TAG_ABSTRACT, tag.name_span, name=name)
        return get_control_target(context, control.name)
    if name.islower() and (interface := context.find_interface(to_pascal_case(name))):
        return _get_component_target(context, tag, interface)
    return _create_unknown_target(context, tag, lookup_name or name)


def _get_component_target(context: Context, tag: Tag, interface: Interface) -> Target:
    add_component_reference(context, interface, tag.name_span)
    name = _get_qualified_name(interface)
    if name not in context.targets:
        context.targets[name] = _create_component_target(context, interface)
    return context.targets[name]


def _get_qualified_name(interface: Interface) -> str:
    return qualify_name(interface["namespace"], interface["name"])


def _create_component_target(context: Context, interface: Interface) -> Target:
    inheritance_chain = [interface]
    while len(inheritance_chain) < _MAX_INHERITANCE_DEPTH and (base := inheritance_chain[-1]["base"]):
        if (inherited := context.find_interface(base, inheritance_chain[-1])) is None:
            break
        inheritance_chain.append(inherited)
    name, namespace = interface["name"], interface["namespace"]
    type_name = f"{namespace}.{name}" if namespace and namespace != context.component.options.namespace else name
    props = {}
    for owner in reversed(inheritance_chain):
        # If two members differ only in letter case, the public Prop takes precedence.
        for prop in sorted(owner["props"].items(), key=lambda item: (item[1]["public"], item[1]["reactive"])):
            props[prop[0]] = props["-" + prop[0].lower()] = prop
    return Target(name, type_name, uitk.get_control("VisualElement"), False, tuple(inheritance_chain), props)


def _create_unknown_target(context: Context, tag: Tag, name: str) -> Target:
    is_type_name = DOTTED_NAME.fullmatch(name) is not None and name not in KEYWORDS
    suggestion = _HTML_EQUIVALENTS.get(name)
    if suggestion is None and "." not in name and name not in context.script.members:
        if name not in context.tag_suggestions:
            candidates = [
                *uitk.get_control_names().values(),
                "template",
                "slot",
                *context.library.find_similar_names(name),
            ]
            context.tag_suggestions[name] = context.suggest_name(name, candidates)
        suggestion = context.tag_suggestions[name]
    if name in _HTML_EQUIVALENTS or name in ("script", "style") or not is_type_name:
        context.reporter.add_diagnostic(messages.TAG_UNKNOWN, tag.name_span, name=tag.name, replacement=suggestion)
    elif suggestion and _is_typo(name, suggestion):
        context.reporter.add_diagnostic(
            messages.TAG_POSSIBLE_TYPO, tag.name_span, name=tag.name, replacement=suggestion
        )
    if is_type_name and tag.prefix != "ui":
        add_unknown_reference(context, name, tag.name_span)
    return Target(name, name, uitk.get_control("VisualElement"), False)


def _is_typo(name: str, suggestion: str) -> bool:
    """Use a stricter threshold than for suggestions: `IconButton` is similar to `Button`, but is not a typo."""
    from difflib import SequenceMatcher

    return (
        abs(len(name) - len(suggestion)) <= 2 and SequenceMatcher(None, name.lower(), suggestion.lower()).ratio() >= 0.8
    )


def check_recursion(context: Context, tag: Tag, target: Target) -> None:
    if (
        target.inheritance_chain
        and context.is_unconditional
        and _contains_current_component(context, target.inheritance_chain[0])
    ):
        context.reporter.add_diagnostic(
            messages.INFINITE_RECURSION, tag.name_span, name=target.name, owner=context.component.name
        )


def _contains_current_component(context: Context, start: Interface) -> bool:
    visited = set()
    pending = [start]
    while pending:
        interface = pending.pop()
        name = _get_qualified_name(interface)
        if name == context.component.qualified_name:
            return True
        if name not in visited and name not in context.non_recursive_components:
            visited.add(name)
            pending += [child for tag in interface["embeds"] if (child := context.find_interface(tag, interface))]
    context.non_recursive_components |= visited
    return False
