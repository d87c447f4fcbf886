#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using static Sharq.Core.ImplicitConversions;

namespace Sharq.Core
{
    /// <summary>An applicable method and its converted arguments.</summary>
    internal sealed class Overload
    {
        public readonly MethodBase Method;

        /// <summary>One value per parameter.</summary>
        public readonly Expression[] ArgumentValues;

        /// <summary>For each written argument: its parameter type after and before type inference.</summary>
        readonly Type[] _targetTypes, _declaredTypes;
        readonly bool _isExpanded, _usesDefaults;

        Overload(
            MethodBase method, Expression[] argumentValues, Type[] targetTypes, Type[] declaredTypes, bool isExpanded,
            bool usesDefaults)
        {
            (Method, ArgumentValues) = (method, argumentValues);
            (_targetTypes, _declaredTypes) = (targetTypes, declaredTypes);
            (_isExpanded, _usesDefaults) = (isExpanded, usesDefaults);
        }

        /// <summary>
        /// Performs C# overload resolution. If no method is applicable, throws the first error from binding a lambda's
        /// body, or else returns null.
        /// </summary>
        public static Overload? SelectBest(IEnumerable<MethodBase> methods, Argument[] arguments, Type[] typeArguments)
        {
            var candidates = new List<Overload>();
            PlanException? firstError = null;
            foreach (var method in methods)
            {
                try
                {
                    var candidate = TryMatch(method, arguments, typeArguments, false)
                        ?? TryMatch(method, arguments, typeArguments, true);
                    if (candidate != null) candidates.Add(candidate);
                }
                catch (PlanException exception)
                {
                    firstError ??= exception;
                }
            }
            if (candidates.Count == 0) return firstError == null ? null : throw firstError;
            if (candidates.Count == 1) return candidates[0];
            // An applicable method of a derived class hides those of its base classes.
            candidates = candidates.FindAll(
                candidate => !candidates.Exists(
                    other => other.OriginalDeclaringType.IsSubclassOf(candidate.OriginalDeclaringType)));
            return candidates.Find(
                candidate => candidates.TrueForAll(other => other.CompareOverload(candidate, arguments) <= 0))
                ?? throw new PlanException($"the call of '{candidates[0].Method.Name}' is ambiguous");
        }

        Type OriginalDeclaringType => ((Method as MethodInfo)?.GetBaseDefinition() ?? Method).DeclaringType;

        static Overload? TryMatch(MethodBase method, Argument[] arguments, Type[] typeArguments, bool isExpanded)
        {
            var parameters = method.GetParameters();
            var lastIndex = parameters.Length - 1;
            var acceptsArgumentCount = isExpanded
                ? lastIndex >= 0 && parameters[lastIndex].IsDefined(typeof(ParamArrayAttribute), false)
                : arguments.Length <= parameters.Length;
            if (!acceptsArgumentCount) return null;
            var parameterIndices = arguments.Select(
                (argument, i) => argument.Name != null
                    ? Array.FindIndex(parameters, parameter => parameter.Name == argument.Name)
                    : Math.Min(i, lastIndex)).ToArray();
            var omitted =
                parameters.Where((_, i) => !parameterIndices.Contains(i) && !(isExpanded && i == lastIndex)).ToList();
            if (parameterIndices.Contains(-1) || !omitted.TrueForAll(parameter => parameter.IsOptional)) return null;

            Type[] GetTargetTypes() =>
                Array.ConvertAll(
                    parameterIndices,
                    index => isExpanded && index == lastIndex
                        ? parameters[index].ParameterType.GetElementType()
                        : parameters[index].ParameterType);

            var declaredTypes = GetTargetTypes();
            if (method.IsGenericMethodDefinition)
            {
                var inferredTypes = typeArguments.Length > 0
                    ? typeArguments
                    : TypeInference.InferTypeArguments(method, declaredTypes, arguments);
                if (TryConstructMethod((MethodInfo)method, inferredTypes) is not { } constructed) return null;
                (method, parameters) = (constructed, constructed.GetParameters());
            }
            else if (typeArguments.Length > 0) return null;

            var targetTypes = GetTargetTypes();
            var converted = new Expression[arguments.Length];
            for (var i = 0; i < arguments.Length; i++)
            {
                var value = TryConvertArgument(arguments[i], parameters[parameterIndices[i]], targetTypes[i]);
                if (value == null) return null;
                converted[i] = value;
            }

            Expression GetArgumentValue(ParameterInfo parameter, int index)
            {
                if (isExpanded && index == lastIndex)
                {
                    var items = converted.Where((_, i) => parameterIndices[i] == lastIndex);
                    return Expression.NewArrayInit(parameter.ParameterType.GetElementType(), items);
                }
                var argumentIndex = Array.IndexOf(parameterIndices, index);
                return argumentIndex >= 0 ? converted[argumentIndex] : GetDefaultValue(parameter);
            }

            var values = parameters.Select(GetArgumentValue).ToArray();
            return new Overload(
                method, values, targetTypes, declaredTypes, isExpanded, usesDefaults: omitted.Count > 0);
        }

