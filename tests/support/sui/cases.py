"""Documents that stress the generated code and its layout. Each case is a list of documents that belong together."""

from bridge.sui.analysis.converters import BUILTINS
from bridge.sui.parse.model import ELEMENT_TYPES
from tests.support.sui.documents import (
    CHAIN,
    make_binding,
    make_document,
    make_edges,
    make_element,
    make_events,
    make_reference,
    make_step,
    make_variable,
    make_variable_argument,
)

SPECIAL_CHARACTERS = 'a@b <3 & "c" \\n {x} @* *@ </label> @code { &amp; \u2028 \x85 é 界 😀\n</script>'
ANCHORS = [row + column for row in ("Top", "Middle", "Bottom") for column in ("Left", "Center", "Right")]
ANCHORS += ["Stretch", "StretchHorizontal", "StretchVertical"]
VISIBLE_TYPES = [name for name in ELEMENT_TYPES if name not in ("Canvas", "SuiReference")]


def _make_boxes(prefix, count, **keys):
    return [
        make_element("Panel", f"{prefix}_{n}", **{"Width": 30 + 10 * n, "Height": 20 + 5 * n} | keys)
        for n in range(count)
    ]


def _make_anchors_document():
    def make_anchored_elements(prefix, element_type, **keys):
        sizes = {"X": 13, "Y": -7, "Width": 41.5, "Height": 30}
        return [make_element(element_type, f"{prefix}_{anchor}", Anchor=anchor, **sizes | keys) for anchor in ANCHORS]

    framed = {"BorderColor": "#fff", "BorderWidth": 3, "Padding": make_edges(9), "Anchor": "Stretch", "X": 50, "Y": 40}
    return make_document(
        "anchors",
        *[each for name in VISIBLE_TYPES for each in make_anchored_elements(name, name, PivotX=1)],
        make_element(
            "Panel",
            "frame",
            *make_anchored_elements("inner", "Panel", Margin=make_edges(1, 2, 3, 4)),
            Width=70,
            Height=90,
            **framed,
        ),
        *make_anchored_elements("least", "Panel", MinWidth=100, MinHeight=60)[:9],
        *make_anchored_elements("most", "Panel", MaxWidth=20, MaxHeight=10)[:9],
    )


def _make_flex_document():
    boxes = [
        make_element(
            "Panel",
            name := f"{direction}_{justify}_{align}",
            *_make_boxes(name, 2, Margin=make_edges(1, 2, 3, 4), Anchor="Stretch", X=99),
            make_element("Panel", f"{name}_gone", Width=50, Height=50, Visibility="Collapsed"),
            make_element("Button", f"{name}_fill", **{"Width" if "Row" in direction else "Height": 25}),
            Mode="Flex",
            FlexDirection=direction,
            JustifyContent=justify,
            AlignItems=align,
            Gap=6,
            Padding=make_edges(5, 6, 7, 8),
            Anchor="Stretch",
            Width=300,
            Height=200,
        )
        for direction in ("Row", "Column", "RowReverse", "ColumnReverse")
        for justify in ("FlexStart", "Center", "FlexEnd", "SpaceBetween", "SpaceAround", "SpaceEvenly")
        for align in ("Stretch", "FlexStart", "Center", "FlexEnd")
    ]
    return make_document("flex", *boxes)


def _make_grids_document():
    def make_grid(grid_type, name, count, cell=None, **keys):
        cells = [make_element("InventorySlot", f"{name}_{n}", **cell or {}) for n in range(count)]
        return make_element(grid_type, name, *cells, Columns=3, CellWidth=40, CellHeight=30, GridGap=5, **keys)

    return make_document(
        "grids",
        make_grid("Grid", "plain", 7, Rows=3, Anchor="MiddleCenter", JustifyContent="Center", FlexDirection="Column"),
        make_grid(
            "InventoryGrid",
            "framed",
            4,
            Rows=4,
            Anchor="BottomRight",
            Padding=make_edges(4, 6),
            BorderWidth=2,
            BorderColor="red",
        ),
        make_grid("Hotbar", "bar", 3, {"Width": 40, "Height": 30}, Anchor="BottomCenter", Y=20),
    )


