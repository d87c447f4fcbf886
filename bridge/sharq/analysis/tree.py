"""Builds the IR tree from markup: elements, their children, conditions, loops and slots."""

from itertools import repeat

from bridge.catalogue import template as messages
from bridge.sharq.analysis.attributes import is_ignored, read_attributes
from bridge.sharq.analysis.availability import check_element_available
from bridge.sharq.analysis.code import compile_value, format_code
from bridge.sharq.analysis.context import Context, Scope
from bridge.sharq.analysis.directives import conditions, loops
from bridge.sharq.analysis.directives.slots import find_slot_attribute, group_by_slot
from bridge.sharq.analysis.element_builder import ElementBuilder
from bridge.sharq.analysis.settings import set_text
from bridge.sharq.analysis.tags import check_recursion, get_control_target, resolve_tag
from bridge.sharq.analysis.target import Target
from bridge.sharq.analysis.text import compile_text_content
from bridge.sharq.interface import get_slot_name, get_slot_props
from bridge.sharq.ir import Assign, Bind, Branch, Branches, Code, Element, Fill, Loop, Node, Outlet
from bridge.sharq.parse.markup import Attribute, Tag, Text

# Their `text` is a heading, so text content becomes a child Label.
_CONTAINERS_WITH_HEADING = ("Foldout", "GroupBox", "PopupWindow")
# The source of a loop in a `v-if` chain repeats every preceding condition, so code size is quadratic.
MAX_BRANCHES_BEFORE_LOOP = 50


def build_children(context: Context, nodes: list[Tag | Text], scopes: list[Scope] | None = None) -> list[Node]:
    """`scopes` is given for the content of a slot, with one entry for each node."""
    built_nodes: list[Node] = []
    chain: list[Branch] | None = None
    outer_scope = context.scope
    for node, scope in zip(nodes, scopes or repeat({}), strict=False):
        context.scope = outer_scope | scope if scope else outer_scope
        if isinstance(node, Text):
            built_nodes.append(_build_label(context, node))
            chain = None
        else:
            chain = _add_tag(context, node, built_nodes, chain, in_slot=scopes is not None)
    context.scope = outer_scope
    return built_nodes


def _add_tag(
    context: Context, tag: Tag, built_nodes: list[Node], chain: list[Branch] | None, *, in_slot: bool
) -> list[Branch] | None:
    """Append `tag` to `built_nodes`. Return the chain that a following `v-else` would extend."""
    slot_attribute = None if in_slot else find_slot_attribute(tag)
    loop = loops.open_loop(context, tag)
    directive = conditions.find_condition_attribute(context, tag)
    if loop and (directive is None or loop.filter):
        built_nodes.append(build_loop(context, loop, slot_attribute))
        return None
    if directive is None:
        built_nodes.append(build_keyed_element(context, tag, slot_attribute))
        return None
    if directive.name == "v-if" or chain is None:
        if directive.name != "v-if":
            context.reporter.add_diagnostic(messages.ELSE_WITHOUT_IF, directive.name_span, name=directive.name)
        chain = []
    condition = conditions.read_condition(context, directive)
    was_unconditional, context.is_unconditional = context.is_unconditional, False
    ref_count = context.ref_count
    with conditions.enter_pattern_scope(context, directive) as has_variables:
        if has_variables and tag.has_elements and not tag.is_slot:
            # The source of a container's loop is evaluated apart from the condition.
            loop = loops.open_loop(context, tag)
        key = None if loop else _compile_key(context, tag)
        node = build_loop(context, loop, slot_attribute) if loop else build_element(context, tag, slot_attribute)
    context.is_unconditional = was_unconditional
    if isinstance(node, Loop) and len(chain) > MAX_BRANCHES_BEFORE_LOOP:
        context.reporter.add_diagnostic(messages.BRANCH_LIMIT, directive.name_span, limit=MAX_BRANCHES_BEFORE_LOOP)
    elif isinstance(node, Loop):
        guard = conditions.build_branch_guard(chain, condition)
        built_nodes.append(node._replace(source=format_code("{} ? {} : null", guard, node.source)))
        chain.append(Branch(condition, None))
    else:
        if not built_nodes or not isinstance(built_nodes[-1], Branches) or built_nodes[-1].chain is not chain:
            # A loop's rows may lie between two branches, so the chain continues in a new node after them.
            chain = [Branch(branch.condition, None) for branch in chain]
            built_nodes.append(Branches(chain))
        # Branches may share a ref, so only the first is built in advance.
        is_eager = directive.name == "v-if" and context.ref_count > ref_count
        chain.append(Branch(condition, node, conditions.get_transition(tag), key, is_eager))
    return chain if condition else None


