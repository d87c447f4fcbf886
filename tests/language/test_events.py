"""Every UI Toolkit event, and every handler syntax."""

from tests.language.support import make_mounted_scenario, make_mounted_test
from tests.support.unity.declarations import TOOLKIT
from tests.support.unity.scenarios import create_scenario_tests

LOG = 'public string Log = ""; void Append(object text) => Log += text;'
_EVENTS = {
    name: f"{entry.get('namespace', 'UnityEngine.UIElements')}.{name}"
    for name, entry in TOOLKIT["events"].items()
    if "typeParameters" not in entry and "obsolete" not in entry
}

test_every_event = make_mounted_test(
    "\n".join(f'<Box @{name.removesuffix("Event").lower()}="Append($event.GetType().Name)"/>' for name in _EVENTS),
    LOG,
    "\n".join(
        f'ui.Log = ""; Send<{full}>(ui[{index}]); Equal("{name}", ui.Log);'
        for index, (name, full) in enumerate(_EVENTS.items())
    ),
)

HANDLER_SCRIPT = """
public class Helper { public Action Run; }
public Helper Tools;
public Action Callback, Unset;
public Prop<int> Count = new(0);
public Prop<bool> Open = new(false);
public Prop<List<int>> Numbers = new(new List<int>());
protected override void Created() => Tools = new Helper { Run = Callback = Go };
void Go() => Append("go");
bool Answer() { Go(); return true; }
void WithEvent(ClickEvent click) => Append(click.clickCount);
void WithBase(EventBase any) => Append(any.target is Button);
void Optional(string text = "optional") => Append(text);
async void Later() { await System.Threading.Tasks.Task.Yield(); Append("later"); }
async System.Threading.Tasks.Task Save() { await System.Threading.Tasks.Task.Yield(); Append("saved"); }
"""
HANDLERS = {
    "Go": "go",
    "Go()": "go",
    "this.Go": "go",
    "Answer": "go",
    "Callback": "go",
    "Unset": "",
    "Tools.Run": "go",
    "WithEvent": "1",
    "WithBase": "True",
    "Optional": "optional",
    "Later": "later",
    "Save": "saved",
    "Save()": "saved",
    "await Save(); Go()": "savedgo",
    "async () => { await Save(); Go(); }": "savedgo",
    "WithEvent($event)": "1",
    "Append('a'); Append('b');": "ab",
    "Count++; Append(Count.Value)": "1",
    "Count += 5; Append(Count)": "5",
    "Count.Value = 7; Append(Count.Value)": "7",
    "Open = !Open; Append(Open.Value)": "True",
    "if (Open) Go(); else Append('shut')": "shut",
    "var n = 2; Append(n * n)": "4",
    "() => Go()": "go",
    "_ => Go()": "go",
    "e => Append(e.button)": "0",
    "(ClickEvent e) => { Append(e.clickCount); Go(); }": "1go",
}
test_handler = create_scenario_tests(
    {
        text: make_mounted_scenario(
            f'<Button @click="{text}"/>', LOG + HANDLER_SCRIPT, f'Click(ui[0]); Tick(); Equal("{log}", ui.Log);'
        )
        for text, log in HANDLERS.items()
    }
)

