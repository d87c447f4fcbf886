"""`sus.config.json`, and packages with their `sharq.gen.json`."""

import json
import re
import shutil
from codecs import BOM_UTF8
from pathlib import Path

import pytest

from bridge.cli import main
from bridge.projects.unity.settings import CONFIG_KEYS, DESCRIPTOR_KEYS
from tests.support.unity_project import COPIES, Workspace, get_codes, get_file_names, make_component

KIT, KIT_OUTPUT = "Packages/kit", "Packages/kit/Runtime/Generated"
ELSEWHERE = {"GeneratedDirectory": "Assets/Gen", "ResourcesDirectory": "Assets/Art/Resources/SusRuntime"}


@pytest.mark.parametrize("keys", [["GeneratedDirectory"], ["ResourcesDirectory"], list(ELSEWHERE)])
def test_changing_a_directory_moves_the_output(project, keys):
    project.save_component("Hud", inline="opacity: 0;")
    assert project.send_changed(project.write_config(**{key: ELSEWHERE[key] for key in keys}))["ok"]
    project.assert_equals_clean_build()
    project.send_changed(project.write_config())
    project.assert_equals_clean_build()
    assert sorted(path.name for path in (project / "Assets").iterdir()) == ["SusUI", "sus.config.json"]


@pytest.mark.wine
def test_a_config_with_other_case_separators_and_line_endings_gives_the_same_output(project):
    project.write_file("Assets/Мой UI/Hud.sharq", make_component())
    project.write_config(SharqDirectory="Assets/Мой UI", **ELSEWHERE)
    expected = project.build_clean_copy()[0].read_outputs()
    (project / "Assets/sus.config.json").unlink()
    messy = {
        "sharqdirectory": "assets\\мой ui\\",
        "GENERATEDDIRECTORY": " ./Assets//Gen/ ",
        "resourcesDirectory": "Assets\\Art\\Resources\\SusRuntime",
        "Comment": "unknown keys are ignored",
    }
    text = json.dumps(messy, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    project.write_file("Assets/Sus.Config.JSON", BOM_UTF8 + text.encode())
    assert get_codes(project.send_refresh()) == []
    assert project.read_outputs() == expected != {}


@pytest.mark.parametrize(
    "template",
    [
        '{{\n  // Sources\n  {0}, /* two\nlines */ "Note": "a // b /* c",\n}}',
        '/* "SharqDirectory": "Assets/Old" */ {{ {0}, "List": [1, 2, ], // last\n }} // end',
        "{{ {0}, {0} }}",
    ],
)
def test_comments_and_trailing_commas_are_accepted(project, template):
    project.write_file("Assets/UI/Hud.sharq", make_component())
    project.write_file("Assets/sus.config.json", template.format('"SharqDirectory": "Assets//UI"'))
    project.add_package()
    project.write_file(f"{KIT}/sharq.gen.json", '{ "sources": ["UI",], "generated": "Out", /* relative */ }')
    assert get_codes(project.send_refresh()) == []
    assert get_file_names(project.list_classes()) == ["Chip.g.cs", "Hud.g.cs"]


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        ('{\n  "SharqDirectory": "Assets/UI"\n  "CommitGenerated": true\n}', "UIB1101", 3),
        ('{\n  "SharqDirectory": "Assets\\UI"\n}', "UIB1101", 2),
        ('{\n<<<<<<< HEAD\n"StrictVForKey": true\n=======\n>>>>>>> other\n}', "UIB1101", 2),
        ('{\n  "GeneratedDirectory": "Assets/A",\n  "generatedDirectory": "Assets/B"\n}', "UIB1101", 2),
        ("{ /* never closed }", "UIB1101", 1),
        ("{ 'SharqDirectory': 'Assets/UI' }", "UIB1101", 1),
        ("{,}", "UIB1101", 1),
        ("", "UIB1101", 1),
        ("[]", "UIB1101", 1),
        pytest.param("[" * 900_000, "UIB1101", 1, id="deep nesting"),
        pytest.param("{}".encode("utf-16"), "UIB1003", 1, id="UTF-16"),
        ('{\n  "GeneratedDirectory": ["Assets/Gen"]\n}', "UIB1102", 2),
        ('{\n  "GeneratedDirectory": "Assets/\\ud800"\n}', "UIB1102", 2),
        ('{\n  "CommitGenerated": "true"\n}', "UIB1102", 2),
        ('{\n  "SharqDirectry": "Assets/UI"\n}', "UIB1109", 2),
    ],
)
def test_an_invalid_config_is_an_error_and_changes_no_file(project, content, code, line):
    project.write_file("Assets/UI/Hud.sharq", make_component())
    project.write_config(SharqDirectory="Assets/UI", GeneratedDirectory="Assets/Gen")
    project.send_refresh()
    project.add_component("Other")
    project.add_package()
    before = project.read_outputs()
    reply = project.send_changed(project.write_file("Assets/sus.config.json", content))
    assert [(each["code"], each["severity"], each["line"]) for each in reply["diagnostics"]] == [(code, "error", line)]
    assert not project.save_component("Other", text="New")["ok"]
    assert [main([command, str(project.root)]) for command in ("build", "check", "clean")] == [1, 1, 1]
    assert project.read_outputs() == before


