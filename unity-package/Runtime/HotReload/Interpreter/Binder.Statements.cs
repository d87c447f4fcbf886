#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using static Sharq.Core.ImplicitConversions;

namespace Sharq.Core
{
    // Statements and lambdas.
    internal sealed partial class Binder
    {
        ReturnTarget? _returnTarget;
        LabelTarget? _breakLabel, _continueLabel;

        Expression BindBlock(IEnumerable<JsonNode> statements, Func<Binder, Expression>? bindResult = null)
        {
            var block = new Binder(this);
            var body = statements.Select(block.BindStatement).ToList();
            body.Add(bindResult?.Invoke(block) ?? Expression.Empty());
            return Expression.Block(block._declaredVariables, body);
        }

        Expression BindStatement(JsonNode node)
        {
            switch (node[0].Text)
            {
                case "line": return BindAtLine(node[1].Number, () => BindStatement(node[2]));
                case "block": return BindBlock(node[1].Items);
                case "variable":
                    var type = node[1].Exists ? BindType(node[1]) : null;
                    var value = type == null ? BindValue(node[3]) : RequireConversion(BindNode(node[3]), type);
                    return Expression.Assign(DeclareLocal(node[2].RequiredText, value.Type), value);
                case "if":
                    return Expression.IfThenElse(
                        BindCondition(node[1]), BindStatement(node[2]), BindStatement(node[3]));
                case "loop": return BindLoop(node[1], node[2], node[3]);
                case "breakable":
                    var inner = new Binder(this) { _breakLabel = Expression.Label() };
                    return Expression.Block(inner.BindBlock(node[1].Items), Expression.Label(inner._breakLabel));
                case "break":
                    return Expression.Break(_breakLabel ?? throw new PlanException("'break' is outside a loop"));
                case "continue":
                    return Expression.Continue(
                        _continueLabel ?? throw new PlanException("'continue' is outside a loop"));
                case "return":
                    var returnTarget = _returnTarget ?? throw new PlanException("'return' is outside a lambda");
                    return returnTarget.BindReturn(node[1].Exists ? BindNode(node[1]) : null);
                case "throw": return Expression.Throw(BindValue(node[1]));
                case "try":
                    return Expression.MakeTry(
                        typeof(void), BindStatement(node[1]), BindStatement(node[3]), null,
                        node[2].Items.Select(BindCatch).ToList());
                default: return BindValue(node);
            }
        }

        static Expression BindAtLine(int line, Func<Expression> bind)
        {
            try
            {
                return bind();
            }
            catch (PlanException exception) when (exception.Line == 0)
            {
                exception.Line = line;
                throw;
            }
            catch (Exception exception) when (exception is ArgumentException or InvalidOperationException)
            {
                // The Expression factory methods throw these exceptions for code that is invalid C#.
                throw new PlanException(exception.Message.Split('\n')[0].TrimEnd('.', '\r')) { Line = line };
            }
        }

        Expression BindLoop(JsonNode condition, JsonNode body, JsonNode step)
        {
            var loop = new Binder(this) { _breakLabel = Expression.Label(), _continueLabel = Expression.Label() };
            var iteration = loop.BindBlock(
                Array.Empty<JsonNode>(),
                inner => Expression.Block(
                    Expression.IfThen(
                        Expression.Not(inner.BindCondition(condition)), Expression.Break(loop._breakLabel)),
                    inner.BindStatement(body), Expression.Label(loop._continueLabel), inner.BindStatement(step)));
            return Expression.Loop(iteration, loop._breakLabel);
        }

        CatchBlock BindCatch(JsonNode clause)
        {
            var inner = new Binder(this);
            return Expression.Catch(
                inner.DeclareLocal(clause[1].RequiredText, BindType(clause[0])), inner.BindStatement(clause[2]));
        }

        /// <summary><paramref name="body"/> is a block, or a "result" node that wraps an expression.</summary>
        FunctionNode BindLambda(JsonNode[] parameters, JsonNode body)
        {
            var declaredTypes = parameters.Where(parameter => parameter[1].Exists)
                .Select(parameter => BindType(parameter[1])).ToArray();
            bool AcceptsParameters(Type[] types) =>
                types.Length == parameters.Length && (declaredTypes.Length == 0 || declaredTypes.SequenceEqual(types));

            (ParameterExpression[], Expression) BindBody(Type[] types, ReturnTarget returnTarget)
            {
                var lambdaBinder =
                    new Binder(this) { _returnTarget = returnTarget, _breakLabel = null, _continueLabel = null };
                var variables = parameters.Select(
                    (parameter, i) => lambdaBinder.DeclareLocal(parameter[0].RequiredText, types[i])).ToArray();
                if (body[0].Text != "result")
                    return (variables, lambdaBinder.BindBlock(new[] { body }, _ => returnTarget.CreateEndLabel()));
                return (variables, lambdaBinder.BindBlock(Array.Empty<JsonNode>(), block =>
                    BindAtLine(body[1].Number, () => returnTarget.BindResult(block.BindNode(body[2])))));
            }

            Type? InferReturnType(Type[] types)
            {
                var returnTarget = new ReturnTarget(null);
                if (AcceptsParameters(types)) BindBody(types, returnTarget);
                return FindCommonType(returnTarget.Results);
            }

            Expression? TryConvertTo(Type type)
            {
                if (DelegateSignature.FromType(type) is not { } signature ||
                    !AcceptsParameters(signature.ParameterTypes))
                    return null;
                var (variables, boundBody) = BindBody(signature.ParameterTypes, new ReturnTarget(signature.ReturnType));
                return Expression.Lambda(type, boundBody, variables);
            }

            return new FunctionNode("a lambda", TryConvertTo, InferReturnType)
            {
                DeclaredParameterTypes = declaredTypes,
            };
        }

        /// <summary>
        /// The return points of a lambda. With a null return type, it only collects the results for type inference.
        /// </summary>
        sealed class ReturnTarget
        {
            public readonly List<object> Results = new();
            readonly Type? _returnType;
            readonly LabelTarget _label;

            public ReturnTarget(Type? type) => (_returnType, _label) = (type, Expression.Label(type ?? typeof(void)));

            public Expression BindResult(object boundNode)
            {
                if (_returnType == typeof(void))
                    return (boundNode as TargetTypedNode)?.ConvertTo(_returnType) ?? ToExpression(boundNode);
                Results.Add(boundNode);
                if (_returnType != null) return RequireConversion(boundNode, _returnType);
                GetNaturalType(boundNode);
                return Expression.Empty();
            }

            public Expression BindReturn(object? boundNode)
            {
                if (boundNode == null && _label.Type == typeof(void)) return Expression.Return(_label);
                if (_returnType == typeof(void))
                    throw new PlanException("'return' cannot have a value in a void lambda");
                if (boundNode == null) throw new PlanException("'return' requires a value in a non-void lambda");
                return Expression.Return(_label, BindResult(boundNode));
            }

            public Expression CreateEndLabel() =>
                _label.Type == typeof(void) || Results.Count > 0
                    ? Expression.Label(_label, Expression.Default(_label.Type))
                    : throw new PlanException("this lambda must return a value");
        }
    }
}
#endif