def _make_inputs_document(name, **keys):
    def make_value_bindings(variable_id, mode="TwoWay", trigger="OnChange", **more):
        return [make_binding("Value", variable_id, Mode=mode, UpdateTrigger=trigger, **more)]

    modes = ("OneWay", "OneTime", "TwoWay")
    options = {"DropDownOptions": ["Low", SPECIAL_CHARACTERS, ""]}
    return make_document(
        name,
        *[
            make_element("TextEntry", f"Entry{t}", Bindings=make_value_bindings("Words", trigger=t))
            for t in ("OnChange", "OnLostFocus", "OnSubmit")
        ],
        make_element(
            "TextEntry", "EntryManual", ExposeAsVariable=True, Bindings=make_value_bindings("Words", trigger="Manual")
        ),
        make_element(
            "TextEntry",
            "EntryFallback",
            Bindings=[*make_value_bindings("Words", FallbackValue="none"), make_binding("Placeholder", "Words")],
        ),
        make_element(
            "TextEntry",
            "EntryFree",
            PreviewValue=SPECIAL_CHARACTERS,
            PlaceholderText=SPECIAL_CHARACTERS,
            MaxLength=9,
            ReadOnly=True,
        ),
        *[
            make_element("Slider", f"Slider{t}", Bindings=make_value_bindings("Level", trigger=t))
            for t in ("OnChange", "OnRelease", "Manual")
        ],
        make_element(
            "Slider",
            "SliderWhole",
            SliderShowValue=True,
            Bindings=[*make_value_bindings("Index", trigger="Manual"), make_binding("Max", "Level")],
        ),
        make_element("Slider", "SliderFree", ExposeAsVariable=True, SliderMin=-5, SliderStep=0),
        *[make_element("Slider", f"Slider{mode}", Bindings=make_value_bindings("Index", mode)) for mode in modes],
        *[
            make_element("Toggle", f"Toggle{mode}", Bindings=[make_binding("Checked", "On", Mode=mode)])
            for mode in modes
        ],
        *[
            make_element("DropDown", f"Menu{mode}", Bindings=make_value_bindings("Index", mode), **options)
            for mode in modes
        ],
        make_element(
            "Toggle", "ToggleFree", ToggleChecked=True, ToggleLabelText=SPECIAL_CHARACTERS, ExposeAsVariable=True
        ),
        make_element("DropDown", "MenuFree", DropDownSelectedIndex=1, ExposeAsVariable=True, **options),
        make_element("DropDown", "MenuEmpty"),
        variables=[
            make_variable("Words", "string", "hi"),
            make_variable("Level", "float", 20),
            make_variable("Index", "int", 1),
            make_variable("On", "bool"),
        ],
        **keys,
    )


