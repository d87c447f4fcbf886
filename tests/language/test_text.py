"""Text content, interpolation, expressions and pipes."""

from tests.language.support import make_mounted_scenario, make_mounted_test
from tests.support.unity.scenarios import create_scenario_tests

SCRIPT = """
public enum Mood { Calm, Angry }
public Prop<int> Ammo = new(3);
public Prop<float> Speed = new(2.125f);
public Prop<string> Nick = new("Ann"), Nothing = new(null);
public Prop<bool> Ready = new(true);
public Prop<Mood> State = new(Mood.Angry);
public Prop<List<string>> Tags = new(new List<string> { "x", "y" });
public Prop<Quest> Current = new(null);
public Dictionary<string, int> Stock = new() { ["gem"] = 7 };
string Secret => "private";
string Twice(int number) => $"{number * 2}";
"""

TEXTS = {
    "<Label>  padded\n   over lines </Label>": "padded over lines",
    "<Label>{{ Ammo }}</Label>": "3",
    "<Label>{{Ammo}}/{{ Ammo.Value + 1 }} left</Label>": "3/4 left",
    "<Button>Buy {{ Nick | upper }}</Button>": "Buy ANN",
    "<TextElement>{{ State }}</TextElement>": "Angry",
    "<Label>{{ Ammo < 5 && Ready ? 'low' : 'fine' }}</Label>": "low",
    "<Label>{ {{ Ammo }} } {0}</Label>": "{ 3 } {0}",
    '<Label>say "hi" \\ {{ Nick }}</Label>': 'say "hi" \\ Ann',
    "<Label>&lt;b&gt;&#65;&#x42;&quot;&apos;&nbsp;&copy;</Label>": "<b>AB\"'\u00a0©",
    "<Label>Tom & Jerry</Label>": "Tom & Jerry",
    "<Label>剣 🗡 é</Label>": "剣 🗡 é",
    "<Label>a<!-- note -->b</Label>": "ab",
    "<Box>loose text</Box>": "loose text",
    "<Box>one <Button>two</Button> {{ Ammo }}</Box>": "one|two|3",
    '<Label text="<b>bold</b> & more"/>': "<b>bold</b> & more",
    '<Label text="C:\\new\\table"/>': "C:\\new\\table",
    '<Label text="first" text="last"/>': "last",
    "<Label text='a \"b\"'/>": 'a "b"',
    '<Label v-bind:text="Nick"/>': "Ann",
    '<Label :text="Nothing"/>': "",
    '<Label :text="null"/>': "",
    '<Label :text="Speed"/>': "2.125",
    '<Label :text="Ready"/>': "True",
    '<Label :text="Secret"/>': "private",
    '<Label :text="this.Nick.Value"/>': "Ann",
    "<Label :text=\"'a'\"/>": "a",
    "<Label :text=\"'it\\'s\\t' + Nick\"/>": "it's\tAnn",
    "<Label :text='\"x\" + Ammo'/>": "x3",
    "<Label :text=\"Ammo + ' left'\"/>": "3 left",
    "<Label :text=\"$'{Ammo} of {Nick.Value}'\"/>": "3 of Ann",
    '<Label :text="`${Ammo} left`"/>': "3 left",
    "<Label :text=\"Nothing ?? 'none'\"/>": "none",
    "<Label :text=\"Current?.Title ?? 'none'\"/>": "none",
    "<Label :text=\"Current == null ? 'none' : 'some'\"/>": "none",
    "<Label :text=\"Ready ? Nick : 'nobody'\"/>": "Ann",
    "<Label :text=\"State == Mood.Angry ? '!' : ''\"/>": "!",
    "<Label :text=\"State.Value switch { Mood.Calm => 'c', _ => 'a' }\"/>": "a",
    '<Label :text="Tags.Value.Count"/>': "2",
    '<Label :text="Tags.Count"/>': "2",
    '<Label :text="Tags[1]"/>': "y",
    "<Label :text=\"string.Join('+', Tags)\"/>": "x+y",
    "<Label :text=\"Stock['gem']\"/>": "7",
    '<Label :text="Twice(Ammo)"/>': "6",
    '<Label :text="Math.Max(Ammo, 1)"/>': "3",
    '<Label :text="Ammo.ToString()"/>': "3",
    "<Label :text=\"Speed.ToString('0.0')\"/>": "2.1",
    '<Label :text="Nick.ToUpper()"/>': "ANN",
    '<Label :text="(Ammo | 4)"/>': "7",
    "<Label :text=\"'a|b'\"/>": "a|b",
    "<Label :text=\"Ammo | format('{0}/{1}', 9)\"/>": "3/9",
    "<Label :text=\"Ammo | format('{0}/{1}', Nick)\"/>": "3/Ann",
    "<Label :text=\"Nick | format('<{0}>')\"/>": "<Ann>",
    "<Label :text=\"Nick | format('{0}{1}', 'a')\"/>": "Anna",
    "<Label :text=\"Speed | format('{0:0.0}')\"/>": "2.1",
    '<Label :text="Ammo | format"/>': "3",
    '<Label :text="Nick | UPPER | Lower"/>': "ann",
    '<Label :text="Nothing | upper"/>': "",
    '<Label :text="Speed | round"/>': "2",
    '<Label :text="Speed | round(2)"/>': "2.12",
    '<Label :text="2.5 | round(3)"/>': "2.5",
    '<Label :text="Nick | truncate(2)"/>': "An…",
    '<Label :text="Nick | truncate(3)"/>': "Ann",
    '<Label :text="Nick | truncate(0)"/>': "Ann",
    "<Label :text=\"Nick.Value.PadRight(41) | truncate | format('{0}!')\"/>": "Ann" + " " * 37 + "…!",
}


