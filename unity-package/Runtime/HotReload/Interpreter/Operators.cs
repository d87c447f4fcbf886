#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using static Sharq.Core.ImplicitConversions;
using static System.Linq.Expressions.ExpressionType;

namespace Sharq.Core
{
    /// <summary>
    /// C#'s operators. Expression trees require operands of the same type, so this class converts them.
    /// </summary>
    internal static class Operators
    {
        static readonly Dictionary<string, (ExpressionType Kind, string Method)> s_binaryOperators = new()
        {
            ["+"] = (Add, "op_Addition"), ["-"] = (Subtract, "op_Subtraction"), ["*"] = (Multiply, "op_Multiply"),
            ["/"] = (Divide, "op_Division"), ["%"] = (Modulo, "op_Modulus"), ["&"] = (And, "op_BitwiseAnd"),
            ["|"] = (Or, "op_BitwiseOr"), ["^"] = (ExclusiveOr, "op_ExclusiveOr"),
            ["<<"] = (LeftShift, "op_LeftShift"), [">>"] = (RightShift, "op_RightShift"),
            ["=="] = (Equal, "op_Equality"), ["!="] = (NotEqual, "op_Inequality"),
            ["<"] = (LessThan, "op_LessThan"), ["<="] = (LessThanOrEqual, "op_LessThanOrEqual"),
            [">"] = (GreaterThan, "op_GreaterThan"), [">="] = (GreaterThanOrEqual, "op_GreaterThanOrEqual"),
        };

        static readonly Type[] s_promotionTypes =
            { typeof(int), typeof(uint), typeof(long), typeof(ulong), typeof(float), typeof(double), typeof(decimal) };
        static readonly MethodInfo s_concatMethod = new Func<object, object, string>(string.Concat).Method;

        public static Expression BindBinary(string symbol, object leftNode, object rightNode)
        {
            if (symbol is "&&" or "||")
                return Expression.MakeBinary(
                    symbol == "&&" ? AndAlso : OrElse, RequireConversion(leftNode, typeof(bool)),
                    RequireConversion(rightNode, typeof(bool)));
            if (symbol == "??") return BindCoalesce(Binder.ToExpression(leftNode), rightNode);
            var (kind, methodName) = s_binaryOperators[symbol];
            if (TryBindUserDefined(methodName, leftNode, rightNode) is { } call) return call;
            var (left, right) = (BindOperand(leftNode, rightNode), BindOperand(rightNode, leftNode));
            if (kind is Equal or NotEqual && !left.Type.IsValueType && !right.Type.IsValueType)
                return kind == Equal
                    ? Expression.ReferenceEqual(left, right)
                    : Expression.ReferenceNotEqual(left, right);
            if (kind is Add or Subtract && DelegateSignature.FromType(left.Type) != null)
                return Expression.Convert(
                    Expression.Call(typeof(Delegate), kind == Add ? "Combine" : "Remove", null, left, right),
                    left.Type);
            if (left.Type != typeof(string) && right.Type != typeof(string))
                (left, right) = (UnwrapPrimitive(left), UnwrapPrimitive(right));
            if (kind == Add && (left.Type == typeof(string) || right.Type == typeof(string)))
                return Expression.Call(
                    s_concatMethod, Expression.Convert(left, typeof(object)),
                    Expression.Convert(right, typeof(object)));
            if (kind is LeftShift or RightShift)
                return Expression.MakeBinary(kind, PromoteToInt(left), RequireConversion(right, typeof(int)));
            return TryBindPredefined(kind, left, right)
                ?? throw new PlanException(
                    $"'{symbol}' does not apply to {PlanException.DescribeNode(left)} and " +
                    PlanException.DescribeNode(right));
        }

        public static Expression BindUnary(string symbol, Expression operand)
        {
            var methodName = symbol switch
            {
                "-" => "op_UnaryNegation",
                "+" => "op_UnaryPlus",
                "!" => "op_LogicalNot",
                _ => "op_OnesComplement",
            };
            if (TryBindUserDefined(methodName, operand) is { } call) return call;
            if (symbol == "!")
                return Expression.Not(TryConvert(operand, typeof(bool)) ?? RequireConversion(operand, typeof(bool?)));
            operand = UnwrapPrimitive(operand);
            if (symbol == "~" && operand.Type.IsEnum)
                return Expression.Convert(
                    Expression.OnesComplement(PromoteToInt(ToUnderlyingType(operand))), operand.Type);
            return symbol switch
            {
                "-" when operand is ConstantExpression { Value: int number } => Expression.Constant(-number),
                "-" => Expression.Negate(
                    operand.Type == typeof(uint) ? Expression.Convert(operand, typeof(long)) : PromoteToInt(operand)),
                "+" => PromoteToInt(operand),
                _ => Expression.OnesComplement(PromoteToInt(operand)),
            };
        }

