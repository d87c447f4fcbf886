"""When elements are created and mounted, and which input reaches them."""

from tests.language.support import make_mounted_scenario, make_source
from tests.support.unity.scenarios import Scenario, create_compiled_and_live_tests

OPEN = "public Prop<bool> Open = new(true);"
CLOSED = "public Prop<bool> Open = new(false);"
COUNTED = {"Child": make_source("<Label/>", "public static int Count; protected override void Created() => Count++;")}
LOG = 'public string Log = "";'
HOOKS = {
    "Child": make_source(
        "",
        """
        public static string Log = "";
        public Prop<int> Level = new(0);
        protected override void Mounted() { Log += "+"; Watch(Level, (_, now) => Log += now); }
        protected override void Unmounted() => Log += "-";
        """,
    )
}
MENU_BUTTON = {"MenuButton": "<template><Button><slot/></Button></template>"}

CONDITIONS = {
    "a_false_branch_is_built_once_when_it_is_first_shown": make_mounted_scenario(
        '<Box v-if="Open"><Child/></Box>',
        CLOSED,
        """
        Equal(0, Child.Count);
        foreach (var isOpen in new[] { true, false, true }) { ui.Open.Value = isOpen; Tick(); }
        Equal(1, Child.Count);
        """,
        components=COUNTED,
    ),
    "a_ref_builds_only_the_branches_that_contain_it": make_mounted_scenario(
        '<Box v-if="Open"><Child v-if="Open"/><Label v-if="Open" ref="Title"/></Box><Label v-else text="no"/>',
        CLOSED + "public bool HasTitle => Title != null;",
        'True(ui.HasTitle); Equal(0, Child.Count); Shows("no");',
        components=COUNTED,
    ),
    "a_key_recreates_an_element_at_its_position": make_mounted_scenario(
        '<Label text="a"/><TextField ref="Input" :key="Id"/><Label text="b"/>',
        "public Prop<string> Id = new(null); public TextField Current => Input;",
        """
        var first = ui[1]; ui.Id.ForceNotify(); Tick(); Same(first, ui[1]);
        ui.Id.Value = "x"; Tick();
        True(first != ui[1]); Null(first.panel); Same(ui.Current, ui[1]); Equal(3, ui.childCount);
        """,
    ),
    "a_key_that_changes_while_hidden_recreates_the_branch": make_mounted_scenario(
        '<Label v-if="Open" :key="Id" transition="fade" :text="Id"/><Label v-else :key="Id" text="no"/>',
        OPEN + "public Prop<int> Id = new(1);",
        """
        var first = ui[0]; ui.Open.Value = false; Advance(300); ui.Open.Value = true; Advance(300); Same(first, ui[0]);
        ui.Open.Value = false; Tick(); ui.Id.Value = 2; ui.Open.Value = true; Advance(300);
        Shows("2"); True(first != ui[0]);
        """,
    ),
    "a_key_on_the_root_is_reported": make_mounted_scenario("", OPEN, "", root=':key="Open"', warnings=["SHQ1218"]),
    "refs_of_nested_loops_follow_the_rows": make_mounted_scenario(
        '<Box v-for="row in Rows" :key="row[0]"><Label v-for="c in row" :key="c" ref="Cells" :text="c"/></Box>',
        """
        public Prop<string[]> Rows = new(new[] { "ab", "cd" });
        public string Order => string.Concat(Cells.ConvertAll(cell => cell.text));
        """,
        """
        ui.Rows.Value = new[] { "cxd", "e", "ab" }; Tick(); Equal("cxdeab", ui.Order);
        ui.Rows.Value = new[] { "ab", "cdx" }; Tick(); Equal("abcdx", ui.Order);
        """,
    ),
}

MOUNT_HOOKS = {
    "mounted_and_unmounted_alternate": make_mounted_scenario(
        '<Child v-if="Open"/>',
        OPEN,
        """
        var child = ui.Q<Child>();
        ui.Open.Value = false; Tick(); ui.Open.Value = true; Tick(); child.Level.Value = 7;
        Equal("+-+7", Child.Log);
        """,
        components=HOOKS,
    ),
    "a_detach_before_the_first_tick_calls_neither_hook": make_mounted_scenario(
        "",
        "",
        """
        var child = new Child(); ui.Add(child); child.RemoveFromHierarchy(); Tick(); Equal("", Child.Log);
        ui.Add(child); Root.Add(child); Tick(); Equal("+", Child.Log);
        """,
        components=HOOKS,
    ),
    "mounted_alone_runs_once": make_mounted_scenario(
        "",
        "public int Count; protected override void Mounted() => Count++;",
        "ui.RemoveFromHierarchy(); Mount(ui); Equal(1, ui.Count);",
    ),
}

