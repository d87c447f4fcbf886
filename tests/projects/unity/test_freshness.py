"""Which files a build writes, keeps and deletes."""

import json
import os
import shutil
import time
from codecs import BOM_UTF8

import pytest

from bridge.projects import index
from tests.support.unity_project import (
    BROKEN,
    COPIES,
    GENERATED,
    SOURCES,
    get_codes,
    get_file_names,
    make_component,
    wait_until_stable,
)

NO_KEY = '<Label v-for="s in Tags" :text="s"/>'
TAGS = 'public string[] Tags = { "a" };'


@pytest.mark.wine
def test_a_build_writes_every_file_of_the_format(project):
    source = project.add_component("Deep/Hud", inline="opacity: 0.5;")
    reply = project.send_refresh()
    sheets = ["Hud.g.uss", "Hud_static.g.uss"]
    expected = {f"{directory}/{name}" for name in [*sheets, ".gitignore"] for directory in (GENERATED, COPIES)}
    expected.add(f"{GENERATED}/Hud.g.cs")
    assert reply["diagnostics"] == []
    assert set(reply["written"]) == set(project.read_outputs()) == expected
    assert get_file_names(reply["imports"]) == sorted(["Hud.g.cs", *sheets, *sheets])
    files = project.read_files()
    assert files[f"{GENERATED}/Hud.g.cs"].startswith(BOM_UTF8)
    assert files[f"{GENERATED}/Hud.g.uss"] == files[f"{COPIES}/Hud.g.uss"]
    line_map = json.loads(project.read_text("Library/uibridge/maps/Hud.g.uss.map.json"))
    (row,) = line_map["lines"]
    assert line_map["sharq"] == source
    sheet_lines, source_lines = (
        project.read_text(f"{GENERATED}/Hud.g.uss").split("\n"),
        project.read_text(source).split("\n"),
    )
    assert sheet_lines[row["uss"] - 1] == source_lines[row["src"] - 1] == ".a { opacity: 1; }"


@pytest.mark.wine
def test_a_second_build_and_our_own_output_write_nothing(project):
    source = project.add_component("Hud")
    written = project.send_refresh()["written"]
    metas = [f"{path}.meta" for path in written]
    for reply in (project.send_refresh(), project.send_changed(*written, *metas, source, GENERATED, "Assets/a.png")):
        assert (reply["written"], reply["deleted"], reply["diagnostics"]) == ([], [], [])
    assert project.run_build().compiled == 0


def test_unchanged_sources_are_not_read(project, monkeypatch):
    wait_until_stable(project / project.add_component("Hud"))
    project.run_build()
    opened_paths, real_open = [], os.open
    monkeypatch.setattr(os, "open", lambda path, *flags: opened_paths.append(path) or real_open(path, *flags))
    assert project.run_build().ok
    assert opened_paths and not [path for path in opened_paths if path.endswith(".sharq")]


@pytest.mark.parametrize("is_stable", [False, True])
@pytest.mark.wine
def test_an_edit_that_keeps_size_and_time_is_noticed(project, is_stable):
    path = project / project.add_component("Hud", text="One")
    if is_stable:
        wait_until_stable(path)
    project.send_refresh()
    before = path.stat()
    project.add_component("Hud", text="Two")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert f"{GENERATED}/Hud.g.cs" in project.send_refresh()["written"]


def test_a_file_from_the_current_clock_tick_is_not_trusted(project, monkeypatch):
    path = project / project.add_component("Hud")
    changed_at = path.stat().st_ctime_ns
    monkeypatch.setattr(time, "time_ns", lambda: changed_at + 1_000_000)
    assert index.get_stable_stat_hash(str(path)) != index.get_stat_hash(str(path))
    monkeypatch.setattr(time, "time_ns", lambda: changed_at + 3_000_000_000)
    assert index.get_stable_stat_hash(str(path)) == index.get_stat_hash(str(path))


@pytest.mark.parametrize("keeps_index", [True, False])
def test_a_style_edit_that_shifts_lines_leaves_the_code_alone(project, keeps_index):
    rest = make_component(style="", script="int Count() => 1;")
    project.save_component("Hud", "<style>.a { opacity: 1; }</style>\n" + rest)
    if not keeps_index:
        project.close_host()
        shutil.rmtree(project / "Library")
    reply = project.save_component("Hud", "<style>\n.a {\n  opacity: 0;\n}\n</style>\n" + rest)
    assert get_file_names(reply["imports"]) == ["Hud.g.uss", "Hud.g.uss"]
    assert project.run_build(dry_run=True).written == []
    assert get_file_names(project.send_request("regenerate")["written"]) == ["Hud.g.cs"]
    assert project.read_files() == project.build_clean_copy()[0].read_files()


