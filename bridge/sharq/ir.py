"""The intermediate representation of a template's `Build` method, with one operation per runtime call.

`emit/` prints this tree without further analysis. Hot-reload plans are lowered from the printed C#.
"""

from typing import Literal, NamedTuple

EVENT = "__event"
"""The C# identifier for `$event`."""
MODEL_VALUE = "__value"


class Local(NamedTuple):
    """A loop variable, slot prop or pattern variable. Code that uses it reads it on every run, which tracks it."""

    name: str
    owner: str
    """The `variable` of the `Loop` or `Fill` that provides it."""
    kind: Literal["item", "index", "slot", "pattern"]
    slot_prop: str = ""
    type: str | None = None
    """Always known for a slot prop. Inferred, or None, for an item."""
    owning_prop: str = ""
    """The script's Prop that contains the item."""
    condition: Code | None = None
    """The condition that declares a pattern variable."""


class Code(NamedTuple):
    """C# that runs inside the component's class. It may name the `variable` of an enclosing element."""

    text: str
    offset: int = -1
    """The source offset, or negative for code that the compiler generated."""
    locals: tuple[Local, ...] = ()
    dependencies: tuple[str, ...] = ()
    """Expressions that are evaluated first, only so that a change in them runs this code again."""


class Handler(NamedTuple):
    parameters: tuple[str, ...]
    body: Code
    """Statements."""
    is_async: bool = False


class Assign(NamedTuple):
    """`element.member = value`, once. The member may be a dotted path."""

    member: str
    value: Code
    is_shadowed: bool = False
    """The member is VisualElement's, and a member of the component shadows it."""


class Call(NamedTuple):
    """`element.method(arguments)`, once."""

    method: str
    arguments: tuple[Code | Handler, ...]


class Bind(NamedTuple):
    """Keeps `element.member` equal to `value`."""

    member: str
    type: str | None
    """None when `value` already has the member's type."""
    value: Code
    without_notify: bool = False
    """Set through `SetValueWithoutNotify`."""
    is_shadowed: bool = False
    setter: str = ""
    """A method to call with the element and the value, instead of an assignment."""


class BindUntilAccepted(NamedTuple):
    """Applies a static `value` again after each change of its `dependencies`, until the element accepts it."""

    member: str
    value: Code
    without_notify: bool


class BindText(NamedTuple):
    value: Code


class BindClass(NamedTuple):
    name: str
    condition: Code


class BindClasses(NamedTuple):
    value: Code


class BindStyle(NamedTuple):
    name: str | None
    """The USS property; None when `value` holds whole declarations."""
    value: Code


class Show(NamedTuple):
    condition: Code
    overrides_sheets: bool
    """While the condition is true, `display` is set inline. False if the `style` attribute sets it."""


class RootVisible(NamedTuple):
    condition: Code


class PropByName(NamedTuple):
    """A member resolved at run time."""

    name: str
    value: Code
    is_bound: bool
    is_required: bool
    """A missing member is logged. False if the compiler has already reported it."""


class Listen(NamedTuple):
    """A UI Toolkit event. `handler` has one parameter. `filter` refers to the event as `EVENT`."""

    event_type: str
    handler: Handler
    flags: tuple[str, ...] = ()
    filter: Code | None = None
    needs_event: bool = True
    """The handler uses its parameter."""


class CheckChangeEvent(NamedTuple):
    """Verifies at run time that a field of an unresolved type sends `event_type`."""

    event_type: str


class On(NamedTuple):
    """A component's event. The handler has one parameter when there is a payload type, else none."""

    name: str
    payload_type: str | None
    handler: Handler
    flags: tuple[str, ...] = ()
    is_declared: bool = True
    """If false, the name may also be a C# event of the element."""


class CheckConversion(NamedTuple):
    """Makes the C# compiler verify `conversion`, which never runs."""

    conversion: Code


class Subscribe(NamedTuple):
    """`element.member += handler`, for a control's C# event."""

    member: str
    handler: Handler


class Model(NamedTuple):
    """`v-model`. `target` is the getter, and `setter` has the statements that assign `MODEL_VALUE` to it."""

    kind: Literal["field", "prop", "name"]
    target: Code
    setter: Code
    flags: tuple[str, ...] = ()
    member: str = ""
    update_event: str = ""


class Ref(NamedTuple):
    member: Code
    position: tuple[str, ...]
    """The number and row index of each enclosing loop. If there is one, the member is a list sorted by these."""


class AllowValues(NamedTuple):
    """`UseAllowed`, for an axis of `@variants`."""

    prop: Code
    values: tuple[str, ...]
    fallback: str
    aliases: dict[str, str]
    label: str


type Operation = (
    Assign
    | Call
    | Bind
    | BindUntilAccepted
    | BindText
    | BindClass
    | BindClasses
    | BindStyle
    | Show
    | RootVisible
    | PropByName
    | Listen
    | CheckChangeEvent
    | On
    | CheckConversion
    | Subscribe
    | Model
    | Ref
    | AllowValues
)


class Outlet(NamedTuple):
    """The data of an element that is the container of a `<slot>`."""

    name: str
    props: tuple[tuple[str, Code], ...]
    fallback_variable: str
    fallback: list[Node]


class Element(NamedTuple):
    """Emitted in this order: construction, `classes`, `operations`, `children`, `final_operations`."""

    variable: str
    type: str
    offset: int
    classes: list[str]
    operations: list[Operation]
    children: list[Node]
    outlet: Outlet | None = None
    final_operations: tuple[Operation, ...] = ()
    factory: str = ""
    """An expression that replaces the constructor call."""
    is_added_by_factory: bool = False


class Branch(NamedTuple):
    condition: Code | None
    element: Element | None
    transition: str | None = None
    key: Code | None = None
    """The element is recreated when this changes."""
    is_eager: bool = False
    """The element is built even while the condition is false."""


class Branches(NamedTuple):
    chain: list[Branch]


class Loop(NamedTuple):
    """Repeats `row` among its siblings. `key` and `filter` take the item and index as plain parameters."""

    variable: str
    item: str
    index_name: str
    source: Code
    key: Code | None
    filter: Code | None
    row: Element


class Fill(NamedTuple):
    """Content for a slot of the parent element. `variable` holds the slot's props."""

    name: str
    container: str
    variable: str
    children: list[Node]


type Node = Element | Branches | Loop | Fill


class Template(NamedTuple):
    root: Element
    """Its variable is `this`."""
    scope_class: str | None
    slots: list[str]
    refs: dict[str, str]
    """The members that `ref` needs and the script does not declare, with their types."""
    usings: list[str]
    """Every using of the generated file, such as `System` or `static UnityEngine.Mathf`."""
    using_conditions: dict[str, str]
    """The `#if` condition of each conditional using."""
    uses_hierarchy: bool
    """The script overrides `contentContainer`, so the root's children are added through `hierarchy`."""
    root_class: str | None
    """The class that the component's sheets use for `:root` as an ancestor."""
    fallback_members: list[str]
    """The members that need an extension method. See `emit/fallbacks.py`."""