ROOTS = {
    "a_main_element_is_the_component": Scenario(
        "<template><ScrollView $MainElement><Label/></ScrollView></template>",
        """Equal("Demo(Label'')", Shape(Mount<Demo>()));""",
    ),
    "a_root_field_is_created_and_gets_the_focus": Scenario(
        '<template><TextField class="name"/></template>',
        "var ui = Mount<Demo>(); ui.Focus(); Same(ui.Q<TextField>(), ui.focusController.focusedElement);",
    ),
    "a_root_button_shows_text_or_elements": make_mounted_scenario(
        '<MenuButton>{{ Open }}</MenuButton><MenuButton><Label text="a"/></MenuButton>',
        OPEN,
        """
        ui.Open.Value = false; Tick();
        Equal("Demo(MenuButton(Button'False') MenuButton(Button''(VisualElement(Label'a'))))", Shape(ui));
        """,
        components=MENU_BUTTON,
    ),
}

INPUT = {
    "a_submit_reaches_handlers_in_the_order_of_a_click": make_mounted_scenario(
        """
        <Card @click="Log += 'c'" @click.capture="Log += 't'" @click.self="Log += '!'">
            <MenuButton @click="Log += 'm'"/><Button name="b" @click="Log += 'b'"/>
            <Button name="s" @click.stop="Log += 's'"/><Button name="d" disabled/><TextField/>
        </Card>
        """,
        LOG,
        """
        foreach (var send in new Action<VisualElement>[] { element => Click(element), Submit })
        {
            ui.Log = ""; send(ui.Q<Button>()); send(ui.Q("b")); send(ui.Q("s")); Equal("tmctbcts", ui.Log);
        }
        ui.Log = ""; Submit(ui.Q("d")); Submit(ui.Q<TextField>()); Equal("", ui.Log);
        """,
        components=MENU_BUTTON,
    ),
    "a_leaving_element_takes_no_input_until_it_enters_again": make_mounted_scenario(
        """
        <Box v-if="Open" transition="fade" @pointer-down.capture="Count++">
            <Toggle v-model="Flag"/><Button @clicked="Count++"/><TextField v-model.lazy="Name" @blur="Count++"/>
        </Box>
        """,
        OPEN + 'public int Count; public Prop<bool> Flag = new(false); public Prop<string> Name = new("");',
        """
        Tick(); var (toggle, button) = (ui.Q<Toggle>(), ui.Q<Button>()); Type(ui.Q<TextField>(), "a");
        ui.Open.Value = false; Tick();
        Click(toggle); Submit(toggle); Click(button); Submit(button);
        Equal((0, false, ""), (ui.Count, ui.Flag.Value, ui.Name.Value)); Null(ui.focusController.focusedElement);
        Equal((PickingMode.Ignore, false, true), (button.pickingMode, button.focusable, button.enabledInHierarchy));
        ui.Open.Value = true; Tick(); Submit(button);
        Equal((1, PickingMode.Position, true), (ui.Count, button.pickingMode, button.focusable));
        """,
    ),
}