def _make_bindings_document():
    common_bindings = [make_binding(name, "On") for name in ("Visibility", "Enabled")]
    common_bindings += [make_binding(name, "Paint") for name in ("BackgroundColor", "BorderColor")]
    common_bindings += [
        make_binding("BorderWidth", "Whole"),
        make_binding("BorderRadius", "Wide"),
        make_binding("Opacity", "Part"),
    ]
    common_bindings += [make_binding("Width", "Precise"), make_binding("Height", "Part", Mode="OneTime")]
    states = [make_binding("IsHighlighted", "On"), make_binding("IsDisabled", "On", make_step("Not"))]
    image_bindings = [make_binding("ImagePath", "Words"), make_binding("Tint", "Paint")]
    bindings_by_type = {
        "Text": [make_binding("Text", "Paint"), make_binding("Color", "On", make_step("If", CHAIN, "#f00", "#0f0"))]
        + [make_binding(name, "Words") for name in ("FontFamily", "FontWeight", "TextAlign")]
        + [make_binding(name, "Part") for name in ("FontSize", "LineHeight", "LetterSpacing")],
        "Image": [*image_bindings, make_binding("FitMode", "Words")],
        "Grid": [make_binding(name, "Whole") for name in ("Columns", "Rows", "CellWidth", "CellHeight", "Gap")],
        "DropDown": [
            make_binding("Options", "Words", make_step("Split", CHAIN, ","), Mode="OneTime"),
            make_binding("Value", "Words", Mode="TwoWay"),
        ],
        "TextEntry": [make_binding("Value", "On", Mode="TwoWay"), make_binding("Placeholder", "Whole")],
        "Slider": [make_binding("Value", "Words", Mode="TwoWay", FallbackValue=5)],
        "ItemIcon": image_bindings + states,
        "Button": [make_binding("ButtonText", "Whole", Mode="OneTime"), *states],
        "InventorySlot": [make_binding("IconPath", "Words", FallbackValue="ui/none.png"), *states],
        "ProgressBar": [
            make_binding("Value", "Whole"),
            make_binding("Min", "Part"),
            make_binding("Max", "Wide"),
            make_binding("FillColor", "Paint"),
        ],
    }
    types = {
        "On": "bool",
        "Paint": "Color",
        "Whole": "int",
        "Wide": "long",
        "Part": "float",
        "Precise": "double",
        "Words": "string",
    }
    return make_document(
        "bound",
        *[
            make_element(
                name, f"The{name}", Bindings=common_bindings + bindings_by_type.get(name, []), ExposeAsVariable=True
            )
            for name in VISIBLE_TYPES
        ],
        variables=[make_variable(name, type_name) for name, type_name in types.items()],
    )


def _make_converters_document():
    types = {
        "Part": "float",
        "Whole": "int",
        "Wide": "long",
        "Words": "string",
        "On": "bool",
        "Paint": "Color",
        "Items": "List<int>",
    }
    source = {kind: name for name, kind in types.items()} | {
        "global::Color": "Paint",
        "T": "Whole",
        "List<T>": "Items",
        "": "Words",
    }
    chains = [(source["".join(each.parameters[:1])], make_step(each.name)) for each in BUILTINS.values()]
    chains += [
        ("Whole", make_step("Compose", "HP ", CHAIN, "/", make_variable_argument("Wide"), 1.5, True, None)),
        ("Part", make_step("Format", "{0:0.0} {1}", CHAIN, SPECIAL_CHARACTERS)),
        (
            "Part",
            make_step("FloatToInt", CHAIN, "floor"),
            make_step("Add", CHAIN, CHAIN),
            make_step("Multiply", CHAIN, CHAIN),
        ),
        ("Whole", make_step("Equal", CHAIN, 2.5), make_step("If", CHAIN, 1, 0.5)),
        ("Items", make_step("Slice", CHAIN, 1, 2), make_step("Last", CHAIN, -1)),
        ("Paint", make_step("ColorLerp", CHAIN, "#00ff0080", 0.5), make_step("GetAlpha")),
        ("Words", make_step("user.System.Uri.EscapeDataString"), make_step("Length")),
        ("Part", make_step("user.System.MathF.Max", CHAIN, 0.5), make_step("Equal", CHAIN, 1)),
        ("Day", make_step("Equal", CHAIN, "Friday")),
        ("Part", make_step("Add", 1, 2)),
    ]
    labels = [make_element("Text", f"t{n}", Bindings=[make_binding("Text", *chain)]) for n, chain in enumerate(chains)]
    return make_document(
        "converted",
        *labels,
        variables=[make_variable(*pair) for pair in (types | {"Day": "Enum:System.DayOfWeek"}).items()],
    )


