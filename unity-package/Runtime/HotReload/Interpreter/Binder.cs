#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Linq.Expressions;
using static Sharq.Core.ImplicitConversions;

namespace Sharq.Core
{
    /// <summary>
    /// Resolves the types of a plan's nodes by reflection, and builds an expression tree. Every name is resolved before
    /// execution, so an invalid plan has no side effects. An instance contains the local variables of one block.
    /// bridge/live/syntax.py lists the nodes.
    /// </summary>
    internal sealed partial class Binder
    {
        static readonly TargetTypedNode s_nullLiteral =
            new("null", type => AllowsNull(type) ? Expression.Constant(null, type) : null);

        readonly NameResolver _resolver;
        readonly Expression _this;
        readonly Binder? _outer;
        readonly Dictionary<string, ParameterExpression> _locals = new();

        /// <summary>Includes shadowed variables, since inlined lambdas can repeat a parameter name.</summary>
        readonly List<ParameterExpression> _declaredVariables = new();

        Binder(NameResolver resolver, Expression self) => (_resolver, _this) = (resolver, self);

        Binder(Binder outer) => (_resolver, _this, _outer, _returnTarget, _breakLabel, _continueLabel) =
            (outer._resolver, outer._this, outer, outer._returnTarget, outer._breakLabel, outer._continueLabel);

        /// <summary>Returns the replacement for the Build method of <paramref name="componentType"/>.</summary>
        public static Action<SusComponent> CompileBuildMethod(Type componentType, JsonNode plan)
        {
            var (instance, self) = (Expression.Parameter(typeof(SusComponent)), Expression.Variable(componentType));
            var binder = new Binder(new NameResolver(componentType), self);
            foreach (var directive in plan["usings"].Items) binder.ImportDirective(directive);
            // A new `ref` has no field until the next compile. The compiled script cannot use it, so a local suffices.
            var missingFields = plan["fields"].Items.Where(
                field => binder._resolver.GetMembers(componentType, field[2].RequiredText).Count == 0);
            var body = binder.BindBlock(missingFields.Append(plan["build"]));
            var methodBody = Expression.Block(
                new[] { self }, Expression.Assign(self, Expression.Convert(instance, componentType)), body);
            return Expression.Lambda<Action<SusComponent>>(methodBody, instance).Compile(preferInterpretation: true);
        }

        public static Expression ToExpression(object boundNode) => boundNode switch
        {
            Expression value => value,
            TargetTypedNode { BindNatural: { } bindNatural } => bindNatural(),
            NamespaceNode unresolved =>
                throw new PlanException($"the name '{unresolved.Name}' does not exist in the compiled code"),
            _ => throw new PlanException($"{PlanException.DescribeNode(boundNode)} cannot be used as a value here"),
        };

        public static Type? GetNaturalType(object boundNode) =>
            boundNode is TargetTypedNode { BindNatural: null } ? null : ToExpression(boundNode).Type;

        void ImportDirective(JsonNode directive)
        {
            switch (directive[0].Text)
            {
                case "namespace": _resolver.Usings.Add(directive[1].RequiredText); break;
                case "static": _resolver.StaticUsings.Add(BindType(directive[1])); break;
                default: _resolver.Aliases[directive[2].RequiredText] = BindNode(directive[1], typesOnly: true); break;
            }
        }

        Expression BindValue(JsonNode node) => ToExpression(BindNode(node));

        Expression BindCondition(JsonNode node) => RequireConversion(BindNode(node), typeof(bool));

        Type BindType(JsonNode node) => BindNode(node, typesOnly: true) switch
        {
            Type type => type,
            var other => throw new PlanException(
                $"the type '{(other as NamespaceNode)?.Name}' does not exist in the compiled code"),
        };

        Type[] BindTypes(JsonNode list) => Array.ConvertAll(list.Items, BindType);

