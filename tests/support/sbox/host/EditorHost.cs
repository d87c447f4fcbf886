using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.Json.Nodes;
using System.Threading;
using Editor;
using Sandbox;

/// <summary>Each public method is a command. The addon is reached only as the editor reaches it: by its attributes.</summary>
sealed class EditorHost : ICodeEditor
{
    readonly Hotloader addon = new(), game = new();
    readonly List<string> progressMessages = [];
    Widget dock;

    public EditorHost(string root)
    {
        Widget.MainThread = Environment.CurrentManagedThreadId;
        CodeEditor.Current = this;
        Project.Current = new Project(root, "game");
        LibrarySystem.All = [..
            from directory in Directory.GetDirectories(Path.Combine(root, "Libraries"))
            let configs = Directory.GetFiles(directory, "*.sbproj")
            where configs.Length == 1
            select new LibraryProject { Project = new Project(directory, (string)JsonNode.Parse(File.ReadAllText(configs[0]))["Ident"]) }];
    }

    static JsonArray ToJsonArray(IEnumerable<string> texts) => [.. texts.Select(text => (JsonNode)text)];

    IEnumerable<MethodInfo> FindMethodsWith<T>(Func<T, bool> matches) where T : Attribute =>
        addon.Assembly.GetTypes().SelectMany(type => type.GetMethods(Hotloader.AnyDeclared))
            .Where(method => method.GetCustomAttributes<T>().Any(matches));

    void InvokeHandlers(string name, params object[] arguments)
    {
        foreach (var handler in FindMethodsWith<EventAttribute>(attribute => attribute.EventName == name))
            if (handler.IsStatic || handler.DeclaringType.IsInstanceOfType(dock)) handler.Invoke(dock, arguments);
    }

    public void RaiseEvent(string name) => InvokeHandlers(name);

    /// <summary>The editor reports neither the file's root directory nor its letter case.</summary>
    public void RaiseContentChanged(string assetPath) => InvokeHandlers("content.changed", "/" + assetPath.ToLowerInvariant());

    public void LoadAddon(string path)
    {
        var isHotload = addon.Assembly != null;
        addon.Load(path);
        if (dock != null) OpenDock();
        if (isHotload) InvokeHandlers("hotloaded");
    }

    public void LoadGame(string path)
    {
        game.Load(path);
        InvokeHandlers("hotloaded");
    }

    /// <summary>Runs frames until the addon has no pending task. The addon has no API for that, so this uses reflection.</summary>
    public void WaitUntilIdle()
    {
        var session = addon.Assembly.GetType("UiBridge.Sbox.Session");
        bool IsWaitingFor(string task) => session.GetField(task, Hotloader.AnyDeclared).GetValue(session.GetProperty("Current").GetValue(null)) != null;
        while (true)
        {
            InvokeHandlers("tool.frame");
            progressMessages.AddRange(ToastManager.CreatedToasts.Where(toast => toast.IsRunning).Select(toast => toast.Subtitle).Except(progressMessages).ToList());
            if (!IsWaitingFor("pendingReply") && !IsWaitingFor("pendingSelfCheck")) break;
            Thread.Sleep(25);
        }
        InvokeHandlers("tool.frame");
    }

    public void ChooseMenu(string path) =>
        FindMethodsWith<MenuAttribute>(item => item.Target == "Editor" && item.Path == path).Single().Invoke(null, null);

    public void PressKeys(string keys) => FindMethodsWith<ShortcutAttribute>(shortcut => shortcut.Keys == keys).Single().Invoke(null, null);

    /// <summary>Chooses every entry that the addon adds to a file's context menu, and returns their texts.</summary>
    public JsonNode UseContextMenu(string path)
    {
        var menu = new Menu();
        InvokeHandlers("asset.contextmenu", new AssetContextMenu { SelectedList = [new AssetEntry { AbsolutePath = path }], Menu = menu });
        menu.Options.ForEach(option => option.Triggered());
        return ToJsonArray(menu.Options.Select(option => option.Text));
    }

    public void OpenDock()
    {
        dock?.Destroy();
        var type = addon.Assembly.GetTypes().Single(type => type.GetCustomAttribute<DockAttribute>()?.Target == "Editor");
        dock = (Widget)Activator.CreateInstance(type, [new Widget(null)]);
    }

    T FindInDock<T>() => dock.Layout.Widgets.OfType<T>().Single();

    public void ClickButton(string text) => dock.Layout.Widgets.OfType<Button>().Single(button => button.Text == text).Clicked();

    public JsonNode GetSummary() => FindInDock<Label>().Text;

    /// <summary>The text that each row paints.</summary>
    public JsonNode GetRows() => ToJsonArray(FindInDock<ListView>().Items.Select(item =>
    {
        Paint.Drawn = "";
        FindInDock<ListView>().ItemPaint(new VirtualWidget { Object = item });
        return Paint.Drawn;
    }));

    public JsonNode ActivateRow(string index)
    {
        FindInDock<ListView>().ItemActivated(FindInDock<ListView>().Items[int.Parse(index)]);
        return CodeEditor.Opened[^1];
    }

    void ICodeEditor.OpenFile(string path, int? line, int? column) => CodeEditor.Opened.Add($"{path}:{line}:{column}");

    public void UninstallCodeEditor() => CodeEditor.Current = null;

    public JsonNode TakeConsole()
    {
        JsonArray lines = [];
        while (Sandbox.Diagnostics.Logger.Lines.TryDequeue(out var line)) lines.Add((JsonNode)line);
        return lines;
    }

    /// <summary>Removes the toasts that expire. Any other toast is returned by every call.</summary>
    public JsonNode TakeToasts()
    {
        var texts = ToJsonArray(ToastManager.CreatedToasts.Where(toast => !toast.IsRunning || !ToastManager.Leaving.Contains(toast)).Select(toast => toast.Subtitle));
        ToastManager.CreatedToasts.RemoveAll(ToastManager.Leaving.Contains);
        return texts;
    }

    public JsonNode GetProgressMessages() => ToJsonArray(progressMessages);

    public JsonNode ListLeakedBuilds() => ToJsonArray(addon.FindLeakedBuilds().Select(build => $"addon {build}").Concat(game.FindLeakedBuilds().Select(build => $"game {build}")));

    public JsonNode GetPythonStartCount() => (string)AppDomain.CurrentDomain.GetData("uibridge.starts");

    public JsonNode HasPythonnet() => AppDomain.CurrentDomain.GetAssemblies().Any(assembly => assembly.GetName().Name == "Python.Runtime");

    /// <summary>Calls a static method of the game in a new scene. It may return text.</summary>
    public JsonNode RunScenario(string type, string method)
    {
        Player.NewScene();
        return game.Assembly.GetType(type, throwOnError: true).GetMethod(method).Invoke(null, null) as string;
    }
}
