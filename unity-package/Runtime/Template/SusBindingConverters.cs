#nullable enable
using System;
using System.Globalization;
using System.Linq;

namespace Sharq.Core
{
    /// <summary>
    /// The pipes of <c>:text</c>. Each uses the invariant culture, and returns an empty string for null.
    /// </summary>
    public static class SusBindingConverters
    {
        public static string Format(object? value, string? format) =>
            SusValue.Unwrap(value) is { } unwrapped ? Format(format ?? "{0}", new[] { unwrapped }) : "";

        public static string Format(string? format, params object?[]? values) =>
            string.Format(
                CultureInfo.InvariantCulture, format ?? "",
                (values ?? new object[1]).Select(SusValue.Unwrap).ToArray());

        public static string Upper(object? value) => SusValue.Text(value).ToUpperInvariant();

        public static string Lower(object? value) => SusValue.Text(value).ToLowerInvariant();

        /// <summary>
        /// Rounds half to even, without trailing zeros. Returns the text of a non-numeric <paramref name="value"/>
        /// unchanged.
        /// </summary>
        public static string Round(object? value, int digits = 0)
        {
            // Parse the text so that 2.675f is rounded as 2.675, not as its binary value 2.67499995.
            var text = SusValue.Text(value);
            if (!decimal.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number)) return text;
            return Math.Round(number, Math.Clamp(digits, 0, 28))
                .ToString("0.############################", CultureInfo.InvariantCulture);
        }

        public static string Truncate(object? value, int length = 40)
        {
            var text = SusValue.Text(value);
            if (length <= 0 || text.Length <= length) return text;
            return text.Substring(0, char.IsHighSurrogate(text[length - 1]) ? length - 1 : length) + "…";
        }
    }
}
