#nullable enable
using System;
using System.Linq;
using Editor;
using Sandbox;

namespace UiBridge.Sbox;

/// <summary>The editor's entry points. The UI Designer declares the .sui asset type, not this library.</summary>
internal static class Commands
{
    // The editor empties its Tools menu on every refresh, so these items have a menu of their own.
    [Menu("Editor", "uibridge/Compile", "build")]
    [Shortcut("uibridge.compile", "CTRL+ALT+B", ShortcutType.Window)]
    public static void CompileProject() => Session.Current.RequestCompile();

    [Menu("Editor", "uibridge/Self-Check", "fact_check")]
    public static void RunSelfCheck() => Session.Current.StartSelfCheck();

    [Event("asset.contextmenu")]
    static void OnAssetContextMenu(AssetContextMenu context)
    {
        var documents = context.SelectedList.Select(entry => entry.AbsolutePath)
            .Where(path => path.EndsWith(".sui", StringComparison.OrdinalIgnoreCase)).ToArray();
        if (documents.Length > 0)
            context.Menu.AddOption("Compile with uibridge", "build", () => Session.Current.RequestCompile(documents));
    }

    [Event("content.changed")]
    static void OnContentChanged(string path) => Session.Current.OnFileSaved(path);

    [EditorEvent.Hotload]
    static void OnHotload() => Session.Current.RequestRefresh();

    // This also starts the session: a library that is installed into a running editor never receives `editor.created`.
    [EditorEvent.Frame]
    static void OnFrame() => Session.Current.OnFrame();

    [Event("app.exit")]
    static void OnExit() => Session.Current.StopHost();
}
