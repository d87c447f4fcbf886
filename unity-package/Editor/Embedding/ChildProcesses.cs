#nullable enable
using System;
using System.Diagnostics;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace UiBridge.Embedding
{
    /// <summary>Starts child processes. Paths are passed as environment variables, to avoid quoting.</summary>
    internal static class ChildProcesses
    {
        /// <summary>
        /// Arguments that call a module's <c>main</c>. Any Python 3 can parse them and report that it is too old.
        /// </summary>
        public static string GetPythonArguments(string module) =>
            "-I -X utf8 -c \"import os, sys; " +
            "sys.version_info < (3, 14) and sys.exit('It is Python %d.%d, which is too old' % sys.version_info[:2]); " +
            // Unity logs an error for each unknown file in a package, so importing from one must leave no bytecode.
            "sys.dont_write_bytecode = 'UIBRIDGE_CACHE' in os.environ; " +
            "sys.path.insert(0, os.environ['UIBRIDGE_SOURCES']); from " + module + " import main; main()\"";

        public static ProcessStartInfo CreateStartInfo(string program, string arguments, string sourcesDirectory)
        {
            var command = new ProcessStartInfo(program, arguments)
            {
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardOutput = true,
                StandardOutputEncoding = Encoding.UTF8,
            };
            command.Environment["UIBRIDGE_SOURCES"] = sourcesDirectory;
            command.Environment["PYTHONUTF8"] = "1";
            command.Environment.Remove("PYTHONHOME");
            command.Environment.Remove("PYTHONPATH");
            return command;
        }

        /// <summary>Waits for <paramref name="command"/> to exit, and returns its output.</summary>
        /// <exception cref="PythonException">The process did not start, failed, or was cancelled.</exception>
        public static string RunToCompletion(ProcessStartInfo command, Action<string> onLine, Func<bool> shouldCancel)
        {
            command.RedirectStandardError = true;
            command.StandardErrorEncoding = Encoding.UTF8;
            var output = new StringBuilder();
            string? lastError = null;
            var openStreamCount = 2;
            using var process = new Process { StartInfo = command };
            process.OutputDataReceived += (_, line) =>
            {
                if (line.Data == null) Interlocked.Decrement(ref openStreamCount);
                else
                {
                    output.Append(line.Data).Append('\n');
                    onLine(line.Data);
                }
            };
            process.ErrorDataReceived += (_, line) =>
            {
                if (line.Data == null) Interlocked.Decrement(ref openStreamCount);
                else if (IsBetterErrorLine(line.Data, lastError)) lastError = line.Data.Trim();
            };
            try
            {
                process.Start();
                process.BeginOutputReadLine();
                process.BeginErrorReadLine();
                while (!process.HasExited || Volatile.Read(ref openStreamCount) > 0)
                {
                    if (shouldCancel())
                    {
                        if (!process.HasExited) process.Kill();
                        throw new PythonException("It timed out or was cancelled.");
                    }
                    Thread.Sleep(10);
                }
            }
            // The base class of Win32Exception, whose assembly s&box does not reference for editor code.
            catch (ExternalException)
            {
                throw new PythonException("It is missing, or is not a program.");
            }
            if (process.ExitCode != 0)
                throw new PythonException(lastError ?? "It exited with code " + process.ExitCode);
            return output.ToString();
        }

        /// <summary>The last line names the cause, except after a fatal error, which a stack dump follows.</summary>
        static bool IsBetterErrorLine(string line, string? currentLine) =>
            line.Trim().Length > 0
                && (currentLine == null || !currentLine.StartsWith("Fatal Python error", StringComparison.Ordinal));
    }
}