def _make_variables_document():
    defaults = {
        "string": SPECIAL_CHARACTERS,
        "bool": True,
        "int": -2.9,
        "long": 2**40,
        "float": 1e20,
        "double": 0.1,
        "Color": "rgba(1,2,3,0.5)",
        "Vector2": "4, 0.5",
        "Vector3": "1",
        "Vector4": None,
        "Angles": "1,2,3",
        "Rotation": "0, 90, 0",
        "Transform": "x",
        "Texture": "a.png",
        "Material": None,
        "Sound": None,
        "Resource": None,
        "Enum:System.DayOfWeek": 2,
        "Component:Sandbox.ScreenPanel": None,
        "List<List<Color>>": None,
        "Dictionary<string, int[]>": None,
        "int?": None,
    }
    variables = [
        make_variable(f"v{n}", *pair, Description=SPECIAL_CHARACTERS, Group=SPECIAL_CHARACTERS)
        for n, pair in enumerate(defaults.items())
    ]
    conflicting_names = (
        "v e T value field view hash child item0 var await Opacity Tooltip Color Style Show System Größe 体力"
    )
    variables += [make_variable(name, "string", name, IsPublic=True) for name in conflicting_names.split()]
    labels = [
        make_element("Text", f"t{n}", Bindings=[make_binding("Text", each["Id"], FallbackValue="-")])
        for n, each in enumerate(variables)
    ]
    entry = make_element("TextEntry", "entry", Bindings=[make_binding("Value", "v", Mode="TwoWay")])
    return make_document(
        "label",
        *labels,
        entry,
        make_element("Text", "plain", Text=SPECIAL_CHARACTERS, ExposeAsVariable=True),
        variables=variables,
        Output={"RootFolder": "Code/UI", "Namespace": "Cases.Variables"},
    )


def _make_events_document(name, **keys):
    common_events = make_events(OnClick="OnUse", OnRightClick="OnInspect", OnHover="OnEnter")
    return make_document(
        name,
        make_element("Panel", "Area", Events=common_events | make_events(OnUnhover="OnLeave")),
        make_element("InventorySlot", "Slot", Events=common_events | make_events(OnDoubleClick="OnEquip")),
        make_element("Button", "Close", ButtonText=SPECIAL_CHARACTERS, Events=make_events(OnClick="OnUse")),
        **keys,
    )


def _make_reference_documents():
    public = [make_variable("Max", "float", 10, IsPublic=True), make_variable("title", "string", "row", IsPublic=True)]
    row = [make_element("Text", "title", Width=80, Height=20, Bindings=[make_binding("Text", "title")], Events={})]
    row.append(
        make_element(
            "Slider",
            "level",
            Y=20,
            Width=80,
            Height=16,
            Bindings=[make_binding("Value", "Max", Mode="TwoWay", UpdateTrigger="Manual")],
        )
    )
    linked_props = {"title": {"$bind": {"VariableId": "Heading"}}, "Max": 50}
    size = {"Width": 200, "Height": 40}
    other_output = {"RootFolder": "Code/Other", "Namespace": "other.ui"}
    return [
        make_document("row", *row, variables=public),
        make_document("far_row", *row, variables=public, Output=other_output),
        make_document("old_badge", make_element("Text", "title", Text="old", **size), SchemaVersion=1),
        make_document("2nd 界", make_reference("inner", "row", {"Max": 5}, **size)),
        make_document(
            "lists",
            make_element("Text", "title", X=300, Y=300, Width=50, Height=50, BackgroundColor="#123"),
            make_reference(
                "one", "row", linked_props, Anchor="MiddleCenter", Bindings=[make_binding("Visibility", "On")], **size
            ),
            make_element(
                "VerticalBox",
                "column",
                make_reference("rows", "row", linked_props, "Items", **size),
                Mode="Flex",
                FlexDirection="Column",
                Width=200,
                Height=400,
            ),
            make_reference("far", "far_row", Anchor="BottomRight", **size),
            make_reference("badge", "old_badge", Anchor="TopRight", **size),
            make_reference("deep", "2nd 界", Anchor="BottomLeft", **size),
            variables=[
                make_variable("Heading", "string", "head"),
                make_variable("Items", "List<int>"),
                make_variable("On", "bool", True),
            ],
            root={"Padding": make_edges(11), "BorderColor": "#fff", "BorderWidth": 5},
        ),
    ]


