#nullable enable
using System.Linq;
using System.Text.Json.Nodes;
using Editor;

namespace UiBridge.Sbox;

/// <summary>The content of the dock. A severity is error, warning, info or success.</summary>
internal sealed record Report(string Severity, string Summary, Row[] Rows)
{
    public static Report FromJson(JsonNode report) =>
        new(report.GetText("severity"), report.GetText("summary"), [.. report.GetItems("rows").Select(Row.FromJson)]);

    public static Color GetSeverityColor(string severity) =>
        severity switch { "error" => Theme.Red, "warning" => Theme.Yellow, "success" => Theme.Green, _ => Theme.Text };
}

internal sealed record Row(string Severity, string Text, string? Path = null, int Line = 1, int Column = 1)
{
    public static Row FromJson(JsonNode row) => new(
        row.GetText("severity"), row.GetText("text"), row.GetText("path"),
        (int)row.GetRequired("line"), (int)row.GetRequired("column"));

    public void OpenLocation()
    {
        if (Path is null) return;
        // CodeEditor.OpenFile would open a document in the UI Designer, which ignores the line.
        if (CodeEditor.Current is { } editor) editor.OpenFile(Path, Line, Column);
        else CodeEditor.OpenFile(Path, Line, Column);
    }
}