def _to_verbatim_literal(text):
    return '@"' + text.replace('"', '""') + '"'


test_text = create_scenario_tests(
    {
        markup: make_mounted_scenario(markup, SCRIPT, f"Shows({_to_verbatim_literal(text)});")
        for markup, text in TEXTS.items()
    }
)

test_interpolation_tracks_each_prop = make_mounted_test(
    "<Label>{{ Nick | upper }}: {{ Ammo }}</Label>",
    SCRIPT,
    'ui.Ammo.Value = 0; Shows("ANN: 0"); ui.Nick.Value = "Bo"; Shows("BO: 0");',
)
test_numbers_ignore_the_culture = make_mounted_test(
    "<Label>{{ Speed }} {{ Speed | round(1) }}</Label>",
    SCRIPT,
    """
    System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
    ui.Speed.Value = 1.5f; Shows("1.5 1.5");
    """,
)
test_a_computed_value = make_mounted_test(
    '<Label :text="Total"/><Label v-if="Total > 4" text="big"/>',
    """
    public Prop<int> Count = new(1);
    Computed<int> Total;
    protected override void Created() => Total = C(() => Count.Value * 2);
    """,
    'Shows("2"); ui.Count.Value = 3; Shows("6|big");',
)
test_a_prop_inside_an_item = make_mounted_test(
    '<Label :text="Hero.Hp"/><Label v-if="Hero.Hp > 5" text="alive"/>',
    "public class Unit { public Prop<int> Hp = new(9); } public Unit Hero = new();",
    'Shows("9|alive"); ui.Hero.Hp.Value = 0; Shows("0");',
)
test_a_plain_field_is_polled = make_mounted_test(
    "<Label>{{ Plain }}{{ Live }}</Label>",
    "public int Plain = 1; public Prop<int> Live = new(1);",
    'ui.Plain = 2; Shows("21"); ui.Live.Value = 2; Shows("22");',
)
test_changes_are_batched_into_one_run_per_frame = make_mounted_test(
    '<Label :text="Read()"/>',
    "public int Runs; public Prop<int> N = new(0); int Read() { Runs++; return N.Value; }",
    'ui.Runs = 0; ui.N.Value = 1; ui.N.Value = 2; Equal("0", Texts(ui)); Shows("2"); Equal(1, ui.Runs);',
)
test_text_of_a_control_that_is_not_a_text_element = make_mounted_test(
    '<Toggle>Music {{ Ammo }}</Toggle><Foldout :text="Nick"/><HelpBox :text="Ammo"/>',
    SCRIPT,
    'Equal(("Music 3", "Ann", "3"), (ui.Q<Toggle>().text, ui.Q<Foldout>().text, ui.Q<HelpBox>().text));',
)
