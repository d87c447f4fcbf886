#nullable enable
using System;

namespace UiBridge.Embedding
{
    /// <summary>The configuration of a <see cref="PythonHost"/>. Paths are absolute.</summary>
    public sealed class PythonOptions
    {
        /// <summary>The Python sources. If the directory is missing, the uibridge command supplies them.</summary>
        public string SourcesDirectory = "";

        /// <summary>A disposable directory for the private environment.</summary>
        public string CacheDirectory = "";

        /// <summary>The interpreter that the user chose. No other is tried.</summary>
        public string? Python = Environment.GetEnvironmentVariable("UIBRIDGE_PYTHON");

        /// <summary>Whether to keep Python out of the editor's process.</summary>
        public bool ChildProcess = Environment.GetEnvironmentVariable("UIBRIDGE_ROUTE") == "child";

        /// <summary>The result of <see cref="PythonHost.SuspendRequests"/> before a domain reload.</summary>
        public string? SuspendedState;
    }

    public enum HostState { Starting, Ready, Failed }

    public enum Route { None, Embedded, ChildProcess }

    /// <summary>Python is unavailable. The message is written for the user.</summary>
    public sealed class PythonException : Exception
    {
        public PythonException(string message) : base(message) { }
    }
}
