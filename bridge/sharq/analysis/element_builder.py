"""Accumulates an element's classes and operations while its attributes are read."""

from bridge.sharq.analysis.target import Target
from bridge.sharq.ir import Code, Model, Operation
from bridge.sharq.parse.markup import Tag


class ElementBuilder:
    """Operations are grouped, because their execution order differs from the attribute order."""

    __slots__ = (
        "classes", "events", "final_operations", "has_text", "limits", "settings", "style_operations", "tag",
        "target", "values", "variable",
    )  # fmt: skip

    def __init__(self, tag: Tag, target: Target, variable: str) -> None:
        self.tag = tag
        self.target = target
        self.variable = variable
        self.classes: list[str] = []
        self.style_operations: list[Operation] = []
        """Class, style and `ref` operations. They run first."""
        self.events: list[Operation] = []
        self.settings: list[Operation] = []
        self.values: list[Operation] = []
        """These run after `settings`, because a field clamps its value to its limits and choices."""
        self.limits: list[Code] = []
        """The expressions of bound limits and choices."""
        self.final_operations: tuple[Operation, ...] = ()
        """These run after the children have been added."""
        self.has_text = False

    def get_operations(self) -> list[Operation]:
        if self.target.is_control:
            # Events are last, so that a `@change` handler runs after `v-model` has written its target.
            return [*self.style_operations, *self.settings, *self.values, *self.events]
        # Events precede props, because a component may emit as soon as a prop is set.
        models = [operation for operation in self.values if isinstance(operation, Model)]
        others = [operation for operation in self.values if not isinstance(operation, Model)]
        return [*self.style_operations, *models, *self.events, *self.settings, *others]
