"""The result of analysis, from which a document's files are generated."""

from bridge.catalogue.sui import EXPOSED_ELEMENT_KIND
from bridge.sui.analysis.bindings import Binder, Bindings
from bridge.sui.analysis.grids import derive_cell_size, derive_grid_size
from bridge.sui.analysis.members import Members
from bridge.sui.analysis.project import Library
from bridge.sui.analysis.references import Embedding, resolve_embedding
from bridge.sui.analysis.view_code import ViewCode
from bridge.sui.names import is_identifier, to_css_name, to_pascal_case
from bridge.sui.parse.model import GRID_TYPES, Content
from bridge.sui.parse.tree import Node
from bridge.sui.reporter import JsonReporter
from bridge.sui.results import Interface


class Plan:
    def __init__(
        self, content: Content, root: Node, interface: Interface, library: Library, reporter: JsonReporter
    ) -> None:
        self.content = content
        self.root = root
        self.interface = interface
        self.reporter = reporter
        self.members = Members(content, interface, reporter)
        self.code = ViewCode()
        self.bindings: dict[Node, Bindings] = {}
        self.events: dict[Node, dict[str, str]] = {}
        self.exposed: dict[Node, str] = {}
        self.embeddings: dict[Node, Embedding] = {}
        self.library = library
        self._shared_classes = library.get_shared_classes(interface)

        binder = Binder(self.members, self.code)
        for node in root.walk_tree():
            bound = self.bindings[node] = binder.compile_bindings(node)
            if node.parent and node.parent.type in GRID_TYPES:
                derive_cell_size(bound, self.bindings[node.parent])
            if bound and node.type in GRID_TYPES:
                derive_grid_size(node, bound)
            self.events[node] = self.members.declare_events(node)
            if node.type == "SuiReference":
                if embedding := resolve_embedding(node, library, self.members, self.code):
                    self.embeddings[node] = embedding
            elif node.element.flags.expose_as_variable:
                self._expose_element(node)

    def get_children(self, node: Node) -> list[Node]:
        """Return the children of `node`, except for unresolved references."""
        return [child for child in node.children if child.type != "SuiReference" or child in self.embeddings]

    def get_rule_class(self, node: Node) -> str:
        """Return the class that selects the element's rule.

        A sheet also applies to embedded views, so a class that one of them also uses, such as `sui-root`, would match
        too much. A second class keeps the selector's specificity unchanged.
        """
        name = node.unique_class
        return f"{name}--{to_css_name(self.interface.class_name)}" if name in self._shared_classes else name

    def get_handler_code(self, name: str) -> str:
        """Return a lambda, so that an event calls the handler that is assigned when it fires."""
        if name in self.members.handlers or self.interface.preview or self.interface.has_wrapper:
            return f"() => this.{name}?.Invoke()"
        return f"() => {{ if (this.{name} is not null) this.RunDoo(this.{name}); }}"

    def _expose_element(self, node: Node) -> None:
        json_path = (*node.element.json_path, "Name")
        name = to_pascal_case(node.name) if is_identifier(node.name) else node.name
        # A preview's class has the name that the wrapper has otherwise, and no game code reads its members.
        if self.interface.preview and self.interface.shape == "wrapper" and name == self.interface.view_name:
            return
        self.members.declare_name(name, EXPOSED_ELEMENT_KIND, json_path, node)
        self.exposed[node] = name