def test_adding_scoped_rewrites_the_code_and_drops_the_old_sheet(project):
    project.save_component("Hud")
    reply = project.save_component("Hud", scoped=True)
    assert get_file_names(reply["imports"]) == ["Hud.g.cs", "Hud_scoped.g.uss", "Hud_scoped.g.uss"]
    assert get_file_names(reply["deleted"]) == ["Hud.g.uss", "Hud.g.uss"]
    project.assert_equals_clean_build()


def test_deleting_the_style_block_deletes_the_sheet_its_copy_and_their_metas(project):
    project.save_component("Hud")
    project.write_file(f"{COPIES}/Hud.g.uss.meta", "guid: 1")
    assert f"{COPIES}/Hud.g.uss" in project.save_component("Hud", style="")["deletedAssets"]
    project.assert_equals_clean_build()


@pytest.mark.parametrize("route", ["refresh", "changed", "new process"])
@pytest.mark.parametrize(
    "deleted_path", [GENERATED, COPIES, f"{GENERATED}/Hud.g.cs", f"{COPIES}/Hud.g.uss", f"{GENERATED}/Hud.g.uss"]
)
def test_deleted_output_is_restored(project, deleted_path, route):
    project.save_component("Hud")
    before = project.read_files()
    wait_until_stable(project / GENERATED)
    (shutil.rmtree if (project / deleted_path).is_dir() else os.unlink)(project / deleted_path)
    {
        "refresh": project.send_refresh,
        "changed": lambda: project.send_changed(deleted_path),
        "new process": project.run_build,
    }[route]()
    assert project.read_files() == before


def test_a_reload_repairs_the_output_that_the_editor_imported_and_finds_any_changed_source(project):
    project.save_component("Hud")
    project.save_component("Bag")
    project.send_refresh()
    edited = project.write_file(f"{GENERATED}/Hud.g.cs", project.read_text(f"{GENERATED}/Hud.g.cs") + "class Oops {")
    project.add_component("Bag", text="Unannounced")
    assert {edited, f"{GENERATED}/Bag.g.cs"} <= set(project.send_refresh(reloaded=True, paths=[edited])["written"])
    (project / edited).unlink()
    assert project.send_refresh(reloaded=True, paths=[])["written"] == [edited]


def test_edited_output_is_repaired_and_keeps_its_meta(project):
    project.save_component("Hud")
    project.write_file(f"{GENERATED}/Hud.g.cs.meta", "guid: 1")
    before = project.read_files()
    project.send_refresh()
    project.write_file(f"{GENERATED}/Hud.g.cs", project.read_text(f"{GENERATED}/Hud.g.cs") + "class Oops {")
    assert project.send_refresh()["written"] == [f"{GENERATED}/Hud.g.cs"]
    assert project.read_files() == before


@pytest.mark.parametrize("keeps_index", [True, False])
@pytest.mark.parametrize(
    "destination", [None, f"{SOURCES}/Bar.sharq", f"{SOURCES}/hud.sharq", "Assets/SusUI2/Hud.sharq"]
)
@pytest.mark.wine
def test_the_outputs_of_a_deleted_or_renamed_source_are_deleted(project, destination, keeps_index):
    source = project.add_component("Hud", inline="opacity: 0;")
    for path in project.send_refresh()["imports"]:
        project.write_file(f"{path}.meta", "guid: 1")
    text = project.read_text(source)
    (project / source).unlink()
    if destination:
        project.write_file(destination, text)
    if not keeps_index:
        project.close_host()
        shutil.rmtree(project / "Library")
    reply = project.send_changed(source, destination or source)
    assert f"{COPIES}/Hud_static.g.uss.meta" in reply["deleted"]
    assert any("outside" in line["text"] for line in reply["log"]) == ("SusUI2" in str(destination))
    project.assert_equals_clean_build()


@pytest.mark.wine
def test_moving_a_directory_rewrites_headers_and_keeps_metas(project):
    project.save_component("Old/Hud")
    meta = project.write_file(f"{GENERATED}/Hud.g.cs.meta", "guid: 1")
    (project / f"{SOURCES}/Old").rename(project / f"{SOURCES}/New")
    project.send_changed(f"{SOURCES}/Old", f"{SOURCES}/New")
    assert "New/Hud.sharq" in project.read_text(f"{GENERATED}/Hud.g.cs").splitlines()[0]
    assert project.read_text(meta) == "guid: 1"


