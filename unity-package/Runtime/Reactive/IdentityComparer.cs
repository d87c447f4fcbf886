#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Sharq.Core
{
    /// <summary>Determines whether UI that was built for one value is still valid for another.</summary>
    internal static class IdentityComparer<T>
    {
        static readonly bool s_isValueType = typeof(T).IsValueType;

        /// <summary>
        /// Compares objects by reference: an Equals override may compare only ids, while other fields differ.
        /// </summary>
        public static bool AreIdentical(T a, T b)
        {
            if (s_isValueType) return EqualityComparer<T>.Default.Equals(a, b);
            return a is string or ValueType ? a.Equals(b) : ReferenceEquals(a, b);
        }

        public static bool CanChangeInPlace(T value)
        {
            if (s_isValueType) return RuntimeHelpers.IsReferenceOrContainsReferences<T>();
            return value is not (null or IConvertible);
        }
    }
}