        object BindNode(JsonNode node, bool typesOnly = false) => node[0].Text switch
        {
            "literal" => Expression.Constant(
                Convert.ChangeType(node[2].Value, Type.GetType(node[1].RequiredText), CultureInfo.InvariantCulture)),
            "null" => s_nullLiteral,
            "this" => _this,
            "global" => new NamespaceNode(""),
            "type" => Type.GetType(node[1].RequiredText),
            "array type" => BindType(node[1]).MakeArrayType(),
            "nullable type" => MakeNullable(BindType(node[1])),
            "name" => BindName(node[1].RequiredText, BindTypes(node[2]), typesOnly, isInvoked: false),
            "dot" => BindMemberAccess(
                BindNode(node[1], typesOnly), node[2].RequiredText, BindTypes(node[3]), typesOnly, isInvoked: false),
            "call" => BindCall(node[1], BindArguments(node[2])),
            "index" => BindIndex(BindValue(node[1]), node[2]),
            "new" when node[1].Exists => BindNew(BindType(node[1]), node),
            "new" => new TargetTypedNode("new()", type => TryConvert(BindNew(UnwrapNullable(type), node), type)),
            "array" => BindArray(node[1], Array.ConvertAll(node[2].Items, item => BindNode(item))),
            "sized array" =>
                Expression.NewArrayBounds(BindType(node[1]), RequireConversion(BindNode(node[2]), typeof(int))),
            "tuple" => BindTuple(Array.ConvertAll(node[1].Items, item => BindNode(item))),
            "lambda" => BindLambda(node[1].Items, node[2]),
            "default" => node[1].Exists
                ? Expression.Default(BindType(node[1]))
                : new TargetTypedNode("default", Expression.Default),
            "typeof" => Expression.Constant(BindType(node[1]), typeof(Type)),
            "cast" => BindCast(BindNode(node[2]), BindType(node[1])),
            "as" => Expression.TypeAs(BindValue(node[1]), BindType(node[2])),
            "match" => BindPattern(BindValue(node[1]), node[2], node[3].Text),
            "binary" => Operators.BindBinary(node[1].RequiredText, BindNode(node[2]), BindNode(node[3])),
            "unary" => Operators.BindUnary(node[1].RequiredText, BindValue(node[2])),
            "assign" => BindAssignment(node[1], node[2]),
            "update" => BindCompoundAssignment(
                node[1].RequiredText, BindNode(node[2]), BindNode(node[3]), isPostfix: node[4].IsTrue),
            "choose" => BindConditional(BindCondition(node[1]), BindNode(node[2]), BindNode(node[3])),
            "let" => BindLet(node[1].RequiredText, BindValue(node[2]), node[3]),
            "maybe" => BindConditionalAccess(node[1].RequiredText, BindValue(node[2]), node[3]),
            "first" => BindFirstValid(node[1], node[2]),
            "throw" => BindThrow(BindValue(node[1])),
            var kind =>
                throw new PlanException($"this version of the package does not support the plan node '{kind}'"),
        };

        /// <summary>
        /// Binds <paramref name="preferred"/>, or <paramref name="fallback"/> if that is not valid C#.
        /// </summary>
        object BindFirstValid(JsonNode preferred, JsonNode fallback)
        {
            try
            {
                return BindValue(preferred);
            }
            catch (PlanException)
            {
                return BindNode(fallback);
            }
        }

        static TargetTypedNode BindThrow(Expression exception) =>
            new("throw", type => Expression.Throw(exception, type));

        ParameterExpression DeclareLocal(string name, Type type)
        {
            var variable = _locals[name] = Expression.Variable(type, name);
            _declaredVariables.Add(variable);
            return variable;
        }

        static Expression BindCast(object boundNode, Type type)
        {
            if (TryConvert(boundNode, type) is { } converted) return converted;
            var value = ToExpression(boundNode);
            var isPrimitive = Type.GetTypeCode(UnwrapNullable(type)) != TypeCode.Object;
            return Expression.Convert(isPrimitive ? UnwrapPrimitive(value) : value, type);
        }

        static Expression BindArray(Type elementType, object[] items) =>
            Expression.NewArrayInit(elementType, items.Select(item => RequireConversion(item, elementType)));

        Expression BindArray(JsonNode elementType, object[] items)
        {
            var type = elementType.Exists ? BindType(elementType) : FindCommonType(items);
            return BindArray(type ?? throw new PlanException("the items of this array have no common type"), items);
        }

        static Type? FindCommonType(IEnumerable<object> boundNodes) =>
            ImplicitConversions.FindCommonType(boundNodes.Select(GetNaturalType).Where(type => type != null).ToList()!);

        static TargetTypedNode BindTuple(object[] items)
        {
            Expression? TryConvertTo(Type type)
            {
                var elementTypes = type.GenericTypeArguments;
                var values = items.Zip(elementTypes, TryConvert).ToList();
                return elementTypes.Length != items.Length || values.Contains(null)
                    ? null
                    : Expression.New(type.GetConstructor(elementTypes), values);
            }

            var types = Array.ConvertAll(items, GetNaturalType);
            Func<Expression>? bindNatural = types.Contains(null) ? null : () =>
                TryConvertTo(Type.GetType($"System.ValueTuple`{types.Length}").MakeGenericType(types))!;

            Expression? ConvertTuple(Type type) =>
                NameResolver.IsTuple(type)
                    ? TryConvertTo(type)
                    : bindNatural == null ? null : TryConvert(bindNatural(), type);

            return new TargetTypedNode("a tuple", ConvertTuple) { BindNatural = bindNatural };
        }

        static object BindConditional(Expression condition, object whenTrue, object whenFalse)
        {
            Expression? TryConvertTo(Type type) =>
                TryConvert(whenTrue, type) is { } first && TryConvert(whenFalse, type) is { } second
                    ? Expression.Condition(condition, first, second, type)
                    : null;

