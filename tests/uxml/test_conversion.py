import os

import pytest

from bridge.cli import main
from tests.uxml.support import convert_files, make_uxml, run_command, write_project

SLOT_FILES = {"Slot.uxml": make_uxml('<ui:Label name="label" text="Empty" />')}


def make_instance_uxml(overrides="", source='src="Slot.uxml"'):
    return make_uxml(f'<ui:Template name="T" {source} /><ui:Instance template="T">{overrides}</ui:Instance>')


def test_the_output_is_formatted_and_builds(tmp_path):
    text = make_uxml(
        '<ui:Template name="Slot" src="Slot.uxml" /><Style src="Main.uss" /><!-- Top -->'
        '<ui:Box style="background-image:url(\'../a.png\');top:0" class="a  b" name="box">'
        '<ui:Instance template="Slot"><AttributeOverrides element-name="label" text="R&amp;D" /></ui:Instance>'
        "</ui:Box>"
    )
    result = convert_files(tmp_path, text, SLOT_FILES | {"Main.uss": ""})
    assert (result.exit_code, result.messages) == (0, "")
    assert result.components == {
        "Demo": """<!-- Converted from Assets/UI/Main.uxml -->
<template>
  <VisualElement>
    <!-- Top -->
    <Box name="box" class="a b" style='background-image:url("/Assets/a.png"); top:0;'>
      <SlotView LabelText="R&D" />
    </Box>
  </VisualElement>
</template>

<style>
@import url("/Assets/UI/Main.uss");
</style>
""",
        "SlotView": """<!-- Converted from Assets/UI/Slot.uxml -->
<template>
  <VisualElement>
    <Label name="label" :text="LabelText" />
  </VisualElement>
</template>

<script>
public Prop<string> LabelText = new("Empty");
</script>
""",
    }
    assert main(["build", str(tmp_path)]) == 0


@pytest.mark.parametrize(
    ("body", "code", "column", "expected_body"),
    [
        ('<ui:Label visible="false" text="a" />', "UIB5101", 11, '<Label text="a" />'),
        ('<ui:Button disabled="true" />', "UIB5101", 12, "<Button />"),
        ('<ui:Slider value="1" high-value="lots" />', "UIB5101", 22, '<Slider value="1" />'),
        ('<ui:Button icon-image="project://database/Assets/a.png" />', "UIB5101", 12, "<Button />"),
        ('<ui:Label data-source="project://database/Assets/a.asset" />', "UIB5101", 11, "<Label />"),
        ('<ui:Label style="top: 1em; left: 0" />', "UIB5101", 11, '<Label style="left: 0;" />'),
        ('<ui:Label style="top: 0 } .a { top: 0" />', "UIB5101", 11, "<Label />"),
        ("<ui:Label>Hello</ui:Label>", "UIB5101", 2, "<Label />"),
        ("<ui:Label><Bindings><ui:DataBinding /></Bindings></ui:Label>", "UIB5101", 12, "<Label />"),
        ("<ui:MultiColumnListView><ui:Columns /></ui:MultiColumnListView>", "UIB5101", 26, "<MultiColumnListView />"),
        ("<ui:ListView><ui:Label /></ui:ListView>", "UIB5101", 15, "<ListView />"),
        ('<Game.Bar v-if="Quit()" max="3" />', "UIB5101", 11, '<Game.Bar max="3" />'),
        (
            '<uie:Toolbar name="t"><ui:Box /></uie:Toolbar>',
            "UIB5102",
            2,
            '<VisualElement name="t"> <Box /> </VisualElement>',
        ),
        ('<ui:Instance template="Gone" name="a" />', "UIB5102", 2, '<VisualElement name="a" />'),
        ('<Style src="Gone.uss" /><ui:Box />', "UIB5103", 8, "<Box />"),
        ('<ui:Box><Style src="Main.uss" /></ui:Box>', "UIB5104", 10, "<Box />"),
    ],
)
def test_unconverted_markup_is_reported(tmp_path, body, code, column, expected_body):
    result = convert_files(tmp_path, make_uxml(body), {"Main.uss": ""})
    assert (result.exit_code, result.codes, result.body) == (0, [code], expected_body)
    assert result.messages.startswith(f"Assets/UI/Main.uxml(2,{column}): warning ")


