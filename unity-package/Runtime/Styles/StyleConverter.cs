#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// Converts the result of a <c>:style</c> expression, a typed value or USS text, to an IStyle value.
    /// </summary>
    internal static class StyleConverter
    {
        static readonly Regex s_tokenPattern = new(@"(?:[^\s(]|\([^)]*\))+");
        static readonly Regex s_rgbPattern = new(@"^rgba?\((.*)\)$");
        static readonly Regex s_resourcePattern = new(@"^resource\(\s*[""']?(.*?)[""']?\s*\)$");

        public static StyleKeyword? ParseKeyword(object? value) => value switch
        {
            null or "" or false => StyleKeyword.Null,
            StyleKeyword keyword => keyword,
            "auto" => StyleKeyword.Auto,
            "none" => StyleKeyword.None,
            "initial" or "unset" => StyleKeyword.Initial,
            _ => null,
        };

        /// <summary>
        /// Splits a string at whitespace outside parentheses. Any other <paramref name="value"/> is the only element.
        /// </summary>
        public static object?[] SplitValue(object? value) =>
            value is string text && text.Trim() != ""
                ? s_tokenPattern.Matches(text).Cast<Match>().Select(match => (object)match.Value).ToArray()
                : new[] { value };

        public static StyleFloat ToFloat(object? value) => value switch
        {
            StyleFloat style => style,
            _ when ParseKeyword(value) is { } keyword => keyword,
            _ => new StyleFloat(ParseNumber(value, "px")),
        };

        public static StyleInt ToInt(object? value) => value switch
        {
            StyleInt style => style,
            _ when ParseKeyword(value) is { } keyword => keyword,
            _ => new StyleInt((int)ParseNumber(value, "px")),
        };

        public static StyleLength ToLength(object? value) => value switch
        {
            StyleLength style => style,
            _ when ParseKeyword(value) is { } keyword => keyword,
            _ => new StyleLength(ParseLength(value)),
        };

        public static StyleEnum<T> ToEnum<T>(object? value) where T : struct, IConvertible => value switch
        {
            StyleEnum<T> style => style,
            T member => member,
            // Precedes the keyword case, because `none` and `auto` are members of some of these enums.
            string text when Enum.TryParse<T>(text.Replace("-", ""), true, out var member) => member,
            _ => new StyleEnum<T>(ParseKeyword(value) ?? throw CreateFormatError(value, typeof(T).Name)),
        };

        public static StyleColor ToColor(object? value) => value switch
        {
            StyleColor style => style,
            Color color => color,
            Color32 color => (Color)color,
            _ when ParseKeyword(value) is { } keyword => keyword,
            "transparent" => new Color(0, 0, 0, 0),
            string text when s_rgbPattern.Match(text) is { Success: true } rgb =>
                ParseRgb(rgb.Groups[1].Value.Split(',')),
            string text when ColorUtility.TryParseHtmlString(text, out var color) => new StyleColor(color),
            _ => throw CreateFormatError(value, "color"),
        };

        public static StyleBackground ToBackground(object? value) => ResolveResource(value) switch
        {
            StyleBackground style => style,
            Background background => background,
            Texture2D texture => new StyleBackground(texture),
            Sprite sprite => new StyleBackground(sprite),
            VectorImage image => new StyleBackground(image),
            RenderTexture texture => UnityEngine.UIElements.Background.FromRenderTexture(texture),
            _ => new StyleBackground(ParseKeyword(value) ?? throw CreateFormatError(value, "image")),
        };

        public static StyleFont ToFont(object? value) => ToStyle<StyleFont, Font>(ResolveResource(value));

        public static StyleFontDefinition ToFontDefinition(object? value) => ResolveResource(value) switch
        {
            Font font => new StyleFontDefinition(font),
            UnityEngine.TextCore.Text.FontAsset font => new StyleFontDefinition(font),
            _ => ToStyle<StyleFontDefinition, FontDefinition>(value),
        };

        public static StyleRotate ToRotate(object? value) => value switch
        {
            StyleRotate style => style,
            Rotate rotate => rotate,
            Angle angle => new Rotate(angle),
            _ when ParseKeyword(value) is { } keyword => keyword,
            string text when text.EndsWith("turn") => new Rotate(new Angle(ParseNumber(text, "turn"), AngleUnit.Turn)),
            string text when text.EndsWith("grad") =>
                new Rotate(new Angle(ParseNumber(text, "grad"), AngleUnit.Gradian)),
            string text when text.EndsWith("rad") => new Rotate(new Angle(ParseNumber(text, "rad"), AngleUnit.Radian)),
            _ => new StyleRotate(new Rotate(new Angle(ParseNumber(value, "deg"), AngleUnit.Degree))),
        };

        public static StyleScale ToScale(object? value)
        {
            if (value is StyleScale or UnityEngine.UIElements.Scale || ParseKeyword(value) != null)
                return ToStyle<StyleScale, Scale>(value);
            var (x, y) = SplitPair(value);
            return new Scale(new Vector2(ParseNumber(x), ParseNumber(y ?? x)));
        }

        public static StyleTranslate ToTranslate(object? value)
        {
            if (value is StyleTranslate or UnityEngine.UIElements.Translate || ParseKeyword(value) != null)
                return ToStyle<StyleTranslate, Translate>(value);
            var (x, y) = SplitPair(value);
            return new Translate(ParseLength(x), ParseLength(y ?? 0f));
        }

        public static StyleTransformOrigin ToTransformOrigin(object? value)
        {
            if (value is StyleTransformOrigin or TransformOrigin || ParseKeyword(value) != null)
                return ToStyle<StyleTransformOrigin, TransformOrigin>(value);
            var (x, y) = SplitPair(value);
            if (x is "top" or "bottom" || y is "left" or "right") (x, y) = (y, x);
            static Length ParseEdge(object? part) => ParseLength(part switch
            {
                "left" or "top" => "0%",
                null or "center" => "50%",
                "right" or "bottom" => "100%",
                _ => part,
            });
            return new TransformOrigin(ParseEdge(x), ParseEdge(y));
        }

#if UNITY_6000_3_OR_NEWER
        public static StyleRatio ToRatio(object? value) =>
            value is StyleRatio or UnityEngine.UIElements.Ratio || ParseKeyword(value) != null
                ? ToStyle<StyleRatio, Ratio>(value)
                : (StyleRatio)ParseNumber(value);
#endif

        public static StyleList<T> ToStyleList<T>(object? value, Func<string, T> parse) =>
            ToStyle<StyleList<T>, List<T>>(value switch
            {
                T item => new List<T> { item },
                IConvertible when ParseKeyword(value) == null =>
                    SusValue.Text(value).Split(',').Select(part => parse(part.Trim())).ToList(),
                _ => value,
            });

        public static TimeValue ParseTime(string text) =>
            text.EndsWith("ms")
                ? new TimeValue(ParseNumber(text, "ms"), TimeUnit.Millisecond)
                : new TimeValue(ParseNumber(text, "s"), TimeUnit.Second);

        public static EasingFunction ParseEasing(string text) => new(SusValue.To<EasingMode>(text));

        /// <summary>
        /// Converts without parsing text: <paramref name="value"/> must be a <c>TStyle</c>, a <c>TValue</c> or a
        /// keyword.
        /// </summary>
        public static TStyle ToStyle<TStyle, TValue>(object? value)
            where TStyle : struct, IStyleValue<TValue> => value switch
        {
            TStyle style => style,
            TValue inner => new TStyle { value = inner },
            _ => new TStyle { keyword = ParseKeyword(value) ?? throw CreateFormatError(value, typeof(TValue).Name) },
        };

        static (object?, object?) SplitPair(object? value) => value switch
        {
            Vector2 vector => (vector.x, vector.y),
            Vector3 vector => (vector.x, vector.y),
            _ => (SplitValue(value)[0], SplitValue(value).ElementAtOrDefault(1)),
        };

        static object? ResolveResource(object? value) =>
            value is string text && s_resourcePattern.Match(text) is { Success: true } match
                ? Resources.Load(match.Groups[1].Value)
                : value;

        public static Length ParseLength(object? value) => value switch
        {
            Length length => length,
            string text when text.EndsWith("%") => new Length(ParseNumber(text, "%"), LengthUnit.Percent),
            _ => new Length(ParseNumber(value, "px")),
        };

        static Color ParseRgb(string[] channels)
        {
            if (channels.Length is not (3 or 4))
                throw CreateFormatError(string.Join(",", channels), "list of color channels");
            var alpha = channels.Length == 4 ? ParseNumber(channels[3]) : 1;
            return new Color(
                ParseNumber(channels[0]) / 255, ParseNumber(channels[1]) / 255, ParseNumber(channels[2]) / 255, alpha);
        }

        static float ParseNumber(object? value, string unit = "")
        {
            if (value is not string text)
                return value is IConvertible number ? number.ToSingle(null) : throw CreateFormatError(value, "number");
            // `Width + 'px'` formats the number in the current culture, so a comma is a decimal separator.
            var digits = (text.EndsWith(unit) ? text.Substring(0, text.Length - unit.Length) : text).Replace(',', '.');
            return float.TryParse(digits, NumberStyles.Float, CultureInfo.InvariantCulture, out var parsed)
                ? parsed
                : throw CreateFormatError(value, "number");
        }

        public static FormatException CreateFormatError(object? value, string expectedKind) =>
            new($"'{value}' is not a valid {expectedKind} for :style.");
    }
}
