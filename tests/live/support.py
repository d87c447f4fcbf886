"""A Unity project with the package, in the Mono editor host."""

from pathlib import Path

from bridge.projects.discovery import find_project
from bridge.projects.results import BuildRequest
from bridge.projects.session import Session
from tests.support.unity_editor.host import Editor, create_project

HUD = "Assets/SusUI/Hud.sharq"
SCRIPT = """
public Prop<int> Ammo = new(3);
public Prop<string> Nick = new("a");
void Fire() => Ammo.Value--;
"""


def make_source(markup, script=SCRIPT, style=""):
    style = style and f"<style>{style}</style>"
    return f"<template>\n<VisualElement>\n{markup}\n</VisualElement>\n</template>\n<script>{script}</script>\n{style}"


def get_rules(view):
    """Return the text of the sheets of `view`, without the generated header."""
    return view.get_sheets_text().rpartition("*/")[2].strip()


def open_editor(directory, files, **options):
    """The files are built first, as in a project whose output is committed."""
    project = create_project(directory)
    for path, text in files.items():
        (project / path).parent.mkdir(parents=True, exist_ok=True)
        (project / path).write_text(text, encoding="utf-8")
    assert Session(find_project(project)).build_outputs(BuildRequest()).ok
    return Editor(project, scripts=[Path(__file__).with_name("Game.cs")], **options)
