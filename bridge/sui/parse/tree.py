"""Links the flat list of elements into a tree, and gives each element its style classes."""

import re
from collections import Counter
from collections.abc import Iterator

from bridge.catalogue import sui as messages
from bridge.sui.names import UniqueNames, to_css_name
from bridge.sui.parse.model import ELEMENT_TYPES, Content, Element, Props
from bridge.sui.reporter import JsonReporter

MAX_DEPTH = 64
TRANSLATE_CLASS = "sui-translate"

_PLAIN_CLASS = re.compile(r"[\w-]+")


class Node:
    sample_count = 0
    """Only on a rendered page: the value of an InventorySlot's Count binding."""
    sample_order: int | None = None
    """Only on a rendered page: the value of an InventorySlot's SlotIndex binding."""

    def __init__(self, element: Element, reporter: JsonReporter) -> None:
        self.element = element
        self.name = element.name or element.id
        self.type = element.type
        self.layout = element.layout
        self.style = element.style
        parts = ELEMENT_TYPES[self.type].props
        json_props = element.props
        self.props = (
            Props.read_object(json_props, (*element.json_path, "Props"), reporter, parts)
            if json_props and parts
            else Props()
        )
        # Version 1 had no size modes, and the designer still applies this rule to every file that it loads.
        if self.type == "Text" and self.props.text_size_mode == "Auto" and max(self.layout.width, self.layout.height):
            self.props.text_size_mode = "Fixed"
        self.parent: Node | None = None
        self.children: list[Node] = []
        self.classes = ""
        self.unique_class = ""

    @property
    def is_translated(self) -> bool:
        """Whether bound text that starts with `#` is a translation token."""
        return any(TRANSLATE_CLASS in entry.lower().split() for entry in self.style.custom_classes)

    @property
    def inherits_pointer_events(self) -> bool:
        """Whether it or an ancestor has `PointerEvents: All`."""
        return self.style.pointer_events == "All" or (self.parent is not None and self.parent.inherits_pointer_events)

    def walk_tree(self) -> Iterator[Node]:
        """Yield this node and its descendants, in document order."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += reversed(node.children)


def build_tree(content: Content, reporter: JsonReporter) -> tuple[list[Node], Node | None]:
    """Return every element's node, and the root if there is one."""
    nodes = [Node(element, reporter) for element in content.elements]
    by_id: dict[str, Node] = {}
    for node in nodes:
        element = node.element
        if not element.id:
            reporter.report_diagnostic(messages.ELEMENT_KEY_MISSING, (*element.json_path, "Id"), key="Id")
        elif by_id.setdefault(element.id, node) is not node:
            reporter.report_diagnostic(messages.DUPLICATE_ID, (*element.json_path, "Id"), kind="element", id=element.id)
    for node in by_id.values():
        _link_children(node, by_id, reporter)
    _check_parents(by_id, reporter)

    roots = [node for node in nodes if not node.element.parent_id]
    # If no element could be read, an error has already been reported.
    if len(roots) != 1 and (nodes or not reporter.failed):
        reporter.report_diagnostic(
            messages.ROOT_COUNT, roots[1].element.json_path if roots else ("Elements",), count=len(roots)
        )
    if not roots:
        return nodes, None
    _limit_depth(roots[0], reporter)
    _assign_classes(list(roots[0].walk_tree()))
    return nodes, roots[0]


def _link_children(node: Node, by_id: dict[str, Node], reporter: JsonReporter) -> None:
    element = node.element
    for index, child_id in enumerate(element.children):
        child = by_id.get(child_id)
        json_path = (*element.json_path, "Children", index)
        if child is None:
            reporter.report_diagnostic(messages.UNKNOWN_ELEMENT, json_path, key="Children", id=child_id)
        elif child.element.parent_id != element.id:
            reporter.report_diagnostic(messages.PARENT_MISMATCH, json_path, id=child_id, parent=child.element.parent_id)
        elif child.parent:
            reporter.report_diagnostic(messages.DUPLICATE_CHILD, json_path, id=child_id)
        else:
            child.parent = node
            if ELEMENT_TYPES[node.type].is_leaf:
                reporter.report_diagnostic(
                    messages.CHILD_OF_LEAF, child.element.json_path, type=node.type, parent=node.name
                )
            else:
                node.children.append(child)


def _check_parents(by_id: dict[str, Node], reporter: JsonReporter) -> None:
    visited_from: dict[str, Node] = {}
    for node in by_id.values():
        parent_id = node.element.parent_id
        if parent_id and not node.parent:
            json_path = (*node.element.json_path, "ParentId")
            if parent_id in by_id:
                reporter.report_diagnostic(messages.CHILD_NOT_LISTED, json_path, parent=by_id[parent_id].name)
            else:
                reporter.report_diagnostic(messages.UNKNOWN_ELEMENT, json_path, key="ParentId", id=parent_id)
        ancestor = node.element.id
        while ancestor in by_id and ancestor not in visited_from:
            visited_from[ancestor] = node
            ancestor = by_id[ancestor].element.parent_id
        if visited_from.get(ancestor) is node:
            reporter.report_diagnostic(messages.PARENT_CYCLE, (*by_id[ancestor].element.json_path, "ParentId"))


def _limit_depth(root: Node, reporter: JsonReporter) -> None:
    """Truncate the tree at `MAX_DEPTH`, so that later phases can recurse."""
    level = [root]
    for _ in range(MAX_DEPTH - 1):
        level = [child for node in level for child in node.children]
        if not level:
            return
    for node in level:
        if node.children:
            reporter.report_diagnostic(messages.NESTING_TOO_DEEP, node.children[0].element.json_path, limit=MAX_DEPTH)
            node.children = []


def _assign_classes(nodes: list[Node]) -> None:
    shared = [_get_shared_classes(node) for node in nodes]
    # A class that is derived from an id must not match another element, or a part of a widget.
    use_counts = Counter(
        name.lower()
        for node, names in zip(nodes, shared, strict=True)
        for name in (*names, *ELEMENT_TYPES[node.type].own_classes, *ELEMENT_TYPES[node.type].part_classes)
    )
    unique = UniqueNames("-")
    unique.used_names.update(use_counts)
    for node, names in zip(nodes, shared, strict=True):
        base_name = f"sui-{to_css_name(node.element.id)}"
        is_sole_user = use_counts[base_name] == 1 and (
            base_name in names or base_name in ELEMENT_TYPES[node.type].own_classes
        )
        node.unique_class = base_name if is_sole_user else unique.allocate_name(base_name)
        node.classes = " ".join([names[0], node.unique_class, *names[1:]])


def _get_shared_classes(node: Node) -> list[str]:
    style = node.style
    custom = [name for entry in style.custom_classes for name in entry.split()]
    first = to_css_name(node.type if style.class_name is None else style.class_name)
    return [first, *(name if _PLAIN_CLASS.fullmatch(name) else to_css_name(name) for name in custom)]
