"""Slider: a track with a fill, a thumb and an optional value tooltip."""

from bridge.sui.analysis import csharp
from bridge.sui.analysis.bindings import Bindings, CompiledBinding, get_number_code
from bridge.sui.analysis.plan import Plan
from bridge.sui.css_values import format_number, to_percentage
from bridge.sui.emit.declarations import CENTERED_ROW
from bridge.sui.emit.inline_styles import join_declarations, with_unit
from bridge.sui.emit.input_state import bind_state, declare_state
from bridge.sui.emit.rules import Rule
from bridge.sui.emit.tags import Tag
from bridge.sui.emit.widget import Widget
from bridge.sui.names import to_pascal_case
from bridge.sui.parse.tree import Node


def _build_markup(tag: Tag, node: Node, plan: Plan) -> None:
    props, bound, code = node.props, plan.bindings[node], plan.code
    track = Tag("div", "sui-slider-track")
    state, binding = declare_state("SuiSlider", track, plan), bound.get("Value")
    if binding is None:
        name = plan.members.allocate_member_name(f"{to_pascal_case(node.name)}SliderValue", node)
        code.add_members(f"public float {name} {{ get; set; }} = {csharp.format_float(props.slider_value)};")
        code.watch_value(f"this.{name}")
        binding = CompiledBinding(f"this.{name}", setter=f"this.{name} = _suiValue")
    elif binding.trigger == "Manual":
        name = plan.members.allocate_member_name(f"Commit{to_pascal_case(binding.variables[0].name)}", node)
        code.add_members(f"public void {name}() => {state}.Commit();")
    limits = get_number_code("Min", props.slider_min, bound), get_number_code("Max", props.slider_max, bound)
    configure = (
        f"({state}.Min, {state}.Max, {state}.Step) = ({', '.join(limits)}, {csharp.format_float(props.slider_step)});"
    )
    # The fill and the thumb read the state, so it is updated before them.
    track.preceding_statements += [configure, bind_state(state, binding, "", node, plan)]

    position = with_unit(code.call_helper("_suiPercent", f"{state}.Value", f"{state}.Min", f"{state}.Max"), "%", code)
    saved_position = to_percentage(props.slider_value, props.slider_min, props.slider_max)
    for part, side in (("fill", "width"), ("thumb", "left"), ("tooltip", "left"))[: 2 + props.slider_show_value]:
        style = {"style": join_declarations({side: position})}
        track.children.append(Tag("div", f"sui-slider-{part}", f"{side}: {saved_position};", code=style))
    if props.slider_show_value:
        text = {"text": code.call_helper("_suiNumber", f"{state}.Value", '"0.##"')}
        label = Tag("label", "sui-slider-tooltip-label", text=format_number(props.slider_value, 2), code=text)
        track.children[-1].children.append(label)
    tag.classes += " sui-slider"
    tag.children.append(track)


def _add_styles(rule: Rule, node: Node, bound: Bindings) -> None:
    props, declarations = node.props, rule.declarations
    declarations.update(CENTERED_ROW | {"flex-grow": "0"})
    if not (
        declarations.keys() & {"width", "max-width"} or "Width" in bound or {"left", "right"} <= declarations.keys()
    ):
        declarations.setdefault("min-width", "50px")
    bar = {"position": "relative", "flex-grow": "1", **CENTERED_ROW, "height": "8px", "border-radius": "4px"}
    interaction = {"cursor": "pointer", "pointer-events": "all", "background-color": props.slider_track_color}
    track = rule.add_nested_rule(".sui-slider-track", bar | interaction)
    inert = {"pointer-events": "none"}
    fill = {"position": "absolute", "left": "0", "top": "0", "height": "100%", "border-radius": "4px"}
    track.add_nested_rule(".sui-slider-fill", fill | inert | {"background-color": props.slider_fill_color})
    centered_on_value = inert | {"transform": "translateX(-50%)"}
    thumb = {"position": "relative", "width": "16px", "height": "16px", "border-radius": "100px"}
    track.add_nested_rule(
        ".sui-slider-thumb", thumb | centered_on_value | {"background-color": props.slider_handle_color}
    )
    if props.slider_show_value:
        above = {"position": "absolute", "bottom": "150%", "flex-direction": "column", "align-items": "center"}
        tooltip = track.add_nested_rule(".sui-slider-tooltip", above | centered_on_value | {"z-index": "10"})
        label = {"padding": "6px 12px", "border-radius": "8px", "font-size": "14px", "white-space": "nowrap"}
        colors = {"background-color": props.slider_tooltip_bg_color, "color": props.slider_tooltip_text_color}
        tooltip.add_nested_rule(".sui-slider-tooltip-label", label | colors)


WIDGET = Widget(
    "Slider",
    _build_markup,
    _add_styles,
    accepts_focus=True,
    pointer_selectors=(".sui-slider-track",),
    static_keys={"Value": "SliderValue", "Min": "SliderMin", "Max": "SliderMax"},
)
