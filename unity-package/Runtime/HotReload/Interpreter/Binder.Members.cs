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
    // Names, member access and calls.
    internal sealed partial class Binder
    {
        object BindName(string name, Type[] typeArguments, bool typesOnly, bool isInvoked)
        {
            for (var block = this; block != null && !typesOnly; block = block._outer)
            {
                if (block._locals.TryGetValue(name, out var local)) return local;
            }
            var componentMember = FindMember(_resolver.ComponentType, _this, name, typeArguments, typesOnly, isInvoked);
            if (componentMember != null) return componentMember;
            if (_resolver.Aliases.TryGetValue(name, out var alias)) return alias;
            if (!isInvoked && _resolver.ResolveSimpleName(GetMetadataName(name, typeArguments)) is { } namedType)
                return ConstructType(namedType, typeArguments);
            var importedMember = _resolver.StaticUsings
                .Select(type => FindMember(type, null, name, typeArguments, typesOnly, isInvoked))
                .FirstOrDefault(member => member != null);
            return importedMember ?? new NamespaceNode(name);
        }

        object BindMemberAccess(object target, string name, Type[] typeArguments, bool typesOnly, bool isInvoked)
        {
            if (target is NamespaceNode namespaceNode)
            {
                var type = _resolver.ResolveInNamespace(namespaceNode, GetMetadataName(name, typeArguments));
                if (type == null) return new NamespaceNode(namespaceNode.QualifyName(name));
                return ConstructType(type, typeArguments);
            }
            var receiver = target is Type ? null : ToExpression(target);
            var owner = receiver?.Type ?? (Type)target;
            var member = FindMember(owner, receiver, name, typeArguments, typesOnly, isInvoked);
            if (member == null && typesOnly) return new NamespaceNode($"{owner.Name}.{name}");
            if (member == null && isInvoked && receiver != null)
                member = CreateMethodGroup(name, receiver, new List<MethodInfo>(), typeArguments);
            if (member is MethodGroup group) group.AllowsExtensions = receiver != null;
            if (member == null && NameResolver.IsTuple(owner) &&
                _resolver.FindTupleElementIndex(owner, name) is { } elementIndex)
                return Expression.Field(receiver, $"Item{elementIndex + 1}");
            return member
                ?? throw new PlanException(
                    $"{PlanException.DescribeNode(owner)} has no member '{name}' in the compiled code");
        }

        static string GetMetadataName(string name, Type[] typeArguments) =>
            typeArguments.Length == 0 ? name : $"{name}`{typeArguments.Length}";

        static Type ConstructType(Type type, Type[] typeArguments) =>
            typeArguments.Length == 0 ? type : type.MakeGenericType(typeArguments);

        /// <summary>
        /// A static member is also found through a <paramref name="receiver"/>, to support a member that has the same
        /// name as its type.
        /// </summary>
        object? FindMember(
            Type owner, Expression? receiver, string name, Type[] typeArguments, bool typesOnly, bool isInvoked)
        {
            var members = _resolver.GetMembers(owner, name);
            if (typeArguments.Length > 0)
                members.AddRange(_resolver.GetMembers(owner, GetMetadataName(name, typeArguments)));
            foreach (var member in members.Where(member => !typesOnly || member is Type))
            {
                object boundNode = member switch
                {
                    Type nested => ConstructType(nested, owner.GenericTypeArguments.Concat(typeArguments).ToArray()),
                    MethodInfo =>
                        CreateMethodGroup(name, receiver, members.OfType<MethodInfo>().ToList(), typeArguments),
                    EventInfo eventInfo => new EventAccess(eventInfo, receiver),
                    FieldInfo { IsLiteral: true } constant =>
                        Expression.Constant(constant.GetValue(null), constant.FieldType),
                    FieldInfo field => Expression.Field(field.IsStatic ? null : receiver, field),
                    _ => Expression.Property(
                        ((PropertyInfo)member).GetAccessors(true)[0].IsStatic ? null : receiver, (PropertyInfo)member),
                };
                // An invocation such as `list.Count(…)` skips the property of that name.
                if (!isInvoked || boundNode is MethodGroup ||
                    (boundNode is Expression value && DelegateSignature.FromType(value.Type) != null))
                    return boundNode;
            }
            return null;
        }

        MethodGroup CreateMethodGroup(string name, Expression? receiver, List<MethodInfo> methods, Type[] typeArguments)
        {
            MethodGroup? group = null;

            Expression? BindCallWith(ParameterExpression[] parameters) =>
                TryBindCall(group!, Argument.FromNodes(parameters.ToArray<object>()));

            Type? InferReturnType(Type[] types) => BindCallWith(Array.ConvertAll(types, Expression.Parameter))?.Type;

            Expression? TryConvertTo(Type type)
            {
                if (DelegateSignature.FromType(type) is not { } signature) return null;
                var parameters = Array.ConvertAll(signature.ParameterTypes, Expression.Parameter);
                if (BindCallWith(parameters) is not { } call || !signature.ReturnType.IsAssignableFrom(call.Type))
                    return null;
                var body = signature.ReturnType == call.Type ? call : Expression.Convert(call, signature.ReturnType);
                return Expression.Lambda(type, body, parameters);
            }

            return group = new MethodGroup(name, methods, TryConvertTo, InferReturnType)
            {
                Receiver = receiver,
                TypeArguments = typeArguments,
            };
        }

        Argument[] BindArguments(JsonNode argumentList) => Array.ConvertAll(argumentList.Items, BindArgument);

        Argument BindArgument(JsonNode node)
        {
            switch (node[0].Text)
            {
                case "named":
                    var argument = BindArgument(node[2]);
                    argument.Name = node[1].RequiredText;
                    return argument;
                case "reference": return new Argument(BindNode(node[1])) { IsByReference = true };
                case "out":
                    object variable = node[1].Exists
                        ? DeclareLocal(node[2].RequiredText, BindType(node[1]))
                        : new TargetTypedNode("out var", type => DeclareLocal(node[2].RequiredText, type));
                    return new Argument(variable) { IsByReference = true };
                default: return new Argument(BindNode(node));
            }
        }

        Expression BindCall(JsonNode function, Argument[] arguments)
        {
            var target = function[0].Text switch
            {
                "name" => BindName(function[1].RequiredText, BindTypes(function[2]), false, isInvoked: true),
                "dot" => BindMemberAccess(
                    BindNode(function[1]), function[2].RequiredText, BindTypes(function[3]), false, isInvoked: true),
                _ => BindNode(function),
            };
            if (target is not MethodGroup group)
            {
                var value = ToExpression(target);
                var invoke = DelegateSignature.FromType(value.Type)?.InvokeMethod
                    ?? throw new PlanException($"{PlanException.DescribeNode(value)} cannot be called");
                group = CreateMethodGroup(invoke.Name, value, new List<MethodInfo> { invoke }, Type.EmptyTypes);
            }
            return TryBindCall(group, arguments) ?? throw CreateOverloadError($"method '{group.Name}'", arguments);
        }

        Expression? TryBindCall(MethodGroup group, Argument[] arguments)
        {
            var overload = Overload.SelectBest(
                group.Methods.Where(method => method.IsStatic || group.Receiver != null), arguments,
                group.TypeArguments);
            if (overload == null && group.AllowsExtensions && group.Receiver != null)
            {
                var extensionArguments = Argument.FromNodes(group.Receiver).Concat(arguments).ToArray();
                Overload? SelectExtension(bool searchAllAssemblies) => Overload.SelectBest(
                    _resolver.FindExtensionMethods(group.Name, searchAllAssemblies), extensionArguments,
                    group.TypeArguments);
                overload = SelectExtension(searchAllAssemblies: false) ?? SelectExtension(searchAllAssemblies: true);
            }
            if (overload?.Method.GetCustomAttribute<ObsoleteAttribute>() is { IsError: true } obsolete)
                throw new PlanException(obsolete.Message);
            return overload == null
                ? null
                : Expression.Call(
                    overload.Method.IsStatic ? null : group.Receiver, (MethodInfo)overload.Method,
                    overload.ArgumentValues);
        }

        static PlanException CreateOverloadError(string description, Argument[] arguments)
        {
            // Report an unresolved name first: it is the more likely cause, and has the clearer message.
            foreach (var argument in arguments.Where(argument => argument.BoundNode is NamespaceNode))
                ToExpression(argument.BoundNode);
            var types = string.Join(", ", arguments.Select(argument => PlanException.DescribeNode(argument.BoundNode)));
            return new PlanException($"no {description} takes ({types})");
        }

        Expression BindIndex(Expression target, JsonNode argumentList)
        {
            if (argumentList[0][0].Text == "from end")
            {
                return Operators.EvaluateOnce(target, receiver =>
                {
                    var count = ToExpression(
                        FindMember(receiver.Type, receiver, "Length", Type.EmptyTypes, false, false)
                            ?? BindMemberAccess(receiver, "Count", Type.EmptyTypes, false, false));
                    return BindIndex(
                        receiver, Argument.FromNodes(Operators.BindBinary("-", count, BindNode(argumentList[0][1]))));
                });
            }
            return BindIndex(target, BindArguments(argumentList));
        }

        Expression BindIndex(Expression target, Argument[] arguments)
        {
            if (target.Type.IsArray)
                return Expression.ArrayAccess(
                    target, arguments.Select(argument => BindCast(argument.BoundNode, typeof(int))));
            var overload = Overload.SelectBest(_resolver.GetIndexers(target.Type), arguments, Type.EmptyTypes)
                ?? throw CreateOverloadError($"indexer of {PlanException.DescribeNode(target)}", arguments);
            var indexer = overload.Method.DeclaringType.GetProperties(MemberAccess.DeclaredInstanceFlags)
                .First(property => property.GetMethod?.MetadataToken == overload.Method.MetadataToken);
            return Expression.MakeIndex(target, indexer, overload.ArgumentValues);
        }

        /// <summary>
        /// The plan represents an initializer as statements on a variable that contains the new object.
        /// </summary>
        Expression BindNew(Type type, JsonNode node)
        {
            var arguments = BindArguments(node[2]);
            Expression creation;
            if (DelegateSignature.FromType(type) != null && arguments.Length == 1)
                creation = RequireConversion(arguments[0].BoundNode, type);
            else if (type.IsValueType && arguments.Length == 0) creation = Expression.New(type);
            else
            {
                var constructors =
                    type.GetConstructors(MemberAccess.DeclaredInstanceFlags).Where(_resolver.IsAccessible);
                var overload = Overload.SelectBest(constructors, arguments, Type.EmptyTypes)
                    ?? throw CreateOverloadError($"constructor of {PlanException.DescribeNode(type)}", arguments);
                creation = Expression.New((ConstructorInfo)overload.Method, overload.ArgumentValues);
            }
            if (!node[3].Exists) return creation;
            var initializerBinder = new Binder(this);
            var variable = initializerBinder.DeclareLocal(node[3].RequiredText, type);
            return Expression.Block(
                new[] { variable }, Expression.Assign(variable, creation), initializerBinder.BindBlock(node[4].Items),
                variable);
        }

        sealed class EventAccess
        {
            public readonly EventInfo Event;
            public readonly Expression? Receiver;

            public EventAccess(EventInfo eventInfo, Expression? receiver) => (Event, Receiver) = (eventInfo, receiver);

            public Expression BindSubscription(string symbol, object handler)
            {
                var accessor = symbol == "+" ? Event.AddMethod : Event.RemoveMethod;
                return Expression.Call(
                    accessor.IsStatic ? null : Receiver, accessor, RequireConversion(handler, Event.EventHandlerType));
            }

            public override string ToString() => $"the event '{Event.Name}'";
        }
    }
}
#endif
