"""What a build does about the engine's handling of files, namespaces and images."""

import struct

import pytest

from tests.support.sbox.editor import compile_game
from tests.support.sbox.projects import build_project, get_codes, make_text_document, save_document, write_file
from tests.support.sui import engine_css
from tests.support.sui.documents import make_document, make_element, make_events
from tests.support.toolchain.mono import CompileError

USE = "public class {name} {{ public bool Value => {expression}; }}"
# By file name: the C#, and whether the namespace Game.UI breaks it.
GAME_USES = {
    "Global": ("using Sandbox;\n" + USE, True),
    "Other": ("\ufeffusing Sandbox;\r\nnamespace Shooter;\r\n/* é */ " + USE, True),
    "Sibling": ("using Sandbox;\nnamespace Game.UI {{ " + USE + " }}", True),
    "InSandbox": ("namespace Sandbox.Weapons;\n" + USE, False),
    "InSandboxBlock": ("namespace Sandbox {{ " + USE + " }}", False),
    "InnerUsing": ("namespace Shooter;\nusing Sandbox;\n" + USE, False),
    "Alias": ("namespace Shooter;\nusing Game = Sandbox.Game;\n" + USE, False),
    "Qualified": (USE.replace("{expression}", "Sandbox.{expression}"), False),
    "Text": ("// {expression}\n" + USE.replace("{expression}", '"{expression}" == ""'), False),
}


def create_png(width, height):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height)


def create_jpeg(width, height):
    return b"\xff\xd8\xff\xe0\0\x04JF\xff\xc2\0\x11\x08" + struct.pack(">HH", height, width)


def test_the_sheets_are_written_before_the_razor_file(project):
    save_document(project, "hud", make_text_document("hud"))
    views = [path for path in build_project(project).written if "HudPanel" in path]
    assert views == ["Code/UI/HudPanel.User.scss", "Code/UI/HudPanel.razor.scss", "Code/UI/HudPanel.razor"]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, ["UIB2014"]),
        ({"directory": "code/ui"}, ["UIB2014"]),
        ({"directory": "Code/Screens"}, []),
        ({"SchemaVersion": 1}, []),
    ],
)
def test_a_sheet_with_a_path_of_the_base_addon_gets_a_warning(project, keys, expected):
    save_document(project, "menu", make_text_document("menu", **keys))
    assert get_codes(build_project(project)) == get_codes(build_project(project)) == expected


def test_a_sheet_with_a_librarys_path_gets_a_warning(project):
    save_document(project, "hud", make_text_document("hud"))
    write_file(project / "Libraries/kit/Code/ui/HudPanel.razor.scss", "")
    [warning] = build_project(project).diagnostics
    assert (warning.code, "Libraries/kit" in warning.message) == ("UIB2014", True)


def test_the_hidden_game_class_is_reported_exactly_where_csharp_fails(project, tmp_path):
    for name, (template, _) in GAME_USES.items():
        write_file(project / f"Code/{name}.cs", template.format(name=name, expression="Game.IsPlaying"))
    save_document(project, "hud", make_text_document("hud", namespace="Gameplay.UI"))
    assert get_codes(build_project(project)) == []
    save_document(project, "hud", make_text_document("hud"))
    warnings = [f"{each.path}({each.line},{each.column})" for each in build_project(project).diagnostics]
    with pytest.raises(CompileError) as raised:
        compile_game(project, tmp_path / "game.dll")
    errors = [line.removeprefix(f"{project}/").split(": error CS0234")[0] for line in raised.value.output.splitlines()]
    assert warnings == sorted(errors) and len(warnings) == sum(is_broken for _, is_broken in GAME_USES.values())


def test_a_sharq_file_gets_a_warning(project):
    write_file(project / "Assets/ui/Counter.sharq", "<template></template>")
    write_file(project / "Libraries/kit/Sample.sharq", "")
    assert [(each.code, each.path) for each in build_project(project).diagnostics] == [
        ("UIB2018", "Assets/ui/Counter.sharq")
    ]


def test_pointer_events_in_the_users_sheet_silence_their_warning(project):
    save_document(
        project, "hud", make_document("hud", make_element("Button", "go", Events=make_events(OnClick="OnGo")))
    )
    assert get_codes(build_project(project)) == ["SUI3016"]
    write_file(project / "Code/UI/HudPanel.User.scss", "HudPanel { pointer-events: all; }")
    assert get_codes(build_project(project)) == []


@pytest.mark.parametrize(("key", "sizes"), [("Width", ["8px 30px", "8px 50px"]), ("Height", ["20px 8px", "40px 8px"])])
def test_a_missing_side_of_the_background_follows_the_image(project, key, sizes):
    keys = {"BackgroundImage": "/ui/Back.png", "BackgroundSize": "Custom", f"Background{key}": 8}
    save_document(project, "hud", make_document("hud", make_element("Panel", "it", **keys)))
    images = [(create_png(20, 30), []), (create_jpeg(40, 50), []), (b"\xff\xd8\xff", ["SUI2017"])]
    for (image, expected_codes), size in zip(images, [*sizes, "8px 8px"], strict=True):
        write_file(project / "Assets/ui/back.png", image)
        assert get_codes(build_project(project)) == expected_codes
        sheet = (project / "Code/UI/HudPanel.razor.scss").read_text()
        assert engine_css.find_rule(sheet, ".sui-it")["background-size"] == size
