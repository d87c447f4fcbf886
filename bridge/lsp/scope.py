"""Computes the element types of the tags around the cursor, and the variables in scope."""

import re

from bridge.diagnostics import Reporter, Span
from bridge.lsp.cursor import Cursor
from bridge.lsp.unity import SharqFile
from bridge.sharq.analysis.context import Context, Scope
from bridge.sharq.analysis.directives import loops
from bridge.sharq.analysis.directives.slots import find_slot_attribute, group_by_slot
from bridge.sharq.analysis.tags import get_control_target, resolve_tag
from bridge.sharq.analysis.target import Target
from bridge.sharq.parse.markup import Attribute, Tag, Text


class CursorScope:
    def __init__(self, file: SharqFile, cursor: Cursor) -> None:
        self.context = context = Context(file.component, file, Reporter(file.component.source), None)
        self.declarations: dict[str, Span] = {}
        """The declaration span of each variable in `context.scope`."""
        self.targets: list[Target] = []
        """One for each of the cursor's tags."""
        in_header = cursor.attribute is not None and cursor.attribute.name == "v-for"
        for depth, tag in enumerate(cursor.tags):
            if depth and not self.targets[-1].is_control:
                self._enter_slot(cursor.tags[depth - 1], tag)
            loop = None if in_header and tag is cursor.tags[-1] else loops.open_loop(context, tag)
            if loop:
                with loops.enter_loop_scope(context, loop):
                    scope = context.scope
                self._declare_variables(scope, tag.attributes["v-for"])
            is_container = loop and tag.has_elements
            self.targets.append(
                get_control_target(context, "VisualElement") if is_container else resolve_tag(context, tag)
            )
        if cursor.kind == "mustache" and not self.targets[-1].is_control:
            self._enter_slot(cursor.tags[-1], cursor.tags[-1].children[-1])

    @property
    def slot_owner(self) -> Target:
        """The component whose slot a `v-slot` on the cursor's tag would name."""
        parent = self.targets[-2:][0]
        return self.targets[-1] if parent.is_control else parent

    def _enter_slot(self, parent: Tag, child: Tag | Text) -> None:
        parent_attribute = find_slot_attribute(parent) if len(self.targets) < 2 or self.targets[-2].is_control else None
        slot_attribute = (isinstance(child, Tag) and find_slot_attribute(child)) or parent_attribute
        for slot in group_by_slot(self.context, parent, self.targets[-1], parent_attribute).values():
            if slot_attribute and child in slot.children:
                self._declare_variables(self.context.scope | slot.scopes[slot.children.index(child)], slot_attribute)

    def _declare_variables(self, scope: Scope, attribute: Attribute) -> None:
        text = self.context.component.source.text
        for name, variable in scope.items():
            if self.context.scope.get(name) is not variable:
                match = re.compile(rf"\b{re.escape(name)}\b").search(text, *attribute.value_span)
                self.declarations[name] = Span(*match.span()) if match else attribute.name_span
        self.context.scope = scope
