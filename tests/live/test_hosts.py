"""Hosts other than a UIDocument: PanelRenderers, bare panels and editor windows."""

import socket

import pytest

from tests.live.support import HUD, make_source, open_editor

COUNTER = make_source('<Button @click="Fire">{{ Ammo }}</Button>')
UNITY_6000_7 = {"ProjectSettings/ProjectVersion.txt": "m_EditorVersion: 6000.7.1f1\n"}
HOSTS = """
using System.Collections.Generic;
using System.Linq;
using Sharq.Core;
using UnityDouble;
using UnityEngine;
using UnityEngine.UIElements;

public static class Hosts
{
    static readonly Dictionary<string, Hud> Components = new Dictionary<string, Hud>();

    static void MountHud(string kind, string name)
    {
#if UNITY_6000_5_OR_NEWER
        if (kind == "renderer")
        {
            SusBootstrap.Mount<Hud>(new GameObject(name).AddComponent<PanelRenderer>(), hud => Components[name] = hud);
            return;
        }
#endif
        var root = kind == "popup" ? new GameObject(name).AddComponent<UIDocument>().rootVisualElement.panel.visualTree
            : new TestPanel(ContextType.Editor).Root;
        var layer = new VisualElement { name = name };
        root.Add(layer);
        Components[name] = SusBootstrap.Mount<Hud>(layer);
    }

    static void ClickButton(string name) => User.Click(Components[name].Q<Button>());

    static string GetTexts() =>
        string.Join(" ", Components.OrderBy(each => each.Key).Select(each => Tree.Texts(each.Value)));

    static string GetHostClasses(string name) => Tree.Classes(Components[name].parent);

    static void AddHostClass(string name, string className) => Components[name].parent.AddToClassList(className);
}
"""
FILES = {HUD: COUNTER, "Assets/Hosts.cs": HOSTS}


@pytest.mark.parametrize("kind", ["renderer", "popup", "editor-panel"])
def test_state_survives_a_domain_reload(tmp_path, kind):
    with open_editor(tmp_path / "Game", FILES | (UNITY_6000_7 if kind == "renderer" else {})) as editor:
        editor.enter_play_mode()
        for name in "abc":
            editor.call_method("Hosts.MountHud", kind, name)
        editor.run_frames(2)
        for name in "aab":
            editor.call_method("Hosts.ClickButton", name)
        editor.reload_domain()
        for name in "cba":
            editor.call_method("Hosts.MountHud", kind, name)
        editor.run_frames(3)
        assert (editor.call_method("Hosts.GetTexts"), editor.take_warnings_and_errors()) == ("1 2 3", [])


def test_an_editor_panel_follows_the_light_skin(tmp_path):
    with open_editor(tmp_path / "Game", FILES) as editor:
        editor.call_method("Hosts.MountHud", "editor-panel", "dark skin")
        editor.run_frames()
        editor.call_method("EditorPrefs.SetInt", "UserSkin", 0)
        for kind, name in [("editor-panel", "light skin"), ("editor-panel", "explicit"), ("popup", "game")]:
            editor.call_method("Hosts.MountHud", kind, name)
        editor.call_method("Hosts.AddHostClass", "explicit", "sus-theme-dark")
        editor.run_frames()
        classes = [
            editor.call_method("Hosts.GetHostClasses", name) for name in ("dark skin", "light skin", "explicit", "game")
        ]
        assert classes == ["", "sus-theme-light", "sus-theme-dark", ""]


def test_a_code_variant_without_hot_reload_is_reported_once(tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as player,
        open_editor(tmp_path / "Game", FILES | UNITY_6000_7) as editor,
    ):
        editor.enter_play_mode()
        editor.call_method("EditorConnection.AttachPlayer", player.getsockname()[1])
        warnings = []
        for index, variant in enumerate(["Debug", "Release", "Release"]):
            editor.call_method("PlayerSettings.SelectVariant", variant)
            editor.save_file(HUD, make_source(f'<Label text="{index}"/>'))
            warnings.append(["Managed Code Variant" in text for text in editor.take_warnings_and_errors()])
        assert warnings == [[], [True], []]
