using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityDouble
{
    public sealed class CheckFailed : Exception
    {
        public CheckFailed(string message) : base(message) { }
    }

    public static class Check
    {
        public static void Equal<T>(T expected, T actual, string message = null)
        {
            if (!EqualityComparer<T>.Default.Equals(expected, actual)) throw new CheckFailed(FormatMismatch(expected, actual, message));
        }

        public static void Sequence<T>(IEnumerable<T> expected, IEnumerable<T> actual, string message = null) =>
            True(expected.SequenceEqual(actual), FormatMismatch(expected, actual, message));

        public static void Same(object expected, object actual, string message = null) =>
            True(ReferenceEquals(expected, actual), FormatMismatch(expected, actual, message ?? "Not the same object."));

        public static void Null(object actual, string message = null) => True(actual == null, FormatMismatch(null, actual, message));
        public static void Contains(string part, string text) => True(text != null && text.Contains(part), $"'{part}' is not in '{text}'.");
        public static void False(bool condition, string message = "Expected false.") => True(!condition, message);

        public static void True(bool condition, string message = "Expected true.")
        {
            if (!condition) throw new CheckFailed(message);
        }

        public static T Throws<T>(Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T expected) when (!(expected is CheckFailed))
            {
                return expected;
            }

            throw new CheckFailed($"Expected {typeof(T).Name}, but nothing was thrown.");
        }

        static string FormatMismatch(object expected, object actual, string message)
        {
            if (expected is string left && actual is string right && left.Contains('\n'))
            {
                // Tree dumps are long, so show only the lines around the first difference.
                var matchingLineCount = left.Split('\n').Zip(right.Split('\n'), string.Equals).TakeWhile(equal => equal).Count();
                string GetContextLines(string text) => "\n" + string.Join("\n", text.Split('\n').Skip(matchingLineCount - 2).Take(6));
                (message, expected, actual) = ($"{message} Line {matchingLineCount + 1} differs.", GetContextLines(left), GetContextLines(right));
            }

            return $"{message}\nexpected: {QuoteValue(expected)}\n but was: {QuoteValue(actual)}";
        }

        static string QuoteValue(object value) => value == null ? "null" : $"«{Tree.FormatValue(value)}»";
    }
}
