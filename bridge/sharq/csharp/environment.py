"""What the compiler knows about the names in a template expression."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from bridge.sharq.csharp.chains import Chain, Step
from bridge.sharq.csharp.members import TYPE_KINDS
from bridge.sharq.csharp.script import Script
from bridge.sharq.csharp.type_names import get_item_type, get_value_type, is_delegate, is_prop, parse_type
from bridge.sharq.data import uitk
from bridge.sharq.names import KEYWORDS

PROP_MEMBERS = frozenset(
    """AsReadonly Changed ClearSubscribers ForceNotify Invalidate Mutate Peek Refresh Value
    propertyChanged""".split()  # noqa: SIM905
)
"""The API of Prop and Computed. It hides the members of their value."""
SELECTOR_METHODS = frozenset(
    """Aggregate All Any Average ConvertAll Count Exists Find FindAll FindIndex FindLast FindLastIndex First
    FirstOrDefault ForEach GroupBy Last LastOrDefault LongCount Max Min OrderBy OrderByDescending RemoveAll RemoveWhere
    Select SelectMany Single SingleOrDefault SkipWhile Sort Sum TakeWhile ThenBy ThenByDescending ToDictionary ToLookup
    TrueForAll Where""".split()  # noqa: SIM905
)
"""The methods of .NET's collections whose only parameter is a delegate, as in `Items.Select(Format.Name)`.

C# 9 has no expression that compiles for both a Prop and a method group, so only their argument stays as written.
"""
# Namespaces and types that neither declare nor take a Prop. For these names, shorter code has the same meaning.
_LIBRARY_ROOTS = frozenset(
    """Application AudioListener Color Convert Cursor DateTime Debug Enum Enumerable Math Mathf QualitySettings Screen
    String SusBindingConverters Time TimeSpan Unity UnityEditor UnityEngine System Vector2 Vector3""".split()  # noqa: SIM905
)

type RootKind = Literal["local", "stable", "mutable", "method", "constant", "library", "ambiguous", "expression"]


class Variable(NamedTuple):
    """A variable of the template."""

    type: str | None
    owning_prop: str = ""
    """The script's Prop whose value contains it."""
    members: Mapping[str, str] | None = None
    """For the `props` of a slot, the type of each slot prop."""
    row: str = ""
    """For the item of a loop, the variable of its row."""


class Root(NamedTuple):
    """The start of a chain.

    `stable`: a value whose replacement is tracked or impossible. `mutable`: a value that must be polled.
    `ambiguous`: a namespace, a type, or a member that the script does not declare.
    """

    text: str
    kind: RootKind
    type: str | None = None
    owning_prop: str = ""
    may_be_prop: bool = True


class Environment(NamedTuple):
    script: Script
    variables: Mapping[str, Variable]
    inherited_types: Mapping[str, str]
    """The types of the props that the component inherits from other components."""

    def resolve_member(self, name: str, text: str, steps: tuple[Step, ...]) -> Root:
        """Classify the identifier `name`, written as `text`, which is not a variable and precedes `steps`."""
        member = self.script.members.get(name)
        has_member_step = bool(steps) and steps[0].kind == "member" and not steps[0].is_conditional
        if member is None:
            if type_name := self.inherited_types.get(name):
                return Root(text, "stable" if get_value_type(type_name) else "mutable", type_name)
            if steps and steps[0].kind == "call":
                return Root(text, "method")
            if name in uitk.get_inherited_members():
                return Root(text, "method" if name[0].isupper() else "mutable", may_be_prop=False)
            if not has_member_step or text != name:
                return Root(text, "mutable")
            if len(steps) == 1 and (enum := uitk.find_enum(name)) and steps[0].name in enum.members:
                return Root(text, "constant")
            return Root(text, "library" if name in _LIBRARY_ROOTS else "ambiguous")
        if member.kind in TYPE_KINDS:
            return Root(text, "constant" if member.kind == "enum" else "ambiguous")
        if member.kind == "method":
            return Root(text, "method", member.type)
        if "const" in member.modifiers or member.kind == "event" or member.type == "dynamic":
            return Root(text, "constant", member.type)
        if get_value_type(member.type):
            return Root(text, "stable", member.type, name if is_prop(member.type) else "")
        kind: RootKind = "stable" if "readonly" in member.modifiers else "mutable"
        if member.type == name == text and has_member_step:
            # C# resolves such a name to the member or to its type, depending on what follows.
            has_nested_name = len(steps) > 1 and steps[1].kind == "member" and not steps[1].is_conditional
            return Root(text, "ambiguous" if has_nested_name else kind, member.type, may_be_prop=False)
        return Root(text, kind, member.type)

    def is_plain_type(self, type_name: str | None) -> bool:
        """Return whether `type_name` is known to be neither a reactive type nor a subclass of one."""
        if type_name is None:
            return False
        if type_name in KEYWORDS:
            return True
        if member := self.script.members.get(type_name):
            return member.kind in TYPE_KINDS and type_name not in self.script.derived_types
        return (
            get_value_type(type_name) is None and (get_item_type(type_name) is not None or is_delegate(type_name))
        ) or parse_type(type_name).name in ("?", "Dictionary")

    def is_scalar_type(self, type_name: str | None) -> bool:
        """Return whether a value of `type_name` is known to have no state of its own."""
        member = self.script.members.get(type_name or "")
        return member.kind == "enum" if member else type_name in KEYWORDS and type_name != "object"

    def has_own_member(self, type_name: str | None, step: Step | None) -> bool:
        """Return whether `step` names a member of the operand itself, even if that is a Prop."""
        if step is None or step.kind != "member":
            return False
        if step.name == "Select" and get_value_type(type_name):
            return get_item_type(type_name) is None
        return step.name in PROP_MEMBERS or step.name in self.script.nested.get(type_name or "", ())


def count_qualified_names(chain_steps: tuple[Step, ...]) -> int:
    """Return the number of leading steps that may continue the name of a namespace or a type."""
    for index, step in enumerate(chain_steps):
        is_called = index + 1 < len(chain_steps) and chain_steps[index + 1].kind == "call"
        if step.kind != "member" or step.is_conditional or is_called:
            return index
        if step.name in PROP_MEMBERS:
            return index + 1
    return len(chain_steps)


def is_member_path(chain: Chain) -> bool:
    """Return whether `chain` is a name or ends with a member, so that it may be a Prop or a method group."""
    return chain.steps[-1].kind != "call" if chain.steps else chain.root_kind == "identifier"