def test_warnings_about_a_config_are_located(project):
    project.write_file("Assets/sus.config.json", '{\n  "CommitGenerate": true,\n"SharqDirectory":"Assets/X"}')
    reply = project.send_refresh()
    assert {(each["code"], each["line"], each["column"]) for each in reply["diagnostics"]} == {
        ("UIB1105", 2, 3),
        ("UIB1106", 3, 1),
    }
    assert reply["ok"]


@pytest.mark.parametrize(
    "settings",
    [
        {"GeneratedDirectory": "Assets"},
        {"GeneratedDirectory": ".git/hooks"},
        {"GeneratedDirectory": "Generated"},
        {"GeneratedDirectory": "Library/Generated"},
        {"GeneratedDirectory": "Packages/NotAPackage"},
        {"GeneratedDirectory": "Assets/Generated~"},
        {"GeneratedDirectory": "Assets/StreamingAssets/Generated"},
        {"ResourcesDirectory": "Assets/Sheets"},
        {"ResourcesDirectory": "Resources/SusRuntime"},
    ],
)
def test_an_unusable_directory_stops_the_build_and_keeps_the_output(project, settings):
    project.save_component("Hud")
    before = project.read_outputs()
    assert get_codes(project.send_changed(project.write_config(**settings))) == ["UIB1103"]
    assert project.read_outputs() == before


def test_logging_can_be_turned_off(project):
    assert "Hud.g.cs" in project.save_component("Hud")["log"][0]["text"]
    project.send_changed(project.write_config(LogGeneratedFiles=False))
    assert project.save_component("Hud", text="New")["log"] == []


def test_the_manual_lists_every_key():
    manual = (Path(__file__).parents[3] / "docs/configuration.md").read_text(encoding="utf-8")
    assert [key.name for key in (*CONFIG_KEYS, *DESCRIPTOR_KEYS) if f"| `{key.name}` |" not in manual] == []


def test_a_package_builds_to_the_same_bytes_anywhere(project, tmp_path):
    project.add_package(namespace="Kit.UI", usings=["System.Linq"], resources="Runtime/Resources/SusRuntime")
    project.write_config(EnableValidation=False)
    elsewhere = tmp_path / "another name"
    shutil.copytree(project / KIT, elsewhere)
    assert "Packages/com.test.kit/Runtime/Generated/Chip.g.cs" in project.send_refresh()["written"]
    assert main(["build", str(elsewhere)]) == 0

    def read_contents(directory):
        return {path.relative_to(directory): path.is_file() and path.read_bytes() for path in directory.rglob("*")}

    built = read_contents(project / KIT)
    assert built == read_contents(elsewhere)
    outputs = [path for path in built if path.parts[0] == "Runtime" and path.suffix != ".meta"]
    guids = {re.search(rb"^guid: ([0-9a-f]{32})$", built[Path(f"{path}.meta")], re.MULTILINE)[1] for path in outputs}
    assert len(guids) == len(outputs) == 7
    code = project.read_text(f"{KIT_OUTPUT}/Chip.g.cs")
    assert "namespace Kit.UI" in code and "using System.Linq;" in code
    assert not [path for path in built if path.name.endswith((".hash", ".gitignore"))]


def test_a_package_s_meta_is_kept_if_present_and_restored_if_not(project):
    project.add_package()
    mine = project.write_file(f"{KIT_OUTPUT}/Chip.g.cs.meta", "guid: 1")
    project.send_refresh()
    before = project.read_files()
    (project / f"{KIT_OUTPUT}/Chip.g.uss.meta").unlink()
    project.run_build()
    assert project.read_files() == before and project.read_text(mine) == "guid: 1"


