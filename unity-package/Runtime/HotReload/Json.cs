#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Sharq.Core
{
    /// <summary>
    /// Parses and serializes JSON as lists, dictionaries and scalars. Unity's JsonUtility cannot represent a tree or a
    /// dictionary.
    /// </summary>
    internal sealed class Json
    {
        readonly string _text;
        int _position;

        Json(string text) => _text = text;

        public static object? ParseText(string? text) => new Json(text ?? "").ReadValue();

        public static string ToText(object? value) => AppendValue(value, new StringBuilder()).ToString();

        static StringBuilder AppendValue(object? value, StringBuilder builder)
        {
            var count = 0;
            switch (value)
            {
                case null: return builder.Append("null");
                case bool flag: return builder.Append(flag ? "true" : "false");
                case float or double:
                    return builder.Append(((IFormattable)value).ToString("R", CultureInfo.InvariantCulture));
                case string text:
                    builder.Append('"');
                    foreach (var character in text)
                    {
                        if (character is '"' or '\\') builder.Append('\\').Append(character);
                        else if (character < ' ') builder.Append($"\\u{(int)character:x4}");
                        else builder.Append(character);
                    }
                    return builder.Append('"');
                case IDictionary map:
                    builder.Append('{');
                    foreach (DictionaryEntry entry in map)
                        AppendValue(
                            entry.Value, AppendValue(entry.Key, builder.Append(count++ > 0 ? "," : "")).Append(':'));
                    return builder.Append('}');
                case IEnumerable items:
                    builder.Append('[');
                    foreach (var item in items) AppendValue(item, builder.Append(count++ > 0 ? "," : ""));
                    return builder.Append(']');
                default: return builder.Append(SusValue.Text(value));
            }
        }

        object? ReadValue()
        {
            if (TryConsume('"')) return ReadString();
            if (TryConsume('['))
            {
                var items = new List<object?>();
                for (; !TryConsume(']'); TryConsume(',')) items.Add(ReadValue());
                return items;
            }
            if (TryConsume('{'))
            {
                var map = new Dictionary<string, object?>();
                for (; !TryConsume('}'); TryConsume(','))
                    map[TryConsume('"') ? ReadString() : throw CreateSyntaxError()] =
                        TryConsume(':') ? ReadValue() : throw CreateSyntaxError();
                return map;
            }
            var start = _position;
            while (_position < _text.Length && IsTokenCharacter(_text[_position])) _position++;
            var token = _text.Substring(start, _position - start);
            if (token is "null" or "true" or "false") return token == "null" ? null : token == "true";
            if (long.TryParse(token, NumberStyles.Integer, CultureInfo.InvariantCulture, out var integer))
                return integer;
            if (ulong.TryParse(token, NumberStyles.Integer, CultureInfo.InvariantCulture, out var unsignedInteger))
                return unsignedInteger;
            return double.TryParse(token, NumberStyles.Float, CultureInfo.InvariantCulture, out var real)
                ? real
                : throw CreateSyntaxError();
        }

        string ReadString()
        {
            var builder = new StringBuilder();
            for (var character = ReadCharacter(); character != '"'; character = ReadCharacter())
            {
                builder.Append(character != '\\' ? character : ReadCharacter() switch
                {
                    'n' => '\n',
                    'r' => '\r',
                    't' => '\t',
                    'b' => '\b',
                    'f' => '\f',
                    'u' => (char)Convert.ToInt32(
                        $"{ReadCharacter()}{ReadCharacter()}{ReadCharacter()}{ReadCharacter()}", 16),
                    var literal => literal,
                });
            }
            return builder.ToString();
        }

        static bool IsTokenCharacter(char character) =>
            char.IsLetterOrDigit(character) || character is '-' or '+' or '.';

        char ReadCharacter() => _position < _text.Length ? _text[_position++] : throw CreateSyntaxError();

        bool TryConsume(char expected)
        {
            while (_position < _text.Length && char.IsWhiteSpace(_text[_position])) _position++;
            if (_position == _text.Length || _text[_position] != expected) return false;
            _position++;
            return true;
        }

        FormatException CreateSyntaxError() => new($"Invalid JSON at offset {_position}.");
    }

    /// <summary>A parsed JSON value. A missing value reads as null, false or empty.</summary>
    internal readonly struct JsonNode
    {
        public readonly object? Value;

        public JsonNode(object? value) => Value = value;

        public bool Exists => Value != null;

        public bool IsTrue => Value is true;

        public string? Text => (string?)Value;

        public string RequiredText => Text ?? throw new FormatException("A required JSON string is missing.");

        public int Number => Convert.ToInt32(Value);

        public JsonNode[] Items =>
            Value is List<object?> items
                ? items.ConvertAll(item => new JsonNode(item)).ToArray()
                : Array.Empty<JsonNode>();

        public Dictionary<string, object?> Fields =>
            Value as Dictionary<string, object?> ?? new Dictionary<string, object?>();

        public JsonNode this[int index] =>
            new(Value is List<object?> items && index < items.Count ? items[index] : null);

        public JsonNode this[string key] =>
            new(Value is Dictionary<string, object?> map && map.TryGetValue(key, out var value) ? value : null);

        public static JsonNode ParseText(string? json) => new(Json.ParseText(json));
    }
}
#endif
