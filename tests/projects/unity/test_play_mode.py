"""In Play mode, writing C# is deferred, because it would reload the domain."""

import shutil

import pytest

from tests.support.unity_project import BROKEN, GENERATED, get_file_names, make_component

CHIP, CHIP_ON_DISK = "Packages/com.test.kit/UI/Chip.sharq", "Packages/kit/UI/Chip.sharq"


def list_changed_code(reply):
    return [name for name in get_file_names(reply["written"] + reply["deleted"]) if name.endswith(".cs")]


@pytest.mark.parametrize("changes", [{"text": "New"}, {"scoped": True}, {"inline": "opacity: 0;"}, {"style": ""}])
@pytest.mark.parametrize("ending", ["poll", "refresh", "check", "kill", "kill and lose the index"])
def test_deferred_code_is_written_however_play_ends(project, changes, ending):
    project.save_component("Hud")
    assert list_changed_code(project.save_component("Hud", playing=True, **changes)) == []
    assert list_changed_code(project.send_refresh(playing=True)) == []
    sheets = {
        name: data for name, data in project.build_clean_copy()[0].read_outputs().items() if name.endswith(".uss")
    }
    assert sheets == {name: data for name, data in project.read_outputs().items() if name.endswith(".uss")}
    if ending.startswith("kill"):
        project.close_host()
    if ending.endswith("index"):
        shutil.rmtree(project / "Library")
    project.send_request("refresh" if ending.startswith("kill") else ending)
    project.assert_equals_clean_build()


def test_code_stays_deferred_through_style_edits_and_errors(project):
    project.save_component("Hud")
    project.save_component("Hud", playing=True, text="New")
    assert not project.save_component("Hud", BROKEN, playing=True)["ok"]
    assert list_changed_code(project.save_component("Hud", playing=True, text="New", style=".a { opacity: 0; }")) == []
    project.send_request("packages")
    assert list_changed_code(project.send_request("poll")) == ["Hud.g.cs"]
    assert project.send_request("poll")["idle"]
    project.assert_equals_clean_build()


def test_an_undone_edit_defers_nothing(project):
    project.save_component("Hud")
    project.save_component("Hud", playing=True, text="New")
    project.save_component("Hud", playing=True)
    assert list_changed_code(project.send_request("poll")) == []
    project.assert_equals_clean_build()


def test_a_script_edit_outside_a_package_is_written_at_once(project):
    project.save_component("Hud")
    project.save_component("Hud", playing=True, text="New")
    assert list_changed_code(project.save_component("Hud", playing=True, text="New", script="int Count() => 1;")) == [
        "Hud.g.cs"
    ]
    project.assert_equals_clean_build()


def test_dependents_of_rewritten_code_are_rewritten_too(project):
    project.add_component("Meter", script="public Prop<int> Level = new(1);")
    project.save_component("Page", body='<Meter level="5"/>')
    project.save_component("Page", playing=True, body='<Meter level="6"/>')
    reply = project.save_component("Meter", playing=True, script='public Prop<string> Level = new("");')
    assert list_changed_code(reply) == ["Meter.g.cs", "Page.g.cs"]
    project.assert_equals_clean_build()


def test_a_package_s_script_edits_and_deletions_wait(project):
    project.add_package()
    project.send_refresh()
    project.write_file(CHIP_ON_DISK, make_component(script="int Count() => 1;", style=".a { opacity: 0; }"))
    assert get_file_names(project.send_changed(CHIP, playing=True)["imports"]) == ["Chip.g.uss", "Chip.g.uss"]
    assert list_changed_code(project.send_request("poll")) == ["Chip.g.cs"]
    (project / CHIP_ON_DISK).rename(project / "Packages/kit/UI/Pill.sharq")
    assert list_changed_code(project.send_refresh(playing=True)) == []
    assert list_changed_code(project.send_request("poll")) == ["Chip.g.cs", "Pill.g.cs"]
    project.assert_equals_clean_build()


def test_missing_code_is_restored_even_in_play(project):
    project.save_component("Hud")
    (project / f"{GENERATED}/Hud.g.cs").unlink()
    assert list_changed_code(project.send_refresh(playing=True)) == ["Hud.g.cs"]


def test_edits_describe_the_change_for_hot_reload(project):
    from bridge.projects.discovery import find_project
    from bridge.projects.results import BuildRequest

    def apply_edit(**parts):
        project.add_component("Hud", **parts)
        (only,) = unity.build_outputs(BuildRequest(playing=True)).edits
        return only.template_changed, only.script_changed, only.is_code_deferred, list(only.sheets), only.removed_sheets

    project.add_component("Hud")
    unity = find_project(project.root)
    assert unity.build_outputs(BuildRequest()).edits == []
    assert apply_edit(style=".a { opacity: 0; }") == (False, False, False, [".g.uss"], [])
    assert apply_edit(scoped=True) == (True, False, True, ["_scoped.g.uss"], [".g.uss"])
    assert apply_edit(scoped=True, script="int Count() => 1;")[:3] == (False, True, False)
    (project / "Assets/SusUI/Hud.sharq").unlink()
    assert unity.build_outputs(BuildRequest()).removed == ["Hud"]
