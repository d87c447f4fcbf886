"""How the shim applies deletions and checkouts, and which sheets a component finds."""

import os
import re
import shutil
import stat

import pytest

from tests.support.unity_editor.host import Editor, create_project
from tests.support.unity_editor.samples import CODE, COUNTER, SOURCE
from tests.support.unity_project import OLD_RELEASE_PROJECT

CARD = """<template><Box class="card"><Label style="opacity: 0.{0};"/></Box></template>
<style scoped>.card {{ width: {0}px; }}</style>"""


@pytest.fixture
def editor(tmp_path):
    with Editor(create_project(tmp_path / "Game")) as editor:
        editor.save_file(SOURCE, COUNTER)
        yield editor
        assert editor.compile_errors == []


def test_deleting_a_sheet_in_play_mode_imports_nothing_else(editor):
    counter = editor.mount_component("Counter")
    editor.enter_play_mode()
    reload_count = editor.reload_count
    editor.write_file("Assets/Unfinished.cs", "class Unfinished {")
    editor.write_file(SOURCE, COUNTER[: COUNTER.index("<style")])
    editor.wait_until(lambda: "opacity" not in counter.get_sheets_text())
    editor.run_frames(3)
    assert (editor.reload_count, editor.compile_errors, editor.take_warnings_and_errors()) == (reload_count, [], [])
    assert sorted(path.name for path in (editor.project / CODE).parent.iterdir()) == [
        "Counter.g.cs",
        "Counter.g.cs.meta",
    ]


def test_deleting_a_source_removes_its_class_without_a_refresh(editor):
    editor.save_file("Assets/SusUI/Other.sharq", COUNTER)
    compile_count = editor.compile_count
    editor.write_file("Assets/Unimported.txt", "")
    (editor.project / SOURCE).unlink()
    editor.wait_until(lambda: editor.compile_count > compile_count)
    assert list((editor.project / CODE).parent.rglob("Counter*")) == []
    assert not (editor.project / "Assets/Unimported.txt.meta").exists()


@pytest.mark.parametrize("has_version_control", [True, False])
def test_read_only_output_is_checked_out(editor, has_version_control):
    if has_version_control:
        editor.write_file("ProjectSettings/VersionControlSettings.asset", "m_Mode: Perforce\n")
    os.chmod(editor.project / CODE, stat.S_IREAD)
    editor.take_logs()
    editor.save_file(SOURCE, COUNTER.replace("Add", "Plus"))
    errors = [text.partition(": ")[2][:13] for text in editor.take_warnings_and_errors()]
    assert editor.mount_component("Counter").get_texts()[1] == ("Plus" if has_version_control else "Add")
    assert set(errors) == (set() if has_version_control else {"error UIB1011"})


def test_a_sheet_that_was_missing_applies_once_it_is_imported(editor):
    counter = editor.mount_component("Counter")
    reload_count = editor.reload_count
    editor.save_file("Assets/Resources/SusRuntime/Counter.uss", ".late { color: red; }")
    editor.run_frames()
    assert (
        ".late" in counter.get_sheets_text()
        and ".late" in editor.mount_component("Counter", "Second").get_sheets_text()
    )
    assert editor.reload_count == reload_count


def test_components_of_one_name_have_their_own_sheets_and_scope_classes(editor):
    for number, namespace in enumerate(["Red", "Blue", "Plain"], 1):
        directory = f"Packages/com.{namespace}"
        editor.write_file(f"{directory}/package.json", f'{{"name": "com.{namespace}"}}')
        editor.write_file(
            f"{directory}/Kit.asmdef", f'{{"name": "{namespace}", "references": ["UiBridge.Sharq.Runtime"]}}'
        )
        editor.write_file(
            f"{directory}/sharq.gen.json", f'{{"sources": ["UI"], "generated": "Out", "namespace": "{namespace}"}}'
        )
        editor.write_file(
            f"{directory}/UI/Card.sharq", "<template><Box/></template>" if namespace == "Plain" else CARD.format(number)
        )
    editor.save_file("Assets/SusUI/Card.sharq", CARD.format(3))
    editor.save_file("Assets/GlobalCard.cs", "public class GlobalCard : Card { }")
    views = [editor.mount_component(name) for name in ("Red.Card", "Blue.Card", "GlobalCard")]
    generated_classes = []
    for number, view in enumerate(views, 1):
        assert (
            re.findall(r"width: (\d)px", view.get_sheets_text())
            == re.findall(r"opacity: 0\.(\d)", view.get_sheets_text())
            == [str(number)]
        )
        used = set(re.findall(r"\.((?:s|sharq)-[\w-]+)", view.dump_tree()))
        assert used == set(re.findall(r"\.((?:s|sharq)-[\w-]+)", view.get_sheets_text()))
        generated_classes += used
    assert len(set(generated_classes)) == 6
    assert editor.mount_component("Plain.Card").get_sheets_text() == ""


def test_a_fetched_package_built_by_the_previous_release_loads_its_sheets(editor):
    shutil.copytree(OLD_RELEASE_PROJECT / "Packages/kit", editor.project / "Library/PackageCache/com.test.kit@1")
    editor.refresh_assets()
    card = editor.mount_component("Kit.Card")
    assert all(rule in card.get_sheets_text() for rule in ("width: 2px", "height: 2px", "opacity: 0.2"))
    assert editor.take_warnings_and_errors() == []
