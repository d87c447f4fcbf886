#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Sharq.Core
{
    /// <summary>For generated code: exposes a prop to UXML as a string, if its type may lack a converter.</summary>
    public static class SusUxml
    {
        /// <summary>Returns null if the type has no text form.</summary>
        public static string? Format<T>(Prop<T>? prop)
        {
            if (prop is null || GetScalarType(typeof(T)) == null) return null;
            return prop.Peek() is IList items
                ? string.Join(",", items.Cast<object>().Select(SusValue.Text))
                : SusValue.Text(prop.Peek());
        }

        /// <summary>Parses an enum, a number or a list of these. Logs an error if the conversion fails.</summary>
        public static void Assign<T>(Prop<T> prop, string? text, SusComponent owner, string attributeName)
        {
            // UI Builder writes back the default value that it read.
            if ((text ?? "") == (Format(prop) ?? "")) return;
            var prefix = $"Cannot set the UXML attribute '{attributeName}' of {owner.GetType().Name} to '{text}'";
            if (GetScalarType(typeof(T)) is not { } scalarType)
            {
                Debug.LogError(
                    $"{prefix}: its type is not an enum or a number. If the type is an asset or has a " +
                    "UxmlAttributeConverter, add [UxmlAttribute] beside [CreateProperty].");
                return;
            }
            try
            {
                prop.Value = scalarType == typeof(T) ? SusValue.To<T>(text) : ParseList<T>(scalarType, text ?? "");
            }
            catch (InvalidCastException exception)
            {
                Debug.LogError($"{prefix}: {exception.Message}");
            }
        }

        static T ParseList<T>(Type itemType, string text)
        {
            var list = (IList)Activator.CreateInstance<T>()!;
            foreach (var item in text.Split(',', StringSplitOptions.RemoveEmptyEntries))
                list.Add(ValueConverter.ConvertValue(itemType, item.Trim()));
            return (T)list;
        }

        /// <summary>Returns the type, or a List's item type, if text converts to it. Otherwise returns null.</summary>
        static Type? GetScalarType(Type type)
        {
            if (type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>))
                type = type.GenericTypeArguments[0];
            return typeof(IConvertible).IsAssignableFrom(type) ? type : null;
        }
    }
}
