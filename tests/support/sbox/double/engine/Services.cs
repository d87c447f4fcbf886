using System;
using System.Collections.Concurrent;
using System.Text.Json;

namespace Sandbox
{
    public class PropertyAttribute : Attribute;

    public class HideAttribute : Attribute;

    public class SkipHotloadAttribute : Attribute;

    public class GroupAttribute(string value) : Attribute
    {
        public string Value => value;
    }

    public class TitleAttribute(string value) : Attribute
    {
        public string Value => value;
    }

    public class DescriptionAttribute(string value) : Attribute
    {
        public string Value => value;
    }

    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public class EventAttribute(string eventName) : Attribute
    {
        public string EventName => eventName;
    }

    public enum MouseVisibility { Visible, Auto, Hidden }

    [Flags]
    public enum MouseButtons { None = 0, Left = 1, Right = 2, Middle = 4 }

    public static class Mouse
    {
        public static Vector2 Position { get; set; }
        public static MouseVisibility Visibility { get; set; } = MouseVisibility.Auto;
    }

    public static class Json
    {
        public static T Deserialize<T>(string source) => JsonSerializer.Deserialize<T>(source);
    }

    public sealed class ProjectConfig
    {
        public string Ident { get; set; }
    }

    public sealed class Project(string root, string ident)
    {
        public static Project Current { get; internal set; }
        public ProjectConfig Config { get; } = new() { Ident = ident };

        public string GetRootPath() => root;
    }

    public static class SandboxSystemExtensions
    {
        public static bool IsValid(this IValid obj) => obj is { IsValid: true };
    }
}

namespace Sandbox.Diagnostics
{
    public class Logger(string name)
    {
        internal static readonly ConcurrentQueue<string> Lines = [];

        public string Name => name;

        public void Info(object message) => Lines.Enqueue($"info: {message}");
        public void Warning(object message) => Lines.Enqueue($"warning: {message}");
        public void Error(object message) => Lines.Enqueue($"error: {message}");
        public void Info(FormattableString message) => Info((object)message);
        public void Warning(FormattableString message) => Warning((object)message);
        public void Error(FormattableString message) => Error((object)message);
    }
}

namespace Sandbox.Internal
{
    public static class GlobalGameNamespace
    {
        public static Diagnostics.Logger Log { get; } = new("Generic");
    }
}