@pytest.mark.parametrize("duplicate", ["Bag/Row", "Bag/ROW", "Row_scoped"])
def test_two_sources_with_one_output_are_both_named(project, duplicate):
    first = project.add_component("Shop/Row")
    project.add_component("Other")
    project.send_refresh()
    before = project.read_outputs()
    second = project.add_component(duplicate, text="Twin")
    errors = {each["path"]: each["message"] for each in project.send_changed(second)["diagnostics"]}
    assert second in errors[first] and first in errors[second]
    assert project.read_outputs() == before
    (project / first).unlink()
    assert project.send_changed(first)["ok"]
    project.assert_equals_clean_build()


def test_a_file_name_that_is_no_class_name_is_an_error(project):
    reply = project.save_component("my-row")
    assert [each["path"] for each in reply["diagnostics"]] == [f"{SOURCES}/my-row.sharq"]
    assert not reply["ok"] and not reply["imports"]


def test_a_broken_source_keeps_its_output_and_others_still_build(project):
    project.save_component("Hud")
    before = {path: data for path, data in project.read_outputs().items() if "Hud" in path}
    project.add_component("Hud", BROKEN)
    project.add_component("Bar")
    first = project.send_refresh()
    assert not first["ok"] and f"{GENERATED}/Bar.g.cs" in first["written"]
    assert before.items() <= project.read_outputs().items()
    project.close_host()
    assert project.send_refresh()["diagnostics"] == first["diagnostics"]
    assert project.save_component("Hud", text="Mended")["ok"]
    project.assert_equals_clean_build()


def test_warnings_survive_a_cache_hit_and_a_style_edit(project):
    warnings = project.save_component("Hud", body=NO_KEY, script=TAGS)["diagnostics"]
    assert [each["severity"] for each in warnings] == ["warning"]
    result = project.run_build()
    assert (result.compiled, [str(each) for each in result.diagnostics]) == (0, [warnings[0]["text"]])
    assert (
        project.save_component("Hud", body=NO_KEY, script=TAGS, style=".a { opacity: 0; }")["diagnostics"] == warnings
    )
    assert get_codes(project.send_changed(project.write_config(StrictVForKey=False))) == []
    assert get_codes(project.send_refresh()) == []


@pytest.mark.wine
def test_dependents_are_rebuilt_for_an_interface_change_but_not_for_a_style_change(project):
    project.add_component("Page", body='<Meter level="5"/>')
    project.add_component("Meter", script="public Prop<int> Level = new(1);")
    project.send_refresh()
    assert "Page.g.cs" in get_file_names(
        project.save_component("Meter", script='public Prop<string> Level = new("");')["written"]
    )
    project.assert_equals_clean_build()
    project.add_component("Meter", script='public Prop<string> Level = new("");', style=".a { opacity: 0; }")
    assert project.run_build().compiled == 1
    (project / f"{SOURCES}/Meter.sharq").unlink()
    assert "Page.g.cs" in get_file_names(project.send_changed(f"{SOURCES}/Meter.sharq")["written"])
    project.assert_equals_clean_build()


def test_dependents_of_a_broken_component_match_its_last_good_code(project):
    project.add_component("Page", body='<Meter level="5"/>')
    project.add_component("Meter", script="public Prop<int> Level = new(1);")
    project.send_refresh()
    code = project.read_text(f"{GENERATED}/Page.g.cs")
    project.add_component("Meter", BROKEN + '<script>public Prop<string> Level = new("");</script>')
    project.add_component("Page", body='<Meter level="5"/>', style=".a { opacity: 0; }")
    project.send_refresh()
    assert project.read_text(f"{GENERATED}/Page.g.cs") == code


@pytest.mark.wine
def test_committed_output_checked_out_with_crlf_is_fresh(project):
    project.save_component("Hud")
    for name, data in project.read_files().items():
        project.write_file(name, data.replace(b"\n", b"\r\n"))
    shutil.rmtree(project / "Library")
    assert project.run_build().written == []


def test_the_language_server_s_context_follows_saves_and_writes_nothing(project):
    from bridge.projects.discovery import find_project

    project.add_package(namespace="Kit")
    page = project / project.add_component("Page")
    meter = project / project.add_component("Meter", script="public Prop<int> Level = new(1);")
    before = project.read_files()
    unity = find_project(page)
    asset_path, options, components = unity.get_compile_context(page)
    assert (asset_path, options.output_directory) == (f"{SOURCES}/Page.sharq", GENERATED)
    assert sorted(components.find_similar_names("Chop")) == ["Chip", "Meter", "Page"]
    assert components.find_path("Meter") == meter.as_posix()
    assert components.find_interface("Meter")["props"]["Level"]["type"] == "int"
    assert unity.get_compile_context(project / "Packages/kit/UI/Unsaved.sharq")[1].namespace == "Kit"
    assert project.read_files() == before and not (project / "Library").exists()
    project.add_component("Meter", script="public Prop<float> Level = new(1);")
    assert components.find_interface("Meter")["props"]["Level"]["type"] == "float"