test_alternative_spellings = make_mounted_test(
    """<Box v-on:click="Append('a')" @MouseEnter="Append('b')" @mouse-leave="Append('c')"/>""",
    LOG,
    'Click(ui[0]); Hover(ui[0]); Unhover(ui[0]); Equal("abc", ui.Log);',
)
test_a_button_fires_once_for_pointer_and_for_submit = make_mounted_test(
    """<Button @click="Append('x')"/>""",
    LOG,
    """
    Click(ui[0]); Equal("x", ui.Log);
    Submit(ui[0]); Equal("xx", ui.Log);
    ui[0].SetEnabled(false); Click(ui[0]); Submit(ui[0]); Equal("xx", ui.Log);
    """,
)
test_submit_passes_an_event_to_the_handler = make_mounted_test(
    '<Button name="go" @click="Append(((VisualElement)$event.target).name)"/>',
    LOG,
    'Submit(ui[0]); Equal("go", ui.Log);',
)
test_once_counts_pointer_and_submit_together = make_mounted_test(
    """<Button @click.once="Append('x')"/>""", LOG, 'Submit(ui[0]); Click(ui[0]); Submit(ui[0]); Equal("x", ui.Log);'
)
test_a_button_reports_pointer_down_although_it_stops_it = make_mounted_test(
    """<Button @pointerdown="Append('down')" @pointerup="Append('up')" @click="Append('click')"/>""",
    LOG,
    'Click(ui[0]); Equal("downupclick", ui.Log);',
)
test_pointer_input_also_sends_mouse_events = make_mounted_test(
    """<Button @mousedown="Append('down')" @mouseup="Append('up')"/><Box @mousedown="Append('box')"/>""",
    LOG,
    'Click(ui[0]); Click(ui[1]); Equal("downupbox", ui.Log);',
)
test_bubbling_and_stop = make_mounted_test(
    """<Box @click="Append('outer')"><Label @click="Append('a')"/><Label @click.stop="Append('b')"/></Box>""",
    LOG,
    'Click(ui[0][0]); Click(ui[0][1]); Equal("aouterb", ui.Log);',
)
test_stop_needs_no_handler = make_mounted_test(
    """<Box @click="Append('outer')"><Label @click.stop/></Box>""", LOG, 'Click(ui[0][0]); Equal("", ui.Log);'
)
test_self_and_capture = make_mounted_test(
    """<Box @click.self="Append('self')" @click.capture="Append('first')"><Label @click="Append('inner')"/></Box>""",
    LOG,
    'Click(ui[0][0]); Equal("firstinner", ui.Log); ui.Log = ""; Click(ui[0]); Equal("firstself", ui.Log);',
)
test_key_filters = make_mounted_test(
    """<TextField @keydown.enter="Append('enter')" @keydown.esc="Append('esc')" @keyup.ctrl.s="Append('save')"/>""",
    LOG,
    """
    foreach (var key in new[] { KeyCode.S, KeyCode.Return, KeyCode.KeypadEnter, KeyCode.Escape }) Press(ui[0], key);
    Press(ui[0], KeyCode.S, EventModifiers.Control);
    Equal("enterenterescsave", ui.Log);
    """,
)
test_a_right_click = make_mounted_test(
    """<Box @pointerdown.right="Append('menu')"/>""",
    LOG,
    'Click(ui[0]); Click(ui[0], MouseButton.RightMouse); Equal("menu", ui.Log);',
)
test_change_has_the_type_of_its_field = make_mounted_test(
    """
    <Slider @change="Append($event.newValue + 1)"/>
    <TextField @change="e => Append(e.newValue.Length)"/>
    <Foldout @change="Append(!$event.newValue)"/>
    """,
    LOG,
    'Choose(ui.Q<Slider>(), 2f); Type(ui.Q<TextField>(), "abcd"); Click(ui[2]); Equal("34True", ui.Log);',
)
test_a_change_handler_may_take_the_new_value = make_mounted_test(
    '<Slider @change="Set"/>',
    LOG + "void Set(float value) => Append(value);",
    'Choose(ui.Q<Slider>(), 2f); Equal("2", ui.Log);',
)
test_a_field_ignores_the_change_event_of_its_label = make_mounted_test(
    """<TextField :label="Caption" @change="Append('change')"/>""",
    LOG + 'public Prop<string> Caption = new("a");',
    'ui.Caption.Value = "b"; Tick(); Equal("", ui.Log);',
)
test_a_foldout_ignores_the_change_event_of_a_child_toggle = make_mounted_test(
    """<Foldout @change="Append('change')"><Toggle name="inner"/></Foldout>""",
    LOG,
    'Click(ui.Q("inner")); Equal("", ui.Log);',
)
test_change_on_a_container_handles_only_its_fields = make_mounted_test(
    """<Box @change="Append('x')"><Label :text="Caption"/><TextField/><Toggle/><Slider/></Box>""",
    LOG + 'public Prop<string> Caption = new("a");',
    """
    ui.Caption.Value = "b"; Tick(); Equal("", ui.Log);
    Type(ui.Q<TextField>(), "t"); Click(ui.Q<Toggle>()); Choose(ui.Q<Slider>(), 1f); Equal("xxx", ui.Log);
    """,
)
test_focus_and_input = make_mounted_test(
    """<TextField @focus="Append('in')" @input="Append($event.newData)" @blur="Append('out')"/>""",
    LOG,
    'Type(ui.Q<TextField>(), "-"); Commit(ui.Q<TextField>()); Equal("in-out", ui.Log);',
)
test_csharp_events_of_a_control = make_mounted_test(
    """<ListView :items-source="Names" @selection-changed="Append($event.First())"/><Button @clicked="Append('!')"/>""",
    LOG + '\nusing System.Linq;\npublic List<string> Names = new() { "a", "b" };',
    'ui.Q<ListView>().SetSelection(1); Click(ui[1]); Equal("b!", ui.Log);',
)
test_a_handler_tracks_no_dependencies = make_mounted_test(
    '<Button :text="IsVisible" @click="IsVisible = Hidden"/>',
    "public Prop<int> IsVisible = new(0), Hidden = new(1);",
    'Click(ui[0]); Shows("1"); ui.Hidden.Value = 2; Shows("1");',
)