def test_sheets_can_go_to_resources_alone(project):
    project.add_package(resources="Resources/SusRuntime")
    project.send_refresh()
    project.add_package(resources="Resources/SusRuntime", uss="Resources")
    project.send_refresh()
    assert [path for path in project.read_outputs() if path.endswith(".uss")] == [
        f"{KIT}/Resources/SusRuntime/Chip.g.uss"
    ]
    project.assert_equals_clean_build()
    (project / f"{KIT}/UI/Chip.sharq").rename(project / f"{KIT}/UI/Pill.sharq")
    shutil.rmtree(project / "Library")
    project.run_build()
    project.assert_equals_clean_build()


@pytest.mark.parametrize(
    "invalid_settings",
    [
        {"sources": []},
        {"sources": "UI"},
        {"sources": ["Missing"]},
        {"generated": None},
        {"generated": "UI/Generated"},
        {"uss": "both"},
        {"namespace": "Kit; class X"},
        {"usings": ["System; class X {} //"]},
        {"watch": "no"},
    ],
)
def test_an_invalid_descriptor_gives_one_error_and_keeps_its_output(project, invalid_settings):
    project.add_package()
    project.send_refresh()
    before = project.read_outputs()
    project.add_package(**invalid_settings)
    project.add_component("Hud")
    reply = project.send_refresh()
    assert [(each["severity"], each["path"]) for each in reply["diagnostics"]] == [
        ("error", "Packages/com.test.kit/sharq.gen.json")
    ]
    assert before.items() < project.read_outputs().items()


def test_only_embedded_and_local_packages_are_built(project, tmp_path):
    outside = Workspace(tmp_path / "outside")
    for name in ("local", "git"):
        outside.add_package(name, f"com.{name}")
    registered = [
        {"name": "com.local", "resolvedPath": str(outside / "local"), "source": "Local"},
        {"name": "com.git", "resolvedPath": str(outside / "git"), "source": "Git"},
    ]
    project.send_refresh(packages=registered)
    assert {path.split("/")[0] for path in outside.read_outputs()} == {"local"}
    outside.write_file("local/UI/Chip.sharq", make_component(text="New"))
    reply = project.send_changed("Packages/com.local/UI/Chip.sharq")
    assert reply["imports"] == ["Packages/com.local/Runtime/Generated/Chip.g.cs"]
    before = outside.read_files()
    project.send_refresh(packages=registered[1:])
    assert outside.read_files() == before


def test_the_command_line_finds_local_packages_in_the_manifest(project, tmp_path):
    outside = Workspace(tmp_path / "outside")
    outside.add_package("kit")
    project.write_file(
        "Packages/manifest.json", {"dependencies": {"com.test.kit": "file:../../outside/kit", "a": "1.0.0"}}
    )
    assert "Packages/com.test.kit/Runtime/Generated/Chip.g.cs" in project.run_build().written


def test_a_descriptor_under_assets_moves_its_sources_between_targets(project):
    project.save_component("Kit/UI/Chip")
    descriptor = project.write_file("Assets/SusUI/Kit/sharq.gen.json", {"sources": ["UI"], "generated": "Out"})
    assert f"{COPIES}/Chip.g.uss" in project.send_refresh()["deleted"]
    assert [path for path in project.read_outputs() if path.endswith(".cs")] == ["Assets/SusUI/Kit/Out/Chip.g.cs"]
    (project / descriptor).unlink()
    project.send_changed(descriptor)
    project.assert_equals_clean_build()


def test_two_targets_cannot_share_an_output_directory(project):
    project.add_component("Hud")
    project.write_file("Assets/Kit/UI/Chip.sharq", make_component())
    project.write_file("Assets/Kit/sharq.gen.json", {"sources": ["UI"], "generated": "../SusUI/Generated"})
    assert get_codes(project.send_refresh()) == ["UIB1103"]


def test_the_project_follows_a_package_s_interface(project):
    project.add_package(namespace="Kit")
    chip = project.write_file(f"{KIT}/UI/Chip.sharq", make_component(script="public Prop<int> Level = new(1);"))
    project.save_component("Page", body='<Chip level="5"/>', script="$using Kit;")
    project.write_file(chip, make_component(script='public Prop<string> Level = new("");'))
    assert "Page.g.cs" in get_file_names(project.send_changed("Packages/com.test.kit/UI/Chip.sharq")["written"])
    project.assert_equals_clean_build()


def test_packages_are_listed_and_regenerated_one_by_one(project):
    project.add_package(displayName="The Kit")
    project.add_component("Hud")
    assert project.send_request("packages")["packages"] == [
        {"id": "Packages/com.test.kit", "displayName": "The Kit", "componentCount": 1}
    ]
    project.send_refresh()
    counts = [
        project.run_build(force=True, only=only).compiled for only in ("Packages/com.test.kit", "*", "other", None)
    ]
    assert counts == [1, 1, 0, 2]
