"""Lowers the helpers with which generated C# lets overload resolution detect a Prop.

The interpreter knows the types, so it binds the alternatives in order. It needs no generated extension method, which
the compiled code may lack.
"""

from functools import reduce

from bridge.live.syntax import NULL, PlanNode, make_call, make_literal, make_member_access, make_name

_SUS_VALUE = make_name("SusValue")


def lower_intrinsic(function: PlanNode, arguments: list[PlanNode]) -> PlanNode | None:
    """Return the replacement for a call of `function`, or None if it is an ordinary call."""
    match function, arguments:
        case ["dot", operand, "AsVariable", []], []:
            return _select_first(_get_reactive_value(operand), operand)
        case ["dot", operand, "PassTo", []], [["lambda", [[name, _]], ["result", _, body]]]:
            value = make_call(_SUS_VALUE, "Observe", _get_reactive_value(operand))
            return _select_first(["let", name, value, body], ["let", name, operand, body])
        case ["dot", ["name", "SusValue", []], "Member", []], [
            ["lambda", _, ["result", line, probe]],
            read,
            as_written,
            path,
        ]:
            owner = probe[1][1]
            return _select_first(
                *(
                    make_call(_SUS_VALUE, "ReadInstance", ["lambda", [], ["result", line, value]], read, path)
                    for value in (_get_reactive_value(owner), owner)
                ),
                make_call(_SUS_VALUE, "ReadStatic", as_written, path),
            )
        case ["dot", ["name", "SusValue", []], "ReadReceiver", []], [["lambda", _, ["result", line, probe]]]:
            read_value: PlanNode = ["lambda", [], ["result", line, make_call(probe[1][1], "AsValue")]]
            return _select_first(make_call(_SUS_VALUE, "Read", read_value), NULL)
        case ["dot", ["call", ["dot", ["name", "SusValue", []], "Owner", []], _], "Follow", []], _:
            return _select_first(["call", function, arguments], NULL)
        case ["dot", ["name", "SusValue", []], "Method", []], [probe, ["lambda", [[name, _]], call], as_written]:
            owner = probe[1][1]
            return _select_first(
                ["let", name, make_call(_SUS_VALUE, "Observe", _get_reactive_value(owner)), call[2]],
                ["let", name, make_call(_SUS_VALUE, "Observe", owner), as_written[2][2]],
                as_written[2][2],
            )
        case ["dot", ["name", "SusValue", []], "Assign", []], [["lambda", _, ["result", _, target]], value]:
            return _select_first(_require_reactive(value), ["assign", target, value])
        case ["dot", ["name", "SusValue", []], "Assign", []], [probe, ["lambda", [[name, _]], member], written, value]:
            store: PlanNode = [
                "lambda",
                [[name, None], ["<stored>", None]],
                ["block", [["assign", member[2], make_name("<stored>")], ["return", make_name(name)]]],
            ]
            return _select_first(
                _require_reactive(value),
                _store_in_reactive(probe[1][1], value, store),
                _assign_through_structs(written[2][2], value),
            )
        case ["dot", owner, "StoreMember", []], [["call", ["dot", value, _, _], _], _, store]:
            assignment = store[2][1][0][2]
            return _select_first(
                _require_reactive(value),
                _store_in_reactive(owner, value, store),
                ["assign", make_member_access(owner, assignment[1][2]), value],
            )
    return None


def _assign_through_structs(target: PlanNode, value: PlanNode, depth: int = 0) -> PlanNode:
    """Assign `target`. If its owner is a struct, assign a copy of the owner and then store that."""
    match target:
        case ["dot", ["dot", *_] | ["name", *_] as owner, name, []]:
            copy = f"<copy{depth}>"
            assignment = ["assign", make_member_access(make_name(copy), name), value]
            store = ["let", f"<result{depth}>", assignment, _assign_through_structs(owner, make_name(copy), depth + 1)]
            struct_value = make_call(make_name("SusStructs"), "RequireStruct", owner)
            return _select_first(["let", copy, struct_value, store], ["assign", target, value])
    return ["assign", target, value]


def _get_reactive_value(operand: PlanNode) -> PlanNode:
    return make_call(make_call(_SUS_VALUE, "GetReactive", operand), "AsValue")


def _require_reactive(operand: PlanNode) -> PlanNode:
    """Return `operand` in a form that is valid only for a Prop."""
    return make_call(make_call(_SUS_VALUE, "GetReactive", operand), "ToStore")


def _store_in_reactive(owner: PlanNode, value: PlanNode, store: PlanNode) -> PlanNode:
    reactive = make_call(_SUS_VALUE, "GetReactive", owner)
    return make_call(reactive, "StoreMember", make_call(value, "ToStore"), make_literal("int", 0), store)


def _select_first(*alternatives: PlanNode) -> PlanNode:
    return reduce(lambda fallback, preferred: ["first", preferred, fallback], reversed(alternatives))
