#nullable enable
using Editor;
using Sandbox;
using Sandbox.Diagnostics;

namespace UiBridge.Sbox;

/// <summary>The console and the toasts, for users who keep the dock closed.</summary>
internal static class Notifications
{
    static readonly Logger Console = new("uibridge");

    // Preserved across hotloads. Otherwise the toast of an interrupted start would never be removed.
    static ToastWidget? progressToast;

    public static void WriteToConsole(string severity, object text)
    {
        if (severity == "error") Console.Error(text);
        else if (severity == "warning") Console.Warning(text);
        else Console.Info(text);
    }

    public static void ShowToast(Report report)
    {
        var toast = new ToastWidget
        {
            Title = "uibridge",
            Subtitle = report.Summary,
            Icon = report.Severity == "error" ? "error" : "done",
            BorderColor = Report.GetSeverityColor(report.Severity),
            IsRunning = false,
            DrawTimer = false,
        };
        ToastManager.Remove(toast, report.Severity == "success" ? 2 : 8);
    }

    /// <summary>Shows the current <paramref name="step"/> of a slow start. Null removes the toast.</summary>
    public static void ShowProgress(string? step)
    {
        if (step is not null)
        {
            progressToast ??= new ToastWidget { Title = "uibridge is setting up", Icon = "download" };
            progressToast.Subtitle = step;
        }
        else if (progressToast is not null)
        {
            ToastManager.Remove(progressToast, 0.5f);
            progressToast = null;
        }
    }
}