        static Expression? TryConvertArgument(Argument argument, ParameterInfo parameter, Type target)
        {
            if (argument.IsByReference != (target.IsByRef && !parameter.IsIn) || target.IsByRefLike || target.IsPointer)
                return null;
            if (target.IsByRef) target = target.GetElementType();
            if (argument.IsByReference && argument.BoundNode is Expression variable)
                return variable.Type == target ? variable : null;
            return TryConvert(argument.BoundNode, target);
        }

        static Expression GetDefaultValue(ParameterInfo parameter) =>
            parameter.HasDefaultValue && parameter.DefaultValue is { } value
                ? Expression.Convert(Expression.Constant(value), parameter.ParameterType)
                : Expression.Default(parameter.ParameterType);

        static MethodInfo? TryConstructMethod(MethodInfo method, Type[]? typeArguments)
        {
            if (typeArguments?.Length != method.GetGenericArguments().Length) return null;
            try
            {
                return method.MakeGenericMethod(typeArguments);
            }
            catch (ArgumentException)
            {
                // Reflection has no other way to check generic constraints.
                return null;
            }
        }

        /// <summary>
        /// Returns a positive number if this overload is better, negative if <paramref name="other"/> is, and zero for
        /// a tie.
        /// </summary>
        int CompareOverload(Overload other, Argument[] arguments)
        {
            var comparisons = arguments.Select(
                (argument, i) => CompareConversions(argument.BoundNode, _targetTypes[i], other._targetTypes[i]))
                .ToList();
            // If each overload is better for some argument, both comparisons are positive, and the call is ambiguous.
            if (comparisons.Exists(comparison => comparison != 0)) return comparisons.Max() > 0 ? 1 : -1;
            return GetTieBreakRank().CompareTo(other.GetTieBreakRank());
        }

        (bool, bool, bool, int) GetTieBreakRank() =>
            (!Method.IsGenericMethod, !_isExpanded, !_usesDefaults, _declaredTypes.Sum(GetSpecificity));

        static int GetSpecificity(Type type)
        {
            if (type.IsGenericParameter) return 0;
            if (type.HasElementType) return 1 + GetSpecificity(type.GetElementType());
            return 1 + type.GenericTypeArguments.Sum(GetSpecificity);
        }

        static int CompareConversions(object? boundNode, Type a, Type b)
        {
            if (a == b || a.IsByRef || b.IsByRef) return 0;
            if (boundNode is Expression value && (value.Type == a || value.Type == b)) return value.Type == a ? 1 : -1;
            if (boundNode is FunctionNode function && DelegateSignature.FromType(a) is { } first &&
                DelegateSignature.FromType(b) is { } second)
            {
                if (first.ReturnType == second.ReturnType) return 0;
                if (first.ReturnType == typeof(void) || second.ReturnType == typeof(void))
                    return second.ReturnType == typeof(void) ? 1 : -1;
                var returnType = function.InferReturnType(first.ParameterTypes);
                return CompareConversions(
                    returnType == null ? null : Expression.Parameter(returnType), first.ReturnType, second.ReturnType);
            }
            var (convertsToB, convertsToA) = (CanConvert(a, b), CanConvert(b, a));
            if (convertsToB != convertsToA) return convertsToB ? 1 : -1;
            return IsNumber(a) && IsNumber(b)
                ? IsSigned(Type.GetTypeCode(a)).CompareTo(IsSigned(Type.GetTypeCode(b)))
                : 0;
        }
    }

    /// <summary>The parameter types and return type of a delegate type.</summary>
    internal sealed class DelegateSignature
    {
        static readonly Dictionary<Type, DelegateSignature> s_cache = new();

