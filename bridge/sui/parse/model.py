"""Every key of a `.sui` document with its type and default, and what each element type supports."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from bridge.schema.fields import (
    Block,
    declare_any,
    declare_any_map,
    declare_block,
    declare_block_list,
    declare_block_map,
    declare_boolean,
    declare_choice,
    declare_deferred_block,
    declare_integer,
    declare_nullable_string,
    declare_number,
    declare_optional_block,
    declare_optional_number,
    declare_string,
    declare_string_list,
)
from bridge.sui.parse.style_fields import declare_color, declare_sheet_string

NEWEST_VERSION = 3


class Edges(Block):
    ignored_keys = "IsZero IsUniform"
    saved_default = dict.fromkeys(("Left", "Top", "Right", "Bottom"), 0) | {"IsZero": True, "IsUniform": True}
    left = declare_number()
    top = declare_number()
    right = declare_number()
    bottom = declare_number()


class Layout(Block):
    ignored_keys = "PivotX PivotY"
    mode = declare_choice("Absolute Flex")
    x = declare_number()
    y = declare_number()
    width = declare_number()
    height = declare_number()
    min_width = declare_optional_number()
    min_height = declare_optional_number()
    max_width = declare_optional_number()
    max_height = declare_optional_number()
    anchor = declare_choice(
        "TopLeft TopCenter TopRight MiddleLeft MiddleCenter MiddleRight BottomLeft BottomCenter BottomRight "
        "Stretch StretchHorizontal StretchVertical"
    )
    z_index = declare_integer()
    flex_direction = declare_choice("Row Column RowReverse ColumnReverse")
    justify_content = declare_choice("FlexStart Center FlexEnd SpaceBetween SpaceAround SpaceEvenly")
    align_items = declare_choice("Stretch FlexStart Center FlexEnd Baseline")
    flex_wrap = declare_choice("NoWrap Wrap WrapReverse")
    gap = declare_number()
    margin = declare_block(Edges)
    padding = declare_block(Edges)


class Style(Block):
    class_name = declare_nullable_string()
    custom_classes = declare_string_list()
    background_color = declare_color()
    border_color = declare_color()
    border_width = declare_number()
    border_radius = declare_number()
    background_image = declare_sheet_string()
    background_size = declare_choice("Contain Cover Stretch Custom")
    background_width = declare_number()
    background_height = declare_number()
    opacity = declare_number(1)
    visibility = declare_choice("Visible Hidden Collapsed")
    pointer_events = declare_choice("None All")
    overflow = declare_choice("Visible Hidden Scroll")

    @property
    def needs_image_size(self) -> bool:
        """Whether a custom background size has exactly one side."""
        return self.background_size == "Custom" and (self.background_width > 0) != (self.background_height > 0)


class StateStyle(Block):
    """A negative number means that the value is not overridden."""

    background_image = declare_sheet_string()
    background_color = declare_color()
    border_color = declare_color()
    text_color = declare_color()
    border_width = declare_number(-1)
    border_radius = declare_number(-1)
    opacity = declare_number(-1)
    scale = declare_number(1)


class FontProps(Block):
    font_size = declare_number(16)
    font_family = declare_sheet_string()
    font_weight = declare_choice("Normal Bold Light Medium SemiBold ExtraBold")
    color = declare_color("#ffffff")
    text_align = declare_choice("Left Center Right Justify")


class TextProps(Block):
    text = declare_string()
    line_height = declare_optional_number()
    letter_spacing = declare_number()
    text_overflow = declare_choice("Clip None Ellipsis")
    text_size_mode = declare_choice("Auto Fixed AutoHeightWrap")
    vertical_align = declare_choice("Top Center Bottom")


class ImageProps(Block):
    image_path = declare_sheet_string()
    preview_icon_path = declare_sheet_string()
    tint = declare_color("#ffffff")
    fit_mode = declare_choice("Contain Cover Stretch None")
    background_position = declare_choice("Center Top Bottom Left Right TopLeft TopRight BottomLeft BottomRight")


class GridProps(Block):
    columns = declare_integer(1)
    rows = declare_integer(1)
    cell_width = declare_number(64)
    cell_height = declare_number(64)
    grid_gap = declare_number(4)


class ButtonProps(Block):
    button_text = declare_string()


class InteractiveProps(Block):
    button_shape = declare_choice("Rectangle Square Round Pill Custom")
    hover_style = declare_optional_block(StateStyle)
    focused_style = declare_optional_block(StateStyle)
    pressed_style = declare_optional_block(StateStyle)
    highlighted_style = declare_optional_block(StateStyle)
    disabled_style = declare_optional_block(StateStyle)
    is_disabled = declare_boolean()
    is_highlighted = declare_boolean()
    transition_enabled = declare_boolean(True)
    transition_duration = declare_number(0.15)
    hover_sound = declare_sheet_string()
    press_sound = declare_sheet_string()
    cursor = declare_choice("Default Pointer NotAllowed Wait Text Move Crosshair Help None")

    def get_state_styles(self) -> list[StateStyle]:
        styles = self.hover_style, self.focused_style, self.pressed_style, self.highlighted_style, self.disabled_style
        return [state for state in styles if state]


class ProgressProps(Block):
    progress_min = declare_number()
    progress_max = declare_number(100)
    progress_preview_value = declare_number(50)
    progress_fill_color = declare_color("#4ade80")
    progress_direction = declare_choice("LeftToRight RightToLeft BottomToTop TopToBottom")


class TextEntryProps(Block):
    placeholder_text = declare_string()
    max_length = declare_integer()
    read_only = declare_boolean()
    preview_value = declare_string()


class SliderProps(Block):
    slider_min = declare_number()
    slider_max = declare_number(100)
    slider_step = declare_number(1)
    slider_value = declare_number(50)
    slider_show_value = declare_boolean()
    slider_track_color = declare_color("#22222288")
    slider_fill_color = declare_color("#4ade80")
    slider_handle_color = declare_color("#ffffff")
    slider_tooltip_bg_color = declare_color("#000000")
    slider_tooltip_text_color = declare_color("#ffffff")


class ToggleProps(Block):
    toggle_checked = declare_boolean()
    toggle_label_text = declare_string()


class DropDownProps(Block):
    drop_down_options = declare_string_list()
    drop_down_selected_index = declare_integer()


class Props(
    FontProps,
    TextProps,
    ImageProps,
    GridProps,
    ButtonProps,
    InteractiveProps,
    ProgressProps,
    TextEntryProps,
    SliderProps,
    ToggleProps,
    DropDownProps,
):
    """The keys of all element types, in one flat object. Each type reads only its `ElementType.props`."""

    ignored_keys = "AutoWrapText WrapTextAt SlotIndex PreviewCount AutoFill GridStrategy SliderOrientation"


class Bindable(NamedTuple):
    """A property that a binding can set."""

    type: Literal["bool", "int", "float", "string", "color", "list", "any"]
    """`any` is converted to text."""
    is_writable: bool = False
    """Whether it supports TwoWay."""
    triggers: tuple[str, ...] = ()
    """The values of UpdateTrigger that it supports besides OnChange."""


_BOOL, _INT, _FLOAT = Bindable("bool"), Bindable("int"), Bindable("float")
_STRING, _COLOR, _ANY = Bindable("string"), Bindable("color"), Bindable("any")
_COMMON_BINDABLE = {
    **dict.fromkeys(("Visibility", "Enabled"), _BOOL),
    **dict.fromkeys(("BackgroundColor", "BorderColor"), _COLOR),
    **dict.fromkeys(("BorderWidth", "BorderRadius", "Opacity", "Width", "Height"), _FLOAT),
}
_STATE_BINDABLE = {"IsHighlighted": _BOOL, "IsDisabled": _BOOL}
_IMAGE_BINDABLE = {"ImagePath": _STRING, "Tint": _COLOR}
_GRID_BINDABLE = {"Columns": _INT, "Rows": _INT, "CellWidth": _FLOAT, "CellHeight": _FLOAT, "Gap": _FLOAT}
_PANEL_EVENTS = ("OnClick", "OnRightClick", "OnHover", "OnUnhover")


class ElementType:
    def __init__(
        self,
        *props: type[Block],
        bindable: Mapping[str, Bindable] | None = None,
        events: Sequence[str] = (),
        is_leaf: bool = False,
        own_classes: Sequence[str] = (),
        part_classes: Sequence[str] = (),
        has_pointer_part: bool = False,
    ) -> None:
        self.props = props
        """The base classes of `Props` whose keys it reads."""
        self.bindable = {**(bindable or {}), **_COMMON_BINDABLE}
        self.events = events
        self.is_leaf = is_leaf
        """Whether it cannot have child elements."""
        self.own_classes, self.part_classes = own_classes, part_classes
        """The `sui-` classes that its widget gives its own tag and its parts. No element id may claim them."""
        self.has_pointer_part = has_pointer_part
        """Whether a part of it may receive pointer events regardless of `Style.PointerEvents`."""
        self._names_by_lower_case = {name.lower(): name for name in self.bindable}

    def find_bindable_name(self, name: str) -> str | None:
        """Return the key of `bindable` that equals `name`, ignoring letter case."""
        return self._names_by_lower_case.get(name.lower())


ELEMENT_TYPES = {
    "Canvas": ElementType(),
    "Panel": ElementType(events=_PANEL_EVENTS),
    "Overlay": ElementType(events=_PANEL_EVENTS),
    "Text": ElementType(
        FontProps,
        TextProps,
        bindable={"Text": _ANY, "Color": _COLOR}
        | dict.fromkeys(("FontFamily", "FontWeight", "TextAlign"), _STRING)
        | dict.fromkeys(("FontSize", "LineHeight", "LetterSpacing"), _FLOAT),
        is_leaf=True,
    ),
    "Image": ElementType(ImageProps, bindable=_IMAGE_BINDABLE | {"FitMode": _STRING}),
    "Button": ElementType(
        FontProps,
        ButtonProps,
        InteractiveProps,
        bindable={"ButtonText": _ANY} | _STATE_BINDABLE,
        events=("OnClick", "OnHover", "OnUnhover"),
    ),
    "HorizontalBox": ElementType(events=_PANEL_EVENTS),
    "VerticalBox": ElementType(events=_PANEL_EVENTS),
    "Grid": ElementType(GridProps, bindable=_GRID_BINDABLE, events=_PANEL_EVENTS),
    "ScrollPanel": ElementType(events=_PANEL_EVENTS),
    "ProgressBar": ElementType(
        ProgressProps,
        bindable={"Value": _FLOAT, "Min": _FLOAT, "Max": _FLOAT, "FillColor": _COLOR, "Direction": _STRING},
        part_classes=["sui-progress-fill"],
    ),
    "InventoryGrid": ElementType(GridProps, bindable=_GRID_BINDABLE, events=_PANEL_EVENTS),
    "InventorySlot": ElementType(
        ImageProps,
        InteractiveProps,
        bindable={"IconPath": _STRING, "SlotIndex": _INT, "Count": _INT} | _STATE_BINDABLE,
        events=("OnClick", "OnRightClick", "OnDoubleClick", "OnHover"),
    ),
    "ItemIcon": ElementType(
        ImageProps, InteractiveProps, bindable=_IMAGE_BINDABLE | _STATE_BINDABLE, events=_PANEL_EVENTS
    ),
    "Tooltip": ElementType(events=_PANEL_EVENTS),
    "Hotbar": ElementType(GridProps, bindable={"Columns": _INT}, events=_PANEL_EVENTS),
    "SuiReference": ElementType(is_leaf=True, has_pointer_part=True),
    "TextEntry": ElementType(
        FontProps,
        TextEntryProps,
        bindable={
            "Value": Bindable("string", is_writable=True, triggers=("OnLostFocus", "OnSubmit", "Manual")),
            "Placeholder": _STRING,
        },
        events=("OnChange", "OnSubmit"),
        is_leaf=True,
    ),
    "Slider": ElementType(
        FontProps,
        SliderProps,
        bindable={
            "Value": Bindable("float", is_writable=True, triggers=("OnRelease", "Manual")),
            "Min": _FLOAT,
            "Max": _FLOAT,
        },
        events=("OnChange",),
        is_leaf=True,
        own_classes=["sui-slider"],
        part_classes=[f"sui-slider-{part}" for part in ("track", "fill", "thumb", "tooltip", "tooltip-label")],
        has_pointer_part=True,
    ),
    "Toggle": ElementType(
        FontProps,
        ToggleProps,
        bindable={"Checked": Bindable("bool", is_writable=True)},
        events=("OnChange",),
        is_leaf=True,
    ),
    "DropDown": ElementType(
        FontProps,
        DropDownProps,
        bindable={"Value": Bindable("int", is_writable=True), "Options": Bindable("list")},
        events=("OnChange",),
        is_leaf=True,
    ),
}
INTERACTIVE_TYPES = frozenset(name for name, each in ELEMENT_TYPES.items() if InteractiveProps in each.props)
GRID_TYPES = frozenset(name for name, each in ELEMENT_TYPES.items() if GridProps in each.props)


class Argument(Block):
    ignored_keys = "ChainRef"
    kind = declare_choice("ChainRef Variable Literal")
    variable_id = declare_string()
    literal = declare_any()
    value = declare_any()
    """The designer's manual documents this key instead of `Literal`."""