        public static Expression CreateNullCheck(Expression value) =>
            !value.Type.IsValueType
                ? Expression.ReferenceEqual(value, Expression.Constant(null))
                : AllowsNull(value.Type)
                    ? Expression.Not(Expression.Property(value, nameof(Nullable<int>.HasValue)))
                    : Expression.Constant(false);

        /// <summary>
        /// Calls <paramref name="body"/> with a temporary variable that contains <paramref name="value"/>.
        /// </summary>
        public static Expression EvaluateOnce(Expression value, Func<ParameterExpression, Expression> body)
        {
            var variable = Expression.Variable(value.Type);
            return Expression.Block(new[] { variable }, Expression.Assign(variable, value), body(variable));
        }

        static Expression? TryBindUserDefined(string name, params object[] operands)
        {
            var methods = operands.OfType<Expression>()
                .Select(operand => operand.Type).Distinct()
                .Where(type => !IsNumber(type) && DelegateSignature.FromType(type) == null)
                .SelectMany(type => NameResolver.GetOperators(type, name)).Distinct();
            var overload = Overload.SelectBest(methods, Argument.FromNodes(operands), Type.EmptyTypes);
            return overload == null ? null : Expression.Call((MethodInfo)overload.Method, overload.ArgumentValues);
        }

        /// <summary>
        /// Converts <c>null</c>, <c>default</c> or a lambda to the type of the <paramref name="other"/> operand.
        /// </summary>
        static Expression BindOperand(object operand, object other) =>
            operand is TargetTypedNode { BindNatural: null } targetTyped && other is Expression typed
                ? targetTyped.ConvertTo(typed.Type) ?? RequireConversion(targetTyped, MakeNullable(typed.Type))
                : Binder.ToExpression(operand);

        static Expression? TryBindPredefined(ExpressionType kind, Expression left, Expression right)
        {
            var isLifted = UnwrapNullable(left.Type) != left.Type || UnwrapNullable(right.Type) != right.Type;
            var enumTypes = new[] { left, right }.Select(operand => UnwrapNullable(operand.Type))
                .Where(type => type.IsEnum).ToList();
            (left, right) = (ToUnderlyingType(left), ToUnderlyingType(right));
            var commonType = s_promotionTypes.Append(UnwrapNullable(left.Type))
                .Select(type => isLifted ? MakeNullable(type) : type)
                .FirstOrDefault(
                    type => TryStandardConversion(left, type) != null && TryStandardConversion(right, type) != null);
            if (commonType == null) return null;
            Expression result = Expression.MakeBinary(
                kind, TryStandardConversion(left, commonType), TryStandardConversion(right, commonType));
            var isEnumResult =
                enumTypes.Count > 0 && result.Type != typeof(bool) && !(kind == Subtract && enumTypes.Count == 2);
            return isEnumResult
                ? Expression.Convert(result, isLifted ? MakeNullable(enumTypes[0]) : enumTypes[0])
                : result;
        }

        static Expression ToUnderlyingType(Expression value)
        {
            var valueType = UnwrapNullable(value.Type);
            if (!valueType.IsEnum) return value;
            return Expression.Convert(
                value,
                valueType == value.Type
                    ? valueType.GetEnumUnderlyingType()
                    : MakeNullable(valueType.GetEnumUnderlyingType()));
        }

        static Expression PromoteToInt(Expression value) =>
            IsNumber(value.Type) && Type.GetTypeCode(value.Type) < TypeCode.Int32
                ? Expression.Convert(value, typeof(int))
                : value;

        static Expression BindCoalesce(Expression left, object right) => EvaluateOnce(left, value =>
        {
            var fallback = TryConvert(right, UnwrapNullable(left.Type))
                ?? TryConvert(right, left.Type) ?? Binder.ToExpression(right);
            var nonNullValue = RequireConversion(Expression.Convert(value, UnwrapNullable(left.Type)), fallback.Type);
            return Expression.Condition(CreateNullCheck(value), fallback, nonNullValue);
        });
    }
}
#endif
