#nullable enable
using System;
using System.Collections.Generic;

namespace Sharq.Core
{
    /// <summary>
    /// For generated code: converts a prop or an event payload, and makes a lossy conversion a C# error. The compiler
    /// considers these extension methods only if no implicit conversion applies to <see cref="Target{T}.From"/>.
    /// </summary>
    public static class SusConvert
    {
        const string LossyConversion =
            "The value does not convert without loss to the type of the prop or the handler's parameter. " +
            "Convert it explicitly, or change one of the types.";
        const string NoTextSyntax = "The type of this prop has no literal syntax. Bind it with ':' and an expression.";

        public static Target<T> To<T>() => default;

        /// <summary>Infers the target type from <paramref name="member"/>, which is never called.</summary>
        public static Target<T> ToTypeOf<T>(Func<T> member) => default;

        /// <summary>Type-checks <paramref name="conversion"/>, which is never called.</summary>
        public static void CheckTypes<T>(Func<T> conversion) { }

        /// <summary>An <c>object</c>, such as an untyped slot prop, is checked at run time.</summary>
        public static T From<T>(this Target<T> target, object? value) =>
            (T)ValueConverter.ConvertWithoutLoss(typeof(T), value)!;

        public static string? From(this Target<string> target, object? value) => target.From<string>(value);

        public static string From<TValue>(this Target<string> target, TValue value) where TValue : struct =>
            SusValue.Text(value);

        public static string? From<TValue>(this Target<string> target, TValue? value) where TValue : struct =>
            value == null ? null : SusValue.Text(value);

        public static List<string>? From<TValue>(this Target<List<string>> target, TValue? value)
            where TValue : class, IEnumerable<string> => value == null ? null : new List<string>(value);

        [Obsolete(LossyConversion, error: true)]
        public static T From<T, TValue>(this Target<T> target, TValue value) =>
            throw new InvalidCastException(LossyConversion);

        public static T FromText<T>(this Target<T> target, string text) where T : struct, IConvertible =>
            From(target, (object)text);

        public static T? FromText<T>(this Target<T?> target, string text) where T : struct, IConvertible =>
            From(target, (object)text);

        [Obsolete(NoTextSyntax, error: true)]
        public static T FromText<T>(this Target<T> target, object text) => throw new InvalidCastException(NoTextSyntax);

        public readonly struct Target<T>
        {
            public T From(T value) => value;

            /// <summary>Converts the text of a static attribute.</summary>
            public T FromText(T text) => text;
        }
    }
}
