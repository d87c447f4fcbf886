"""`[CreateProperty]` as Unity's UXML importer and data binding see it."""

from tests.language.support import make_mounted_test, make_source
from tests.sharq.support import assert_reports

test_a_companion_never_hides_a_member_of_the_element = make_mounted_test(
    "",
    """
    [CreateProperty] public string Name = "n", Tooltip = "t";
    [CreateProperty] public bool Visible;
    [CreateProperty] public int TabIndex = 4;
    [CreateProperty] public int @default;
    public int tabIndexValue = 0;
    """,
    """
    var attributes = Uxml.DescribeAttributes(typeof(Demo));
    Equal("nameValue tooltipValue visibleValue tabIndexValueValue defaultValue",
        string.Join(" ", Uxml.DescribeBindableProperties(typeof(Demo))));
    attributes["Name"].SetValue(ui, "Ann");
    Equal(("Ann", "root", ""), (ui.Name.Value, ui.name, ui.tooltip));
    """,
    root='name="root"',
)
test_no_type_makes_the_importer_log_an_error = make_mounted_test(
    "",
    """
    $using UnityEngine;
    [CreateProperty] public Quest Current;
    [CreateProperty] public List<Quest> Quests;
    [CreateProperty] public Dictionary<string, int> Scores;
    [CreateProperty] public Action Callback;
    [CreateProperty] public object Payload;
    [CreateProperty] public decimal Price;
    [CreateProperty] public byte Level;
    [CreateProperty] public List<Sprite> Frames;
    [CreateProperty] public Color Shadowed;
    [CreateProperty] public string XmlText;
    public class Color { }
    """,
    """
    // UI Builder reads each default value and writes it back.
    foreach (var attribute in Uxml.DescribeAttributes(typeof(Demo)).Values)
        attribute.SetValue(ui, attribute.GetValue(ui) ?? "");
    Equal(10, Uxml.DescribeBindableProperties(typeof(Demo)).Count());
    ui.current = new Quest { Title = "a" };
    Equal("a", ui.Current.Value.Title);
    """,
)
test_known_types_keep_their_typed_attribute = make_mounted_test(
    "",
    """
    $using UnityEngine;
    [CreateProperty] public Tone Mood;
    [CreateProperty] public List<int> Levels;
    [CreateProperty] public Sprite Icon;
    [CreateProperty] public FlexDirection Direction;
    public enum Tone { Calm }
    """,
    """
    Sequence(new[] { typeof(Demo.Tone), typeof(List<int>), typeof(Sprite), typeof(FlexDirection) },
        Uxml.DescribeAttributes(typeof(Demo)).Values.Select(attribute => attribute.PropertyType));
    """,
)
test_an_enum_from_another_file_is_set_from_text = make_mounted_test(
    "",
    """
    [CreateProperty] public Team Side;
    [CreateProperty] public List<Team> Allies;
    [CreateProperty] public Quest Current;
    """,
    """
    var attributes = Uxml.DescribeAttributes(typeof(Demo));
    attributes["Side"].SetValue(ui, "DarkBlue");
    attributes["Allies"].SetValue(ui, "dark-blue, Red");
    Equal((Team.DarkBlue, "DarkBlue,Red"), (ui.Side.Value, attributes["Allies"].GetValue(ui)));
    attributes["Side"].SetValue(ui, "Green");
    Contains("'Side' of Demo to 'Green'", Logs.Take().Single());
    attributes["Current"].SetValue(ui, "a");
    Contains("add [UxmlAttribute]", Logs.Take().Single());
    """,
    support="public enum Team { Red, DarkBlue }",
)
test_an_explicit_uxml_attribute_moves_to_the_companion = make_mounted_test(
    "",
    """
    [CreateProperty, UxmlAttribute] public Skin Look;
    [UxmlAttribute("max-hp")]
    [System.NonSerialized, CreateProperty] public Prop<int> MaxHealth = new(1);
    """,
    """
    var attributes = Uxml.DescribeAttributes(typeof(Demo));
    Equal((typeof(Skin), typeof(int)), (attributes["Look"].PropertyType, attributes["max-hp"].PropertyType));
    False(typeof(Demo).GetFields().Any(field => field.IsDefined(typeof(UxmlAttributeAttribute), false)));
    True(typeof(Demo).GetField("MaxHealth").IsNotSerialized);
    """,
    support="public class Skin : ScriptableObject { }",
)
test_every_change_is_reported_to_the_binding_system = make_mounted_test(
    '<Button @click="Rounds++"/>',
    "[CreateProperty] public int Rounds; [CreateProperty] public List<int> Levels = new();",
    """
    Click(ui.Q<Button>());
    ui.rounds = 5;
    ui.rounds = 5;
    ui.Levels.Mutate(levels => levels.Add(1));
    Equal("rounds rounds levels", Uxml.TakeNotifiedProperties(ui));
    ui.RemoveFromHierarchy();
    Mount(ui).Rounds.Value++;
    Equal("rounds", Uxml.TakeNotifiedProperties(ui));
    var derived = Mount<Derived>();
    (derived.Rounds.Value, derived.Name.Value) = (1, "a");
    Equal("rounds nameValue", Uxml.TakeNotifiedProperties(derived));
    """,
    components={"Derived": make_source("", "$extends Demo;\n[CreateProperty] public string Name;")},
)


def test_a_uxml_attribute_that_stays_on_a_prop_is_reported():
    assert_reports(make_source("", "[UxmlAttribute] public Prop<int> «Level» = new(1);"), "SHQ2007")
