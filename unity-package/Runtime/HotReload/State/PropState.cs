#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>Enumerates a component's props, and converts their values to and from JSON values.</summary>
    internal static class PropState
    {
        static readonly HashSet<Type> s_supportedStructs = new()
        {
            typeof(Vector2), typeof(Vector3), typeof(Vector4), typeof(Vector2Int), typeof(Vector3Int),
            typeof(Color), typeof(Color32),
        };

        static readonly Dictionary<Type, FieldInfo[]> s_fields = new();

        public static IEnumerable<(FieldInfo Field, IProp Prop)> GetProps(VisualElement component)
        {
            if (!s_fields.TryGetValue(component.GetType(), out var fields))
            {
                // A field hides base-class fields of the same name.
                s_fields[component.GetType()] = fields = MemberAccess.GetInheritanceChain(component.GetType())
                    .SelectMany(type => type.GetFields(MemberAccess.DeclaredInstanceFlags))
                    .Where(field => typeof(IProp).IsAssignableFrom(field.FieldType))
                    .GroupBy(field => field.Name, (_, sameNameFields) => sameNameFields.First()).ToArray();
            }
            return fields.Select(field => (field, prop: (IProp)field.GetValue(component)))
                .Where(entry => entry.prop != null);
        }

        public static bool CanEncode(Type type) =>
            IsScalar(ImplicitConversions.UnwrapNullable(type)) ||
            s_supportedStructs.Contains(ImplicitConversions.UnwrapNullable(type)) ||
            (GetItemType(type) is { } item && CanEncode(item));

        public static object? EncodeValue(object? value) => value switch
        {
            null or string or bool => value,
            Enum or char or decimal => SusValue.Text(value),
            float or double when !double.IsFinite(Convert.ToDouble(value)) => SusValue.Text(value),
            IConvertible => value,
            IEnumerable items => items.Cast<object>().Select(EncodeValue).ToList(),
            _ => GetInstanceFields(value.GetType()).Select(field => EncodeValue(field.GetValue(value))).ToList(),
        };

        /// <summary>
        /// Leaves <paramref name="prop"/> unchanged if <paramref name="encoded"/> no longer converts to its type, such
        /// as a removed enum member.
        /// </summary>
        public static void RestoreValue(IProp prop, object? encoded)
        {
            object? value;
            try
            {
                value = DecodeValue(prop.ValueType, encoded);
            }
            catch (InvalidCastException)
            {
                return;
            }
            // Do not assign an equal list, which would notify the prop's watchers.
            if (Json.ToText(EncodeValue(prop.BoxedValue)) != Json.ToText(EncodeValue(value))) prop.SetValue(value);
        }

        static object? DecodeValue(Type type, object? encoded)
        {
            if (encoded is not IList parts) return ValueConverter.ConvertValue(type, encoded);
            if (GetItemType(type) is { } itemType)
            {
                var array = Array.CreateInstance(itemType, parts.Count);
                for (var i = 0; i < parts.Count; i++) array.SetValue(DecodeValue(itemType, parts[i]), i);
                return type.IsArray ? array : Activator.CreateInstance(typeof(List<>).MakeGenericType(itemType), array);
            }
            type = ImplicitConversions.UnwrapNullable(type);
            if (!s_supportedStructs.Contains(type) || GetInstanceFields(type).Length != parts.Count)
                throw new InvalidCastException();
            var value = Activator.CreateInstance(type);
            foreach (var (field, part) in GetInstanceFields(type).Zip(parts.Cast<object>(), (a, b) => (a, b)))
                field.SetValue(value, DecodeValue(field.FieldType, part));
            return value;
        }

        static bool IsScalar(Type type) => Type.GetTypeCode(type) is >= TypeCode.Boolean and not TypeCode.DateTime;

        static FieldInfo[] GetInstanceFields(Type type) => type.GetFields(MemberAccess.DeclaredInstanceFlags);

        /// <summary>Returns the item type of an array, a List or an interface of List, and otherwise null.</summary>
        static Type? GetItemType(Type type)
        {
            if (type.IsSZArray) return type.GetElementType();
            var arguments = type.GenericTypeArguments;
            return arguments.Length == 1 && !type.IsValueType &&
                type.IsAssignableFrom(typeof(List<>).MakeGenericType(arguments)) ? arguments[0] : null;
        }
    }
}
#endif