class Step(Block):
    converter_ref = declare_string(required=True)
    args = declare_block_list(Argument)


class VariableLink(Block):
    variable_id = declare_string(required=True)


class Binding(Block):
    id = declare_string(required=True)
    property = declare_string(required=True)
    source = declare_block(VariableLink)
    mode = declare_choice("OneWay OneTime TwoWay OneWayToSource")
    update_trigger = declare_choice("OnChange OnLostFocus OnSubmit OnRelease Manual")
    converters = declare_block_list(Step)
    fallback_value = declare_any()


class Event(Block):
    mode = declare_choice("Code Doo")
    handler = declare_string()
    doo_property_name = declare_string()
    doo_body = declare_any()


class ForEach(Block):
    ignored_keys = "ItemPropId IndexPropId"
    source_variable_id = declare_string()


class Reference(Block):
    source_guid = declare_string()
    props = declare_any_map()
    for_each = declare_block(ForEach)


class Flags(Block):
    ignored_keys = "Locked HiddenInDesigner IsVariable"
    expose_as_variable = declare_boolean()


class Element(Block):
    ignored_keys = "Notes IsVisible ClassOverride StyleRef"
    id = declare_string(required=True)
    name = declare_string()
    type = declare_choice(" ".join(ELEMENT_TYPES))
    parent_id = declare_string()
    children = declare_string_list()
    tooltip_text = declare_string()
    flags = declare_block(Flags)
    layout = declare_block(Layout)
    style = declare_block(Style)
    props = declare_deferred_block(Props)
    bindings = declare_block_list(Binding)
    events = declare_block_map(Event)
    sui_reference = declare_block(Reference)