@pytest.mark.parametrize(
    "override",
    ['element-name="nobody" text="a"', 'element-name="label" class="a"', 'element-name="label" tabindex="x"'],
)
def test_an_inapplicable_override_is_reported(tmp_path, override):
    result = convert_files(tmp_path, make_instance_uxml(f"<AttributeOverrides {override} />"), SLOT_FILES)
    assert (result.exit_code, result.codes, result.body) == (0, ["UIB5101"], "<SlotView />")


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ('<UXML name="a" />', 'name="a" was not converted: Unity ignores it on <UXML>.'),
        (make_uxml('<Game.Bar icon="project://database/a.png" />'), "Load the asset from the script."),
        (make_uxml("<Game.my-bar />"), "'Game.my-bar' is not a valid C# type name."),
        (make_uxml('<AttributeOverrides text="a" />'), "its parent is not an instance of an existing template."),
        (make_instance_uxml('<AttributeOverrides element-name="x" text="a" />'), "has no element named 'x'."),
        (make_instance_uxml('<AttributeOverrides element-name="bar" max="3" />'), "cannot become a prop."),
    ],
)
def test_a_warning_states_its_cause(tmp_path, text, expected_message):
    result = convert_files(tmp_path, text, {"Slot.uxml": make_uxml('<Game.Bar name="bar" />')})
    assert (result.exit_code, len(result.codes)) == (0, 1)
    assert expected_message in result.messages


def test_legacy_attribute_names_and_slots(tmp_path):
    frame = make_uxml('<ui:Box slot-name="top" />')
    result = convert_files(
        tmp_path, make_instance_uxml('<ui:ListView slot="top" item-height="9" />'), {"Slot.uxml": frame}
    )
    assert result.body == '<SlotView> <ListView v-slot="top" fixed-item-height="9" /> </SlotView>'
    assert '<slot name="top" />' in result.components["SlotView"]


def test_an_inline_style_is_unchanged_by_linked_rules(tmp_path):
    text = make_uxml('<Style src="Main.uss" /><ui:Label name="n" class="a" style="margin-top: 1px;" />')
    result = convert_files(tmp_path, text, {"Main.uss": "#n.a { margin: 0 }"})
    assert result.body == '<Label name="n" class="a" style="margin-top: 1px;" />'


def test_a_template_container_selector_is_reported(tmp_path):
    result = convert_files(
        tmp_path, make_uxml('<Style src="Main.uss" />'), {"Main.uss": "TemplateContainer { flex-grow: 1 }"}
    )
    assert result.codes == ["UIB5105"]


@pytest.mark.parametrize(
    "source",
    [
        'src="project://database/Assets/Old/Moved.uxml?fileID=1&amp;guid=' + "a" * 32 + '&amp;type=3#Moved"',
        'src="project://database/Assets/UI/Resources/My%20Card.uxml"',
        'src="../ui/resources/MY CARD.UXML"',
        'path="My Card"',
    ],
)
def test_a_template_is_resolved_as_in_unity(tmp_path, source):
    files = {"Resources/My Card.uxml": make_uxml("<ui:Box />"), "Resources/My Card.uxml.meta": f"guid: {'a' * 32}\r\n"}
    result = convert_files(tmp_path, make_instance_uxml(source=source), files)
    assert (result.messages, result.body) == ("", "<MyCard />")


def test_relative_urls_resolve_outside_a_project(tmp_path):
    (tmp_path / "a.uss").write_text("")
    (tmp_path / "Main.uxml").write_text(make_uxml('<Style src="a.uss" />'))
    result = run_command(tmp_path / "Main.uxml", tmp_path / "out" / "Demo.sharq")
    assert result.messages == ""
    assert '@import url("../a.uss");' in result.components["Demo"]


@pytest.mark.parametrize("existing", ["../SusUI/Demo.sharq", "../SusUI/DEMO.sharq", "Other/Demo.sharq", "Demo.cs"])
def test_a_conflicting_output_name_is_rejected(tmp_path, existing):
    result = convert_files(tmp_path, make_instance_uxml(), SLOT_FILES | {existing: "existing"})
    assert result.exit_code == 2
    assert set(result.components.values()) <= {"existing"}


def test_a_conflicting_template_name_gets_a_numeric_suffix(tmp_path):
    result = convert_files(tmp_path, make_instance_uxml(), SLOT_FILES | {"../SusUI/SlotView.sharq": "existing"})
    assert (result.body, result.components["SlotView"]) == ("<SlotView2 />", "existing")


def test_a_converted_template_is_reused_only_if_it_has_the_required_props(tmp_path):
    text = '<AttributeOverrides element-name="label" text="a" />'
    first = convert_files(tmp_path, make_instance_uxml(text), SLOT_FILES, "First")
    second = convert_files(tmp_path, make_instance_uxml(text), name="Second")
    third = convert_files(tmp_path, make_instance_uxml(text.replace("text", "tooltip")))
    assert (second.codes, set(second.components)) == (["UIB5106"], {"First", "Second", "SlotView"})
    assert (third.body, third.components["SlotView"]) == (
        '<SlotView2 LabelTooltip="a" />',
        first.components["SlotView"],
    )


