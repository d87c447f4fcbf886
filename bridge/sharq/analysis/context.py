"""The state of the analysis of one template."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from bridge.catalogue import template as messages
from bridge.diagnostics import Reporter, Span, find_closest
from bridge.sharq.analysis.target import Target
from bridge.sharq.component import Component
from bridge.sharq.csharp.environment import Environment, Variable
from bridge.sharq.csharp.inference import infer_declared_type
from bridge.sharq.csharp.type_names import get_value_type
from bridge.sharq.ir import Code, Local
from bridge.sharq.names import DOTTED_NAME, KEYWORDS
from bridge.sharq.parse.markup import Attribute
from bridge.sharq.results import GLOBAL_PREFIX, Interface, Library, get_lookup_name, hash_interface

_MAX_EXCERPT_LENGTH = 60
_MAX_BASE_COUNT = 8


class SlotProps(NamedTuple):
    """The `props` of `#row="props"`. Each `props.x` compiles to a separate local."""

    owner: str
    types: dict[str, str]


type Scope = dict[str, Local | SlotProps]


class Context:
    def __init__(self, component: Component, library: Library, reporter: Reporter, scope_class: str | None) -> None:
        self.component = component
        self.script = component.script
        self.reporter = reporter
        self.scope_class = scope_class
        self.scope: Scope = {}
        self.enclosing_loops: dict[str, Code] = {}
        """The source of each enclosing loop by its row variable, outermost first."""
        self.ref_count = 0
        self.is_unconditional = True
        """False inside a condition, a loop or a slot's fallback."""
        self.inline_classes: dict[str, str] = {}
        self.inline_selectors: set[str] = set()
        self.inline_rules: list[str] = []
        self.refs: dict[str, str] = {}
        self.referenced_names: set[str] = set()
        """The free names of the expressions compiled so far."""
        self.fallback_members: set[str] = set()
        """The members that are accessed on a name which may be a type or a Prop."""
        self.once_spans: list[Span] = []
        self.polled_spans: list[Span] = []
        self.slots: list[str] = []
        self.usings: list[str] = []
        self.referenced_types: dict[str, Span] = {}
        """The `Summary.referenced_types`, each with the location of its first use."""
        self.non_recursive_components: set[str] = set()
        self.targets: dict[str, Target] = {}
        self.tag_suggestions: dict[str, str | None] = {}
        self.may_have_name_conflicts = any(
            not using.startswith("System") and using != "UnityEngine"
            for using in (*component.options.usings, *self.script.usings)
        )
        """Whether a using may import types with the same names as UI Toolkit's."""
        self.library = library
        self._interfaces: dict[str, Interface | None] = {}
        self._variable_count = 0
        self._environment = Environment(self.script, {}, {})
        self._environment_scope: Scope | None = None

    def find_interface(self, name: str, scope: Interface | None = None) -> Interface | None:
        """Resolve `name` by the rules of C#, as written in the component `scope` (default: this one)."""
        namespace = scope["namespace"] if scope else self.component.options.namespace
        while namespace:
            if interface := self._load_interface(f"{namespace}.{name}"):
                return interface
            namespace = namespace.rpartition(".")[0]
        interface = self._load_interface(name)
        if interface is None or (namespaces := interface.get("namespaces")) is None:
            return interface
        usings = (scope or self.component.interface)["usings"]
        visible_namespaces = (
            [""] if "" in namespaces else [candidate for candidate in namespaces if candidate in usings]
        )
        return (
            self._load_interface(get_lookup_name(visible_namespaces[0], name))
            if len(visible_namespaces) == 1
            else interface
        )

    def _load_interface(self, name: str) -> Interface | None:
        if name.removeprefix(GLOBAL_PREFIX) == self.component.qualified_name:
            return self.component.interface
        if name not in self._interfaces:
            self._interfaces[name] = self.library.find_interface(name)
        return self._interfaces[name]

    def hash_used_interfaces(self) -> dict[str, str]:
        return {name: hash_interface(interface) for name, interface in self._interfaces.items()}

    def allocate_variable(self, prefix: str) -> str:
        """Return a unique local name. The leading underscores prevent it from shadowing a user's name."""
        self._variable_count += 1
        return f"__{prefix}{self._variable_count}"

    def get_environment(self) -> Environment:
        """Return the names that are visible to an expression in the current scope."""
        if self._environment_scope is not self.scope:
            variables = {
                name: Variable(entry.type, entry.owning_prop, row=entry.owner if entry.kind == "item" else "")
                if isinstance(entry, Local)
                else Variable(None, members=entry.types)
                for name, entry in self.scope.items()
            }
            self._environment = Environment(self.script, variables, self._inherited_types)
            self._environment_scope = self.scope
        return self._environment

    @cached_property
    def _inherited_types(self) -> dict[str, str]:
        types: dict[str, str] = {}
        interface: Interface | None = self.component.interface
        for _ in range(_MAX_BASE_COUNT if self.script.base else 0):
            interface = self.find_interface(interface["base"], interface) if interface and interface["base"] else None
            for name, prop in interface["props"].items() if interface else ():
                if prop["reactive"] and prop["type"] != "object":
                    types.setdefault(name, f"Prop<{prop['type']}>")
        return types

    def get_variable_types(self) -> dict[str, str | None]:
        return {name: entry.type if isinstance(entry, Local) else None for name, entry in self.scope.items()}

    def infer_declared_type(self, text: str) -> str | None:
        return infer_declared_type(text.strip(), self.script, self.get_variable_types())

    def infer_value_type(self, text: str) -> str | None:
        type_name = self.infer_declared_type(text)
        return get_value_type(type_name) or type_name

    def import_type(self, type_name: str, owner: Interface) -> str:
        """Add the usings needed to resolve `type_name` as `owner` writes it, and return `type_name`."""
        for name in DOTTED_NAME.findall(type_name):
            if name not in KEYWORDS and name != "List" and f"{owner['name']}." not in name:
                self.usings += owner["usings"]
                if owner["namespace"] and owner["namespace"] != self.component.options.namespace:
                    self.usings.append(owner["namespace"])
        return type_name

    def suggest_name(self, word: str, candidates: Iterable[str]) -> str | None:
        return None if self.reporter.is_full or len(word) > 100 else find_closest(word, candidates)

    def require_value(self, attribute: Attribute) -> str | None:
        if attribute.value is None or not attribute.value.strip():
            self.reporter.add_diagnostic(messages.VALUE_MISSING, attribute.name_span, name=attribute.name)
            return None
        return attribute.value


def format_excerpt(text: str) -> str:
    """Return the start of `text` on one line, for a diagnostic."""
    return " ".join(text[:_MAX_EXCERPT_LENGTH].split())


def get_value_subspan(attribute: Attribute, start: int, length: int) -> Span:
    """Convert `start` and `length`, relative to the value of `attribute`, to a source span."""
    start = min(attribute.value_start + start, attribute.value_end)
    return Span(start, min(start + length, attribute.value_end))
