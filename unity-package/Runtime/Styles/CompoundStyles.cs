#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.UIElements;
using static Sharq.Core.StyleConverter;

namespace Sharq.Core
{
    /// <summary>Parses the values of <c>:style</c> that have several parts, including those of shorthands.</summary>
    internal static class CompoundStyles
    {
        /// <summary>An omitted side uses the value of the opposite side, or else the first value.</summary>
        public static object?[] SplitSides(object value)
        {
            var parts = SplitValue(value);
            var right = parts.ElementAtOrDefault(1) ?? parts[0];
            return new[]
            {
                parts[0], right, parts.ElementAtOrDefault(2) ?? parts[0], parts.ElementAtOrDefault(3) ?? right,
            };
        }

        /// <summary>Returns the grow factor, the shrink factor and the basis.</summary>
        public static object?[] SplitFlex(object value)
        {
            if (ParseKeyword(value) == StyleKeyword.None) return new object[] { 0f, 0f, "auto" };
            var parts = SplitValue(value).ToList();
            var basisIndex = parts.FindIndex(
                part => part is Length or StyleKeyword || (part is string text && !char.IsDigit(text.Last())));
            if (basisIndex < 0 && parts.Count > 2) basisIndex = 2;
            var basis = basisIndex < 0 ? 0f : parts[basisIndex];
            if (basisIndex >= 0) parts.RemoveAt(basisIndex);
            return new[] { parts.ElementAtOrDefault(0) ?? 1f, parts.ElementAtOrDefault(1) ?? 1f, basis };
        }

        /// <summary>Returns the lists of properties, durations, easing functions and delays.</summary>
        public static object?[] SplitTransition(object value)
        {
            if (ParseKeyword(value) == StyleKeyword.None) return new object[] { "none", "0s", "ease", "0s" };
            var transitions = SusValue.Text(value).Split(',').Select(ParseTransition).ToList();
            return Enumerable.Range(0, 4).Select(i => string.Join(",", transitions.Select(parts => parts[i])))
                .ToArray<object?>();
        }

        /// <summary>Returns the width and the color.</summary>
        public static object?[] SplitTextOutline(object value)
        {
            var parts = SplitValue(value);
            return new[]
            {
                parts.FirstOrDefault(IsNumeric) ?? 0f, parts.FirstOrDefault(part => !IsNumeric(part)) ?? "transparent",
            };
        }

        /// <summary>Returns the horizontal and the vertical position.</summary>
        public static object?[] SplitBackgroundPosition(object value)
        {
            var parts = SplitValue(value).ToList();
            // With three or four parts, each offset belongs to the keyword before it.
            for (var i = parts.Count > 2 ? parts.Count - 1 : 0; i > 0; i--)
            {
                if (!IsNumeric(parts[i])) continue;
                parts[i - 1] = $"{parts[i - 1]} {parts[i]}";
                parts.RemoveAt(i);
            }
            if (parts.Count > 2) throw CreateFormatError(value, "background position");
            var (x, y) = (parts[0], parts.ElementAtOrDefault(1) ?? "center");
            var isSwapped = SplitValue(x)[0] is "top" or "bottom" || SplitValue(y)[0] is "left" or "right";
            return isSwapped ? new[] { y, x } : new[] { x, y };
        }

        /// <summary>Returns the background's two positions, its repetition and its size.</summary>
        public static object?[] SplitScaleMode(object value) => new object[]
        {
            "center", "center", "no-repeat",
            ToEnum<ScaleMode>(value).value switch
            {
                ScaleMode.ScaleAndCrop => "cover",
                ScaleMode.ScaleToFit => "contain",
                _ => "100% 100%",
            },
        };

        /// <param name="defaultEdge">The edge from which an offset without a keyword is measured.</param>
        public static StyleBackgroundPosition ToBackgroundPosition(object? value, BackgroundPositionKeyword defaultEdge)
        {
            if (IsText(value) || IsNumeric(value))
            {
                var parts = SplitValue(value);
                value = new BackgroundPosition(
                    IsNumeric(parts[0]) ? defaultEdge : ToEnum<BackgroundPositionKeyword>(parts[0]).value,
                    ParseLength(parts.FirstOrDefault(IsNumeric) ?? 0f));
            }
            return ToStyle<StyleBackgroundPosition, BackgroundPosition>(value);
        }

        public static StyleBackgroundRepeat ToBackgroundRepeat(object? value)
        {
            if (IsText(value))
            {
                var parts = SplitValue(
                    value switch { "repeat-x" => "repeat no-repeat", "repeat-y" => "no-repeat repeat", _ => value });
                value = new BackgroundRepeat(ToEnum<Repeat>(parts[0]).value, ToEnum<Repeat>(parts.Last()).value);
            }
            return ToStyle<StyleBackgroundRepeat, BackgroundRepeat>(value);
        }

        public static StyleBackgroundSize ToBackgroundSize(object? value)
        {
            static Length ParseSize(object? part) => part is null or "auto" ? Length.Auto() : ParseLength(part);
            if (value is "cover" or "contain") value = new BackgroundSize(ToEnum<BackgroundSizeType>(value).value);
            else if (IsText(value) || IsNumeric(value))
            {
                var parts = SplitValue(value);
                value = new BackgroundSize(ParseSize(parts[0]), ParseSize(parts.ElementAtOrDefault(1)));
            }
            return ToStyle<StyleBackgroundSize, BackgroundSize>(value);
        }

        public static StyleTextShadow ToTextShadow(object? value)
        {
            if (!IsText(value)) return ToStyle<StyleTextShadow, TextShadow>(value);
            var parts = SplitValue(value);
            var lengths = parts.Where(IsNumeric).Select(part => ToFloat(part).value).ToList();
            if (lengths.Count is not (2 or 3)) throw CreateFormatError(value, "text shadow");
            return new TextShadow
            {
                offset = new Vector2(lengths[0], lengths[1]),
                blurRadius = lengths.ElementAtOrDefault(2),
                color = ToColor(parts.FirstOrDefault(part => !IsNumeric(part)) ?? "transparent").value,
            };
        }

        static string[] ParseTransition(string text)
        {
            var (property, easing, times) = ("all", "ease", new List<string>());
            foreach (var part in SplitValue(text).Select(SusValue.Text))
            {
                if (IsNumeric(part)) times.Add(part);
                else if (Enum.TryParse<EasingMode>(part.Replace("-", ""), true, out _)) easing = part;
                else property = part;
            }
            return new[] { property, times.ElementAtOrDefault(0) ?? "0s", easing, times.ElementAtOrDefault(1) ?? "0s" };
        }

        static bool IsText(object? value) => value is string && ParseKeyword(value) == null;

        static bool IsNumeric(object? value) => value is string text
            ? char.IsDigit(text.TrimStart('+', '-', '.').FirstOrDefault())
            : value is Length or int or long or float or double;
    }
}
