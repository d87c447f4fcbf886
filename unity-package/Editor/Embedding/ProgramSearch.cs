#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;

namespace UiBridge.Embedding
{
    /// <summary>
    /// Searches for programs on PATH and in install directories, because an editor started from the Dock or the Start
    /// menu does not get the PATH of the user's shell.
    /// </summary>
    internal sealed class ProgramSearch
    {
        // Each entry starts with the name of an environment variable. UIBRIDGE_SYSROOT replaces "/" in tests.
        static readonly string[] WindowsDirectories =
        {
            "USERPROFILE/.local/bin", "LOCALAPPDATA/Programs/Python/Python3*", "LOCALAPPDATA/Python/pythoncore-3*",
            "ProgramFiles/Python3*", "APPDATA/uv/python/cpython-3*", "USERPROFILE/.cargo/bin",
            "LOCALAPPDATA/Microsoft/WinGet/Links", "USERPROFILE/scoop/shims", "ProgramData/chocolatey/bin",
            "USERPROFILE/.pyenv/pyenv-win/versions/3*", "USERPROFILE/mini*3", "APPDATA/Python/Python3*/Scripts",
            "LOCALAPPDATA/Programs/Python/Python3*/Scripts", "LOCALAPPDATA/Python/pythoncore-3*/Scripts",
            "LOCALAPPDATA/Programs/Python/Launcher", "SystemRoot", "LOCALAPPDATA/Microsoft/WindowsApps",
        };

        static readonly string[] UnixDirectories =
        {
            "HOME/.local/bin", "HOME/.cargo/bin", "HOME/.local/share/uv/python/cpython-3*/bin",
            "UIBRIDGE_SYSROOT/opt/homebrew/bin", "UIBRIDGE_SYSROOT/usr/local/bin", "UIBRIDGE_SYSROOT/opt/local/bin",
            "UIBRIDGE_SYSROOT/Library/Frameworks/Python.framework/Versions/3*/bin", "HOME/Library/Python/3*/bin",
            "UIBRIDGE_SYSROOT/home/linuxbrew/.linuxbrew/bin", "UIBRIDGE_SYSROOT/snap/bin", "UIBRIDGE_SYSROOT/usr/bin",
            "HOME/.pyenv/versions/3*/bin", "HOME/mini*3/bin",
        };

        readonly OSPlatform system;
        readonly Func<string, string?> getVariable;

        public ProgramSearch(OSPlatform system, Func<string, string?> getVariable)
        {
            this.system = system;
            this.getVariable = getVariable;
        }

        public static OSPlatform CurrentSystem =>
            RuntimeInformation.IsOSPlatform(OSPlatform.Windows) ? OSPlatform.Windows
            : RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? OSPlatform.OSX
            : OSPlatform.Linux;

        bool IsWindows => system == OSPlatform.Windows;

        string Root => getVariable("UIBRIDGE_SYSROOT") ?? "/";

        public static ProgramSearch CreateForCurrentMachine() =>
            new ProgramSearch(CurrentSystem, Environment.GetEnvironmentVariable);

        public IEnumerable<string> FindPythons()
        {
            if (IsWindows) return FindPrograms("python", "python3.15", "python3.14", "py");
            // Apple's python3 is old, and running it can open a dialog that offers to install Xcode's tools.
            var appleStubPath = system == OSPlatform.OSX ? Path.Combine(Root, "usr/bin/python3") : null;
            return FindPrograms("python3.15", "python3.14", "python3").Where(program => program != appleStubPath);
        }

        public IEnumerable<string> FindPrograms(params string[] names) =>
            GetSearchDirectories().Distinct()
                .SelectMany(directory =>
                    names.Select(name => Path.Combine(directory, IsWindows ? name + ".exe" : name)))
                .Where(File.Exists);

        IEnumerable<string> GetSearchDirectories()
        {
            // A relative entry could execute a program from a downloaded project.
            var pathEntries = (getVariable("PATH") ?? "").Split(IsWindows ? ';' : ':').Select(entry => entry.Trim('"'))
                .Where(entry => entry.IndexOfAny(Path.GetInvalidPathChars()) < 0 && Path.IsPathRooted(entry));
            return pathEntries.Concat((IsWindows ? WindowsDirectories : UnixDirectories).SelectMany(ExpandPattern));
        }

        IEnumerable<string> ExpandPattern(string pattern)
        {
            var parts = pattern.Split('/');
            var start = parts[0] == "UIBRIDGE_SYSROOT" ? Root : getVariable(parts[0]);
            var directories = string.IsNullOrEmpty(start) ? Enumerable.Empty<string>() : new[] { start! };
            foreach (var part in parts.Skip(1))
                directories = directories.SelectMany(directory => FindSubdirectories(directory, part));
            return directories;
        }

        static IEnumerable<string> FindSubdirectories(string directory, string pattern)
        {
            if (!pattern.Contains("*")) return new[] { Path.Combine(directory, pattern) };
            try
            {
                return Directory.GetDirectories(directory, pattern)
                    .OrderByDescending(path => path, StringComparer.Ordinal);
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException)
            {
                return Enumerable.Empty<string>();
            }
        }
    }
}
