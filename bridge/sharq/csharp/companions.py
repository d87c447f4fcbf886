"""The plain properties through which UXML and Unity's data binding reach a `[CreateProperty]` field."""

from bridge.sharq.csharp.members import TYPE_KINDS, Member, get_value_type
from bridge.sharq.data import uitk
from bridge.sharq.names import KEYWORDS

COMPANION = "companion"
"""Stands among the modifiers of a member that this module made."""

# Types that have a UxmlAttributeConverter in every Unity 6 release. Lists of them have one too.
_CONVERTIBLE_TYPES = frozenset(
    """bool char double float int long short string uint ulong AnimationCurve Bounds BoundsInt Color Gradient Hash128
    LayerMask Length Rect RectInt RenderingLayerMask ToggleButtonGroupState Type Vector2 Vector2Int Vector3 Vector3Int
    Vector4""".split()  # noqa: SIM905
)
# Subclasses of UnityEngine.Object need no converter.
_ASSET_TYPES = frozenset(
    """AnimationClip AudioClip Font FontAsset GameObject Material Mesh RenderTexture ScriptableObject Sprite StyleSheet
    TextAsset Texture Texture2D VectorImage VisualTreeAsset""".split()  # noqa: SIM905
)
# VisualElement's UXML and bindable members that `uitk.element_members` omits.
_OTHER_INHERITED_NAMES = frozenset(
    ["bindings", "canGrabFocus", "dataSourcePathString", "dataSourceTypeString", "dataSourceUnityObject"]
)


def declare_companions(
    field: Member, create_attribute: str, uxml_arguments: str | None, members: dict[str, Member]
) -> str:
    """Add the companions of the `Prop<T>` `field` to `members`, and return their C# on one line.

    `uxml_arguments` holds the arguments of the author's own `[UxmlAttribute]`, or is None if there is none.
    """
    type_name = get_value_type(field.type) or field.type
    uxml_name = field.name.removeprefix("@")
    name = _get_unused_name(uxml_name[0].lower() + uxml_name[1:], members)
    modifiers = ["public", COMPANION]
    members[name] = Member(name, "property", type_name, modifiers, field.span, setter="any", backing_field=field.name)
    value = f"this.{field.name}.Value"
    declaration = f"public {type_name} {'@' * (name in KEYWORDS)}{name} {{ get => {value}; set => {value} = value; }}"
    uxml_attribute = f"[UxmlAttribute({uxml_arguments or f'"{uxml_name}"'})]"
    if uxml_arguments is None and uxml_name.lower().startswith("xml"):
        # XML reserves such names, and Unity logs an error for them.
        return f" [{create_attribute}] {declaration}"
    if uxml_arguments is not None or _has_uxml_converter(type_name, members):
        return f" [{create_attribute}] {uxml_attribute} {declaration}"
    # Only C# knows whether this type has a converter, and Unity logs an error if it has none. A string always has one.
    text_name = _get_unused_name(f"{name}Text", members)
    members[text_name] = Member(text_name, "property", "string", ["internal", COMPANION], field.span, setter="any")
    return (
        f" [{create_attribute}] {declaration} {uxml_attribute} internal string {text_name}"
        f" {{ get => SusUxml.Format(this.{field.name}); set => SusUxml.Assign(this.{field.name}, value, this,"
        f' "{uxml_name}"); }}'
    )


def _get_unused_name(name: str, members: dict[str, Member]) -> str:
    # Unity keys UXML attributes and bindable properties by C# name, and throws if one hides an inherited member.
    while (
        name in members
        or f"@{name}" in members
        or name in uitk.get_inherited_members()
        or name in _OTHER_INHERITED_NAMES
    ):
        name += "Value"
    return name


def _has_uxml_converter(type_name: str, members: dict[str, Member]) -> bool:
    item_type = type_name.removeprefix("List<").removesuffix(">")
    if (nested_type := members.get(item_type)) and nested_type.kind in TYPE_KINDS:
        return nested_type.kind == "enum"
    return item_type in _CONVERTIBLE_TYPES or type_name in _ASSET_TYPES or uitk.find_enum(item_type) is not None
