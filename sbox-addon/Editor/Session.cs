#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json.Nodes;
using System.Threading.Tasks;
using Editor;
using Sandbox;
using UiBridge.Embedding;

namespace UiBridge.Sbox;

/// <summary>
/// Sends the editor's events to Python, one request at a time and off the main thread, and shows the replies.
/// A hotload of this library discards the session. Python keeps running, and sends the last report to the next one.
/// </summary>
internal sealed class Session
{
    [SkipHotload] static Session? current;

    readonly List<string> savedPaths = [];
    PythonHost? host;
    Task<string>? pendingReply, pendingSelfCheck;
    string[]? selectedPaths;
    bool needsRefresh = true, hasFailed;

    public static Session Current => current ??= new Session();

    public Report Report { get; private set; } = new("info", "Starting…", []);

    PythonHost Host => host ??= new PythonHost(new PythonOptions
    {
        SourcesDirectory = Path.Combine(Library.GetRootPath(), "Python"),
        CacheDirectory = Path.Combine(Project.Current.GetRootPath(), ".sbox", "uibridge", "python"),
    });

    static Project Library =>
        LibrarySystem.All.Select(library => library.Project)
            .FirstOrDefault(project => project.Config.Ident == "uibridge") ?? Project.Current;

    public void RequestRefresh() => needsRefresh = true;

    public void OnFileSaved(string path)
    {
        if (!hasFailed) savedPaths.Add(path);
    }

    public void RequestCompile(params string[] documentPaths)
    {
        ResetAfterFailure();
        selectedPaths = documentPaths;
    }

    public void StartSelfCheck()
    {
        ResetAfterFailure();
        pendingSelfCheck ??= Host.RunSelfCheck();
    }

    public void StopHost() => host?.StopPython();

    /// <summary>After a failure the user may have installed Python, so each command searches for it again.</summary>
    void ResetAfterFailure()
    {
        if (hasFailed) (host, hasFailed, needsRefresh) = (null, false, true);
    }

    public void OnFrame()
    {
        if (Project.Current is null) return;
        while (Host.TryTakeWarning(out var warning)) Notifications.WriteToConsole("warning", warning);
        Notifications.ShowProgress(Host.Progress);
        if (TakeIfCompleted(ref pendingReply) is { } reply) HandleReply(reply);
        if (pendingReply is not null) return;
        if (TakeIfCompleted(ref pendingSelfCheck) is { } selfCheck) ShowSelfCheck(selfCheck);
        if (!hasFailed) SendNextRequest();
    }

    static Task<string>? TakeIfCompleted(ref Task<string>? pendingTask)
    {
        if (pendingTask is not { IsCompleted: true } task) return null;
        pendingTask = null;
        return task;
    }

    void SendNextRequest()
    {
        var cause = selectedPaths is not null ? "command"
            : needsRefresh ? "hotload"
            : savedPaths.Count > 0 ? "save"
            : null;
        if (cause is null) return;
        var request = new JsonObject
        {
            ["op"] = "sbox.build",
            ["project"] = Project.Current.GetRootPath(),
            ["cause"] = cause,
            ["paths"] = new JsonArray([.. (selectedPaths ?? [.. savedPaths]).Select(path => (JsonNode?)path)]),
        };
        (selectedPaths, needsRefresh) = (null, false);
        savedPaths.Clear();
        pendingReply = Host.SendRequestAsync(request.ToJsonString());
    }

    void HandleReply(Task<string> task)
    {
        if (task.Exception?.GetBaseException() is { } error)
        {
            hasFailed = true;
            ReportFailure([error.Message]);
            return;
        }
        var reply = JsonNode.Parse(task.Result)!;
        if (reply["report"] is { } report)
        {
            Report = Report.FromJson(report);
            foreach (var line in reply.GetItems("console"))
                Notifications.WriteToConsole(line.GetText("severity"), line.GetText("text"));
            if ((bool)reply.GetRequired("toast")) Notifications.ShowToast(Report);
        }
        else if (!(bool)reply.GetRequired("ok"))
            ReportFailure([.. reply.GetItems("diagnostics").Select(diagnostic => diagnostic.GetText("text"))]);
    }

    void ReportFailure(string[] messages)
    {
        Report = new Report("error", string.Join("\n", messages), []);
        Notifications.WriteToConsole("error", Report.Summary);
        Notifications.ShowToast(Report with { Summary = "Nothing was compiled. See the console for the cause." });
    }

    void ShowSelfCheck(Task<string> task)
    {
        var text = task.Exception is { } error ? "failed: " + error.GetBaseException().Message : task.Result;
        Row[] rows = [.. text.Split('\n').Select(step => new Row(step.StartsWith("failed") ? "error" : "info", step))];
        var hasFailedStep = rows.Any(row => row.Severity == "error");
        Report = hasFailedStep
            ? new Report("error", "The self-check failed", rows)
            : new Report("success", "The self-check passed", rows);
        Notifications.WriteToConsole(hasFailedStep ? "error" : "info", "uibridge self-check:\n" + text);
        Notifications.ShowToast(Report);
    }
}
