"""UXML and USS as written by older Unity versions, on Windows and in real projects."""

import ntpath
import re
from pathlib import Path

import pytest

from bridge.cli import main
from tests.support.unity.scenarios import Scenario, run_scenarios
from tests.uxml.support import convert_files, make_uxml, run_command, write_project

LEGACY_VALUES = {
    'TextField text="Ranger" value="ignored"': '"Ranger"',
    'Vector2Field x="1" y="2"': "new Vector2(1, 2)",
    'Vector3Field y="2.5" value="7,8,9"': "new Vector3(0, 2.5f, 0)",
    'Vector4Field w="4" x="1"': "new Vector4(1, 0, 0, 4)",
    'Vector2IntField y="-2"': "new Vector2Int(0, -2)",
    'Vector3IntField x="1" y="2" z="3"': "new Vector3Int(1, 2, 3)",
    'RectField x="1" y="2" w="3" h="4"': "new Rect(1, 2, 3, 4)",
    'RectIntField h="4"': "new RectInt(0, 0, 0, 4)",
    'BoundsField cx="1" ez="6"': "new Bounds(new Vector3(1, 0, 0), new Vector3(0, 0, 6))",
    'BoundsIntField py="2" sx="4"': "new BoundsInt(new Vector3Int(0, 2, 0), new Vector3Int(4, 0, 0))",
    'MinMaxSlider min-value="50" max-value="60" low-limit="0" high-limit="100"': "new Vector2(50, 60)",
}
CHILD = make_uxml('<ui:Label name="t" class="t" text="x" style="color: blue;" />')


def create_instance_markup(name, attributes='name="row"'):
    return f'<ui:Template name="{name}" src="{name}.uxml" /><ui:Instance template="{name}" {attributes} />'


def test_legacy_attributes_convert_to_the_value_that_unity_reads(tmp_path):
    result = convert_files(tmp_path, make_uxml("".join(f"<ui:{tag} />" for tag in LEGACY_VALUES)))
    assert result.messages == ""
    steps = "var ui = Mount<Demo>();" + "".join(
        f"Equal({expected}, (({tag.split()[0]})ui[{index}]).value);"
        for index, (tag, expected) in enumerate(LEGACY_VALUES.items())
    )
    assert run_scenarios([Scenario(result.components["Demo"], steps)], tmp_path / "run")[0].failure is None


def test_an_invalid_legacy_value_is_reported_at_its_position(tmp_path):
    result = convert_files(tmp_path, make_uxml('<ui:Vector2Field label="a" y="tall" />'))
    assert result.messages.startswith('Assets/UI/Main.uxml(2,28): warning UIB5101: y="tall"')
    assert "Invalid value '0,tall' for 'value'" in result.messages


def test_an_attribute_that_the_unity_version_lacks_is_omitted(tmp_path):
    write_project(tmp_path, {"../../ProjectSettings/ProjectVersion.txt": "m_EditorVersion: 6000.0.30f1"})
    result = convert_files(tmp_path, make_uxml('<ui:Vector2Field is-delayed="true" />'))
    assert (result.codes, result.body, main(["build", str(tmp_path)])) == (["UIB5101"], "<Vector2Field />", 0)


def test_the_warning_for_an_omitted_attribute_names_the_uxml_element(tmp_path):
    text = make_uxml('<uie:PropertyField label="Speed" />' + create_instance_markup("Child", 'binding-path="engine"'))
    messages = convert_files(tmp_path, text, {"Child.uxml": CHILD}).messages
    assert re.findall(r"that replaces <(\w+)> has no such attribute", messages) == ["PropertyField", "Instance"]
    assert "Unity 6 has no" not in messages


@pytest.mark.parametrize("linked_sheet", ["Main.uss", "Imports.uss"])
def test_a_latin_1_sheet_is_analyzed(tmp_path, linked_sheet):
    files = {
        "Main.uss": "/* é */\r\nTemplateContainer { color: red; }".encode("latin-1"),
        "Imports.uss": '@import "Main.uss";',
    }
    result = convert_files(tmp_path, CHILD.replace("<ui:Label", f'<Style src="{linked_sheet}" /><ui:Label'), files)
    assert result.codes == ["UIB5105"]


