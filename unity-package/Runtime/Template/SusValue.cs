#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Sharq.Core
{
    /// <summary>Reads the result of a template expression, which may be a prop or a plain value.</summary>
    public static partial class SusValue
    {
        /// <summary>
        /// Formats <paramref name="value"/> in the invariant culture. Returns an empty string for null.
        /// </summary>
        public static string Text(object? value) => Unwrap(value) switch
        {
            null => "",
            string text => text,
            IFormattable formattable => formattable.ToString(null, CultureInfo.InvariantCulture),
            var other => other is IConvertible ? other.ToString() ?? "" : FormatObject(other),
        };

        /// <summary>
        /// Returns the value of a prop or a computed, and any other <paramref name="value"/> unchanged.
        /// </summary>
        public static object? Unwrap(object? value)
        {
            while (value is IBoxedValue reactive) value = reactive.BoxedValue;
            return value;
        }

        /// <summary>
        /// Returns an empty sequence for null. In a binding, any later change of the items is detected.
        /// </summary>
        public static IEnumerable<T> Items<T>(IEnumerable<T>? items) => TrackItems(items, items, isPolled: false);

        public static IEnumerable<T> Items<T>(ISusValue<IEnumerable<T>?>? items) => Items(items?.Value);

        public static IEnumerable<object> Items(IEnumerable? items) =>
            TrackItems(items?.Cast<object>(), items, isPolled: false);

        public static IEnumerable<object> Items(ISusValue<IEnumerable?>? items) => Items(items?.Value);

        public static T To<T>(T value) => value;

        public static T To<T>(object? value) =>
            value is T typed and not IBoxedValue ? typed : (T)ValueConverter.ConvertValue(typeof(T), value)!;

        /// <summary>
        /// Infers the type of a member for <see cref="Target{T}.From(T)"/>. <paramref name="member"/> is never called.
        /// </summary>
        public static Target<T> TypeOf<T>(Func<T> member) => default;

        public readonly struct Target<T>
        {
            public T From(T value) => value;

            public T From(object? value) => To<T>(value);
        }
    }
}