def _compile_key(context: Context, tag: Tag) -> Code | None:
    attribute = tag.attributes.get(":key")
    return attribute and compile_value(context, attribute)


def build_keyed_element(context: Context, tag: Tag, slot_attribute: Attribute | None) -> Element | Branches:
    """Build `tag`, which has no condition or loop. With a `:key` it is a branch that is always active."""
    ref_count = context.ref_count
    key, element = _compile_key(context, tag), build_element(context, tag, slot_attribute)
    return Branches([Branch(None, element, None, key, context.ref_count > ref_count)]) if key else element


def build_loop(context: Context, loop: loops.OpenLoop, slot_attribute: Attribute | None) -> Element | Loop:
    tag = loop.tag
    if not tag.has_elements or tag.is_slot:
        with loops.enter_loop_scope(context, loop), conditions.enter_pattern_scope(context, loop.filter):
            row = build_element(context, tag, slot_attribute)
        return loops.close_loop(context, loop, row)
    container = tag.with_parts(get_container_attributes(context, loop), [])
    builder = ElementBuilder(container, get_control_target(context, "VisualElement"), context.allocate_variable("list"))
    read_attributes(context, builder)
    return _finish_element(context, builder, [build_wrapped_rows(context, loop)])


def build_wrapped_rows(context: Context, loop: loops.OpenLoop) -> Loop:
    wrapper_type = get_control_target(context, "VisualElement").type
    with loops.enter_loop_scope(context, loop), conditions.enter_pattern_scope(context, loop.filter):
        wrapper = Element(
            context.allocate_variable("wrapper"), wrapper_type, -1, [], [], build_children(context, loop.tag.children)
        )
    return loops.close_loop(context, loop, wrapper)


def build_element(context: Context, tag: Tag, slot_attribute: Attribute | None) -> Element:
    """Build `tag`. `slot_attribute` is its `v-slot`, unless a parent component has consumed that."""
    target = resolve_tag(context, tag)
    if slot_attribute and target.is_control:
        context.reporter.add_diagnostic(messages.SLOT_OUTSIDE_COMPONENT, slot_attribute.name_span)
    if tag.is_slot:
        return _build_outlet(context, tag, target)
    simple_name = target.name.rpartition(".")[2]
    builder = ElementBuilder(tag, target, context.allocate_variable(simple_name[:1].lower() + simple_name[1:]))
    check_recursion(context, tag, target)
    check_element_available(context, tag, target)
    read_attributes(context, builder)
    return _finish_element(context, builder, _build_content(context, builder, slot_attribute) if tag.children else [])


def _finish_element(context: Context, builder: ElementBuilder, nodes: list[Node]) -> Element:
    classes = [*builder.classes, context.scope_class] if context.scope_class else builder.classes
    # Map the line to the source only if the type can cause a C# error.
    offset = -1 if builder.target.is_control else builder.tag.start
    operations, final_operations = builder.get_operations(), builder.final_operations
    return Element(builder.variable, builder.target.type, offset, classes, operations, nodes, None, final_operations)


