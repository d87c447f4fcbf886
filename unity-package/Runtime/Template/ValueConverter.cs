#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace Sharq.Core
{
    /// <summary>Converts a template value to the type of the member that receives it.</summary>
    internal static class ValueConverter
    {
        public static object? ConvertValue(Type type, object? value)
        {
            if (typeof(IBoxedValue).IsAssignableFrom(type) && type.IsInstanceOfType(value)) return value;
            value = SusValue.Unwrap(value);
            if (value == null) return type.IsValueType ? Activator.CreateInstance(type) : null;
            if (type.IsInstanceOfType(value)) return value;
            if (Nullable.GetUnderlyingType(type) is { } underlying)
                return value is "" ? null : ConvertValue(underlying, value);
            try
            {
                return ChangeType(type, value);
            }
            catch (Exception exception) when (
                exception is FormatException or OverflowException or ArgumentException or InvalidCastException)
            {
                throw CreateCastError(type, value, exception);
            }
        }

        /// <summary>
        /// Like <see cref="ConvertValue"/>, but throws instead of rounding a number to an integer or a bool, or reading
        /// arbitrary text as false.
        /// </summary>
        public static object? ConvertWithoutLoss(Type type, object? value)
        {
            var converted = ConvertValue(type, value);
            var isLossy = (SusValue.Unwrap(value), converted) switch
            {
                (string text, bool) => text != "" && !bool.TryParse(text, out _),
                (string, _) or (_, string or char or float or double or decimal) => false,
                (IConvertible source, IConvertible result) when source.GetType() != result.GetType() =>
                    source is not char && source.ToDouble(null) != result.ToDouble(null),
                _ => false,
            };
            return isLossy ? throw CreateCastError(type, SusValue.Unwrap(value)!, null) : converted;
        }

        public static bool TryConvertValue(Type type, object? value, out object? converted)
        {
            try
            {
                converted = ConvertValue(type, value);
                return true;
            }
            catch (InvalidCastException)
            {
                converted = null;
                return false;
            }
        }

        static InvalidCastException CreateCastError(Type type, object value, Exception? cause) =>
            new($"'{SusValue.Text(value)}' ({value.GetType().Name}) cannot be used as {type.Name}.", cause);

        /// <summary>Parses the UXML syntax of a color, a vector or a list. Returns null for any other type.</summary>
        static object? ParseCompoundValue(Type type, string text)
        {
            if (type == typeof(Color)) return StyleConverter.ToColor(text).value;
            var parts = text == "" ? Array.Empty<string>() : Array.ConvertAll(text.Split(','), part => part.Trim());
            if (type == typeof(List<string>)) return parts.Select(part => part.Replace("%2C", ",")).ToList();
            float ParsePart(int index) => float.Parse(parts[index], NumberStyles.Float, CultureInfo.InvariantCulture);
            return parts.Length switch
            {
                2 when type == typeof(Vector2) => new Vector2(ParsePart(0), ParsePart(1)),
                3 when type == typeof(Vector3) => new Vector3(ParsePart(0), ParsePart(1), ParsePart(2)),
                4 when type == typeof(Vector4) =>
                    (object)new Vector4(ParsePart(0), ParsePart(1), ParsePart(2), ParsePart(3)),
                _ => null,
            };
        }

        static object ChangeType(Type type, object value)
        {
            if (type == typeof(string)) return SusValue.Text(value);
            if (value is string text)
            {
                // An attribute with an empty value is true, as in HTML.
                if (type == typeof(bool)) return text == "" || (bool.TryParse(text, out var flag) && flag);
                if (type.IsEnum) return Enum.Parse(type, text.Replace("-", ""), true);
                if (ParseCompoundValue(type, text) is { } compoundValue) return compoundValue;
            }
            else if (value is IEnumerable items)
            {
                if (type == typeof(List<string>)) return items.Cast<object>().Select(SusValue.Text).ToList();
                if (type == typeof(IList)) return items.Cast<object>().ToList();
            }
            if (type.IsEnum) return Enum.ToObject(type, value);
            if (typeof(IConvertible).IsAssignableFrom(type) && value is IConvertible)
            {
                // The invariant culture treats a comma as a thousands separator, and would parse "1,5" as 15.
                var isFractional = Type.GetTypeCode(type) is TypeCode.Single or TypeCode.Double or TypeCode.Decimal;
                if (isFractional && value is string number) value = number.Replace(',', '.');
                return System.Convert.ChangeType(value, type, CultureInfo.InvariantCulture);
            }
            var conversion = new[] { type, value.GetType() }
                .SelectMany(owner => owner.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .FirstOrDefault(
                    method => method.Name == "op_Implicit" && method.ReturnType == type &&
                        method.GetParameters()[0].ParameterType.IsInstanceOfType(value));
            return conversion != null ? conversion.Invoke(null, new[] { value }) : throw new InvalidCastException();
        }
    }
}
