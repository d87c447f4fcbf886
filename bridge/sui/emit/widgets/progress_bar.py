"""ProgressBar: a panel with a fill whose size shows the value."""

from bridge.sui.analysis import csharp
from bridge.sui.analysis.bindings import Bindings, get_number_code
from bridge.sui.analysis.plan import Plan
from bridge.sui.css_values import to_percentage
from bridge.sui.emit.inline_styles import join_declarations, with_unit
from bridge.sui.emit.rules import Rule
from bridge.sui.emit.tags import Tag
from bridge.sui.emit.widget import Widget
from bridge.sui.parse.tree import Node

_FILL_EDGES = {
    "LeftToRight": ("left", "top", "bottom"),
    "RightToLeft": ("right", "top", "bottom"),
    "BottomToTop": ("left", "right", "bottom"),
    "TopToBottom": ("left", "right", "top"),
}


def _build_markup(tag: Tag, node: Node, plan: Plan) -> None:
    props, bound = node.props, plan.bindings[node]
    side = "width" if props.progress_direction in ("LeftToRight", "RightToLeft") else "height"
    saved = {"Value": props.progress_preview_value, "Min": props.progress_min, "Max": props.progress_max}
    style = f"background-color: {props.progress_fill_color}; {side}: {to_percentage(*saved.values())};"
    fill = Tag("div", "sui-progress-fill", style)
    if bound.keys() & {*saved, "FillColor", "Direction"}:
        percent = plan.code.call_helper(
            "_suiPercent", *[get_number_code(name, value, bound) for name, value in saved.items()]
        )
        color = (
            f"{bound['FillColor'].code}.Hex"
            if "FillColor" in bound
            else csharp.format_string(props.progress_fill_color)
        )
        if "Direction" in bound:
            box = plan.code.call_helper(
                "_suiFillBox", percent, bound["Direction"].code, f'"{props.progress_direction}"'
            )
            fill.code["style"] = f"{join_declarations({'background-color': color})} + {box}"
        else:
            fill.code["style"] = join_declarations(
                {"background-color": color, side: with_unit(percent, "%", plan.code)}
            )
    tag.children.append(fill)


def _add_styles(rule: Rule, node: Node, bound: Bindings) -> None:
    edges = {} if "Direction" in bound else dict.fromkeys(_FILL_EDGES[node.props.progress_direction], "0")
    rule.add_nested_rule("> .sui-progress-fill", {"position": "absolute", **edges, "pointer-events": "none"})


WIDGET = Widget(
    "ProgressBar",
    _build_markup,
    _add_styles,
    static_keys={
        "Value": "ProgressPreviewValue",
        "Min": "ProgressMin",
        "Max": "ProgressMax",
        "FillColor": "ProgressFillColor",
        "Direction": "ProgressDirection",
    },
)
