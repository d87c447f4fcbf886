"""Emits the extension methods that let `SusValue.Member` and `SusValue.Method` compile. See `SusProbe`."""

from collections.abc import Iterable


def get_fallback_namespace(qualified_name: str) -> str:
    """Each component has its own namespace, so that two files never see each other's methods."""
    return f"SharqGenerated.{qualified_name}Members"


def emit_fallbacks(qualified_name: str, member_names: Iterable[str]) -> str:
    methods = "".join(
        f"        public static void {name}(this global::Sharq.Core.ISusOperand _, params object[] arguments) {{ }}\n"
        for name in sorted(member_names)
    )
    return (
        "\n// For names that may be a type or a Prop: the alternative that does not apply must compile too.\n"
        f"namespace {get_fallback_namespace(qualified_name)}\n{{\n"
        f"    static class __Fallbacks\n    {{\n{methods}    }}\n}}\n"
    )