def _build_content(context: Context, builder: ElementBuilder, slot_attribute: Attribute | None) -> list[Node]:
    tag, target = builder.tag, builder.target
    text = tag.children[0] if len(tag.children) == 1 and isinstance(tag.children[0], Text) else None
    if not target.is_control:
        has_default_slot = not target.inheritance_chain or "default" in target.inheritance_chain[0]["slots"]
        prop = target.find_prop("text") if text and not has_default_slot else None
        if text and prop and prop[1]["public"] and prop[1]["type"] == "string":
            value, is_bound = compile_text_content(context, text)
            member = f"{prop[0]}.Value" if prop[1]["reactive"] else prop[0]
            builder.settings.append(
                Bind(member, None, format_code("SusValue.Text({})", value)) if is_bound else Assign(member, value)
            )
            return []
        return _build_slot_fills(context, builder, slot_attribute)
    if text and "text" in target.control.settings and target.name not in _CONTAINERS_WITH_HEADING:
        if builder.has_text:
            context.reporter.add_diagnostic(messages.TEXT_DUPLICATE, tag.name_span, tag=target.name)
        value, is_bound = compile_text_content(context, text)
        set_text(builder, value, is_bound=is_bound)
        return []
    if not target.control.takes_children:
        context.reporter.add_diagnostic(messages.CHILDREN_NOT_ALLOWED, tag.name_span, name=target.name)
    return build_children(context, tag.children)


def _build_slot_fills(context: Context, builder: ElementBuilder, slot_attribute: Attribute | None) -> list[Node]:
    fills: list[Node] = []
    for name, slot in group_by_slot(context, builder.tag, builder.target, slot_attribute).items():
        container = context.allocate_variable("container")
        nodes = build_children(context, slot.children, slot.scopes)
        match slot.children, nodes:
            case [Text()], [Element() as label]:
                nodes = [label._replace(factory=f"SusTemplate.CreateSlotLabel({container})")]
        fills.append(Fill(name, container, slot.variable, nodes))
    return fills


def _build_label(context: Context, text: Text) -> Element:
    builder = ElementBuilder(
        Tag("Label", text.start), get_control_target(context, "Label"), context.allocate_variable("label")
    )
    value, is_bound = compile_text_content(context, text)
    set_text(builder, value, is_bound=is_bound)
    return _finish_element(context, builder, [])


def _build_outlet(context: Context, tag: Tag, target: Target) -> Element:
    name, props = get_slot_name(tag), get_slot_props(tag)
    if bound_name := tag.attributes.get(":name"):
        context.reporter.add_diagnostic(messages.SLOT_NAME_BOUND, bound_name.name_span)
    consumed_names = {"name", ":name", *(attribute.name for attribute in props.values())}
    element_attributes = {key: attribute for key, attribute in tag.attributes.items() if key not in consumed_names}
    builder = ElementBuilder(tag.with_parts(element_attributes, []), target, context.allocate_variable("outlet"))
    read_attributes(context, builder)
    if name not in context.slots:
        context.slots.append(name)
    was_unconditional, context.is_unconditional = context.is_unconditional, False
    values = tuple((prop, compile_value(context, attribute)) for prop, attribute in props.items())
    outlet = Outlet(name, values, context.allocate_variable("fallback"), build_children(context, tag.children))
    context.is_unconditional = was_unconditional
    return _finish_element(context, builder, [])._replace(outlet=outlet)


def get_container_attributes(context: Context, loop: loops.OpenLoop) -> dict[str, Attribute]:
    """Return the attributes of the loop's container. Report and omit those that use a loop variable."""
    tag = loop.tag
    valid_attributes = {}
    for name, attribute in tag.attributes.items():
        if not is_ignored(name) and (item := loop.find_used_variable(attribute)):
            header = tag.attributes["v-for"].value
            span = attribute.name_span
            context.reporter.add_diagnostic(
                messages.ITEM_ON_CONTAINER, span, name=name, item=item, loop=header, tag=tag.full_name
            )
        else:
            valid_attributes[name] = attribute
    if len(valid_attributes) == len(tag.attributes) and tag.name not in ("VisualElement", "Box", "template"):
        context.reporter.add_diagnostic(messages.CONTAINER_TAG_IGNORED, tag.name_span, name=tag.name)
    return valid_attributes
