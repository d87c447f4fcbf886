"""The documents that the C# scenarios in tests/sbox/scenarios use."""

from tests.support.sui.cases import SPECIAL_CHARACTERS
from tests.support.sui.documents import (
    CHAIN,
    make_binding,
    make_document,
    make_element,
    make_events,
    make_reference,
    make_step,
    make_variable,
    make_variable_argument,
)

OUTPUT = {"RootFolder": "Code/Scenarios", "Namespace": "Scenarios"}


def make_bound_text(element_id, variable_id, *steps, **keys):
    return make_element("Text", element_id, Bindings=[make_binding("Text", variable_id, *steps, **keys)])


def make_two_way_input(element_type, element_id, variable_id, trigger="OnChange", mode="TwoWay", **keys):
    name = "Checked" if element_type == "Toggle" else "Value"
    binding = make_binding(name, variable_id, Mode=mode, UpdateTrigger=trigger)
    return make_element(element_type, element_id, Bindings=[binding], **keys)


def _make_status_document(name, **keys):
    counters = [f"N{number}" for number in range(10)]
    return make_document(
        name,
        make_bound_text("ammo", "Ammo"),
        make_bound_text("title", "Title"),
        make_bound_text("first", "Ammo", Mode="OneTime"),
        make_bound_text("health", "Health", make_step("Compose", "HP ", CHAIN, "/", make_variable_argument("Most"))),
        make_bound_text("items", "Items", make_step("Last", CHAIN, "none")),
        make_bound_text("nick", "Nick", FallbackValue="nobody"),
        *[make_bound_text(counter.lower(), counter) for counter in counters],
        make_element("Text", "fixed", Text=SPECIAL_CHARACTERS, ExposeAsVariable=True, Name="Fixed"),
        make_element("ProgressBar", "bar", Bindings=[make_binding("Value", "Health"), make_binding("Max", "Most")]),
        make_element(
            "Panel",
            "alert",
            Visibility="Hidden",
            Bindings=[make_binding("Visibility", "Alarm"), make_binding("BackgroundColor", "Paint")],
        ),
        make_element("Image", "face", Name="Face", ExposeAsVariable=True, Bindings=[make_binding("Width", "Health")]),
        make_element("Panel", "gated", Bindings=[make_binding("Enabled", "Alarm")]),
        make_element(
            "Button",
            "fire",
            Name="Fire",
            ButtonText="Fire",
            ExposeAsVariable=True,
            Events=make_events(OnClick="OnFire"),
        ),
        make_element("Button", "again", Events=make_events(OnClick="OnFire", OnHover="OnEnter", OnUnhover="OnLeave")),
        make_element(
            "InventorySlot", "slot", Events=make_events(OnClick="OnUse", OnRightClick="OnDrop", OnDoubleClick="OnEquip")
        ),
        variables=[
            make_variable("Ammo", "int", 30),
            make_variable("Title", "string", "Ready"),
            make_variable("Nick", "string"),
            make_variable("Health", "float", 12.5),
            make_variable("Most", "float", 50),
            make_variable("Items", "List<string>"),
            make_variable("Alarm", "bool"),
            make_variable("Paint", "Color", "#ff000080"),
            *[make_variable(counter, "int") for counter in counters],
        ],
        Output=OUTPUT,
        **keys,
    )


def _make_form_document():
    return make_document(
        "form",
        make_two_way_input("TextEntry", "live", "Live", TooltipText="Entry"),
        make_bound_text("echo", "Live"),
        make_two_way_input("TextEntry", "blur", "Blurred", "OnLostFocus"),
        make_two_way_input("TextEntry", "submit", "Submitted", "OnSubmit"),
        make_two_way_input("TextEntry", "manual", "Applied", "Manual", Name="Motto", ExposeAsVariable=True),
        make_two_way_input("TextEntry", "one_way", "ReadOnlyText", mode="OneWay"),
        make_element("TextEntry", "free", PreviewValue="start", PlaceholderText=SPECIAL_CHARACTERS, MaxLength=4),
        make_two_way_input("Toggle", "toggle", "Music", ToggleLabelText=SPECIAL_CHARACTERS),
        make_element("Toggle", "unbound", ToggleChecked=True),
        make_two_way_input("DropDown", "quality", "Quality", DropDownOptions=["Low", "Medium", "High"]),
        make_two_way_input("Toggle", "mirror_toggle", "Music", mode="OneWay"),
        make_two_way_input(
            "DropDown", "mirror_menu", "Quality", mode="OneWay", DropDownOptions=["Low", "Medium", "High"]
        ),
        make_element(
            "Button", "save", ButtonText="Save", TooltipText=SPECIAL_CHARACTERS, Events=make_events(OnClick="OnSave")
        ),
        make_element("Panel", "area", Events=make_events(OnClick="OnSave")),
        make_two_way_input("Slider", "volume", "Volume", SliderStep=5, SliderShowValue=True),
        make_two_way_input("Slider", "released", "Released", "OnRelease"),
        make_two_way_input("Slider", "committed", "Committed", "Manual", Name="Gamma"),
        variables=[
            *[
                make_variable(name, "string", "a")
                for name in ("Live", "Blurred", "Submitted", "Applied", "ReadOnlyText")
            ],
            make_variable("Music", "bool"),
            make_variable("Quality", "int", 1),
            make_variable("Volume", "float", 10),
            make_variable("Released", "int", 10),
            make_variable("Committed", "float", 10),
        ],
        Output=OUTPUT,
    )


