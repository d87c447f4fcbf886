#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.IO;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace UiBridge.Embedding
{
    /// <summary>
    /// Sends requests to <c>bridge.host.handle</c>. Python starts once per process and outlives every host: create a
    /// new host after each reload, or to retry after a failure. Every member is thread-safe.
    /// </summary>
    public sealed class PythonHost
    {
        const string CloseRequest = "{\"op\":\"close\"}";

        readonly PythonOptions options;
        readonly string identity;
        readonly object requestLock = PersistentState.GetSharedLock("uibridge.call-gate");
        readonly List<string> warnings = new List<string>();
        readonly Thread? startThread;
        volatile Func<string, string>? handle;
        volatile string? failure, progress;
        volatile bool isSuspended;

        /// <summary>Never blocks: unless Python is already running, it starts in the background.</summary>
        public PythonHost(PythonOptions options)
        {
            this.options = options;
            PersistentState.ImportStrings(options.SuspendedState);
            identity = ReadIdentity(options.SourcesDirectory);
            if (TryReconnect()) return;
            startThread = new Thread(StartOrFail) { IsBackground = true, Name = "uibridge start" };
            startThread.Start();
        }

        public HostState State =>
            failure != null ? HostState.Failed : handle != null ? HostState.Ready : HostState.Starting;

        public Route Route =>
            PersistentState.GetValue(PersistentState.EmbeddedKey) != null ? Route.Embedded
            : PersistentState.GetValue(PersistentState.ChildKey) != null ? Route.ChildProcess
            : Route.None;

        /// <summary>The current step of a slow start, or null.</summary>
        public string? Progress => progress;

        /// <summary>The cause of the failure and its fix, or null if the host has not failed.</summary>
        public string? Failure => failure;

        /// <summary>
        /// The number of Python starts in this editor. A new Python has no state from earlier requests.
        /// </summary>
        public int StartCount => int.Parse(PersistentState.GetValue(PersistentState.StartCountKey) as string ?? "0");

        /// <summary>Takes the next warning that the editor should log.</summary>
        public bool TryTakeWarning([NotNullWhen(true)] out string? text)
        {
            lock (warnings)
            {
                text = warnings.Count > 0 ? warnings[0] : null;
                return text != null && warnings.Remove(text);
            }
        }

        /// <summary>Blocks until the start has completed, and returns whether Python is running.</summary>
        public bool WaitForStart()
        {
            startThread?.Join();
            return State == HostState.Ready;
        }

        /// <exception cref="PythonException">Python did not start, or has exited.</exception>
        public string SendRequest(string request)
        {
            if (!WaitForStart()) throw new PythonException(failure!);
            lock (requestLock)
            {
                if (isSuspended) throw new PythonException("The editor is reloading its code.");
                try
                {
                    return handle!(request);
                }
                catch (IOException) when (Route == Route.ChildProcess)
                {
                    return RetryInNewChild(request);
                }
            }
        }

        public Task<string> SendRequestAsync(string request) => RunInBackground(() => SendRequest(request));

        /// <summary>Repeats the search for Python, and reports each step and the current status.</summary>
        public Task<string> RunSelfCheck() => RunInBackground(() =>
        {
            WaitForStart();
            var setup = CreateSetup();
            try
            {
                setup.PrepareInstallation();
                SendRequest("{\"op\":\"hello\"}");
                var location = Route == Route.Embedded ? "inside the editor" : "in a child process";
                setup.Steps.Add("ok: Python responds " + location + ".");
                if (File.Exists(AttemptFile)) setup.Steps.Add("note: " + CrashWarning);
                else if (Route != Route.Embedded &&
                    PersistentState.GetValue(PersistentState.EmbeddingAttemptKey) is string reason)
                    setup.Steps.Add("note: Python is not embedded. " + reason);
            }
            catch (PythonException error)
            {
                setup.Steps.Add("failed: " + error.Message);
            }
            progress = null;
            return string.Join("\n", setup.Steps);
        });

        /// <summary>
        /// Call this before a domain reload, which would abort a thread that is running Python. It rejects
        /// further requests and returns the text for <see cref="PythonOptions.SuspendedState"/>.
        /// </summary>
        public string SuspendRequests()
        {
            isSuspended = true;
            WaitForStart();
            lock (requestLock) return PersistentState.ExportStrings();
        }

        /// <summary>
        /// Call this when the editor quits. Embedded Python only stops watching: it is never shut down.
        /// </summary>
        public void StopPython()
        {
            SuspendRequests();
            lock (requestLock) StopRunningPython();
        }

        /// <summary>Exists only while Python is being loaded, so a leftover file indicates a crash.</summary>
        string AttemptFile => Path.Combine(options.CacheDirectory, "embedding.attempt");

        string CrashWarning =>
            "The editor crashed while it was last loading Python, so Python runs in a child process. " +
            "Everything works as usual. To embed it again, delete " + AttemptFile + " and restart the editor.";

        /// <summary>Runs the blocking <paramref name="work"/> on a dedicated thread.</summary>
        static Task<string> RunInBackground(Func<string> work) =>
            Task.Factory.StartNew(work, CancellationToken.None, TaskCreationOptions.LongRunning, TaskScheduler.Default);

        /// <summary>The version handshake: an upgrade changes the build id, or moves the package.</summary>
        static string ReadIdentity(string sourcesDirectory)
        {
            var file = Path.Combine(sourcesDirectory, "build-id.txt");
            return sourcesDirectory + "|" +
                (File.Exists(file) ? Encoding.UTF8.GetString(File.ReadAllBytes(file)).Trim() : "");
        }

        bool TryReconnect()
        {
            if (PersistentState.GetValue(PersistentState.IdentityKey) as string != identity) return false;
            handle = EmbeddedPython.TryConnect() ?? ChildPython.TryConnect();
            return handle != null;
        }

        Setup CreateSetup() => new Setup(options, text => progress = text, () => isSuspended);

        void StartOrFail()
        {
            try
            {
                lock (PersistentState.GetSharedLock("uibridge.start-gate"))
                    if (!TryReconnect()) StartPython();
            }
            catch (Exception error)
            {
                failure = error is PythonException ? error.Message : "Python did not start: " + error.Message;
            }
            progress = null;
        }

        void StartPython()
        {
            var isUpgrade = Route == Route.Embedded;
            lock (requestLock) StopRunningPython();
            if (isUpgrade)
                QueueWarning(
                    "uibridge was upgraded. Until you restart the editor, the new version runs in a child process.");
            var installation = CreateSetup().PrepareInstallation();
            PersistentState.SetValue(PersistentState.InterpreterKey, installation.Interpreter);
            PersistentState.SetValue(PersistentState.CodeDirectoryKey, installation.CodeDirectory);
            var newHandle = TryEmbed(installation) ?? ChildPython.StartProcess();
            IncrementStartCount();
            PersistentState.SetValue(PersistentState.IdentityKey, identity);
            handle = newHandle;
        }

        Func<string, string>? TryEmbed(Installation installation)
        {
            // A process can load Python only once, even if the attempt fails.
            if (options.ChildProcess || PersistentState.GetValue(PersistentState.EmbeddingAttemptKey) != null)
                return null;
            PersistentState.SetValue(PersistentState.EmbeddingAttemptKey, "Restart the editor to embed it.");
            if (File.Exists(AttemptFile))
            {
                QueueWarning(CrashWarning);
                return null;
            }
            File.WriteAllText(AttemptFile, "");
            try
            {
                return EmbeddedPython.StartInterpreter(installation, options.CacheDirectory);
            }
            catch (Exception error)
            {
                var cause = error.GetBaseException().Message.Replace('\n', ' ');
                PersistentState.SetValue(PersistentState.EmbeddingAttemptKey, cause);
                QueueWarning(
                    "Python could not be embedded, so it runs in a child process. Everything works as usual. " + cause);
                return null;
            }
            finally
            {
                File.Delete(AttemptFile);
            }
        }

        string RetryInNewChild(string request)
        {
            try
            {
                ChildPython.StopProcess();
                handle = ChildPython.StartProcess();
                IncrementStartCount();
                return handle(request);
            }
            catch (Exception error)
            {
                ChildPython.StopProcess();
                failure = "The Python process exited, and so did its replacement: " + error.Message +
                    " Run the self-check to find the cause.";
                throw new PythonException(failure);
            }
        }

        /// <summary>Stops the running Python from watching and writing, so that two versions never conflict.</summary>
        static void StopRunningPython()
        {
            EmbeddedPython.TryConnect()?.Invoke(CloseRequest);
            PersistentState.SetValue(PersistentState.EmbeddedKey, null);
            ChildPython.StopProcess();
        }

        void IncrementStartCount() =>
            PersistentState.SetValue(PersistentState.StartCountKey, (StartCount + 1).ToString());

        void QueueWarning(string text)
        {
            lock (warnings) warnings.Add(text);
        }
    }
}
