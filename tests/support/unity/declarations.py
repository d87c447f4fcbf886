"""Declares, from the data files, whatever part of UI Toolkit the double's own sources leave out.

Those sources hold the behaviour, in partial types. A control's `partial void Construct()` runs first in each of its
generated constructors. A struct with a `Key` property gets equality over it.
"""

import json
import re
from collections import defaultdict

import tree_sitter_c_sharp
from tree_sitter import Language, Parser

from bridge.sharq.data.unity_versions import is_unavailable, load_availability
from tests.support.toolchain.conda import REPO

_DATA = REPO / "bridge" / "sharq" / "data"
TOOLKIT = json.loads((_DATA / "uitk-elements.json").read_text(encoding="utf-8"))
ELEMENTS = TOOLKIT["elements"]
_PROPERTIES = json.loads((_DATA / "uss-properties.json").read_text(encoding="utf-8"))["properties"]
INLINE_PROPERTIES = {name: entry for name, entry in _PROPERTIES.items() if "istyle" in entry}
STYLE_MEMBERS = {entry["istyle"]: entry["istyleType"] for entry in INLINE_PROPERTIES.values()}

_UI = "UnityEngine.UIElements"
_USINGS = ["System", "System.Collections", "System.Collections.Generic", "Unity.Properties"]
_CONSTANTS = {
    "ItemHeightUnset": "-1",
    "kMaxValueFieldLength": "1000",
    "kMaxLengthNone": "-1",
    "kDefaultHighValue": "10",
    "kDefaultPageSize": "0",
}
_PARAMETER_TARGETS = {
    "start": "lowValue",
    "end": "highValue",
    "itemHeight": "fixedItemHeight",
    "scrollViewMode": "mode",
    "radioButtonChoices": "choices",
    "toggleButtonGroupState": "value",
    "defaultValue": "value",
    "defaultIndex": "index",
    "fixedPaneStartDimension": "fixedPaneInitialDimension",
}
_USS_NAMES = {
    "AbstractProgressBar": "progress-bar",
    "BaseCompositeField": "composite-field",
    "BaseListView": "list-view",
    "BaseTreeView": "tree-view",
    "BaseVerticalCollectionView": "collection-view",
    "IMGUIContainer": "imgui-container",
    "TextInputBaseField": "base-text-field",
}
_WITHOUT_USS_NAME = {
    *("VisualElement", "BindableElement", "BaseBoolField", "TextValueField", "DropdownField", "ProgressBar"),
    *("ListView", "TreeView", "TemplateContainer", "ImmediateModeElement", "TwoPaneSplitView"),
}
_DEFAULTS = {
    "BaseBoolField": {"toggleOnLabelClick": "true"},
    "BaseListView": {"showBoundCollectionSize": "true", "allowAdd": "true", "allowRemove": "true"},
    "BaseVerticalCollectionView": {"fixedItemHeight": "22", "selectionType": "SelectionType.Single"},
    "Foldout": {"toggleOnLabelClick": "true"},
    "Image": {"scaleMode": "ScaleMode.ScaleToFit", "tintColor": "Color.white", "uv": "new Rect(0, 0, 1, 1)"},
    "TextElement": dict.fromkeys(["enableRichText", "emojiFallbackSupport", "displayTooltipWhenElided"], "true"),
    "VisualElement": {"name": '""', "tooltip": '""'},
}
_WRAPPED = {"StyleFloat": "float", "StyleInt": "int", "StyleEnum<T>": "T", "StyleList<T>": "List<T>"}


def generate_declarations(sources, version):
    """Return the declarations of Unity `version`, without the members, enums and style types that it lacks."""
    written = _find_written_members(sources)
    absent = {
        name
        for kind in ("members", "uss")
        for name, availability in load_availability(kind).items()
        if is_unavailable(availability, version)
    }
    styles = {entry["istyle"]: entry["istyleType"] for name, entry in INLINE_PROPERTIES.items() if name not in absent}
    absent |= set(map(_get_value_type, {*STYLE_MEMBERS.values()} - {*styles.values()}))
    blocks = [
        *(_declare_enum(name, entry, absent) for name, entry in TOOLKIT["enums"].items() if name not in absent),
        *(_declare_event(name, entry) for name, entry in TOOLKIT["events"].items()),
        *((_UI, _declare_element(name, entry, written, absent)) for name, entry in ELEMENTS.items()),
        *((_UI, _declare_modifier_keys(kind)) for kind in ("Pointer", "Mouse", "Keyboard", "Navigation")),
        *((_UI, text) for text in _declare_styles(styles)),
        *(
            (space, _declare_equality(name))
            for (space, name), members in written.items()
            if "Key" in members and name not in absent
        ),
        ("UnityDouble", _declare_attribute_table(absent)),
    ]
    header = [f"using {name};" for name in _USINGS] + ["#pragma warning disable CS0067 // Tests raise these events."]
    return "\n".join(header + [f"namespace {space} {{ {text} }}" for space, text in blocks])


