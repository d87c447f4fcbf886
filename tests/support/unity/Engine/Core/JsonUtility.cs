using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Text;

namespace UnityEngine
{
    /// <summary>
    /// Follows Unity's serializer: fields only, no dictionaries and no nested collections, ten levels at most. It has
    /// no null, so a null string, array or object is written as an empty one. A field that the JSON lacks is unchanged.
    /// </summary>
    public static class JsonUtility
    {
        const int MaxDepth = 10;
        static readonly Dictionary<Type, FieldInfo[]> FieldCache = new Dictionary<Type, FieldInfo[]>();

        public static string ToJson(object obj) => obj == null ? "" : WriteValue(new StringBuilder(), obj, obj.GetType(), 0).ToString();
        public static T FromJson<T>(string json) => (T)FromJson(json, typeof(T));

        public static object FromJson(string json, Type type)
        {
            if (string.IsNullOrEmpty(json)) return null;
            var parsed = new Parser(json).ReadDocument() as Dictionary<string, object>;
            return ConvertValue(parsed ?? throw new ArgumentException("JSON must represent an object type."), type);
        }

        static Type GetItemType(Type type) =>
            type.IsArray ? type.GetElementType()
            : type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>) ? type.GetGenericArguments()[0]
            : null;

        static bool IsSerializableItem(Type type) =>
            type.IsPrimitive || type.IsEnum || type == typeof(string)
            || (type.IsSerializable && !type.IsAbstract && !type.IsArray && type.Assembly != typeof(object).Assembly);

        static FieldInfo[] GetSerializedFields(Type type)
        {
            lock (FieldCache)
            {
                if (FieldCache.TryGetValue(type, out var cached)) return cached;
                var all = type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
                return FieldCache[type] = Array.FindAll(all, field => (field.IsPublic || field.IsDefined(typeof(SerializeField)))
                    && !field.IsNotSerialized && !field.IsInitOnly && IsSerializableItem(GetItemType(field.FieldType) ?? field.FieldType));
            }
        }

        static object CreateInstance(Type type) =>
            type.GetConstructor(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic, null, Type.EmptyTypes, null)?.Invoke(null)
            ?? System.Runtime.Serialization.FormatterServices.GetUninitializedObject(type);

        static StringBuilder WriteValue(StringBuilder json, object value, Type type, int depth)
        {
            if (type == typeof(string)) return WriteString(json, (string)value ?? "");
            if (type == typeof(bool)) return json.Append((bool)value ? "true" : "false");
            if (type.IsEnum) return json.Append(Convert.ToInt64(value));
            if (type.IsPrimitive) return json.Append(((IFormattable)value).ToString(value is float || value is double ? "R" : null, CultureInfo.InvariantCulture));
            var separator = "";
            if (GetItemType(type) is Type itemType)
            {
                json.Append('[');
                foreach (var item in (IEnumerable)value ?? "")
                {
                    WriteValue(json.Append(separator), item, itemType, depth);
                    separator = ",";
                }
                return json.Append(']');
            }
            json.Append('{');
            value ??= CreateInstance(type);
            foreach (var field in depth < MaxDepth ? GetSerializedFields(type) : new FieldInfo[0])
            {
                WriteValue(WriteString(json.Append(separator), field.Name).Append(':'), field.GetValue(value), field.FieldType, depth + 1);
                separator = ",";
            }
            return json.Append('}');
        }

        static StringBuilder WriteString(StringBuilder json, string text)
        {
            json.Append('"');
            foreach (var character in text)
            {
                if (character < ' ') json.Append("\\u").Append(((int)character).ToString("x4"));
                else json.Append(character == '"' || character == '\\' ? "\\" : "").Append(character);
            }
            return json.Append('"');
        }

        static object ConvertValue(object parsed, Type type)
        {
            if (type == typeof(string)) return parsed as string ?? "";
            if (type == typeof(bool)) return parsed is true;
            if (type.IsEnum) return Enum.ToObject(type, Convert.ToInt64(parsed as decimal? ?? 0));
            if (type.IsPrimitive) return Convert.ChangeType(parsed is decimal || parsed is double ? parsed : 0, type);
            if (GetItemType(type) is Type itemType)
            {
                var items = parsed as List<object> ?? new List<object>();
                var array = Array.CreateInstance(itemType, items.Count);
                for (var index = 0; index < items.Count; index++) array.SetValue(ConvertValue(items[index], itemType), index);
                return type.IsArray ? array : Activator.CreateInstance(type, array);
            }
            var instance = CreateInstance(type);
            if (parsed is Dictionary<string, object> members)
                foreach (var field in GetSerializedFields(type))
                    if (members.TryGetValue(field.Name, out var member)) field.SetValue(instance, ConvertValue(member, field.FieldType));
            return instance;
        }

        sealed class Parser
        {
            readonly string json;
            int position;

            public Parser(string json) => this.json = json;

            public object ReadDocument()
            {
                var value = ReadValue();
                return PeekCharacter() == '\0' ? value : throw CreateSyntaxError();
            }

            ArgumentException CreateSyntaxError() => new ArgumentException($"JSON parse error at offset {position}.");

            char PeekCharacter()
            {
                while (position < json.Length && char.IsWhiteSpace(json[position])) position++;
                return position < json.Length ? json[position] : '\0';
            }

            bool TryConsume(char expected) => PeekCharacter() == expected && ++position > 0;

            bool HasMore(char close, int count) => !TryConsume(close) && (count == 0 || TryConsume(',') ? true : throw CreateSyntaxError());

            object ReadValue()
            {
                if (PeekCharacter() == '"') return ReadString();
                if (TryConsume('['))
                {
                    var items = new List<object>();
                    while (HasMore(']', items.Count)) items.Add(ReadValue());
                    return items;
                }
                if (TryConsume('{'))
                {
                    var members = new Dictionary<string, object>();
                    while (HasMore('}', members.Count)) members[ReadString()] = TryConsume(':') ? ReadValue() : throw CreateSyntaxError();
                    return members;
                }
                var start = position;
                while (position < json.Length && (char.IsLetterOrDigit(json[position]) || "+-.".IndexOf(json[position]) >= 0)) position++;
                var token = json.Substring(start, position - start);
                if (token == "true" || token == "false") return token == "true";
                if (token == "null") return null;
                if (decimal.TryParse(token, NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture, out var whole)) return whole;
                return double.TryParse(token, NumberStyles.Float, CultureInfo.InvariantCulture, out var number) ? number : throw CreateSyntaxError();
            }

            string ReadString()
            {
                if (!TryConsume('"')) throw CreateSyntaxError();
                var text = new StringBuilder();
                while (position < json.Length && json[position] != '"')
                {
                    var character = json[position++];
                    if (character != '\\') text.Append(character);
                    else if ((character = json[position++]) != 'u') text.Append("\"\\/\b\f\n\r\t"["\"\\/bfnrt".IndexOf(character)]);
                    else text.Append((char)Convert.ToInt32(json.Substring((position += 4) - 4, 4), 16));
                }
                return position++ < json.Length ? text.ToString() : throw CreateSyntaxError();
            }
        }
    }
}
