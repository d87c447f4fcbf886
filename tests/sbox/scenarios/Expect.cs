using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Sandbox;
using Sandbox.UI;

namespace Scenarios;

/// <summary>Each public method of this directory's other classes that returns nothing is a test.</summary>
static class Expect
{
    /// <summary>The same text as SPECIAL_CHARACTERS in tests/support/sui/cases.py.</summary>
    public const string SpecialCharacters = "a@b <3 & \"c\" \\n {x} @* *@ </label> @code { &amp; \u2028 \u0085 é 界 😀\n</script>";

    public static void AssertEqual<T>(T actual, T expected, [CallerArgumentExpression(nameof(actual))] string expression = "", [CallerLineNumber] int line = 0)
    {
        if (!EqualityComparer<T>.Default.Equals(actual, expected))
            throw new Exception($"Line {line}: {expression} is '{actual}', not '{expected}'.");
    }

    public static string GetLabelText(string id) => ((Label)Player.FindElement(id)).Text;

    public static string GetEntryText(string id) => ((TextEntry)Player.FindElement(id)).Text;

    public static string GetFillWidth(string id) =>
        Player.GetStyle(Player.FindElement(id).Descendants.Single(part => part.HasClass("sui-slider-fill")), "width");

    /// <summary>Runs some frames, and returns the text of every visible label.</summary>
    public static string GetVisibleText()
    {
        Player.RunFrames();
        return string.Join(' ', Player.GetVisibleTexts());
    }

    /// <summary>Puts the pointer at `fraction` of the slider's track, which is 200 wide and starts at 100.</summary>
    public static Panel MovePointerToTrack(string id, float fraction)
    {
        var track = Player.FindElement(id).Children.Single();
        track.Box.Rect = new Rect(100, 0, 200, 8);
        Mouse.Position = new Vector2(100 + 200 * fraction, 4);
        return track;
    }

    /// <summary>Calls the wrapper's own Show, as game code does, and runs some frames.</summary>
    public static TWrapper ShowWrapper<TWrapper>(TWrapper wrapper = null) where TWrapper : class, new()
    {
        wrapper ??= new();
        typeof(TWrapper).GetMethod("Show", [typeof(GameObject)]).Invoke(wrapper, [null]);
        Player.RunFrames();
        return wrapper;
    }

    /// <summary>Runs `action` as on a German system, where 1.5 is written 1,5.</summary>
    public static void WithDecimalComma(Action action)
    {
        var culture = (System.Globalization.CultureInfo)System.Globalization.CultureInfo.InvariantCulture.Clone();
        (culture.NumberFormat.NumberDecimalSeparator, culture.NumberFormat.NumberGroupSeparator) = (",", ".");
        System.Globalization.CultureInfo.CurrentCulture = culture;
        try { action(); }
        finally { System.Globalization.CultureInfo.CurrentCulture = System.Globalization.CultureInfo.InvariantCulture; }
    }
}