JOBS = """
public static class Jobs
{
    public static async System.Threading.Tasks.Task<int> Fail(Exception error)
    {
        await System.Threading.Tasks.Task.Yield();
        throw error;
    }
    public static System.Threading.Tasks.ValueTask FailValue() => new(Fail(new Exception("value")));
    public static System.Threading.Tasks.ValueTask<int> FailResult() => new(Fail(new Exception("result")));
    public static readonly AwaitableCompletionSource Source = new();
    public static Awaitable Wait() => Source.Awaitable;
    public static System.Collections.IEnumerator Fade() { yield return null; }
}
"""
ASYNC_HANDLERS = {
    "the_exception_of_each_kind_of_task_is_logged": make_mounted_scenario(
        """
        <Button @click="Jobs.FailValue"/><Button @click="if (Open) Jobs.FailResult(); Jobs.Wait()"/>
        <Button @click="() => Jobs.Fail(new Exception('lambda'))"/><Meter @touch="Job?.Invoke()"/>
        <Button @clicked="Jobs.Fail(new OperationCanceledException())"/>
        """,
        OPEN + 'Func<System.Threading.Tasks.Task> Job = () => Jobs.Fail(new Exception("delegate"));',
        """
        ui.Query<Button>().ForEach(button => Click(button)); Jobs.Source.SetException(new Exception("awaitable"));
        Advance(100);
        var logs = Logs.Take(); Equal(5, logs.Count);
        foreach (var text in new[] { "value", "result", "lambda", "delegate", "awaitable" })
            Contains($"Exception: {text}", string.Concat(logs));
        """,
        support=JOBS,
    ),
    "the_exception_of_an_awaiting_handler_is_logged": make_mounted_scenario(
        """
        <Button @click="await Jobs.Fail(new Exception('first')); Open = false"/>
        <Button @click="async () => { await System.Threading.Tasks.Task.Yield(); await Jobs.FailValue(); }"/>
        """,
        OPEN,
        "Click(ui[0]); Click(ui[1]); Advance(100); Equal(2, Logs.Take().Count); True(ui.Open.Value);",
        support=JOBS,
    ),
    "an_iterator_of_another_class_is_an_error": make_mounted_scenario(
        '<Button @click="Jobs.Fade()"/>', "", "", support=JOBS, csharp_errors=[("Demo.sharq", 1, "CS0619")]
    ),
}

MODELS = {
    "a_field_shows_what_the_model_accepted": make_mounted_scenario(
        '<Toggle v-model="Locked"/><SliderInt v-model="Even"/><Editor v-model="Code"/>',
        """
        bool Locked { get => false; set { } }
        int _even; int Even { get => _even; set => _even = value / 2 * 2; }
        string Code { get => "abc"; set { } }
        """,
        """
        Click(ui.Q<Toggle>()); Choose(ui.Q<SliderInt>(), 5); Type(ui.Q<TextField>(), "x"); Tick();
        Equal((false, 4, "abc"), (ui.Q<Toggle>().value, ui.Q<SliderInt>().value, ui.Q<TextField>().value));
        """,
        components={"Editor": make_source('<TextField v-model="Value"/>', 'public Prop<string> Value = new("");')},
    ),
    "unfinished_input_is_kept_until_the_loss_of_focus": make_mounted_scenario(
        '<TextField v-model="Size"/>',
        "public Prop<float> Size = new(2);",
        """
        var field = ui.Q<TextField>();
        foreach (var text in new[] { "-", "1." }) { Type(field, text); Advance(50); Equal(text, field.value); }
        Commit(field); Tick(); Equal("1", field.value);
        Type(field, "-"); ui.Size.Value = 3; Tick(); Equal("3", field.value);
        """,
    ),
    "a_dropdown_binds_an_index_unless_its_choices_are_integers": make_mounted_scenario(
        """
        <DropdownField v-model="Picked" :choices="Names"/><DropdownField v-model="Rate" choices="30,60"/>
        <DropdownField v-model:index="Slot2" choices="30,60"/><DropdownField v-model.number="Rate" choices="60,Off"/>
        """,
        """
        public Prop<int?> Picked = new(1); public Prop<int> Rate = new(60), Slot2 = new(0);
        public Prop<string[]> Names = new(new string[0]);
        """,
        """
        var fields = ui.Query<DropdownField>().ToList();
        ui.Names.Value = new[] { "a", "b" }; Tick();
        Equal("b,60,30,60", string.Join(",", fields.Select(field => field.value)));
        Choose(fields[0], "a"); Choose(fields[1], "30"); Choose(fields[2], "60");
        Equal((0, 30, 1), (ui.Picked.Value, ui.Rate.Value, ui.Slot2.Value));
        ui.Picked.Value = null; Tick(); Equal(-1, fields[0].index);
        """,
    ),
}

test_lifecycle = create_compiled_and_live_tests(CONDITIONS | MOUNT_HOOKS | ROOTS | INPUT | ASYNC_HANDLERS | MODELS)
