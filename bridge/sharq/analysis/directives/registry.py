"""Lists every directive. The compiler and the language server look directives up here."""

from functools import lru_cache

from bridge.sharq.analysis.directive import Directive
from bridge.sharq.analysis.directives import (
    bind,
    classes,
    conditions,
    events,
    loops,
    model,
    once,
    ref,
    show,
    slots,
    style,
    text,
)

# In completion order.
DIRECTIVES = (
    classes.STATIC_CLASS,
    classes.BOUND_CLASS,
    style.STATIC_STYLE,
    style.BOUND_STYLE,
    show.V_SHOW,
    text.V_TEXT,
    ref.REF,
    conditions.V_IF,
    conditions.V_ELSE_IF,
    conditions.V_ELSE,
    loops.V_FOR,
    model.V_MODEL,
    slots.V_SLOT,
    once.V_ONCE,
    bind.V_BIND,
    events.V_ON,
    loops.KEY,
    conditions.TRANSITION,
)
_DIRECTIVES_BY_NAME = {directive.name: directive for directive in DIRECTIVES}


@lru_cache(maxsize=1024)
def find_directive(attribute_name: str) -> Directive | None:
    """Return the directive named `attribute_name`, or else the first whose prefix it starts with."""
    prefix_matches = (directive for directive in DIRECTIVES if attribute_name.startswith(directive.prefixes))
    return _DIRECTIVES_BY_NAME.get(attribute_name) or next(prefix_matches, None)
