#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>Accesses fields and properties by name, for types that are unknown to the .sharq compiler.</summary>
    internal static class MemberAccess
    {
        public const BindingFlags DeclaredInstanceFlags =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly Dictionary<(Type, string), MemberInfo?> s_memberCache = new();

        /// <summary>Returns <paramref name="type"/>, followed by its base types.</summary>
        public static IEnumerable<Type> GetInheritanceChain(Type type)
        {
            for (; type != null; type = type.BaseType) yield return type;
        }

        /// <summary>
        /// Returns the most derived field or property called <paramref name="name"/>, of any accessibility, ignoring
        /// case and hyphens. Within one class, public members take precedence, and then fields.
        /// </summary>
        public static MemberInfo? FindMember(Type type, string name)
        {
            if (s_memberCache.TryGetValue((type, name), out var cached)) return cached;
            var normalizedName = name.Replace("-", "");
            return s_memberCache[(type, name)] = GetInheritanceChain(type)
                .SelectMany(
                    owner => owner.GetFields(DeclaredInstanceFlags)
                        .Concat<MemberInfo>(owner.GetProperties(DeclaredInstanceFlags))
                        .OrderBy(member => !IsPublic(member)))
                .FirstOrDefault(
                    member => string.Equals(member.Name, normalizedName, StringComparison.OrdinalIgnoreCase));
        }

        /// <summary>Like <see cref="FindMember"/>, but also finds the name given to a <c>[UxmlAttribute]</c>.</summary>
        public static MemberInfo? FindAttribute(Type type, string name) =>
            FindMember(type, name) ?? GetInheritanceChain(type)
                .SelectMany(owner => owner.GetMembers(DeclaredInstanceFlags))
                .FirstOrDefault(member => member.GetCustomAttribute<UxmlAttributeAttribute>()?.name == name);

        public static object? GetValue(object? owner, string name) =>
            owner == null ? null : ReadMember(owner, FindMember(owner.GetType(), name));

        public static void SetValue(object? owner, string name, object? value)
        {
            if (owner != null && FindMember(owner.GetType(), name) is { } member)
                TryWriteMember(owner, member, value, ValueConverter.ConvertValue);
        }

        /// <summary>
        /// Assigns <paramref name="member"/>, or the value of the prop that it holds. Returns false if it is read-only.
        /// </summary>
        public static bool TryWriteMember(
            object owner, MemberInfo member, object? value, Func<Type, object?, object?> convert)
        {
            var type = (member as FieldInfo)?.FieldType ?? ((PropertyInfo)member).PropertyType;
            value = SusValue.Unwrap(value);
            if (typeof(IProp).IsAssignableFrom(type))
            {
                if (ReadMember(owner, member) is IProp prop)
                {
                    prop.SetValue(convert(prop.ValueType, value));
                    return true;
                }
                value = Activator.CreateInstance(type, convert(type.GenericTypeArguments[0], value), null);
            }
            else value = convert(type, value);
            if (member is FieldInfo field) field.SetValue(owner, value);
            else if (member is PropertyInfo { CanWrite: true } property) property.SetValue(owner, value);
            else return false;
            return true;
        }

        static bool IsPublic(MemberInfo member) =>
            member is FieldInfo { IsPublic: true } or PropertyInfo { GetMethod: { IsPublic: true } };

        public static object? ReadMember(object owner, MemberInfo? member) => member switch
        {
            FieldInfo field => field.GetValue(owner),
            PropertyInfo { CanRead: true } property => property.GetValue(owner),
            _ => null,
        };
    }
}