@pytest.mark.parametrize("content", [".a {}".encode("utf-16"), b" " * 1_000_001], ids=["utf-16", "too-large"])
def test_an_unreadable_sheet_is_reported(tmp_path, content):
    result = convert_files(tmp_path, make_uxml('<Style src="Main.uss" />'), {"Main.uss": content})
    assert result.messages.startswith("Assets/UI/Main.uxml(2,2): warning UIB5107: The rules in 'Assets/UI/Main.uss'")


def test_backslashes(tmp_path):
    text = r"""<Style src="Parts\a.uss" /><ui:Template name="T" src="Parts\Row.uxml" /><ui:Instance template="T" />
        <ui:Box style="top: 0; background-image: url('Icons\sword.png')" />"""
    result = convert_files(tmp_path, make_uxml(text), {"Parts/a.uss": "", "Parts/Row.uxml": make_uxml("")})
    assert (result.codes, result.body) == (["UIB5101"], '<Row /> <Box style="top: 0;" />')
    assert "A backslash in the path" in result.messages
    assert '@import url("/Assets/UI/Parts/a.uss");' in result.components["Demo"]


@pytest.mark.parametrize(
    ("name", "existing_files", "expected_name"),
    [
        ("Foo", ["Foo.cs"], "FooView"),
        ("Foo", ["Foo.cs", "FooView.cs", "Other/fooview2.sharq"], "FooView3"),
        ("Dial", ["Other.uxml"], "DialView"),
        ("main-menu", [], "MainMenu"),
        ("main-menu", ["MainMenu.cs"], "MainMenuView"),
        ("2d", [], "Template2d"),
    ],
)
def test_a_rejected_output_name_has_a_valid_suggestion(tmp_path, name, existing_files, expected_name):
    result = convert_files(tmp_path, CHILD, dict.fromkeys(existing_files, make_uxml("<Dial />")), name)
    suggested_path = Path(re.search(r'Use -o "(.*)"', result.messages)[1])
    assert (result.exit_code, suggested_path) == (2, tmp_path / f"Assets/SusUI/{expected_name}.sharq")
    assert run_command(tmp_path / "Assets/UI/Main.uxml", suggested_path).exit_code == 0
    assert main(["build", str(tmp_path)]) == 0


@pytest.mark.parametrize("template_name", ["Child", "Middle"])
def test_the_result_is_independent_of_the_conversion_order(tmp_path, template_name):
    files = {
        "Child.uxml": CHILD,
        "Middle.uxml": make_uxml(create_instance_markup("Child", "")),
        "Main.uss": "#row .t { color: red; }",
    }
    texts = {"Plain": create_instance_markup(template_name)}
    texts["Styled"] = '<Style src="Main.uss" />' + texts["Plain"]
    results = []
    for names in (["Plain", "Styled"], ["Styled", "Plain"]):
        for name in names:
            result = convert_files(tmp_path / names[0], make_uxml(texts[name]), files, name)
        results.append(result.components)
    assert results[0] == results[1]
    assert 'style="color: blue;"' in results[0]["Child"]


def test_an_output_directory_on_another_drive(tmp_path, monkeypatch):
    relpath = ntpath.relpath
    monkeypatch.setattr("os.path.relpath", lambda path, start: relpath("C:/ui", "D:/out"))
    (tmp_path / "a.uss").write_text("")
    (tmp_path / "Main.uxml").write_text(make_uxml('<Style src="a.uss" /><ui:Box style="top: 0; cursor: url(a.png)" />'))
    result = run_command(tmp_path / "Main.uxml", tmp_path / "out" / "Demo.sharq")
    assert (result.exit_code, result.codes, result.body) == (0, ["UIB5101"] * 2, '<Box style="top: 0;" />')
    assert result.messages.count("another drive") == 2


@pytest.mark.wine
@pytest.mark.windows_only
def test_two_real_drives(tmp_path):
    source = Path(__file__).with_name("drives") / "Main.uxml"
    if source.drive == tmp_path.drive:
        pytest.skip("the checkout and the temporary directory are on one drive")
    result = run_command(source, tmp_path / "Demo.sharq")
    assert (result.exit_code, result.codes, result.body) == (0, ["UIB5101"], '<Box style="top: 0;" />')
    assert "another drive" in result.messages