def _get_value_type(style_type):
    """Return the name that a style's type wraps: `Ratio` for `StyleRatio`, `SliceType` for `StyleEnum<SliceType>`."""
    return style_type.partition("<")[2].removesuffix(">") or style_type.removeprefix("Style")


def _find_written_members(sources):
    """The member names of each type, by namespace and name. A constructor goes by the type's name."""
    parser = Parser(Language(tree_sitter_c_sharp.language()))
    members = defaultdict(set)

    def get_name(node):
        return node.child_by_field_name("name").text.decode()

    def find_declared_members(node):
        body = node if node.type == "preproc_if" else node.child_by_field_name("body")
        children = body.named_children if body else []
        conditional = [
            each for child in children if child.type == "preproc_if" for each in find_declared_members(child)
        ]
        return [child for child in children if child.type.endswith("declaration")] + conditional

    for path in sources:
        for space in parser.parse(path.read_bytes()).root_node.named_children:
            for kind in find_declared_members(space):
                named = [node for node in find_declared_members(kind) if node.child_by_field_name("name")]
                members[get_name(space), get_name(kind)].update(map(get_name, named))
    return members


def _declare_enum(name, entry, absent):
    members, flags = [member for member in entry["members"] if f"{name}.{member}" not in absent], entry.get("flags")
    if flags:
        members = [f"{member} = {1 << index >> 1}" for index, member in enumerate(members)]
    text = f"{'[Flags] ' if flags else ''}public enum {name} {{ {', '.join(members)} }}"
    if outer := entry.get("nestedIn"):
        text = f"public partial class {outer} {{ {text} }}"
    return entry["namespace"], text


def _format_generic_name(name, entry):
    return f"{name}<{', '.join(entry['typeParameters'])}>" if "typeParameters" in entry else name


def _declare_event(name, entry):
    traits = " ".join(f"{key} = {json.dumps(entry[key])};" for key in ("bubbles", "tricklesDown", "skipsDisabled"))
    class_name = _format_generic_name(name, entry)
    text = f"public partial class {class_name} : {entry['base']} {{ public {name}() {{ {traits} }} }}"
    return entry.get("namespace", _UI), text


def _declare_modifier_keys(kind):
    keys = {"shift": "Shift", "ctrl": "Control", "command": "Command", "alt": "Alt", "action": "Control"}
    members = {f"bool {key}Key": f"HasModifier(EventModifiers.{flag})" for key, flag in keys.items()}
    members["EventModifiers modifiers"] = "modifierKeys"
    declared = " ".join(f"{member} {{ get; }}" for member in members)
    defined = " ".join(f"public {member} => {value};" for member, value in members.items())
    return f"partial interface I{kind}Event {{ {declared} }} partial class {kind}EventBase<T> {{ {defined} }}"


def list_ancestors(name):
    """The names of an element's base classes, nearest first, up to VisualElement."""
    base = ELEMENTS[name]["base"].split("<")[0]
    return [base, *list_ancestors(base)] if base in ELEMENTS else []


def _declare_element(name, entry, written, absent):
    own = written[_UI, name] | {each.partition(".")[2] for each in absent if each.startswith(f"{name}.")}
    inherited = {key: kind for base in list_ancestors(name) for key, kind in ELEMENTS[base]["properties"].items()}
    lines = []
    for member, description in entry["properties"].items():
        # An override adds nothing to the signature. A property of another type hides the inherited one.
        overrides = member in ("value", "focusable") or inherited.get(member) == description
        if member in own or (overrides and (member in inherited or member == "focusable")):
            continue
        kind = description.removesuffix(" (read-only)")
        setter = "set;" if kind == description else "internal set;"
        default = _DEFAULTS.get(name, {}).get(member)
        hides = "new " if member in inherited else ""
        lines.append(f"public {hides}{kind} {member} {{ get; {setter} }}" + (f" = {default};" if default else ""))
    lines += [f"public event {kind} {event};" for event, kind in entry.get("events", {}).items() if event not in own]

    start = "Construct();"
    if name not in _WITHOUT_USS_NAME and not name.startswith("MultiColumn"):
        uss_name = _USS_NAMES.get(name) or re.sub(r"(?<=.)(?=[A-Z])", "-", name).lower()
        hides = "new " if set(list_ancestors(name)) - _WITHOUT_USS_NAME else ""
        lines.append(f'public static {hides}readonly string ussClassName = "unity-{uss_name}";')
        start = f"AddToClassList(ussClassName); {start}"
    lines.append(f"partial void Construct(); void Start() {{ {start} }}")
    if name not in own:
        lines += [_declare_constructor(name, parameters) for parameters in entry["constructors"]]
        if "()" not in entry["constructors"]:
            lines.append(f"internal {name}() => Start();")
    head = f"public {'abstract ' if entry.get('abstract') else ''}partial class {_format_generic_name(name, entry)}"
    return f"{head} : {entry['base']} {{\n{'\n'.join(lines)}\n}}"


