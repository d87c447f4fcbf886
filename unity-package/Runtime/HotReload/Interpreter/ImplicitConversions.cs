#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;

namespace Sharq.Core
{
    /// <summary>C#'s implicit conversions.</summary>
    internal static class ImplicitConversions
    {
        static readonly Dictionary<Type, MethodInfo[]> s_operatorCache = new();

        public static Type UnwrapNullable(Type type) => Nullable.GetUnderlyingType(type) ?? type;

        public static bool AllowsNull(Type type) => !type.IsValueType || UnwrapNullable(type) != type;

        public static Type MakeNullable(Type type) =>
            AllowsNull(type) ? type : typeof(Nullable<>).MakeGenericType(type);

        public static bool IsNumber(Type type) =>
            !type.IsEnum && Type.GetTypeCode(type) is >= TypeCode.Char and <= TypeCode.Decimal;

        public static bool CanConvert(Type sourceType, Type targetType) =>
            TryConvert(Expression.Parameter(sourceType), targetType) != null;

        public static Expression RequireConversion(object boundNode, Type targetType) =>
            TryConvert(boundNode, targetType)
                ?? throw new PlanException(
                    $"{PlanException.DescribeNode(boundNode)} cannot be used as " +
                    PlanException.DescribeNode(targetType));

        public static Expression? TryConvert(object boundNode, Type targetType)
        {
            if (boundNode is TargetTypedNode targetTyped) return targetTyped.ConvertTo(targetType);
            if (boundNode is not Expression value) return Binder.ToExpression(boundNode);
            if (value.Type == typeof(void)) return null;
            return TryStandardConversion(value, targetType) ?? TryUserDefinedConversion(value, targetType);
        }

        public static Expression? TryStandardConversion(Expression value, Type targetType)
        {
            if (value.Type == targetType) return value;
            var (source, target) = (UnwrapNullable(value.Type), UnwrapNullable(targetType));
            var isWidening =
                (source == value.Type || target != targetType) && (source == target || IsWidening(source, target));
            return isWidening || targetType.IsAssignableFrom(value.Type) || IsConstantInRange(value, target)
                ? Expression.Convert(value, targetType)
                : null;
        }

        /// <summary>
        /// Applies the implicit conversion of <paramref name="value"/>, such as a prop, to a number, bool, enum or
        /// string. Returns <paramref name="value"/> if it has none.
        /// </summary>
        public static Expression UnwrapPrimitive(Expression value)
        {
            if (IsPrimitive(value.Type)) return value;
            var conversion = GetConversionOperators(value.Type)
                .FirstOrDefault(
                    method => IsPrimitive(method.ReturnType) && GetSourceType(method).IsAssignableFrom(value.Type));
            return conversion == null ? value : Expression.Call(conversion, value);
        }

        /// <summary>Returns the element of <paramref name="types"/> to which all others convert, or null.</summary>
        public static Type? FindCommonType(ICollection<Type> types) =>
            types.FirstOrDefault(
                candidate =>
                    candidate != typeof(void) && types.All(type => type == candidate || CanConvert(type, candidate)));

        static bool IsPrimitive(Type type) =>
            Type.GetTypeCode(UnwrapNullable(type)) is not (TypeCode.Object or TypeCode.DateTime);

        static bool IsWidening(Type sourceType, Type targetType)
        {
            if (!IsNumber(sourceType) || !IsNumber(targetType)) return false;
            var (source, target) = (Type.GetTypeCode(sourceType), Type.GetTypeCode(targetType));
            if (source >= TypeCode.Single) return source == TypeCode.Single && target == TypeCode.Double;
            if (source == TypeCode.Char) return target >= TypeCode.UInt16;
            return target > source && (!IsSigned(source) || IsSigned(target) || target >= TypeCode.Single);
        }

        public static bool IsSigned(TypeCode code) =>
            code is TypeCode.SByte or TypeCode.Int16 or TypeCode.Int32 or TypeCode.Int64;

        static bool IsConstantInRange(Expression value, Type targetType)
        {
            if (value is not ConstantExpression { Value: int number } || value.Type != typeof(int)) return false;
            if (targetType.IsEnum) return number == 0;
            return Type.GetTypeCode(targetType) switch
            {
                TypeCode.SByte => number == (sbyte)number,
                TypeCode.Byte => number == (byte)number,
                TypeCode.Int16 => number == (short)number,
                TypeCode.UInt16 => number == (ushort)number,
                TypeCode.UInt32 or TypeCode.UInt64 => number >= 0,
                _ => false,
            };
        }

        static Expression? TryUserDefinedConversion(Expression value, Type targetType)
        {
            if (targetType.IsInterface || value.Type.IsInterface) return null;
            var conversion = GetConversionOperators(value.Type)
                .Concat(GetConversionOperators(UnwrapNullable(targetType)))
                .Where(
                    method => TryStandardConversion(value, GetSourceType(method)) != null &&
                        TryStandardConversion(Expression.Parameter(method.ReturnType), targetType) != null)
                .OrderBy(method => GetSourceType(method) != value.Type)
                .ThenBy(method => method.ReturnType != targetType)
                .ThenBy(method => GetSourceType(method).IsEnum)
                .FirstOrDefault();
            return conversion == null
                ? null
                : TryStandardConversion(
                    Expression.Call(conversion, TryStandardConversion(value, GetSourceType(conversion))), targetType);
        }

        static Type GetSourceType(MethodInfo conversion) => conversion.GetParameters()[0].ParameterType;

        static MethodInfo[] GetConversionOperators(Type type)
        {
            if (s_operatorCache.TryGetValue(type, out var cached)) return cached;
            // Expression trees support neither spans nor by-reference operands.
            return s_operatorCache[type] = IsPrimitive(type)
                ? Array.Empty<MethodInfo>()
                : NameResolver.GetOperators(type, "op_Implicit")
                    .Where(method => !GetSourceType(method).IsByRef && !method.ReturnType.IsByRefLike).ToArray();
        }
    }
}
#endif
