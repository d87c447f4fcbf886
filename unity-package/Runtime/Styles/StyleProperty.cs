#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>A USS property that <c>:style</c> can set: a longhand with a setter, or a shorthand.</summary>
    internal sealed class StyleProperty
    {
        /// <summary>Null for a shorthand. A null value clears the style.</summary>
        public readonly Action<IStyle, object?>? Setter;

        readonly string[]? _longhandNames;
        readonly Func<object, object?[]>? _splitValue;

        public StyleProperty(Action<IStyle, object?> setter) => Setter = setter;

        /// <param name="splitValue">Returns one value for each of <paramref name="longhandNames"/>.</param>
        public StyleProperty(Func<object, object?[]> splitValue, params string[] longhandNames) =>
            (_splitValue, _longhandNames) = (splitValue, longhandNames);

        /// <summary>Adds nothing if <paramref name="value"/> is null, false or empty.</summary>
        public void AddLonghands(object? value, List<(StyleProperty, object)> longhands)
        {
            if (value == null || StyleConverter.ParseKeyword(value) == StyleKeyword.Null) return;
            if (_longhandNames == null)
            {
                longhands.Add((this, value));
                return;
            }
            var parts = StyleConverter.ParseKeyword(value) == StyleKeyword.Initial ? null : _splitValue!(value);
            for (var i = 0; i < _longhandNames.Length; i++)
                InlineStyle.GetProperty(_longhandNames[i]).AddLonghands(parts == null ? value : parts[i], longhands);
        }
    }
}