def _declare_constructor(name, parameters):
    for constant, value in _CONSTANTS.items():
        parameters = parameters.replace(constant, value)
    names = re.findall(r"(\w+)(?: = [\w.-]+)?[,)]", re.sub(r"<[^>]*>", "", parameters))
    steps = [f"this.{_PARAMETER_TARGETS.get(parameter, parameter)} = {parameter};" for parameter in names]
    return f"public {name}{parameters} {{ Start(); {' '.join(steps)} }}"


def _declare_styles(members):
    interface, inline = [], []
    for member, kind in members.items():
        obsolete = "[Obsolete] " if member == "unityBackgroundScaleMode" else ""
        interface.append(f"{obsolete}{kind} {member} {{ get; set; }}")
        accessors = f'get => Get<{kind}>("{member}", StyleKeyword.Null); set => Set("{member}", value, value.keyword);'
        inline.append(f"public {kind} {member} {{ {accessors} }}")
    yield f"public interface IStyle {{\n{'\n'.join(interface)}\n}}"
    yield f"partial class InlineStyle : IStyle {{\n{'\n'.join(inline)}\n}}"
    for wrapper in sorted({re.sub("<.*", "<T>", kind) for kind in members.values()}):
        yield _declare_style_value(wrapper, _WRAPPED.get(wrapper) or wrapper.removeprefix("Style"))


def _declare_style_value(wrapper, inner):
    constructor = wrapper.removesuffix("<T>")
    constraint = " where T : struct, IConvertible" if constructor == "StyleEnum" else ""
    return f"""public partial struct {wrapper} : IStyleValue<{inner}>{constraint} {{
{inner} held;
public StyleKeyword keyword {{ get; set; }}
public {inner} value {{ get => keyword == StyleKeyword.Undefined ? held : default; set => this = value; }}
public {constructor}({inner} v) {{ held = v; keyword = StyleKeyword.Undefined; }}
public {constructor}(StyleKeyword keyword) {{ held = default; this.keyword = keyword; }}
public static implicit operator {wrapper}({inner} v) => new {wrapper}(v);
public static implicit operator {wrapper}(StyleKeyword keyword) => new {wrapper}(keyword);
public override string ToString() =>
    keyword == StyleKeyword.Undefined ? UnityDouble.Tree.FormatValue(held) : $"{{keyword}}";
(StyleKeyword, {inner}) Key => (keyword, held);
}} {_declare_equality(wrapper)}"""


def _declare_equality(name):
    return f"""public partial struct {name} : IEquatable<{name}> {{
public bool Equals({name} other) => Key.Equals(other.Key);
public override bool Equals(object other) => other is {name} same && Equals(same);
public override int GetHashCode() => Key.GetHashCode();
public static bool operator ==({name} lhs, {name} rhs) => lhs.Equals(rhs);
public static bool operator !=({name} lhs, {name} rhs) => !lhs.Equals(rhs);
}}"""


def _declare_attribute_table(absent):
    rows = []
    for name, entry in ELEMENTS.items():
        attributes = (ELEMENTS["VisualElement"]["attributes"] | entry["attributes"]).values()
        paths = [attribute["property"] for attribute in attributes if attribute.get("publicSetter", True)]
        paths = [
            path for path in paths if absent.isdisjoint(f"{owner}.{path}" for owner in (name, *list_ancestors(name)))
        ]
        rows.append(f'["{name}"] = new[] {{ {", ".join(map(json.dumps, paths))} }}')
    table = f"static readonly Dictionary<string, string[]> AttributePaths = new() {{\n{',\n'.join(rows)}\n}};"
    return f"public static partial class Tree {{ {table} }}"
