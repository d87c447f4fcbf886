#nullable enable
using System;

// JsonUtility assigns the fields, whose names are those of the JSON.
#pragma warning disable CS0649

namespace Sharq.Core.Editor
{
    /// <summary>A request to <c>bridge.host.handle</c>. A subclass adds the fields of its op.</summary>
    [Serializable]
    internal class Request
    {
        public string op;
        public string? project, version;
        public bool playing;
        public bool canCheckOut = true;
        public string[]? paths;

        /// <summary>The JSON of the <c>data</c> field, or null.</summary>
        [NonSerialized] public string? DataJson;

        public Request(string op) => this.op = op;
    }

    [Serializable]
    internal sealed class RefreshRequest : Request
    {
        public RegisteredPackage[]? packages;
        public bool watch;

        /// <summary>Whether <c>paths</c> lists every asset imported since the previous request.</summary>
        public bool reloaded;

        public RefreshRequest() : base("refresh") { }
    }

    [Serializable]
    internal sealed class RegenerateRequest : Request
    {
        public string package;

        public RegenerateRequest(string package) : base("regenerate") => this.package = package;
    }

    [Serializable]
    internal sealed class RegisteredPackage
    {
        public string name = "", resolvedPath = "", source = "";
    }

    /// <summary>The result of a request, and the actions that the editor must perform.</summary>
    [Serializable]
    internal sealed class Reply
    {
        public bool ok, idle;

        // Every reply has these fields, so JsonUtility always assigns them.
        public string[] written = null!, deleted = null!, imports = null!;
        public Diagnostic[] diagnostics = null!;
        public LogLine[] log = null!;

        /// <summary>Absent from a reply that an older version stored before an upgrade.</summary>
        public string[]? deletedAssets, deletedDirectories;

        public LiveReply? live;

        /// <summary>Read-only files that Python must change. Check them out, then send <c>retry</c>.</summary>
        public string[]? checkOut;

        /// <summary>The reason that the player build must stop.</summary>
        public string? fail;

        /// <summary>The text of the reply, for reading the fields that are specific to one op.</summary>
        [NonSerialized] public string Json = "";
    }

    /// <summary>The reply to <c>install.config</c> and <c>install.new_component</c>.</summary>
    [Serializable]
    internal sealed class PathReply
    {
        public string path = "";
    }

    [Serializable]
    internal sealed class LiveReply
    {
        public bool hasSettings, preserveState;
        public LiveUpdate[]? updates;
    }

    /// <summary>The hot-reload instructions for one class. bridge/host/protocol.py documents the fields.</summary>
    [Serializable]
    internal sealed class LiveUpdate
    {
        public string className = "", plan = "";
        public SheetUpdate[] sheets = { };
        public string[] removedSheets = { };
        public bool discardStoredPlan, storePlanDuringPlay, warnOnPlanError;
    }

    [Serializable]
    internal sealed class SheetUpdate
    {
        public string suffix = "", path = "";
    }

    [Serializable]
    internal sealed class Diagnostic
    {
        public string path = "", severity = "", excerpt = "";
        public string? code, message;
        public int line, column;
    }

    [Serializable]
    internal sealed class LogLine
    {
        public string severity = "", text = "";
    }
}
