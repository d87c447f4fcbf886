#nullable enable
using System.Collections.Generic;

namespace UiBridge.Embedding
{
    /// <summary>A probed Python with the required libraries, as <c>bridge.install.prepare</c> describes it.</summary>
    internal sealed class Installation
    {
        /// <summary>Lines of a key, a tab and a value.</summary>
        public readonly string Text;

        public Installation(string text) => Text = text;

        /// <summary>Whether the environment was created. If not, only the failure fields are present.</summary>
        public bool IsComplete => GetFirstValue("interpreter") != null;

        public string Interpreter => GetRequiredValue("interpreter");
        public string Home => GetRequiredValue("home");

        /// <summary>The private copy of the compiler's sources.</summary>
        public string CodeDirectory => GetRequiredValue("code");

        /// <summary>The shared library of CPython. Read it only if <see cref="HasLibrary"/>.</summary>
        public string Library => GetRequiredValue("library");

        public bool HasLibrary => GetFirstValue("library") != null;

        /// <summary>Python.Runtime.dll.</summary>
        public string Pythonnet => GetRequiredValue("pythonnet");

        public List<string> ModulePaths => GetValues("path");

        /// <summary>The reason that a suitable Python could not create the environment.</summary>
        public string? Failure => GetFirstValue("failure");

        /// <summary>Identifies the Python installation, whichever of its programs was run.</summary>
        public string? Key => GetFirstValue("key");

        /// <summary>The directory of the sources that ran. Null if their version is not the package's.</summary>
        public string? Sources => GetFirstValue("sources");

        public List<string> GetValues(string key)
        {
            var values = new List<string>();
            foreach (var line in Text.Split('\n'))
                if (line.StartsWith(key + "\t", System.StringComparison.Ordinal))
                    values.Add(line.Substring(key.Length + 1));
            return values;
        }

        string? GetFirstValue(string key) => GetValues(key).Find(_ => true);

        string GetRequiredValue(string key) =>
            GetFirstValue(key) ?? throw new PythonException("The description of Python has no '" + key + "' field.");
    }
}