        public readonly MethodInfo InvokeMethod;
        public readonly Type[] ParameterTypes;
        public readonly Type ReturnType;

        DelegateSignature(MethodInfo invokeMethod)
        {
            InvokeMethod = invokeMethod;
            ParameterTypes = Array.ConvertAll(invokeMethod.GetParameters(), parameter => parameter.ParameterType);
            ReturnType = invokeMethod.ReturnType;
        }

        /// <summary>Returns null if <paramref name="type"/> is not a delegate type.</summary>
        public static DelegateSignature? FromType(Type type)
        {
            if (type.BaseType != typeof(MulticastDelegate)) return null;
            if (s_cache.TryGetValue(type, out var cached)) return cached;
            return s_cache[type] = new DelegateSignature(type.GetMethod(nameof(Action.Invoke)));
        }
    }

    /// <summary>Infers a generic method's type arguments from the arguments of a call.</summary>
    internal sealed class TypeInference
    {
        readonly List<Type>[] _bounds;

        TypeInference(int count) => _bounds = Enumerable.Range(0, count).Select(_ => new List<Type>()).ToArray();

        public static Type[]? InferTypeArguments(MethodBase method, Type[] parameters, Argument[] arguments)
        {
            var inference = new TypeInference(method.GetGenericArguments().Length);
            var pendingLambdas = new List<(FunctionNode Function, DelegateSignature Signature)>();
            for (var i = 0; i < arguments.Length; i++)
            {
                if (!parameters[i].ContainsGenericParameters) continue;
                if (arguments[i].BoundNode is FunctionNode function &&
                    DelegateSignature.FromType(parameters[i]) is { } signature)
                {
                    var pairs = signature.ParameterTypes.Zip(function.DeclaredParameterTypes, (a, b) => (a, b));
                    foreach (var (parameter, type) in pairs)
                        inference.AddBounds(parameter, type);
                    if (signature.ReturnType.ContainsGenericParameters) pendingLambdas.Add((function, signature));
                }
                else inference.AddBounds(parameters[i], Binder.GetNaturalType(arguments[i].BoundNode));
            }
            // The return type of one lambda may determine the parameter type of another.
            while (pendingLambdas.RemoveAll(
                lambda => inference.TryInferFromReturnType(lambda.Function, lambda.Signature)) > 0) { }
            var types = Array.ConvertAll(inference._bounds, FindCommonType);
            return (types.Contains(null) ? null : types)!;
        }

        bool TryInferFromReturnType(FunctionNode function, DelegateSignature signature)
        {
            var parameterTypes = Array.ConvertAll(signature.ParameterTypes, SubstituteBounds);
            if (parameterTypes.Contains(null)) return false;
            AddBounds(signature.ReturnType, function.InferReturnType(parameterTypes!));
            return true;
        }

        void AddBounds(Type parameter, Type? argumentType)
        {
            if (argumentType == null || !parameter.ContainsGenericParameters) return;
            if (parameter.IsGenericParameter) _bounds[parameter.GenericParameterPosition].Add(argumentType);
            else if (parameter.IsByRef) AddBounds(parameter.GetElementType(), argumentType);
            else if (parameter.IsArray) AddBounds(parameter.GetElementType(), argumentType.GetElementType());
            else
            {
                var definition = parameter.GetGenericTypeDefinition();
                var constructedType = MemberAccess.GetInheritanceChain(argumentType)
                    .Concat(argumentType.GetInterfaces())
                    .FirstOrDefault(type => type.IsGenericType && type.GetGenericTypeDefinition() == definition);
                for (var i = 0; constructedType != null && i < constructedType.GenericTypeArguments.Length; i++)
                    AddBounds(parameter.GetGenericArguments()[i], constructedType.GenericTypeArguments[i]);
            }
        }

        Type? SubstituteBounds(Type type)
        {
            if (!type.ContainsGenericParameters) return type;
            if (type.IsGenericParameter) return FindCommonType(_bounds[type.GenericParameterPosition]);
            if (type.HasElementType) return SubstituteBounds(type.GetElementType())?.MakeArrayType();
            var arguments = Array.ConvertAll(type.GetGenericArguments(), SubstituteBounds);
            return arguments.Contains(null) ? null : type.GetGenericTypeDefinition().MakeGenericType(arguments);
        }
    }
}
#endif