class Variable(Block):
    ignored_keys = "IsAdvanced ResourceType Source"
    id = declare_string(required=True)
    name = declare_string(required=True)
    type = declare_string(required=True)
    default = declare_any()
    is_public = declare_boolean()
    group = declare_string()
    description = declare_string()


class Canvas(Block):
    ignored_keys = "ScaleMode SafeArea BackgroundPreview PreviewWidth PreviewHeight"
    base_width = declare_number(1920)
    base_height = declare_number(1080)


class Output(Block):
    ignored_keys = (
        "Mode GenerateRazor GenerateScss GenerateGeneratedCs GenerateUserCsIfMissing GenerateCustomScssIfMissing"
    )
    configured = declare_boolean()
    root_folder = declare_string("Code/UI")
    shape = declare_choice("Auto Component Wrapper")
    class_name = declare_string()
    namespace = declare_string("Game.UI")


class Content(Block):
    """The object under the file's `Document` key."""

    ignored_keys = "CreatedWith Settings PreviewData Animations Manifest Events Bindings AcceptedProps"
    schema_version = declare_integer(NEWEST_VERSION)
    document_id = declare_string(required=True)
    name = declare_string(required=True)
    designer_version = declare_string("0.1.0")
    canvas = declare_block(Canvas)
    elements = declare_block_list(Element)
    variables = declare_block_list(Variable)
    output = declare_block(Output)