            var naturalValue =
                FindCommonType(new[] { whenTrue, whenFalse }) is { } commonType ? TryConvertTo(commonType) : null;
            return (object?)naturalValue
                ?? new TargetTypedNode("a conditional expression with no common type", TryConvertTo);
        }

        /// <summary>
        /// Declares <paramref name="name"/> in this block. Pattern variables in <paramref name="body"/> are declared in
        /// this block too.
        /// </summary>
        object BindLet(string name, Expression value, JsonNode body)
        {
            var assignment = Expression.Assign(DeclareLocal(name, value.Type), value);
            var boundNode = BindNode(body);
            if (boundNode is not TargetTypedNode targetTyped)
                return Expression.Block(assignment, ToExpression(boundNode));
            return new TargetTypedNode(
                targetTyped.Description,
                type => targetTyped.ConvertTo(type) is { } result ? Expression.Block(assignment, result) : null);
        }

        Expression BindConditionalAccess(string name, Expression target, JsonNode access) =>
            Operators.EvaluateOnce(target, value =>
            {
                var result = (Expression)BindLet(name, Expression.Convert(value, UnwrapNullable(value.Type)), access);
                if (result.Type != typeof(void)) result = Expression.Convert(result, MakeNullable(result.Type));
                return Expression.Condition(Operators.CreateNullCheck(value), Expression.Default(result.Type), result);
            });

        /// <summary>
        /// Binds a type pattern, which may declare <paramref name="name"/>, or a constant pattern. A missing
        /// <paramref name="pattern"/> means <c>var</c>.
        /// </summary>
        Expression BindPattern(Expression subject, JsonNode pattern, string? name)
        {
            if (!pattern.Exists)
                return Expression.Block(
                    Expression.Assign(DeclareLocal(name!, subject.Type), subject), Expression.Constant(true));
            var boundNode = BindNode(pattern, typesOnly: true);
            if (boundNode is NamespaceNode) boundNode = BindNode(pattern);
            if (boundNode is not Type && name != null)
                return Expression.AndAlso(BindPattern(subject, pattern, null), BindPattern(subject, default, name));
            if (boundNode == s_nullLiteral) return Operators.CreateNullCheck(subject);
            if (boundNode is not Type type)
            {
                var constant = RequireConversion(boundNode, subject.Type);
                return Expression.Call(
                    typeof(object), nameof(Equals), null, Expression.Convert(subject, typeof(object)),
                    Expression.Convert(constant, typeof(object)));
            }
            if (name == null) return Expression.TypeIs(subject, type);
            var assignment = Expression.Assign(
                DeclareLocal(name, type), Expression.Convert(Expression.Convert(subject, typeof(object)), type));
            return Expression.AndAlso(
                Expression.TypeIs(subject, type), Expression.Block(assignment, Expression.Constant(true)));
        }

        Expression BindAssignment(JsonNode left, JsonNode right)
        {
            var target = BindNode(left);
            if (target is NamespaceNode { Name: "_" }) return BindValue(right);
            return CreateAssignment(ToExpression(target), BindNode(right));
        }

        Expression CreateAssignment(Expression target, object value)
        {
            var setter = ((target as MemberExpression)?.Member as System.Reflection.PropertyInfo)?.SetMethod;
            if (setter != null && !_resolver.IsAccessible(setter))
                throw new PlanException($"'{((MemberExpression)target).Member.Name}' is read-only");
            return Expression.Assign(target, RequireConversion(value, target.Type));
        }

        Expression BindCompoundAssignment(string symbol, object left, object right, bool isPostfix)
        {
            if (left is EventAccess access) return access.BindSubscription(symbol, right);
            return EvaluateTargetOnce(ToExpression(left), target => Operators.EvaluateOnce(target, oldValue =>
            {
                var assignment =
                    CreateAssignment(target, BindCast(Operators.BindBinary(symbol, oldValue, right), target.Type));
                return isPostfix ? Expression.Block(assignment, oldValue) : assignment;
            }));
        }

        /// <summary>
        /// Evaluates the receiver and index of <paramref name="target"/> once, although <paramref name="body"/> both
        /// reads and writes it.
        /// </summary>
        static Expression EvaluateTargetOnce(Expression target, Func<Expression, Expression> body) => target switch
        {
            MemberExpression { Expression: { Type: { IsValueType: false } } owner } member =>
                Operators.EvaluateOnce(owner, receiver => body(member.Update(receiver))),
            IndexExpression { Arguments: { Count: 1 }, Object: { Type: { IsValueType: false } } } index =>
                Operators.EvaluateOnce(
                    index.Object,
                    receiver =>
                        Operators.EvaluateOnce(index.Arguments[0], key => body(index.Update(receiver, new[] { key })))),
            _ => body(target),
        };
    }
}
#endif
