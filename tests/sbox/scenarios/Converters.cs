using System;
using System.Collections.Generic;
using System.Linq;
using Sandbox;
using Sandbox.UI;
using SboxUiDesigner.Runtime;
using static Player;
using static Scenarios.Expect;

namespace Scenarios;

public static class Converters
{
    public static string Join(IEnumerable<string> items) => string.Concat(items.Select(item => $"[{item}]"));

    /// <summary>A line for each case of converter_values.py: its element's id, a tab, and what it shows.</summary>
    public static string GetDisplayedValues()
    {
        WithDecimalComma(() => Expect.ShowWrapper<EveryConverter>(new() { Letters = ["a", "b", "c"] }));
        return string.Join('\n', FindPanels("text").Select(label =>
            label.Class.Single(name => name.StartsWith("sui-"))[4..] + '\t' + (GetStyle(label, "color") ?? ((Label)label).Text)));
    }

    public static void NullCountsAsEmpty()
    {
        string text = null;
        List<int> list = null;
        Func<string, string>[] changes = [SuiBuiltinConverters.Uppercase, SuiBuiltinConverters.Lowercase, SuiBuiltinConverters.Trim, SuiBuiltinConverters.TitleCase];
        foreach (var change in changes) AssertEqual(change(text), "");
        AssertEqual(SuiBuiltinConverters.Concat(text, text), "");
        AssertEqual(SuiBuiltinConverters.Format(text, 1), "");
        AssertEqual(SuiBuiltinConverters.Compose("a", text), "a");
        AssertEqual(SuiBuiltinConverters.Substring(text, 0, 1), "");
        AssertEqual(SuiBuiltinConverters.Replace(text, "a", "b"), "");
        AssertEqual((SuiBuiltinConverters.Length(text), SuiBuiltinConverters.IndexOf(text, "a"), SuiBuiltinConverters.Parse(text)), (0, -1, 0));
        AssertEqual(SuiBuiltinConverters.Contains(text, "") || SuiBuiltinConverters.StartsWith(text, "") || SuiBuiltinConverters.EndsWith(text, ""), false);
        AssertEqual((SuiBuiltinConverters.Count(list), SuiBuiltinConverters.IsEmpty(list), SuiBuiltinConverters.Slice(list, 0, 1).Count), (0, true, 0));
        AssertEqual((SuiBuiltinConverters.First(list, 7), SuiBuiltinConverters.Last(list, 7), SuiBuiltinConverters.ElementAt(list, 0, 7)), (7, 7, 7));
    }
}