def test_a_failed_write_is_rolled_back(tmp_path):
    # The template is written first. The main file then fails, because its name exceeds the file system's limit.
    result = convert_files(tmp_path, make_instance_uxml(), SLOT_FILES, name="A" * 300)
    assert (result.exit_code, result.codes, result.components) == (1, ["UIB5007"], {})


@pytest.mark.parametrize("output", ["my-menu.sharq", "Menu.txt"])
def test_the_output_must_name_a_class(tmp_path, output):
    write_project(tmp_path, {"Main.uxml": make_uxml("")})
    assert run_command(tmp_path / "Assets/UI/Main.uxml", tmp_path / output).exit_code == 2
    assert output not in os.listdir(tmp_path)


@pytest.mark.parametrize(
    "declaration",
    ['<!DOCTYPE UXML [<!ENTITY e SYSTEM "{}">]>', '<?xml version="1.0"?><!-- a --><!DOCTYPE UXML SYSTEM "{}">'],
)
def test_external_entities_are_not_read(tmp_path, declaration):
    (secret := tmp_path / "secret.txt").write_text("hidden words")
    result = convert_files(tmp_path, declaration.format(secret.as_uri()) + make_uxml("<ui:Label>&e;</ui:Label>"))
    assert (result.exit_code, result.codes, result.components) == (1, ["UIB5003"], {})
    assert "hidden words" not in result.messages


def make_nested_templates(depth):
    def make_level(number):
        return make_uxml(f'<ui:Template name="T" src="L{number + 1}.uxml" />' + '<ui:Instance template="T" />' * 10)

    return {f"L{number}.uxml": make_level(number) for number in range(depth)} | {
        f"L{depth}.uxml": SLOT_FILES["Slot.uxml"]
    }


@pytest.mark.parametrize(
    ("text", "files", "expected_prefix"),
    [
        pytest.param(make_uxml("<ui:Box>"), {}, "Main.uxml(3,11): error UIB5001", id="unclosed"),
        pytest.param("\n\n" + make_uxml("<x:Box />"), {}, "Main.uxml(4,", id="prefix"),
        pytest.param("", {}, "Main.uxml(1,1): error UIB5001", id="empty"),
        pytest.param("<html />", {}, "Main.uxml(1,2): error UIB5002", id="html"),
        pytest.param(make_uxml("").encode("utf-16"), {}, "Main.uxml(1,1): error UIB1003", id="utf-16"),
        pytest.param(make_instance_uxml(), {"Slot.uxml": "<"}, "Slot.uxml(1,2): error UIB5001", id="template"),
        pytest.param(
            make_instance_uxml(), {"Slot.uxml": make_instance_uxml()}, "Slot.uxml(2,2): error UIB5005", id="cycle"
        ),
        pytest.param(make_uxml("<A>" * 150 + "</A>" * 150), {}, "Main.uxml(2,296): error UIB5004", id="deep"),
        pytest.param(make_uxml("<A>" * 9000 + "</A>" * 9000), {}, "Main.uxml(2,", id="deeper"),
        pytest.param(make_uxml("<A/>" * 5000), {}, "Main.uxml(2,19998): error UIB5004", id="wide"),
        pytest.param(
            make_instance_uxml(source='src="L0.uxml"'),
            make_nested_templates(30),
            "L19.uxml(2,2): error UIB5004",
            id="templates",
        ),
        pytest.param(
            make_instance_uxml('<AttributeOverrides element-name="label" text="a" />', 'src="L0.uxml"'),
            make_nested_templates(15),
            "L12.uxml(1,1): error UIB5004",
            id="props",
        ),
    ],
)
def test_invalid_input_is_reported_at_its_position_and_writes_nothing(tmp_path, text, files, expected_prefix):
    result = convert_files(tmp_path, text, files)
    assert (result.exit_code, result.components) == (1, {})
    assert result.messages.startswith(f"Assets/UI/{expected_prefix}")


def test_a_bom_and_crlf_do_not_change_the_component(tmp_path):
    text = '<?xml version="1.0" encoding="utf-8"?>\n' + make_uxml('<!-- é\n -->\n<ui:Label\n text="剑 😀" />')
    expected = convert_files(tmp_path / "a", text)
    assert 'text="剑 😀"' in expected.body
    assert convert_files(tmp_path / "中文 é", "\ufeff\r\n" + text.replace("\n", "\r\n")) == expected


def test_text_cannot_end_its_section(tmp_path):
    slot = {"Slot.uxml": make_uxml('<ui:Label name="label" text="&lt;/script>&lt;style>" tooltip="&lt;/template>" />')}
    result = convert_files(tmp_path, make_instance_uxml('<AttributeOverrides element-name="label" text="" />'), slot)
    assert (result.exit_code, result.components["SlotView"].count("</script>")) == (0, 1)
