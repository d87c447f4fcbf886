#nullable enable
using Editor;
using Sandbox;

namespace UiBridge.Sbox;

/// <summary>Closing a dock destroys it, so the session owns the report that this one displays.</summary>
[Dock("Editor", "uibridge Compile Results", "build")]
public sealed class CompileResults : Widget
{
    readonly Label summaryLabel;
    readonly ListView rowList;
    Report? displayedReport;

    public CompileResults(Widget parent) : base(parent)
    {
        Layout = Layout.Column();
        Layout.Margin = 4;
        Layout.Spacing = 4;
        var header = Layout.AddRow();
        header.Spacing = 8;
        header.Add(new Button("Compile", "build", this) { Clicked = Commands.CompileProject });
        summaryLabel = header.Add(new Label("", this) { WordWrap = true }, 1);
        rowList = Layout.Add(new RowList(this), 1);
    }

    [EditorEvent.Frame]
    void ShowReport()
    {
        var report = Session.Current.Report;
        if (!IsValid || ReferenceEquals(report, displayedReport)) return;
        displayedReport = report;
        summaryLabel.Text = report.Summary;
        rowList.SetItems(report.Rows);
    }

    sealed class RowList : ListView
    {
        public RowList(Widget parent) : base(parent)
        {
            ItemSize = new Vector2(-1, Theme.RowHeight);
            ItemPaint = PaintRow;
            ItemActivated = OpenRow;
        }

        protected override string? GetTooltip(object item) => (item as Row)?.Text;

        static void OpenRow(object item) => ((Row)item).OpenLocation();

        static void PaintRow(VirtualWidget item)
        {
            var row = (Row)item.Object;
            Paint.SetPen(Report.GetSeverityColor(row.Severity).WithAlpha(item.Hovered || item.Selected ? 1 : 0.8f));
            Paint.DrawText(item.Rect, row.Text, TextFlag.LeftCenter);
        }
    }
}