def _make_styles_document():
    state = {
        "BackgroundImage": "ui/icons/gem.png",
        "BorderColor": "Red",
        "BorderWidth": 2,
        "BorderRadius": 0,
        "Opacity": 0.5,
    }
    state |= {"BackgroundColor": "rgba(1, 2, 3, 0.5)", "TextColor": "#abc", "Scale": 1.1}
    states = {f"{name}Style": state for name in ("Hover", "Pressed", "Focused", "Highlighted", "Disabled")}
    states |= {
        "HoverSound": "ui.button.over",
        "PressSound": "sounds/press.sound",
        "Cursor": "NotAllowed",
        "ButtonShape": "Pill",
    }
    font = {
        "FontFamily": "Roboto Mono",
        "FontWeight": "SemiBold",
        "TextAlign": "Right",
        "LineHeight": 1.5,
        "LetterSpacing": 0.5,
    }
    positions = ["Center", "Top", "Bottom", "Left", "Right", "TopLeft", "TopRight", "BottomLeft", "BottomRight"]
    fits = ["Contain", "Cover", "Stretch", "None"]
    return make_document(
        "looks",
        *[
            make_element(name, name, Anchor="MiddleCenter", **states)
            for name in ("Button", "InventorySlot", "ItemIcon")
        ],
        *[
            make_element("Text", mode, TextSizeMode=mode, TextOverflow="Ellipsis", Text="a\nb", **font)
            for mode in ("Auto", "Fixed", "AutoHeightWrap")
        ],
        *[
            make_element(
                "Image",
                position,
                ImagePath="ui\\icons\\gem.png",
                BackgroundPosition=position,
                FitMode=fits[n % 4],
                Tint="#f00",
            )
            for n, position in enumerate(positions)
        ],
        *[
            make_element("Panel", size, BackgroundImage="/ui/icons/gem.png", BackgroundSize=size, BackgroundWidth=8)
            for size in ("Cover", "Stretch", "Custom")
        ],
        *[
            make_element("ProgressBar", direction, ProgressDirection=direction)
            for direction in ("RightToLeft", "BottomToTop", "TopToBottom")
        ],
        make_element(
            "ScrollPanel",
            "scroll",
            Overflow="Scroll",
            Opacity=0.25,
            ZIndex=-2,
            PointerEvents="All",
            FlexWrap="WrapReverse",
            AlignItems="Baseline",
        ),
    )


CASES = {
    "anchors": [_make_anchors_document()],
    "flex": [_make_flex_document()],
    "grids": [_make_grids_document()],
    "looks": [_make_styles_document()],
    "inputs": [_make_inputs_document("inputs"), _make_inputs_document("old_inputs", SchemaVersion=1)],
    "bindings": [_make_bindings_document()],
    "converters": [_make_converters_document()],
    "variables": [_make_variables_document()],
    "events": [_make_events_document("events"), _make_events_document("old_events", SchemaVersion=1)],
    "references": _make_reference_documents(),
}


def _make_doo_document(name, **keys):
    events = {
        "OnClick": {"Mode": "Doo", "DooPropertyName": "Clicked", "DooBody": {"Body": [SPECIAL_CHARACTERS]}},
        "OnHover": {"Mode": "Doo", "DooPropertyName": "Hovered"},
    }
    return make_document(name, make_element("Button", "Go", Events=events), **keys)


DOO_CASE = [_make_doo_document("scripted"), _make_doo_document("old_scripted", SchemaVersion=1)]
"""Separate from `CASES`, because only builds of s&box with visual scripting have the types that it needs."""
