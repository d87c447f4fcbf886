"""Builds the root, which is the component itself. Its tag becomes an inner element only if that is required."""

from bridge.catalogue import template as messages
from bridge.sharq.analysis import tree
from bridge.sharq.analysis.attributes import READERS, is_ignored, read_attributes
from bridge.sharq.analysis.code import compile_condition_value
from bridge.sharq.analysis.context import Context
from bridge.sharq.analysis.directives import conditions, loops
from bridge.sharq.analysis.directives.registry import find_directive
from bridge.sharq.analysis.directives.slots import find_slot_attribute
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.analysis.tags import get_control_target
from bridge.sharq.data import uitk
from bridge.sharq.interface import get_component_name
from bridge.sharq.ir import Assign, Code, Element, Node, RootVisible
from bridge.sharq.names import normalize_name
from bridge.sharq.parse.markup import Attribute, Tag

# These only display content, so a component can take the place of one.
_PASSIVE_CONTROLS = ("BindableElement", "Box", "GroupBox", "Image", "Label", "TemplateContainer", "TextElement")
_FOCUS_ATTRIBUTES = ("focusable", "tabindex", "delegatesfocus")


def build_root_element(context: Context, tag: Tag) -> Element:
    directive = conditions.find_condition_attribute(context, tag)
    if directive and directive.name != "v-if":
        context.reporter.add_diagnostic(messages.ELSE_WITHOUT_IF, directive.name_span, name=directive.name)
        directive = None
    loop = loops.open_loop(context, tag)
    if loop and loop.filter:
        directive = None
    condition = directive and compile_condition_value(context, directive)
    with conditions.enter_pattern_scope(context, directive) as has_variables:
        return _build_root(context, tag, loops.open_loop(context, tag) if has_variables else loop, condition)


def _build_root(context: Context, tag: Tag, loop: loops.OpenLoop | None, condition: Code | None) -> Element:
    nodes: list[Node] = []
    root_attributes = tag.attributes
    inner_attributes: dict[str, Attribute] | None = None
    if loop and (not tag.has_elements or tag.is_slot):
        root_attributes = {
            name: attribute for name, attribute in root_attributes.items() if name == "v-if" and not loop.filter
        }
        nodes = [tree.build_loop(context, loop, None)]
    elif loop:
        root_attributes = tree.get_container_attributes(context, loop)
    elif _needs_inner_element(context, tag):
        root_attributes = {
            name: attribute for name, attribute in root_attributes.items() if _is_root_attribute(context, tag, name)
        }
        inner_attributes = {
            name: attribute for name, attribute in tag.attributes.items() if name not in root_attributes
        }
    builder = ElementBuilder(
        tag.with_parts(root_attributes, tag.children), get_control_target(context, "VisualElement"), "this"
    )
    read_attributes(context, builder)
    if condition:
        builder.settings.append(RootVisible(condition))
    if inner_attributes is not None:
        inner_tag = tag.with_parts(inner_attributes, tag.children)
        nodes = [
            _use_button_outlet(context, tag, tree.build_keyed_element(context, inner_tag, find_slot_attribute(tag)))
        ]
        if _is_focusable_control(context, tag):
            builder.settings[:0] = [Assign(member, Code("true"), True) for member in ("focusable", "delegatesFocus")]
    elif not nodes:
        if not loop and (key := tag.attributes.get(":key")):
            context.reporter.add_diagnostic(messages.KEY_ON_ROOT, key.name_span)
        nodes = [tree.build_wrapped_rows(context, loop)] if loop else tree.build_children(context, tag.children)
    return Element("this", context.component.name, -1, builder.classes, builder.get_operations(), nodes)


def _use_button_outlet(context: Context, tag: Tag, node: Node) -> Node:
    """If `node` is `<Button><slot/></Button>`, make slot content that is only text become the button's text."""
    match tag.children, node:
        case [Tag(is_slot=True, attributes=attributes, children=[])], Element(children=[Element() as outlet]) as button:
            has_text = any(name.lower() in ("text", ":text", "v-text") for name in tag.attributes)
            if tag.name == "Button" and not attributes and not has_text and not _is_component(context, tag):
                factory = f"SusTemplate.ButtonOutlet(this, {button.variable})"
                return button._replace(children=[outlet._replace(factory=factory, is_added_by_factory=True)])
    return node


def _is_common_attribute(name: str) -> bool:
    """Return whether every element accepts the attribute `name`."""
    settings = uitk.get_control("VisualElement").settings
    return name.lower() in READERS or is_ignored(name) or normalize_name(name.lstrip(":")) in settings


def _is_tag_specific(name: str, control: uitk.Control | None) -> bool:
    """Return whether `name` requires the tag's own type. An unknown attribute does not: it is only reported."""
    if (directive := find_directive(name)) and directive.root_placement == "creates_inner":
        return True
    return not _is_common_attribute(name) and (control is None or normalize_name(name.lstrip(":")) in control.settings)


def _find_control(context: Context, tag: Tag) -> uitk.Control | None:
    return None if _is_component(context, tag) else uitk.find_control(tag.name)


def _is_component(context: Context, tag: Tag) -> bool:
    lookup_name = get_component_name(tag)
    return lookup_name is not None and context.find_interface(lookup_name) is not None


def _is_focusable_control(context: Context, tag: Tag) -> bool:
    """Return whether `tag` is a button or an input field."""
    control = _find_control(context, tag)
    if control is None or control.name in (*_PASSIVE_CONTROLS, "PopupWindow", "ProgressBar"):
        return False
    return control.value_type is not None


def _is_root_attribute(context: Context, tag: Tag, name: str) -> bool:
    if (directive := find_directive(name)) and directive.root_placement != "component":
        return False
    is_inner = name == ":key" or name.lstrip(":") in ("enabled", "disabled")
    is_inner |= normalize_name(name.lstrip(":")) in _FOCUS_ATTRIBUTES and _is_focusable_control(context, tag)
    if tag.is_slot:
        is_inner |= name == "name" or name[0] == ":"
    return _is_common_attribute(name) and not is_inner


def _needs_inner_element(context: Context, tag: Tag) -> bool:
    name = tag.name
    base = (context.script.base or "").rpartition(".")[2]
    if name in ("VisualElement", "template", "SusComponent", context.component.name, base):
        return False
    is_component, control = _is_component(context, tag), _find_control(context, tag)
    has_behavior = control and control.creatable and control.name not in ("VisualElement", *_PASSIVE_CONTROLS)
    if has_behavior and "$MainElement" not in tag.attributes:
        return True
    if tag.is_slot or (tag.children and not tag.has_elements):
        return True
    for attribute in tag.attributes:
        if attribute[0] == "@":
            # Only a real Button handles keyboard submission, and only a real field sends ChangeEvent.
            if is_component or name == "Button" or attribute.startswith("@change"):
                return True
        elif _is_tag_specific(attribute, control):
            return True
    if is_component and any(isinstance(child, Tag) and find_slot_attribute(child) for child in tag.children):
        return True
    if is_component:
        context.reporter.add_diagnostic(messages.ROOT_TAG_IGNORED, tag.name_span, name=name)
    return False
