using System.Collections.Generic;
using System.Net;
using System.Text.RegularExpressions;

namespace Sandbox.UI;

/// <summary>Makes panels from lower-case tags and from the static markup that Razor passes as text.</summary>
internal static class Markup
{
    static readonly Regex Token = new("""</[^>]*>|<(?<tag>\w+)(\s+(?<name>[\w-]+)="(?<value>[^"]*)")*\s*(?<empty>/)?>|(?<text>[^<]+)|<""");

    public static Panel Create(string tag)
    {
        var panel = tag.ToLowerInvariant() switch
        {
            "label" or "text" => new Label(),
            "textentry" => new TextEntry(),
            "checkbox" => new Checkbox(),
            "select" or "dropdown" => new DropDown(),
            _ => new Panel(),
        };
        panel.ElementName = tag;
        return panel;
    }

    /// <summary>Adds the markup's panels to `parent`, and returns those directly under it.</summary>
    public static List<Panel> Parse(string markup, Panel parent, bool canBeRoot)
    {
        List<Panel> added = [];
        var open = new Stack<Panel>([parent]);
        void Add(Panel panel)
        {
            panel.Parent = open.Peek();
            if (panel.Parent == parent) added.Add(panel);
        }
        foreach (Match token in Token.Matches(markup))
        {
            var groups = token.Groups;
            if (groups["tag"].Success)
            {
                var isRoot = canBeRoot && groups["tag"].Value == "root";
                var panel = isRoot ? parent : Create(groups["tag"].Value);
                if (!isRoot) Add(panel);
                for (var i = 0; i < groups["name"].Captures.Count; i++)
                    panel.SetProperty(groups["name"].Captures[i].Value, WebUtility.HtmlDecode(groups["value"].Captures[i].Value));
                if (!groups["empty"].Success) open.Push(panel);
            }
            else if (token.Value == "<") throw new System.FormatException($"Markup that the double cannot read: {markup}");
            else if (!groups["text"].Success) open.Pop();
            else if (string.IsNullOrWhiteSpace(token.Value)) continue;
            else if (open.Peek() is Label label) label.Text = WebUtility.HtmlDecode(token.Value);
            else Add(new Label { Text = WebUtility.HtmlDecode(token.Value) });
        }
        return added;
    }
}
