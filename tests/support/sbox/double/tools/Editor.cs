// The part of the editor's API that the addon uses. Widgets only record what was done to them.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Sandbox;

[assembly: InternalsVisibleTo("EditorHost")]

namespace Sandbox.Internal
{
    public static class GlobalToolsNamespace;
}

namespace Editor
{
    [AttributeUsage(AttributeTargets.Method | AttributeTargets.Property, AllowMultiple = true)]
    public class MenuAttribute(string target, string path, string icon = null) : Attribute
    {
        public string Target => target;
        public string Path => path;
        public string Icon => icon;
        public int Priority { get; set; }
    }

    public enum ShortcutType { Widget, Window, Application }

    [AttributeUsage(AttributeTargets.Method)]
    public class ShortcutAttribute(string identifier, string keyBind, ShortcutType type = ShortcutType.Widget) : Attribute
    {
        public string Identifier => identifier;
        public string Keys => keyBind;
        public ShortcutType Type => type;
    }

    [AttributeUsage(AttributeTargets.Class)]
    public class DockAttribute(string target, string name, string icon = null) : Attribute
    {
        public string Target => target;
        public string Name => name;
        public string Icon => icon;
    }

    public static class EditorEvent
    {
        public class FrameAttribute() : EventAttribute("tool.frame");

        public class HotloadAttribute() : EventAttribute("hotloaded");
    }

    public class LibraryProject
    {
        public Project Project { get; internal init; }
    }

    public static class LibrarySystem
    {
        public static IEnumerable<LibraryProject> All { get; internal set; } = [];
    }

    public class AssetEntry
    {
        public string AbsolutePath { get; internal init; }
    }

    public struct AssetContextMenu
    {
        public List<AssetEntry> SelectedList;
        public Menu Menu;
    }

    public interface ICodeEditor
    {
        void OpenFile(string path, int? line = null, int? column = null);
    }

    public static class CodeEditor
    {
        internal static readonly List<string> Opened = [];

        /// <summary>Null on a machine without a code editor.</summary>
        public static ICodeEditor Current { get; set; }

        /// <summary>The engine sends a registered asset to its own editor, and ignores the line.</summary>
        public static void OpenFile(string path, int? line = null, int? column = null) => Opened.Add($"asset editor: {path}");
    }
}
