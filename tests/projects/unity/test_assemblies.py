"""A build fails if Unity would not compile its output."""

import pytest

from bridge.cli import main
from bridge.projects.unity.assemblies import RUNTIME_ASSEMBLY, RUNTIME_GUID
from tests.support.toolchain.conda import REPO
from tests.support.unity_project import GENERATED, SOURCES, get_codes, make_component

KIT_DEFINITION = "Packages/kit/Kit.asmdef"


def get_errors(project):
    project.write_file("Assets/Game.cs", "class Game { }")
    result = project.run_build(check_references=True)
    return [(each.code, each.path, each.line) for each in result.diagnostics if each.severity == "error"]


def test_the_runtime_s_name_and_guid_are_those_of_the_package():
    meta = REPO / f"unity-package/Runtime/{RUNTIME_ASSEMBLY}.asmdef.meta"
    assert f"guid: {RUNTIME_GUID}\n" in meta.read_text()


def test_a_package_without_an_assembly_definition_is_an_error(project):
    project.add_package()
    (project / KIT_DEFINITION).rename(project / "Packages/kit/UI/Kit.asmdef")
    assert get_errors(project) == [("UIB1111", "Packages/com.test.kit/sharq.gen.json", 1)]
    assert [main(["check", str(path)]) for path in (project.root, project / "Packages/kit")] == [1, 1]


@pytest.mark.parametrize("path", [KIT_DEFINITION, "Assets/Game.asmdef", f"{GENERATED}/Game.asmdef"])
@pytest.mark.parametrize(
    ("definition", "expected"),
    [
        ({}, ["UIB1112"]),
        ({"references": ["Unity.InputSystem"]}, ["UIB1112"]),
        ({"references": [RUNTIME_ASSEMBLY], "noEngineReferences": True}, ["UIB1112"]),
        ({"references": [RUNTIME_ASSEMBLY]}, []),
        ({"references": [f"GUID:{RUNTIME_GUID}"]}, []),
    ],
)
def test_the_assembly_of_the_output_must_reference_the_runtime(project, path, definition, expected):
    project.add_package()
    project.save_component("Hud")
    project.write_file(path, {"name": "Game"} | definition)
    assert get_codes(project.send_changed(path)) == get_codes(project.send_refresh()) == expected


def test_an_assembly_reference_stands_for_its_definition(project):
    project.write_file("Assets/Code/Game.asmdef", {"name": "Game"})
    project.write_file("Assets/Code/Game.asmdef.meta", "fileFormatVersion: 2\nguid: 0123abcd\n")
    project.write_file(f"{SOURCES}/Game.asmref", {"reference": "GUID:0123abcd"})
    project.add_component("Hud")
    assert get_errors(project) == [("UIB1112", "Assets/Code/Game.asmdef", 1)]


def test_a_component_of_an_assembly_that_is_not_referenced_is_an_error(project):
    project.add_package()
    page = project.add_component("Page", body="<Chip/>")
    assert get_errors(project) == []
    project.write_file(KIT_DEFINITION, {"name": "Kit", "references": [RUNTIME_ASSEMBLY], "autoReferenced": False})
    assert get_errors(project) == [("UIB1015", page, 3)]
    project.write_file(f"{SOURCES}/Game.asmdef", {"name": "Game", "references": [RUNTIME_ASSEMBLY, "Kit"]})
    assert get_errors(project) == []


def test_a_package_needs_a_using_and_a_reference_for_the_components_of_another(project):
    project.add_package()
    project.add_package("Packages/base", "Base", "Dial", namespace="Base")
    project.write_file("Packages/kit/UI/Chip.sharq", make_component(body="<Dial/>"))
    assert [error[0] for error in get_errors(project)] == ["UIB1014"]
    project.write_file("Packages/kit/UI/Chip.sharq", make_component(body="<Dial/>", script="$using Base;"))
    assert [error[0] for error in get_errors(project)] == ["UIB1015"]
    project.write_file(KIT_DEFINITION, {"name": "Kit", "references": [RUNTIME_ASSEMBLY, "Base"]})
    assert get_errors(project) == []


@pytest.mark.parametrize(("parts", "line"), [({"body": "<Meter/>"}, 3), ({"script": "$extends Meter;"}, 7)])
def test_using_a_deleted_component_is_an_error_until_c_sharp_declares_it(project, parts, line):
    page = project.add_component("Page", **parts)
    meter = project.add_component("Meter")
    assert get_errors(project) == []
    (project / meter).unlink()
    assert get_errors(project) == [("UIB1014", page, line)]
    assert project.run_check() == 1
    widgets = project.write_file(
        "Assets/Widgets.cs", "public class Meter : Sharq.Core.SusComponent { }".encode("utf-16")
    )
    assert get_errors(project) == [] and project.run_check() == 0
    project.write_file(widgets, "public class MeterBar { Meter meter; }")
    assert get_errors(project) == [("UIB1014", page, line)]


@pytest.mark.parametrize(
    ("files", "parts"),
    [
        ({"Assets/Plugins/Widgets.dll": b"MZ\0Dial\0"}, {"body": "<Vendor.Dial/>"}),
        ({"Library/PackageCache/com.vendor.ui@1a2b/Dial.cs": "class Dial { }"}, {"body": "<Dial/>"}),
        ({"Packages/manifest.json": {"dependencies": {"com.vendor.ui": "1.0.0"}}}, {"body": "<Dial/>"}),
        ({}, {"body": "<Dial/>", "script": "class Dial : VisualElement { }"}),
        ({}, {"body": "<Dial/>", "script": "$using Dial = UnityEngine.UIElements.Slider;"}),
        ({}, {"body": "<Dial/>", "script": "$using Unity.AppUI.UI;"}),
        ({}, {"body": "<UnityEngine.UIElements.Dial/>"}),
    ],
    ids=["assembly", "fetched package", "package not fetched", "nested", "alias", "Unity using", "Unity name"],
)
def test_a_type_that_may_exist_is_left_to_the_c_sharp_compiler(project, files, parts):
    for path, content in files.items():
        project.write_file(path, content)
    project.write_file(f"{SOURCES}/Page.sharq", make_component(**parts))
    assert get_errors(project) == []


def test_a_project_without_c_sharp_builds_with_a_warning_but_fails_the_check(project):
    project.add_component("Page", body="<Game.Dial/>")
    assert [(each.code, each.severity) for each in project.run_build(check_references=True).diagnostics] == [
        ("UIB1014", "warning")
    ]
    assert project.run_check() == 1
