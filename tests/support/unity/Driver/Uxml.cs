using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Unity.Properties;
using UnityEngine;
using UnityEngine.UIElements;

namespace UnityDouble
{
    /// <summary>The rules that Unity 6000.0 applies to an element type's UXML attributes and bindable properties.</summary>
    public static class Uxml
    {
        const BindingFlags DeclaredInstanceFlags = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly string[] InheritedAttributes =
        {
            "name", "enabledSelf", "viewDataKey", "pickingMode", "tooltip", "usageHints", "tabIndex", "focusable", "languageDirection", "bindings",
        };

        static readonly string[] InheritedBindableProperties =
        {
            "name", "enabledSelf", "viewDataKey", "pickingMode", "tooltip", "tabIndex", "focusable", "visible", "layout", "style", "userData", "dataSource",
        };

        static readonly Type[] ConvertibleTypes =
        {
            typeof(bool), typeof(short), typeof(int), typeof(long), typeof(uint), typeof(ulong), typeof(float), typeof(double), typeof(string),
            typeof(char), typeof(Color), typeof(Length), typeof(Rect), typeof(Vector2), typeof(Vector3), typeof(Vector4), typeof(Type),
        };

        /// <summary>Returns the attributes by UXML name. Logs and throws as the UXML importer does.</summary>
        public static Dictionary<string, PropertyInfo> DescribeAttributes(Type type)
        {
            var byMemberName = InheritedAttributes.ToDictionary(name => name, _ => (PropertyInfo)null);
            var byUxmlName = new Dictionary<string, PropertyInfo>();
            foreach (var property in GetProperties<UxmlAttributeAttribute>(type))
            {
                var uxmlName = property.GetCustomAttribute<UxmlAttributeAttribute>().name;
                if (uxmlName.StartsWith("xml", StringComparison.OrdinalIgnoreCase)) Debug.LogError($"Invalid UXML name {uxmlName}.");
                else if (!IsValidAttributeType(property.PropertyType)) Debug.LogError($"No converter for {uxmlName}.");
                else byMemberName.Add(property.Name, byUxmlName[uxmlName] = property);
            }
            return byUxmlName;
        }

        /// <summary>Returns the properties that the type adds to its property bag, which throws for a duplicate name.</summary>
        public static IEnumerable<string> DescribeBindableProperties(Type type) =>
            InheritedBindableProperties.Concat(GetProperties<CreatePropertyAttribute>(type).Select(property => property.Name))
                .ToDictionary(name => name).Keys.Skip(InheritedBindableProperties.Length);

        /// <summary>Returns the properties that the element has reported to the binding system since the last call.</summary>
        public static string TakeNotifiedProperties(VisualElement element)
        {
            var names = string.Join(" ", element.NotifiedProperties);
            element.NotifiedProperties.Clear();
            return names;
        }

        static IEnumerable<PropertyInfo> GetProperties<T>(Type type) where T : Attribute => type == typeof(VisualElement)
            ? Enumerable.Empty<PropertyInfo>()
            : GetProperties<T>(type.BaseType).Concat(type.GetProperties(DeclaredInstanceFlags).Where(property => property.IsDefined(typeof(T))));

        static bool IsValidAttributeType(Type type)
        {
            var itemType = type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>) ? type.GenericTypeArguments[0] : type;
            return itemType.IsEnum || ConvertibleTypes.Contains(itemType) || typeof(UnityEngine.Object).IsAssignableFrom(type);
        }
    }
}
