#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;

// A bound node is an Expression, a Type, a NamespaceNode, an event access or a TargetTypedNode.
namespace Sharq.Core
{
    /// <summary>Thrown when a plan cannot be bound.</summary>
    internal sealed class PlanException : Exception
    {
        public int Line;

        public PlanException(string message) : base(message) { }

        public static string DescribeNode(object boundNode) => boundNode switch
        {
            Expression value => DescribeNode(value.Type),
            Type { IsGenericType: true } type =>
                $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(DescribeNode))}>",
            Type type => type.Name,
            _ => boundNode.ToString(),
        };
    }

    /// <summary>A qualified name that has not resolved to a type or a value.</summary>
    internal sealed class NamespaceNode
    {
        public readonly string Name;

        public NamespaceNode(string name) => Name = name;

        public string QualifyName(string memberName) => Name == "" ? memberName : $"{Name}.{memberName}";
    }

    internal class TargetTypedNode
    {
        public readonly string Description;

        /// <summary>Converts the node to the given type. Returns null if there is no conversion.</summary>
        public readonly Func<Type, Expression?> ConvertTo;

        /// <summary>Binds the node without a target type. Null if the node has no natural type.</summary>
        public Func<Expression>? BindNatural;

        public TargetTypedNode(string description, Func<Type, Expression?> convertTo) =>
            (Description, ConvertTo) = (description, convertTo);

        public override string ToString() => Description;
    }

    /// <summary>A lambda or a method group.</summary>
    internal class FunctionNode : TargetTypedNode
    {
        /// <summary>Returns the return type for the given parameter types, or null if it cannot be inferred.</summary>
        public readonly Func<Type[], Type?> InferReturnType;

        /// <summary>The explicit parameter types of a lambda.</summary>
        public Type[] DeclaredParameterTypes = Array.Empty<Type>();

        public FunctionNode(string description, Func<Type, Expression?> convertTo, Func<Type[], Type?> inferReturnType)
            : base(description, convertTo) => InferReturnType = inferReturnType;
    }

    internal sealed class MethodGroup : FunctionNode
    {
        public readonly string Name;
        public readonly List<MethodInfo> Methods;
        public Expression? Receiver;
        public Type[] TypeArguments = Type.EmptyTypes;

        /// <summary>True for a member access on a value, which also considers extension methods.</summary>
        public bool AllowsExtensions;

        public MethodGroup(
            string name, List<MethodInfo> methods, Func<Type, Expression?> convertTo,
            Func<Type[], Type?> inferReturnType)
            : base($"the method '{name}'", convertTo, inferReturnType) => (Name, Methods) = (name, methods);
    }

    internal sealed class Argument
    {
        public readonly object BoundNode;
        public string? Name;
        public bool IsByReference;

        public Argument(object boundNode) => BoundNode = boundNode;

        public static Argument[] FromNodes(params object[] boundNodes) =>
            Array.ConvertAll(boundNodes, boundNode => new Argument(boundNode));
    }
}
#endif