def _make_list_documents():
    public = [make_variable("Nick", "string", "?", IsPublic=True), make_variable("Max", "int", 10, IsPublic=True)]
    member = make_document(
        "member",
        make_bound_text("nick", "Nick"),
        make_bound_text("max", "Max"),
        make_element("Button", "kick", Events=make_events(OnClick="OnKick")),
        make_two_way_input("TextEntry", "note", "Note", "OnSubmit"),
        make_two_way_input("TextEntry", "rename", "Nick", "Manual"),
        variables=[*public, make_variable("Note", "string")],
        Output=OUTPUT,
    )
    squad = make_document(
        "squad",
        make_reference("Leader", "member", {"Max": 50, "Nick": {"$bind": {"VariableId": "Captain"}}}),
        make_element("VerticalBox", "list", make_reference("Members", "member", for_each="Roster")),
        variables=[make_variable("Captain", "string", "Cap"), make_variable("Roster", "List<string>")],
        Output=OUTPUT,
    )
    return [member, squad, make_document("army", make_reference("First", "squad"), Output=OUTPUT)]


def _make_gauge_document():
    grid_bindings = [make_binding(name, "Amount") for name in ("Columns", "Rows", "Gap")]
    grid_bindings += [make_binding(name, "Size") for name in ("CellWidth", "CellHeight")]
    slot = make_element(
        "InventorySlot", "slot", Bindings=[make_binding("Count", "Amount"), make_binding("SlotIndex", "Amount")]
    )
    return make_document(
        "gauge",
        make_bound_text("player", "Words"),
        make_bound_text("rank", "Amount", make_step("Compose", "#", CHAIN)),
        make_element("Button", "button", Bindings=[make_binding("ButtonText", "Words")]),
        make_element("TextEntry", "hint", Bindings=[make_binding("Placeholder", "Words")]),
        make_element("Text", "translated", CustomClasses=["sui-translate"], Bindings=[make_binding("Text", "Words")]),
        make_element("Text", "token", Text="#menu.play"),
        make_element("DropDown", "maps"),
        make_element("ProgressBar", "bar", ProgressPreviewValue=25, Bindings=[make_binding("Direction", "Words")]),
        make_element("Image", "picture", ImagePath="ui/icons/gem.png", Bindings=[make_binding("FitMode", "Words")]),
        make_element("Grid", "grid", slot, Width=999, Bindings=grid_bindings),
        make_element("Hotbar", "hotbar", Bindings=[make_binding("Columns", "Amount")]),
        variables=[
            make_variable("Words", "string"),
            make_variable("Amount", "int", 3),
            make_variable("Size", "float", 20),
        ],
        Output=OUTPUT,
    )


def _make_typed_document():
    edited = {"Events": make_events(OnChange="OnEdited")}
    servers = [make_binding("Options", "Servers"), make_binding("Value", "Server", Mode="TwoWay")]
    types = {"Line": "string", "Level": "Enum:Scenarios.Detail", "Servers": "List<string>", "Server": "int"}
    return make_document(
        "typed",
        make_two_way_input("TextEntry", "port", "Port", Name="PortEntry", ExposeAsVariable=True, **edited),
        make_two_way_input("TextEntry", "speed", "Speed"),
        make_two_way_input("TextEntry", "chat", "Line", "OnLostFocus", Events=make_events(OnSubmit="OnSend")),
        make_two_way_input("DropDown", "detail", "Level", DropDownOptions=["Fast", "Normal", "Fine"]),
        make_two_way_input("DropDown", "detail_names", "Level"),
        make_element("DropDown", "servers", Bindings=servers, **edited),
        make_two_way_input("Toggle", "mute", "Muted", **edited),
        make_two_way_input("Slider", "gain", "Gain", **edited),
        make_element(
            "Text", "title", Bindings=[make_binding("FontWeight", "Weight"), make_binding("Width", "WidthText")]
        ),
        variables=[
            *[make_variable(*pair) for pair in (types | {"Muted": "bool", "Gain": "double"}).items()],
            make_variable("Port", "int", 27015),
            make_variable("Speed", "float", 0.5),
            make_variable("Weight", "int", 700),
            make_variable("WidthText", "string", "12.5"),
        ],
        Output=OUTPUT,
    )


def make_badge(name, output=OUTPUT):
    caption = make_variable("Caption", "string", "badge", IsPublic=True)
    return make_document(name, make_bound_text("caption", "Caption"), variables=[caption], Output=output)


MOUNTED_DOCUMENTS = [
    make_badge("badge"),
    make_document(
        "badge_list",
        make_reference("First", "badge"),
        make_reference("Rows", "badge", for_each="Names"),
        variables=[make_variable("Names", "List<string>")],
        Output=OUTPUT,
    ),
]
DOCUMENTS = [
    _make_status_document("status"),
    _make_status_document("old_status", SchemaVersion=1),
    _make_form_document(),
    *_make_list_documents(),
    _make_gauge_document(),
    _make_typed_document(),
]
DOCUMENTS += MOUNTED_DOCUMENTS
