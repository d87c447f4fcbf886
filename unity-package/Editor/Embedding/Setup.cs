#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;

namespace UiBridge.Embedding
{
    /// <summary>
    /// Finds a program that can run <c>bridge.install.prepare</c>, which creates and probes the private environment.
    /// Everything runs in child processes, so a broken Python cannot crash the editor.
    /// </summary>
    internal sealed class Setup
    {
        // Every library has a wheel for the fallback version on every system, which is not so for the latest.
        const string LatestVersion = "3.15", FallbackVersion = "3.14";
        const string UvLink = "uv (https://docs.astral.sh/uv/getting-started/installation/)";
        const string ExistingOutputNote = " Until then, generated files that you already have keep working.";

        readonly PythonOptions options;
        readonly Action<string> reportProgress;
        readonly Func<bool> isCancelled;
        readonly ProgramSearch search = ProgramSearch.CreateForCurrentMachine();
        readonly List<string> failedKeys = new List<string>(), failures = new List<string>();
        string sourcesDirectory;
        string? uv, lastError, reportedSourcesDirectory;

        /// <summary>The result of each attempt, for the self-check.</summary>
        public readonly List<string> Steps = new List<string>();

        public Setup(PythonOptions options, Action<string> reportProgress, Func<bool> isCancelled)
        {
            this.options = options;
            this.reportProgress = reportProgress;
            this.isCancelled = isCancelled;
            sourcesDirectory = options.SourcesDirectory;
        }

        /// <exception cref="PythonException">No Python on this machine is usable.</exception>
        public Installation PrepareInstallation()
        {
            Directory.CreateDirectory(options.CacheDirectory);
            uv = search.FindPrograms("uv").FirstOrDefault();
            var pythonArguments = ChildProcesses.GetPythonArguments("bridge.install.prepare");
            if (options.Python is { Length: > 0 })
                return PrepareWithFirstProgram(new[] { options.Python }, pythonArguments) ?? throw CreateException(
                    "The Python that you chose cannot be used: " + lastError +
                    " Choose Python 3.14 or later, or clear the choice (in the settings or UIBRIDGE_PYTHON).");
            if (!Directory.Exists(sourcesDirectory))
            {
                var installation = PrepareWithFirstProgram(search.FindPrograms("uibridge"), "prepare");
                if (installation != null) return installation;
                // If only the command's Python is unsuitable, another one runs the command's sources.
                sourcesDirectory = reportedSourcesDirectory ?? throw CreateException(
                    "This package was added without its compiler, and no working uibridge command was found. " +
                    "Install " + UvLink + ", then run 'uv tool install --python " + FallbackVersion +
                    " git+URL' with this package's repository as URL.");
            }
            var candidates = ReadLastInterpreter().Concat(search.FindPythons()).Concat(FindPythonsWithUv());
            return PrepareWithFirstProgram(candidates, pythonArguments) ?? throw CreateException(
                "No working Python 3.14 or later was found. Install " + UvLink +
                " or Python (https://www.python.org/downloads/), and uibridge will do the rest." +
                (lastError == null ? "" : " Last tried: " + lastError));
        }

        PythonException CreateException(string advice) =>
            new PythonException(
                (failures.Count > 0 ? string.Join(" ", failures.Distinct()) : advice) + ExistingOutputNote);

        /// <summary>The interpreter that created the environment, which can be outside the search paths.</summary>
        IEnumerable<string> ReadLastInterpreter()
        {
            var hintPath = Path.Combine(options.CacheDirectory, "python.txt");
            return File.Exists(hintPath) ? File.ReadAllLines(hintPath).Where(File.Exists) : Enumerable.Empty<string>();
        }

        /// <summary>Lazy: a Python is downloaded only after every installed one has failed.</summary>
        IEnumerable<string> FindPythonsWithUv()
        {
            if (uv == null) yield break;
            foreach (var version in new[] { LatestVersion, FallbackVersion })
                if (FindPython(version) is string installed) yield return installed;
            reportProgress("Downloading Python");
            if (TryRunProgram(uv, "python install --no-bin --no-registry " + FallbackVersion, isSlow: true) != null
                && FindPython("--managed-python " + FallbackVersion) is string downloaded)
                yield return downloaded;

            string? FindPython(string request) =>
                TryRunProgram(uv, "python find --system --no-project " + request)?.Trim();
        }

        /// <summary>Returns the environment of the first program on which the libraries load, or null.</summary>
        Installation? PrepareWithFirstProgram(IEnumerable<string> programs, string arguments)
        {
            foreach (var program in programs.Distinct())
            {
                var output = TryRunProgram(program, arguments);
                if (output == null) continue;
                var installation = new Installation(output);
                if (installation.Key is string key && failedKeys.Contains(key)) continue;
                Steps.AddRange(installation.GetValues("step").Select(step => "ok: " + step));
                if (installation.IsComplete) return installation;
                RecordFailure(program, installation.Failure ?? "It does not behave like Python.");
                if (installation.Failure != null) failures.Add(installation.Failure);
                if (installation.Key != null) failedKeys.Add(installation.Key);
                reportedSourcesDirectory ??= installation.Sources;
            }
            return null;
        }

        /// <summary>Returns the program's output, or null if it failed.</summary>
        string? TryRunProgram(string program, string arguments, bool isSlow = false)
        {
            var command = ChildProcesses.CreateStartInfo(program, arguments, sourcesDirectory);
            command.WorkingDirectory = options.CacheDirectory;
            command.Environment["UIBRIDGE_CACHE"] = options.CacheDirectory;
            command.Environment["UIBRIDGE_UV"] = uv ?? "";
            command.Environment["UIBRIDGE_PYTHON"] = options.Python ?? "";
            command.Environment["UIBRIDGE_FAILED_KEYS"] = string.Join(" ", failedKeys);
            command.Environment["UIBRIDGE_IN_USE"] =
                PersistentState.GetValue(PersistentState.CodeDirectoryKey) as string ?? "";
            var stopwatch = Stopwatch.StartNew();
            try
            {
                return ChildProcesses.RunToCompletion(
                    command, OnLine, () => isCancelled() || stopwatch.Elapsed.TotalMinutes > (isSlow ? 20 : 1));
            }
            catch (PythonException error)
            {
                if (isCancelled()) throw;
                RecordFailure(program, error.Message);
                return null;
            }

            void OnLine(string line)
            {
                foreach (var text in new Installation(line).GetValues("progress"))
                {
                    isSlow = true;
                    reportProgress(text);
                }
            }
        }

        void RecordFailure(string program, string reason)
        {
            lastError = program + ": " + reason.TrimEnd('.') + ".";
            Steps.Add("skipped: " + lastError);
        }
    }
}
