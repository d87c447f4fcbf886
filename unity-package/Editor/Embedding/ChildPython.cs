#nullable enable
using System;
using System.Diagnostics;
using System.IO;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace UiBridge.Embedding
{
    /// <summary>
    /// The route through <c>uibridge serve</c>: one line of JSON per request and reply. The child outlives reloads, and
    /// exits when its input closes, which also happens when the editor is killed.
    /// </summary>
    internal static class ChildPython
    {
        public static Func<string, string> StartProcess()
        {
            var command = ChildProcesses.CreateStartInfo(
                (string)PersistentState.GetValue(PersistentState.InterpreterKey)!,
                ChildProcesses.GetPythonArguments("bridge.serve"),
                (string)PersistentState.GetValue(PersistentState.CodeDirectoryKey)!);
            command.RedirectStandardInput = true;
            var process = Process.Start(command)!;
            var pipes = new[] { process.StandardInput.BaseStream, process.StandardOutput.BaseStream };
            PersistentState.SetValue(
                PersistentState.ChildKey,
                PersistentState.IsMono ? DetachHandle(pipes[0]) + " " + DetachHandle(pipes[1]) : (object)pipes);
            return TryConnect()!;
        }

        /// <summary>Returns the request handler of the running child, or null if there is none.</summary>
        public static Func<string, string>? TryConnect()
        {
            var pipes = GetPipes(ownsHandles: false);
            if (pipes == null) return null;
            var replyReader = new StreamReader(pipes[1], Encoding.UTF8, false, 1 << 14);
            return request =>
            {
                var bytes = Encoding.UTF8.GetBytes(request.Replace('\n', ' ') + "\n");
                pipes[0].Write(bytes, 0, bytes.Length);
                pipes[0].Flush();
                return replyReader.ReadLine() ?? throw new IOException("It closed its output without a reply.");
            };
        }

        public static void StopProcess()
        {
            var pipes = GetPipes(ownsHandles: true) ?? new Stream[0];
            PersistentState.SetValue(PersistentState.ChildKey, null);
            foreach (var pipe in pipes)
            {
                try
                {
                    pipe.Dispose();
                }
                catch (IOException)
                {
                    // Closing flushes, and the child may have exited already.
                }
            }
        }

        /// <summary>
        /// Detaches the OS handle from a stream, whose finalizer would close it at the next domain reload.
        /// </summary>
        static long DetachHandle(Stream pipe)
        {
            var handle = ((FileStream)pipe).SafeFileHandle;
            var number = handle.DangerousGetHandle().ToInt64();
            handle.SetHandleAsInvalid();
            GC.SuppressFinalize(pipe);
            return number;
        }

        static Stream[]? GetPipes(bool ownsHandles)
        {
            var storedValue = PersistentState.GetValue(PersistentState.ChildKey);
            if (!(storedValue is string handles)) return (Stream[]?)storedValue;
            var numbers = handles.Split(' ');
            return new[] { OpenStream(numbers[0], FileAccess.Write), OpenStream(numbers[1], FileAccess.Read) };

            Stream OpenStream(string number, FileAccess access) =>
                new FileStream(new SafeFileHandle(new IntPtr(long.Parse(number)), ownsHandles), access, 1);
        }
    }
}
