"""`rung(scale, step)`: a step on one of the theme's size scales, as a variable with its default."""

from bridge.catalogue import style as messages
from bridge.sharq.styles.diagnostics import StyleDiagnostic
from bridge.sharq.styles.tokens import LocatedToken, is_literal


def _create_scale(prefix: str, *numbered_sizes: int, **named_sizes: int) -> dict[str, str]:
    steps = named_sizes | {str(size): size for size in numbered_sizes}
    return {step: f"var({prefix}{step}, {size}px)" for step, size in steps.items()}


def _assign_size_names(*sizes: int) -> dict[str, int]:
    return dict(zip(("xs", "sm", "md", "lg", "xl", "2xl", "3xl", "4xl"), sizes, strict=False))


_SPACE_SIZES = (2, 4, 6, 8, 10, 12, 16, 20, 24, 28, 32, 40, 48)
RUNG_SCALES = {
    "space": _create_scale("--sk-space-", *_SPACE_SIZES),
    "space-neg": _create_scale("--sk-space-neg-", **{str(size): -size for size in _SPACE_SIZES if size != 28}),
    "control-height": _create_scale("--sk-control-h-", **_assign_size_names(28, 32, 36, 40, 44, 48, 56, 64)),
    "font-size": _create_scale(
        "--sk-font-", caption=10, xsmall=10, small=12, body=14, subtitle=16, large=16, heading=20
    ),
    "icon": _create_scale("--sk-icon-", **_assign_size_names(12, 16, 20, 24, 28)),
    "box": _create_scale("--sk-box-", **_assign_size_names(48, 56, 64, 72, 88, 96, 104)),
    "control-box": _create_scale("--sk-cbox-", 32, 44, **_assign_size_names(14, 18, 22, 28, 36, 40)),
    "pill": _create_scale("--sk-pill-", **_assign_size_names(14, 16, 18, 20, 22, 24, 28)),
    "panel": _create_scale("--sk-panel-", 140, 160, 180, 200, 220, 240, 280, 320, 360),
    "wedge-h": _create_scale("--sk-wedge-h-", **{str(step): 8 + 2 * step for step in range(1, 17)}),
    "touch-min": _create_scale("--sus-touch-", min=44),
    "box-max": {
        "tooltip": "var(--sk-tooltip-max-width, 320px)",
        "menu-button": "var(--sk-menu-button-min-width, 240px)",
        "nameplate-hp": "var(--sk-nameplate-hp-width, 80px)",
        "nameplate-min": "var(--sk-nameplate-min-width, 120px)",
    },
}


def expand_rung(declaration: str, arguments: list[LocatedToken], start: int, end: int) -> str | StyleDiagnostic:
    if len(arguments) != 3 or not is_literal(arguments[1][0], ","):
        return StyleDiagnostic(messages.MALFORMED_RUNG, start, end)
    (_, scale_start, scale_end), _, (_, step_start, step_end) = arguments
    scale = declaration[scale_start:scale_end].lower()
    if (steps := RUNG_SCALES.get(scale)) is None:
        details = {"choices": ", ".join(RUNG_SCALES)}
        return StyleDiagnostic(messages.UNKNOWN_RUNG_SCALE, scale_start, scale_end, details, candidates=RUNG_SCALES)
    if expansion := steps.get(declaration[step_start:step_end].lower()):
        return expansion
    details = {"scale": scale, "choices": ", ".join(steps)}
    return StyleDiagnostic(messages.UNKNOWN_RUNG_STEP, step_start, step_end, details, candidates=steps)
